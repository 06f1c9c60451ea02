"""Counting by touching: each thing hops and gets its number."""

from __future__ import annotations

from functools import partial
from random import Random
from typing import Any

from playshelf import Script, Target, Translator
from playshelf.ui import Rect

from playshelf_numbers.screen.scene import Scene, Thing

_ = Translator(__name__)


class Count(Scene):
    """The cards come when all have been touched. The first step has none."""

    progress = ("counted",)

    def set_out(self) -> None:
        self.things = [Thing(self.food) for _each in range(self.task.a)]
        self.counted: list[int] = []
        self.choosing = False

    def saved_state(self) -> dict[str, Any] | None:
        """While the last is being said, there would be nothing to come back to."""
        return super().saved_state() if self.choosing or self.waiting() else None

    def instruction(self) -> str:
        return _("How many?") if self.choosing else _("Touch each one, and count.")

    def sign(self) -> str:
        if self.solved:
            return f"{self.food} {self.answer}"
        return f"{self.food} ?" if self.choosing else f"👆 {self.food}"

    def record(self, right: bool) -> None:
        """Touching alone does not show that she knows the number."""
        if self.choices:
            super().record(right)

    def arrange(self, room: Rect) -> None:
        random, count, homes = Random(self.task.look), len(self.things), {}
        for index, cell in enumerate(room.pack(count, gap=6, widest=230)):
            slack = cell.width * 0.09
            homes[index] = cell.inset(slack).moved(random.uniform(-slack, slack), random.uniform(-slack, slack))
        self.pieces.arrange(homes, {})

    def targets(self) -> list[Target]:
        return [
            Target(self.pieces.rect_of(index), partial(self.touch, index), _("Count it"), spoken="", hinted=thing.lit)
            for index, thing in enumerate(self.things)
            if not thing.label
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
            self.quiz.act(iter([thing.label]), self.all_counted)

    def all_counted(self) -> None:
        if self.choices:
            self.choosing = True
            self.quiz.ask()
        else:
            self.quiz.answer(True)

    def waiting(self) -> list[int]:
        return [index for index, thing in enumerate(self.things) if not thing.label]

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
        self.things[self.counted[-1]].lit = True
        for thing in self.things:
            self.hop(thing)
        yield _("{count} altogether!").format(count=self.answer)
