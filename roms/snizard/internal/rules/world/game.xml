<!--
  What there is in Snizard, and what happens between two things. docs/platformer-reference.md
  describes the format. An object of the catalogue is the entity of the same name; NAME-left
  stands in for it when it faces left, and NAME-under when another is on top of it.

  What a thing does to a wizard is a rule of the entity "wizard", or of its clan: "snake" or
  "snail". A signal hands over to the Go code, which hears these:

    kill   unless shielded      charm  holds it still        flag    ends the level
    drown  even if shielded     sell   a potion for a coin   thrown  a rival thinks again

  The name of a potion gives that potion, and any other signal is a sound.

  Tags: "deadly" and "deep" things kill and drown, pathfinders keep off what is "plain" to see,
  glue can stick a "ride" down, and a "spell" breaks blocks, kills minions and sets things off.
  The blueprint shows what a thing that "throws" or "shoots" will do, by following a wizard or a "shot".
-->
<game version="1" title="Snizard" lives="0" palette="001 777 334 556 310 531 764 131 252 572 126 367 712 750 526">
  <sheet name="snakes" file="snakes.png"/>
  <sheet name="snails" file="snails.png"/>
  <sheet name="objects" file="objects.png"/>
  <sheet name="effects" file="effects.png"/>
  <sheet name="omens" file="omens.png"/>
  <sheet name="masters" file="masters.png" size="32 32"/>

  <counter name="coins"/>
  <counter name="rivals"/>
  <counter name="marks"/>

  <variable name="icy" timer="true"/> <variable name="sticky" timer="true"/>
  <!-- The Go code sets these. -->
  <variable name="rival"/> <variable name="hidden"/> <variable name="casting"/> <variable name="beaten"/>
  <variable name="stuck"/> <variable name="patrol"/> <variable name="loose"/> <variable name="fuse" timer="true"/>

  <!-- In the order of rules.Keys. The player and the rivals' minds press them. -->
  <key name="left" keys="Left"/> <key name="right" keys="Right"/>
  <key name="up" keys="Up"/> <key name="down" keys="Down"/> <key name="jump" keys="Space"/>

  <!-- Ground. These pictures of earth and rune stones are their icons; package scenery draws them in a level. -->
  <entity name="earth" tile="true" solid="true"><anim sheet="objects" frames="8"/></entity>
  <entity name="rune-stone" tile="true" solid="true" vary="true"><anim sheet="objects" frames="232-235"/></entity>
  <entity name="tree" tile="true" solid="true"><anim sheet="objects" frames="16-19"/></entity>
  <entity name="tree-under" like="tree"><anim sheet="objects" frames="20-23"/></entity>
  <entity name="plank" tile="true" solid="top"><anim sheet="objects" frames="224-227"/></entity>
  <entity name="vines" tile="true"><anim sheet="objects" frames="56-59"/></entity>
  <entity name="breakable-block" tile="true" solid="true">
    <anim sheet="objects" frames="216"/>
    <on touch="spell"><score points="20"/><signal name="break"/><spawn entity="puff"/><kill/></on>
  </entity>
  <entity name="water" tile="true" size="16 10" layer="front" tags="plain deep"><anim sheet="objects" frames="0-3"/></entity>
  <entity name="water-under" like="water" size="16 16"><anim sheet="objects" frames="4-7"/></entity>

  <!-- Goals and prizes -->
  <entity name="spawn" layer="back"><anim sheet="objects" frames="32-35"/></entity>
  <entity name="flag" size="8 16" layer="back">
    <anim sheet="objects" frames="24-27"/>
    <anim name="open" when="rivals = 0" sheet="objects" frames="28-31"/>
  </entity>
  <entity name="coin" size="10 14" layer="back">
    <anim sheet="objects" frames="208-211"/>
    <on touch="player"><set counter="coins" to="coins + 1"/><signal name="coin"/><collect/></on>
  </entity>
  <entity name="mark" size="14 14" layer="back">
    <anim sheet="omens" frames="4-7"/>
    <on touch="player"><set counter="marks" to="marks + 1"/><score points="300"/><signal name="chest"/><spawn entity="puff"/><collect/></on>
  </entity>
  <entity name="chest" size="14 12" layer="back">
    <anim sheet="objects" frames="200-203"/>
    <on touch="player spell"><signal name="chest"/><become entity="open-chest"/></on>
  </entity>
  <entity name="open-chest" size="14 12" layer="back">
    <anim once="true" sheet="objects" frames="204-207"/>
    <on event="start"><set counter="coins" to="coins + 5"/><score points="200"/></on>
  </entity>

  <!-- Coatings -->
  <entity name="ice" size="16 3"><anim sheet="objects" frames="64-67"/></entity>
  <entity name="glue" size="16 3">
    <anim sheet="objects" frames="72-75"/> <anim name="strand" when="stuck" sheet="omens" frames="14"/>
    <on touch="spell"><spawn entity="puff"/><kill/></on>
  </entity>
  <entity name="spike" size="10 6" tags="plain deadly"><anim sheet="objects" frames="80-83"/></entity>
  <entity name="salt" size="10 3" tags="plain"><anim sheet="objects" frames="88-91"/></entity>

  <!-- Traps -->
  <entity name="vat" size="12 10" layer="front" tags="plain deep"><anim sheet="objects" frames="160-163"/></entity>
  <entity name="snake-charmer" size="24 12" layer="back"><anim sheet="objects" frames="144-147"/></entity>
  <entity name="fly-trap" size="22 10" layer="back" tags="deadly">
    <anim sheet="objects" frames="152-155"/>
    <on touch="wizard"><become entity="biting-fly-trap"/></on>
    <on touch="spell"><become entity="dazed-fly-trap"/></on>
  </entity>
  <entity name="biting-fly-trap" size="22 10" layer="front" tags="deadly">
    <anim speed="4" sheet="objects" frames="156-159"/>
    <on after="15"><become entity="chewing-fly-trap"/></on>
  </entity>
  <entity name="chewing-fly-trap" size="22 10" layer="back">
    <anim speed="10" sheet="objects" frames="157-159"/>
    <on after="300"><become entity="fly-trap"/></on>
  </entity>
  <entity name="dazed-fly-trap" size="22 10" layer="back">
    <anim sheet="objects" frames="159"/>
    <on every="30"><spawn entity="puff" at="0 -8"/></on>
    <on after="180"><become entity="fly-trap"/></on>
  </entity>

  <!-- Machines. Only what has a behaviour is mirrored, so they sway by nothing. -->
  <entity name="machine" size="12 12" layer="back"><fly swing="0 0"/></entity>
  <entity name="vending-machine" layer="back"><anim sheet="objects" frames="48-51"/></entity>
  <entity name="fan" like="machine" tags="throws" size="10 12"><anim speed="3" sheet="objects" frames="40-43"/></entity>
  <entity name="cauldron" like="machine" tags="throws" size="8 10"><anim sheet="objects" frames="192-195"/></entity>
  <entity name="conveyor-belt" like="machine" size="16 9" hangs="true" solid="true"><anim sheet="objects" frames="184-187"/></entity>
  <entity name="crossbow" like="machine" tags="shoots">
    <anim sheet="objects" frames="136-139"/>
    <on after="100"><become entity="firing-crossbow"/></on>
    <on touch="spell"><become entity="firing-crossbow"/></on>
  </entity>
  <entity name="firing-crossbow" like="machine">
    <anim speed="5" sheet="objects" frames="140-143"/>
    <on event="start"><spawn entity="arrow" speed="3 0"/></on>
    <on after="20"><become entity="crossbow"/></on>
  </entity>
  <entity name="potion-thrower" like="machine" tags="shoots">
    <anim sheet="objects" frames="128-131"/>
    <on after="100"><become entity="firing-potion-thrower"/></on>
    <on touch="spell"><become entity="firing-potion-thrower"/></on>
  </entity>
  <entity name="firing-potion-thrower" like="machine">
    <anim speed="5" sheet="objects" frames="132-135"/>
    <on event="start" when="frame / 120 % 4 = 0"><spawn entity="flask-speed" speed="1.75 -4"/></on>
    <on event="start" when="frame / 120 % 4 = 1"><spawn entity="flask-high-jump" speed="1.75 -4"/></on>
    <on event="start" when="frame / 120 % 4 = 2"><spawn entity="flask-slow-fall" speed="1.75 -4"/></on>
    <on event="start" when="frame / 120 % 4 = 3"><spawn entity="flask-shield" speed="1.75 -4"/></on>
    <on after="20"><become entity="potion-thrower"/></on>
  </entity>

  <!-- Rides -->
  <entity name="ride" size="16 6" hangs="true" solid="top" ghost="true" layer="back" tags="ride"/>
  <entity name="broomstick" like="ride">
    <anim sheet="objects" frames="168-171"/>
    <path points="3 0" speed="0.75" wait="30" when="not stuck"/>
  </entity>
  <entity name="broomstick-left" like="broomstick"><path points="-3 0" speed="0.75" wait="30" when="not stuck"/></entity>
  <entity name="levitating-platform" like="ride">
    <anim sheet="objects" frames="176-179"/>
    <path points="0 -3" speed="0.75" wait="30" when="not stuck"/>
  </entity>

  <!-- Minions never harm their own clan. -->
  <entity name="minion" size="12 10" tags="minion shoots">
    <fall/> <patrol speed="0.5" to="patrol"/>
    <on touch="spell"><score points="100"/><spawn entity="puff"/><kill/></on>
    <on touch="water water-under"><kill/></on>
  </entity>
  <entity name="fire-scarab" like="minion">
    <anim sheet="objects" frames="96-99"/>
    <shoot entity="scarab-fire" speed="2 0" every="150" range="1000"/>
  </entity>
  <entity name="water-scarab" like="minion">
    <anim sheet="objects" frames="104-107"/>
    <shoot entity="scarab-wave" speed="1.5 0" every="150" range="1000"/>
  </entity>
  <entity name="fire-beetle" like="minion">
    <anim sheet="objects" frames="112-115"/>
    <shoot entity="beetle-fire" speed="2 0" every="150" range="1000"/>
  </entity>
  <entity name="water-beetle" like="minion">
    <anim sheet="objects" frames="120-123"/>
    <shoot entity="beetle-wave" speed="1.5 0" every="150" range="1000"/>
  </entity>

  <!-- Shots -->
  <entity name="arrow" size="10 4" tags="shot"><anim sheet="effects" frames="16-19"/><bullet life="64"/></entity>
  <entity name="scarab-fire" size="8 8" tags="shot"><anim speed="4" sheet="effects" frames="0-3"/><bullet life="48"/></entity>
  <entity name="beetle-fire" like="scarab-fire"/>
  <entity name="scarab-wave" size="12 10" tags="shot"><anim sheet="effects" frames="24-27"/><bullet life="64"/></entity>
  <entity name="beetle-wave" like="scarab-wave"/>
  <entity name="flask" size="8 8" tags="shot"><fall/><bullet life="200"/></entity>
  <entity name="flask-speed" like="flask"><anim sheet="effects" frames="88"/></entity>
  <entity name="flask-high-jump" like="flask"><anim sheet="effects" frames="89"/></entity>
  <entity name="flask-slow-fall" like="flask"><anim sheet="effects" frames="90"/></entity>
  <entity name="flask-shield" like="flask"><anim sheet="effects" frames="91"/></entity>

  <!-- What wizards cast. None of it harms a wizard. -->
  <entity name="flame" size="8 8" layer="front" tags="spell"><anim speed="4" sheet="effects" frames="0-3"/><fall weight="0.125"/><bullet life="60"/></entity>
  <entity name="beam" size="14 6" layer="front" ghost="true" tags="spell"><anim speed="3" sheet="effects" frames="8-11"/><bullet life="24"/></entity>
  <entity name="puff" layer="front" ghost="true"><anim speed="5" sheet="effects" frames="48-51"/><on after="19"><remove/></on></entity>
  <entity name="blast" like="puff" size="14 14" tags="spell"><anim speed="5" sheet="effects" frames="40-43"/></entity>
  <entity name="gaze" size="8 8" layer="front" ghost="true"><anim speed="4" sheet="effects" frames="80-83"/><bullet life="20"/></entity>
  <entity name="ink" size="16 3"><anim sheet="effects" frames="32-35"/><on after="480"><remove/></on></entity>
  <entity name="rival-ink" like="ink"/>

  <!-- A hex is a rival's shot at one tile. Rubble is what the player's blast brings down. -->
  <entity name="hex" size="8 8" layer="front" ghost="true">
    <anim speed="4" sheet="effects" frames="0-3"/> <bullet life="60"/>
    <on after="13"><become entity="spark"/></on>
  </entity>
  <entity name="crystal-hex" like="hex"><anim speed="3" sheet="effects" frames="8-11"/></entity>
  <entity name="spark" like="blast" size="6 6"><on event="start"><launch speed="0 0"/></on></entity>
  <entity name="rubble" size="14 12" layer="front" ghost="true">
    <anim sheet="omens" frames="16-19"/> <fall weight="1.5"/>
    <on after="45"><remove/></on>
  </entity>

  <!-- An omen marks a tile until its fuse has run out. What a master then calls up harms only the player.
       All that is "summoned" vanishes when a master falls. -->
  <entity name="omen" layer="front" ghost="true">
    <anim speed="5" sheet="omens" frames="2-3"/>
    <on every="1" when="fuse = 0"><remove/></on>
  </entity>
  <entity name="rock-omen" like="omen" tags="summoned">
    <anim speed="5" sheet="omens" frames="8-9"/>
    <on every="1" when="fuse = 1"><spawn entity="rock" at="0 -64" speed="0 3"/></on>
  </entity>
  <entity name="thorn-omen" like="omen" tags="summoned">
    <anim speed="5" sheet="omens" frames="10-11"/>
    <on every="1" when="fuse = 1"><spawn entity="thorn"/><signal name="trap"/></on>
  </entity>
  <entity name="boulder-omen" like="omen" tags="summoned">
    <anim speed="5" sheet="omens" frames="12-13"/> <fly swing="0 0"/>
    <on every="1" when="fuse = 1"><spawn entity="boulder" speed="2 0"/><signal name="blast"/></on>
  </entity>
  <entity name="flood-omen" like="omen" tags="summoned">
    <anim speed="5" sheet="omens" frames="12-13"/> <fly swing="0 0"/>
    <on every="1" when="fuse = 1"><spawn entity="flood" at="0 2" speed="2 0"/><signal name="splash"/></on>
  </entity>
  <entity name="rock" size="10 10" layer="front" tags="curse summoned">
    <anim sheet="omens" frames="16-19"/> <fall/> <bullet life="90"/>
    <on event="die"><spawn entity="puff"/><signal name="trap"/></on>
  </entity>
  <entity name="boulder" size="10 10" layer="front" tags="curse summoned">
    <anim speed="4" sheet="omens" frames="16-19"/> <fall/> <patrol speed="2"/>
    <on after="100"><spawn entity="puff"/><remove/></on>
  </entity>
  <entity name="thorn" size="10 14" layer="front" ghost="true" tags="curse summoned">
    <anim once="true" speed="2" sheet="omens" frames="20-23"/>
    <on after="24"><remove/></on>
  </entity>
  <entity name="flood" size="12 10" tags="summoned"><anim sheet="effects" frames="24-27"/><bullet life="100"/></entity>

  <!-- Badges show a wizard's state. -->
  <entity name="nothing" layer="front" ghost="true"/>
  <entity name="hearts" like="nothing"><anim sheet="effects" frames="56-59"/></entity>
  <entity name="notes" like="nothing"><anim sheet="effects" frames="64-67"/></entity>
  <entity name="bubble" like="nothing"><anim sheet="effects" frames="72-75"/></entity>
  <entity name="warning" like="nothing"><anim speed="5" sheet="omens" frames="0-1"/></entity>
  <entity name="marker" like="nothing"><anim sheet="effects" frames="96-99"/></entity>

  <!-- Wizards -->
  <entity name="wizard" size="10 14" directed="true">
    <run speed="1.5" accel="0.5" brake="0.5" air="0.5" pace="100 * (1 + icy) / (1 + sticky)" slips="icy" slide="0.0625"/>
    <climb on="vines" speed="1" loose="true"/>
    <jump speed="4.25" grace="2" early="5"/>
    <fall/>
    <on event="jump" when="not rival"><signal name="jump"/></on>
    <on event="thrown"><signal name="thrown"/></on>

    <on touch="deadly"><signal name="kill"/></on>
    <on touch="deep"><signal name="drown"/></on>
    <on touch="arrow" when="not hidden"><signal name="kill"/><remove who="other"/></on>
    <on touch="curse" when="not rival and not hidden"><signal name="kill"/></on>
    <on touch="flood" when="not rival and not hidden"><nudge by="3 0" ahead="true"/></on>
    <on touch="rubble" when="rival"><signal name="kill"/><remove who="other"/></on>
    <on touch="flag"><signal name="flag"/></on>
    <on touch="vending-machine" when="not rival"><signal name="sell"/></on>
    <on touch="ice"><assign variable="icy" to="1"/></on>
    <on touch="glue"><assign variable="sticky" to="1"/></on>
    <on touch="ink" when="rival"><assign variable="sticky" to="1"/></on>
    <on touch="rival-ink" when="not rival"><assign variable="sticky" to="1"/></on>
    <on touch="conveyor-belt"><nudge by="0.5 0" ahead="true"/></on>
    <on touch="fan"><throw speed="2.5 -5"/></on> <!-- about 6 tiles -->
    <on touch="cauldron"><throw speed="3.75 -6.5"/></on> <!-- about 12 tiles -->
    <on touch="flask-speed"><signal name="speed"/><remove who="other"/></on>
    <on touch="flask-high-jump"><signal name="high-jump"/><remove who="other"/></on>
    <on touch="flask-slow-fall"><signal name="slow-fall"/><remove who="other"/></on>
    <on touch="flask-shield"><signal name="shield"/><remove who="other"/></on>
  </entity>
  <entity name="snake" like="wizard">
    <on touch="snake-charmer"><signal name="charm"/></on>
    <on touch="beetle-fire" when="not hidden"><signal name="kill"/><remove who="other"/></on>
    <on touch="beetle-wave" when="not hidden"><nudge by="3 0" ahead="true"/></on>
  </entity>
  <entity name="snail" like="wizard">
    <on touch="salt"><signal name="kill"/></on>
    <on touch="scarab-fire" when="not hidden"><signal name="kill"/><remove who="other"/></on>
    <on touch="scarab-wave" when="not hidden"><nudge by="3 0" ahead="true"/></on>
  </entity>

  <entity name="shadow-snake" like="snake" player="true" tags="wizard snake">
    <anim sheet="snakes" frames="0-1" speed="24"/> <anim name="walk" sheet="snakes" frames="2-3"/>
    <anim name="jump" sheet="snakes" frames="4"/> <anim name="fall" sheet="snakes" frames="5"/>
    <anim name="climb" sheet="snakes" frames="4"/>
    <anim name="cast" when="casting" sheet="snakes" frames="6"/>
    <anim name="beaten" when="beaten" sheet="snakes" frames="7"/>
  </entity>
  <entity name="rival-shadow-snake" like="shadow-snake" player="false" tags="wizard snake rival"/>
  <entity name="fire-snake" like="snake" player="true" tags="wizard snake">
    <anim sheet="snakes" frames="8-9" speed="24"/> <anim name="walk" sheet="snakes" frames="10-11"/>
    <anim name="jump" sheet="snakes" frames="12"/> <anim name="fall" sheet="snakes" frames="13"/>
    <anim name="climb" sheet="snakes" frames="12"/>
    <anim name="cast" when="casting" sheet="snakes" frames="14"/>
    <anim name="beaten" when="beaten" sheet="snakes" frames="15"/>
  </entity>
  <entity name="rival-fire-snake" like="fire-snake" player="false" tags="wizard snake rival"/>
  <entity name="garden-snake" like="snake" player="true" tags="wizard snake">
    <anim sheet="snakes" frames="16-17" speed="24"/> <anim name="walk" sheet="snakes" frames="18-19"/>
    <anim name="jump" sheet="snakes" frames="20"/> <anim name="fall" sheet="snakes" frames="21"/>
    <anim name="climb" sheet="snakes" frames="20"/>
    <anim name="cast" when="casting" sheet="snakes" frames="22"/>
    <anim name="beaten" when="beaten" sheet="snakes" frames="23"/>
  </entity>
  <entity name="rival-garden-snake" like="garden-snake" player="false" tags="wizard snake rival"/>
  <entity name="baby-snake" like="snake" player="true" tags="wizard snake">
    <anim sheet="snakes" frames="24-25" speed="24"/> <anim name="walk" sheet="snakes" frames="26-27"/>
    <anim name="jump" sheet="snakes" frames="28"/> <anim name="fall" sheet="snakes" frames="29"/>
    <anim name="climb" sheet="snakes" frames="28"/>
    <anim name="cast" when="casting" sheet="snakes" frames="30"/>
    <anim name="beaten" when="beaten" sheet="snakes" frames="31"/>
  </entity>
  <entity name="rival-baby-snake" like="baby-snake" player="false" tags="wizard snake rival"/>
  <entity name="exploding-snake" like="snake" player="true" tags="wizard snake">
    <anim sheet="snakes" frames="32-33" speed="24"/> <anim name="walk" sheet="snakes" frames="34-35"/>
    <anim name="jump" sheet="snakes" frames="36"/> <anim name="fall" sheet="snakes" frames="37"/>
    <anim name="climb" sheet="snakes" frames="36"/>
    <anim name="cast" when="casting" sheet="snakes" frames="38"/>
    <anim name="beaten" when="beaten" sheet="snakes" frames="39"/>
  </entity>
  <entity name="rival-exploding-snake" like="exploding-snake" player="false" tags="wizard snake rival"/>
  <entity name="speedy-snake" like="snake" player="true" tags="wizard snake">
    <anim sheet="snakes" frames="40-41" speed="24"/> <anim name="walk" sheet="snakes" frames="42-43"/>
    <anim name="jump" sheet="snakes" frames="44"/> <anim name="fall" sheet="snakes" frames="45"/>
    <anim name="climb" sheet="snakes" frames="44"/>
    <anim name="cast" when="casting" sheet="snakes" frames="46"/>
    <anim name="beaten" when="beaten" sheet="snakes" frames="47"/>
  </entity>
  <entity name="rival-speedy-snake" like="speedy-snake" player="false" tags="wizard snake rival"/>
  <entity name="king-cobra" like="snake" player="true" tags="wizard snake">
    <anim sheet="snakes" frames="48-49" speed="24"/> <anim name="walk" sheet="snakes" frames="50-51"/>
    <anim name="jump" sheet="snakes" frames="52"/> <anim name="fall" sheet="snakes" frames="53"/>
    <anim name="climb" sheet="snakes" frames="52"/>
    <anim name="cast" when="casting" sheet="snakes" frames="54"/>
    <anim name="beaten" when="beaten" sheet="snakes" frames="55"/>
  </entity>
  <entity name="rival-king-cobra" like="king-cobra" player="false" tags="wizard snake rival"/>
  <entity name="fire-snail" like="snail" player="true" tags="wizard snail">
    <anim sheet="snails" frames="0-1" speed="24"/> <anim name="walk" sheet="snails" frames="2-3"/>
    <anim name="jump" sheet="snails" frames="4"/> <anim name="fall" sheet="snails" frames="5"/>
    <anim name="climb" sheet="snails" frames="4"/>
    <anim name="cast" when="casting" sheet="snails" frames="6"/>
    <anim name="beaten" when="beaten" sheet="snails" frames="7"/>
  </entity>
  <entity name="rival-fire-snail" like="fire-snail" player="false" tags="wizard snail rival"/>
  <entity name="ink-snail" like="snail" player="true" tags="wizard snail">
    <anim sheet="snails" frames="8-9" speed="24"/> <anim name="walk" sheet="snails" frames="10-11"/>
    <anim name="jump" sheet="snails" frames="12"/> <anim name="fall" sheet="snails" frames="13"/>
    <anim name="climb" sheet="snails" frames="12"/>
    <anim name="cast" when="casting" sheet="snails" frames="14"/>
    <anim name="beaten" when="beaten" sheet="snails" frames="15"/>
  </entity>
  <entity name="rival-ink-snail" like="ink-snail" player="false" tags="wizard snail rival"/>
  <entity name="crystal-snail" like="snail" player="true" tags="wizard snail">
    <anim sheet="snails" frames="16-17" speed="24"/> <anim name="walk" sheet="snails" frames="18-19"/>
    <anim name="jump" sheet="snails" frames="20"/> <anim name="fall" sheet="snails" frames="21"/>
    <anim name="climb" sheet="snails" frames="20"/>
    <anim name="cast" when="casting" sheet="snails" frames="22"/>
    <anim name="beaten" when="beaten" sheet="snails" frames="23"/>
  </entity>
  <entity name="rival-crystal-snail" like="crystal-snail" player="false" tags="wizard snail rival"/>
  <entity name="baby-snail" like="snail" player="true" tags="wizard snail">
    <anim sheet="snails" frames="24-25" speed="24"/> <anim name="walk" sheet="snails" frames="26-27"/>
    <anim name="jump" sheet="snails" frames="28"/> <anim name="fall" sheet="snails" frames="29"/>
    <anim name="climb" sheet="snails" frames="28"/>
    <anim name="cast" when="casting" sheet="snails" frames="30"/>
    <anim name="beaten" when="beaten" sheet="snails" frames="31"/>
  </entity>
  <entity name="rival-baby-snail" like="baby-snail" player="false" tags="wizard snail rival"/>
  <entity name="zombie-snail" like="snail" player="true" tags="wizard snail">
    <anim sheet="snails" frames="32-33" speed="24"/> <anim name="walk" sheet="snails" frames="34-35"/>
    <anim name="jump" sheet="snails" frames="36"/> <anim name="fall" sheet="snails" frames="37"/>
    <anim name="climb" sheet="snails" frames="36"/>
    <anim name="cast" when="casting" sheet="snails" frames="38"/>
    <anim name="beaten" when="beaten" sheet="snails" frames="39"/>
  </entity>
  <entity name="rival-zombie-snail" like="zombie-snail" player="false" tags="wizard snail rival"/>
  <entity name="ghost-snail" like="snail" player="true" tags="wizard snail">
    <anim sheet="snails" frames="40-41" speed="24"/> <anim name="walk" sheet="snails" frames="42-43"/>
    <anim name="jump" sheet="snails" frames="44"/> <anim name="fall" sheet="snails" frames="45"/>
    <anim name="climb" sheet="snails" frames="44"/>
    <anim name="cast" when="casting" sheet="snails" frames="46"/>
    <anim name="beaten" when="beaten" sheet="snails" frames="47"/>
  </entity>
  <entity name="rival-ghost-snail" like="ghost-snail" player="false" tags="wizard snail rival"/>
  <entity name="slug" like="snail" player="true" tags="wizard snail">
    <anim sheet="snails" frames="48-49" speed="24"/> <anim name="walk" sheet="snails" frames="50-51"/>
    <anim name="jump" sheet="snails" frames="52"/> <anim name="fall" sheet="snails" frames="53"/>
    <anim name="climb" sheet="snails" frames="52"/>
    <anim name="cast" when="casting" sheet="snails" frames="54"/>
    <anim name="beaten" when="beaten" sheet="snails" frames="55"/>
  </entity>
  <entity name="rival-slug" like="slug" player="false" tags="wizard snail rival"/>
  <entity name="master-king-cobra" like="rival-king-cobra">
    <anim sheet="masters" frames="0-1" speed="24"/> <anim name="walk" sheet="masters" frames="2-3"/>
    <anim name="jump" sheet="masters" frames="4"/> <anim name="fall" sheet="masters" frames="5"/>
    <anim name="climb" sheet="masters" frames="4"/>
    <anim name="cast" when="casting = 1" sheet="masters" frames="6"/>
    <anim name="wind-up" when="casting = 2" speed="4" sheet="masters" frames="8-9"/>
    <anim name="reeling" when="casting = 3" speed="10" sheet="masters" frames="10-11"/>
    <anim name="beaten" when="beaten" sheet="masters" frames="7"/>
  </entity>
  <entity name="master-slug" like="rival-slug">
    <anim sheet="masters" frames="12-13" speed="24"/> <anim name="walk" sheet="masters" frames="14-15"/>
    <anim name="jump" sheet="masters" frames="16"/> <anim name="fall" sheet="masters" frames="17"/>
    <anim name="climb" sheet="masters" frames="16"/>
    <anim name="cast" when="casting = 1" sheet="masters" frames="18"/>
    <anim name="wind-up" when="casting = 2" speed="4" sheet="masters" frames="20-21"/>
    <anim name="reeling" when="casting = 3" speed="10" sheet="masters" frames="22-23"/>
    <anim name="beaten" when="beaten" sheet="masters" frames="19"/>
  </entity>

  <!-- Every level starts as this one, emptied. Package scenery gives it the looks of its world. -->
  <level name="blank" awake="true" size="20 12">
    <place entity="slug" at="0 0"/> <win when="rivals = 0"/>
  </level>
</game>
