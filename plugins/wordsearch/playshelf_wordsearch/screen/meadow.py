"""The meadow where a beginner's words gather, to be tapped. It is a strip in play, and large at the end."""

from __future__ import annotations

from dataclasses import dataclass, replace
from functools import partial

from playshelf import Host, Target, Translator, language
from playshelf.ui import Canvas, Rect, theme
from playshelf_wordsearch.screen.antics import noise_of, pose_of
from playshelf_wordsearch.words import Word

_ = Translator(__name__)

HEIGHT = 76
_MOST = 12
_HOPS, _SECONDS = 2, 1.1
_SECONDS_APART = 0.25
_FLOWERS = ((0.06, 0.62, "🌼"), (0.22, 0.94, "🌷"), (0.5, 0.96, "🌼"), (0.78, 0.94, "🌸"), (0.95, 0.66, "🌷"))
"""Each with its shares of the meadow's width and height."""


@dataclass(eq=False)
class _Guest:
    word: Word
    language: str
    hops: float = 0.0


class Meadow:
    """The oldest leaves when it is full. Words with emoji are there the next day too."""

    def __init__(self, host: Host) -> None:
        self._host = host
        self._guests = _stored_guests(host.storage.load("meadow").get("words"))
        self.rect: Rect | None = None

    def add(self, word: Word, spoken_in: str) -> None:
        if word.picture:
            others = [guest for guest in self._guests if guest.word.text != word.text]
            self._guests = [*others, guest := _Guest(word, spoken_in)][-_MOST:]
            self._stir(guest)
            kept = [each for each in self._guests if isinstance(each.word.picture, str)]
            rows = [[each.word.text, each.word.picture, each.language] for each in kept]
            self._host.storage.save("meadow", {"words": rows})

    def celebrate(self) -> None:
        for number, guest in enumerate(reversed(self._guests)):
            self._host.clock.after(number * _SECONDS_APART, partial(self._stir, guest))

    @property
    def is_empty(self) -> bool:
        return not self._guests

    @property
    def _is_large(self) -> bool:
        return self.rect is not None and self.rect.height > HEIGHT + 1

    def _places(self) -> list[tuple[_Guest, Rect]]:
        if not (self.rect and self._guests):
            return []
        if self._is_large:
            room = self.rect.inset(24, 16).cut_top(self.rect.height * 0.16)[1]
            return list(zip(self._guests, room.pack(len(self._guests), 0.82, 10, widest=270), strict=True))
        cells = self.rect.inset(12, 4).cells(min(_MOST, max(1, int(self.rect.width // 76))))
        return list(zip(self._guests[-len(cells) :], map(Rect.fit, cells), strict=False))

    def targets(self) -> list[Target]:
        return [
            Target(place, partial(self._greet, guest), _("Play with {word}").format(word=guest.word.text), spoken="")
            for guest, place in self._places()
        ]

    def _greet(self, guest: _Guest) -> None:
        self._stir(guest)
        noise = noise_of(guest.word.picture) if guest.language in ("", language()) else ""
        self._host.voice.say(guest.word.sound or guest.word.text, *[_(noise)] * bool(noise), language=guest.language)

    def _stir(self, guest: _Guest) -> None:
        if not self._host.area.less_motion:
            guest.hops = _HOPS
            self._host.clock.tween(guest, _SECONDS, ease="even", hops=0.0)

    def draw(self, canvas: Canvas) -> None:
        if not self.rect:
            return
        self._draw_ground(canvas, self.rect)
        for guest, place in self._places():
            if self._is_large:
                label, place = place.cut_bottom(place.height * 0.18)
                label = Rect.around(*label.centre, label.width * 0.8, label.height)
                canvas.box(label, theme.WHITE, radius=label.height / 2)
                canvas.text(guest.word.text, label.inset(4, 0), size=label.height * 0.8, bold=True)
            picture, size = guest.word.picture or "⭐", place.width
            pose = pose_of(picture, guest.hops)
            shift = pose.across * size, -pose.up * size
            with canvas.moved(*shift, scale=pose.scale, angle=pose.angle, about=place.centre):
                canvas.picture(picture, place.inset(size * 0.05), radius=0 if isinstance(picture, str) else 10)

    def _draw_ground(self, canvas: Canvas, rect: Rect) -> None:
        canvas.box(rect, "#A9E0FF", to="#F2FBFF", radius=24, shadow=True)
        grass = rect.cut_bottom(rect.height * (0.68 if self._is_large else 0.52))[0]
        if self._is_large:
            side = min(rect.width, rect.height) * 0.2
            for across, up, picture in ((0.12, 0.9, "☀️"), (0.72, 0.4, "🌳"), (0.9, 0.4, "🌳")):
                canvas.picture(picture, Rect.around(rect.x + rect.width * across, grass.y - side * up, side))
        canvas.box(grass, "#B5E698", to="#7FCB6A", radius=20)
        for across, down, flower in _FLOWERS if self._is_large or not self._guests else ():
            y = rect.y + rect.height * down - 12 if self._is_large else grass.centre[1]
            canvas.picture(flower, Rect.around(rect.x + rect.width * across, y, 32))


def _stored_guests(rows: object) -> list[_Guest]:
    rows = rows if isinstance(rows, list) else []
    whole = (row for row in rows if isinstance(row, list) and [type(each) for each in row] == [str] * 3)
    return [_Guest(replace(Word.of(text), picture=picture), spoken_in) for text, picture, spoken_in in whole][-_MOST:]
