"""Which of an activity's content a child has finished, and which she is led to next."""

from __future__ import annotations

import zlib
from collections.abc import Sequence
from fnmatch import fnmatchcase
from functools import cached_property

from playshelf.children.activity_storage import works_folder
from playshelf.children.content_rules import key_of
from playshelf.children.events import FINISHED
from playshelf.children.household import Household
from playshelf.children.resets import Resets
from playshelf.contract.spec import ActivitySpec, LadderStep
from playshelf.library.library import Offer, level_of
from playshelf.media.content_kind import ContentKind

_GAMES_BETWEEN_RETURNS = 3
_GAMES_BEFORE_A_RETURN = 5


def _mark_of(offer: Offer) -> str:
    """Not the name itself, which would stay in the journal when a grown-up erases the item."""
    return f"{zlib.crc32(key_of(offer).encode(errors='replace')):08x}"


def is_named_by(offer: Offer, step: LadderStep) -> bool:
    return offer.is_own and any(fnmatchcase(offer.source.name, name) for name in step.content)


class FinishedContent:
    def __init__(self, household: Household, child: str, spec: ActivitySpec) -> None:
        self._journal, self._child, self._spec = household.journal, child, spec

    @cached_property
    def _history(self) -> list[tuple[str, bool]]:
        """Each finish, oldest first, as the item's mark and whether anything in it was missed."""
        found = self._journal.find(FINISHED, Resets(self._journal).stands, child=self._child, activity=self._spec.id)
        return [(each.item, bool(each.value)) for each in sorted(found, key=lambda each: (each.at, each.number))]

    @cached_property
    def _latest(self) -> dict[str, int]:
        """By mark, where it last stands in the history."""
        return {mark: number for number, (mark, _missed) in enumerate(self._history)}

    def has(self, offer: Offer) -> bool:
        return _mark_of(offer) in self._latest

    def note(self, offer: Offer, level: int, misses: int) -> None:
        """The caller saves the journal."""
        mark = _mark_of(offer)
        self._latest[mark] = len(self._history)
        self._history.append((mark, bool(misses)))
        self._journal.note(FINISHED, child=self._child, activity=self._spec.id, level=level, item=mark, value=misses)

    def suiting(
        self, offers: Sequence[Offer], kind: ContentKind[object], step: LadderStep | None, level: int
    ) -> list[Offer]:
        """Those that the step names, or else those of the level that no step names. Her own work is none of them."""
        if step and (named := [offer for offer in offers if is_named_by(offer, step)]):
            return named
        works, naming = works_folder(self._child, self._spec.id), [each for each in self._spec.steps if each.content]
        offers = [
            each for each in offers if each.package or not (each.source.path and each.source.path.parent == works)
        ]
        at_level = [each for each in offers if level_of(kind, each.source) in (None, level)] or offers
        return [offer for offer in at_level if not any(is_named_by(offer, each) for each in naming)] or at_level

    def next_among(self, offers: Sequence[Offer], current: Offer | None) -> Offer | None:
        """The first after the current one that is not finished, or else the one that was finished longest ago.

        Every third game goes back to one in which she missed something, once five games have followed it.
        """
        after = offers.index(current) + 1 if current in offers else 0
        places = {offer: self._latest.get(_mark_of(offer), -1) for offer in (*offers[after:], *offers[:after])}
        others = [offer for offer in places if offer != current] or list(places)
        if len(self._history) % _GAMES_BETWEEN_RETURNS == 0:
            due = range(len(self._history) - _GAMES_BEFORE_A_RETURN)
            others = [offer for offer in others if places[offer] in due and self._history[places[offer]][1]] or others
        return min(others, key=places.__getitem__, default=None)
