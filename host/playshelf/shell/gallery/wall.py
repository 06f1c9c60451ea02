"""The gallery's wall: a child's pictures in frames, a few at a time or one large."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from pathlib import Path

from playshelf.children.gallery import Gallery
from playshelf.children.household import Household
from playshelf.shell.common import home_bar
from playshelf.shell.common.picture_frame import FRAME_COLOURS, Hung, draw_framed
from playshelf.shell.common.prompts import Prompts
from playshelf.shell.common.wallpaper import draw_wallpaper
from playshelf.translation import _
from playshelf.ui import Button, Canvas, Rect, Widget, theme

_ON_A_WALL = 6
_HOW_TO = Path(__file__).with_name("how-to.svg")
_CORD = "#8A5A38"
_PANEL = 54


class _Frame(Button):
    def __init__(self, hung: Hung, number: int, action: Callable[[], object]) -> None:
        super().__init__(_("Picture {number}").format(number=number), hung.picture, action)
        self._hung = hung
        self.colour = FRAME_COLOURS[number % len(FRAME_COLOURS)]

    def draw_face(self, canvas: Canvas) -> Rect:
        border = 10 + min(self.rect[2:]) / 50
        frame = draw_framed(canvas, self._hung, self.rect.cut_top(26)[1], self.colour, border)
        x, y = frame.centre[0], frame.y
        for side in (-1, 1):
            canvas.line(x + side * frame.width / 5, y - 1, x, y - 22, _CORD, 3)
        canvas.circle(x, y - 22, 6, _CORD)
        return frame

    def _kit_said_aloud(self) -> list[str]:
        return []


class Wall(Widget):
    def __init__(self, household: Household, prompts: Prompts, home: Callable[[], object]) -> None:
        self._prompts, self._home = prompts, home
        self._hung: list[Hung] | None = None
        self._at, self._is_large = 0, False
        """The picture that is large, or one of those on the wall."""
        self._frames = Widget()
        self._back = Button(_("Back"), "left", partial(self._turn, -1))
        self._all = Button(_("Gallery"), "🖼️", lambda: self._show(self._at, large=False))
        self._on = Button(_("More"), "right", partial(self._turn, 1))
        self._bar = home_bar.HomeBar(home, self._help, self._back, self._all, self._on)
        super().__init__(self._frames, self._bar)
        self._show(0, large=False)
        gallery = Gallery.of(household.children.playing.id, household.notices)

        def read() -> list[Hung]:
            gallery.write()
            return list(map(Hung.of, gallery.pictures()))

        prompts.stage.clock.work(read, self._open)

    def _open(self, hung: list[Hung]) -> None:
        self._hung = hung
        self._show(0, large=False)
        if self._kit_stage:
            self._prompts.say(_("Look what you have made!") if hung else _("Finish a painting, and it will hang here."))

    @property
    def _at_once(self) -> int:
        return 1 if self._is_large else _ON_A_WALL

    def _show(self, at: int, *, large: bool, takes_focus: bool = True) -> None:
        hung, self._at, self._is_large = self._hung or [], at, large
        first = at - at % self._at_once
        frames = [
            _Frame(each, len(hung) - place, partial(self._show, place, large=not large))
            for place, each in enumerate(hung[first : first + self._at_once], first)
        ]
        self._frames.replace(*frames)
        self._back.visible = self._on.visible = len(hung) > self._at_once
        self._all.visible = large
        self.layout()
        if frames and takes_focus:
            frames[at - first].take_focus()
            self._prompts.stage.same_place_is_new()

    def _turn(self, by: int) -> None:
        if self._hung:
            starts = range(0, len(self._hung), self._at_once)
            self._prompts.sound("flip")
            self._show(starts[(self._at // self._at_once + by) % len(starts)], large=self._is_large, takes_focus=False)

    def _help(self) -> None:
        text = _("Touch a picture to see it big.") if self._hung else _("Finish a painting, and it will hang here.")
        self._prompts.tell(text, "🖼️")
        self._prompts.say(text)

    def key(self, name: str) -> bool:
        turns = {"pageup": -1, "pagedown": 1} | ({"left": -1, "right": 1} if self._is_large else {})
        if name in turns:
            self._turn(turns[name])
        elif name == "escape" and self._is_large:
            self._show(self._at, large=False)
        elif name == "escape":
            self._home()
        elif name == "f1":
            self._help()
        else:
            return False
        return True

    def layout(self) -> None:
        if not self.rect.width:
            return
        bar, wall = self.rect.cut_bottom(home_bar.HEIGHT)
        self._bar.place(bar)
        frames, room = self._frames.children, wall.inset(16) if self._is_large else wall.cut_bottom(_PANEL)[1].inset(22)
        cells = [room] if self._is_large else room.pack(len(frames), aspect=1.2, gap=20, widest=520)
        for frame, cell in zip(frames, cells, strict=True):
            frame.place(cell)

    def draw(self, canvas: Canvas) -> None:
        panel, wall = self.rect.cut_bottom(home_bar.HEIGHT)[1].cut_bottom(_PANEL)
        draw_wallpaper(canvas, wall, "#DDF2EA", "#D2ECE2")
        canvas.box(panel.inset(-2, 0), "#A9D8C8")
        canvas.box(panel.inset(-2, 0)._replace(height=12), theme.WHITE)
        if self._hung == []:
            canvas.picture(_HOW_TO, wall.inset(40))
