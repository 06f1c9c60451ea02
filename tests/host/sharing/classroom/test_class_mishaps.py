"""What goes wrong around a class folder: late news, lost files, stray files and wrong clocks."""

import gc
import os
import sys
import threading
import time
from pathlib import Path

import pytest

import classroom
from classroom import PHRASE, Room, all_that_the_phrase_opens, answer, child, files_in, library, names, write
from playshelf.children.household import Household
from playshelf.children.set_work import Task
from playshelf.folders import data_folder
from playshelf.library import albums, content_bin, removals
from playshelf.problems import ContentError
from playshelf.sharing.classroom import computers, joining, membership
from playshelf.sharing.classroom.parts import displacing, items
from playshelf.sharing.classroom.sync import Sync
from playshelf.sound.voice.recordings import NAMES, file_name


def mention_benedict():
    seats = Household().stores.store(child("Ada").id, "ludo", "players")
    seats.replace({"values": {"seats": ["Ada", "Benedict"]}}, counted=True)
    write(f"recordings/{NAMES}/{file_name('Benedict')}", "said aloud")


def traces():
    held = b"\n".join(name.encode() + data for name, data in files_in(data_folder()).items())
    return [word for word in (b"benedict", b"said aloud") if word in (held + all_that_the_phrase_opens()).lower()]


def test_her_name_in_what_had_not_reached_the_computer_that_erases_her_goes_too(room):
    mention_benedict(), room.sync("corner")
    room.at("desk").erase([child("Benedict")])
    room.sync("desk")
    assert not traces()
    assert not room.agreed(traces)


def test_her_name_in_what_is_sent_after_she_was_erased_goes_too(synced):
    mention_benedict(), synced.sync("corner")
    synced.at("desk").erase([child("Benedict")])
    synced.sync("desk"), synced.push("corner"), synced.pull("desk"), synced.sync(*["desk"] * 4)
    assert not synced.agreed(traces)


def test_a_new_child_with_an_erased_ones_name_keeps_her_recording(room):
    room.at("desk").erase([child("Benedict")])
    room.sync("desk"), Household().add_class(["Benedict"]), mention_benedict(), room.sync("desk")
    assert room.agreed(traces) == [b"benedict", b"said aloud"]


def test_joining_again_brings_back_nothing_that_the_class_has_changed_or_erased(room):
    def paint(marks):
        write(f"children/{child('Ada').id}/colouring/work/Cat/marks.txt", marks)

    write("library/word-lists/Private.txt", "secret"), write("library/word-lists/Week.txt", "cat"), paint("begun")
    Household().work.add(Task("pairs"), everyone=True)
    joining.leave(Sync())
    Household().work.remove(*Household().work.all)
    room.sync("desk")
    displacing.remove([data_folder() / "library/word-lists/Private.txt"], is_replaced=False)
    content_bin.erase(content_bin.waiting())
    write("library/word-lists/Week.txt", "dog"), paint("finished")
    room.sync("desk"), room.join("corner")
    assert sorted(room.agreed()["files"].values()) == [b"dog", b"finished"] and Household().work.all
    assert b"secret" not in b"".join(files_in(data_folder()).values())


def test_a_class_that_has_not_arrived_cannot_be_joined(synced):
    synced.at("early")
    label = "Playshelf class/playshelf-class.json"
    (path := synced.folder() / label).parent.mkdir()
    path.write_bytes(synced.cloud[label])
    with pytest.raises(ContentError, match="a moment to arrive"):
        joining.examine(synced.folder(), PHRASE)


def test_one_who_was_erased_here_before_joining_is_not_erased_from_a_class_that_is_still_arriving(synced):
    joining.leave(Sync()), synced.push("corner")
    Household().erase([child("Ada")])
    packs = {path: path.read_bytes() for path in synced.folder().rglob("*.edits")}
    for path in packs:
        path.write_bytes(b"")
    joining.join(joining.examine(synced.folder(), PHRASE), [], Sync())
    for path, whole in packs.items():
        path.write_bytes(whole)
    assert synced.agreed(names) == ["Ada", "Benedict"]


def test_a_file_that_would_not_open_once_is_tried_again(room, monkeypatch):
    def refuse(path, *arguments, real=Path.open, **options):
        if path.suffix == ".events":
            raise PermissionError
        return real(path, *arguments, **options)

    answer("Ada", "cow"), room.sync("corner")
    with monkeypatch.context() as busy:
        busy.setattr(Path, "open", refuse)
        assert room.sync("desk").awaited
    assert not room.sync("desk").awaited and classroom.answers() == {"cow": 1}


def test_groups_and_work_outlast_one_computers_files_being_begun_afresh(room):
    Household().groups.put([child("Ada")], "Reds")
    Household().work.add(Task("pairs"), everyone=True)
    room.settle()
    for path in (*data_folder().glob("children.toml*"), *data_folder().glob("work.toml*")):
        path.unlink()
    Household().work.add(Task("slide"), everyone=True)
    assert room.agreed(lambda: ([each.name for each in Household().groups.all], len(Household().work.all))) == (
        ["Reds"],
        2,
    )


def test_a_fox_who_is_given_a_name_does_not_come_back_beside_her(tmp_path, monkeypatch):
    (room := Room(tmp_path, monkeypatch)).at("desk").children.add("Ada")
    room.share("desk"), room.join("corner")
    household = room.at("desk")
    household.children.change(household.ready_for_a_name(child("Fox")), "Cleo", "🦊")
    assert room.agreed(names) == ["Ada", "Cleo"]


