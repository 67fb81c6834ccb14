<?xml version="1.0" encoding="UTF-8"?>
<game version="1" title="Flipside" lives="0" save="spot" gravity="0 0.5"
      about="Dub the cat has fallen into the jukebox. She cannot jump, but she can turn the world over."
      about-fr="Dub la chatte est tombée dans le juke-box. Elle ne saute pas : elle retourne le monde."
      help="{left} {right}: walk. {flip}: flip."
      help-fr="{left} {right} : marcher. {flip} : basculer."
      outro="Dub is out, and the jukebox plays again. Did you find all twelve gold records?"
      outro-fr="Dub est libre et le juke-box rejoue. As-tu trouvé les douze disques d'or ?"
      thumbnail="thumbnail.png" cover="cover.png" clip="clip.play" music="flipside.score" tune="side-a">

  <key name="left" keys="Left A" stick="left" text="Left" text-fr="Gauche"/>
  <key name="right" keys="Right D" stick="right" text="Right" text-fr="Droite"/>
  <key name="flip" keys="Space Up Down" stick="fire" text="Flip" text-fr="Basculer"/>

  <counter name="records" keep="game"/>
  <counter name="deaths" keep="game"/>
  <!-- On while the cheat of that name is. -->
  <counter name="airguitar"/>

  <show x="4" sheet="icons" frames="0" text="{records}/12" text-fr="{records}/12"/>
  <show x="112" text="SCORE {score}" text-fr="SCORE {score}"/>
  <show x="272" sheet="icons" frames="1" text="{deaths}" text-fr="{deaths}"/>

  <cheat code="ninelives" text="Nothing hurts" text-fr="Rien ne blesse"><shield frames="2"/></cheat>
  <cheat code="airguitar" text="Flip in mid-air" text-fr="Basculer en plein vol"><switch name="airguitar" to="hold"/></cheat>

  <sheet name="dub" file="dub.png" size="18 18"/>
  <sheet name="burst" file="burst.png" size="32 32"/>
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

  <entity name="dub" player="true" size="8 14">
    <anim sheet="dub" frames="0 1 0 1 0 1 2 1" speed="12"/>
    <anim name="walk" sheet="dub" frames="3-6" speed="4"/>
    <anim name="jump" sheet="dub" frames="7"/>
    <anim name="fall" sheet="dub" frames="7-8" speed="5"/>
    <fall limit="4"/>
    <run speed="2" accel="0.5" brake="1" air="0.5"/>

    <!-- The flip forgives a press just before landing or just after a ledge. -->
    <on key="flip" when="grounded or airguitar" grace="4" early="5">
      <gravity/>
      <if when="flipped"><sound name="flip"/></if>
      <if when="not flipped"><sound name="flop"/></if>
    </on>

    <on event="land"><sound name="land"/></on>
    <on touch="sharp"><hurt/></on>
    <on touch="tape-right"><nudge by="1 0"/></on>
    <on touch="tape-left"><nudge by="-1 0"/></on>
    <on touch="string" once="true"><bounce speed="3"/><gravity/><sound name="twang"/></on>
    <on event="die">
      <spawn entity="burst" sound="ouch"/>
      <set counter="deaths" to="deaths + 1"/>
    </on>
  </entity>

  <entity name="burst" ghost="true" size="32 32" layer="front">
    <anim sheet="burst" frames="0-4" speed="4" once="true"/>
    <on after="20"><remove/></on>
  </entity>

  <!-- Things to stand on, either way up. -->
  <entity name="wall" tile="true" solid="true" join="wall">
    <anim sheet="wall" frames="0-15"/>
    <anim name="inner" sheet="wall" frames="15 15 16 15 15 17 15"/>
  </entity>
  <entity name="tape-right" tile="true" solid="true"><anim sheet="tape" frames="0-3" speed="2"/></entity>
  <entity name="tape-left" tile="true" solid="true"><anim sheet="tape" frames="4-7" speed="2"/></entity>
  <entity name="cassette" solid="true" size="48 16">
    <anim sheet="cassette" frames="0-3" speed="5"/>
    <path points="7 0" speed="1" wait="30"/>
  </entity>
  <entity name="short-cassette" like="cassette"><path points="3 0" speed="0.75" wait="30"/></entity>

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
  <entity name="string" size="80 6"><anim sheet="string" frames="0-3" speed="3"/></entity>

  <!-- All that hurts is red, and has a box smaller than its picture. -->
  <entity name="needles" tags="sharp" tile="true" size="12 6"><anim sheet="needle" frames="0 0 0 1"/></entity>
  <entity name="roof-needles" like="needles" hangs="true"><anim sheet="needle" frames="2 3 2 2"/></entity>
  <entity name="scratch" tags="sharp" ghost="true" size="10 12">
    <anim sheet="scratch" frames="0-3" speed="2"/>
    <path points="0 7" speed="1.5" wait="10"/>
  </entity>
  <entity name="rising-scratch" like="scratch"><path points="0 -7" speed="1.5" wait="10"/></entity>
  <entity name="hiss" tags="sharp" size="10 12">
    <anim sheet="hiss" frames="0-2" speed="4"/>
    <patrol speed="1" range="3"/>
  </entity>

  <!-- A valve's box is tall, so that walking over it on the ceiling lights it too. -->
  <entity name="valve" size="16 112" layer="back">
    <anim name="lit" when="checkpoint" sheet="valve" frames="1-2"/>
    <anim sheet="valve" frames="0"/>
    <on touch="player" when="not checkpoint">
      <checkpoint/>
      <sound name="valve"/>
    </on>
  </entity>
  <entity name="roof-valve" like="valve" size="16 32" hangs="true">
    <anim name="lit" when="checkpoint" sheet="valve" frames="4-5"/>
    <anim sheet="valve" frames="3"/>
  </entity>
  <entity name="record" tile="true">
    <anim sheet="record" frames="0 0 0 1 2 3 2 1" speed="5"/>
    <on touch="player">
      <set counter="records" to="records + 1"/>
      <score points="500"/>
      <spawn entity="burst" sound="record"/>
      <collect/>
    </on>
  </entity>
  <entity name="speaker" size="16 32" layer="back">
    <anim sheet="speaker" frames="0-5" speed="4"/>
    <!-- A quick finish earns more. -->
    <on touch="player" once="true"><score points="max(1000 - time * 10, 100)"/></on>
  </entity>

  <entity name="sign" size="40 24" layer="back"><anim sheet="sign"/></entity>
  <entity name="flip-sign" like="sign">
    <on touch="player"><say text="Cats here don't jump. Press {flip} to flip!" text-fr="Ici, on ne saute pas. {flip} pour basculer !"/></on>
  </entity>
  <entity name="valve-sign" like="sign">
    <on touch="player"><say text="Light a valve, and you come back to it." text-fr="Allume une lampe : tu y reviendras."/></on>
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

  <legend>
    @=dub #=wall ^=needles v=roof-needles c=valve u=roof-valve *=record D=speaker
    s=scratch z=rising-scratch h=hiss R=tape-right L=tape-left C=cassette K=short-cassette
    ~=string i=ivory 1=flip-sign 2=valve-sign 3=tape-sign 4=string-sign 5=ivory-sign
  </legend>

  <!-- Flipping, needles and valves. -->
  <level name="needle-drop" title="A1 Needle Drop" title-fr="A1 Premier sillon" tune="side-a"
         camera="rooms" death="respawn" top="deadly"
         sky="001 002 103 203 103 002 001">
    <backdrop file="far.png" speed="0.25 0"/>
    <backdrop file="bars.png" speed="0.5 0"/>
    <rows>
      ############################################################
      ############################################################
      ####...........#########....vvvv....###########...##########
      #..........................................vvvv.*.vvv......#
      #..........................................................#
      #..........................................................#
      #.......###................................................#
      #.......###..................##............................#
      #.......###..................*........................##...#
      #.@.1...###.....2.c....^^^.......^^^..c...............##.D.#
      ############################################################
      ############################################################
    </rows>
    <win when="touch(player, speaker)"/>
  </level>

  <!-- Hazards that move, one kind to a screen and then both. -->
  <level name="surface-noise" title="A2 Surface Noise" title-fr="A2 Bruit de fond" tune="side-a"
         camera="rooms" death="respawn" top="deadly"
         sky="001 011 012 023 012 011 001" recolour="023 130, 045 350, 376 671, 102 012, 213 123">
    <backdrop file="far.png" speed="0.25 0"/>
    <backdrop file="bars.png" speed="0.5 0"/>
    <rows>
      ############################################################
      ############################################################
      #......s.......s....####################..vvv.......h......#
      #...................#######..*..########...................#
      #................................h.........................#
      #...............................................##.........#
      #..........*....................................##.....#####
      #....................c....h........h............##.....#####
      #...................####################........##.........#
      #.@........z........####################.c...z..##^^^....D.#
      ############################################################
      ############################################################
    </rows>
    <win when="touch(player, speaker)"/>
  </level>

  <!-- Conveyors, then rides over and under the needles. -->
  <level name="tape-loop" title="A3 Tape Loop" title-fr="A3 Bande sans fin" tune="side-a"
         camera="rooms" death="respawn" top="deadly"
         sky="000 011 022 033 022 011 000" recolour="023 214, 045 436, 376 657, 102 011, 213 122">
    <backdrop file="far.png" speed="0.25 0"/>
    <backdrop file="bars.png" speed="0.5 0"/>
    <rows>
      ############################################################
      #########LLLLLL#############################################
      #................vvvvvvvvvvv####vvvvvvvv###vvvvvvvvvvvvv####
      #............................u..........###.K...........####
      #..........................................................#
      #...........*................*.............................#
      #..........................................................#
      #..........................................................#
      #.@.3.............c......................c...............D.#
      #####RRRR......##########.C........########.....K....#######
      #########^^^^^^##########^^^^^^^^^^########^^^^^^^^^^#######
      ############################################################
    </rows>
    <win when="touch(player, speaker)"/>
  </level>

  <!-- Strings: first over a safe floor, then with none. -->
  <level name="high-strung" title="B1 High Strung" title-fr="B1 Corde sensible" tune="side-b"
         camera="rooms" death="respawn" top="deadly"
         sky="001 002 013 024 013 002 001" recolour="023 320, 045 541, 376 764, 102 002, 213 114">
    <backdrop file="far.png" speed="0.25 0"/>
    <backdrop file="bars.png" speed="0.5 0"/>
    <rows>
      ############################################################
      ############################################################
      #.....................vvvv....u.vvvv.......vvvvvvvvvvvv....#
      #..............................................~.....~.....#
      #..........................................................#
      #.@.4......................................................#
      ######..........................*................*.........#
      ######.....................................................#
      ######..~.......c........................c...............D.#
      ######........#########..~........~..######..~......~...####
      #######################^^^^^^^^^^^^^^######^^^^^^^^^^^^^####
      ############################################################
    </rows>
    <win when="touch(player, speaker)"/>
  </level>

  <!-- Down one shaft, across the piano keys, and up the other. -->
  <level name="deep-cut" title="B2 Deep Cut" title-fr="B2 Chute libre" tune="side-b"
         camera="rooms" death="respawn" top="deadly"
         sky="000 001 102 103 102 001 000" recolour="023 223, 045 445, 376 667, 102 102, 213 204">
    <backdrop file="far.png" speed="0.25 0"/>
    <backdrop file="bars.png" speed="0.5 0"/>
    <rows>
      ########################################
      ########################################
      #..............###############.........#
      #..............###############.........#
      #.@.5..........###############.......D.#
      ######iiii##############..........######
      ######....##############..........######
      ######....##############..........######
      ####........############..........######
      ####........############.*........######
      ####^^^^....############..........######
      ########....############..........######
      ########....##############........######
      ########....##############........######
      ########....##############....##########
      ########....##############....vvvv######
      ########....##############...........###
      #*...........vvvvvvvvvvvvv...........###
      #....................................###
      #....................................###
      #.........c.......................c..###
      ###^^^#######iiiiiiiiiiiiii#############
      #############^^^^^^^^^^^^^^#############
      ########################################
    </rows>
    <win when="touch(player, speaker)"/>
  </level>

  <!-- Everything at once. -->
  <level name="run-out" title="B3 Run-Out Groove" title-fr="B3 Dernier sillon" tune="remix"
         camera="rooms" death="respawn" top="deadly"
         sky="000 001 002 104 002 001 000" recolour="023 303, 045 515, 376 747, 102 002, 213 204">
    <backdrop file="far.png" speed="0.25 0"/>
    <backdrop file="bars.png" speed="0.5 0"/>
    <rows>
      ################################################################################
      ######LLLLLLLL##################################################################
      #..............s.......vvvvvvvvvvvvv.......vvvvv####vvvvv.......h.....s...vvv..#
      #.........................iiiiii...............................................#
      #..............................................................................#
      #.................................................*............................#
      #............*.................................................................#
      #..............................................................................#
      #....................c...................c........#..........c...............D.#
      #.@..^^^^^^^^^...#######..~.......~..######.K.....#.K....######.......LLLLLL####
      ########################^^^^^^^^^^^^^######^^^^^^^#^^^^^^######^^^^^^^##########
      ################################################################################
    </rows>
    <win when="touch(player, speaker)"/>
  </level>
</game>
