"""Where one screen can lead, without knowing the screens there."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path
from typing import Protocol

from playshelf.media import Source
from playshelf.play.launch import Launch
from playshelf.plugins.discovery import Installed
from playshelf.shell.class_sync import ClassSync


class Routes(Protocol):
    @property
    def class_sync(self) -> ClassSync: ...

    def quit_if_saved(self) -> None: ...

    def enter(self, installed: Installed, launch: Launch | None = None) -> None: ...

    def edit(self, installed: Installed, source: Source | None) -> None: ...

    def offer_editor(self, installed: Installed, source: Source) -> None: ...

    def try_out(self, source: Source) -> None: ...

    def home(self) -> None: ...

    def stickers(self) -> None:
        """Leaves any activity for the sticker book, with the newest sticker in hand."""

    def gallery(self) -> None: ...

    def visit_grown_ups(self) -> None: ...

    def leave_grown_ups(self) -> None: ...

    def drop(self, paths: Sequence[Path]) -> None: ...

    def apply_settings(self, *, language_chosen: bool = False) -> None: ...

    def refresh_menu(self, turn_to: str = "") -> None: ...
