<?xml version="1.0" encoding="UTF-8"?>
<!-- A pip or a rolling shell defeats any foe, but only some can be stomped. -->
<game>
  <entity name="pest" tags="foe" size="13 11">
    <on touch="player" side="sides bottom"><hurt who="other"/></on>
    <on event="die"><score points="100"/><spawn entity="puff" sound="stomp"/></on>
  </entity>
  <entity name="soft-pest" like="pest">
    <on touch="player" side="top"><bounce who="other" speed="4.5"/><kill/></on>
  </entity>
  <entity name="sharp-pest" like="pest">
    <on touch="player" side="top"><bounce who="other" speed="3"/><hurt who="other"/></on>
  </entity>
  <entity name="beetle" like="soft-pest"><anim sheet="foes" frames="0 1"/><fall/><patrol speed="0.5" careful="true" range="3"/></entity>
  <entity name="wasp" like="soft-pest"><anim sheet="foes" frames="6 7" speed="3"/><fly swing="0 1.5" period="150"/></entity>
  <entity name="bat" like="soft-pest"><anim sheet="foes" frames="12 13"/><fly swing="2 0.5" period="200"/></entity>
  <entity name="toad" like="soft-pest">
    <anim name="idle" sheet="foes" frames="10"/>
    <anim name="leap" sheet="foes" frames="11" when="not grounded"/>
    <fall/>
    <hop speed="4" forward="0.8" wait="70"/>
  </entity>
  <entity name="hedgehog" like="sharp-pest"><anim sheet="foes" frames="4 5"/><fall/><patrol speed="0.4" careful="true" range="2"/></entity>
  <entity name="pike" like="sharp-pest"><anim sheet="foes" frames="8 9"/><fly swing="2 0" period="240"/></entity>

  <!-- A stomped snail hides in its shell, a touch kicks the shell, and a stomp stops it again. -->
  <entity name="snail" like="pest">
    <anim sheet="foes" frames="2 3" speed="14"/>
    <fall/>
    <patrol speed="0.25" careful="true" range="1"/>
    <on touch="player" side="top"><bounce who="other" speed="4.5"/><score points="100"/><sound name="stomp"/><become entity="shell"/></on>
  </entity>
  <entity name="shell" size="13 11">
    <anim sheet="foes" frames="14"/>
    <fall/>
    <on event="start"><launch speed="0 0"/></on>
    <on touch="player" when="age > 10"><turn to="away"/><sound name="kick"/><become entity="rolling-shell"/></on>
  </entity>
  <entity name="rolling-shell" size="13 11">
    <anim sheet="foes" frames="14-17" speed="2"/>
    <fall/>
    <patrol speed="3.5"/>
    <on touch="foe"><kill who="other"/><score points="200"/></on>
    <on touch="player" side="sides bottom" when="age > 15"><hurt who="other"/></on>
    <on touch="player" side="top" when="age > 15"><bounce who="other" speed="4.5"/><sound name="stomp"/><become entity="shell"/></on>
    <on after="300"><spawn entity="puff"/><remove/></on>
  </entity>

  <!-- The caves -->

  <entity name="grub" like="soft-pest"><anim sheet="beasts" frames="0 1" speed="12"/><fall/><patrol speed="0.35" careful="true" range="2"/></entity>
  <entity name="spider" like="sharp-pest"><anim sheet="beasts" frames="2 3"/><fly swing="0 2" period="170"/></entity>
  <entity name="stalactite" size="8 14" hangs="true">
    <state name="hanging" until="abs(x - x(player)) &lt; 5"><anim sheet="things" frames="27"/></state>
    <state name="trembling" for="20"><anim sheet="things" frames="27 40" speed="2"/><on event="start"><sound name="rumble"/></on></state>
    <state name="dropping">
      <anim sheet="things" frames="27"/>
      <fall/>
      <on touch="player"><hurt who="other"/></on>
      <on event="land"><spawn entity="puff" sound="smash"/><remove/></on>
    </state>
  </entity>

  <!-- The marsh -->

  <entity name="dragonfly" like="soft-pest"><anim sheet="beasts" frames="4 5" speed="2"/><fly swing="2 0" period="180"/></entity>
  <entity name="newt" like="soft-pest"><anim sheet="beasts" frames="6 7" speed="6"/><fall/><patrol speed="0.7" careful="true" range="3"/></entity>
  <entity name="leaper" like="sharp-pest" ghost="true"><anim sheet="foes" frames="8 9"/><fly swing="0 4" period="170"/></entity>
  <entity name="jelly" like="sharp-pest"><anim sheet="beasts" frames="8 9" speed="16"/><fly swing="0 2" period="220"/></entity>
  <entity name="eel" like="sharp-pest" size="16 7"><anim sheet="beasts" frames="10 11"/><patrol speed="0.9" range="4"/></entity>

  <!-- The peaks -->

  <entity name="crow" like="soft-pest"><anim sheet="beasts" frames="12 13" speed="7"/><fly swing="0 1.5" period="130"/></entity>
  <entity name="stoat" like="soft-pest"><anim sheet="beasts" frames="14 15" speed="5"/><fall/><patrol speed="1" careful="true" range="3"/></entity>
  <entity name="snowball" like="soft-pest" size="13 13">
    <anim sheet="things" frames="36 37" speed="5"/>
    <fall/>
    <bullet speed="0.9" life="400"/>
  </entity>
</game>
