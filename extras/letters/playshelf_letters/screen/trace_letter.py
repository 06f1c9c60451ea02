"""Trace a letter or a digit, behind a ladybird that shows the way."""

from __future__ import annotations

import math

from playshelf import LetterSound, Question, Script, Target, Translator
from playshelf.media import rippling_note
from playshelf.ui import Canvas, Rect, dancing, theme
from playshelf_letters.glyphs import BASE, MIDDLE, TOP, Point, arrowhead, glyph_of, heading
from playshelf_letters.rules import Tracing
from playshelf_letters.screen.example import draw_example, picture_place, sound_of
from playshelf_letters.screen.friend import draw_friend, hands_of
from playshelf_letters.screen.ink import draw_line, rainbow
from playshelf_letters.tracing import REACH, Fault, Trace

_ = Translator(__name__)
_PACE = 55
"""Points a second, as the ladybird walks."""
_POINTS_A_NOTE = 9
_PATH, _RULE = "#E9E2F2", "#BFDDF5"
_LIKE_CAPITALS = "cosuvwxz"
"""Only the tall line shows that these are small."""


class TraceLetter(Question):
    def __init__(self, task: Tracing, language: str) -> None:
        self.task, self.language = task, language
        self.item, self.prize = task.character, task.example.picture or "⭐"
        self.lead = self.cheer = 0.0
        """The point that the ladybird has walked on to, and how far the celebration has got."""
        self.run = 0.0
        """The picture leaps to the letter by 1, runs along it by 2, lands by 3 and dances until 4."""
        self._guide, self._faults, self._by_hand, self._is_writing = task.plan.guide, 0, False, False
        self._trail: list[Point] = []
        self._pressed_at = 0

    def start(self) -> None:
        if (glyph := glyph_of(self.item)) is None:
            raise LookupError(f"strokes.toml lacks {self.item}")
        self.trace = Trace(glyph, reach=REACH * (1.3 if self._guide == "none" else 1))
        if self.saved:
            self.trace.number, self.trace.at, self._faults = self.saved
        self._walk = self.host.clock.after(0.9, self._show_way if self._guide == "path" else lambda: None)

    def saved_state(self) -> list[int] | None:
        return None if self.trace.done else [self.trace.number, self.trace.at, self._faults]

    def words(self) -> list[str]:
        return [_("Write the letter.") if self.task.plan.guide == "none" else _("Follow the ladybird.")]

    def subject(self) -> list[str | LetterSound]:
        item = self.item
        return [item if item.isdigit() else sound_of(self.host.voice, item, self.task.example, self.language)]

    def record(self, right: bool) -> None:
        """One slip is no matter, and a letter that Enter wrote shows nothing."""
        if self._by_hand:
            self.host.answered(self.item, self._faults < 2)

    def explain(self, right: bool) -> Script:
        self.glide(self, 1.4, cheer=1)
        example = [] if self.item.isdigit() else [self.task.example.text]
        is_alive = example and not self.host.area.less_motion
        if example:
            self.glide(self, 3.2, run=4)
        ends = self.host.clock.now + 2.6
        yield self.saying(*self.subject(), *example)
        yield max(0.5, ends - self.host.clock.now) if is_alive else 0.5

    def hint(self) -> bool:
        self._guide = "path"
        self._show_way()
        return True

    def nudge_places(self) -> list[Rect]:
        return [] if self.trace.is_down else [self._ladybird]

    def targets(self) -> list[Target]:
        rect = self._ladybird
        return [Target(rect, self._write, _("Ladybird"), spoken="", id="ladybird", radius=rect.width / 2, pointer=self)]

    # The finger

    def press(self, x: float, y: float) -> None:
        if self._side.contains(x, y):
            self.say()
        elif self._board.contains(x, y):
            self._stop_walking()
            self._trail, self._pressed_at = [self._in_glyph(x, y)], self.trace.at
            self._meet(self.trace.press(self._trail[0]))

    def drag(self, x: float, y: float) -> None:
        if not self._trail:
            return
        self._trail = [*self._trail[-40:], self._in_glyph(x, y)]
        before = self._inked // _POINTS_A_NOTE
        self._meet(self.trace.move(self._trail[-1]))
        if self._inked // _POINTS_A_NOTE > before:
            self.host.mixer.play(rippling_note(before))

    def release(self, x: float, y: float) -> None:
        trace, number, was_down = self.trace, self.trace.number, self.trace.is_down
        trace.lift()
        self._trail = []
        if trace.number > number:
            self._by_hand = True
            self._stroke_made()
        elif was_down and trace.at == self._pressed_at:
            self._show_way()

    def _meet(self, fault: Fault | None) -> None:
        if fault:
            self._faults += 1
            self._guide = "path" if self._faults > 1 or self._guide == "path" else "dots"
            self.host.voice.say(_("Start at the ladybird.") if fault == "start" else _("Watch. It goes this way."))
            self._show_way()

    def _write(self) -> None:
        """For a key or a switch: the ladybird writes the stroke."""

        def writing() -> Script:
            self._is_writing = True
            yield self._show_way()
            self._is_writing = False
            self.trace.finish_stroke()

        self.quiz.act(writing(), self._stroke_made)

    def _stroke_made(self) -> None:
        self._stop_walking()
        if self.trace.done:
            self.quiz.answer(True)
        else:
            self.host.mixer.play("pop")

    def _show_way(self) -> float:
        """The ladybird walks the rest of the stroke, and then goes back. Gives the seconds that the walk takes."""
        self._stop_walking()
        clock, self.lead, end = self.host.clock, self.trace.at, len(self.trace.stroke) - 1
        seconds = 0.3 + (end - self.lead) / _PACE

        def rest() -> None:
            self._walk = clock.after(0.35, self._stop_walking)

        self._walk = clock.tween(self, seconds, ease="even", lead=end, then=rest)
        return seconds

    def _stop_walking(self) -> None:
        self._walk.cancel()
        self.lead = 0

    # Drawing

    def resize(self, room: Rect) -> None:
        glyph = self.trace.glyph
        self._friend: Rect | None = None
        has_friend = self.host.player.calm
        if room.width > room.height:
            room = Rect.around(*room.centre, min(room.width, 1240 if has_friend else 1060), room.height)
            if has_friend:
                self._friend, room = room.cut_left(min(room.width * 0.22, room.height / 1.5), 12)
            side, self._board = room.cut_right(min(340, room.width * 0.37), 20)
            self._side = Rect.around(*side.centre, side.width, min(side.height, 380))
        else:
            side, self._board = room.cut_bottom(250, 16)
            side = Rect.around(*side.centre, 620 if has_friend else 420, side.height)
            if has_friend:
                self._friend, side = side.cut_left(168, 32)
            self._side = side
        top, bottom = min(glyph.top, TOP if self.item in _LIKE_CAPITALS else MIDDLE), max(glyph.bottom, BASE)
        self._scale = min(6, self._board.height / (bottom - top + 32), self._board.width / (glyph.width + 40))
        x, y = self._board.centre
        self._origin = x - glyph.width / 2 * self._scale, y - (top + bottom) / 2 * self._scale
        self._pen = min(50, 12 * self._scale)
        self.strokes = [[self._on_screen(point) for point in stroke] for stroke in glyph.strokes]

    def _on_screen(self, point: Point) -> Point:
        return self._origin[0] + point[0] * self._scale, self._origin[1] + point[1] * self._scale

    def _in_glyph(self, x: float, y: float) -> Point:
        return (x - self._origin[0]) / self._scale, (y - self._origin[1]) / self._scale

    @property
    def _inked(self) -> int:
        return sum(map(len, self.strokes[: self.trace.number])) + self.trace.at

    @property
    def _ladybird(self) -> Rect:
        return Rect.around(*self._on_screen(self.trace.stroke[self.trace.at]), 84)

    def draw(self, canvas: Canvas) -> None:
        board, hop = self._board, abs(math.sin(self.cheer * math.tau))
        canvas.box(board, theme.WHITE, radius=theme.RADIUS, shadow=True)
        for level in (TOP, MIDDLE, BASE):
            if board.y + 8 < (y := self._on_screen((0, level))[1]):
                canvas.line(board.x + 20, y, board.right - 20, y, _RULE, 6 if level == BASE else 2)
        self._draw_side(canvas, hop)
        if not self.trace.done:
            self._draw_guide(canvas)
        with canvas.clipped(board):  # Under the ink, so that it shows only where the finger has strayed.
            draw_line(canvas, [self._on_screen(point) for point in self._trail], 14, "#FFDF8A")
        with canvas.moved(scale=1 + 0.07 * hop, angle=3 * math.sin(self.cheer * math.tau * 2), about=board.centre):
            self._draw_ink(canvas)
        if self.trace.done:
            self._draw_stars(canvas)
        else:
            self._draw_ladybird(canvas)
        if friend := self._friend:
            with dancing(canvas, friend, max(0, self.run - 3) if self.run else self.cheer):
                sway = 0 if self.host.area.less_motion or self.trace.done else math.sin(self._inked / 7)
                reach = min(1, 4 * self.cheer) - min(1, max(0, 4 * (self.run - 2.8)))
                draw_friend(canvas, friend, self.host.player.picture, sway, reach)
        if self.run:
            self._draw_runner(canvas)

    @property
    def runner(self) -> Rect:
        """Where the letter's picture is. It ends in the friend's hands, or back on its card."""
        points, home = [point for stroke in self.strokes for point in stroke], picture_place(self._side)
        end = hands_of(self._friend) if self._friend else home
        on_letter = Rect.around(*points[round(min(1, max(0, self.run - 1)) * (len(points) - 1))], 130)
        if 1 <= self.run < 2:
            return on_letter.moved(0, -24 * abs(math.sin(self.run * math.pi * 4)))
        start, end, part = (home, on_letter, self.run) if self.run < 1 else (on_letter, end, min(1, self.run - 2))
        between = Rect(*(one + (other - one) * part for one, other in zip(start, end, strict=True)))
        return between.moved(0, -90 * math.sin(part * math.pi))

    def _draw_runner(self, canvas: Canvas) -> None:
        rect = self.runner
        with (
            dancing(canvas, self._friend or rect, max(0, self.run - 3)),
            canvas.moved(angle=12 * math.sin(min(3, self.run) * math.tau * 2), about=rect.centre),
        ):
            canvas.picture(self.prize, rect)

    def _draw_side(self, canvas: Canvas, hop: float) -> None:
        if not self.item.isdigit():
            draw_example(canvas, self._side, self.task.example, self.item, self.item, faded=self.run > 0)
            return
        canvas.box(self._side, theme.PAPER, radius=theme.RADIUS, shadow=True)
        label, above = self._side.inset(16).cut_bottom(80)
        canvas.text(self.item, label, size=68, bold=True)
        for cell in above.pack(int(self.item), gap=8, widest=150) if int(self.item) else ():
            with canvas.moved(0, -14 * hop):
                canvas.picture(self.prize, cell)
        if self.item == "0":
            canvas.picture("🍽️", above.inset(20))

    def _draw_guide(self, canvas: Canvas) -> None:
        edge = theme.INK if canvas.high_contrast else "#CFC3E0"
        if self._guide == "path":
            for width, colour in ((self._pen + 14, edge), (self._pen + 6, _PATH)):
                for stroke in self.strokes:
                    draw_line(canvas, [*stroke[:-1:2], stroke[-1]], width, colour)
        elif self._guide == "dots":
            for stroke in self.strokes:
                for point in stroke[::4]:
                    canvas.circle(*point, 6.5, theme.INK if canvas.high_contrast else "#A796C4")

    def _draw_ink(self, canvas: Canvas) -> None:
        trace, start = self.trace, 0
        at = int(self.lead) if self._is_writing else trace.at
        inked = self.strokes[: trace.number] + ([self.strokes[trace.number][: at + 1]] if at else [])
        for stroke in inked:
            draw_line(canvas, stroke, self._pen + 6, start)
            start += len(stroke)
        for stroke in inked:
            for x, y in stroke[3::7] or stroke:
                canvas.circle(x + math.sin(y) * self._pen / 4, y + math.sin(x) * self._pen / 4, 3.5, "#FFFFFFB0")

    def _draw_ladybird(self, canvas: Canvas) -> None:
        trace = self.trace
        stroke, at = self.strokes[trace.number], max(trace.at, int(self.lead))
        if self._guide == "path":
            # Only the next few, so that a stroke which comes back along itself has no arrows both ways.
            for ahead in range(at // 9 * 9 + 18, min(len(stroke) - 2, at + 40), 9):
                if abs((heading(trace.stroke, ahead) - heading(trace.stroke, at) + 180) % 360 - 180) > 150:
                    break
                with canvas.moved(*stroke[ahead], angle=heading(trace.stroke, ahead)):
                    canvas.polygon(arrowhead(0, 0, 0, 17), theme.SOFT_INK)
            if 4 < len(stroke) - at < 54:  # Any sooner, it would tempt her to cut across.
                canvas.picture("🌸", Rect.around(*stroke[-1], 46))
        canvas.circle(*stroke[trace.at], 40, "#2FA84F55" if not trace.is_down else "#FFFFFF88")
        with canvas.moved(*stroke[at], angle=heading(trace.stroke, at) if len(stroke) > 1 else 0):
            canvas.picture("🐞", Rect.around(0, 0, 66))

    def _draw_stars(self, canvas: Canvas) -> None:
        """They fly out from the ink, and fade."""
        points, (middle_x, middle_y) = [point for stroke in self.strokes for point in stroke], self._board.centre
        for number in range(0, len(points), 7) if 0 < self.cheer < 1 else ():
            (x, y), far = points[number], math.sqrt(self.cheer) * (90 + number * 37 % 80)
            turn = math.atan2(y - middle_y, x - middle_x) + math.sin(number)
            place = x + far * math.cos(turn), y + far * math.sin(turn)
            with canvas.moved(*place, angle=self.cheer * 200, opacity=1 - self.cheer**3):
                if number % 2:
                    canvas.circle(0, 0, 10, rainbow(number))
                else:
                    canvas.picture("⭐", Rect.around(0, 0, 40))
