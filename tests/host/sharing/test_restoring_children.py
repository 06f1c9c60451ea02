"""Who is who in a backup, and how their games add up."""

import errno
import random
import shutil
from pathlib import Path

import pytest

import stored
from backups import files, first_child, lines, quiet, write
from playshelf.children.household import Household
from playshelf.children.records import Records
from playshelf.cli import main
from playshelf.sharing.backup.plan import examine
from playshelf.sharing.backup.restore import restore
from playshelf.sound.voice.recordings import find_recording, keep_recording
from playshelf.store import journal_file

OLD_HOME = Path(__file__).parents[2] / "homes" / "0.1.0"
OLD_BACKUP = next(OLD_HOME.glob("exports/*.zip"))


def play(name, games):
    family = Household()
    for _game in range(games):
        stored.count(family, family.children.named(name), "game")


def played():
    family = Household()
    return {child.name: stored.total(family, child.name).played for child in family.children.all}


def erase(name):
    family = Household()
    family.children.begin_erasing([child := family.children.named(name)])
    family.journal.erase([child.id])
    family.children.end_erasing([child])


@pytest.mark.parametrize("seed", range(2))
def test_games_add_up_however_often_and_in_whatever_order_backups_are_restored(computers, seed):
    first_child("Ada")
    play("Ada", 3)
    computers.use("copy", copy_of="home")
    chance, known, backups = random.Random(seed), {"home": {0, 1, 2}, "copy": {0, 1, 2}, "new": set()}, []
    for game in range(3, 20):
        computers.use(name := chance.choice(list(known)))
        if known[name] and chance.random() < 0.4:
            play("Ada", 1)
            known[name].add(game)
            backups.append((computers.back_up(), set(known[name])))
        elif backups:
            backup, games = chance.choice(backups)
            restore(backup, quiet)
            known[name] |= games
            assert played() == {"Ada": len(known[name])}


def test_reset_restore_and_undo_count_nothing_twice(computers):
    first_child("Ada")
    play("Ada", 3)
    backup = computers.back_up()
    Records(Household()).reset(None)
    assert not restore(backup, quiet).changes and played() == {"Ada": 0}
    Records(Household()).undo_reset()
    assert played() == {"Ada": 3}


def test_an_old_backup_counts_once_against_its_migrated_home_and_a_copy_of_it(home, computers):
    shutil.copytree(OLD_HOME, home)
    copy = computers.use("copy", copy_of="home")
    for ledger in copy.glob("data/backups.toml*"):  # As if it was copied before any backup was made.
        ledger.unlink()
    play("Ada", 2)
    from_the_copy = computers.back_up()
    computers.use("home")
    before = played()
    assert not restore(OLD_BACKUP, quiet).changes and played() == before
    restore(from_the_copy, quiet)
    assert played() == before | {"Ada": before["Ada"] + 2}
    computers.use("copy")
    restore(OLD_BACKUP, quiet)
    assert played() == before | {"Ada": before["Ada"] + 2}


@pytest.fixture
def other_class(computers):
    computers.use("other")
    emma, _noah = Household().children.add_class(["Emma", "Noah"])
    play("Emma", 2)
    write(f"children/{emma.id}/game/work/house/picture.png", b"house")
    backup = computers.back_up()
    computers.use("home")
    Household().children.add_class(["noah", "Emma"])
    play("Emma", 3)
    return backup


def test_the_command_keeps_namesakes_apart_and_says_so(other_class, capsys):
    assert main(["restore", str(other_class)]) == 0
    assert "Kept apart from the child here of the same name: Emma (2), Noah (2)" in capsys.readouterr().out
    assert played() == {"noah": 0, "Emma": 3, "Emma (2)": 2, "Noah (2)": 0}
    assert not examine(other_class, quiet).changes


def test_the_window_asks_about_namesakes_and_the_answer_is_remembered(home, other_class, computers, shelf):
    shelf.grown_ups()
    shelf.drop(other_class)
    assert {"Emma", "3 games", "2 games"} <= set(shelf.texts) and not shelf.layout_faults
    for caption in ("All the same", "Next", "Restore"):
        shelf.click(caption)
    assert "Children joined to their namesakes here: 2" in shelf.texts and played() == {"noah": 0, "Emma": 5}
    children = Household().children
    assert (home / f"data/children/{children.named('Emma').id}/game/work/house").is_dir()
    children.change(children.named("Emma"), "Em", "🐻")
    assert not examine(other_class, quiet).changes
    back = computers.back_up()
    computers.use("other")
    assert not restore(back, quiet).namesakes and played() == {"Emma": 5, "Noah": 0}


def test_an_unused_fox_gives_way_and_does_not_travel(computers):
    fresh = computers.back_up()
    computers.use("other")
    first_child("Ada", "🦊")
    assert not restore(fresh, quiet).changes
    backup = computers.back_up()
    computers.use("home")
    restore(backup, quiet)
    assert [(child.name, child.picture) for child in Household().children.all] == [("Ada", "🦊")]


