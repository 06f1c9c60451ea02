"""Gets tables out of spreadsheets and word processors' files, through a library for each."""

from __future__ import annotations

import csv
import io
import re
import zipfile
from collections.abc import Callable, Iterator
from copy import copy
from functools import lru_cache
from itertools import zip_longest
from typing import Any

from playshelf.media.limits import locked_document
from playshelf.media.lists.table import Table, table_of_cells, table_of_text
from playshelf.media.source import Source
from playshelf.media.text import LARGEST_TEXT
from playshelf.problems import ContentError
from playshelf.translation import _

LARGEST_FILE = 32 * 1024**2
LARGEST_XML = 16 * 1024**2
MOST_CELLS = 2_000_000
"""Of a sheet, from A1 to its last filled row and column. The library takes memory for the empty ones too."""
_LARGEST_UNPACKED = 256 * 1024**2
_LOCKED = "EncryptedPackage".encode("utf-16-le")
_W = "{http://schemas.openxmlformats.org/wordprocessingml/2006/main}"
_SIGNS = {f"{_W}tab": "\t", f"{_W}br": "\n", f"{_W}cr": "\n", f"{_W}noBreakHyphen": "-"}
_FILLED_CELL = re.compile(rb'<(?:\w+:)?c\s[^<>]*?\br="([A-Z]{1,3})(\d{1,9})"[^<>]*(?<!/)>')
_REPEATED = re.compile(rb'<table:table-(row|cell)\s[^<>]*?-repeated="(\d{1,12})"')
_SHIFTED = {
    "superscript": str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹"),
    "subscript": str.maketrans("0123456789", "₀₁₂₃₄₅₆₇₈₉"),
}
_SHIFTED_RUN = re.compile(r'(<vertAlign val="(su\w+)"\s*/>(?:<[^<>]*/>){0,20}</rPr><t\b[^<>]*>)([^<]*)')
_SHIFTED_STYLE = re.compile(r'style:name="([^"]+)"[^<>]*><[^<>]*text-position="(super|sub|-?[1-9])')
_SPAN = re.compile(r'(<text:span text:style-name="([^"]+)">)([^<]*)')
_FORMULA = re.compile(r'(<row\b[^<>]*>)?<c (r="\w+")([^<>]*)><f\b[^<>]*>([^<]+)</f>(?:<v\s*/>|<v>([^<]*)</v>)?</c>')


def read_document(file: Source) -> tuple[Table, ...]:
    """A table for each visible sheet that is not empty. A word processor's file is one table."""
    return _remembered(file, file.stamp)


@lru_cache(maxsize=8)
def _remembered(file: Source, stamp: str) -> tuple[Table, ...]:
    if file.size > LARGEST_FILE:
        raise _too_large(file)
    data = file.head(LARGEST_FILE)
    try:
        if data.startswith(b"PK"):
            _check_package(data)
        return tuple(table for table in READERS[file.suffix](data) if table.rows) or (Table(()),)
    except OverflowError as error:
        raise _too_large(file) from error
    except (KeyboardInterrupt, SystemExit):
        raise
    except BaseException as error:  # Each library has errors of its own, and a panic in Rust is no `Exception`.
        if _LOCKED in data or b"manifest:encryption-data" in data or "password" in str(error).lower():
            raise locked_document(str(file)) from error
        cause = _("This document is damaged, or is not what its name says.")
        raise ContentError(str(file), cause, _("Open it in the program that made it, and save it again.")) from error


def _too_large(file: Source) -> ContentError:
    return ContentError(str(file), _("This document is too large for a list."), _("Copy the list into a new one."))


def _check_package(data: bytes) -> None:
    """Refuses what is past the limits before a library takes the memory for it."""
    with zipfile.ZipFile(io.BytesIO(data)) as package:
        parts = [part for part in package.infolist() if part.filename.endswith(".xml")]
        unpacked = sum(part.file_size for part in package.infolist())
        if unpacked > _LARGEST_UNPACKED or sum(part.file_size for part in parts) > LARGEST_XML:
            raise OverflowError
        if any(_cells_in(package.read(part)) > MOST_CELLS for part in parts):
            raise OverflowError


