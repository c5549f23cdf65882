<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="caverns-marks" tilewidth="240" tileheight="192" tilecount="4" columns="0">
 <grid orientation="orthogonal" width="1" height="1"/>
 <tile id="0">
  <properties>
   <property name="zone" value="1"/>
  </properties>
  <image width="240" height="192" source="../../sprites/baked/mat/zone-1.png"/>
 </tile>
 <tile id="1">
  <properties>
   <property name="zone" value="2"/>
  </properties>
  <image width="240" height="192" source="../../sprites/baked/mat/zone-2.png"/>
 </tile>
 <tile id="2">
  <properties>
   <property name="zone" value="3"/>
  </properties>
  <image width="240" height="192" source="../../sprites/baked/mat/zone-3.png"/>
 </tile>
 <tile id="3">
  <properties>
   <property name="mark" value="start"/>
  </properties>
  <image width="240" height="192" source="../../sprites/baked/mat/start.png"/>
 </tile>
</tileset>
