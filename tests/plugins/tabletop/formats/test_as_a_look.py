"""Any configuration becomes a playable look, and a player's choices pick from it."""

from dataclasses import replace

import pytest

from playshelf.library import library
from playshelf.media import Source
from playshelf.ui import Rect
from playshelf_tabletop.formats.layout import Length
from playshelf_tabletop.formats.looks import look_for
from playshelf_tabletop.formats.materials import BACKGROUND, CARDS, COVER, PIECES
from playshelf_tabletop.screen.field.spacing import spaced_plan
from plugins.tabletop.formats.tjger_games import Hasty, Snap, described, read, snap, svg, write


def pictures(material):
    return {(each.colour, each.sequence): each.picture.source.stem for each in material.members}


def test_an_empty_configuration_plays_as_the_games_own_and_lists_nothing(game, tmp_path):
    empty = write(tmp_path / "empty", {"tjger.xml": "<tjger/>"})
    look, own = read(game, empty)[0], read(game, game.own)[0]
    assert (look.rules, look.materials, look.settings, look.sounds) == (Snap, own.materials, own.settings, own.sounds)
    assert isinstance(look.player_types[1].computer, Hasty)
    assert (look.layouts[0].elements, look.message("hasty", language="fr")) == (own.layouts[0].elements, "Hare")
    said = described(game, empty)
    assert (said["materials"], said["layouts"], said["settings"]["rules"]) == ([], [], None)


def test_foreign_suits_stand_for_the_games_in_order(game, full):
    configuration = read(game, full)[0]
    look = look_for(configuration, {}, {}, {})
    hearts = {("red", number): f"hearts-{number}" for number in (1, 2, 3)}
    clubs = {("blue", number): "clubs" for number in (1, 2, 3, 4)}
    assert pictures(look.materials[CARDS]) == hearts | {("red", 4): "card"} | clubs
    assert {each.picture.size for each in look.materials[CARDS].members} == {(80, 120)}
    assert pictures(look.materials["marks"]) == {("red", 1): "hearts-1"}
    pieces = {("seat0", 1): "hello", ("seat0", 2): "hello", ("die", 1): "card", ("die", 2): "clubs"}
    assert pictures(look.materials[PIECES]) == pieces
    assert (configuration.players.least, configuration.players.most) == (3, 4)
    assert (look.sounds["die"].name, look.sounds["win"].name) == ("cup", "cheer")


def test_places_that_a_layout_lacks_come_from_the_games_own(game, full):
    [layout] = read(game, full)[0].layouts
    pile = layout.areas[1]
    # 400x200 is doubled to fit 800x600, which leaves 100 above. The look's margins are 20 and 10.
    assert (pile.name, pile.x, pile.y, pile.width) == ("pile", Length(180), Length(190), Length(80))
    cards = [(each.player, each.area) for each in layout.elements if each.element == "cardset"]
    assert cards == [(0, "south"), (None, "pile")]
    assert layout.elements[-1].size == 100


def test_a_borrowed_place_keeps_off_the_looks_own_cards(game, tmp_path):
    xml = """<tjger><gamefieldlayout width="400" height="200"><elements>
        <cardset playerindex="0" xpos="60" ypos="40" xspacing="20"/></elements></gamefieldlayout></tjger>"""
    configuration = read(game, write(tmp_path / "a", {"tjger.xml": xml}))[0]
    pile = spaced_plan(configuration.layouts[0], (0, 0), look_for(configuration, {}, {}, {})).areas["pile"]
    shared = pile.overlap(Rect(60, 40, 6 * 20 + 40, 60))  # The game has its pile at 100, 50.
    assert (shared.width * shared.height, pile.width, pile.height) == (0, 40, 60)


@pytest.mark.parametrize("place", ["xml", "Config", "res/raw", "assets/xml"])
def test_a_lone_file_finds_its_game_above_it_and_takes_it_into_the_library(game, tmp_path, monkeypatch, place):
    monkeypatch.setenv("PLAYSHELF_HOME", str(tmp_path / "home"))
    xml = '<tjger><covers path="/gfx" extension="svg"><cover name="owl"/><cover name="far" image="../../../far.svg"/>'
    files = {f"{place}/tjger.xml": xml + "</covers></tjger>", "gfx/owl.svg": svg(2, 3), "../far.svg": svg(2, 3)}
    file = write(tmp_path / "a", files) / place / "tjger.xml"
    kept = library.keep(Source(file), game)
    assert sorted(each.relative for each in kept.walk()) == sorted(["gfx/owl.svg", f"{place}/tjger.xml"])
    for path in (file, kept.path):
        configuration, [problem] = read(game, path)
        assert configuration.materials[0].picture.source.name == "owl.svg" and "outside" in problem.message


def test_a_foreign_pile_serves_as_the_games(game, tmp_path):
    xml = """<tjger><gamefieldlayout><areas><area name="heap" xpos="7"/></areas>
        <elements><cardset covered="true"/><cardset area="heap" angle="3"/></elements></gamefieldlayout></tjger>"""
    [layout] = read(game, write(tmp_path / "a", {"tjger.xml": xml}))[0].layouts
    assert [each.angle for each in layout.elements if each.area == "pile"] == [3]
    assert [each.x for each in layout.areas if each.name == "pile"] == [Length(7)]


def test_pictures_fit_a_borrowed_layout_and_missing_ones_are_passed_over(game, tmp_path):
    xml = '<tjger><covers extension="svg"><cover name="lost"/><cover name="big"/></covers></tjger>'
    folder = write(tmp_path / "a", {"tjger.xml": xml, "big.svg": svg(400, 600)})
    cover = look_for(read(game, folder)[0], {COVER: "lost"}, {}, {}).materials[COVER]
    assert (cover.name, cover.picture.size) == ("big", (40, 60))
    assert game.sidecars(Source(folder / "tjger.xml")) == [Source(folder / "big.svg")]


def test_choices(game, full):
    configuration = read(game, full)[0]
    stale = look_for(configuration, {BACKGROUND: "hello", "trim": "gone"}, {BACKGROUND: "#123456"}, {})
    assert (stale.materials[BACKGROUND].name, stale.materials["trim"].name) == ("snow", "clubs")
    assert stale.colours == {"ink": "#0000FF", "wax": "#00FF00", BACKGROUND: "#FFFFFF"}
    mixed = {BACKGROUND: "prés"}
    free = look_for(configuration, mixed, {BACKGROUND: "#123456"}, {})
    assert (free.materials["trim"].name, free.colours[BACKGROUND]) == ("clubs", "#123456")
    whole = look_for(replace(configuration, arrangements_complete=True), mixed, {BACKGROUND: "#123456"}, {})
    assert (whole.materials["trim"].name, whole.colours[BACKGROUND]) == ("hello", "#00A000")


def test_the_rules_class_tells_whose_look_it_is(game, full, tmp_path):
    other = snap(tmp_path / "other", rules="other.Rules")
    assert (game.owns(Source(full)), other.owns(Source(full)), other.claims(Source(full))) == (True, False, True)
    nobodys = Source(write(tmp_path / "a", {"look.xml": "<!-- <b> --><TJGER/>"}))
    assert game.owns(nobodys) and other.owns(nobodys)
    assert not game.claims(Source(full / "gfx")) and not game.claims(Source(full / "xml/menu.xml"))


def test_the_thumbnail_shows_the_background(game, full):
    image = game.thumbnail(Source(full), 64)
    assert (image.size, image.getpixel((63, 63))) == ((64, 64), (255, 255, 255, 255))
