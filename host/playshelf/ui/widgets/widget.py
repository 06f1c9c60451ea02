"""A rectangle that draws itself, may hold others, and may take input."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from typing import TYPE_CHECKING, Protocol

from playshelf.ui.drawing.geometry import NOWHERE, Rect

if TYPE_CHECKING:
    from playshelf.clock.timeline import Timeline
    from playshelf.media import Source
    from playshelf.ui.drawing.canvas import Canvas
    from playshelf.ui.drawing.pictures import Pictures
    from playshelf.ui.widgets.word_recording import Recorder


class Root(Protocol):
    """What a widget may ask of the stage that shows it."""

    clock: Timeline
    pictures: Pictures
    scale: float
    text_scale: float
    less_motion: bool
    keyboard: bool
    hovered: Widget | None
    sound: Callable[[str], object]
    paste: Callable[[], str]
    recorder: Callable[[], Recorder]

    @property
    def focus(self) -> Widget | None: ...

    def focus_on(self, widget: Widget) -> None: ...

    def rest_on(self, widget: Widget | None) -> None: ...

    def open(self, dialog: Widget) -> None: ...

    def close(self, dialog: Widget) -> None: ...


class Widget:
    """Children share their parent's coordinates, shifted by its `offset`. Input arrives in the widget's own."""

    control = False
    """It takes the pointer and the keyboard's focus."""
    caption = ""
    """The name by which a test finds a control."""
    clips = False
    """Its children are cut off at its edge."""
    offset: tuple[float, float] = (0, 0)

    def __init__(self, *children: Widget) -> None:
        self.rect = NOWHERE
        self.visible = True
        self.enabled = True
        self.parent: Widget | None = None
        self.children: list[Widget] = []
        self._kit_root_of: Root | None = None
        self.add(*children)

    def add(self, *children: Widget) -> None:
        """Holds these too, taking them from any other parent."""
        for child in children:
            if not hasattr(child, "parent"):
                raise TypeError(f"{type(child).__name__} must be a Widget whose __init__ calls super().__init__()")
            if child.parent:
                child.parent.remove(child)
            child.parent = self
            self.children.append(child)

    def remove(self, *children: Widget) -> None:
        """Lets go of those that it holds."""
        for child in children:
            if child.parent is self:
                self.children.remove(child)
                child.parent = None

    def replace(self, *children: Widget) -> None:
        """Holds these instead of what it held, and lays them out."""
        self.remove(*self.children)
        self.add(*children)
        if self.rect is not NOWHERE:
            self.layout()

    def place(self, rect: Rect) -> None:
        """Gives it its rectangle, and lays out its children."""
        self.rect = rect
        self.layout()

    def layout(self) -> None:
        """Override to `place` the children within `self.rect`."""

    def height_for(self, width: float) -> float:
        """The height that it would like in a column of this width."""
        return self.rect.height

    def draw(self, canvas: Canvas) -> None:
        """Its children are drawn after it."""

    def press(self, x: float, y: float) -> None:
        """The pointer went down on it. Only a `control` is told."""

    def drag(self, x: float, y: float) -> None:
        """The pointer moved while down."""

    def release(self, x: float, y: float) -> None:
        """Also called, far outside, when the press turns into scrolling or a dialog opens."""

    def hover(self, x: float, y: float) -> None:
        """The pointer moved over it while up."""

    def key(self, name: str) -> bool:
        """Return True if the key was used. Otherwise it goes to the parent."""
        return False

    @property
    def hovered(self) -> bool:
        """Whether the pointer is over it."""
        return (stage := self._kit_stage) is not None and stage.hovered is self

    @property
    def focused(self) -> bool:
        """It has the keyboard, and the keyboard is in use: draw a focus ring."""
        return (stage := self._kit_stage) is not None and stage.keyboard and stage.focus is self

    def take_focus(self) -> None:
        """Keys come here from now on."""
        if stage := self._kit_stage:
            stage.focus_on(self)

    # What follows is between the stage and the kit's own widgets. In every public widget such names start with _kit_,
    # so that a plugin's subclass may use any other.

    _kit_grabs_drags = True
    """A drag that starts on it is its own, and does not scroll what it is in."""
    _kit_named_when_held = False
    """A long press on it says its name."""
    _kit_types = False
    """It takes text, so a click gives it the keyboard and editing keys repeat."""

    @property
    def _kit_stage(self) -> Root | None:
        return self.parent._kit_stage if self.parent else self._kit_root_of

    def _kit_lineage(self) -> Iterator[Widget]:
        widget: Widget | None = self
        while widget:
            yield widget
            widget = widget.parent

    def _kit_window_rect(self) -> Rect:
        rect = self.rect
        for above in self.parent._kit_lineage() if self.parent else ():
            rect = rect.moved(*above.offset)
        return rect

    def _kit_seen_rect(self) -> Rect:
        """The part of it that is not cut off, in the window's coordinates."""
        rect = self._kit_window_rect()
        for above in self._kit_lineage():
            if above.clips:
                rect = rect.overlap(above._kit_window_rect())
        return rect

    def _kit_controls(self) -> Iterator[Widget]:
        if self.visible:
            if self.control and self.enabled:
                yield self
            for child in self.children:
                yield from child._kit_controls()

    def _kit_find(self, x: float, y: float) -> Widget | None:
        """The topmost control or scrolling area at a point."""
        inside = self.rect.contains(x, y)
        if not self.visible or (self.clips and not inside):
            return None
        for child in reversed(self.children):
            if found := child._kit_find(x - self.offset[0], y - self.offset[1]):
                return found
        return self if inside and (self.control or self.clips) and self.enabled else None

    def _kit_paint(self, canvas: Canvas) -> None:
        if not self.visible:
            return
        self.draw(canvas)
        if self.clips:
            window = self.rect.moved(-self.offset[0], -self.offset[1]).inset(-12)
            with canvas.clipped(self.rect), canvas.moved(*self.offset):
                for child in self.children:
                    if child.rect.overlap(window).height:
                        child._kit_paint(canvas)
        elif self.children:
            with canvas.moved(*self.offset):
                for child in self.children:
                    child._kit_paint(canvas)

    def _kit_said_aloud(self) -> Sequence[str | Source]:
        """What is said of it aloud."""
        return ()

    def _kit_repeats(self) -> bool:
        """Whether a held arrow or editing key is sent again and again while it has the focus."""
        return not self.clips

    def _kit_sound(self, name: str) -> None:
        if stage := self._kit_stage:
            stage.sound(name)

    def _kit_opened(self) -> None:
        """It was opened over the screen."""

    def _kit_hover_changed(self) -> None: ...

    def _kit_typed(self, text: str) -> None: ...

    def _kit_key_up(self, name: str) -> None: ...

    def _kit_interrupted(self) -> None:
        """The release that comes next, of the pointer or a key, is not the user's doing."""

    def _kit_scroll(self, distance: float) -> bool:
        """Return True if it is a thing that scrolls."""
        return False

    def _kit_reveal(self, rect: Rect) -> None:
        """Scrolls so that this part of the window's coordinates can be seen."""
