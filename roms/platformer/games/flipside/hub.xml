<?xml version="1.0" encoding="UTF-8"?>
<!-- The middle of the station, where a game starts and ends. -->
<game>
  <!-- The Turntable comes first. The other three zones then open, in any order. -->
  <level name="hub" title="Juke One" title-fr="Juke One" tune="lounge" sky="000 000 001 002" recolour="023 303, 045 515"
         camera="rooms" death="respawn" top="wall">
    <backdrop file="stars.png" speed="0.25 0"/>
    <legend>#=plush</legend>
    <room at="0 0" title="The Green Room" title-fr="La loge"/>
    <room at="0 1" title="Backstage" title-fr="Les coulisses"/>
    <rows>
      #########SS#########
      #########..#########
      ###..............###
      #..................#
      #..................#
      #..................#
      #..................#
      #..................#
      #..................#
      .H..................
      .H.5.6.7.8..@.!.....
      #########HH#########
      #########..#########
      ###..............###
      #...................
      #...................
      #.................##
      #..................#
      #.......####.......#
      #..................#
      #..................#
      ...................#
      .............?.....#
      ####################
    </rows>
    <entrance name="hub-stage" at="12 10"/>
    <entrance name="hub-turntable" at="18 10"/>
    <entrance name="hub-coils" at="2 10"/>
    <entrance name="hub-strings" at="18 15"/>
    <entrance name="hub-drums" at="1 22"/>
    <exit when="x = 19 and y &lt; 12" to="needle-drop-west"/>
    <exit when="x = 0 and y &lt; 12" to="coils-east"/>
    <exit when="x = 19" to="high-strung-west"/>
    <exit when="x = 0" to="drums-east"/>
    <exit when="y = 0" to="studio"/>
    <place entity="trophy" at="2.5 4"><assign variable="turn" to="0"/></place>
    <place entity="trophy" at="4.75 4"><assign variable="turn" to="1"/></place>
    <place entity="trophy" at="7 4"><assign variable="turn" to="2"/></place>
    <place entity="trophy" at="12 4"><assign variable="turn" to="3"/></place>
    <place entity="trophy" at="14.25 4"><assign variable="turn" to="4"/></place>
    <place entity="trophy" at="16.5 4"><assign variable="turn" to="5"/></place>
    <place entity="trophy" at="2.5 5.5"><assign variable="turn" to="6"/></place>
    <place entity="trophy" at="4.75 5.5"><assign variable="turn" to="7"/></place>
    <place entity="trophy" at="7 5.5"><assign variable="turn" to="8"/></place>
    <place entity="trophy" at="12 5.5"><assign variable="turn" to="9"/></place>
    <place entity="trophy" at="14.25 5.5"><assign variable="turn" to="10"/></place>
    <place entity="trophy" at="16.5 5.5"><assign variable="turn" to="11"/></place>
  </level>

  <!-- Six notes with flips, six on the walls, and six on the beat. -->
  <level name="on-air" title="On Air" title-fr="À l'antenne" tune="static" sky="000 100 201 100 000" recolour="023 303, 045 515"
         camera="rooms" death="respawn" top="wall">
    <backdrop file="stars.png" speed="0.25 0"/>
    <legend>#=plush</legend>
    <room at="0 0" title="On Air" title-fr="À l'antenne" sheet="icons" frames="7" when="crew = 4"/>
    <rows>
      ####################
      #..................#
      #..................#
      M...##........##...M
      #..................#
      #..................#
      #..................#
      #..................#
      M...##........##...M
      #..................#
      #.@................#
      ####################
    </rows>
    <entrance name="studio" at="2 10"/>
    <place entity="static" at="9.5 6"/>
    <place entity="cue" at="17 1"><assign variable="turn" to="0"/></place>
    <place entity="cue" at="2 2"><assign variable="turn" to="1"/></place>
    <place entity="cue" at="17 10"><assign variable="turn" to="2"/></place>
    <place entity="cue" at="1 7"><assign variable="turn" to="3"/></place>
    <place entity="cue" at="18 4"><assign variable="turn" to="4"/></place>
    <place entity="cue" at="4 10"><assign variable="turn" to="5"/></place>
    <place entity="cue" at="18 1"><assign variable="turn" to="6"/></place>
    <place entity="cue" at="1 10"><assign variable="turn" to="7"/></place>
    <place entity="cue" at="15 2"><assign variable="turn" to="8"/></place>
    <place entity="cue" at="3 8"><assign variable="turn" to="9"/></place>
    <place entity="cue" at="18 10"><assign variable="turn" to="10"/></place>
    <place entity="cue" at="1 1"><assign variable="turn" to="11"/></place>
    <place entity="cue" at="17 10"><assign variable="turn" to="12"/></place>
    <place entity="cue" at="9 1"><assign variable="turn" to="13"/></place>
    <place entity="cue" at="2 10"><assign variable="turn" to="14"/></place>
    <place entity="cue" at="15 4"><assign variable="turn" to="15"/></place>
    <place entity="cue" at="4 7"><assign variable="turn" to="16"/></place>
    <place entity="cue" at="18 1"><assign variable="turn" to="17"/></place>
    <win when="destroyed(static) and count(burst) = 0 and records &lt; 12" next="end">
      <story>
        <page picture="ending-gig.png" tune="encore" text="The Static fades to a whisper. Four beats from the drums, and Juke One is on the air again!"
              text-fr="Le Parasite n'est plus qu'un murmure. Quatre coups de baguette, et Juke One émet de nouveau !"/>
        <page text="There are still bare hooks on the wall. Where can the other gold records be?"
              text-fr="Il reste des clous nus au mur. Où sont donc les autres disques d'or ?"/>
      </story>
    </win>
    <win when="destroyed(static) and count(burst) = 0" next="end">
      <story>
        <page picture="ending-gold.png" tune="encore" text="The Static fades to a whisper. Four beats from the drums, and Juke One is on the air again!"
              text-fr="Le Parasite n'est plus qu'un murmure. Quatre coups de baguette, et Juke One émet de nouveau !"/>
        <page text="All twelve gold records shine over the stage. The band names its thirteenth after Dub."
              text-fr="Les douze disques d'or brillent sur la scène. Le treizième portera le nom de Dub."/>
      </story>
    </win>
  </level>
</game>
