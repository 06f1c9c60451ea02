"""Where the pieces stand, and where a throw takes one. A place is counted in steps from the piece's own star."""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import Literal, get_args

from playshelf_tabletop.ludo.surprises import BOARD, RIDES, TRAILS, Surprise
from playshelf_tabletop.rules import LandscapeName

THROW = "throw"
"""The other moves are the numbers of pieces."""
SIX = 6
YARD, TRACK, QUARTER = -1, 40, 10
_APART, _SHORTCUT = 3, 4
HOME = range(TRACK, TRACK + 4)
CORNERS = (0, 2, 1, 3)
"""Each seat's, clockwise. The first two sit opposite, so a seat keeps its colour however many play."""


@dataclass(frozen=True, kw_only=True)
class Variant:
    pieces: int
    out: int
    """So many begin on the track, the first at `start` and the others a little ahead."""
    needs_six: bool
    exact: bool
    back_to_yard: bool
    start: int = 0
    robots_behind: int = 0
    marks: bool = True
    """Where a throw would take each piece is shown."""
    catch_throws: bool = False
    """A capture gives another throw."""
    tries: int = 1
    """So many throws for a six, while a side has no piece on the track."""
    trail: Literal[""] | LandscapeName = ""
    """All race along one path through this landscape, in place of the board."""
    trail_catches: bool = False
    """A piece that is landed on goes back to the trail's first square. Otherwise the two share theirs."""
    surprises: str = ""
    """The kinds of special square that the board has, with spaces between. The last is new to this step."""
    night: bool = False

    def __post_init__(self) -> None:
        """A saved game brings its step's rules, and may be damaged."""
        if self.pieces not in range(1, 5) or not 0 <= self.robots_behind <= self.start < TRACK - _APART * self.out:
            raise ValueError(f"Ludo cannot be played so: {self}")
        if self.trail not in ("", *get_args(LandscapeName)) or (self.trail and self.pieces != self.out):
            raise ValueError(f"A trail needs a landscape, and every piece out: {self}")
        if not set(str(self.surprises).split()) <= set(BOARD.values()):
            raise ValueError(f"Ludo has no such squares: {self}")

    @property
    def trail_start(self) -> int:
        return self.start - self.robots_behind

    def surprise_at(self, seat: int, place: int) -> Surprise | None:
        if self.trail:
            return "ride" if place in RIDES[self.trail] else TRAILS[self.trail].get(place)
        found = BOARD.get(square(seat, place)) if self.surprises else None
        return found if found and found in self.surprises else None

    def first_places(self, *, robot: bool) -> tuple[int, ...]:
        start = self.start - self.robots_behind * robot
        return tuple(start + _APART * piece if piece < self.out else YARD for piece in range(self.pieces))


VARIANTS = {
    1: Variant(pieces=2, out=0, needs_six=False, exact=False, back_to_yard=False),
    2: Variant(pieces=3, out=1, needs_six=True, exact=False, back_to_yard=True),
    3: Variant(pieces=4, out=0, needs_six=True, exact=True, back_to_yard=True),
}


@dataclass(frozen=True, kw_only=True)
class Deed:
    """A throw, which has no `piece`, or the move that followed it."""

    seat: int
    die: int
    piece: int | None = None
    start: int = YARD
    captured: bool = False


