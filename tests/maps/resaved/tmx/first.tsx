<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="first" tilewidth="240" tileheight="192" tilecount="7" columns="0">
 <grid orientation="orthogonal" width="1" height="1"/>
 <tile id="0">
  <properties>
   <property name="count" type="int" value="1"/>
   <property name="loot" type="bool" value="true"/>
   <property name="pile" value="surface"/>
  </properties>
  <image width="240" height="192" source="../../../sprites/baked/tiles/surface-loot.png"/>
 </tile>
 <tile id="1">
  <properties>
   <property name="count" type="int" value="1"/>
   <property name="monster" type="bool" value="true"/>
   <property name="pile" value="surface"/>
  </properties>
  <image width="240" height="192" source="../../../sprites/baked/tiles/surface-monster.png"/>
 </tile>
 <tile id="2">
  <properties>
   <property name="count" type="int" value="1"/>
   <property name="event" type="bool" value="true"/>
   <property name="pile" value="surface"/>
  </properties>
  <image width="240" height="192" source="../../../sprites/baked/tiles/surface-event.png"/>
 </tile>
 <tile id="3">
  <properties>
   <property name="count" type="int" value="1"/>
   <property name="pile" value="surface"/>
   <property name="wall" type="bool" value="true"/>
  </properties>
  <image width="240" height="192" source="../../../sprites/baked/tiles/surface-wall.png"/>
 </tile>
 <tile id="4">
  <properties>
   <property name="count" type="int" value="1"/>
   <property name="loot" type="bool" value="true"/>
   <property name="monster" type="bool" value="true"/>
   <property name="pile" value="surface"/>
  </properties>
  <image width="240" height="192" source="../../../sprites/baked/tiles/surface-monster-loot.png"/>
 </tile>
 <tile id="5">
  <properties>
   <property name="count" type="int" value="1"/>
   <property name="door" type="bool" value="true"/>
   <property name="pile" value="surface"/>
  </properties>
  <image width="240" height="192" source="../../../sprites/baked/tiles/surface-door.png"/>
 </tile>
 <tile id="6">
  <properties>
   <property name="count" type="int" value="1"/>
   <property name="loot" type="bool" value="true"/>
   <property name="pile" value="surface"/>
  </properties>
  <image width="240" height="192" source="../../../sprites/baked/tiles/surface-loot.png"/>
 </tile>
</tileset>
