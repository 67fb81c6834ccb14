<?xml version="1.0" encoding="UTF-8"?>
<game>
  <entity name="flier" like="mover" tags="foe" ghost="true" size="18 14">
    <on event="die"><spawn entity="burst" sound="pop"/></on>
  </entity>

  <!-- A gunner takes aim only while it is well in view. It shows that for 40 frames, and fires as its fuse comes to 120. -->
  <entity name="gunner" like="flier">
    <on every="1" when="fuse &lt;= (pace - 100) / 2 and view-y > 12 and view-y &lt; 100">
      <assign variable="fuse" to="160"/>
    </on>
  </entity>

  <!-- The meadow -->

  <entity name="wasp" like="flier">
    <anim sheet="foes" frames="0 1" speed="3"/>
    <fly swing="1.5 0" period="20000 / pace"/>
  </entity>
  <entity name="beetle" like="flier" ghost="false" size="18 11">
    <anim sheet="beasts" frames="0 1"/>
    <fall/>
    <patrol speed="0.4" careful="true"/>
  </entity>

  <!-- The cloud sea -->

  <entity name="gull" like="flier" size="18 10">
    <anim sheet="beasts" frames="2 3" speed="7"/>
    <patrol speed="pace / 100.0"/>
    <on event="start" when="x % 2"><turn/></on>
  </entity>
  <entity name="bat" like="flier" size="16 14">
    <anim sheet="foes" frames="2 3 4 3" speed="5"/>
    <chase flying="true" speed="(view-y > 0 and view-y &lt; 170) * pace / 250.0" range="7"/>
  </entity>

  <!-- The thunderhead -->

  <entity name="storm" like="gunner" size="22 16" health="2" immune="8">
    <anim name="charged" when="fuse > 120" sheet="beasts" frames="4 5" speed="3"/>
    <anim sheet="beasts" frames="4"/>
    <on every="1" when="fuse = 120 and view-y &lt; 180"><spawn entity="bolt" aim="player" speed="1.5 0" sound="thunder"/></on>
    <on event="hurt"><sound name="snap"/></on>
  </entity>
  <entity name="bolt" tags="shot" ghost="true" size="6 10">
    <anim sheet="things" frames="16 17" speed="3"/>
    <bullet life="110"/>
    <on every="1" when="view-y > 192"><remove/></on>
  </entity>
  <entity name="spark" like="flier" tags="foe spiky" size="12 12">
    <anim sheet="beasts" frames="6 7" speed="3"/>
    <fly swing="0 1.5" period="20000 / pace"/>
  </entity>

  <!-- The aurora -->

  <entity name="flake" like="gunner" size="16 16">
    <anim name="charged" when="fuse > 120" sheet="beasts" frames="10 11" speed="3"/>
    <anim sheet="beasts" frames="8 9" speed="12"/>
    <fly swing="2 0" period="40000 / pace"/>
    <on every="1" when="fuse = 120 and view-y &lt; 180"><spawn entity="icicle" at="0 10" speed="0 2" sound="snap"/></on>
  </entity>
  <entity name="icicle" like="bolt">
    <anim sheet="gifts" frames="6"/>
  </entity>
  <entity name="owl" like="flier">
    <anim sheet="beasts" frames="12 13" speed="7"/>
    <fly swing="4 1" period="36000 / pace"/>
  </entity>

  <!-- Space -->

  <entity name="saucer" like="gunner" size="22 14">
    <anim name="charged" when="fuse > 120" sheet="beasts" frames="14 16" speed="3"/>
    <anim sheet="beasts" frames="14 15"/>
    <fly swing="2 0" period="40000 / pace"/>
    <on every="1" when="fuse = 120 and view-y &lt; 180"><spawn entity="plasma" aim="player" speed="{pace / 100.0} 0" sound="ray"/></on>
  </entity>
  <entity name="plasma" like="bolt" size="6 6">
    <anim sheet="gifts" frames="7 8" speed="3"/>
  </entity>
  <entity name="mine" like="flier" tags="foe spiky" size="14 16">
    <anim sheet="beasts" frames="17 18" speed="16"/>
  </entity>
</game>
