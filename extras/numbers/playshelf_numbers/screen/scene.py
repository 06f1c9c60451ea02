"""What all tasks share: a hungry animal, a board of things that hop and are eaten, and a sum written beneath."""

from __future__ import annotations

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any

from playshelf import Pieces, Question, Script
from playshelf.media import Sound
from playshelf.ui import Canvas, Rect, theme

from playshelf_numbers.formats import Guest
from playshelf_numbers.rules import Task
from playshelf_numbers.screen import sounds
from playshelf_numbers.words import said

FIRST, SECOND = "#BFE3FF", "#FFD0E4"
"""The colours of a sum's two numbers, and of the things that each stands for."""
WOOD = "#C98F55"


@dataclass
class Thing:
    picture: str
    colour: str = ""
    """Of the counter that it lies on."""
    label: str = ""
    lit: bool = False
    hop: float = 0
    """From 1 down to 0."""
    eaten: float = 0
    """From 0 to 1, on its way to a mouth."""
    gone: bool = False


class Scene(Question):
    """A subclass makes its `things` in `set_out`, and gives them to `pieces` by their index in `arrange`."""

    cards_beside = True
    card_size = (150, 132)

    def __init__(self, task: Task, guest: Guest, other: Guest, level: int) -> None:
        self.task, self.guest, self.other, self.level = task, guest, other, level
        self.item, self.answer, self.choices = task.item, task.answer, task.choices
        self.prize, self.food = guest
        self.animal = Thing(self.prize)
        self.things: list[Thing] = []
        self.beneath = ""
        """The working, written under the board."""
        self.solved = False
        self.hearts, self.sounded_at = 0.0, -1.0

    def start(self) -> None:
        self.pieces = Pieces(self.host, fits=lambda piece, place: True, locks=False)
        self.set_out()
        self.hop(self.animal)

    def set_out(self) -> None:
        pass

    def instruction(self) -> str:
        return ""

    def words(self) -> list[str]:
        return [part for part in (*said(self.task.written), self.instruction()) if part]

    def sign(self) -> str:
        """The question in numbers and pictures, for the heading."""
        return self.task.written.replace("?", str(self.answer)) if self.solved else self.task.written

    def wish(self) -> str:
        """The same in the animal's bubble."""
        return f"{self.food} ?"

    def why(self, right: bool) -> Script:
        yield from ()

    def explain(self, right: bool) -> Script:
        self.solved = right
        yield from self.why(right)
        if right:
            yield from self.feast()

    def feast(self) -> Script:
        left = [thing for thing in self.things if not thing.gone]
        for thing in left:
            self.eat(thing, sound=thing is left[0] or thing is left[-1])
            yield min(0.16, 0.7 / len(left))
        yield from self.thank()

    def thank(self) -> Script:
        yield 0.35
        self.hearts = 0.01
        self.glide(self, 0.8, hearts=1)
        self.hop(self.animal)
        yield 0.45

    def count(self, things: Iterable[Thing], first: int = 1, *, aloud: bool = True) -> Script:
        """Each hops and gets its number."""
        for number, thing in enumerate(things, first):
            self.mark(thing, number)
            yield str(number) if aloud else 0.2

    def mark(self, thing: Thing, number: int) -> None:
        thing.label = str(number)
        self.hop(thing)
        self.play(sounds.note(number))

    def unmark(self) -> None:
        for thing in self.things:
            thing.label, thing.lit = "", False

    def write(self, written: str) -> Script:
        self.beneath = written
        yield said(written)

    def hop(self, thing: Thing) -> None:
        thing.hop = 1
        self.glide(thing, 0.4, hop=0)

    def eat(self, thing: Thing, *, sound: bool = True) -> None:
        thing.gone, thing.label, thing.lit = True, "", False
        self.glide(thing, 0.4, eaten=1)
        self.hop(self.animal)
        if sound:
            self.play(sounds.munch())

    def play(self, sound: str | Sound) -> None:
        """One at an instant, or skipping a script would play all of its notes together."""
        if self.host.clock.now != self.sounded_at:
            self.sounded_at = self.host.clock.now
            self.host.mixer.play(sound)

    def press(self, x: float, y: float) -> None:
        """An animal that is touched jumps, and asks again."""
        if self.seat.contains(x, y):
            self.hop(self.animal)
            self.play("pop")
            self.quiz.ask()

    def glide(self, target: object, seconds: float, **values: Any) -> None:
        if self.host.area.less_motion:
            vars(target).update(values)
        else:
            self.host.clock.tween(target, seconds, ease="even", **values)

    def resize(self, room: Rect) -> None:
        if room.width > room.height * 1.3:
            corner, self.board = room.cut_left(210, 16)
            seat, above = corner.cut_bottom(220, 26)
            self.seat, self.bubble = seat.fit(), above.cut_bottom(110)[0]
        else:
            corner, self.board = room.cut_top(180, 12)
            self.seat = Rect.around(corner.centre[0] - 120, corner.centre[1], 180)
            self.bubble = Rect(self.seat.right + 30, corner.y + 10, 210, 110)
        self.line, inside = self.board.inset(16).cut_bottom(58, 12)
        self.arrange(inside)

    def arrange(self, room: Rect) -> None:
        pass

    def mouth(self, index: int) -> tuple[float, float]:
        return self.seat.centre

    def draw_heading(self, canvas: Canvas, rect: Rect) -> None:
        if words := self.instruction():
            sign, rect = rect.cut_left(rect.width * (0.56 if self.task.written else 0.42), 12)
            canvas.text(words, rect, size=28, bold=True)
            rect = sign
        draw_sum(canvas, self.sign(), rect.inset(0, 6))

    def draw(self, canvas: Canvas) -> None:
        self.draw_board(canvas)
        self.draw_animals(canvas)
        if self.beneath:
            width = min(self.line.width, 40 + 50 * sum(map(_width_of, self.beneath.split())))
            canvas.box(Rect.around(*self.line.centre, width, 70), theme.WHITE, radius=24, shadow=True)
            draw_sum(canvas, self.beneath, self.line.inset(0, 4))
        self.pieces.draw(canvas, self.draw_thing)

    def draw_board(self, canvas: Canvas) -> None:
        """A checked cloth. Its stripes keep clear of the round corners."""
        board = self.board
        canvas.box(board, theme.PAPER, radius=32, shadow=True)
        if not canvas.high_contrast:
            columns = board.inset(32, 0).cells(int(board.width / 100) * 2 + 1, 1)
            for stripe in (*columns[::2], *board.inset(0, 32).cells(1, int(board.height / 100) * 2 - 1)[::2]):
                canvas.box(stripe, "#FF8A6514")
        canvas.box(board, "#FFAE94", radius=32, outline=6)

    def draw_animals(self, canvas: Canvas) -> None:
        self.draw_animal(canvas, self.animal, self.seat)
        if not self.hearts:
            (x, y), (to_x, to_y) = self.bubble.centre, self.seat.centre
            reach = math.hypot(to_x - x, to_y - y)
            across, down = (to_x - x) / reach, (to_y - y) / reach
            far = 84 if down > 0.7 else 138
            canvas.box(self.bubble, theme.WHITE, radius=40, shadow=True)
            tail = [
                (x - down * 36, y + across * 36),
                (x + down * 36, y - across * 36),
                (x + across * far, y + down * far),
            ]
            if not canvas.high_contrast:
                canvas.polygon(tail, theme.WHITE)
            self.draw_wish(canvas, self.bubble.inset(18, 20))

    def draw_wish(self, canvas: Canvas, rect: Rect) -> None:
        draw_sum(canvas, self.wish().replace("?", str(self.answer)) if self.solved else self.wish(), rect)

    def draw_animal(self, canvas: Canvas, animal: Thing, seat: Rect) -> None:
        (x, y), size, lift = seat.centre, seat.width, math.sin(animal.hop * math.pi)
        canvas.glow(Rect.around(x, seat.bottom - size * 0.05, size * 0.7, size * 0.08), theme.SHADOW, radius=8, blur=8)
        with canvas.moved(0, -lift * 18, scale=(1 + lift * 0.08, 1 - lift * 0.04), angle=lift * 5, about=(x, y)):
            canvas.picture(animal.picture, seat.inset(size * 0.04))
        for side in (-1, 0, 1) if self.hearts else ():
            with canvas.moved(side * size * 0.36 * self.hearts, -size * (0.62 - 0.14 * abs(side)) * self.hearts):
                canvas.picture("💖", Rect.around(x, y, size * 0.26))

    def draw_thing(self, canvas: Canvas, index: int, rect: Rect) -> None:
        thing, size = self.things[index], rect.width
        if thing.eaten >= 1:
            return
        (x, y), (to_x, to_y), lift = self.pieces.rect_of(index).centre, self.mouth(index), math.sin(thing.hop * math.pi)
        up = lift * size * 0.3 + math.sin(thing.eaten * math.pi) * 70
        scale = 1 + lift * 0.15 - thing.eaten * 0.6
        with canvas.moved((to_x - x) * thing.eaten, (to_y - y) * thing.eaten - up, scale=scale, about=rect.centre):
            if thing.lit:
                canvas.glow(rect.inset(-1), theme.GOLD, radius=size / 2, blur=4)
                canvas.circle(*rect.centre, size * 0.45, theme.WHITE)
            if thing.colour and not thing.gone:
                canvas.circle(*rect.centre, size * 0.45, thing.colour)
            canvas.picture(thing.picture, rect.inset(size * (0.17 if thing.colour else 0.08)))
            if thing.label:
                badge = max(34, size * 0.42)
                draw_badge(canvas, thing.label, Rect.around(size - badge * 0.42, badge * 0.42, badge))

    def draw_choice(self, canvas: Canvas, choice: int, rect: Rect) -> None:
        """At level 1 a number has its dots, for a child who cannot read it yet."""
        if self.level == 1 and max(self.choices) <= 15:
            dots, rect = rect.cut_bottom(rect.height * 0.36)
            draw_dots(canvas, choice, dots.inset(8, 0))
        canvas.text(str(choice), rect.inset(0, -10), size=min(rect.height * 0.9, 68 if choice < 100 else 54), bold=True)

    def nudge_at(self, indexes: Sequence[int]) -> list[Rect] | None:
        return [self.pieces.rect_of(indexes[0])] if indexes else None


