<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="island-things" tilewidth="320" tileheight="440" tilecount="18" columns="0">
 <tileoffset x="-40" y="-16"/>
 <grid orientation="orthogonal" width="1" height="1"/>
 <tile id="0">
  <properties>
   <property name="mark" value="bush"/>
   <property name="picture" value="things/beach-bush-0"/>
  </properties>
  <image width="320" height="440" source="../../sprites/baked/things/beach-bush-0.png"/>
 </tile>
 <tile id="1">
  <properties>
   <property name="mark" value="bush"/>
   <property name="picture" value="things/beach-bush-1"/>
  </properties>
  <image width="320" height="440" source="../../sprites/baked/things/beach-bush-1.png"/>
 </tile>
 <tile id="2">
  <properties>
   <property name="mark" value="totem"/>
   <property name="picture" value="things/beach-totem"/>
  </properties>
  <image width="320" height="440" source="../../sprites/baked/things/beach-totem.png"/>
 </tile>
 <tile id="3">
  <properties>
   <property name="mark" value="bush"/>
   <property name="picture" value="things/jungle-bush-0"/>
  </properties>
  <image width="320" height="440" source="../../sprites/baked/things/jungle-bush-0.png"/>
 </tile>
 <tile id="4">
  <properties>
   <property name="mark" value="bush"/>
   <property name="picture" value="things/jungle-bush-1"/>
  </properties>
  <image width="320" height="440" source="../../sprites/baked/things/jungle-bush-1.png"/>
 </tile>
 <tile id="5">
  <properties>
   <property name="mark" value="totem"/>
   <property name="picture" value="things/jungle-totem"/>
  </properties>
  <image width="320" height="440" source="../../sprites/baked/things/jungle-totem.png"/>
 </tile>
 <tile id="6">
  <properties>
   <property name="mark" value="bush"/>
   <property name="picture" value="things/cove-bush-0"/>
  </properties>
  <image width="320" height="440" source="../../sprites/baked/things/cove-bush-0.png"/>
 </tile>
 <tile id="7">
  <properties>
   <property name="mark" value="bush"/>
   <property name="picture" value="things/cove-bush-1"/>
  </properties>
  <image width="320" height="440" source="../../sprites/baked/things/cove-bush-1.png"/>
 </tile>
 <tile id="8">
  <properties>
   <property name="mark" value="totem"/>
   <property name="picture" value="things/cove-totem"/>
  </properties>
  <image width="320" height="440" source="../../sprites/baked/things/cove-totem.png"/>
 </tile>
 <tile id="9">
  <properties>
   <property name="mark" value="bush"/>
   <property name="picture" value="things/volcano-bush-0"/>
  </properties>
  <image width="320" height="440" source="../../sprites/baked/things/volcano-bush-0.png"/>
 </tile>
 <tile id="10">
  <properties>
   <property name="mark" value="bush"/>
   <property name="picture" value="things/volcano-bush-1"/>
  </properties>
  <image width="320" height="440" source="../../sprites/baked/things/volcano-bush-1.png"/>
 </tile>
 <tile id="11">
  <properties>
   <property name="mark" value="totem"/>
   <property name="picture" value="things/volcano-totem"/>
  </properties>
  <image width="320" height="440" source="../../sprites/baked/things/volcano-totem.png"/>
 </tile>
 <tile id="12">
  <properties>
   <property name="mark" value="bush"/>
   <property name="picture" value="things/moon-bush-0"/>
  </properties>
  <image width="320" height="440" source="../../sprites/baked/things/moon-bush-0.png"/>
 </tile>
 <tile id="13">
  <properties>
   <property name="mark" value="bush"/>
   <property name="picture" value="things/moon-bush-1"/>
  </properties>
  <image width="320" height="440" source="../../sprites/baked/things/moon-bush-1.png"/>
 </tile>
 <tile id="14">
  <properties>
   <property name="mark" value="totem"/>
   <property name="picture" value="things/moon-totem"/>
  </properties>
  <image width="320" height="440" source="../../sprites/baked/things/moon-totem.png"/>
 </tile>
 <tile id="15">
  <properties>
   <property name="mark" value="bush"/>
   <property name="picture" value="things/village-bush-0"/>
  </properties>
  <image width="320" height="440" source="../../sprites/baked/things/village-bush-0.png"/>
 </tile>
 <tile id="16">
  <properties>
   <property name="mark" value="bush"/>
   <property name="picture" value="things/village-bush-1"/>
  </properties>
  <image width="320" height="440" source="../../sprites/baked/things/village-bush-1.png"/>
 </tile>
 <tile id="17">
  <properties>
   <property name="mark" value="totem"/>
   <property name="picture" value="things/village-totem"/>
  </properties>
  <image width="320" height="440" source="../../sprites/baked/things/village-totem.png"/>
 </tile>
</tileset>
