<?xml version="1.0" encoding="UTF-8"?>
<game>
  <!-- The Moss Temple works by weight. -->
  <entity name="beetle" tags="guard" size="10 7"><anim sheet="parts" frames="48 49"/><patrol speed="0.4" range="1"/></entity>

  <!-- The heavier pan of the scales sinks. A box outweighs one player, and not two. -->
  <counter name="tilt"/>
  <entity name="rope" like="vine"><anim sheet="parts" frames="46"/></entity>
  <entity name="pulley" like="vine"><anim sheet="parts" frames="47"/></entity>
  <entity name="pan" solid="top" ghost="true" hangs="true" layer="front" size="32 8"><anim sheet="lifts" frames="3"/></entity>
  <entity name="left-pan" like="pan">
    <slide to="0 {4 * tilt}" speed="0.6" when="tilt"/>
    <on touch="ember" side="top"><switch name="ember-on-left" to="hold"/></on>
    <on touch="brook" side="top"><switch name="brook-on-left" to="hold"/></on>
    <on touch="box" side="top"><switch name="box-on-left" to="hold"/></on>
    <on every="1">
      <set counter="tilt" to="2 * (ember-on-left + brook-on-left - ember-on-right - brook-on-right) + 3 * (box-on-left - box-on-right)"/>
      <set counter="tilt" to="(tilt > 0) - (tilt &lt; 0)"/>
    </on>
  </entity>
  <entity name="right-pan" like="pan">
    <slide to="0 {-4 * tilt}" speed="0.6" when="tilt"/>
    <on touch="ember" side="top"><switch name="ember-on-right" to="hold"/></on>
    <on touch="brook" side="top"><switch name="brook-on-right" to="hold"/></on>
    <on touch="box" side="top"><switch name="box-on-right" to="hold"/></on>
  </entity>

  <!-- What lands on one seat of a seesaw throws whoever is on the other. A longer fall throws higher. -->
  <sheet name="seesaw" file="moss/seesaw.png" size="48 16"/>
  <counter name="thump"/>
  <counter name="low-seat"/>
  <entity name="seesaw" ghost="true" layer="back">
    <anim name="left" when="low-seat = x - 1" sheet="seesaw" frames="1"/>
    <anim name="right" when="low-seat = x + 1" sheet="seesaw" frames="2"/>
    <anim sheet="seesaw" frames="0"/>
  </entity>
  <entity name="seat" ghost="true" size="14 8">
    <on touch="player box" when="vy(other) > 3">
      <set counter="thump" to="vy(other) * 155"/><set counter="low-seat" to="x"/>
      <switch name="thumped" to="hold"/><sound name="clank"/>
    </on>
    <on touch="player" when="thumped and abs(low-seat - x) = 2">
      <bounce who="other" speed="max(thump / 100.0, 6.2)"/><sound name="boing"/>
    </on>
  </entity>

  <entity name="scales-sign" like="sign">
    <on touch="player"><say text="The heavier pan sinks. A box outweighs either of you."
                            text-fr="Le plateau le plus lourd descend. Une caisse pèse plus que l'un de vous."/></on>
  </entity>
  <entity name="seesaw-sign" like="sign">
    <on touch="player"><say text="One stands on the seesaw. The other lands on it."
                            text-fr="L'un se tient sur la bascule. L'autre y saute."/></on>
  </entity>

  <legend>%=beetle |=rope O=pulley A=seesaw _=seat</legend>
</game>
