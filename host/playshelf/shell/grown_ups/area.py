"""The screen of the grown-ups' area: one page at a time, over a toolbar of them all."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from playshelf.clock.protocols import Result
from playshelf.shell.common.progress import Progress
from playshelf.shell.common.toolbar import ToolbarWidget
from playshelf.shell.grown_ups import about, backup, children, content, plugins, scores, settings
from playshelf.shell.grown_ups.page import Page
from playshelf.translation import _
from playshelf.ui import Canvas, Column, Dialog, Rect, Scroll, Widget, theme

if TYPE_CHECKING:
    from playshelf.shell.shell import Shell

PAGES = [
    children.PAGE,
    settings.PAGE,
    content.PAGE,
    scores.PAGE,
    backup.PAGE,
    plugins.PAGE,
    about.PAGE,
]
_HEADING = 76
_WIDEST = 1200
_BACKDROP = "#F1ECFA", "#E6DFF5"


class GrownUps(Widget):
    def __init__(self, shell: Shell) -> None:
        super().__init__()
        self.shell = shell
        self.clock = shell.stage.clock.branch()
        """What a page starts on it ends when the area is left."""
        self.page = settings.PAGE
        self.memory: dict[str, object] = {}
        """What pages want to find again when they are rebuilt, such as a selection."""
        self._body: Widget = Widget()
        self.refresh()

    def slowly(self, job: Callable[[], Result], then: Callable[[Result], object]) -> None:
        Progress(_("One moment…"), "⏳").run(self.shell.stage, self.clock, job, then)

    def turn_to(self, page: Page) -> None:
        self.page, self._body = page, Widget()
        self.refresh()
        self._tabs[page.caption].take_focus()

    def refresh(self) -> None:
        """Rebuilds the page, and keeps its place and its focus."""
        focus = self.shell.stage.focus if self._kit_stage else None
        position, body = getattr(self._body, "position", 0), self.page.build(self)
        self._body = Scroll(body) if isinstance(body, Column) else body
        bar = self._bar = ToolbarWidget(self.shell.leave_grown_ups, self._help, self.shell.unlock, lambda: None)
        self._tabs = {
            page.caption: bar.put(page.caption, _(page.caption), page.icon, partial(self.turn_to, page))
            for page in PAGES
        }
        self._tabs[self.page.caption].selected = True
        bar.put("quit", _("Quit"), "👋", self.shell.quit)
        self.replace(self._body, bar)
        if same := focus and next((each for each in self._kit_controls() if each.caption == focus.caption), None):
            same.take_focus()
        if isinstance(self._body, Scroll):
            self._body.position = position

    def drop(self, paths: Sequence[Path]) -> bool:
        return any(page.drop and page.drop(self, paths) for page in (self.page, *PAGES))

    def layout(self) -> None:
        bar, room = self.rect.cut_bottom(self._bar.height_for(self.rect.width))
        self._bar.place(bar)
        room = room.inset(max(theme.GAP, (room.width - _WIDEST) / 2), 0)
        self._body.place(room.cut_top(_HEADING)[1].cut_bottom(8)[1])

    def draw(self, canvas: Canvas) -> None:
        canvas.box(self.rect.inset(-2), _BACKDROP[0], to=_BACKDROP[1])
        picture, words = Rect(self._body.rect.x + 10, 14, self._body.rect.width, 52).cut_left(52, 16)
        canvas.picture(self.page.icon, picture)
        canvas.text(_(self.page.caption), words, size=theme.TITLE_TEXT, bold=True, align="left")

    def key(self, name: str) -> bool:
        if action := {"escape": self.shell.leave_grown_ups, "f1": self._help}.get(name):
            action()
        return bool(action) or self._body.key(name)

    def _help(self) -> None:
        self.shell.stage.open(Dialog.message(_(self.page.caption), "💬", _(self.page.help), width=900))
