"""The slow work before a game: reading a set from the playlist, dealing, and taking up a saved game."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from playshelf import ContentError, Translator
from playshelf.media import Source
from playshelf.turns import Match, Seat
from playshelf_pairs.cards import CardSet, Setup
from playshelf_pairs.choices import MOST_PLAYERS
from playshelf_pairs.computers import COMPUTERS
from playshelf_pairs.dealing import Deal, DealOptions, deal, deal_again
from playshelf_pairs.formats import SETS
from playshelf_pairs.rules import Table
from playshelf_pairs.scenery import Scenery, load_scenery

_ = Translator(__name__)
_LONGEST_SECONDS = 365 * 24 * 3600


@dataclass(frozen=True, kw_only=True)
class PreparedGame:
    source: Source
    deal: Deal
    scenery: Scenery
    match: Match[Table, int]
    seconds: float = 0

    def as_saved(self) -> dict[str, Any]:
        return {
            "set": self.source.name,  # Not its path, which an upgrade or a restored backup changes.
            "scenario": self.deal.scenario.number,
            "size": self.deal.size,
            "cards": [f.card.id for f in self.deal.faces],
            "apart": self.deal.set.sides_apart,
            "match": self.match.save(),
        }


@dataclass(frozen=True, kw_only=True)
class Preparation:
    """`sources` are tried in turn until one can be played. `read` holds the set that the host has read already."""

    sources: Sequence[Source]
    read: Mapping[Source, CardSet]
    wanted: DealOptions
    seats: Sequence[Seat]
    seed: int
    cards_seed: int
    """Chooses the cards, where `seed` chooses their places."""
    setup: Setup | None
    saved: Mapping[str, Any]

    def prepare(self) -> PreparedGame:
        if resumed := self._resumed():
            return resumed
        errors = []
        for source in self.sources:
            try:
                dealt = deal(self._set(source), self.wanted, self.cards_seed)
            except ContentError as error:
                errors.append(error)
            else:
                match = Match(dealt.rules, self.seats, self.seed, COMPUTERS)
                return PreparedGame(source=source, deal=dealt, scenery=load_scenery(dealt.set, self.setup), match=match)
        title = self.setup.title if self.setup else ""
        errors.append(ContentError(title, _("None of its sets can be found."), _("Check SetName in it.")))
        raise errors[0]

    def _set(self, source: Source) -> CardSet:
        cards = self.read.get(source) or SETS.read(source, [])
        if isinstance(cards, Setup):
            raise ContentError(str(source), _("This is a list of options, not a set of cards."))
        return cards

    def _resumed(self) -> PreparedGame | None:
        """A saved game that no longer fits its set gives way to a new one."""
        saved = self.saved
        if (source := next((each for each in self.sources if each.name == saved.get("set")), None)) is None:
            return None
        try:
            if not 2 <= saved["size"] <= len(saved["cards"]) // 2 or len(saved["cards"]) % saved["size"]:
                return None
            if (dealt := deal_again(self._set(source), saved["scenario"], saved["size"], saved["cards"])) is None:
                return None
            dealt = dealt.laid_apart() if saved.get("apart") is True else dealt
            match, seconds = Match.resume(dealt.rules, saved["match"], COMPUTERS), float(saved["seconds"])
        except (ContentError, KeyError, TypeError, ValueError, OverflowError):
            return None
        if match.over or not 0 < len(match.seats) <= MOST_PLAYERS:
            return None
        seconds = seconds if 0 <= seconds < _LONGEST_SECONDS else 0
        scenery = load_scenery(dealt.set, self.setup)
        return PreparedGame(source=source, deal=dealt, scenery=scenery, match=match, seconds=seconds)