def _cells_in(xml: bytes) -> int:
    """How many a sheet spans, whether its cells have addresses (Excel) or counts of repeats (OpenDocument)."""
    if places := _FILLED_CELL.findall(xml):
        letters = max((column for column, _row in places), key=lambda column: (len(column), column))
        width = sum((letter - 64) * 26**place for place, letter in enumerate(reversed(letters)))
        return width * max(int(row) for _column, row in places)
    width = height = blank = 0
    for row in xml.split(b"</table:table-row>"):
        filled = row[: row.rfind(b"<text:p") + 1]
        blank += 1 + sum(int(count) - 1 for part, count in _REPEATED.findall(row) if part == b"row")
        if filled:
            repeats = sum(int(count) - 1 for part, count in _REPEATED.findall(filled) if part == b"cell")
            width, height, blank = max(width, filled.count(b"<table:table-cell") + repeats), height + blank, 0
    return width * height


def _sheets(data: bytes) -> Iterator[Table]:
    from python_calamine import CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

    book = CalamineWorkbook.from_filelike(io.BytesIO(_as_typed(data) if data.startswith(b"PK") else data))
    for sheet in book.sheets_metadata:
        if sheet.typ == SheetTypeEnum.WorkSheet and sheet.visible == SheetVisibleEnum.Visible:
            rows = book.get_sheet_by_name(sheet.name).to_python(skip_empty_area=False)
            yield table_of_cells((list(map(_shown, row)) for row in rows), sheet.name)


def _as_typed(data: bytes) -> bytes:
    """Writes into a workbook's text what the library would drop: raised digits, and formulas that have no value."""
    changed = {}
    with zipfile.ZipFile(io.BytesIO(data)) as package:
        names = [name for name in package.namelist() if name.endswith((".xml", ".rels")) or name == "mimetype"]
        for name in names:
            part = package.read(name) if name.endswith(".xml") else b""
            if any(mark in part for mark in (b"</f>", b"<vertAlign", b"text-position")):
                xml = _FORMULA.sub(_formula_cell, _with_shifted_digits(part.decode(errors="surrogateescape")))
                changed[name] = xml.encode(errors="surrogateescape")
        if not changed:
            return data
        with zipfile.ZipFile(rewritten := io.BytesIO(), "w") as written:
            for name in dict.fromkeys(names):
                written.writestr(name, changed.get(name) or package.read(name))
    return rewritten.getvalue()


def _with_shifted_digits(xml: str) -> str:
    def shifted(run: re.Match[str], way: str) -> str:
        return run[0] if "&#" in run[3] else run[1] + run[3].translate(_SHIFTED.get(way, {}))

    styles = {
        name: "subscript" if way.startswith(("sub", "-")) else "superscript"
        for name, way in _SHIFTED_STYLE.findall(xml)
    }
    xml = _SPAN.sub(lambda run: shifted(run, styles.get(run[2], "")), xml)
    return _SHIFTED_RUN.sub(lambda run: shifted(run, run[2]), xml)


def _formula_cell(cell: re.Match[str]) -> str:
    """It keeps its value if it has one, unless it opens its row and is a plain sum, such as =7+6."""
    row, place, attributes, formula, value = cell.groups("")
    if (value or 't="str"' in attributes) and not (row and re.fullmatch(r"\d+ *[-+*/] *\d+", formula)):
        return cell[0]
    return f'{row}<c {place} t="inlineStr"><is><t>={formula}</t></is></c>'


def _shown(value: object) -> str:
    """A spreadsheet turns a typed "true" into a value of its own, and keeps 3 as 3.0."""
    if isinstance(value, bool):
        return str(value).lower()
    return f"{value:.15g}" if isinstance(value, float) else str(value)


def _word(data: bytes) -> Iterator[Table]:
    import docx

    document = docx.Document(io.BytesIO(data))
    headings = {style.style_id for style in document.styles if re.match("Title|Heading", style.name or "")}
    body = document.element.body
    # Word writes each text box twice, the second time for older programs.
    for spare in body.xpath(".//*[local-name()='Fallback']"):
        spare.getparent().remove(spare)
    _apply_shifting_styles(document)
    # A list may be set in a heading's style only for its large letters.
    if 2 * sum(_style(each) in headings for each in body.iter(f"{_W}p")) > len(body.xpath(".//w:p[.//w:t]")):
        headings = set()
    yield table_of_text("\n".join(_lines(body, headings)))


