"""What has been chosen for Pairs: players, playlist, scenario and options, by the child or by an ini."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any

from playshelf import Game, Host, Lineup, Settings, Translator, language
from playshelf.media import Source
from playshelf.turns import Seat
from playshelf_pairs.cards import Setup
from playshelf_pairs.computers import COMPUTERS
from playshelf_pairs.dealing import LEVEL_CARDS, DealOptions
from playshelf_pairs.formats import SETS

_ = Translator(__name__)

CUSTOM = len(LEVEL_CARDS) + 1
MOST_PLAYERS = 4
_GAME_SETTINGS = {"cards": "game", "group": "game", "mode": "game", "random-set": "sets"}
_OPTIONS = {"preview": "preview", "countdown": "", "blink": "blink", "vanish": "vanish", "background": "background"}
_OPTIONS |= dict.fromkeys(("sound-right", "sound-wrong", "sound-end"), "sound")
"""Each with the name by which an ini hides it."""
_FRIENDS = "🐻🐰🐼🦁"


def deal_options(level: int, settings: Settings, rules: Mapping[str, Any], scenario: int | None = None) -> DealOptions:
    cards, size = (settings["cards"], settings["group"]) if level == CUSTOM else (LEVEL_CARDS[level], 2)
    return DealOptions(
        cards=rules.get("cards", cards),
        size=rules.get("group", size),
        different=settings["mode"] == "different",
        scenario=scenario,
        up_to=rules.get("up-to"),
        apart=rules.get("apart", False),
    )


class Choices:
    def __init__(self, host: Host) -> None:
        self._host = host
        self.lineup = Lineup(host, COMPUTERS, range(1, MOST_PLAYERS + 1), usual=1, stored_as="choices")
        self.setup: Setup | None = None
        self.scenario: int | None = None
        self._seats_from_ini: list[Seat] = []

    def follow(self, setup: Setup) -> None:
        """An ini holds for the rest of the visit, and changes nothing that is stored."""
        self.setup, self.scenario = setup, setup.scenario.get(language())
        for setting, value in setup.options.items():
            self._host.settings.suggest(setting, value)
        self._seats_from_ini = [self._seat(number, *player) for number, player in enumerate(setup.players)]
        self._host.requester.limit(None)
        self._host.requester.limit(self.playlist() if setup.only_those else self._all_sets())

    def _seat(self, number: int, kind: str, name: str) -> Seat:
        if computer := next((each for each in COMPUTERS if each.id == kind), None):
            return Seat(name=name or _(computer.title), picture=computer.picture, kind=kind)
        if number == 0:
            return Seat(name=name or self._host.player.name, picture=self._host.player.picture)
        return Seat(name=name or _("Player {number}").format(number=number + 1), picture=_FRIENDS[number])

    def shows(self, part: str) -> bool:
        return self.setup is None or part not in self.setup.hidden

    def game_settings(self) -> list[str]:
        return [setting for setting, part in _GAME_SETTINGS.items() if self.shows(part)]

    def options(self) -> list[str]:
        return [setting for setting, part in _OPTIONS.items() if self.shows(part)]

    def deal_options(self, game: Game) -> DealOptions:
        return deal_options(game.level, self._host.settings, game.rules, self.scenario)

    def seats(self, level: int) -> list[Seat]:
        alone = [Seat(name=self._host.player.name, picture=self._host.player.picture)]
        if level != CUSTOM:
            return alone
        seats = self._seats_from_ini[:MOST_PLAYERS] or self.lineup.seats(level)
        # Teachers take no groups, so by themselves they would never finish.
        return seats if {seat.kind for seat in seats} - {"teacher"} else [*alone, *seats][:MOST_PLAYERS]

    def keep_seats(self, seats: Sequence[Seat]) -> None:
        self._seats_from_ini = []
        self.lineup.choose([] if list(seats) == self.seats(1) else seats)

    def _all_sets(self) -> list[Source]:
        beside = self.setup.sets if self.setup and not self.setup.only_those else ()
        return list(dict.fromkeys([*beside, *self._host.requester.offered()]))

    def playlist(self) -> list[Source]:
        """With nothing ticked it is every set."""
        sets = [each for each in self._all_sets() if each.suffix != ".ini"]
        if self.setup and self.setup.set_names:
            # A set beside the ini comes before one of the same name in the library.
            by_name = {
                name.casefold(): each for each in [*sets, *self.setup.sets] for name in (each.stem, SETS.title(each))
            }
            named = [by_name[name.casefold()] for name in self.setup.set_names if name.casefold() in by_name]
            return list(dict.fromkeys(named)) or ([] if self.setup.only_those else sets)
        if self.setup and self.setup.sets:
            return list(self.setup.sets)
        ticked = self._host.storage.load("choices").get("playlist")
        return [each for each in sets if isinstance(ticked, list) and each.name in ticked] or sets

    def keep_playlist(self, sources: Sequence[Source]) -> None:
        storage = self._host.storage
        storage.save("choices", storage.load("choices") | {"playlist": [source.name for source in sources]})
