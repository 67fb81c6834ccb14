<?xml version="1.0" encoding="UTF-8"?>
<!-- What the rooms are made of. -->
<game>
  <sheet name="icons" file="icons.png" size="10 10"/>
  <sheet name="speaker" file="speaker.png" size="32 32"/>
  <sheet name="cassette" file="cassette.png" size="48 16"/>
  <sheet name="string" file="string.png" size="80 8"/>
  <sheet name="wall" file="wall.png"/>
  <sheet name="needle" file="needle.png"/>
  <sheet name="tape" file="tape.png"/>
  <sheet name="keys" file="keys.png"/>
  <sheet name="scratch" file="scratch.png"/>
  <sheet name="hiss" file="hiss.png"/>
  <sheet name="record" file="record.png"/>
  <sheet name="valve" file="valve.png"/>
  <sheet name="sign" file="sign.png"/>
  <sheet name="wood" file="wood.png"/>
  <sheet name="board" file="board.png"/>
  <sheet name="shell" file="shell.png"/>
  <sheet name="plush" file="plush.png"/>
  <sheet name="meter" file="meter.png"/>
  <sheet name="things" file="things.png"/>
  <sheet name="pests" file="pests.png"/>
  <sheet name="fader" file="fader.png" size="16 48"/>
  <sheet name="short-string" file="short-string.png" size="48 8"/>
  <sheet name="upright-string" file="upright-string.png" size="8 80"/>

  <!-- Things to stand on, either way up. -->
  <entity name="wall" tile="true" solid="true" join="wall">
    <anim sheet="wall" frames="0-15"/>
    <anim name="inner" sheet="wall" frames="15 15 16 15 15 17 15"/>
  </entity>
  <entity name="wood" like="wall" join="wood meter">
    <anim sheet="wood" frames="0-15"/>
    <anim name="inner" sheet="wood" frames="15 15 16 15 15 17 15"/>
  </entity>
  <entity name="board" like="wall" join="board meter">
    <anim sheet="board" frames="0-15"/>
    <anim name="inner" sheet="board" frames="15 15 16 15 15 17 15"/>
  </entity>
  <entity name="shell" like="wall" join="shell meter">
    <anim sheet="shell" frames="0-15"/>
    <anim name="inner" sheet="shell" frames="15 15 16 15 15 17 15"/>
  </entity>
  <entity name="plush" like="wall" join="plush meter">
    <anim sheet="plush" frames="0-15"/>
    <anim name="inner" sheet="plush" frames="15 15 16 15 15 17 15"/>
  </entity>
  <entity name="meter" tile="true" solid="true">
    <anim when="count(metronome)" sheet="meter" frames="0-7" speed="14"/>
    <anim sheet="plush" frames="0"/>
  </entity>
  <entity name="tape-right" tile="true" solid="true"><anim sheet="tape" frames="0-3" speed="2"/></entity>
  <entity name="tape-left" tile="true" solid="true"><anim sheet="tape" frames="4-7" speed="2"/></entity>
  <entity name="cassette" solid="true" size="48 16">
    <anim sheet="cassette" frames="0-3" speed="5"/>
    <path points="7 0" speed="1" wait="30"/>
  </entity>
  <entity name="short-cassette" like="cassette"><path points="3 0" speed="0.75" wait="30"/></entity>
  <entity name="quick-cassette" like="cassette"><path points="7 0" speed="1.5" wait="20"/></entity>
  <entity name="fader" solid="true" size="16 48"><anim sheet="fader"/><path points="0 -7" speed="1" wait="30"/></entity>
  <entity name="high-fader" like="fader"><path points="0 7" speed="1" wait="30"/></entity>

  <!-- A piano key cracks underfoot, and grows back so that a respawn never finds the way gone. -->
  <entity name="ivory" tile="true" solid="true">
    <anim sheet="keys" frames="0"/>
    <on touch="player"><sound name="crack"/><become entity="cracked-ivory"/></on>
  </entity>
  <entity name="cracked-ivory" solid="true">
    <anim sheet="keys" frames="1 1 2" speed="10" once="true"/>
    <on after="30"><become entity="missing-ivory"/></on>
  </entity>
  <entity name="missing-ivory">
    <on every="60" when="not touch(player, missing-ivory)"><become entity="ivory"/></on>
  </entity>

  <!-- What bends gravity. -->
  <entity name="string" tags="taut" size="80 6"><anim sheet="string" frames="0-3" speed="3"/></entity>
  <entity name="short-string" tags="taut" size="48 6"><anim sheet="short-string" frames="0-3" speed="3"/></entity>
  <entity name="sliding-string" like="string"><path points="8 0" speed="1" wait="15"/></entity>
  <entity name="frayed-string" tags="taut" size="48 6">
    <anim sheet="short-string" frames="4 5" speed="6"/>
    <on touch="player"><sound name="crack"/><become entity="snapped-string"/></on>
  </entity>
  <entity name="snapped-string" size="48 6">
    <anim sheet="short-string" frames="6"/>
    <on every="100" when="not touch(player, snapped-string)"><become entity="frayed-string"/></on>
  </entity>
  <entity name="upright-string" tags="taut" size="6 80"><anim sheet="upright-string" frames="0-3" speed="3"/></entity>
  <entity name="field-right" tile="true">
    <anim sheet="things" frames="6-9" speed="4"/>
    <on touch="player"><if when="flipped or not sideways"><sound name="hum"/></if><gravity to="0.5 0"/></on>
  </entity>
  <entity name="field-left" tile="true">
    <anim sheet="things" frames="10-13" speed="4"/>
    <on touch="player"><if when="not (flipped and sideways)"><sound name="hum"/></if><gravity to="-0.5 0"/></on>
  </entity>
  <entity name="field-down" tile="true">
    <anim sheet="things" frames="14-17" speed="4"/>
    <on touch="player"><if when="flipped or sideways"><sound name="hum"/></if><gravity to="0 0.5"/></on>
  </entity>
  <entity name="field-up" tile="true">
    <anim sheet="things" frames="18-21" speed="4"/>
    <on touch="player"><if when="sideways or not flipped"><sound name="hum"/></if><gravity to="0 -0.5"/></on>
  </entity>
  <!-- A beat is 56 frames, which is half a bar of the tune. The meters fill toward the next. -->
  <entity name="metronome" awake="true" ghost="true">
    <on every="1"><switch name="beating" to="hold"/></on>
    <on every="1" when="frame % 56 = 42"><sound name="tick"/></on>
    <on every="1" when="frame % 112 = 0"><gravity to="0 0.5"/><sound name="flop"/></on>
    <on every="1" when="frame % 112 = 56"><gravity to="0 -0.5"/><sound name="flip"/></on>
  </entity>

  <!-- All that hurts is red, and has a box smaller than its picture. -->
  <entity name="needles" tags="sharp" tile="true" size="12 6"><anim sheet="needle" frames="0 0 0 1"/></entity>
  <entity name="roof-needles" like="needles" hangs="true"><anim sheet="needle" frames="2 3 2 2"/></entity>
  <entity name="left-needles" like="needles" size="6 14"><anim sheet="needle" frames="4 5 4 4"/></entity>
  <entity name="right-needles" like="left-needles"><anim sheet="needle" frames="6 6 6 7"/></entity>
  <entity name="scratch" tags="sharp" ghost="true" size="10 12">
    <anim sheet="scratch" frames="0-3" speed="2"/>
    <path points="0 7" speed="1.5" wait="10"/>
  </entity>
  <entity name="rising-scratch" like="scratch"><path points="0 -7" speed="1.5" wait="10"/></entity>
  <entity name="hiss" tags="sharp" size="10 12">
    <anim sheet="hiss" frames="0-2" speed="4"/>
    <patrol speed="1" range="3"/>
  </entity>
  <entity name="moth" tags="sharp" ghost="true" size="10 10">
    <anim sheet="pests" frames="0 1" speed="6"/>
    <fly swing="0 2" period="128"/>
  </entity>
  <entity name="diving-moth" like="scratch"><anim sheet="pests" frames="0 1" speed="6"/></entity>
  <entity name="crawling-moth" like="hiss"><anim sheet="pests" frames="0 1" speed="6"/></entity>
  <entity name="spark" tags="sharp" ghost="true" size="8 12">
    <anim sheet="pests" frames="2-4" speed="3"/>
    <fly swing="1 0" period="96"/>
  </entity>
  <entity name="bead" tags="sharp" size="10 11"><anim sheet="pests" frames="5 6"/><fall limit="2.5"/></entity>
  <entity name="tick" tags="sharp" size="8 9">
    <anim sheet="pests" frames="7 8" speed="7"/>
    <fall limit="0.75"/> <patrol speed="0.5" range="0.875"/>
  </entity>

  <!-- A valve's box is tall, so that walking over it on the ceiling lights it too. -->
  <entity name="valve" size="16 112" layer="back">
    <anim name="lit" when="checkpoint" sheet="valve" frames="1-2"/>
    <anim sheet="valve" frames="0"/>
    <on touch="player" when="not checkpoint and not sideways">
      <checkpoint/>
      <sound name="valve"/>
    </on>
  </entity>
  <entity name="roof-valve" like="valve" size="16 32" hangs="true">
    <anim name="lit" when="checkpoint" sheet="valve" frames="4-5"/>
    <anim sheet="valve" frames="3"/>
  </entity>
  <entity name="low-valve" like="valve" size="48 48"/>
  <entity name="low-roof-valve" like="roof-valve" size="48 32"/>
  <entity name="wall-valve" like="low-valve">
    <on touch="player" when="not checkpoint and sideways"><checkpoint/><sound name="valve"/></on>
  </entity>

  <!-- A gate opens once Dub is in its room and no note is left there. -->
  <variable name="calm"/>
  <entity name="note" size="14 14">
    <anim sheet="things" frames="0 1" speed="14"/>
    <on every="1" when="x / 20 = x(player) / 20 and y / 12 = y(player) / 12"><switch name="locked" to="hold"/></on>
    <on touch="player"><score points="50"/><spawn entity="burst" sound="note"/><collect/></on>
  </entity>
  <entity name="gate" solid="true">
    <anim sheet="things" frames="2"/>
    <on every="1">
      <assign variable="calm" to="(calm + 1) * (count(player) and not locked and x / 20 = x(player) / 20 and y / 12 = y(player) / 12)"/>
      <if when="calm > 3"><sound name="open"/><become entity="open-gate"/></if>
    </on>
  </entity>
  <entity name="open-gate" layer="back"><anim sheet="things" frames="3 4" speed="6" once="true"/></entity>
  <entity name="hatch" solid="true">
    <anim sheet="things" frames="5"/>
    <on event="start" when="crew > 0"><remove/></on>
    <on touch="player"><say text="Locked. The bassist has the key: look to the right." text-fr="Fermé. Le bassiste a la clé : cherche à droite."/></on>
  </entity>
  <entity name="studio-hatch" solid="true">
    <anim sheet="things" frames="5"/>
    <on event="start" when="crew = 4"><remove/></on>
    <on touch="player"><say text="The studio opens only for the whole band." text-fr="Le studio ne s'ouvre que pour le groupe entier."/></on>
  </entity>
  <entity name="speaker" size="16 32" layer="back"><anim sheet="speaker" frames="0-5" speed="4"/></entity>

  <!-- A saved game may hold records that have no bit, so the count is held to twelve. -->
  <variable name="bit"/>
  <entity name="record" tile="true">
    <anim sheet="record" frames="0 0 0 1 2 3 2 1" speed="5"/>
    <on touch="player">
      <set counter="records" to="min(records + 1, 12)"/>
      <score points="500"/>
      <spawn entity="burst" sound="record"/>
      <collect/>
    </on>
  </entity>
  <entity name="gold" like="record" tile="false">
    <on event="start" when="found / bit % 2"><remove/></on>
    <on touch="player"><set counter="found" to="found + bit"/></on>
  </entity>
  <entity name="trophy" layer="back">
    <anim name="hung" when="records > turn" sheet="record"/>
    <anim sheet="things" frames="22"/>
  </entity>

  <entity name="sign" size="40 24" layer="back"><anim sheet="sign"/></entity>
  <entity name="flip-sign" like="sign">
    <on touch="player" when="crew = 0"><say text="{flip} flips gravity. Go right, and find the band!" text-fr="{flip} inverse la gravité. Cherche le groupe à droite !"/></on>
    <on touch="player" when="crew > 0"><say text="{flip} flips gravity. {map} shows the map." text-fr="{flip} inverse la gravité. {map} montre la carte."/></on>
  </entity>
  <entity name="valve-sign" like="sign">
    <on touch="player"><say text="If you get hurt, you restart at the last lamp you lit." text-fr="En cas de bobo, tu repars de la dernière lampe allumée."/></on>
  </entity>
  <entity name="tape-sign" like="sign">
    <on touch="player"><say text="Tape drags you along. Cassettes carry you." text-fr="La bande t'entraîne. Les cassettes te portent."/></on>
  </entity>
  <entity name="string-sign" like="sign">
    <on touch="player"><say text="Fall on a string, and it flips you back." text-fr="Tombe sur une corde : elle te renvoie."/></on>
  </entity>
  <entity name="ivory-sign" like="sign">
    <on touch="player"><say text="Old piano keys crack. Keep moving!" text-fr="Les vieilles touches cèdent. Avance !"/></on>
  </entity>
  <entity name="map-sign" like="sign">
    <on touch="player"><say text="For the map, press {map} or hold {down}." text-fr="Pour la carte : {map}, ou maintiens {down}."/></on>
  </entity>
  <entity name="note-sign" like="sign">
    <on touch="player"><say text="Play all of a room's notes, and its gate opens." text-fr="Joue toutes les notes d'une salle : sa grille s'ouvre."/></on>
  </entity>
  <entity name="field-sign" like="sign" size="96 24">
    <on touch="player"><say text="Arrows turn gravity. On a wall, walk with {up} and {down}." text-fr="Les flèches tournent la gravité. Au mur : {up} et {down}."/></on>
  </entity>
  <entity name="beat-sign" like="sign" size="96 24">
    <on touch="player"><say text="No flipping here: gravity follows the beat. Watch the dials!" text-fr="Ici, la gravité suit le rythme. Regarde les cadrans !"/></on>
  </entity>
</game>
