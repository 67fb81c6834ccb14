<?xml version="1.0" encoding="UTF-8"?>
<!-- The Strings: a string flips gravity in mid-air.
     A saved game may still have a speaker at the end of a deck, so that is an exit too. -->
<game>
  <!-- Strings: first over a safe floor, then with none. -->
  <level name="high-strung" title="The Strings" title-fr="Les cordes" tune="side-b" sky="000 001 101 201 101 001 000"
         recolour="023 310, 045 531, 376 764, 102 100, 213 211"
         camera="rooms" death="respawn" top="wall">
    <backdrop file="harps.png" speed="0.25 0"/>
    <legend>#=wood s=diving-moth h=crawling-moth</legend>
    <room at="0 0" title="High Strung" title-fr="Corde sensible" sheet="icons" frames="0" when="has-keys and found / 8 % 2 = 0"/>
    <room at="1 0" title="Open Strings" title-fr="Cordes à vide"/>
    <room at="2 0" title="Double Stop" title-fr="Double corde"/>
    <rows>
      ############################################################
      ############################################################
      #.....................vvvv....U.vvvv.......vvvvvvvvvvvv....#
      #..............................................~.....~.....#
      ...........................................................#
      ..@.E......................................................#
      ######.....................................................#
      ######......................................................
      ######..~.......I........................I..................
      #.............#########..~........~..######..~......~...####
      #######################^^^^^^^^^^^^^^######^^^^^^^^^^^^^####
      ############################################################
    </rows>
    <place entity="gold" at="1 9"><assign variable="bit" to="8"/></place>
    <entrance name="high-strung-west" at="1 5"/>
    <entrance name="high-strung-east" at="58 8"/>
    <exit when="x = 0" to="hub-strings"/>
    <exit when="x = 59 or touch(player, speaker)" to="deep-cut-west"/>
  </level>

  <!-- Down one shaft, across the piano keys, and up the other. -->
  <level name="deep-cut" title="The Strings" title-fr="Les cordes" tune="side-b" sky="000 001 002 102 002 001 000"
         recolour="023 310, 045 531, 376 764, 102 100, 213 211"
         camera="rooms" death="respawn" top="wall">
    <backdrop file="harps.png" speed="0.25 0"/>
    <legend>#=wood s=diving-moth h=crawling-moth</legend>
    <room at="0 0" title="Deep Cut" title-fr="Chute libre"/>
    <room at="1 0" title="Top Note" title-fr="Note de tête"/>
    <room at="0 1" title="Bottom Note" title-fr="Note de fond" sheet="icons" frames="0" when="has-keys and found / 16 % 2 = 0"/>
    <room at="1 1" title="Tickled Ivories" title-fr="Touches fragiles"/>
    <rows>
      ########################################
      ########################################
      #..............###############.........#
      ...............###############..........
      ..@.F..........###############..........
      ######iiii##############..........######
      ######....##############..........######
      ######....##############..........######
      ####........############..........######
      ####........############..........######
      ####^^^^....############..........######
      ########....############..........######
      ########....##############........######
      ########....##############........######
      ########....##############....##########
      ########....##############....vvvv######
      ########....##############...........###
      #............vvvvvvvvvvvvv...........###
      #....................................###
      #....................................###
      #.........I.......................I..###
      ###^^^#######iiiiiiiiiiiiii#############
      #############^^^^^^^^^^^^^^#############
      ########################################
    </rows>
    <place entity="gold" at="1 17"><assign variable="bit" to="16"/></place>
    <entrance name="deep-cut-west" at="1 4"/>
    <entrance name="deep-cut-east" at="38 4"/>
    <exit when="x = 0" to="high-strung-east"/>
    <exit when="x = 39 or touch(player, speaker)" to="run-out-west"/>
  </level>

  <!-- Strings, keys and cassettes together. -->
  <level name="run-out" title="The Strings" title-fr="Les cordes" tune="side-b" sky="000 101 201 202 201 101 000"
         recolour="023 310, 045 531, 376 764, 102 100, 213 211"
         camera="rooms" death="respawn" top="wall">
    <backdrop file="harps.png" speed="0.25 0"/>
    <legend>#=wood s=diving-moth h=crawling-moth</legend>
    <room at="0 0" title="Run-Out Groove" title-fr="Dernier sillon"/>
    <room at="1 0" title="Prepared Piano" title-fr="Piano préparé"/>
    <room at="2 0" title="Page Turner" title-fr="Tourneur de pages"/>
    <room at="3 0" title="Coda" title-fr="Coda" sheet="icons" frames="0" when="has-keys and found / 32 % 2 = 0"/>
    <rows>
      ################################################################################
      ######LLLLLLLL##################################################################
      #..............s.......vvvvvvvvvvvvv.......vvvvv####vvvvv.......h.....s...vvv..#
      #.........................iiiiii...............................................#
      #..............................................................................#
      #..............................................................................#
      #..............................................................................#
      #...............................................................................
      .....................I...................I........#..........I..................
      ..@..^^^^^^^^^...#######..~.......~..######.K.....#.K....######.......LLLLLL####
      ########################^^^^^^^^^^^^^######^^^^^^^#^^^^^^######^^^^^^^##########
      ################################################################################
    </rows>
    <place entity="gold" at="78 2"><assign variable="bit" to="32"/></place>
    <entrance name="run-out-west" at="1 9"/>
    <entrance name="run-out-east" at="78 8"/>
    <exit when="x = 0" to="deep-cut-east"/>
    <exit when="x = 79 or touch(player, speaker)" to="soundbox-west"/>
  </level>

  <!-- A string is both a floor and a ceiling. -->
  <level name="soundbox" title="The Strings" title-fr="Les cordes" tune="side-b" sky="000 001 102 202 102 001 000"
         recolour="023 310, 045 531, 376 764, 102 100, 213 211"
         camera="rooms" death="respawn" top="wall">
    <backdrop file="harps.png" speed="0.25 0"/>
    <legend>#=wood s=diving-moth h=crawling-moth</legend>
    <room at="0 0" title="Tightrope" title-fr="Corde raide"/>
    <room at="0 2" title="Arpeggio" title-fr="Arpège"/>
    <room at="1 2" title="Moth-Eaten" title-fr="Mangé aux mites"/>
    <room at="0 1" title="Pizzicato" title-fr="Pizzicato"/>
    <room at="1 1" title="Glissando" title-fr="Glissando"/>
    <room at="1 0" title="Cat's Cradle" title-fr="Jeu de ficelle" sheet="icons" frames="2" when="not has-keys"/>
    <rows>
      ########################################
      #...vv...vv...vv...##n...vvv..n....vv.n#
      ...................##..................#
      .@.................##.......######.....#
      ##.................##.......G....#.....#
      #..~....~....~.....##.......G2.D.#.....#
      #..................#####....######.....#
      #..................##.u................#
      #..................##..................#
      #..................##.....~.......~....#
      #...^^...^^...^^.c.##...^^^^^.n.^^^^..n#
      #..##################..#################
      #..##################GG#################
      #.....vv...vv.....n##...vvvvvvvvvvvvv..#
      #........n.........##.....Z............#
      #.c................##..................#
      ####...............##........n....n....#
      #....:..:..:..:..:.##.................n#
      #..................#####.......n.......#
      #.....n......n.....##.u................#
      #..................##..................#
      #..................##.....Z............#
      #....^^.....^^.....##...^^^^^^^^^^^^^..#
      #GG##################..#################
      #..##################..#################
      #.....vvv..vvv...n.##...vvvvvvvvvvvv.u.#
      #.......-.....-....##...iiii..iiii.....#
      #..................##..................#
      #.c................##..................#
      ####...............##..~....~....~.....#
      #.n................##..................#
      #..........-.....n.##..................#
      #.....n............##........m....m....#
      #.....-........-...G...................#
      #...^^^^^^^^^^^^^..G.c..^^...^^...^^...#
      ########################################
    </rows>
    <entrance name="soundbox-west" at="1 3"/>
    <exit when="x = 0" to="run-out-east"/>
    <exit when="touch(player, speaker) and has-keys" to="hub-stage"/>
  </level>
</game>
