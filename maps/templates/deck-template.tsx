<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="deck" tilewidth="240" tileheight="192" tilecount="32" columns="0">
 <grid orientation="orthogonal" width="1" height="1"/>
 <tile id="0">
  <properties>
   <property name="count" type="int" value="0"/>
   <property name="pile" value="surface"/>
  </properties>
  <image width="240" height="192" source="../../sprites/baked/tiles/surface-blank.png"/>
 </tile>
 <tile id="1">
  <properties>
   <property name="count" type="int" value="2"/>
   <property name="pile" value="surface"/>
   <property name="wall" type="bool" value="true"/>
  </properties>
  <image width="240" height="192" source="../../sprites/baked/tiles/surface-wall.png"/>
 </tile>
 <tile id="2">
  <properties>
   <property name="count" type="int" value="1"/>
   <property name="door" type="bool" value="true"/>
   <property name="pile" value="surface"/>
  </properties>
  <image width="240" height="192" source="../../sprites/baked/tiles/surface-door.png"/>
 </tile>
 <tile id="3">
  <properties>
   <property name="count" type="int" value="4"/>
   <property name="monster" type="bool" value="true"/>
   <property name="pile" value="surface"/>
  </properties>
  <image width="240" height="192" source="../../sprites/baked/tiles/surface-monster.png"/>
 </tile>
 <tile id="4">
  <properties>
   <property name="count" type="int" value="3"/>
   <property name="event" type="bool" value="true"/>
   <property name="pile" value="surface"/>
  </properties>
  <image width="240" height="192" source="../../sprites/baked/tiles/surface-event.png"/>
 </tile>
 <tile id="5">
  <properties>
   <property name="count" type="int" value="2"/>
   <property name="loot" type="bool" value="true"/>
   <property name="pile" value="surface"/>
  </properties>
  <image width="240" height="192" source="../../sprites/baked/tiles/surface-loot.png"/>
 </tile>
 <tile id="6">
  <properties>
   <property name="count" type="int" value="1"/>
   <property name="loot" type="bool" value="true"/>
   <property name="monster" type="bool" value="true"/>
   <property name="pile" value="surface"/>
  </properties>
  <image width="240" height="192" source="../../sprites/baked/tiles/surface-monster-loot.png"/>
 </tile>
 <tile id="7">
  <properties>
   <property name="count" type="int" value="0"/>
   <property name="event" type="bool" value="true"/>
   <property name="monster" type="bool" value="true"/>
   <property name="pile" value="surface"/>
  </properties>
  <image width="240" height="192" source="../../sprites/baked/tiles/surface-monster-event.png"/>
 </tile>
 <tile id="8">
  <properties>
   <property name="count" type="int" value="0"/>
   <property name="event" type="bool" value="true"/>
   <property name="loot" type="bool" value="true"/>
   <property name="pile" value="surface"/>
  </properties>
  <image width="240" height="192" source="../../sprites/baked/tiles/surface-event-loot.png"/>
 </tile>
 <tile id="9">
  <properties>
   <property name="count" type="int" value="0"/>
   <property name="event" type="bool" value="true"/>
   <property name="loot" type="bool" value="true"/>
   <property name="monster" type="bool" value="true"/>
   <property name="pile" value="surface"/>
  </properties>
  <image width="240" height="192" source="../../sprites/baked/tiles/surface-monster-event-loot.png"/>
 </tile>
 <tile id="10">
  <properties>
   <property name="count" type="int" value="1"/>
   <property name="pile" value="cave"/>
  </properties>
  <image width="240" height="192" source="../../sprites/baked/tiles/cave-blank.png"/>
 </tile>
 <tile id="11">
  <properties>
   <property name="count" type="int" value="5"/>
   <property name="pile" value="cave"/>
   <property name="wall" type="bool" value="true"/>
  </properties>
  <image width="240" height="192" source="../../sprites/baked/tiles/cave-wall.png"/>
 </tile>
 <tile id="12">
  <properties>
   <property name="count" type="int" value="2"/>
   <property name="door" type="bool" value="true"/>
   <property name="pile" value="cave"/>
  </properties>
  <image width="240" height="192" source="../../sprites/baked/tiles/cave-door.png"/>
 </tile>
 <tile id="13">
  <properties>
   <property name="count" type="int" value="7"/>
   <property name="monster" type="bool" value="true"/>
   <property name="pile" value="cave"/>
  </properties>
  <image width="240" height="192" source="../../sprites/baked/tiles/cave-monster.png"/>
 </tile>
 <tile id="14">
  <properties>
   <property name="count" type="int" value="6"/>
   <property name="event" type="bool" value="true"/>
   <property name="pile" value="cave"/>
  </properties>
  <image width="240" height="192" source="../../sprites/baked/tiles/cave-event.png"/>
 </tile>
 <tile id="15">
  <properties>
   <property name="count" type="int" value="3"/>
   <property name="loot" type="bool" value="true"/>
   <property name="pile" value="cave"/>
  </properties>
  <image width="240" height="192" source="../../sprites/baked/tiles/cave-loot.png"/>
 </tile>
 <tile id="16">
  <properties>
   <property name="count" type="int" value="2"/>
   <property name="loot" type="bool" value="true"/>
   <property name="monster" type="bool" value="true"/>
   <property name="pile" value="cave"/>
  </properties>
  <image width="240" height="192" source="../../sprites/baked/tiles/cave-monster-loot.png"/>
 </tile>
 <tile id="17">
  <properties>
   <property name="count" type="int" value="2"/>
   <property name="event" type="bool" value="true"/>
   <property name="monster" type="bool" value="true"/>
   <property name="pile" value="cave"/>
  </properties>
  <image width="240" height="192" source="../../sprites/baked/tiles/cave-monster-event.png"/>
 </tile>
 <tile id="18">
  <properties>
   <property name="count" type="int" value="1"/>
   <property name="event" type="bool" value="true"/>
   <property name="loot" type="bool" value="true"/>
   <property name="pile" value="cave"/>
  </properties>
  <image width="240" height="192" source="../../sprites/baked/tiles/cave-event-loot.png"/>
 </tile>
 <tile id="19">
  <properties>
   <property name="count" type="int" value="1"/>
   <property name="event" type="bool" value="true"/>
   <property name="loot" type="bool" value="true"/>
   <property name="monster" type="bool" value="true"/>
   <property name="pile" value="cave"/>
  </properties>
  <image width="240" height="192" source="../../sprites/baked/tiles/cave-monster-event-loot.png"/>
 </tile>
 <tile id="20">
  <properties>
   <property name="count" type="int" value="1"/>
   <property name="pile" value="surface"/>
   <property name="place" value="sunny-spot"/>
  </properties>
  <image width="240" height="192" source="../../sprites/baked/tiles/surface-sunny-spot.png"/>
 </tile>
 <tile id="21">
  <properties>
   <property name="count" type="int" value="1"/>
   <property name="pile" value="cave"/>
   <property name="place" value="sunny-spot"/>
  </properties>
  <image width="240" height="192" source="../../sprites/baked/tiles/cave-sunny-spot.png"/>
 </tile>
 <tile id="22">
  <properties>
   <property name="count" type="int" value="2"/>
   <property name="pile" value="cave"/>
   <property name="place" value="perch"/>
  </properties>
  <image width="240" height="192" source="../../sprites/baked/tiles/cave-perch.png"/>
 </tile>
 <tile id="23">
  <properties>
   <property name="count" type="int" value="1"/>
   <property name="pile" value="cave"/>
   <property name="place" value="stall"/>
  </properties>
  <image width="240" height="192" source="../../sprites/baked/tiles/cave-stall.png"/>
 </tile>
 <tile id="24">
  <properties>
   <property name="count" type="int" value="2"/>
   <property name="pile" value="rumour"/>
   <property name="place" value="cache"/>
  </properties>
  <image width="240" height="192" source="../../sprites/baked/tiles/rumour-cache.png"/>
 </tile>
 <tile id="25">
  <properties>
   <property name="count" type="int" value="1"/>
   <property name="monster" type="bool" value="true"/>
   <property name="pile" value="rumour"/>
   <property name="place" value="lair"/>
  </properties>
  <image width="240" height="192" source="../../sprites/baked/tiles/rumour-monster-lair.png"/>
 </tile>
 <tile id="26">
  <properties>
   <property name="count" type="int" value="2"/>
   <property name="pile" value="rumour"/>
   <property name="place" value="shrine"/>
  </properties>
  <image width="240" height="192" source="../../sprites/baked/tiles/rumour-shrine.png"/>
 </tile>
 <tile id="27">
  <properties>
   <property name="count" type="int" value="1"/>
   <property name="pile" value="rumour"/>
   <property name="place" value="peephole"/>
  </properties>
  <image width="240" height="192" source="../../sprites/baked/tiles/rumour-peephole.png"/>
 </tile>
 <tile id="28">
  <properties>
   <property name="count" type="int" value="2"/>
   <property name="pile" value="rumour"/>
   <property name="place" value="glint"/>
  </properties>
  <image width="240" height="192" source="../../sprites/baked/tiles/rumour-glint.png"/>
 </tile>
 <tile id="29">
  <properties>
   <property name="count" type="int" value="1"/>
   <property name="pile" value="rumour"/>
   <property name="place" value="glow-worms"/>
  </properties>
  <image width="240" height="192" source="../../sprites/baked/tiles/rumour-glow-worms.png"/>
 </tile>
 <tile id="30">
  <properties>
   <property name="count" type="int" value="0"/>
   <property name="pile" value="surface"/>
   <property name="place" value="perch"/>
  </properties>
  <image width="240" height="192" source="../../sprites/baked/tiles/surface-perch.png"/>
 </tile>
 <tile id="31">
  <properties>
   <property name="count" type="int" value="0"/>
   <property name="pile" value="surface"/>
   <property name="place" value="stall"/>
  </properties>
  <image width="240" height="192" source="../../sprites/baked/tiles/surface-stall.png"/>
 </tile>
</tileset>
