"""An item of content as a tile, and a dialog full of tiles."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from playshelf.library.library import Offer
from playshelf.media import Source
from playshelf.media.content_kind import ContentKind
from playshelf.problems import ContentError, Problem
from playshelf.translation import _
from playshelf.ui import Button, Canvas, Dialog, Gallery, Rect, Tile, Widget, theme
from playshelf.ui.drawing.pictures import Thumbnail


def thumbnail_of(source: Source, kind: ContentKind[Any]) -> Thumbnail:
    return Thumbnail(source, f"{type(kind).__module__}.{type(kind).__name__}", kind.thumbnail, kind.sidecars)


class OfferTile(Tile):
    """One that turns out to be broken shows as broken, and a click on it says why.

    `finished` is given where a child chooses. Until it is true, an item whose title is the answer shows its cover.
    """

    def __init__(
        self,
        offer: Offer,
        kind: ContentKind[Any],
        choose: Callable[[Offer], object],
        *,
        selected: bool = False,
        even_broken: bool = False,
        caption: str = "",
        finished: bool | None = None,
    ) -> None:
        caption, thumbnail = caption or offer.title(kind), thumbnail_of(offer.source, kind)
        if finished is False and (cover := _cover_title(offer, kind)):
            key = f"{type(kind).__module__}.{type(kind).__name__} cover"
            caption, thumbnail = cover, Thumbnail(offer.source, key, kind.cover_thumbnail, kind.sidecars)
        super().__init__(caption, thumbnail, lambda: choose(offer), selected=selected, cover=True)
        self.offer, self._even_broken, self.finished = offer, even_broken, finished

    def _problem(self) -> Problem | None:
        error = self._kit_stage.pictures.error(self.icon) if self._kit_stage else None
        return error.problem() if error else None

    def draw_face(self, canvas: Canvas) -> Rect:
        if self._problem() is None:
            face = super().draw_face(canvas)
            if self.finished:
                _draw_tick(canvas, face)
            return face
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


def _cover_title(offer: Offer, kind: ContentKind[Any]) -> str:
    try:
        return kind.cover_title(offer.source)
    except ContentError:
        return ""


def _draw_tick(canvas: Canvas, face: Rect) -> None:
    """On a gold rosette at the picture's foot, unlike the green one at the top of what is selected."""
    size = min(56, face.width * 0.36)
    canvas.picture(
        "finished", Rect(face.right - size - 2, face.bottom - size - min(52, face.height * 0.34), size, size)
    )


class GalleryDialog(Dialog):
    """Fills the window with a gallery, and has buttons that page through it."""

    def __init__(
        self, title: str, icon: str, count: int, make: Callable[[int], Widget], width: int = 190, aspect: float = 0.88
    ) -> None:
        self.gallery = gallery = Gallery(count, make, width=width, aspect=aspect)
        super().__init__(title, icon, gallery, width=1900, tall=True)
        self.button(_("Back"), "no")
        self._up: Button = self.button(_("Up"), "up", lambda: gallery.page(-1), closes=False)
        self._down: Button = self.button(_("Down"), "down", lambda: gallery.page(1), closes=False)

    def draw(self, canvas: Canvas) -> None:
        self._up.enabled = self.gallery.position > 1
        self._down.enabled = self.gallery.position < self.gallery.farthest - 1
        super().draw(canvas)