def test_what_is_shown_again_stays_shown(room):
    def show(shown):
        Household().content_rules.change("pairs", [child("Ada").id], lambda rule: rule.showing(["Farm"], shown))

    show(False), room.settle(), show(True)
    assert not room.agreed()["hidden"]


def test_a_kill_between_a_photo_and_its_sidecar_makes_no_second_photo(room, monkeypatch):
    def move(start, end, real=items.move):
        real(start, end)
        raise KeyboardInterrupt

    write("library/pictures/cat.png", "photo"), write("library/pictures/cat.txt", "Tibbles")
    room.sync("corner")
    with monkeypatch.context() as killed, pytest.raises(KeyboardInterrupt):
        killed.setattr(items, "move", move)
        room.sync("desk")
    assert sorted(room.agreed(library)) == ["pictures/cat.png", "pictures/cat.txt"]


@pytest.mark.skipif(sys.platform != "linux", reason="other systems refuse such names")
def test_odd_files_made_by_hand_stop_nothing(room):
    odd = ["Who?.txt", "nul.txt", "cat.txt", "Cat.txt", os.fsdecode(b"caf\xe9.txt"), "Mr Fox./a:b.txt", "x" * 200]
    for name in (*odd, f"{'y' * 200}.z/{'z' * 200}.txt", "a.b.c/d", "e\u0301.txt", "\u00e9.txt", " .txt", "Set/a.txt"):
        write(f"library/word-lists/{name}", ascii(name))
    write(f"children/{child('Ada').id} - Copy/music/work/Tune/tune.txt", "C")
    write(f"children/{child('Ada').id} - Copy/music/notes.toml", "format = 2")
    write(f"children/{child('Ada').id}/music/what?.toml", "format = 2")
    for name, target in (("Set/again", "."), ("Set/and again", "."), ("Set/itself", "itself"), ("loop", "loop")):
        (data_folder() / "library/word-lists" / name).symlink_to(target)
    own = membership.read().root / membership.read().computer
    (own / os.fsdecode(b"caf\xe9.events")).write_text("junk"), (own / "Thumbs.db").write_text("junk")
    (own / "New folder.edits").mkdir()
    room.settle(), room.at("desk")
    assert len(set(library().values())) == len(library()) == 13


def test_a_computer_whose_clock_is_years_behind_was_heard_from_just_now(room, monkeypatch):
    room.settle(), answer("Ada", "cow")
    with monkeypatch.context() as behind:
        behind.setattr(time, "time", lambda: 10**9)
        room.sync("corner")
    room.sync("desk")
    assert computers.known(membership.read())[1].heard_in_words == "Just now"


def test_a_worker_leaves_nothing_that_another_thread_cannot_collect(room, monkeypatch):
    monkeypatch.setattr(sys, "unraisablehook", (complaints := []).append)
    Household().add_class(["Cleo"])
    gc.disable()
    try:
        (thread := threading.Thread(target=room.sync, args=["corner", "desk"])).start()
        thread.join(), gc.collect()
    finally:
        gc.enable()
    assert "Cleo" in names() and not complaints


@pytest.mark.parametrize("first", ["desk", "corner"])
def test_the_second_of_two_lists_stays_erased_though_its_maker_was_away(synced, first):
    other = "corner" if first == "desk" else "desk"
    for name in (first, other):
        synced.at(name)
        write("library/word-lists/Week.txt", f"words of the {name}"), synced.sync(name), synced.push(name)
    synced.pull(first), synced.sync(first)
    displacing.remove(list(data_folder().glob("library/word-lists/*(2)*")), is_replaced=False)
    content_bin.erase(content_bin.waiting())
    synced.sync(first), synced.push(first)
    assert synced.agreed(lambda: (list(library()), content_bin.waiting())) == (["word-lists/Week.txt"], [])


def test_a_kill_half_way_into_the_bin_does_not_bring_the_rest_back(room, monkeypatch):
    def move_all(moves, real=removals.move_all):
        real(moves[:1])
        raise KeyboardInterrupt

    paths = [write("library/pictures/cat.png", "photo"), write("library/pictures/cat.txt", "Tibbles")]
    room.settle(), displacing.remove(paths, is_replaced=False), room.sync("corner")
    with monkeypatch.context() as killed, pytest.raises(KeyboardInterrupt):
        killed.setattr(removals, "move_all", move_all)
        room.sync("desk")
    assert room.agreed(library) == {}


def test_what_is_brought_back_leaves_every_bin(room):
    path = write("library/word-lists/Farm.txt", "cow")
    room.settle(), displacing.remove([path], is_replaced=False), room.settle()
    removals.put_back(*removals.waiting())
    assert room.agreed(lambda: (library(), content_bin.waiting())) == ({"word-lists/Farm.txt": b"cow"}, [])


def test_an_erased_part_of_an_album_goes_from_a_bin_that_got_the_whole_album_at_once(room):
    first, second = (write(f"library/word-lists/{name}.txt", name) for name in ("Private", "Zoo"))
    albums.gather("Trips", ["word-lists/Private.txt", "word-lists/Zoo.txt"], {})
    room.settle(), displacing.remove([first], is_replaced=False), content_bin.erase(content_bin.waiting())
    displacing.remove([second], is_replaced=False)
    assert room.agreed(lambda: [item.name for each in content_bin.waiting() for item in each.items]) == ["Zoo.txt"]
