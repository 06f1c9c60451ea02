"""Sums on ten frames: adding, making ten and taking away."""

from __future__ import annotations

from collections.abc import Sequence

from playshelf import Script, Translator
from playshelf.media import counting_note
from playshelf.ui import Canvas, Rect

from playshelf_numbers.screen.figures import SECOND, draw_dots, draw_sum
from playshelf_numbers.screen.frames import Framed

_ = Translator(__name__)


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
        self.play(counting_note(len(self.pieces.placed)))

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

    def confirm(self) -> Script:
        """At level 3 a right answer needs no working."""
        if self.level < 3:
            yield from super().confirm()
        else:
            yield from self.shift_all()
            self.beneath = self.sign()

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
