"""A child's saved work: a folder with the page, its areas and the marks made on it."""

from __future__ import annotations

import io
import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from weakref import WeakKeyDictionary

import numpy as np
import tomli_w
from PIL import Image

from playshelf import ContentError, Problem, Translator, load_picture
from playshelf.media import Source, TomlFile
from playshelf_colouring.marks import Brush, Clear, Drawn, Fill, Mark, Stamp
from playshelf_colouring.page import Page
from playshelf_colouring.paints import PAINTS
from playshelf_colouring.patterns import PATTERNS
from playshelf_colouring.stamps import STAMPS

_ = Translator(__name__)

FORMAT = 1
WORK_FILE = "colouring.toml"
_LINES, _AREAS, _MARKS = "lines.png", "areas.png", "marks.txt"
_LARGEST = 2000
_COLOUR = re.compile("#[0-9A-Fa-f]{6}")
_MIRRORS = {1: "", 2: "mirror ", 4: "mirrors "}
_FARTHEST = 10
"""A stroke may wander off the page, but not by this many pages."""
_written: WeakKeyDictionary[Brush, str] = WeakKeyDictionary()
"""Every mark is saved again after each new one, and spelling out thousands of strokes is slow."""


@dataclass(frozen=True)
class Work:
    """`name` is the folder that it is saved in, and empty for a plain page. `origin` names the page it began as."""

    page: Page
    marks: tuple[Mark, ...] = ()
    name: str = ""
    origin: str = ""
    colours: tuple[str, ...] = ()
    """The paint that each area was drawn in, if the page has colours of its own."""
    puzzle: str = ""
    """The kind of colour by number that it was begun as."""


def files_for(work: Work, marks: Sequence[Mark], first: bool) -> dict[str, bytes]:
    """In the order to write them: the file that makes the folder a work comes last."""
    changing = {_MARKS: _text(marks)}
    if not first:
        return changing
    # The areas are kept as they were found, so that no later way of finding them can move a child's colours.
    areas = work.page.labels.astype("<u4").view(np.uint8).reshape(*work.page.labels.shape, 4)[..., :3]
    return {_LINES: as_png(255 - work.page.ink), _AREAS: as_png(areas), **changing, WORK_FILE: _about(work)}


def finishing_file(work: Work) -> dict[str, bytes]:
    """What marks a saved work as finished."""
    return {WORK_FILE: _about(work, finished=True)}


def _about(work: Work, **more: bool) -> bytes:
    about = {"format": FORMAT, "title": work.page.title, "origin": work.origin, **more}
    return tomli_w.dumps(about | ({"puzzle": work.puzzle, "colours": work.colours} if work.puzzle else {})).encode()


def is_finished(folder: Source) -> bool:
    try:
        return TomlFile(folder.member(WORK_FILE), []).top.get("finished") is True
    except ContentError:
        return False


def is_changed(folder: Source, marks: Sequence[Mark]) -> bool:
    """Whether the folder holds other marks than these. What has none has nothing to lose."""
    try:
        stored = folder.member(_MARKS)
        return stored.read_bytes() != _text(marks) and _text(_read_marks(stored, [])) != _text(marks)
    except ContentError:
        return False


def _text(marks: Sequence[Mark]) -> bytes:
    return "".join(f"{_line(mark)}\n" for mark in marks).encode()


def is_work(source: Source) -> bool:
    try:
        return source.is_folder and source.find(WORK_FILE) is not None
    except ContentError:
        return False


def work_title(source: Source) -> str:
    return str(TomlFile(source.member(WORK_FILE), []).top.get("title", ""))


def work_origin(source: Source) -> str:
    return str(TomlFile(source.member(WORK_FILE), []).top.get("origin", ""))


