"""The card beside the grid, which shows one word large with its picture."""

from __future__ import annotations

import math

from playshelf import Host, Translator
from playshelf.ui import Canvas, Rect, theme
from playshelf_wordsearch.letters import reads_leftwards
from playshelf_wordsearch.screen.antics import Pose, pose_of
from playshelf_wordsearch.screen.board import Case, HiddenWord, draw_letter
from playshelf_wordsearch.screen.panel import draw_blanks

_ = Translator(__name__)

_HOP_SECONDS, _DANCE_HOPS = 0.55, 4
_PALEST = 0.55
_STARS = 10


class Showcase:
    """The word that was last found or asked about. `popped` runs from 0 to 1 as it arrives.

    With `by_letter`, its picture starts pale and gains colour with each letter that is tapped.
    """

    def __init__(self, host: Host, case: Case, *, by_letter: bool) -> None:
        self._host, self._case, self._by_letter = host, case, by_letter
        self.rect: Rect | None = None
        self.entry: HiddenWord | None = None
        self.popped = 1.0
        self.hops = 0.0
        """How many the picture has still to make."""

    def show(self, entry: HiddenWord) -> None:
        if not (self._by_letter and entry is self.entry and entry.found):
            self.popped = 0.0
            self._host.clock.tween(self, 0.45, ease="spring", popped=1.0)
        self.entry = entry

    def hop(self, times: int = 1) -> None:
        if not self._host.area.less_motion:
            self.hops = times
            self._host.clock.tween(self, times * _HOP_SECONDS, ease="even", hops=0.0)

    def dance(self) -> None:
        self.hop(_DANCE_HOPS if self._by_letter else 2)

    def draw(self, canvas: Canvas) -> None:
        if self.rect is None:
            return
        canvas.box(self.rect, theme.PAPER, radius=30, shadow=True)
        room, entry = self.rect.inset(16), self.entry
        if room.width > room.height * 1.5:
            frame, words = room.cut_left(min(room.height, room.width * 0.42), 12)
        else:
            words, frame = room.cut_bottom(min(max(76, room.height * 0.26), room.height * 0.3, 130), 4)
        frame = frame.fit()
        if entry is None:
            canvas.picture("🔍", frame.inset(frame.width * 0.12))
            canvas.text(_("Can you find the words?"), words, size=38, bold=True)
            return
        with canvas.moved(scale=0.3 + 0.7 * self.popped if self.popped != 1 else 1, about=frame.centre):
            self._draw_picture(canvas, entry, frame)
        self._draw_word(canvas, entry, words)

    def _draw_picture(self, canvas: Canvas, entry: HiddenWord, frame: Rect) -> None:
        word = entry.placed.word
        if entry.found or (self._by_letter and entry.shows_picture):
            canvas.box(frame.inset(-4), entry.colour + ("C0" if entry.found else "90"), radius=26)
        if entry.found or entry.shows_picture:
            self._draw_hopping(canvas, entry, frame)
        elif not entry.shows_word:
            canvas.picture("👂", frame.inset(frame.width * 0.12))
        else:
            canvas.circle(*frame.centre, frame.width * 0.44, theme.GOLD)
            draw_letter(canvas, self._case.of(word.letters[entry.tapped]), frame.inset(frame.width * 0.04))

    def _draw_hopping(self, canvas: Canvas, entry: HiddenWord, frame: Rect) -> None:
        """It squats as it lands, and leans each way in turn."""
        picture, is_made = entry.placed.word.picture or "⭐", entry.found or not self._by_letter
        place = frame.inset(max(8, frame.width * 0.1 * self._by_letter))
        swing = math.sin(self.hops * math.pi)
        stretch = 1 - 0.09 * math.sin(self.hops * math.tau)
        if entry.found and self.hops:
            _draw_stars(canvas, frame, 1 - self.hops / 2 % 1)
        pose = Pose(up=abs(swing) * 0.11, angle=swing * 10 * entry.found)
        if entry.found and self._by_letter:
            pose = pose_of(picture, self.hops)
        with canvas.moved(
            pose.across * frame.width,
            -pose.up * frame.height,
            scale=(pose.scale / stretch, pose.scale * stretch),
            angle=pose.angle,
            about=place.centre,
            opacity=1 if is_made else _PALEST + (1 - _PALEST) * entry.tapped / len(entry.placed.cells),
        ):
            canvas.picture(picture, place, radius=0 if isinstance(picture, str) else 18)

    def _draw_word(self, canvas: Canvas, entry: HiddenWord, room: Rect) -> None:
        """One to be looked for is spaced as the grid spells it, with the letter to look for marked."""
        word = entry.placed.word
        if entry.found:
            text = word.shown(self._case.capitals)
            size = min(84, 84 * (room.width - 8) / max(1, canvas.text_width(text, 84, bold=True)))
            if entry.glow and len(text) == len(word.text) and not reads_leftwards(word.letters[0]) and size >= 32:
                _draw_lit(canvas, entry, text, room, size)
            canvas.text(text, room, size=max(size, 32) if " " in text else size, bold=True)
            return
        count = len(word.letters)
        if not entry.shows_word:
            draw_blanks(canvas, count, room, 48)
            return
        columns = count if room.width / count >= min(36, room.height / 2) else math.ceil(count / 2)
        rows = math.ceil(count / columns)
        pitch = min(130, room.width / columns, room.height / rows)
        cells = Rect.around(*room.centre, pitch * columns, pitch * rows).cells(columns, rows)
        if reads_leftwards(word.letters[0]):
            cells = [cell.moved(2 * (room.centre[0] - cell.centre[0]), 0) for cell in cells]
        for cell in cells[: entry.tapped]:
            canvas.circle(*cell.centre, pitch * 0.48, entry.colour + "B8")
        canvas.circle(*cells[entry.tapped].centre, pitch * 0.48, theme.GOLD)
        for letter, cell in zip(word.letters, cells, strict=False):
            draw_letter(canvas, self._case.of(letter), cell.inset(-pitch * 0.1))


def _draw_stars(canvas: Canvas, frame: Rect, flown: float) -> None:
    """A ring of them flies out from behind the picture."""
    (x, y), reach = frame.centre, frame.width * (0.3 + 0.24 * flown)
    with canvas.moved(opacity=min(1, 3 * (1 - flown))):
        for number in range(_STARS):
            turn = (number + flown) * math.tau / _STARS
            star = Rect.around(x + reach * math.cos(turn), y + reach * math.sin(turn), frame.width * 0.13)
            canvas.picture("⭐", star)


def _draw_lit(canvas: Canvas, entry: HiddenWord, text: str, room: Rect, size: float) -> None:
    """A mark behind the letters that are being sounded."""
    left = room.centre[0] - canvas.text_width(text, size, bold=True) / 2
    with canvas.moved(opacity=min(1, entry.glow * 5)):
        for at in entry.lit:
            start, end = (canvas.text_width(text[:count], size, bold=True) for count in (at, at + 1))
            mark = Rect.around(left + (start + end) / 2, room.centre[1] + size * 0.04, end - start + 8, size * 1.1)
            canvas.box(mark, theme.GOLD, radius=size * 0.16)
