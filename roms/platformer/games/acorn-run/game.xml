<?xml version="1.0" encoding="UTF-8"?>
<!-- A side-scroller. Speeds are in pixels a frame, and there are 50 frames a second. -->
<game version="1" title="Acorn Run" title-fr="La Course aux glands"
      about="Baron Hoot has stolen the Great Acorn. Run, stomp and swim to get it back."
      about-fr="Le baron Hibou a volé le Grand Gland. Cours, saute et nage pour le reprendre."
      help="{left} {right}: run. {jump}: jump. {throw}: throw."
      help-fr="{left} {right} : courir. {jump} : sauter. {throw} : lancer."
      outro="The Great Acorn is home, and nobody will go hungry this winter. Well run, Hazel!"
      outro-fr="Le Grand Gland est de retour : personne n'aura faim cet hiver. Bravo, Noisette !"
      thumbnail="thumbnail.png" cover="cover.png" clip="clip.play"
      music="acorn-run.score" tune="wood" lives="5" save="level" gravity="0 0.28"
      palette="101 777 730 511 764 421 310 542 032 251 472 760 246 466 354">

  <key name="left" keys="Left" stick="left" text="Left" text-fr="Gauche"/>
  <key name="right" keys="Right" stick="right" text="Right" text-fr="Droite"/>
  <key name="jump" keys="Space Z Up" stick="fire" text="Jump" text-fr="Sauter"/>
  <key name="throw" keys="X" stick="down" text="Throw" text-fr="Lancer"/>

  <counter name="acorns" keep="game"/>
  <counter name="dazed"/>

  <sheet name="hazel" file="hazel.png" size="28 24"/>
  <sheet name="foes" file="foes.png" size="20 16"/>
  <sheet name="owl" file="owl.png" size="48 40"/>
  <sheet name="items" file="items.png"/>
  <sheet name="tiles" file="tiles.png"/>
  <sheet name="props" file="props.png" size="48 48"/>
  <sheet name="log" file="log.png" size="48 10"/>
  <sheet name="icons" file="icons.png" size="10 10"/>

  <show x="4" sheet="icons" frames="1" text="{lives}"/>
  <show x="52" sheet="icons" frames="0" text="{acorns}"/>
  <show x="116" sheet="icons" frames="2" text="{health(baron)}" when="health(baron) > 0"/>
  <show x="208" text="Score {score}" text-fr="Score {score}"/>

  <cheat code="hoard" text="Endless lives" text-fr="Vies infinies"><set counter="lives" to="9"/></cheat>
  <cheat code="woolly" text="Always the scarf" text-fr="Toujours l'écharpe">
    <if when="count(hazel-scarf) = 0"><become entity="hazel-scarf"/></if>
  </cheat>

  <!-- Hazel has three forms. The cap takes a hit for her; the scarf takes another, and throws pips. -->

  <entity name="hazel" player="true" size="10 15">
    <anim name="idle" sheet="hazel" frames="0 0 0 0 0 0 0 0 0 7"/>
    <anim name="walk" sheet="hazel" frames="1-4" speed="4"/>
    <anim name="swim" sheet="hazel" frames="1-4"/>
    <anim name="jump" sheet="hazel" frames="5"/>
    <anim name="fall" sheet="hazel" frames="6"/>
    <fall limit="5.5"/>
    <run speed="2" accel="0.18" brake="0.3" air="0.16"/>
    <jump speed="5.7" swim="3.8"/>
    <on event="jump"><sound name="jump"/></on>
    <on event="land"><spawn entity="dust"/></on>
    <on event="die"><spawn entity="hazel-out" speed="0 -5"/></on>
    <on every="10" when="acorns >= 50">
      <set counter="acorns" to="acorns - 50"/><set counter="lives" to="lives + 1"/><sound name="life"/>
    </on>
  </entity>
  <entity name="hazel-cap" like="hazel" health="2" immune="100">
    <anim name="idle" sheet="hazel" frames="9 9 9 9 9 9 9 9 9 16"/>
    <anim name="walk" sheet="hazel" frames="10-13" speed="4"/>
    <anim name="swim" sheet="hazel" frames="10-13"/>
    <anim name="jump" sheet="hazel" frames="14"/>
    <anim name="fall" sheet="hazel" frames="15"/>
    <on event="hurt"><become entity="hazel"/><spawn entity="puff" at="0 -8" sound="ouch"/></on>
  </entity>
  <entity name="hazel-scarf" like="hazel" health="2" immune="100">
    <anim name="idle" sheet="hazel" frames="18 18 18 18 18 18 18 18 18 25"/>
    <anim name="walk" sheet="hazel" frames="19-22" speed="4"/>
    <anim name="swim" sheet="hazel" frames="19-22"/>
    <anim name="jump" sheet="hazel" frames="23"/>
    <anim name="fall" sheet="hazel" frames="24"/>
    <on key="throw"><spawn entity="pip" at="2 0" speed="4.5 -0.5" most="2" sound="throw"/></on>
    <on event="hurt"><become entity="hazel-cap"/><spawn entity="puff" sound="ouch"/></on>
  </entity>
  <entity name="hazel-out" ghost="true" layer="front">
    <anim sheet="hazel" frames="8"/>
    <fall/>
  </entity>
  <entity name="pip" size="6 6">
    <anim sheet="items" frames="8 9" speed="3"/>
    <fall/>
    <bullet life="45" rebound="2.2"/>
    <on touch="foe baron"><hurt who="other"/><kill/></on>
    <on event="die"><spawn entity="spark"/></on>
  </entity>

  <!-- Effects -->

  <entity name="puff" ghost="true" layer="front">
    <anim sheet="items" frames="12-15" speed="4" once="true"/>
    <on after="15"><remove/></on>
  </entity>
  <entity name="spark" like="puff"><anim sheet="items" frames="16-18" speed="5" once="true"/></entity>
  <entity name="dust" like="puff"><anim sheet="items" frames="19 20" speed="7" once="true"/></entity>
  <entity name="won-acorn" like="puff"><anim sheet="items" frames="0-3" speed="2"/><fall/></entity>
  <entity name="splinter" ghost="true" layer="front" size="4 4">
    <anim sheet="items" frames="7"/>
    <fall/>
    <on after="40"><remove/></on>
  </entity>

  <!-- The land -->

  <entity name="ground" tags="land" tile="true" solid="true" join="land">
    <anim sheet="tiles" frames="0-15"/>
    <anim name="inner" sheet="tiles" frames="16-19"/>
  </entity>
  <entity name="uphill" tags="land" tile="true" solid="true" slope="0 16"><anim sheet="tiles" frames="20"/></entity>
  <entity name="downhill" like="uphill" slope="16 0"><anim sheet="tiles" frames="21"/></entity>
  <entity name="bough" tile="true" solid="top"><anim sheet="tiles" frames="27"/></entity>
  <entity name="plant" tile="true" vary="true"><anim sheet="tiles" frames="44-47"/></entity>
  <entity name="thorns" tile="true" size="10 7">
    <anim sheet="tiles" frames="28"/>
    <on touch="player"><hurt who="other"/></on>
  </entity>
  <entity name="puffball" tile="true" solid="true">
    <anim sheet="tiles" frames="29"/>
    <on touch="player" side="top"><bounce who="other" speed="8.1"/><spawn entity="puff" sound="spring"/></on>
  </entity>
  <entity name="water" tile="true">
    <anim sheet="tiles" frames="31"/>
    <on touch="player"><wade who="other" lift="0.2" drag="0.08"/></on>
  </entity>
  <entity name="waves" like="water"><anim sheet="tiles" frames="32-35"/></entity>
  <!-- Quicksand is thick water with no floor under it. -->
  <entity name="quicksand" tile="true" layer="front">
    <anim sheet="tiles" frames="40-43" speed="14"/>
    <on touch="player"><wade who="other" lift="0.2" drag="0.22"/></on>
  </entity>
  <entity name="quicksand-top" like="quicksand"><anim sheet="tiles" frames="36-39" speed="14"/></entity>
  <entity name="ferry" solid="top" size="48 10" hangs="true" awake="true">
    <anim sheet="log"/>
    <path points="5 0" speed="0.8" wait="30"/>
  </entity>
  <entity name="lift" like="ferry"><path points="0 -4" speed="0.7" wait="30"/></entity>

  <!-- Blocks open to a head from below, or to a rolling shell. -->

  <entity name="crate" tile="true" solid="true">
    <anim sheet="tiles" frames="22"/>
    <on touch="player" side="bottom"><kill/></on>
    <on touch="rolling-shell" side="sides"><kill/></on>
    <on event="die">
      <score points="20"/>
      <spawn entity="puff" sound="smash"/>
      <spawn entity="splinter" speed="-1 -4"/><spawn entity="splinter" speed="1 -4"/>
      <spawn entity="splinter" speed="-1.5 -2"/><spawn entity="splinter" speed="1.5 -2"/>
    </on>
  </entity>
  <entity name="empty-box" tile="true" solid="true"><anim sheet="tiles" frames="23"/></entity>
  <entity name="box" tile="true" solid="true">
    <anim sheet="tiles" frames="24 24 24 24 24 24 25 26" speed="6"/>
    <on touch="player" side="bottom"><become entity="empty-box"/></on>
  </entity>
  <entity name="acorn-box" like="box">
    <on touch="player" side="bottom">
      <spawn entity="won-acorn" at="0 -14" speed="0 -3.5" sound="acorn"/>
      <set counter="acorns" to="acorns + 3"/><score points="100"/>
    </on>
  </entity>
  <entity name="gift-box" like="box">
    <on touch="player" side="bottom">
      <if when="count(hazel) > 0"><spawn entity="cap" at="0 -15" speed="0 -3" sound="gift"/></if>
      <if when="count(hazel) = 0"><spawn entity="scarf" at="0 -15" speed="0 -3" sound="gift"/></if>
    </on>
  </entity>

  <!-- Things to collect -->

  <entity name="sunken-acorn" size="12 14">
    <anim sheet="items" frames="0-3"/>
    <on touch="player">
      <set counter="acorns" to="acorns + 1"/><score points="10"/><spawn entity="spark" sound="acorn"/><collect/>
    </on>
  </entity>
  <entity name="acorn" like="sunken-acorn" tile="true"/>
  <entity name="cap" size="14 12">
    <anim sheet="items" frames="4"/>
    <fall/>
    <on touch="hazel"><become who="other" entity="hazel-cap"/></on>
    <on touch="player"><score points="500"/><spawn entity="spark" sound="power"/><collect/></on>
  </entity>
  <entity name="scarf" size="14 12">
    <anim sheet="items" frames="5"/>
    <fall/>
    <on touch="player">
      <become who="other" entity="hazel-scarf"/><score points="500"/><spawn entity="spark" sound="power"/><collect/>
    </on>
  </entity>
  <entity name="heart" size="14 14">
    <anim sheet="items" frames="6"/>
    <on touch="player"><set counter="lives" to="lives + 1"/><spawn entity="spark" sound="life"/><collect/></on>
  </entity>
  <entity name="great-acorn" size="18 24">
    <anim sheet="props" frames="5"/>
    <fall weight="0.3"/>
    <on every="20"><spawn entity="spark" at="0 -12"/></on>
    <on touch="player" when="age > 50"><score points="5000"/><collect/></on>
  </entity>

  <!-- Checkpoints, exits and signs. A lantern's box is tall, so that no jump misses it. -->

  <entity name="lantern" size="12 160" layer="back">
    <anim sheet="props" frames="0"/>
    <on touch="player"><checkpoint/><sound name="lantern"/><become entity="lit-lantern"/></on>
  </entity>
  <entity name="lit-lantern" size="12 160" layer="back"><anim sheet="props" frames="1 2"/></entity>
  <!-- A door is wide enough to catch one who jumps over it and lands against the wall. -->
  <entity name="door" size="32 24" layer="back"><anim sheet="props" frames="3"/></entity>
  <entity name="golden-door" like="door"><anim sheet="props" frames="4"/></entity>
  <entity name="sign" size="72 64" layer="back"><anim sheet="tiles" frames="30"/></entity>
  <entity name="jump-sign" like="sign">
    <on touch="player"><say text="Hold jump to go higher. Land on beetles!" text-fr="Maintiens le saut pour monter. Écrase les scarabées !"/></on>
  </entity>
  <entity name="box-sign" like="sign">
    <on touch="player"><say text="Bump boxes from below. Some hold gifts." text-fr="Cogne les caisses par-dessous. Cadeaux !"/></on>
  </entity>
  <entity name="shell-sign" like="sign">
    <on touch="player"><say text="Stomp the snail, then kick its shell." text-fr="Saute sur l'escargot, puis pousse sa coquille."/></on>
  </entity>
  <entity name="scarf-sign" like="sign">
    <on touch="player"><say text="Cap first, then scarf: with it, {throw} throws pips." text-fr="Le bonnet, puis l'écharpe : avec elle, {throw} lance."/></on>
  </entity>
  <entity name="spines-sign" like="sign">
    <on touch="player"><say text="Never land on spines!" text-fr="Ne saute jamais sur des piquants !"/></on>
  </entity>
  <entity name="swim-sign" like="sign">
    <on touch="player"><say text="Tap jump to swim. Pike bite!" text-fr="Saute pour nager. Les brochets mordent !"/></on>
  </entity>
  <entity name="fork-sign" like="sign">
    <on touch="player"><say text="Two ways out: the golden door is up high." text-fr="Deux sorties : la porte dorée est là-haut."/></on>
  </entity>
  <entity name="sand-sign" like="sign">
    <on touch="player"><say text="Quicksand! Keep jumping, or sink." text-fr="Sables mouvants ! Saute sans arrêt."/></on>
  </entity>
  <entity name="boss-sign" like="sign">
    <on touch="player"><say text="Baron Hoot is ahead. Aim for his crown!" text-fr="Le baron Hibou est là. Vise sa couronne !"/></on>
  </entity>

  <!-- Foes. A pip or a rolling shell defeats any of them, but only some can be stomped. -->

  <entity name="pest" tags="foe" size="13 11">
    <on touch="player" side="sides bottom"><hurt who="other"/></on>
    <on event="die"><score points="100"/><spawn entity="puff" sound="stomp"/></on>
  </entity>
  <entity name="soft-pest" like="pest">
    <on touch="player" side="top"><bounce who="other" speed="4.5"/><kill/></on>
  </entity>
  <entity name="sharp-pest" like="pest">
    <on touch="player" side="top"><bounce who="other" speed="3"/><hurt who="other"/></on>
  </entity>
  <entity name="beetle" like="soft-pest"><anim sheet="foes" frames="0 1"/><fall/><patrol speed="0.5" careful="true" range="3"/></entity>
  <entity name="wasp" like="soft-pest"><anim sheet="foes" frames="6 7" speed="3"/><fly swing="0 1.5" period="150"/></entity>
  <entity name="bat" like="soft-pest"><anim sheet="foes" frames="12 13"/><chase flying="true" speed="0.6" range="5"/></entity>
  <entity name="toad" like="soft-pest">
    <anim name="idle" sheet="foes" frames="10"/>
    <anim name="leap" sheet="foes" frames="11" when="not grounded"/>
    <fall/>
    <hop speed="4" forward="0.8" wait="70"/>
  </entity>
  <entity name="hedgehog" like="sharp-pest"><anim sheet="foes" frames="4 5"/><fall/><patrol speed="0.4" careful="true" range="2"/></entity>
  <entity name="pike" like="sharp-pest"><anim sheet="foes" frames="8 9"/><fly swing="2 0" period="240"/></entity>

  <!-- A stomped snail hides in its shell, a touch kicks the shell, and a stomp stops it again. -->
  <entity name="snail" like="pest">
    <anim sheet="foes" frames="2 3" speed="14"/>
    <fall/>
    <patrol speed="0.25" careful="true" range="1"/>
    <on touch="player" side="top"><bounce who="other" speed="4.5"/><score points="100"/><sound name="stomp"/><become entity="shell"/></on>
  </entity>
  <entity name="shell" size="13 11">
    <anim sheet="foes" frames="14"/>
    <fall/>
    <on event="start"><launch speed="0 0"/></on>
    <on touch="player" when="age > 10"><turn to="away"/><sound name="kick"/><become entity="rolling-shell"/></on>
  </entity>
  <entity name="rolling-shell" size="13 11">
    <anim sheet="foes" frames="14-17" speed="2"/>
    <fall/>
    <patrol speed="3.5"/>
    <on touch="foe"><kill who="other"/><score points="200"/></on>
    <on touch="player" side="sides bottom" when="age > 15"><hurt who="other"/></on>
    <on touch="player" side="top" when="age > 15"><bounce who="other" speed="4.5"/><sound name="stomp"/><become entity="shell"/></on>
    <on after="300"><spawn entity="puff"/><remove/></on>
  </entity>

  <!-- The boss takes four stomps or twelve pips, and throws more burrs as he weakens.
       He is harmless while he blinks from a hit. -->
  <entity name="baron" size="24 30" health="12" immune="45">
    <anim name="idle" sheet="owl" frames="0 1" speed="12"/>
    <anim name="jump" sheet="owl" frames="2"/>
    <anim name="fall" sheet="owl" frames="2 1" speed="5"/>
    <anim name="hurt" sheet="owl" frames="3"/>
    <fall weight="0.5"/>
    <hop speed="3.4" forward="1.1" wait="70"/>
    <shoot entity="burr" every="130" range="11" speed="2 -3" sound="throw"/>
    <on event="land" when="health &lt;= 6">
      <spawn entity="burr" speed="1.2 -4.5" sound="smash"/><spawn entity="burr" speed="-1.2 -4.5"/>
    </on>
    <on touch="player" side="top"><bounce who="other" speed="5.5"/><hurt amount="3"/></on>
    <on touch="player" side="sides bottom" when="not dazed"><hurt who="other"/></on>
    <on event="hurt"><set counter="dazed" to="45"/><spawn entity="spark" at="0 -16" sound="hoot"/></on>
    <on every="1" when="dazed"><set counter="dazed" to="dazed - 1"/></on>
    <on event="die">
      <score points="2000"/>
      <spawn entity="baron-out" speed="0 -4" sound="hoot"/><spawn entity="great-acorn" speed="0 -3"/>
    </on>
  </entity>
  <entity name="baron-out" like="hazel-out" size="24 30"><anim sheet="owl" frames="3"/></entity>
  <entity name="burr" size="7 7">
    <anim sheet="items" frames="10 11" speed="4"/>
    <fall weight="0.5"/>
    <bullet/>
    <on touch="player" when="count(baron) > 0"><hurt who="other"/><kill/></on>
    <on event="die"><spawn entity="puff"/></on>
  </entity>

  <legend>
    #=ground /=uphill \=downhill -=bough ,=plant ^=thorns T=puffball
    ~=waves w=water %=quicksand-top :=quicksand F=ferry L=lift
    X=crate ?=acorn-box !=gift-box o=acorn +=heart
    @=hazel C=lantern D=door G=golden-door
    b=beetle s=snail h=hedgehog v=wasp m=bat t=toad B=baron
  </legend>

  <!-- Teaches jumping, stomping, boxes and shells. -->
  <level name="wood" title="Hazel Wood" title-fr="Le bois des Noisetiers"
         tune="wood" sky="247 357 357 467 567 677">
    <backdrop file="clouds.png" y="8" speed="0.1 0"/>
    <backdrop file="hills.png" y="60" speed="0.2 0.1"/>
    <backdrop file="oaks.png" y="62" speed="0.45 0.2"/>
    <backdrop file="depths.png" y="160" speed="1 1"/>
    <rows>
      ......................................................................................................................
      ......................................................................................................................
      ......................................................................................................................
      ...........................o.............................................ooo..........................................
      .........................................................................---........................oooo..............
      ...................................ooo....................................................oo..........................
      .............oo...................................ooooo........oo........................o..o.......,.................
      ............o..o.........?X!X?....,.,b........................o..o.....X!X........................./####\.....?.......
      ..............,................../#####\...........................................,...h.......,b,/######\............
      .,@,...,ooo.###,...b...,......../#######\......s.,,.b.b.b,.,C.....,.....,..,.b.,/########...##############\.......,.D.
      ###############################################################..########################...##########################
      ###############################################################..########################...##########################
    </rows>
    <place entity="jump-sign" at="5 9"/>
    <place entity="box-sign" at="22 9"/>
    <place entity="shell-sign" at="42 9"/>
    <place entity="scarf-sign" at="68 9"/>
    <place entity="spines-sign" at="82 8"/>
    <win when="touch(player, door)"/>
  </level>

  <!-- Water, and a first moving log. -->
  <level name="brook" title="Pike Brook" title-fr="Le ruisseau aux Brochets"
         tune="brook" sky="467 567 677 776 775 764" recolour="354 464 466 566 251 351 472 572">
    <backdrop file="clouds.png" y="8" speed="0.1 0"/>
    <backdrop file="hills.png" y="40" speed="0.2 0.1"/>
    <backdrop file="pines.png" y="62" speed="0.45 0.2"/>
    <backdrop file="depths.png" y="160" speed="1 1"/>
    <rows>
      ............................................................................................................................
      ............................................................................................................................
      ............................................................................................................................
      ...........................................oo...............................................................................
      ...........................................--................................................v..............?X?.............
      ......................................--.......................o.o.o.o...!............--.........--.........................
      ....?!............................................C,....b........................,...........,...............h..............
      ......................,...,b.../###~~~~~~~~~~~~~~########\..............,,.,s..b/###~~~~~~~~~##~~~~~~~~~######\.............
      ..@.,.../######~~~~~~~#############wwwwwwwwwwwwww############.F........#############wwwwwwwww##wwwwwwwww#######\...b,...D,..
      ###############wwwwwww#############wwwwwwwwwwwwww############..........#############wwwwwwwww##wwwwwwwww####################
      ###############wwwwwww#############wwwwwwwwwwwwww############..........#############wwwwwwwww##wwwwwwwww####################
      #############################################################..........#####################################################
    </rows>
    <place entity="swim-sign" at="12 7"/>
    <place entity="sunken-acorn" at="16 9"/>
    <place entity="sunken-acorn" at="17 9"/>
    <place entity="sunken-acorn" at="18 9"/>
    <place entity="sunken-acorn" at="19 9"/>
    <place entity="sunken-acorn" at="20 9"/>
    <place entity="sunken-acorn" at="37 10"/>
    <place entity="sunken-acorn" at="38 10"/>
    <place entity="sunken-acorn" at="39 10"/>
    <place entity="sunken-acorn" at="43 10"/>
    <place entity="sunken-acorn" at="44 10"/>
    <place entity="sunken-acorn" at="45 10"/>
    <place entity="sunken-acorn" at="46 10"/>
    <place entity="pike" at="40 9"/>
    <place entity="pike" at="45 8"/>
    <place entity="pike" at="87 9"/>
    <place entity="sunken-acorn" at="85 10"/>
    <place entity="sunken-acorn" at="86 10"/>
    <place entity="sunken-acorn" at="87 10"/>
    <place entity="sunken-acorn" at="88 10"/>
    <place entity="sunken-acorn" at="89 10"/>
    <place entity="pike" at="98 9"/>
    <place entity="sunken-acorn" at="99 10"/>
    <place entity="sunken-acorn" at="100 10"/>
    <place entity="sunken-acorn" at="101 10"/>
    <win when="touch(player, door)"/>
  </level>

  <!-- Two exits: the golden door, by the puffball and the high road, skips the marsh. -->
  <level name="burrow" title="The Old Burrow" title-fr="Le vieux terrier"
         tune="burrow" top="wall" sky="001 001 102 102 001"
         recolour="466 113 354 224 421 323 310 212 542 535 251 155 472 376 032 033">
    <backdrop file="cavern.png" y="0" speed="0.2 0"/>
    <backdrop file="roots.png" y="0" speed="0.45 0"/>
    <backdrop file="depths.png" y="160" speed="1 1"/>
    <rows>
      #####################################################################################################################
      ######################################################################...............................................
      #############..............############..............................................................................
      ##############..............###########.................................................o.o.o........................
      ###############..............##########....................................ooo....................+......G...........
      .....................m..................................................o.-----..---...F........############.........
      ...............................................m........oo...........................................................
      ...............oooo....................................o..o....!........o............................................
      .............................XX?XX.......oo...........................................oo...............m.............
      ......X?!X......,b......................o..o.......,C..,.....b,......................o..o.?X?........................
      .............../####\............................,######...####\.................................,,b.................
      ,.@.........../######\...s.,..b.b.h,.X........^.########...#####\....,,.T,,...^^.,,b.........h../######\.,.,.,...D.,,
      ########################################...#############...##########################...#############################
      ########################################...#############...##########################...#############################
    </rows>
    <place entity="fork-sign" at="68 11"/>
    <win when="touch(player, door)"/>
    <win when="touch(player, golden-door)" next="peaks"/>
  </level>

  <!-- Quicksand and toads. -->
  <level name="marsh" title="Sinking Marsh" title-fr="Le marais mouvant"
         tune="marsh" sky="213 313 424 524 634 743 753 764"
         recolour="466 534 354 323 251 341 472 562 032 121 421 321 310 210">
    <backdrop file="hills.png" y="60" speed="0.2 0.1"/>
    <backdrop file="reeds.png" y="50" speed="0.45 0.2"/>
    <backdrop file="depths.png" y="160" speed="1 1"/>
    <rows>
      .........................................................................................................................
      .........................................................................................................................
      ...................................................................................................+.....................
      .........................................................................................................................
      .................................................v................................................oo.v...................
      ............oo................................o.o.o.o.................v...........................--.....................
      ...........o..o.?!?......oooo..............................!X....ooo....ooo...........b..,......................??.......
      .....................................,h,............................................../###\...--......--.................
      ..@..,.,..............t........,../#####\.,..F........,.C,...,..t....,,......,s,.b.b./#####\,...............,,t.......D..
      ###########%%%##########%%%%%%#############%%%%%%%%%%%##########%%%%%##%%%%%##################%%%%%%%%%%%%###############
      ###########:::##########::::::#############:::::::::::##########:::::##:::::##################::::::::::::###############
      ###########:::##########::::::#############:::::::::::##########:::::##:::::##################::::::::::::###############
    </rows>
    <place entity="sand-sign" at="8 8"/>
    <win when="touch(player, door)"/>
  </level>

  <!-- Moving logs over long drops. -->
  <level name="peaks" title="Frostbite Peaks" title-fr="Les pics du Givre"
         tune="brook" sky="124 235 346 457 567 667 767"
         recolour="466 557 354 346 251 667 472 777 032 235 421 334 310 223 542 556">
    <backdrop file="clouds.png" y="0" speed="0.1 0.1"/>
    <backdrop file="peaks.png" y="42" speed="0.2 0.1"/>
    <backdrop file="pines.png" y="76" speed="0.45 0.3"/>
    <backdrop file="depths.png" y="160" speed="1 1"/>
    <rows>
      .........................................................................................................................
      .........................................................................................................................
      .....................................+...................................................................................
      .........................................................................................................................
      ....................................................................................................v....................
      .....................................--.........v...............................................o.o.o.o..................
      ................................oo.......................................................................................
      .......................................s,...ooo..........?!................................b.............................
      ...................................#######..---..ooo...................v..................####.F..............ooo........
      .................o.o.o.o...........#######.......---...C....b.......o.o.o.o...X?X.........####..........###\.............
      ...................................#######............########\...........................####..........####\............
      .....!?......b...........,..h......#######............#########\.............,..b.^.......####..........#####\....,.D..,.
      ........../####..F.......######.L..#######............#############.F........#########L...####..........#################
      ..@.....,/#####..........######....#######............#############..........#########....####..........#################
      ###############..........######....#######............#############..........#########....####..........#################
      ###############..........######....#######............#############..........#########....####..........#################
    </rows>
    <win when="touch(player, door)"/>
  </level>

  <!-- A little of everything, and then the boss in his hollow. -->
  <level name="roost" title="The Baron's Roost" title-fr="Le perchoir du baron"
         tune="baron" sky="001 002 102 113 213 324"
         recolour="466 224 354 112 251 143 472 254 032 022">
    <backdrop file="stars.png" y="4" speed="0.03 0"/>
    <backdrop file="hills.png" y="60" speed="0.2 0.1"/>
    <backdrop file="oaks.png" y="56" speed="0.45 0.2"/>
    <backdrop file="depths.png" y="160" speed="1 1"/>
    <rows>
      ...................................................................................................#
      ...................................................................................................#
      ...................................................................................................#
      ..........................................................................!...!....................#
      ........................m.......................oo............v....................................#
      ....................oo....................!....o..o........o.o.o.o.......C...,.....................#
      ...................o..o................................................/#########..................#
      .....?!.........................,...........,^,......b.,............../##########..--.........--...#
      ...........,s..h.b,........t.,./##~~~~~~~~#####%%%%%####..F.......###############..................#
      ..@....../#########...############wwwwwwww#####:::::####..........###############,.,..,.,....B...,.#
      ###################...############wwwwwwww#####:::::####..........##################################
      ###################...#########################:::::####..........##################################
    </rows>
    <place entity="boss-sign" at="76 5"/>
    <place entity="pike" at="37 9"/>
    <place entity="sunken-acorn" at="36 10"/>
    <place entity="sunken-acorn" at="37 10"/>
    <place entity="sunken-acorn" at="38 10"/>
    <place entity="sunken-acorn" at="39 10"/>
    <win when="collected(great-acorn) > 0"/>
  </level>
</game>
