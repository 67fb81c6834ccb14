<game id="example-adventure" title="The Sunken Key" about="An adventure of four rooms." lives="0" save="spot" music="sounds.score"
      help="The arrows walk, and {sword} swings the sword. Find the key, and then the gem.">
  <key name="left" keys="Left A" stick="left"/>
  <key name="right" keys="Right D" stick="right"/>
  <key name="up" keys="Up W" stick="up"/>
  <key name="down" keys="Down S" stick="down"/>
  <key name="sword" keys="Space" stick="fire"/>
  <sheet name="art" file="art.png"/>
  <sheet name="king" file="king.png" size="32 32"/>
  <variable name="swinging" timer="true"/>
  <show x="4" sheet="art" frames="39" text="{health}"/>
  <show x="60" sheet="art" frames="31" when="collected(key)"/>

  <entity name="hero" player="true" size="10 12" health="4" immune="50">
    <anim name="down" sheet="art" frames="16"/> <anim name="walk-down" sheet="art" frames="17 18"/>
    <anim name="up" sheet="art" frames="19"/> <anim name="walk-up" sheet="art" frames="20 21"/>
    <anim sheet="art" frames="22"/> <anim name="walk" sheet="art" frames="23 24"/>
    <roam speed="1.5 * (swinging = 0)"/>
    <on key="sword" when="not swinging"><assign variable="swinging" to="10"/><spawn entity="blade" at="13 0" sound="swing"/></on>
    <on touch="monster" once="true"><repel/></on>
    <on touch="monster"><hurt/></on>
    <on event="hurt"><sound name="ouch"/><shake/></on>
    <on event="die"><spawn entity="puff" sound="ouch"/><flash colour="700"/></on>
  </entity>
  <entity name="blade" ghost="true">
    <anim sheet="art" frames="25 26" speed="5"/> <anim name="down" sheet="art" frames="27 28" speed="5"/>
    <anim name="up" sheet="art" frames="29 30" speed="5"/>
    <bullet speed="0" life="9"/>
    <on touch="monster" once="true"><repel who="other" speed="2"/><hurt who="other"/></on>
  </entity>

  <entity name="slime" tags="monster" size="12 10">
    <anim sheet="art" frames="32 33" speed="12"/> <chase flying="true" speed="0.5" accel="0.1" range="6"/>
    <on event="die"><spawn entity="puff" sound="hit"/><score/></on>
  </entity>
  <entity name="bat" like="slime">
    <anim sheet="art" frames="34 35" speed="5"/> <chase range="0"/> <fly swing="0 3" period="170"/>
  </entity>
  <entity name="king" like="slime" size="24 20" health="4" immune="20">
    <anim sheet="king" frames="0 1" speed="10"/> <chase flying="true" speed="1.2 - health * 0.2" accel="0.1" range="7"/>
    <on event="hurt"><sound name="hit"/></on>
    <on event="die"><spawn entity="gem"/><flash/><shake pixels="5" frames="30"/></on>
  </entity>

  <entity name="wall" tile="true" solid="true" join="wall"><anim sheet="art" frames="0-15"/></entity>
  <entity name="water" like="wall" join="water"><anim sheet="art" frames="56-71"/><anim name="inner" sheet="art" frames="40-43"/></entity>
  <entity name="torch" tile="true" solid="true"><anim sheet="art" frames="44 45"/></entity>
  <entity name="pot" like="torch">
    <anim sheet="art" frames="38"/> <on touch="blade"><spawn entity="puff" sound="hit"/><remove/></on>
  </entity>
  <entity name="door" like="torch">
    <anim sheet="art" frames="36"/>
    <on touch="hero" when="not collected(key)"><say text="It is locked."/></on>
    <on touch="hero" when="collected(key)"><spawn entity="puff" sound="found"/><remove/></on>
  </entity>
  <entity name="stairs-down" tile="true">
    <anim sheet="art" frames="37"/> <on touch="hero"><teleport who="other" to="cellar"/><flash colour="000" frames="16"/></on>
  </entity>
  <entity name="stairs-up" tile="true">
    <anim sheet="art" frames="37"/> <on touch="hero"><teleport who="other" to="hall"/><flash colour="000" frames="16"/></on>
  </entity>
  <entity name="key"><anim sheet="art" frames="31"/><on touch="hero"><sound name="found"/><collect/></on></entity>
  <entity name="gem" like="key"><anim sheet="art" frames="46 47"/></entity>
  <entity name="puff" ghost="true" layer="front">
    <anim sheet="art" frames="48-51" speed="4" once="true"/> <on after="16"><remove/></on>
  </entity>

  <legend>@=hero #=wall ~=water T=torch o=pot D=door v=stairs-down ^=stairs-up k=key s=slime b=bat K=king</legend>
  <level title="A key, then a door" camera="rooms">
    <backdrop file="floor.png" speed="1 1" tiled="true"/>
    <rows>
      ########################################
      ###T............T######.........##T.v.T#
      #..................##...........##.....#
      #...~~~~.......oo..##....s......##.....#
      #..~~~~~~.......o..##............o.....#
      #..~~~~~~.........o..............o.....#
      #...~~~~..........o.....##......###...##
      #..................##...##...s.........#
      #.......@..........##...............s..#
      #o.................##o.................#
      #oo.T..........T..###oo.....T.T......oo#
      #############################D##########
      #############################.##########
      #T...~~.......~~T^T##T................T#
      #.k..~~.......~~...##..................#
      #....~~............##...##.........##..#
      #.......b...b......##...##.........##..#
      #o......~~~...~~...##..................#
      #~~~~...~~~...~~.s.##..................#
      #~~~~.........~~...##...##....K....##..#
      #~~~~s........~~~~~##...##.........##..#
      #~~~~~~.....o~~~~~~##o................o#
      #~~~~~~~~~~~~~~~~~~##To..............oT#
      ########################################
    </rows>
    <entrance name="hall" at="36 3" facing="down"/>
    <entrance name="cellar" at="17 15" facing="down"/>
    <arena at="20 12" when="count(king)"/>
    <win when="collected(gem)"/>
  </level>
</game>
