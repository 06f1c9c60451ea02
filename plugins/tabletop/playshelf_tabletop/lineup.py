"""Who sits at the table: the computer players on offer, the seats last chosen, and each seat's picture and piece."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import asdict, replace
from random import Random
from typing import Any

from playshelf import Host, Translator
from playshelf.turns import Computer, Seat
from playshelf.ui import Drawable
from playshelf_tabletop.formats.configuration import Configuration
from playshelf_tabletop.formats.materials import Look

_ = Translator(__name__)


class _Named(Computer):
    """A computer player under the name that the configuration gives its type."""

    def __init__(self, computer: Computer, title: str) -> None:
        self._computer, self.id, self.title, self.picture = computer, computer.id, title, computer.picture

    def choose(self, view: Any, moves: Sequence[Any], random: Random) -> Any:
        return self._computer.choose(view, moves, random)


def _computers(configuration: Configuration) -> list[Computer]:
    named: dict[str, Computer] = {}
    for each in configuration.player_types:
        if computer := each.computer:
            own_title = Translator(type(computer).__module__)(computer.title)
            named.setdefault(computer.id, _Named(computer, configuration.message(each.name, own_title)))
    return list(named.values())


class Lineup:
    def __init__(self, host: Host, configuration: Configuration, earlier: Lineup | None = None) -> None:
        self._host, self.configuration, players = host, configuration, configuration.players
        self.computers = _computers(configuration)
        """From the weakest to the strongest."""
        possible = configuration.rules.players
        self.counts = range(max(players.least, possible[0]), min(players.most, possible[-1]) + 1) or possible
        self.humans = range(0 if players.without_human else 1, 2 if players.one_human else self.counts.stop)
        self.pictures: dict[str, Drawable] = {
            each.computer.id if each.computer else each.kind: each.picture
            for each in configuration.player_types
            if each.picture
        }
        """By kind of seat."""
        stored = host.storage.load("players") if configuration.settings.keeps_profiles else {}
        self._chosen: list[Seat] = earlier._chosen if earlier else read_seats(stored)
        self._portraits: list[int] = earlier._portraits if earlier else _read_portraits(stored)

    def allows(self, seats: Sequence[Seat]) -> bool:
        known = all(seat.human or any(each.id == seat.kind for each in self.computers) for seat in seats)
        return known and len(seats) in self.counts and sum(seat.human for seat in seats) in self.humans

    def listed(self, level: int) -> list[Seat]:
        """As the players' dialog shows them."""
        if self.allows(self._chosen):
            return self._chosen
        child = Seat(name=self._host.player.name, picture=self._host.player.picture)
        other = Seat(name=_("Player"))
        if self.computers:
            computer = self.computers[0 if level == 1 else -1]
            other = Seat(name=computer.title, picture=computer.picture, kind=computer.id)
        count = max(self.counts[0], min(2, self.counts[-1]))
        return [child, other, *(replace(other, name=f"{other.name} {n}") for n in range(2, count))][:count]

    def seats(self, level: int) -> list[Seat]:
        """In the order of play."""
        listed = self.listed(level)
        return [listed[self.turned(number, len(listed))] for number in range(len(listed))]

    def turned(self, number: int, count: int) -> int:
        """The seat of a place in the dialog, and the other way round too."""
        return -number % count if self.configuration.players.order == "counterclockwise" else number

    def choose(self, listed: list[Seat], portraits: Sequence[int], *, keep: bool) -> None:
        self._chosen, self._portraits = listed, list(portraits)
        if keep and self.configuration.settings.keeps_profiles:
            self._host.storage.save("players", {"seats": list(map(asdict, listed)), "portraits": self._portraits})

    def portrait(self, number: int) -> int:
        """Which of the configuration's pictures that place in the dialog has, from 1. With 0 it has its own."""
        chosen = self._portraits[number] if number < len(self._portraits) else 0
        return chosen if 0 <= chosen <= len(self.configuration.players.pictures) else 0

    def face(self, seat: Seat, portrait: int = 0) -> Drawable:
        if portrait:
            return self.configuration.players.pictures[portrait - 1]
        return seat.picture if seat.human else self.pictures.get(seat.kind, seat.picture)

    def faces(self, seats: Sequence[Seat]) -> list[Drawable]:
        """Chosen portraits go only with the people whom they were chosen for."""
        portraits = {seat: self.portrait(number) for number, seat in enumerate(self._chosen)}
        return [self.face(seat, portraits.get(seat, 0)) for seat in seats]

    def piece(self, seat: int, look: Look) -> Drawable | None:
        colour = f"{self.configuration.players.piece_colour}{seat}"
        sets = [each for kind in ("pieceset", "cardset") for each in look.materials.values() if each.element == kind]
        own = (member.picture.source for each in sets for member in each.members if member.colour == colour)
        return next(own, None) if self.configuration.players.piece_colour else None


def read_seats(stored: dict[str, Any]) -> list[Seat]:
    """None at all, if one is damaged."""
    try:
        return [Seat(**seat) for seat in stored["seats"]]
    except (KeyError, TypeError):
        return []


def _read_portraits(stored: dict[str, Any]) -> list[int]:
    portraits = stored.get("portraits")
    return [each if isinstance(each, int) else 0 for each in portraits] if isinstance(portraits, list) else []
