<game id="example-wall-jump" title="Belfry Cat" about="A wall-jump climb." lives="0" music="sounds.score"
      help="{left} and {right} run. Jump at a wall with {jump}, and then jump off it. Ring the bell.">
  <key name="left" keys="Left A" stick="left"/>
  <key name="right" keys="Right D" stick="right"/>
  <key name="jump" keys="Space Up" stick="fire"/>
  <sheet name="art" file="art.png"/>
  <sheet name="bell" file="bell.png" size="32 32"/>
  <show x="4" text="FISH {collected(fish)}/3"/>
  <show x="230" text="HEIGHT {height}"/>

  <entity name="cat" player="true" size="10 14">
    <anim sheet="art" frames="16"/> <anim name="walk" sheet="art" frames="17 18" speed="5"/>
    <anim name="jump" sheet="art" frames="19"/> <anim name="fall" sheet="art" frames="20"/>
    <anim name="cling" sheet="art" frames="21"/>
    <fall/> <run air="0.2" coast="0.3 * grounded + 0.02"/> <jump/>
    <cling slide="0.8" speed="2.6 -4.8" when="not touch(cat, ice)"/>
    <on every="8" when="clinging and vy > 0"><spawn entity="dust" at="4 -4"/></on>
    <on event="jump"><spawn entity="dust" at="-3 6" sound="leap"/></on>
    <on touch="thorn"><kill/></on>
    <on event="die"><spawn entity="glint" sound="ouch"/><shake/><flash colour="700"/></on>
  </entity>

  <entity name="wall" tile="true" solid="true" join="wall"><anim sheet="art" frames="0-15"/></entity>
  <entity name="ice" tile="true" solid="true"><anim sheet="art" frames="26"/></entity>
  <entity name="thorn-left" tile="true" tags="thorn" size="8 12"><anim sheet="art" frames="24"/></entity>
  <entity name="thorn-right" like="thorn-left"><anim sheet="art" frames="25"/></entity>
  <entity name="lantern" size="16 48">
    <anim sheet="art" frames="27"/> <anim name="lit" sheet="art" frames="28 29" when="checkpoint"/>
    <on touch="cat" when="not checkpoint"><checkpoint/><sound name="fish"/></on>
  </entity>
  <entity name="fish" tile="true">
    <anim sheet="art" frames="22 23" speed="16"/>
    <on touch="cat"><score points="500"/><spawn entity="glint" sound="fish"/><collect/></on>
  </entity>
  <entity name="bell" size="24 28" hangs="true">
    <anim sheet="bell" frames="0-3" speed="12"/> <on touch="cat"><shake frames="40"/></on>
  </entity>
  <entity name="dust" ghost="true" layer="front">
    <anim sheet="art" frames="30-32" speed="4" once="true"/> <on after="12"><remove/></on>
  </entity>
  <entity name="glint" like="dust"><anim sheet="art" frames="33-35" speed="4"/></entity>

  <legend>@=cat #=wall I=ice ]=thorn-left [=thorn-right L=lantern f=fish B=bell</legend>
  <level title="From wall to wall" sky="002 103 214 425" death="respawn" look="0 -1.5">
    <backdrop file="stars.png" speed="0 0.1" tiled="true"/>
    <backdrop file="tower.png" speed="0 0.5" tiled="true"/>
    <rows>
      ####################
      ####################
      ##.......B........##
      ##................##
      ##................##
      ##................##
      ##.....#####...#####
      ##f....#####...#####
      ###....#####...I####
      ###]...#####...I####
      ###....#####...#####
      ############...#####
      ###########I...#####
      ###########I...#####
      ############...#####
      ############...#####
      ####...........#####
      ####...........#####
      ###.....L......#####
      ###....#############
      ###....#############
      ###]...#############
      ###]...#############
      ###....######....###
      ###....######.f..###
      ###....######....###
      ###...[######....###
      ###...[######....###
      ###....######....###
      ###..............###
      ###..............###
      ###......L.......###
      #############....###
      #############....###
      #############....###
      ##..#########....###
      ##f.#########....###
      ##..#########....###
      ##...............###
      ##...............###
      ##.......##......###
      ##...@..####.....###
      ####################
    </rows>
    <win when="touch(cat, bell)"/>
  </level>
</game>
