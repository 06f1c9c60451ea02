"""Reads a whole pet: its mypet.ini, and the pictures and cursors that it names."""

from __future__ import annotations

import math
from collections.abc import Callable
from typing import Literal, TypeVar

from PIL import Image

from playshelf import ContentError, Problem, Translator, in_language, load_picture
from playshelf.media import Source, emoji_picture, picture_size
from playshelf_screenmate.formats.checks import first_action, problem_at, unknown_images
from playshelf_screenmate.formats.cursors import LARGEST_FILE, read_cursor
from playshelf_screenmate.formats.script import Script
from playshelf_screenmate.formats.script_reader import read_script
from playshelf_screenmate.formats.sheet import MOST_PIXELS, cleared, cut, is_opaque
from playshelf_screenmate.formats.values import shortened
from playshelf_screenmate.pet import Cursor, Pet

_ = Translator(__name__)
_Part = TypeVar("_Part")

FILE = "mypet.ini"
_LARGEST_TITLE = 1024


def script_file(source: Source) -> Source | None:
    """Its mypet.ini, from whose folder the other files are named."""
    if source.is_folder:
        folder = source.as_root()
        file = folder.find(FILE) or next(filter(is_renamed_script, folder.children()), None)
        return None if file is None or file.is_folder else file
    return source.as_root()


def is_renamed_script(source: Source) -> bool:
    if source.suffix != ".ini" or source.is_folder:
        return False
    start = source.head(16_384).replace(b"\0", b"").lower()
    return b"[animation]" in start and b"bitmap" in start


def name_of(script: Script, source: Source) -> str:
    return in_language({"": script.name or (source if source.is_folder else source.parent).title, **script.names})


def read_pet(source: Source, problems: list[Problem]) -> Pet:
    """If there are errors, the last is raised as a `ContentError` and the others are added to `problems`."""
    if (file := script_file(source)) is None:
        raise ContentError(str(source), _("There is no mypet.ini here."), _("Choose the folder that holds it."))
    found: list[Problem] = []
    script = read_script(file.read_text(), str(file), found)
    files = _Files(script, file.parent, found)
    pet = Pet(
        name=name_of(script, source),
        size=script.size or (1, 1),
        images=files.images(),
        actions=script.actions,
        start=first_action(script),
        title_picture=files.load("bitmap title", script.title, _title, "warning"),
        cursor=files.load("cursor", script.cursor, _cursor, "warning"),
        hold_cursor=files.load("hold cursor", script.hold_cursor, _cursor, "warning"),
        frame_seconds=script.frame_time / 1000,
        scale=script.scale,
        walks=script.walks,
        walks_indoors="walks" not in script.lines and _moves_only_sideways(script),
        treat=files.treat(),
        reactions=script.reactions,
        setup=script.setup,
    )
    found.sort(key=lambda problem: problem.line or 0)
    last = next((problem for problem in reversed(found) if problem.severity == "error"), None)
    problems += [problem for problem in found if problem is not last]
    if last:
        raise ContentError(last.file, last.message, line=last.line)
    return pet


def _moves_only_sideways(script: Script) -> bool:
    actions = script.actions.values()
    return any(action.x_step for action in actions) and not any(action.y_step for action in actions)


class _Files:
    """What is wrong with a file is reported on the line that names it."""

    def __init__(self, script: Script, folder: Source, problems: list[Problem]) -> None:
        self._script, self._folder, self._problems = script, folder, problems

    def load(
        self, key: str, name: str, read: Callable[[Source], _Part], severity: Literal["error", "warning"] = "error"
    ) -> _Part | None:
        if not name:
            return None
        prefix = ""
        try:
            file = self._folder.member(name)
            prefix = f"{file.name}: "
            return read(file)
        except ContentError as error:
            self._report(key, prefix + error.cause, error.mend, severity)
        return None

    def images(self) -> tuple[Image.Image, ...]:
        script = self._script
        if "bitmap" in script.lines and not script.bitmap:
            self._report("bitmap", _("“{key}” is missing.").format(key="Bitmap"), _("Name the sheet's file."))
        sheet, mask = self.load("bitmap", script.bitmap, _sheet), self.load("bitmap mask", script.mask, _sheet)
        if sheet is None:
            return ()
        if mask is not None and mask.size != sheet.size:
            cause = _("The mask is {mask} pixels, but the sheet is {sheet}.")
            cause = cause.format(mask=_by(mask.size), sheet=_by(sheet.size))
            self._report("bitmap mask", cause, _("Make them the same size."))
        if script.size is None or not self._divides(sheet, script.size):
            return ()
        images = cut(sheet, mask, script.transparent, script.size)
        self._check_count(len(images))
        if mask is not None or not script.mask:
            self._check_shape(images)
        return images[: script.image_count]

    def treat(self) -> str:
        if "treat" in self._script.lines:
            try:
                emoji_picture(self._script.treat, 8)
            except ContentError:
                cause = _("There is no picture for the treat “{treat}”.").format(treat=shortened(self._script.treat))
                self._report("treat", cause, _("Write one emoji."), "warning")
                return Script.treat
        return self._script.treat

    def _divides(self, sheet: Image.Image, size: tuple[int, int]) -> bool:
        if not (sheet.width % size[0] or sheet.height % size[1]):
            return True
        cause = _("The sheet is {sheet} pixels, which is no multiple of an image of {image}.")
        cause = cause.format(sheet=_by(sheet.size), image=_by(size))
        key = "image width" if sheet.width % size[0] else "image height"
        self._report(key, cause, _("Correct “Image Width” and “Image Height”, or resize the sheet."))
        return False

    def _check_count(self, count: int) -> None:
        if self._script.image_count is None:
            self._problems += unknown_images(self._script, count)
        elif self._script.image_count > count:
            cause = _("“Num Of Image” is more than the sheet holds.")
            self._report("num of image", cause, _("Make it {count} or less.").format(count=count))

    def _check_shape(self, images: tuple[Image.Image, ...]) -> None:
        key = "bitmap mask" if self._script.mask else "bitmap"
        if all(map(is_opaque, images)):
            cause = _("No part of the sheet is clear, so the pet will have a box round it.")
            self._report(key, cause, _("Give a mask, or the background's “Transparent Color”."), "warning")
        elif not any(image.getbbox() for image in images):
            cause = _("All of the sheet is clear, so the pet cannot be seen.")
            self._report(key, cause, _("Draw the pet on the sheet, and in white on any mask."))

    def _report(self, key: str, cause: str, mend: str, severity: Literal["error", "warning"] = "error") -> None:
        self._problems.append(problem_at(self._script, key, cause, mend, severity))


def _sheet(file: Source) -> Image.Image:
    if math.prod(picture_size(file)) <= MOST_PIXELS:  # The header tells before the memory is taken.
        return load_picture(file, use_profile=False)  # “Transparent Color” gives the file's own numbers.
    cause = _("This sheet is larger than {most} megapixels.").format(most=MOST_PIXELS // 1_000_000)
    raise ContentError(str(file), cause, _("Draw the pet smaller."))


def _title(file: Source) -> Image.Image:
    picture = _sheet(file)
    picture = cleared(picture, None, (0, 0, 0)) if is_opaque(picture) else picture
    picture.thumbnail((_LARGEST_TITLE, _LARGEST_TITLE))
    return picture


def _cursor(file: Source) -> Cursor:
    return read_cursor(file.head(LARGEST_FILE), str(file))


def _by(size: tuple[int, int]) -> str:
    return f"{size[0]}x{size[1]}"
