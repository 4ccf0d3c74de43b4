<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>gridchase.desktop</id>
  <name>Gridchase</name>
  <summary>Eat rats, dodge chasers and build fences</summary>
  <summary xml:lang="el">Φάτε αρουραίους, αποφύγετε τους διώκτες και χτίστε φράχτες</summary>
  <summary xml:lang="pt-BR">Coma ratos, fuja dos perseguidores e construa cercas</summary>
  <summary xml:lang="zh-CN">吃老鼠，躲追兵，搭栅栏</summary>
  <description>
    <p>
      You are a cat on a grid. Waves of rats come for your cheese: draw a fence to pen them, hop in
      and feast, and dodge the chasers.
      When you are caught, rewind, and see why each chaser took each step.
    </p>
    <p>
      There are arcade modes, a book of puzzles that are proven solvable, and a map editor. Any game
      can be recorded and watched again, and programs in any language can play by the same rules.
    </p>
  </description>
  <launchable type="desktop-id">gridchase.desktop</launchable>
  <icon type="stock">gridchase</icon>
  <categories>
    <category>Game</category>
    <category>ArcadeGame</category>
    <category>LogicGame</category>
  </categories>
  <provides>
    <binary>gridchase</binary>
    <mediatype>application/x-gridchase-map</mediatype>
    <mediatype>application/x-gridchase-recording</mediatype>
    <mediatype>application/x-gridchase-game</mediatype>
  </provides>
  <recommends>
    <control>keyboard</control>
    <control>pointing</control>
  </recommends>
  <content_rating type="oars-1.1">
    <content_attribute id="violence-cartoon">mild</content_attribute>
  </content_rating>
</component>
