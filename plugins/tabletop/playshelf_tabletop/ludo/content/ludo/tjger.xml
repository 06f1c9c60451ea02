<?xml version="1.0" encoding="UTF-8"?>
<tjger>
  <settings>
    <players min="2" max="4" onehuman="false" withouthuman="true" order="clockwise"/>
    <rules class="ludo.Rules"/>
    <gamestate record="game"/>
    <infodialogs turn="false" round="false" game="false"/>
    <delay round="0" turn="800" move="300"/>
    <changed aftermove="true"/>
    <statistics games="true" scores="false"/>
    <zoom min="20" max="300"/>
    <image welcome="/gfx/welcome.svg"/>
    <gamefield width="920" height="920" halign="center" valign="middle"/>
    <network port="47812"/>
    <hints path="/html" extension="html" game="hints.game"/>
  </settings>

  <players extension="svg" path="/gfx/players" playerimage="player" piececolor="piece">
    <player type="type.human" class="tjger.game.HumanPlayer"/>
    <player type="type.caterpillar" class="ludo.Caterpillar"/>
    <player type="type.badger" class="ludo.Badger"/>
    <player type="type.network" class="tjger.game.NetworkPlayer"/>
  </players>

  <backgrounds extension="svg" path="/gfx">
    <background name="back.garden"/>
    <background name="back.garden.night" hidden="true"/>
    <background name="back.wood"/>
    <background name="back.plain" color="4878245"/>
  </backgrounds>
  <boards extension="svg" path="/gfx" shadow="0;8;0.3">
    <board name="board.garden"/>
    <board name="board.garden.night" hidden="true"/>
    <board name="board.wood"/>
  </boards>
  <pieces extension="svg" path="/gfx">
    <pieceset name="pieces.garden">
      <piece color="piece0" sequencestart="1" sequenceend="4" image="/gfx/pieces.garden/piece0.svg"/>
      <piece color="piece1" sequencestart="1" sequenceend="4" image="/gfx/pieces.garden/piece1.svg"/>
      <piece color="piece2" sequencestart="1" sequenceend="4" image="/gfx/pieces.garden/piece2.svg"/>
      <piece color="piece3" sequencestart="1" sequenceend="4" image="/gfx/pieces.garden/piece3.svg"/>
    </pieceset>
    <pieceset name="pieces.wood">
      <piece color="piece0" sequencestart="1" sequenceend="4" image="/gfx/pieces.wood/piece0.svg"/>
      <piece color="piece1" sequencestart="1" sequenceend="4" image="/gfx/pieces.wood/piece1.svg"/>
      <piece color="piece2" sequencestart="1" sequenceend="4" image="/gfx/pieces.wood/piece2.svg"/>
      <piece color="piece3" sequencestart="1" sequenceend="4" image="/gfx/pieces.wood/piece3.svg"/>
    </pieceset>
  </pieces>
  <parts extension="svg" path="/gfx" shadow="0;6;0.3">
    <partset type="ludo.dice" name="dice.garden">
      <part color="die0" sequencestart="1" sequenceend="6"/>
      <part color="die1" sequencestart="1" sequenceend="6"/>
      <part color="die2" sequencestart="1" sequenceend="6"/>
      <part color="die3" sequencestart="1" sequenceend="6"/>
      <part color="ready0" sequence="0"/>
      <part color="ready1" sequence="0"/>
      <part color="ready2" sequence="0"/>
      <part color="ready3" sequence="0"/>
    </partset>
    <partset type="ludo.dice" name="dice.wood">
      <part color="die0" sequencestart="1" sequenceend="6"/>
      <part color="die1" sequencestart="1" sequenceend="6"/>
      <part color="die2" sequencestart="1" sequenceend="6"/>
      <part color="die3" sequencestart="1" sequenceend="6"/>
      <part color="ready0" sequence="0"/>
      <part color="ready1" sequence="0"/>
      <part color="ready2" sequence="0"/>
      <part color="ready3" sequence="0"/>
    </partset>
    <partset type="ludo.badges" name="badges.garden">
      <part color="badge0" sequence="0"/>
      <part color="badge1" sequence="0"/>
      <part color="badge2" sequence="0"/>
      <part color="badge3" sequence="0"/>
    </partset>
    <partset type="ludo.badges" name="badges.wood">
      <part color="badge0" sequence="0"/>
      <part color="badge1" sequence="0"/>
      <part color="badge2" sequence="0"/>
      <part color="badge3" sequence="0"/>
    </partset>
  </parts>
  <arrangements complete="false">
    <arrangement name="look.garden" background="back.garden" board="board.garden" pieceset="pieces.garden">
      <partset type="ludo.dice" value="dice.garden"/>
      <partset type="ludo.badges" value="badges.garden"/>
    </arrangement>
    <arrangement name="look.wood" background="back.wood" board="board.wood" pieceset="pieces.wood">
      <partset type="ludo.dice" value="dice.wood"/>
      <partset type="ludo.badges" value="badges.wood"/>
    </arrangement>
  </arrangements>

  <sounds extension="flac" path="/sounds">
    <soundset type="roll" name="roll.garden">
      <sound sequencestart="1" sequenceend="3"/>
    </soundset>
    <sound type="hop" name="hop.garden"/>
    <sound type="capture" name="capture.garden"/>
    <sound type="home" name="home.garden"/>
    <soundset type="roll" name="roll.wood">
      <sound sequencestart="1" sequenceend="3"/>
    </soundset>
    <sound type="hop" name="hop.wood"/>
    <sound type="capture" name="capture.wood"/>
    <sound type="home" name="home.wood"/>
  </sounds>
  <soundarrangements complete="false">
    <soundarrangement name="sounds.garden">
      <soundset type="roll" value="roll.garden"/>
      <sound type="hop" value="hop.garden"/>
      <sound type="capture" value="capture.garden"/>
      <sound type="home" value="home.garden"/>
    </soundarrangement>
    <soundarrangement name="sounds.wood">
      <soundset type="roll" value="roll.wood"/>
      <sound type="hop" value="hop.wood"/>
      <sound type="capture" value="capture.wood"/>
      <sound type="home" value="home.wood"/>
    </soundarrangement>
  </soundarrangements>

  <!-- Every square is an area. track0 is the first seat's star, and the track runs clockwise from it.
       yard2.0 and home2.0 are the first places in the third seat's yard and home column, and corner2 is its whole yard. -->
  <gamefieldlayout width="1950" height="930" boardx="515" boardy="5">
    <areas>
      <area name="track0" xpos="852" ypos="822" width="86" height="86"/>
      <area name="track1" xpos="852" ypos="742" width="86" height="86"/>
      <area name="track2" xpos="852" ypos="662" width="86" height="86"/>
      <area name="track3" xpos="852" ypos="582" width="86" height="86"/>
      <area name="track4" xpos="852" ypos="502" width="86" height="86"/>
      <area name="track5" xpos="772" ypos="502" width="86" height="86"/>
      <area name="track6" xpos="692" ypos="502" width="86" height="86"/>
      <area name="track7" xpos="612" ypos="502" width="86" height="86"/>
      <area name="track8" xpos="532" ypos="502" width="86" height="86"/>
      <area name="track9" xpos="532" ypos="422" width="86" height="86"/>
      <area name="track10" xpos="532" ypos="342" width="86" height="86"/>
      <area name="track11" xpos="612" ypos="342" width="86" height="86"/>
      <area name="track12" xpos="692" ypos="342" width="86" height="86"/>
      <area name="track13" xpos="772" ypos="342" width="86" height="86"/>
      <area name="track14" xpos="852" ypos="342" width="86" height="86"/>
      <area name="track15" xpos="852" ypos="262" width="86" height="86"/>
      <area name="track16" xpos="852" ypos="182" width="86" height="86"/>
      <area name="track17" xpos="852" ypos="102" width="86" height="86"/>
      <area name="track18" xpos="852" ypos="22" width="86" height="86"/>
      <area name="track19" xpos="932" ypos="22" width="86" height="86"/>
      <area name="track20" xpos="1012" ypos="22" width="86" height="86"/>
      <area name="track21" xpos="1012" ypos="102" width="86" height="86"/>
      <area name="track22" xpos="1012" ypos="182" width="86" height="86"/>
      <area name="track23" xpos="1012" ypos="262" width="86" height="86"/>
      <area name="track24" xpos="1012" ypos="342" width="86" height="86"/>
      <area name="track25" xpos="1092" ypos="342" width="86" height="86"/>
      <area name="track26" xpos="1172" ypos="342" width="86" height="86"/>
      <area name="track27" xpos="1252" ypos="342" width="86" height="86"/>
      <area name="track28" xpos="1332" ypos="342" width="86" height="86"/>
      <area name="track29" xpos="1332" ypos="422" width="86" height="86"/>
      <area name="track30" xpos="1332" ypos="502" width="86" height="86"/>
      <area name="track31" xpos="1252" ypos="502" width="86" height="86"/>
      <area name="track32" xpos="1172" ypos="502" width="86" height="86"/>
      <area name="track33" xpos="1092" ypos="502" width="86" height="86"/>
      <area name="track34" xpos="1012" ypos="502" width="86" height="86"/>
      <area name="track35" xpos="1012" ypos="582" width="86" height="86"/>
      <area name="track36" xpos="1012" ypos="662" width="86" height="86"/>
      <area name="track37" xpos="1012" ypos="742" width="86" height="86"/>
      <area name="track38" xpos="1012" ypos="822" width="86" height="86"/>
      <area name="track39" xpos="932" ypos="822" width="86" height="86"/>
      <area name="yard0.0" xpos="596" ypos="654" width="86" height="86"/>
      <area name="yard0.1" xpos="700" ypos="758" width="86" height="86"/>
      <area name="yard0.2" xpos="700" ypos="654" width="86" height="86"/>
      <area name="yard0.3" xpos="596" ypos="758" width="86" height="86"/>
      <area name="home0.0" xpos="932" ypos="742" width="86" height="86"/>
      <area name="home0.1" xpos="932" ypos="662" width="86" height="86"/>
      <area name="home0.2" xpos="932" ypos="582" width="86" height="86"/>
      <area name="home0.3" xpos="932" ypos="502" width="86" height="86"/>
      <area name="yard1.0" xpos="1164" ypos="86" width="86" height="86"/>
      <area name="yard1.1" xpos="1268" ypos="190" width="86" height="86"/>
      <area name="yard1.2" xpos="1268" ypos="86" width="86" height="86"/>
      <area name="yard1.3" xpos="1164" ypos="190" width="86" height="86"/>
      <area name="home1.0" xpos="932" ypos="102" width="86" height="86"/>
      <area name="home1.1" xpos="932" ypos="182" width="86" height="86"/>
      <area name="home1.2" xpos="932" ypos="262" width="86" height="86"/>
      <area name="home1.3" xpos="932" ypos="342" width="86" height="86"/>
      <area name="yard2.0" xpos="596" ypos="86" width="86" height="86"/>
      <area name="yard2.1" xpos="700" ypos="190" width="86" height="86"/>
      <area name="yard2.2" xpos="700" ypos="86" width="86" height="86"/>
      <area name="yard2.3" xpos="596" ypos="190" width="86" height="86"/>
      <area name="home2.0" xpos="612" ypos="422" width="86" height="86"/>
      <area name="home2.1" xpos="692" ypos="422" width="86" height="86"/>
      <area name="home2.2" xpos="772" ypos="422" width="86" height="86"/>
      <area name="home2.3" xpos="852" ypos="422" width="86" height="86"/>
      <area name="yard3.0" xpos="1164" ypos="654" width="86" height="86"/>
      <area name="yard3.1" xpos="1268" ypos="758" width="86" height="86"/>
      <area name="yard3.2" xpos="1268" ypos="654" width="86" height="86"/>
      <area name="yard3.3" xpos="1164" ypos="758" width="86" height="86"/>
      <area name="home3.0" xpos="1252" ypos="422" width="86" height="86"/>
      <area name="home3.1" xpos="1172" ypos="422" width="86" height="86"/>
      <area name="home3.2" xpos="1092" ypos="422" width="86" height="86"/>
      <area name="home3.3" xpos="1012" ypos="422" width="86" height="86"/>
      <area name="corner0" xpos="533" ypos="591" width="316" height="316"/>
      <area name="corner1" xpos="1101" ypos="23" width="316" height="316"/>
      <area name="corner2" xpos="533" ypos="23" width="316" height="316"/>
      <area name="corner3" xpos="1101" ypos="591" width="316" height="316"/>
      <area name="badge0" xpos="7" ypos="608" width="290" height="264"/>
      <area name="picture0" xpos="81" ypos="637" width="143" height="143"/>
      <area name="name0" xpos="33" ypos="801" width="238" height="58"/>
      <area name="die0" xpos="301" ypos="637" width="206" height="206"/>
      <area name="badge1" xpos="1653" ypos="58" width="290" height="264"/>
      <area name="picture1" xpos="1727" ypos="87" width="143" height="143"/>
      <area name="name1" xpos="1679" ypos="251" width="238" height="58"/>
      <area name="die1" xpos="1443" ypos="87" width="206" height="206"/>
      <area name="badge2" xpos="7" ypos="58" width="290" height="264"/>
      <area name="picture2" xpos="81" ypos="87" width="143" height="143"/>
      <area name="name2" xpos="33" ypos="251" width="238" height="58"/>
      <area name="die2" xpos="301" ypos="87" width="206" height="206"/>
      <area name="badge3" xpos="1653" ypos="608" width="290" height="264"/>
      <area name="picture3" xpos="1727" ypos="637" width="143" height="143"/>
      <area name="name3" xpos="1679" ypos="801" width="238" height="58"/>
      <area name="die3" xpos="1443" ypos="637" width="206" height="206"/>
    </areas>
    <elements>
      <playerinfo type="picture" area="picture0" playerindex="0" xpos="center" ypos="middle" fontsize="scale"/>
      <playerinfo type="name" area="name0" playerindex="0" xpos="center" ypos="middle" fontsize="42" color="33261A"/>
      <playerinfo type="picture" area="picture1" playerindex="1" xpos="center" ypos="middle" fontsize="scale"/>
      <playerinfo type="name" area="name1" playerindex="1" xpos="center" ypos="middle" fontsize="42" color="33261A"/>
      <playerinfo type="picture" area="picture2" playerindex="2" xpos="center" ypos="middle" fontsize="scale"/>
      <playerinfo type="name" area="name2" playerindex="2" xpos="center" ypos="middle" fontsize="42" color="33261A"/>
      <playerinfo type="picture" area="picture3" playerindex="3" xpos="center" ypos="middle" fontsize="scale"/>
      <playerinfo type="name" area="name3" playerindex="3" xpos="center" ypos="middle" fontsize="42" color="33261A"/>
    </elements>
  </gamefieldlayout>
  <gamefieldlayout width="1480" height="930" boardx="280" boardy="5">
    <areas>
      <area name="track0" xpos="617" ypos="822" width="86" height="86"/>
      <area name="track1" xpos="617" ypos="742" width="86" height="86"/>
      <area name="track2" xpos="617" ypos="662" width="86" height="86"/>
      <area name="track3" xpos="617" ypos="582" width="86" height="86"/>
      <area name="track4" xpos="617" ypos="502" width="86" height="86"/>
      <area name="track5" xpos="537" ypos="502" width="86" height="86"/>
      <area name="track6" xpos="457" ypos="502" width="86" height="86"/>
      <area name="track7" xpos="377" ypos="502" width="86" height="86"/>
      <area name="track8" xpos="297" ypos="502" width="86" height="86"/>
      <area name="track9" xpos="297" ypos="422" width="86" height="86"/>
      <area name="track10" xpos="297" ypos="342" width="86" height="86"/>
      <area name="track11" xpos="377" ypos="342" width="86" height="86"/>
      <area name="track12" xpos="457" ypos="342" width="86" height="86"/>
      <area name="track13" xpos="537" ypos="342" width="86" height="86"/>
      <area name="track14" xpos="617" ypos="342" width="86" height="86"/>
      <area name="track15" xpos="617" ypos="262" width="86" height="86"/>
      <area name="track16" xpos="617" ypos="182" width="86" height="86"/>
      <area name="track17" xpos="617" ypos="102" width="86" height="86"/>
      <area name="track18" xpos="617" ypos="22" width="86" height="86"/>
      <area name="track19" xpos="697" ypos="22" width="86" height="86"/>
      <area name="track20" xpos="777" ypos="22" width="86" height="86"/>
      <area name="track21" xpos="777" ypos="102" width="86" height="86"/>
      <area name="track22" xpos="777" ypos="182" width="86" height="86"/>
      <area name="track23" xpos="777" ypos="262" width="86" height="86"/>
      <area name="track24" xpos="777" ypos="342" width="86" height="86"/>
      <area name="track25" xpos="857" ypos="342" width="86" height="86"/>
      <area name="track26" xpos="937" ypos="342" width="86" height="86"/>
      <area name="track27" xpos="1017" ypos="342" width="86" height="86"/>
      <area name="track28" xpos="1097" ypos="342" width="86" height="86"/>
      <area name="track29" xpos="1097" ypos="422" width="86" height="86"/>
      <area name="track30" xpos="1097" ypos="502" width="86" height="86"/>
      <area name="track31" xpos="1017" ypos="502" width="86" height="86"/>
      <area name="track32" xpos="937" ypos="502" width="86" height="86"/>
      <area name="track33" xpos="857" ypos="502" width="86" height="86"/>
      <area name="track34" xpos="777" ypos="502" width="86" height="86"/>
      <area name="track35" xpos="777" ypos="582" width="86" height="86"/>
      <area name="track36" xpos="777" ypos="662" width="86" height="86"/>
      <area name="track37" xpos="777" ypos="742" width="86" height="86"/>
      <area name="track38" xpos="777" ypos="822" width="86" height="86"/>
      <area name="track39" xpos="697" ypos="822" width="86" height="86"/>
      <area name="yard0.0" xpos="361" ypos="654" width="86" height="86"/>
      <area name="yard0.1" xpos="465" ypos="758" width="86" height="86"/>
      <area name="yard0.2" xpos="465" ypos="654" width="86" height="86"/>
      <area name="yard0.3" xpos="361" ypos="758" width="86" height="86"/>
      <area name="home0.0" xpos="697" ypos="742" width="86" height="86"/>
      <area name="home0.1" xpos="697" ypos="662" width="86" height="86"/>
      <area name="home0.2" xpos="697" ypos="582" width="86" height="86"/>
      <area name="home0.3" xpos="697" ypos="502" width="86" height="86"/>
      <area name="yard1.0" xpos="929" ypos="86" width="86" height="86"/>
      <area name="yard1.1" xpos="1033" ypos="190" width="86" height="86"/>
      <area name="yard1.2" xpos="1033" ypos="86" width="86" height="86"/>
      <area name="yard1.3" xpos="929" ypos="190" width="86" height="86"/>
      <area name="home1.0" xpos="697" ypos="102" width="86" height="86"/>
      <area name="home1.1" xpos="697" ypos="182" width="86" height="86"/>
      <area name="home1.2" xpos="697" ypos="262" width="86" height="86"/>
      <area name="home1.3" xpos="697" ypos="342" width="86" height="86"/>
      <area name="yard2.0" xpos="361" ypos="86" width="86" height="86"/>
      <area name="yard2.1" xpos="465" ypos="190" width="86" height="86"/>
      <area name="yard2.2" xpos="465" ypos="86" width="86" height="86"/>
      <area name="yard2.3" xpos="361" ypos="190" width="86" height="86"/>
      <area name="home2.0" xpos="377" ypos="422" width="86" height="86"/>
      <area name="home2.1" xpos="457" ypos="422" width="86" height="86"/>
      <area name="home2.2" xpos="537" ypos="422" width="86" height="86"/>
      <area name="home2.3" xpos="617" ypos="422" width="86" height="86"/>
      <area name="yard3.0" xpos="929" ypos="654" width="86" height="86"/>
      <area name="yard3.1" xpos="1033" ypos="758" width="86" height="86"/>
      <area name="yard3.2" xpos="1033" ypos="654" width="86" height="86"/>
      <area name="yard3.3" xpos="929" ypos="758" width="86" height="86"/>
      <area name="home3.0" xpos="1017" ypos="422" width="86" height="86"/>
      <area name="home3.1" xpos="937" ypos="422" width="86" height="86"/>
      <area name="home3.2" xpos="857" ypos="422" width="86" height="86"/>
      <area name="home3.3" xpos="777" ypos="422" width="86" height="86"/>
      <area name="corner0" xpos="298" ypos="591" width="316" height="316"/>
      <area name="corner1" xpos="866" ypos="23" width="316" height="316"/>
      <area name="corner2" xpos="298" ypos="23" width="316" height="316"/>
      <area name="corner3" xpos="866" ypos="591" width="316" height="316"/>
      <area name="badge0" xpos="30" ypos="715" width="220" height="200"/>
      <area name="picture0" xpos="86" ypos="737" width="108" height="108"/>
      <area name="name0" xpos="50" ypos="861" width="180" height="44"/>
      <area name="die0" xpos="35" ypos="485" width="210" height="210"/>
      <area name="badge1" xpos="1230" ypos="15" width="220" height="200"/>
      <area name="picture1" xpos="1286" ypos="37" width="108" height="108"/>
      <area name="name1" xpos="1250" ypos="161" width="180" height="44"/>
      <area name="die1" xpos="1235" ypos="235" width="210" height="210"/>
      <area name="badge2" xpos="30" ypos="15" width="220" height="200"/>
      <area name="picture2" xpos="86" ypos="37" width="108" height="108"/>
      <area name="name2" xpos="50" ypos="161" width="180" height="44"/>
      <area name="die2" xpos="35" ypos="235" width="210" height="210"/>
      <area name="badge3" xpos="1230" ypos="715" width="220" height="200"/>
      <area name="picture3" xpos="1286" ypos="737" width="108" height="108"/>
      <area name="name3" xpos="1250" ypos="861" width="180" height="44"/>
      <area name="die3" xpos="1235" ypos="485" width="210" height="210"/>
    </areas>
    <elements>
      <playerinfo type="picture" area="picture0" playerindex="0" xpos="center" ypos="middle" fontsize="scale"/>
      <playerinfo type="name" area="name0" playerindex="0" xpos="center" ypos="middle" fontsize="32" color="33261A"/>
      <playerinfo type="picture" area="picture1" playerindex="1" xpos="center" ypos="middle" fontsize="scale"/>
      <playerinfo type="name" area="name1" playerindex="1" xpos="center" ypos="middle" fontsize="32" color="33261A"/>
      <playerinfo type="picture" area="picture2" playerindex="2" xpos="center" ypos="middle" fontsize="scale"/>
      <playerinfo type="name" area="name2" playerindex="2" xpos="center" ypos="middle" fontsize="32" color="33261A"/>
      <playerinfo type="picture" area="picture3" playerindex="3" xpos="center" ypos="middle" fontsize="scale"/>
      <playerinfo type="name" area="name3" playerindex="3" xpos="center" ypos="middle" fontsize="32" color="33261A"/>
    </elements>
  </gamefieldlayout>
  <gamefieldlayout width="930" height="1290" boardx="5" boardy="185">
    <areas>
      <area name="track0" xpos="342" ypos="1002" width="86" height="86"/>
      <area name="track1" xpos="342" ypos="922" width="86" height="86"/>
      <area name="track2" xpos="342" ypos="842" width="86" height="86"/>
      <area name="track3" xpos="342" ypos="762" width="86" height="86"/>
      <area name="track4" xpos="342" ypos="682" width="86" height="86"/>
      <area name="track5" xpos="262" ypos="682" width="86" height="86"/>
      <area name="track6" xpos="182" ypos="682" width="86" height="86"/>
      <area name="track7" xpos="102" ypos="682" width="86" height="86"/>
      <area name="track8" xpos="22" ypos="682" width="86" height="86"/>
      <area name="track9" xpos="22" ypos="602" width="86" height="86"/>
      <area name="track10" xpos="22" ypos="522" width="86" height="86"/>
      <area name="track11" xpos="102" ypos="522" width="86" height="86"/>
      <area name="track12" xpos="182" ypos="522" width="86" height="86"/>
      <area name="track13" xpos="262" ypos="522" width="86" height="86"/>
      <area name="track14" xpos="342" ypos="522" width="86" height="86"/>
      <area name="track15" xpos="342" ypos="442" width="86" height="86"/>
      <area name="track16" xpos="342" ypos="362" width="86" height="86"/>
      <area name="track17" xpos="342" ypos="282" width="86" height="86"/>
      <area name="track18" xpos="342" ypos="202" width="86" height="86"/>
      <area name="track19" xpos="422" ypos="202" width="86" height="86"/>
      <area name="track20" xpos="502" ypos="202" width="86" height="86"/>
      <area name="track21" xpos="502" ypos="282" width="86" height="86"/>
      <area name="track22" xpos="502" ypos="362" width="86" height="86"/>
      <area name="track23" xpos="502" ypos="442" width="86" height="86"/>
      <area name="track24" xpos="502" ypos="522" width="86" height="86"/>
      <area name="track25" xpos="582" ypos="522" width="86" height="86"/>
      <area name="track26" xpos="662" ypos="522" width="86" height="86"/>
      <area name="track27" xpos="742" ypos="522" width="86" height="86"/>
      <area name="track28" xpos="822" ypos="522" width="86" height="86"/>
      <area name="track29" xpos="822" ypos="602" width="86" height="86"/>
      <area name="track30" xpos="822" ypos="682" width="86" height="86"/>
      <area name="track31" xpos="742" ypos="682" width="86" height="86"/>
      <area name="track32" xpos="662" ypos="682" width="86" height="86"/>
      <area name="track33" xpos="582" ypos="682" width="86" height="86"/>
      <area name="track34" xpos="502" ypos="682" width="86" height="86"/>
      <area name="track35" xpos="502" ypos="762" width="86" height="86"/>
      <area name="track36" xpos="502" ypos="842" width="86" height="86"/>
      <area name="track37" xpos="502" ypos="922" width="86" height="86"/>
      <area name="track38" xpos="502" ypos="1002" width="86" height="86"/>
      <area name="track39" xpos="422" ypos="1002" width="86" height="86"/>
      <area name="yard0.0" xpos="86" ypos="834" width="86" height="86"/>
      <area name="yard0.1" xpos="190" ypos="938" width="86" height="86"/>
      <area name="yard0.2" xpos="190" ypos="834" width="86" height="86"/>
      <area name="yard0.3" xpos="86" ypos="938" width="86" height="86"/>
      <area name="home0.0" xpos="422" ypos="922" width="86" height="86"/>
      <area name="home0.1" xpos="422" ypos="842" width="86" height="86"/>
      <area name="home0.2" xpos="422" ypos="762" width="86" height="86"/>
      <area name="home0.3" xpos="422" ypos="682" width="86" height="86"/>
      <area name="yard1.0" xpos="654" ypos="266" width="86" height="86"/>
      <area name="yard1.1" xpos="758" ypos="370" width="86" height="86"/>
      <area name="yard1.2" xpos="758" ypos="266" width="86" height="86"/>
      <area name="yard1.3" xpos="654" ypos="370" width="86" height="86"/>
      <area name="home1.0" xpos="422" ypos="282" width="86" height="86"/>
      <area name="home1.1" xpos="422" ypos="362" width="86" height="86"/>
      <area name="home1.2" xpos="422" ypos="442" width="86" height="86"/>
      <area name="home1.3" xpos="422" ypos="522" width="86" height="86"/>
      <area name="yard2.0" xpos="86" ypos="266" width="86" height="86"/>
      <area name="yard2.1" xpos="190" ypos="370" width="86" height="86"/>
      <area name="yard2.2" xpos="190" ypos="266" width="86" height="86"/>
      <area name="yard2.3" xpos="86" ypos="370" width="86" height="86"/>
      <area name="home2.0" xpos="102" ypos="602" width="86" height="86"/>
      <area name="home2.1" xpos="182" ypos="602" width="86" height="86"/>
      <area name="home2.2" xpos="262" ypos="602" width="86" height="86"/>
      <area name="home2.3" xpos="342" ypos="602" width="86" height="86"/>
      <area name="yard3.0" xpos="654" ypos="834" width="86" height="86"/>
      <area name="yard3.1" xpos="758" ypos="938" width="86" height="86"/>
      <area name="yard3.2" xpos="758" ypos="834" width="86" height="86"/>
      <area name="yard3.3" xpos="654" ypos="938" width="86" height="86"/>
      <area name="home3.0" xpos="742" ypos="602" width="86" height="86"/>
      <area name="home3.1" xpos="662" ypos="602" width="86" height="86"/>
      <area name="home3.2" xpos="582" ypos="602" width="86" height="86"/>
      <area name="home3.3" xpos="502" ypos="602" width="86" height="86"/>
      <area name="corner0" xpos="23" ypos="771" width="316" height="316"/>
      <area name="corner1" xpos="591" ypos="203" width="316" height="316"/>
      <area name="corner2" xpos="23" ypos="203" width="316" height="316"/>
      <area name="corner3" xpos="591" ypos="771" width="316" height="316"/>
      <area name="badge0" xpos="18" ypos="1109" width="194" height="176"/>
      <area name="picture0" xpos="67" ypos="1128" width="95" height="95"/>
      <area name="name0" xpos="36" ypos="1237" width="158" height="39"/>
      <area name="die0" xpos="250" ypos="1118" width="160" height="160"/>
      <area name="badge1" xpos="718" ypos="5" width="194" height="176"/>
      <area name="picture1" xpos="767" ypos="24" width="95" height="95"/>
      <area name="name1" xpos="736" ypos="133" width="158" height="39"/>
      <area name="die1" xpos="520" ypos="12" width="160" height="160"/>
      <area name="badge2" xpos="18" ypos="5" width="194" height="176"/>
      <area name="picture2" xpos="67" ypos="24" width="95" height="95"/>
      <area name="name2" xpos="36" ypos="133" width="158" height="39"/>
      <area name="die2" xpos="250" ypos="12" width="160" height="160"/>
      <area name="badge3" xpos="718" ypos="1109" width="194" height="176"/>
      <area name="picture3" xpos="767" ypos="1128" width="95" height="95"/>
      <area name="name3" xpos="736" ypos="1237" width="158" height="39"/>
      <area name="die3" xpos="520" ypos="1118" width="160" height="160"/>
    </areas>
    <elements>
      <playerinfo type="picture" area="picture0" playerindex="0" xpos="center" ypos="middle" fontsize="scale"/>
      <playerinfo type="name" area="name0" playerindex="0" xpos="center" ypos="middle" fontsize="28" color="33261A"/>
      <playerinfo type="picture" area="picture1" playerindex="1" xpos="center" ypos="middle" fontsize="scale"/>
      <playerinfo type="name" area="name1" playerindex="1" xpos="center" ypos="middle" fontsize="28" color="33261A"/>
      <playerinfo type="picture" area="picture2" playerindex="2" xpos="center" ypos="middle" fontsize="scale"/>
      <playerinfo type="name" area="name2" playerindex="2" xpos="center" ypos="middle" fontsize="28" color="33261A"/>
      <playerinfo type="picture" area="picture3" playerindex="3" xpos="center" ypos="middle" fontsize="scale"/>
      <playerinfo type="name" area="name3" playerindex="3" xpos="center" ypos="middle" fontsize="28" color="33261A"/>
    </elements>
  </gamefieldlayout>
</tjger>
