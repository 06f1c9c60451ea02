"""The page of children: tick some, then choose for all of them at once."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from pathlib import Path
from typing import cast

from playshelf.children.class_list import read_class_list
from playshelf.children.household import Household
from playshelf.children.name_order import by_name
from playshelf.children.profiles import Child
from playshelf.media import LIST_SUFFIXES, Source
from playshelf.media.lists.table import Table
from playshelf.shell.grown_ups.area import GrownUps, Page
from playshelf.shell.grown_ups.cards import note
from playshelf.shell.grown_ups.child_settings import open_options
from playshelf.shell.grown_ups.enrolling import Enrolling
from playshelf.shell.grown_ups.grouping import Grouping
from playshelf.shell.grown_ups.name_recordings import recording_names
from playshelf.shell.grown_ups.showing import choose_activities, choose_content
from playshelf.shell.grown_ups.whom import CHIP, Chip, names_of
from playshelf.shell.menu.players import ClassGrid, changing
from playshelf.translation import N_, _
from playshelf.ui import Button, Canvas, Column, Dialog, Rect, Row, Scroll, Tile, Widget, theme


class _ChildTile(Tile):
    """With the name of her group along its top, and badges for a password and a time limit beside her animal."""

    def __init__(self, child: Child, household: Household, group: str, action: Callable[[], object]) -> None:
        super().__init__(child.name, child.picture, action)
        self.group = group
        self.has_password, self.has_limit = (
            bool(household.passwords.of(child)),
            bool(household.limits.minutes_of(child)),
        )

    def draw_face(self, canvas: Canvas) -> Rect:
        canvas.box(self.rect, self.colour, radius=theme.RADIUS, shadow=True)
        room = self.rect.inset(6)
        size = min(22, room.height * 0.24)
        if self.group:
            band, room = room.cut_top(min(28, room.height * 0.22), 2)
            canvas.box(band, theme.PLATE, radius=band.height / 2)
            canvas.text(self.group, band.inset(8, 0), size=band.height * 0.76)
        is_long = canvas.text_width(self.caption, size * 0.8, bold=True) > room.width
        size *= 0.8 if is_long else 1
        words, picture = room.cut_bottom(size * (2.45 if is_long else 1.4))
        side = min(30, picture.width * 0.25)
        canvas.picture(
            self.icon, picture.inset(side if self.has_password or self.has_limit else 0, picture.height * 0.04)
        )
        canvas.text(self.caption, words, size=size, bold=True)
        if self.has_password:
            canvas.picture("🔑", picture.cut_left(side)[0].cut_bottom(side)[0])
        if self.has_limit:
            canvas.picture("⏳", picture.cut_right(side)[0].cut_bottom(side)[0])
        return self.rect


class _Children(Widget):
    def __init__(self, area: GrownUps) -> None:
        self._area, self._children = area, area.household.children
        self._everyone = by_name(self._children.all)
        self._ticked = cast("set[str]", area.memory.setdefault("ticked children", set()))
        self._ticked &= {child.id for child in self._everyone}
        if len(self._everyone) == 1:
            self._ticked.add(self._everyone[0].id)
        groups = area.household.groups.all
        names = {group.id: group.name for group in groups}
        self._tiles = {
            c.id: _ChildTile(c, area.household, names.get(c.group, ""), partial(self._toggle, c))
            for c in self._everyone
        }
        self._groups = [
            (members, Chip(group.name, "👥", partial(self._tick_group, members)))
            for group in groups
            if (members := area.household.groups.members(group))
        ]
        grouping = Chip(_("Groups"), "✏️", lambda: area.stage.open(Grouping(area, self._chosen)))
        chips = Row(*(chip for _members, chip in self._groups), grouping, width=CHIP[0], height=CHIP[1], gap=8)
        chips.visible = len(self._everyone) > 1 or bool(groups)
        self._all = Button("", "✅", self._tick_all)
        self._change = Button(_("Name, animal"), "✏️", self._rename)
        self._remove = Button(_("Remove"), "🗑️", self._remove_ticked)
        self._choices = [
            Button(_("Activities"), "🎈", lambda: choose_activities(area, self._chosen)),
            Button(_("Content"), "🖼️", lambda: choose_content(area, self._chosen)),
            Button(_("Options"), "🛠️", lambda: open_options(self._area, self._chosen, area.refresh)),
        ]
        add = Button(_("Add"), "add", self.enrol, colour=theme.PALE_GREEN)
        buttons = [add, self._all, *self._choices, self._change, self._remove, self._way_back()]
        self._status = note("")
        self._top = Column(Row(*buttons, width=140, height=100, gap=6), self._status, gap=4)
        tiles = ClassGrid(list(self._tiles.values()), lambda: self._grid.rect.height - 22 - self._room_for(chips))
        self._grid: Scroll = Scroll(Column(chips, tiles, gap=10))
        super().__init__(self._top, self._grid)
        self._mark()

    @property
    def _chosen(self) -> list[Child]:
        return [child for child in self._everyone if child.id in self._ticked]

    def _room_for(self, chips: Row) -> float:
        return chips.height_for(self._grid.rect.width - 40) + 10 if chips.visible else 0

    def _way_back(self) -> Button:
        if last := cast("list[Child]", self._area.memory.pop("removed children", [])):
            return Button(_("Undo"), "undo", partial(self._bring_back, last), colour=theme.GOLD)
        button = Button(_("Bring back"), "undo", self._choose_who_comes_back)
        button.enabled = bool(self._children.removed)
        return button

    def _mark(self) -> None:
        count, total = len(self._ticked), len(self._everyone)
        for id, tile in self._tiles.items():
            tile.selected = id in self._ticked
        for members, chip in self._groups:
            chip.selected = self._ticked == {child.id for child in members}
        for button in self._choices:
            button.enabled = count > 0
        self._change.enabled, self._remove.enabled = count > 0, count > 0 and total > 1
        self._change.caption, self._change.icon = (_("Record names"), "🎤") if count > 1 else (_("Name, animal"), "✏️")
        self._all.caption = _("Tick none") if count == total else _("Tick all")
        ticked = _("Ticked: {count} of {total}. What you choose above is for all who are ticked.")
        words = ticked if count else _("Tick one child or several, then choose above.")
        self._status.text = words.format(count=count, total=total)

    def _toggle(self, child: Child) -> None:
        self._ticked ^= {child.id}
        self._mark()
        self.layout()

    def _tick_all(self) -> None:
        self._tick_only(self._everyone if len(self._ticked) < len(self._everyone) else [])
        self._mark()
        self.layout()

    def _tick_group(self, members: Sequence[Child]) -> None:
        self._tick_only([] if self._ticked == {child.id for child in members} else members)
        self._mark()
        self.layout()

    def _tick_only(self, children: Iterable[Child]) -> None:
        self._ticked.clear()
        self._ticked.update(child.id for child in children)

    def _changed(self, ticked: Iterable[Child]) -> None:
        self._tick_only(ticked)
        self._area.routes.apply_settings()  # Another child may be playing now, in another language.
        self._area.refresh()

    def enrol(self) -> Enrolling:
        dialog = self._area.stage.top
        if not isinstance(dialog, Enrolling):
            dialog = Enrolling(self._area.household, self._area.prompts, self._changed)
            self._area.stage.open(dialog)
        return dialog

    def _rename(self) -> None:
        if len(self._chosen) > 1:
            self._area.stage.open(recording_names(self._chosen))
            return
        dialog = changing(self._area.household, self._area.prompts, self._chosen[0], self._area.refresh)
        dialog.title = _("Name, animal")
        self._area.stage.open(dialog)
        dialog._name.take_focus()

    def _remove_ticked(self) -> None:
        chosen = self._chosen
        try:
            self._children.remove(chosen)
        except ValueError:
            self._area.prompts.tell(_("One child must stay. Untick one, or add the new class first."), "🧒")
            return
        if {child.id for child in chosen} & {child.id for child in self._children.all}:
            return  # The disk refused, and a message says so.
        self._area.memory["removed children"] = chosen
        self._changed([])
        many = _("{names} are in the Bin.").format(names=names_of(chosen, 5))
        self._area.prompts.tell(many if chosen[1:] else _("{name} is in the Bin.").format(name=chosen[0].name), "🗑️")

    def _bring_back(self, children: Sequence[Child]) -> None:
        self._children.bring_back(children)
        self._changed(children)

    def _choose_who_comes_back(self) -> None:
        def tile(child: Child) -> Tile:
            made = Tile(child.name, child.picture, lambda: setattr(made, "selected", not made.selected))
            return made

        def ticked() -> None:
            self._bring_back([child for child, each in zip(removed, tiles, strict=True) if each.selected])

        removed = by_name(self._children.removed)
        tiles = [tile(child) for child in removed]
        grid = ClassGrid(tiles, lambda: self._area.stage.rect.height - 260)
        dialog = Dialog(_("Tick who comes back"), "undo", grid, width=1100)
        dialog.button(_("OK"), "yes", ticked, default=True)
        dialog.button(_("Everyone"), "✅", partial(self._bring_back, removed))
        self._area.stage.open(dialog)

    def layout(self) -> None:
        top, grid = self.rect.cut_top(self._top.height_for(self.rect.width - 20) + 4)
        self._top.place(top.inset(10, 2))
        self._grid.place(grid)

    def key(self, name: str) -> bool:
        if name == "ctrl+v":
            self.enrol().take(self._area.stage.paste())
        elif name == "ctrl+a":
            self._tick_all()
        return name in ("ctrl+v", "ctrl+a") or self._grid.key(name)


def _drop(area: GrownUps, paths: Sequence[Path]) -> bool:
    """On another page a list is more likely of words."""

    def enrol(lists: list[list[Table]]) -> None:
        for tables in lists:
            _Children(area).enrol().take_tables(tables)

    if area.page is not PAGE or not paths or any(path.suffix.lower() not in LIST_SUFFIXES for path in paths):
        return False
    area.slowly(lambda: [read_class_list(Source(path)) for path in paths], enrol)
    return True


PAGE = Page(
    caption=N_("Children"),
    icon="🧒",
    help=N_(
        "Add one child, or paste a class list. Tick some children to choose their activities, content and options all "
        "at once, or to put them in a group. A group's button ticks its children. "
        "A child who is removed waits in the Bin, which also has End of year."
    ),
    build=_Children,
    drop=_drop,
    forgets=("ticked children",),
)
