"""What a tjger configuration says is what `check` lists, and what is wrong with it has a line."""

import json
import re
import shutil
from contextlib import suppress
from random import Random

import pytest

from playshelf import ContentError
from playshelf.media import Source
from plugins.tabletop.formats.tjger_games import FILES, FULL, described, read, svg, write


def test_settings_and_players(game, full):
    configuration, problems = read(game, full)
    said = game.describe(configuration)
    assert problems == []
    assert said["settings"] == {
        "rules": "snap.Rules",
        "players": {"min": 3, "max": 6, "onehuman": True, "withouthuman": True, "order": "counterclockwise"},
        "record": "round",
        "asktosave": "keep",
        "infodialogs": {"turn": True, "round": False, "game": True},
        "interrupt": {"round": True},
        "delay": {"round": 700, "turn": 150, "move": 0},
        "changed": {"newgame": True, "newround": False, "newturn": True, "aftermove": False},
        "statistics": {"games": True, "scores": True, "highscore": 7, "onlyfirst": True, "scrollwhen": 3}
        | {"lowerscoreisbetter": True},
        "zoom": {"min": 40, "max": 300},
        "welcome": "gfx/hello.svg",
        "gamefield": {"width": 800, "height": 600, "halign": "right", "valign": "middle"},
        "network": {"port": 4321},
        "hints": {"game": {"en": ["html/tips/en/tip0.html", "html/tips/en/tip1.html"]}},
        "hidenotshowagainhintoption": True,
        "instructions": {"en": "html/instructions_en.html", "fr": "règles.html"},
        "profiles": False,
    }
    assert said["players"]["images"] == ["gfx/face0.svg", "gfx/face1.svg"]
    types = [(each["kind"], each["image"]) for each in said["players"]["types"]]
    assert types == [("human", "gfx/type.human.svg"), ("computer", "gfx/hello.svg"), ("network", None)]
    radio, separator, action = said["menu"][0]["items"]
    assert (radio["ids"], separator["type"], action["shortcut"]) == (["zoom.50", "zoom.100"], "separator", "Plus")
    assert game.title(Source(full)) == "Parlour"


def test_materials_and_sounds(game, full):
    said = described(game, full)
    by = {(each["element"], each["name"]): each for each in said["materials"]}
    assert by["background", "hello"].items() >= {"width": 80, "repeat": True, "hidden": True}.items()
    assert by["background", "prés"]["color"] == "#00A000"
    assert by["board", "hello"].items() >= {"width": 40, "height": 60, "xpos": 12, "ypos": 34, "hidden": True}.items()
    assert by["board", "hello"]["reflection"] == {"gap": 4, "part": 0.25, "alpha": 0.75}
    cover = by["cover", "plaid"]
    assert (cover["width"], cover["shadow"]) == (80, {"x": 2, "y": 3, "alpha": 0.5})
    assert cover["reflection"] == {"gap": 0, "part": 0.5, "alpha": 0.5}
    cards = by["cardset", "french"]["members"]
    assert [each["value"] for each in cards] == [20, 2, 3, 14, 1, 2, 3, 4]
    assert cards[1]["image"] == "gfx/french/hearts-2.svg"
    shadows = [None, {"x": 5, "y": 5, "alpha": 0.5}, {"x": 7, "y": 8, "alpha": 0.25}]
    assert [cards[index]["shadow"] for index in (0, 1, 4)] == shadows
    assert [each["color"] for each in by["cardset", "stars"]["members"]] == ["tin", "gold"]
    assert by["partset", "sticks"]["type"] == "tally"
    assert said["colors"] == {"ink": "#0000FF", "wax": None}
    assert {each["type"]: each["files"] for each in said["sounds"]} == {
        "flip": ["sounds/soft.wav"],
        "throw": ["sounds/cup/throw-1.wav", "sounds/cup/throw-2.wav", "sounds/soft.wav"],
        "soundDice": ["sounds/soft.wav"],
    }
    quiet = {"name": "quiet", "choices": {"flip": "soft", "throw": "cup"}, "colors": {}}
    assert said["soundarrangements"] == {"complete": True, "items": [quiet]}


def test_layout(game, full):
    [layout] = described(game, full)["layouts"]
    [area], (cards, pieces, part, score) = layout["areas"], layout["elements"]
    assert (layout["margintop"], layout["marginleft"], layout["marginright"]) == (10, 20, 0)
    assert area.items() >= {"xpos": "center", "ypos": "75%", "height": 90, "marginright": "5%", "hidden": False}.items()
    assert cards.items() >= {"playerindex": 0, "area": "south", "xpos": "right", "percentsize": "scale_y"}.items()
    assert cards.items() >= {"angle": -90, "xspacing": 18, "orientation": "up_rtl", "wrapthreshold": 5}.items()
    assert (cards["covered"], pieces["orientation"], pieces["percentsize"], part["ypos"]) == (True, None, 60, "bottom")
    assert (score["type"], score["fontsize"], score["color"]) == ("round_score", "8%", "#102030")


