"""The activity's part of the window."""

from __future__ import annotations

from typing import TYPE_CHECKING, Protocol

if TYPE_CHECKING:
    from playshelf.ui import Drawable, Rect, Widget


class Area(Protocol):
    """The part of the window that is the activity's. One unit is one pixel in a 1280x800 window."""

    cursor: Drawable | None
    """A picture that stands for the pointer while it is over the area; None is the usual arrow."""
    backdrop: tuple[str, str]
    """The colours at the top and the bottom of the window. Setting them puts away the spec's scenery."""
    title: str
    """Shown beside the level and the clock, where there are any. Each game starts with its content's."""

    @property
    def rect(self) -> Rect:
        """Its size, with the top left at 0, 0."""

    @property
    def scale(self) -> float:
        """Pixels to the unit. `resize` is called when it changes."""

    @property
    def keyboard(self) -> bool:
        """Whether the keyboard is in use and its keys come here, so that a focus ring should be drawn."""

    @property
    def modifiers(self) -> frozenset[str]:
        """Which of "shift" and "alt" were held as the last key went down. A key's name does not say."""

    @property
    def less_motion(self) -> bool:
        """Whether a grown-up asked for it, so that what moves only as decoration should keep still."""

    def add(self, *widgets: Widget) -> None:
        """Shows widgets over the drawing, until they are removed. Place them in `resize`."""

    def remove(self, *widgets: Widget) -> None:
        """Takes widgets away. One that is not there is passed over."""

    def redraw(self) -> None:
        """Asks for a drawing after a change that came from neither input nor the clock. Any thread may call it."""
