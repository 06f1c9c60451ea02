"""What a teacher does with a class folder, one thing at a time."""

import io
import shutil

import pytest
from PIL import Image

import classroom
from classroom import PHRASE, all_that_the_phrase_opens, answer, child, files_in, library, names, write
from playshelf.children.household import Household
from playshelf.children.set_work import Task
from playshelf.folders import data_folder
from playshelf.library import albums, content_bin
from playshelf.problems import ContentError
from playshelf.sharing.backup.archive import back_up
from playshelf.sharing.classroom import computers, joining, membership
from playshelf.sharing.classroom.parts import displacing
from playshelf.sharing.classroom.parts.items import Items
from playshelf.sharing.classroom.parts.manifest import Manifest
from playshelf.sharing.classroom.sync import Sync


def photo(**options):
    Image.new("RGB", (8, 8), "red").save(data := io.BytesIO(), "JPEG", **options)
    return data.getvalue()


def test_a_computer_that_joins_has_the_class_and_no_stray_fox(room):
    room.at("fresh").children.settle()
    room.join("fresh")
    assert room.agreed(names) == ["Ada", "Benedict"]


def test_the_folder_shows_nothing_without_the_phrase(room):
    write("library/word-lists/Spellings.txt", "because")
    answer("Benedict", "necessary")
    room.settle()
    seen = b"\n".join(name.encode() + data for name, data in files_in(room.folder()).items()).lower()
    opened = all_that_the_phrase_opens().lower()
    for secret in (b"benedict", b"spellings", b"because", b"necessary"):
        assert secret in opened and secret not in seen


def test_a_wrong_phrase_is_refused_and_letter_case_is_not_wrong(room):
    room.at("stranger")
    with pytest.raises(ContentError, match="not this class's pass phrase"):
        joining.examine(room.folder(), PHRASE + "!")
    assert not membership.read()
    assert len(joining.examine(room.folder() / "Playshelf class", f" {PHRASE.upper()} ").children) == 2


def test_a_file_that_was_altered_or_made_with_another_phrase_is_not_taken(room, tmp_path):
    room.at("forger").add_class(["Mallory"])
    joining.share(tmp_path / "other", "quite another phrase", Sync())
    forged = next(path for path in (tmp_path / "other/Playshelf class").iterdir() if path.is_dir())
    shutil.copytree(forged, room.folder() / "Playshelf class" / forged.name)
    before = files_in(room.folder())
    room.at("desk").add_class(["Cleo"])
    room.sync("desk")
    (pack,) = (room.folder() / name for name in files_in(room.folder()) if name not in before and "edits" in name)
    pack.write_bytes(pack.read_bytes()[:-1] + bytes([pack.read_bytes()[-1] ^ 1]))
    assert room.sync("corner").awaited and names() == ["Ada", "Benedict"]
    room.sync("desk", "corner")  # The one asks for it, and the other writes it again.
    assert names() == ["Ada", "Benedict", "Cleo"]


@pytest.mark.parametrize(
    ("folder", "file"), [("plugins/x", "x.py"), ("library/..", "x.py"), ("library/pictures", "x/../../../plugins/x.py")]
)
def test_the_folder_carries_no_plugin_and_nothing_outside_the_library(room, monkeypatch, folder, file):
    write("plugins/mine/mine.py", "print()")
    write("library/pictures/x.py", "print()")
    manifest = Manifest({file: displacing.versions.digest_of([b"print()"])})
    with monkeypatch.context() as altered:
        altered.setattr(Items, "look", lambda self, look=Items.look: look(self) | {f"{folder}/x": "new"})
        room.sync("corner")
        altered.setattr(Items, "read", lambda *_arguments: {"": {manifest.version: manifest.text}})
        altered.setattr(Items, "look", lambda self: {"library/pictures/x": "same", f"{folder}/x": "newer"})
        altered.setattr(Items, "write", lambda *_arguments: False)
        room.sync("corner")
    assert room.sync("desk").problem
    assert {name for name in files_in(data_folder()) if name.endswith(".py")} <= {"library/pictures/x.py"}