def test_spelling_and_packing_leave_no_trace(game, full, tmp_path):
    clean = described(game, full)
    assert described(game, shutil.make_archive(tmp_path / "packed", "zip", tmp_path, "full")) == clean
    shouted = re.sub(r"</?\w+|\w+=(?=\")|true|scale_y", lambda word: word[0].upper(), FULL.partition("\n")[2])
    for text, encoding in [(shouted.replace("/gfx", "\\GFX"), "utf-16"), ("\r\n" + FULL, "utf-8-sig")]:
        assert described(game, write(full, {"xml/game.xml": text.encode(encoding)})) == clean


def test_a_declared_encoding_counts(game, tmp_path):
    text = '<?xml version="1.0" encoding="KOI8-R"?><tjger><colors><color type="мел"/></colors></tjger>'
    assert described(game, write(tmp_path / "a", {"a.xml": text.encode("koi8-r")}) / "a.xml")["colors"] == {"мел": None}


@pytest.mark.parametrize("given", [".", "res/raw/game.xml"])
def test_an_android_game(game, tmp_path, given):
    files = {
        "res/raw/game.xml": '<tjger><covers path="/gfx" extension="svg"><cover name="cover.red"/></covers></tjger>',
        "assets/gfx/cover.red.svg": svg(3, 4),
        "res/values/strings.xml": '<resources><string name="cover_red">Red</string></resources>',
        "res/values-fr/strings.xml": r'<resources><string name="cover_red">L\'\u00e9carlate</string></resources>',
    }
    configuration, problems = read(game, write(tmp_path / "app", files) / given)
    assert (problems, configuration.materials[0].picture.source.name) == ([], "cover.red.svg")
    assert [configuration.message("cover.red", language=each) for each in ("fr", "de")] == ["L'écarlate", "Red"]


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ('<settings><rules class="os.system"/></settings>', "no class os.system"),
        ('<settings><rules class="snap.Hasty"/></settings>', "no class snap.Hasty"),
        ('<settings><zoom min="big"/></settings>', "min=“big”"),
        ('<settings><zoom mim="5"/></settings>', "attribute mim"),
        ('<settings><advertisements active="true" url="https://example.com"/></settings>', "nothing is shown"),
        ('<backgrounds><background name="a" color="1" productid="p"/></backgrounds>', "nothing is locked"),
        ('<parts><extend type="a" partclass="b.C"/></parts>', "Java"),
        ("<dragons/>", "<dragons>"),
        ('<covers><cover name="a" image="/../snap/card.svg"/></covers>', "outside"),
        ('<covers><cover name="a" image="tjger.xml"/></covers>', "not a picture"),
        ('<cards><card color="a" sequencestart="1" sequenceend="52"/></cards>', "cannot be used: 51"),
        ('<cards><card color="a" sequencestart="1" sequenceend="999999"/></cards>', "1,000"),
        ('<arrangements><arrangement name="a" board="oak"/></arrangements>', "no oak"),
        ('<gamefieldlayout><elements><cardset area="attic"/></elements></gamefieldlayout>', "no area attic"),
    ],
)
def test_a_slip_is_one_warning_with_its_line(game, tmp_path, line, words):
    [problem] = read(game, write(tmp_path / "a", {"tjger.xml": f"<tjger>\n\n{line}</tjger>"}))[1]
    assert (problem.severity, problem.line) == ("warning", 3)
    assert words in problem.message


@pytest.mark.parametrize(
    "text",
    [
        '<?xml version="1.0"?>\n<tjger><a url="x&y=1"/></tjger>',
        "<tjger><soundarrangements>\n</arrangements></tjger>",
        '\n<!DOCTYPE tjger [<!ENTITY a "b">]><tjger/>',
        "<tjger>\n" + "<a>" * 64,
        "\n<memorize/>",
    ],
)
def test_broken_xml_is_refused_with_its_line(game, tmp_path, text):
    with pytest.raises(ContentError) as refusal:
        read(game, write(tmp_path / "a", {"tjger.xml": text}))
    assert refusal.value.line == 2


def test_a_drawing_that_is_cut_short_is_skipped(game, full):
    configuration, [problem] = read(game, write(full, {"gfx/french/hearts-2.svg": svg(80, 120)[:-3]}))
    assert "hearts-2.svg" in problem.message
    assert json.dumps(game.describe(configuration)).count('"skipped"') == 1


def test_includes_that_go_round_are_cut(game, full):
    write(full, {"xml/more.xml": '<messages>\n<include file="/xml/messages.xml"/></messages>'})
    configuration, [problem] = read(game, full)
    assert (problem.file[-8:], problem.line, configuration.message("title")) == ("more.xml", 2, "Parlour")


def test_mangled_files_are_read_or_refused(game, full):
    random = Random(8)
    junk = ["", "0", "-1", "1e999", "nan", "9" * 5000, "²", "%", "1;2;3;4", "/", "..", "true", "game.cardset", "hello"]
    places = list(re.finditer(r'(?<==")[^"]*', FULL))[2:]
    read_whole = 0
    for _ in range(40):
        text = FULL
        for place in sorted(random.sample(places, 25), key=lambda each: -each.start()):
            text = text[: place.start()] + random.choice(junk) + text[place.end() :]
        name = random.choice([each for each in FILES if each.endswith(".xml")])
        write(full, {name: FILES[name][: random.randrange(300)], "xml/game.xml": text})
        with suppress(ContentError):
            configuration, problems = read(game, full)
            json.dumps(game.describe(configuration), allow_nan=False)
            assert all(each.line for each in problems)
            read_whole += 1
    assert read_whole == 40