def _apply_shifting_styles(document: Any) -> None:
    """A run that a character style raises or lowers is marked so itself."""
    styles = {style.style_id: style.element for style in document.styles}
    for run in document.element.body.xpath(".//w:r[w:rPr/w:rStyle and not(w:rPr/w:vertAlign)]"):
        name, seen = run.style, set()
        while name in styles and name not in seen:  # A damaged file's styles may be based on each other.
            seen.add(name)
            if (shift := styles[name].find(f"{_W}rPr/{_W}vertAlign")) is not None:
                run.rPr.append(copy(shift))
                break
            name = styles[name].basedOn_val


def _lines(element: Any, headings: set[str]) -> Iterator[str]:
    """The lines as they would be typed: a heading ends in a colon, an item has a bullet, and cells have tabs."""
    for child in element:
        if child.tag == f"{_W}tr":
            cells = [cell for cell in child.iter(f"{_W}tc") if next(cell.iterancestors(f"{_W}tr")) is child]
            yield from _table_row([list(_lines(cell, set())) for cell in cells])
            continue
        if child.tag == f"{_W}p":
            text = "".join(_text_of(run) for run in child.iter(f"{_W}r") if next(run.iterancestors(f"{_W}p")) is child)
            if text.strip() and _style(child) in headings:
                text = f"{text.rstrip(' :')}:"
            elif text and (child.find(f"{_W}pPr/{_W}numPr") is not None or _style(child).startswith("List")):
                text = f"• {text}"
            yield from text.split("\n")
        yield from _lines(child, headings)


def _text_of(run: Any) -> str:
    text = "".join((part.text or "") if part.tag == f"{_W}t" else _SIGNS.get(part.tag, "") for part in run)
    shift = run.find(f"{_W}rPr/{_W}vertAlign")
    return text if shift is None else text.translate(_SHIFTED.get(shift.get(f"{_W}val"), {}))


def _style(paragraph: Any) -> str:
    return paragraph.style or ""


def _table_row(cells: list[list[str]]) -> Iterator[str]:
    """A cell may hold a whole column of words, one on each line."""
    for line in zip_longest(*cells, fillvalue=""):
        csv.writer(text := io.StringIO(), delimiter="\t", lineterminator="").writerow(line)
        yield text.getvalue()


def _rich_text(data: bytes) -> Iterator[Table]:
    from striprtf.striprtf import rtf_to_text

    if not data.lstrip().startswith(b"{\\rtf"):
        raise ValueError("no RTF header")
    # A pasted photo is megabytes of hexadecimal digits, which the library would go through one at a time.
    escaped = re.sub(
        rb"[\x80-\xff]", lambda byte: rb"\'%02x" % ord(byte[0]), re.sub(rb"[0-9a-fA-F]{60,}\s*", b"", data)
    )
    if len(escaped) > LARGEST_TEXT:
        raise OverflowError
    escaped = re.sub(rb"(\\super\b(?:\s*\\(?!nosupersub)[a-z]+-?\d*\b){0,20}\s+)(?=\d)", rb"\1^", escaped)
    # Emoji come as two halves. Cells come with a bar after each, and a list's bullets with a tab.
    text = rtf_to_text(escaped.decode(), errors="replace")  # type: ignore[no-untyped-call]
    text = text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")
    text = re.sub(r"(?m)^[ \t]*(\d+[.)]?|[^\w\s])\t", r"\1 ", text)
    rows = re.compile(r"(?m)^.*\|(?s:.*?)(?<=\|)$")
    yield table_of_text(rows.sub(_rich_text_row, text))


def _rich_text_row(row: re.Match[str]) -> str:
    return "\n".join(_table_row([cell.split("\n") for cell in row[0].split("|")[:-1]]))


READERS: dict[str, Callable[[bytes], Iterator[Table]]] = {
    **dict.fromkeys((".xlsx", ".xlsm", ".xls", ".ods"), _sheets),
    ".docx": _word,
    ".rtf": _rich_text,
}
