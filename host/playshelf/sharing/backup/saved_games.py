"""Plans for the files of which only one copy can be used: waiting games, and what activities store."""

from __future__ import annotations

import tomllib
from collections import defaultdict
from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from itertools import takewhile
from pathlib import Path

from playshelf.children.events import LEFT, LOST, WON
from playshelf.library import versions
from playshelf.sharing.backup.changes import Plan
from playshelf.sharing.backup.reader import Backup
from playshelf.store.event import Event
from playshelf.store.journal import Journal
from playshelf.store.store import Data, typed

SLOTS = 8
"""As in `play/autosave.py`, which lies above this layer."""
_LARGEST = 64 << 20


@dataclass(frozen=True)
class _Game:
    id: str
    choice: tuple[int, str]
    age: tuple[int, float]
    """How often it was saved. Format 1 did not count, so the time on the game's own stopwatch comes next."""
    state: str
    step: str

    def is_rival_of(self, other: _Game) -> bool:
        """Games of different steps wait side by side."""
        return self.choice == other.choice and (self.step == other.step or not (self.step and other.step))


class SavedGames:
    def __init__(self, backup: Backup, events: Iterable[Event], journal: Journal, plan: Plan) -> None:
        self._backup, self._journal, self._plan = backup, journal, plan
        self._ends = defaultdict[str, list[Event]](list)
        for event in events:
            if event.kind in (WON, LOST, LEFT):
                self._ends[event.item].append(event)

    def plan_file(self, member: str, place: Path, topic: str) -> None:
        """The one that was saved more often is used. Of equals, the one that is here."""
        if not self._exists(place):
            return self._bring(member, place, topic)
        if place.is_file() and versions.file_digest(place) == self._backup.digest(member):
            return None
        ours, theirs = self._ours(place), self._theirs(member)
        if "values" in ours and ours["values"] == theirs.get("values"):
            return None
        if _saves(theirs) > _saves(ours):
            return self._bring(member, place, topic)
        return self.set_aside(member, place) if place.parent.name != "_host" else None

    def plan_games(self, members: Iterable[str], folder: Path, activity: str, moved: Mapping[str, str]) -> None:
        """`members` are one child's waiting games of one activity. `moved` gives the new names of their content."""
        places = [folder / f"{slot}-{activity}.toml" for slot in range(1, SLOTS + 1)]
        # A slot's file outlasts its game. One that is gone was lost, or was making way when a restore was killed.
        made_way = (next(self._plan.places_in_the_bin(each, versions.REPLACED)) for each in places if not each.exists())
        has_played_here = any(map(Path.exists, places)) and not any(map(Path.exists, made_way))
        held = {place: game for place in places if (game := _game_in(self._ours(place)))}
        held = {place: game for place, game in held.items() if not self._is_over(game, activity)}
        stored = {member: self._theirs(member) for member in members}
        waiting = {game.id for data in stored.values() if (game := _game_in(data))}
        for member, data in stored.items():
            if not (game := _game_in(data)) or self._is_over(game, activity):
                continue
            if is_moved := game.choice[1] in moved:
                data["values"]["content"] = moved[game.choice[1]]
                game = _game_in(data) or game
            rivals = [place for place, own in held.items() if own.id == game.id]
            rivals += [place for place, own in held.items() if own.is_rival_of(game)]
            place: Path | None
            if rivals and (own := held[place := rivals[0]]).id == game.id:
                if own.state == game.state:
                    continue
                place = place if game.age > own.age else None
            elif has_played_here and self._ends_here(game, activity, LEFT):
                place = None  # It was here, and has been given up or replaced.
            elif rivals:
                place = place if own.id not in waiting and self._was_replaced_there(own, activity) else None
            else:
                free = (place for place in (folder / Path(member).name, *places) if place in places)
                place = next((place for place in free if place not in held), None)
            if place is None:
                self.set_aside(member, folder / Path(member).name)
                continue
            self._bring(member, place, "saved", is_worth_keeping=place in held)
            held[place] = game
            if is_moved:
                import tomli_w

                self._backup.rewrite(member, tomli_w.dumps(data).encode())

    def _ends_here(self, game: _Game, activity: str, kind: str) -> list[Event]:
        return self._journal.find(kind, activity=activity, item=game.id)

    def _is_over(self, game: _Game, activity: str) -> bool:
        there = any(event.kind != LEFT and event.activity == activity for event in self._ends.get(game.id, ()))
        return there or any(self._ends_here(game, activity, kind) for kind in (WON, LOST))

    def _was_replaced_there(self, game: _Game, activity: str) -> bool:
        """The other computer had this game, with all that was played of it here, and began another instead."""
        here = {event[:2] for event in self._ends_here(game, activity, LEFT)}
        return bool(here) and here <= {event[:2] for event in self._ends.get(game.id, ())}

    def _bring(self, member: str, place: Path, topic: str, *, is_worth_keeping: bool = True) -> None:
        plan, is_a_game = self._plan, place.parent.name != "_host"
        if place not in plan.arrivals:
            plan.counts[topic if is_a_game else "children"] += 1
            plan.discards += filter(Path.exists, [_spare_of(place)])
            if place.exists() and is_worth_keeping and is_a_game:
                plan.make_way(place)
                plan.counts["aside"] += 1
            elif place.exists():
                plan.discards.append(place)
        plan.arrivals[place] = {member: ""}

    def set_aside(self, member: str, place: Path) -> None:
        earlier = filter(Path.is_file, takewhile(Path.exists, self._plan.places_in_the_bin(place)))
        if self._backup.digest(member) not in map(versions.file_digest, earlier):
            self._plan.arrivals[self._plan.into_the_bin(place)] = {member: ""}
            self._plan.counts["aside"] += 1

    def _exists(self, place: Path) -> bool:
        return place in self._plan.arrivals or place.exists() or _spare_of(place).exists()

    def _ours(self, place: Path) -> Data:
        if place in self._plan.arrivals:
            return self._theirs(next(iter(self._plan.arrivals[place])))
        files = filter(Path.is_file, (place, _spare_of(place)) if place.suffix == ".toml" else ())
        return next(filter(None, (_parsed(file.read_bytes()) for file in files)), {})

    def _theirs(self, member: str) -> Data:
        is_text = member.endswith(".toml") and self._backup.size(member) <= _LARGEST
        return _parsed(b"".join(self._backup.pieces(member))) if is_text else {}


def _spare_of(place: Path) -> Path:
    return place.with_name(f"{place.name}.spare")


def _parsed(text: bytes) -> Data:
    with suppress(ValueError, RecursionError):
        return tomllib.loads(text.decode("utf-8-sig"))
    return {}


def _saves(data: Data) -> int:
    """What cannot be read is older than anything that can."""
    return saves if type(saves := data.get("saves")) is int else 0 if data else -1


def _game_in(data: Data) -> _Game | None:
    with suppress(KeyError, TypeError, AttributeError):
        values = data["values"]
        choice = typed(values["level"], int), typed(values["content"], str)
        age = typed(values.get("saves", 0), int), typed(values["seconds"], int, float)
        id, step = typed(values.get("id", values["seed"]), str), typed(values.get("step", ""), str)
        return _Game(id, choice, age, typed(values["state"], str), step)
    return None
