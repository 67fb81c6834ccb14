<?xml version="1.0" encoding="UTF-8"?>
<!-- The Turntable: Dub flips gravity herself, from firm ground.
     A saved game may still have a speaker at the end of a deck, so that is an exit too. -->
<game>
  <!-- Flipping, needles and valves. -->
  <level name="needle-drop" title="The Turntable" title-fr="La platine" tune="side-a" sky="001 002 103 203 103 002 001"
         camera="rooms" death="respawn" top="wall">
    <backdrop file="far.png" speed="0.25 0"/>
    <backdrop file="bars.png" speed="0.5 0"/>
    <room at="0 0" title="Needle Drop" title-fr="Premier sillon"/>
    <room at="1 0" title="Pins and Needles" title-fr="Sur des épingles"/>
    <room at="2 0" title="The Lead-In" title-fr="L'amorce" sheet="icons" frames="0" when="has-bass and found / 1 % 2 = 0"/>
    <rows>
      ############################################################
      ############################################################
      ####...........#########....vvvv....###########...##########
      #..........................................vvvv...vvv......#
      #..........................................................#
      #..........................................................#
      #.......###................................................#
      #.......###..................##............................#
      ........###...........................................##....
      ..@.....###.....A.I....^^^.......^^^..I...............##....
      ############################################################
      ############################################################
    </rows>
    <place entity="gold" at="48 3"><assign variable="bit" to="1"/></place>
    <entrance name="needle-drop-west" at="1 9"/>
    <entrance name="needle-drop-east" at="58 9"/>
    <exit when="x = 0" to="hub-turntable"/>
    <exit when="x = 59 or touch(player, speaker)" to="surface-noise-west"/>
  </level>

  <!-- Hazards that move, one kind to a room and then both. -->
  <level name="surface-noise" title="The Turntable" title-fr="La platine" tune="side-a" sky="001 002 003 104 003 002 001"
         camera="rooms" death="respawn" top="wall">
    <backdrop file="far.png" speed="0.25 0"/>
    <backdrop file="bars.png" speed="0.5 0"/>
    <room at="0 0" title="Surface Noise" title-fr="Bruit de fond"/>
    <room at="1 0" title="Hiss Off" title-fr="Souffle court"/>
    <room at="2 0" title="Snap and Crackle" title-fr="Ça craque" sheet="icons" frames="0" when="has-bass and found / 2 % 2 = 0"/>
    <rows>
      ############################################################
      ############################################################
      #......s.......s....####################..vvv.......h......#
      #...................#######.....########...................#
      #................................h.........................#
      #...............................................##.........#
      #...............................................##.....#####
      #....................I....h........h............##.....#####
      ....................####################........##..........
      ..@........z........####################.I...z..##^^^.......
      ############################################################
      ############################################################
    </rows>
    <place entity="gold" at="58 2"><assign variable="bit" to="2"/></place>
    <entrance name="surface-noise-west" at="1 9"/>
    <entrance name="surface-noise-east" at="58 9"/>
    <exit when="x = 0" to="needle-drop-east"/>
    <exit when="x = 59 or touch(player, speaker)" to="tape-loop-west"/>
  </level>

  <!-- Conveyors, then rides over and under the needles. -->
  <level name="tape-loop" title="The Turntable" title-fr="La platine" tune="side-a" sky="001 102 203 303 203 102 001"
         camera="rooms" death="respawn" top="wall">
    <backdrop file="far.png" speed="0.25 0"/>
    <backdrop file="bars.png" speed="0.5 0"/>
    <room at="0 0" title="Tape Loop" title-fr="Bande sans fin"/>
    <room at="1 0" title="Side A" title-fr="Face A" sheet="icons" frames="0" when="has-bass and found / 4 % 2 = 0"/>
    <room at="2 0" title="Auto-Reverse" title-fr="Autoreverse"/>
    <rows>
      ############################################################
      #########LLLLLL#############################################
      #................vvvvvvvvvvv####vvvvvvvv###vvvvvvvvvvvvv####
      #............................U..........###.K...........####
      #..........................................................#
      #..........................................................#
      #..........................................................#
      ............................................................
      ..@.B.............I......................I..................
      #####RRRR......##########.C........########.....K....#######
      #########^^^^^^##########^^^^^^^^^^########^^^^^^^^^^#######
      ############################################################
    </rows>
    <place entity="gold" at="29 5"><assign variable="bit" to="4"/></place>
    <entrance name="tape-loop-west" at="1 8"/>
    <entrance name="tape-loop-east" at="58 8"/>
    <exit when="x = 0" to="surface-noise-east"/>
    <exit when="x = 59 or touch(player, speaker)" to="spindle-west"/>
  </level>

  <!-- Notes open gates, and the bassist waits at the end. -->
  <level name="spindle" title="The Turntable" title-fr="La platine" tune="side-a" sky="000 001 103 204 103 001 000"
         camera="rooms" death="respawn" top="wall">
    <backdrop file="far.png" speed="0.25 0"/>
    <backdrop file="bars.png" speed="0.5 0"/>
    <room at="0 1" title="Rewind" title-fr="Retour rapide"/>
    <room at="1 1" title="Mixtape" title-fr="La compil"/>
    <room at="1 0" title="Scratch Mix" title-fr="Mix et scratch"/>
    <room at="0 0" title="Lost Property" title-fr="Objets trouvés" sheet="icons" frames="2" when="not has-bass"/>
    <rows>
      ########################################
      #.......vv..........G....s......s.....n#
      #...^^......^^^...c.G..................#
      #..####################....##.....######
      #..#.......vv......##......##.......u..#
      #..#...............##..n...##.n........#
      #..#.........h.....##......##..........#
      #..#.D.1......^^...##......##..........#
      #..##############..##..................#
      #......vv....vv....##.......h..........#
      #.c.^^....^^.......##n.^^..n...^^......#
      ###LLLLLLLLLLLLL####################..##
      ####################################GG##
      #....vv......vv.........vvvvvvvvvv.....#
      #....................c%................#
      #........^^........####................#
      #..#RRRRRRRRR##########................#
      #.........vv.....u.##........n...n.....#
      #.....^^......^^...##....Q.............#
      #######LLLLLLLLL#..##......n...n.......#
      #....vv.....vv.....##..................#
      ...................##..................#
      .@......^^.....^^..##n..^^^^^^^^^^.....#
      ########################################
    </rows>
    <entrance name="spindle-west" at="1 22"/>
    <exit when="x = 0" to="tape-loop-east"/>
    <exit when="touch(player, speaker) and has-bass" to="hub-stage"/>
  </level>
</game>
