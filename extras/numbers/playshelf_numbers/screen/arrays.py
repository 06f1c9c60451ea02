"""Times and divide: an array whose rows are counted in steps, which turns round or splits at ten."""

from __future__ import annotations

import math

from playshelf import Script, Target, Translator
from playshelf.media import counting_note, munch_sound
from playshelf.ui import Canvas, Rect, theme

from playshelf_numbers import words
from playshelf_numbers.screen.figures import FIRST, SECOND, draw_badge
from playshelf_numbers.screen.scene import Scene

_ = Translator(__name__)

_MARGIN = 76
"""On each side of the array, for its numbers."""


class Times(Scene):
    """A touch on the array counts one more row, short of the last."""

    progress: tuple[str, ...] = ("counted",)

    def set_out(self) -> None:
        self.rows, self.columns = self.task.a, self.task.b
        if self.task.sort == "times" and self.rows == 10:  # Tens are easier to count in.
            self.rows, self.columns = self.columns, 10
        self.counted = 0
        self.turn = self.eaten = 0.0

    @property
    def on_plates(self) -> bool:
        """Many short rows would make a thin strip, so each is put on a plate."""
        return (
            self.task.sort == "times" and self.task.b <= 6 and self.task.a > max(5, self.task.b) and self.task.a != 10
        )

    def arrange(self, room: Rect) -> None:
        self.room = room if self.on_plates else room.inset(_MARGIN, 0)

    def cell_size(self, rows: int, columns: int) -> float:
        return min(self.room.width / (columns + 0.3), self.room.height / rows, 96)

    def array(self) -> Rect:
        size = self.cell_size(self.rows, self.columns)
        return Rect.around(*self.room.centre, self.columns * size, self.rows * size)

    def targets(self) -> list[Target]:
        return [Target(self.room, self.hint, _("Count a row"))] if self.counted < self.rows - 1 else []

    def count_row(self) -> str:
        self.counted += 1
        self.beneath = f"{self.counted} × {self.columns} = {self.counted * self.columns}"
        self.play(counting_note(self.counted))
        return words.number(self.counted * self.columns)

    def hint(self) -> bool:
        if self.counted >= self.rows - 1:
            return self.quiz.light_answer()
        self.host.voice.say(self.count_row())
        return True

    def count_rows(self) -> Script:
        self.counted = 0
        while self.counted < self.rows:
            yield self.count_row()

    def why(self, right: bool) -> Script:
        yield from self.count_rows()
        yield from self.write(self.beneath)

    def lead_up(self) -> Script:
        while self.counted < self.rows - 1:
            self.count_row()
            yield 0.3
        self.counted = self.rows - 1
        yield from self.write(self.last_step())

    def last_step(self) -> str:
        return f"{self.counted * self.columns} + {self.columns} = ?"

    def confirm(self) -> Script:
        """A right answer needs no working. 3 × 4 turns into 4 × 3."""
        self.counted, self.beneath = 0, self.sign()
        if self.task.sort == "times" and self.rows != self.columns and not self.on_plates:
            self.play("flip")
            self.glide(self, 0.6, turn=1)
            yield 0.7
            self.rows, self.columns, self.turn = self.columns, self.rows, 0
            self.beneath = f"{self.rows} × {self.columns} = {self.answer}"
        if self.task.sort == "divide":
            self.counted = self.rows
        yield 0.6

    def feast(self) -> Script:
        self.glide(self, 0.5, eaten=1)
        self.chew(self.animal)
        self.play(munch_sound())
        yield from self.thank()

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        if self.keypad and self.task.sort == "times" and not (self.counted or self.slips or self.solved):
            self.draw_basket(canvas, Rect.around(*self.room.centre, min(self.room.height, 260)))
        elif self.eaten < 1:
            (x, y), (to_x, to_y) = self.array().centre, self.seat.centre
            turned = self.cell_size(self.columns, self.rows) / self.cell_size(self.rows, self.columns)
            scale = (1 + (turned - 1) * self.turn) * (1 - 0.25 * math.sin(self.turn * math.pi)) * (1 - 0.9 * self.eaten)
            with canvas.moved(
                (to_x - x) * self.eaten, (to_y - y) * self.eaten, scale=scale, angle=90 * self.turn, about=(x, y)
            ):
                if self.on_plates:
                    self.draw_plates(canvas)
                else:
                    self.draw_array(canvas, self.array())

    def draw_plates(self, canvas: Canvas) -> None:
        for number, plate in enumerate(self.room.pack(self.rows, gap=14, widest=200), 1):
            canvas.box(plate, SECOND if number <= self.counted else FIRST, radius=plate.width / 4, shadow=True)
            for cell in plate.inset(plate.width * 0.07).pack(self.columns, gap=2):
                canvas.picture(self.food, cell)
            if number <= self.counted:
                draw_badge(canvas, str(number * self.columns), Rect.around(plate.right - 24, plate.bottom - 8, 56, 34))

    def draw_basket(self, canvas: Canvas, basket: Rect) -> None:
        """A heap that cannot be counted."""
        canvas.picture("🧺", basket)
        for across, down in ((-0.1, -0.24), (0.1, -0.24), (-0.22, -0.15), (0.22, -0.15), (0, -0.13)):
            x, y = basket.centre[0] + across * basket.width, basket.centre[1] + down * basket.width
            canvas.picture(self.food, Rect.around(x, y, basket.width * 0.28))

    def draw_array(self, canvas: Canvas, array: Rect) -> None:
        for number, row in enumerate(array.cells(1, self.rows), 1):
            self.draw_row(canvas, row, self.columns, SECOND if number <= self.counted else FIRST)
            if number <= self.counted:
                self.draw_total(canvas, row, number * self.columns)

    def draw_row(self, canvas: Canvas, row: Rect, count: int, colour: str) -> None:
        canvas.box(row.inset(-3, row.height * 0.04), colour, radius=row.height / 3)
        for cell in row.cells(count, 1):
            with canvas.moved(angle=-90 * self.turn, about=cell.centre):
                canvas.picture(self.food, cell.inset(cell.width * 0.11))

    def draw_total(self, canvas: Canvas, row: Rect, total: int) -> None:
        draw_badge(canvas, str(total), Rect.around(row.right + 44, row.centre[1], 66, min(row.height - 2, 42)))


