"""Where one screen can lead, without knowing the screens there."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Protocol

from playshelf.media import Source
from playshelf.play.launch import Launch
from playshelf.plugins.discovery import Installed


class Routes(Protocol):
    quit: Callable[[], None]

    def enter(self, installed: Installed, launch: Launch | None = None) -> None: ...

    def edit(self, installed: Installed, source: Source | None) -> None: ...

    def offer_editor(self, installed: Installed, source: Source) -> None: ...

    def try_out(self, source: Source) -> None: ...

    def home(self) -> None: ...

    def visit_grown_ups(self) -> None: ...

    def leave_grown_ups(self) -> None: ...

    def drop(self, paths: Sequence[Path]) -> None: ...

    def apply_settings(self, *, language_chosen: bool = False) -> None: ...

    def refresh_menu(self, turn_to: str = "") -> None: ...
