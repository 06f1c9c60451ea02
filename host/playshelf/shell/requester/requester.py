"""The picture requester: big thumbnails of the bundled content and the family's own."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import Any

from playshelf.library import library
from playshelf.library.library import Offer
from playshelf.media import Source
from playshelf.media.content_kind import ContentKind
from playshelf.play.content_choice import playable_among
from playshelf.problems import ContentError
from playshelf.shell.common.prompts import Prompts
from playshelf.shell.requester.thumbnails import GalleryDialog, OfferTile
from playshelf.shell.requester.topics import Group, GroupTile, by_topic
from playshelf.translation import _
from playshelf.ui import Canvas, Dialog, Tile, theme


class Requester(GalleryDialog):
    def __init__(
        self,
        prompts: Prompts,
        kind: ContentKind[Any],
        offers: Callable[[], Sequence[Offer]],
        then: Callable[[Offer], object],
        *,
        title: str,
        current: Offer | None,
        add: Callable[[list[Path]], object],
        edit: Callable[[Source | None], object] | None,
        removed: Callable[[Offer], object],
        bookmarked: Callable[[Offer], bool],
        finished: Callable[[Offer], bool],
    ) -> None:
        self.kind, self._prompts, self._then, self._add, self._removed = kind, prompts, then, add, removed
        self._find_offers, self._current, self._bookmarked = offers, current, bookmarked
        self._finished = finished
        self._group_dialog: GalleryDialog | None = None
        self._look()
        super().__init__(title, kind.icon, len(self._entries), self._tile)
        self._locked(_("Add your own"), "📂", self._browse)
        if edit:
            self._locked(_("Edit"), "✏️", partial(self._choose_what_to_edit, edit))
        if any(not offer.package for offer in self._with_drafts):
            self._locked(_("Remove"), "🗑️", self._choose_what_to_remove)

    def _locked(self, caption: str, icon: str, action: Callable[[], object]) -> None:
        self.button(caption, icon, partial(self._prompts.unlock, action), closes=False)._kit_badge = "🔒"

    def _look(self) -> None:
        self._with_drafts = self._find_offers()
        self._offers = playable_among(self._with_drafts, self.kind)
        self._entries = by_topic(self._offers, self.kind)

    def _own(self) -> list[Offer]:
        return [offer for offer in self._with_drafts if not offer.package and library.in_library(offer.source)]

    def _choose_what_to_edit(self, edit: Callable[[Source | None], object]) -> None:
        def tile(index: int) -> Tile:
            if index == 0:
                return Tile(_("Make a new one"), "add", partial(edit, None), colour=theme.PALE_GREEN)
            offer = self._with_drafts[index - 1]
            made = OfferTile(offer, self.kind, lambda offer: edit(offer.source), even_broken=True)
            made._kit_badge = None if offer in self._offers else "🚧"
            return made

        self._prompts.open(GalleryDialog(_("Edit which one?"), "✏️", len(self._with_drafts) + 1, tile))

    def _choose_what_to_remove(self) -> None:
        def ask(offer: Offer) -> None:
            self._prompts.confirm(_("Remove this one?"), _("Remove"), "🗑️", partial(remove, offer))

        def remove(offer: Offer) -> None:
            try:
                library.remove(offer.source, self.kind)
            except ContentError as error:
                self._prompts.open(Dialog.problems(_("That could not be done"), [error.problem()]))
            self._look()
            own[:] = self._own()
            self.gallery.refill(len(self._entries))
            dialog.gallery.refill(len(own))
            self._removed(offer)

        own, title = self._own(), _("Remove which one?")
        dialog = GalleryDialog(title, "🗑️", len(own), lambda at: OfferTile(own[at], self.kind, ask, even_broken=True))
        self._prompts.open(dialog)

    def _tile(self, index: int) -> Tile:
        if isinstance(entry := self._entries[index], Offer):
            return self._offer_tile(entry)
        colour = theme.TILE_COLOURS[index % len(theme.TILE_COLOURS)]
        return GroupTile(entry.title, entry.icon, partial(self._open_group, entry), colour=colour)

    def _open_group(self, group: Group) -> None:
        offers = group.offers
        dialog = GalleryDialog(group.title, group.icon, len(offers), lambda at: self._offer_tile(offers[at]))
        self._group_dialog = dialog
        self._prompts.open(dialog)

    def _offer_tile(self, offer: Offer) -> OfferTile:
        tile = OfferTile(offer, self.kind, self.pick, selected=offer == self._current, finished=self._finished(offer))
        tile._kit_bookmarked = self._bookmarked(offer)
        return tile

    def pick(self, offer: Offer) -> None:
        if self._group_dialog:
            self._group_dialog.close()
        self.close()
        self._then(offer)

    def _browse(self) -> None:
        from playshelf.shell.requester.browser import Browser

        self._prompts.open(Browser(self._prompts, [self.kind], lambda path: self._add([path])))

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        if not self._offers:
            canvas.text(_("There is nothing here yet. Drop a file on this window."), self.gallery.rect)
