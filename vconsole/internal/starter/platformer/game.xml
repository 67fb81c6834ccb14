<game help="{left} {right} run, {jump} jumps" cover="cover.png" music="sounds.score" tune="theme">
  <key name="left" keys="Left" stick="left"/>
  <key name="right" keys="Right" stick="right"/>
  <key name="jump" keys="Space Up" stick="fire"/>
  <sheet name="art" file="art.png"/>

  <entity name="hero" player="true" size="10 14">
    <anim sheet="art" frames="0"/>
    <anim name="walk" sheet="art" frames="1 2" speed="6"/>
    <anim name="jump" sheet="art" frames="3"/>
    <fall/> <run/> <jump/>
    <on event="jump"><sound name="jump"/></on>
  </entity>
  <entity name="ground" tile="true" solid="true" join="ground">
    <anim sheet="art" frames="16-31"/>
    <anim name="inner" sheet="art" frames="14 15"/>
  </entity>
  <entity name="flag" tile="true"><anim sheet="art" frames="8 9"/></entity>
  <entity name="bush" tile="true"><anim sheet="art" frames="12"/></entity>
  <entity name="flowers" tile="true"><anim sheet="art" frames="13"/></entity>
  <legend>@=hero #=ground F=flag m=bush ,=flowers</legend>

  <level title="The gap" sky="247 357 467 677" tune="theme">
    <backdrop file="hills.png"/>
    <rows>
      .@..,.m......,.mm.F.
      #########..#########
      #########..#########
    </rows>
    <win when="touch(hero, flag)"/>
  </level>

  <entity name="sparkle">
    <anim sheet="art" frames="10 11" speed="6"/>
    <on after="12"><remove/></on>
  </entity>
  <entity name="coin" tile="true" size="10 12">
    <anim sheet="art" frames="4 4 5"/>
    <on touch="hero"><score points="100"/><spawn entity="sparkle" sound="coin"/><collect/></on>
  </entity>
  <legend>o=coin</legend>
  <show x="8" text="SCORE {score}"/>
  <show x="248" text="LIVES {lives}"/>

  <level title="Every coin" sky="247 467 676 774" tune="theme">
    <backdrop file="hills.png"/>
    <rows>
      ............o.o.............
      ...........#####............
      .@,.o.om...........m,.o.,.F.
      ########..........##########
      ########..........##########
    </rows>
    <win when="touch(hero, flag) and count(coin) = 0"/>
  </level>

  <entity name="beetle" size="14 10">
    <anim sheet="art" frames="6-7"/>
    <fall/> <patrol speed="0.5" careful="true"/>
    <on touch="hero" side="top"><bounce who="other"/><score points="200"/><kill/></on>
    <on touch="hero" side="sides bottom"><hurt who="other"/></on>
    <on event="die"><spawn entity="sparkle" sound="stomp"/></on>
  </entity>
  <legend>b=beetle</legend>

  <level title="Beetles" sky="113 324 634 752 772" tune="theme">
    <backdrop file="hills.png"/>
    <rows>
      .@.m..,....b.m.....,..b..mm.F.
      ###############..#############
      ###############..#############
    </rows>
    <win when="touch(hero, flag)"/>
    <lose when="time >= 60"/>
  </level>

  <level map="orchard.tmx" title="The orchard" sky="247 357 467 677" tune="theme">
    <win when="touch(hero, flag)"/>
  </level>
</game>
