<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="skiffwick" tilewidth="32" tileheight="32" tilecount="12" columns="4">
 <image source="skiffwick.png" width="128" height="96"/>
 <tile id="0" type="quay"/>
 <tile id="1" type="lantern"/>
 <tile id="2" type="water"/>
 <tile id="3" type="start"/>
 <tile id="4" type="gate"/>
 <tile id="5" type="bell"/>
 <tile id="6" type="burrow"/>
 <tile id="7" type="reeds"/>
 <tile id="8" type="current-left"/>
 <tile id="9" type="current-right"/>
 <tile id="10" type="current-up"/>
 <tile id="11" type="current-down"/>
</tileset>
