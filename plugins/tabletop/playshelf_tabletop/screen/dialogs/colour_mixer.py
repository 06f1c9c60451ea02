"""The dialog in which any colour is mixed from red, green and blue."""

from __future__ import annotations

from collections.abc import Callable

from playshelf import N_, Translator
from playshelf.ui import Canvas, Column, Dialog, Line, Slider, Widget, theme

_ = Translator(__name__)
_LIGHTS = ((N_("Red"), "🔴"), (N_("Green"), "🟢"), (N_("Blue"), "🔵"))


class _Swatch(Widget):
    """Shows the colour that its three sliders make, even while one is being dragged."""

    def __init__(self, colour: str) -> None:
        super().__init__()
        self.sliders = [Slider(part, 0, 255, lambda _value: None, step=5) for part in bytes.fromhex(colour[1:])]

    @property
    def colour(self) -> str:
        return "#" + bytes(slider.value for slider in self.sliders).hex().upper()

    def height_for(self, width: float) -> float:
        return 90

    def draw(self, canvas: Canvas) -> None:
        canvas.box(self.rect, self.colour, radius=theme.RADIUS)
        canvas.box(self.rect, theme.SHADOW, radius=theme.RADIUS, outline=2)


def mixing_dialog(colour: str, then: Callable[[str], object]) -> Dialog:
    swatch = _Swatch(colour)
    lines = [Line(_(name), slider, icon) for (name, icon), slider in zip(_LIGHTS, swatch.sliders, strict=True)]
    dialog = Dialog(_("Mix a colour"), "🎨", Column(swatch, *lines, gap=8), width=820)
    dialog.button(_("OK"), "yes", lambda: then(swatch.colour), default=True)
    dialog.button(_("Back"), "no")
    return dialog
