"""Opening something in its editor and saving it changes nothing that a child sees or hears."""

import tomllib
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest

import playshelf_colouring
import playshelf_ispy
import playshelf_music
import playshelf_pairs
import playshelf_screenmate
from playshelf import in_language
from playshelf.library.writing import write_folder
from playshelf.media import Source, plain_text
from playshelf.translation import use_language
from playshelf_colouring.dots.editor.draft import open_picture
from playshelf_colouring.formats.dots import DOTS
from playshelf_colouring.page import Page
from playshelf_ispy.editor.opening import open_scene
from playshelf_ispy.formats import SCENES
from playshelf_music.formats import FILE, TUNES, toml_of
from playshelf_pairs.dealing import scenarios_to_offer
from playshelf_pairs.editor.draft.files import Drawn
from playshelf_pairs.editor.draft.opening import open_draft
from playshelf_pairs.formats import SETS
from playshelf_screenmate.editor.opening import open_pet, written


def bundled(package, pattern):
    found = sorted((Path(package.__file__).parent / "content").glob(pattern))
    assert found
    return pytest.mark.parametrize("path", found, ids=lambda path: path.name)


def read(kind, path):
    problems = []
    content = kind.read(Source(path), problems)
    assert not problems
    return content


def contents(folder):
    return {file.relative_to(folder).as_posix(): file.read_bytes() for file in folder.rglob("*") if file.is_file()}


def as_played(path, language):
    """All of a set of cards that reaches a player of this language."""

    def seen(part):
        return part.read_bytes() if isinstance(part, Source) else part

    def card(card):
        text, clue, end = (in_language(words, language) for words in (card.text, card.game_text, card.end_text))
        names = [cards.name_of(card, ended=ended) or plain_text(text) for ended in (False, True)]
        return seen(card.picture), card.count, seen(card.sound), text, clue, end, names

    use_language(language)
    cards = read(SETS, path)
    games = [
        (game.different, game.group_sizes, game.level or cards.level, [list(map(card, group)) for group in game.groups])
        for game in scenarios_to_offer(cards)
    ]
    backdrop = cards.backdrop and {key: seen(value) for key, value in vars(cards.backdrop).items()}
    sounds = [seen(sound) for sound in (cards.right_sound, cards.wrong_sound, cards.end_sound)]
    about = in_language(cards.title, language), cards.about, cards.font, cards.sides_apart
    return about, seen(cards.back), backdrop, sounds, games


def assert_played_alike(before, after):
    for language in ("fr", "en"):
        assert as_played(after, language) == as_played(before, language)


@bundled(playshelf_pairs, "*.pairs.toml")
def test_a_bundled_set_of_cards(path, tmp_path, monkeypatch, photo):
    small = photo(size=(2, 2)).read_bytes()
    monkeypatch.setattr(Drawn, "png", lambda drawn: small)  # Drawing a thousand emoji is slow, and none is played.
    write_folder(saved := tmp_path / "saved", open_draft(Source(path))[0].written(), to_keep=False)
    assert_played_alike(path, saved)
    write_folder(again := tmp_path / "again", open_draft(Source(saved))[0].written(), to_keep=False)
    assert contents(again) == contents(saved)


SUGAR = (
    '<memorize name="Twos" divided="1"><pair achar="1" bchar="I" aspeak="one"/><pair achar="2" bchar="II"/></memorize>'
)
TITLES = "STRUCT_VERSION=610\ngame_TitleUS=Us\ngame_TitleFR=Nous\n"
IMAGES = "Mum.jpg/Maman/Mummy\nbig_Rex.jpg//\n#1.jpg//\n"
DESCRIPTIONS = {
    "photos alone": {},
    "Easy Memory, no names": {"Planche.pla": "TitreUS=Us\nBulleUS=N\n"},
    "Easy Memory, French names": {"Planche.pla": "BulleFR=O\n", "Images.lst": IMAGES},
    "Games.txt alone": {"Games.txt": f"{TITLES}1_Type=Different\n1_GR_1=mum;big_rex\n1_GR_2=#1;IMG_2034.jpg\n"},
    "both programs": {"Games.txt": TITLES, "Planche.pla": "BulleFR=O\n"},
    "Sugar": {"game.xml": SUGAR},
    "a list": {"pets.csv": "English;French\ncat;chat\ndog;chien\n"},
}  # fmt: skip


