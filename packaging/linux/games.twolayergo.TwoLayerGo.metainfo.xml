<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>games.twolayergo.TwoLayerGo</id>
  <name>Two-Layer Go</name>
  <summary>Go on two stacked boards</summary>
  <summary xml:lang="ko">두 층으로 쌓은 판에서 두는 바둑</summary>
  <developer_name>The Two-Layer Go authors</developer_name>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <description>
    <p>
      Go on two boards, wood below and glass above, where each point also touches its twin on the other floor. Play a
      friend or the computer on 9, 13 or 19 lines, in a 3D view or on flat boards.
    </p>
    <p>Lessons teach the game from the first stone, and it counts the score, gives hints and reviews a game for you.</p>
  </description>
  <launchable type="desktop-id">games.twolayergo.TwoLayerGo.desktop</launchable>
  <provides>
    <binary>twolayergo</binary>
    <binary>twolayergo-cli</binary>
    <mediatype>application/x-go-sgf</mediatype>
  </provides>
  <supports>
    <control>pointing</control>
    <control>keyboard</control>
  </supports>
  <content_rating type="oars-1.1"/>
</component>
