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
    <background name="back.bright" repeat="true"/>
    <background name="back.classic" repeat="true"/>
    <background name="back.plain" color="9358054"/>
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
    <part type="eights.plate" name="plate" hidden="true"/>
    <part type="eights.stand" name="stand" hidden="true"/>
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

  <!-- For a wide window. Player 0 is whoever looks at the screen, and the others follow clockwise. -->
  <gamefieldlayout width="1500" height="660">
    <areas>
      <area name="mat" xpos="525" ypos="114" width="450" height="270"/>
      <area name="stock" xpos="560" ypos="128" width="180" height="238"/>
      <area name="pile" xpos="760" ypos="128" width="180" height="238"/>
      <area name="choice.left" xpos="150" ypos="232" width="350" height="160"/>
      <area name="choice.right" xpos="1000" ypos="232" width="350" height="160"/>

      <area name="hand0" xpos="184" ypos="398" width="1132" height="256"/>
      <area name="seat0" xpos="16" ypos="428" width="150" height="200"/>
      <area name="name0" xpos="26" ypos="544" width="130" height="34"/>

      <area name="hand1" xpos="14" ypos="108" width="270" height="104"/>
      <area name="seat1" xpos="24" ypos="14" width="250" height="88"/>
      <area name="name1" xpos="120" ypos="22" width="140" height="36"/>

      <area name="hand2" xpos="755" ypos="6" width="260" height="104"/>
      <area name="seat2" xpos="495" ypos="14" width="250" height="88"/>
      <area name="name2" xpos="591" ypos="22" width="140" height="36"/>

      <area name="hand3" xpos="1216" ypos="108" width="270" height="104"/>
      <area name="seat3" xpos="1226" ypos="14" width="250" height="88"/>
      <area name="name3" xpos="1322" ypos="22" width="140" height="36"/>
    </areas>
    <elements>
      <part type="eights.mat" area="mat" xpos="center" ypos="middle" percentsize="scale"/>
      <cardset area="stock" xpos="center" ypos="middle" percentsize="70" xspacing="-3" yspacing="-3" covered="true"/>
      <cardset area="pile" xpos="center" ypos="middle" percentsize="70" xspacing="3" yspacing="-3"/>
      <cardset type="eights.tokens" area="stock" xpos="center" ypos="middle" percentsize="80"/>
      <cardset type="eights.tokens" area="pile" xpos="59" ypos="middle" percentsize="68"/>
      <cardset type="eights.tokens" area="choice.left" xpos="center" ypos="middle" percentsize="84" xspacing="184"/>
      <cardset type="eights.tokens" area="choice.right" xpos="center" ypos="middle" percentsize="84" xspacing="184"/>

      <cardset playerindex="0" area="hand0" xpos="center" ypos="middle" percentsize="84" xspacing="204"/>
      <part type="eights.stand" playerindex="0" area="seat0"/>
      <playerinfo type="picture" playerindex="0" area="seat0" xpos="center" ypos="14" fontsize="94"/>
      <playerinfo type="name" playerindex="0" area="name0" xpos="center" ypos="middle" fontsize="24" color="3A2440"/>
      <playerinfo type="game_score" playerindex="0" area="seat0" xpos="center" ypos="152" fontsize="28" color="9C5A00"/>

      <cardset playerindex="1" area="hand1" xpos="center" ypos="middle" percentsize="33" xspacing="36" covered="true"/>
      <part type="eights.plate" playerindex="1" area="seat1"/>
      <playerinfo type="picture" playerindex="1" area="seat1" xpos="10" ypos="7" fontsize="70"/>
      <playerinfo type="name" playerindex="1" area="name1" xpos="left" ypos="middle" fontsize="24" color="3A2440"/>
      <playerinfo type="game_score" playerindex="1" area="seat1" xpos="98" ypos="44" fontsize="28" color="9C5A00"/>

      <cardset playerindex="2" area="hand2" xpos="center" ypos="middle" percentsize="33" xspacing="36" covered="true"/>
      <part type="eights.plate" playerindex="2" area="seat2"/>
      <playerinfo type="picture" playerindex="2" area="seat2" xpos="10" ypos="7" fontsize="70"/>
      <playerinfo type="name" playerindex="2" area="name2" xpos="left" ypos="middle" fontsize="24" color="3A2440"/>
      <playerinfo type="game_score" playerindex="2" area="seat2" xpos="98" ypos="44" fontsize="28" color="9C5A00"/>

      <cardset playerindex="3" area="hand3" xpos="center" ypos="middle" percentsize="33" xspacing="36" covered="true"/>
      <part type="eights.plate" playerindex="3" area="seat3"/>
      <playerinfo type="picture" playerindex="3" area="seat3" xpos="10" ypos="7" fontsize="70"/>
      <playerinfo type="name" playerindex="3" area="name3" xpos="left" ypos="middle" fontsize="24" color="3A2440"/>
      <playerinfo type="game_score" playerindex="3" area="seat3" xpos="98" ypos="44" fontsize="28" color="9C5A00"/>
    </elements>
  </gamefieldlayout>

  <!-- For a tall window, where a long hand goes on to a second row. -->
  <gamefieldlayout width="940" height="1120">
    <areas>
      <area name="mat" xpos="220" ypos="352" width="500" height="300"/>
      <area name="stock" xpos="258" ypos="366" width="200" height="268"/>
      <area name="pile" xpos="482" ypos="366" width="200" height="268"/>
      <area name="choice.left" xpos="30" ypos="342" width="170" height="330"/>
      <area name="choice.right" xpos="740" ypos="342" width="170" height="330"/>

      <area name="hand0" xpos="14" ypos="676" width="912" height="336"/>
      <area name="seat0" xpos="345" ypos="1020" width="250" height="88"/>
      <area name="name0" xpos="441" ypos="1028" width="140" height="36"/>

      <area name="hand1" xpos="10" ypos="224" width="270" height="104"/>
      <area name="seat1" xpos="20" ypos="130" width="250" height="88"/>
      <area name="name1" xpos="116" ypos="138" width="140" height="36"/>

      <area name="hand2" xpos="470" ypos="8" width="270" height="104"/>
      <area name="seat2" xpos="210" ypos="16" width="250" height="88"/>
      <area name="name2" xpos="306" ypos="24" width="140" height="36"/>

      <area name="hand3" xpos="660" ypos="224" width="270" height="104"/>
      <area name="seat3" xpos="670" ypos="130" width="250" height="88"/>
      <area name="name3" xpos="766" ypos="138" width="140" height="36"/>
    </areas>
    <elements>
      <part type="eights.mat" area="mat" xpos="center" ypos="middle" percentsize="scale"/>
      <cardset area="stock" xpos="center" ypos="middle" percentsize="78" xspacing="-3" yspacing="-3" covered="true"/>
      <cardset area="pile" xpos="center" ypos="middle" percentsize="78" xspacing="3" yspacing="-3"/>
      <cardset type="eights.tokens" area="stock" xpos="center" ypos="middle" percentsize="80"/>
      <cardset type="eights.tokens" area="pile" xpos="65" ypos="middle" percentsize="76"/>
      <cardset type="eights.tokens" area="choice.left" xpos="center" ypos="middle" percentsize="78" yspacing="170"/>
      <cardset type="eights.tokens" area="choice.right" xpos="center" ypos="middle" percentsize="78" yspacing="170"/>

      <cardset playerindex="0" area="hand0" xpos="center" ypos="middle" percentsize="90"
               xspacing="214" yspacing="100" orientation="ltr_down" wrapthreshold="11"/>
      <part type="eights.plate" playerindex="0" area="seat0"/>
      <playerinfo type="picture" playerindex="0" area="seat0" xpos="10" ypos="7" fontsize="70"/>
      <playerinfo type="name" playerindex="0" area="name0" xpos="left" ypos="middle" fontsize="24" color="3A2440"/>
      <playerinfo type="game_score" playerindex="0" area="seat0" xpos="98" ypos="44" fontsize="28" color="9C5A00"/>

      <cardset playerindex="1" area="hand1" xpos="center" ypos="middle" percentsize="33" xspacing="36" covered="true"/>
      <part type="eights.plate" playerindex="1" area="seat1"/>
      <playerinfo type="picture" playerindex="1" area="seat1" xpos="10" ypos="7" fontsize="70"/>
      <playerinfo type="name" playerindex="1" area="name1" xpos="left" ypos="middle" fontsize="24" color="3A2440"/>
      <playerinfo type="game_score" playerindex="1" area="seat1" xpos="98" ypos="44" fontsize="28" color="9C5A00"/>

      <cardset playerindex="2" area="hand2" xpos="center" ypos="middle" percentsize="33" xspacing="36" covered="true"/>
      <part type="eights.plate" playerindex="2" area="seat2"/>
      <playerinfo type="picture" playerindex="2" area="seat2" xpos="10" ypos="7" fontsize="70"/>
      <playerinfo type="name" playerindex="2" area="name2" xpos="left" ypos="middle" fontsize="24" color="3A2440"/>
      <playerinfo type="game_score" playerindex="2" area="seat2" xpos="98" ypos="44" fontsize="28" color="9C5A00"/>

      <cardset playerindex="3" area="hand3" xpos="center" ypos="middle" percentsize="33" xspacing="36" covered="true"/>
      <part type="eights.plate" playerindex="3" area="seat3"/>
      <playerinfo type="picture" playerindex="3" area="seat3" xpos="10" ypos="7" fontsize="70"/>
      <playerinfo type="name" playerindex="3" area="name3" xpos="left" ypos="middle" fontsize="24" color="3A2440"/>
      <playerinfo type="game_score" playerindex="3" area="seat3" xpos="98" ypos="44" fontsize="28" color="9C5A00"/>
    </elements>
  </gamefieldlayout>
</tjger>
