"""What the pet wishes for at each step of the ladder, and how far the child has got with it."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from random import Random
from typing import Any, Literal

from playshelf_screenmate.tricks import TRICKS

INDOORS = ("curtains", "hats", "toys", "plant")
OUTDOORS = ("tree", "pond", "trampoline", "flowers", "bubbles", "cloud")
LESSON = "lesson"
"""The wish for any new trick."""
ENCORE = "encore"
"""The wish for a show of her own."""
_ACTS = 3
_MIXES = {
    "easy": {"copy": 4, "remember": 3, "pattern": 9},
    "middle": {"remember": 4, "pattern": 9, "plan": 3, "backwards": 3},
    "hard": {"remember": 5, "pattern": 12, "plan": 3, "backwards": 4},
    "gala": {"remember": 6, "pattern": 12, "plan": 4, "backwards": 4},
}
"""The kinds of puzzle that share a show, and the length of each."""
_PATTERNS = ((0, 1, 2), (0, 0, 1), (0, 1, 1), (0, 1, 0, 2))
_LONG_PATTERNS = ((0, 1, 2, 1), (0, 0, 1, 2), (0, 1, 1, 2), (0, 1, 2, 3), (0, 1, 0, 2, 0, 3), (0, 1, 2, 2, 1))
"""At least eight of each are shown, which is enough to see it begin again."""
_FIRST_WISHES = {"pet": ("pet", "ball", "pet"), "bowl": ("bowl", "pet", "bowl"), "ball": ("ball", "hats", "ball")}
Verdict = Literal["right", "wrong", "beside"]
"""What is "beside" the wish is free play, and changes nothing."""


@dataclass(kw_only=True)
class Wish:
    """Things to do, or tricks to ask for, in order."""

    kind: str
    wanted: list[str]
    needs: int = 0
    """How many tricks the pet must know first."""
    given: int = 0
    """How many at the start are already filled in."""
    one_by_one: bool = False
    """The bubble shows only the next thing."""
    done: list[str] = field(default_factory=list)
    slips: int = 0

    @property
    def granted(self) -> bool:
        return len(self.done) == len(self.wanted)

    @property
    def next(self) -> str:
        return self.wanted[len(self.done)]

    @property
    def performance(self) -> list[str]:
        """What the pet shows her, for a wish that she has to remember."""
        return {"remember": self.wanted, "backwards": self.wanted[::-1]}.get(self.kind, [])

    @property
    def cells(self) -> list[str]:
        """What the bubble shows. One that she must think of is empty."""
        if self.one_by_one:
            return [self.done[-1] if self.granted else self.next]
        hides = self.performance or self.kind in ("pattern", "plan")
        return [*self.done, *("" if hides else each for each in self.wanted[len(self.done) :])]

    def hear(self, deed: str) -> Verdict:
        if deed == self.next:
            self.done.append(deed)
            return "right"
        if not (self.needs and deed in TRICKS):
            return "beside"
        # Tricks that are played with before she has begun are no mistake.
        self.slips += len(self.done) > self.given or self.kind == "pattern"
        if self.performance:
            self.done = []
        return "wrong"


@dataclass(kw_only=True)
class ShowPlan(Wish):
    """Different tricks whose stars add up to the total. `wanted` is one answer, and any other will do."""

    stars: Mapping[str, int]

    @property
    def total(self) -> int:
        return self.worth(self.wanted)

    def worth(self, tricks: Sequence[str]) -> int:
        return sum(self.stars[trick] for trick in tricks)

    @property
    def granted(self) -> bool:
        return len(self.done) == len(self.wanted) and self.worth(self.done) == self.total

    @property
    def next(self) -> str:
        """One to take out, or else one to put in."""
        return next(each for each in (*self.done, *self.wanted) if (each in self.done) != (each in self.wanted))

    def hear(self, deed: str) -> Verdict:
        """A trick that is in the show is taken out. In a full show, a new one takes the last place."""
        if deed not in self.stars:
            return "beside"
        if deed in self.done:
            self.done.remove(deed)
            return "beside"
        self.done[len(self.wanted) - 1 :] = [deed]
        if len(self.done) < len(self.wanted) or self.granted:
            return "right"
        self.slips += 1
        return "wrong"


def deal(rules: Mapping[str, Any], known: int, random: Random) -> list[Wish]:
    """One wish, or the different acts of a show, or with no rules none. `known` is how many tricks are learnt."""
    if "mix" in rules:
        return _deal_mixed(rules, known, random)
    wishes = [_deal_one(rules, known, random)] if rules.get("wish") else []
    while wishes and wishes[0].needs and len(wishes) < _ACTS:
        if (act := _deal_one(rules, known, random)).wanted != wishes[-1].wanted:
            wishes.append(act)
    return wishes


def _deal_mixed(rules: Mapping[str, Any], known: int, random: Random) -> list[Wish]:
    """The step's own puzzle if it has one, then other kinds, and above the easy mix an encore."""
    mix, own = _MIXES[rules["mix"]], [rules] if "wish" in rules else []
    kinds = random.sample([kind for kind in mix if kind != rules.get("wish")], _ACTS - len(own))
    acts = [_deal_one(each, known, random) for each in (*own, *({"wish": k, "length": mix[k]} for k in kinds))]
    if rules["mix"] != "easy":
        acts.append(Wish(kind=ENCORE, wanted=[ENCORE]))
    needs = max(act.needs for act in acts)
    return [replace(act, needs=needs) for act in acts]


def _deal_one(rules: Mapping[str, Any], known: int, random: Random) -> Wish:
    kind, length = rules["wish"], rules.get("length", 1)
    if kind == "teach" and known < len(TRICKS):
        return Wish(kind=kind, wanted=[LESSON])
    if kind == "errands":
        return Wish(kind=kind, wanted=[*random.sample(INDOORS, length - 1), random.choice(OUTDOORS)])
    if kind in _FIRST_WISHES:
        return Wish(kind=kind, wanted=list(_FIRST_WISHES[kind]), one_by_one=True)
    if kind in ("indoors", "outdoors"):
        return Wish(kind=kind, wanted=random.sample(INDOORS if kind == "indoors" else OUTDOORS, 3), one_by_one=True)
    needs = {"copy": 2, "pattern": length // 3, "plan": length + 2}.get(kind, min(length, 5))
    tricks = list(TRICKS)[: max(needs, known)]
    if kind == "plan":
        stars = dict(zip(TRICKS, random.sample(range(2, 13) if length < 4 else range(3, 20), len(TRICKS)), strict=True))
        return ShowPlan(kind=kind, wanted=random.sample(tricks, length), needs=needs, stars=stars)
    if kind == "pattern":
        unit, used = random.choice(_PATTERNS if needs < 4 else _LONG_PATTERNS), random.sample(tricks, needs)
        given = length - needs
        given += given % len(unit) == 0  # The gap opens in mid-pattern, or she could just copy the start.
        wanted = [used[unit[place % len(unit)]] for place in range(given + needs)]
        return Wish(kind=kind, wanted=wanted, needs=needs, given=given, done=wanted[:given])
    wanted = [random.choice(tricks)]
    while len(wanted) < length:
        wanted.append(random.choice([trick for trick in tricks if trick != wanted[-1]]))
    return Wish(kind=kind, wanted=wanted, needs=needs)
