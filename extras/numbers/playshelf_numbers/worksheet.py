"""Numbers on paper: six tasks to a page, each with its picture, and the same page with the answers in red."""

from __future__ import annotations

import math
from dataclasses import dataclass, replace
from itertools import pairwise

from playshelf import N_, Game, Paper, Setting, Settings, Translator, Worksheet
from playshelf.ui import Rect, theme

from playshelf_numbers import STEPS
from playshelf_numbers.formats import Guest
from playshelf_numbers.rules import Task

_ = Translator(__name__)

_TO_A_PAGE = 6
_OFFERED = {"count-10", "fewer", "frames", "line-10", "mixed-2", "bridge", "leaps", "mixed-3", "divide"}
"""A step of each sort, since all would fill the Print dialog. Any other is printed from its own game."""
_GREY = "#888888"
_INSTRUCTIONS = {
    **dict.fromkeys(("touch", "count", "frame"), N_("How many?")),
    "give": N_("Colour this many."),
    "more": N_("Join them in pairs. Tick who has more."),
    "fewer": N_("Join them in pairs. Tick who has fewer."),
    "difference": N_("Join them in pairs. How many more?"),
    "add": N_("Draw the rest. How many altogether?"),
    "take": N_("Cross some out. How many are left?"),
    "bond": N_("Draw more, to make 10."),
    **dict.fromkeys(("hop", "back"), N_("Draw the frog's hops.")),
    **dict.fromkeys(("leap", "leap-back"), N_("Hop in tens, and then in ones.")),
    "times": N_("Count the rows in steps."),
    "divide": N_("Ring groups of {count}. How many groups?"),
    "split": N_("Work out the two parts, and add them."),
}


@dataclass(frozen=True)
class Sheet:
    title: str
    tasks: list[Task]
    guests: tuple[Guest, ...]


class NumberSheets(Worksheet[Sheet]):
    def paper_settings(self) -> list[Setting]:
        choices = {"game": _("As in the game"), **{step.id: _(step.title) for step in STEPS if step.id in _OFFERED}}
        return [Setting(id="step", title=_("Sheet of"), icon="📝", kind="choice", default="game", choices=choices)]

    def deal(self, game: Game, settings: Settings) -> Sheet:
        step = next((each for each in STEPS if each.id == settings["step"]), None)
        step = step or next(
            each for each in STEPS if each.rules == game.rules and (each.rules or each.level == game.level)
        )
        tasks = game.content.deal(replace(game, level=step.level, rules=step.rules), settings, _TO_A_PAGE)
        title = game.title if game.content.sums else _(step.title)
        if "tables" in step.rules and settings["tables"] != "step" and not game.content.sums:
            title = _("Times tables")
        return Sheet(title, tasks, game.content.guests)

    def describe(self, puzzle: Sheet) -> dict[str, object]:
        return {"tasks": [{"sort": task.sort, "item": task.item, "answer": task.answer} for task in puzzle.tasks]}

    def draw(self, puzzle: Sheet, paper: Paper) -> None:
        _draw_pages(puzzle, paper, answers=False)

    def draw_answers(self, puzzle: Sheet, paper: Paper) -> None:
        _draw_pages(puzzle, paper, answers=True)


def _draw_pages(sheet: Sheet, paper: Paper, *, answers: bool) -> None:
    for first in range(0, len(sheet.tasks), _TO_A_PAGE):
        room = paper.page(sheet.title, _("Answers") if answers else "", name=not answers)
        for number, (task, cell) in enumerate(zip(sheet.tasks[first:], room.cells(2, 3, gap=14), strict=False)):
            paper.box(cell, _GREY, radius=14, outline=1.5)
            words, cell = cell.inset(12, 8).cut_top(38, 4)
            paper.text(_(_INSTRUCTIONS[task.sort]).format(count=task.b), words, size=15)
            _Figure(paper, task, sheet.guests[number], sheet.guests[number - 1], answers).draw(cell)


