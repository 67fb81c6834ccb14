<?xml version="1.0" encoding="UTF-8"?>
<!-- The Drums: gravity flips on the beat, and Dub has no say in it. -->
<game>
  <!-- The way winds down from the top right. -->
  <level name="drums" title="The Drums" title-fr="La batterie" tune="backbeat" sky="001 002 013 024 013 002 001"
         recolour="023 114, 045 236, 376 467, 102 013, 213 125"
         camera="rooms" death="respawn" top="wall">
    <backdrop file="kit.png" speed="0.25 0"/>
    <legend>#=shell</legend>
    <room at="2 0" title="Count-In" title-fr="Le décompte"/>
    <room at="1 0" title="Backbeat" title-fr="Contretemps" sheet="icons" frames="0" when="has-drums and found / 512 % 2 = 0"/>
    <room at="0 0" title="Paradiddle" title-fr="Moulinet"/>
    <room at="0 1" title="Maracas" title-fr="Maracas" sheet="icons" frames="0" when="has-drums and found / 1024 % 2 = 0"/>
    <room at="1 1" title="Syncopation" title-fr="Syncope"/>
    <room at="2 1" title="Drum Machine" title-fr="Boîte à rythmes"/>
    <room at="2 2" title="Crash and Ride" title-fr="Cymbales fêlées"/>
    <room at="1 2" title="Big Finish" title-fr="Le grand final" sheet="icons" frames="2" when="not has-drums"/>
    <room at="0 2" title="Hidden Track" title-fr="Piste cachée" sheet="icons" frames="0" when="has-drums and found / 2048 % 2 = 0"/>
    <rows>
      ############################################################
      #....vvv.....vv....##..vvvvvvvvvvvv...........#.....vv.....#
      #..................##..###...###...........................#
      #........^^^.......##.................c....^^....#.........#
      #..##M########M##..##...n.....n.....#########M########M#...#
      #.......vv......#..##..................##......#.....#.....#
      M...............#..MM.......n....n....nMM..#......#........M
      #.c.^^......^^..#..##..................##..##M########M#####
      #####M########..#..##.....###...##M....##......#...........#
      #.......vvv.....#...G..................##...................
      #...^^......^^..#.c.G..^^....^^^^^^^...##..#.......#....$.@.
      #..##M########M##########M########M##########M########M#####
      #..#########################################################
      #......n.....n....n##....vv...vv..vv...G....vvvvvvvvvvv....#
      #..................##..................G.c...C.............#
      #.c................##......n.......n...####................#
      ####...............##..................####................#
      #..v...###...###...##.....~....~...-...####..C.............#
      M..................MM....n.......n.....MM##.^^^^^^^^^^^....M
      #........n.........##..................######M########M#...#
      #..................##..................##......vv........u.#
      #..................G...................##..................#
      #^..n.o....o....o..G.c..^^..^^..^^....n##...^^....p...^^...#
      #####M########M##########M########M######..##M########M#####
      #########################################..#################
      ###############....##n....vvvvvvv.....n##...vvvvvvvvvvvv...#
      ###v###vvv###vv....##..............a...##...iiiiiii..iii...#
      ###.###...###......##..................##..................#
      #..................##...e..............##.c................#
      #..................##.n...^^^^^^^......#####iiii..iiiiii...#
      M..................MM################..MM###^^^^^^^^^^^^...M
      #..................######M#.....vv.....######M########M#...#
      #.........................G............##......vv..........#
      ####...###...###..........G................................#
      #^^^^^^^^^^^^^^^..c...D.4.G..^^....^^.c.....^^.....p..^^.c.#
      #####M########M##########M########M##########M########M#####
    </rows>
    <place entity="gold" at="27 10"><assign variable="bit" to="512"/></place>
    <place entity="gold" at="1 17"><assign variable="bit" to="1024"/></place>
    <place entity="gold" at="1 28"><assign variable="bit" to="2048"/></place>
    <place entity="metronome" at="58 8"/>
    <entrance name="drums-east" at="58 10"/>
    <exit when="x = 59 and y &lt; 12" to="hub-drums"/>
    <exit when="touch(player, speaker) and has-drums" to="hub-stage"/>
  </level>
</game>
