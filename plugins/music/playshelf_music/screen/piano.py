"""The piano's keys on screen: where each is, and how it dips, glows and sends up a note."""

from __future__ import annotations

import math
from dataclasses import dataclass

from playshelf import Host, language
from playshelf.ui import Canvas, Rect, Widget, theme
from playshelf_music.fingering import cap_for
from playshelf_music.look import NOTE, colour_of
from playshelf_music.tune import ALL_KEYS, is_black, name_of

_BLACK = {1: -0.06, 3: 0.06, 6: -0.08, 8: 0.0, 10: 0.08}
"""How far each black key stands off the crack between its neighbours, in white keys, as on a real piano."""
_CASE, _CASE_EDGE, _FELT = "#7A55C9", "#553699", "#33215E"
_RIM = 14
_MOST_FLYING = 24
_HAND, _LARGEST_HAND = 42, 68


@dataclass
class _Key:
    rect: Rect
    dip: float = 0.0


@dataclass(eq=False)
class _Flying:
    pitch: int
    drift: float
    flown: float = 0.0


class Piano:
    def __init__(self, host: Host) -> None:
        self._host = host
        self._keys = {pitch: _Key(Rect(0, 0, 0, 0)) for pitch in ALL_KEYS}
        self.shown = ALL_KEYS
        """The others can still be played on the computer's keyboard."""
        self._case = Rect(0, 0, 0, 0)
        self._rows: list[Rect] = []
        self._flying: dict[_Flying, None] = {}
        self._hop = 0.0
        self.lit: set[int] = set()
        self.wanted: frozenset[int] = frozenset()
        """The keys that a hand points to."""
        self.hovered: int | None = None
        self.names = False
        self.notes_fly = True
        """Off where they would cover notes that are to be read."""

    def place(self, rect: Rect, *, rows: int) -> None:
        """With two rows, the higher keys are the upper. They part at a C or an F, which has no black key before it."""
        self._case, self._rows = rect, rect.inset(_RIM).cells(1, rows, gap=_RIM)
        pitches = self.shown
        parts = (place for place, pitch in enumerate(pitches) if pitch % 12 in (0, 5))
        cut = min(parts, key=lambda place: abs(place - len(pitches) / 2), default=0)
        for row, held in zip(self._rows, [pitches] if rows == 1 else [pitches[cut:], pitches[:cut]], strict=True):
            width, x = row.width / sum(not is_black(pitch) for pitch in held), row.x
            for pitch in held:
                if is_black(pitch):
                    across = max(theme.LEAST_BUTTON, min(110, width * 0.66))
                    place = Rect(x + _BLACK[pitch % 12] * width - across / 2, row.y, across, row.height * 0.54)
                else:
                    place, x = Rect(x, row.y, width, row.height), x + width
                self._keys[pitch].rect = place

    def spot(self, pitch: int) -> tuple[float, float]:
        """Where a finger lands on this key, clear of the others."""
        rect = self._keys[pitch].rect
        return rect.centre[0], rect.bottom - (34 if is_black(pitch) else self.dot(pitch) + 16)

    def face(self, pitch: int) -> Rect:
        """The part of a key that no other covers."""
        rect = self._keys[pitch].rect
        return rect if is_black(pitch) else rect.cut_bottom(rect.height * 0.46)[0].inset(6, 0)

    def dot(self, pitch: int) -> float:
        """The radius of the place where a finger lands."""
        rect = self._keys[pitch].rect
        return 30 if is_black(pitch) else max(30, min(rect.width * 0.3, rect.height * 0.17, 60))

    def _hand(self, pitch: int) -> tuple[float, float]:
        x, y = self.spot(pitch)
        return x, y - self.dot(pitch) - 4 - self._hand_radius(pitch)

    def _hand_radius(self, pitch: int) -> float:
        rect = self._keys[pitch].rect
        return max(_HAND, min(_LARGEST_HAND, rect.width * 0.3, rect.height * 0.22))

    def pitch_at(self, x: float, y: float) -> int | None:
        """A child taps the hand itself, so it counts as its key even where it covers another."""
        for pitch in self.wanted:
            if math.dist((x, y), self._hand(pitch)) < self._hand_radius(pitch):
                return pitch
        return max((pitch for pitch in self.shown if self._keys[pitch].rect.contains(x, y)), key=is_black, default=None)

    def light(self, pitch: int) -> None:
        clock, key = self._host.clock, self._keys[pitch]
        self.lit.add(pitch)
        key.dip = 1.0
        clock.tween(key, 0, dip=1.0)  # Takes over from the last rise.
        is_seen = self.notes_fly and pitch in self.shown and not self._host.area.less_motion
        if is_seen and len(self._flying) < _MOST_FLYING:
            note = _Flying(pitch, self._host.random.uniform(-1, 1))
            self._flying[note] = None
            clock.tween(note, 1.0, ease="even", flown=1.0, then=lambda: self._flying.pop(note, None))

    def dim(self, pitch: int) -> None:
        self.lit.discard(pitch)
        self._host.clock.tween(self._keys[pitch], 0.22, ease="in", dip=0.0)

    def point_to(self, pitches: frozenset[int]) -> None:
        """The hand hops a few times and then rests, so that a waiting lesson draws nothing."""
        self.wanted, self._hop = pitches, 0.0
        if pitches and not self._host.area.less_motion:
            self._host.clock.tween(self, 1.5, ease="even", _hop=3.0)

    def settle(self) -> None:
        """For when the clock stops, which would leave keys half lit and notes in mid-air."""
        self.lit.clear()
        self._flying.clear()
        for key in self._keys.values():
            key.dip = 0.0
            self._host.clock.tween(key, 0, dip=0.0)

    def draw(self, canvas: Canvas) -> None:
        canvas.box(self._case, _CASE, to=_CASE_EDGE, radius=28, shadow=True)
        for row in self._rows:
            canvas.box(row.inset(-3), _FELT, radius=15)
        for pitch in sorted(self.shown, key=is_black):
            (self._draw_black if is_black(pitch) else self._draw_white)(canvas, pitch, self._keys[pitch])
        self._draw_missing_black(canvas)
        for pitch in sorted(self.wanted):
            self._draw_hand(canvas, pitch)

    def _draw_missing_black(self, canvas: Canvas) -> None:
        """Short ones, only for the look of a piano. A touch there plays the white key underneath."""
        for pitch in self.shown:
            if is_black(pitch + 1) and pitch + 1 not in self.shown and pitch + 2 in self.shown:
                left = self._keys[pitch].rect
                width = min(96, left.width * 0.4)
                body = Rect(left.right - width / 2, left.y - 3, width, left.height * 0.4)
                canvas.box(body, "#1E172B", radius=10, shadow=True)
                canvas.box(body.inset(4, 0)._replace(height=body.height - 12), "#2F2542", to="#554873", radius=8)

    def _draw_hand(self, canvas: Canvas, pitch: int) -> None:
        (x, y), radius = self._hand(pitch), self._hand_radius(pitch)
        with canvas.moved(dy=-abs(math.sin(self._hop * math.pi)) * 22):
            canvas.circle(x, y, radius, theme.WHITE, shadow=True)
            canvas.circle(x, y, radius - 4, theme.FOCUS)
            canvas.picture("👇", Rect.around(x, y + 2, radius * 1.5))
            if self._host.area.keyboard:
                canvas.circle(x, y - radius - 8, 18, theme.WHITE, shadow=True)
                canvas.text(cap_for(pitch, language()), Rect.around(x, y - radius - 8, 34), size=24, bold=True)

    def draw_flying(self, canvas: Canvas) -> None:
        for note in self._flying:
            rect, flown = self._keys[note.pitch].rect, note.flown
            x, y = rect.centre[0], rect.y + 30
            sway = math.sin(flown * 7) * 12 + note.drift * flown * 40
            size = min(1.0, 0.5 + flown * 4)
            with canvas.moved(sway, -190 * flown, scale=size, angle=sway * 0.6, about=(x, y), opacity=3 - 3 * flown):
                canvas.picture(NOTE, Rect.around(x, y, 68), tint=colour_of(note.pitch))

    def _draw_white(self, canvas: Canvas, pitch: int, key: _Key) -> None:
        body, colour = key.rect.inset(2, 0), colour_of(pitch)
        face = body._replace(height=body.height - 12 + 9 * key.dip)
        canvas.box(body, "#C4BAD6", radius=12)
        canvas.box(face, "#EFEAF7", to="#FFF6D6" if pitch == self.hovered else theme.WHITE, radius=12)
        if len(self.shown) <= 8:
            canvas.box(face, theme.WHITE, radius=12)
            canvas.box(face, colour + "22", to=colour + "66", radius=12)
        if glow := max(key.dip, 0.45 * (pitch in self.wanted)):
            with canvas.moved(opacity=glow):
                canvas.box(face, colour + "55", to=colour, radius=12)
        x, y = self.spot(pitch)
        y += 9 * key.dip
        with canvas.moved(scale=1 + 0.15 * key.dip, about=(x, y)):
            canvas.circle(x, y, dot := self.dot(pitch), theme.WHITE)
            canvas.circle(x, y, dot - 3, colour)
            if self.names:
                canvas.circle(x, y, dot * 0.7, "#FFFFFFDD")
                size = dot * (0.8 if len(name_of(pitch)) < 2 else 0.67)
                canvas.text(name_of(pitch), Rect.around(x, y, dot * 1.34), size=size, bold=True)
        if self._host.area.keyboard:
            cap = Rect.around(x, y - dot - 26, 40, 30)
            canvas.text(cap_for(pitch, language()), cap, size=20, colour=theme.SOFT_INK)

    def _draw_black(self, canvas: Canvas, pitch: int, key: _Key) -> None:
        """It is drawn narrower than the place that answers to it."""
        body, colour = key.rect.inset(5, 0), colour_of(pitch)
        body = body._replace(y=body.y - 3)
        face = body.inset(4, 0)._replace(height=body.height - 14 + 9 * key.dip)
        canvas.box(body, "#1E172B", radius=10, shadow=True)
        canvas.box(face, "#2F2542", to="#75679A" if pitch == self.hovered else "#554873", radius=8)
        if glow := max(key.dip, 0.7 * (pitch in self.wanted)):
            with canvas.moved(opacity=glow):
                canvas.box(face, colour + "77", to=colour, radius=8)
        x, y = self.spot(pitch)
        if self.names:
            canvas.text(name_of(pitch), Rect.around(x, y, face.width, 30), size=18, bold=True, colour=theme.WHITE)
        if self._host.area.keyboard:
            canvas.text(cap_for(pitch, language()), Rect.around(x, y - 56, 40, 30), size=20, colour=theme.TRACK)


class FlyingNotes(Widget):
    """A widget, so that the notes pass in front of the strips."""

    def __init__(self, piano: Piano) -> None:
        super().__init__()
        self._piano = piano

    def draw(self, canvas: Canvas) -> None:
        self._piano.draw_flying(canvas)
