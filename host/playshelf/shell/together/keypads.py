"""What a guest copies from a friend's screen, with no keyboard: the address, then the pictures."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial

from playshelf.shell.together.lobby import CodeStrip
from playshelf.translation import N_, _
from playshelf.turns.network.messages import CODE_LENGTH, PICTURES
from playshelf.ui import Button, Canvas, Column, Dialog, Label, Rect, Row, Widget, theme

_LONGEST = len("255.255.255.255:65535")
_KEYS = ("123", "456", "789", ".0:")
PICTURE_NAMES = (
    N_("Apple"),
    N_("Car"),
    N_("Star"),
    N_("Fish"),
    N_("Tree"),
    N_("Elephant"),
    N_("House"),
    N_("Umbrella"),
    N_("Ball"),
    N_("Banana"),
    N_("Flower"),
    N_("Rocket"),
)


class _Key(Button):
    def draw_face(self, canvas: Canvas) -> Rect:
        canvas.box(self.rect, theme.WHITE if self.icon else theme.PLATE, radius=theme.RADIUS, shadow=bool(self.icon))
        if self.icon:
            canvas.picture(self.icon, self.rect.inset(14))
        else:
            canvas.text(self.caption, self.rect, size=44, bold=True)
        return self.rect


class _Display(Widget):
    control = _kit_types = True

    def __init__(self, enter: Callable[[str], object]) -> None:
        super().__init__()
        self.text, self._enter = "", enter

    def _kit_typed(self, text: str) -> None:
        for character in text:
            if character in "".join(_KEYS):
                self._enter(character)

    def height_for(self, width: float) -> float:
        return 84

    def draw(self, canvas: Canvas) -> None:
        canvas.box(self.rect, theme.WHITE, radius=theme.RADIUS)
        canvas.box(self.rect, theme.FOCUS if self.focused else theme.TRACK, radius=theme.RADIUS, outline=3)
        canvas.text(self.text, self.rect.inset(12, 4), size=52, bold=True, colour=theme.FOCUS)


class AddressPad(Dialog):
    """`then` raises ValueError for an address that will not do."""

    def __init__(self, address: str, trouble: str, then: Callable[[str], object], closed: Callable[[], object]) -> None:
        self._display, self._then, self._untouched = _Display(self._enter), then, True
        self._display.text = address[:_LONGEST]
        self._note = Label(trouble, size=22, colour=theme.RED)
        rows = [Row(*(_Key(k, "", partial(self._enter, k)) for k in row), width=130, height=72, gap=8) for row in _KEYS]
        body = Column(self._display, self._note, *rows, gap=8)
        super().__init__(_("Copy your friend's numbers"), "🔢", body, width=760, closed=closed)
        self.button(_("Next"), "play", self._next, default=True, closes=False)
        self.button(_("Rub out"), "left", self._rub_out, closes=False)
        self.button(_("Back"), "no")

    def _enter(self, character: str) -> None:
        """The remembered address gives way to a new one, unless it is being mended."""
        self._display.text = (("" if self._untouched else self._display.text) + character)[:_LONGEST]
        self._untouched, self._note.text = False, ""

    def _rub_out(self) -> None:
        self._display.text, self._untouched = self._display.text[:-1], False

    def _next(self) -> None:
        try:
            self._then(self._display.text)
        except ValueError as error:
            self._kit_sound("wrong")
            self._note.text = str(error)
            self.layout()

    def _kit_said_aloud(self) -> Sequence[str]:
        return [self._note.text or self.title]

    def key(self, name: str) -> bool:
        if name == "backspace":
            self._rub_out()
            return True
        return super().key(name)


class PicturePad(Dialog):
    def __init__(self, trouble: str, then: Callable[[tuple[int, ...]], object], closed: Callable[[], object]) -> None:
        self._strip, self._then, self._trouble = CodeStrip(), then, trouble
        keys = [_Key(_(PICTURE_NAMES[n]), picture, partial(self._enter, n)) for n, picture in enumerate(PICTURES)]
        rows = [Row(*keys[start : start + 4], width=116, height=96, gap=12) for start in range(0, len(keys), 4)]
        body = Column(self._strip, Label(trouble, size=22, colour=theme.RED), *rows, gap=8)
        super().__init__(_("Tap your friend's pictures"), "👆", body, width=900, closed=closed)
        self.button(_("Rub out"), "left", self._rub_out, closes=False)
        self.button(_("Back"), "no")

    def _kit_said_aloud(self) -> Sequence[str]:
        return [self._trouble or self.title]

    def _enter(self, picture: int) -> None:
        self._strip.code = code = (*self._strip.code, picture)
        if len(code) == CODE_LENGTH:
            self._then(code)

    def _rub_out(self) -> None:
        self._strip.code = self._strip.code[:-1]
