<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="deck" tilewidth="240" tileheight="192" tilecount="20" columns="0">
 <grid orientation="orthogonal" width="1" height="1"/>
 <tile id="0">
  <properties>
   <property name="count" type="int" value="1"/>
   <property name="pile" value="surface"/>
  </properties>
  <image width="240" height="192" source="tilesets/pictures/tiles/surface-blank.png"/>
 </tile>
 <tile id="1">
  <properties>
   <property name="count" type="int" value="2"/>
   <property name="pile" value="surface"/>
   <property name="wall" type="bool" value="true"/>
  </properties>
  <image width="240" height="192" source="tilesets/pictures/tiles/surface-wall.png"/>
 </tile>
 <tile id="2">
  <properties>
   <property name="count" type="int" value="1"/>
   <property name="door" type="bool" value="true"/>
   <property name="pile" value="surface"/>
  </properties>
  <image width="240" height="192" source="tilesets/pictures/tiles/surface-door.png"/>
 </tile>
 <tile id="3">
  <properties>
   <property name="count" type="int" value="4"/>
   <property name="monster" type="bool" value="true"/>
   <property name="pile" value="surface"/>
  </properties>
  <image width="240" height="192" source="tilesets/pictures/tiles/surface-monster.png"/>
 </tile>
 <tile id="4">
  <properties>
   <property name="count" type="int" value="2"/>
   <property name="event" type="bool" value="true"/>
   <property name="pile" value="surface"/>
  </properties>
  <image width="240" height="192" source="tilesets/pictures/tiles/surface-event.png"/>
 </tile>
 <tile id="5">
  <properties>
   <property name="count" type="int" value="3"/>
   <property name="loot" type="bool" value="true"/>
   <property name="pile" value="surface"/>
  </properties>
  <image width="240" height="192" source="tilesets/pictures/tiles/surface-loot.png"/>
 </tile>
 <tile id="6">
  <properties>
   <property name="count" type="int" value="1"/>
   <property name="loot" type="bool" value="true"/>
   <property name="monster" type="bool" value="true"/>
   <property name="pile" value="surface"/>
  </properties>
  <image width="240" height="192" source="tilesets/pictures/tiles/surface-monster-loot.png"/>
 </tile>
 <tile id="7">
  <properties>
   <property name="count" type="int" value="0"/>
   <property name="event" type="bool" value="true"/>
   <property name="monster" type="bool" value="true"/>
   <property name="pile" value="surface"/>
  </properties>
  <image width="240" height="192" source="tilesets/pictures/tiles/surface-monster-event.png"/>
 </tile>
 <tile id="8">
  <properties>
   <property name="count" type="int" value="0"/>
   <property name="event" type="bool" value="true"/>
   <property name="loot" type="bool" value="true"/>
   <property name="pile" value="surface"/>
  </properties>
  <image width="240" height="192" source="tilesets/pictures/tiles/surface-event-loot.png"/>
 </tile>
 <tile id="9">
  <properties>
   <property name="count" type="int" value="0"/>
   <property name="event" type="bool" value="true"/>
   <property name="loot" type="bool" value="true"/>
   <property name="monster" type="bool" value="true"/>
   <property name="pile" value="surface"/>
  </properties>
  <image width="240" height="192" source="tilesets/pictures/tiles/surface-monster-event-loot.png"/>
 </tile>
 <tile id="10">
  <properties>
   <property name="count" type="int" value="3"/>
   <property name="pile" value="cave"/>
  </properties>
  <image width="240" height="192" source="tilesets/pictures/tiles/cave-blank.png"/>
 </tile>
 <tile id="11">
  <properties>
   <property name="count" type="int" value="5"/>
   <property name="pile" value="cave"/>
   <property name="wall" type="bool" value="true"/>
  </properties>
  <image width="240" height="192" source="tilesets/pictures/tiles/cave-wall.png"/>
 </tile>
 <tile id="12">
  <properties>
   <property name="count" type="int" value="1"/>
   <property name="door" type="bool" value="true"/>
   <property name="pile" value="cave"/>
  </properties>
  <image width="240" height="192" source="tilesets/pictures/tiles/cave-door.png"/>
 </tile>
 <tile id="13">
  <properties>
   <property name="count" type="int" value="9"/>
   <property name="monster" type="bool" value="true"/>
   <property name="pile" value="cave"/>
  </properties>
  <image width="240" height="192" source="tilesets/pictures/tiles/cave-monster.png"/>
 </tile>
 <tile id="14">
  <properties>
   <property name="count" type="int" value="3"/>
   <property name="event" type="bool" value="true"/>
   <property name="pile" value="cave"/>
  </properties>
  <image width="240" height="192" source="tilesets/pictures/tiles/cave-event.png"/>
 </tile>
 <tile id="15">
  <properties>
   <property name="count" type="int" value="3"/>
   <property name="loot" type="bool" value="true"/>
   <property name="pile" value="cave"/>
  </properties>
  <image width="240" height="192" source="tilesets/pictures/tiles/cave-loot.png"/>
 </tile>
 <tile id="16">
  <properties>
   <property name="count" type="int" value="4"/>
   <property name="loot" type="bool" value="true"/>
   <property name="monster" type="bool" value="true"/>
   <property name="pile" value="cave"/>
  </properties>
  <image width="240" height="192" source="tilesets/pictures/tiles/cave-monster-loot.png"/>
 </tile>
 <tile id="17">
  <properties>
   <property name="count" type="int" value="3"/>
   <property name="event" type="bool" value="true"/>
   <property name="monster" type="bool" value="true"/>
   <property name="pile" value="cave"/>
  </properties>
  <image width="240" height="192" source="tilesets/pictures/tiles/cave-monster-event.png"/>
 </tile>
 <tile id="18">
  <properties>
   <property name="count" type="int" value="2"/>
   <property name="event" type="bool" value="true"/>
   <property name="loot" type="bool" value="true"/>
   <property name="pile" value="cave"/>
  </properties>
  <image width="240" height="192" source="tilesets/pictures/tiles/cave-event-loot.png"/>
 </tile>
 <tile id="19">
  <properties>
   <property name="count" type="int" value="1"/>
   <property name="event" type="bool" value="true"/>
   <property name="loot" type="bool" value="true"/>
   <property name="monster" type="bool" value="true"/>
   <property name="pile" value="cave"/>
  </properties>
  <image width="240" height="192" source="tilesets/pictures/tiles/cave-monster-event-loot.png"/>
 </tile>
</tileset>
