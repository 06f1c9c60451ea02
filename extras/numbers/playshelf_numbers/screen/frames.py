"""Ten frames and the basket beside them, and the tasks that count on them: counting out, and seeing how many."""

from __future__ import annotations

import math
from collections.abc import Sequence
from functools import partial

from playshelf import Pieces, Script, Target, Translator
from playshelf.media import counting_note
from playshelf.ui import Canvas, Rect, theme

from playshelf_numbers.screen.figures import FIRST, SECOND, draw_dots, draw_sum
from playshelf_numbers.screen.scene import Scene, Thing

_ = Translator(__name__)

_WOOD = "#C98F55"
_TAP = 20
"""A press that moves no further is a tap."""


class Framed(Scene):
    """The first things start in the frames, and the others in a basket."""

    def new_pieces(self) -> Pieces:
        return Pieces(self.host, fits=lambda piece, place: True, locks=False, tapped=self.tapped, dragged=self.dragged)

    def tapped(self, index: int) -> None:
        if not self.quiz.busy and index in self.movable():
            self.move(index)

    def dragged(self, index: int, start: tuple[float, float], end: tuple[float, float]) -> None:
        """Any drag the right way counts, and so do one to the animal and a shaky tap."""
        goal, places = self.goal(index), (*self.frames, self.seat, self.bubble)
        is_given = index not in self.pieces.placed and any(place.contains(*end) for place in places)
        if is_given or math.dist(start, end) <= _TAP or math.dist(goal, end) < math.dist(goal, start):
            self.tapped(index)

    def fill(self, framed: int, loose: int = 0, *, cells: int) -> None:
        self.things = [Thing(self.food, FIRST if index < framed else SECOND) for index in range(framed + loose)]
        self.pieces.placed = {index: index for index in range(framed)}
        self.loose, self.rows = range(framed, framed + loose), 1 if cells <= 5 else 2 if cells <= 10 else 4
        self.ringed = range(0)
        """The cells that are pointed out."""

    def arrange(self, room: Rect) -> None:
        """The basket is under the frames or beside them, whichever makes things larger."""
        count, high = len(self.loose), self.rows + (0.25 if self.rows > 2 else 0)
        lines, columns = math.ceil(count / 5), max(math.ceil(count / max(3, self.rows)), min(count, 2))
        under = min(room.width / 5.3, room.height / (high + 0.2 + (lines + 0.5 if count else 0)))
        beside = min(room.width / (6.1 + columns), room.height / (max(high, math.ceil(count / (columns or 1))) + 0.3))
        size, (x, y) = min(max(under, beside), 136), room.centre
        if under >= beside:
            columns, y = min(count, 5), y - (lines + 0.5) * size / 2 * bool(count)
            middle = x, y + (high + lines + 0.7) * size / 2
        else:
            lines, x = math.ceil(count / columns), x - (columns + 0.7) * size / 2
            middle = x + (5.9 + columns) * size / 2, y
        whole = Rect.around(x, y, 5 * size, high * size)
        self.frames = whole.cells(1, 2, gap=size / 4) if self.rows > 2 else [whole]
        self.cells = [cell for frame in self.frames for cell in frame.cells(5, min(2, self.rows))]
        self.basket = Rect.around(*middle, columns * size, lines * size)
        homes = dict(enumerate(self.cells[: self.loose.start]))
        homes.update(zip(self.loose, self.basket.cells(columns, lines) if count else (), strict=False))
        self.pieces.arrange(homes, dict(enumerate(self.cells)))

    def draw_board(self, canvas: Canvas) -> None:
        super().draw_board(canvas)
        if self.loose:
            canvas.box(self.basket.inset(-8), "#FFF0CF", radius=36)
            canvas.box(self.basket.inset(-8), "#EBC486", radius=36, outline=4)
        for frame in self.frames:
            canvas.box(frame.inset(-5), _WOOD, radius=16)
        for number, cell in enumerate(self.cells):
            canvas.box(cell.inset(2), theme.WHITE, radius=10)
            if number in self.ringed:
                canvas.circle(*cell.centre, cell.width * 0.42, theme.GOLD, outline=5)

    def movable(self) -> Sequence[int]:
        return ()

    def move(self, index: int) -> None:
        pass

    def goal(self, index: int) -> tuple[float, float]:
        """Where a drag has to go towards."""
        return self.basket.centre if index in self.pieces.placed else self.frames[0].centre

    def targets(self) -> list[Target]:
        return [
            Target(self.pieces.rect_of(index), partial(self.move, index), _("Move it"), spoken="", pointer=self.pieces)
            for index in self.movable()
        ]

    def put_in(self, index: int) -> None:
        self.pieces.put(index, len(self.pieces.placed))

    def hint(self) -> bool:
        if not (movable := self.movable()):
            return self.quiz.light_answer()
        self.move(movable[0])
        return True

    def nudge_places(self) -> list[Rect] | None:
        return None if self.choosing and self.choices else self.nudge_at(self.movable())

    def in_frames(self) -> list[Thing]:
        placed = self.pieces.placed
        return [self.things[index] for index in sorted(placed, key=placed.__getitem__) if not self.things[index].gone]

    def light(self, things: Sequence[Thing]) -> None:
        """They hop together, and the last has their number."""
        self.unmark()
        for thing in things:
            thing.lit = True
            self.hop(thing)
        self.mark(things[-1], len(things))


