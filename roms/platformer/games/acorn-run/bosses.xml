<?xml version="1.0" encoding="UTF-8"?>
<!-- A boss announces each attack, and is dizzy after it. Only then can it be hurt. Its attacks grow as its health falls. -->
<game>
  <entity name="brute" tags="boss" size="26 24" immune="45">
    <on touch="player" side="top" when="dazed or fierce"><bounce who="other" speed="5"/><if when="dazed"><hurt/></if></on>
    <on touch="player" side="sides bottom" when="fierce"><hurt who="other"/></on>
    <on touch="pip"><kill who="other"/><if when="dazed"><hurt/></if></on>
    <on event="hurt"><assign variable="dazed" to="0"/><score points="500"/><shake/><spawn entity="spark" at="0 -16" sound="hoot"/></on>
    <on event="die"><score points="2000"/><flash/><shake pixels="5" frames="40"/></on>
  </entity>
  <!-- It keeps a boss in its arena, and lets Hazel in. -->
  <entity name="boss-fence" tile="true"><on touch="boss"><block/></on></entity>
  <entity name="burr" size="7 7">
    <anim sheet="items" frames="10 11" speed="4"/>
    <fall weight="0.4"/>
    <bullet/>
    <on touch="player" when="count(boss) > 0"><hurt who="other"/><kill/></on>
    <on event="die"><spawn entity="puff"/></on>
  </entity>
  <entity name="pebble" like="burr"><anim sheet="things" frames="30"/></entity>
  <entity name="ripple" like="burr" size="10 9"><anim sheet="things" frames="32 33" speed="4"/><bullet rebound="0.1" life="200"/></entity>

  <!-- Tusker charges into the wall. Later he turns for a second run, and then the crash throws burrs too. -->
  <entity name="tusker-out" like="hazel-out"><anim sheet="bosses" frames="3"/></entity>
  <entity name="tusker" like="brute" health="3">
    <fall/>
    <state name="waiting" until="abs(x - x(player)) &lt; 16"><anim sheet="bosses" frames="0"/></state>
    <state name="pawing" for="40">
      <anim sheet="bosses" frames="0 2" speed="6"/>
      <on every="16"><spawn entity="puff" at="-16 8" sound="snort"/></on>
    </state>
    <state name="charging" until="impact > 1 and age > 20">
      <anim sheet="bosses" frames="0 1" speed="3"/>
      <patrol speed="3.5 - health * 0.3"/>
      <on every="1"><assign variable="fierce" to="2"/></on>
    </state>
    <state name="crashing" for="12" next="dizzy">
      <anim sheet="bosses" frames="3"/>
      <on event="start">
        <velocity x="0"/><turn to="toward"/><shake/><sound name="smash"/><assign variable="leaps" to="leaps + 1"/>
        <if when="health &lt;= 1"><spawn entity="burr" at="0 -12" speed="1 -4"/><spawn entity="burr" at="0 -12" speed="2 -4"/></if>
      </on>
      <on after="10" when="health &lt;= 2 and leaps % 2 = 0"><go state="pawing"/></on>
    </state>
    <state name="dizzy" for="150" next="pawing">
      <anim sheet="bosses" frames="3"/>
      <fall/>
      <on every="1"><velocity x="0"/><assign variable="dazed" to="2"/></on>
      <on every="15"><spawn entity="stars" at="0 -22"/></on>
    </state>
    <state name="reeling" for="25" next="pawing"><anim sheet="bosses" frames="3"/><fall/></state>
    <on event="hurt"><go state="reeling"/></on>
    <on event="die"><spawn entity="tusker-out" speed="0 -4" sound="hoot"/><spawn entity="sack" speed="0 -3"/></on>
  </entity>

  <!-- Delve tunnels after Hazel, shakes the ground and bursts out of it, with more pebbles each time. -->
  <entity name="delve-out" like="hazel-out"><anim sheet="bosses" frames="7"/></entity>
  <entity name="delve" like="brute" health="3" size="22 24">
    <fall/>
    <state name="waiting" until="abs(x - x(player)) &lt; 16"><anim sheet="bosses" frames="6"/></state>
    <state name="digging" for="60">
      <anim sheet="bosses" frames="4 5" speed="5"/>
      <patrol speed="2.6 - health * 0.25"/>
      <on every="10"><turn to="toward"/></on>
    </state>
    <state name="rumbling" for="45">
      <anim sheet="bosses" frames="4 5" speed="2"/>
      <on event="start"><velocity x="0"/><shake pixels="2" frames="45"/><sound name="rumble"/></on>
      <on every="10"><spawn entity="puff"/></on>
    </state>
    <state name="bursting" until="grounded and age > 10">
      <anim sheet="bosses" frames="6"/>
      <on event="start">
        <launch speed="0 -7.5"/><sound name="smash"/>
        <if when="health &lt;= 2"><spawn entity="pebble" speed="1.4 -4"/><spawn entity="pebble" speed="-1.4 -4"/></if>
        <if when="health &lt;= 1"><spawn entity="pebble" speed="0.6 -4.6"/><spawn entity="pebble" speed="-0.6 -4.6"/></if>
      </on>
      <on every="1"><assign variable="fierce" to="2"/></on>
    </state>
    <state name="dizzy" for="150" next="digging">
      <anim sheet="bosses" frames="7"/>
      <fall/>
      <on every="1"><velocity x="0"/><assign variable="dazed" to="2"/></on>
      <on every="15"><spawn entity="stars" at="0 -22"/></on>
    </state>
    <state name="reeling" for="25" next="digging"><anim sheet="bosses" frames="7"/><fall/></state>
    <on event="hurt"><go state="reeling"/></on>
    <on event="die"><spawn entity="delve-out" speed="0 -4" sound="hoot"/><spawn entity="sack" speed="0 -3"/></on>
  </entity>

  <!-- King Croak is out of breath after two leaps at Hazel. Later each landing sends out ripples, and then he leaps three times. -->
  <entity name="croak-out" like="hazel-out"><anim sheet="bosses" frames="11"/></entity>
  <entity name="croak" like="brute" health="3">
    <fall weight="0.8"/>
    <state name="waiting" until="abs(x - x(player)) &lt; 16"><anim sheet="bosses" frames="8"/></state>
    <state name="swelling" for="30">
      <anim sheet="bosses" frames="8 9" speed="5"/>
      <on event="start"><turn to="toward"/><sound name="snort"/></on>
    </state>
    <state name="leaping" until="grounded and age > 10">
      <anim sheet="bosses" frames="10"/>
      <patrol speed="1.6"/>
      <on event="start"><velocity y="-6.5"/><assign variable="leaps" to="leaps + 1"/></on>
      <on every="1"><assign variable="fierce" to="2"/></on>
    </state>
    <state name="landing" for="10" next="swelling">
      <anim sheet="bosses" frames="8"/>
      <on event="start">
        <velocity x="0"/><shake/><sound name="splash"/>
        <if when="health &lt;= 2"><spawn entity="ripple" at="10 6" speed="2 0"/><spawn entity="ripple" at="-10 6" speed="-2 0"/></if>
      </on>
      <on after="8" when="leaps >= 2 + (health &lt;= 1)"><assign variable="leaps" to="0"/><go state="dizzy"/></on>
    </state>
    <state name="dizzy" for="150" next="swelling">
      <anim sheet="bosses" frames="11"/>
      <fall/>
      <on every="1"><velocity x="0"/><assign variable="dazed" to="2"/></on>
      <on every="15"><spawn entity="stars" at="0 -22"/></on>
    </state>
    <state name="reeling" for="25" next="swelling"><anim sheet="bosses" frames="11"/><fall/></state>
    <on event="hurt"><go state="reeling"/></on>
    <on event="die"><spawn entity="croak-out" speed="0 -4" sound="hoot"/><spawn entity="sack" speed="0 -3"/></on>
  </entity>

  <!-- The Baron rains burrs and dives. Later his dive scatters more, and at last he skims the floor first. -->
  <entity name="baron-out" like="hazel-out"><anim sheet="owl" frames="3"/></entity>
  <entity name="baron" like="brute" health="4" size="24 28">
    <state name="waiting" until="abs(x - x(player)) &lt; 13"><anim sheet="owl" frames="0 1" speed="12"/></state>
    <state name="hooting" for="35" next="soaring">
      <anim sheet="owl" frames="0 2" speed="6"/>
      <on event="start"><sound name="hoot"/></on>
      <on after="33" when="health &lt;= 2"><go state="skimming"/></on>
    </state>
    <state name="skimming" for="130"><anim sheet="owl" frames="2"/><patrol speed="2.4"/><on every="1"><assign variable="fierce" to="2"/></on></state>
    <state name="soaring" until="y &lt;= 2">
      <anim sheet="owl" frames="2 1" speed="4"/>
      <on every="1"><velocity x="0" y="-3"/></on>
    </state>
    <state name="raining" for="80">
      <anim sheet="owl" frames="2 1" speed="6"/>
      <patrol speed="1.5"/>
      <on event="start"><velocity y="0"/></on>
      <on every="18 + health * 4"><spawn entity="burr" at="0 12" speed="0 0.5" sound="throw"/></on>
    </state>
    <state name="aiming" for="35">
      <anim sheet="owl" frames="2 0" speed="2"/>
      <on event="start"><velocity x="0"/><sound name="snort"/></on>
    </state>
    <state name="diving" until="grounded">
      <anim sheet="owl" frames="0"/>
      <fall weight="1.5"/>
      <on event="land">
        <shake/><sound name="smash"/>
        <if when="health &lt;= 3"><spawn entity="burr" speed="1.3 -3.5"/><spawn entity="burr" speed="-1.3 -3.5"/></if>
      </on>
      <on every="1"><assign variable="fierce" to="2"/></on>
    </state>
    <state name="dizzy" for="150" next="hooting">
      <anim sheet="owl" frames="3"/>
      <fall/>
      <on every="1"><velocity x="0"/><assign variable="dazed" to="2"/></on>
      <on every="15"><spawn entity="stars" at="0 -22"/></on>
    </state>
    <state name="reeling" for="25" next="hooting"><anim sheet="owl" frames="3"/><fall/></state>
    <on event="hurt"><go state="reeling"/></on>
    <on event="die"><spawn entity="baron-out" speed="0 -4" sound="hoot"/><spawn entity="great-acorn" speed="0 -3"/></on>
  </entity>
</game>
