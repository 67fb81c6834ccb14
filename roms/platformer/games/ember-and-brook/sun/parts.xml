<?xml version="1.0" encoding="UTF-8"?>
<game>
  <!-- The Sun Temple works by light. Sunlight hurts Brook, and moonlight Ember. Each stops the other kind. -->
  <sheet name="sun" file="sun/tiles.png"/>
  <entity name="sandstone" like="stone" join="sandstone pool">
    <anim sheet="sun" frames="0-15"/>
    <anim name="inner" sheet="sun" frames="15-19"/>
  </entity>
  <entity name="sun-ledge" like="ledge"><anim sheet="sun" frames="20"/></entity>
  <entity name="banner" like="vine"><anim sheet="sun" frames="21 22"/></entity>
  <entity name="urn" like="vine"><anim sheet="sun" frames="23 24"/></entity>
  <entity name="censer" like="lantern"><anim sheet="sun" frames="25-27" speed="8"/></entity>
  <entity name="scarab" like="beetle"><anim sheet="parts" frames="52 53" speed="5"/><patrol speed="0.6" range="1"/></entity>
  <entity name="grate" tile="true" solid="true"><anim sheet="parts" frames="15"/></entity>

  <!-- A beam is a stream of pieces that go a tile in each frame, so that each is always in line with the grid. -->
  <variable name="bend"/>
  <entity name="beam" tags="beam" ghost="true" layer="back" size="12 16">
    <on every="1" when="bend"><assign variable="bend" to="0"/></on>
    <on touch="wall"><remove/></on>
  </entity>
  <entity name="sunbeam" like="beam">
    <anim name="up-left" when="bend = 1" sheet="parts" frames="34"/>
    <anim name="down-right" when="bend = 2" sheet="parts" frames="35"/>
    <anim name="down-left" when="bend = 3" sheet="parts" frames="36"/>
    <anim name="up-right" when="bend = 4" sheet="parts" frames="37"/>
    <anim name="upright" when="vy != 0" sheet="parts" frames="33"/>
    <anim sheet="parts" frames="32"/>
    <on touch="ember"><remove/></on>
  </entity>
  <entity name="moonbeam" like="beam">
    <anim name="up-left" when="bend = 1" sheet="parts" frames="42"/>
    <anim name="down-right" when="bend = 2" sheet="parts" frames="43"/>
    <anim name="down-left" when="bend = 3" sheet="parts" frames="44"/>
    <anim name="up-right" when="bend = 4" sheet="parts" frames="45"/>
    <anim name="upright" when="vy != 0" sheet="parts" frames="41"/>
    <anim sheet="parts" frames="40"/>
    <on touch="brook"><remove/></on>
  </entity>

  <!-- A lamp shines down, unless its level says otherwise. -->
  <variable name="aim-x"/>
  <variable name="aim-y" start="1"/>
  <entity name="sun" solid="true">
    <anim sheet="parts" frames="38"/>
    <on every="1"><spawn entity="sunbeam" speed="{16 * aim-x * facing-x} {16 * aim-y}"/></on>
  </entity>
  <entity name="moon" solid="true">
    <anim sheet="parts" frames="39"/>
    <on every="1"><spawn entity="moonbeam" speed="{16 * aim-x * facing-x} {16 * aim-y}"/></on>
  </entity>

  <!-- A mirror leans like / while its lean is 1, and like \ while it is -1. A crank turns the one just above it. -->
  <variable name="lean" start="1"/>
  <entity name="crank" ghost="true" layer="back" size="20 14"><anim sheet="parts" frames="22"/></entity>
  <entity name="mirror" ghost="true" size="8 16">
    <anim name="back" when="lean &lt; 0" sheet="parts" frames="21"/>
    <anim sheet="parts" frames="20"/>
    <on touch="beam">
      <if when="lean > 0"><assign who="other" variable="bend" to="1 + (vx + vy &lt; 0)"/></if>
      <if when="lean &lt; 0"><assign who="other" variable="bend" to="3 + (vx - vy &lt; 0)"/></if>
      <velocity who="other" x="-vy * lean(other)" y="-vx * lean(other)"/>
    </on>
    <on key="ember-pull" when="touch(ember, crank) and abs(x(ember) - x) &lt;= 2 and y(ember) = y + 2">
      <assign variable="lean" to="-lean"/><sound name="clank"/>
    </on>
    <on key="brook-pull" when="touch(brook, crank) and abs(x(brook) - x) &lt;= 2 and y(brook) = y + 2">
      <assign variable="lean" to="-lean"/><sound name="clank"/>
    </on>
  </entity>
  <entity name="back-mirror" like="mirror"><on event="start"><assign variable="lean" to="-1"/></on></entity>
  <entity name="silver-mirror" like="mirror"><on every="1"><assign variable="lean" to="1 - 2 * silver"/></on></entity>

  <!-- A cart's mirror sends light from above to the right. -->
  <entity name="cart" tags="box" solid="true">
    <anim sheet="parts" frames="23"/>
    <fall/>
    <on touch="beam" when="vy(other) > 0"><assign who="other" variable="bend" to="4"/><velocity who="other" x="16" y="0"/></on>
  </entity>

  <!-- An eye in the light works whatever has its colour. -->
  <entity name="gold-eye" tags="wall" ghost="true" layer="back">
    <anim name="open" when="gold" sheet="parts" frames="25"/>
    <anim sheet="parts" frames="24"/>
    <on touch="beam"><if when="not gold"><sound name="shine"/></if><switch name="gold" to="hold"/></on>
  </entity>
  <entity name="green-eye" tags="wall" ghost="true" layer="back">
    <anim name="open" when="green" sheet="parts" frames="27"/>
    <anim sheet="parts" frames="26"/>
    <on touch="beam"><if when="not green"><sound name="shine"/></if><switch name="green" to="hold"/></on>
  </entity>
  <entity name="gold-slab" ghost="true">
    <state name="dark" until="gold"><anim sheet="parts" frames="28"/></state>
    <state name="lit" solid="top" until="not gold"><anim sheet="parts" frames="29"/></state>
    <state name="fading" solid="top" for="90" until="gold"><anim sheet="parts" frames="29 28" speed="3"/></state>
  </entity>
  <entity name="green-slab" ghost="true">
    <state name="dark" until="green"><anim sheet="parts" frames="30"/></state>
    <state name="lit" solid="top" until="not green"><anim sheet="parts" frames="31"/></state>
    <state name="fading" solid="top" for="90" until="green"><anim sheet="parts" frames="31 30" speed="3"/></state>
  </entity>

  <entity name="mirror-sign" like="sign">
    <on touch="player"><say text="Pull a crank to turn its mirror. Light opens eyes."
                            text-fr="La manivelle tourne son miroir. La lumière ouvre les yeux."/></on>
  </entity>
  <entity name="shade-sign" like="sign">
    <on touch="player"><say text="The sun dries Brook, and the moon chills Ember. You each cast a shadow."
                            text-fr="Le soleil sèche Brook, la lune glace Ember. Vous faites tous deux de l'ombre."/></on>
  </entity>
  <entity name="cart-sign" like="sign">
    <on touch="player"><say text="Light that falls on a cart goes on to the right."
                            text-fr="La lumière qui tombe sur un chariot repart à droite."/></on>
  </entity>
  <entity name="bridge-sign" like="sign">
    <on touch="player"><say text="A bridge of light is slow to fade."
                            text-fr="Un pont de lumière s'efface lentement."/></on>
  </entity>
  <entity name="eclipse-sign" like="sign">
    <on touch="player"><say text="Keep in your friend's shadow, or up on a ledge."
                            text-fr="Restez dans l'ombre de l'autre, ou sur une corniche."/></on>
  </entity>

  <legend>U=sun M=moon /=mirror \=back-mirror m=silver-mirror C=crank u=cart H=grate g=gold-eye n=green-eye y=gold-slab z=green-slab $=scarab</legend>
</game>
