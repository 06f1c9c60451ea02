"""Colour by number: gives each paint a number, and each area that number or a sum that makes it."""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from random import Random

import numpy as np

from playshelf_colouring.page import Page
from playshelf_colouring.paints import PAINTS, WHITE
from playshelf_colouring.spots import Disc, Spot, find_discs, find_spots

PUZZLES = "numbers", "add", "take", "times"
_LEAST_ROOM = 0.024
_RIM = 0.005
"""Of a circle's radius, what its own line may take, in widths of the page."""
_LARGE_WHITE = 0.028
"""The share of the page from which a white area needs a clue. Eyes and small clouds have none."""
WIDTH_OF_A_SUM = 2.4
_MOST_MISSED = 3


@dataclass(frozen=True)
class Clue:
    """A sum, or with no `sign` just its answer."""

    answer: int
    left: int = 0
    sign: str = ""
    right: int = 0

    @property
    def item(self) -> str:
        """As it is recorded."""
        return f"{self.left}{self.sign}{self.right}" if self.sign else str(self.answer)

    @property
    def text(self) -> str:
        return self.item.replace("-", "−")


@dataclass(frozen=True)
class Puzzle:
    colours: Sequence[str]
    """The right paint for each area."""
    numbers: Mapping[str, int]
    """By paint, lowest first."""
    clues: Mapping[Spot, Clue]
    unlabelled: Sequence[Spot]
    """Areas with no room for a clue, which colour themselves."""
    discs: Mapping[int, Disc]
    """By area, the circles whose clue hides what is drawn in them, such as the sun's face."""


def deal_puzzle(kind: str, page: Page, colours: Sequence[str], chance: Random, missed: Sequence[str]) -> Puzzle | None:
    """None if the page has no colours of its own, or too few."""
    if kind not in PUZZLES or len(colours) != page.regions:
        return None
    wide = 1 if kind == "numbers" else WIDTH_OF_A_SUM
    discs = {
        area: disc._replace(radius=disc.radius - _RIM)
        for area, disc in find_discs(page).items()
        if page.area_at(disc.x, disc.y) == area
    }
    spots = [_centred(spot, discs.get(spot.area), wide) for spot in find_spots(page, wide)]
    shares = np.bincount(page.labels[::4, ::4].ravel(), minlength=page.regions) / page.labels[::4, ::4].size
    spots = [spot for spot in spots if colours[spot.area] != WHITE or shares[spot.area] >= _LARGE_WHITE]
    roomy = [spot for spot in spots if spot.room >= _LEAST_ROOM]
    used = [paint for paint in PAINTS if any(colours[spot.area] == paint for spot in roomy)]
    if len(set(used) - {WHITE}) < 2:
        return None
    every = _clues(kind)[: len(used) if kind == "numbers" else None]
    again = [clue for item in missed for clue in every if clue.item == item][:_MOST_MISSED]
    if kind == "numbers":
        numbers = {paint: number for number, paint in enumerate(used, 1)}
    else:
        numbers = _answers(Counter(colours[spot.area] for spot in roomy), every, again, chance)
    clues = {}
    for paint, number in numbers.items():
        ways = [clue for clue in every if clue.answer == number and clue not in again]
        ways = [*(clue for clue in again if clue.answer == number), *chance.sample(ways, len(ways))]
        for at, spot in enumerate(spot for spot in roomy if colours[spot.area] == paint):
            clues[spot] = ways[at % len(ways)]
    return Puzzle(colours, numbers, {spot: clues[spot] for spot in roomy}, [s for s in spots if s not in clues], discs)


def _centred(spot: Spot, disc: Disc | None, wide: float) -> Spot:
    """A lone number is narrow, and needs no room in the corners of its box."""
    if not disc:
        return spot
    return Spot(spot.area, disc.x, disc.y, disc.radius * (1.7 if wide == 1 else 2 / math.hypot(1, wide)))


def _answers(areas: Counter[str], every: Sequence[Clue], again: Sequence[Clue], chance: Random) -> dict[str, int]:
    """A paint with many areas gets a number that many sums make. The rarest paints get those that she missed."""
    paints = [paint for paint, _count in areas.most_common()]
    numbers = dict(zip(paints[::-1], dict.fromkeys(clue.answer for clue in again), strict=False))
    for paint in paints[: len(paints) - len(numbers)]:
        ways = Counter(clue.answer for clue in every if clue.answer not in numbers.values())
        enough = min(areas[paint], max(ways.values()))
        numbers[paint] = chance.choice([answer for answer, count in ways.items() if count >= enough])
    return dict(sorted(numbers.items(), key=lambda pair: pair[1]))


@cache
def _clues(kind: str) -> list[Clue]:
    """Each kind has an answer for every paint."""
    pairs = [(left, right) for left in range(1, 21) for right in range(1, 11)]
    match kind:
        case "add":
            return [Clue(left + right, left, "+", right) for left, right in pairs if left <= 10 and left + right <= 16]
        case "take":
            return [Clue(left - right, left, "-", right) for left, right in pairs if 0 < left - right <= 15]
        case "times":
            return [Clue(left * right, left, "×", right) for left, right in pairs if 2 <= left <= 10 and right >= 2]
    return [Clue(number) for number in range(1, len(PAINTS) + 1)]