class Give(Framed):
    """She counts out so many from a basket that holds more, and says when she has done."""

    def set_out(self) -> None:
        self.fill(0, 5 if self.answer < 5 else 10, cells=self.answer + 1 if self.answer < 10 else 10)
        self.tick_lit = False

    def instruction(self) -> str:
        return _("Give me {count}, please.").format(count=self.answer)

    def sign(self) -> str:
        return f"{self.answer} {self.food}"

    def draw_wish(self, canvas: Canvas, rect: Rect) -> None:
        dots, rect = rect.inset(0, -12).cut_bottom(34, 2)
        draw_sum(canvas, self.sign(), rect)
        draw_dots(canvas, self.answer, dots)

    def arrange(self, room: Rect) -> None:
        side, room = Rect(room.x, room.y, room.width, self.line.bottom - room.y).cut_right(150, 6)
        self.tick = Rect.around(*side.centre, 124)
        super().arrange(room)

    def draw_board(self, canvas: Canvas) -> None:
        super().draw_board(canvas)
        if self.tick_lit:
            canvas.glow(self.tick.inset(-12), theme.GOLD, radius=74, blur=8)
        with canvas.moved(opacity=1 if self.pieces.placed and not self.solved else 0.2):
            canvas.circle(*self.tick.centre, 62, theme.WHITE, shadow=True)
            canvas.picture("yes", self.tick.inset(8))

    def movable(self) -> Sequence[int]:
        return self.loose

    def move(self, index: int) -> None:
        if index in self.pieces.placed:
            self.pieces.put(index, None)
            for cell, other in enumerate(sorted(self.pieces.placed, key=self.pieces.placed.__getitem__)):
                self.pieces.put(other, cell)
        else:
            self.put_in(index)
        self.unmark()
        given, self.tick_lit = self.in_frames(), False
        for number, thing in enumerate(given, 1):
            thing.label = str(number)
        self.play(counting_note(len(given)))
        self.host.voice.say(str(len(given)))

    def targets(self) -> list[Target]:
        given = len(self.pieces.placed)
        done = Target(
            self.tick, partial(self.quiz.answer, given == self.answer), _("Done"), radius=62, hinted=self.tick_lit
        )
        return [*super().targets(), done] if given else super().targets()

    def next_things(self) -> list[int]:
        """What to move next, if anything."""
        placed = self.pieces.placed
        if len(placed) < self.answer:
            return [index for index in self.loose if index not in placed]
        return [index for index, cell in placed.items() if cell >= self.answer]

    def hint(self) -> bool:
        if not self.ringed:
            self.ringed = range(self.answer)
        elif things := self.next_things():
            self.move(things[0])
        elif self.tick_lit:
            return False
        else:
            self.tick_lit = True
        return True

    def nudge_places(self) -> list[Rect] | None:
        return self.nudge_at(self.next_things()) or [self.tick]

    def why(self, right: bool) -> Script:
        given = self.in_frames()
        if right:
            yield _("{count} altogether!").format(count=self.answer)
            return
        self.unmark()
        yield from self.count(given)
        self.ringed = range(self.answer)
        for thing in given[self.answer :]:
            thing.lit = True
            self.hop(thing)
        yield _("That's too many.") if len(given) > self.answer else _("That's not enough yet.")

    def feast(self) -> Script:
        for thing in self.in_frames():
            self.eat(thing)
            yield 0.2
        yield from self.thank()


class Frame(Framed):
    """How many are in the frames: a full five or ten, and some more."""

    def set_out(self) -> None:
        self.fill(self.answer, cells=max(10, self.answer))
        self.full = 10 if self.answer > 10 else min(5, self.answer)
        for thing in self.things[self.full :]:
            thing.colour = SECOND

    def instruction(self) -> str:
        return _("How many?")

    def sign(self) -> str:
        return f"{self.food} {self.answer if self.solved else '?'}"

    def count_on(self, aloud: bool) -> Script:
        self.light(self.things[: self.full])
        yield str(self.full)
        yield from self.count(self.things[self.full :], self.full + 1, aloud=aloud)

    def hint(self) -> bool:
        if self.things[0].lit:
            return self.quiz.light_answer()
        self.light(self.things[: self.full])
        self.host.voice.say(str(self.full))
        return True

    def why(self, right: bool) -> Script:
        yield from self.count_on(aloud=not right)
        yield from self.write(f"{self.full} + {self.answer - self.full} = {self.answer}")
