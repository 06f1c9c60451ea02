"""Backing everything up, and restoring it without losing newer work."""

import errno
import json
import os
import shutil
import zipfile
from pathlib import Path

import pytest

from playshelf import ContentError, ScoreTable
from playshelf.children.household import Household
from playshelf.cli import main
from playshelf.sharing.backup.archive import MANIFEST, back_up
from playshelf.sharing.backup.plan import examine
from playshelf.sharing.backup.restore import restore
from playshelf.store import store

POINTS = ScoreTable(id="points", title="Points", lower_is_better=False)


def quiet(_done, _total):
    pass


def files(home):
    found = (path for path in home.rglob("*") if path.is_file() and "cache" not in path.parts)
    return {path.relative_to(home).as_posix(): path.read_bytes() for path in found if path.name != ".lock"}


def write(home, name, data):
    (path := home / "data" / name).parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(data)


def win(name, score):
    family = Household()
    child = family.children.named(name)
    family.children.count(child, "game", won=True, score=score)
    family.scoreboard.enter("game", POINTS, 1, score, child)


def name_the_first(name):
    children = Household().children
    children.change(children.all[0], name, "🐼")


def scores():
    family = Household()
    names = {child.id: child.name for child in family.children.all}
    return [(names[entry.child], entry.value) for entry in family.scoreboard.top("game", POINTS, 1)]


def saved_game(child="first"):
    return Household().stores.store(child, "game", "state")


@pytest.fixture
def backup(home, tmp_path):
    name_the_first("Ada")
    family = Household()
    ben = family.children.add("Ben")
    family.settings["music"] = 15
    family.children.show([ben], ["slide"], False)
    family.content_rules.change("pairs", ["first"], lambda rule: rule.showing(["Farm"], False))
    win("Ada", 30)
    win("Ben", 20)
    saved_game().replace({"values": {"room": 1}})
    write(home, "children/first/game/work/house/picture.png", b"red house")
    for name in ("pictures/cat.jpg", "pictures/cat.wav", "card-sets/Farm/cow.jpg", "card-sets/Farm/été.jpg"):
        write(home, f"library/{name}", name.encode())
    back_up(tmp_path / "backup.zip", quiet)
    return tmp_path / "backup.zip"


@pytest.fixture
def other_home(backup, tmp_path, monkeypatch):
    monkeypatch.setenv("PLAYSHELF_HOME", str(tmp_path / "other"))
    return tmp_path / "other"


def test_a_fresh_computer_gets_everything_back_and_a_second_restore_changes_nothing(home, backup, other_home):
    plan = examine(backup, quiet)
    assert not files(other_home)
    assert {"Children: Ada, Ben", "2 high scores", "1 piece of work", "2 items of content"} <= {
        text for _icon, text in plan.lines()
    }
    assert restore(backup, quiet).lines() == plan.lines()
    family, after = Household(), files(other_home)
    assert [(child.name, child.total.score, child.hidden) for child in family.children.all] == [
        ("Ada", 30, set()),
        ("Ben", 20, {"slide"}),
    ]
    assert family.settings["music"] == 15 and scores() == [("Ada", 30), ("Ben", 20)]
    assert not family.content_rules.rules("pairs", ["first"])[0].shows("Farm")
    assert saved_game().read() == {"values": {"room": 1}}
    assert all(after[name] == data for name, data in files(home).items() if ".toml" not in name)
    assert not restore(backup, quiet).changes and files(other_home) == after