def test_each_computer_writes_only_its_own_files_and_changes_none(room):
    for number in range(14):
        before = files_in(room.folder())
        room.at("corner")
        answer("Ada", f"word {number}")
        room.sync("corner")
        after, own = files_in(room.folder()), f"Playshelf class/{membership.read().computer}/"
        assert all(name.startswith(own) for name in before.keys() ^ after.keys())
        assert all(before[name] == after[name] for name in before.keys() & after.keys())
    assert sum(name.endswith(".events") for name in after) < 12
    assert room.agreed(classroom.answers) == {f"word {number}": 1 for number in range(14)}


def test_two_teachers_change_one_child_at_once_and_both_changes_stand(synced):
    synced.at("desk").children.change(child("Ada"), "Adah", "🐼")
    synced.at("desk").children.show([child("Adah")], ["ludo"], False)
    synced.at("corner").groups.put([child("Ada")], "Reds")
    synced.at("corner").children.show([child("Ada")], ["music"], False)
    synced.sync("desk", "corner")
    ada = synced.agreed(lambda: child("Adah"))
    assert (ada.picture, ada.hidden, Household().groups.of(ada).name) == ("🐼", {"ludo", "music"}, "Reds")


@pytest.mark.parametrize("at_once", [False, True])
def test_two_lists_of_one_name_both_stay_each_with_its_work_and_its_title(synced, at_once):
    for name, pupil, words in (("desk", "Ada", "cat"), ("corner", "Benedict", "dog")):
        synced.at(name).work.add(Task("wordsearch", "word-lists/Week.txt"), children=[child(pupil).id])
        write("library/word-lists/Week.txt", words)
        if at_once:
            synced.sync(name)

    def set_for_each():
        work = Household().work
        return [library()[work.for_child(child(name))[0].content] for name in ("Ada", "Benedict")]

    assert synced.agreed(set_for_each) == [b"cat", b"dog"]
    assert sorted(name.partition("~")[0] for name in library()) == ["word-lists/Week (2)", "word-lists/Week.txt"]


def test_a_photo_travels_without_its_place_and_is_stored_once(room):
    (exif := Image.Exif()).get_ifd(0x8825)[18] = "School Lane"
    for name in ("pictures/cat.jpg", "card-sets/Pets/cat.jpg"):
        write(f"library/{name}", photo(exif=exif))
    room.sync("corner", "desk")
    assert b"School Lane" in photo(exif=exif) and b"School Lane" not in all_that_the_phrase_opens()
    assert sum("/files/" in name for name in files_in(room.folder())) == 1
    assert (data_folder() / "library/pictures/cat.jpg").samefile(data_folder() / "library/card-sets/Pets/cat.jpg")
    assert not room.sync("desk").has_sent


def test_an_album_removed_on_one_is_in_each_bin_and_erased_from_all(room):
    paths = [write(f"library/word-lists/{name}.txt", f"private {name}") for name in ("Seaside", "Zoo")]
    albums.gather("Trips", keys := [f"word-lists/{path.name}" for path in paths], {})
    room.settle()
    displacing.remove(paths, is_replaced=False)
    albums.forget(keys)
    assert room.agreed(lambda: ([each.name for each in content_bin.waiting()], library())) == (["Trips"], {})
    room.at("desk")
    content_bin.erase(content_bin.waiting())
    assert room.agreed(content_bin.waiting) == []
    everywhere = [all_that_the_phrase_opens(), *room.each(lambda: b"".join(files_in(data_folder()).values()))]
    assert not [word for word in (b"private", b"seaside", b"trips") for held in everywhere if word in held.lower()]


def test_an_erased_child_leaves_the_folder_at_once_and_an_absent_computer_does_not_bring_her_back(room):
    def paint(marks):
        write(f"children/{child('Benedict').id}/colouring/work/Cat/marks.txt", marks)

    paint("his first marks"), answer("Benedict", "his first answer")
    room.sync("corner", "desk")
    room.at("corner")
    paint("his later marks"), answer("Benedict", "his later answer")
    room.at("desk").erase([child("Benedict")])
    room.sync("desk")
    assert b"Benedict" not in all_that_the_phrase_opens() and b"his " not in all_that_the_phrase_opens()
    room.sync("corner")
    assert b"his " not in all_that_the_phrase_opens()
    assert room.agreed(lambda: (names(), classroom.answers())) == (["Ada"], {})
    for held in room.each(lambda: b"".join(files_in(data_folder()).values())):
        assert b"Benedict" not in held and b"marks" not in held