@dataclass(frozen=True, kw_only=True)
class Board:
    """The whole state, and every seat's view too: nothing in Ludo is hidden."""

    level: int
    places: tuple[tuple[int, ...], ...]
    """By seat, and then by piece."""
    to_move: int | None
    die: int | None = None
    """The throw that is waiting to be used."""
    last: Deed | None = None
    computers: tuple[int, ...] = ()
    """The seats that need no explanation when they cannot move."""

    @property
    def variant(self) -> Variant:
        return VARIANTS[self.level]

    def goals(self) -> dict[int, int]:
        """Where the waiting throw would take each piece that can use it."""
        if self.to_move is None or self.die is None:
            return {}
        own = self.places[self.to_move]
        reached = (_goal(self.variant, own, place, self.die) for place in own)
        goals = {piece: place for piece, place in enumerate(reached) if place is not None}
        return {piece: place for piece, place in goals.items() if not self._is_shielded(self.to_move, place)}

    def surprise_met(self, deed: Deed | None) -> Surprise | None:
        """That of the square which a move landed on."""
        if deed is None or deed.piece is None or (deed.start == YARD and self.variant.needs_six):
            return None
        return self.variant.surprise_at(deed.seat, deed.start + deed.die)

    def _is_shielded(self, seat: int, place: int) -> bool:
        return self.variant.surprise_at(seat, place) == "shield" and self.standing_on(seat, place) is not None

    def carried(self, seat: int, place: int) -> int:
        """Where a ride or a shortcut takes a piece that lands here. Its own side may stand in a shortcut's way."""
        if self.variant.trail:
            return RIDES[self.variant.trail].get(place, place)
        is_open = self.variant.surprise_at(seat, place) == "shortcut" and place + _SHORTCUT not in self.places[seat]
        return place + _SHORTCUT if is_open else place

    def standing_on(self, seat: int, place: int) -> tuple[int, int] | None:
        """The seat and the piece that would be captured by landing on that seat's place."""
        place = self.carried(seat, place)
        if self.variant.trail:
            met = ((other, own.index(place)) for other, own in enumerate(self.places) if other != seat and place in own)
            return next(met, None) if self.variant.trail_catches and place < TRACK else None
        return self._on_square(square(seat, place))

    def _on_square(self, wanted: int | None) -> tuple[int, int] | None:
        for other, own in enumerate(self.places if wanted is not None else ()):
            for piece, its_place in enumerate(own):
                if square(other, its_place) == wanted:
                    return other, piece
        return None

    def moved(self, seat: int, piece: int, place: int) -> Board:
        """The board once this piece is there, with any that it lands on sent back."""
        captured, board = self.standing_on(seat, place), self._with(seat, piece, self.carried(seat, place))
        if captured:
            return board._with(*captured, board._refuge(*captured))
        surprise = self.variant.surprise_at(seat, place)
        if surprise == "magnet":
            for other, its_place in enumerate(board.places[seat]):
                board = board._with(seat, other, max(place, its_place))
        return board._swapped(seat, piece, place) if surprise == "swap" else board

    def _swapped(self, seat: int, piece: int, place: int) -> Board:
        """It changes places with the next rival ahead that has passed this square, and is not on a shield."""
        for ahead in range(place + 1, TRACK):
            rival = self._on_square(square(seat, ahead))
            if rival and rival[0] != seat and self.variant.surprise_at(seat, ahead) != "shield":
                back = self.places[rival[0]][rival[1]] - (ahead - place)
                if back >= 0:
                    return self._with(seat, piece, ahead)._with(*rival, back)
        return self

    def _refuge(self, seat: int, piece: int) -> int:
        if self.variant.trail:
            return self.variant.trail_start
        stars = () if self.variant.back_to_yard else range(0, self.places[seat][piece], QUARTER)
        return max((star for star in stars if not self.standing_on(seat, star)), default=YARD)

    def _with(self, seat: int, piece: int, place: int) -> Board:
        own = (*self.places[seat][:piece], place, *self.places[seat][piece + 1 :])
        return replace(self, places=(*self.places[:seat], own, *self.places[seat + 1 :]))


@dataclass(frozen=True, kw_only=True)
class StepBoard(Board):
    """That of a step with rules of its own. It never goes to another computer."""

    changed: Variant
    tried: int = 0
    """The throws of this turn that brought no six."""
    before: tuple[tuple[int, ...], ...] = ()
    """The places before the last move."""

    @property
    def variant(self) -> Variant:
        return self.changed


def square(seat: int, place: int) -> int | None:
    """The square of the shared track, or None in the yard and at home."""
    return (CORNERS[seat] * QUARTER + place) % TRACK if 0 <= place < TRACK else None


def _goal(variant: Variant, own: tuple[int, ...], place: int, die: int) -> int | None:
    """Where this throw takes the piece, or None if it cannot move."""
    if place == YARD and variant.needs_six:
        return 0 if die == SIX and 0 not in own else None
    reached = place + die
    if reached >= TRACK and not variant.exact:
        return None if place in HOME else max(each for each in HOME if each not in own)
    return None if reached > HOME[-1] or (reached in own and not variant.trail) else reached
