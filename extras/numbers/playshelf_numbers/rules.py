"""Deals the tasks of a game from a seed."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from itertools import product
from random import Random
from typing import Any

SIGNS = {
    **dict.fromkeys(("add", "hop", "leap"), "+"),
    **dict.fromkeys(("take", "back", "leap-back", "bond", "difference"), "-"),
    **dict.fromkeys(("times", "split"), "×"),
    "divide": "÷",
}
"""The sorts that are sums. The others are touch, count, give, frame, more and fewer."""

_LEVELS: dict[int, Mapping[str, Any]] = {
    1: {"ask": "count give more", "most": 6, "least": 2},
    2: {"ask": "add take hop back bond", "most": 10, "least": 5},
    3: {"ask": "times", "most": 10},
}
_LONGEST_HOP = 5
_MOST_MISSED = 2


@dataclass(frozen=True)
class Task:
    """`a` things, or the sum of `a` and `b`. A times fact is `a` rows of `b`, and a bond is 10 less `b`."""

    sort: str
    a: int
    b: int = 0
    choices: tuple[int, ...] = ()
    look: int = 0
    """Seeds where things lie."""

    @property
    def answer(self) -> int:
        a, b = self.a, self.b
        if self.sort in ("more", "fewer"):
            return max(a, b) if self.sort == "more" else min(a, b)
        return {"+": a + b, "-": a - b, "×": a * b, "÷": a // (b or 1), "": a}[SIGNS.get(self.sort, "")]

    @cached_property
    def item(self) -> str:
        """As the host's reports have it: "7", "3+4" or "5>3"."""
        if self.sort in ("more", "fewer"):
            return f"{self.answer}{'>' if self.sort == 'more' else '<'}{self.a + self.b - self.answer}"
        return f"{self.a}{SIGNS[self.sort]}{self.b}" if self.sort in SIGNS else str(self.a)

    @property
    def written(self) -> str:
        """The sum, with ? for what is asked and a space round each sign."""
        if self.sort == "bond":
            return f"{self.b} + ? = 10"
        return f"{self.a} {SIGNS[self.sort].replace('-', '−')} {self.b} = ?" if self.sort in SIGNS else ""

    @property
    def stops(self) -> list[int]:
        """Where the frog sits, from first to last. A leap goes in tens, then to the next ten, and then the rest."""
        way, stops = 1 if self.answer > self.a else -1, [self.a]
        while left := abs(self.answer - stops[-1]):
            to_ten = (-way * stops[-1]) % 10 or 10
            size = 1 if self.sort in ("hop", "back") else 10 if left >= 10 else min(left, to_ten)
            stops.append(stops[-1] + way * size)
        return stops


def task_for(a: int, sign: str, b: int) -> Task | None:
    """The sort that shows this sum best, or None if none can."""
    if sign == "+" and a + b <= 100:
        return Task("add" if b <= 10 and a + b <= 20 else "leap", a, b)
    if sign == "-" and b <= a <= 100:
        return Task("take" if b <= 10 and a <= 20 else "leap-back", a, b)
    if sign == "×" and 1 <= min(a, b) <= max(a, b) <= 12:
        return Task("times", a, b)
    if sign == "×" and 1 <= min(a, b) <= 10 and max(a, b) <= 19:
        return Task("split", a, b)
    return Task("divide", a, b) if sign == "÷" and 1 <= b <= 12 and a % b == 0 and 1 <= a // b <= 12 else None


