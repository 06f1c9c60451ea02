"""The row of buttons under an activity, as the activity sees it."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING, Protocol

if TYPE_CHECKING:
    from playshelf.ui.drawing.pictures import Drawable
    from playshelf.ui.widgets.buttons import Button, Skin


class Toolbar(Protocol):
    """The host's own actions have the ids new, content, level, hint, give-up, scores and print."""

    def add(self, id: str, caption: str, icon: Drawable, action: Callable[[], None], *, locked: bool = False) -> Button:
        """A locked action asks for a grown-up first. An id that exists is replaced in its place."""

    def show(self, id: str, shown: bool = True) -> None:
        """Shows or hides an action, the host's own too."""

    def skin(self, icons: Mapping[str, Drawable], look: Skin | None = None) -> None:
        """Changes the pictures of actions (and of help) by id, and the look of the buttons here and in dialogs.

        `skin({})` undoes it.
        """
