"""Which commands the menu file offers, and by which keys."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator

from playshelf_tabletop.formats.configuration import MenuItem

_SAME = {"file.load": "file.open", "file.saveas": "file.save", "settings.sound": "settings.sounds"}
_USUAL_KEYS = (("zoom.zoomin", "plus"), ("zoom.zoomout", "minus"), ("file.save", "ctrl+s"), ("file.open", "ctrl+o"))
_KEYS = {
    **dict.fromkeys(("control", "strg", "cmd"), "ctrl"),
    **dict.fromkeys(("add", "equal", "+"), "plus"),
    **dict.fromkeys(("subtract", "-"), "minus"),
}
_USUAL_ZOOMS = (75, 100, 150)


def _key(shortcut: str) -> frozenset[str]:
    """The key and its modifiers, in whatever order they were written."""
    return frozenset(_KEYS.get(word, word) for word in re.findall(r"\w+|[-+]$", shortcut.lower().strip()))


def _commands(items: Iterable[MenuItem]) -> Iterator[tuple[str, str]]:
    for item in items:
        ids = ["gamespeed"] if item.type == "gamespeed" else item.ids
        if item.type == "checkbox" and item.option and "." not in item.option:
            ids = [f"settings.{item.option}"]  # It is the option that a switch changes, whatever its id.
        yield from ((_SAME.get(id, id), item.shortcut) for id in ids)
        yield from _commands(item.items)


class Menu:
    """With no menu file, every command is offered."""

    def __init__(self, items: Iterable[MenuItem] | None) -> None:
        self._listed = None if items is None else list(_commands(items))
        self._keys = {_key(key): id for id, key in (_USUAL_KEYS if self._listed is None else self._listed) if key}

    def __contains__(self, command: str) -> bool:
        return self._listed is None or any(id == command for id, _shortcut in self._listed)

    def command_for(self, key: str, modifiers: frozenset[str]) -> str:
        pressed = _key(key) | modifiers
        if pressed not in self._keys and any(word.isdigit() or word in ("plus", "minus") for word in pressed):
            pressed -= {"shift"}  # Some keyboards need Shift to reach these at all.
        return self._keys.get(pressed, "")

    @property
    def zooms(self) -> list[int]:
        """The percentages that have an item of their own."""
        if self._listed is None:
            return list(_USUAL_ZOOMS)
        return sorted({int(found[1]) for id, _key in self._listed if (found := re.fullmatch(r"zoom\.(\d{1,4})", id))})
