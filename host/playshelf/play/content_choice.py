"""The content of one session: what is on offer, which item is chosen, and reading it off the main thread."""

from __future__ import annotations

import logging
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Any

from playshelf.children.activity_storage import works_folder
from playshelf.children.content_rules import key_of
from playshelf.children.set_work import Task
from playshelf.children.work_folders import unsaved_works
from playshelf.clock.protocols import Clock, Timer
from playshelf.library import library
from playshelf.library.library import Offer, read_checked
from playshelf.media import Source
from playshelf.media.content_kind import ContentKind
from playshelf.play.services import Services
from playshelf.play.source_paths import path_of
from playshelf.play.tasks import key_for
from playshelf.problems import Problem

log = logging.getLogger(__name__)


def playable_among(offers: Sequence[Offer], kind: ContentKind[Any]) -> list[Offer]:
    """A kind that has no drafts is not asked about each of thousands of items."""
    if type(kind).playable is ContentKind.playable:
        return list(offers)
    return [each for each in offers if library.playable(kind, each.source)]


class ContentChoice:
    """`was_read` hears of each reading that ends: with no problems if it gave content."""

    def __init__(
        self,
        services: Services,
        activity: str,
        clock: Clock,
        was_read: Callable[[list[Problem]], None],
        *,
        for_child: bool,
    ) -> None:
        self._household, self._catalogue = services.household, services.catalogue
        self._activity, self._child = activity, services.household.children.playing.id
        self._clock, self._was_read, self._for_child = clock, was_read, for_child
        self.kind: ContentKind[Any] | None = None
        self.offer: Offer | None = None
        self.value: Any = None
        """What was read."""
        self.only: Sequence[Source] | None = None
        self.picked = False
        self.broken: set[Offer] = set()
        """Those that could not be read in this session."""
        self._named_elsewhere: Offer | None = None
        self._last_good: Offer | None = None
        self._reading: Timer | None = None

    @property
    def reading(self) -> bool:
        return self._reading is not None

    @property
    def title(self) -> str:
        return self.offer.title(self.kind) if self.offer and self.kind else ""

    @property
    def level(self) -> int | None:
        """That which the chosen item is filed under."""
        return library.level_of(self.kind, self.offer.source) if self.offer and self.kind else None

    @property
    def from_elsewhere(self) -> bool:
        """The session was entered with content that the next one could not offer."""
        return self._named_elsewhere is not None

    @property
    def lenders(self) -> list[str]:
        """The packages of other plugins whose content is on offer."""
        packs = self._catalogue.packs_for(self._activity, self.kind) if self.kind else []
        return list(dict.fromkeys(pack.package for pack in packs if pack.foreign))

    @property
    def key(self) -> str:
        return self.key_of(self.offer) if self.offer else ""

    def key_of(self, offer: Offer) -> str:
        """Tells an item from all others, from one session to the next."""
        return path_of(offer.source) if self._named_elsewhere and offer == self._named_elsewhere else key_of(offer)

    def offers(self, other: ContentKind[Any] | None = None, *, level: int = 1, drafts: bool = False) -> list[Offer]:
        """Of the activity's own kind, or of another. Those that are filed under another level come last."""
        if (kind := other or self.kind) is None:
            return []
        own = kind is self.kind
        packs = self._catalogue.packs_for(self._activity, kind) if own else []
        works = works_folder(self._child, self._activity) if own else None
        unsaved = unsaved_works(works, self._household.notices) if works else []
        offers = library.offers(kind, packs, works)
        if unsaved:
            offers = list(dict.fromkeys([*(Offer(work) for work in unsaved if library.claimed(kind, work)), *offers]))
        if own and self._for_child:
            offers = self._household.content_rules.sift(self._activity, self._child, kind, offers)
        offers = offers if drafts else playable_among(offers, kind)
        if type(kind).level is not ContentKind.level:
            offers.sort(key=lambda offer: library.level_of(kind, offer.source) not in (None, level))
        if not own or self.only is None:
            return offers
        known = {offer.source: offer for offer in offers}
        return [known.get(source) or Offer(source) for source in self.only]

    def name(self, source: Source, value: object) -> None:
        """Chooses what a command or a drop has named, whether or not it is on offer."""
        known = next((offer for offer in self.offers() if offer.source == source), None)
        self.picked, self._named_elsewhere = True, None if known else Offer(source)
        self.read(known or Offer(source), value)

    def name_set_work(self, source: Source, pieces: Mapping[str, str]) -> None:
        """Chooses set content, hidden or not. An unfinished piece that the child began from it takes its place."""
        assert self.kind
        packs = self._catalogue.packs_for(self._activity, self.kind)
        pack = next((pack for pack in packs if source.path and source.path.parent == pack.folder), None)
        package = pack.package if pack else ""
        offer, piece = Offer(source, package, pack=pack), pieces.get(f"{package}:{key_for(source, package)}")
        begun = (each for each in (self.offers() if piece else ()) if each.source.name == piece and not each.package)
        self.picked = True
        self.read(next((each for each in begun if self.kind.is_unfinished_work(each.source)), offer))

    def as_task(self, level: int, pieces: Mapping[str, str]) -> Task:
        """What is being played, as set work would name it. A piece that was begun from set content stands for that."""
        if (offer := self.offer) is None:
            return Task(self._activity, level=level)
        package, content = offer.package, key_for(offer.source, offer.package)
        if not content and (origin := next((key for key, name in pieces.items() if name == offer.source.name), "")):
            package, _colon, content = origin.partition(":")
        return Task(self._activity, content, level, package)

    def read(self, offer: Offer, value: object = None) -> None:
        """`value` spares reading it a second time."""
        if self.kind is None or (offer == self.offer and self._reading):
            return
        if self._reading:
            self._reading.cancel()
        self.offer = library.offer_for(self.kind, offer)
        job: Callable[[], tuple[Any, list[Problem]]]
        job = partial(read_checked, self.kind, offer.source) if value is None else lambda: (value, [])
        self._reading = self._clock.work(job, self._arrived)

    def show_to_maker(self, source: Source) -> None:
        """What a child saves shows to them, even if other new content does not."""
        rules, key = self._household.content_rules, key_of(Offer(source))
        if self._for_child and not rules.rule(self._activity, [self._child]).shows(key):
            rules.change(self._activity, [self._child], lambda rule: rule.showing([key], True))

    def forget(self, offer: Offer, level: int) -> None:
        """It has left the library."""
        if offer == self.offer:
            self.offer = self._last_good = self.value = None
            if offers := self.offers(level=level):
                self.read(offers[0])

    def _arrived(self, result: tuple[Any, list[Problem]]) -> None:
        value, problems = result
        self._reading = None
        for problem in problems:
            log.warning("%s", problem)
        if value is None:
            self.broken.update(filter(None, [self.offer]))
            self.offer = self._last_good
        else:
            self._last_good, self.value = self.offer, value
        self._was_read(problems if value is None else [])
