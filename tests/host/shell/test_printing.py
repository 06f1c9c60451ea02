import json
import os
import sys
from contextlib import closing

import pytest
from PIL import Image, ImageChops, ImageFilter
from pypdfium2 import PdfDocument

from playshelf.cli import main
from playshelf.media.text_pictures import text_picture
from playshelf.media.text_runs import missing_letters
from playshelf.printing.paper_size import usual_paper
from playshelf.printing.pdf import PdfPaper
from playshelf.ui import Rect


def pages(pdf):
    """The text of each, as PDFium reads it."""
    with closing(PdfDocument(pdf.read_bytes())) as document:
        return [page.get_textpage().get_text_range() for page in document]


def first_page(pdf, width):
    with closing(PdfDocument(pdf.read_bytes())) as document:
        return document[0].render(width / document[0].get_width()).to_pil().convert("RGB")


@pytest.fixture
def spooler(tmp_path, monkeypatch):
    """A pretend `lp` and `cancel`, which note how they were called."""
    if sys.platform == "win32":
        pytest.skip("Windows has no lp: tests/windows prints to a pretend printer there")
    (folder := tmp_path / "bin").mkdir()
    for name, answer in {"lp": "request id is toy-7 (1 file(s))", "cancel": ""}.items():
        (folder / name).write_text(f'#!/bin/sh\necho {name} "$@" >> {folder}/calls\necho "{answer}"\n')
        (folder / name).chmod(0o755)
    monkeypatch.setenv("PATH", f"{folder}{os.pathsep}{os.environ['PATH']}")
    return folder


def test_print_and_run_deal_the_same_puzzles_from_one_seed(shelf, photo, capsys):
    assert main(["print", "slide", str(photo()), "--level", "2", "--seed", "40", "--count", "3", "--json"]) == 0
    printed = json.loads(capsys.readouterr().out)
    boards = [shelf.run("slide", photo(), level=2, seed=seed).board for seed in (40, 41, 42)]
    assert printed == [{"columns": 4, "rows": 4, "tiles": list(board.tiles)} for board in boards]


@pytest.mark.parametrize(
    ("name", "paper"), [("en_US.UTF-8", "letter"), ("fr_CA", "letter"), ("en_GB.UTF-8", "a4"), ("C", "a4")]
)
def test_the_paper_follows_the_locale(monkeypatch, name, paper):
    monkeypatch.setenv("LC_ALL", name)
    assert usual_paper() == paper


@pytest.mark.parametrize(("paper", "points"), [("a4", (595.28, 841.89)), ("letter", (612, 792))])
def test_cards_to_cut_out_come_twelve_to_a_page(tmp_path, paper, points):
    pdf = tmp_path / "a.pdf"
    assert main(["print", "pairs", "--level", "3", "--paper", paper, "--lang", "fr", "-o", str(pdf)]) == 0
    with closing(PdfDocument(pdf.read_bytes())) as document:
        assert [page.get_size() for page in document] == [pytest.approx(points)] * 2
    assert "Nos amis" in pages(pdf)[0]


def test_a_printed_photo_is_on_the_page_and_its_exif_is_not(tmp_path, photo):
    pdf, exif = tmp_path / "a.pdf", Image.Exif()
    exif[0x010F] = "Secret camera"
    assert main(["print", "slide", str(photo("Жираф.jpg", exif=exif)), "-o", str(pdf)]) == 0
    assert b"Secret" not in pdf.read_bytes() and "Жираф" in pages(pdf)[0]
    pixels = first_page(pdf, 248).getcolors(1 << 20)
    assert sum(count for count, (red, green, blue) in pixels if red < 9 and green < 9 and blue > 245) > 8000


def test_a_pdf_that_cannot_be_written_is_named(tmp_path, capsys):
    (tmp_path / "file").touch()
    assert main(["print", "pairs", "-o", str(tmp_path / "file" / "a.pdf")]) == 1
    assert "a.pdf: It could not be saved there." in capsys.readouterr().err