def draw_badge(canvas: Canvas, text: str, rect: Rect, colour: str = theme.FOCUS) -> None:
    canvas.box(rect.inset(-2), theme.WHITE, radius=rect.height / 2 + 2)
    canvas.box(rect, theme.PLATE if canvas.high_contrast else colour, radius=rect.height / 2)
    ink = theme.INK if canvas.high_contrast else theme.WHITE
    canvas.text(text, rect.inset(-4), size=rect.height * 0.64, colour=ink, bold=True)


def draw_dots(canvas: Canvas, count: int, rect: Rect) -> None:
    """In rows of five."""
    rows = max(1, math.ceil(count / 5))
    step = min(rect.width / 5, rect.height / rows)
    left, top = rect.centre[0] - (min(count, 5) - 1) * step / 2, rect.centre[1] - (rows - 1) * step / 2
    for dot in range(count):
        canvas.circle(left + dot % 5 * step, top + dot // 5 * step, step * 0.4, theme.BLUE)


def _width_of(part: str) -> float:
    """As a share of its height."""
    return 0.55 + 0.4 * len(part) if part.isdecimal() else 0.7 if part in "+−×÷=<>" else 1.05


def draw_sum(canvas: Canvas, written: str, rect: Rect) -> None:
    """Numbers on tiles in the colours of their things, with signs and pictures between them."""
    parts = written.split()
    widths = list(map(_width_of, parts))
    size = min(rect.height, rect.width / (sum(widths) or 1))
    x, colour = rect.centre[0] - sum(widths) * size / 2, FIRST
    for part, width in zip(parts, widths, strict=True):
        tile, x = Rect(x, rect.centre[1] - size / 2, width * size, size), x + width * size
        if part.isdecimal():
            canvas.box(tile, colour, radius=size / 4)
            colour = SECOND
        elif part == "?":
            canvas.box(tile.inset(2, 0), theme.FOCUS, radius=size / 4, outline=3)
        elif part == "=":
            colour = theme.PALE_GREEN
        if part.isdecimal() or part in "+−×÷=<>?":
            canvas.text(
                part, tile.inset(-8), size=size * 0.7, bold=True, colour=theme.FOCUS if part == "?" else theme.INK
            )
        else:
            canvas.picture(part, tile.inset(size * 0.06))
