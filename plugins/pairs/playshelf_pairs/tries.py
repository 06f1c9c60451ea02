"""Tells what a try shows of a player: knowledge, a slip of memory, or only luck."""

from __future__ import annotations

from collections.abc import Container, Sequence
from enum import Enum, auto
from typing import Literal


class Verdict(Enum):
    KNOWN = auto()
    """She went to the first card's mates, which she had seen, and there were others to choose from."""
    LUCKY = auto()
    """A match with a card that was never seen, or of the last cards on the table."""
    FIRST_LOOK = auto()
    """No match, but she could not have known where it lay."""
    MISSED = auto()
    """No match, though all the first card's mates had been seen."""
    REPEATED = auto()
    """The mates were still to be found, but she turned a card that she had seen to be none of them."""


def judge(tried: Sequence[int], groups: Sequence[int | None], seen: Container[int], left: int) -> Verdict:
    """`groups` is by place. `seen` has the places turned before this try, and `left` counts the cards then in play."""
    first, *others = tried
    mates = [place for place, group in enumerate(groups) if group == groups[first] and place != first]
    could_know = sum(place in seen for place in mates) == len(others)
    if set(others) == set(mates):
        return Verdict.KNOWN if could_know and left > len(tried) else Verdict.LUCKY
    if could_know:
        return Verdict.MISSED
    # Once a wrong card is up the try is lost, and the rest of it shows nothing.
    wrong = next(place for place in others if place not in mates)
    return Verdict.REPEATED if wrong in seen else Verdict.FIRST_LOOK


def difficulty_of(cards: Sequence[int], size: int, moves: Sequence[int]) -> Literal["easy", "fair", "hard"]:
    """Of a game played alone, from its log. The slips that are allowed grow with the square of the cards."""
    groups, left, verdicts = [card // size for card in cards], len(cards), []
    for start in range(0, len(moves) - size + 1, size):
        verdicts.append(judge(moves[start : start + size], groups, set(moves[:start]), left))
        left -= size * (verdicts[-1] in (Verdict.KNOWN, Verdict.LUCKY))
    slips, allowed = verdicts.count(Verdict.MISSED) + verdicts.count(Verdict.REPEATED), len(cards) ** 2 / 64
    if slips > 2 + 3 * allowed:
        return "hard"
    return "easy" if slips <= allowed and Verdict.KNOWN in verdicts else "fair"
