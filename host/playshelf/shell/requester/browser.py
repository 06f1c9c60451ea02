"""Looking through the disk for content, behind the lock."""

from __future__ import annotations

import os
import sys
from collections.abc import Callable, Sequence
from functools import cache, partial
from pathlib import Path
from typing import Any

import platformdirs

from playshelf.library.library import Offer, claimed
from playshelf.library.sorting import says_yes
from playshelf.media import PictureKind, Source
from playshelf.media.content_kind import ContentKind
from playshelf.problems import ContentError
from playshelf.shell.common.prompts import Prompts
from playshelf.shell.requester.thumbnails import GalleryDialog, OfferTile
from playshelf.system.drives import drives, is_hidden
from playshelf.translation import _
from playshelf.ui import Canvas, Tile, TileDialog, Widget, theme


def places() -> list[tuple[str, str, Path]]:
    """The title, icon and path of the usual folders, and of whatever is plugged in."""
    folders = [
        (_("Pictures"), "🖼️", platformdirs.user_pictures_path()),
        (_("Desktop"), "🖥️", platformdirs.user_desktop_path()),
        (_("Downloads"), "📥", platformdirs.user_downloads_path()),
        (_("Documents"), "📄", platformdirs.user_documents_path()),
        (_("Home folder"), "🏠", Path.home()),
    ]
    found = [place for place in folders if os.access(place[2], os.R_OK)]
    found += [(title, "💽", path) for title, path in drives()]
    return found if sys.platform == "win32" else [*found, (_("Computer"), "💻", Path("/"))]


class Browser(GalleryDialog):
    """It shows folders and zips, and the files that one of these kinds of content claims."""

    def __init__(self, prompts: Prompts, kinds: Sequence[ContentKind[Any]], then: Callable[[Path], object]) -> None:
        self._prompts, self._then, self._kind_of = prompts, then, cache(self._find_kind)
        # Any picture is a plain picture too, which is the quickest to tell and to show.
        self._kinds = sorted(kinds, key=lambda kind: not isinstance(kind, PictureKind))
        self._folder = prompts.last_browsed or places()[0][2]
        self._entries: list[Source] = []
        self._note = ""
        super().__init__("", "📂", 0, self._tile, width=170, aspect=0.95)
        self._outer = self.button(_("Folder above"), "↖️", lambda: self.show(self._folder.parent), closes=False)
        self.button(_("Places"), "🧭", self._choose_place, closes=False)
        self._whole = self.button(_("Use this folder"), "add", self._take_folder, closes=False)

    def _kit_opened(self) -> None:
        super()._kit_opened()
        self.show(self._folder)

    def show(self, folder: Path) -> None:
        self._folder, self._entries, self._note = folder, [], _("Looking…")
        self.title = folder.name or str(folder)
        self._outer.enabled, self._whole.enabled = folder.parent != folder, False
        self.gallery.refill(0)
        self._prompts.stage.same_place_is_new()
        self._prompts.stage.clock.work(partial(self._list, folder), partial(self._listed, folder))

    def _list(self, folder: Path) -> list[Source] | str:
        try:
            children = Source(folder).children()
        except ContentError as error:
            return error.cause
        return sorted(filter(self._is_wanted, children), key=lambda child: not child.is_folder)

    def _is_wanted(self, child: Source) -> bool:
        if child.path and is_hidden(child.path):
            return False
        is_pdf = child.suffix == ".pdf" and any(kind.takes_pdf for kind in self._kinds)
        return child.is_folder or is_pdf or self._kind_of(child) is not None

    def _find_kind(self, source: Source) -> ContentKind[Any] | None:
        return next((kind for kind in self._kinds if says_yes(partial(claimed, kind), source)), None)

    def _listed(self, folder: Path, listing: list[Source] | str) -> None:
        if folder != self._folder:
            return
        self._entries = [] if isinstance(listing, str) else listing
        self._note = listing if isinstance(listing, str) else "" if listing else _("There is nothing to use in here.")
        self._whole.enabled = bool(self._entries)
        self.gallery.refill(len(self._entries))
        self.gallery.position = 0

    def _tile(self, index: int) -> Widget:
        source = self._entries[index]
        path = source.path or self._folder / source.name
        if source.is_folder:
            open_it = partial(self.show if path.is_dir() else self._take, path)
            return Tile(source.name, "📁" if path.is_dir() else "📦", open_it, colour=theme.PLATE)
        if source.suffix == ".pdf" or (kind := self._kind_of(source)) is None:
            return Tile(source.name, "📄", partial(self._take, path), colour=theme.PLATE)
        return OfferTile(Offer(source), kind, lambda _offer: self._take(path), caption=source.title)

    def _choose_place(self) -> None:
        tiles = [Tile(title, icon, partial(self.show, path)) for title, icon, path in places()]
        self._prompts.open(TileDialog(_("Places"), "🧭", tiles, (160, 150), width=800))

    def _take_folder(self) -> None:
        if Path.home().is_relative_to(self._folder):
            self._prompts.tell(_("That would take in all your files. Open a folder inside this one."))
        else:
            self._take(self._folder)

    def _take(self, path: Path) -> None:
        self.close()
        self._prompts.last_browsed = self._folder
        self._then(path)

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        canvas.text(self._note, self.gallery.rect.inset(40))
