<game id="example-bouncing-ball" title="Hoopla" about="A bouncing ball." lives="0" music="sounds.score"
      help="{left} and {right} roll, and {jump} jumps. Each bounce on blue rubber is higher. Take every hoop.">
  <key name="left" keys="Left A" stick="left"/>
  <key name="right" keys="Right D" stick="right"/>
  <key name="jump" keys="Space Up" stick="fire"/>
  <sheet name="art" file="art.png"/>
  <show x="4" text="HOOPS {collected(hoop)}/{collected(hoop) + count(hoop)}"/>

  <entity name="ball" player="true" size="12 14">
    <anim name="squashed" sheet="art" frames="20" when="grounded and impact > 2.5"/>
    <anim name="rolling" sheet="art" frames="16-19" speed="4" when="abs(vx) > 0.3"/>
    <anim sheet="art" frames="16"/>
    <fall limit="6.4"/>
    <run speed="2.2" accel="0.1" brake="0.15" air="0.1" coast="0.03"/>
    <rebound keep="0.6 + touch(ball, rubber) * 0.65"/>
    <jump speed="4.6" cut="9"/>
    <on event="land" when="impact > 1.5"><sound name="boing"/></on>
    <on touch="sharp"><kill/></on>
    <on event="die"><spawn entity="shreds" sound="pop"/><shake/></on>
  </entity>

  <entity name="wall" tile="true" solid="true" join="wall ramp"><anim sheet="art" frames="0-15"/></entity>
  <entity name="rubber" tile="true" solid="true"><anim sheet="art" frames="22"/></entity>
  <entity name="ramp" like="rubber" slope="16 0"><anim sheet="art" frames="23"/></entity>
  <entity name="spikes" tile="true" tags="sharp" size="12 8"><anim sheet="art" frames="21"/></entity>
  <entity name="burr" tags="sharp" size="10 12"><anim sheet="art" frames="40 41"/><fly swing="0 2" period="160"/></entity>
  <entity name="hoop" tile="true">
    <anim sheet="art" frames="24-27"/>
    <on touch="ball"><score/><spawn entity="glint" sound="hoop"/><checkpoint/><collect/></on>
  </entity>
  <entity name="exit">
    <anim sheet="art" frames="32"/> <anim name="open" sheet="art" frames="28-31" speed="4" when="count(hoop) = 0"/>
    <on touch="ball" when="count(hoop)"><say text="It opens when you have every hoop."/></on>
  </entity>
  <entity name="shreds" ghost="true" layer="front">
    <anim sheet="art" frames="33-36" speed="4" once="true"/> <on after="16"><remove/></on>
  </entity>
  <entity name="glint" like="shreds"><anim sheet="art" frames="37-39" speed="6"/></entity>

  <legend>@=ball #=wall ==rubber \=ramp ^=spikes x=burr O=hoop E=exit</legend>
  <level title="Higher with each bounce" sky="446 556 656 755 765 775" death="respawn">
    <backdrop file="clouds.png" y="4" speed="0.1 0"/>
    <backdrop file="arches.png" y="60" speed="0.4 0.2"/>
    <rows>
      #..............................................................#
      #..............................................................#
      #..............................................................#
      #.@............................................................#
      ###............................................................#
      #..........................O...............O...............O.E.#
      #......................#######.............##.............######
      #......................#######.......x.....##.............######
      #......................#######.............##.......x.....######
      #..........O...........#######\............##.............######
      #.........###..........########\...........##.............######
      #......O..###..........#########\..O.......##.O...........######
      #....########^^...O....##########\.........#####^^==^^^==^######
      ##################=====################====#####################
      ################################################################
    </rows>
    <win when="touch(ball, exit) and count(hoop) = 0"/>
  </level>
</game>