@pytest.mark.parametrize("files", DESCRIPTIONS.values(), ids=DESCRIPTIONS)
def test_a_folder_of_named_photos(shelf, home, photo, tmp_path, files):
    names = [
        "Mum",
        "big_Rex",
        "#1",
        *([] if "Images.lst" in files else ["IMG_2034", "Tom; Jo"]),
        "z_dos",
        "z_Background",
    ]
    for size, name in enumerate(names, start=20):
        folder = photo(f"Family/{name}.jpg", (size, size)).parent
    for name, text in {**files, "credits.md": "Taken by Gran"}.items():
        (folder / name).write_text(text)
    opened = folder / "pets.csv" if "pets.csv" in files else folder
    shelf.edit("pairs", opened)
    shelf.click("Save")
    (saved,) = home.glob("data/library/*/[!.]*")
    assert_played_alike(opened, saved)
    assert (saved / "credits.md").exists() == (opened == folder)


@bundled(playshelf_ispy, "*")
def test_a_bundled_scene(path, tmp_path):
    opened = open_scene(Source(path), [])
    assert opened.written(opened.scene) == contents(path)
    # An edit has the whole listing written anew.
    write_folder(tmp_path / "saved", replace(opened, listing=b"").written(opened.scene), to_keep=False)
    assert SCENES.describe(read(SCENES, tmp_path / "saved")) == SCENES.describe(opened.scene)


def test_an_edited_scene_keeps_its_comment_lines(photo):
    folder = photo("Room/room.png").parent
    (folder / "scene.toml").write_text('picture = "room.png"\n# By Gran\n')
    opened = open_scene(Source(folder), [])
    assert opened.written(replace(opened.scene, title={"": "Hall"}))["scene.toml"].startswith(b"# By Gran\n")


@bundled(playshelf_colouring, "dots/*")
def test_a_bundled_dot_picture(path, monkeypatch):
    # What is only shown in the editor is slow to make.
    blank_page = Page(np.zeros((8, 15), np.uint8), np.zeros((8, 15), np.int32), 1, "")
    monkeypatch.setattr("playshelf_colouring.dots.editor.draft._LARGEST", 15)
    for tracer in ("orange_line", "silhouette"):
        monkeypatch.setattr(f"playshelf_colouring.dots.editor.draft.{tracer}", lambda picture: None)
    monkeypatch.setattr("playshelf_colouring.formats.dots.read_page", lambda picture, problems: blank_page)
    opened = open_picture(Source(path), [])
    assert opened.written(opened.draft) == contents(path)
    listing = replace(opened, as_opened={}).written(opened.draft)["dots.toml"]
    assert tomllib.loads(listing.decode()) == tomllib.loads((path / "dots.toml").read_text("utf-8"))


def test_a_new_title_moves_no_dot_and_keeps_lines_that_were_touched_up(shelf, home, photo):
    photo("Kite/drawing.png")
    folder = photo("Kite/mine.png", (301, 301)).parent
    points = [[10.125, 20.0625], [250.0001, 30], [100, 280.75]]
    (folder / "dots.toml").write_text(f'# By Gran\npicture = "mine.png"\noriginal = "drawing.png"\npoints = {points}\n')
    shelf.edit("dot2dot", folder)
    shelf.click("Title")
    shelf.type("Flag")
    shelf.key("enter", "ctrl+s")
    dots = read(DOTS, saved := home / "data/library/dot-pictures/Flag")
    assert (saved / "dots.toml").read_text().startswith("# By Gran\n")
    assert (list(map(list, dots.points)), dots.picture.read_bytes()) == (points, (folder / "mine.png").read_bytes())


@bundled(playshelf_screenmate, "**/mypet.ini")
def test_a_bundled_pet(path):
    assert written(open_pet(Source(path.parent))) == contents(path.parent)


@bundled(playshelf_music, "*.toml")
def test_a_bundled_tune(path, tmp_path):
    tune = read(TUNES, path)
    (tmp_path / FILE).write_bytes(toml_of(tune))
    before, after = TUNES.describe(tune), TUNES.describe(read(TUNES, tmp_path / FILE))
    assert after == before | {"seconds": pytest.approx(before["seconds"], abs=0.002)}


@pytest.mark.parametrize(
    ("id", "package", "item"),
    [
        ("ispy", playshelf_ispy, "01-farm"),
        ("dot2dot", playshelf_colouring, "dots/202-whale"),
        ("screenmate", playshelf_screenmate, "frog"),
    ],
)
def test_the_save_button_writes_what_was_opened(shelf, home, id, package, item):
    shelf.edit(id, path := Path(package.__file__).parent / "content" / item)
    shelf.click("Save")
    (saved,) = home.glob("data/library/*/[!.]*")
    assert contents(saved) == contents(path)