def read_work(source: Source, problems: list[Problem]) -> Work:
    about = TomlFile(source.member(WORK_FILE), problems)
    about.check_format(FORMAT)
    about.check_keys(about.top, (), ("format", "title", "origin", "finished", "puzzle", "colours"))
    ink = 255 - np.asarray(load_picture(source.member(_LINES), _LARGEST).getchannel("R"))
    labels = np.asarray(load_picture(source.member(_AREAS), _LARGEST)).view("<i4")[..., 0] & 0xFFFFFF
    regions = int(labels.max()) + 1
    if labels.shape != ink.shape or regions > max(1, labels.size // 4):
        cause = _("The areas of this picture do not match its lines.")
        raise ContentError(
            str(source.member(_AREAS)), cause, _("Put back a copy of the file, or start the page again.")
        )
    page = Page(ink, labels, regions, str(about.top.get("title", "")))
    listed = about.top.get("colours")
    colours = tuple(listed) if isinstance(listed, list) and all(str(each) in PAINTS for each in listed) else ()
    marks, origin = _read_marks(source.member(_MARKS), problems), str(about.top.get("origin", ""))
    return Work(page, marks, source.name, origin, colours, str(about.top.get("puzzle", "")))


def as_png(pixels: np.typing.NDArray[np.uint8]) -> bytes:
    stream = io.BytesIO()
    Image.fromarray(pixels).save(stream, "PNG", compress_level=1)
    return stream.getvalue()


def _line(mark: Mark) -> str:
    if isinstance(mark, Clear):
        return "clear"
    return _MIRRORS[mark.copies] + _words(mark)


def _words(mark: Drawn) -> str:
    if isinstance(mark, Stamp):
        return f"stamp {mark.name} {mark.width} {mark.x} {mark.y}"
    if isinstance(mark, Fill):
        return f"{mark.pattern or 'fill'} {mark.colour} {mark.x} {mark.y}"
    if (line := _written.get(mark)) is None:
        # The first point chooses the area, so it is not rounded.
        (x, y), *rest = mark.points
        line = f"brush {mark.colour} {mark.width} {x} {y}" + "".join(f" {x:.5f} {y:.5f}" for x, y in rest)
        _written[mark] = line
    return line


def _read_marks(file: Source, problems: list[Problem]) -> tuple[Mark, ...]:
    marks = []
    # Not read as a text file, whose limit on size a keen painter could reach.
    for number, line in enumerate(file.read_bytes().decode("utf-8-sig", "replace").splitlines(), start=1):
        if mark := _mark(line.split()):
            marks.append(mark)
        elif line.strip():
            cause = _("This mark cannot be read, and was left out.")
            problems.append(ContentError(str(file), cause, _("Colour that part again."), number).problem("warning"))
    return tuple(marks)


def _mark(words: list[str]) -> Mark | None:
    if words == ["clear"]:
        return Clear()
    copies = next((copies for copies, word in _MIRRORS.items() if words[:1] == [word.strip()]), 1)
    mark = _drawn(words[copies > 1 :])
    return replace(mark, copies=copies) if mark and copies > 1 else mark


def _drawn(words: list[str]) -> Drawn | None:
    try:
        kind, colour, *rest = words
        numbers = [float(word) for word in rest]
    except ValueError:
        return None
    if not all(abs(number) < _FARTHEST for number in numbers):
        return None
    if kind == "stamp" and colour in STAMPS and len(numbers) == 3 and 0 < numbers[0] <= 1:
        return Stamp(numbers[1], numbers[2], colour, numbers[0])
    if not _COLOUR.fullmatch(colour):
        return None
    if (kind == "fill" or kind in PATTERNS) and len(numbers) == 2:
        return Fill(numbers[0], numbers[1], colour, kind if kind in PATTERNS else "")
    if kind == "brush" and len(numbers) >= 3 and len(numbers) % 2 and 0 < numbers[0] <= 1:
        return Brush(tuple(zip(numbers[1::2], numbers[2::2], strict=True)), colour, numbers[0])
    return None
