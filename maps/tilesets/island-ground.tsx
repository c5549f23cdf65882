<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="island-ground" tilewidth="240" tileheight="192" tilecount="60" columns="0">
 <grid orientation="orthogonal" width="1" height="1"/>
 <tile id="0">
  <properties>
   <property name="picture" value="ground/beach-main-0"/>
   <property name="scenery" value="beach"/>
  </properties>
  <image width="240" height="192" source="../../sprites/baked/ground/beach-main-0.png"/>
 </tile>
 <tile id="1">
  <properties>
   <property name="picture" value="ground/beach-main-1"/>
   <property name="scenery" value="beach"/>
  </properties>
  <image width="240" height="192" source="../../sprites/baked/ground/beach-main-1.png"/>
 </tile>
 <tile id="2">
  <properties>
   <property name="picture" value="ground/beach-main-2"/>
   <property name="scenery" value="beach"/>
  </properties>
  <image width="240" height="192" source="../../sprites/baked/ground/beach-main-2.png"/>
 </tile>
 <tile id="3">
  <properties>
   <property name="picture" value="ground/beach-main-3"/>
   <property name="scenery" value="beach"/>
  </properties>
  <image width="240" height="192" source="../../sprites/baked/ground/beach-main-3.png"/>
 </tile>
 <tile id="4">
  <properties>
   <property name="picture" value="ground/beach-main-4"/>
   <property name="scenery" value="beach"/>
  </properties>
  <image width="240" height="192" source="../../sprites/baked/ground/beach-main-4.png"/>
 </tile>
 <tile id="5">
  <properties>
   <property name="picture" value="ground/beach-main-5"/>
   <property name="scenery" value="beach"/>
  </properties>
  <image width="240" height="192" source="../../sprites/baked/ground/beach-main-5.png"/>
 </tile>
 <tile id="6">
  <properties>
   <property name="picture" value="ground/beach-path-0"/>
   <property name="scenery" value="beach"/>
  </properties>
  <image width="240" height="192" source="../../sprites/baked/ground/beach-path-0.png"/>
 </tile>
 <tile id="7">
  <properties>
   <property name="picture" value="ground/beach-path-1"/>
   <property name="scenery" value="beach"/>
  </properties>
  <image width="240" height="192" source="../../sprites/baked/ground/beach-path-1.png"/>
 </tile>
 <tile id="8">
  <properties>
   <property name="picture" value="ground/beach-path-2"/>
   <property name="scenery" value="beach"/>
  </properties>
  <image width="240" height="192" source="../../sprites/baked/ground/beach-path-2.png"/>
 </tile>
 <tile id="9">
  <properties>
   <property name="picture" value="ground/beach-path-3"/>
   <property name="scenery" value="beach"/>
  </properties>
  <image width="240" height="192" source="../../sprites/baked/ground/beach-path-3.png"/>
 </tile>
 <tile id="10">
  <properties>
   <property name="picture" value="ground/jungle-main-0"/>
   <property name="scenery" value="jungle"/>
  </properties>
  <image width="240" height="192" source="../../sprites/baked/ground/jungle-main-0.png"/>
 </tile>
 <tile id="11">
  <properties>
   <property name="picture" value="ground/jungle-main-1"/>
   <property name="scenery" value="jungle"/>
  </properties>
  <image width="240" height="192" source="../../sprites/baked/ground/jungle-main-1.png"/>
 </tile>
 <tile id="12">
  <properties>
   <property name="picture" value="ground/jungle-main-2"/>
   <property name="scenery" value="jungle"/>
  </properties>
  <image width="240" height="192" source="../../sprites/baked/ground/jungle-main-2.png"/>
 </tile>
 <tile id="13">
  <properties>
   <property name="picture" value="ground/jungle-main-3"/>
   <property name="scenery" value="jungle"/>
  </properties>
  <image width="240" height="192" source="../../sprites/baked/ground/jungle-main-3.png"/>
 </tile>
 <tile id="14">
  <properties>
   <property name="picture" value="ground/jungle-main-4"/>
   <property name="scenery" value="jungle"/>
  </properties>
  <image width="240" height="192" source="../../sprites/baked/ground/jungle-main-4.png"/>
 </tile>
 <tile id="15">
  <properties>
   <property name="picture" value="ground/jungle-main-5"/>
   <property name="scenery" value="jungle"/>
  </properties>
  <image width="240" height="192" source="../../sprites/baked/ground/jungle-main-5.png"/>
 </tile>
 <tile id="16">
  <properties>
   <property name="picture" value="ground/jungle-path-0"/>
   <property name="scenery" value="jungle"/>
  </properties>
  <image width="240" height="192" source="../../sprites/baked/ground/jungle-path-0.png"/>
 </tile>
 <tile id="17">
  <properties>
   <property name="picture" value="ground/jungle-path-1"/>
   <property name="scenery" value="jungle"/>
  </properties>
  <image width="240" height="192" source="../../sprites/baked/ground/jungle-path-1.png"/>
 </tile>
 <tile id="18">
  <properties>
   <property name="picture" value="ground/jungle-path-2"/>
   <property name="scenery" value="jungle"/>
  </properties>
  <image width="240" height="192" source="../../sprites/baked/ground/jungle-path-2.png"/>
 </tile>
 <tile id="19">
  <properties>
   <property name="picture" value="ground/jungle-path-3"/>
   <property name="scenery" value="jungle"/>
  </properties>
  <image width="240" height="192" source="../../sprites/baked/ground/jungle-path-3.png"/>
 </tile>
 <tile id="20">
  <properties>
   <property name="picture" value="ground/cove-main-0"/>
   <property name="scenery" value="cove"/>
  </properties>
  <image width="240" height="192" source="../../sprites/baked/ground/cove-main-0.png"/>
 </tile>
 <tile id="21">
  <properties>
   <property name="picture" value="ground/cove-main-1"/>
   <property name="scenery" value="cove"/>
  </properties>
  <image width="240" height="192" source="../../sprites/baked/ground/cove-main-1.png"/>
 </tile>
 <tile id="22">
  <properties>
   <property name="picture" value="ground/cove-main-2"/>
   <property name="scenery" value="cove"/>
  </properties>
  <image width="240" height="192" source="../../sprites/baked/ground/cove-main-2.png"/>
 </tile>
 <tile id="23">
  <properties>
   <property name="picture" value="ground/cove-main-3"/>
   <property name="scenery" value="cove"/>
  </properties>
  <image width="240" height="192" source="../../sprites/baked/ground/cove-main-3.png"/>
 </tile>
 <tile id="24">
  <properties>
   <property name="picture" value="ground/cove-main-4"/>
   <property name="scenery" value="cove"/>
  </properties>
  <image width="240" height="192" source="../../sprites/baked/ground/cove-main-4.png"/>
 </tile>
 <tile id="25">
  <properties>
   <property name="picture" value="ground/cove-main-5"/>
   <property name="scenery" value="cove"/>
  </properties>
  <image width="240" height="192" source="../../sprites/baked/ground/cove-main-5.png"/>
 </tile>
 <tile id="26">
  <properties>
   <property name="picture" value="ground/cove-path-0"/>
   <property name="scenery" value="cove"/>
  </properties>
  <image width="240" height="192" source="../../sprites/baked/ground/cove-path-0.png"/>
 </tile>
 <tile id="27">
  <properties>
   <property name="picture" value="ground/cove-path-1"/>
   <property name="scenery" value="cove"/>
  </properties>
  <image width="240" height="192" source="../../sprites/baked/ground/cove-path-1.png"/>
 </tile>
 <tile id="28">
  <properties>
   <property name="picture" value="ground/cove-path-2"/>
   <property name="scenery" value="cove"/>
  </properties>
  <image width="240" height="192" source="../../sprites/baked/ground/cove-path-2.png"/>
 </tile>
 <tile id="29">
  <properties>
   <property name="picture" value="ground/cove-path-3"/>
   <property name="scenery" value="cove"/>
  </properties>
  <image width="240" height="192" source="../../sprites/baked/ground/cove-path-3.png"/>
 </tile>
 <tile id="30">
  <properties>
   <property name="picture" value="ground/volcano-main-0"/>
   <property name="scenery" value="volcano"/>
  </properties>
  <image width="240" height="192" source="../../sprites/baked/ground/volcano-main-0.png"/>
 </tile>
 <tile id="31">
  <properties>
   <property name="picture" value="ground/volcano-main-1"/>
   <property name="scenery" value="volcano"/>
  </properties>
  <image width="240" height="192" source="../../sprites/baked/ground/volcano-main-1.png"/>
 </tile>
 <tile id="32">
  <properties>
   <property name="picture" value="ground/volcano-main-2"/>
   <property name="scenery" value="volcano"/>
  </properties>
  <image width="240" height="192" source="../../sprites/baked/ground/volcano-main-2.png"/>
 </tile>
 <tile id="33">
  <properties>
   <property name="picture" value="ground/volcano-main-3"/>
   <property name="scenery" value="volcano"/>
  </properties>
  <image width="240" height="192" source="../../sprites/baked/ground/volcano-main-3.png"/>
 </tile>
 <tile id="34">
  <properties>
   <property name="picture" value="ground/volcano-main-4"/>
   <property name="scenery" value="volcano"/>
  </properties>
  <image width="240" height="192" source="../../sprites/baked/ground/volcano-main-4.png"/>
 </tile>
 <tile id="35">
  <properties>
   <property name="picture" value="ground/volcano-main-5"/>
   <property name="scenery" value="volcano"/>
  </properties>
  <image width="240" height="192" source="../../sprites/baked/ground/volcano-main-5.png"/>
 </tile>
 <tile id="36">
  <properties>
   <property name="picture" value="ground/volcano-path-0"/>
   <property name="scenery" value="volcano"/>
  </properties>
  <image width="240" height="192" source="../../sprites/baked/ground/volcano-path-0.png"/>
 </tile>
 <tile id="37">
  <properties>
   <property name="picture" value="ground/volcano-path-1"/>
   <property name="scenery" value="volcano"/>
  </properties>
  <image width="240" height="192" source="../../sprites/baked/ground/volcano-path-1.png"/>
 </tile>
 <tile id="38">
  <properties>
   <property name="picture" value="ground/volcano-path-2"/>
   <property name="scenery" value="volcano"/>
  </properties>
  <image width="240" height="192" source="../../sprites/baked/ground/volcano-path-2.png"/>
 </tile>
 <tile id="39">
  <properties>
   <property name="picture" value="ground/volcano-path-3"/>
   <property name="scenery" value="volcano"/>
  </properties>
  <image width="240" height="192" source="../../sprites/baked/ground/volcano-path-3.png"/>
 </tile>
 <tile id="40">
  <properties>
   <property name="picture" value="ground/moon-main-0"/>
   <property name="scenery" value="moon"/>
  </properties>
  <image width="240" height="192" source="../../sprites/baked/ground/moon-main-0.png"/>
 </tile>
 <tile id="41">
  <properties>
   <property name="picture" value="ground/moon-main-1"/>
   <property name="scenery" value="moon"/>
  </properties>
  <image width="240" height="192" source="../../sprites/baked/ground/moon-main-1.png"/>
 </tile>
 <tile id="42">
  <properties>
   <property name="picture" value="ground/moon-main-2"/>
   <property name="scenery" value="moon"/>
  </properties>
  <image width="240" height="192" source="../../sprites/baked/ground/moon-main-2.png"/>
 </tile>
 <tile id="43">
  <properties>
   <property name="picture" value="ground/moon-main-3"/>
   <property name="scenery" value="moon"/>
  </properties>
  <image width="240" height="192" source="../../sprites/baked/ground/moon-main-3.png"/>
 </tile>
 <tile id="44">
  <properties>
   <property name="picture" value="ground/moon-main-4"/>
   <property name="scenery" value="moon"/>
  </properties>
  <image width="240" height="192" source="../../sprites/baked/ground/moon-main-4.png"/>
 </tile>
 <tile id="45">
  <properties>
   <property name="picture" value="ground/moon-main-5"/>
   <property name="scenery" value="moon"/>
  </properties>
  <image width="240" height="192" source="../../sprites/baked/ground/moon-main-5.png"/>
 </tile>
 <tile id="46">
  <properties>
   <property name="picture" value="ground/moon-path-0"/>
   <property name="scenery" value="moon"/>
  </properties>
  <image width="240" height="192" source="../../sprites/baked/ground/moon-path-0.png"/>
 </tile>
 <tile id="47">
  <properties>
   <property name="picture" value="ground/moon-path-1"/>
   <property name="scenery" value="moon"/>
  </properties>
  <image width="240" height="192" source="../../sprites/baked/ground/moon-path-1.png"/>
 </tile>
 <tile id="48">
  <properties>
   <property name="picture" value="ground/moon-path-2"/>
   <property name="scenery" value="moon"/>
  </properties>
  <image width="240" height="192" source="../../sprites/baked/ground/moon-path-2.png"/>
 </tile>
 <tile id="49">
  <properties>
   <property name="picture" value="ground/moon-path-3"/>
   <property name="scenery" value="moon"/>
  </properties>
  <image width="240" height="192" source="../../sprites/baked/ground/moon-path-3.png"/>
 </tile>
 <tile id="50">
  <properties>
   <property name="picture" value="ground/village-main-0"/>
   <property name="scenery" value="village"/>
  </properties>
  <image width="240" height="192" source="../../sprites/baked/ground/village-main-0.png"/>
 </tile>
 <tile id="51">
  <properties>
   <property name="picture" value="ground/village-main-1"/>
   <property name="scenery" value="village"/>
  </properties>
  <image width="240" height="192" source="../../sprites/baked/ground/village-main-1.png"/>
 </tile>
 <tile id="52">
  <properties>
   <property name="picture" value="ground/village-main-2"/>
   <property name="scenery" value="village"/>
  </properties>
  <image width="240" height="192" source="../../sprites/baked/ground/village-main-2.png"/>
 </tile>
 <tile id="53">
  <properties>
   <property name="picture" value="ground/village-main-3"/>
   <property name="scenery" value="village"/>
  </properties>
  <image width="240" height="192" source="../../sprites/baked/ground/village-main-3.png"/>
 </tile>
 <tile id="54">
  <properties>
   <property name="picture" value="ground/village-main-4"/>
   <property name="scenery" value="village"/>
  </properties>
  <image width="240" height="192" source="../../sprites/baked/ground/village-main-4.png"/>
 </tile>
 <tile id="55">
  <properties>
   <property name="picture" value="ground/village-main-5"/>
   <property name="scenery" value="village"/>
  </properties>
  <image width="240" height="192" source="../../sprites/baked/ground/village-main-5.png"/>
 </tile>
 <tile id="56">
  <properties>
   <property name="picture" value="ground/village-path-0"/>
   <property name="scenery" value="village"/>
  </properties>
  <image width="240" height="192" source="../../sprites/baked/ground/village-path-0.png"/>
 </tile>
 <tile id="57">
  <properties>
   <property name="picture" value="ground/village-path-1"/>
   <property name="scenery" value="village"/>
  </properties>
  <image width="240" height="192" source="../../sprites/baked/ground/village-path-1.png"/>
 </tile>
 <tile id="58">
  <properties>
   <property name="picture" value="ground/village-path-2"/>
   <property name="scenery" value="village"/>
  </properties>
  <image width="240" height="192" source="../../sprites/baked/ground/village-path-2.png"/>
 </tile>
 <tile id="59">
  <properties>
   <property name="picture" value="ground/village-path-3"/>
   <property name="scenery" value="village"/>
  </properties>
  <image width="240" height="192" source="../../sprites/baked/ground/village-path-3.png"/>
 </tile>
</tileset>
