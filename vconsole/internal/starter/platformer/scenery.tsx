<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="scenery" tilewidth="16" tileheight="16" tilecount="18" columns="6">
 <image source="scenery.png" width="96" height="48"/>
 <tile id="10">
  <animation>
   <frame tileid="10" duration="500"/>
   <frame tileid="11" duration="400"/>
  </animation>
 </tile>
</tileset>
