"""Backing everything up, and restoring it without losing newer work."""

import errno
import json
import os
import shutil
import zipfile
from pathlib import Path

import pytest

import stored
from backups import POINTS, files, first_child, lines, quiet, write
from playshelf import ContentError
from playshelf.children.household import Household
from playshelf.cli import main
from playshelf.sharing.backup import layout
from playshelf.sharing.backup.archive import MANIFEST, back_up
from playshelf.sharing.backup.plan import examine
from playshelf.sharing.backup.restore import restore
from playshelf.store import store
from playshelf.store.leftovers import clear_leftovers, drafts_in


def win(name, score):
    family = Household()
    stored.count(family, child := family.children.named(name), "game", score=score)
    family.scoreboard.enter("game", POINTS, 1, score, child)
    family.journal.save()


def scores():
    return [(entry.name, entry.value) for entry in Household().scoreboard.top("game", POINTS, 1)]


def saved_game(name="Ada"):
    family = Household()
    return family.stores.store(family.children.named(name).id, "game", "state")


@pytest.fixture
def backup(home, tmp_path, computers):
    ada, family = first_child("Ada"), Household()
    ben = family.children.add("Ben")
    family.settings["music"] = 15
    family.children.show([ben], ["slide"], False)
    family.content_rules.change("pairs", [ada], lambda rule: rule.showing(["Farm"], False))
    win("Ada", 30)
    win("Ben", 20)
    saved_game().replace({"values": {"room": 1}}, counted=True)
    write(f"children/{ada}/game/work/house/picture.png", b"red house")
    for name in ("pictures/cat.jpg", "pictures/cat.wav", "card-sets/Farm/cow.jpg", "card-sets/Farm/été.jpg"):
        write(f"library/{name}", name.encode())
    back_up(tmp_path / "backup.zip", quiet)
    return tmp_path / "backup.zip"


@pytest.fixture
def other_home(backup, tmp_path, monkeypatch):
    monkeypatch.setenv("PLAYSHELF_HOME", str(tmp_path / "other"))
    return tmp_path / "other"


def test_a_fresh_computer_gets_everything_back_and_a_second_restore_changes_nothing(home, backup, other_home):
    plan = examine(backup, quiet)
    assert not files(other_home)
    assert {"Children: Ada, Ben", "2 high scores", "1 piece of work", "2 items of content"} <= lines(plan)
    assert restore(backup, quiet).lines() == plan.lines()
    family, after = Household(), files(other_home)
    assert [(each.name, stored.total(family, each.name).score, each.hidden) for each in family.children.all] == [
        ("Ada", 30, set()),
        ("Ben", 20, {"slide"}),
    ]
    assert family.settings["music"] == 15 and scores() == [("Ada", 30), ("Ben", 20)]
    assert not family.content_rules.rule("pairs", [family.children.all[0].id]).shows("Farm")
    assert saved_game().read()["values"] == {"room": 1}
    assert all(after[name] == data for name, data in files(home).items() if name.endswith((".jpg", ".wav", ".png")))
    assert not restore(backup, quiet).changes and files(other_home) == after
    assert not [name for name in zipfile.ZipFile(backup).namelist() if "sqlite" in name]


def test_newer_work_stands_and_what_was_lost_comes_back(home, backup):
    ada = first_child("Adaline")
    win("Adaline", 25)
    Household().settings["music"] = 50
    saved_game("Adaline").replace({"values": {"room": 2}}, counted=True)
    os.utime(saved_game("Adaline").path, (1, 1))  # The clock was set back.
    write(f"children/{ada}/game/work/house/picture.png", b"blue house")
    write("library/pictures/cat.jpg", b"another cat")
    shutil.rmtree(home / "data/library/card-sets")
    restore(backup, quiet)
    after, family = files(home), Household()
    assert scores() == [("Adaline", 30), ("Adaline", 25), ("Ben", 20)]
    assert [stored.total(family, name).played for name in ("Adaline", "Ben")] == [2, 1]
    assert family.settings["music"] == 50 and saved_game("Adaline").read()["values"] == {"room": 2}
    [house, game] = sorted((data for name, data in after.items() if name.startswith("data/removed")), key=len)
    assert house == b"red house" and b"room = 1" in game
    assert [data for name, data in after.items() if name.startswith(f"data/children/{ada}/game/work")] == [
        b"blue house"
    ]
    assert after["data/library/pictures/cat.jpg"] == b"another cat"
    assert after["data/library/pictures/cat (2).wav"] == b"pictures/cat.wav"
    assert after["data/library/card-sets/Farm/été.jpg"] == "card-sets/Farm/été.jpg".encode()
    assert not restore(backup, quiet).changes and files(home) == after


def test_an_older_saved_game_makes_way_whatever_its_date(home, backup):
    saved_game().replace({"values": {"room": 0}})
    os.utime(saved_game().path, (4e9, 4e9))
    restore(backup, quiet)
    assert saved_game().read()["values"] == {"room": 1}
    assert [b"room = 0" in path.read_bytes() for path in home.glob("data/removed/**/*.toml")] == [True]


def test_whatever_is_written_is_restored(home, tmp_path, monkeypatch):
    monkeypatch.setattr(layout, "LARGEST_PACKED_TEXT", 20)
    first_child("Ada")
    write("albums.toml", b"format = 99\n")
    os.utime(write("library/pictures/cat.jpg", b"cat"), (0, 0))
    back_up(tmp_path / "backup.zip", quiet)
    monkeypatch.setenv("PLAYSHELF_HOME", str(tmp_path / "other"))
    assert "Files that could not be read when the backup was made: 1" in lines(restore(tmp_path / "backup.zip", quiet))
    assert Household().children.named("Ada") and {b"cat", b"format = 99\n"} <= set(files(tmp_path / "other").values())


def test_what_a_killed_program_left_is_cleared_but_not_what_is_in_use(home, tmp_path):
    (stick := tmp_path / "stick").mkdir()
    left = [write(name, b"x").parent for name in (".restoring-a1/0", "library/pictures/.adding-a_1/item")]
    with drafts_in(stick, ".backup-") as in_use:
        shutil.copytree(in_use, left_on_the_stick := stick / ".backup-a2")
        clear_leftovers()
        assert in_use.is_dir() and not any(path.exists() for path in (*left, left_on_the_stick))
    assert not list(stick.iterdir()) and not files(home)


def rewrite(backup, add=(), journal=b"", **manifest):
    with zipfile.ZipFile(backup) as old:
        members = {name: old.read(name) for name in old.namelist()} | dict(add)
    members[layout.JOURNAL] += journal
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
        (lambda path: rewrite(path, format=3), "newer Playshelf"),
        (lambda path: rewrite(path, files={"data/library/gone.png": 0}), "damaged"),
        (lambda path: rewrite(path, {"data/children.toml": "format = 3\n"}), "newer Playshelf"),
        (lambda path: rewrite(path, {"data/scores/game.toml": "format = 1\ntables = 3"}), "game.toml in it is damaged"),
        (lambda path: rewrite(path, copies={"data/library/pictures/cat.jpg": "gone"}), "damaged"),
        (lambda path: rewrite(path, journal=b'["1-1",0,"answer"]'), "damaged"),
        (lambda path: rewrite(path, journal=b'["1-1",0,"reset","","",0,"",0,{}]'), "damaged"),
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
        if path.parent.name == "shown":
            raise OSError(number, "refused")
        Path(path).write_bytes(data)

    first_child("Zoe")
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
        write(name, b"kept")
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