@dataclass
class _Figure:
    paper: Paper
    task: Task
    guest: Guest
    other: Guest
    answers: bool

    def draw(self, cell: Rect) -> None:
        task, (line, room) = self.task, cell.cut_bottom(58, 8)
        match task.sort:
            case "touch" | "count":
                for place in room.pack(task.a, gap=8, widest=84):
                    self.paper.picture(self.guest[1], place)
            case "more" | "fewer" | "difference":
                self.rows(room if task.written else cell)
            case "hop" | "back" | "leap" | "leap-back":
                self.number_line(room)
            case "divide" if not self.answers:
                for place in room.pack(task.a, gap=3, widest=34):
                    self.paper.circle(*place.centre, place.width * 0.36, "#F08A3C")
            case "times" | "divide" | "split":
                self.array(room)
            case _:
                self.frames(room)
        if task.sort not in ("more", "fewer"):
            self.sum(task.written or (str(task.a) if task.sort == "give" else "?"), line)

    def sum(self, written: str, line: Rect) -> None:
        parts = written.split()
        widths = [78 if part == "?" else 12 + 20 * len(part) for part in parts]
        x = line.centre[0] - sum(widths) / 2
        for part, width in zip(parts, widths, strict=True):
            rect, x = Rect(x, line.y, width, line.height), x + width
            if part == "?":
                self.blank(rect.inset(3), str(self.task.answer))
            else:
                self.paper.text(part, rect.inset(-6, 0), size=32, bold=part != "÷")  # In bold it looks like a plus.

    def blank(self, rect: Rect, answer: str) -> None:
        self.paper.box(rect, theme.BLACK, radius=8, outline=2)
        if self.answers and answer:
            self.paper.text(answer, rect, size=rect.height * 0.6, colour=theme.RED, bold=True)

    def frames(self, room: Rect) -> None:
        task, paper = self.task, self.paper
        shown = {"give": 0, "bond": task.b}.get(task.sort, task.a)
        total = 10 if task.sort == "bond" else max(task.a, task.answer)
        frames = room.fit(1.2).cells(1, 2, gap=8) if total > 10 else [room.inset(10, 0).fit(2.5)]
        for number, cell in enumerate(cell for frame in frames for cell in frame.cells(5, 2)):
            paper.box(cell, theme.BLACK, outline=1.2)
            inside = cell.inset(cell.width * 0.14)
            if number < shown:
                paper.picture(self.guest[1], inside)
            elif number < total and self.answers:
                paper.circle(*cell.centre, inside.width / 2, theme.RED)
            elif task.sort == "give":
                paper.circle(*cell.centre, inside.width / 2, _GREY, outline=1.5)
            if self.answers and task.sort == "take" and task.answer <= number < task.a:
                for colour, width in ((theme.WHITE, 9), (theme.RED, 4)):
                    paper.line(inside.x, inside.bottom, inside.right, inside.y, colour, width)

    def rows(self, room: Rect) -> None:
        task, ends = self.task, []
        for (animal, food), count, row in zip(
            (self.guest, self.other), (task.a, task.b), room.cells(1, 2), strict=True
        ):
            seat, row = row.cut_left(46, 6)
            self.paper.picture(animal, seat if task.written else seat.moved(0, -22))
            if not task.written:
                box = Rect.around(seat.centre[0], seat.centre[1] + 24, 32)
                self.blank(box, "")
                if self.answers and count == task.answer:
                    x, y = box.centre
                    self.paper.line(x - 9, y, x - 2, y + 9, theme.RED, 4)
                    self.paper.line(x - 2, y + 9, x + 10, y - 10, theme.RED, 4)
            places = [cell.inset(1).fit() for cell in row.cells(max(6, task.a, task.b), 1)[:count]]
            ends.append(places)
            for place in places:
                self.paper.picture(food, place)
        for one, other in zip(*ends, strict=False) if self.answers else ():
            self.paper.line(one.centre[0], one.bottom, other.centre[0], other.y, theme.RED)

    def number_line(self, room: Rect) -> None:
        task, paper, stops = self.task, self.paper, self.task.stops
        leaps, first = task.sort.startswith("leap"), 0 if max(stops) <= 10 else min(min(stops) - 1, 10)
        numbers = sorted(stops) if leaps else range(first, first + 11)
        cells, y = dict(zip(numbers, room.cells(len(numbers), 1), strict=True)), room.y + room.height * 0.66
        paper.line(room.x, y, room.right, y, theme.BLACK)
        for number, cell in cells.items():
            x, is_given = cell.centre[0], not leaps or number == task.a
            if is_given or self.answers:
                paper.line(x, y - 6, x, y + 6, theme.BLACK)
                colour = theme.BLACK if is_given else theme.RED
                paper.text(str(number), Rect.around(x, y + 22, 44, 26), size=16, colour=colour)
        paper.picture("🐸", Rect.around(cells[task.a].centre[0], y - 26, 34))
        for start, end in pairwise(stops) if self.answers else ():
            middle = (cells[start].centre[0] + cells[end].centre[0]) / 2
            paper.arc(middle, y, cells[start].width / 2, -90, 90, theme.RED)

    def array(self, room: Rect) -> None:
        task = self.task
        rows, columns = {"divide": (task.answer, task.b), "split": sorted((task.a, task.b))}.get(
            task.sort, (task.a, task.b)
        )
        gap = 12 if task.sort == "split" else 0
        size = math.floor(min((room.width - gap) / columns, room.height / rows, 40))
        for number, cell in enumerate(Rect.around(*room.centre, columns * size, rows * size).cells(columns, rows)):
            x, y = cell.centre
            aside = gap / 2 if number % columns >= 10 else -gap / 2
            self.paper.circle(x + aside, y, size * 0.38, theme.BLUE if number // columns % 2 else "#F08A3C")


SHEETS = NumberSheets()
