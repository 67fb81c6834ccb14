<game title="First game" title-fr="Premier jeu" help="{left} {right} run, {jump} jumps" help-fr="{left} {right} : courir, {jump} : sauter">
  <key name="left" keys="Left" stick="left"/>
  <key name="right" keys="Right" stick="right"/>
  <key name="jump" keys="Space Up" stick="fire"/>
  <sheet name="art" file="art.png"/>

  <entity name="hero" player="true" size="10 14">
    <anim sheet="art" frames="0"/>
    <anim name="walk" sheet="art" frames="1 0" speed="6"/>
    <fall/> <run/> <jump/>
  </entity>
  <entity name="ground" tile="true" solid="true">
    <anim sheet="art" frames="2"/>
  </entity>
  <entity name="flag" tile="true">
    <anim sheet="art" frames="3"/>
  </entity>
  <legend>@=hero #=ground F=flag</legend>

  <level title="The gap" title-fr="Le trou" sky="247 357 467 577">
    <rows>
      .@................F.
      #########..#########
    </rows>
    <win when="touch(hero, flag)"/>
  </level>

  <entity name="coin" tile="true" size="10 12">
    <anim sheet="art" frames="4 4 5"/>
    <on touch="hero"><score points="100"/><collect/></on>
  </entity>
  <legend>o=coin</legend>
  <show x="8" text="SCORE {score}"/>
  <show x="248" text="LIVES {lives}" text-fr="VIES {lives}"/>

  <level title="Every coin" title-fr="Toutes les pièces" sky="247 467 666 764">
    <rows>
      ............o.o.............
      ...........#####............
      .@..o.o...............o...F.
      ########..........##########
    </rows>
    <win when="touch(hero, flag) and count(coin) = 0"/>
  </level>

  <entity name="beetle" size="14 10">
    <anim sheet="art" frames="6-7"/>
    <fall/> <patrol speed="0.5" careful="true"/>
    <on touch="hero" side="top"><bounce who="other"/><score points="200"/><kill/></on>
    <on touch="hero" side="sides bottom"><hurt who="other"/></on>
  </entity>
  <legend>b=beetle</legend>

  <level title="Beetles" title-fr="Scarabées" sky="113 324 534 753">
    <rows>
      .@.........b..........b.....F.
      ###############..#############
    </rows>
    <win when="touch(hero, flag)"/>
    <lose when="time >= 60"/>
  </level>
</game>
