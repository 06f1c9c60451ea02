"""The cards, the moves, and what one seat may know of a round."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TypeAlias

SUITS = ("red", "yellow", "green", "blue")
WILD = 8
SKIP, TURN, TAKE_TWO = ACTIONS = 101, 102, 103
"""The numbers of the action cards, which go only on their colour or their like."""
SAME, NEIGHBOUR, TEN = MATCHES = "same", "neighbour", "ten"
"""Which number goes on another: the same, one more or less, or the one that makes 10 with it."""

Card: TypeAlias = tuple[str, int]
Move: TypeAlias = Card | str
"""A card to play, a suit to call, `DRAW` or `PASS`."""
DRAW, PASS = "draw", "pass"


@dataclass(frozen=True, kw_only=True)
class Deed:
    """What everybody saw of the last move: `kind` is play, call, draw or pass."""

    seat: int
    kind: str
    reshuffled: bool = False


@dataclass(frozen=True, kw_only=True)
class View:
    """Of the stock and of other hands there are only counts."""

    seat: int
    hand: tuple[tuple[str, int], ...]
    counts: tuple[int, ...]
    stock: int
    pile: tuple[tuple[str, int], ...]
    """The top card is the last."""
    suit: str
    """The one to follow, or "" while the player of an eight is choosing."""
    to_move: int | None
    last: Deed | None
    drawn: tuple[str, int] | None
    """The card that this seat has just drawn."""
    lacking: tuple[str, ...]
    """For each seat, the suit that it was last seen unable to follow."""
    highest: int


@dataclass(frozen=True, kw_only=True)
class StepView(View):
    """That of a step with action cards, or another way of matching. It never goes to another computer."""

    match: str
    actions: tuple[int, ...] = ()
    direction: int = 1
    owed: int = 0
    taken: tuple[tuple[str, int], ...] = ()
    """The cards that this seat has just had to take."""
    took: int = 1
    """How many cards the last draw was of."""


def owed_in(view: View) -> int:
    return view.owed if isinstance(view, StepView) else 0


def following(view: View, seat: int, steps: int = 1) -> int:
    return (seat + steps * (view.direction if isinstance(view, StepView) else 1)) % len(view.counts)


def match_in(view: View) -> str:
    return view.match if isinstance(view, StepView) else SAME


def numbers_after(number: int, match: str) -> tuple[int, ...]:
    """Those that go on this one in any colour. After an eight, or a call, which has the number 0, there are none."""
    if number in (0, WILD):
        return ()
    if number in ACTIONS:
        return (number,)
    return (number,) if match == SAME else (number - 1, number + 1) if match == NEIGHBOUR else (10 - number,)


def fits(card: Card, suit: str, number: int, match: str = SAME) -> bool:
    return card[0] == suit or card[1] == WILD or card[1] in numbers_after(number, match)
