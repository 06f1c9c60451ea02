"""Crazy Eights and Ludo in looks that were made for other games."""

import pytest

from playshelf_tabletop.eights import EIGHTS
from playshelf_tabletop.formats.materials import BOARD, PIECES
from playshelf_tabletop.ludo import LUDO
from plugins.tabletop.formats.tjger_games import read, svg, write

CARD_TABLE = """<tjger><settings><gamefield width="800" height="600"/></settings>
<backgrounds><background name="baize" color="40960" fixed="true"/></backgrounds>
<boards><board name="table" image="a.svg"/></boards>
<covers><cover name="tartan" image="a.svg"/><cover name="dots" image="b.svg"/></covers>
<cards><cardset name="french"><card color="hearts" sequence="1" image="a.svg" reflection="true"/></cardset>
<cardset name="german"><card color="acorns" sequence="1" image="b.svg"/></cardset></cards>
<parts><part type="trim" name="lace" image="a.svg"/><part type="trim" name="rope" image="b.svg"/></parts>
<colors><color type="chalk" default="255"/></colors>
<arrangements><arrangement name="north" cover="tartan"/><arrangement name="south" cover="dots"/></arrangements>
<gamefieldlayout><elements><cardset playerindex="0" ypos="bottom"/><pieceset xpos="20" ypos="400"/></elements>
</gamefieldlayout></tjger>"""


@pytest.fixture
def look(tmp_path):
    return lambda xml: write(tmp_path / "look", {"tjger.xml": xml, "a.svg": svg(70, 100), "b.svg": svg(70, 100)})


def table_of(configuration):
    return configuration.layouts, [each for each in configuration.materials if each.type == BOARD]


def test_a_table_for_the_other_sort_of_game_gives_way_to_the_games_own(look):
    ludo = table_of(read(LUDO, LUDO.own)[0])
    assert table_of(read(LUDO, look(CARD_TABLE))[0]) == ludo
    assert table_of(read(LUDO, EIGHTS.own)[0]) == ludo
    assert table_of(read(EIGHTS, LUDO.own)[0]) == table_of(read(EIGHTS, EIGHTS.own)[0])


def test_another_board_game_keeps_its_board_and_size_but_shows_no_spare_pieces(look):
    xml = """<tjger><boards><board name="chess" image="a.svg"/></boards>
        <gamefieldlayout><elements><pieceset/></elements></gamefieldlayout></tjger>"""
    [layout], [board] = table_of(read(LUDO, look(xml))[0])
    assert (board.name, layout.size) == ("chess", (70, 100))
    assert PIECES not in {each.type for each in layout.elements}


def appearance(shelf, game, folder):
    shelf.run(game, folder, settings={"hints": False})
    shelf.click("More")
    shelf.click("Appearance")
    return set(shelf.captions)


def test_appearance_offers_only_what_shows_in_this_game(shelf, look):
    for_cards = {"tartan", "dots", "french", "german", "north", "south", "Reflections"}
    for_nothing = {"lace", "rope", "Mix a colour"}
    offered = appearance(shelf, "ludo", look(CARD_TABLE))
    assert "Counters" in offered and not offered & (for_cards | for_nothing)
    offered = appearance(shelf, "eights", look(CARD_TABLE))
    assert for_cards <= offered and not offered & for_nothing
    shelf.click("Reflections")
    assert not shelf.activity.chosen_look.look.reflections
