"""The canvas that both activities share: a page, the paints round it, and what pointer and keys do to it."""

from __future__ import annotations

import math
from collections.abc import Iterable

from playshelf import Host, Translator
from playshelf.ui import ARROWS, Button, Canvas, KeyPointer, Rect, theme
from playshelf_colouring.marks import Brush, Clear, Fill, Mark, Point
from playshelf_colouring.page import Page
from playshelf_colouring.page_pixels import Rows
from playshelf_colouring.painting import NO_ROWS, Painting
from playshelf_colouring.screen.page_view import Change, PageView
from playshelf_colouring.screen.paintbox import Paintbox
from playshelf_colouring.screen.palette import ART, draw_painted, paints
from playshelf_colouring.screen.splashes import Splashes, plop
from playshelf_colouring.work_saver import WorkSaver

_ = Translator(__name__)

_TOOL = 68
_EXPORTED = 2400
_LEAST_STEP = 0.002
_POINTS_TO_A_SAVE = 60


class PaintArea:
    """Make it in `start`, and `show` a page in each `new_game`. The activity hands on its input and drawing."""

    def __init__(self, host: Host) -> None:
        self._host = host
        self._undo = Button(_("Undo"), "undo", self.undo, colour=theme.PAPER)
        self._redo = Button(_("Redo"), "redo", self.redo, colour=theme.PAPER)
        self._done = Button(_("Done!"), "🌟", self._celebrate, colour=theme.PALE_GREEN)
        self.paintbox = Paintbox(host, [self._undo, self._redo, self._done], moved=self.resize)
        host.area.add(self.paintbox)
        self._again = host.toolbar.add("clear", _("Start again"), "🧽", self.start_again)
        self._export = host.toolbar.add("export", _("Export"), "📸", self._export_picture)
        self._splashes, self._keys = Splashes(host), KeyPointer(host.clock, lambda: self._brush_to(self._keys.place))
        self._view: PageView | None = None
        self._saver: WorkSaver | None = None
        self._pointer: Point = -1, -1
        self._stroke_end: Point | None = None
        self._stroke_points = 0

    def show(self, page: Page, marks: Iterable[Mark] = (), saver: WorkSaver | None = None) -> None:
        """The saver is given the marks whenever they are worth saving."""
        self.painting, self._saver, self._stroke_end = Painting(page, marks), saver, None
        self._view = PageView(self._host, self.painting, self._page_rect())
        self._splashes.clear()
        self._keys.key_up(*ARROWS)
        self.resize()

    def flush(self) -> None:
        if self._saver:
            self._saver.flush()

    @property
    def enabled(self) -> bool:
        """Otherwise the page has the whole area, and nothing paints."""
        return self.paintbox.visible

    @enabled.setter
    def enabled(self, enabled: bool) -> None:
        self.paintbox.visible, self._host.area.cursor = enabled, None
        self.resize()

    def resize(self) -> None:
        if self._view:
            self.rect = self._keys.rect = self._page_rect()
            self._view.place(self.rect)
            self._update_buttons()

    def _page_rect(self) -> Rect:
        area, (width, height) = self._host.area.rect, self.painting.page.size
        return (self.paintbox.arrange(area) if self.enabled else area.inset(14)).fit(width / height)

    # Input

    def hover(self, x: float, y: float) -> None:
        self._pointer = x, y
        if self.enabled:
            self._host.area.cursor = ART / "point.svg" if self.rect.contains(x, y) else None

    def press(self, x: float, y: float) -> None:
        self._lift()
        self.hover(x, y)
        if self.enabled and self.rect.inset(-6).contains(x, y):
            self._touch(self._on_page(x, y))

    def drag(self, x: float, y: float) -> None:
        self.hover(x, y)
        self._brush_to(self._on_page(x, y))

    def release(self, x: float, y: float) -> None:
        self._lift()

    def key(self, name: str) -> None:
        """Space puts the brush down, and lifts it again."""
        if not self.enabled:
            return
        box = self.paintbox
        match name:
            case "left" | "right" | "up" | "down":
                self._keys.key(name)
            case "space" | "enter" if self._stroke_end:
                self._lift()
            case "space" | "enter":
                self._touch(self._keys.place)
            case "c" | "x":
                self._lift()
                box.choose_paint(box.paint_number + (1 if name == "c" else -1))
                self._host.mixer.play("click")
            case "b":
                self._lift()
                box.choose_tool(box.tool_number + 1)
                self._host.mixer.play("click")
            case "ctrl+z" | "backspace":
                self.undo()
            case "ctrl+y":
                self.redo()

    def key_up(self, name: str) -> None:
        self._keys.key_up(name)

    def _on_page(self, x: float, y: float) -> Point:
        """A stroke may leave the page, and come back."""
        across, down = (x - self.rect.x) / self.rect.width, (y - self.rect.y) / self.rect.height
        return round(min(2, max(-1, across)), 5), round(min(2, max(-1, down)), 5)

    def _on_screen(self, place: Point) -> Point:
        return self.rect.x + place[0] * self.rect.width, self.rect.y + place[1] * self.rect.height

    # Painting

    def _touch(self, place: Point) -> None:
        colour, width = self.paintbox.paint.colour, self.paintbox.tool.width
        if width:
            self._stroke_end, self._stroke_points = place, 1
            self._change(lambda: self.painting.add(Brush((place,), colour, width)))
            self._host.mixer.play("slide", volume=0.6)
        else:
            self._change(lambda: self._fill(Fill(*place, colour)))
            self._splashes.add(*self._on_screen(place), colour)
            self._host.mixer.play(plop(self.paintbox.paint_number))

    def _fill(self, fill: Fill) -> Rows:
        """A double click leaves one thing to undo."""
        return self.painting.add(fill) if self.painting.changes(fill) else NO_ROWS

    def _brush_to(self, place: Point) -> None:
        if self._stroke_end and math.dist(place, self._stroke_end) >= _LEAST_STEP:
            self._stroke_end = place
            self._stroke_points += 1
            self._change(lambda: self.painting.extend(place), save=self._stroke_points % _POINTS_TO_A_SAVE == 0)

    def _lift(self) -> None:
        if self._stroke_end:
            self._stroke_end = None
            self._change(lambda: NO_ROWS)

    def undo(self) -> None:
        self._step(self.painting.undo, possible=self.painting.can_undo)

    def redo(self) -> None:
        self._step(self.painting.redo, possible=self.painting.can_redo)

    def start_again(self) -> None:
        self._step(lambda: self.painting.add(Clear()), possible=not self.painting.is_blank)

    def _step(self, change: Change, *, possible: bool) -> None:
        self._lift()
        if possible:
            self._change(change)
            self._host.mixer.play("flip")

    def _change(self, change: Change, *, save: bool = True) -> None:
        def changed() -> None:
            self._update_buttons()
            if save and self._saver:
                self._saver.keep(self.painting.marks)

        assert self._view
        self._view.change(change, changed)

    def _update_buttons(self) -> None:
        focused = [button for button in (self._undo, self._redo) if button.focused]
        self._undo.enabled, self._redo.enabled = self.painting.can_undo, self.painting.can_redo
        # Otherwise the focus would fall to the page, where one Enter too many paints over what could be redone.
        if focused and not focused[0].enabled:
            (self._redo if self._redo.enabled else self._undo).take_focus()
        self._done.enabled = self._again.enabled = self.enabled and not self.painting.is_blank
        self._export.enabled = self.enabled

    # The finished picture

    def _export_picture(self) -> None:
        copy = Painting(self.painting.page, self.painting.marks)
        self._host.library.export_picture(copy.page.title or _("My picture"), lambda: copy.image(_EXPORTED))

    def _celebrate(self) -> None:
        self._lift()
        if self._view and (saver := self._saver):
            # It comes after any marks that wait for a resize.
            self._view.change(lambda: NO_ROWS, lambda: saver.keep_finished(self.painting.marks))
        self._host.win(card=False)
        self._host.mixer.play("win")
        self._host.voice.say(_("What a lovely picture!"))
        for number, paint in enumerate(paints()[:9]):
            turn = number * 4 * math.tau / 9
            place = 0.5 + math.cos(turn) * 0.46, 0.5 + math.sin(turn) * 0.44
            self._splashes.add(*self._on_screen(place), paint.colour, reach=110, delay=number * 0.13)

    # Drawing

    def draw(self, canvas: Canvas) -> None:
        assert self._view
        self._view.draw(canvas)
        self._splashes.draw(canvas)
        if self.enabled and self._host.area.keyboard:
            x, y = self._keys.point
            canvas.focus_ring(Rect.around(x, y, 26), 13)
            canvas.picture(ART / "point.svg", Rect.around(x, y, 56))
            self._draw_tool(canvas, x, y)
        elif self.enabled and self.rect.contains(*self._pointer):
            self._draw_tool(canvas, *self._pointer)

    def _draw_tool(self, canvas: Canvas, x: float, y: float) -> None:
        """Its tip is on the spot. A brush that is up shows a ring as wide as its stroke."""
        colour, radius = self.paintbox.paint.colour, self.paintbox.tool.width * self.rect.width / 2
        if radius and not self._stroke_end:
            canvas.circle(x, y, radius + 2, theme.WHITE, outline=4)
            canvas.circle(x, y, radius + 1, theme.SOFT_INK, outline=2)
        with canvas.moved(x, y):
            draw_painted(canvas, "brush" if radius else "bucket", colour, Rect(-7, 6 - _TOOL, _TOOL, _TOOL))
