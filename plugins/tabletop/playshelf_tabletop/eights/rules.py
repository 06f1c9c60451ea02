"""The rules of Crazy Eights, at three levels and on the steps between them."""

from __future__ import annotations

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from random import Random
from typing import TypeVar

from playshelf.turns import Seat
from playshelf_tabletop import Scene, TableRules
from playshelf_tabletop.eights.cards import (
    ACTIONS,
    DRAW,
    MATCHES,
    PASS,
    SAME,
    SKIP,
    SUITS,
    TAKE_TWO,
    TURN,
    WILD,
    Card,
    Deed,
    Move,
    StepView,
    View,
    fits,
)
from playshelf_tabletop.eights.computers import sensible_moves
from playshelf_tabletop.eights.first_deals import cannot_be_lost, turns_with_a_choice
from playshelf_tabletop.eights.scenes import scene_of

Each = TypeVar("Each")


@dataclass(frozen=True, kw_only=True)
class Variant:
    highest: int
    hand: int
    rounds: int
    counts_numbers: bool = False
    """A card that is left scores its number, and not just one point."""
    lit: bool = True
    match: str = SAME
    actions: bool = False
    """Each colour also has a miss a turn, a take two and, for three or more players, a change direction."""
    robots_extra: int = 0
    """How many more cards a robot is dealt."""
    choices: int = 0
    """The game is dealt again until the first player starts with a choice of cards, and should have so many in all."""
    an_eight: bool = False
    """It is dealt again until she holds one eight."""
    sure_win: bool = False
    """Against one robot she cannot lose: it is dealt until that can be so, and the robot's cards are picked for it."""

    def __post_init__(self) -> None:
        """A saved game brings its step's rules, and may be damaged."""
        dealt = (self.hand, self.hand + self.robots_extra, self.rounds)
        if self.highest not in range(1, 14) or self.match not in MATCHES or not set(dealt) <= set(range(1, 11)):
            raise ValueError(f"Crazy Eights cannot be played so: {self}")
        if self.actions and self.highest > 10:
            raise ValueError("The action cards take the pictures of 11, 12 and 13")


_LEVELS = (
    Variant(highest=8, hand=5, rounds=1),
    Variant(highest=10, hand=6, rounds=3),
    Variant(highest=13, hand=7, rounds=5, counts_numbers=True, lit=False),
)
_EIGHT_POINTS, _MOST_POINTS = 20, 10
_LEAST_STOCK = 6
_MOST_DEALS = 400


@dataclass(frozen=True, kw_only=True)
class Round:
    """The top of the stock and of the pile is the last card."""

    number: int
    hands: tuple[tuple[Card, ...], ...]
    stock: tuple[Card, ...]
    pile: tuple[Card, ...]
    suit: str
    seat: int | None
    lacking: tuple[str, ...]
    last: Deed | None = None
    drawn: Card | None = None
    reshuffled: bool = False
    """The pile goes back only once, so that every round ends."""
    passes: int = 0
    match: str = SAME
    dealt: tuple[int, ...] = ()
    """How many cards each seat began with."""
    direction: int = 1
    owed: int = 0
    """How many cards the seat to move must take, unless it answers with a take two."""
    taken: tuple[Card, ...] = ()
    obliging: bool = False
    """The second seat plays only what leaves the first sure to win."""


