<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-gridchase-map">
    <comment>Gridchase map</comment>
    <comment xml:lang="el">Χάρτης Gridchase</comment>
    <comment xml:lang="pt_BR">Mapa do Gridchase</comment>
    <comment xml:lang="zh_CN">Gridchase 地图</comment>
    <sub-class-of type="text/plain"/>
    <icon name="gridchase"/>
    <glob pattern="*.grid"/>
  </mime-type>
  <mime-type type="application/x-gridchase-recording">
    <comment>Gridchase recording</comment>
    <comment xml:lang="el">Εγγραφή Gridchase</comment>
    <comment xml:lang="pt_BR">Gravação do Gridchase</comment>
    <comment xml:lang="zh_CN">Gridchase 录像</comment>
    <sub-class-of type="text/plain"/>
    <icon name="gridchase"/>
    <glob pattern="*.chase"/>
    <magic priority="60">
      <match type="string" offset="0" value="gridchase-recording:"/>
    </magic>
  </mime-type>
  <!-- These three have suffixes that others use too, so their contents decide. -->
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
  <mime-type type="application/x-gridchase-berkeley-layout">
    <comment>Berkeley Pac-Man layout</comment>
    <sub-class-of type="text/plain"/>
    <magic priority="40">
      <match type="string" offset="0" value="%%%%%">
        <match type="string" offset="5:200" value="%\n%"/>
      </match>
    </magic>
    <glob pattern="*.lay" weight="40"/>
  </mime-type>
  <mime-type type="application/x-gridchase-moving-ai-map">
    <comment>Moving AI grid map</comment>
    <sub-class-of type="text/plain"/>
    <magic priority="60">
      <match type="string" offset="0" value="type octile"/>
    </magic>
  </mime-type>
</mime-info>
