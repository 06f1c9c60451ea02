"""Opens the requester for a session, and hands it what was picked."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import Any

from playshelf.library.library import Offer
from playshelf.media import PICTURE, Source
from playshelf.media.content_kind import ContentKind
from playshelf.play.session import Session
from playshelf.shell.common.prompts import Prompts
from playshelf.shell.common.routes import Routes
from playshelf.shell.frame.frame import Frame
from playshelf.shell.frame.levels import has_bookmark
from playshelf.shell.requester.requester import Requester
from playshelf.shell.requester.thumbnails import GalleryDialog, OfferTile
from playshelf.translation import _


class Chooser:
    """Implements the contract's `Requester`."""

    def __init__(self, session: Session, frame: Frame, prompts: Prompts, routes: Routes) -> None:
        self._session, self._content, self._frame = session, session.content, frame
        self._prompts, self._routes = prompts, routes

    def request(self, other: ContentKind[Any] | None, then: Callable[[Offer], object]) -> None:
        session, content = self._session, self._content
        if (kind := other or content.kind) is None:
            raise ValueError("This activity declares no content, so name the kind to choose from")
        edit = partial(self._routes.edit, session.installed) if kind is content.kind and session.may_edit else None
        requester = Requester(
            self._prompts,
            kind,
            partial(content.offers, kind, level=session.level, drafts=True),
            then,
            title=session.translate(kind.caption),
            current=content.offer,
            add=self._routes.drop,
            edit=edit,
            removed=self._forget,
            bookmarked=lambda offer: kind is content.kind and has_bookmark(session, offer),
            finished=lambda offer: kind is content.kind and session.course.finished.has(offer),
        )
        self._prompts.open(requester)

    def _forget(self, offer: Offer) -> None:
        self._content.forget(offer, self._session.level)
        if self._frame.start_card:
            self._frame.start_card.refresh(afresh=True)

    def choose(self, then: Callable[[Source], None], kind: ContentKind[Any] | None = None) -> None:
        self.request(kind, lambda offer: then(offer.source))

    def choose_several(self, chosen: Sequence[Source], then: Callable[[list[Source]], None]) -> None:
        def tile(index: int) -> OfferTile:
            def tick(offer: Offer) -> None:
                ticked.symmetric_difference_update([offer.source])
                made.selected = offer.source in ticked

            assert self._content.kind
            made = OfferTile(offers[index], self._content.kind, tick, selected=offers[index].source in ticked)
            return made

        offers, ticked = self._content.offers(level=self._session.level), set(chosen)
        dialog = GalleryDialog(_("Tick the ones to play with"), "✅", len(offers), tile)
        dialog.button(_("OK"), "yes", lambda: then([offer.source for offer in offers if offer.source in ticked]))
        self._prompts.open(dialog)

    def offered(self, kind: ContentKind[Any] | None = None) -> list[Source]:
        return [offer.source for offer in self._content.offers(kind, level=self._session.level)]

    def limit(self, sources: Sequence[Source] | None) -> None:
        self._content.only = None if sources is None else list(sources)

    def browse(self, then: Callable[[list[Source]], None], kind: ContentKind[Any]) -> None:
        from playshelf.library.family_photos import family_photos
        from playshelf.library.sorting import survey
        from playshelf.shell.requester.browser import Browser
        from playshelf.shell.requester.photo_dialog import PhotoDialog

        def chosen(path: Path) -> None:
            self._session.clock.work(lambda: [item for _kind, item in survey(kind, path).wanted], then)

        def on_disk() -> None:
            self._prompts.open(Browser(self._prompts, [kind], chosen))

        def offer(photos: list[Source]) -> None:
            if photos:
                self._prompts.open(PhotoDialog(photos, lambda photo: then([photo]), on_disk))
            else:
                on_disk()

        self._prompts.unlock(partial(self._session.clock.work, family_photos, offer) if kind is PICTURE else on_disk)
