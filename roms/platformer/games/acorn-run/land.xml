<?xml version="1.0" encoding="UTF-8"?>
<!-- What Hazel stands on, bumps into and swims in. -->
<game>
  <entity name="ground" tags="land" tile="true" solid="true" join="land">
    <anim sheet="tiles" frames="0-15"/>
    <anim name="inner" sheet="tiles" frames="16-19"/>
  </entity>
  <!-- False ground looks like the rest, and hides what is in it. -->
  <entity name="false-ground" like="ground" solid="false" layer="front"/>
  <entity name="uphill" tags="land" tile="true" solid="true" slope="0 16"><anim sheet="tiles" frames="20"/></entity>
  <entity name="downhill" like="uphill" slope="16 0"><anim sheet="tiles" frames="21"/></entity>
  <entity name="bough" tile="true" solid="top"><anim sheet="tiles" frames="27"/></entity>
  <entity name="plant" tile="true" vary="true"><anim sheet="tiles" frames="44-47"/></entity>
  <entity name="thorns" tile="true" size="10 7">
    <anim sheet="tiles" frames="28"/>
    <on touch="player"><hurt who="other"/></on>
  </entity>
  <entity name="puffball" tile="true" solid="true">
    <anim sheet="tiles" frames="29"/>
    <on touch="player" side="top"><bounce who="other" speed="8.1"/><spawn entity="puff" sound="spring"/></on>
  </entity>
  <entity name="water" tile="true">
    <anim sheet="tiles" frames="31"/>
    <on touch="player"><wade who="other" lift="0.2" drag="0.08"/></on>
  </entity>
  <entity name="waves" like="water"><anim sheet="tiles" frames="32-35"/></entity>
  <!-- Quicksand is thick water with no floor under it. -->
  <entity name="quicksand" tile="true" layer="front">
    <anim sheet="tiles" frames="40-43" speed="14"/>
    <on touch="player"><wade who="other" lift="0.2" drag="0.22"/></on>
  </entity>
  <entity name="quicksand-top" like="quicksand"><anim sheet="tiles" frames="36-39" speed="14"/></entity>
  <entity name="ferry" solid="top" size="48 10" hangs="true" awake="true">
    <anim sheet="log"/>
    <path points="5 0" speed="0.8" wait="30"/>
  </entity>
  <entity name="lift" like="ferry"><path points="0 -4" speed="0.7" wait="30"/></entity>

  <!-- A box opens to any head from below. A crate needs a grown Hazel, or a rolling shell. -->

  <entity name="crate" tile="true" solid="true">
    <anim sheet="tiles" frames="22"/>
    <on touch="big" side="bottom sides"><kill/></on>
    <on touch="hazel" side="bottom" once="true"><sound name="kick"/></on>
    <on touch="rolling-shell" side="sides"><kill/></on>
    <on event="die">
      <score points="20"/>
      <spawn entity="puff" sound="smash"/>
      <spawn entity="splinter" speed="-1 -4"/><spawn entity="splinter" speed="1 -4"/>
      <spawn entity="splinter" speed="-1.5 -2"/><spawn entity="splinter" speed="1.5 -2"/>
    </on>
  </entity>
  <entity name="empty-box" tile="true" solid="true"><anim sheet="tiles" frames="23"/></entity>
  <entity name="box" tile="true" solid="true">
    <anim sheet="tiles" frames="24 24 24 24 24 24 25 26" speed="6"/>
    <on touch="player" side="bottom"><become entity="empty-box"/></on>
  </entity>
  <entity name="acorn-box" like="box">
    <on touch="player" side="bottom">
      <spawn entity="won-acorn" at="0 -14" speed="0 -3.5" sound="acorn"/>
      <set counter="acorns" to="acorns + 3"/><score points="100"/>
    </on>
  </entity>
  <entity name="gift-box" like="box">
    <on touch="player" side="bottom">
      <if when="count(hazel) > 0"><spawn entity="cap" at="0 -15" speed="0 -3" sound="gift"/></if>
      <if when="count(hazel) = 0"><spawn entity="scarf" at="0 -15" speed="0 -3" sound="gift"/></if>
    </on>
  </entity>

  <!-- The other lands. A level chooses one in its legend. -->

  <entity name="foliage" like="ground"><anim sheet="foliage" frames="0-15"/><anim name="inner" sheet="foliage" frames="16-19"/></entity>
  <entity name="false-foliage" like="foliage" solid="false" layer="front"/>

  <entity name="rock" like="ground"><anim sheet="rock" frames="0-15"/><anim name="inner" sheet="rock" frames="16-19"/></entity>
  <entity name="false-rock" like="rock" solid="false" layer="front"/>
  <entity name="rock-up" like="uphill"><anim sheet="rock" frames="20"/></entity>
  <entity name="rock-down" like="downhill"><anim sheet="rock" frames="21"/></entity>
  <entity name="rock-ledge" like="bough"><anim sheet="rock" frames="22"/></entity>
  <entity name="rock-plant" like="plant"><anim sheet="rock" frames="24-27"/></entity>

  <entity name="peat" like="ground"><anim sheet="peat" frames="0-15"/><anim name="inner" sheet="peat" frames="16-19"/></entity>
  <entity name="false-peat" like="peat" solid="false" layer="front"/>
  <entity name="peat-up" like="uphill"><anim sheet="peat" frames="20"/></entity>
  <entity name="peat-down" like="downhill"><anim sheet="peat" frames="21"/></entity>
  <entity name="peat-ledge" like="bough"><anim sheet="peat" frames="22"/></entity>
  <entity name="peat-plant" like="plant"><anim sheet="peat" frames="24-27"/></entity>

  <entity name="snow" like="ground"><anim sheet="snow" frames="0-15"/><anim name="inner" sheet="snow" frames="16-19"/></entity>
  <entity name="false-snow" like="snow" solid="false" layer="front"/>
  <entity name="snow-up" like="uphill"><anim sheet="snow" frames="20"/></entity>
  <entity name="snow-down" like="downhill"><anim sheet="snow" frames="21"/></entity>
  <entity name="snow-ledge" like="bough"><anim sheet="snow" frames="22"/></entity>
  <entity name="snow-plant" like="plant"><anim sheet="snow" frames="24-27"/></entity>

  <entity name="masonry" like="ground"><anim sheet="masonry" frames="0-15"/><anim name="inner" sheet="masonry" frames="16-19"/></entity>
  <entity name="false-masonry" like="masonry" solid="false" layer="front"/>
  <entity name="masonry-up" like="uphill"><anim sheet="masonry" frames="20"/></entity>
  <entity name="masonry-down" like="downhill"><anim sheet="masonry" frames="21"/></entity>
  <entity name="masonry-ledge" like="bough"><anim sheet="masonry" frames="22"/></entity>
  <entity name="masonry-plant" like="plant"><anim sheet="masonry" frames="24-27"/></entity>

  <!-- The wood -->

  <entity name="trunk" tile="true"><anim sheet="things" frames="29"/></entity>
  <entity name="bramble" tile="true" solid="true">
    <anim sheet="things" frames="7"/>
    <on touch="pip"><spawn entity="puff" sound="smash"/><spawn entity="withering" at="0 -16"/><spawn entity="withering" at="0 16"/><kill/></on>
    <on touch="withering"><spawn entity="puff"/><spawn entity="withering" at="0 -16"/><spawn entity="withering" at="0 16"/><kill/></on>
  </entity>
  <!-- One pip fells a whole column of brambles. -->
  <entity name="withering" ghost="true" size="4 4"><on after="3"><remove/></on></entity>

  <!-- The caves. Each of Hazel's jumps toggles "hiccup", and so swaps the red and the blue. -->

  <entity name="red-door" size="16 48">
    <state name="there" solid="true" until="hiccup"><anim sheet="gates" frames="0"/></state>
    <state name="away" until="not hiccup"><anim sheet="gates" frames="1"/></state>
  </entity>
  <entity name="blue-door" size="16 48">
    <state name="there" solid="true" until="not hiccup"><anim sheet="gates" frames="2"/></state>
    <state name="away" until="hiccup"><anim sheet="gates" frames="3"/></state>
  </entity>
  <entity name="red-step" size="48 10" hangs="true">
    <state name="there" solid="top" until="hiccup"><anim sheet="steps" frames="0"/></state>
    <state name="away" until="not hiccup"><anim sheet="steps" frames="1"/></state>
  </entity>
  <entity name="blue-step" size="48 10" hangs="true">
    <state name="there" solid="top" until="not hiccup"><anim sheet="steps" frames="2"/></state>
    <state name="away" until="hiccup"><anim sheet="steps" frames="3"/></state>
  </entity>
  <entity name="planks" tile="true" solid="true">
    <anim sheet="things" frames="26"/>
    <on touch="big" side="top"><spawn entity="splinter" speed="1 -2" sound="smash"/><spawn entity="splinter" speed="-1 -2"/><kill/></on>
  </entity>

  <!-- The marsh -->

  <entity name="lily" size="48 10" hangs="true">
    <state name="firm" solid="top"><anim sheet="steps" frames="4"/><on touch="player" side="top"><go state="sagging"/></on></state>
    <state name="sagging" solid="top" for="45"><anim sheet="steps" frames="4 5" speed="3"/></state>
    <state name="sunk" for="90"><anim sheet="steps" frames="8"/><on event="start"><spawn entity="puff" sound="splash"/></on></state>
  </entity>
  <!-- One of these puts its whole level under water. -->
  <entity name="flood" awake="true"><on event="start"><switch name="submerged"/></on></entity>
  <entity name="east-current" tile="true">
    <anim sheet="things" frames="16-19" speed="3"/>
    <on touch="player" when="x(other) = x and y(other) = y"><nudge who="other" by="1.2 0"/></on>
  </entity>
  <entity name="west-current" tile="true">
    <anim sheet="things" frames="20-23" speed="3"/>
    <on touch="player" when="x(other) = x and y(other) = y"><nudge who="other" by="-0.8 0"/></on>
  </entity>
  <entity name="urchin" like="thorns" size="10 12"><anim sheet="things" frames="24"/></entity>
  <entity name="hunt" awake="true"><on event="start"><switch name="hunting"/></on></entity>
  <!-- A sluice opens when only "spare" foes are left. -->
  <entity name="sluice" size="16 48" solid="true" ghost="true" layer="back">
    <anim sheet="gates" frames="4"/>
    <slide when="count(foe) &lt;= spare" to="0 -3" speed="2"/>
  </entity>

  <!-- The peaks -->

  <entity name="ice" tags="land" tile="true" solid="true"><anim sheet="things" frames="25"/></entity>
  <entity name="updraft" tile="true"><anim sheet="things" frames="12-15" speed="3"/></entity>
  <entity name="cornice" size="48 10" hangs="true">
    <state name="firm" solid="top"><anim sheet="steps" frames="6"/><on touch="player" side="top"><go state="cracking"/></on></state>
    <state name="cracking" solid="top" for="70"><anim sheet="steps" frames="6 7" speed="3"/></state>
    <state name="fallen" for="90"><anim sheet="steps" frames="8"/><on event="start"><spawn entity="puff" sound="smash"/></on></state>
  </entity>
  <!-- It keeps pace with the view. One waits behind each lantern, and is used only by a restart there. -->
  <entity name="avalanche" size="24 192" ghost="true" layer="front">
    <anim sheet="avalanche" frames="0-2" speed="5"/>
    <on event="start" when="frame > 5"><remove/></on>
    <on every="1"><velocity x="1.125"/></on>
    <on every="150"><shake pixels="2" frames="25"/><sound name="rumble"/></on>
    <on touch="player"><kill who="other"/></on>
  </entity>
</game>
