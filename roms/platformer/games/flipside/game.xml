<?xml version="1.0" encoding="UTF-8"?>
<game version="1" title="Flipside" lives="0" save="spot" gravity="0 0.5"
      about="Dub the cat must save a band lost in orbit. She cannot jump, but she can flip gravity."
      about-fr="Dub la chatte sauve un groupe perdu en orbite. Sans sauter : elle retourne le monde."
      help="{left} {right}: walk. {flip}: flip. {map}: map."
      help-fr="{left} {right} : marcher. {flip} : basculer. {map} : carte."
      outro="The band is home, and Juke One plays again."
      outro-fr="Le groupe est au complet, et Juke One rejoue."
      thumbnail="thumbnail.png" cover="cover.png" clip="clip.play" music="flipside.score" tune="side-a">

  <key name="left" keys="Left A" stick="left" text="Left" text-fr="Gauche"/>
  <key name="right" keys="Right D" stick="right" text="Right" text-fr="Droite"/>
  <key name="flip" keys="Space" stick="fire" text="Flip" text-fr="Basculer"/>
  <key name="up" keys="Up W" stick="up" straight="true" text="Flip or climb" text-fr="Basculer, monter"/>
  <key name="down" keys="Down S" stick="down" text="Down a wall" text-fr="Descendre"/>
  <key name="map" keys="M Tab" text="Map" text-fr="Carte"/>

  <look accent="376"/>

  <counter name="records" keep="game"/>
  <!-- Each gold record that has been found is a bit of this. -->
  <counter name="found" keep="game"/>
  <counter name="deaths" keep="game"/>
  <counter name="crew" keep="game"/>
  <counter name="has-bass" keep="game"/>
  <counter name="has-keys" keep="game"/>
  <counter name="has-voice" keep="game"/>
  <counter name="has-drums" keep="game"/>
  <!-- On while the cheat of that name is. -->
  <counter name="airguitar"/>

  <show x="4" sheet="icons" frames="0" text="{records}/12" text-fr="{records}/12"/>
  <show x="64" sheet="icons" frames="2" text="{crew}/4" text-fr="{crew}/4"/>
  <show x="124" text="SCORE {score}" text-fr="SCORE {score}" when="not count(static)"/>
  <show x="136" sheet="icons" frames="7" text="{collected(cue)}/18" text-fr="{collected(cue)}/18" when="count(static)"/>
  <show x="244" text="OOPS {deaths}" text-fr="OUPS {deaths}"/>

  <cheat code="ninelives" text="Nothing hurts" text-fr="Rien ne blesse"><shield frames="2"/></cheat>
  <cheat code="airguitar" text="Flip in mid-air" text-fr="Basculer en plein vol"><switch name="airguitar" to="hold"/></cheat>

  <opening>
    <page picture="opening-orbit.png" tune="lounge" text="Juke One circles the Earth, and plays all night for anyone who cannot sleep."
          text-fr="Juke One tourne autour de la Terre, et joue toute la nuit pour ceux qui ne dorment pas."/>
    <page picture="opening-static.png" tune="static" text="Then the Static struck. It scattered the band and bent gravity. Only Dub, the station's cat, landed on her feet."
          text-fr="Puis le Parasite a frappé. Il a dispersé le groupe et tordu la gravité. Seule Dub, la chatte, est retombée sur ses pattes."/>
  </opening>

  <chart when="peering > 25" title="Juke One" title-fr="Juke One"
         help="Each face is a lost musician. {map}: go on" help-fr="Chaque visage est un musicien perdu. {map} : reprendre">
    <part level="coils" at="0 0"/>
    <part level="drums" at="0 3"/>
    <part level="on-air" at="3 1"/>
    <part level="hub" at="3 2"/>
    <part level="needle-drop" at="4 2"/>
    <part level="surface-noise" at="7 2"/>
    <part level="tape-loop" at="10 2"/>
    <part level="spindle" at="13 1"/>
    <part level="high-strung" at="4 3"/>
    <part level="deep-cut" at="7 3"/>
    <part level="run-out" at="9 3"/>
    <part level="soundbox" at="13 3"/>
  </chart>

  <include file="things.xml"/>
  <include file="cast.xml"/>

  <legend>
    @=dub #=wall ^=needles v=roof-needles {=left-needles }=right-needles M=meter D=speaker
    I=valve U=roof-valve c=low-valve u=low-roof-valve q=wall-valve n=note G=gate H=hatch S=studio-hatch
    R=tape-right L=tape-left C=cassette K=short-cassette Q=quick-cassette Y=fader V=high-fader i=ivory
    ~=string -=short-string |=upright-string :=frayed-string Z=sliding-string
    a=field-left e=field-right w=field-up x=field-down
    s=scratch z=rising-scratch h=hiss m=moth k=spark o=bead p=tick
    1=bassist 2=pianist 3=singer 4=drummer 5=home-drummer 6=home-bassist 7=home-pianist 8=home-singer
    !=flip-sign ?=map-sign A=valve-sign B=tape-sign E=string-sign F=ivory-sign %=note-sign J=field-sign $=beat-sign
  </legend>

  <include file="hub.xml"/>
  <include file="turntable.xml"/>
  <include file="strings.xml"/>
  <include file="coils.xml"/>
  <include file="drums.xml"/>
</game>