def test_a_folder_that_is_away_is_not_made_again_and_nothing_is_lost(room, tmp_path):
    moved = room.folder().rename(tmp_path / "elsewhere")
    answer("Ada", "meanwhile")
    assert room.sync("corner").is_away and not (tmp_path / "drive").exists()
    joining.find_again(moved)
    room.sync("corner")
    moved.rename(tmp_path / "drive")
    room.sync("desk")
    assert classroom.answers() == {"meanwhile": 1}


def test_a_stick_is_found_under_another_name(room, tmp_path, monkeypatch):
    stick = room.folder().rename(tmp_path / "F")
    monkeypatch.setattr("playshelf.sharing.classroom.sync.drives", lambda: [("F:", stick)])
    assert not room.sync("corner").problem


@pytest.mark.parametrize("lost", ["children.toml*", "library", "children", "journal.sqlite*", "class/replica.sqlite"])
def test_what_one_computer_loses_comes_back_and_is_not_lost_to_the_others(room, lost):
    write("library/word-lists/Farm.txt", "cow"), answer("Ada", "cow")
    write(f"children/{child('Ada').id}/music/work/Tune/tune.txt", "C D E")
    Household().stores.store(child("Ada").id, "pairs", "choices").replace({"values": {"back": 2}})
    before = room.agreed()
    for path in data_folder().glob(lost):
        shutil.rmtree(path) if path.is_dir() else path.unlink()
    assert room.agreed() == before


def test_a_computers_files_that_were_deleted_from_the_folder_are_put_back(room):
    write("library/word-lists/Farm.txt", "cow"), answer("Ada", "cow")
    before = room.agreed()
    shutil.rmtree(membership.read().root / membership.read().computer)
    room.computers.remove("corner")
    room.sync(*["desk"] * 4), room.join("new")
    assert room.agreed() == before


def test_a_clone_becomes_a_computer_of_its_own(room):
    room.clone("corner", "clone")
    for name in ("corner", "clone"):
        room.at(name)
        answer("Ada", name)
    assert room.agreed(classroom.answers) == {"corner": 1, "clone": 1}
    assert len(set(room.each(lambda: membership.read().computer))) == 3
    assert room.agreed(lambda: len(computers.known(membership.read()))) == 3


@pytest.mark.parametrize(("same", "expected"), [(True, ["Ada", "Benedict"]), (False, ["Ada", "Ada (2)", "Benedict"])])
def test_a_namesake_who_has_played_is_asked_about_and_one_who_has_not_is_the_same(room, same, expected):
    ada, _benedict = room.at("old").add_class(["ada", "Benedict"])
    write(f"children/{ada.id}/music/work/Tune/tune.txt", "C D E"), answer("Ada", "before")
    asked = []
    room.join("old", lambda namesake: asked.append(namesake.name) or same)
    assert (
        asked == ["Ada"] and [name.title() for name in room.agreed(lambda: sorted(names(), key=str.title))] == expected
    )
    owner = child("Ada" if same else "Ada (2)").id
    assert [event.child for event in room.at("desk").journal.events("answer")] == [owner]
    assert (data_folder() / "children" / owner / "music/work/Tune/tune.txt").exists()


def test_what_was_erased_or_removed_after_leaving_is_not_done_to_the_class(room):
    answer("Ada", "hers")
    joining.leave(Sync())
    assert names() == ["Ada", "Benedict"] and not (data_folder() / "class").exists()
    room.at("corner").add_class(["Cleo"])
    Household().erase([child("Ada")]), Household().children.remove([child("Benedict")])
    room.join("corner")
    assert room.agreed(lambda: (names(), classroom.answers())) == (["Ada", "Benedict", "Cleo"], {"hers": 1})


