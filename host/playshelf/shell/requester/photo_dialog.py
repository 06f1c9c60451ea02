"""The dialog in which an editor offers the family's photos, with the disk as the other choice."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from playshelf.library.library import Offer
from playshelf.media import PICTURE, Source
from playshelf.shell.requester.thumbnails import GalleryDialog, OfferTile
from playshelf.translation import _
from playshelf.ui import Tile, theme


class PhotoDialog(GalleryDialog):
    def __init__(self, photos: Sequence[Source], then: Callable[[Source], object], browse: Callable[[], None]) -> None:
        def on_disk() -> None:
            self.close()
            browse()

        def pick(offer: Offer) -> None:
            self.close()
            then(offer.source)

        def tile(index: int) -> Tile:
            if index == 0:
                return Tile(_("From a file"), "📂", on_disk, colour=theme.PALE_GREEN)
            return OfferTile(Offer(photos[index - 1]), PICTURE, pick)

        super().__init__(_("Choose a picture"), "🖼️", len(photos) + 1, tile)
