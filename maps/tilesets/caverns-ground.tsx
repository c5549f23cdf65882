<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="caverns-ground" tilewidth="240" tileheight="192" tilecount="4" columns="0">
 <grid orientation="orthogonal" width="1" height="1"/>
 <tile id="0">
  <properties>
   <property name="picture" value="mat/surface-0"/>
   <property name="terrain" value="surface"/>
  </properties>
  <image width="240" height="192" source="../../sprites/baked/mat/surface-0.png"/>
 </tile>
 <tile id="1">
  <properties>
   <property name="picture" value="mat/surface-1"/>
   <property name="terrain" value="surface"/>
  </properties>
  <image width="240" height="192" source="../../sprites/baked/mat/surface-1.png"/>
 </tile>
 <tile id="2">
  <properties>
   <property name="picture" value="mat/cave-0"/>
   <property name="terrain" value="cave"/>
  </properties>
  <image width="240" height="192" source="../../sprites/baked/mat/cave-0.png"/>
 </tile>
 <tile id="3">
  <properties>
   <property name="picture" value="mat/cave-1"/>
   <property name="terrain" value="cave"/>
  </properties>
  <image width="240" height="192" source="../../sprites/baked/mat/cave-1.png"/>
 </tile>
</tileset>
