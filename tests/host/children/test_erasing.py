"""The bin, and Erase for good: afterwards no file knows the child."""

import json
import logging
import shutil
from pathlib import Path

import pytest

import stored
from playshelf import ScoreTable
from playshelf.children import erasing
from playshelf.children.activity_storage import ActivityStorage
from playshelf.children.household import Household
from playshelf.children.profiles import Child
from playshelf.cli import main
from playshelf.library import content_bin, library, removals
from playshelf.media import PICTURE, PICTURE_FOLDER, Source
from playshelf.sound.voice.recordings import find_recording, keep_recording
from playshelf.system.logs import log_file
from playshelf.turns import Seat

OLD = Path(__file__).parents[2] / "homes" / "0.1.0" / "data"
TABLE = ScoreTable(id="time")
NAME = "Zoé Quill"


@pytest.fixture
def family(home):
    """Zoé has left traces wherever a child can, also in what is Bo's."""
    household = Household()
    zoe, bo = household.children.add_class([NAME, "Bo"])
    board, hers, his = household.scoreboard, *(ActivityStorage(household.stores, c.id, "toy") for c in (zoe, bo))
    for child, seconds in (zoe, 1), (bo, 2), (Child("", NAME, "🐼"), 3), (Child("", "Gran", "🐼"), 5):
        board.enter("toy", TABLE, 1, seconds, child)
    board.sign("toy", board.enter("toy", TABLE, 1, 4, bo), NAME, "🐼")
    for child in (zoe, bo):
        stored.count(household, child, "toy")
    household.journal.record("answer", child=zoe.id, activity="toy", item="quillword")
    hers.keep_work("Quill's cat", {"a.txt": b"quillwork"})
    library.remove(hers.keep_work("Quill's dog", {"a.txt": b"quillwork"}), PICTURE_FOLDER)
    his.save("players", {"seats": [{"name": NAME}], "wins": {NAME: 2}, "state": json.dumps({"turn": NAME, "n": 1})})
    household.content_rules.change("toy", [zoe.id], lambda rule: rule.showing(["cat.png"], False))
    keep_recording(NAME, "", b"quillvoice")
    (home / "data/children.toml.damaged-1.txt").write_text(f"name = {NAME}", "utf-8")
    log_file().parent.mkdir(exist_ok=True)
    log_file().write_text(f"{NAME} won", "utf-8")
    logging.getLogger("playshelf").handlers.clear()
    return household


def traces(home, word=b"quill"):
    paths = [path for path in home.rglob("*") if "exports" not in path.parts]
    return [p for p in paths if word in p.name.lower().encode() or (p.is_file() and word in p.read_bytes().lower())]


def top(household):
    return [entry.name for entry in household.scoreboard.top("toy", TABLE, 1)]


def test_a_removed_child_is_in_no_high_scores_until_she_is_back(family):
    family.children.remove([zoe := family.children.named(NAME)])
    assert top(Household()) == ["Bo", "Gran"]
    family.children.bring_back([zoe])
    assert top(Household()) == [NAME, "Bo", NAME, NAME, "Gran"]


def test_after_erasing_no_file_knows_her_and_the_others_keep_all(family, home, capsys):
    zoe, bo = family.children.all
    assert len(traces(home)) > 10
    assert main(["children", "erase", NAME]) == 2 and Household().children.named(NAME)
    assert main(["children", "erase", NAME.upper(), "--yes"]) == 0
    assert traces(home) == [] and not find_recording(NAME)
    assert {path.name for path in traces(home, zoe.id.encode())} == {"journal.sqlite", "journal.sqlite.spare"}
    after = Household()
    assert top(after) == ["Bo", "Gran"] and not after.journal.find("answer")
    his = ActivityStorage(after.stores, bo.id, "toy").load("players")
    assert his == {"seats": [{"name": "Fox"}], "wins": {"Fox": 2}, "state": '{"turn": "Fox", "n": 1}'}
    capsys.readouterr()
    assert main(["children", "list", "--json"]) == 0
    assert json.loads(capsys.readouterr().out) == {"children": [{"name": "Bo", "group": None, "played": 1, "won": 1}]}


def test_an_erasure_that_was_cut_short_is_finished_at_the_next_start(family, home, monkeypatch):
    with monkeypatch.context() as patch, pytest.raises(ZeroDivisionError):
        patch.setattr(erasing, "erase_mentions", lambda *_all: 1 / 0)
        family.erase([family.children.named(NAME)])
    assert [child.name for child in (*family.children.all, *family.children.removed)] == ["Bo"]
    assert not Household().notices.take() and traces(home) == []


def test_another_copy_that_plays_on_as_her_leaves_nothing(family, home):
    zoe = family.children.named(NAME)
    Household().erase([zoe])
    family.children.settings(zoe)["calm"] = True
    family.journal.record("answer", child=zoe.id, item="quillword")
    ActivityStorage(family.stores, zoe.id, "toy").save("game", {"name": NAME})
    assert not Household().children.named(NAME) and traces(home) == []


