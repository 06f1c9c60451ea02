"""What all tasks share: a hungry animal, a board of things that hop and are eaten, and a sum written beneath."""

from __future__ import annotations

import math
from collections.abc import Iterable, Sequence
from copy import copy, deepcopy
from dataclasses import dataclass
from typing import Any

from playshelf import Pieces, Question, Script
from playshelf.media import counting_note, munch_sound
from playshelf.ui import Canvas, Rect, theme

from playshelf_numbers.formats import Guest
from playshelf_numbers.rules import Task
from playshelf_numbers.screen.figures import draw_badge, draw_dots, draw_sum, width_of
from playshelf_numbers.screen.guest import draw_guest
from playshelf_numbers.words import said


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
    chomp: float = 0
    """An animal's, from 1 down to 0."""


class Scene(Question):
    """A subclass makes its `things` in `set_out`, and gives them to `pieces` by their index in `arrange`."""

    cards_beside = True
    card_size = (150, 132)
    progress: tuple[str, ...] = ()
    """The attributes that a subclass changes as she works, which are saved."""

    def __init__(self, task: Task, guest: Guest, other: Guest, level: int) -> None:
        self.task, self.guest, self.other, self.level = task, guest, other, level
        self.item, self.answer, self.choices = task.item, task.answer, task.choices
        self.prize, self.food = guest
        self.is_brisk = level > 1
        self.animal = Thing(self.prize)
        self.things: list[Thing] = []
        self.beneath = ""
        """The working, written under the board."""
        self.solved = False
        self.slips = 0
        self.hearts = 0.0

    def start(self) -> None:
        self.pieces = self.new_pieces()
        self.set_out()
        if saved := deepcopy(self.saved):
            self.pieces.placed = dict(saved.pop("placed"))
            for thing, state in zip(self.things, saved.pop("things"), strict=True):
                thing.label, thing.lit, thing.gone, thing.eaten = state
            vars(self).update(saved)
        self.hop(self.animal)

    def saved_state(self) -> dict[str, Any] | None:
        things = [[each.label, each.lit, each.gone, 1 if each.gone else each.eaten] for each in self.things]
        own = {name: copy(getattr(self, name)) for name in ("beneath", "choosing", "slips", *self.progress)}
        return {"things": things, "placed": self.pieces.state, **own}

    def new_pieces(self) -> Pieces:
        return Pieces(self.host)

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

    def confirm(self) -> Script:
        """After the right answer."""
        return self.why(True)

    def lead_up(self) -> Script:
        """After the first slip. The sums of level 3 stop a step short of the answer."""
        return self.why(False)

    def explain(self, right: bool) -> Script:
        self.solved = right
        if right:
            yield from self.confirm()
            yield from self.feast()
        else:
            self.slips += 1
            yield from self.lead_up() if self.slips == 1 else self.why(False)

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
        self.play(counting_note(number))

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
        self.chew(self.animal)
        if sound:
            self.play(munch_sound())

    def chew(self, animal: Thing) -> None:
        animal.chomp = 1
        self.glide(animal, 0.8, chomp=0)

    def press(self, x: float, y: float) -> None:
        """An animal that is touched jumps, and asks again."""
        if self.seat.contains(x, y):
            self.hop(self.animal)
            self.play("pop")
            self.quiz.ask()

    def resize(self, room: Rect) -> None:
        room = room if self.choices or self.keypad else room.inset(24, 4)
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
            width = min(self.line.width, 40 + 50 * sum(map(width_of, self.beneath.split())))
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
            draw_guest(canvas, animal.picture, seat, animal.chomp)
        for side in (-1, 0, 1) if self.hearts else ():
            with canvas.moved(side * size * (0.3 + 0.12 * self.hearts), size * (0.1 * abs(side) - 0.14 * self.hearts)):
                canvas.picture("💖", Rect.around(x, seat.y - size * 0.06, size * 0.26))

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
