"""Names that Linux allows and Windows does not: they arrive in zips, in backups and from the keyboard."""

import json
import re
import zipfile
from pathlib import PureWindowsPath

import pytest
from hypothesis import given
from hypothesis import strategies as st

from playshelf.children.activity_storage import ActivityStorage
from playshelf.children.household import Household
from playshelf.library import exporting, library, my_content, writing
from playshelf.library.intake import Intake
from playshelf.media import PICTURE, PICTURE_FOLDER, Source
from playshelf.media.listing import Entry, Listing
from playshelf.portable.names import plain_name, plain_paths
from playshelf.sharing.backup.archive import MANIFEST, back_up
from playshelf.sharing.backup.restore import restore

USUAL_DATA_FOLDER = PureWindowsPath(r"C:\Users\twenty-letters-long!\AppData\Local\playshelf")
LONG = "The day that we all went to the farm and saw a very large cow " * 3
AWKWARD = [
    *("CON.png", "nul.png", "Aux .png", "COM1.tar.png", "LPT¹.png", "What?.png", "What*.png", "at 10:30.png"),
    *("Cat.png", "cat.png", "cat.PNG", f"{LONG}1.png", f"{LONG}2.png", f"{'猫' * 120}.png"),
    *("dot./hen.png", "dot /hen.png", "dot/hen.png", "DOT/hen.png", "prn/hen.png", f"{LONG}/{LONG}/{LONG}.png"),
]


def assert_windows_can_store(paths):
    """By Microsoft's "Naming Files, Paths, and Namespaces". Linux allows a name 255 bytes."""
    devices = {"CON", "PRN", "AUX", "NUL", *(kind + digit for kind in ("COM", "LPT") for digit in "123456789¹²³")}
    for part in {part for path in paths for part in path.split("/")}:
        assert not re.search(r'[<>:"\\|?*\x00-\x1f]|[. ]$|^$', part) and len(part.encode()) <= 255, part
        assert part.partition(".")[0].rstrip().upper() not in devices, part
    places = {path.rsplit("/", depth)[0] for path in paths for depth in range(path.count("/") + 1)}
    assert len({place.lower() for place in places}) == len(places)


def stored(home):
    """Each file in the library and among the work, all of which must suit Windows."""
    data = home / "data"
    found = (path for top in ("library", "children") for path in (data / top).rglob("*") if path.is_file())
    files = {path.relative_to(data).as_posix(): path.read_bytes() for path in found if path.name != ".lock"}
    assert_windows_can_store(files)
    assert all(len(str(USUAL_DATA_FOLDER / path)) < 260 for path in files)
    return files


def zipped(path, files):
    with zipfile.ZipFile(path, "w") as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    return path


def quiet(_done, _total):
    pass


@pytest.fixture
def pictures(photo):
    return {name: photo(size=(20 + number, 20)).read_bytes() for number, name in enumerate(AWKWARD)}


@pytest.mark.parametrize(
    ("name", "plain"),
    [
        *(("CON", "CON_"), ("nul.txt", "nul_.txt"), ("Com1.tar.gz", "Com1_.tar.gz"), ("Mr Fox. ", "Mr Fox")),
        *(("a:b?", "a_b_"), ("...", "_"), ("console.png", "console.png"), ("Été 2.JPG", "Été 2.JPG")),
    ],
)
def test_plain_names(name, plain):
    assert plain_name(name) == plain


PIECES = st.sampled_from(["a", "A", "con", ".", " ", "?", "_", ".png", ".PNG", "é", "🦊" * 40, "x" * 90, " (2)"])
NAMES = st.lists(PIECES, min_size=1, max_size=4).map(lambda pieces: "".join(pieces).lstrip(".") or "b")


@given(st.sets(st.lists(NAMES, min_size=1, max_size=4).map("/".join), max_size=12))
def test_any_paths_become_storable_stay_apart_and_are_not_changed_again(paths):
    plain = list(plain_paths(paths).values())
    assert_windows_can_store(plain)
    assert len(set(plain)) == len(paths) and all(len(path.encode("utf-16-le")) <= 2 * 170 for path in plain)
    assert all(plain_name(name) == name for path in plain for name in path.split("/"))


@given(st.sets(NAMES, max_size=12))
def test_a_file_is_found_by_the_name_that_it_had(names):
    plain = plain_paths(names)
    listing = Listing(Entry(name, False) for name in plain.values())
    assert {name: listing.find(name).name for name in names} == plain


def test_twins_keep_their_own_namesakes():
    plain = plain_paths(["Cat.jpg", "cat.jpg", "Cat.wav", "cat.ogg"])
    assert plain["Cat.jpg"] == "Cat.jpg" and plain["Cat.wav"] == "Cat.wav"
    assert plain["cat.ogg"] == plain["cat.jpg"].replace(".jpg", ".ogg") != "cat.ogg"