class Divide(Times):
    """Rows are laid one at a time from the animal's heap, until it is used up."""

    def set_out(self) -> None:
        super().set_out()
        self.rows = self.answer

    def instruction(self) -> str:
        return _("How many rows of {count}?").format(count=self.columns)

    def wish(self) -> str:
        return f"{self.food} {self.task.a - self.counted * self.columns}"

    def array(self) -> Rect:
        """Sized for the rows that have been laid, so that it does not tell how many there will be."""
        size = self.cell_size(max(4, self.counted + (self.counted < self.rows)), self.columns)
        return Rect(self.room.centre[0] - self.columns * size / 2, self.room.y, self.columns * size, self.rows * size)

    def targets(self) -> list[Target]:
        return [Target(self.room, self.hint, _("Lay a row"))] if self.counted < self.rows else []

    def hint(self) -> bool:
        if self.counted >= self.rows:
            return self.quiz.light_answer()
        self.host.voice.say(self.count_row())
        return True

    def last_step(self) -> str:
        return f"{self.counted} × {self.columns} = {self.counted * self.columns}"

    def why(self, right: bool) -> Script:
        yield from self.count_rows()
        yield from self.write(self.beneath)
        yield from self.write(f"{self.task.a} ÷ {self.columns} = {self.answer}")

    def draw_array(self, canvas: Canvas, array: Rect) -> None:
        rows = array.cells(1, self.rows)
        for number, row in enumerate(rows[: self.counted], 1):
            self.draw_row(canvas, row, self.columns, SECOND)
            self.draw_total(canvas, row, number * self.columns)
            canvas.text(str(number), Rect.around(row.x - 30, row.centre[1], 50, 40), size=24, bold=True)
        if self.counted < self.rows:
            canvas.box(rows[self.counted].inset(-3, 2), theme.GREEN, radius=rows[0].height / 3, outline=3)
            canvas.picture("add", rows[self.counted].inset(4))


class Split(Times):
    """Rows of more than ten part into tens and the rest, which are worked out apart and added."""

    progress = ("counted", "parted")

    def set_out(self) -> None:
        super().set_out()
        self.rows, self.columns = sorted((self.task.a, self.task.b))
        self.parted = 0.0

    def arrange(self, room: Rect) -> None:
        self.room = room.inset(14, 0).cut_top(48)[1]

    def targets(self) -> list[Target]:
        return [Target(self.room, self.hint, _("Split it"))] if self.counted < 2 else []

    def work_part(self) -> list[str]:
        self.glide(self, 0.3, parted=1)
        self.counted += 1
        self.play(counting_note(self.counted * 2))
        columns = 10 if self.counted == 1 else self.columns - 10
        self.beneath = f"{self.rows} × {columns} = {self.rows * columns}"
        return words.said(self.beneath)

    def hint(self) -> bool:
        if self.counted >= 2:
            return self.quiz.light_answer()
        self.quiz.act(iter([self.work_part()]))
        return True

    def lead_up(self) -> Script:
        while self.counted < 2:
            self.work_part()
            yield 0.8
        yield from self.write(f"{self.rows * 10} + {self.answer - self.rows * 10} = ?")

    def why(self, right: bool) -> Script:
        self.counted = 0
        while self.counted < 2:
            yield self.work_part()
        yield from self.write(f"{self.rows * 10} + {self.answer - self.rows * 10} = {self.answer}")

    def draw_array(self, canvas: Canvas, array: Rect) -> None:
        parts = zip(array.cut_left(array.width * 10 / self.columns), (10, self.columns - 10), strict=True)
        for number, (part, columns) in enumerate(parts):
            with canvas.moved((14 if number else -14) * self.parted, 0):
                for row in part.cells(1, self.rows):
                    self.draw_row(canvas, row, columns, SECOND if number and self.parted else FIRST)
                if number < self.counted:
                    draw_badge(canvas, str(self.rows * columns), Rect.around(part.centre[0], part.y - 26, 76, 42))
