"""Choosing who is playing, and choosing an animal and a name without having to type."""

from __future__ import annotations

import math
import unicodedata
from collections.abc import Callable, Collection, Sequence
from functools import partial
from typing import TYPE_CHECKING

from playshelf.children.animals import ANIMALS, name_or_animal
from playshelf.children.profiles import LONGEST_NAME, Child
from playshelf.translation import _
from playshelf.ui import Button, Canvas, Column, Dialog, Label, Line, Rect, Row, TextField, Tile, Widget, theme

if TYPE_CHECKING:
    from playshelf.shell.shell import Shell

_GAP = 8
_LEAST_TILE, _LARGEST_TILE = 92, 160
_ROUND_THE_GRID = 290
"""The chooser's heading, totals and buttons."""


class _Animal(Button):
    def draw_face(self, canvas: Canvas) -> Rect:
        canvas.box(self.rect, theme.PALE_GREEN if self.selected else theme.WHITE, radius=theme.RADIUS)
        words, picture = self.rect.inset(4, 6).cut_bottom(20)
        canvas.picture(self.icon, picture.inset(2))
        canvas.text(self.caption, words, size=15)
        return self.rect


class _LockedName(Button):
    """Stands where the field for the name would be."""

    def __init__(self, name: str, unlock: Callable[[], object]) -> None:
        super().__init__("", "🔒", unlock)
        self._name = name

    def height_for(self, width: float) -> float:
        return theme.LEAST_BUTTON

    def draw_face(self, canvas: Canvas) -> Rect:
        canvas.box(self.rect, theme.TRACK, radius=theme.RADIUS)
        picture, words = self.rect.inset(18, 10).cut_right(44, 8)
        canvas.picture(self.icon, picture)
        canvas.text(self._name, words, align="left")
        return self.rect


class Signature(Dialog):
    """An animal, and a name that is the animal's own unless one is typed. Each change is passed on at once.

    The animals that are `taken` cannot be chosen, as long as there are others. With `unlock` the name cannot be typed,
    and a click on it calls that.
    """

    def __init__(
        self,
        name: str,
        picture: str,
        changed: Callable[[str, str], object],
        taken: Collection[str] = (),
        unlock: Callable[[], object] | None = None,
    ) -> None:
        self._picture, self._changed = picture, changed
        self._name = TextField(name, lambda _name: self._report(), longest=LONGEST_NAME)
        self._animals = [_Animal(_(word), animal, partial(self._choose, animal)) for animal, word in ANIMALS.items()]
        for button in self._animals if ANIMALS.keys() - taken else ():
            button.enabled = button.icon == picture or button.icon not in taken
        field = _LockedName(name, unlock) if unlock else self._name
        body = Column(Row(*self._animals, width=90, height=96, gap=8), Line(_("Name"), field, "✏️"))
        super().__init__(_("Who are you?"), picture, body, width=1240)
        self.button(_("OK"), "yes", default=True)
        self._mark()

    def _choose(self, animal: str) -> None:
        self._picture = self.icon = animal
        self._mark()
        self._report()

    def _mark(self) -> None:
        self._name.prompt = name_or_animal("", self._picture)
        for button in self._animals:
            button.selected = button.icon == self._picture

    def _report(self) -> None:
        self._changed(" ".join(self._name.value.split()), self._picture)


class ClassGrid(Widget):
    """Tiles that shrink until all of them fit the height that `room` gives. Only a very large class needs more."""

    def __init__(self, tiles: Sequence[Widget], room: Callable[[], float]) -> None:
        super().__init__(*tiles)
        self._room = room

    def _cells(self, width: float) -> list[Rect]:
        count, columns = len(self.children), max(1, int((width + _GAP) // (_LEAST_TILE + _GAP)))
        least = math.ceil(count / columns) * (_LEAST_TILE + _GAP)
        return Rect(0, 0, width, max(least, self._room())).pack(count, gap=_GAP, widest=_LARGEST_TILE)

    def height_for(self, width: float) -> float:
        cells = self._cells(width)
        return cells[-1].bottom - cells[0].y if cells else 0

    def layout(self) -> None:
        cells = self._cells(self.rect.width)
        for tile, cell in zip(self.children, cells, strict=True):
            tile.place(cell.moved(self.rect.x, self.rect.y - cells[0].y))


def by_name(children: Sequence[Child]) -> list[Child]:
    return sorted(children, key=lambda child: unicodedata.normalize("NFD", child.name.casefold()))


def changing(shell: Shell, child: Child, then: Callable[[], object], *, by_child: bool = False) -> Signature:
    """The dialog that gives a child another name or animal. A name that a grown-up gave is behind the lock."""
    children = shell.household.children

    def as_changed() -> Child:
        return next((each for each in children.all if each.id == child.id), child)

    def closed() -> None:
        shell.household.scoreboard.follow(child, as_changed())
        then()

    def hand_to_grown_up() -> None:
        dialog.close()
        shell.stage.open(unlocked := changing(shell, as_changed(), then))
        unlocked._name.take_focus()

    taken = {each.picture for each in children.all if each.id != child.id}
    unlock = partial(shell.unlock, hand_to_grown_up) if by_child and child.named_by_grown_up else None
    dialog = Signature(child.own_name, child.picture, partial(children.change, child, by_child=by_child), taken, unlock)
    dialog._kit_closed = closed
    return dialog


def who_is_playing(shell: Shell) -> None:
    children = shell.household.children

    def switch(child: Child) -> None:
        dialog.close()
        children.switch_to(child)
        shell.apply_settings()
        shell.menu.refresh()

    def change(child: Child, *, by_child: bool) -> None:
        shell.stage.open(changing(shell, child, shell.menu.refresh, by_child=by_child))

    def add() -> None:
        switch(child := children.add(""))
        change(child, by_child=False)

    everyone = by_name(children.all)
    tiles = [Tile(c.name, c.picture, partial(switch, c), selected=c.id == shell.child.id) for c in everyone]
    body, total = Column(ClassGrid(tiles, lambda: shell.stage.rect.height - _ROUND_THE_GRID), gap=4), shell.child.total
    if total.played and not children.settings(shell.child)["calm"]:
        text = _("Played: {played}    Won: {won}    Total score: {score}")
        body.add(Label(text.format(played=total.played, won=total.won, score=total.score), size=22))
    dialog = Dialog(_("Who is playing?"), "👋", body, width=760 if len(tiles) < 5 else 1340)
    dialog.button(_("OK"), "yes", default=True)
    dialog.button(_("Change me"), "✏️", partial(change, shell.child, by_child=True))
    dialog.button(_("New child"), "add", lambda: shell.unlock(add))._kit_badge = "🔒"
    shell.stage.open(dialog)
