"""On Windows and macOS the settings and the data are one folder, and on Windows the cache is inside it."""

import zipfile

import platformdirs
import pytest

from playshelf.children.household import Household
from playshelf.folders import cache_folder, data_folder
from playshelf.library import library, writing
from playshelf.media import PICTURE, Source
from playshelf.sharing.backup.archive import MANIFEST, back_up
from playshelf.sharing.backup.restore import restore
from playshelf.store.pin import Pin, clear_pin


def quiet(_done, _total):
    pass


@pytest.fixture
def move_to(tmp_path, monkeypatch):
    """A computer of that name, whose folders are apart or nested."""

    def move_to(name, nested):
        places = {"config": "", "data": "", "cache": "Cache"} if nested else {"config": "a", "data": "b", "cache": "c"}
        for kind, place in places.items():
            folder = tmp_path / name / place
            monkeypatch.setattr(platformdirs, f"user_{kind}_path", lambda *_, folder=folder, **__: folder)

    monkeypatch.delenv("PLAYSHELF_HOME")
    return move_to


def fill(photo):
    family = Household()
    family.settings["music"] = 15
    family.children.add("Ben")
    Pin(family.notices).set("2580")
    library.keep(Source(photo("Cat.png")), PICTURE)
    writing.write_folder(cache_folder(), {"pictures/thumbnail": b"", "playshelf.log": b""})
    writing.write_folder(data_folder() / "plugins", {"playshelf-a.toml": b""})


@pytest.mark.parametrize(("made_nested", "restored_nested"), [(True, True), (True, False), (False, True)])
def test_a_backup_is_the_same_from_either_and_restores_to_either(
    move_to, photo, tmp_path, made_nested, restored_nested
):
    move_to("one", made_nested)
    fill(photo)
    back_up(backup := tmp_path / "backup.zip", quiet)
    with zipfile.ZipFile(backup) as archive:
        expected = {MANIFEST, "settings/settings.toml", "data/children.toml", "data/library/pictures/Cat.png"}
        assert set(archive.namelist()) == expected | {"journal.jsonl"}
    move_to("two", restored_nested)
    restore(backup, quiet)
    family = Household()
    assert family.settings["music"] == 15 and family.children.named("Ben") and not Pin(family.notices).is_set
    assert [offer.title(PICTURE) for offer in library.offers(PICTURE, [])] == ["Cat"]
    assert not restore(backup, quiet).changes


def test_clearing_the_pin_and_saving_over_a_trial_or_a_plugins_item_take_nothing_else(move_to, photo):
    move_to("one", nested=True)
    fill(photo)
    for folder in (cache_folder() / "trial", data_folder() / "plugins/a/content"):
        writing.write_folder(folder / "Farm", {"cow.txt": b"moo"})
        writing.save("Farm", {"hen.txt": b"cluck"}, PICTURE, replacing=Source(folder / "Farm"))
        assert (folder / "Farm/cow.txt").exists()
    assert clear_pin() and Household().settings["music"] == 15 and Household().children.named("Ben")
