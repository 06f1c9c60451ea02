"""Tasks on ten frames: counting out, seeing how many, making ten, adding and taking away."""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from playshelf import Script, Target, Translator
from playshelf.ui import Canvas, Rect, theme

from playshelf_numbers.screen import sounds
from playshelf_numbers.screen.scene import FIRST, SECOND, WOOD, Scene, Thing, draw_dots, draw_sum

_ = Translator(__name__)

_TAP = 20
"""A press that moves no further is a tap."""


class Framed(Scene):
    """The first things start in the frames, and the others in a basket."""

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
            canvas.box(frame.inset(-5), WOOD, radius=16)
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
            Target(
                self.pieces.rect_of(index),
                partial(self.move, index),
                _("Move it"),
                spoken="",
                pointer=_Grip(self, index),
            )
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


@dataclass
class _Grip:
    """Lets a thing be dragged, as one of the `Pieces`, but moves it at a single tap too."""

    scene: Framed
    index: int
    start: tuple[float, float] = (0, 0)

    def press(self, x: float, y: float) -> None:
        self.start = x, y
        self.scene.pieces.press(x, y)

    def drag(self, x: float, y: float) -> None:
        self.scene.pieces.drag(x, y)

    def release(self, x: float, y: float) -> None:
        scene, pieces, goal = self.scene, self.scene.pieces, self.scene.goal(self.index)
        if pieces.held is None:
            return
        meant = math.dist(self.start, (x, y)) <= _TAP or math.dist(goal, (x, y)) < math.dist(goal, self.start)
        meant |= self.index not in pieces.placed and any(frame.contains(x, y) for frame in scene.frames)
        pieces.put(pieces.held, pieces.placed.get(pieces.held))
        if meant and not scene.quiz.busy and self.index in scene.movable():
            scene.move(self.index)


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
        self.play(sounds.note(len(given)))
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


class Add(Framed):
    """The basket's things go into the frames. From level 2 she may answer before she has moved them."""

    def set_out(self) -> None:
        self.fill(self.task.a, self.task.b, cells=self.answer)
        self.choosing = self.level > 1 or not self.task.b

    def instruction(self) -> str:
        return _("How many altogether?") if self.choosing else _("Put them together.")

    def movable(self) -> Sequence[int]:
        return [index for index in self.loose if index not in self.pieces.placed]

    def shift(self, index: int) -> None:
        self.put_in(index)
        self.beneath = self.working(len(self.pieces.placed) - self.loose.start)
        self.play(sounds.note(len(self.pieces.placed)))

    def working(self, moved: int) -> str:
        """Past ten, what filled the frame is written apart from the rest."""
        a = self.task.a
        return f"{a} + {10 - a} + {a + moved - 10}" if a < 10 < a + moved else f"{a} + {moved}"

    def move(self, index: int) -> None:
        self.shift(index)
        if not self.movable() and not self.choosing:
            self.choosing = True
            self.quiz.ask()

    def shift_all(self) -> Script:
        while movable := self.movable():
            self.shift(movable[0])
            yield 0.25
        self.unmark()

    def why(self, right: bool) -> Script:
        yield from self.shift_all()
        things, a, total = self.in_frames(), self.task.a, self.answer
        if a < 10 < total:
            self.light(things[:10])
            yield from self.write(f"{a} + {10 - a} = 10")
            yield from self.count(things[10:], 11, aloud=not right)
            yield from self.write(f"10 + {total - 10} = {total}")
            return
        if self.level > 1 and a:
            self.light(things[:a])
            yield 0.4 if right else str(a)
            yield from self.count(things[a:], a + 1, aloud=not right)
        else:
            yield from self.count(things, aloud=not right)
        yield from self.write(f"{a} + {self.task.b} = {total}")


class Bond(Framed):
    """The empty cells fill one by one."""

    def set_out(self) -> None:
        self.fill(10, cells=10)
        self.missing = self.things[self.task.b :]
        for thing in self.missing:
            thing.colour, thing.eaten = SECOND, 1

    def instruction(self) -> str:
        return _("How many more to make 10?")

    def words(self) -> list[str]:
        return [_("I have {count}.").format(count=self.task.b), self.instruction()]

    def wish(self) -> str:
        return f"10 {self.food}"

    def hint(self) -> bool:
        if self.ringed:
            return self.quiz.light_answer()
        self.ringed = range(self.task.b, 10)
        return True

    def why(self, right: bool) -> Script:
        self.unmark()
        for number, thing in enumerate(self.missing, 1):
            thing.eaten, self.beneath = 0, f"{self.task.b} + {number}"
            yield from self.count([thing], number, aloud=not right)
        yield from self.write(f"{self.task.b} + {self.answer} = 10")


class Take(Add):
    """She feeds so many to the animal. They leave faint marks, and the rest close up."""

    def set_out(self) -> None:
        self.fill(self.task.a, cells=self.task.a)
        self.choosing = self.level > 1 or not self.task.b

    def instruction(self) -> str:
        return _("How many are left?") if self.choosing else _("Let me eat {count}.").format(count=self.task.b)

    def draw_wish(self, canvas: Canvas, rect: Rect) -> None:
        dots, rect = rect.inset(0, -12).cut_bottom(34, 2)
        draw_sum(canvas, f"😋 {self.task.b}", rect)
        draw_dots(canvas, self.task.b, dots)

    def goal(self, index: int) -> tuple[float, float]:
        return self.seat.centre

    def movable(self) -> Sequence[int]:
        left = [index for index, thing in enumerate(self.things) if not thing.gone]
        return left[::-1] if len(left) > self.answer else []

    def shift(self, index: int) -> None:
        self.eat(self.things[index])
        a, left = self.task.a, len(self.in_frames())
        self.beneath = f"{a} − {a - 10} − {10 - left}" if left < 10 < a else f"{a} − {a - left}"

    def draw_board(self, canvas: Canvas) -> None:
        super().draw_board(canvas)
        taken = {cell for index, cell in self.pieces.placed.items() if not self.things[index].gone}
        for number, cell in enumerate(self.cells[: self.task.a]):
            if number not in taken and (number >= self.answer or not self.solved):
                with canvas.moved(opacity=0.2):
                    canvas.picture(self.food, cell.inset(cell.width * 0.2))
                mark = cell.inset(cell.width * 0.25)
                canvas.line(mark.x, mark.bottom, mark.right, mark.y, "#E9A0A6", 5)

    def why(self, right: bool) -> Script:
        yield from self.shift_all()
        yield 0.3
        for cell, index in enumerate(index for index, thing in enumerate(self.things) if not thing.gone):
            self.pieces.put(index, cell)
        a, b, left = self.task.a, self.task.b, self.answer
        if left < 10 < a:
            self.ringed = range(10, a)
            yield from self.write(f"{a} − {a - 10} = 10")
            self.ringed, a, b = range(left, 10), 10, 10 - left
        yield from self.count(self.in_frames(), aloud=not right)
        yield from self.write(f"{a} − {b} = {left}")
