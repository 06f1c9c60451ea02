"""The child's gallery, where finished pictures hang."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Protocol

if TYPE_CHECKING:
    from PIL.Image import Image

    from playshelf.media import Source


class Gallery(Protocol):
    """This child's finished pictures, which the menu shows. In an editor's trial it is empty, and stays so."""

    def hang(self, name: str, picture: Callable[[], Image]) -> None:
        """Hangs a picture, in place of this activity's of the same name.

        `picture` is called on another thread, perhaps after the activity has ended, so give it a copy of what it draws.
        """

    def take_down(self, name: str) -> None:
        """Removes this activity's picture of that name, if there is one."""

    def names(self) -> Sequence[str]:
        """Of the pictures that this activity has hung, the newest first."""

    def pictures(self) -> Sequence[Source]:
        """From all activities, the newest first. One that has just been hung is here once it has been drawn."""
