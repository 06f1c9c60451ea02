"""Spreadsheets, documents and PDFs that are ten times the usual size, as large as a limit allows, or larger."""

from __future__ import annotations

import runpy
import zipfile
from collections.abc import Callable
from itertools import islice, product
from pathlib import Path

import docx
from fpdf import FPDF

from rig.outsized import Case

_OFFICE = runpy.run_path(str(Path(__file__).parents[2] / "tests" / "office.py"))


def _words(count: int) -> list[str]:
    return ["".join(letters) for letters in islice(product("bdfgklmprs", "aeiou", repeat=4), count)]


def _list(suffix: str, count: int, use: str = "wordsearch") -> Case:
    return use, lambda folder: _OFFICE["WRITERS"][suffix](folder / f"a{suffix}", [[word] for word in _words(count)])


def _far_cell(place: str) -> Case:
    cell = '<row r="{0}"><c r="{1}{0}" t="inlineStr"><is><t>{2}</t></is></c></row>'.format
    rows = cell(1, "A", "cat") + cell(*reversed(place.split()), "dog")
    return "wordsearch", lambda folder: _OFFICE["xlsx"](folder / "a.xlsx", rows)


def _paragraphs(count: int) -> Case:
    def make(folder: Path) -> Path:
        docx.Document().save(folder / "empty.docx")
        with zipfile.ZipFile(folder / "empty.docx") as empty:
            parts = {name: empty.read(name) for name in empty.namelist()}
        body = "".join(f"<w:p><w:r><w:t>{word}</w:t></w:r></w:p>" for word in _words(count))
        parts["word/document.xml"] = parts["word/document.xml"].replace(b"<w:body>", f"<w:body>{body}".encode())
        return _OFFICE["zipped"](folder / "a.docx", parts)

    return "wordsearch", make


def _rtf(body: Callable[[], str]) -> Case:
    def make(folder: Path) -> Path:
        (folder / "a.rtf").write_text("{\\rtf1\\ansi cat\\par dog\\par " + body() + "}")
        return folder / "a.rtf"

    return "wordsearch", make


def _pdf(pages: int, side: int = 210, padding: int = 0) -> Case:
    def make(folder: Path) -> Path:
        document = FPDF(format=(side, side * 1.4))
        document.set_line_width(side / 100)
        for number in range(pages):
            document.add_page()
            document.ellipse(side / 8, side / 8, side * 3 / 4, side / 2 + number % 50)
        document.embed_file(bytes=bytes(padding), basename="padding")
        document.output(str(folder / "a.pdf"))
        return folder / "a.pdf"

    return "pdf", make


TENFOLD = {
    **{f"{suffix} of 10,000 words": _list(suffix, 10_000) for suffix in (".xlsx", ".ods", ".rtf")},
    ".docx of 10,000 words": _paragraphs(10_000),
    ".xlsx of 200 children": _list(".xlsx", 200, "class"),
}
LARGEST = {
    ".xlsx with 16 MB of XML": _list(".xlsx", 200_000),
    ".xlsx that spans 2 million cells": _far_cell("T 100000"),
    ".ods with 16 MB of XML": _list(".ods", 125_000),
    ".docx with 16 MB of XML": _paragraphs(340_000),
    ".rtf with 8 MB of text": _rtf(lambda: "\\par ".join(_words(610_000))),
    ".rtf of 32 MB with a photo": _rtf(lambda: "{\\pict\\pngblip " + ("0f" * 64 + "\n") * 255_000 + "}"),
    "PDF of 200 pages": _pdf(200),
    "PDF of 256 MB": _pdf(1, padding=255 * 1024**2),
    "PDF with a page 5 metres long": _pdf(1, 3500),
}
BEYOND = {
    ".xlsx with a value in its last cell": _far_cell("XFD 1048576"),
    ".xlsx with 80 MB of XML": _list(".xlsx", 1_000_000),
    ".docx with 80 MB of XML": _paragraphs(1_800_000),
    ".rtf with 30 MB of text": _rtf(lambda: "cat\\par " * 3_800_000),
    "PDF of 2,000 pages": _pdf(2000),
}
