<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <!-- A file whose name matches only one glob gets that type whatever it holds, and other programs
       use our suffixes too. So it is the contents that decide. -->
  <mime-type type="application/x-gridchase-map">
    <comment>Gridchase map</comment>
    <comment xml:lang="el">Χάρτης Gridchase</comment>
    <comment xml:lang="pt_BR">Mapa do Gridchase</comment>
    <comment xml:lang="zh_CN">Gridchase 地图</comment>
    <sub-class-of type="text/plain"/>
    <icon name="gridchase"/>
    <magic priority="40">
      <match type="string" offset="0:1024" value="mode: roundup">
        <match type="string" offset="0:2048" value="\n###"/>
      </match>
      <match type="string" offset="0:1024" value="mode: night">
        <match type="string" offset="0:2048" value="\n###"/>
      </match>
      <match type="string" offset="0:1024" value="mode: tonight">
        <match type="string" offset="0:2048" value="\n###"/>
      </match>
      <match type="string" offset="0:1024" value="mode: daily">
        <match type="string" offset="0:2048" value="\n###"/>
      </match>
      <match type="string" offset="0:1024" value="mode: hunt">
        <match type="string" offset="0:2048" value="\n###"/>
      </match>
      <match type="string" offset="0:1024" value="mode: rats">
        <match type="string" offset="0:2048" value="\n###"/>
      </match>
      <match type="string" offset="0:1024" value="mode: ghost">
        <match type="string" offset="0:2048" value="\n###"/>
      </match>
      <match type="string" offset="0:1024" value="mode: pursuit">
        <match type="string" offset="0:2048" value="\n###"/>
      </match>
      <match type="string" offset="0:1024" value="mode: walls">
        <match type="string" offset="0:2048" value="\n###"/>
      </match>
    </magic>
  </mime-type>
  <mime-type type="application/x-gridchase-recording">
    <comment>Gridchase recording</comment>
    <comment xml:lang="el">Εγγραφή Gridchase</comment>
    <comment xml:lang="pt_BR">Gravação do Gridchase</comment>
    <comment xml:lang="zh_CN">Gridchase 录像</comment>
    <sub-class-of type="text/plain"/>
    <icon name="gridchase"/>
    <magic priority="60">
      <match type="string" offset="0:3" value="gridchase-recording:"/>
    </magic>
  </mime-type>
  <!-- This glob never matches alone, and it has less weight than that of JSON itself. -->
  <mime-type type="application/x-gridchase-game">
    <comment>Gridchase saved game</comment>
    <comment xml:lang="el">Αποθηκευμένο παιχνίδι Gridchase</comment>
    <comment xml:lang="pt_BR">Jogo salvo do Gridchase</comment>
    <comment xml:lang="zh_CN">Gridchase 存档</comment>
    <sub-class-of type="application/json"/>
    <icon name="gridchase"/>
    <glob pattern="*.json" weight="40"/>
    <magic priority="60">
      <match type="string" offset="0:64" value="&quot;format&quot;:&quot;gridchase-game&quot;"/>
    </magic>
  </mime-type>
</mime-info>
