"""More, fewer and how many more: two rows are paired off, and what is left over lights up."""

from __future__ import annotations

from functools import partial
from random import Random

from playshelf import Script, Target, Translator
from playshelf.media import counting_note
from playshelf.ui import Canvas, Rect, theme

from playshelf_numbers.screen.figures import FIRST, SECOND
from playshelf_numbers.screen.scene import Scene, Thing

_ = Translator(__name__)


class Compare(Scene):
    progress = ("paired", "tried")

    def set_out(self) -> None:
        a, b = self.counts = self.task.a, self.task.b
        self.things = [Thing(self.food) for _each in range(a)] + [Thing(self.other[1]) for _each in range(b)]
        self.rows = range(a), range(a, a + b)
        self.animals = self.animal, Thing(self.other[0])
        self.paired = 0
        self.tried: int | None = None

    def instruction(self) -> str:
        return {"more": _("Who has more?"), "fewer": _("Who has fewer?")}.get(self.task.sort, _("How many more?"))

    def words(self) -> list[str]:
        return [self.instruction()]

    def draw_heading(self, canvas: Canvas, rect: Rect) -> None:
        """A tall stack beside a short one, with a tick by the one that is asked for."""
        if self.choices:
            super().draw_heading(canvas, rect)
            return
        sign, words = rect.cut_left(230, 12)
        canvas.text(self.instruction(), words, size=30, bold=True)
        for cell, blocks, sort in zip(sign.cells(2, 1, gap=6), (4, 1), ("more", "fewer"), strict=True):
            x = cell.x + 38 if sort == self.task.sort else cell.centre[0]
            if sort == self.task.sort:
                canvas.box(cell, theme.PALE_GREEN, radius=18)
                canvas.picture("✅", Rect.around(cell.right - 26, cell.centre[1], 36))
            for block in range(blocks):
                canvas.box(Rect.around(x, cell.bottom - 14 - block * 19, 44, 17), theme.BLUE, radius=5)

    def resize(self, room: Rect) -> None:
        """In a tall area the rows are columns. Until they are paired, the length of a row is no guide."""
        self.board = room = room.inset(0 if self.choices else 16, 4)
        self.line, room = room.cut_bottom(58, 14)
        tall, most, random = room.height > room.width, max(self.counts), Random(self.task.look)
        if not tall:
            room = Rect.around(*room.centre, min(room.width, 184 + 130 * (max(most, 5) + 0.6)), room.height)
        self.trays = room.cells(2, 1, gap=28) if tall else room.cells(1, 2, gap=28)
        self.seats, homes, places = [], dict[int, Rect](), dict[int, Rect]()
        for row, tray in zip(self.rows, self.trays, strict=True):
            inside = tray.inset(14)
            seat, lane = inside.cut_top(140, 8) if tall else inside.cut_left(140, 16)
            self.seats.append(seat.fit())
            length, breadth = (lane.height, lane.width) if tall else (lane.width, lane.height)
            size = min(length / (most + (0 if tall else 0.6)), breadth * 0.8, 130)
            spread = size if most <= 5 or random.random() < 0.5 else length / len(row)
            for place, index in enumerate(row):
                aside = random.uniform(-1, 1) * min((breadth - size) / 2, 50)
                for rects, along, off in ((homes, spread * (place + 0.5), aside), (places, size * (place + 0.5), 0)):
                    x, y = (lane.centre[0] + off, lane.y + along) if tall else (lane.x + along, lane.centre[1] + off)
                    rects[index] = Rect.around(x, y, size)
        self.seat = self.seats[0]
        self.pieces.arrange(homes, places)

    def mouth(self, index: int) -> tuple[float, float]:
        return self.seats[index in self.rows[1]].centre

    def chew(self, animal: Thing) -> None:
        for each in self.animals:
            super().chew(each)

    def targets(self) -> list[Target]:
        if self.choices:
            return []
        return [
            Target(tray, partial(self.choose, side), str(self.counts[side]), spoken="", radius=32)
            for side, tray in enumerate(self.trays)
            if side != self.tried
        ]

    def choose(self, side: int) -> None:
        self.tried = side
        self.hop(self.animals[side])
        self.quiz.answer(self.counts[side] == self.answer)

    def draw_board(self, canvas: Canvas) -> None:
        for side, (tray, colour) in enumerate(zip(self.trays, (FIRST, SECOND), strict=True)):
            won = self.solved and side == self.tried
            canvas.box(tray, theme.PALE_GREEN if won else theme.PAPER, radius=32, shadow=True)
            canvas.box(tray, theme.GREEN if won else colour, radius=32, outline=8)
        for one, other in list(zip(*self.rows, strict=False))[: self.paired]:
            if not self.things[one].gone:
                canvas.line(*self.pieces.rect_of(one).centre, *self.pieces.rect_of(other).centre, "#B79CF0", 8)

    def draw_animals(self, canvas: Canvas) -> None:
        for animal, seat in zip(self.animals, self.seats, strict=True):
            self.draw_animal(canvas, animal, seat)

    def pair_off(self) -> Script:
        for pair in list(zip(*self.rows, strict=False))[self.paired :]:
            for index in pair:
                self.pieces.put(index, index)
            self.paired += 1
            self.play(counting_note(self.paired))
            yield 0.3
        for index in self.left_over():
            self.pieces.put(index, index)
            self.things[index].lit = True
            self.hop(self.things[index])
        yield 0.6

    def left_over(self) -> range:
        return max(self.rows, key=len)[min(self.counts) :]

    def hint(self) -> bool:
        if self.paired:
            return self.quiz.light_answer()
        self.quiz.act(self.pair_off())
        return True

    def why(self, right: bool) -> Script:
        yield from self.pair_off()
        big, small = max(self.counts), min(self.counts)
        if self.choices:
            yield from self.count((self.things[index] for index in self.left_over()), aloud=not right)
            yield from self.write(f"{big} − {small} = {self.answer}")
            return
        for row in self.rows:
            self.things[row[-1]].label = str(len(row))
        a, b = self.counts
        self.beneath = f"{a} {'>' if a > b else '<'} {b}"
        line = _("{big} is more than {small}.") if self.task.sort == "more" else _("{small} is less than {big}.")
        yield line.format(big=big, small=small)
