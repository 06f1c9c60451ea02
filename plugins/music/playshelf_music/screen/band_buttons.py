"""The buttons above the keys: instruments, rhythms, stop and tempo."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from playshelf import Host, Timer, Translator
from playshelf.ui import Button, Canvas, Drawable, Rect, Widget, theme
from playshelf_music import synth
from playshelf_music.band import Band
from playshelf_music.look import STOP

_ = Translator(__name__)

_TEMPO_STEP = 10
_GAP = 8
_INSTRUMENT, _RHYTHM, _TEMPO = "#FFE8C2", "#EBDCFF", theme.WHITE


class Pad(Button):
    """A button with its caption inside. `bounce` is asked at each drawing how high its picture jumps, from 0 to 1."""

    def __init__(
        self,
        caption: str,
        icon: Drawable,
        action: Callable[[], object],
        colour: str,
        bounce: Callable[[], float] = lambda: 0.0,
    ) -> None:
        super().__init__(caption, icon, action, colour=colour)
        self._bounce = bounce
        self.sign = ""
        """A second, small picture."""

    def draw_face(self, canvas: Canvas) -> Rect:
        bounce = self._bounce() if self.selected else 0.0
        canvas.box(self.rect, theme.PALE_GREEN if self.selected else self.colour, radius=theme.RADIUS, shadow=True)
        words, picture = self.rect.inset(6, 7).cut_bottom(24, 1)
        if self.sign:
            picture = picture.moved(14, 0)
            canvas.picture(self.sign, Rect.around(picture.centre[0] - 40, picture.centre[1], 28))
        with canvas.moved(dy=-4 * bounce, scale=1 + 0.25 * bounce, about=picture.centre):
            canvas.picture(self.icon, picture.fit(), shadow=True)
        canvas.text(self.caption, words, size=theme.SMALL_TEXT - 1)
        return self.rect


class BandButtons(Widget):
    """`changed` is called when another instrument is picked."""

    def __init__(self, host: Host, band: Band, changed: Callable[[], object]) -> None:
        self._host, self._band, self._changed = host, band, changed
        self._instruments = {
            each.id: Pad(_(each.title), each.icon, partial(self._pick, each.id), _INSTRUMENT, lambda: self._struck)
            for each in synth.INSTRUMENTS
        }
        self._rhythms = {
            each.id: Pad(_(each.title), each.icon, partial(self._start, each.id), _RHYTHM, self._pulse)
            for each in synth.RHYTHMS
        }
        self._stop = Pad(_("Stop"), STOP, self._stop_rhythm, _TEMPO)
        self._slower = Pad(_("Slower"), "🐢", partial(self._change_tempo, -_TEMPO_STEP), _TEMPO)
        self._faster = Pad(_("Faster"), "🐇", partial(self._change_tempo, _TEMPO_STEP), _TEMPO)
        self._slower.sign, self._faster.sign = "less", "more"
        self._meter = Rect(0, 0, 0, 0)
        self._last = synth.RHYTHMS[0]
        self._paused_at: int | None = None
        self._frames: Timer | None = None
        self._struck = 0.0
        super().__init__(*self._instruments.values(), *self._rhythms.values(), self._stop, self._slower, self._faster)
        self.refresh()

    def arrange(self, instruments: Rect, rhythms: Rect | None) -> None:
        """With no place for them, the rhythms are put away, and one that is playing plays on."""
        for pad, place in zip(self._instruments.values(), instruments.cells(6, 1, _GAP), strict=True):
            pad.place(place)
        others = [*self._rhythms.values(), self._stop, self._slower, self._faster]
        for pad in others:
            pad.visible = rhythms is not None
        if rhythms:
            *places, self._meter = rhythms.cells(*((12, 1) if rhythms.height < 120 else (6, 2)), _GAP)
            for pad, place in zip(others, places, strict=True):
                pad.place(place)

    def draw(self, canvas: Canvas) -> None:
        """A lamp for each beat of the bar, over the tempo."""
        if not self._stop.visible:
            return
        playing = self._band.rhythm is not None
        canvas.box(self._meter, "#FFFFFFAA", radius=theme.RADIUS)
        lamps, number = self._meter.inset(6, 10).cut_top(32)
        for beat, lamp in enumerate(lamps.cells(self._last.beats)):
            on = playing and beat == int(self._band.beat)
            canvas.circle(*lamp.centre, 10 if on else 6, theme.FOCUS if on else theme.TRACK)
        tempo = self._band.tempo if playing else self._last.tempo
        canvas.text(str(tempo), number, bold=True, colour=theme.INK if playing else theme.SOFT_INK)

    def strike(self) -> None:
        """A note was played, so the instrument's picture jumps."""
        self._struck = 1.0
        self._host.clock.tween(self, 0.3, ease="out", _struck=0.0)

    def pause(self) -> None:
        self._paused_at = self._band.tempo if self._band.rhythm else None
        self._band.stop_rhythm()
        self.refresh()

    def resume(self) -> None:
        if self._paused_at:
            self._band.start_rhythm(self._last.id)
            self._band.tempo, self._paused_at = self._paused_at, None
        self.refresh()

    def refresh(self) -> None:
        for id, pad in self._instruments.items():
            pad.selected = id == self._band.instrument
        for id, pad in self._rhythms.items():
            pad.selected = id == self._band.rhythm
        if self._frames:
            self._frames.cancel()
        self._struck = 0.0
        self._frames = self._host.clock.every(1 / 30, self._host.area.redraw) if self._band.rhythm else None

    def _pulse(self) -> float:
        return max(0.0, 1 - self._band.beat % 1 * 2.5)

    def _pick(self, id: str) -> None:
        self._band.instrument = id
        self.refresh()
        self._changed()

    def _start(self, id: str) -> None:
        """Pressing the one that is playing leaves it playing, so that a double click does no harm."""
        if id != self._band.rhythm:
            self._band.start_rhythm(id)
            self._last = synth.rhythm_called(id)
            self._host.voice.say()  # Cuts off a caption.
        self.refresh()

    def _stop_rhythm(self) -> None:
        self._band.stop_rhythm()
        self.refresh()

    def _change_tempo(self, step: int) -> None:
        """In silence it brings the last rhythm back, since a tempo cannot be heard by itself."""
        self._start(self._last.id)
        self._band.tempo += step
