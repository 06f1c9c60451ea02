"""Things to press: each is a picture with a caption under it."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from playshelf.ui import theme
from playshelf.ui.drawing.canvas import Canvas
from playshelf.ui.drawing.geometry import Rect
from playshelf.ui.drawing.pictures import Drawable
from playshelf.ui.widgets.widget import Widget

_CAPTION_HEIGHT = 32


@dataclass(frozen=True, kw_only=True)
class Skin:
    """A look for the buttons of the toolbar and of dialogs: a picture or a colour, and the caption's ink and place."""

    up: Drawable | None = None
    """Twice as wide as tall. A button shows its two ends, and as much of the middle as there is room for."""
    down: Drawable | None = None
    colour: str = ""
    ink: str = theme.INK
    centre: tuple[float, float] = (0.5, 0.5)
    """In fractions of the picture."""
    shift: tuple[float, float] = (0, 0)
    """While it is pressed."""
    margin: float = 0
    """Extra room round the icon."""


_NO_SKIN = Skin()


class Button(Widget):
    """Subclass it and override `draw_face` for another look with the same feel."""

    control = True
    _kit_grabs_drags = False

    def __init__(
        self,
        caption: str,
        icon: Drawable,
        action: Callable[[], object] | None = None,
        *,
        colour: str = theme.PLATE,
        selected: bool = False,
    ) -> None:
        super().__init__()
        self.caption, self.icon, self.action, self.colour = caption, icon, action, colour
        self.selected = selected
        """Marked with a ring and a tick."""
        self._kit_skin: Skin | None = None
        self._kit_badge: Drawable | None = None
        self._kit_bookmarked = False
        self._kit_down = False
        self._kit_swell = 1.0

    @property
    def _kit_named_when_held(self) -> bool:  # type: ignore[override]
        """Not one that makes its own use of a press."""
        return type(self).press is Button.press

    def click(self) -> None:
        """Does its action, as a click would."""
        if self.action:
            self.action()

    def height_for(self, width: float) -> float:
        return theme.BUTTON_HEIGHT

    def draw(self, canvas: Canvas) -> None:
        with canvas.moved(scale=self._kit_swell, about=self.rect.centre, opacity=1 if self.enabled else 0.35):
            face = self.draw_face(canvas)
            if self.selected:
                canvas.box(face, theme.GREEN, radius=theme.RADIUS, outline=5)
            if badge := "yes" if self.selected else self._kit_badge:
                canvas.picture(badge, Rect(face.right - 28, face.y - 4, 32, 32))
            if self._kit_bookmarked:
                size = 76 if face.width > 240 else 52
                canvas.picture("bookmark", Rect(face.x, face.y - size * 0.1, size, size))
            if self.focused:
                canvas.focus_ring(face)

    def draw_face(self, canvas: Canvas) -> Rect:
        """Draws it at rest, and returns the rectangle that marks go round."""
        if self._kit_skin and (self._kit_skin.up or self._kit_skin.colour):
            return self._kit_draw_in_skin(canvas, self._kit_skin)
        words, plate = self.rect.cut_bottom(_CAPTION_HEIGHT)
        plate = plate.inset(min(8, max(0, plate.width - 80) / 2), 0)
        skin = self._kit_skin or _NO_SKIN
        canvas.box(plate, self.colour, radius=theme.RADIUS, shadow=self.hovered or canvas.high_contrast)
        icon = plate.inset(min(plate.width, plate.height) * 0.14 + min(12, skin.margin))
        canvas.picture(self.icon, icon, shadow=self.enabled and isinstance(self.icon, str))
        words = words._replace(y=words.y + 3, height=words.height - 3)
        canvas.text(self.caption, words, size=theme.SMALL_TEXT, colour=skin.ink)
        return plate

    def _kit_draw_in_skin(self, canvas: Canvas, skin: Skin) -> Rect:
        face = self.rect.inset(1, 2)
        if picture := (skin.down if self._kit_down else None) or skin.up:
            # The ends overlap a little, or a hairline would show between them.
            end = face._replace(width=face.width / 2 + 1)
            share = min(1, end.width / (2 * end.height))
            canvas.picture(picture, end, part=Rect(0, 0, share, 1))
            canvas.picture(picture, end._replace(x=face.right - end.width), part=Rect(1 - share, 0, share, 1))
        else:
            canvas.box(face, skin.colour, radius=theme.RADIUS, shadow=self.hovered)
        pressed = [max(-4, min(4, step)) * self._kit_down for step in skin.shift]
        words, icon = face.inset(6, 5).moved(*pressed).cut_bottom(_CAPTION_HEIGHT - 3)
        canvas.picture(self.icon, icon.inset(6 + min(12, skin.margin)))
        # The caption stays whole, so an off-centre place for it is followed only a little way.
        dx, dy = (max(-0.1, min(0.1, share - 0.5)) * side for share, side in zip(skin.centre, words[2:], strict=True))
        canvas.text(self.caption, words.inset(abs(dx), 0).moved(dx, dy), size=theme.SMALL_TEXT, colour=skin.ink)
        return face

    def press(self, x: float, y: float) -> None:
        self._kit_down = True
        self._kit_swell = 1 - self._kit_play * 1.5  # At once, so that the very next frame answers the press.
        self._kit_sound("click")

    def release(self, x: float, y: float) -> None:
        was_down, self._kit_down = self._kit_down, False
        self._kit_settle()
        # A small hand slips as it lets go.
        if was_down and self.rect.inset(-20).contains(x, y):
            self.click()

    def key(self, name: str) -> bool:
        if name not in ("enter", "space"):
            return False
        self.press(*self.rect.centre)
        self.release(*self.rect.centre)
        return True

    @property
    def _kit_play(self) -> float:
        """The share by which it swells: the same few units whatever its size."""
        return min(0.05, 8 / max(self.rect.width, self.rect.height, 1))

    def _kit_said_aloud(self) -> Sequence[str]:
        return [self.caption] if self.caption else []

    def _kit_hover_changed(self) -> None:
        if self.hovered:
            self._kit_sound("hover")
        self._kit_settle()

    def _kit_settle(self) -> None:
        if (stage := self._kit_stage) and not self._kit_down:
            swell = 1 + self._kit_play if self.hovered and not stage.less_motion else 1
            stage.clock.tween(self, theme.QUICK, ease="out", _kit_swell=swell)
        elif not self._kit_down:
            self._kit_swell = 1


class Tile(Button):
    """A card that is mostly picture, with its caption inside. With `cover` the picture is cropped to fill it."""

    def __init__(
        self,
        caption: str,
        icon: Drawable,
        action: Callable[[], object] | None = None,
        *,
        colour: str = theme.WHITE,
        selected: bool = False,
        cover: bool = False,
    ) -> None:
        super().__init__(caption, icon, action, colour=colour, selected=selected)
        self.cover = cover

    def draw_face(self, canvas: Canvas) -> Rect:
        canvas.box(self.rect, self.colour, radius=theme.RADIUS, shadow=True)
        picture = self.rect.inset(8)
        if self.caption:
            size = min(22, picture.height * 0.21)
            long = canvas.text_width(self.caption, size * 0.8, bold=True) > picture.width
            words, picture = picture.cut_bottom(size * (2.1 if long else 1.5), 2)
            canvas.text(self.caption, words.moved(0, 2), size=size * (0.8 if long else 1), bold=True)
        if isinstance(self.icon, str):
            picture = picture.inset(picture.height * 0.08)
        if not canvas.picture(self.icon, picture, cover=self.cover, radius=0 if isinstance(self.icon, str) else 17):
            canvas.box(picture, theme.TRACK, radius=17)
        return self.rect