def test_a_namesake_keeps_the_recording_and_the_command_asks_which_is_meant(family, capsys):
    family.children.remove([old := family.children.named(NAME)])
    family.children.add(NAME)
    assert main(["children", "erase", NAME, "--yes"]) == 1 and old.id in capsys.readouterr().err
    assert main(["children", "erase", old.id, "--yes"]) == 0
    assert Household().children.named(NAME) and not Household().children.removed and find_recording(NAME)


def test_adding_the_same_names_again_adds_only_the_new(capsys):
    assert main(["children", "list", "--json"]) == 0 and json.loads(capsys.readouterr().out) == {"children": []}
    for names in (["Emma", "Emma", "Bo"], ["emma", "Emma", "Bo", " Cy "]):
        assert main(["children", "add", *names]) == 0
    assert main(["children", "add", "Di", " "]) == main(["children", "add", "Di", "x" * 25]) == 2
    assert [child.name for child in Household().children.all] == ["Emma", "Emma (2)", "Bo", "Cy"]


def click(shelf, *captions):
    for caption in captions:
        shelf.click(caption)


def test_the_bin_shows_what_0_1_0_set_aside_and_gives_it_back_or_erases_it(home, open_shelf):
    shutil.copytree(OLD, data := home / "data")
    for item, place in {"word-lists/Week 3": "word-lists/Week 3", "scenes/Room": "Room"}.items():
        (aside := data / f"removed/2026-12-2{len(place) % 9} 10.00.00" / place).parent.mkdir(parents=True)
        (data / "library" / item).rename(aside)
    shelf = open_shelf(size=(1024, 600))
    shelf.grown_ups()
    click(shelf, "Bin")
    assert {"Cy", "Week 3", "Room"} <= set(shelf.captions) and not shelf.layout_faults
    click(shelf, "Week 3", "Bring back", "Empty the bin", "No", "Empty the bin")
    assert any("Cy: name, work" in text for text in shelf.texts)
    click(shelf, "Erase")
    assert "The bin is empty." in shelf.texts and not list((data / "removed").iterdir())
    assert (data / "library/word-lists/Week 3/words.csv").exists() and not traces(data, b'"cy"')


def test_the_end_of_the_year_erases_the_class_and_keeps_the_content(family, home, open_shelf, photo):
    cat = library.keep(Source(photo("cat.png")), PICTURE)
    family.children.remove([family.children.named("Bo")])
    shelf = open_shelf(home=home)
    shelf.grown_ups()
    click(shelf, "Bin", "End of year", "Erase")
    data, after = home / "data", Household()
    assert [child.name for child in (*after.children.all, *after.children.removed)] == ["Fox"] and top(after) == []
    assert not traces(data) and not traces(data, b'"bo"') and not traces(data, b"gran") and cat.path.exists()


def test_what_was_recorded_under_her_former_name_goes_too(family, home, open_shelf):
    shelf = open_shelf(home=home)
    shelf.grown_ups()
    click(shelf, "Children", NAME, "Name, animal")
    shelf.key("ctrl+a")
    shelf.type("Zoé")
    click(shelf, "OK", "Remove", "Bin", "Zoé", "Erase for good", "Erase")
    assert traces(home) == []


def test_work_that_a_restore_set_aside_can_be_brought_back(family, home):
    work = Path("children", family.children.named("Bo").id, "toy/work/Cat")
    (aside := home / "data/removed/replaced 2026-01-02 03.04.05" / work).mkdir(parents=True)
    (aside / "a.txt").write_text("older")
    [thing] = [each for each in content_bin.waiting() if each.is_older_version]
    removals.put_back(thing.removal)
    assert (home / "data" / work / "a.txt").read_text() == "older" and len(content_bin.waiting()) == 1


def test_an_open_window_notices_what_the_commands_did(family, home, open_shelf):
    shelf = open_shelf(home=home, child="Bo")
    assert main(["children", "erase", "Bo", "--yes"]) == main(["children", "add", "Cy"]) == 0
    click(shelf, "Pairs")
    assert shelf.activity is None and NAME in shelf.captions
    shelf.run("pairs")
    assert main(["children", "erase", NAME, "--yes"]) == 0
    shelf.activity.host.storage.save("late", {"name": NAME})
    shelf.home()
    assert "Cy" in shelf.captions and traces(home) == []


def test_a_game_in_another_window_does_not_bring_her_name_back(family, home, open_shelf):
    shelf = open_shelf(home=home, child="Bo")
    host = shelf.run("pairs").host
    assert main(["children", "erase", NAME, "--yes"]) == 0
    host.storage.save("players", {"seats": [{"name": NAME}]})
    stored.household(shelf).children.read_again()
    host.scores.enter(Seat(name=NAME), 3)
    shelf.advance(0.1)
    assert len(traces(home)) == 4
    shelf.home()
    assert traces(home) == [] and top(Household()) == ["Bo", "Gran"]
