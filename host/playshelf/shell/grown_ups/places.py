"""Choosing and showing places on the disk, for the pages of content, backups and plugins."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from pathlib import Path

import platformdirs

from playshelf.media import Source
from playshelf.plugins.installing.archives import is_plugin
from playshelf.shell.common.progress import Progress
from playshelf.shell.grown_ups.area import GrownUps
from playshelf.shell.requester.browser import Browser
from playshelf.system.file_manager import show_folder
from playshelf.translation import _
from playshelf.ui import Dialog, Tile, Widget, theme

Chosen = Callable[[Path], object]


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


class _FolderBrowser(Browser):
    """For a place to save in, which may well be empty."""

    def _is_wanted(self, child: Source) -> bool:
        return child.path is not None and child.path.is_dir() and super()._is_wanted(child)

    def _listed(self, folder: Path, listing: list[Source] | str) -> None:
        super()._listed(folder, listing)
        if folder == self._folder and not isinstance(listing, str):
            self._whole.enabled, self._note = True, ""

    def _take_folder(self) -> None:
        self._take(self._folder)


def choose_folder(area: GrownUps, then: Chosen, caption: str = "", icon: str = "💾") -> None:
    browser = _FolderBrowser(area.prompts, [], then)
    browser._whole.caption, browser._whole.icon = caption or _("Save here"), icon
    area.stage.open(browser)


def choose_zip(area: GrownUps, then: Chosen) -> None:
    browser = Browser(area.prompts, [], then)
    browser._whole.visible = False
    area.stage.open(browser)


def choose_wheel(area: GrownUps, then: Chosen) -> None:
    browser = _WheelBrowser(area.prompts, [], then)
    browser._whole.visible = False
    if (downloads := platformdirs.user_downloads_path()).is_dir():
        browser._folder = downloads
    area.stage.open(browser)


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
