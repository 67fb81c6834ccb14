<?xml version="1.0" encoding="UTF-8"?>
<game>
  <!-- In the Frost Temple, Brook freezes water, and Ember melts and boils it. -->
  <sheet name="frost" file="frost/tiles.png"/>
  <entity name="rime" like="stone" join="rime pool">
    <anim sheet="frost" frames="0-15"/>
    <anim name="inner" sheet="frost" frames="15-19"/>
  </entity>
  <entity name="frost-ledge" like="ledge"><anim sheet="frost" frames="20"/></entity>
  <entity name="icicles" like="vine"><anim sheet="frost" frames="21 22"/></entity>
  <entity name="drift" like="vine"><anim sheet="frost" frames="23 24"/></entity>
  <entity name="crystal" like="lantern"><anim sheet="frost" frames="25-27" speed="8"/></entity>
  <entity name="bat" tags="guard" size="10 8"><anim sheet="parts" frames="50 51" speed="6"/><fly swing="0 1" period="160"/></entity>

  <!-- A tarn freezes under Brook, and thaws soon after he has left. -->
  <entity name="tarn" like="lava">
    <anim sheet="parts" frames="0-3" speed="12"/>
    <on touch="brook" side="top"><become entity="floe"/><sound name="freeze"/></on>
  </entity>
  <entity name="floe" solid="true" size="16 15">
    <anim name="cracked" when="age > 1 and lasts &lt; 60" sheet="parts" frames="5 4" speed="5"/>
    <anim sheet="parts" frames="4"/>
    <on event="start"><assign variable="lasts" to="200"/></on>
    <on touch="brook" side="top"><assign variable="lasts" to="200"/></on>
    <on every="1" when="not lasts"><become entity="tarn"/></on>
  </entity>

  <!-- At a tap Brook makes a cube, and the last one melts. It slides from his kick. Ember can touch it only briefly. -->
  <variable name="heat"/>
  <entity name="tap" ghost="true" layer="back" size="20 14">
    <anim sheet="parts" frames="9 10" speed="14"/>
    <on key="brook-pull" when="abs(x - x(brook)) &lt;= 1 and y = y(brook)">
      <switch name="new-cube" to="hold"/><assign variable="lasts" to="6"/>
    </on>
    <on every="1" when="lasts = 1"><spawn entity="cube" at="32 -8" sound="freeze"/></on>
  </entity>
  <entity name="cube" solid="true">
    <anim name="slush" when="heat > 60" sheet="parts" frames="8"/>
    <anim name="dripping" when="heat > 20" sheet="parts" frames="7"/>
    <anim sheet="parts" frames="6"/>
    <fall/>
    <on touch="brook" side="left"><velocity x="2"/></on>
    <on touch="brook" side="right"><velocity x="-2"/></on>
    <on touch="ember"><assign variable="heat" to="heat + 1"/></on>
    <on every="1" when="heat > 90 or new-cube"><spawn entity="steam"/><remove/></on>
  </entity>
  <entity name="thorn-kerb" like="thorns" tags="thorns" size="16 5">
    <anim sheet="parts" frames="14"/>
    <on touch="cube"><block/></on>
  </entity>

  <!-- Ember brings a kettle to the boil. Every vent then blows, until it has cooled. -->
  <sheet name="vents" file="frost/vents.png" size="16 80"/>
  <sheet name="puffs" file="frost/puffs.png" size="16 32"/>
  <counter name="boiled"/>
  <entity name="kettle" ghost="true" layer="back" size="16 14">
    <anim name="hot" when="lasts" sheet="parts" frames="12 13" speed="4"/>
    <anim sheet="parts" frames="11"/>
    <on touch="ember"><if when="not boiling"><sound name="whistle"/></if><assign variable="lasts" to="230"/></on>
    <on every="1" when="lasts"><switch name="boiling" to="hold"/><set counter="boiled" to="1"/></on>
    <on every="16" when="lasts and lasts &lt; 80"><sound name="tick"/></on>
  </entity>
  <entity name="vent" ghost="true" layer="back" size="16 80">
    <anim name="blowing" when="boiling" sheet="vents" frames="1-4" speed="3"/>
    <anim sheet="vents" frames="0"/>
    <on touch="player" when="boiling"><velocity who="other" y="max(vy - 0.7, -2)"/></on>
    <on touch="player" when="not boiled">
      <say text="This vent is cold. Who could warm a kettle?" text-fr="Cette grille est froide. Qui peut chauffer une bouilloire ?"/>
    </on>
  </entity>
  <entity name="puff" like="vent" size="16 32">
    <anim name="blowing" when="boiling" sheet="puffs" frames="1-4" speed="3"/>
    <anim sheet="puffs" frames="0"/>
  </entity>

  <entity name="tarn-sign" like="sign">
    <on touch="player"><say text="Dark water freezes under Brook, but not for long."
                            text-fr="L'eau sombre gèle sous Brook, mais pas longtemps."/></on>
  </entity>
  <entity name="tap-sign" like="sign">
    <on touch="player"><say text="At a tap, Brook makes ice with {brook-pull}. Then give it a kick."
                            text-fr="Au robinet, Brook fait un glaçon avec {brook-pull}. Poussez-le !"/></on>
  </entity>
  <entity name="kettle-sign" like="sign">
    <on touch="player"><say text="Your doors are at the very top. A kettle needs a fire, and steam goes up."
                            text-fr="Vos portes sont tout en haut. Il faut du feu à la bouilloire, et la vapeur monte."/></on>
  </entity>
  <entity name="thaw-sign" like="sign">
    <on touch="player"><say text="A floor for one is a trapdoor for the other. Who goes first?"
                            text-fr="Le sol de l'un est la trappe de l'autre. Qui passe d'abord ?"/></on>
  </entity>
  <entity name="seal-sign" like="sign">
    <on touch="player"><say text="Both on your seals, then both run!"
                            text-fr="Chacun sur son sceau, puis courez tous les deux !"/></on>
  </entity>

  <legend>T=tarn X=thorn-kerb K=kettle V=vent v=puff ~=bat</legend>
</game>
