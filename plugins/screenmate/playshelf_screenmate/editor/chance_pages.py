"""The pages that say how an action moves, and what may follow it."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from typing import Any

from playshelf import Translator
from playshelf.ui import Chip, Drawable, Line, LiveNumber, Widget, theme
from playshelf_screenmate.editor import edits
from playshelf_screenmate.editor.parts import LINE, Form, LiveChip, Strip, heading, note
from playshelf_screenmate.pet import Chance, Dislike

_ = Translator(__name__)

_Rows = Iterator[tuple[str, Widget]]


class _ActionForm(Form):
    about_action = True

    def shape(self) -> object:
        return self.state.number, [len(self._items(key)) for key in (*edits.WAYS_ON, "dislike")]

    def _items(self, key: str) -> list[Any]:
        return list(getattr(self.state.action, "dislikes" if key == "dislike" else key))

    def _store(self, key: str, items: list[Any], run: object = None) -> None:
        self.state.change(edits.with_list(self.state.draft, self.state.number, key, items), run)

    def _read(self, key: str, index: int, part: str) -> int:
        return int(getattr(self._items(key)[index], part))

    def _write(self, key: str, index: int, part: str, value: int) -> None:
        items = self._items(key)
        items[index] = replace(items[index], **{part: value})
        self._store(key, items, (self.state.number, key, index, part) if part in ("percent", "gap") else None)

    def _item_number(self, caption: str, key: str, index: int, part: str, low: int, high: int, step: int) -> LiveNumber:
        read, write = partial(self._read, key, index, part), partial(self._write, key, index, part)
        return LiveNumber(caption, read, write, low, high, step)

    def _item_action(self, key: str, index: int, part: str) -> Chip:
        def face() -> tuple[str, Drawable]:
            number = self._read(key, index, part)
            return self.state.title(number), self.state.picture(number)

        return LiveChip(face, partial(self.state.ask_for_action, partial(self._write, key, index, part)))

    def _remover(self, key: str, index: int) -> Chip:
        def remove() -> None:
            self._store(key, [item for place, item in enumerate(self._items(key)) if place != index])

        return Chip(_("Remove"), "🗑️", remove)

    def _amount(self, key: str, caption: str, icon: str, low: int, high: int) -> tuple[str, Widget]:
        def write(amount: int) -> None:
            number = self.state.number
            self.state.change(edits.with_amount(self.state.draft, number, key, amount), (number, key))

        return key, Line(caption, LiveNumber(caption, lambda: getattr(self.state.action, key), write, low, high), icon)

    def _chances(self, key: str, title: str) -> _Rows:
        def add(number: int) -> None:
            spare = 100 - sum(chance.percent for chance in self._items(key))
            self._store(key, [*self._items(key), Chance(number, spare if spare > 0 else 20)])

        def total() -> tuple[str, Drawable]:
            count = sum(chance.percent for chance in self._items(key))
            hundred.visible = bool(self._items(key))
            hundred.colour = theme.PALE_GREEN if count == 100 else theme.GOLD
            if count == 100:
                return _("They add up to 100"), "yes"
            return _("{total} in all: make it 100").format(total=count), "⚖️"

        hundred = LiveChip(total, lambda: self._store(key, edits.to_hundred(self._items(key))))
        yield key, heading(title)
        for index in range(len(self._items(key))):
            percent = self._item_number(_("Chance {number}").format(number=index + 1), key, index, "percent", 0, 100, 5)
            action, turn = self._item_action(key, index, "action"), self._flipper(key, index)
            yield "", Strip((action, 0), (percent, 232), (turn, 160), (self._remover(key, index), LINE))
        yield "", Strip((Chip(_("Add a choice"), "add", partial(self.state.ask_for_action, add)), 0), (hundred, 0))

    def _flipper(self, key: str, index: int) -> Chip:
        flips = partial(self._read, key, index, "flips")
        return LiveChip(
            lambda: (_("Turns round"), "🔄") if flips() else (_("Same way"), "right"),
            lambda: self._write(key, index, "flips", not flips()),
        )


class NextPage(_ActionForm):
    def rows(self) -> _Rows:
        def dislike(number: int) -> None:
            self._store("dislike", [*self._items("dislike"), Dislike(number, 10, number)])

        if not self.state.number:
            return
        yield from self._chances("next", _("What comes next, in chances out of 100"))
        yield "", heading(_("Not too often"))
        yield self._amount("same_ratio", _("How soon it tires of repeating this"), "🥱", 0, 100)
        yield "dislike", note(_("Avoid the left action until so many actions have passed since the right one."))
        for index in range(len(self._items("dislike"))):
            gap = self._item_number(_("Gap {number}").format(number=index + 1), "dislike", index, "gap", 1, 999, 1)
            avoided, since = (self._item_action("dislike", index, part) for part in ("action", "since"))
            yield "", Strip((avoided, 0), (gap, 232), (since, 0), (self._remover("dislike", index), LINE))
        yield "", Chip(_("Add an action to avoid"), "add", partial(self.state.ask_for_action, dislike))


class MovesPage(_ActionForm):
    def rows(self) -> _Rows:
        if not self.state.number:
            return
        yield "", note(_("In the sheet's pixels, at every frame. Less than 0 is to the left, or up."))
        yield self._amount("x_step", _("Step across"), "right", -999, 999)
        yield self._amount("y_step", _("Step down"), "down", -999, 999)
        yield from self._chances("x_bound", _("When it meets the left or right edge"))
        yield from self._chances("y_bound", _("When it meets the top or the bottom"))
        yield "", heading(_("Room that it needs before it starts"))
        yield self._amount("x_buffer", _("Room across"), "right", -9999, 9999)
        yield self._amount("y_buffer", _("Room below"), "down", -9999, 9999)
