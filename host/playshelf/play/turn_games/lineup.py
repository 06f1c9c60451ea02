"""Who plays a turn game: the seats that a child last chose, or else the child and a computer."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import asdict, replace
from typing import TYPE_CHECKING, Any

from playshelf.translation import Translator, _
from playshelf.turns import Computer, Match, Rules, Seat, Sitting

if TYPE_CHECKING:
    from playshelf.contract.game import Game
    from playshelf.contract.host import Host
    from playshelf.contract.network import SharedGame
    from playshelf.media import Source
    from playshelf.ui import Drawable


class Lineup:
    """A `TurnGame` has one. A game that seats its players by itself can make its own."""

    def __init__(
        self,
        host: Host,
        computers: Sequence[Computer],
        counts: range,
        *,
        usual: int = 2,
        humans: range | None = None,
        stored_as: str = "players",
    ) -> None:
        """`computers` go from the weakest to the strongest. `counts` is how many can play, and `usual` how many do.

        `humans` is how many may be people. The seats are kept in `host.storage` beside whatever else is `stored_as`
        that name, or with no name not at all.
        """
        self.computers, self.counts = computers, counts
        self.humans = humans or range(1, counts.stop)
        self._kit_host, self._kit_stored_as = host, stored_as
        self._kit_usual = max(counts[0], min(usual, counts[-1]))
        self.chosen: list[Seat] = _seats_in(host.storage.load(stored_as)) if stored_as else []
        """Empty until players are chosen."""

    def allows(self, seats: Sequence[Seat]) -> bool:
        """Whether these seats can play."""
        known = all(seat.human or any(each.id == seat.kind for each in self.computers) for seat in seats)
        return known and len(seats) in self.counts and sum(seat.human for seat in seats) in self.humans

    def seats(self, level: int) -> list[Seat]:
        """The chosen seats. With none, the child meets the weakest computer at level 1 and the strongest above it."""
        if self.allows(self.chosen):
            return self.chosen
        child, other = self._kit_host.player, Seat(name=_("Player"))
        if self.computers:
            computer = self.computers[0 if level == 1 else -1]
            title = Translator(type(computer).__module__)(computer.title)
            other = Seat(name=title, picture=computer.picture, kind=computer.id)
        more = (replace(other, name=f"{other.name} {number}") for number in range(2, self._kit_usual))
        return [Seat(name=child.name, picture=child.picture), other, *more][: self._kit_usual]

    def choose(self, seats: Sequence[Seat], *, keep: bool = True) -> None:
        """These seats play from the next game on, and with `keep` at later visits too."""
        self.chosen, storage = list(seats), self._kit_host.storage
        if keep and (name := self._kit_stored_as):
            storage.save(name, storage.load(name) | {"seats": [asdict(seat) for seat in seats]})

    def add_button(self, action: Callable[[], None]) -> None:
        """Puts Players on the toolbar, with the id "players"."""
        self._kit_host.toolbar.add("players", _("Players"), "👫", action)

    def add_together_button(
        self,
        view_type: type,
        deal: Callable[[Game, Sequence[Seat], Callable[[SharedGame], None]], object],
        seated: Callable[[Sitting, Mapping[str, Any], Source | None], object],
        *,
        icon: Drawable = "🌐",
        port: int | None = None,
    ) -> None:
        """Puts Together on the toolbar, with the id "together". The arguments are those of `host.network.together`."""

        def together() -> None:
            least, most, network = max(2, self.counts[0]), self.counts[-1], self._kit_host.network
            network.together(
                least=least,
                most=most,
                computers=self.computers,
                view_type=view_type,
                deal=deal,
                seated=seated,
                port=port,
            )

        self._kit_host.toolbar.add("together", _("Together"), icon, together)

    def ask(self, seats: Sequence[Seat], then: Callable[[list[Seat]], None] | None = None, **extras: Any) -> None:
        """Shows `host.choose_players` with `seats` and the `extras`. Without `then`, those chosen begin a game."""

        def begin(chosen: list[Seat]) -> None:
            self.choose(chosen)
            self._kit_host.new_game()

        least, most = self.counts[0], self.counts[-1]
        self._kit_host.choose_players(
            seats, self.computers, then or begin, least=least, most=most, humans=self.humans, **extras
        )

    def resume(self, rules: Rules[Any, Any], saved: Mapping[str, Any]) -> Match[Any, Any]:
        """Takes up what `Match.save` gave. Raises ValueError if it does not fit these rules and players."""
        if not self.allows(_seats_in(saved)):
            raise ValueError("These players cannot play this game")
        return Match.resume(rules, saved, self.computers)


def _seats_in(stored: Mapping[str, Any]) -> list[Seat]:
    """The stored seats, or none at all if one is damaged."""
    try:
        return [Seat(**seat) for seat in stored["seats"]]
    except (KeyError, TypeError):
        return []