class EightsRules(TableRules[Round, Move]):
    hidden_hands = True
    view_type = View

    @property
    def _level(self) -> Variant:
        own = _LEVELS[min(self.level, len(_LEVELS)) - 1]
        return replace(own, **self.step_rules) if self.step_rules else own

    @property
    def rounds_to_show(self) -> int:
        return self._level.rounds

    @property
    def look_variant(self) -> str:
        return "actions" if self._level.actions else ""

    def score_parts_to_show(self, state: Round) -> Sequence[int]:
        fewest = min(map(len, state.hands))
        return [self._points(card) for hand in state.hands if len(hand) > fewest for card in hand]

    def set_up(self, seats: Sequence[Seat], random: Random) -> Round:
        level = self._level
        counts = tuple(level.hand + level.robots_extra * (not seat.human) for seat in seats)
        sure_win = level.sure_win and [seat.human for seat in seats] == [True, False]
        for _deal in range(_MOST_DEALS):
            state = self._deal(1, counts, random)
            if self._suits_the_step(state) and (not sure_win or cannot_be_lost(self, state)):
                return replace(state, obliging=sure_win)
        return state

    def _suits_the_step(self, state: Round) -> bool:
        level = self._level
        if level.an_eight and [number for _suit, number in state.hands[0]].count(WILD) != 1:
            return False
        return not level.choices or (
            len(self.legal_moves(state)) > 1 and turns_with_a_choice(self, state) >= level.choices
        )

    def next_round(self, state: Round, totals: Sequence[int], random: Random) -> Round | None:
        return self._deal(state.number + 1, state.dealt, random) if state.number < self._level.rounds else None

    def to_move(self, state: Round) -> int | None:
        return state.seat

    def legal_moves(self, state: Round) -> Sequence[Move]:
        assert state.seat is not None
        if not state.suit:
            return SUITS
        playable = [card for card in state.hands[state.seat] if fits(card, state.suit, state.pile[-1][1], state.match)]
        if state.obliging and state.seat == 1:
            free = replace(state, obliging=False)
            playable = [
                card for card in playable if cannot_be_lost(self, self.apply(free, card, Random(0)))
            ] or playable
        if state.owed:
            playable = [card for card in playable if card[1] == TAKE_TWO]
        can_draw = state.stock or (len(state.pile) > 1 and not state.reshuffled)
        return playable or [DRAW if can_draw else PASS]

    def apply(self, state: Round, move: Move, random: Random) -> Round:
        seat = state.seat
        assert seat is not None
        state = replace(state, drawn=None, taken=(), seat=(seat + state.direction) % len(state.hands))
        if isinstance(move, tuple):
            return _play(state, seat, move)
        if move in SUITS:
            return replace(state, suit=move, last=Deed(seat=seat, kind="call"))
        if state.owed:
            return _take_owed(state, seat, random)
        state = replace(state, lacking=_with(state.lacking, seat, state.suit))
        return _draw(state, seat, random) if move == DRAW else _pass(state, seat)

    def scores(self, state: Round) -> Sequence[int]:
        """Whoever has fewest cards at the end takes the points in the larger hands."""
        fewest = min(map(len, state.hands))
        if state.seat is not None:
            return [0] * len(state.hands)
        prize = sum(self.score_parts_to_show(state))
        return [prize if len(hand) == fewest else 0 for hand in state.hands]

    def view(self, state: Round, seat: int) -> View:
        view = View(
            seat=seat,
            hand=state.hands[seat],
            counts=tuple(map(len, state.hands)),
            stock=len(state.stock),
            pile=state.pile,
            suit=state.suit,
            to_move=state.seat,
            last=state.last,
            drawn=state.drawn if state.last and state.last.seat == seat else None,
            lacking=state.lacking,
            highest=self._highest(state.dealt),
        )
        if state.match == SAME and not self._level.actions:
            return view
        return StepView(
            **vars(view),
            match=state.match,
            actions=self._actions(len(state.hands)),
            direction=state.direction,
            owed=state.owed,
            taken=state.taken if state.last and state.last.seat == seat else (),
            took=len(state.taken) or 1,
        )

    def is_possible(self, view: View, seats: int) -> bool:
        pack = {(suit, number) for suit in SUITS for number in range(1, self._level.highest + 1)}
        named = (view.seat, view.to_move or 0, view.last.seat if view.last else 0)
        return (
            len(view.counts) == len(view.lacking) == seats
            and all(seat in range(seats) for seat in named)
            and all(0 <= count <= len(pack) for count in (*view.counts, view.stock, len(view.pile)))
            and len(view.hand) == view.counts[view.seat]
            and {*view.hand, *view.pile} <= pack
            and view.suit in ("", *SUITS)
            and view.highest == self._level.highest
        )

    def sensible_moves(self, view: View, moves: Sequence[Move]) -> Sequence[Move]:
        return sensible_moves(view, moves)

    def scene(self, view: View, moves: Sequence[Move]) -> Scene:
        return scene_of(view, moves, lit=self._level.lit, teaches=self.level == 1)

    def _actions(self, players: int) -> tuple[int, ...]:
        return tuple(each for each in ACTIONS if self._level.actions and (each != TURN or players > 2))

    def _highest(self, dealt: Sequence[int]) -> int:
        """A step's small pack grows if more have sat down than it can serve."""
        return max(
            self._level.highest, math.ceil((sum(dealt) + _LEAST_STOCK) / len(SUITS)) - len(self._actions(len(dealt)))
        )

    def _deal(self, number: int, dealt: tuple[int, ...], random: Random) -> Round:
        pack, players = [(suit, each) for suit in SUITS for each in range(1, self._highest(dealt) + 1)], len(dealt)
        pack += [(suit, each) for suit in SUITS for each in self._actions(players)]
        random.shuffle(pack)
        hands = tuple(_in_order(pack.pop() for _card in range(count)) for count in dealt)
        first = min(pack, key=lambda card: (card[1] == WILD, card[1] in ACTIONS))
        pack.remove(first)
        return Round(
            number=number,
            hands=hands,
            stock=tuple(pack),
            pile=(first,),
            suit=first[0],
            seat=(number - 1) % players,
            lacking=("",) * players,
            match=self._level.match,
            dealt=dealt,
        )

    def _points(self, card: Card) -> int:
        if not self._level.counts_numbers:
            return 1
        return _EIGHT_POINTS if card[1] == WILD else min(card[1], _MOST_POINTS)


