<?xml version="1.0" encoding="UTF-8"?>
<game>
  <!-- What ended the last try, if it is safe for the other: 1 water, 2 lava, 3 moonlight or 4 sunlight. -->
  <counter name="mishap" keep="level"/>

  <!-- The players: a fox with a burning tail, and an axolotl. -->
  <entity name="ember" player="true" size="10 14">
    <anim name="idle" sheet="heroes" frames="0 1 2 1 0 1 2 1 0 1 2 3"/>
    <anim name="walk" sheet="heroes" frames="4-7" speed="5"/>
    <anim name="jump" sheet="heroes" frames="8"/>
    <anim name="fall" sheet="heroes" frames="9"/>
    <run left="ember-left" right="ember-right" speed="1.6" accel="0.25" brake="0.4" air="0.2"/>
    <jump key="ember-jump" speed="4.6"/>
    <fall/>
    <on touch="box"><push/></on>
    <on touch="water tarn" side="bottom" when="not safe"><set counter="mishap" to="1"/><kill/></on>
    <on touch="thorns guard" when="not safe"><kill/></on>
    <on touch="moonbeam" when="not safe"><set counter="mishap" to="3"/><kill/></on>
    <on touch="lava" side="bottom" once="true"><spawn entity="sparks" at="0 4"/></on>
    <on key="ember-pull" when="touch(ember, lever)"><switch name="silver" to="toggle"/><sound name="clank"/></on>
    <on key="retry"><kill/></on>
    <on event="jump"><sound name="ember-jump"/></on>
    <on event="land"><spawn entity="dust" at="0 5"/></on>
    <on event="die"><spawn entity="steam"/><spawn entity="ember-out" speed="0 -3.5"/></on>
  </entity>

  <entity name="brook" player="true" size="10 14">
    <anim name="idle" sheet="heroes" frames="11 12 13 12 11 12 13 14 11 12 13 12" speed="10"/>
    <anim name="walk" sheet="heroes" frames="15-18" speed="5"/>
    <anim name="jump" sheet="heroes" frames="19"/>
    <anim name="fall" sheet="heroes" frames="20"/>
    <run left="brook-left" right="brook-right" speed="1.6" accel="0.25" brake="0.4" air="0.2"/>
    <jump key="brook-jump" speed="4.6"/>
    <fall/>
    <on touch="box"><push/></on>
    <on touch="lava" side="bottom" when="not safe"><set counter="mishap" to="2"/><kill/></on>
    <on touch="thorns guard" when="not safe"><kill/></on>
    <on touch="sunbeam" when="not safe"><set counter="mishap" to="4"/><kill/></on>
    <on touch="water" side="bottom" once="true"><spawn entity="splash" at="0 4"/></on>
    <on key="brook-pull" when="touch(brook, lever)"><switch name="silver" to="toggle"/><sound name="clank"/></on>
    <on event="jump"><sound name="brook-jump"/></on>
    <on event="land"><spawn entity="dust" at="0 5"/></on>
    <on event="die"><spawn entity="steam"/><spawn entity="brook-out" speed="0 -3.5"/></on>
  </entity>

  <entity name="ember-out" ghost="true" layer="front" size="10 14"><anim sheet="heroes" frames="10"/><fall/></entity>
  <entity name="brook-out" like="ember-out"><anim sheet="heroes" frames="21"/></entity>

  <!-- Ground. A pool lies one pixel low, so it hurts only one who is wholly in it. -->
  <entity name="stone" tags="wall" tile="true" solid="true" join="stone pool">
    <anim sheet="tiles" frames="0-15"/>
    <anim name="inner" sheet="tiles" frames="15-19"/>
  </entity>
  <entity name="ledge" tile="true" solid="top"><anim sheet="tiles" frames="29"/></entity>
  <entity name="lava" tags="pool" tile="true" solid="true" size="16 15"><anim sheet="tiles" frames="20-23" speed="12"/></entity>
  <entity name="water" like="lava"><anim sheet="tiles" frames="24-27"/></entity>
  <entity name="thorns" tile="true" size="10 5"><anim sheet="tiles" frames="28"/></entity>
  <entity name="ice" tile="true" solid="true">
    <anim sheet="tiles" frames="30"/>
    <on touch="ember"><spawn entity="steam"/><remove/></on>
  </entity>
  <entity name="coals" tile="true" solid="true">
    <anim sheet="tiles" frames="31 32" speed="14"/>
    <on touch="brook"><spawn entity="steam"/><remove/></on>
  </entity>

  <!-- A box bobs while it is pushed through a pool, which gets it over the far rim. -->
  <entity name="box" solid="true">
    <anim sheet="tiles" frames="35"/>
    <fall/>
    <on touch="player" side="sides"><switch name="pushing" to="hold"/></on>
    <on touch="pool" side="bottom" when="pushing"><bounce speed="1.1"/></on>
  </entity>
  <!-- A kerb stops boxes alone, before they are pushed where nobody could get them back. -->
  <entity name="kerb" tile="true" size="16 6">
    <anim sheet="tiles" frames="33"/>
    <on touch="box cube"><block/></on>
  </entity>

  <!-- Each takes the gems of their own colour. -->
  <entity name="ruby" tags="gem" tile="true" size="12 14">
    <anim sheet="tiles" frames="36-39"/>
    <on touch="ember">
      <spawn entity="sparks" sound="ruby"/><collect/>
      <if when="count(gem) = 0"><sound name="unlock"/></if>
    </on>
  </entity>
  <entity name="sapphire" tags="gem" tile="true" size="12 14">
    <anim sheet="tiles" frames="40-43"/>
    <on touch="brook">
      <spawn entity="splash" sound="sapphire"/><collect/>
      <if when="count(gem) = 0"><sound name="unlock"/></if>
    </on>
  </entity>

  <!-- Three switches work whatever has their colour. Gold and green are on while a
       plate is held down; silver is the lever's, and stays as it is left. They are ghosts,
       or a box would shove them along. -->
  <entity name="gold-plate" ghost="true" layer="back" size="18 5">
    <anim name="down" when="gold" sheet="tiles" frames="45"/>
    <anim sheet="tiles" frames="44"/>
    <on touch="player box cube"><if when="not gold"><sound name="clank"/></if><switch name="gold" to="hold"/></on>
  </entity>
  <entity name="green-plate" ghost="true" layer="back" size="18 5">
    <anim name="down" when="green" sheet="tiles" frames="47"/>
    <anim sheet="tiles" frames="46"/>
    <on touch="player box cube"><if when="not green"><sound name="clank"/></if><switch name="green" to="hold"/></on>
  </entity>
  <entity name="lever" ghost="true" layer="back" size="20 14">
    <anim name="pulled" when="silver" sheet="tiles" frames="49"/>
    <anim sheet="tiles" frames="48"/>
  </entity>

  <!-- A gate is two entities that become each other. It never shuts on a player. -->
  <entity name="gold-gate" tags="wall" solid="true" size="10 32">
    <anim sheet="gates" frames="2 1 0" speed="2" once="true"/>
    <on every="1" when="gold or sesame"><become entity="gold-gap"/></on>
  </entity>
  <entity name="gold-gap" ghost="true" size="10 32">
    <anim sheet="gates" frames="1-3" speed="3" once="true"/>
    <on every="1" when="not (gold or sesame or touch(player, gold-gap))"><become entity="gold-gate"/></on>
  </entity>
  <entity name="green-gate" tags="wall" solid="true" size="10 32">
    <anim sheet="gates" frames="6 5 4" speed="2" once="true"/>
    <on every="1" when="green or sesame"><become entity="green-gap"/></on>
  </entity>
  <entity name="green-gap" ghost="true" size="10 32">
    <anim sheet="gates" frames="5-7" speed="3" once="true"/>
    <on every="1" when="not (green or sesame or touch(player, green-gap))"><become entity="green-gate"/></on>
  </entity>
  <entity name="silver-gate" tags="wall" solid="true" size="10 32">
    <anim sheet="gates" frames="10 9 8" speed="2" once="true"/>
    <on every="1" when="silver or sesame"><become entity="silver-gap"/></on>
  </entity>
  <entity name="silver-gap" ghost="true" size="10 32">
    <anim sheet="gates" frames="9-11" speed="3" once="true"/>
    <on every="1" when="not (silver or sesame or touch(player, silver-gap))"><become entity="silver-gate"/></on>
  </entity>

  <!-- Lifts are ghosts, so that they can rest flush with the floor. -->
  <entity name="gold-lift" solid="top" ghost="true" hangs="true" layer="front" size="32 8">
    <anim sheet="lifts" frames="0"/>
    <slide to="0 -6" when="gold"/>
  </entity>
  <entity name="green-lift" like="gold-lift"><anim sheet="lifts" frames="1"/><slide to="0 -5" when="green"/></entity>
  <entity name="short-lift" like="green-lift"><slide to="0 -3" when="green"/></entity>
  <entity name="green-ferry" like="green-lift"><slide to="5 0" speed="0.75" when="green"/></entity>
  <entity name="silver-lift" like="gold-lift"><anim sheet="lifts" frames="2"/><slide to="0 -5" speed="0.5" when="silver"/></entity>
  <entity name="silver-ferry" like="silver-lift"><slide to="5 0" speed="0.75" when="silver"/></entity>
  <entity name="shuttle" like="gold-lift"><anim sheet="lifts" frames="3"/><path points="-9 0" speed="0.9" wait="60"/></entity>

  <!-- A level tells each of these how many tiles to go. -->
  <variable name="across"/>
  <variable name="rise"/>
  <entity name="gold-hoist" like="gold-lift"><slide to="across -rise" speed="0.75" when="gold"/></entity>
  <entity name="green-hoist" like="green-lift"><slide to="across -rise" speed="0.75" when="green"/></entity>
  <entity name="silver-hoist" like="silver-lift"><slide to="across -rise" speed="0.75" when="silver"/></entity>

  <!-- While both stand on their seals, and for a moment after, the silver gates are open. -->
  <variable name="lasts" timer="true"/>
  <entity name="water-seal" ghost="true" layer="back" size="18 5">
    <anim name="lit" when="wet" sheet="parts" frames="19"/>
    <anim sheet="parts" frames="18"/>
    <on touch="brook"><switch name="wet" to="hold"/></on>
  </entity>
  <entity name="fire-seal" ghost="true" layer="back" size="18 5">
    <anim name="lit" when="warm" sheet="parts" frames="17"/>
    <anim sheet="parts" frames="16"/>
    <on touch="ember"><switch name="warm" to="hold"/><if when="wet"><assign variable="lasts" to="200"/></if></on>
    <on every="1" when="lasts"><switch name="silver" to="hold"/></on>
    <on every="16" when="lasts"><sound name="tick"/></on>
  </entity>

  <!-- Effects and scenery. -->
  <entity name="sparks" ghost="true" layer="front">
    <anim sheet="tiles" frames="50-53" speed="4" once="true"/>
    <on after="16"><remove/></on>
  </entity>
  <entity name="splash" like="sparks"><anim sheet="tiles" frames="54-57" speed="4" once="true"/></entity>
  <entity name="dust" like="sparks" layer="back"><anim sheet="tiles" frames="60 61" speed="8" once="true"/></entity>
  <entity name="steam" like="sparks">
    <anim sheet="tiles" frames="58-61" speed="4" once="true"/>
    <on event="start"><sound name="steam"/></on>
  </entity>
  <entity name="vine" tile="true" layer="back" vary="true"><anim sheet="tiles" frames="62 63"/></entity>
  <entity name="plant" like="vine"><anim sheet="tiles" frames="64 65"/></entity>
  <entity name="lantern" tile="true" layer="back"><anim sheet="tiles" frames="66-68" speed="6"/></entity>

  <!-- Signs speak while someone stands at them. -->
  <entity name="sign" tile="true" layer="back"><anim sheet="tiles" frames="34"/></entity>
  <entity name="pool-sign" like="sign">
    <on touch="player"><say text="Lava is safe for Ember, water for Brook. Jump the other!"
                            text-fr="La lave pour Ember, l'eau pour Brook. Sautez l'autre !"/></on>
  </entity>
  <entity name="plate-sign" like="sign">
    <on touch="player"><say text="Hold a plate down for your friend."
                            text-fr="Restez sur la dalle pour aider l'autre."/></on>
  </entity>
  <entity name="door-sign" like="sign">
    <on touch="player" when="not rank"><say text="Each to your own door. For rank A, take every gem and beat the clock."
                            text-fr="Chacun à sa porte. Pour le rang A : toutes les gemmes, et dans les temps."/></on>
  </entity>
  <entity name="lever-sign" like="sign">
    <on touch="player"><say text="Ember rides. Brook wades over and pulls the lever with {brook-pull}."
                            text-fr="Ember embarque. Brook traverse et tire le levier avec {brook-pull}."/></on>
  </entity>
  <entity name="box-sign" like="sign">
    <on touch="player"><say text="A box is a step, or a weight. Stuck? Press {retry}, or pause and try again."
                            text-fr="Une caisse sert de marche ou de poids. Coincée ? Touche {retry}, ou pause et Réessayer."/></on>
  </entity>
  <entity name="ice-sign" like="sign">
    <on touch="player"><say text="Ember melts ice. Brook puts out coals."
                            text-fr="Ember fond la glace. Brook éteint les braises."/></on>
  </entity>
  <entity name="thorn-sign" like="sign">
    <on touch="player"><say text="Spikes hurt you both. Ember pulls levers with {ember-pull}."
                            text-fr="Les pics blessent les deux. Ember tire les leviers avec {ember-pull}."/></on>
  </entity>
  <entity name="dash-sign" like="sign">
    <on touch="player"><say text="No lever up there: pull, then leap aboard!"
                            text-fr="Pas de levier là-haut : tirez, puis sautez à bord !"/></on>
  </entity>

  <legend>
    E=ember B=brook 2=spring r=ruby b=sapphire
    #=stone -=ledge L=lava W=water x=thorns i=ice c=coals o=box k=kerb
    p=gold-plate P=gold-gate q=green-plate Q=green-gate s=lever S=silver-gate
    e=fire-seal w=water-seal '=vine ,=plant !=lantern
  </legend>
</game>
