"""Counting by touching: each thing hops and gets its number."""

from __future__ import annotations

import math
from collections.abc import Sequence
from functools import partial
from random import Random
from typing import Any

from playshelf import Script, Target, Translator
from playshelf.ui import Rect

from playshelf_numbers.screen.scene import Scene, Thing

_ = Translator(__name__)


def _places(room: Rect, count: int, random: Random) -> Sequence[Rect]:
    """Up to five things lie in a block, an arch, a slope or a zigzag, so that a number has no one look."""
    shape = random.choice(("block", "arch", "slope", "zigzag"))
    if shape == "block" or not 2 <= count <= 5 or room.width < 100 * count:
        return room.pack(count, gap=6, widest=230)
    size, places = min(room.width / count, room.height * 0.65, 230), []
    for number, column in enumerate(room.cells(count, 1)):
        along = number / (count - 1)
        lift = {"arch": math.sin(along * math.pi), "slope": along, "zigzag": number % 2}[shape]
        places.append(
            Rect.around(column.centre[0], room.centre[1] + (0.5 - lift) * min(room.height - size, size), size)
        )
    return places


class Count(Scene):
    """The cards come when all have been touched. In the first step there are none, and she feeds the animal."""

    progress = ("counted", "feeding")

    def set_out(self) -> None:
        self.things = [Thing(self.food) for _each in range(self.task.a)]
        self.counted: list[int] = []
        self.choosing = self.feeding = False

    def saved_state(self) -> dict[str, Any] | None:
        """While the last is being said, there would be nothing to come back to."""
        return super().saved_state() if self.choosing or self.waiting() else None

    def instruction(self) -> str:
        if self.feeding:
            return _("Let me eat {count}.").format(count=self.answer)
        return _("How many?") if self.choosing else _("Touch each one, and count.")

    def sign(self) -> str:
        if self.solved:
            return f"{self.food} {self.answer}"
        if self.feeding:
            return f"👆 {self.food} 😋"
        return f"{self.food} ?" if self.choosing else f"👆 {self.food}"

    def wish(self) -> str:
        return f"😋 {self.answer}" if self.feeding else super().wish()

    def record(self, right: bool) -> None:
        """Touching alone does not show that she knows the number."""
        if self.choices:
            super().record(right)

    def arrange(self, room: Rect) -> None:
        random, count, homes = Random(self.task.look), len(self.things), {}
        for index, cell in enumerate(_places(room, count, random)):
            slack = cell.width * 0.09
            homes[index] = cell.inset(slack).moved(random.uniform(-slack, slack), random.uniform(-slack, slack))
        self.pieces.arrange(homes, {})

    def targets(self) -> list[Target]:
        act, caption = (self.feed, self.instruction()) if self.feeding else (self.touch, _("Count it"))
        return [
            Target(self.pieces.rect_of(index), partial(act, index), caption, spoken="", hinted=self.things[index].lit)
            for index in self.waiting()
        ]

    def press(self, x: float, y: float) -> None:
        """One that has been counted keeps its number."""
        super().press(x, y)
        for index, thing in enumerate(self.things):
            if thing.label and self.pieces.rect_of(index).contains(x, y):
                self.hop(thing)
                self.host.voice.say(thing.label)

    def touch(self, index: int) -> None:
        thing = self.things[index]
        self.counted.append(index)
        thing.lit = False
        self.mark(thing, len(self.counted))
        if len(self.counted) < len(self.things):
            self.host.voice.say(thing.label)
        else:
            self.quiz.act(iter([thing.label]) if self.choices else self.sum_up(thing.label), self.all_counted)

    def sum_up(self, last: str) -> Script:
        yield last
        yield from self.why(True)

    def all_counted(self) -> None:
        self.choosing, self.feeding = bool(self.choices), not self.choices
        self.quiz.ask()

    def feed(self, index: int) -> None:
        self.eat(self.things[index])
        if not self.waiting():
            self.quiz.answer(True)

    def confirm(self) -> Script:
        return iter(()) if self.feeding else super().confirm()

    def waiting(self) -> list[int]:
        """Those that she has yet to count, or to feed to the animal."""
        return [index for index, thing in enumerate(self.things) if not (thing.gone if self.feeding else thing.label)]

    def hint(self) -> bool:
        if not (waiting := self.waiting()):
            return self.quiz.light_answer()
        self.things[waiting[0]].lit = True
        self.hop(self.things[waiting[0]])
        return True

    def nudge_places(self) -> list[Rect] | None:
        return self.nudge_at(self.waiting())

    def why(self, right: bool) -> Script:
        if not right:
            self.unmark()
            yield _("Let's count.")
            yield from self.count(self.things[index] for index in self.counted)
        self.things[self.counted[-1]].lit = bool(self.choices)
        for thing in self.things:
            self.hop(thing)
        yield _("{count} altogether!").format(count=self.answer)
