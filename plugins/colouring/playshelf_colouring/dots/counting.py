"""What a step asks the dots to count, and the extra dots that are not part of the count."""

from __future__ import annotations

import math
import re
from collections.abc import Sequence
from dataclasses import dataclass
from random import Random

import numpy as np
from numpy.typing import NDArray

from playshelf import Game
from playshelf_colouring.dots.rules import names
from playshelf_colouring.formats.dot_picture import MOST, DotPicture, Point

_JUMPS = 3, 4, 5, 6
_HIGHEST_START = 60
_JUMP_ITEM = re.compile(r"([0-9]{1,3})([-+])([0-9]{1,2})")
_DECOY_NEAREST, _DECOY_FARTHEST, _MARGIN, _OFF_LINE = 0.06, 0.1, 0.04, 0.025
"""In widths of the page."""
_STRAYS_APART, _STRAY_TRIES, _STRAYS_A_DOT = 0.055, 1500, 1.3


@dataclass(frozen=True)
class Count:
    names: tuple[str, ...]
    by: int = 1
    """Negative for backwards."""

    def item(self, dot: int) -> str:
        """What reaching this dot shows that she knows: a number or letter, or else the sum that leads to it."""
        name = self.names[dot]
        return name.lower() if self.by == 1 or not name.isdigit() else f"{self.names[dot - 1]}{self.by:+}"


def count_for(game: Game, letters: bool) -> Count:
    """`letters` is a grown-up's setting, which comes before the step's numbers."""
    rules, dots, chance = game.rules, len(game.content.points), Random(game.seed)
    way = -1 if rules.get("back") else 1
    if letters or rules.get("letters"):
        return Count(names(dots, letters=True)[::way], way)
    jumps = [by] if (by := rules.get("by", 1)) else _JUMPS
    lowest = by = chance.choice(jumps)
    if rules.get("anywhere"):
        lowest = chance.randint(7, _HIGHEST_START)
        if missed := _missed_jump(game.missed, [jump * way for jump in jumps]):
            low, by = missed
            lowest = low - by * min(low // by, chance.randrange(dots - 1))
    return Count(tuple(str(lowest + dot * by) for dot in range(dots))[::way], by * way)


def _missed_jump(missed: Sequence[str], jumps: Sequence[int]) -> tuple[int, int] | None:
    """The lower number and the size of the latest such jump that she got wrong."""
    for found in filter(None, map(_JUMP_ITEM.fullmatch, missed)):
        start, jump = int(found[1]), int(found[2] + found[3])
        if jump in jumps and start + jump >= 0:
            return min(start, start + jump), abs(jump)
    return None


def decoys_for(game: Game, count: Count) -> dict[str, Point]:
    """The dots that are not to be joined, by name, in fractions of the page."""
    near = _near_misses(game, count)
    return near | _strays(game, count, list(near.values())) if game.rules.get("strays") else near


def _strays(game: Game, count: Count, others: Sequence[Point]) -> dict[str, Point]:
    """They fill the widest gaps, so that no outline shows. Their names carry on from the highest of the count."""
    picture: DotPicture = game.content
    chance, height, dots = Random(game.seed), 1 / picture.shape, len(count.names)
    taken = np.array([*picture.fractions, *others]) * (1, height)
    if height <= 2 * _MARGIN:
        return {}
    tries = np.array(
        [[chance.uniform(_MARGIN, side - _MARGIN) for side in (1, height)] for _try in range(_STRAY_TRIES)]
    )
    gaps = np.linalg.norm(tries[:, None] - taken, axis=2).min(axis=1)
    gaps[_from_line(picture, tries) < _OFF_LINE] = 0
    places: list[Point] = []
    while len(places) < min(MOST - len(taken), dots * _STRAYS_A_DOT) and gaps.max() >= _STRAYS_APART:
        x, y = place = tries[gaps.argmax()]
        places.append((float(x), float(y / height)))
        gaps = np.minimum(gaps, np.linalg.norm(tries - place, axis=1))
    chance.shuffle(places)
    if not count.names[0].isdigit():
        return dict(zip(names(MOST, letters=True)[dots:], places, strict=False))
    highest = max(map(int, count.names))
    return {str(highest + number * abs(count.by)): place for number, place in enumerate(places, 1)}


def _from_line(picture: DotPicture, places: NDArray[np.float64]) -> NDArray[np.float64]:
    """How far each place is from the line that she will draw. All are in widths of the page."""
    dots = np.array(picture.fractions + picture.fractions[: picture.closed]) * (1, 1 / picture.shape)
    ways, offsets = np.diff(dots, axis=0), places[:, None] - dots[:-1]
    along = np.clip((offsets * ways).sum(axis=2) / np.maximum((ways**2).sum(axis=1), 1e-12), 0, 1)
    return np.asarray(np.linalg.norm(offsets - along[..., None] * ways, axis=2).min(axis=1))


def _near_misses(game: Game, count: Count) -> dict[str, Point]:
    """Each lies by a dot, and is one off the number that comes after that dot."""
    picture: DotPicture = game.content
    if abs(count.by) == 1:
        return {}
    chance, height = Random(game.seed), 1 / picture.shape
    taken = [(x, y * height) for x, y in picture.fractions]
    decoys: dict[str, Point] = {}
    for dot in chance.sample(range(len(taken) - 1), len(taken) - 1):
        if len(decoys) >= game.rules.get("decoys", 0):
            break
        name = str(int(count.names[dot + 1]) + chance.choice((-1, 1)))
        for _try in range(0 if name in decoys else 12):
            turn, far = chance.uniform(0, math.tau), chance.uniform(_DECOY_NEAREST, _DECOY_FARTHEST)
            x, y = taken[dot][0] + far * math.cos(turn), taken[dot][1] + far * math.sin(turn)
            is_on_page = _MARGIN < x < 1 - _MARGIN and _MARGIN < y < height - _MARGIN
            is_clear = is_on_page and all(math.dist((x, y), other) >= _DECOY_NEAREST for other in taken)
            if is_clear and _from_line(picture, np.array([[x, y]]))[0] >= _OFF_LINE:
                taken.append((x, y))
                decoys[name] = x, y / height
                break
    return decoys
