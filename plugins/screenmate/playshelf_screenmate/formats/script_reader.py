"""Reads the text of mypet.ini, keeping all that can be understood."""

from __future__ import annotations

import re
from collections.abc import Callable
from difflib import get_close_matches
from functools import partial
from typing import Any, Literal, get_args

from playshelf import ContentError, Problem, Translator
from playshelf_screenmate.formats import values
from playshelf_screenmate.formats.checks import check_script
from playshelf_screenmate.formats.script import Script
from playshelf_screenmate.formats.sheet import LARGEST_SIDE, MOST_IMAGES
from playshelf_screenmate.pet import Action, Occasion

_ = Translator(__name__)

MOST_ACTIONS = 9999
_MOST_LINES = 20_000
_MOST_PROBLEMS = 200
_SECTIONS = ("setup", "animation", "action", "playshelf")
_action_number = partial(values.whole, low=0, high=MOST_ACTIONS)
_side = partial(values.whole, low=1, high=LARGEST_SIDE)
_distance = partial(values.whole, low=-100_000, high=100_000)

# Each key, with the field that it fills and the reader of its value.
_KEYS: dict[str, tuple[str, Callable[[str], object]]] = {
    "application name": ("name", values.words),
    "bitmap": ("bitmap", values.words),
    "bitmap mask": ("mask", values.words),
    "bitmap title": ("title", values.words),
    "cursor": ("cursor", values.words),
    "hold cursor": ("hold_cursor", values.words),
    "transparent color": ("transparent", values.colour),
    "num of image": ("image_count", partial(values.whole, low=1, high=MOST_IMAGES)),
    "num of action": ("action_count", _action_number),
    "image width": ("width", _side),
    "image height": ("height", _side),
    "start action": ("start", _action_number),
    "frame time": ("frame_time", partial(values.whole, low=20, high=5000)),
    "scale": ("scale", partial(values.decimal, low=0.05, high=8)),
    "walks": ("walks", values.switch),
    "treat": ("treat", values.words),
}
_ACTION_KEYS: dict[str, tuple[str, Callable[[str], object]]] = {
    "action": ("frames", values.frames),
    "next": ("next", values.chances),
    "x_step": ("x_step", _distance),
    "y_step": ("y_step", _distance),
    "x_bound": ("x_bound", values.chances),
    "y_bound": ("y_bound", values.chances),
    "x_buffer": ("x_buffer", _distance),
    "y_buffer": ("y_buffer", _distance),
    "same_ratio": ("same_ratio", partial(values.whole, low=0, high=100_000)),
    "dislike": ("dislikes", values.dislikes),
    "name": ("name", values.words),
}
_OCCASIONS: tuple[Occasion, ...] = get_args(Occasion)
_SPELLINGS = {re.sub("[ _]", "", key): key for key in (*_KEYS, *_ACTION_KEYS, *_OCCASIONS)} | {
    "transparentcolour": "transparent color",
    "numofimages": "num of image",
    "numofactions": "num of action",
}


def read_script(text: str, file: str, problems: list[Problem]) -> Script:
    """Never raises. Adds all that is wrong with the text itself, in the order of its lines."""
    reader = _Reader(file)
    lines = re.split("\r\n|[\r\n]", text.removeprefix("\ufeff"), maxsplit=_MOST_LINES)
    for number, line in enumerate(lines[:_MOST_LINES], 1):
        reader.read(number, line.strip())
    if cut_short := len(lines) > _MOST_LINES:
        reader.report(_("This file has more than {most} lines.").format(most=_MOST_LINES), _("Shorten it."))
    script = reader.finish()
    # What seems to be missing from a file that was cut short may only lie beyond the cut.
    found = reader.problems + ([] if cut_short else check_script(script))
    found = sorted(found, key=lambda problem: problem.severity != "error")[:_MOST_PROBLEMS]
    problems += sorted(found, key=lambda problem: problem.line or 0)
    return script


