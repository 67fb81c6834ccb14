<?xml version="1.0" encoding="UTF-8"?>
<!-- A side-scroller. Speeds are in pixels a frame, and there are 50 frames a second. -->
<game version="1" title="Acorn Run" title-fr="La Course aux glands"
      about="Baron Hoot has stolen the Great Acorn. Run, stomp and swim to get it back."
      about-fr="Le baron Hibou a volé le Grand Gland. Cours, saute et nage pour le reprendre."
      help="{left} {right}: run. {jump}: jump. {throw}: throw, with the scarf."
      help-fr="{left} {right} : courir. {jump} : sauter. {throw} : lancer, avec l'écharpe."
      outro="The Great Acorn is home, and nobody will go hungry this winter. Well run, Hazel!"
      outro-fr="Le Grand Gland est de retour : personne n'aura faim cet hiver. Bravo, Noisette !"
      thumbnail="thumbnail.png" cover="cover.png" clip="clip.play"
      music="acorn-run.score" tune="title" lives="5" save="level" gravity="0 0.28"
      palette="101 777 730 511 764 421 310 542 032 251 472 760 246 466 354">

  <look paper="210" accent="741"/>

  <key name="left" keys="Left" stick="left" text="Left" text-fr="Gauche"/>
  <key name="right" keys="Right" stick="right" text="Right" text-fr="Droite"/>
  <key name="jump" keys="Space Z Up" stick="fire" text="Jump" text-fr="Sauter"/>
  <key name="throw" keys="X" stick="down" text="Throw" text-fr="Lancer"/>

  <counter name="acorns" keep="game"/>
  <counter name="golds" keep="game"/>
  <!-- Each level's golden acorn has one bit of "found". -->
  <counter name="found" keep="game"/>
  <counter name="hiccup"/>
  <counter name="submerged"/>
  <counter name="hunting"/>

  <variable name="bit" start="1"/>
  <variable name="spare"/>
  <variable name="leaps"/>
  <variable name="icy" timer="true"/>
  <variable name="lifted" timer="true"/>
  <variable name="dazed" timer="true"/>
  <variable name="fierce" timer="true"/>

  <sheet name="hazel" file="hazel.png" size="28 24"/>
  <sheet name="big" file="hazel-big.png" size="36 36"/>
  <sheet name="beasts" file="beasts.png" size="20 16"/>
  <sheet name="bosses" file="bosses.png" size="48 40"/>
  <sheet name="things" file="things.png"/>
  <sheet name="gates" file="gates.png" size="16 48"/>
  <sheet name="steps" file="steps.png" size="48 10"/>
  <sheet name="avalanche" file="avalanche.png" size="64 192"/>
  <sheet name="foliage" file="foliage.png"/>
  <sheet name="rock" file="rock.png"/>
  <sheet name="peat" file="peat.png"/>
  <sheet name="snow" file="snow.png"/>
  <sheet name="masonry" file="masonry.png"/>
  <sheet name="foes" file="foes.png" size="20 16"/>
  <sheet name="owl" file="owl.png" size="48 40"/>
  <sheet name="items" file="items.png"/>
  <sheet name="tiles" file="tiles.png"/>
  <sheet name="props" file="props.png" size="48 48"/>
  <sheet name="log" file="log.png" size="48 10"/>
  <sheet name="icons" file="icons.png" size="10 10"/>

  <show x="4" sheet="icons" frames="1" text="{lives}"/>
  <show x="44" sheet="icons" frames="0" text="{acorns}"/>
  <show x="84" sheet="icons" frames="3" text="{golds}/16"/>
  <show x="152" sheet="icons" frames="2" text="{health(boss)}" when="health(boss) > 0"/>
  <show x="152" sheet="icons" frames="4" text="{count(foe)}" when="hunting"/>
  <show x="208" text="Score {score}" text-fr="Score {score}"/>

  <cheat code="hoard" text="Endless lives" text-fr="Vies infinies"><set counter="lives" to="9"/></cheat>
  <cheat code="woolly" text="Always the scarf" text-fr="Toujours l'écharpe">
    <if when="count(hazel-scarf) = 0"><become entity="hazel-scarf"/></if>
  </cheat>

  <include file="hazel.xml"/>
  <include file="land.xml"/>
  <include file="items.xml"/>
  <include file="signs.xml"/>
  <include file="foes.xml"/>
  <include file="bosses.xml"/>

  <legend>
    #=ground f=false-ground l=false-foliage /=uphill \=downhill -=bough ,=plant ^=thorns T=puffball N=bramble H=trunk
    ~=waves w=water %=quicksand-top :=quicksand F=ferry L=lift _=lily I=ice Z=planks
    R=red-door E=blue-door r=red-step e=blue-step u=updraft )=east-current (=west-current x=urchin
    X=crate ?=acorn-box !=gift-box o=acorn +=heart K=cap-bush k=sloe-bush S=scarf-peg Y=leaf-bush
    @=hazel C=lantern |=boss-fence D=door G=golden-door
    b=beetle s=snail h=hedgehog v=wasp y=pike m=bat g=grub p=spider i=stalactite
    t=toad d=dragonfly n=newt j=leaper J=jelly z=eel c=crow q=stoat O=snowball
  </legend>

  <include file="worlds/wood.xml"/>
  <include file="worlds/caves.xml"/>
  <include file="worlds/marsh.xml"/>
  <include file="worlds/peaks.xml"/>

  <opening>
    <page picture="scenes/autumn.png" tune="home" text="All autumn the wood had filled its larder, and the Great Acorn kept it warm."
          text-fr="Tout l'automne, le bois avait fait ses réserves, et le Grand Gland les tenait au chaud."/>
    <page picture="scenes/theft.png" tune="theft" text="Then Baron Hoot came down from the peaks. He took it, and his three bailiffs took the rest."
          text-fr="Puis le baron Hibou descendit des pics. Il le prit, et ses trois huissiers prirent le reste."/>
    <page text="Sixteen golden acorns fell from his sack. Hazel was the smallest squirrel, and the only one awake."
          text-fr="Seize glands d'or tombèrent de son sac. Noisette était la plus petite, et la seule à ne pas dormir."/>
  </opening>
  <ending>
    <page picture="scenes/feast.png" tune="feast" text="The first snow found the Great Acorn back in its tree, and the whole wood at supper."
          text-fr="À la première neige, le Grand Gland était dans son arbre, et tout le bois à table."/>
    <page text="Hazel had laid four more places. It turned out that nobody had ever invited the Baron."
          text-fr="Noisette avait mis quatre couverts de plus. Personne n'avait jamais invité le baron."/>
  </ending>
</game>
