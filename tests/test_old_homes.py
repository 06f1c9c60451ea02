"""What a family stored with an earlier release opens whole. scripts/make_home.py played these values in."""

import shutil
from pathlib import Path

import pytest

import stored
from playshelf.children.progress import Progress
from playshelf.cli import main
from playshelf_tabletop import saves
from playshelf_tabletop.statistics import tallies

HOME = Path(__file__).parent / "homes" / "0.1.0"


@pytest.fixture
def shelf(home, open_shelf):
    shutil.copytree(HOME, home, dirs_exist_ok=True)
    shelf = open_shelf()
    yield shelf
    assert not stored.household(shelf).notices._said and not list(home.rglob("*.damaged-*"))


def offered(activity):
    return {source.name: source for source in activity.host.requester.offered()}


def test_the_family_and_their_scores(shelf):
    household = stored.household(shelf)
    children = household.children
    ada, zoe, bo = children.all
    assert [(each.name, each.picture) for each in children.all] == [("Ada", "🦊"), ("Zoé", "🐻"), ("Bo", "🐰")]
    assert [each.name for each in children.removed] == ["Cy"]
    assert [stored.total(household, each.name) for each in (ada, bo)] == [Progress(7, 6, 60), Progress(1, 1, 10)]
    assert (children.settings(zoe)["language"], children.settings(bo)["calm"]) == ("fr", True)
    assert (household.settings["music"], set(bo.hidden)) == (35, {"ludo"})
    [rule] = household.content_rules.rules("slide", [bo.id])
    assert rule.shows("cat.png") and not rule.shows("pig.png")
    assert "Picture Slide" not in shelf.captions and "Pairs" in shelf.captions
    scores = {
        id: [each.name for table in household.scoreboard.tables(id).values() for each in table.entries]
        for id in ("pairs", "slide", "wordsearch", "ispy")
    }
    assert scores == {"pairs": ["Ada", "Bo"], "slide": ["Ada"], "wordsearch": ["Ada"], "ispy": ["Ada"]}


def test_their_backup_brings_back_every_file(home, open_shelf):
    assert main(["restore", str(next(HOME.glob("exports/*.zip")))]) == 0
    kept = [file for folder in ("library", "children") for file in (HOME / "data" / folder).rglob("*.*")]
    kept = [file for file in kept if file.suffix != ".spare"]
    children = stored.household(open_shelf()).children
    assert [each.name for each in (*children.all, *children.removed)] == ["Ada", "Zoé", "Bo", "Cy"]
    for file in kept:
        place = file.relative_to(HOME).as_posix().replace("/first/", f"/{children.all[0].id}/")
        assert (home / place).read_bytes() == file.read_bytes()
    assert len(kept) > 60


def test_their_own_content(shelf, home):
    library = home / "data" / "library"
    shelf.run("pairs", library / "card-sets" / "Farm")
    assert "At Grandma's" in shelf.texts
    shelf.run("wordsearch", library / "word-lists" / "Week 3")
    assert {"Week 3", "fox", "lion", "école", "said"} <= set(shelf.texts)
    for id, item in {"pairs": "card-sets/Farm (2)", "ispy": "scenes/Room", "dot2dot": "dot-pictures/Kite"}.items():
        assert main(["check", id, str(library / item)]) == 0
    assert shelf.run("screenmate", seed=None)._source.name == "Blob"
    assert sorted(each.stem for each in (library / "pictures").iterdir()) == ["cat", "dog", "hen", "pig"]
    shelf.edit("screenmate")
    shelf.click("Carry on")
    assert "There is no sheet. Drop one here." not in shelf.texts


def test_a_childs_pictures_and_tunes(shelf):
    def colour_at(across):
        page, (left, top) = shelf.activity.paint_area.rect, shelf.pixel(0, 0)
        point = left + page.x + across * page.width, top + page.centre[1]
        return "#{:02X}{:02X}{:02X}".format(*shelf.screenshot().getpixel(point)[:3])

    shelf.run("colouring", seed=None)
    assert (colour_at(0.2), colour_at(0.8)) == ("#EE3B3B", "#2F72E4")
    dots = shelf.run("dot2dot", seed=None)
    assert dots.joining.last == 2
    [kite] = [source for name, source in offered(dots).items() if name.startswith("Kite 2026")]
    shelf.run("dot2dot", kite.path, seed=None)
    shelf.advance(1)
    assert colour_at(0.5) == "#EE3B3B"
    music = shelf.run("music", seed=None)
    assert [note.pitch for note in music._draft.notes] == [60, 64, 67, 71] and "Cat song" in shelf.texts


def test_games_under_way(shelf):
    pairs = shelf.run("pairs", seed=None)
    assert {"1 pair", "giraffe"} <= set(shelf.texts)
    assert sorted(each.name for each in pairs._choices.playlist()) == ["Farm", "Farm (2)"]
    for id, moves, robot, background in ("eights", 9, "Chick", "classic"), ("ludo", 8, "Caterpillar", "wood"):
        table = shelf.run(id, seed=None)
        rocket, recorded = (saves.read(table.host.storage.load(name), table.lineup) for name in ("rocket", "recorded"))
        assert len(table.saved_state()["moves"]) == len(rocket.match.log) == moves and recorded.match.over
        assert {each.name: each.played for each in tallies(table.host) if each.played} == {"Ada": 1, robot: 1}
        assert table.chosen_look.look.materials["game.background"].name == f"back.{background}"


@pytest.mark.parametrize(("id", "moves"), [("pairs", 2), ("ludo", 8)])
def test_an_old_game_is_kept_until_it_is_replaced_and_then_never_comes_back(shelf, id, moves):
    def played(**how):
        state = shelf.run(id, **how).saved_state() or {"moves": []}
        return len(state.get("match", state)["moves"])

    assert played(seed=5) == 0
    assert shelf.run(id, seed=None).host.storage.load("game"), "a power cut now must not lose it"
    assert played(seed=None) == moves
    shelf.click("New game")
    shelf.click("Start again")
    assert played(seed=None) == 0


def test_the_pet_that_was_not_saved(shelf, home):
    shelf.edit("screenmate")
    shelf.click("Carry on")
    assert not any("[Animation]" in file.read_text() for file in home.glob("data/children/*/screenmate/draft-*.toml"))
    draft = shelf.edit("screenmate").draft
    assert (draft.size, list(draft.files), draft.actions[2].name) == ((40, 30), ["sheet.png"], "stand")
