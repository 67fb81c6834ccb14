<?xml version="1.0" encoding="UTF-8"?>
<!-- The Coils: fields turn gravity any of four ways, and Dub walks on the walls. -->
<game>
  <!-- The way winds up from the bottom right. -->
  <level name="coils" title="The Coils" title-fr="Les bobines" tune="short-wave" sky="000 010 011 010 000"
         recolour="023 031, 045 252, 376 573, 102 021, 213 132, 272 477"
         camera="rooms" death="respawn" top="wall">
    <backdrop file="scope.png" speed="0.25 0"/>
    <legend>#=board</legend>
    <room at="2 2" title="Wrong Way Up" title-fr="Sens dessus dessous"/>
    <room at="1 2" title="Crossfade" title-fr="Fondu enchaîné" sheet="icons" frames="0" when="has-voice and found / 256 % 2 = 0"/>
    <room at="0 2" title="Roundabout" title-fr="Le rond-point"/>
    <room at="0 1" title="Live Wire" title-fr="Sous tension"/>
    <room at="1 1" title="Solder Islands" title-fr="Îlots de soudure" sheet="icons" frames="0" when="has-voice and found / 128 % 2 = 0"/>
    <room at="2 1" title="Faders" title-fr="Les curseurs"/>
    <room at="2 0" title="Bad Reception" title-fr="Mauvaise réception"/>
    <room at="1 0" title="Dead Air" title-fr="Silence radio" sheet="icons" frames="2" when="not has-voice"/>
    <room at="0 0" title="Pirate Station" title-fr="Radio pirate" sheet="icons" frames="0" when="has-voice and found / 64 % 2 = 0"/>
    <rows>
      ############################################################
      #{.vvvvvvvvvv....a..x...........#...a..........e.......e..w#
      #............#......x...........#...a.c....e.......e......w#
      #.....k......#....c###...............####################..#
      #{..............#####{......n.........}##w...a.......a.....#
      #{..#.........k....##{...n.........n..}##w.................#
      #{..#....#.........##{.......#........}##w.......a.........#
      #{.......#........}##{|.n....#.......|}##..#################
      #..k..............}########......n....}##.....e.......e..uw#
      #......}#{.........##....xG.....#......##.................w#
      #{.^^^^^^^^^^^^^^^.##D.3.xG.....#..n...##..e......e.......w#
      ########################################################..##
      ########################################################GG##
      #.......#.......#....x....vvvvvvvvvvv..##{..............ww.#
      #.......#.......#....x.c...............##{.....n.......n...#
      #...#...#...#...#..######....n.......n.##{..........V......#
      #...#...#...#.k.#..##{.......##........##{................}#
      #.q.#.k.#.k.#...#..##{.......##...#...}##{................}#
      #...#...#...#...#{.##{....e.......#n..}##{.......n........}#
      #eee#...#...#...#..##{....e....n..#....##{................}#
      #...#...#...#...#..##{.......##........#######............}#
      #...#.......#......##{.......##n.......G.x...e.....n......}#
      #...#.......#......##...^^^^^^^^^^^^^..G.x.c.e..Y.......Y.}#
      #..#########################################################
      #GG#########################################################
      #ww..vv.....vv....e##{.......n........}##..#.......#.....###
      #ww.....^^........e##..................##..#.......#.....###
      #..############....##.....}#{..........##..#...#...#..#..###
      #..#n..vv....vv....##{.n...........n..}##..#...#...#..#..###
      #{.#............xx.##{.........}#{....}##..#{..#{..#..#..###
      #..#......^^....xx.##..................##..#...#...#..#..###
      #..##################.......n..........##..#...#...#..#..###
      #..##################......#######..#####..#...#...#..#..###
      #a.....vv........x..G...........}#..a...x......#......#.a...
      #a..^^.....^^..c.x..G....^....#.}#..a.c.x......#......#Ja.@.
      ############################################################
    </rows>
    <place entity="gold" at="1 9"><assign variable="bit" to="64"/></place>
    <place entity="gold" at="21 22"><assign variable="bit" to="128"/></place>
    <place entity="gold" at="29 33"><assign variable="bit" to="256"/></place>
    <entrance name="coils-east" at="58 34"/>
    <exit when="x = 59 and y > 24" to="hub-coils"/>
    <exit when="touch(player, speaker) and has-voice" to="hub-stage"/>
  </level>
</game>