def test_a_zip_is_added_whole_once_and_exported_for_any_computer(home, tmp_path, pictures):
    given = zipped(
        tmp_path / "Farm.zip", {f"{top}/{name}": pictures[name] for name in pictures for top in ("CON", "b")}
    )
    source = Source(given).member("CON")
    farm = library.keep(source, PICTURE_FOLDER)
    assert library.keep(source, PICTURE_FOLDER) == farm and farm.title == "CON"
    assert sorted(stored(home).values()) == sorted(pictures.values())
    assert {name: farm.member(name).read_bytes() for name in pictures} == pictures
    assert {"CON", "nul", "Cat", "cat", "What"} <= {file.title for file in farm.walk()}
    with zipfile.ZipFile(exported := exporting.export(*my_content.entries([PICTURE_FOLDER]), quiet)) as archive:
        assert_windows_can_store([exported.name, *archive.namelist()])
        assert len(archive.namelist()) == len(pictures) + 1


def test_each_picture_of_a_zip_is_added(home, tmp_path, pictures):
    for _again in range(2):
        assert Intake([PICTURE]).run([zipped(tmp_path / "Farm.zip", pictures)]).problems == []
    assert sorted(offer.source.read_bytes() for offer in library.offers(PICTURE, [])) == sorted(pictures.values())


@pytest.mark.parametrize(
    "title", ["CON", "aux", "Who?", "Mr Fox. ", "猫" * 100, LONG], ids=lambda title: ascii(title[:6])
)
def test_what_an_editor_or_a_child_saves_may_have_any_title(home, title, pictures):
    saved = writing.save(title, pictures, PICTURE_FOLDER, None)
    assert {name: saved.member(name).read_bytes() for name in pictures} == pictures
    storage = ActivityStorage(Household().stores, "ada", "prn")
    assert storage.keep_work(title, {"nul.txt": b"one"}) == storage.keep_work(title, {"two.txt": b"two"})
    assert storage.keep_work(title, {}).member("nul.txt").read_bytes() == b"one"
    storage.save("aux", {"room": 1})
    assert ActivityStorage(Household().stores, "ada", "prn").load("aux") == {"room": 1} and stored(home)
    exports = [writing.export(title, pictures), writing.export_file(title, ".png", b"png")]
    assert_windows_can_store([path.name for path in exports])
    assert exports[1].read_bytes() == b"png" and len(Source(exports[0]).walk()) == len(pictures)


def test_a_backup_from_linux_restores_whole_with_its_names_and_choices(home, tmp_path, pictures):
    files = {f"data/library/picture-folders/Farm?/{name}": data for name, data in pictures.items()}
    files |= {f"data/library/pictures/{name}": data for name, data in pictures.items() if "/" not in name}
    files |= {f"data/children/first/game/work/{name}/a.txt": name.encode() for name in ("aux", "Aux", "Who?", "end.")}
    stores = {
        "data/children/first/game/con.toml": "[values]\nroom = 1",
        "data/albums.toml": '[names]\n"pictures/cat.png" = "Tom"\n"pictures/CON.png" = "Connie"',
        "data/shown/slide.toml": '[children.first]\nlater = true\nexcept = ["nul.png", "cat.png"]',
    }
    members = files | {name: f"format = 1\n{text}" for name, text in stores.items()}
    manifest = {"format": 1, "made": "2026-03-14T10:00:00", "home": "other", "files": dict.fromkeys(members, 10**18)}
    backup = zipped(tmp_path / "backup.zip", members | {MANIFEST: json.dumps(manifest)})
    restore(backup, quiet)
    after, family, offers = stored(home), Household(), library.offers(PICTURE, [])
    assert sorted(
        data for name, data in after.items() if ".toml" not in name and "/versions/" not in f"/{name}"
    ) == sorted(files.values())
    [farm] = library.offers(PICTURE_FOLDER, [])
    assert {name: farm.source.member(name).read_bytes() for name in pictures} == pictures
    titles = {offer.source.read_bytes(): offer.title(PICTURE) for offer in offers}
    assert [titles[pictures[name]] for name in ("Cat.png", "cat.png", "CON.png")] == ["Cat", "Tom", "Connie"]
    hidden = set(offers) - set(family.content_rules.sift("slide", first := family.children.playing.id, PICTURE, offers))
    assert {offer.source.read_bytes() for offer in hidden} == {pictures["nul.png"], pictures["cat.png"]}
    assert family.stores.store(first, "game", "con").read() == {"values": {"room": 1}}
    assert not restore(backup, quiet).changes and stored(home) == after


def test_what_is_here_under_an_awkward_name_keeps_it(home, tmp_path):
    name = LONG[:125]
    (work := home / "data/children/ada/game/work" / name).mkdir(parents=True)
    assert ActivityStorage(Household().stores, "ada", "game").keep_work(name, {"a": b"a"}).path == work
    back_up(tmp_path / "backup.zip", quiet)
    assert not restore(tmp_path / "backup.zip", quiet).changes
