<game id="example-flapping-bird" title="Homeward" about="A flapping bird." help="Tap {flap} to flap. The nest is past the columns." lives="0" music="sounds.score">
  <key name="flap" keys="Space Up" stick="fire"/>
  <sheet name="art" file="art.png"/>
  <sheet name="bird" file="bird.png" size="20 16"/>
  <counter name="columns"/>
  <show x="4" text="COLUMNS {columns}"/>
  <show x="250" text="BEST {score}"/>

  <entity name="bird" player="true" size="10 11">
    <anim name="rising" sheet="bird" frames="0 1 2 1" speed="2" when="vy &lt;= 0"/>
    <anim name="diving" sheet="bird" frames="4" when="vy > 2"/>
    <anim sheet="bird" frames="3"/>
    <on key="flap"><velocity x="1.5" y="-3.2"/><sound name="flap"/></on>
    <on touch="stone"><kill/></on>
    <on event="die"><spawn entity="feathers" sound="thud"/><flash/><shake/></on>
    <state name="waiting" until="vx > 0"><on every="1"><say text="Tap {flap}"/></on></state>
    <state name="flying"><fall weight="0.85" limit="5"/></state>
  </entity>

  <entity name="ground" tile="true" tags="stone" solid="true"><anim sheet="art" frames="6"/></entity>
  <entity name="left" like="ground" size="12 16"><anim sheet="art" frames="0"/></entity>
  <entity name="right" like="left"><anim sheet="art" frames="1"/></entity>
  <entity name="top-left" like="left"><anim sheet="art" frames="2"/></entity>
  <entity name="top-right" like="left"><anim sheet="art" frames="3"/></entity>
  <entity name="foot-left" like="left"><anim sheet="art" frames="4"/></entity>
  <entity name="foot-right" like="left"><anim sheet="art" frames="5"/></entity>
  <entity name="gate" size="2 176">
    <on touch="bird">
      <set counter="columns" to="columns + 1"/> <set counter="score" to="max(score, columns)"/> <sound name="point"/> <remove/>
    </on>
  </entity>
  <entity name="nest" size="24 20"><anim sheet="art" frames="7"/></entity>
  <entity name="feathers" ghost="true" layer="front">
    <anim sheet="art" frames="8-11" speed="5" once="true"/> <on after="20"><remove/></on>
  </entity>

  <legend>@=bird ==ground [=left ]=right (=top-left )=top-right {=foot-left }=foot-right :=gate N=nest</legend>
  <level title="The gaps get narrow" sky="257 367 467 577 677" scroll="vx 0" top="wall">
    <backdrop file="clouds.png" y="16" speed="0.1 0"/>
    <backdrop file="far.png" y="104" speed="0.2 0"/>
    <backdrop file="bushes.png" y="140" speed="0.5 0"/>
    <rows>
      ....................[].....[].....[].....[].....[].....[].....[].....[].....[].....[]....[]....[]....[]....[]...............
      ....................[].....[].....[].....[].....{}.....[].....[].....[].....[].....[]....[]....[]....[]....{}...............
      ....................[].....[].....{}.....[]............[].....[].....[].....[].....{}....[]....[]....[].....................
      ....................{}.....{}............[]............[].....[].....{}.....[]...........[]....[]....{}.....................
      .........................................{}............[].....{}............[]...........{}....[]...........................
      .....@.................................................{}...................{}.................[]..........()...............
      ................................................().................................()..........{}..........[].......N.......
      ..................................()............[]...................()............[]................()....[].......()......
      ....................().....().....[]............[]............().....[]............[]....()..........[]....[].......[]......
      ....................[].....[].....[].....().....[]............[].....[].....().....[]....[]..........[]....[].......[]......
      ....................[]:....[]:....[]:....[]:....[]:....():....[]:....[]:....[]:....[]:...[]:...():...[]:...[]:......[]......
      ============================================================================================================================
    </rows>
    <lose when="x > 121"/>
    <win when="touch(bird, nest)"/>
  </level>
</game>
