<?xml version="1.0" encoding="UTF-8"?>
<game>
  <!-- Hold the gate in turns. -->
  <level name="steps" title="1-1 First Steps" title-fr="1-1 Premiers pas" tune="steps" camera="both" awake="true"
         sky="124 224 324 424 434 534 544">
    <story>
      <page picture="moss/temple.png" tune="steps"
            text="The Moss Temple is all ropes and counterweights. Here, nothing moves until somebody stands on something."
            text-fr="Le temple de Mousse n'est que cordes et contrepoids. Ici, rien ne bouge tant qu'on ne pèse pas dessus."/>
    </story>
    <backdrop file="moss/far.png" speed="0.2 0"/>
    <backdrop file="moss/near.png" speed="0.5 0.5" tiled="true"/>
    <legend>?=pool-sign *=plate-sign +=door-sign</legend>
    <rows>
      ####################
      ##'...'..#..'....'##
      #..!.....#.....!...#
      #..................#
      #...2+bp.P.p.r*....#
      ################---#
      ###'.....'.........#
      #...............---#
      #..!..b..!..r....,.#
      #...............####
      #EB.?.r..,..b...####
      ######LL###WW#######
    </rows>
    <place entity="hearth" at="2 4"><assign variable="puzzle" to="1"/><assign variable="par" to="25"/></place>
    <win when="rank"/>
  </level>

  <!-- Brook ferries Ember over water. -->
  <level name="ferry" title="1-2 The Ferry" title-fr="1-2 Le bac" tune="steps" camera="both" awake="true"
         sky="134 234 244 344 354 454" recolour="112 012 223 123">
    <backdrop file="moss/far.png" speed="0.2 0"/>
    <backdrop file="moss/near.png" speed="0.5 0.5" tiled="true"/>
    <legend>?=lever-sign</legend>
    <rows>
      ####################
      ###'....'....'...###
      #...!...b...r..!...#
      #..................#
      #...2,.........p...#
      #######LL##WW####..#
      ####'.....'........#
      #..................#
      #.!.....r....!.....#
      #..................#
      #EB?..b..b..s,.p...#
      ####WWWWWWW#########
    </rows>
    <place entity="hearth" at="2 4"><assign variable="puzzle" to="2"/><assign variable="par" to="40"/></place>
    <place entity="silver-ferry" at="4.5 11"/>
    <place entity="gold-lift" at="17.5 11"/>
    <win when="rank"/>
  </level>

  <!-- Boxes are steps and weights. -->
  <level name="boxes" title="1-3 Heavy Lifting" title-fr="1-3 Gros bras" tune="steps" camera="both" awake="true"
         sky="213 313 413 523 533 643" recolour="112 101 223 212 543 532 654 643 322 311">
    <backdrop file="moss/far.png" speed="0.2 0"/>
    <backdrop file="moss/near.png" speed="0.5 0.5" tiled="true"/>
    <legend>?=box-sign</legend>
    <rows>
      ####################
      ##'....#..'....'####
      #..!...#....!......#
      #..................#
      #...2..P.rkp..o.kb.#
      ################---#
      #.........'........#
      #.r.o.......!.....##
      #..###...........###
      #.......b.....r..###
      #..qEB?..........###
      ########WWW##LL#####
    </rows>
    <place entity="hearth" at="2 4"><assign variable="puzzle" to="3"/><assign variable="par" to="35"/></place>
    <place entity="short-lift" at="1.5 11"/>
    <win when="rank"/>
  </level>

  <!-- The heavier pan lifts you. -->
  <level name="scales" title="1-4 The Scales" title-fr="1-4 La balance" tune="steps" camera="both" awake="true"
         sky="134 245 355 465 564" recolour="112 011 223 122">
    <backdrop file="moss/far.png" speed="0.2 0"/>
    <backdrop file="moss/near.png" speed="0.5 0.5" tiled="true"/>
    <legend>?=scales-sign</legend>
    <rows>
      ########################
      #.....#.OO###OO.'.....b#
      #.......||...||........#
      #...2.P.||...||..o.k.b.#
      ########||###||#####WW##
      #....'#.||...||...b....#
      #r......||...||........#
      #...o.S.||E?B||...%.,..#
      #--#####||###||######--#
      #.......||.!#||........#
      #--.r...||..#||...b..--#
      #.....r.||pk#||.b...s..#
      ###LLLL########WWWWW####
    </rows>
    <place entity="hearth" at="2 3"><assign variable="puzzle" to="4"/><assign variable="par" to="55"/></place>
    <place entity="left-pan" at="8.5 8"/>
    <place entity="right-pan" at="13.5 8"/>
    <win when="rank"/>
  </level>

  <!-- Land hard, throw your friend. -->
  <level name="seesaw" title="1-5 Seesaw" title-fr="1-5 La bascule" tune="steps" camera="both" awake="true"
         sky="124 235 346 456 566" recolour="112 110 223 221">
    <backdrop file="moss/far.png" speed="0.2 0"/>
    <backdrop file="moss/near.png" speed="0.5 0.5" tiled="true"/>
    <legend>?=seesaw-sign</legend>
    <rows>
      ####################
      #.'.'........'.....#
      #....b.............#
      #........b...2.p...#
      #--#####WW#######..#
      #r...'......r.'.!..#
      #..................#
      #........r..%..r...#
      #--#.###LL#######..#
      #.......r.....'....#
      #.................b#
      #._A_.,.b.ko.,.k...#
      #######WW#####.#---#
      #.....b...r....'...#
      #..................#
      #EB?..r...b..._A_.r#
      #####LL##WW#########
    </rows>
    <place entity="hearth" at="11 3"><assign variable="puzzle" to="5"/><assign variable="par" to="75"/></place>
    <place entity="gold-hoist" at="17.5 12"><assign variable="rise" to="8"/></place>
    <win when="rank"/>
  </level>

  <!-- Take the box up too. -->
  <level name="well" title="1-6 The Old Well" title-fr="1-6 Le vieux puits" tune="steps" camera="both" awake="true"
         sky="012 013 023 123 133 233" recolour="543 433 654 555 322 222 112 011 223 122">
    <backdrop file="moss/far.png" speed="0.2 0"/>
    <backdrop file="moss/near.png" speed="0.5 0.5" tiled="true"/>
    <legend>?=dash-sign</legend>
    <rows>
      ####################
      ####'....'....'.####
      ##................##
      #..!.....b..r..!...#
      #..................#
      #...2,...x..x..,...#
      #################..#
      #.'....#...'.......#
      #....!.#..r....!...#
      #..................#
      #....qkQ....b.?s...#
      ##..#####LL#WW######
      ##..'...#.....'....#
      #.....b.#..!.......#
      #.......c..........#
      #k..q.o.c..r...p...#
      #################..#
      ###'......'........#
      #.......!.....!....#
      #......b.....r.....#
      #..................#
      #EB,.r....b....p...#
      ####LLL##WWW########
    </rows>
    <place entity="hearth" at="2 5"><assign variable="puzzle" to="6"/><assign variable="par" to="70"/></place>
    <place entity="gold-lift" at="17.5 22"/>
    <place entity="green-lift" at="2.5 16"/>
    <place entity="silver-lift" at="17.5 11"/>
    <win when="rank"/>
  </level>
</game>