def test_newer_work_is_kept_beside_what_comes_back(home, backup):
    name_the_first("Adaline")
    win("Adaline", 25)
    Household().settings["music"] = 50
    saved_game().replace({"values": {"room": 2}})
    write(home, "children/first/game/work/house/picture.png", b"blue house")
    write(home, "library/pictures/cat.jpg", b"another cat")
    shutil.rmtree(home / "data/library/card-sets")
    restore(backup, quiet)
    after, family = files(home), Household()
    assert scores() == [("Adaline", 30), ("Adaline", 25), ("Ben", 20)]
    assert [child.total.played for child in family.children.all] == [2, 1] and family.settings["music"] == 50
    assert saved_game().read()["values"] == {"room": 2}
    assert [b"room = 1" in data for name, data in after.items() if name.startswith("data/removed")] == [True]
    assert after["data/children/first/game/work/house/picture.png"] == b"blue house"
    assert after["data/children/first/game/work/house (2)/picture.png"] == b"red house"
    assert after["data/library/pictures/cat.jpg"] == b"another cat"
    assert after["data/library/pictures/cat (2).wav"] == b"pictures/cat.wav"
    assert after["data/library/card-sets/Farm/été.jpg"] == "card-sets/Farm/été.jpg".encode()
    assert not restore(backup, quiet).changes and files(home) == after


def test_an_older_saved_game_makes_way(backup, other_home):
    saved_game().replace({"values": {"room": 0}})
    os.utime(saved_game().path, (1, 1))
    restore(backup, quiet)
    assert saved_game().read()["values"] == {"room": 1}
    assert [b"room = 0" in path.read_bytes() for path in other_home.glob("data/removed/**/*.toml")] == [True]


def test_two_computers_first_children_stay_two_and_a_namesake_is_one(backup, other_home):
    name_the_first("Zoe")
    Household().children.add("ben")
    win("Zoe", 40)
    restore(backup, quiet)
    children = Household().children
    assert [child.name for child in children.all] == ["Zoe", "ben", "Ada"]
    assert len({child.picture for child in children.all}) == 3
    assert scores() == [("Zoe", 40), ("Ada", 30), ("ben", 20)]
    assert saved_game().read() == {} and saved_game(children.named("Ada").id).read()["values"] == {"room": 1}
    children.change(children.named("ben"), "Benjamin", "🐻")
    assert not restore(backup, quiet).changes


def rewrite(backup, add=(), **manifest):
    with zipfile.ZipFile(backup) as old:
        members = {name: old.read(name) for name in old.namelist()} | dict(add)
    listed = json.loads(members[MANIFEST])
    members[MANIFEST] = json.dumps(listed | {"files": listed["files"] | dict.fromkeys(dict(add), 0)} | manifest)
    with zipfile.ZipFile(backup, "w") as new:
        for name, data in members.items():
            new.writestr(name, data)


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda path: path.write_bytes(path.read_bytes()[:-200]), "damaged"),
        (lambda path: path.write_bytes(path.read_bytes().replace(b"red house", b"rod house")), "damaged"),
        (lambda path: zipfile.ZipFile(path, "w").close(), "not a Playshelf backup"),
        (lambda path: rewrite(path, format=2), "newer Playshelf"),
        (lambda path: rewrite(path, files={"data/library/gone.png": 0}), "damaged"),
        (lambda path: rewrite(path, {"data/children.toml": "format = 3\n"}), "newer Playshelf"),
        (lambda path: rewrite(path, {"data/scores/game.toml": "format = 1\ntables = 3"}), "game.toml in it is damaged"),
        (lambda path: rewrite(path, {"data/library/../../out.txt": "x"}), "reaches outside"),
        (lambda path: rewrite(path, {"data/library/..\\..\\out.txt": "x"}), "reaches outside"),
        (lambda path: rewrite(path, {"data/wheels/game.whl": "x"}), "reaches outside"),
    ],
)
def test_a_bad_zip_is_refused_by_name_and_nothing_changes(backup, other_home, spoil, cause):
    spoil(backup)
    for step in (examine, restore):
        with pytest.raises(ContentError, match=f"backup.zip: .*{cause}"):
            step(backup, quiet)
    assert not files(other_home)


