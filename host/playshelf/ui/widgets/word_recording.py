"""What the record button needs of the microphone and the recordings, which lie in a higher layer."""

from __future__ import annotations

from typing import Protocol


class Take(Protocol):
    """One hold of the button."""

    open: bool
    """False once it has ended, perhaps by itself."""
    level: float | None
    """From 0 to 1, or None until the microphone gives its first samples."""

    @property
    def brief(self) -> bool:
        """So far it is a click, and not a hold."""

    def follow(self) -> None:
        """Brings `open` and `level` up to date."""

    def cancel(self) -> None: ...

    def finish(self) -> None:
        """Keeps what was said and plays it back, or says why not."""


class Recorder(Protocol):
    changes: int
    """Goes up when a recording may have come or gone."""

    def has(self, text: str, language: str) -> bool: ...

    def play(self, text: str, language: str) -> None: ...

    def remove(self, text: str, language: str) -> None: ...

    def begin(self, text: str, language: str) -> Take: ...
