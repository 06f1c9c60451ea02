"""The Progress page: whom and which week it shows, its buttons, and reading the journal off the main thread."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from playshelf.children.groups import Group
from playshelf.children.profiles import Child
from playshelf.problems import ContentError
from playshelf.reports.child_report import ChildReport, report_on
from playshelf.reports.class_grid import ClassGrid, grid_of
from playshelf.reports.subjects import activity_names, everyone_in
from playshelf.reports.weeks import Week
from playshelf.shell.grown_ups.area import GrownUps, Page
from playshelf.shell.grown_ups.progress import exporting
from playshelf.shell.grown_ups.progress.child_view import ChildView
from playshelf.shell.grown_ups.progress.grid import Grid
from playshelf.shell.grown_ups.progress.parts import Bar, BarButton, BarTitle
from playshelf.shell.grown_ups.progress.practising import practise
from playshelf.translation import N_, _
from playshelf.ui import Label, Scroll, Tile, TileDialog, Widget, theme

_ARROW = theme.LEAST_BUTTON


@dataclass
class _Memory:
    group: str = ""
    child: str = ""
    weeks_back: int = 0
    shown: tuple[object, ChildReport | ClassGrid, Scroll] | None = None
    """What was asked for, read and scrolled. It stands in while the same is read again."""
    page: Widget | None = None
    """The latest, which alone still wants what it asked for."""


class _Progress(Widget):
    def __init__(self, area: GrownUps) -> None:
        memory = area.memory.setdefault("progress", _Memory())
        assert isinstance(memory, _Memory)
        self._area, self._memory, memory.page = area, memory, self
        household, everyone = area.household, everyone_in(area.household)
        self._group = household.groups.with_id(memory.group) if everyone[1:] else None
        self._children = household.groups.members(self._group) if self._group else everyone
        self._is_alone = len(everyone) == 1
        self._child = next((child for child in self._children if self._is_alone or child.id == memory.child), None)
        self._week = Week.now().moved(-memory.weeks_back)
        self._asked = self._child or (self._children, self._week)
        self._data: ChildReport | ClassGrid | None = None
        chosen = [self._child] if self._child else self._children
        self._practise = BarButton(_("Set practice"), "🌱", self._set_practice, 210)
        pages = BarButton(_("Reports"), "📄", partial(exporting.ask_for_pages, area, chosen), 170)
        answers = BarButton(_("Export CSV"), "📤", partial(exporting.save_answers, area, chosen), 214)
        pages.enabled = answers.enabled = self._practise.enabled = bool(chosen)
        left = self._about_child(self._child) if self._child else self._about_class()
        self._bar, self._body = Bar(left, [self._practise, pages, answers]), Widget()
        self._bar.visible = bool(everyone)
        super().__init__(self._bar)
        if not everyone:
            text = _("Here you will see what each child knows and finds hard. Add the children, and let them play.")
            self._put(Label(text, colour=theme.SOFT_INK))
        elif not chosen:
            self._put(Label(_("Nobody is in this group. Put children in it under Children."), colour=theme.SOFT_INK))
        else:
            if memory.shown and memory.shown[0] == self._asked:
                self._show(memory.shown[1])
            else:
                self._put(Label(_("One moment…"), colour=theme.SOFT_INK))
            area.clock.work(self._read, self._arrived, self._failed)

    def _about_class(self) -> Sequence[BarButton | BarTitle]:
        back = self._memory.weeks_back
        whom = BarButton(self._group.name if self._group else _("Everyone"), "👥", self._choose_group, 186)
        earlier = BarButton(_("Earlier week"), "left", partial(self._go, weeks_back=back + 1), _ARROW)
        later = BarButton(_("Later week"), "right", partial(self._go, weeks_back=back - 1), _ARROW)
        later.enabled = back > 0
        return [*([whom] if self._area.household.groups.all else []), earlier, BarTitle(self._week.title, 200), later]

    def _about_child(self, child: Child) -> Sequence[BarButton | BarTitle]:
        group, children = self._area.household.groups.of(child), self._children
        title = BarTitle(child.name, 216, child.picture, group.name if group else "")
        if self._is_alone:
            return [title]
        before, after = (children[(children.index(child) + step) % len(children)].id for step in (-1, 1))
        return [
            BarButton(_("The class"), "👥", partial(self._go, child=""), 186),
            BarButton(_("Previous child"), "left", partial(self._go, child=before), _ARROW),
            BarButton(_("Next child"), "right", partial(self._go, child=after), _ARROW),
            title,
        ]

    def _go(self, **change: object) -> None:
        vars(self._memory).update(change)
        self._area.refresh()
        page, focus = self._memory.page, self._area.stage.focus
        if page and (focus is None or page not in focus._kit_lineage()):
            next(page._kit_controls(), page).take_focus()

    def _choose_group(self) -> None:
        def tile(group: Group | None) -> Tile:
            caption, icon = (group.name, "👥") if group else (_("Everyone"), "🏫")
            return Tile(
                caption, icon, partial(self._go, group=group.id if group else ""), selected=group == self._group
            )

        tiles = [tile(None), *map(tile, self._area.household.groups.all)]
        self._area.stage.open(TileDialog(_("Whose progress?"), "👥", tiles, (170, 130), width=1000))

    def _read(self) -> ChildReport | ClassGrid | None:
        area = self._area
        if self._memory.page is not self:  # The weeks are being stepped through quickly.
            return None
        if self._child:
            return report_on(area.household, self._child, area.catalogue)
        return grid_of(area.household, area.catalogue, self._children, self._week)

    def _arrived(self, data: ChildReport | ClassGrid | None) -> None:
        if data and data != self._data and self._memory.page is self:
            focus = self._area.stage.focus
            had_focus = focus.caption if focus and self._body in focus._kit_lineage() else None
            self._show(data)
            if same := next((each for each in self._body._kit_controls() if each.caption == had_focus), None):
                same.take_focus()

    def _failed(self, error: Exception) -> None:
        if not isinstance(error, ContentError):
            raise error
        self._put(Label(str(error)))

    def _show(self, data: ChildReport | ClassGrid) -> None:
        shown, self._data = self._memory.shown, data
        self._position = shown[2].position if shown and shown[0] == self._asked else 0
        body: Widget
        if isinstance(data, ClassGrid):
            grid = Grid(data, lambda child: self._go(child=child.id))
            self._scroll, body = grid.scroll, grid
        else:
            self._scroll = body = Scroll(ChildView(data, activity_names(self._area.catalogue)))
        self._memory.shown = self._asked, data, self._scroll
        self._put(body)

    def _put(self, body: Widget) -> None:
        self._body = body
        self.replace(self._bar, body)

    def _set_practice(self) -> None:
        if self._data:
            practise(self._area, self._data)

    def layout(self) -> None:
        room = self.rect.inset(10, 0)
        bar, rest = room.cut_top(self._bar.height_for(room.width) + 2, 6)
        self._bar.place(bar.inset(0, 1))
        self._body.place(rest.inset(80 if isinstance(self._body, Label) else -10, 0))
        if self._data and self._position:
            self._scroll.position, self._position = self._position, 0

    def key(self, name: str) -> bool:
        return self._body.key(name)


PAGE = Page(
    caption=N_("Progress"),
    icon="📈",
    help=N_(
        "A child misses a letter, word or sum if one of their last two answers to it was wrong, and else knows it. "
        "The grid has the hardest at the top, and a pin on set work. Choose a name to see that child’s page. "
        "Set practice makes a list of the misses and sets it. Reports makes a page for each child’s parents."
    ),
    build=_Progress,
    follows="records",
)
