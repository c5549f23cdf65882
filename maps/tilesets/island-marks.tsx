<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="island-marks" tilewidth="240" tileheight="192" tilecount="12" columns="0">
 <grid orientation="orthogonal" width="1" height="1"/>
 <tile id="0">
  <properties>
   <property name="mark" value="start-2"/>
   <property name="picture" value="marks/start-2"/>
  </properties>
  <image width="240" height="192" source="../../sprites/baked/marks/start-2.png"/>
 </tile>
 <tile id="1">
  <properties>
   <property name="mark" value="start-3"/>
   <property name="picture" value="marks/start-3"/>
  </properties>
  <image width="240" height="192" source="../../sprites/baked/marks/start-3.png"/>
 </tile>
 <tile id="2">
  <properties>
   <property name="mark" value="start-4"/>
   <property name="picture" value="marks/start-4"/>
  </properties>
  <image width="240" height="192" source="../../sprites/baked/marks/start-4.png"/>
 </tile>
 <tile id="3">
  <properties>
   <property name="mark" value="kama-always"/>
   <property name="picture" value="marks/kama-always"/>
  </properties>
  <image width="240" height="192" source="../../sprites/baked/marks/kama-always.png"/>
 </tile>
 <tile id="4">
  <properties>
   <property name="mark" value="kama-even"/>
   <property name="picture" value="marks/kama-even"/>
  </properties>
  <image width="240" height="192" source="../../sprites/baked/marks/kama-even.png"/>
 </tile>
 <tile id="5">
  <properties>
   <property name="mark" value="kama-three"/>
   <property name="picture" value="marks/kama-three"/>
  </properties>
  <image width="240" height="192" source="../../sprites/baked/marks/kama-three.png"/>
 </tile>
 <tile id="6">
  <properties>
   <property name="mark" value="demon"/>
   <property name="picture" value="marks/demon"/>
  </properties>
  <image width="240" height="192" source="../../sprites/baked/marks/demon.png"/>
 </tile>
 <tile id="7">
  <properties>
   <property name="mark" value="cage"/>
   <property name="picture" value="marks/cage"/>
  </properties>
  <image width="240" height="192" source="../../sprites/baked/marks/cage.png"/>
 </tile>
 <tile id="8">
  <properties>
   <property name="mark" value="pit"/>
   <property name="picture" value="marks/pit"/>
  </properties>
  <image width="240" height="192" source="../../sprites/baked/marks/pit.png"/>
 </tile>
 <tile id="9">
  <properties>
   <property name="mark" value="moon"/>
   <property name="picture" value="marks/moon"/>
  </properties>
  <image width="240" height="192" source="../../sprites/baked/marks/moon.png"/>
 </tile>
 <tile id="10">
  <properties>
   <property name="mark" value="bed"/>
   <property name="picture" value="marks/bed"/>
  </properties>
  <image width="240" height="192" source="../../sprites/baked/marks/bed.png"/>
 </tile>
 <tile id="11">
  <properties>
   <property name="mark" value="landing"/>
   <property name="picture" value="marks/landing"/>
  </properties>
  <image width="240" height="192" source="../../sprites/baked/marks/landing.png"/>
 </tile>
</tileset>