def test_games_begun_on_two_computers_both_wait_and_the_further_of_one_game_stands(synced):
    def save(slot, id, saves):
        store = Household().stores.store(child("Ada").id, "_games", f"{slot}-pairs")
        store.replace({"values": {"id": id, "saves": saves}})

    save(2, "both", 1)
    synced.settle()
    for name, saves in (("desk", 9), ("corner", 2)):
        synced.at(name)
        save(1, name, 1), save(2, "both", saves)
    games = synced.agreed()["games"]
    assert {id: game["values"]["saves"] for (_child, id), game in games.items()} == {"desk": 1, "corner": 1, "both": 9}


def test_nothing_is_replaced_under_an_open_game(room):
    write("library/word-lists/Farm.txt", "cow")
    room.settle()
    write("library/word-lists/Farm.txt", "pig"), write("library/word-lists/Zoo.txt", "yak")
    room.sync("corner"), room.at("desk")
    Sync(in_use=lambda: child("Ada").id).run()
    assert library() == {"word-lists/Farm.txt": b"cow", "word-lists/Zoo.txt": b"yak"}
    assert room.agreed(library) == {"word-lists/Farm.txt": b"pig", "word-lists/Zoo.txt": b"yak"}


def test_an_open_games_saves_are_sent_when_the_child_rests_or_leaves(room):
    def move_and_sync(*moves):
        store = room.at("desk").stores.store(ada, "pairs", "moves")
        for move in moves:
            store.replace({"values": {"last": move}}, counted=True)
        sync.run(), room.sync("corner")
        return Household().stores.store(ada, "pairs", "moves").read().get("values")

    playing = [ada := child("Ada").id]
    sync = Sync(in_use=lambda: "".join(playing))
    assert [move_and_sync(1), move_and_sync(2), move_and_sync()] == [None, None, {"last": 2}]
    playing.clear()
    assert move_and_sync(3) == {"last": 3}


def test_a_backup_holds_no_key(room, tmp_path):
    import zipfile

    back_up(tmp_path / "backup.zip", lambda *_progress: None)
    with zipfile.ZipFile(tmp_path / "backup.zip") as archive:
        assert not any(membership.read().key.hex().encode() in archive.read(name) for name in archive.namelist())


def test_a_computer_that_slept_through_the_end_of_the_year_leaves_the_new_class_alone(room):
    def begin_a_year(*pupils):
        household = room.at("desk")
        household.groups.put(household.add_class(pupils) if pupils else household.children.all, "Reds")
        household.work.add(Task("pairs", level=len(pupils)), everyone=True)

    begin_a_year(), room.settle()
    room.at("desk").erase(Household().children.all)
    room.sync("desk"), begin_a_year("Cleo", "Dev"), room.sync("desk")
    assert room.agreed(lambda: (names(), [each.level for each in Household().work.all])) == (["Cleo", "Dev"], [2])
    assert room.agreed(lambda: Household().groups.of(child("Cleo")).name) == "Reds"


def test_an_event_that_is_not_understood_is_told_of_and_costs_no_other(room, monkeypatch):
    Household().journal.record("tally", child=child("Ada").id), answer("Ada", "cow")
    room.sync("corner")
    assert room.sync("desk").awaited == 1 and classroom.answers() == {"cow": 1}
    monkeypatch.setattr("playshelf.sharing.classroom.pack_contents.checked", lambda event: event)
    assert not Sync().run().awaited and len(list(Household().journal.events("tally"))) == 1


def test_two_children_added_at_once_do_not_share_an_animal(synced):
    added = [synced.at(name).children.add(pupil) for name, pupil in (("desk", "Emma"), ("corner", "Noah"))]
    synced.sync("desk", "corner")
    assert added[0].picture == added[1].picture
    assert len(set(synced.agreed(lambda: [child(name).picture for name in names()]))) == 4


def test_a_copy_of_a_note_is_no_clone_and_a_killed_write_does_not_outlast_an_erasure(room):
    own = (member := membership.read()).root / member.computer
    shutil.copy(next(own.glob("*.note")), own / "note (conflicted copy).note")
    room.sync("corner")
    assert membership.read() == member
    (draft := own / ".0123.draft").write_bytes(b"about Benedict")
    room.at("desk").erase([child("Benedict")])
    room.sync("desk")
    assert not draft.exists()
