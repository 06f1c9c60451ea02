"""A photo takes its room on the disk once, whatever uses it and however it came."""

import os
import shutil
from pathlib import Path

import pytest

from playshelf.library import joining, library, my_content, removals, writing
from playshelf.library.head_start import head_start
from playshelf.library.intake import Intake
from playshelf.media import PICTURE, PICTURE_FOLDER, Source
from playshelf.media.pictures import decode_ahead, decoded_ahead, load_picture

KINDS = [PICTURE, PICTURE_FOLDER]


@pytest.fixture
def farm(photo):
    photo("Farm/cat.png", (30, 30))
    return photo("Farm/dog.png", (40, 40)).parent


def add(*paths, **options):
    return Intake(KINDS, **options).run(paths)


def stored(home):
    return [path for path in (home / "data").rglob("*") if path.suffix in (".png", ".zip")]


def files(paths):
    return {path.stat().st_ino for path in paths}


def shelved(kind):
    return [offer.source.name for offer in library.offers(kind, [])]


def test_a_folder_its_zip_a_namesake_and_each_saved_version_share_two_files(farm, tmp_path, home):
    add(farm, Path(shutil.make_archive(tmp_path / "Zoo", "zip", farm)))
    add(Path(shutil.copy(farm / "cat.png", tmp_path / "kitten.png")))
    parts = {"1.png": Source(farm / "cat.png"), "2.png": (farm / "dog.png").read_bytes()}
    writing.save("Mine", parts, PICTURE_FOLDER, writing.save("Mine", parts, PICTURE_FOLDER, None))
    assert len(stored(home)) == 11 and len(files(stored(home))) == 2
    assert files(stored(home)).isdisjoint(files(farm.iterdir()))


def test_the_command_s_head_start_leaves_nothing_but_the_photos(farm, home):
    (farm / "torn.png").write_bytes((farm / "cat.png").read_bytes()[:60])
    with head_start([farm]) as twins:
        Intake([PICTURE], twins=twins).run([farm])
    assert sorted(shelved(PICTURE)) == ["cat.png", "dog.png"]
    assert {path.stat().st_nlink for path in stored(home)} == {1}


def test_a_photo_that_was_decoded_ahead_reads_as_any_other(photo):
    source = Source(photo("big.jpg", (1600, 1200)))
    usual = [load_picture(source, side).tobytes() for side in (800, 200)]
    decode_ahead(source)
    assert load_picture(source, 800).tobytes() == usual[0] and source in decoded_ahead
    assert load_picture(source, 200).tobytes() == usual[1] and not decoded_ahead


def test_only_the_very_same_photos_are_linked_and_text_never(tmp_path, home):
    one = b"\x89PNG\r\n\x1a\n" + bytes(60_000)
    other = one[:9000] + b"x" + one[9001:]
    parts = {"a.png": one, "b.png": other, "a.txt": b"cat", "b.txt": b"cat"}
    saved = writing.save("Set", parts, PICTURE_FOLDER, None).path
    assert {path.name: path.read_bytes() for path in saved.iterdir()} == parts and len(files(saved.iterdir())) == 4


def test_a_draft_never_links_to_an_original(farm, home):
    writing.write_folder(draft := home / "data/drafts/a/b/c", {"cat.png": Source(farm / "cat.png")}, to_keep=False)
    assert not (draft / "cat.png").samefile(farm / "cat.png")


def test_a_disk_without_links_gets_copies(farm, home, monkeypatch):
    monkeypatch.setattr(Path, "hardlink_to", lambda *_: open(farm))  # noqa: SIM115, PTH123 - raises OSError
    assert not add(farm).problems
    joining.join_copies_once()
    assert len(files(stored(home))) == 4


