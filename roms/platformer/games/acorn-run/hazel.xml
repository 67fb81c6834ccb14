<?xml version="1.0" encoding="UTF-8"?>
<!-- Hazel is small until she finds the cap. The scarf throws pips, and the leaf glides. A hit takes her one form back. -->
<game>
  <entity name="hazel" player="true" size="10 15">
    <anim name="idle" sheet="hazel" frames="0 0 0 0 0 0 0 0 0 7"/>
    <anim name="walk" sheet="hazel" frames="1-4" speed="4"/>
    <anim name="swim" sheet="hazel" frames="1-4"/>
    <anim name="jump" sheet="hazel" frames="5"/>
    <anim name="fall" sheet="hazel" frames="6"/>
    <fall limit="5.5"/>
    <run speed="2" accel="0.18" brake="0.3" air="0.16" pace="100 - 30 * submerged" slips="icy" slide="0.06"/>
    <jump speed="5.7" swim="3.8"/>
    <on event="jump"><sound name="jump"/><switch name="hiccup" to="toggle"/></on>
    <on touch="ice" side="bottom"><assign variable="icy" to="2"/></on>
    <on every="1" when="submerged"><wade lift="0.2" drag="0.08"/></on>
    <on every="70" when="submerged"><spawn entity="bubble" at="6 -6" speed="0 -0.7"/></on>
    <on event="land"><spawn entity="dust"/></on>
    <on event="die"><spawn entity="hazel-out" speed="0 -5"/></on>
    <on every="10" when="acorns >= 50">
      <set counter="acorns" to="acorns - 50"/><set counter="lives" to="lives + 1"/><sound name="life"/>
    </on>
  </entity>
  <entity name="grown" like="hazel" tags="big" size="10 24" health="2" immune="100"/>
  <entity name="hazel-cap" like="grown">
    <anim name="idle" sheet="big" frames="0 0 0 0 0 0 0 0 0 7"/>
    <anim name="walk" sheet="big" frames="1-4" speed="4"/>
    <anim name="swim" sheet="big" frames="1-4"/>
    <anim name="jump" sheet="big" frames="5"/>
    <anim name="fall" sheet="big" frames="6"/>
    <on event="hurt"><become entity="hazel"/><spawn entity="puff" at="0 -8" sound="ouch"/></on>
  </entity>
  <entity name="hazel-scarf" like="grown">
    <anim name="throw" sheet="big" frames="17" when="held(throw)"/>
    <anim name="idle" sheet="big" frames="9 9 9 9 9 9 9 9 9 16"/>
    <anim name="walk" sheet="big" frames="10-13" speed="4"/>
    <anim name="swim" sheet="big" frames="10-13"/>
    <anim name="jump" sheet="big" frames="14"/>
    <anim name="fall" sheet="big" frames="15"/>
    <on key="throw"><spawn entity="pip" at="2 4" speed="4.5 -0.5" most="2" sound="throw"/></on>
    <on event="hurt"><become entity="hazel-cap"/><spawn entity="puff" sound="ouch"/></on>
  </entity>
  <entity name="hazel-leaf" like="grown">
    <anim name="glide" sheet="big" frames="26" when="held(jump) and not grounded and (falling or lifted)"/>
    <anim name="idle" sheet="big" frames="18 18 18 18 18 18 18 18 18 25"/>
    <anim name="walk" sheet="big" frames="19-22" speed="4"/>
    <anim name="swim" sheet="big" frames="19-22"/>
    <anim name="jump" sheet="big" frames="23"/>
    <anim name="fall" sheet="big" frames="24"/>
    <on every="1" when="held(jump) and vy > 0.6"><velocity y="0.6"/></on>
    <on every="1" when="held(jump) and lifted and vy > -2.5"><velocity y="vy - 0.75"/></on>
    <on touch="updraft"><assign variable="lifted" to="2"/></on>
    <on event="hurt"><become entity="hazel-cap"/><spawn entity="puff" sound="ouch"/></on>
  </entity>
  <entity name="hazel-out" ghost="true" layer="front">
    <anim sheet="hazel" frames="8"/>
    <fall/>
  </entity>
  <entity name="pip" size="6 6">
    <anim sheet="items" frames="8 9" speed="3"/>
    <fall/>
    <bullet life="45" rebound="2.2"/>
    <on touch="foe"><hurt who="other"/><kill/></on>
    <on event="die"><spawn entity="spark"/></on>
  </entity>

  <!-- Effects -->

  <entity name="puff" ghost="true" layer="front">
    <anim sheet="items" frames="12-15" speed="4" once="true"/>
    <on after="15"><remove/></on>
  </entity>
  <entity name="spark" like="puff"><anim sheet="items" frames="16-18" speed="5" once="true"/></entity>
  <entity name="dust" like="puff"><anim sheet="items" frames="19 20" speed="7" once="true"/></entity>
  <entity name="won-acorn" like="puff"><anim sheet="items" frames="0-3" speed="2"/><fall/></entity>
  <entity name="splinter" ghost="true" layer="front" size="4 4">
    <anim sheet="items" frames="7"/>
    <fall/>
    <on after="40"><remove/></on>
  </entity>
  <entity name="bubble" ghost="true"><anim sheet="things" frames="28"/><on after="60"><remove/></on></entity>
  <entity name="stars" like="puff"><anim sheet="things" frames="34 35" speed="4"/></entity>
</game>
