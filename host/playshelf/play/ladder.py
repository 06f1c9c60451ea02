"""An activity's steps, and one child's place on them."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from playshelf.children.household import Household
from playshelf.children.profiles import Child
from playshelf.children.resets import Resets
from playshelf.contract.activity import Difficulty
from playshelf.contract.spec import ActivitySpec, LadderStep
from playshelf.play.last_choices import LastChoices, last_choices

_WINS_FOR_A_NEW_LEVEL = 2
_WINS_AFTER_A_FALL = 3
_WINS_WITH_SLIPS = 3


def steps_of(spec: ActivitySpec) -> list[LadderStep]:
    """Those declared, and one for each level whose own game is not among them."""
    own = {step.level for step in spec.steps if not step.rules}
    added = [LadderStep(id=f"level-{n}", title=line, level=n) for n, line in enumerate(spec.levels, 1) if n not in own]
    return sorted([*spec.steps, *added], key=lambda step: step.level)


def place_of(household: Household, child: str, spec: ActivitySpec) -> tuple[int, int] | None:
    """Her step's number, from 1, and how many there are. None if there are none, or she has yet to play."""
    steps, stored = steps_of(spec), last_choices(household, child, spec.id)
    if not steps or not stored or not _stands(stored, _last_reset(household, child)):
        return None
    return _index(steps, stored) + 1, len(steps)


def level_set_for(household: Household, child: Child, spec: ActivitySpec) -> int:
    """The one that a grown-up keeps her to, as near as this activity has it, or 0."""
    level = household.children.settings(child)["level"]
    return min(int(level), len(spec.levels)) if level.isdecimal() else 0


def _last_reset(household: Household, child: str) -> str:
    return next((each.id for each in reversed(Resets(household.journal).in_force) if each.child in ("", child)), "")


def _stands(stored: Mapping[str, Any], last_reset: str) -> bool:
    """A place that was reached before her progress was reset does not."""
    return last_reset in ("", stored.get("after_reset"))


def _index(steps: list[LadderStep], stored: Mapping[str, Any]) -> int:
    """Where no known step is stored, that of the level that she last played."""
    own = (n for n, step in enumerate(steps) if step.level == stored.get("level") and not step.rules)
    return next((n for n, step in enumerate(steps) if step.id == stored.get("step")), next(own, 0))


class Ladder:
    """With `only_level`, which a grown-up has set for her, she keeps to the steps of that one."""

    def __init__(self, household: Household, child: str, spec: ActivitySpec, choices: LastChoices, only_level: int):
        self._choices, self._reset = choices, _last_reset(household, child)
        stored = choices.values if _stands(choices.values, self._reset) else {}
        if choices.values.get("missed") and not stored:
            choices.remember(missed=[])
        self._all = every = steps_of(spec)
        self.only_level = only_level
        self.steps = [step for step in every if self.only_level in (0, step.level)]
        self.place = every[_index(every, stored)] if every else None
        """What Next deals."""
        self._stored_as = "step"
        if self.place and self.place not in self.steps:
            nearest = self.steps[0 if self.place.level < self.only_level else -1]
            if self.find(stored.get("step")):  # Her own place waits for the day when the level is lifted.
                self._stored_as = "step_in_set_level"
            self.place = next((step for step in self.steps if step.id == stored.get(self._stored_as)), nearest)
        self._wins = wins if type(wins := stored.get("easy_wins")) is int else 0
        self._wins_here = wins if type(wins := stored.get("wins_here")) is int else 0
        """At her place, easy or not, since her last struggle."""
        self._fell_from = self.find(stored.get("fell_from"))
        self._jumped_from = self.find(stored.get("jumped_from"))
        """Her place before she chose a higher one, until she has shown that she can play that."""

    def find(self, id: object) -> LadderStep | None:
        return next((step for step in self._all if step.id == id), None)

    def own_step(self, level: int) -> LadderStep | None:
        """The level's own game."""
        return next((step for step in self._all if step.level == level and not step.rules), None)

    def thirds(self) -> list[list[LadderStep]]:
        """What stars stand for in an activity that has no levels. Empty if it has too few steps."""
        count = len(self._all)
        return [self._all[count * n // 3 : count * (n + 1) // 3] for n in range(3)] if count >= 6 else []

    def step_at(self, level: int) -> LadderStep | None:
        """What choosing that level means for her."""
        hers = (step for step in (self.place, self._jumped_from) if step and step.level == level)
        starred = (step for step in self._all if step.starred and step.level == level)
        return next(hers, None) or next(starred, None) or self.own_step(level)

    def go_to(self, step: LadderStep) -> None:
        """She is playing one that she chose."""
        if self.place and step != self.place and step in self.steps:
            proven = self._jumped_from or self.place
            self._jumped_from = proven if self._all.index(proven) < self._all.index(step) else None
            self.place, self._wins, self._wins_here = step, 0, 0

    def move(self, difficulty: Difficulty, *, won: bool) -> None:
        """After a game at her place."""
        assert self.place
        here, jumped_from, self._jumped_from = self.steps.index(self.place), self._jumped_from, None
        self._wins = self._wins + 1 if difficulty == "easy" else 0
        self._wins_here = 0 if difficulty == "hard" else self._wins_here + won
        if difficulty == "hard" and here:
            proven = self.steps.index(jumped_from) if jumped_from in self.steps else here - 1
            self._fell_from, self.place = self.place, self.steps[(here + proven) // 2]
            self._jumped_from = jumped_from if self.place != self.steps[proven] else None
        elif here + 1 < len(self.steps) and self._is_ready_for(self.steps[here + 1]):
            self.place, self._wins, self._wins_here = self.steps[here + 1], 0, 0
        self.keep()

    def _is_ready_for(self, above: LadderStep) -> bool:
        """A small child who always makes a slip would otherwise play one step for ever."""
        needed = self._wins_for(above)
        return self._wins >= needed or (needed == 1 and self._wins_here >= _WINS_WITH_SLIPS)

    def _wins_for(self, above: LadderStep) -> int:
        if above == self._fell_from:
            return _WINS_AFTER_A_FALL
        return 1 if self.place and above.level == self.place.level else _WINS_FOR_A_NEW_LEVEL

    def keep(self) -> None:
        if self.place:
            named = {self._stored_as: self.place, "fell_from": self._fell_from, "jumped_from": self._jumped_from}
            ids = {name: step.id if step else "" for name, step in named.items()}
            self._choices.remember(**ids, easy_wins=self._wins, wins_here=self._wins_here, after_reset=self._reset)