def test_a_kind_that_knows_its_zips_by_name_keeps_them_as_zips(farm, tmp_path):
    kind = type("Zips", (type(PICTURE_FOLDER),), {"claims": lambda _self, source: source.suffix == ".zip"})()
    archive = Source(shutil.make_archive(tmp_path / "Zoo", "zip", farm))
    assert [library.keep(archive, kind).name for _again in range(2)] == ["Zoo.zip"] * 2 and shelved(kind) == ["Zoo.zip"]


def test_an_old_photo_under_a_new_name_is_the_newest_and_its_twin_keeps_its_place(farm, tmp_path, home):
    add(farm)
    for time, name in enumerate(["cat.png", "dog.png"], 1):
        os.utime(home / "data/library/pictures" / name, (time, time))
    add(Path(shutil.copy(farm / "cat.png", tmp_path / "kitten.png")))
    assert shelved(PICTURE) == ["kitten.png", "dog.png", "cat.png"]


@pytest.mark.parametrize("fails_at", [None, 2])
def test_a_home_of_copies_is_joined_in_the_same_order_even_after_a_kill(farm, home, monkeypatch, fails_at):
    for time, name in enumerate(["B", "A", "C"], 1):
        os.utime(shutil.copytree(farm, home / "data/library/picture-folders" / name), (time, time))
    (pictures := home / "data/library/pictures").mkdir()
    for time, (name, original) in enumerate([("z", "cat"), ("a", "dog"), ("m", "cat")], 1):
        os.utime(shutil.copy(farm / f"{original}.png", pictures / f"{name}.png"), (time, time))
    before, replace, joined = {path: path.read_bytes() for path in stored(home)}, Path.replace, []

    def killed(spare, file):
        joined.extend([file] * (file.suffix == ".png"))
        if len(joined) == fails_at:
            raise KeyboardInterrupt
        return replace(spare, file)

    if fails_at:
        with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
            patch.setattr(Path, "replace", killed)
            joining.join_copies_once()
    joining.join_copies_once()
    assert {path: path.read_bytes() for path in stored(home)} == before and len(files(before)) == 2
    assert shelved(PICTURE_FOLDER) == ["C", "A", "B"] and shelved(PICTURE) == ["m.png", "a.png", "z.png"]


def test_a_home_is_joined_once_and_again_when_it_has_been_copied(farm, home, tmp_path, monkeypatch):
    add(farm)
    joining.join_copies_once()
    shutil.copy(farm / "cat.png", home / "data/library/pictures/late.png")
    joining.join_copies_once()
    assert len(files(stored(home))) == 3
    monkeypatch.setenv("PLAYSHELF_HOME", str(copy := shutil.copytree(home, tmp_path / "copy")))
    joining.join_copies_once()
    assert len(files(stored(copy))) == 2


def test_removals_are_listed_and_put_back_from_their_notes_alone(farm, home):
    add(farm.rename(farm.with_name("100%41 Farm")))
    writing.save("Mine", {"b.png": b""}, PICTURE_FOLDER, writing.save("Mine", {"a.png": b""}, PICTURE_FOLDER, None))
    my_content.remove(next(entry for entry in my_content.entries(KINDS) if entry.album))
    waiting = removals.waiting()
    assert [(each.name, each.why) for each in waiting] == [("100%41 Farm", "removed"), ("Mine", "older version")]
    for removal in waiting:
        removals.put_back(removal)
    entries = {entry.name: len(entry.items) for entry in my_content.entries(KINDS)}
    assert entries == {"100%41 Farm": 3, "Mine": 1, "Mine (2)": 1} and not any((home / "data/removed").iterdir())


@pytest.mark.parametrize("place", ["../outside", "plugins/cat.png", "library/../../cat.png"])
def test_a_note_that_leads_out_of_the_library_is_not_followed(farm, place):
    library.remove(library.keep(Source(farm / "cat.png"), PICTURE), PICTURE)
    [removal] = removals.waiting()
    note = removal.folder / removals.NOTE
    note.write_text(note.read_text().replace("library/pictures/cat.png", place))
    assert removals.waiting() == []
