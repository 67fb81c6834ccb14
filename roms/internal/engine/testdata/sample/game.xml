<!-- The game of version1.save. It has a little of everything that a save holds. -->
<game title="Sample" save="spot" lives="20">
  <key name="left" keys="Left"/>
  <key name="right" keys="Right"/>
  <key name="jump" keys="Space"/>
  <key name="fire" keys="Z"/>
  <counter name="coins" keep="game"/>

  <entity name="ground" tile="true" solid="true"/>
  <entity name="ramp" tile="true" solid="true" slope="0 16"/>
  <entity name="water" tile="true"><on touch="player"><wade who="other"/></on></entity>
  <entity name="coin" tile="true">
    <on touch="player"><collect/><score/><set counter="coins" to="coins + 1 + random(3)"/></on>
  </entity>
  <entity name="flag"><on touch="player"><checkpoint/><say text="Halfway"/><switch name="lit" to="hold"/></on></entity>
  <entity name="hero" player="true" size="12 14">
    <fall/><run/><jump/>
    <on touch="box"><push/></on>
    <on key="fire"><spawn entity="shot" speed="3 0" most="1"/></on>
  </entity>
  <entity name="giant" like="hero" size="12 24" health="2" immune="30">
    <on event="hurt"><become entity="hero"/></on>
  </entity>
  <entity name="berry"><on touch="hero"><collect/><become who="other" entity="giant"/></on></entity>
  <entity name="shot" size="4 4"><fall/><bullet rebound="2" life="40"/></entity>
  <entity name="box" solid="true"><fall/></entity>
  <entity name="lift" solid="top" size="32 8"><path points="2 -2" wait="10"/></entity>
  <entity name="beetle" size="14 12">
    <fall/><patrol careful="true"/>
    <on touch="player" side="top"><kill/><bounce who="other"/></on>
    <on touch="player" side="sides"><hurt who="other"/></on>
  </entity>
  <legend>#=ground /=ramp ~=water o=coin F=flag h=hero *=berry B=box L=lift b=beetle</legend>

  <level name="meadow">
    <rows>
      ......o.o...................................
      .....*....L...........o.....................
      h.o./##.....B.F...b.......b.....o...b.......
      ########~~###################..#############
      ############################################
    </rows>
    <win when="x >= 42" next="road"/>
    <lose when="time > 12"/>
  </level>
  <level name="yard" death="respawn">
    <rows>
      h..F..b..o..b...
      ################
    </rows>
    <win when="x >= 15" next="end"/>
  </level>
  <level name="road">
    <rows>
      h...
      ####
    </rows>
    <generate toward="right" shift="true">
      <piece>
        .o.b..
        ######
      </piece>
      <piece>
        ..F..
        #####
      </piece>
    </generate>
    <win when="x > 50" next="yard"/>
  </level>
</game>
