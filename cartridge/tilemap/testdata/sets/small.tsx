<?xml version="1.0" encoding="UTF-8"?>
<tileset name="small" tilewidth="8" tileheight="8" spacing="1" margin="2" tilecount="8" columns="4">
 <image source="pictures/small.png" trans="ff00ff" width="39" height="21"/>
 <tile id="0" type="rock">
  <properties><property name="solid" type="bool" value="true"/></properties>
 </tile>
 <tile id="1" type="coin">
  <properties><property name="worth" type="int" value="10"/><property name="shine" type="float" value="0.5"/></properties>
 </tile>
 <tile id="6">
  <animation><frame tileid="6" duration="100"/><frame tileid="7" duration="60"/></animation>
 </tile>
</tileset>
