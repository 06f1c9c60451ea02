"""Photos, edited content, work, recordings and waiting games, between two computers."""

import io
import json
import os
import random
import shutil
import zipfile

import pytest
from PIL import Image

import stored
from backups import files, first_child, lines, quiet, write
from playshelf import ContentKind
from playshelf.children.activity_storage import ActivityStorage
from playshelf.children.events import LEFT, WON
from playshelf.children.household import Household
from playshelf.folders import data_folder
from playshelf.library import albums, library, versions, writing
from playshelf.media import Source
from playshelf.sharing.backup.archive import MANIFEST
from playshelf.sharing.backup.restore import restore
from playshelf.sound.voice.recordings import find_recording, keep_recording, remove_recording


class Lists(ContentKind):
    name = "lists"
    describe = thumbnail = None

    def claims(self, source):
        return True

    def read(self, source, problems):
        return source.member("words.txt").read_bytes().decode()

    def title(self, source):
        return self.read(source, []).partition(":")[0]


LISTS = Lists()


def save(text, over=""):
    replacing = Source(library.library_folder(LISTS) / over) if over else None
    return writing.save(text.partition(":")[0], {"words.txt": text.encode()}, LISTS, replacing)


def lists():
    return {offer.title(LISTS): LISTS.read(offer.source, []) for offer in library.offers(LISTS, [])}


def in_the_bin():
    return sorted(path.read_bytes() for path in data_folder().glob("removed/**/[!.]*") if path.is_file())


def located_photo():
    (exif := Image.Exif())[34853] = {18: "Nether Wallop"}
    Image.frombytes("L", (400, 400), random.Random(0).randbytes(160_000)).save(data := io.BytesIO(), "JPEG", exif=exif)
    return data.getvalue() + b"a film"


PLACES = ("library/pictures/cat.jpg", "library/card-sets/Farm/cat.jpg", "library/word-lists/Farm/cat.jpg")


@pytest.mark.parametrize("is_old", [False, True])
def test_a_photo_is_packed_once_without_its_place_and_comes_back_as_links(home, computers, is_old):
    photo = located_photo()
    for name in PLACES:
        write(name, photo)
    write("library/pictures/broken.jpg", photo[:200])
    backup = computers.back_up()
    assert backup.stat().st_size < 1.05 * len(photo) and b"Wallop" not in backup.read_bytes()
    if is_old:
        listed = {"format": 1, "made": "2026-03-14", "home": "old", "files": {f"data/{name}": 1 for name in PLACES}}
        with zipfile.ZipFile(backup, "w") as archive:
            archive.writestr(MANIFEST, json.dumps(listed))
            for name in listed["files"]:
                archive.writestr(name, photo)
    assert not restore(backup, quiet).changes
    (home / "data" / PLACES[0]).unlink()
    restore(backup, quiet)
    assert any((home / "data" / PLACES[0]).samefile(home / "data" / name) for name in PLACES[1:])
    new = computers.use("new")
    restore(backup, quiet)
    assert (new / "data" / PLACES[0]).stat().st_nlink == 3
    assert Image.open(new / "data" / PLACES[0]).tobytes() == Image.open(io.BytesIO(photo)).tobytes()


@pytest.fixture
def farm(computers):
    """A list that "home" and "copy" both have, and a backup of it."""
    first_child("Ada")
    save("Farm: cow")
    computers.use("copy", copy_of="home")
    computers.use("home")
    return computers.back_up()


def test_an_edit_stands_against_its_older_version_and_takes_its_place_elsewhere(computers, farm):
    save("Farm: cow hen", over="Farm")
    save("Animals: cow hen pig", over="Farm")
    assert not restore(farm, quiet).changes and lists() == {"Animals": "Animals: cow hen pig"}
    edited = computers.back_up()
    computers.use("copy")
    Household().content_rules.change("game", ["ada"], lambda rule: rule.showing(["Farm"], False))
    for backup in (edited, farm, edited):
        restore(backup, quiet)
        assert lists() == {"Animals": "Animals: cow hen pig"} and in_the_bin() == [b"Farm: cow"]
    assert not Household().content_rules.rule("game", ["ada"]).shows("Animals")
    save("Farm: cow", over="Animals")
    undone = computers.back_up()
    computers.use("home")
    restore(undone, quiet)
    assert lists() == {"Farm": "Farm: cow"}


