"""A draft's pictures, decoded, and what the reader finds wrong with its files. Slow, so it is done on a thread."""

from __future__ import annotations

import tempfile
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

from PIL.Image import Image

from playshelf import ContentError, Problem, Translator
from playshelf.media import Source, load_picture, plain_paths
from playshelf_screenmate.editor.draft import Draft
from playshelf_screenmate.formats.cursors import read_cursor
from playshelf_screenmate.formats.reading import FILE, read_pet
from playshelf_screenmate.formats.script_reader import read_script
from playshelf_screenmate.formats.sheet import cleared, cut, is_opaque
from playshelf_screenmate.formats.writing import entries

_ = Translator(__name__)

FILE_KEYS = ("Bitmap", "Bitmap Mask", "Bitmap Title", "Cursor", "Hold Cursor")


@dataclass(frozen=True, kw_only=True, eq=False)
class Artwork:
    sheet: Image | None = None
    cleared: Image | None = None
    """The sheet with its mask or transparent colour applied."""
    images: tuple[Image, ...] = ()
    """Every whole frame of the sheet, even past `Num Of Image`."""
    others: Mapping[str, Image] = field(default_factory=dict)
    """The title picture and the cursors, by their keys."""
    problems: tuple[tuple[str, Problem], ...] = ()
    """Each after the key that it is about, since its line may move."""


def artwork_inputs(draft: Draft) -> object:
    """All that `artwork_of` depends on."""
    script = draft.script
    frames = None if script.image_count else [action.frames for action in script.actions.values()]
    named = [(draft.get(key), draft.file(key)) for key in FILE_KEYS]
    return named, script.transparent, script.size, script.image_count, script.treat, frames


def artwork_of(draft: Draft) -> Artwork:
    try:
        scratch = tempfile.TemporaryDirectory(prefix="playshelf-pet-", ignore_cleanup_errors=True)
    except OSError:
        error = ContentError(FILE, _("The pictures cannot be shown while the disk is full or read-only."))
        return Artwork(problems=(("Bitmap", error.problem()),))
    with scratch as place:
        named = {name: draft.files[name] for key in FILE_KEYS if (name := draft.file_name(key))}
        files = named | {FILE: draft.text.encode(errors="replace")}
        for name, path in plain_paths(files).items():
            # A file that cannot be written is then reported as missing.
            with suppress(OSError):
                Path(place, path).parent.mkdir(parents=True, exist_ok=True)
                Path(place, path).write_bytes(files[name])
        folder = Source(place)
        sheet, mask, title = (_picture(folder, draft.file_name(key)) for key in FILE_KEYS[:3])
        problems = _file_problems(draft, folder)
    others = _cursors(draft)
    if title:
        others["Bitmap Title"] = cleared(title, None, (0, 0, 0)) if is_opaque(title) else title
    if sheet is None:
        return Artwork(others=others, problems=problems)
    whole = cleared(sheet, mask if mask and mask.size == sheet.size else None, draft.colour)
    images = cut(whole, None, None, draft.size)
    return Artwork(sheet=sheet, cleared=whole, images=images, others=others, problems=problems)


def _picture(folder: Source, name: str | None) -> Image | None:
    with suppress(ContentError):
        return load_picture(folder.member(name), use_profile=False) if name else None
    return None


def _cursors(draft: Draft) -> dict[str, Image]:
    pictures = {}
    for key in FILE_KEYS[3:]:
        with suppress(ContentError):
            pictures[key] = read_cursor(draft.file(key) or b"", key).picture
    return pictures


def _file_problems(draft: Draft, folder: Source) -> tuple[tuple[str, Problem], ...]:
    found: list[Problem] = []
    of_text: list[Problem] = []
    try:
        read_pet(folder, found)
    except ContentError as error:
        found.append(error.problem())
    read_script(draft.text, FILE, of_text)
    known = {(problem.line, problem.message) for problem in of_text}
    keys = {entry.line: entry.key for entry in entries(draft.text)}
    return tuple((keys.get(it.line or 0, ""), it) for it in found if (it.line, it.message) not in known)
