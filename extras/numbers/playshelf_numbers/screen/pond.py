"""The number line: a frog hops along lily pads."""

from __future__ import annotations

import math
from functools import partial
from itertools import pairwise
from random import Random

from playshelf import Script, Target, Translator
from playshelf.media import counting_note
from playshelf.ui import Canvas, Rect, theme

from playshelf_numbers.screen.figures import draw_badge
from playshelf_numbers.screen.scene import Scene, Thing

_ = Translator(__name__)

_PADS = 11


class Hop(Scene):
    """Hops of one, along eleven pads. She touches the pad where he will land."""

    progress = ("hops", "place", "tried")

    def set_out(self) -> None:
        self.stops, self.hops, self.animal = self.task.stops, 0, Thing("🐸")
        self.numbers = self.pad_numbers()
        self.place = float(self.numbers.index(self.task.a))
        """Which pad he is on, or between."""
        self.tried: list[int] = []

    def pad_numbers(self) -> list[int]:
        low, high = min(self.stops), max(self.stops)
        first = 0 if high <= 10 else Random(self.task.look).randint(high - 10, min(low, 10))
        return list(range(first, first + _PADS))

    def instruction(self) -> str:
        return _("Where will the frog land?")

    def resize(self, room: Rect) -> None:
        self.board = Rect.around(*room.centre, room.width, min(room.height, 620))
        self.line, water = self.board.inset(8, 16).cut_bottom(58, 12)
        self.step = min(water.width / len(self.numbers), 200)
        size, middle = min(self.step - 2, 112), (len(self.numbers) - 1) / 2
        x, y = water.centre[0], water.y + water.height * 0.68
        self.pads = [Rect.around(x + (pad - middle) * self.step, y, size) for pad in range(len(self.numbers))]
        self.seat = Rect(self.board.right - 170, self.board.bottom - 112, 108, 108)

    def targets(self) -> list[Target]:
        return [
            Target(pad.inset(0, -20), partial(self.choose, number), str(number), radius=pad.width / 2)
            for number, pad in zip(self.numbers, self.pads, strict=True)
            if number not in self.tried and number != self.task.a
        ]

    def choose(self, number: int) -> None:
        self.tried.append(number)
        self.quiz.answer(number == self.answer)

    def shown(self, number: int) -> str:
        return str(number)

    def hop_on(self, *, aloud: bool) -> Script:
        self.hops += 1
        self.glide(self, 0.4, place=self.numbers.index(self.stops[self.hops]))
        self.play(counting_note(self.hops if self.answer > self.task.a else 12 - self.hops))
        yield 0.42
        if aloud:
            yield str(self.stops[self.hops])

    def hint(self) -> bool:
        """One hop at a time. The last would only name a card, so that glows instead."""
        if self.hops >= len(self.stops) - (2 if self.choices else 1):
            return self.quiz.light_answer()
        self.quiz.act(self.hop_on(aloud=True))
        return True

    def why(self, right: bool) -> Script:
        if not right and self.hops:
            self.hops, self.place = 0, self.numbers.index(self.task.a)
            yield 0.5
        while self.hops < len(self.stops) - 1:
            yield from self.hop_on(aloud=not right)
        yield from self.write(self.task.written.replace("?", str(self.answer)))

    def feast(self) -> Script:
        self.play("pop")
        yield from self.thank()

    def draw_board(self, canvas: Canvas) -> None:
        board = self.board
        canvas.box(board, "#C4EEFF", to="#6CC3EE", radius=48, shadow=True)
        canvas.box(board, "#8FD16A", radius=48, outline=8)
        if not canvas.high_contrast:
            for picture, x, y, size in (("🌾", 70, 70, 96), ("🦋", 190, 56, 52), ("🐟", 90, board.height - 54, 52)):
                canvas.picture(picture, Rect.around(board.x + x, board.y + y, size))
        canvas.line(*self.pads[0].centre, *self.pads[-1].centre, theme.WHITE, 6)
        for number, pad in zip(self.numbers, self.pads, strict=True):
            landed, radius = self.solved and number == self.answer, pad.width * 0.47
            colour = theme.GOLD if landed else "#C9D6CF" if number in self.tried else "#A6E57E"
            canvas.circle(*pad.centre, radius, colour, shadow=True)
            canvas.circle(*pad.centre, radius, theme.GREEN, outline=7 if number % 10 == 0 and self.shown(number) else 3)
            canvas.text(self.shown(number), pad, size=pad.width * 0.44, bold=True)
        for number, (start, end) in enumerate(list(pairwise(self.stops))[: self.hops], 1):
            one, other = self.pads[self.numbers.index(start)], self.pads[self.numbers.index(end)]
            middle, foot, radius = (one.centre[0] + other.centre[0]) / 2, one.y - 2, self.step / 2
            canvas.arc(middle, foot, radius, -90, 90, theme.FOCUS, 5)
            label = self.hop_label(number, end - start)
            draw_badge(canvas, label, Rect.around(middle, foot - max(radius + 22, 76), 18 + 18 * len(label), 36))

    def hop_label(self, number: int, size: int) -> str:
        return str(number)

    def draw_animals(self, canvas: Canvas) -> None:
        """The picnic's guest watches. Until he sets off, the frog shows how far he is to go."""
        canvas.box(self.seat.inset(-26, 0).cut_bottom(40)[0], "#8FD16A", radius=20)
        self.draw_animal(canvas, Thing(self.guest[0], hop=self.animal.hop), self.seat)
        first, size = self.pads[0], min(self.pads[0].width + 6, 104)
        frog = Rect.around(first.centre[0], first.y - size * 0.28, size)
        lift = math.sin(self.place % 1 * math.pi) * (self.step / 2 + 20) + math.sin(self.animal.hop * math.pi) * 30
        with canvas.moved(self.place * self.step, -lift):
            canvas.picture("🐸", frog)
            if not self.hops and self.task.b:
                forwards = self.answer > self.task.a
                sign = Rect.around(frog.centre[0] + (44 if forwards else -44), frog.y - 36, 136, 58)
                canvas.box(sign, theme.WHITE, radius=29, shadow=True)
                cells = sign.inset(12, 6).cells(2, 1)
                canvas.text(str(self.task.b), cells[not forwards].inset(-6), size=36, bold=True)
                canvas.picture("right" if forwards else "left", cells[forwards])


class Leap(Hop):
    """Leaps of ten and then of the rest, on pads that are blank until he lands. A touch on him makes the next."""

    def pad_numbers(self) -> list[int]:
        return sorted(self.stops)

    def lead_up(self) -> Script:
        while self.hops < len(self.stops) - 2:
            yield from self.hop_on(aloud=True)
        last = self.stops[self.hops]
        yield from self.write(f"{last} {'−' if self.answer < last else '+'} {abs(self.answer - last)} = ?")

    def shown(self, number: int) -> str:
        return str(number) if number in self.stops[: self.hops + 1] else "?" if number == self.answer else ""

    def hop_label(self, number: int, size: int) -> str:
        return f"{size:+}".replace("-", "−")

    def targets(self) -> list[Target]:
        if self.hops >= len(self.stops) - 2:
            return []
        pad = self.pads[self.numbers.index(self.stops[self.hops])]
        return [Target(Rect.around(pad.centre[0], pad.y, 110, 190), self.hint, _("Hop"), id="frog")]
