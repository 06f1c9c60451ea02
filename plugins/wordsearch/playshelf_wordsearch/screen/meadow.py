"""The meadow where a beginner's words gather, to be tapped. It is a strip in play, and large at the end."""

from __future__ import annotations

import math
from dataclasses import dataclass, replace
from functools import partial

from playshelf import Activity, Host, Target, Translator, language
from playshelf.ui import Canvas, Rect, theme
from playshelf_wordsearch.screen.antics import BODIES, FOODS, noise_of, pose_of
from playshelf_wordsearch.words import Word

_ = Translator(__name__)

HEIGHT = 76
_MOST = 12
_HOPS, _SECONDS = 2, 1.1
_SECONDS_APART = 0.25
_RUN_SECONDS = 1.1
_LEAST_DRAG = 12
_FLOWERS = ((0.06, 0.62, "🌼"), (0.22, 0.94, "🌷"), (0.5, 0.96, "🌼"), (0.78, 0.94, "🌸"), (0.95, 0.66, "🌷"))
"""Each with its shares of the meadow's width and height."""


@dataclass(eq=False)
class _Guest:
    word: Word
    language: str
    hops: float = 0.0
    x: float = 0.0
    y: float = 0.0
    """Its middle in the large meadow, as shares of that."""
    faces_right: bool = False
    food: tuple[float, float] | None = None
    """Where the food lies that it is running to."""


class Meadow:
    """The oldest leaves when it is full. Words with emoji are there the next day too."""

    def __init__(self, host: Host) -> None:
        self._host = host
        self._guests = _stored_guests(host.storage.load("meadow").get("words"))
        self.rect: Rect | None = None
        self._held: tuple[_Guest, float, float] | None = None
        """With where the pointer took hold of it."""
        self._was_dragged = False

    def add(self, word: Word, spoken_in: str) -> None:
        if word.picture:
            others = [guest for guest in self._guests if guest.word.text != word.text]
            self._guests = [*others, guest := _Guest(word, spoken_in)][-_MOST:]
            self._stir(guest)
            kept = [each for each in self._guests if isinstance(each.word.picture, str)]
            rows = [[each.word.text, each.word.picture, each.language] for each in kept]
            self._host.storage.save("meadow", {"words": rows})

    def celebrate(self) -> None:
        """They come in from the side, the newest first, and stand about in two rows."""
        count = len(self._guests)
        columns = count if count <= 2 else math.ceil(count / 2)
        rows = math.ceil(count / columns)
        for number, guest in enumerate(reversed(self._guests)):
            row, column = divmod(number, columns)
            in_row = min(columns, count - row * columns)
            x = 0.06 + 0.88 * (column + 0.5) / in_row + 0.03 * (-1) ** row * (rows > 1)
            y = 0.92 - 0.66 * (row + 0.5) / rows + 0.03 * (-1) ** column * (count > 1)
            guest.x, guest.y, guest.faces_right, guest.food = x, y, False, None
            if not self._host.area.less_motion:
                guest.x = 1.3
                self._host.clock.tween(guest, _RUN_SECONDS, delay=number * _SECONDS_APART, ease="out", x=x)
                self._host.clock.after(number * _SECONDS_APART + 0.6, partial(self._stir, guest))

    def press(self, x: float, y: float) -> None:
        """A guest can be carried about, and a tap on the grass drops food for the nearest animal."""
        guest = next((guest for guest, place in reversed(self._places()) if place.contains(x, y)), None)
        self._held, self._was_dragged = (guest, x, y) if guest else None, False
        if guest is None and self.rect and self.rect.contains(x, y):
            self._call_to(*self._shares(x, y))

    def drag(self, x: float, y: float) -> None:
        if self._held and (self._was_dragged or math.dist(self._held[1:], (x, y)) > _LEAST_DRAG):
            guest, self._was_dragged = self._held[0], True
            guest.x, guest.y = self._shares(x, y)

    def release(self) -> None:
        if self._held:
            self._greet(self._held[0])
        self._held = None

    def _shares(self, x: float, y: float) -> tuple[float, float]:
        assert self.rect
        across, down = (x - self.rect.x) / self.rect.width, (y - self.rect.y) / self.rect.height
        return min(0.9, max(0.1, across)), min(0.74, max(0.33, down))

    def _call_to(self, x: float, y: float) -> None:
        def arrive() -> None:
            guest.food = None
            self._host.mixer.play("right", volume=0.5)
            self._greet(guest)

        if free := [each for each in self._guests if not each.food]:
            guest = min(free, key=lambda each: (not _food_of(each), math.dist((each.x, each.y), (x, y))))
            guest.food, guest.faces_right = (x, y), x > guest.x
            self._host.mixer.play("pop")
            self._stir(guest)
            self._host.clock.tween(guest, _RUN_SECONDS, x=x, y=y, then=arrive)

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
            (left, top, width, height), count = self.rect, len(self._guests)
            size = min(width, height) * (0.42 if count <= 2 else 0.3 if count <= 6 else 0.21)
            return [
                (guest, Rect.around(left + guest.x * width, top + guest.y * height, size, size * 1.2))
                for guest in sorted(self._guests, key=lambda guest: guest.y)
            ]
        cells = self.rect.inset(12, 4).cells(min(_MOST, max(1, int(self.rect.width // 76))))
        return list(zip(self._guests[-len(cells) :], map(Rect.fit, cells), strict=False))

    def targets(self, pointer: Activity) -> list[Target]:
        """In the large meadow the pointer is left to the activity, which passes it on."""
        target = partial(Target, spoken="", pointer=pointer if self._is_large else None)
        return [
            target(place, partial(self._greet, guest), _("Play with {word}").format(word=guest.word.text))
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
        left, top, width, height = self.rect
        for guest in self._guests:
            if guest.food and self._is_large:
                place = Rect.around(left + guest.food[0] * width, top + guest.food[1] * height, 64)
                canvas.picture(_food_of(guest) or "✨", place)
        with canvas.clipped(self.rect if self._is_large else self.rect.inset(-40)):
            for guest, place in self._places():
                self._draw_guest(canvas, guest, place)

    def _draw_guest(self, canvas: Canvas, guest: _Guest, place: Rect) -> None:
        if self._is_large:
            label, place = place.cut_bottom(place.height * 0.2)
            label = Rect.around(*label.centre, label.width * 0.8, label.height)
            canvas.box(label, theme.WHITE, radius=label.height / 2)
            canvas.text(guest.word.text, label.inset(4, 0), size=label.height * 0.8, bold=True)
        picture, size = guest.word.picture or "⭐", place.width
        pose, is_emoji = pose_of(picture, guest.hops), isinstance(picture, str)
        picture = BODIES.get(picture, picture) if isinstance(picture, str) else picture
        scale = pose.scale * (-1 if guest.faces_right and is_emoji else 1), pose.scale
        with canvas.moved(pose.across * size, -pose.up * size, scale=scale, angle=pose.angle, about=place.centre):
            canvas.picture(picture, place.inset(size * 0.03), radius=0 if is_emoji else 10)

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


def _food_of(guest: _Guest) -> str:
    return FOODS.get(guest.word.picture, "") if isinstance(guest.word.picture, str) else ""


def _stored_guests(rows: object) -> list[_Guest]:
    rows = rows if isinstance(rows, list) else []
    whole = (row for row in rows if isinstance(row, list) and [type(each) for each in row] == [str] * 3)
    return [_Guest(replace(Word.of(text), picture=picture), spoken_in) for text, picture, spoken_in in whole][-_MOST:]