def test_the_print_button_is_locked_saves_a_pdf_prints_on_request_and_can_cancel(shelf, home, spooler):
    shelf.run("pairs")
    shelf.click("Print")
    shelf.unlock()
    shelf.click("Letter")
    shelf.click("Save as PDF")
    [pdf] = home.glob("exports/Pairs - Animal friends - *.pdf")
    assert not (spooler / "calls").exists() and any(pdf.name in text for text in shelf.texts)
    shelf.click("Print it now")
    shelf.click("Cancel")
    assert (spooler / "calls").read_text().splitlines() == [f"lp -o media=Letter -t Playshelf {pdf}", "cancel toy-7"]


def test_with_no_printer_the_pdf_is_still_there(shelf, home, spooler):
    (spooler / "lp").write_text("#!/bin/sh\necho 'lp: No default destination.' >&2\nexit 1\n")
    shelf.run("pairs").host.printer.print()
    shelf.unlock()
    shelf.click("Print it now")
    assert any("No default destination" in text for text in shelf.texts) and len(list(home.glob("exports/*.pdf"))) == 1


@pytest.mark.parametrize("text", ["बिल्ली कुत्ता", "Oo 🟩🐱"])
def test_text_on_paper_is_shaped_as_on_screen(tmp_path, text):
    if missing_letters(text):
        pytest.skip("no font has this script")
    paper = PdfPaper("a4", "Test", "a.pdf")
    paper.blank_page()
    paper.text(text, Rect(50, 50, 700, 150), size=80)
    (tmp_path / "a.pdf").write_bytes(paper.finish())
    letters = text_picture(text, 80, "#000000")
    on_screen = Image.alpha_composite(Image.new("RGBA", letters.size, "white"), letters)
    inks = [ImageChops.invert(image.convert("L")) for image in (first_page(tmp_path / "a.pdf", 840), on_screen)]
    printed, shown = (ink.crop(ink.point(lambda level: level > 40).getbbox()) for ink in inks)
    assert printed.size == pytest.approx(shown.size, abs=3)
    assert ImageChops.subtract(shown, printed.resize(shown.size).filter(ImageFilter.MaxFilter(7))).getextrema()[1] < 128


def test_a_missing_font_is_an_error_and_no_file(tmp_path, photo, monkeypatch, capsys):
    monkeypatch.setattr("playshelf.media.text_runs.file_with", lambda _letter: None)
    assert main(["print", "slide", str(photo("고양이.jpg")), "-o", str(tmp_path / "a.pdf")]) == 1
    assert "no font for “고” (Hangul" in capsys.readouterr().err and not (tmp_path / "a.pdf").exists()


def test_the_answers_of_a_set_come_four_to_a_page_and_those_of_copies_once(tmp_path):
    command = ["print", "wordsearch", "--count", "5", "-o", str(pdf := tmp_path / "a.pdf")]
    assert main(command) == 0
    assert [page.count("Sheet ") for page in pages(pdf)] == [1, 1, 1, 1, 1, 4, 1]
    assert main([*command, "--same"]) == 0
    *copies, answers = pages(pdf)
    assert len(copies) == 5 and len(set(copies)) == 1 and "answers" in answers


@pytest.mark.parametrize("options", [["201", "-o", "a.pdf"], ["99999999999", "--json"]])
def test_a_count_past_the_limit_is_refused_before_anything_is_read(options, capsys):
    assert main(["print", "wordsearch", "no-such-file.txt", "--count", *options]) == 2
    assert "up to 200" in capsys.readouterr().err


@pytest.mark.slow
def test_the_dialog_takes_any_number_of_copies_up_to_the_limit(shelf, home):
    shelf.run("pairs").host.printer.print()
    shelf.unlock()
    shelf.type("201")
    shelf.key("enter")
    assert "Saved" not in shelf.texts
    for step in ("−1", *["−10"] * 20, "+10", "−1", "−1", "−1"):
        shelf.click(step)
    shelf.click("Save as PDF")
    assert len(pages(*home.glob("exports/*.pdf"))) == 7