def _play(state: Round, seat: int, card: Card) -> Round:
    hand = tuple(each for each in state.hands[seat] if each != card)
    hands, last = _with(state.hands, seat, hand), Deed(seat=seat, kind="play")
    state = replace(state, hands=hands, pile=(*state.pile, card), suit=card[0], last=last, passes=0)
    if not hand:
        return replace(state, seat=None)
    if card[1] == TAKE_TWO:
        return replace(state, owed=state.owed + 2)
    if card[1] == SKIP:
        return replace(state, seat=(seat + 2 * state.direction) % len(hands))
    if card[1] == TURN:
        return replace(state, direction=-state.direction, seat=(seat - state.direction) % len(hands))
    return replace(state, suit="", seat=seat) if card[1] == WILD else state


def _take_owed(state: Round, seat: int, random: Random) -> Round:
    """As many as there are to be had. It ends the turn."""
    before = state
    while len(state.taken) < before.owed and (state.stock or (len(state.pile) > 1 and not state.reshuffled)):
        state = _draw(state, seat, random)
        assert state.drawn
        state = replace(state, taken=(*state.taken, state.drawn))
    last = Deed(seat=seat, kind="draw" if state.taken else "pass", reshuffled=state.reshuffled != before.reshuffled)
    return replace(state, owed=0, drawn=None, seat=before.seat, last=last)


def _draw(state: Round, seat: int, random: Random) -> Round:
    last = Deed(seat=seat, kind="draw", reshuffled=not state.stock)
    if last.reshuffled:
        under = state.pile[:-1]
        state = replace(state, stock=tuple(random.sample(under, len(under))), pile=state.pile[-1:], reshuffled=True)
    card = state.stock[-1]
    return replace(
        state,
        hands=_with(state.hands, seat, _in_order((*state.hands[seat], card))),
        stock=state.stock[:-1],
        seat=seat if fits(card, state.suit, state.pile[-1][1], state.match) else state.seat,
        last=last,
        drawn=card,
    )


def _pass(state: Round, seat: int) -> Round:
    blocked = state.passes + 1 == len(state.hands)
    last = Deed(seat=seat, kind="pass")
    return replace(state, passes=state.passes + 1, seat=None if blocked else state.seat, last=last)


def _in_order(cards: Iterable[Card]) -> tuple[Card, ...]:
    """Colours together and eights last, as a child would be helped to hold them."""
    return tuple(sorted(cards, key=lambda card: (card[1] == WILD, SUITS.index(card[0]), card[1])))


def _with(each_seat: tuple[Each, ...], seat: int, new: Each) -> tuple[Each, ...]:
    return (*each_seat[:seat], new, *each_seat[seat + 1 :])
