<?xml version="1.0" encoding="UTF-8"?>
<game version="1" title="Ember &amp; Brook" title-fr="Ember et Brook"
      about="Six puzzles for two at one keyboard. Neither gets home alone."
      about-fr="Six énigmes pour deux sur un clavier. Nul ne rentre seul."
      help="Ember: {ember-left} {ember-right} {ember-jump} {ember-pull}. Brook: {brook-left} {brook-right} {brook-jump} {brook-pull}. {retry}: try again."
      help-fr="Ember : {ember-left} {ember-right} {ember-jump} {ember-pull}. Brook : {brook-left} {brook-right} {brook-jump} {brook-pull}. {retry} : réessayer."
      outro="The hearth glows and the spring flows. You made it home together!"
      outro-fr="Le foyer brille, la source coule. Vous voilà rentrés ensemble !"
      thumbnail="thumbnail.png" cover="cover.png" music="ember-and-brook.score" tune="lanterns"
      clip="clip.play" save="spot" lives="0" swap="up">

  <!-- Each player has a set of keys and a joystick. One who is alone swaps between the two. -->
  <key name="ember-left" keys="Left" port="1" stick="left" text="Ember left" text-fr="Ember gauche"/>
  <key name="ember-right" keys="Right" port="1" stick="right" text="Ember right" text-fr="Ember droite"/>
  <key name="ember-jump" keys="Up Space" port="1" stick="fire" text="Ember jump" text-fr="Ember saut"/>
  <key name="ember-pull" keys="Down" port="1" stick="down" text="Ember lever" text-fr="Ember levier"/>
  <key name="brook-left" keys="A" port="0" stick="left" text="Brook left" text-fr="Brook gauche"/>
  <key name="brook-right" keys="D" port="0" stick="right" text="Brook right" text-fr="Brook droite"/>
  <key name="brook-jump" keys="W" port="0" stick="fire" text="Brook jump" text-fr="Brook saut"/>
  <key name="brook-pull" keys="S" port="0" stick="down" text="Brook lever" text-fr="Brook levier"/>
  <key name="retry" keys="R" text="Start again" text-fr="Recommencer"/>

  <!-- The points of this try. A new try takes them back, so that failing does not pay. -->
  <counter name="earned" keep="level"/>

  <sheet name="heroes" file="heroes.png" size="24 20"/>
  <sheet name="tiles" file="tiles.png"/>
  <sheet name="gates" file="gates.png" size="16 32"/>
  <sheet name="lifts" file="lifts.png" size="32 8"/>
  <sheet name="doors" file="doors.png" size="24 32"/>
  <sheet name="icons" file="icons.png" size="10 10"/>

  <show x="4" sheet="icons" frames="0" text="{collected(ruby)}/{collected(ruby) + count(ruby)}"/>
  <show x="56" sheet="icons" frames="1" text="{collected(sapphire)}/{collected(sapphire) + count(sapphire)}"/>
  <show x="116" text="Esc: menu" text-fr="Échap : menu" when="count(gem) > 0"/>
  <show x="116" text="Doors open!" text-fr="Aux portes!" when="count(gem) = 0"/>
  <show x="216" sheet="icons" frames="2" text="{time}"/>
  <show x="276" text="{score}"/>

  <cheat code="tepid" text="Nothing hurts" text-fr="Rien ne blesse"><switch name="safe"/></cheat>
  <cheat code="sesame" text="Gates stay open" text-fr="Grilles ouvertes"><switch name="sesame"/></cheat>

  <!-- The players: a fox with a burning tail, and an axolotl. -->
  <entity name="ember" player="true" size="10 14">
    <anim name="idle" sheet="heroes" frames="0 1 2 1 0 1 2 1 0 1 2 3"/>
    <anim name="walk" sheet="heroes" frames="4-7" speed="5"/>
    <anim name="jump" sheet="heroes" frames="8"/>
    <anim name="fall" sheet="heroes" frames="9"/>
    <run left="ember-left" right="ember-right" speed="1.6" accel="0.25" brake="0.4" air="0.2"/>
    <jump key="ember-jump" speed="4.6"/>
    <fall/>
    <on touch="box"><push/></on>
    <on touch="water thorns" when="not safe"><kill/></on>
    <on touch="lava" once="true"><spawn entity="sparks" at="0 4"/></on>
    <on key="ember-pull" when="touch(ember, lever)"><switch name="silver" to="toggle"/><sound name="clank"/></on>
    <on key="retry"><kill/></on>
    <on event="start"><set counter="score" to="score - earned"/><set counter="earned" to="0"/></on>
    <on event="jump"><sound name="ember-jump"/></on>
    <on event="land"><spawn entity="dust" at="0 5"/></on>
    <on event="die"><spawn entity="steam"/><spawn entity="ember-out" speed="0 -3.5"/></on>
  </entity>

  <entity name="brook" player="true" size="10 14">
    <anim name="idle" sheet="heroes" frames="11 12 13 12 11 12 13 14 11 12 13 12" speed="10"/>
    <anim name="walk" sheet="heroes" frames="15-18" speed="5"/>
    <anim name="jump" sheet="heroes" frames="19"/>
    <anim name="fall" sheet="heroes" frames="20"/>
    <run left="brook-left" right="brook-right" speed="1.6" accel="0.25" brake="0.4" air="0.2"/>
    <jump key="brook-jump" speed="4.6"/>
    <fall/>
    <on touch="box"><push/></on>
    <on touch="lava thorns" when="not safe"><kill/></on>
    <on touch="water" once="true"><spawn entity="splash" at="0 4"/></on>
    <on key="brook-pull" when="touch(brook, lever)"><switch name="silver" to="toggle"/><sound name="clank"/></on>
    <on event="jump"><sound name="brook-jump"/></on>
    <on event="land"><spawn entity="dust" at="0 5"/></on>
    <on event="die"><spawn entity="steam"/><spawn entity="brook-out" speed="0 -3.5"/></on>
  </entity>

  <entity name="ember-out" ghost="true" layer="front" size="10 14"><anim sheet="heroes" frames="10"/><fall/></entity>
  <entity name="brook-out" like="ember-out"><anim sheet="heroes" frames="21"/></entity>

  <!-- Ground. A pool lies one pixel low, so it hurts only one who is wholly in it. -->
  <entity name="stone" tile="true" solid="true" join="stone pool">
    <anim sheet="tiles" frames="0-15"/>
    <anim name="inner" sheet="tiles" frames="15-19"/>
  </entity>
  <entity name="ledge" tile="true" solid="top"><anim sheet="tiles" frames="29"/></entity>
  <entity name="lava" tags="pool" tile="true" solid="true" size="16 15"><anim sheet="tiles" frames="20-23" speed="12"/></entity>
  <entity name="water" like="lava"><anim sheet="tiles" frames="24-27"/></entity>
  <entity name="thorns" tile="true" size="10 5"><anim sheet="tiles" frames="28"/></entity>
  <entity name="ice" tile="true" solid="true">
    <anim sheet="tiles" frames="30"/>
    <on touch="ember"><spawn entity="steam"/><remove/></on>
  </entity>
  <entity name="coals" tile="true" solid="true">
    <anim sheet="tiles" frames="31 32" speed="14"/>
    <on touch="brook"><spawn entity="steam"/><remove/></on>
  </entity>

  <!-- A box bobs while it is pushed through a pool, which gets it over the far rim. -->
  <entity name="box" solid="true">
    <anim sheet="tiles" frames="35"/>
    <fall/>
    <on touch="player" side="sides"><switch name="pushing" to="hold"/></on>
    <on touch="pool" side="bottom" when="pushing"><bounce speed="1.1"/></on>
  </entity>
  <!-- A kerb stops boxes alone, before they are pushed where nobody could get them back. -->
  <entity name="kerb" tile="true" size="16 6">
    <anim sheet="tiles" frames="33"/>
    <on touch="box"><block/></on>
  </entity>

  <!-- Each takes the gems of their own colour. The last one opens both doors. -->
  <entity name="ruby" tags="gem" tile="true" size="12 14">
    <anim sheet="tiles" frames="36-39"/>
    <on touch="ember">
      <score points="100"/><set counter="earned" to="earned + 100"/>
      <spawn entity="sparks" sound="ruby"/><collect/>
      <if when="count(gem) = 0"><sound name="unlock"/></if>
    </on>
  </entity>
  <entity name="sapphire" tags="gem" tile="true" size="12 14">
    <anim sheet="tiles" frames="40-43"/>
    <on touch="brook">
      <score points="100"/><set counter="earned" to="earned + 100"/>
      <spawn entity="splash" sound="sapphire"/><collect/>
      <if when="count(gem) = 0"><sound name="unlock"/></if>
    </on>
  </entity>
  <entity name="hearth" ghost="true" layer="back" size="12 24">
    <anim name="open" when="count(gem) = 0" sheet="doors" frames="1 2"/>
    <anim sheet="doors" frames="0"/>
  </entity>
  <entity name="spring" like="hearth">
    <anim name="open" when="count(gem) = 0" sheet="doors" frames="4 5"/>
    <anim sheet="doors" frames="3"/>
  </entity>

  <!-- Three switches work whatever has their colour. Gold and green are on while a
       plate is held down; silver is the lever's, and stays as it is left. They are ghosts,
       or a box would shove them along. -->
  <entity name="gold-plate" ghost="true" layer="back" size="14 5">
    <anim name="down" when="gold" sheet="tiles" frames="45"/>
    <anim sheet="tiles" frames="44"/>
    <on touch="player box"><if when="not gold"><sound name="clank"/></if><switch name="gold" to="hold"/></on>
  </entity>
  <entity name="green-plate" ghost="true" layer="back" size="14 5">
    <anim name="down" when="green" sheet="tiles" frames="47"/>
    <anim sheet="tiles" frames="46"/>
    <on touch="player box"><if when="not green"><sound name="clank"/></if><switch name="green" to="hold"/></on>
  </entity>
  <entity name="lever" ghost="true" layer="back" size="20 14">
    <anim name="pulled" when="silver" sheet="tiles" frames="49"/>
    <anim sheet="tiles" frames="48"/>
  </entity>

  <!-- A gate is two entities that become each other. It never shuts on a player. -->
  <entity name="gold-gate" solid="true" size="10 32">
    <anim sheet="gates" frames="2 1 0" speed="2" once="true"/>
    <on every="1" when="gold or sesame"><become entity="gold-gap"/></on>
  </entity>
  <entity name="gold-gap" ghost="true" size="10 32">
    <anim sheet="gates" frames="1-3" speed="3" once="true"/>
    <on every="1" when="not (gold or sesame or touch(player, gold-gap))"><become entity="gold-gate"/></on>
  </entity>
  <entity name="green-gate" solid="true" size="10 32">
    <anim sheet="gates" frames="6 5 4" speed="2" once="true"/>
    <on every="1" when="green or sesame"><become entity="green-gap"/></on>
  </entity>
  <entity name="green-gap" ghost="true" size="10 32">
    <anim sheet="gates" frames="5-7" speed="3" once="true"/>
    <on every="1" when="not (green or sesame or touch(player, green-gap))"><become entity="green-gate"/></on>
  </entity>
  <entity name="silver-gate" solid="true" size="10 32">
    <anim sheet="gates" frames="10 9 8" speed="2" once="true"/>
    <on every="1" when="silver or sesame"><become entity="silver-gap"/></on>
  </entity>
  <entity name="silver-gap" ghost="true" size="10 32">
    <anim sheet="gates" frames="9-11" speed="3" once="true"/>
    <on every="1" when="not (silver or sesame or touch(player, silver-gap))"><become entity="silver-gate"/></on>
  </entity>

  <!-- Lifts are ghosts, so that they can rest flush with the floor. -->
  <entity name="gold-lift" solid="top" ghost="true" hangs="true" layer="front" size="32 8">
    <anim sheet="lifts" frames="0"/>
    <slide to="0 -6" when="gold"/>
  </entity>
  <entity name="green-lift" like="gold-lift"><anim sheet="lifts" frames="1"/><slide to="0 -5" when="green"/></entity>
  <entity name="short-lift" like="green-lift"><slide to="0 -3" when="green"/></entity>
  <entity name="green-ferry" like="green-lift"><slide to="5 0" speed="0.75" when="green"/></entity>
  <entity name="silver-lift" like="gold-lift"><anim sheet="lifts" frames="2"/><slide to="0 -5" speed="0.5" when="silver"/></entity>
  <entity name="silver-ferry" like="silver-lift"><slide to="5 0" speed="0.75" when="silver"/></entity>
  <entity name="shuttle" like="gold-lift"><anim sheet="lifts" frames="3"/><path points="-9 0" speed="0.9" wait="60"/></entity>

  <!-- Effects and scenery. -->
  <entity name="sparks" ghost="true" layer="front">
    <anim sheet="tiles" frames="50-53" speed="4" once="true"/>
    <on after="16"><remove/></on>
  </entity>
  <entity name="splash" like="sparks"><anim sheet="tiles" frames="54-57" speed="4" once="true"/></entity>
  <entity name="dust" like="sparks" layer="back"><anim sheet="tiles" frames="60 61" speed="8" once="true"/></entity>
  <entity name="steam" like="sparks">
    <anim sheet="tiles" frames="58-61" speed="4" once="true"/>
    <on event="start"><sound name="steam"/></on>
  </entity>
  <entity name="vine" tile="true" layer="back" vary="true"><anim sheet="tiles" frames="62 63"/></entity>
  <entity name="plant" like="vine"><anim sheet="tiles" frames="64 65"/></entity>
  <entity name="lantern" tile="true" layer="back"><anim sheet="tiles" frames="66-68" speed="6"/></entity>

  <!-- Signs speak while someone stands at them. -->
  <entity name="sign" tile="true" layer="back"><anim sheet="tiles" frames="34"/></entity>
  <entity name="pool-sign" like="sign">
    <on touch="player"><say text="Lava is safe for Ember, water for Brook. Jump the other!"
                            text-fr="La lave pour Ember, l'eau pour Brook. Sautez l'autre !"/></on>
  </entity>
  <entity name="plate-sign" like="sign">
    <on touch="player"><say text="Hold a plate down for your friend."
                            text-fr="Restez sur la dalle pour aider l'autre."/></on>
  </entity>
  <entity name="door-sign" like="sign">
    <on touch="player"><say text="Take every gem, then each stand at your own door."
                            text-fr="Prenez toutes les gemmes, puis chacun à sa porte."/></on>
  </entity>
  <entity name="lever-sign" like="sign">
    <on touch="player"><say text="Ember rides. Brook wades over and pulls the lever with {brook-pull}."
                            text-fr="Ember embarque. Brook traverse et tire le levier avec {brook-pull}."/></on>
  </entity>
  <entity name="box-sign" like="sign">
    <on touch="player"><say text="A box is a step, or a weight. Stuck? Press {retry}, or pause and try again."
                            text-fr="Une caisse sert de marche ou de poids. Coincée ? Touche {retry}, ou pause et Réessayer."/></on>
  </entity>
  <entity name="ice-sign" like="sign">
    <on touch="player"><say text="Ember melts ice. Brook puts out coals."
                            text-fr="Ember fond la glace. Brook éteint les braises."/></on>
  </entity>
  <entity name="thorn-sign" like="sign">
    <on touch="player"><say text="Spikes hurt you both. Ember pulls levers with {ember-pull}."
                            text-fr="Les pics blessent les deux. Ember tire les leviers avec {ember-pull}."/></on>
  </entity>
  <entity name="dash-sign" like="sign">
    <on touch="player"><say text="No lever up there: pull, then leap aboard!"
                            text-fr="Pas de levier là-haut : tirez, puis sautez à bord !"/></on>
  </entity>

  <legend>
    E=ember B=brook 1=hearth 2=spring r=ruby b=sapphire
    #=stone -=ledge L=lava W=water x=thorns i=ice c=coals o=box k=kerb
    p=gold-plate P=gold-gate q=green-plate Q=green-gate s=lever S=silver-gate
    '=vine ,=plant !=lantern
  </legend>

  <!-- Pools, gems, and a gate that each holds for the other. -->
  <level name="steps" title="First Steps" title-fr="Premiers pas" tune="steps" camera="both" awake="true"
         sky="124 224 324 424 434 534 544">
    <backdrop file="hills.png" speed="0.2 0"/>
    <backdrop file="arches.png" speed="0.5 0.5" tiled="true"/>
    <legend>?=pool-sign *=plate-sign +=door-sign</legend>
    <rows>
      ####################
      ##'...'..#..'....'##
      #..!.....#.....!...#
      #..................#
      #.1.2+bp.P.p.r*....#
      ################---#
      ###'.....'.........#
      #...............---#
      #..!..b..!..r....,.#
      #...............####
      #EB.?.r..,..b...####
      ######LL###WW#######
    </rows>
    <win when="count(gem) = 0 and touch(ember, hearth) and touch(brook, spring)"/>
  </level>

  <!-- A ferry on a lever, then a lift with a plate at each end. -->
  <level name="ferry" title="The Ferry" title-fr="Le bac" tune="steps" camera="both" awake="true"
         sky="134 234 244 344 354 454" recolour="112 012 223 123">
    <backdrop file="hills.png" speed="0.2 0"/>
    <backdrop file="arches.png" speed="0.5 0.5" tiled="true"/>
    <legend>?=lever-sign</legend>
    <rows>
      ####################
      ###'....'....'...###
      #...!...b...r..!...#
      #..................#
      #.1.2,.........p...#
      #######LL##WW####..#
      ####'.....'........#
      #..................#
      #.!.....r....!.....#
      #..................#
      #EB?..b..b..s,.p...#
      ####WWWWWWW#########
    </rows>
    <place entity="silver-ferry" at="4.5 11"/>
    <place entity="gold-lift" at="17.5 11"/>
    <win when="count(gem) = 0 and touch(ember, hearth) and touch(brook, spring)"/>
  </level>

  <!-- One box is a step, which they push in turns over the pools. The other is a weight. -->
  <level name="boxes" title="Heavy Lifting" title-fr="Gros bras" tune="lanterns" camera="both" awake="true"
         sky="213 313 413 523 533 643" recolour="112 101 223 212 543 532 654 643 322 311">
    <backdrop file="hills.png" speed="0.2 0"/>
    <backdrop file="arches.png" speed="0.5 0.5" tiled="true"/>
    <legend>?=box-sign</legend>
    <rows>
      ####################
      ##'....#..'....'####
      #..!...#....!......#
      #..................#
      #.1.2..P.rkp..o.kb.#
      ################---#
      #.........'........#
      #.r.o.......!.....##
      #..###...........###
      #.......b.....r..###
      #..qEB?..........###
      ########WWW##LL#####
    </rows>
    <place entity="short-lift" at="1.5 11"/>
    <win when="count(gem) = 0 and touch(ember, hearth) and touch(brook, spring)"/>
  </level>

  <!-- Two screens wide. The ways part, and each opens the other's gates. -->
  <level name="frost" title="Frost and Cinder" title-fr="Givre et cendre" tune="deep" camera="both" awake="true"
         sky="013 124 135 245 356 456" recolour="543 345 654 566 322 223 112 012 223 123">
    <backdrop file="hills.png" speed="0.2 0"/>
    <backdrop file="arches.png" speed="0.5 0.5" tiled="true"/>
    <legend>?=ice-sign *=thorn-sign</legend>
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
      #EB?i.c.......r.....p.,..Q..r.*.x.s1.2.#
      ############LLLLLL#########LLL##########
    </rows>
    <win when="count(gem) = 0 and touch(ember, hearth) and touch(brook, spring)"/>
  </level>

  <!-- Two screens tall. The box must ride up first, and reach its plate last. -->
  <level name="well" title="The Old Well" title-fr="Le vieux puits" tune="deep" camera="both" awake="true"
         sky="012 013 023 123 133 233" recolour="543 433 654 555 322 222 112 011 223 122">
    <backdrop file="hills.png" speed="0.2 0"/>
    <backdrop file="arches.png" speed="0.5 0.5" tiled="true"/>
    <legend>?=dash-sign</legend>
    <rows>
      ####################
      ####'....'....'.####
      ##................##
      #..!.....b..r..!...#
      #..................#
      #.1.2,...x..x..,...#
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
    <place entity="gold-lift" at="17.5 22"/>
    <place entity="green-lift" at="2.5 16"/>
    <place entity="silver-lift" at="17.5 11"/>
    <win when="count(gem) = 0 and touch(ember, hearth) and touch(brook, spring)"/>
  </level>

  <!-- All of it together. -->
  <level name="home" title="Hearth and Spring" title-fr="Foyer et source" tune="lanterns" camera="both" awake="true"
         sky="113 213 324 424 534 644 753" recolour="543 544 654 665 322 323">
    <backdrop file="hills.png" speed="0.2 0"/>
    <backdrop file="arches.png" speed="0.5 0.5" tiled="true"/>
    <rows>
      ########################################
      ####'...'...###...'.....'....#..'...####
      ##...........................#........##
      #..!.........r........!......#.....!...#
      #.........b......###.........#..b......#
      #................###...r.....c.........#
      #.1.2,xxxxxxxxxxx###......o..c.....p...#
      #######################LL######WW####..#
      #####'....'....#....'.......'..........#
      ##.............#.......................#
      #..!....b....!.#.....r......!.....!....#
      #..............i.......................#
      #EB,.r...r..q..i....b..b..s...x..,.p...#
      ####LLLLLLL#######WWWWWWW###############
    </rows>
    <place entity="green-ferry" at="4.5 13"/>
    <place entity="silver-ferry" at="18.5 13"/>
    <place entity="gold-lift" at="37.5 13"/>
    <place entity="shuttle" at="15.5 5"/>
    <win when="count(gem) = 0 and touch(ember, hearth) and touch(brook, spring)"/>
  </level>
</game>
