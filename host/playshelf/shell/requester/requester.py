"""The picture requester: big thumbnails of the bundled content and the family's own."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING, Any

from playshelf.library import library
from playshelf.library.library import Offer
from playshelf.media import Source
from playshelf.media.content_kind import ContentKind
from playshelf.problems import ContentError, Problem
from playshelf.translation import _
from playshelf.ui import Button, Canvas, Dialog, Gallery, Rect, Tile, theme
from playshelf.ui.drawing.pictures import Thumbnail

if TYPE_CHECKING:
    from playshelf.shell.shell import Shell


def thumbnail_of(source: Source, kind: ContentKind[Any]) -> Thumbnail:
    return Thumbnail(source, f"{type(kind).__module__}.{type(kind).__name__}", kind.thumbnail, kind.sidecars)


class OfferTile(Tile):
    """One that turns out to be broken shows as broken, and a click on it says why."""

    def __init__(
        self,
        offer: Offer,
        kind: ContentKind[Any],
        choose: Callable[[Offer], object],
        *,
        selected: bool = False,
        even_broken: bool = False,
    ) -> None:
        thumbnail = thumbnail_of(offer.source, kind)
        super().__init__(offer.title(kind), thumbnail, lambda: choose(offer), selected=selected, cover=True)
        self.offer, self._even_broken = offer, even_broken

    def _problem(self) -> Problem | None:
        error = self._kit_stage.pictures.error(self.icon) if self._kit_stage else None
        return error.problem() if error else None

    def draw_face(self, canvas: Canvas) -> Rect:
        if self._problem() is None:
            return super().draw_face(canvas)
        canvas.box(self.rect, theme.TRACK, radius=theme.RADIUS)
        words, picture = self.rect.inset(8).cut_bottom(30)
        state, picture = picture.cut_bottom(28)
        canvas.picture("🩹", picture.inset(picture.height * 0.15))
        canvas.text(_("Broken"), state, size=theme.SMALL_TEXT, colour=theme.RED, bold=True)
        canvas.text(self.caption, words, size=theme.SMALL_TEXT)
        return self.rect

    def click(self) -> None:
        if (problem := self._problem()) and self._kit_stage and not self._even_broken:
            self._kit_stage.open(Dialog.problems(_("This one is broken"), [problem]))
        else:
            super().click()


class GalleryDialog(Dialog):
    """Fills the window with a gallery, and has buttons that page through it."""

    def __init__(self, title: str, icon: str, gallery: Gallery) -> None:
        super().__init__(title, icon, gallery, width=1900, tall=True)
        self.gallery = gallery
        self.button(_("Back"), "no")
        self._up: Button = self.button(_("Up"), "up", lambda: gallery.page(-1), closes=False)
        self._down: Button = self.button(_("Down"), "down", lambda: gallery.page(1), closes=False)

    def draw(self, canvas: Canvas) -> None:
        self._up.enabled = self.gallery.position > 1
        self._down.enabled = self.gallery.position < self.gallery.farthest - 1
        super().draw(canvas)


class Requester(GalleryDialog):
    def __init__(
        self,
        shell: Shell,
        kind: ContentKind[Any],
        offers: Callable[[], Sequence[Offer]],
        then: Callable[[Offer], object],
        *,
        title: str,
        current: Offer | None = None,
        edit: Callable[[Source | None], object] | None = None,
    ) -> None:
        self.kind, self._shell, self._then = kind, shell, then
        self._find_offers, self._current = offers, current
        self._look()
        super().__init__(title, kind.icon, Gallery(len(self._offers), self._tile, width=190, aspect=0.88))
        self.button(_("Add your own"), "📂", lambda: shell.unlock(self._browse), closes=False)._kit_badge = "🔒"
        if edit:
            self.button(
                _("Edit"), "✏️", lambda: shell.unlock(partial(self._choose_what_to_edit, edit)), closes=False
            )._kit_badge = "🔒"
        self._remove = self.button(_("Remove"), "🗑️", lambda: shell.unlock(self._choose_what_to_remove), closes=False)
        self._remove._kit_badge, self._remove.visible = "🔒", any(not offer.package for offer in self._with_drafts)

    def _look(self) -> None:
        self._with_drafts = self._find_offers()
        self._offers = [offer for offer in self._with_drafts if library.playable(self.kind, offer.source)]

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

        gallery = Gallery(len(self._with_drafts) + 1, tile, width=190, aspect=0.88)
        self._shell.stage.open(GalleryDialog(_("Edit which one?"), "✏️", gallery))

    def _choose_what_to_remove(self) -> None:
        def ask(offer: Offer) -> None:
            self._shell.confirm(_("Remove this one?"), _("Remove"), "🗑️", partial(remove, offer))

        def remove(offer: Offer) -> None:
            try:
                library.remove(offer.source, self.kind)
            except ContentError as error:
                self._shell.stage.open(Dialog.problems(_("That could not be done"), [error.problem()]))
            self._look()
            own[:] = self._own()
            self.gallery.refill(len(self._offers))
            gallery.refill(len(own))
            if self._shell.visit:
                self._shell.visit.forget(offer)

        own = self._own()
        gallery = Gallery(
            len(own), lambda index: OfferTile(own[index], self.kind, ask, even_broken=True), width=190, aspect=0.88
        )
        self._shell.stage.open(GalleryDialog(_("Remove which one?"), "🗑️", gallery))

    def _tile(self, index: int) -> OfferTile:
        offer = self._offers[index]
        return OfferTile(offer, self.kind, self.pick, selected=offer == self._current)

    def pick(self, offer: Offer) -> None:
        self.close()
        self._then(offer)

    def _browse(self) -> None:
        from playshelf.shell.requester.browser import Browser

        self._shell.stage.open(Browser(self._shell, self.kind, lambda path: self._shell.drop([path])))

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        if not self._offers:
            canvas.text(_("There is nothing here yet. Drop a file on this window."), self.gallery.rect)
