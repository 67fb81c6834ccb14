<?xml version="1.0" encoding="UTF-8"?>
<game>
  <!-- A bounce rises four and a half tiles, and in space five and a half. A spring's rises fourteen. -->
  <entity name="pip" player="true" size="14 16" health="3" immune="90">
    <anim name="rescued" when="rescue > 0" sheet="gear" frames="0 1" speed="6"/>
    <anim name="riding" when="fuel > 0" sheet="gear" frames="6 7" speed="2"/>
    <anim name="flying" when="lift > 0" sheet="pip" frames="7-9" speed="2"/>
    <anim name="sheltered" when="shelter > 100 or shelter % 10 > 4" sheet="gear" frames="2 3" speed="12"/>
    <anim name="booted" when="leaps > 0" sheet="gear" frames="4 5" speed="12"/>
    <anim name="docked" when="in-space and landed" sheet="gear" frames="8"/>
    <anim name="sinking" when="in-space and falling" sheet="gear" frames="11 12"/>
    <anim name="floating" when="in-space" sheet="gear" frames="9 10"/>
    <anim name="squashed" when="landed" sheet="pip" frames="0"/>
    <anim name="idle" sheet="pip" frames="0"/>
    <anim name="jump" sheet="pip" frames="1 2" speed="5"/>
    <anim name="fall" sheet="pip" frames="3 4" speed="4"/>
    <anim name="hurt" sheet="pip" frames="5 6" speed="4"/>
    <fall weight="1 - 0.4 * in-space" limit="6 - 2 * in-space"/>
    <run speed="2.75" accel="0.35" air="0.35 - 0.15 * slick"/>

    <!-- "grounded" tells a landing from a pass on the way up. -->
    <on touch="cloud" side="bottom" when="grounded">
      <become who="other" entity="mist"/>
      <sound name="poof"/>
    </on>
    <on touch="footing" side="bottom" when="grounded">
      <bounce speed="5.5 - 0.8 * in-space + 1.5 * (leaps > 0)"/>
      <set counter="leaps" to="max(leaps - 1, 0)"/>
      <switch name="landed" to="hold"/>
      <switch name="slick" to="off"/>
      <spawn entity="dust" sound="hop"/>
    </on>
    <on touch="ice" side="bottom" when="landed"><switch name="slick"/></on>
    <on touch="coil" side="bottom" when="landed and frame % 150 >= 105 and shelter = 0"><hurt/></on>
    <on touch="blinker" side="bottom" when="landed and impact > 0">
      <spawn who="other" entity="burst" sound="blink"/>
      <teleport who="other" by="10 0"/>
    </on>
    <on touch="moon" side="bottom" when="grounded"><switch name="arrived"/><sound name="gift"/></on>
    <on touch="plank" side="bottom" when="falling">
      <become who="other" entity="splinters"/>
      <sound name="snap"/>
    </on>
    <on touch="spring" when="falling">
      <bounce speed="9.5"/>
      <switch name="soaring" to="on"/>
      <become who="other" entity="sprung"/>
      <sound name="spring"/>
    </on>
    <on every="1" when="falling"><switch name="soaring" to="off"/></on>
    <on every="1" when="lift > 0">
      <set counter="lift" to="lift - 1"/>
      <bounce speed="4.5"/>
      <switch name="soaring" to="on"/>
      <if when="lift % 6 = 0"><sound name="whirr"/></if>
    </on>
    <on every="1" when="fuel > 0">
      <set counter="fuel" to="fuel - 1"/>
      <bounce speed="min(3 + fuel / 8.0, 7)"/>
      <switch name="soaring" to="on"/>
      <if when="fuel % 6 = 0"><sound name="roar"/></if>
    </on>
    <on every="1" when="shelter > 0"><set counter="shelter" to="shelter - 1"/></on>

    <!-- A fall costs one heart, as a sting does. While one is left, a balloon brings Pip back. -->
    <on every="1" when="view-y > 192 and falling">
      <set counter="rescue" to="60"/>
      <hurt/>
    </on>
    <on every="1" when="rescue > 0">
      <set counter="rescue" to="rescue - 1"/>
      <bounce speed="2.5"/>
      <switch name="soaring" to="on"/>
    </on>

    <!-- Pip wins from above, in a bubble, and whenever too fast to dodge. -->
    <on touch="foe -spiky" side="bottom" when="not soaring">
      <kill who="other"/>
      <bounce speed="6.5 - 1.5 * in-space"/>
    </on>
    <on touch="foe" when="soaring or shelter > 0"><kill who="other"/></on>
    <on touch="foe" side="sides top" when="not soaring and shelter = 0"><hurt/></on>
    <on touch="spiky" side="bottom" when="not soaring and shelter = 0"><hurt/></on>
    <on touch="shot" when="not soaring and shelter = 0"><hurt/><remove who="other"/></on>
    <on event="hurt"><sound name="ouch"/><shake/></on>
    <on event="die">
      <set counter="score" to="height * 10"/>
      <spawn entity="tumbling" speed="0 -3"/>
    </on>

    <on event="click"><spawn entity="seed" aim="pointer" speed="6 0" most="4" sound="spit"/></on>
    <on key="shoot"><spawn entity="seed" speed="0 -8" most="4" sound="spit"/></on>

    <on every="1"><set counter="score" to="height * 10"/></on>
    <on every="1" when="height >= 573"><switch name="in-space"/></on>

    <!-- In the thunderhead, gusts come from each side in turn. Streaks show each before it pushes. -->
    <on every="5">
      <set counter="gust" to="(height >= 290 and height &lt; 425 and frame % 250 >= 100) * (1 - frame / 250 % 2 * 2)"/>
      <if when="gust != 0">
        <spawn entity="streak" at="{(frame * 29 % 320 - view-x) * facing-x} {frame * 17 % 190 - view-y}"/>
        <if when="frame % 250 = 100"><sound name="gust"/></if>
      </if>
    </on>
    <on every="1" when="gust != 0 and frame % 250 >= 140"><nudge by="{gust * 0.6} 0"/></on>

    <on every="1" when="height &lt; 7">
      <say text="Steer with {left} {right}. The sides wrap round." text-fr="Dirigez avec {left} {right}. Les bords se rejoignent."/>
    </on>
    <on every="1" when="height > 9 and height &lt; 17 and destroyed(foe) = 0">
      <say text="Click on the wasp, or shoot up with {shoot}." text-fr="Cliquez sur la guêpe, ou tirez avec {shoot}."/>
    </on>
    <on every="1" when="height > 20 and height &lt; 27">
      <say text="Drag the raft with the mouse." text-fr="Glissez le radeau à la souris."/>
    </on>
    <on every="1" when="rescue > 0">
      <say text="A fall costs a heart." text-fr="Une chute coûte un cœur."/>
    </on>
    <on every="1" when="height >= 141 and height &lt; 150">
      <say text="THE CLOUD SEA: a cloud bears one bounce." text-fr="LA MER DE NUAGES : un seul rebond par nuage."/>
    </on>
    <on every="1" when="height >= 285 and height &lt; 294">
      <say text="THE THUNDERHEAD: watch the wind." text-fr="L'ORAGE : gare au vent."/>
    </on>
    <on every="1" when="height >= 429 and height &lt; 438">
      <say text="THE AURORA: light fades, and ice slips." text-fr="L'AURORE : la lumière passe, la glace glisse."/>
    </on>
    <on every="1" when="height >= 573 and height &lt; 582">
      <say text="SPACE: Pip weighs less here." text-fr="L'ESPACE : Pip y pèse moins lourd."/>
    </on>
    <on every="1" when="height >= 717 and height &lt; 726">
      <say text="Land on the Moon to finish, or climb on." text-fr="Finissez sur la Lune, ou montez encore."/>
    </on>
  </entity>

  <entity name="tumbling" ghost="true" size="14 16" layer="front">
    <anim sheet="pip" frames="5 6" speed="3"/>
    <fall/>
  </entity>

  <entity name="seed" ghost="true" size="6 6">
    <anim sheet="things" frames="8 9" speed="3"/>
    <bullet life="32"/>
    <on touch="foe"><hurt who="other"/><remove/></on>
  </entity>

  <entity name="burst" ghost="true" layer="front">
    <anim sheet="things" frames="10-12" speed="5" once="true"/>
    <on after="15"><remove/></on>
  </entity>
  <entity name="dust" ghost="true">
    <anim sheet="things" frames="13-15" speed="4" once="true"/>
    <on after="12"><remove/></on>
  </entity>
  <entity name="streak" ghost="true" layer="back">
    <anim sheet="gifts" frames="9"/>
    <on event="start"><velocity x="gust * 6"/></on>
    <on after="24"><remove/></on>
  </entity>
</game>
