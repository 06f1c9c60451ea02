"""The fields of a form. Each holds a `value`, and tells `changed` when the user changes it."""

from __future__ import annotations

import unicodedata
from collections.abc import Callable, Mapping
from functools import partial

from playshelf.ui import theme
from playshelf.ui.drawing import lettering
from playshelf.ui.drawing.canvas import Canvas
from playshelf.ui.drawing.geometry import Rect
from playshelf.ui.widgets.buttons import Button
from playshelf.ui.widgets.layout import Row
from playshelf.ui.widgets.widget import Widget

_NUMBER_WIDTH = 76
_PADDING = 18


class Switch(Button):
    """On or off. `changed` is told the new value, unless your own code set `value`."""

    _kit_widest = 120

    def __init__(self, value: bool, changed: Callable[[bool], object]) -> None:
        super().__init__("", "")
        self.value, self._kit_changed = value, changed
        self._kit_arrived = 1.0

    def height_for(self, width: float) -> float:
        return theme.LEAST_BUTTON

    def click(self) -> None:
        self.value = not self.value
        if stage := self._kit_stage:
            self._kit_arrived = 0.0
            stage.clock.tween(self, theme.QUICK, _kit_arrived=1.0)
        self._kit_changed(self.value)

    def draw_face(self, canvas: Canvas) -> Rect:
        track = Rect.around(*self.rect.centre, 104, 52)
        canvas.box(track, theme.PALE_GREEN if self.value else theme.TRACK, radius=26)
        along = self._kit_arrived if self.value else 1 - self._kit_arrived
        knob = Rect.around(track.x + 26 + 52 * along, track.centre[1], 46)
        canvas.box(knob, theme.WHITE, radius=23, shadow=True)
        if self.value:
            canvas.picture("yes", knob)
        return track


class Slider(Widget):
    """A whole number. While it is dragged only the knob moves; `changed` hears when it is let go."""

    control = True

    def __init__(self, value: int, low: int, high: int, changed: Callable[[int], object], *, step: int = 1) -> None:
        super().__init__()
        self.value, self.low, self.high, self.step, self._kit_changed = value, low, high, step, changed
        self._kit_undecided = False

    def height_for(self, width: float) -> float:
        return theme.LEAST_BUTTON

    @property
    def _kit_track(self) -> Rect:
        room = self.rect.cut_right(_NUMBER_WIDTH)[1].inset(26, 0)
        return Rect.around(*room.centre, room.width, 14)

    def draw(self, canvas: Canvas) -> None:
        track = self._kit_track
        filled = track.width * (self.value - self.low) / max(1, self.high - self.low)
        canvas.box(track, theme.TRACK, radius=7)
        if self._kit_undecided:
            filled = track.width / 2
        else:
            canvas.box(track._replace(width=filled), theme.BLUE, radius=7)
        knob = Rect.around(track.x + filled, track.centre[1], 48 if self.hovered else 44)
        canvas.box(knob, theme.TRACK if self._kit_undecided else theme.BLUE, radius=24, shadow=True)
        canvas.box(knob.inset(7), theme.WHITE, radius=24)
        canvas.text("…" if self._kit_undecided else str(self.value), self.rect.cut_right(_NUMBER_WIDTH)[0], bold=True)
        if self.focused:
            canvas.focus_ring(knob)

    def press(self, x: float, y: float) -> None:
        self.drag(x, y)

    def drag(self, x: float, y: float) -> None:
        share = (x - self._kit_track.x) / max(1, self._kit_track.width)
        self._kit_set(self.low + round(share * (self.high - self.low) / self.step) * self.step)

    def release(self, x: float, y: float) -> None:
        self._kit_changed(self.value)
        self._kit_sound("click")

    def key(self, name: str) -> bool:
        if name not in ("left", "right"):
            return False
        self._kit_set(self.value + (self.step if name == "right" else -self.step))
        self.release(*self.rect.centre)
        return True

    def _kit_set(self, value: int) -> None:
        self.value, self._kit_undecided = max(self.low, min(self.high, value)), False


class _Option(Button):
    def draw_face(self, canvas: Canvas) -> Rect:
        face = self.rect.inset(2, 4)
        if self.caption.startswith("#") and self.icon == self.caption:
            canvas.box(face, self.caption, radius=theme.RADIUS)
            canvas.box(face, theme.SHADOW, radius=theme.RADIUS, outline=2)
        else:
            canvas.box(face, theme.PALE_GREEN if self.selected else theme.PLATE, radius=theme.RADIUS)
            room = face.inset(max(10, face.width * 0.11), 2)  # Clear of the tick.
            canvas.text(self.caption, room, size=theme.SMALL_TEXT, bold=self.selected)
        return face


class Choice(Row):
    """One of a few. `options` maps values to captions; a #RRGGBB that is its own caption shows as that colour."""

    def __init__(self, value: str, options: Mapping[str, str], changed: Callable[[str], object]) -> None:
        self.value, self._kit_changed = value, changed
        self._kit_options = {
            option: _Option(caption, option, partial(self._kit_choose, option), selected=option == value)
            for option, caption in options.items()
        }
        words = [caption for caption in options.values() if not caption.startswith("#")]
        widest = max((lettering.width_of(word, theme.SMALL_TEXT, True) + 56 for word in words), default=0)
        width = min(200, max(theme.LEAST_BUTTON, widest))
        super().__init__(*self._kit_options.values(), width=width, height=theme.LEAST_BUTTON, gap=6)
        self._kit_widest = len(options) * (width + 6)

    def show(self, value: str) -> None:
        """Marks a value that was not the user's choice, so `changed` is not told."""
        self.value = value
        for option, button in self._kit_options.items():
            button.selected = option == value

    def _kit_choose(self, value: str) -> None:
        self.show(value)
        self._kit_changed(value)


