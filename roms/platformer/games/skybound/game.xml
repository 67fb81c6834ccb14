<?xml version="1.0" encoding="UTF-8"?>
<game version="1" title="Skybound"
      about="Pip cannot fly, but can bounce. To the Moon?"
      about-fr="Pip ne vole pas, mais rebondit. Jusqu'à la Lune ?"
      help="{left} {right}: steer. {shoot} or a click: shoot. Drag the orange rafts."
      help-fr="{left} {right} : diriger. {shoot} ou clic : tirer. Glissez les radeaux orange."
      thumbnail="thumbnail.png" cover="cover.png"
      music="skybound.score" tune="cover" clip="clip.play"
      lives="1" save="spot" gravity="0 0.2">

  <look accent="467"/>

  <key name="left" text="Left" text-fr="Gauche" keys="Left A" stick="left"/>
  <key name="right" text="Right" text-fr="Droite" keys="Right D" stick="right"/>
  <key name="shoot" text="Shoot up" text-fr="Tir en haut" keys="Up W Space" stick="fire"/>

  <sheet name="pip" file="pip.png" size="28 28"/>
  <sheet name="foes" file="foes.png" size="28 24"/>
  <sheet name="platforms" file="platforms.png" size="40 16"/>
  <sheet name="things" file="things.png"/>
  <sheet name="tiles" file="tiles.png"/>
  <sheet name="icons" file="icons.png" size="8 8"/>
  <sheet name="gear" file="gear.png" size="36 52"/>
  <sheet name="beasts" file="beasts.png" size="28 24"/>
  <sheet name="craft" file="craft.png" size="40 16"/>
  <sheet name="ledges" file="ledges.png"/>
  <sheet name="gifts" file="gifts.png"/>
  <sheet name="moon" file="moon.png" size="48 64"/>

  <!-- These count the frames that are left of the propeller, the rocket, the bubble and the balloon. -->
  <counter name="lift"/>
  <counter name="fuel"/>
  <counter name="shelter"/>
  <counter name="rescue"/>
  <!-- The boots have this many bounces left. -->
  <counter name="leaps"/>
  <!-- The wind is -1, 0 or 1. -->
  <counter name="gust"/>

  <variable name="pace" start="100"/>
  <variable name="fuse" timer="true"/>

  <show x="4" sheet="icons" frames="2" text="{score}"/>
  <show x="68" sheet="icons" frames="1" text="{height} m"/>
  <!-- This is how far the Moon still is. -->
  <show x="136" sheet="icons" frames="8" text="{725 - height} m" when="height &lt; 725"/>
  <show x="208" sheet="icons" frames="5" when="gust &lt; 0"/>
  <show x="208" sheet="icons" frames="4" when="gust > 0"/>
  <show x="232" sheet="icons" frames="6" text="{(shelter + 49) / 50}" when="shelter > 0 and leaps = 0"/>
  <show x="232" sheet="icons" frames="7" text="{leaps}" when="leaps > 0"/>
  <show x="286" sheet="icons" when="health > 2"/>
  <show x="286" sheet="icons" frames="3" when="health &lt;= 2"/>
  <show x="296" sheet="icons" when="health > 1"/>
  <show x="296" sheet="icons" frames="3" when="health &lt;= 1"/>
  <show x="306" sheet="icons" when="health > 0"/>
  <show x="306" sheet="icons" frames="3" when="health &lt;= 0"/>

  <!-- Only height scores, so an earlier score is also a place on the way up. -->
  <marks points="10" text="Record" text-fr="Record"/>

  <cheat code="feather" text="No heart is lost" text-fr="Aucun cœur perdu"><shield frames="2"/></cheat>
  <cheat code="updraft" text="Endless propeller" text-fr="Hélice sans fin"><set counter="lift" to="50"/></cheat>

  <include file="pip.xml"/>
  <include file="platforms.xml"/>
  <include file="foes.xml"/>
  <include file="sky.xml"/>

  <opening>
    <page picture="opening.png" tune="wish"
          text="The other birds have flown south. Pip cannot fly, and has picked somewhere straight up: the Moon."
          text-fr="Les autres oiseaux sont partis au sud. Pip ne vole pas, et a choisi un endroit tout droit là-haut : la Lune."/>
  </opening>
  <ending>
    <page picture="ending.png" tune="finished"
          text="No bird has ever flown this high. Pip has not either: Pip has bounced."
          text-fr="Aucun oiseau n'a jamais volé si haut. Pip non plus : Pip a rebondi."/>
    <page text="From here, the stars look like stepping stones. Next time, Pip may not stop."
          text-fr="D'ici, les étoiles ont l'air d'un escalier. La prochaine fois, Pip ira peut-être plus loin."/>
  </ending>
</game>