def test_an_edit_by_hand_counts_too(computers, farm):
    write("library/lists/Farm/words.txt", b"Farm: cow ox")
    restore(farm, quiet)
    assert lists() == {"Farm": "Farm: cow ox"} and in_the_bin() == [b"Farm: cow"]
    edited = computers.back_up()
    computers.use("copy")
    restore(edited, quiet)
    assert lists() == {"Farm": "Farm: cow ox"}


def test_edits_on_both_computers_are_both_kept_under_titles_that_differ(computers, farm):
    save("Farm: hen", over="Farm")
    computers.use("copy")
    save("Farm: pig", over="Farm")
    theirs = computers.back_up()
    computers.use("home")
    assert "Different here and in the backup, so both are kept: 1" in lines(restore(theirs, quiet))
    assert lists() == {"Farm": "Farm: hen", "Farm (2)": "Farm: pig"} and not restore(theirs, quiet).changes
    both = computers.back_up()
    computers.use("copy")
    restore(both, quiet)
    assert lists() == {"Farm": "Farm: pig", "Farm (2)": "Farm: hen"}


@pytest.mark.parametrize("is_erased", [False, True])
def test_what_was_removed_stays_away_with_its_name_and_its_edits_until_it_is_added_again(
    home, computers, farm, is_erased
):
    computers.use("copy")
    albums.rename("", ["lists/Farm"], "Zebedee's farm")
    named = computers.back_up()
    save("Farm: pig", over="Farm")
    edited = computers.back_up()
    computers.use("home")
    library.remove(Source(library.library_folder(LISTS) / "Farm"), LISTS)
    if is_erased:
        versions.note_erased(home.glob("data/removed/*/lists/*"))
        shutil.rmtree(home / "data/removed")
    assert "Things that were removed or erased here, and stay away: 1" in lines(restore(named, quiet))
    for backup in (farm, edited, edited):
        restore(backup, quiet)
        assert not lists() and not any(b"Zebedee" in data for data in files(home).values())
    assert bool(in_the_bin()) != is_erased
    save("Farm: cow")
    again = computers.back_up()
    computers.use("new")
    restore(again, quiet)
    assert lists() == {"Farm": "Farm: cow"}


def paint(colour):
    family = Household()
    ActivityStorage(family.stores, family.children.playing.id, "game").keep_work("house", {"marks.txt": colour})


def paintings():
    return sorted(path.read_bytes() for path in data_folder().glob("children/*/game/work/*/*"))


def test_work_and_recordings_follow_their_edits(computers):
    first_child("Ada")
    paint(b"red")
    computers.use("copy", copy_of="home")
    paint(b"blue")
    keep_recording("cat", "en", b"cat")
    keep_recording("dog", "en", b"dog")
    blue = computers.back_up()
    computers.use("home")
    restore(blue, quiet)
    assert paintings() == [b"blue"] and in_the_bin() == [b"red"] and find_recording("dog", "en")
    paint(b"green")
    keep_recording("cat", "en", b"cat, louder")
    remove_recording("dog", "en")
    restore(blue, quiet)
    assert paintings() == [b"green"] and not find_recording("dog", "en")
    green = computers.back_up()
    computers.use("copy")
    paint(b"pink")
    restore(green, quiet)
    assert paintings() == [b"green", b"pink"] and find_recording("cat", "en").read_bytes() == b"cat, louder"


def wait(slot, id, level, saves):
    family = Household()
    values = {"id": id, "seed": "1", "level": level, "content": "", "seconds": 0, "saves": saves, "state": str(saves)}
    family.stores.store(child := family.children.playing.id, "_games", f"{slot}-game").replace({"values": values})
    family.journal.record(LEFT, child=child, activity="game", item=id)


