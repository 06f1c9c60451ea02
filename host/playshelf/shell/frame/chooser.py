"""The content of one visit: what is on offer, which item is chosen, and reading it off the main thread."""

from __future__ import annotations

import logging
from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING, Any

from playshelf.children.content_rules import key_of
from playshelf.children.works import works_folder
from playshelf.clock.protocols import Timer
from playshelf.library import library
from playshelf.library.intake import read_checked
from playshelf.library.library import Offer
from playshelf.media import Source
from playshelf.media.content_kind import ContentKind
from playshelf.problems import Problem
from playshelf.shell.requester.requester import GalleryDialog, OfferTile, Requester
from playshelf.translation import _
from playshelf.ui import Gallery

if TYPE_CHECKING:
    from playshelf.shell.frame.visit import Visit

log = logging.getLogger(__name__)


class Chooser:
    """`was_read` hears of each reading that ends: with no problems if it gave content."""

    def __init__(self, visit: Visit, was_read: Callable[[list[Problem]], None]) -> None:
        self._visit, self._was_read = visit, was_read
        self.kind: ContentKind[Any] | None = None
        self.offer: Offer | None = None
        self.content: Any = None
        self.only: Sequence[Source] | None = None
        self._last_good: Offer | None = None
        self._reading: Timer | None = None

    @property
    def reading(self) -> bool:
        return self._reading is not None

    @property
    def title(self) -> str:
        return self.offer.title(self.kind) if self.offer and self.kind else ""

    def offers(self, kind: ContentKind[Any] | None = None, *, drafts: bool = False) -> list[Offer]:
        if (kind := kind or self.kind) is None:
            return []
        folders = self._visit.shell.catalogue.folders_for(self._visit.spec.id) if kind is self.kind else []
        works = works_folder(self._visit.child.id, self._visit.spec.id) if kind is self.kind else None
        visit, offers = self._visit, library.offers(kind, folders, works)
        if kind is self.kind and not visit.for_grown_ups:
            offers = visit.shell.household.content_rules.sift(visit.spec.id, visit.child.id, kind, offers)
        offers = [each for each in offers if drafts or library.playable(kind, each.source)]
        offers.sort(key=lambda offer: library.level_of(kind, offer.source) not in (None, self._visit.level))
        if kind is not self.kind or self.only is None:
            return offers
        known = {offer.source: offer for offer in offers}
        return [known.get(source) or Offer(source) for source in self.only]

    def request(self, kind: ContentKind[Any] | None, then: Callable[[Offer], object]) -> None:
        if (kind := kind or self.kind) is None:
            raise ValueError("This activity declares no content, so name the kind to choose from")
        visit = self._visit
        title, offers = visit.translate(kind.caption), partial(self.offers, kind, drafts=True)
        edit = partial(visit.shell.edit, visit.installed) if kind is self.kind and visit.may_edit else None
        visit.shell.stage.open(Requester(visit.shell, kind, offers, then, title=title, current=self.offer, edit=edit))

    def request_several(self, chosen: Sequence[Source], then: Callable[[list[Source]], object]) -> None:
        def tile(index: int) -> OfferTile:
            def tick(offer: Offer) -> None:
                ticked.symmetric_difference_update([offer.source])
                made.selected = offer.source in ticked

            assert self.kind
            made = OfferTile(offers[index], self.kind, tick, selected=offers[index].source in ticked)
            return made

        offers, ticked = self.offers(), set(chosen)
        dialog = GalleryDialog(
            _("Tick the ones to play with"), "✅", Gallery(len(offers), tile, width=190, aspect=0.88)
        )
        dialog.button(_("OK"), "yes", lambda: then([offer.source for offer in offers if offer.source in ticked]))
        self._visit.shell.stage.open(dialog)

    def read(self, offer: Offer, content: object = None) -> None:
        """`content` spares reading it a second time."""
        if self.kind is None or (offer == self.offer and self._reading):
            return
        if self._reading:
            self._reading.cancel()
        self.offer = offer
        job: Callable[[], tuple[Any, list[Problem]]]
        job = partial(read_checked, self.kind, offer.source) if content is None else lambda: (content, [])
        self._reading = self._visit.clock.work(job, self._arrived)

    def made(self, source: Source) -> None:
        """What a child saves shows to them, even if other new content does not."""
        visit, shown, key = self._visit, self._visit.shell.household.content_rules, key_of(Offer(source))
        if not visit.for_grown_ups and not shown.rules(visit.spec.id, [visit.child.id])[0].shows(key):
            shown.change(visit.spec.id, [visit.child.id], lambda rule: rule.showing([key], True))

    def forget(self, offer: Offer) -> None:
        """It has left the library."""
        if offer == self.offer:
            self.offer = self._last_good = self.content = None
            if offers := self.offers():
                self.read(offers[0])

    def _arrived(self, result: tuple[Any, list[Problem]]) -> None:
        content, problems = result
        self._reading = None
        for problem in problems:
            log.warning("%s", problem)
        if content is None:
            self.offer = self._last_good
        else:
            self._last_good, self.content = self.offer, content
        self._was_read(problems if content is None else [])
