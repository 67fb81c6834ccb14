<?xml version="1.0" encoding="UTF-8"?>
<game version="1" title="Ember &amp; Brook" title-fr="Ember et Brook"
      about="Three temples, 18 puzzles for two. Neither gets home alone."
      about-fr="Trois temples, 18 énigmes à deux. Nul ne rentre seul."
      help="Ember the fox: {ember-left} {ember-right} {ember-jump} {ember-pull}. Brook the axolotl: {brook-left} {brook-right} {brook-jump} {brook-pull}. Play with a friend, or take both in turn."
      help-fr="Ember la renarde : {ember-left} {ember-right} {ember-jump} {ember-pull}. Brook l'axolotl : {brook-left} {brook-right} {brook-jump} {brook-pull}. Jouez à deux, ou menez-les tour à tour."
      outro="The hearth glows and the spring flows. You made it home together!"
      outro-fr="Le foyer brille, la source coule. Vous voilà rentrés ensemble !"
      thumbnail="thumbnail.png" cover="cover.png" music="ember-and-brook.score" tune="lanterns"
      clip="clip.play" save="spot" lives="0" swap="up">

  <!-- Each player has a set of keys and a joystick. One who is alone swaps between the two. -->
  <key name="ember-left" keys="Left" port="1" stick="left" text="Ember left" text-fr="Ember gauche"/>
  <key name="ember-right" keys="Right" port="1" stick="right" text="Ember right" text-fr="Ember droite"/>
  <key name="ember-jump" keys="Up Space" port="1" stick="fire" text="Ember jump" text-fr="Ember saut"/>
  <key name="ember-pull" keys="Down" port="1" stick="down" text="Ember pull" text-fr="Ember tirer"/>
  <key name="brook-left" keys="A" port="0" stick="left" text="Brook left" text-fr="Brook gauche"/>
  <key name="brook-right" keys="D" port="0" stick="right" text="Brook right" text-fr="Brook droite"/>
  <key name="brook-jump" keys="W" port="0" stick="fire" text="Brook jump" text-fr="Brook saut"/>
  <key name="brook-pull" keys="S" port="0" stick="down" text="Brook pull" text-fr="Brook tirer"/>
  <key name="retry" keys="R" text="Try again" text-fr="Réessayer"/>

  <sheet name="heroes" file="heroes.png" size="24 20"/>
  <sheet name="pair" file="pair.png" size="40 20"/>
  <sheet name="tiles" file="tiles.png"/>
  <sheet name="parts" file="parts.png"/>
  <sheet name="gates" file="gates.png" size="16 32"/>
  <sheet name="lifts" file="lifts.png" size="32 8"/>
  <sheet name="doors" file="doors.png" size="24 32"/>
  <sheet name="icons" file="icons.png" size="10 10"/>

  <look accent="267" finished="finished.png"/>

  <cheat code="tepid" text="Nothing hurts" text-fr="Rien ne blesse"><switch name="safe"/></cheat>
  <cheat code="sesame" text="Gates stay open" text-fr="Grilles ouvertes"><switch name="sesame"/></cheat>

  <include file="common.xml"/>
  <include file="ranks.xml"/>
  <include file="moss/parts.xml"/>
  <include file="frost/parts.xml"/>
  <include file="sun/parts.xml"/>
  <include file="moss/levels.xml"/>
  <include file="frost/levels.xml"/>
  <include file="sun/levels.xml"/>

  <opening>
    <page picture="opening.png" tune="dusk"
          text="One night the hearth went cold and the spring ran dry. The sun and the moon had stopped coming to the valley."
          text-fr="Une nuit, le foyer s'éteignit et la source tarit. Le soleil et la lune ne venaient plus dans la vallée."/>
    <page text="Their light was shut up beyond three temples. No fox could get there, and no axolotl. But the two together might."
          text-fr="Leur lumière était captive au bout de trois temples. Ni renarde ni axolotl n'y arriverait. Mais à deux, peut-être."/>
  </opening>
  <ending>
    <page picture="ending.png" tune="dawn"
          text="The sun ran down the mountain, and the moon came after it. Ember and Brook raced them all the way home."
          text-fr="Le soleil dévala la montagne, et la lune le suivit. Ember et Brook firent la course avec eux jusqu'à la maison."/>
    <page text="She lit the hearth, and he woke the spring. Then they did what takes both fire and water: they made tea."
          text-fr="Elle ralluma le foyer, il réveilla la source. Puis ils firent ce qui demande du feu et de l'eau : du thé."/>
  </ending>

  <worldmap picture="map.png" tune="lanterns" sheet="pair" frames="0-2">
    <stop level="steps" at="28 160"/>
    <stop level="ferry" at="62 168"/>
    <stop level="boxes" at="96 158"/>
    <stop level="scales" at="92 126"/>
    <stop level="seesaw" at="56 122"/>
    <stop level="well" at="52 90"/>
    <stop level="frost" at="116 84"/>
    <stop level="floes" at="146 96"/>
    <stop level="cubes" at="176 92"/>
    <stop level="steam" at="180 122"/>
    <stop level="thaw" at="176 154"/>
    <stop level="glacier" at="208 164"/>
    <stop level="mirrors" at="244 166"/>
    <stop level="shade" at="284 158"/>
    <stop level="carts" at="288 126"/>
    <stop level="bridges" at="252 120"/>
    <stop level="eclipse" at="248 90"/>
    <stop level="home" at="282 80"/>
  </worldmap>
</game>
