<game id="example-jetpack" title="Night Shift" about="A jetpack runner." help="Hold {fly} to fly. Keep clear of the sparks." lives="0" music="sounds.score">
  <key name="fly" keys="Space Up" stick="fire"/>
  <sheet name="art" file="art.png"/>
  <show x="4" text="COINS {collected(coin)}"/>
  <counter name="metres"/>
  <show x="250" text="{metres} m"/>

  <entity name="pilot" player="true" size="8 13">
    <anim name="thrust" sheet="art" frames="4 5" speed="2" when="held(fly)"/>
    <anim name="walk" sheet="art" frames="0-3" speed="4"/>
    <anim name="jump" sheet="art" frames="6"/>
    <fall weight="0.8" limit="4"/>
    <on every="1"><velocity x="2 + x / 120.0"/><set counter="metres" to="x * 2"/></on>
    <on every="1" when="held(fly)"><velocity y="max(vy - 0.45, -3.2)"/></on>
    <on every="4" when="held(fly)"><spawn entity="smoke" at="-5 8" speed="{random(3) * 0.5} 2.5" sound="jet"/></on>
    <on touch="danger"><kill/></on>
    <on event="die"><spawn entity="blast" sound="crash"/><shake pixels="5"/><flash/></on>
  </entity>

  <entity name="floor" tile="true" solid="true"><anim sheet="art" frames="26"/></entity>
  <entity name="roof" like="floor"><anim sheet="art" frames="27"/></entity>
  <entity name="finish" tile="true"><anim sheet="art" frames="28-31" speed="4"/></entity>
  <entity name="coil" tile="true" tags="danger" size="10 14"><anim sheet="art" frames="22 23" speed="4"/></entity>
  <entity name="spark" like="coil" size="4 16"><anim sheet="art" frames="16-18" speed="3"/></entity>
  <entity name="arc" like="coil" size="16 10"><anim sheet="art" frames="19-21" speed="3"/></entity>
  <entity name="rocket" tags="danger" size="12 9" ghost="true">
    <anim sheet="art" frames="24 25" speed="2"/> <bullet speed="1.5" life="300"/>
    <on event="start"><sound name="alarm"/></on>
  </entity>
  <entity name="coin" tile="true">
    <anim sheet="art" frames="8-11" speed="5"/>
    <on touch="pilot"><score points="10"/><spawn entity="glint" sound="coin"/><collect/></on>
  </entity>
  <entity name="blast" ghost="true" layer="front">
    <anim sheet="art" frames="12-15" speed="5" once="true"/> <on after="20"><remove/></on>
  </entity>
  <entity name="glint" like="blast"><anim sheet="art" frames="32-34" speed="7" once="true"/></entity>
  <entity name="smoke" like="blast"><anim sheet="art" frames="7"/></entity>

  <legend>@=pilot #=floor ^=roof F=finish O=coil |=spark -=arc m=rocket c=coin</legend>
  <level title="Over, under, through" sky="002 103 204 414 634 753 753" look="6 0">
    <backdrop file="city.png" y="30" speed="0.2 0"/>
    <backdrop file="wall.png" speed="0.6 0"/>
    <rows>
      ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
      ...................................O....................................................O...................................O.............F...........
      ...................................|.......ccc..........................................|...................................|.............F...........
      ...................................|......c...c.....O-------O.......cc........ccc.......|.......ccc...............m.........O.............F...........
      .......................ccccc.......|...............................c..c.................|...........................................O.....F...........
      ..................cc...............O........O.....................c....c................O................cc.......c........ccc......|.....F...........
      .................c..........................|.......ccccccccc....c......cm.....O.................O.........c.....c.....m...ccc......|.....F...........
      ................c........O..................|..................................|.................|..........c...c...................O.....F...........
      ...............c.........|.......ccccc......O..................................|.......ccc.......|...........ccc............O.............F...........
      ..............c..........|..........................O-------O..................|.................|...........m..............|.....ccccc...F...........
      ...@........cc...........O.....................................................O.................O......O-----------O.......O.............F...........
      ######################################################################################################################################################
    </rows>
    <win when="touch(pilot, finish)"/>
  </level>
</game>
