<?xml version="1.0" encoding="UTF-8"?>
<tjger>
  <settings>
    <players min="2" max="4" onehuman="false" withouthuman="true" order="clockwise"/>
    <rules class="eights.Rules"/>
    <gamestate record="game"/>
    <infodialogs turn="false" round="true" game="false"/>
    <interrupt round="true"/>
    <delay round="600" turn="600" move="500"/>
    <changed newgame="false" newround="true" newturn="false" aftermove="true"/>
    <statistics games="true" scores="true" highscore="10" onlyfirst="true" scrollwhen="6"/>
    <zoom min="25" max="400"/>
    <image welcome="/gfx/welcome.svg"/>
    <gamefield width="1500" height="660" halign="center" valign="middle"/>
    <network port="28808"/>
    <hints path="/html" extension="html" application="hints.eights"/>
  </settings>

  <players extension="svg" path="/gfx/players" playerimage="player">
    <player type="type.human" class="tjger.game.HumanPlayer"/>
    <player type="type.chick" class="eights.Chick"/>
    <player type="type.raccoon" class="eights.Raccoon"/>
    <player type="type.network" class="tjger.game.NetworkPlayer"/>
  </players>

  <backgrounds extension="svg" path="/gfx">
    <background name="back.bright"/>
    <background name="back.classic" repeat="true"/>
    <background name="back.plain" color="9358054"/>
    <background name="back.bright.actions" hidden="true"/>
  </backgrounds>
  <covers extension="svg" path="/gfx" shadow="2;4;0.25">
    <cover name="cover.bright"/>
    <cover name="cover.classic"/>
  </covers>
  <cards extension="svg" path="/gfx" orderby="none" shadow="2;4;0.25">
    <cardset name="cards.bright">
      <card color="red" sequencestart="1" sequenceend="13"/>
      <card color="yellow" sequencestart="1" sequenceend="13"/>
      <card color="green" sequencestart="1" sequenceend="13"/>
      <card color="blue" sequencestart="1" sequenceend="13"/>
    </cardset>
    <cardset name="cards.classic">
      <card color="red" sequencestart="1" sequenceend="13"/>
      <card color="yellow" sequencestart="1" sequenceend="13"/>
      <card color="green" sequencestart="1" sequenceend="13"/>
      <card color="blue" sequencestart="1" sequenceend="13"/>
    </cardset>
    <cardset name="cards.bright.actions" hidden="true">
      <card color="red" sequencestart="11" sequenceend="13"/>
      <card color="yellow" sequencestart="11" sequenceend="13"/>
      <card color="green" sequencestart="11" sequenceend="13"/>
      <card color="blue" sequencestart="11" sequenceend="13"/>
    </cardset>
    <cardset name="cards.classic.actions" hidden="true">
      <card color="red" sequencestart="11" sequenceend="13"/>
      <card color="yellow" sequencestart="11" sequenceend="13"/>
      <card color="green" sequencestart="11" sequenceend="13"/>
      <card color="blue" sequencestart="11" sequenceend="13"/>
    </cardset>
    <cardset type="eights.tokens" name="tokens.bright">
      <card color="red" sequence="1"/>
      <card color="yellow" sequence="1"/>
      <card color="green" sequence="1"/>
      <card color="blue" sequence="1"/>
      <card color="pass" sequence="1"/>
    </cardset>
    <cardset type="eights.tokens" name="tokens.classic">
      <card color="red" sequence="1"/>
      <card color="yellow" sequence="1"/>
      <card color="green" sequence="1"/>
      <card color="blue" sequence="1"/>
      <card color="pass" sequence="1"/>
    </cardset>
  </cards>
  <parts extension="svg" path="/gfx">
    <part type="eights.mat" name="mat.bright"/>
    <part type="eights.mat" name="mat.classic"/>
    <part type="eights.mat" name="mat.bright.actions" hidden="true"/>
    <part type="eights.plate" name="plate" hidden="true"/>
  </parts>
  <arrangements complete="false">
    <arrangement name="look.bright" background="back.bright" cover="cover.bright" cardset="cards.bright">
      <cardset type="eights.tokens" value="tokens.bright"/>
      <part type="eights.mat" value="mat.bright"/>
    </arrangement>
    <arrangement name="look.classic" background="back.classic" cover="cover.classic" cardset="cards.classic">
      <cardset type="eights.tokens" value="tokens.classic"/>
      <part type="eights.mat" value="mat.classic"/>
    </arrangement>
  </arrangements>

  <sounds extension="flac" path="/sounds">
    <soundset type="play" name="play.toy">
      <sound sequencestart="1" sequenceend="3"/>
    </soundset>
    <sound type="draw" name="draw.toy"/>
    <sound type="shuffle" name="shuffle.toy"/>
    <sound type="eight" name="eight.toy"/>
    <sound type="call" name="call.toy"/>
    <sound type="pass" name="pass.toy"/>
    <sound type="one_left" name="one_left.toy"/>
    <sound type="out" name="out.toy"/>
    <soundset type="play" name="play.paper">
      <sound sequencestart="1" sequenceend="3"/>
    </soundset>
    <sound type="draw" name="draw.paper"/>
    <sound type="shuffle" name="shuffle.paper"/>
    <sound type="eight" name="eight.paper"/>
    <sound type="call" name="call.paper"/>
    <sound type="pass" name="pass.paper"/>
    <sound type="one_left" name="one_left.paper"/>
    <sound type="out" name="out.paper"/>
  </sounds>
  <soundarrangements complete="false">
    <soundarrangement name="sounds.toy">
      <soundset type="play" value="play.toy"/>
      <sound type="draw" value="draw.toy"/>
      <sound type="shuffle" value="shuffle.toy"/>
      <sound type="eight" value="eight.toy"/>
      <sound type="call" value="call.toy"/>
      <sound type="pass" value="pass.toy"/>
      <sound type="one_left" value="one_left.toy"/>
      <sound type="out" value="out.toy"/>
    </soundarrangement>
    <soundarrangement name="sounds.paper">
      <soundset type="play" value="play.paper"/>
      <sound type="draw" value="draw.paper"/>
      <sound type="shuffle" value="shuffle.paper"/>
      <sound type="eight" value="eight.paper"/>
      <sound type="call" value="call.paper"/>
      <sound type="pass" value="pass.paper"/>
      <sound type="one_left" value="one_left.paper"/>
      <sound type="out" value="out.paper"/>
    </soundarrangement>
  </soundarrangements>

  <!-- For a wide window. Player 0 is whoever looks at the screen. With two, players 0 and 2 face each other. -->
  <gamefieldlayout width="1500" height="660">
    <areas>
      <area name="mat" xpos="520" ypos="116" width="460" height="276"/>
      <area name="stock" xpos="558" ypos="132" width="182" height="240"/>
      <area name="pile" xpos="760" ypos="132" width="182" height="240"/>
      <area name="choice.left" xpos="516" ypos="12" width="232" height="108"/>
      <area name="choice.right" xpos="752" ypos="12" width="232" height="108"/>
      <area name="hand0" xpos="20" ypos="400" width="1460" height="256"/>

      <area name="seat0" xpos="305" ypos="140" width="200" height="200"/>
      <area name="plate0" xpos="295" ypos="344" width="220" height="50"/>
      <area name="name0" xpos="337" ypos="349" width="136" height="36"/>
      <area name="score0" xpos="471" ypos="349" width="44" height="36"/>

      <area name="seat1" xpos="32" ypos="36" width="200" height="200"/>
      <area name="plate1" xpos="22" ypos="238" width="220" height="50"/>
      <area name="name1" xpos="64" ypos="243" width="136" height="36"/>
      <area name="score1" xpos="198" ypos="243" width="44" height="36"/>
      <area name="hand1" xpos="12" ypos="290" width="240" height="96"/>

      <area name="seat2" xpos="1010" ypos="32" width="204" height="204"/>
      <area name="plate2" xpos="1002" ypos="238" width="220" height="50"/>
      <area name="name2" xpos="1044" ypos="243" width="136" height="36"/>
      <area name="score2" xpos="1178" ypos="243" width="44" height="36"/>
      <area name="hand2" xpos="992" ypos="290" width="240" height="96"/>

      <area name="seat3" xpos="1268" ypos="36" width="200" height="200"/>
      <area name="plate3" xpos="1258" ypos="238" width="220" height="50"/>
      <area name="name3" xpos="1300" ypos="243" width="136" height="36"/>
      <area name="score3" xpos="1434" ypos="243" width="44" height="36"/>
      <area name="hand3" xpos="1248" ypos="290" width="240" height="96"/>
    </areas>
    <elements>
      <part type="eights.mat" area="mat" xpos="center" ypos="middle" percentsize="scale"/>
      <cardset area="stock" xpos="center" ypos="middle" percentsize="73" xspacing="-3" yspacing="-3" covered="true"/>
      <cardset area="pile" xpos="center" ypos="middle" percentsize="73" xspacing="3" yspacing="-3"/>
      <cardset type="eights.tokens" area="stock" xpos="center" ypos="middle" percentsize="80"/>
      <cardset type="eights.tokens" area="pile" xpos="61" ypos="middle" percentsize="68"/>
      <cardset type="eights.tokens" area="choice.left" xpos="center" ypos="middle" percentsize="58" xspacing="118"/>
      <cardset type="eights.tokens" area="choice.right" xpos="center" ypos="middle" percentsize="58" xspacing="118"/>
      <cardset playerindex="0" area="hand0" xpos="center" ypos="middle" percentsize="82" xspacing="206"/>

      <part type="eights.plate" playerindex="0" area="plate0"/>
      <playerinfo type="picture" playerindex="0" area="seat0" xpos="center" ypos="middle" fontsize="scale"/>
      <playerinfo type="name" playerindex="0" area="name0" xpos="center" ypos="middle" fontsize="26" color="3A2440"/>
      <playerinfo type="game_score" playerindex="0" area="score0" xpos="center" ypos="middle" fontsize="26" color="9C5A00"/>

      <part type="eights.plate" playerindex="1" area="plate1"/>
      <playerinfo type="picture" playerindex="1" area="seat1" xpos="center" ypos="middle" fontsize="scale"/>
      <playerinfo type="name" playerindex="1" area="name1" xpos="center" ypos="middle" fontsize="26" color="3A2440"/>
      <playerinfo type="game_score" playerindex="1" area="score1" xpos="center" ypos="middle" fontsize="26" color="9C5A00"/>
      <cardset playerindex="1" area="hand1" xpos="center" ypos="middle" percentsize="31" xspacing="34" covered="true"/>

      <part type="eights.plate" playerindex="2" area="plate2"/>
      <playerinfo type="picture" playerindex="2" area="seat2" xpos="center" ypos="middle" fontsize="scale"/>
      <playerinfo type="name" playerindex="2" area="name2" xpos="center" ypos="middle" fontsize="26" color="3A2440"/>
      <playerinfo type="game_score" playerindex="2" area="score2" xpos="center" ypos="middle" fontsize="26" color="9C5A00"/>
      <cardset playerindex="2" area="hand2" xpos="center" ypos="middle" percentsize="31" xspacing="34" covered="true"/>

      <part type="eights.plate" playerindex="3" area="plate3"/>
      <playerinfo type="picture" playerindex="3" area="seat3" xpos="center" ypos="middle" fontsize="scale"/>
      <playerinfo type="name" playerindex="3" area="name3" xpos="center" ypos="middle" fontsize="26" color="3A2440"/>
      <playerinfo type="game_score" playerindex="3" area="score3" xpos="center" ypos="middle" fontsize="26" color="9C5A00"/>
      <cardset playerindex="3" area="hand3" xpos="center" ypos="middle" percentsize="31" xspacing="34" covered="true"/>
    </elements>
  </gamefieldlayout>

  <!-- For a tall window, where a long hand goes on to a second row. -->
  <gamefieldlayout width="940" height="1160">
    <areas>
      <area name="mat" xpos="230" ypos="490" width="480" height="288"/>
      <area name="stock" xpos="266" ypos="504" width="196" height="256"/>
      <area name="pile" xpos="478" ypos="504" width="196" height="256"/>
      <area name="choice.left" xpos="196" ypos="366" width="270" height="124"/>
      <area name="choice.right" xpos="474" ypos="366" width="270" height="124"/>
      <area name="hand0" xpos="14" ypos="796" width="912" height="350"/>

      <area name="seat0" xpos="26" ypos="530" width="180" height="180"/>
      <area name="plate0" xpos="6" ypos="712" width="220" height="50"/>
      <area name="name0" xpos="48" ypos="717" width="136" height="36"/>
      <area name="score0" xpos="182" ypos="717" width="44" height="36"/>

      <area name="seat1" xpos="65" ypos="30" width="180" height="180"/>
      <area name="plate1" xpos="45" ypos="212" width="220" height="50"/>
      <area name="name1" xpos="87" ypos="217" width="136" height="36"/>
      <area name="score1" xpos="221" ypos="217" width="44" height="36"/>
      <area name="hand1" xpos="18" ypos="264" width="274" height="96"/>

      <area name="seat2" xpos="367" ypos="10" width="206" height="206"/>
      <area name="plate2" xpos="360" ypos="218" width="220" height="50"/>
      <area name="name2" xpos="402" ypos="223" width="136" height="36"/>
      <area name="score2" xpos="536" ypos="223" width="44" height="36"/>
      <area name="hand2" xpos="328" ypos="270" width="284" height="96"/>

      <area name="seat3" xpos="695" ypos="30" width="180" height="180"/>
      <area name="plate3" xpos="675" ypos="212" width="220" height="50"/>
      <area name="name3" xpos="717" ypos="217" width="136" height="36"/>
      <area name="score3" xpos="851" ypos="217" width="44" height="36"/>
      <area name="hand3" xpos="648" ypos="264" width="274" height="96"/>
    </areas>
    <elements>
      <part type="eights.mat" area="mat" xpos="center" ypos="middle" percentsize="scale"/>
      <cardset area="stock" xpos="center" ypos="middle" percentsize="76" xspacing="-3" yspacing="-3" covered="true"/>
      <cardset area="pile" xpos="center" ypos="middle" percentsize="76" xspacing="3" yspacing="-3"/>
      <cardset type="eights.tokens" area="stock" xpos="center" ypos="middle" percentsize="80"/>
      <cardset type="eights.tokens" area="pile" xpos="63" ypos="middle" percentsize="74"/>
      <cardset type="eights.tokens" area="choice.left" xpos="center" ypos="middle" percentsize="68" xspacing="138"/>
      <cardset type="eights.tokens" area="choice.right" xpos="center" ypos="middle" percentsize="68" xspacing="138"/>
      <cardset playerindex="0" area="hand0" xpos="center" ypos="middle" percentsize="90"
               xspacing="220" yspacing="100" orientation="ltr_down" wrapthreshold="11"/>

      <part type="eights.plate" playerindex="0" area="plate0"/>
      <playerinfo type="picture" playerindex="0" area="seat0" xpos="center" ypos="middle" fontsize="scale"/>
      <playerinfo type="name" playerindex="0" area="name0" xpos="center" ypos="middle" fontsize="26" color="3A2440"/>
      <playerinfo type="game_score" playerindex="0" area="score0" xpos="center" ypos="middle" fontsize="26" color="9C5A00"/>

      <part type="eights.plate" playerindex="1" area="plate1"/>
      <playerinfo type="picture" playerindex="1" area="seat1" xpos="center" ypos="middle" fontsize="scale"/>
      <playerinfo type="name" playerindex="1" area="name1" xpos="center" ypos="middle" fontsize="26" color="3A2440"/>
      <playerinfo type="game_score" playerindex="1" area="score1" xpos="center" ypos="middle" fontsize="26" color="9C5A00"/>
      <cardset playerindex="1" area="hand1" xpos="center" ypos="middle" percentsize="31" xspacing="36" covered="true"/>

      <part type="eights.plate" playerindex="2" area="plate2"/>
      <playerinfo type="picture" playerindex="2" area="seat2" xpos="center" ypos="middle" fontsize="scale"/>
      <playerinfo type="name" playerindex="2" area="name2" xpos="center" ypos="middle" fontsize="26" color="3A2440"/>
      <playerinfo type="game_score" playerindex="2" area="score2" xpos="center" ypos="middle" fontsize="26" color="9C5A00"/>
      <cardset playerindex="2" area="hand2" xpos="center" ypos="middle" percentsize="31" xspacing="36" covered="true"/>

      <part type="eights.plate" playerindex="3" area="plate3"/>
      <playerinfo type="picture" playerindex="3" area="seat3" xpos="center" ypos="middle" fontsize="scale"/>
      <playerinfo type="name" playerindex="3" area="name3" xpos="center" ypos="middle" fontsize="26" color="3A2440"/>
      <playerinfo type="game_score" playerindex="3" area="score3" xpos="center" ypos="middle" fontsize="26" color="9C5A00"/>
      <cardset playerindex="3" area="hand3" xpos="center" ypos="middle" percentsize="31" xspacing="36" covered="true"/>
    </elements>
  </gamefieldlayout>
</tjger>
