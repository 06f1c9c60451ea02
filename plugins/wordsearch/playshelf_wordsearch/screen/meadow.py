"""The strip of grass on which the words that a beginner has made gather, to be tapped."""

from __future__ import annotations

from dataclasses import dataclass
from functools import partial

from playshelf import Host, Target, Translator, language
from playshelf.ui import Canvas, Rect
from playshelf_wordsearch.screen.antics import noise_of, pose_of
from playshelf_wordsearch.words import Word

_ = Translator(__name__)

HEIGHT = 76
_MOST = 7
_HOPS, _SECONDS = 2, 1.1


@dataclass(eq=False)
class _Guest:
    word: Word
    language: str
    hops: float = 0.0


class Meadow:
    """It lasts for the visit, and the oldest leaves when it is full."""

    def __init__(self, host: Host) -> None:
        self._host = host
        self._guests: list[_Guest] = []
        self.rect: Rect | None = None

    def add(self, word: Word, spoken_in: str) -> None:
        if word.picture:
            others = [guest for guest in self._guests if guest.word.text != word.text]
            self._guests = [*others, guest := _Guest(word, spoken_in)][-_MOST:]
            self._stir(guest)

    def _places(self) -> list[tuple[_Guest, Rect]]:
        if not self.rect:
            return []
        cells = self.rect.inset(12, 4).cells(min(_MOST, max(1, int(self.rect.width // 68))))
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
        canvas.box(self.rect, "#CDEFFF", to="#E9F8FF", radius=24, shadow=True)
        canvas.box(self.rect.cut_bottom(40)[0], "#A5DE8C", to="#7FCB6A", radius=20)
        if not self._guests:
            for flower, place in zip("🌼🌷🌼", self.rect.inset(12, 20).cells(3), strict=True):
                canvas.picture(flower, place)
        for guest, place in self._places():
            picture, size = guest.word.picture or "⭐", place.width
            pose = pose_of(picture, guest.hops)
            with canvas.moved(
                pose.across * size, -pose.up * size, scale=pose.scale, angle=pose.angle, about=place.centre
            ):
                canvas.picture(picture, place.inset(3), radius=0 if isinstance(picture, str) else 10)
