<?xml version="1.0" encoding="UTF-8"?>
<!-- Dub, the band and the Static. -->
<game>
  <sheet name="dub" file="dub.png" size="18 18"/>
  <sheet name="dub-sideways" file="dub-sideways.png" size="22 16"/>
  <sheet name="burst" file="burst.png" size="32 32"/>
  <sheet name="crew" file="crew.png" size="18 18"/>
  <sheet name="static" file="static.png" size="40 40"/>

  <!-- Holding down, while standing upright, shows the map. A joystick has no other way to it. -->
  <variable name="peering"/>
  <entity name="dub" player="true" size="8 14">
    <anim sheet="dub" frames="0 1 0 1 0 1 2 1" speed="12"/>
    <anim name="walk" sheet="dub" frames="3-6" speed="4"/>
    <anim name="jump" sheet="dub" frames="7"/>
    <anim name="fall" sheet="dub" frames="7-8" speed="5"/>
    <fall limit="4"/>
    <run speed="2" accel="0.5" brake="1" air="0.5"/>

    <!-- The flip forgives a press just before landing or just after a ledge. -->
    <on key="flip" when="(grounded or airguitar) and not beating" grace="4" early="5">
      <gravity/>
      <if when="flipped"><sound name="flip"/></if>
      <if when="not flipped"><sound name="flop"/></if>
    </on>
    <!-- Up flips too, but on a wall it walks. -->
    <on key="up" when="(grounded or airguitar) and not beating and not sideways" grace="4" early="5">
      <if when="not sideways">
        <gravity/>
        <if when="flipped"><sound name="flip"/></if>
        <if when="not flipped"><sound name="flop"/></if>
      </if>
    </on>

    <on every="1" when="sideways and count(dub)"><become entity="dub-sideways"/></on>
    <on every="1"><assign variable="peering" to="(peering + 1) * (held(down) and vx = 0 and not sideways)"/></on>
    <on event="land"><sound name="land"/></on>
    <on touch="sharp"><hurt/></on>
    <on touch="tape-right"><nudge by="1 0"/></on>
    <on touch="tape-left"><nudge by="-1 0"/></on>
    <on touch="taut" once="true"><bounce speed="3"/><gravity/><sound name="twang"/></on>
    <on event="die">
      <spawn entity="burst" sound="ouch"/>
      <set counter="deaths" to="deaths + 1"/>
    </on>
  </entity>

  <!-- Going up a wall counts as facing left, so those frames are drawn mirrored. -->
  <entity name="dub-sideways" like="dub" size="14 12">
    <anim name="fall-left-down" when="not grounded and flipped and facing-x > 0" sheet="dub-sideways" frames="5"/>
    <anim name="fall-right-down" when="not grounded and facing-x > 0" sheet="dub-sideways" frames="11"/>
    <anim name="fall-left-up" when="not grounded and flipped" sheet="dub-sideways" frames="17"/>
    <anim name="fall-right-up" when="not grounded" sheet="dub-sideways" frames="23"/>
    <anim name="walk-left-down" when="vy != 0 and flipped and facing-x > 0" sheet="dub-sideways" frames="1-4" speed="4"/>
    <anim name="walk-right-down" when="vy != 0 and facing-x > 0" sheet="dub-sideways" frames="7-10" speed="4"/>
    <anim name="walk-left-up" when="vy != 0 and flipped" sheet="dub-sideways" frames="13-16" speed="4"/>
    <anim name="walk-right-up" when="vy != 0" sheet="dub-sideways" frames="19-22" speed="4"/>
    <anim name="idle-left-down" when="flipped and facing-x > 0" sheet="dub-sideways" frames="0"/>
    <anim name="idle-right-down" when="facing-x > 0" sheet="dub-sideways" frames="6"/>
    <anim name="idle-left-up" when="flipped" sheet="dub-sideways" frames="12"/>
    <anim name="idle-right-up" when="1" sheet="dub-sideways" frames="18"/>
    <run left="up" right="down" speed="2" accel="0.5" brake="1" air="0.5"/>
    <on every="1" when="not sideways"><become entity="dub"/></on>
  </entity>

  <entity name="burst" ghost="true" size="32 32" layer="front">
    <anim sheet="burst" frames="0-4" speed="4" once="true"/>
    <on after="20"><remove/></on>
  </entity>

  <!-- Each of the band is lost in a zone, and then plays in the Green Room.
       No rule has run while the level's card shows, so an empty frame hides those who are away. -->
  <entity name="bassist" size="40 32">
    <anim sheet="crew" frames="2 3" speed="14"/>
    <on event="start" when="has-bass"><remove/></on>
    <on touch="player" when="not has-bass">
      <switch name="has-bass"/><set counter="crew" to="crew + 1"/><score points="2000"/><flash/><sound name="rescue"/>
    </on>
    <on touch="player"><say text="Lowe: Dub! I have the keys to the other doors. The speaker takes us home." text-fr="Lowe : Dub ! J'ai les clés des autres portes. L'enceinte nous ramène."/></on>
  </entity>
  <entity name="home-bassist">
    <anim name="away" when="not has-bass" sheet="crew" frames="8"/>
    <anim sheet="crew" frames="2 3" speed="14"/>
    <on event="start" when="not has-bass"><remove/></on>
    <on touch="player"><say text="Lowe: The map marks the gold in each zone that you have freed." text-fr="Lowe : La carte montre l'or de chaque zone libérée."/></on>
  </entity>
  <entity name="pianist" size="40 32">
    <anim sheet="crew" frames="4 5" speed="14"/>
    <on event="start" when="has-keys"><remove/></on>
    <on touch="player" when="not has-keys">
      <switch name="has-keys"/><set counter="crew" to="crew + 1"/><score points="2000"/><flash/><sound name="rescue"/>
    </on>
    <on touch="player"><say text="Hoot: I have been bounced about for hours. Home, please!" text-fr="Hoot : Je rebondis depuis des heures. À la maison !"/></on>
  </entity>
  <entity name="home-pianist">
    <anim name="away" when="not has-keys" sheet="crew" frames="8"/>
    <anim sheet="crew" frames="4 5" speed="14"/>
    <on event="start" when="not has-keys"><remove/></on>
    <on touch="player"><say text="Hoot: I dropped a record at the bottom of the Deep Cut." text-fr="Hoot : J'ai perdu un disque au fond de la Chute libre."/></on>
  </entity>
  <entity name="singer" size="40 32">
    <anim sheet="crew" frames="6 7" speed="14"/>
    <on event="start" when="has-voice"><remove/></on>
    <on touch="player" when="not has-voice">
      <switch name="has-voice"/><set counter="crew" to="crew + 1"/><score points="2000"/><flash/><sound name="rescue"/>
    </on>
    <on touch="player"><say text="Trill: A floor at last! I was going up the wall." text-fr="Trill : Enfin un sol ! Je grimpais aux murs."/></on>
  </entity>
  <entity name="home-singer">
    <anim name="away" when="not has-voice" sheet="crew" frames="8"/>
    <anim sheet="crew" frames="6 7" speed="14"/>
    <on event="start" when="not has-voice"><remove/></on>
    <on touch="player"><say text="Trill: I heard a pirate station, just west of my cage." text-fr="Trill : J'ai entendu une radio pirate, à l'ouest de ma cage."/></on>
  </entity>
  <entity name="drummer" size="40 32">
    <anim sheet="crew" frames="0 1" speed="14"/>
    <on event="start" when="has-drums"><remove/></on>
    <on touch="player" when="not has-drums">
      <switch name="has-drums"/><set counter="crew" to="crew + 1"/><score points="2000"/><flash/><sound name="rescue"/>
    </on>
    <on touch="player"><say text="Tom: Up, down, up, down. Even I am sick of that beat." text-fr="Tom : En haut, en bas, en haut... Même moi, j'en ai assez."/></on>
  </entity>
  <entity name="home-drummer">
    <anim name="away" when="not has-drums" sheet="crew" frames="8"/>
    <anim sheet="crew" frames="0 1" speed="14"/>
    <on event="start" when="not has-drums"><remove/></on>
    <on touch="player"><say text="Tom: Every good album has a hidden track after the finish." text-fr="Tom : Tout bon album a une piste cachée après le final."/></on>
  </entity>

  <!-- The Static is worn down by notes, which come one at a time. It glares before each shot. -->
  <variable name="turn"/>
  <entity name="cue" size="14 14">
    <state name="waiting" until="collected(cue) = turn"/>
    <state name="ready">
      <anim sheet="things" frames="0 1" speed="7"/>
      <on touch="player"><score points="100"/><spawn entity="burst" sound="note"/><shake/><collect/></on>
    </state>
  </entity>
  <entity name="crackle" tags="sharp" ghost="true" size="6 8">
    <anim sheet="pests" frames="9 10" speed="3"/>
    <on every="1" when="age > 200 or not count(player) or not count(static)"><remove/></on>
  </entity>
  <entity name="static" tags="sharp" ghost="true" size="24 32" layer="front">
    <anim name="glare" when="age % 128 > 92" sheet="static" frames="2 3" speed="3"/>
    <anim sheet="static" frames="0 1" speed="6"/>
    <on every="1" when="age % 128 = 92"><sound name="hum"/></on>
    <on every="128"><spawn entity="crackle" aim="player" speed="1.5 0" sound="crack"/></on>
    <on event="start"><flash colour="712"/></on>
    <state name="upright" until="collected(cue) >= 6">
      <on every="1" when="age &lt; 100"><say text="Play the notes, Dub! Drown it out!" text-fr="Joue les notes, Dub ! Couvre sa voix !"/></on>
    </state>
    <state name="tilted" until="collected(cue) >= 12">
      <path points="0 2, 0 -2" speed="0.5"/>
      <on every="1" when="age &lt; 70"><say text="It is tipping the studio over!" text-fr="Il renverse le studio !"/></on>
      <on every="1" when="age > 60 and not sideways"><gravity to="0.5 0"/></on>
    </state>
    <state name="pounding" until="collected(cue) = 18">
      <path points="3 0, -3 0" speed="0.75"/>
      <on every="1" when="age &lt; 70"><say text="It has stolen the beat!" text-fr="Il a volé le rythme !"/></on>
      <on after="30"><spawn entity="metronome"/></on>
    </state>
    <state name="fading" tags="harmless">
      <on event="start"><velocity x="0" y="0"/></on>
      <on every="8"><spawn entity="burst" at="{random(40) - 20} {random(40) - 20}" sound="ouch"/><shake pixels="5"/></on>
      <on after="64"><flash frames="20"/><score points="max(5000 - deaths * 50, 500)"/><kill/></on>
    </state>
  </entity>
</game>
