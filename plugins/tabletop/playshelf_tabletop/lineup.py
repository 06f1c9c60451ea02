"""The host's line-up with a configuration's limits and order of play, and each seat's picture and piece."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import replace
from random import Random
from typing import Any

from playshelf import N_, Host, Lineup, Translator
from playshelf.turns import Computer, Match, Seat
from playshelf.ui import Drawable
from playshelf_tabletop.formats.configuration import Configuration
from playshelf_tabletop.formats.materials import Look
from playshelf_tabletop.rules import TableRules

_ = Translator(__name__)
_STORED = "players"
_FRIENDS = {
    "badger": {"🦔": N_("Hedgehog"), "🦦": N_("Otter"), "🦌": N_("Deer")},
    "caterpillar": {"🐌": N_("Snail"), "🐞": N_("Ladybird"), "🐜": N_("Ant")},
    "chick": {"🦆": N_("Duck"), "🦜": N_("Parrot"), "🦢": N_("Swan")},
    "raccoon": {"🐿️": N_("Squirrel"), "🦦": N_("Otter"), "🦌": N_("Deer")},
}
"""Further robots of a kind play as the first does, each with a name and a face of its own."""


def _told_apart(seats: Sequence[Seat]) -> list[Seat]:
    apart: list[Seat] = []
    for seat in seats:
        taken = {each.picture for each in (*seats, *apart)}
        free = [(picture, name) for picture, name in _FRIENDS.get(seat.kind, {}).items() if picture not in taken]
        is_twin = free and any((each.kind, each.picture) == (seat.kind, seat.picture) for each in apart)
        apart.append(replace(seat, picture=free[0][0], name=_(free[0][1])) if is_twin else seat)
    return apart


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


class TableLineup(Lineup):
    def __init__(self, host: Host, configuration: Configuration, earlier: TableLineup | None = None) -> None:
        self._host, self.configuration, players = host, configuration, configuration.players
        possible, self._keeps = configuration.rules.players, configuration.settings.keeps_profiles
        counts = range(max(players.least, possible[0]), min(players.most, possible[-1]) + 1) or possible
        humans = range(0 if players.without_human else 1, 2 if players.one_human else counts.stop)
        super().__init__(
            host, _computers(configuration), counts, humans=humans, stored_as=_STORED if self._keeps else ""
        )
        self.pictures: dict[str, Drawable] = {
            each.computer.id if each.computer else each.kind: each.picture
            for each in configuration.player_types
            if each.picture
        }
        """By kind of seat."""
        stored = host.storage.load(_STORED) if self._keeps else {}
        self._portraits: list[int] = _read_portraits(stored)
        self._follows_steps: bool = stored.get("follows_steps") is True
        """The chosen seats were only a step's own, so the next step may bring other robots."""
        if earlier:
            self.chosen, self._portraits = earlier.chosen, earlier._portraits
            self._follows_steps = earlier._follows_steps

    def rules(self, level: int, step_rules: Mapping[str, Any] | None = None) -> TableRules[Any, Any]:
        rules = self.configuration.rules()
        rules.level = level
        if step_rules:
            rules.step_rules = {name: value for name, value in step_rules.items() if name != "robots"}
        return rules

    def deal(
        self, level: int, seats: Sequence[Seat], seed: int, step_rules: Mapping[str, Any] | None = None
    ) -> Match[Any, Any]:
        return Match(self.rules(level, step_rules), seats, seed, self.computers)

    def seats_at(self, level: int, step_rules: Mapping[str, Any]) -> list[Seat]:
        """Players who were chosen stay at every step."""
        if self.allows(self.chosen) and not self._follows_steps:
            return self.chosen
        return self._dealt_seats(level, step_rules)

    def _dealt_seats(self, level: int, step_rules: Mapping[str, Any]) -> list[Seat]:
        """The child and the step's robots, or else the level's, if the look has not those."""
        chosen, self.chosen = self.chosen, []
        usual, self.chosen = self.seats(level), chosen
        known, ids = {each.id: each for each in self.computers}, str(step_rules.get("robots", "")).split()
        seats = usual[:1]
        for place, robot in enumerate(known[id] for id in ids if id in known):
            number = ids[: place + 1].count(robot.id)
            name = f"{robot.title} {number}" if number > 1 else robot.title
            seats.append(Seat(name=name, picture=robot.picture, kind=robot.id))
        return _told_apart(seats) if ids and len(seats) > len(ids) and self.allows(seats) else usual

    def choose_at(self, level: int, step_rules: Mapping[str, Any], seats: Sequence[Seat], *, keep: bool) -> None:
        self.choose(seats, keep=keep)
        self._follows_steps = bool(step_rules) and list(seats) == self._dealt_seats(level, step_rules)
        if keep and self._keeps:
            storage = self._host.storage
            storage.save(_STORED, storage.load(_STORED) | {"follows_steps": self._follows_steps})

    def in_order_of_play(self, level: int, step_rules: Mapping[str, Any]) -> list[Seat]:
        listed = _told_apart(self.seats_at(level, step_rules))
        return [listed[self.turned(number, len(listed))] for number in range(len(listed))]

    def turned(self, number: int, count: int) -> int:
        """The seat of a place in the dialog, and the other way round too."""
        return -number % count if self.configuration.players.order == "counterclockwise" else number

    def choose_portraits(self, portraits: Sequence[int], *, keep: bool) -> None:
        self._portraits, storage = list(portraits), self._host.storage
        if keep and self._keeps:
            storage.save(_STORED, storage.load(_STORED) | {"portraits": self._portraits})

    def portrait(self, number: int) -> int:
        """Which of the configuration's pictures that place in the dialog has, from 1. With 0 it has its own."""
        chosen = self._portraits[number] if number < len(self._portraits) else 0
        return chosen if 0 <= chosen <= len(self.configuration.players.pictures) else 0

    def face(self, seat: Seat, portrait: int = 0) -> Drawable:
        if portrait:
            return self.configuration.players.pictures[portrait - 1]
        is_friend = seat.picture in _FRIENDS.get(seat.kind, ())
        return seat.picture if seat.human or is_friend else self.pictures.get(seat.kind, seat.picture)

    def faces(self, seats: Sequence[Seat]) -> list[Drawable]:
        """Chosen portraits go only with the people whom they were chosen for."""
        portraits = {seat: self.portrait(number) for number, seat in enumerate(_told_apart(self.chosen))}
        return [self.face(seat, portraits.get(seat, 0)) for seat in seats]

    def piece(self, seat: int, look: Look) -> Drawable | None:
        colour = f"{self.configuration.players.piece_colour}{seat}"
        sets = [each for kind in ("pieceset", "cardset") for each in look.materials.values() if each.element == kind]
        own = (member.picture.source for each in sets for member in each.members if member.colour == colour)
        return next(own, None) if self.configuration.players.piece_colour else None


def _read_portraits(stored: dict[str, Any]) -> list[int]:
    portraits = stored.get("portraits")
    return [each if isinstance(each, int) else 0 for each in portraits] if isinstance(portraits, list) else []