def deal(
    level: int, rules: Mapping[str, Any], seed: int, *, missed: Sequence[str] = (), tables: str = "", count: int = 0
) -> list[Task]:
    """`tables`, such as "2-5-10", takes the place of the step's. A larger `count` begins with the same tasks."""
    rules, random = rules or _LEVELS[level], Random(seed)
    sorts = rules["ask"].split()
    random.shuffle(sorts)
    chosen = [int(each) for each in (tables.replace("-", " ") or rules.get("tables", "")).split()] or range(2, 11)
    pools = {sort: _pool(sort, rules.get("least", 1), rules["most"], tuple(chosen)) for sort in sorts}
    again = [
        random.choice(found)
        for item in missed
        if (found := [task for pool in pools.values() for task in pool if task.item == item])
    ][:_MOST_MISSED]
    tasks: list[Task] = []
    for number in range(count or rules.get("tasks", 5 if level == 1 else 6)):
        if again and number % 2:  # A game opens with something else than her last mistake.
            task = again.pop(0)
        else:
            pool, used = pools[sorts[number % len(sorts)]], [each.item for each in (*again, *tasks)]
            fresh = [each for each in pool if each.item not in used]
            mirrors = {f"{each.b}×{each.a}" for each in (*again, *tasks)}
            fresh = [each for each in fresh if each.item not in mirrors] or fresh
            if rules is _LEVELS[3] and not tables and any(map(_is_easy_fact, tasks)):
                fresh = [each for each in fresh if not _is_easy_fact(each)]
            task = random.choice(fresh or [each for each in pool if each.item != used[-1]])
        tasks.append(_finished(task, random))
    return tasks


def deal_list(sums: Sequence[Task], seed: int, *, missed: Sequence[str] = (), count: int = 6) -> list[Task]:
    """So many of a grown-up's list, with what was missed among them."""
    random = Random(seed)
    mixed = sorted(random.sample(sums, len(sums)), key=lambda task: task.item not in missed)[:count]
    return [_finished(task, random) for task in random.sample(mixed, len(mixed))]


def _is_easy_fact(task: Task) -> bool:
    return bool({task.a, task.b} & {2, 5, 10}) or task.answer < 20


@lru_cache(maxsize=8)
def _pool(sort: str, least: int, most: int, tables: Sequence[int]) -> list[Task]:
    """All that a step may ask of this sort."""
    wholes = range(least, most + 1)
    parts = [(whole, part) for whole in wholes for part in range(1, min(whole, 10))]
    facts = list(product(range(max(2, least), most + 1), tables))
    if sort in ("hop", "back"):
        parts = [(whole, part) for whole, part in parts if 2 <= part <= _LONGEST_HOP]
    elif sort in ("add", "take"):
        parts = [(whole, part) for whole, part in parts if whole - part < 10]  # Past ten, it crosses the ten.
    elif sort in ("leap", "leap-back"):
        parts = [(whole, part) for whole in range(35, most + 1) for part in range(12, min(40, whole - 10))]
    match sort:
        case "add" | "hop" | "leap":
            pairs = [(whole - part, part) for whole, part in parts]
        case "take" | "back" | "leap-back":
            pairs = parts
        case "difference":
            pairs = [(whole, part) for whole, part in parts if whole - part <= 5]
        case "more" | "fewer":
            near = [(whole, part) for whole, part in parts if whole - part <= (4 if most <= 5 else 2)]
            pairs = near + [(part, whole) for whole, part in near]
        case "bond":
            pairs = [(10, part) for part in range(1, 10)]
        case "times":
            pairs = facts
        case "divide":
            pairs = [(rows * table, table) for rows, table in facts]
        case "split":
            pairs = list(product(range(3, 10), range(13, most + 1)))
        case _:
            pairs = [(whole, 0) for whole in wholes if whole > 1 or sort != "give"]
    return [Task(sort, a, b) for a, b in pairs]


def _finished(task: Task, random: Random) -> Task:
    """With its cards: the answer at any place among the slips that a child might make, in order."""
    look, answer, sign = random.randrange(1 << 30), task.answer, SIGNS.get(task.sort)
    if task.sort in ("touch", "give", "more", "fewer", "hop", "back"):
        return replace(task, look=look)
    slips = {1, 2}
    if sign == "×":
        slips = {task.a, task.b, 2 * min(task.a, task.b), 3 * min(task.a, task.b)}
    elif task.sort.startswith("leap"):
        slips = {1, 9, 10}
    elif sign == "÷":
        slips = {1, 2, 3}
    lower = [answer - slip for slip in sorted(slips) if answer - slip >= (0 if sign == "-" else 1)]
    higher, wrong = [answer + slip for slip in sorted(slips)], 2 if len(slips) == 2 else 3
    below = random.randint(0, min(wrong, len(lower)))
    return replace(task, choices=tuple(sorted([*lower[:below], answer, *higher[: wrong - below]])), look=look)