def key_of(written: str) -> str | None:
    """A key as `Script.lines` spells it, whatever its case and spacing. None if there is no such key."""
    if match := re.fullmatch(r"name[ _]+([a-z]{2}(?:_[a-z]{2})?)", written.strip().lower()):
        return f"name {match[1]}"
    bare = re.sub(r"[\s_]", "", written.lower())
    stem = bare.rstrip("0123456789")
    key, digits = _SPELLINGS.get(stem), bare[len(stem) :]
    if key in _ACTION_KEYS:
        return f"{key}{int(digits)}" if 0 < len(digits) <= len(str(MOST_ACTIONS)) else None
    return None if digits else key


class _Reader:
    def __init__(self, file: str) -> None:
        self.problems: list[Problem] = []
        self._script = Script(file)
        self._parts: dict[int, dict[str, Any]] = {}
        self._section = ""
        self._line = 0

    def report(self, cause: str, mend: str, severity: Literal["error", "warning"] = "error") -> None:
        self.problems.append(ContentError(self._script.file, cause, mend, self._line).problem(severity))

    def read(self, number: int, line: str) -> None:
        self._line = number
        if not line or line.startswith(("#", ";", "//")):
            return
        key, equals, value = (part.strip() for part in line.replace("\uff1d", "=").partition("="))
        if line.startswith("["):
            self._enter(line[1:].partition("]")[0].strip())
        elif self._section and self._section not in _SECTIONS:
            return
        elif not equals:
            cause = _("“{line}” has no “=”, so it is passed over.").format(line=values.shortened(line))
            self.report(cause, _("Write key=value, or begin the line with # to make it a comment."), "warning")
        elif self._section == "setup":
            self._script.setup.setdefault(key, value)
        elif value:
            self._assign(key, value)

    def finish(self) -> Script:
        script = self._script
        for number, parts in sorted(self._parts.items()):
            if f"action{number}" in script.lines:
                script.actions[number] = Action(**{"frames": (), **parts})
                continue
            self._line = min(script.lines[key] for stem in _ACTION_KEYS if (key := f"{stem}{number}") in script.lines)
            cause = _("There is no action{number} for this line to belong to.").format(number=number)
            self.report(cause, _("Add that action, or take the line out."), "warning")
        return script

    def _enter(self, name: str) -> None:
        self._section = {"actions": "action", "": "?"}.get(name.lower(), name.lower())
        self._script.lines.setdefault(f"[{self._section}]", self._line)
        if self._section not in _SECTIONS:
            cause = _("The section [{name}] is unknown, so it is passed over.").format(name=values.shortened(name))
            self.report(cause, _("The sections are [Setup], [Animation], [Action] and [Playshelf]."), "warning")

    def _assign(self, written: str, value: str) -> None:
        if (key := key_of(written)) is None:
            cause = _("The key “{key}” is unknown, so it is passed over.").format(key=values.shortened(written))
            self.report(cause, self._guess(written), "warning")
        elif (first := self._script.lines.setdefault(key, self._line)) != self._line:
            cause = _("“{key}” is already set on line {line}, which is the one that counts.")
            self.report(cause.format(key=values.shortened(written), line=first), _("Take one of them out."), "warning")
        else:
            try:
                self._store(key, value)
            except ContentError as error:
                self.report(error.cause, error.mend)

    def _store(self, key: str, value: str) -> None:
        stem = key.rstrip("0123456789")
        if key in _KEYS:
            name, read = _KEYS[key]
            setattr(self._script, name, read(value))
        elif key in _OCCASIONS:
            self._script.reactions[key] = _action_number(value)
        elif stem in _ACTION_KEYS:
            name, read = _ACTION_KEYS[stem]
            parts = self._parts.setdefault(int(key[len(stem) :]), {})
            parts[name] = read(value)
        else:
            self._script.names[key.removeprefix("name ")] = values.words(value)

    def _guess(self, written: str) -> str:
        stem = written.rstrip("0123456789")
        digits = written[len(stem) :]
        known = list(_ACTION_KEYS) if digits else [key.title() for key in (*_KEYS, *_OCCASIONS)]
        is_worth_it = len(self.problems) < _MOST_PROBLEMS and len(written) < 40 and len(digits) < 5
        if is_worth_it and (close := get_close_matches(stem.lower() if digits else stem.title(), known, 1)):
            return _("Did you mean “{key}”?").format(key=close[0] + digits)
        return _("Check its spelling.")
