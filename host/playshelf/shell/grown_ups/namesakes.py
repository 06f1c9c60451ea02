"""Asks which children in a backup or a class are the same as those here who have their names."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from playshelf.sharing.backup.changes import Namesake
from playshelf.translation import _
from playshelf.ui import Canvas, Choice, Column, Dialog, Label, Rect, Widget, theme

_SAME, _DIFFERENT = "same", "different"
_OPTION = 196


class _Pair(Widget):
    def __init__(self, namesake: Namesake) -> None:
        self.namesake = namesake
        self.choice = Choice(_DIFFERENT, {_SAME: _("One child"), _DIFFERENT: _("Two children")}, lambda _value: None)
        self.choice.cell = _OPTION - 3, theme.LEAST_BUTTON
        super().__init__(self.choice)

    def height_for(self, width: float) -> float:
        return theme.LEAST_BUTTON + 12

    def _parts(self) -> tuple[Rect, Rect]:
        return self.rect.inset(14, 6).cut_right(2 * _OPTION, 8)

    def layout(self) -> None:
        self.choice.place(self._parts()[0])

    def draw(self, canvas: Canvas) -> None:
        canvas.box(self.rect, theme.WHITE, radius=theme.RADIUS)
        child, (name, here, there) = self.namesake, self._parts()[1].cells(3, gap=10)
        canvas.text(child.name, name, size=26, bold=True, align="left")
        sides = (
            (here, _("Here"), child.picture_here, child.played_here),
            (there, _("In the class") if child.played is None else _("In the backup"), child.picture, child.played),
        )
        for cell, where, animal, games in sides:
            picture, words = cell.cut_left(52, 8)
            above, below = words.inset(0, 4).cut_top(words.height / 2 - 4)
            canvas.picture(animal, picture)
            canvas.text(where, above, size=theme.SMALL_TEXT, colour=theme.SOFT_INK, align="left")
            if games is not None:
                canvas.text(_.plural("{count} game", "{count} games", games), below, size=22, align="left")


class NamesakesDialog(Dialog):
    """`then` is given the ids of those who are one child. All start as two, since a join cannot be undone."""

    def __init__(self, namesakes: Sequence[Namesake], then: Callable[[list[str]], object]) -> None:
        self._pairs = [_Pair(each) for each in namesakes]
        advice = _("One child gets the games and work of both, for good. Two stay apart, and the second gets a number.")
        body = Column(Label(advice, size=22, align="left"), *self._pairs, gap=8)
        super().__init__(_("The same name. The same child?"), "👥", body, width=1180)
        if len(namesakes) > 1:
            self.button(_("All the same"), "🤝", lambda: self._choose_all(_SAME), closes=False)
            self.button(_("All different"), "👥", lambda: self._choose_all(_DIFFERENT), closes=False)
        self.button(_("Next"), "yes", lambda: then(self._same), default=True)
        self.button(_("Cancel"), "no")

    @property
    def _same(self) -> list[str]:
        return [pair.namesake.id for pair in self._pairs if pair.choice.value == _SAME]

    def _choose_all(self, value: str) -> None:
        for pair in self._pairs:
            pair.choice.show(value)
