"""What is written on a card and under the table, and when."""

import shutil
import subprocess
from unittest import mock

import pytest
from PIL import Image

from pairs_play import a_group, find_all, turn
from playshelf.cli import main
from playshelf.ui import Canvas
from playshelf.ui.drawing import rich_text

COLOURS = {"persian": "red", "siamese": "green", "tabby": "blue"}


@pytest.fixture
def cats(tmp_path):
    (folder := tmp_path / "Cats").mkdir()
    for name, colour in COLOURS.items():
        Image.new("RGB", (100, 100), colour).save(folder / f"{name}.png")
    return folder


@pytest.mark.parametrize(("flags", "afterwards"), [("", False), ("BulleUS=N\nBulleFR=O", False), ("BulleUS=O", True)])
def test_easy_memory_gives_no_name_away_during_play(shelf, cats, flags, afterwards):
    (cats / "Planche.pla").write_text(f"TitreUS=Lookalikes\n{flags}\n")
    shelf.run("pairs", cats)
    turn(shelf, a_group(shelf)[0])
    shelf.advance(1)
    assert not COLOURS.keys() & {*shelf.texts, *shelf.spoken}
    turn(shelf, a_group(shelf)[1])
    find_all(shelf)
    turn(shelf, 0)
    assert bool(COLOURS.keys() & shelf.texts) == bool(COLOURS.keys() & shelf.spoken) == afterwards


@pytest.mark.parametrize("level", [1, 3])
def test_a_sum_stays_on_one_line(shelf, tmp_path, monkeypatch, level):
    sums = ["20 − 1", "12 + 12", "3 x 4 = ?", *(f"{number} + 100" for number in range(9))]
    cards = ", ".join(f'{{ text = "{text}" }}' for text in sums)
    (file := tmp_path / "sums.pairs.toml").write_text(f"cards = [{cards}]", encoding="utf-8")
    shelf.run("pairs", file, level=level)
    find_all(shelf)
    laid_out, lay_out = [], rich_text.lay_out
    monkeypatch.setattr(rich_text, "lay_out", lambda *asked: laid_out.append(lay_out(*asked)) or laid_out[-1])
    shelf.screenshot()
    assert {len({word.baseline for word in words}) for words in laid_out} == {1}


@pytest.mark.skipif(not shutil.which("pdftotext"), reason="needs poppler")
def test_a_sum_is_whole_on_paper(tmp_path):
    (file := tmp_path / "sums.csv").write_text("12 + 12,24\n100 - 10,90\n1 + 1,2\n")
    pdf = tmp_path / "sums.pdf"
    assert main(["print", "pairs", str(file), "-o", str(pdf)]) == 0
    lines = subprocess.check_output(["pdftotext", pdf, "-"], text=True).splitlines()
    assert {"12+12", "100-10"} <= {"".join(line.split()) for line in lines}


def test_text_at_the_bottom_has_the_sets_font_and_size(shelf, cats):
    lines = "".join(f"{name}={name}.png;;;<b>Miaow</b> &lt;3\n" for name in COLOURS)
    (cats / "Cards.txt").write_text(f"STRUCT_VERSION=610\n{lines}")
    (cats / "Games.txt").write_text("STRUCT_VERSION=610\ngame_TextMode=Bottom;;;FFFF00;Serif;48;FF0000\n")
    shelf.run("pairs", cats)
    turn(shelf, 0)
    with mock.patch.object(Canvas, "markup", autospec=True, side_effect=Canvas.markup) as drawn:
        assert "Miaow <3" in shelf.texts
    style, room = drawn.call_args.kwargs, drawn.call_args.args[2]
    assert (style["face"], style["size"], style["colour"]) == ("Serif", 60, "#FF0000")
    assert room.height > 60 * 1.3


def test_the_skins_of_an_easy_memo_folder_are_no_puzzles(tmp_path, home, photo):
    skins = ["z_ButtonUp", "z_AllButtons", "Planches/Cats/z_dos", "Planches/Cats/z_Background", "Planches/Dogs/z_bUp"]
    cards = ["Planches/Cats/tabby", "Planches/Cats/manx", "Planches/Dogs/pug", "Planches/Dogs/collie"]
    for size, name in enumerate([*skins, *cards], start=200):
        photo(f"EasyMemory/{name}.png", (size, size))
    (tmp_path / "EasyMemory/EasyMEMOry.ini").write_text("Difficulty=2\nToolbar=z_AllButtons.png;37;37;0;2\n")
    assert main(["add", str(tmp_path / "EasyMemory"), str(photo("Alphabet/z_zebra.png").parent)]) == 0
    library = home / "data/library"
    assert sorted(file.stem for file in library.glob("pictures/*")) == ["collie", "manx", "pug", "tabby", "z_zebra"]
    assert not list(library.glob("colouring-pages/z_*"))
    assert (library / "card-sets/Cats/z_dos.png").exists()