def test_only_the_free_disk_bounds_a_backup(backup, other_home, monkeypatch):
    monkeypatch.setattr("playshelf.media.zips.LARGEST_UNPACKED", 10)
    monkeypatch.setattr("playshelf.media.zips.MOST_ENTRIES", 2)
    assert examine(backup, quiet).changes
    usage = shutil.disk_usage(backup.parent)._replace(free=1000)
    monkeypatch.setattr(shutil, "disk_usage", lambda _path: usage)
    with pytest.raises(ContentError, match="disk is too full"):
        restore(backup, quiet)
    assert not files(other_home)


@pytest.mark.parametrize(("number", "cause"), [(errno.ENOSPC, "disk is full"), (errno.EROFS, "read-only")])
def test_a_disk_that_fails_at_the_last_step_leaves_all_as_it_was(backup, other_home, monkeypatch, number, cause):
    def write_whole(path, data):
        if path.parent.name == "scores":
            raise OSError(number, "refused")
        Path(path).write_bytes(data)

    name_the_first("Zoe")
    before = files(other_home)
    monkeypatch.setattr(store, "write_whole", write_whole)
    with pytest.raises(ContentError, match=cause):
        restore(backup, quiet)
    assert files(other_home) == before


def test_a_backup_that_fails_leaves_the_earlier_one(backup):
    def fill_up(done, _total):
        if done == 3:
            raise OSError(errno.ENOSPC, "full")

    before = backup.read_bytes()
    with pytest.raises(ContentError, match="disk is full"):
        back_up(backup, fill_up)
    assert backup.read_bytes() == before and not list(backup.parent.glob(".*"))


def test_the_commands(backup, tmp_path, monkeypatch, capsys):
    (letter := tmp_path / "letter.txt").write_text("Dear Ada")
    assert main(["backup", str(letter)]) == 1 and letter.read_text() == "Dear Ada"
    assert main(["backup", str(tmp_path / "all.zip")]) == 0
    monkeypatch.setenv("PLAYSHELF_HOME", str(tmp_path / "other"))
    assert main(["restore", "--dry-run", str(tmp_path / "all.zip")]) == 0 and not scores()
    assert main(["restore", str(tmp_path / "all.zip")]) == 0 and len(scores()) == 2
    assert "This was brought back:\n- Children: Ada, Ben" in capsys.readouterr().out
    assert main(["restore", str(letter)]) == 1
    assert "letter.txt: This is not a Playshelf backup." in capsys.readouterr().err


def test_a_new_data_folder_is_saved_unasked_but_programs_and_the_bin_are_not(home, tmp_path, monkeypatch):
    programs = ("wheels/a.whl", "launcher/start.pyw", "plugins/playshelf-a.toml")
    for name in ("stickers/first/star.png", "diary.toml", "removed/old/cat.jpg", *programs):
        write(home, name, b"kept")
    back_up(tmp_path / "backup.zip", quiet)
    monkeypatch.setenv("PLAYSHELF_HOME", str(tmp_path / "other"))
    restore(tmp_path / "backup.zip", quiet)
    restored = {name for name, data in files(tmp_path / "other").items() if data == b"kept"}
    assert restored == {"data/stickers/first/star.png", "data/diary.toml"}


@pytest.mark.parametrize(
    "name",
    [
        *("data/wheels/a.whl", "data/Launcher/start.pyw", "data/wheels./a.whl", "data/Plugins/a/a.py"),
        *("data/library", "data/library.", "settings/PIN.toml"),
    ],
)
def test_a_backup_cannot_bring_a_program_or_block_a_folder(home, tmp_path, name):
    manifest = {"format": 1, "made": "2026-03-14T10:00:00", "home": "other", "files": {name: 1}}
    with zipfile.ZipFile(tmp_path / "odd.zip", "w") as archive:
        archive.writestr(name, "")
        archive.writestr("playshelf-backup.json", json.dumps(manifest))
    with pytest.raises(ContentError, match="reaches outside"):
        restore(tmp_path / "odd.zip", quiet)
