<?xml version="1.0" encoding="UTF-8"?>
<game>
  <!-- One beam, many eyes. -->
  <level name="mirrors" title="3-1 Hall of Mirrors" title-fr="3-1 Galerie des glaces" tune="noon" camera="both" awake="true"
         sky="314 414 524 633 743" recolour="322 421 543 642 654 764 112 101 223 212">
    <story>
      <page picture="sun/temple.png" tune="noon"
            text="The Sun Temple. The valley's light is here, lost among the mirrors. Lead it out, and mind where it falls."
            text-fr="Le temple du Soleil. La lumière de la vallée y erre entre les miroirs. Guidez-la, et gare où elle tombe."/>
    </story>
    <backdrop file="sun/far.png" speed="0.2 0"/>
    <backdrop file="sun/near.png" speed="0.5 0.5" tiled="true"/>
    <legend>#=sandstone -=sun-ledge '=banner ,=urn !=censer ?=mirror-sign</legend>
    <rows>
      ############U#############
      #.../..'.H../..H....H.\..#
      #..........r.............#
      #.....E?.Q...C.Q....P...r#
      ####H#############.###H###
      #.!..!..b..H.r.H.!.g..m.n#
      #........................#
      #..s..2.r..Q...P...,.s...#
      ####H###LL#############--#
      #!#./...n.H.!..'.'.b..!..#
      #......................--#
      #B?..C.,..P...b....$.....#
      ############WWWWW#########
    </rows>
    <place entity="hearth" at="1 7"><assign variable="puzzle" to="13"/><assign variable="par" to="45"/></place>
    <win when="rank"/>
  </level>

  <!-- Stand in each other's light. -->
  <level name="shade" title="3-2 In the Shade" title-fr="3-2 À l'ombre" tune="noon" camera="both" awake="true"
         sky="203 313 423 533 642" recolour="322 421 543 642 654 764 112 101 223 212">
    <backdrop file="sun/far.png" speed="0.2 0"/>
    <backdrop file="sun/near.png" speed="0.5 0.5" tiled="true"/>
    <legend>#=sandstone -=sun-ledge '=banner ,=urn !=censer ?=shade-sign</legend>
    <rows>
      ######U##########U###U##########
      #....'.'..'..r........'.r.!....#
      #..............................#
      #E.?....................$...,..#
      ######H###H##WW##H#H#H#####H#..#
      #........!..'.b.........'......#
      #.......b......................#
      #B.?...,..........,.....b......#
      ##########.M#LL####.#######.#..#
      #...........!........g.........#
      #....b..........b..............#
      #2.....,..,..xxxxxxx.....b.....#
      ###########H#########H#WWWWW#.-#
      #.'..'..'....'...'.............#
      #.....r.......................-#
      #..xxxxxxx....,..........r.....#
      ###########n#########.#LLLLL####
    </rows>
    <place entity="hearth" at="1 15"><assign variable="puzzle" to="14"/><assign variable="par" to="65"/></place>
    <place entity="moon" at="10 8"><assign variable="aim-x" to="0"/><assign variable="aim-y" to="-1"/></place>
    <place entity="moon" at="19 8"><assign variable="aim-x" to="0"/><assign variable="aim-y" to="-1"/></place>
    <place entity="moon" at="27 8"><assign variable="aim-x" to="0"/><assign variable="aim-y" to="-1"/></place>
    <place entity="sun" at="21 16"><assign variable="aim-x" to="0"/><assign variable="aim-y" to="-1"/></place>
    <place entity="gold-hoist" at="18.5 11"><assign variable="across" to="-5"/></place>
    <place entity="green-hoist" at="8.5 15"><assign variable="across" to="-5"/></place>
    <win when="rank"/>
  </level>

  <!-- Push mirrors under the light. -->
  <level name="carts" title="3-3 Mirror Carts" title-fr="3-3 Chariots à miroir" tune="noon" camera="both" awake="true"
         sky="413 523 633 743 753" recolour="322 421 543 642 654 764 112 101 223 212">
    <backdrop file="sun/far.png" speed="0.2 0"/>
    <backdrop file="sun/near.png" speed="0.5 0.5" tiled="true"/>
    <legend>#=sandstone -=sun-ledge '=banner ,=urn !=censer ?=cart-sign</legend>
    <rows>
      #######U#########U################
      #!....r.....H...r.....H..r##.'...#
      #.........................##.....#
      #E?.u.....g.Q.......g.Q.k.##..2..#
      ###########M#########M###.#####..#
      #'.'..H...b.....H...b...'..'#....#
      #...........................#....#
      #B.u..P.......n.P.,..,.n...k#,...#
      #################U########.####..#
      #.'.'.......'.....'...r..!...b...#
      #................................#
      #...........,...k.......,...g....#
      ##################################
    </rows>
    <place entity="hearth" at="28 3"><assign variable="puzzle" to="15"/><assign variable="par" to="55"/></place>
    <place entity="gold-hoist" at="31.5 12"><assign variable="rise" to="8"/></place>
    <win when="rank"/>
  </level>

  <!-- You aim while I cross. -->
  <level name="bridges" title="3-4 Bridges of Light" title-fr="3-4 Ponts de lumière" tune="noon" camera="both" awake="true"
         sky="102 203 303 413 523" recolour="322 421 543 642 654 764 112 101 223 212">
    <backdrop file="sun/far.png" speed="0.2 0"/>
    <backdrop file="sun/near.png" speed="0.5 0.5" tiled="true"/>
    <legend>#=sandstone -=sun-ledge '=banner ,=urn !=censer ?=bridge-sign</legend>
    <rows>
      ############U###########
      #.!.!..r/.!.m...\......#
      #................b.....#
      #...s......b.......s2..#
      #--###zzzzyyzzzyyyy#####
      #.............r........#
      #--......b.....b.......#
      #...s...............s..#
      ######zzzzzzyyyyyyy##--#
      #...'.....r............#
      #.......b.......b....--#
      #EB?s...............s..#
      ######zzzzzz#yyyyyy#####
      ######xxgxxxxxxxnxx#####
    </rows>
    <place entity="hearth" at="22 3"><assign variable="puzzle" to="16"/><assign variable="par" to="70"/></place>
    <win when="rank"/>
  </level>

  <!-- Walk in your friend's shadow. -->
  <level name="eclipse" title="3-5 Eclipse" title-fr="3-5 Éclipse" tune="noon" camera="both" awake="true"
         sky="001 101 202 302 512 732" recolour="322 421 543 642 654 764 112 101 223 212">
    <backdrop file="sun/far.png" speed="0.2 0"/>
    <backdrop file="sun/near.png" speed="0.5 0.5" tiled="true"/>
    <legend>#=sandstone -=sun-ledge '=banner ,=urn !=censer ?=eclipse-sign</legend>
    <rows>
      #######M######M#######M#########
      #...........'.....!...........'#
      #......---....---.....---......#
      ....2.....br......br.....,.....#
      ###########################---##
      #....'..!...H.!.....H.....'....#
      #..........................---.#
      ......w.e...S.w.e...S...........
      ##---###########################
      #.....'.b.'....r....b.!....'..'#
      #.---.......--.........--......#
      ....,....r.,......,..r.,......b#
      ########LL#####WW###LL#####---##
      #..'..'......r....b.....r......#
      #........--.........--.....---.#
      #EB?.#......b......,....b.,.,...
      ############WW###LL####WW#######
    </rows>
    <place entity="hearth" at="2 3"><assign variable="puzzle" to="17"/><assign variable="par" to="115"/></place>
    <place entity="sun" at="31 15"><assign variable="aim-x" to="-1"/><assign variable="aim-y" to="0"/></place>
    <place entity="moon" at="0 11"><assign variable="aim-x" to="1"/><assign variable="aim-y" to="0"/></place>
    <place entity="moon" at="0 7"><assign variable="aim-x" to="1"/><assign variable="aim-y" to="0"/></place>
    <place entity="sun" at="31 7"><assign variable="aim-x" to="-1"/><assign variable="aim-y" to="0"/></place>
    <place entity="sun" at="0 3"><assign variable="aim-x" to="1"/><assign variable="aim-y" to="0"/></place>
    <win when="rank"/>
  </level>

  <!-- Bring both lights home together. -->
  <level name="home" title="3-6 Hearth and Spring" title-fr="3-6 Foyer et source" tune="noon" camera="both" awake="true"
         sky="103 214 424 634 743 763" recolour="322 421 543 642 654 764 112 101 223 212">
    <backdrop file="sun/far.png" speed="0.2 0"/>
    <backdrop file="sun/near.png" speed="0.5 0.5" tiled="true"/>
    <legend>#=sandstone -=sun-ledge '=banner ,=urn !=censer</legend>
    <rows>
      ########################################
      ########U############M##################
      #.....#./...g....'.#./...n........H...!#
      #.............r.b..!...................#
      #......C............C...r....we.x.S.2..#
      ##--#######yyyyyyy####zzzzzz############
      #...!...!.r.........'....b....!........#
      #.--.........--.............--.........#
      .........,.b.......#...,..r.....#.p....#
      ##########WW#############LL#######---..#
      #...!..'.r...i.......'.'...............#
      #.......b....i.............vvbvv.......#
      #EB..........i....,.xxX..K.xxxxx._A_..,#
      #####TTTTTTT############################
    </rows>
    <place entity="hearth" at="38 4"><assign variable="puzzle" to="18"/><assign variable="par" to="100"/></place>
    <place entity="tap" at="15 12" facing="right"/>
    <place entity="gold-hoist" at="37.5 13"><assign variable="rise" to="4"/></place>
    <place entity="moon" at="20 8"><assign variable="aim-x" to="1"/><assign variable="aim-y" to="0"/></place>
    <place entity="sun" at="0 8"><assign variable="aim-x" to="1"/><assign variable="aim-y" to="0"/></place>
    <win when="rank and aces >= 12">
      <story>
        <page picture="sun/temple.png" tune="dawn"
              text="Twelve golden medals, or more! The temple's keepers carve two new figures over the gate: a fox, and an axolotl."
              text-fr="Douze médailles d'or, ou plus ! Les gardiens du temple gravent sur le porche une renarde et un axolotl."/>
      </story>
    </win>
    <win when="rank"/>
  </level>
</game>
