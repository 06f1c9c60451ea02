"""Choosing and showing places on the disk, for the pages of content, backups and plugins."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import Any

import platformdirs
from PIL.Image import Image

from playshelf.library.sorting import says_yes
from playshelf.media import PictureKind, Source, emoji_picture
from playshelf.media.content_kind import ContentKind
from playshelf.plugins.installing.archives import is_plugin
from playshelf.problems import Problem
from playshelf.shell.common.progress import Progress
from playshelf.shell.common.prompts import Prompts
from playshelf.shell.grown_ups.area import GrownUps
from playshelf.shell.requester.browser import Browser
from playshelf.system.file_manager import show_folder
from playshelf.translation import _
from playshelf.ui import Dialog, Tile, Widget, theme

Chosen = Callable[[Path], object]


class _AnyOf(ContentKind[Source]):
    """Shows the browser whatever one of these kinds claims. With none, it shows only folders and zips."""

    name = caption = ""

    def __init__(self, kinds: Sequence[ContentKind[Any]] = ()) -> None:
        # Any picture is a plain picture too, which is the quickest to tell and to show.
        self._kinds = sorted(kinds, key=lambda kind: not isinstance(kind, PictureKind))
        self.takes_pdf = any(kind.takes_pdf for kind in kinds)

    def claims(self, source: Source) -> bool:
        return any(says_yes(kind.claims, source) for kind in self._kinds)

    def thumbnail(self, source: Source, size: int) -> Image:
        kind = next((kind for kind in self._kinds if says_yes(kind.claims, source)), None)
        return kind.thumbnail(source, size) if kind else emoji_picture("📄", size)

    def read(self, source: Source, problems: list[Problem]) -> Source:
        return source

    def describe(self, content: Source) -> dict[str, object]:
        return {"file": content.name}


class _WheelBrowser(Browser):
    def _is_wanted(self, child: Source) -> bool:
        return child.path is not None and (child.path.is_dir() or is_plugin(child.path))

    def _tile(self, index: int) -> Widget:
        source = self._entries[index]
        if source.path and source.suffix == ".whl":
            name = " ".join(source.name.removeprefix("playshelf_").split("-")[:2])
            return Tile(name, "🧩", partial(self._take, source.path), colour=theme.WHITE)
        return super()._tile(index)

    def _take(self, path: Path) -> None:
        """The next search for content starts where the last one ended, and not here."""
        self.close()
        self._then(path)


class FolderBrowser(Browser):
    """For a place to save in, which may well be empty."""

    def __init__(self, prompts: Prompts, then: Chosen) -> None:
        super().__init__(prompts, _AnyOf(), then)
        self._whole.caption, self._whole.icon = _("Save here"), "💾"

    def _listed(self, folder: Path, listing: list[Source] | str) -> None:
        folders = (
            listing if isinstance(listing, str) else [each for each in listing if each.path and each.path.is_dir()]
        )
        super()._listed(folder, folders)
        if folder == self._folder and not isinstance(listing, str):
            self._whole.enabled, self._note = True, ""

    def _take_folder(self) -> None:
        self._take(self._folder)


def content_browser(prompts: Prompts, kinds: Sequence[ContentKind[Any]], then: Chosen) -> Browser:
    return Browser(prompts, _AnyOf(kinds), then)


def zip_browser(prompts: Prompts, then: Chosen) -> Browser:
    browser = Browser(prompts, _AnyOf(), then)
    browser._whole.visible = False
    return browser


def wheel_browser(prompts: Prompts, then: Chosen) -> Browser:
    browser = _WheelBrowser(prompts, _AnyOf(), then)
    browser._whole.visible = False
    if (downloads := platformdirs.user_downloads_path()).is_dir():
        browser._folder = downloads
    return browser


def show(area: GrownUps, folder: Path) -> None:
    def tried(opened: bool) -> None:
        if not opened:
            text = _("No file manager could be opened. The folder is {folder}.").format(folder=folder)
            area.stage.open(Dialog.message(_("Show folder"), "📁", text, width=900))

    if not area.sealed:
        area.clock.work(partial(show_folder, folder), tried)


def tell_where(area: GrownUps, title: str, file: Path, more: str = "") -> None:
    text = _("It is in {folder}, as {name}.").format(folder=file.parent, name=file.name)
    dialog = Dialog.message(title, "📦", f"{text} {more}".strip(), width=900)
    dialog.button(_("Show folder"), "📁", partial(show, area, file.parent))
    area.stage.open(dialog)


def make_way(area: GrownUps) -> bool:
    """Closes the dialogs for something that was dropped, unless work is under way."""
    dialogs = list(area.stage.dialogs)
    if any(isinstance(dialog, Progress) for dialog in dialogs):
        area.prompts.tell(_("Drop it again when this is finished."), "⏳")
        return False
    for dialog in reversed(dialogs):
        area.stage.close(dialog)
    return True
