"""The screen of the grown-ups' area: one page at a time, over a toolbar, with tabs where pages share a button."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Literal

from playshelf.clock.protocols import Result
from playshelf.play.services import Services
from playshelf.shell.common.prompts import Prompts
from playshelf.shell.common.routes import Routes
from playshelf.shell.common.toolbar import ToolbarWidget
from playshelf.translation import _
from playshelf.ui import Button, Canvas, Column, Dialog, Gallery, Rect, Scroll, Widget, theme

_HEADING = 76
_WIDEST = 1200
_WIDEST_TAB = 250
_BACKDROP = "#F1ECFA", "#E6DFF5"


@dataclass(frozen=True, kw_only=True)
class Page:
    """`caption` and `help` are untranslated."""

    caption: str
    icon: str
    help: str
    build: Callable[[GrownUps], Widget]
    """Gives the body afresh. One that is a `Column` is put in a `Scroll`."""
    drop: Callable[[GrownUps, Sequence[Path]], bool] | None = None
    """Is offered whatever is dropped on the area, on any page, and says whether it took it."""
    under: str = ""
    """The caption of the page whose button it shares. Such pages are tabs in the heading row."""

    follows: Literal["set-up", "records", "syncs"] = "set-up"
    """What from a class has it built again: new children, work or content; anything new; or every sync."""
    forgets: tuple[str, ...] = ()
    """The keys of the area's memory that go when it is left for another page."""

    @property
    def button(self) -> str:
        return self.under or self.caption


class _Tab(Button):
    def __init__(self, page: Page, action: Callable[[], object], *, current: bool) -> None:
        super().__init__(_(page.caption), page.icon, action)
        self.current = current

    def draw_face(self, canvas: Canvas) -> Rect:
        canvas.box(self.rect, theme.WHITE if self.current else theme.TRACK, radius=18, shadow=self.hovered)
        picture, words = self.rect.inset(14, 11).cut_left(42, 10)
        canvas.picture(self.icon, picture)
        canvas.text(self.caption, words, size=28 if self.current else 24, bold=self.current, align="left")
        if self.current:
            canvas.box(self.rect.inset(18, 0).cut_bottom(6)[0], theme.GREEN, radius=3)
        return self.rect


class GrownUps(Widget):
    def __init__(
        self, services: Services, prompts: Prompts, routes: Routes, pages: Sequence[Page], first: Page
    ) -> None:
        super().__init__()
        self.household, self.catalogue, self.sealed = services.household, services.catalogue, services.sealed
        self.household.children.settle()
        self.prompts, self.routes, self.stage, self._pages = prompts, routes, prompts.stage, pages
        self.speaker = services.speaker
        self.clock = services.clock.branch()
        """What a page starts on it ends when the area is left."""
        self.page = first
        self.memory: dict[str, object] = {}
        """What pages want to find again when they are rebuilt, such as a selection."""
        self._body: Widget = Widget()
        self.refresh()

    @property
    def toast_foot(self) -> float:
        """A passing message stands over the toolbar, clear of the title and the tabs."""
        return self._bar.rect.y - 8

    def slowly(self, job: Callable[[], Result], then: Callable[[Result], object]) -> None:
        self.prompts.slowly(self.clock, job, then)

    def turn_to(self, page: Page) -> None:
        for key in self.page.forgets if page != self.page else ():
            self.memory.pop(key, None)
        self.page, self._body = page, Widget()
        self.refresh()
        (self._tabs.get(page.caption) or self._buttons[page.button]).take_focus()

    def refresh(self) -> None:
        """Rebuilds the page, and keeps its place and its focus."""
        focus = self.stage.focus if self._kit_stage else None
        self._memory_when_built = dict(self.memory)
        position, body = getattr(self._body, "position", 0), self.page.build(self)
        self._body = Scroll(body) if isinstance(body, Column) else body
        bar = self._bar = ToolbarWidget(self.routes.leave_grown_ups, self._help, self.prompts.unlock, lambda: None)
        self._buttons = {
            page.caption: bar.put(page.caption, _(page.caption), page.icon, partial(self.turn_to, page))
            for page in self._pages
            if not page.under
        }
        self._buttons[self.page.button].selected = True
        sharing = [page for page in self._pages if page.button == self.page.button]
        self._tabs = {
            page.caption: _Tab(page, partial(self.turn_to, page), current=page == self.page)
            for page in (sharing if len(sharing) > 1 else ())
        }
        bar.put("quit", _("Quit"), "👋", self.routes.quit_if_saved)
        self.replace(*self._tabs.values(), self._body, bar)
        if same := focus and next((each for each in self._kit_controls() if each.caption == focus.caption), None):
            same.take_focus()
        if isinstance(self._body, Scroll):
            self._body.position = position

    def catch_up(self) -> None:
        """Shows what a class has brought. Nobody asked for it, so an offer to undo stays, and no list moves."""
        positions = [each.position for each in _scrolls_in(self._body)]
        self.memory.update(self._memory_when_built | self.memory)
        self.refresh()
        for scroll, position in zip(_scrolls_in(self._body), positions, strict=False):
            scroll.position = position

    def drop(self, paths: Sequence[Path]) -> bool:
        return any(page.drop and page.drop(self, paths) for page in (self.page, *self._pages))

    def layout(self) -> None:
        bar, room = self.rect.cut_bottom(self._bar.height_for(self.rect.width))
        self._bar.place(bar)
        room = room.inset(max(theme.GAP, (room.width - _WIDEST) / 2), 0)
        self._body.place(room.cut_top(_HEADING)[1].cut_bottom(8)[1])
        if tabs := list(self._tabs.values()):
            row = Rect(room.x + 4, 7, min(room.width - 8, len(tabs) * _WIDEST_TAB), theme.LEAST_BUTTON)
            for tab, cell in zip(tabs, row.cells(len(tabs)), strict=True):
                tab.place(cell.inset(5, 0))

    def draw(self, canvas: Canvas) -> None:
        canvas.box(self.rect.inset(-2), _BACKDROP[0], to=_BACKDROP[1])
        if self._tabs:
            return
        picture, words = Rect(self._body.rect.x + 10, 14, self._body.rect.width, 52).cut_left(52, 16)
        canvas.picture(self.page.icon, picture)
        canvas.text(_(self.page.caption), words, size=theme.TITLE_TEXT, bold=True, align="left")

    def key(self, name: str) -> bool:
        if action := {"escape": self.routes.leave_grown_ups, "f1": self._help}.get(name):
            action()
        return bool(action) or self._body.key(name)

    def _help(self) -> None:
        self.stage.open(Dialog.message(_(self.page.caption), "💬", _(self.page.help), width=900))


def _scrolls_in(widget: Widget) -> Iterator[Scroll | Gallery]:
    if isinstance(widget, Scroll | Gallery):
        yield widget
    else:
        for child in widget.children:
            yield from _scrolls_in(child)
