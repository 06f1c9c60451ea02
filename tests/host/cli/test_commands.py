"""The commands that need no window: what they print and how they exit."""

import datetime
import shutil

import pytest

from playshelf import ScoreTable
from playshelf.children.household import Household


def test_check_describes_a_picture(command, photo):
    result = command("check", "slide", photo("Our_cat.png", (40, 30)), "--json")
    content = {"title": "Our cat", "width": 40, "height": 30, "aspect": 1.0}
    assert (result.status, result.json) == (0, {"ok": True, "problems": [], "content": content})


@pytest.mark.parametrize("name", ["torn.png", "torn.zip", "absent.png"])
def test_check_names_what_cannot_be_used(command, tmp_path, name):
    for torn in ("torn.png", "torn.zip"):
        (tmp_path / torn).write_text("words")
    result = command("check", "slide", tmp_path / name, "--json")
    problem = {"severity": "error", "file": name, "line": None, "message": result.json["problems"][0]["message"]}
    assert (result.status, result.json) == (1, {"ok": False, "problems": [problem], "content": {}})
    assert "not a single file" not in problem["message"]
    plain = command("check", "slide", tmp_path / name)
    assert plain.status == 1 and f"{name}: error: {problem['message']}" in plain.out


def test_a_folder_and_its_zips_check_alike(command, photo, tmp_path):
    album = photo("album/Cat.png").parent
    (photo("album/more/Dog.png").parent / "Torn.jpg").write_text("words")
    bare = shutil.make_archive(tmp_path / "bare", "zip", album)
    topped = shutil.make_archive(tmp_path / "topped", "zip", tmp_path, "album")
    folder, *zips = (command("check", "slide", each, "--json") for each in (album, bare, topped))
    assert zips == [folder, folder] and folder.status == 0 and folder.json["ok"]
    assert [item["file"] for item in folder.json["content"]["items"]] == ["Cat.png", "more/Dog.png"]
    assert [(each["severity"], each["file"]) for each in folder.json["problems"]] == [("warning", "more/Torn.jpg")]


def test_check_says_that_a_folder_holds_nothing(command, tmp_path):
    (tmp_path / "empty").mkdir()
    result = command("check", "slide", tmp_path / "empty")
    assert result.status == 1 and "nothing here to play with" in result.out


@pytest.mark.parametrize("id", [[], ["slide"], ["Slide"]])
def test_add_copies_into_the_library(command, photo, home, id):
    result = command("add", *id, photo("Cat.png"), photo("Dog.png"))
    assert result.status == 0 and "Added Cat.png for" in result.out and "slide" in result.out
    assert sorted(path.name for path in (home / "data/library/pictures").iterdir()) == ["Cat.png", "Dog.png"]


def test_add_fails_on_a_named_file_but_only_warns_of_one_in_a_folder(command, photo):
    cat = photo("album/Cat.png")
    (torn := cat.with_name("Torn.png")).write_text("words")
    named, within = command("add", "slide", cat, torn), command("add", "slide", cat.parent)
    assert named.status == 1 and "Torn.png: error" in named.err and "Added Cat.png" in named.out
    assert within.status == 0 and "Torn.png: warning" in within.err


def test_scores_outlive_their_plugin(command):
    assert command("scores") == (0, "There are no scores yet.\n", "")
    household, today = Household(), datetime.date.today().isoformat()
    household.scoreboard.enter("gone", ScoreTable(id="time"), 2, 65.5, household.children.add("Ada\x1b[2J"))
    entry = {"name": "Ada\x1b[2J", "picture": "🐻", "value": 65.5, "date": today}
    table = {"activity": "gone", "id": "time", "level": 2, "unit": "seconds", "lower_is_better": True}
    assert command("scores", "--json").json == {"tables": [{**table, "entries": [entry]}]}
    assert command("scores", "gone").out == f"gone, time, Level 2\n  1     1:05  {today}  🐻 Ada?[2J\n"
    assert command("scores", "slide", "--json").json == {"tables": []}


@pytest.mark.parametrize(
    ("words", "told"),
    [
        ("dance", "invalid choice"),
        ("run", "ID"),
        ("run absent", "There is no activity “absent”"),
        ("run slide --level 4", "go up to 3"),
        ("run slide --level 0", "above 0"),
        ("run slide --set colour=red", "numbers=true | false"),
        ("run slide --set numbers=many", "true | false"),
        ("run slide --size big", "1024x600"),
        ("--lang xx", "the languages are"),
        ("check absent file.png", "slide"),
        ("add slide", "Name what to add"),
        ("add not-here file.png", "There is no activity"),
        ("scores absent", "There is no activity"),
    ],
)
def test_bad_usage_exits_with_2(command, words, told):
    result = command(*words.split())
    assert (result.status, result.out) == (2, "") and told in result.err


def test_run_refuses_bad_content_before_it_looks_for_a_screen(command, tmp_path):
    (tmp_path / "torn.png").write_text("words")
    for name in ("torn.png", "absent.png"):
        result = command("run", "slide", tmp_path / name)
        assert result.status == 1 and name in result.err and "screen" not in result.err
