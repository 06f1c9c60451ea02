"""The screen round an activity: where its area, the status strip, the toolbar and the cards stand."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from pathlib import Path

from playshelf.media import Source
from playshelf.play.session import Session
from playshelf.shell.common.toolbar import ToolbarWidget
from playshelf.shell.frame.area import AreaWidget
from playshelf.shell.frame.nudge import Nudge
from playshelf.shell.frame.start_card import StartCard
from playshelf.shell.frame.status_strip import StatusStrip
from playshelf.ui import Canvas, Widget, theme
from playshelf.ui.widgets.stage import Stage

_SCENERY = Path(__file__).parent / "scenery"
_RESULT_WIDTH = 420
_RESULT_HEIGHT = 330


class Frame(Widget):
    def __init__(self, session: Session, toolbar: ToolbarWidget, stage: Stage) -> None:
        self.area, self.strip, self.toolbar = AreaWidget(), StatusStrip(session), toolbar
        self.nudge = Nudge(session, self.area, stage)
        self.backdrop = theme.PLAY_BACKDROP
        self.scenery = None if session.editing else Source(_SCENERY / f"{session.spec.scenery}.svg")
        self.start_card: StartCard | None = None
        self.result: Widget | None = None
        self.effects = Widget()
        self.keys: Mapping[str, Callable[[], object]] = {}
        super().__init__(self.area, self.nudge, self.strip, toolbar, self.effects)

    def show(self, *, start_card: StartCard | None = None, result: Widget | None = None) -> None:
        """The start card stands in for the game. A result stands beside it, so that the finished work stays in view."""
        self.start_card, self.result = start_card, result
        self.area.visible = self.strip.visible = start_card is None
        self.toolbar.show_actions(start_card is None)
        self.replace(*filter(None, (self.area, self.nudge, start_card, result, self.strip, self.toolbar, self.effects)))

    def focus_on_game(self) -> None:
        if first := next(self.area._kit_controls(), None):
            first.take_focus()

    def layout(self) -> None:
        if not self.rect.width:
            return
        bar, room = self.rect.cut_bottom(self.toolbar.height_for(self.rect.width))
        self.toolbar.place(bar)
        self.effects.place(self.rect)
        if self.start_card:
            self.start_card.place(room)
        if self.result:
            portrait = room.height > room.width
            card, room = room.cut_bottom(_RESULT_HEIGHT) if portrait else room.cut_right(_RESULT_WIDTH)
            self.result.place(card.inset(theme.GAP))
        strip, room = room.cut_top(self.strip.height_for(room.width))
        self.strip.place(strip)
        self.area.place(room)

    def draw(self, canvas: Canvas) -> None:
        room = self.rect.cut_bottom(self.toolbar.rect.height)[1].inset(-2)
        if canvas.high_contrast:
            canvas.box(room, theme.WHITE if self.scenery else self.backdrop[0])
        elif not (self.scenery and canvas.picture(self.scenery, room, cover=True)):
            canvas.box(room, self.backdrop[0], to=self.backdrop[1])

    def key(self, name: str) -> bool:
        if name in self.keys:
            self.keys[name]()
            return True
        return self.area.key(name)

    def _kit_key_up(self, name: str) -> None:
        self.area._kit_key_up(name)
