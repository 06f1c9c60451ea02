"""Choosing whom something is for: everyone, some groups, or some children."""

from __future__ import annotations

from collections.abc import Callable, Collection
from functools import partial

from playshelf.children.household import Household
from playshelf.children.name_order import by_name
from playshelf.children.profiles import Child
from playshelf.shell.grown_ups.area import GrownUps
from playshelf.shell.menu.players import ClassGrid
from playshelf.translation import _
from playshelf.ui import Button, Canvas, Dialog, Rect, Row, Tile, theme

_MOST_AS_CHIPS = 4
_MOST_NAMED = 6
CHIP = 162, theme.LEAST_BUTTON


class Chip(Button):
    """A low button, with its picture beside its caption."""

    def height_for(self, width: float) -> float:
        return CHIP[1]

    def draw_face(self, canvas: Canvas) -> Rect:
        canvas.box(self.rect, theme.PALE_GREEN if self.selected else theme.WHITE, radius=theme.RADIUS, shadow=True)
        words = self.rect.inset(10, 6)
        if self.icon:
            picture, words = words.cut_left(words.height * 0.7, 6)
            canvas.picture(self.icon, picture)
        canvas.text(self.caption, words, size=22, bold=self.selected)
        return self.rect


class Whom(Row):
    """A family's children each have a button. A class's are behind one."""

    def __init__(self, area: GrownUps, changed: Callable[[], object]) -> None:
        self._area, self._changed, self._all = area, changed, by_name(area.household.children.all)
        self.child_ids, self.group_ids = set[str](), set[str]()
        self.everyone = len(self._all) == 1
        self._everyone = Chip(_("Everyone"), "🏫", self._toggle_everyone)
        self._groups = {
            group.id: Chip(group.name, "👥", partial(self._toggle, self.group_ids, group.id))
            for group in area.household.groups.all
        }
        self._each = {
            child.id: Chip(child.name, child.picture, partial(self._toggle, self.child_ids, child.id))
            for child in (self._all if len(self._all) <= _MOST_AS_CHIPS else ())
        }
        self._some = Chip("", "🧒", self._choose_children)
        chips = [self._everyone, *self._groups.values(), *(self._each.values() or [self._some])]
        super().__init__(*chips, width=CHIP[0], height=CHIP[1], gap=8)
        self._mark()

    @property
    def is_anyone(self) -> bool:
        return bool(self.everyone or self.child_ids or self.group_ids)

    def _toggle_everyone(self) -> None:
        self.everyone = not self.everyone
        self.child_ids.clear()
        self.group_ids.clear()
        self._mark()
        self._changed()

    def _toggle(self, ids: set[str], id: str) -> None:
        ids ^= {id}
        self.everyone = False
        self._mark()
        self._changed()

    def _mark(self) -> None:
        self._everyone.selected = self.everyone
        for chips, ids in ((self._groups, self.group_ids), (self._each, self.child_ids)):
            for id, chip in chips.items():
                chip.selected = id in ids
        chosen = [child for child in self._all if child.id in self.child_ids]
        several = _.plural("{count} child", "{count} children", len(chosen))
        self._some.caption = several if chosen[1:] else chosen[0].name if chosen else _("Some children")
        self._some.selected = bool(chosen)

    def _choose_children(self) -> None:
        def toggle(child: Child) -> None:
            self._toggle(self.child_ids, child.id)
            tiles[child.id].selected = child.id in self.child_ids

        tiles = {c.id: Tile(c.name, c.picture, partial(toggle, c), selected=c.id in self.child_ids) for c in self._all}
        grid = ClassGrid(list(tiles.values()), lambda: self._area.stage.rect.height - 260)
        self._area.stage.open(Dialog.message(_("Tick who it is for"), "🧒", grid, width=1200))


def names_of(children: Collection[Child], most: int = _MOST_NAMED) -> str:
    names = ", ".join(child.name for child in by_name(children)[:most])
    more = len(children) - most
    return _("{names} and {count} more").format(names=names, count=more) if more > 0 else names


def whom_in_words(household: Household, everyone: bool, groups: Collection[str], children: Collection[str]) -> str:
    """Empty if none of them is here."""
    if everyone:
        return _("Everyone")
    named = names_of([child for child in household.children.all if child.id in children])
    return ", ".join(filter(None, [*(group.name for group in household.groups.all if group.id in groups), named]))