class TextField(Widget):
    """One line of text. It starts all selected, so that typing replaces it.

    `entered` is called for Enter. `pasted` takes over pasted text of several lines or cells, which is otherwise joined.
    """

    control = True
    _kit_types = True
    _kit_grabs_drags = False

    def __init__(
        self,
        value: str = "",
        changed: Callable[[str], object] | None = None,
        *,
        prompt: str = "",
        longest: int = 200,
        entered: Callable[[], object] | None = None,
        pasted: Callable[[str], object] | None = None,
    ) -> None:
        super().__init__()
        self.value, self.prompt, self.longest, self._kit_changed = value, prompt, longest, changed
        self._kit_entered, self._kit_pasted = entered, pasted
        self.caption = prompt
        self._kit_caret = len(value)
        self._kit_all_selected = bool(value)
        self._kit_first = 0

    def height_for(self, width: float) -> float:
        return theme.LEAST_BUTTON

    @property
    def _kit_leftwards(self) -> bool:
        """It is all in a script such as Arabic, so its start is at the right."""
        directions = set(map(unicodedata.bidirectional, self.value))
        return "L" not in directions and bool(directions & {"R", "AL"})

    def _kit_width(self, start: int, end: int) -> float:
        return lettering.width_of(self.value[start:end], theme.TEXT, False)

    def draw(self, canvas: Canvas) -> None:
        active = (stage := self._kit_stage) is not None and stage.focus is self
        canvas.box(self.rect, theme.WHITE, radius=18)
        canvas.box(self.rect, theme.FOCUS if active else theme.TRACK, radius=18, outline=4 if active else 3)
        room = self.rect.inset(_PADDING, 10)
        self._kit_caret = min(self._kit_caret, len(self.value))
        self._kit_first = min(self._kit_first, self._kit_caret) if active else 0
        while active and self._kit_width(self._kit_first, self._kit_caret) > room.width - 4:
            self._kit_first += 1
        shown = self.value[self._kit_first :]
        with canvas.clipped(room.inset(-2, -6)):
            if active and self._kit_all_selected:
                canvas.box(room._replace(width=canvas.text_width(shown)), theme.TILE_COLOURS[1], radius=4)
            canvas.text(shown, room._replace(width=1e5), align="left")
            if not self.value:
                canvas.text(self.prompt, room, align="left", colour=theme.SOFT_INK)
            if active and not self._kit_all_selected:
                caret = canvas.text_width(self.value[self._kit_first : self._kit_caret])
                caret = canvas.text_width(shown) - caret if self._kit_leftwards else caret
                canvas.box(Rect(room.x + caret - 1, room.centre[1] - 18, 3, 36), theme.FOCUS)

    def press(self, x: float, y: float) -> None:
        along = x - self.rect.x - _PADDING
        along = self._kit_width(self._kit_first, len(self.value)) - along if self._kit_leftwards else along
        places = range(self._kit_first, len(self.value) + 1)
        self._kit_caret = min(places, key=lambda place: abs(self._kit_width(self._kit_first, place) - along), default=0)
        self._kit_all_selected = False

    def key(self, name: str) -> bool:
        caret, end = min(self._kit_caret, len(self.value)), len(self.value)
        match name:
            case "left" | "right" | "home" | "end":
                step = -1 if self._kit_leftwards else 1
                wanted = {"left": caret - step, "right": caret + step, "home": 0, "end": end}[name]
                self._kit_caret, self._kit_all_selected = max(0, min(end, wanted)), False
            case "backspace":
                self._kit_change(max(0, caret - 1), caret, "")
            case "delete":
                self._kit_change(caret, caret + 1, "")
            case "ctrl+a":
                self._kit_all_selected = True
            case "ctrl+v" if stage := self._kit_stage:
                self._kit_paste(stage.paste())
            case "enter" if self._kit_entered:
                self._kit_entered()
            case _:
                return len(name) == 1 or name == "space"
        return True

    def _kit_paste(self, text: str) -> None:
        if self._kit_pasted and (any(mark in text.strip() for mark in "\n\r\t") or len(text) > self.longest):
            self._kit_pasted(text)
        else:
            self._kit_typed(" ".join(text.split()))

    def _kit_typed(self, text: str) -> None:
        if text := "".join(letter for letter in text if unicodedata.category(letter) not in ("Cc", "Cs")):
            self._kit_change(self._kit_caret, self._kit_caret, text)

    def _kit_change(self, start: int, end: int, text: str) -> None:
        if self._kit_all_selected:
            start, end, self._kit_all_selected = 0, len(self.value), False
        start = min(start, len(self.value))
        tail = self.value[end:]
        head = unicodedata.normalize("NFC", self.value[:start] + text)[: max(start, self.longest - len(tail))]
        self.value, self._kit_caret = head + tail, len(head)
        if self._kit_changed:
            self._kit_changed(self.value)
