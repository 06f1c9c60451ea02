"""A pet while it is edited: the text of its `mypet.ini`, and its other files, all in memory."""

from __future__ import annotations

import re
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property

from playshelf import Problem, Translator
from playshelf_screenmate.editor.guessing import Colour
from playshelf_screenmate.formats.reading import FILE
from playshelf_screenmate.formats.script import Script
from playshelf_screenmate.formats.script_reader import read_script
from playshelf_screenmate.formats.writing import entries, number_in, plain, with_value
from playshelf_screenmate.pet import Action

_ = Translator(__name__)

ANIMATION, ACTION, EXTRAS = "Animation", "Action", "Playshelf"
OCCASIONS = ("Stroke", "Carry", "Fall", "Land", "Chase", "Eat")


@dataclass(frozen=True, kw_only=True)
class Draft:
    text: str = ""
    files: Mapping[str, bytes] = field(default_factory=dict)
    classic: bool = False
    """It is saved with a BMP and a mask that are made from its sheet."""
    suggested: bool = False
    """Its actions are still the editor's own, so they follow when the sheet is cut afresh."""
    original: tuple[bytes, str] = (b"", "")
    """The `mypet.ini` that was opened, and the text that it was read as."""
    whole: bool = False
    """It holds all of the folder that was opened, and so may take its place."""

    def get(self, key: str) -> str:
        return next((entry.value for entry in entries(self.text) if entry.key == plain(key) and entry.value), "")

    def number(self, key: str, default: int = 0) -> int:
        value = self.get(key)
        return int(value) if re.fullmatch(r"[-+]?[0-9]{1,9}", value) else default

    def put(self, section: str, key: str, value: object) -> Draft:
        """None takes the key out."""
        text = with_value(self.text, section, key, value)
        return replace(self, text=text, suggested=self.suggested and section != ACTION)

    def file_name(self, key: str) -> str | None:
        """Which of the files a key of [Animation] names."""
        wanted = self.get(key).strip('"').replace("\\", "/").removeprefix("./").casefold()
        return next((name for name in self.files if name.casefold() == wanted), None)

    def file(self, key: str) -> bytes | None:
        return self.files.get(self.file_name(key) or "")

    def with_file(self, key: str, name: str, data: bytes) -> Draft:
        """Any file that the key named before is kept, under its own name."""
        stem, _dot, suffix = name.rpartition(".")
        taken = {each.casefold() for each, held in self.files.items() if held != data}
        names = (name, *(f"{stem}-{count}.{suffix}" for count in range(2, len(taken) + 2)))
        name = next(each for each in names if each.casefold() not in taken)
        return replace(self, files={**self.files, name: data}).put(ANIMATION, key, name)

    @property
    def name(self) -> str:
        return self.script.name

    @property
    def size(self) -> tuple[int, int]:
        return self.number("Image Width"), self.number("Image Height")

    @property
    def colour(self) -> Colour | None:
        return self.script.transparent

    @property
    def actions(self) -> dict[int, Action]:
        return self.script.actions

    @property
    def script(self) -> Script:
        return self._read[0]

    @property
    def problems(self) -> list[Problem]:
        """Those of its text."""
        return self._read[1]

    @cached_property
    def _read(self) -> tuple[Script, list[Problem]]:
        """The reader passes over an action with no frames yet, but keeps one whose frames it cannot read."""
        lines = self.text.split("\n")
        empty = {it.line: it.key for it in entries(self.text) if re.fullmatch(r"action\d+", it.key) and not it.value}
        found: list[Problem] = []
        text = "\n".join(f"{empty[n]}=?" if n in empty else line for n, line in enumerate(lines, start=1))
        script = read_script(text, FILE, found)
        message = _("Action {number} has no frames. Click some to add them.")
        blank = [
            Problem(severity="error", file=FILE, line=line, message=message.format(number=number_in(key)))
            for line, key in empty.items()
        ]
        return script, blank + [problem for problem in found if problem.line not in empty]
