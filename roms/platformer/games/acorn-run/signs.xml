<?xml version="1.0" encoding="UTF-8"?>
<!-- Each sign speaks while Hazel is near it. -->
<game>
  <entity name="sign" size="72 64" layer="back"><anim sheet="tiles" frames="30"/></entity>
  <entity name="jump-sign" like="sign">
    <on touch="player"><say text="Hold {jump} to go higher. Land on beetles!" text-fr="Maintiens {jump} pour monter. Écrase les scarabées !"/></on>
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
    <on touch="player"><say text="Tap {jump} to swim. Pike bite!" text-fr="Nage avec {jump}. Les brochets mordent !"/></on>
  </entity>
  <entity name="fork-sign" like="sign">
    <on touch="player"><say text="Two ways out: the golden door is up high." text-fr="Deux sorties : la porte dorée est là-haut."/></on>
  </entity>
  <entity name="sand-sign" like="sign">
    <on touch="player"><say text="Quicksand! Keep jumping, or sink." text-fr="Sables mouvants ! Saute sans arrêt."/></on>
  </entity>
  <entity name="boss-sign" like="sign">
    <on touch="player"><say text="A boss is open to a stomp only while it sees stars." text-fr="Saute sur un chef quand il voit des étoiles."/></on>
  </entity>
  <entity name="bounce-sign" like="sign">
    <on touch="player"><say text="Puffballs throw you high. Steer as you fall." text-fr="Les champignons te lancent. Dirige ta chute."/></on>
  </entity>
  <entity name="bramble-sign" like="sign">
    <on touch="player"><say text="Take the scarf: {throw} throws pips at brambles." text-fr="Prends l'écharpe : {throw} lance sur les ronces."/></on>
  </entity>
  <entity name="grow-sign" like="sign">
    <on touch="player"><say text="Caps make you big enough for crates." text-fr="Avec le bonnet, tu brises les caisses."/></on>
  </entity>
  <entity name="shrink-sign" like="sign">
    <on touch="player"><say text="Sloes are so sour that you shrink." text-fr="Les prunelles font rapetisser."/></on>
  </entity>
  <entity name="plank-sign" like="sign">
    <on touch="player"><say text="Planks bear only the small." text-fr="Les planches ne portent que les petits."/></on>
  </entity>
  <entity name="hiccup-sign" like="sign">
    <on touch="player"><say text="This cave hiccups whenever you jump." text-fr="Cette grotte a le hoquet à chaque saut."/></on>
  </entity>
  <entity name="drip-sign" like="sign">
    <on touch="player"><say text="Look up: what trembles will fall." text-fr="Lève les yeux : ce qui tremble va tomber."/></on>
  </entity>
  <entity name="dive-sign" like="sign">
    <on touch="player"><say text="Tap {jump} to rise. Mind the currents." text-fr="Appuie sur {jump} pour monter. Gare aux courants."/></on>
  </entity>
  <entity name="hunt-sign" like="sign">
    <on touch="player"><say text="Clear each room to lift its sluice." text-fr="Vide chaque salle pour lever sa vanne."/></on>
  </entity>
  <entity name="lily-sign" like="sign">
    <on touch="player"><say text="Lily pads do not wait." text-fr="Les nénuphars n'attendent pas."/></on>
  </entity>
  <entity name="leaf-sign" like="sign">
    <on touch="player"><say text="With the leaf, hold {jump} to glide." text-fr="Avec la feuille, maintiens {jump} pour planer."/></on>
  </entity>
  <entity name="wind-sign" like="sign">
    <on touch="player"><say text="A glider rises on the wind." text-fr="En planant, le vent te soulève."/></on>
  </entity>
</game>