def waiting():
    family = Household()
    slots = (family.stores.store(family.children.playing.id, "_games", f"{slot}-game") for slot in range(1, 9))
    return sorted((game["id"], game["saves"]) for slot in slots if (game := slot.read().get("values")))


def test_waiting_games_are_matched_by_what_they_are_and_not_by_their_slots(computers):
    ada = first_child("Ada")
    for slot, id in enumerate(("ahead there", "ahead here", "won here", "replaced there", "given up here"), 1):
        wait(slot, id, slot, 1)
    computers.use("copy", copy_of="home")
    for game in [(1, "ahead there", 1, 5), (4, "its successor", 4, 1), (6, "only there", 6, 1), (7, "rival", 7, 9)]:
        wait(*game)
    backup = computers.back_up()
    computers.use("home")
    for game in [(2, "ahead here", 2, 3), (6, "only here", 7, 1)]:
        wait(*game)
    family = Household()
    family.journal.record(WON, child=ada, activity="game", item="won here")
    for slot in (3, 5):
        family.stores.store(ada, "_games", f"{slot}-game").replace({"values": {}})
    restore(backup, quiet)
    expected = {"ahead here": 3, "ahead there": 5, "its successor": 1, "only here": 1, "only there": 1}
    assert waiting() == list(expected.items()) and not restore(backup, quiet).changes


class Killed(BaseException):
    pass


def test_after_a_kill_at_any_step_restoring_again_finishes_it(computers, farm, monkeypatch):
    def state():
        family = Household()
        return (
            lists(),
            paintings(),
            waiting(),
            {each.name: stored.total(family, each.name) for each in family.children.all},
        )

    def kill_at(step, name):
        real = getattr(os, name)

        def replace(*arguments):
            if next(steps) == step:
                shutil.copytree(data_folder().parent, place.with_name(f"killed {step}"))
                raise Killed
            return real(*arguments)

        return replace

    paint(b"red")
    wait(1, "game", 1, 1)
    wait(2, "other game", 2, 1)
    computers.use("later", copy_of="home")
    save("Animals: hen", over="Farm")
    paint(b"blue")
    wait(1, "game", 1, 2)
    stored.count(family := Household(), family.children.add("Ben"), "game")
    backup, expected = computers.back_up(), state()
    for step in range(99):
        place, steps = computers.use(f"try {step}", copy_of="home"), iter(range(999))
        with monkeypatch.context() as patch:
            for name in ("rename", "replace"):
                patch.setattr(os, name, kill_at(step, name))
            try:
                restore(backup, quiet)
                break
            except Killed:
                killed = computers.use(f"killed {step}")
        computers.use(killed.name)
        restore(backup, quiet)
        assert state() == expected and len(in_the_bin()) == 3 and not list(killed.glob("data/.restoring*"))
    assert step > 6 and state() == expected


@pytest.mark.parametrize("made, kept", [("2026-03-14T10:00:00", 1), ("2026-03-15T10:00:00", 2)])
def test_a_list_edited_since_the_last_backup_of_0_1_0_gets_no_twin_unless_a_copy_made_that(computers, made, kept):
    write("backups.toml", b'format = 1\nhome = "old"\nlast = "2026-03-14T10:00:00"\n')
    write(name := "library/lists/Farm/words.txt", b"Farm: cow, pig")
    with zipfile.ZipFile(backup := data_folder().parent / "old.zip", "w") as archive:
        archive.writestr(MANIFEST, json.dumps({"format": 1, "made": made, "home": "old", "files": {f"data/{name}": 1}}))
        archive.writestr(f"data/{name}", "Farm: cow")
    restore(backup, quiet)
    assert lists()["Farm"] == "Farm: cow, pig" and len(lists()) == kept
    assert in_the_bin() == [b"Farm: cow"] * (2 - kept) and not restore(backup, quiet).changes
