"""The canvas that both activities share: a page, the paints round it, and what pointer and keys do to it."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterable, Mapping
from functools import partial
from typing import Any

from playshelf import Host, Target, Translator
from playshelf.media import plop_note
from playshelf.ui import ARROWS, Button, Canvas, KeyPointer, Rect, theme
from playshelf_colouring.marks import Brush, Clear, Fill, Mark, Point, Stamp
from playshelf_colouring.page import Page
from playshelf_colouring.page_pixels import Rows
from playshelf_colouring.painting import NO_ROWS, Painting
from playshelf_colouring.paints import PAINTS
from playshelf_colouring.rules import Puzzle
from playshelf_colouring.screen.frame import draw_frame
from playshelf_colouring.screen.number_clues import NumberClues
from playshelf_colouring.screen.page_view import Change, PageView
from playshelf_colouring.screen.paintbox import Paintbox
from playshelf_colouring.screen.palette import ART
from playshelf_colouring.screen.splashes import Splashes
from playshelf_colouring.screen.tool_pointer import draw_mirror_lines, draw_tool
from playshelf_colouring.spots import Spot, find_spots
from playshelf_colouring.work_saver import WorkSaver

_ = Translator(__name__)

_TARGET = 64
_EXPORTED = 2400
_LEAST_STEP = 0.002
_POINTS_TO_A_SAVE = 60


class PaintArea:
    """Make it in `start`, and `show` a page in each `new_game`. The activity hands on its input and drawing."""

    on_finish: Callable[[], None] | None = None

    def __init__(self, host: Host) -> None:
        self._host = host
        self._undo = Button(_("Undo"), "undo", self.undo, colour=theme.PAPER)
        self._redo = Button(_("Redo"), "redo", self.redo, colour=theme.PAPER)
        self._done = Button(_("Done!"), "🌟", self._celebrate, colour=theme.PALE_GREEN)
        self.paintbox = Paintbox(host, self._undo, self._redo, self._done, moved=self.resize)
        host.area.add(self.paintbox)
        self._again = host.toolbar.add("clear", _("Start again"), "🧽", self.start_again)
        self._export = host.toolbar.add("export", _("Export"), "📸", self._export_picture)
        self._splashes, self._keys = Splashes(host), KeyPointer(host.clock, lambda: self._brush_to(self._keys.place))
        self._view: PageView | None = None
        self._saver: WorkSaver | None = None
        self._pointer: Point = -1, -1
        self._stroke_end: Point | None = None
        self._stroke_points = 0
        self.headroom = 0
        """Left free above the page while nothing paints."""

    def show(
        self,
        page: Page,
        marks: Iterable[Mark] = (),
        saver: WorkSaver | None = None,
        rules: Mapping[str, Any] | None = None,
        puzzle: Puzzle | None = None,
    ) -> None:
        """The saver is given the marks whenever they are worth saving. `rules` say which tools are set out."""
        self.painting, self._saver, self._stroke_end = Painting(page, marks), saver, None
        self.clues = NumberClues(self._host, puzzle, self.painting) if puzzle else None
        self.paintbox.set_out(rules or {}, puzzle.numbers if puzzle else None)
        self._spots = _spots_on(page) if saver else []
        self._celebrated, self.framed = False, 0.0
        self._view = PageView(self._host, self.painting, self._page_rect())
        self._splashes.clear()
        self._keys.key_up(*ARROWS)
        self.resize()

    def drop_clues(self) -> None:
        """Goes on from colour by number to free painting."""
        self.clues = None
        self.paintbox.set_out({})
        self.resize()
        if self.paintbox.parent:
            self.paintbox.parent.take_focus()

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
            spots = self.clues.puzzle.clues if self.clues else self._spots
            self._targets = {spot: self._target(spot) for spot in spots}
            self._update_buttons()

    def _page_rect(self) -> Rect:
        area, (width, height) = self._host.area.rect, self.painting.page.size
        shape = width / height
        room = self.paintbox.arrange(area, shape) if self.enabled else area.inset(14).cut_top(self.headroom)[1]
        return room.fit(shape)

    # Input

    def targets(self) -> list[Target]:
        """For switches. The pointer and the arrows roam the page freely."""
        if not self.enabled or self.paintbox.tray.visible:
            return []
        return [self._targets[spot] for spot in self.clues.left] if self.clues else list(self._targets.values())

    def _target(self, spot: Spot) -> Target:
        clue = self.clues.puzzle.clues[spot].text if self.clues else ""
        rect, press = Rect.around(*self._on_screen((spot.x, spot.y)), _TARGET), partial(self._dab, (spot.x, spot.y))
        return Target(rect, press, clue, spoken="", id=spot, radius=_TARGET / 2, pointer=self, focusable=False)

    def nudge_places(self, count: int) -> list[Rect]:
        """Shows where to paint, and then Done! Whoever is in the middle of a picture is left to think at first."""
        if not self.enabled or self._celebrated or self._stroke_end or self.paintbox.tray.visible:
            return []
        if self.clues and (spot := self.clues.next_spot(self.paintbox.paint)):
            self.clues.read_out(spot, answer=count > 2)
            pot = self.paintbox.pots[self.clues.puzzle.colours[spot.area]]
            return [self._targets[spot].rect, *([pot.rect] if count > 2 and not pot.selected else [])]
        bare = [spot for spot in self._targets if not self.painting.is_painted(spot.area)]
        if bare and (self.painting.is_blank or count == 2):
            return [self._targets[max(bare, key=lambda spot: (spot.room, -math.dist(spot[1:3], (0.5, 0.5))))].rect]
        return [self._done.rect] if self._done.enabled and (count > 2 or (count > 1 and not bare)) else []

    def hover(self, x: float, y: float) -> None:
        self._pointer = x, y
        if self.enabled:
            self._host.area.cursor = ART / "point.svg" if self.rect.contains(x, y) else None

    def press(self, x: float, y: float) -> None:
        self._lift()
        self.hover(x, y)
        tray = self.paintbox.tray
        if tray.visible and tray.rect.contains(x, y):
            return
        tray.close()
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
            case "c" | "x" | "b" | "n" | "m":
                self._lift()
                if name == "b":
                    box.next_tool()
                elif name in "nm":
                    box.next_choice("mirror" if name == "m" else box.tool)
                else:
                    box.choose_next(1 if name == "c" else -1)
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
        box = self.paintbox
        box.tray.close()
        copies = box.chosen["mirror"]
        if box.tool == "brush":
            self._stroke_end, self._stroke_points = place, 1
            self._change(partial(self.painting.add, Brush((place,), box.paint, box.chosen["brush"], copies)))
            self._host.mixer.play("slide", volume=0.6)
        elif box.tool == "stamps":
            self._change(partial(self._add, Stamp(*place, box.stamp, box.chosen["stamps"], copies)))
            self._splashes.add(*self._on_screen(place), theme.GOLD, reach=30 + box.chosen["stamps"] * 600)
            self._host.mixer.play("pop")
        elif colour := self.clues.paint_for(self.painting.page.area_at(*place), box.paint) if self.clues else box.paint:
            pattern = box.chosen["patterns"] if box.tool == "patterns" else ""
            fill = Fill(*place, colour, pattern, copies)
            # White on white changes no pixel, yet it answers a clue.
            answers = self.clues and self.painting.page.area_at(*place) in (spot.area for spot in self.clues.left)
            if self.clues and not (answers or self.painting.changes(fill)):
                return
            self._change(partial(self.painting.add if answers else self._add, fill))
            self._splashes.add(*self._on_screen(place), colour)
            self._host.mixer.play(plop_note(list(PAINTS).index(colour)))
            if self._view and self.clues:
                self._view.change(lambda: NO_ROWS, self._finish_if_solved)

    def _dab(self, place: Point) -> None:
        """One press of a switch. The brush draws a curl."""
        self._lift()
        self._touch(place)
        shape = self.rect.width / self.rect.height
        for step in range(1, 25 if self._stroke_end else 0):
            reach, turn = step * 0.003, step * 0.4
            self._brush_to((place[0] + reach * math.cos(turn), place[1] + reach * math.sin(turn) * shape))
        self._lift()

    def _add(self, mark: Fill | Stamp) -> Rows:
        """A double click leaves one thing to undo."""
        return self.painting.add(mark) if self.painting.changes(mark) else NO_ROWS

    def _finish_if_solved(self) -> None:
        if self.clues and not self.clues.left and not self._celebrated:
            for spot in self.clues.puzzle.unlabelled:
                self._change(partial(self._add, Fill(spot.x, spot.y, self.clues.puzzle.colours[spot.area])), save=False)
            self._celebrate()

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
            self._celebrated = False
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
        if self.clues and self.clues.left:
            self._done.enabled = False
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
        self._celebrated, self.framed = True, 0.0
        self._host.clock.tween(self, 0 if self._host.area.less_motion else 0.5, ease="out", framed=1.0)
        if self.on_finish:
            self.on_finish()
        self._host.win(card=False)
        self._host.mixer.play("win")
        self._host.voice.say(_("What a lovely picture!"))
        for number, paint in enumerate(list(PAINTS)[:9]):
            turn = number * 4 * math.tau / 9
            place = 0.5 + math.cos(turn) * 0.46, 0.5 + math.sin(turn) * 0.44
            self._splashes.add(*self._on_screen(place), paint, reach=110, delay=number * 0.13)

    # Drawing

    def draw(self, canvas: Canvas) -> None:
        assert self._view
        self._view.draw(canvas)
        if self.clues:
            self.clues.draw(canvas, self.rect)
        if self._celebrated:
            draw_frame(canvas, self.rect, self.framed)
        elif self.enabled:
            draw_mirror_lines(canvas, self.rect, self.paintbox.chosen["mirror"])
        self._splashes.draw(canvas)
        if self.enabled and self._host.area.keyboard:
            x, y = self._keys.point
            canvas.focus_ring(Rect.around(x, y, 26), 13)
            canvas.picture(ART / "point.svg", Rect.around(x, y, 56))
            draw_tool(canvas, self.paintbox, self.rect, (x, y), is_down=bool(self._stroke_end))
        elif self.enabled and self.rect.contains(*self._pointer):
            draw_tool(canvas, self.paintbox, self.rect, self._pointer, is_down=bool(self._stroke_end))


def _spots_on(page: Page) -> list[Spot]:
    """A page that is all one area has a grid of them."""
    if page.regions > 1:
        return find_spots(page)
    return [Spot(0, *cell.centre, 1) for cell in Rect(0, 0, 1, 1).cells(5, 3)]
