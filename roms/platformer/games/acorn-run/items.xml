<?xml version="1.0" encoding="UTF-8"?>
<!-- Things to collect, checkpoints and exits. -->
<game>
  <entity name="sunken-acorn" tags="loot" size="12 14">
    <anim sheet="items" frames="0-3"/>
    <on touch="player">
      <set counter="acorns" to="acorns + 1"/><score points="10"/><spawn entity="spark" sound="acorn"/><collect/>
    </on>
  </entity>
  <entity name="acorn" like="sunken-acorn" tile="true"/>
  <entity name="cap" size="14 12">
    <anim sheet="items" frames="4"/>
    <fall/>
    <on touch="hazel"><become who="other" entity="hazel-cap"/></on>
    <on touch="player"><score points="500"/><spawn entity="spark" sound="power"/><collect/></on>
  </entity>
  <entity name="scarf" size="14 12">
    <anim sheet="items" frames="5"/>
    <fall/>
    <on touch="player">
      <become who="other" entity="hazel-scarf"/><score points="500"/><spawn entity="spark" sound="power"/><collect/>
    </on>
  </entity>
  <entity name="heart" tags="loot" size="14 14">
    <anim sheet="items" frames="6"/>
    <on touch="player"><set counter="lives" to="lives + 1"/><spawn entity="spark" sound="life"/><collect/></on>
  </entity>
  <entity name="great-acorn" tags="prize" size="18 24">
    <anim sheet="props" frames="5"/>
    <fall weight="0.3"/>
    <on every="20"><spawn entity="spark" at="0 -12"/></on>
    <on touch="player" when="age > 50"><score points="5000"/><collect/></on>
  </entity>

  <entity name="sack" tags="prize" size="16 16">
    <anim sheet="things" frames="6"/>
    <fall weight="0.3"/>
    <on every="20"><spawn entity="spark" at="0 -8"/></on>
    <on touch="player" when="age > 50"><score points="2000"/><collect/></on>
  </entity>

  <!-- A golden acorn glints through false ground. Once found, it leaves only its outline. -->
  <entity name="found-acorn" size="14 14"><anim sheet="things" frames="4"/></entity>
  <entity name="golden-acorn" tags="loot" size="14 14">
    <anim sheet="things" frames="0 0 0 1-3" speed="5"/>
    <on event="start" when="found / bit % 2"><become entity="found-acorn"/></on>
    <on every="90"><spawn entity="spark"/></on>
    <on touch="player">
      <set counter="found" to="found + bit"/><set counter="golds" to="golds + 1"/><score points="1000"/>
      <flash colour="760"/><spawn entity="spark" sound="gold"/><collect/>
    </on>
  </entity>

  <!-- These never run out, so a level that needs a form can always be finished. -->
  <entity name="cap-bush" size="14 14" layer="back">
    <anim sheet="things" frames="8"/>
    <on touch="hazel"><become who="other" entity="hazel-cap"/><spawn entity="spark" sound="power"/></on>
  </entity>
  <entity name="sloe-bush" size="14 14" layer="back">
    <anim sheet="things" frames="9"/>
    <on touch="big"><become who="other" entity="hazel"/><spawn entity="spark" sound="shrink"/></on>
  </entity>
  <entity name="scarf-peg" size="14 14" layer="back">
    <anim sheet="things" frames="10"/>
    <on touch="player -hazel-scarf"><become who="other" entity="hazel-scarf"/><spawn entity="spark" sound="power"/></on>
  </entity>
  <entity name="leaf-bush" size="14 14" layer="back">
    <anim sheet="things" frames="11"/>
    <on touch="player -hazel-leaf"><become who="other" entity="hazel-leaf"/><spawn entity="spark" sound="power"/></on>
  </entity>

  <!-- Checkpoints and exits. A lantern's box is tall, so that no jump misses it. -->

  <entity name="lantern" size="12 160" layer="back">
    <anim sheet="props" frames="0"/>
    <on touch="player"><checkpoint/><sound name="lantern"/><become entity="lit-lantern"/></on>
  </entity>
  <entity name="lit-lantern" size="12 160" layer="back"><anim sheet="props" frames="1 2"/></entity>
  <!-- A door is wide enough to catch one who jumps over it and lands against the wall. -->
  <entity name="door" size="32 24" layer="back"><anim sheet="props" frames="3"/></entity>
  <entity name="golden-door" like="door"><anim sheet="props" frames="4"/></entity>
</game>