def test_a_removed_child_stays_in_the_bin_and_travels_in_it_but_is_removed_nowhere_else(computers):
    children = Household().children
    _ada, ben = children.add_class(["Ada", "Ben"])
    before = computers.back_up()
    copy = computers.use("copy", copy_of="home")
    computers.use("home")
    children.remove([ben])
    assert "Children who were removed here, and stay in the bin: 1" in lines(restore(before, quiet))
    after = computers.back_up()
    for name, in_the_bin in (("home", ["Ben"]), ("new", ["Ben"]), (copy.name, [])):
        computers.use(name)
        restore(after, quiet)
        assert [child.name for child in Household().children.removed] == in_the_bin


def test_an_erased_child_never_comes_back_and_is_erased_nowhere_else(home, computers):
    family = Household()
    ada, zebedee = family.children.add_class(["Ada", "Zebedee"])
    computers.use("copy", copy_of="home")
    play("Zebedee", 2)
    write(f"children/{zebedee.id}/game/work/house/picture.png", b"Zebedee's house")
    Household().stores.store(ada.id, "game", "players").replace({"values": {"seats": ["Ada", "Zebedee"]}})
    keep_recording("Zebedee", "", b"Zebedee!")
    Household().content_rules.change("pairs", [zebedee.id], lambda rule: rule.showing(["Farm"], False))
    with_him = computers.back_up()
    computers.use("home")
    erase("Zebedee")
    without_him = computers.back_up()
    computers.use("copy")
    restore(without_him, quiet)
    play("Zebedee", 1)
    assert played() == {"Ada": 0, "Zebedee": 3} and find_recording("Zebedee") and not Household().journal.erased()
    for name in ("home", "new"):
        place = computers.use(name)
        restore(without_him, quiet)
        assert "Children who were erased, and do not come back: 1" in lines(restore(with_him, quiet))
        assert not restore(with_him, quiet).changes
        assert not [name for name, data in files(place).items() if b"zebedee" in (name.encode() + data).lower()]
        assert not [event for event in Household().journal.events() if event.child == zebedee.id]


def test_a_child_who_was_erased_does_not_come_back_from_a_copy_made_before_the_upgrade(home, computers):
    shutil.copytree(OLD_HOME, home)
    copy = computers.use("copy", copy_of="home")
    for ledger in copy.glob("data/backups.toml*"):
        ledger.unlink()
    everyone, from_the_copy = played(), computers.back_up()
    computers.use("home")
    assert main(["children", "erase", "Ada", "--yes"]) == 0
    restore(from_the_copy, quiet)
    assert played().keys() == everyone.keys() - {"Ada"}
    after_erasing = computers.back_up()
    computers.use("copy")
    restore(after_erasing, quiet)
    passed_on = computers.back_up()
    computers.use("third")
    restore(passed_on, quiet)
    assert played() == everyone and not restore(from_the_copy, quiet).counts["scores"]


def test_a_disk_that_fills_among_the_games_says_so_and_shows_none_that_was_reset(computers, shelf, monkeypatch):
    computers.use("other")
    first_child("Ada")
    play("Ada", 3)
    Records(Household()).reset(None)
    backup, real = computers.back_up(), journal_file.JournalFile.add

    def add(file, events):
        if file.counts({"kind": "won"}):
            raise OSError(errno.ENOSPC, "full")
        return real(file, events)

    computers.use("home")
    with monkeypatch.context() as patch:
        patch.setattr(journal_file, "_BATCH", 1)
        patch.setattr(journal_file.JournalFile, "add", add)
        shelf.grown_ups()
        shelf.drop(backup)
        shelf.click("Restore")
    assert "Only part was restored" in shelf.texts and played() == {"Ada": 0}
    shelf.key("escape")
    shelf.click("Children")
    assert "Ada" in shelf.texts
    restore(backup, quiet)
    Records(Household()).undo_reset()
    assert played() == {"Ada": 3}


def test_two_classes_enrolled_on_copies_of_one_unused_home_stay_apart(computers):
    computers.back_up()  # This stores the Fox, as any choice made for her does.
    computers.use("copy", copy_of="home")
    main(["children", "add", "Emma", "Leo"])
    backup = computers.back_up()
    computers.use("home")
    main(["children", "add", "Emma", "Max"])
    restore(backup, quiet)
    assert list(played()) == ["Emma", "Max", "Emma (2)", "Leo"]


def test_a_child_whose_animal_is_taken_gets_one_that_is_nobodys_on_either_computer(computers):
    main(["children", "add", "Ann", "Bo"])
    backup, theirs = computers.back_up(), [child.picture for child in Household().children.all]
    computers.use("other")
    main(["children", "add", "Cy"])
    restore(backup, quiet)
    _cy, ann, bo = Household().children.all
    assert ann.picture not in theirs and bo.picture == theirs[1]
