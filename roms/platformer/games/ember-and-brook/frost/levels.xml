<?xml version="1.0" encoding="UTF-8"?>
<game>
  <!-- Melt ice, put out coals. -->
  <level name="frost" title="2-1 Frost and Cinder" title-fr="2-1 Givre et cendre" tune="deep" camera="both" awake="true"
         sky="002 013 034 143 035 124 235" recolour="322 213 543 435 654 556 112 012 223 123">
    <story>
      <page picture="frost/temple.png" tune="deep"
            text="The Frost Temple. Here water freezes at Brook's touch, and ice does not last long near Ember."
            text-fr="Le temple de Givre. Ici l'eau gèle au contact de Brook, et la glace ne dure guère près d'Ember."/>
    </story>
    <backdrop file="frost/far.png" speed="0.2 0"/>
    <backdrop file="frost/near.png" speed="0.5 0.5" tiled="true"/>
    <legend>#=rime -=frost-ledge '=icicles ,=drift !=crystal ?=ice-sign *=thorn-sign</legend>
    <rows>
      ########################################
      ##########..'.....'.#....'...#..'...####
      ##########.!...b....#..!.....#...b.....#
      ########'..............................#
      ########......b.....P..q..b..S...x...,.#
      ########---#WWWWWW#######WWW#########..#
      #######'.......'.........#....'........#
      ##'.###.---......r.......#......r....!.#
      #.!.#.#......!........!..#.............#
      #...i.c.---............................#
      #EB?i.c.......r.....p.,..Q..r.*.x.s..2.#
      ############LLLLLL#########LLL##########
    </rows>
    <place entity="hearth" at="35 10"><assign variable="puzzle" to="7"/><assign variable="par" to="30"/></place>
    <win when="rank"/>
  </level>

  <!-- Brook freezes, Ember follows fast. -->
  <level name="floes" title="2-2 Thin Ice" title-fr="2-2 Glace mince" tune="deep" camera="both" awake="true"
         sky="013 124 135 245 356 456" recolour="322 213 543 435 654 556 112 012 223 123">
    <backdrop file="frost/far.png" speed="0.2 0"/>
    <backdrop file="frost/near.png" speed="0.5 0.5" tiled="true"/>
    <legend>#=rime -=frost-ledge '=icicles ,=drift !=crystal ?=tarn-sign</legend>
    <rows>
      ##############################
      #.!.'..'.'.'....'...i......!.#
      #.............b.....i..r.....#
      #...................i.....2..#
      #--##TTTTTTLLTTTTTTT#TTTT#####
      #..'.....r..p...#..p......'..#
      #--.~....b..--.....--........#
      #..,.,..........P............#
      #######TTTTTTTTTTTTTTTTTT##--#
      #.......r.....i..b...........#
      #.............i............--#
      #EB.?....b....i..r...........#
      ######TTTTTT####LL##TTTTTT####
    </rows>
    <place entity="hearth" at="28 3"><assign variable="puzzle" to="8"/><assign variable="par" to="75"/></place>
    <win when="rank"/>
  </level>

  <!-- Kick ice where it helps. -->
  <level name="cubes" title="2-3 Ice Cubes" title-fr="2-3 Glaçons" tune="deep" camera="both" awake="true"
         sky="002 113 314 425 135 246" recolour="322 213 543 435 654 556 112 012 223 123">
    <backdrop file="frost/far.png" speed="0.2 0"/>
    <backdrop file="frost/near.png" speed="0.5 0.5" tiled="true"/>
    <legend>#=rime -=frost-ledge '=icicles ,=drift !=crystal ?=tap-sign</legend>
    <rows>
      ################################
      #..!.'....i.r....#.!.'.'....'..#
      #.........i....................#
      #..,......i...qk.Q.....rb..s2..#
      #..#################LLLLLLL#####
      #--.r.i.....r.'...!............#
      #.....ib.......................#
      #.....i.,....b..Xxx........,...#
      #############################..#
      #.....'..i.r...#...b..'.!....--#
      #........ib....................#
      #EB?...,.i..pk.P...r..........,#
      ##################LL############
    </rows>
    <place entity="hearth" at="30 3"><assign variable="puzzle" to="9"/><assign variable="par" to="85"/></place>
    <place entity="tap" at="5 11" facing="right"/>
    <place entity="tap" at="23 11" facing="right"/>
    <place entity="tap" at="26 7"/>
    <place entity="tap" at="10 7"/>
    <place entity="tap" at="5 3" facing="right"/>
    <place entity="silver-hoist" at="20.5 4"><assign variable="across" to="5"/></place>
    <win when="rank"/>
  </level>

  <!-- Boil water, ride the steam. -->
  <level name="steam" title="2-4 Full Steam" title-fr="2-4 À toute vapeur" tune="deep" camera="both" awake="true"
         sky="001 003 024 044 143 034 124" recolour="322 213 543 435 654 556 112 012 223 123">
    <backdrop file="frost/far.png" speed="0.2 0"/>
    <backdrop file="frost/near.png" speed="0.5 0.5" tiled="true"/>
    <legend>#=rime -=frost-ledge '=icicles ,=drift !=crystal ?=kettle-sign</legend>
    <rows>
      ####################
      #..!.'.........'..'#
      #.....vrvvvbvv.....#
      #...K.xxxxxxxx..2..#
      #-##################
      #...'.i.r.'......'.#
      #.....i....~.......#
      #V..K.i..b....p.K..#
      ########WW########-#
      #.'.......!..'.#.'.#
      #......b...........#
      #..,.......K.p.P..V#
      #-##TTTTTT##########
      #..'..........c.'..#
      #....vvvbvv...c....#
      #V.K.xxxxxx.K.c.,.,#
      #################-##
      #......r.'.b.'..'..#
      #..................#
      #EB?...b...r..K..V.#
      ######WW##LL########
    </rows>
    <place entity="hearth" at="18 3"><assign variable="puzzle" to="10"/><assign variable="par" to="70"/></place>
    <win when="rank"/>
  </level>

  <!-- Your floor is my trapdoor. -->
  <level name="thaw" title="2-5 Trapdoors" title-fr="2-5 Les trappes" tune="deep" camera="both" awake="true"
         sky="102 203 314 425 536 646" recolour="322 213 543 435 654 556 112 012 223 123">
    <backdrop file="frost/far.png" speed="0.2 0"/>
    <backdrop file="frost/near.png" speed="0.5 0.5" tiled="true"/>
    <legend>#=rime -=frost-ledge '=icicles ,=drift !=crystal ?=thaw-sign</legend>
    <rows>
      ##############################
      #.......'.....!.....#....b.!.#
      #........b...................#
      #EB?.........o...k..P..s....,#
      ######iiiiii####i#########cc##
      #'...............'..#'..'....#
      #.........r..................#
      #....r..........p...S.......b#
      #####LLLLLLLL#########ii#WWWW#
      #!..'#...............'.......#
      #..r.............r.........~.#
      #....Q.k...o............,...r#
      #ii#####c#####cccccc##########
      #....'...........r.....#.'...#
      #...........b................#
      #...r..kqk...........b.Q..2..#
      ####LL#######TTTTTTTT#########
    </rows>
    <place entity="hearth" at="28 15"><assign variable="puzzle" to="11"/><assign variable="par" to="80"/></place>
    <win when="rank"/>
  </level>

  <!-- Two lanes, one ticking clock. -->
  <level name="glacier" title="2-6 The Glacier" title-fr="2-6 Le glacier" tune="deep" camera="both" awake="true"
         sky="001 012 033 143 034 214 326" recolour="322 213 543 435 654 556 112 012 223 123">
    <backdrop file="frost/far.png" speed="0.2 0"/>
    <backdrop file="frost/near.png" speed="0.5 0.5" tiled="true"/>
    <legend>#=rime -=frost-ledge '=icicles ,=drift !=crystal ?=seal-sign</legend>
    <rows>
      ########################################
      #......'...H..'.!.i..!...r.b..H..b...'.#
      #.................i.....vvvvv..........#
      #...ew.....S..br..i.weK.xxxxx.S..r..2..#
      #--####TTTTTTTTTT################L######
      #...'#.......#...r.'.................!.#
      #--....................................#
      #....S.x..ew.P.kp...,.....r.b..........#
      #######################TTTTTTTTTTT###-##
      #'...'...'.'..'.#.!.'.'.......i..#....r#
      #......................r......i........#
      #......r...e.x..S.K.........e.i..S.K.V.#
      #--##LLLLL###########LLLLL############-#
      #..........!....#..'...b......c..#.....#
      #--.................vvvvvv....c........#
      #EB?...b...w.x..S...xxxxxx..w.c..S....V#
      #####WWWWW##############################
    </rows>
    <place entity="hearth" at="38 3"><assign variable="puzzle" to="12"/><assign variable="par" to="85"/></place>
    <place entity="tap" at="21 7"/>
    <win when="rank"/>
  </level>
</game>
