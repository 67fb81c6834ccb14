<?xml version="1.0" encoding="UTF-8"?>
<game>
  <!-- What moves is quicker the higher it wakes: its pace is a percentage, which grows until 2,400 m. -->
  <entity name="mover">
    <on event="start"><assign variable="pace" to="100 + min(height, 2400) / 12"/></on>
  </entity>

  <!-- The meadow -->

  <entity name="turf" tile="true" tags="footing" solid="top" vary="true">
    <anim sheet="tiles" frames="16-18"/>
  </entity>
  <entity name="flowers" tile="true" vary="true">
    <anim sheet="tiles" frames="19 20"/>
  </entity>
  <entity name="ledge" tile="true" tags="footing" solid="top" size="16 8" hangs="true" join="ledge">
    <anim sheet="tiles" frames="0-15"/>
  </entity>

  <entity name="raft" tags="footing" solid="top" size="40 10" hangs="true">
    <anim sheet="platforms" frames="9 10" speed="16"/>
    <drag range="20 4"/>
  </entity>

  <!-- A plank bears nothing. -->
  <entity name="plank" size="36 8" hangs="true">
    <anim sheet="platforms" frames="3"/>
  </entity>
  <entity name="splinters" ghost="true" size="36 8" hangs="true">
    <anim sheet="platforms" frames="4 5" speed="5" once="true"/>
    <fall/>
    <on after="60"><remove/></on>
  </entity>

  <entity name="spring" tags="help" size="14 9">
    <anim sheet="things" frames="0"/>
  </entity>
  <entity name="sprung" size="14 9">
    <anim sheet="things" frames="1 2" speed="3"/>
    <on after="18"><become entity="spring"/></on>
  </entity>
  <entity name="heart" tags="help" size="14 14">
    <anim sheet="things" frames="3 4" speed="14"/>
    <on touch="pip"><heal who="other"/><spawn entity="burst" sound="gift"/><collect/></on>
  </entity>

  <!-- The cloud sea -->

  <entity name="marble" like="ledge" join="marble">
    <anim sheet="ledges" frames="0 0 1 1 0 0 1 1 3 3 2 2 3 3 2 2"/>
  </entity>
  <entity name="glider" like="mover" tags="footing" solid="top" size="40 8" hangs="true">
    <anim sheet="platforms" frames="0-2" speed="2"/>
    <fly swing="3 0" period="36000 / pace"/>
  </entity>

  <!-- A cloud bears one bounce. It gathers again, for one who has dropped back. -->
  <entity name="cloud" tags="footing" solid="top" size="40 10" hangs="true">
    <anim sheet="platforms" frames="6"/>
  </entity>
  <entity name="mist" size="40 10" hangs="true">
    <anim name="thick" when="age &lt; 8 or age > 105" sheet="platforms" frames="7"/>
    <anim sheet="platforms" frames="8"/>
    <on after="120"><become entity="cloud"/></on>
  </entity>

  <entity name="propeller" tags="help" size="14 14">
    <anim sheet="things" frames="5-7" speed="4"/>
    <on touch="pip"><set counter="lift" to="110"/><spawn entity="burst" sound="gift"/><collect/></on>
  </entity>

  <!-- The thunderhead -->

  <entity name="girder" like="ledge" join="girder">
    <anim sheet="ledges" frames="4 4 5 5 4 4 5 5 7 7 6 6 7 7 6 6"/>
  </entity>
  <entity name="racer" like="glider">
    <anim sheet="craft" frames="0 1" speed="2"/>
    <fly swing="4 0" period="36000 / pace"/>
  </entity>

  <!-- A coil glows, and then is live for the last 45 frames of every 150. -->
  <entity name="coil" tags="footing" solid="top" size="40 8" hangs="true">
    <anim name="live" when="frame % 150 >= 105" sheet="craft" frames="4 5" speed="2"/>
    <anim name="glowing" when="frame % 150 >= 65" sheet="craft" frames="2 3" speed="5"/>
    <anim sheet="craft" frames="2"/>
  </entity>
  <entity name="bubble" tags="help" size="14 14">
    <anim sheet="gifts" frames="0 1" speed="12"/>
    <on touch="pip"><set counter="shelter" to="450"/><spawn entity="burst" sound="gift"/><collect/></on>
  </entity>

  <!-- The aurora -->

  <entity name="ice" like="ledge" join="ice">
    <anim sheet="ledges" frames="8 8 9 9 8 8 9 9 11 11 10 10 11 11 10 10"/>
  </entity>

  <!-- A gap sweeps through the veils from the right, and each flickers before it comes. -->
  <entity name="veil" size="40 8" hangs="true">
    <state name="lit" tags="footing" solid="top" until="(frame + x * 10) % 200 >= 145">
      <anim name="failing" when="(frame + x * 10) % 200 >= 105" sheet="craft" frames="6 9" speed="3"/>
      <anim sheet="craft" frames="6-8" speed="6"/>
    </state>
    <state name="dark" until="(frame + x * 10) % 200 &lt; 145"><anim sheet="craft" frames="10"/></state>
  </entity>
  <entity name="boots" tags="help" size="14 14">
    <anim sheet="gifts" frames="2 3" speed="12"/>
    <on touch="pip"><set counter="leaps" to="5"/><spawn entity="burst" sound="gift"/><collect/></on>
  </entity>

  <!-- Space -->

  <entity name="panel" like="ledge" join="panel">
    <anim sheet="ledges" frames="12 12 13 13 12 12 13 13 15 15 14 14 15 15 14 14"/>
  </entity>
  <entity name="asteroid" like="mover" tags="footing" solid="top" size="38 8" hangs="true">
    <anim sheet="craft" frames="11"/>
    <fly swing="3 0.5" period="44000 / pace"/>
  </entity>

  <!-- A blinker jumps half the screen at each bounce. -->
  <entity name="blinker" tags="footing" solid="top" size="36 8" hangs="true">
    <anim sheet="craft" frames="12-14" speed="6"/>
  </entity>
  <entity name="rocket" tags="help" size="14 14">
    <anim sheet="gifts" frames="4 5" speed="3"/>
    <on touch="pip"><set counter="fuel" to="70"/><spawn entity="burst" sound="gift"/><collect/></on>
  </entity>
  <entity name="moon" solid="top" size="28 44" layer="back">
    <anim sheet="moon"/>
  </entity>
</game>
