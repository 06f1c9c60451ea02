"""Draws the dots and their labels while they are being joined, and answers each try."""

from __future__ import annotations

import math
from collections.abc import Callable, Mapping
from functools import partial
from itertools import pairwise

from playshelf import Host, Target, Timer
from playshelf.ui import Canvas, Rect, theme
from playshelf_colouring.dots.counting import Count
from playshelf_colouring.dots.labels import SIZES, place_labels, plate_for
from playshelf_colouring.dots.rules import MISS_PIXELS, DotPlaces, spoken
from playshelf_colouring.formats.dot_picture import DotPicture, Point

_BEATS, _DOUBLE_CLICK_SECONDS = 10, 0.5
_ROOMY_UP_TO, _MOST_ENLARGED = 30, 1.6
"""A picture with fewer dots is for a smaller child, and has room for larger labels."""
_CROWDED_FROM = 66
"""The labels of more dots would shrink anyway, and each try at a size takes time."""
_INK, _LINE, _BAND = "#000000", "#2F72E4", "#E85A9B"


class Joining:
    """With `lit`, the next dot is always shown."""

    def __init__(
        self,
        host: Host,
        picture: DotPicture,
        count: Count,
        last: int,
        *,
        decoys: Mapping[str, Point],
        lit: bool,
        moved_on: Callable[[], None],
    ) -> None:
        self._host, self._picture, self._moved_on, self._lit = host, picture, moved_on, lit
        self.count, self.names = count, (*count.names, *decoys)
        self._fractions, self._decoys = (*picture.fractions, *decoys.values()), len(decoys)
        self.struggles: set[int] = set()
        """The dots that she missed, or had to be shown."""
        self.last = last
        """The dot at which the line ends."""
        self.pulsing = self._shown = False
        self.drawn = self.shaken = 1.0
        """How far the answers to a right try and to a wrong one have got."""
        self._pointer: Point | None = None
        self._missed_at: Point = (0, 0)
        self._last_hit: tuple[float, Point] = (-math.inf, (0, 0))
        self._unanswered = False
        self._typed = ""
        self._wait: Timer | None = None
        self._frames: Timer | None = None
        self._rect = Rect(0, 0, 0, 0)
        self._start_waiting()

    @property
    def done(self) -> bool:
        return self.last == len(self.count.names) - 1

    def place(self, rect: Rect) -> None:
        if rect != self._rect:
            dots = [(x * rect.width, y * rect.height) for x, y in self._fractions]
            size, closed, ink = SIZES[self._host.settings["size"]], self._picture.closed, self._picture.page.ink
            size *= min(_MOST_ENLARGED, max(1, math.sqrt(_ROOMY_UP_TO / len(dots))))
            size *= min(1, math.sqrt(_CROWDED_FROM / len(dots)))
            self._pointer = None
            self._rect = rect
            self.labels = place_labels(dots, self.names, rect[2:], size, closed=closed, ink=ink, decoys=self._decoys)
        self.places = DotPlaces(
            [(rect.x + x * rect.width, rect.y + y * rect.height) for x, y in self._fractions],
            [Rect(*box).moved(rect.x, rect.y) for box in self.labels.boxes],
            self.labels.radius,
            MISS_PIXELS / min(1, self._host.area.scale),
            self._decoys,
        )

    # Tries

    def targets(self) -> list[Target]:
        """A number is said when its dot is reached, and no sooner."""
        radius = self.labels.radius + 2
        return [
            Target(Rect.around(*point, 2 * radius), partial(self._choose, dot), name, spoken="", id=dot, pointer=self)
            for dot, (point, name) in enumerate(zip(self.places.dots, self.names, strict=True))
            if dot >= self.last and not self.done
        ]

    def _choose(self, dot: int) -> None:
        """Where the line crosses itself, two dots may lie on one spot."""
        if math.dist(point := self.places.dots[dot], self.places.dots[self.last + 1]) < 1:
            self._reach(self.last + 1)
        elif dot == self.last:
            self._reach(dot)
        else:
            self._miss(point, is_answer=True)

    def hover(self, x: float, y: float) -> None:
        self._pointer = None if x < 0 else (x, y)

    def press(self, x: float, y: float) -> None:
        when, where = self._last_hit
        self._pointer = x, y
        # The second half of a double click must not take a close neighbour as well.
        again = self._host.clock.now - when < _DOUBLE_CLICK_SECONDS and math.dist(where, (x, y)) < 4
        self._unanswered = not again
        if not again and self.places.hits(self.last + 1, (x, y)) and not self._on_last((x, y)):
            self._reach(self.last + 1)
            self._last_hit = self._host.clock.now, (x, y)

    def drag(self, x: float, y: float) -> None:
        before, self._pointer = self._pointer or (x, y), (x, y)
        if (reached := self.places.dragged(self.last, before, (x, y))) > self.last:
            self._reach(reached)

    def release(self, x: float, y: float) -> None:
        """A press may be the start of a drag, so only now is it known to be wrong."""
        unanswered, self._unanswered = self._unanswered, False
        if not unanswered or min(x, y) < -1e5:  # A dialog has cut the drag short.
            return
        if self.places.hits(self.last, (x, y)):
            self._reach(self.last)
        elif self.places.hits(self.last + 1, (x, y)):
            self._reach(self.last + 1)
        else:
            self._miss((x, y), is_answer=any(self.places.hits(dot, (x, y)) for dot in range(len(self.names))))

    def key(self, name: str) -> None:
        if len(letter := name.removeprefix("shift+")) == 1 and letter.isalnum():
            self._pointer = None
            self._type(letter)

    def _type(self, letter: str) -> None:
        wanted, self._typed = self.names[self.last + 1].lower(), self._typed + letter
        if self._typed.endswith(wanted):
            self._reach(self.last + 1)
        elif self._typed == self.names[self.last].lower():
            self._reach(self.last)
        elif any(wanted.startswith(self._typed[-length:]) for length in range(1, len(wanted))):
            self._host.mixer.play("click")
        else:
            self._miss(self.places.dots[self.last], is_answer=True)

    def _on_last(self, point: Point) -> bool:
        return self.places.distance(self.last, point) == 0 < self.places.distance(self.last + 1, point)

    def _reach(self, dot: int) -> None:
        """The dot that the line is on already just says its name again."""
        name, self._unanswered, self._typed = self.names[dot], False, ""
        self._host.voice.say(*spoken(name))
        if dot > self.last:
            # A dot that has lit up was shown, not known.
            for reached in range(self.last + 1 + self._shown, dot + 1):
                self._host.answered(self.count.item(reached), right=True)
            self.last, self.drawn = dot, 0.0
            self._host.clock.tween(self, theme.GLIDE, ease="out", drawn=1.0)
            self._host.mixer.play("pop")
            self._start_waiting()
            self._moved_on()

    def _miss(self, point: Point, *, is_answer: bool) -> None:
        """A tap on bare paper is a slip of the hand, and no wrong answer."""
        if is_answer:
            self._host.answered(self.count.item(self.last + 1), right=False)
            self.struggles.add(self.last + 1)
        self._missed_at, self.shaken, self._typed = point, 0.0, ""
        self._host.clock.tween(self, 0.45, ease="even", shaken=1.0)
        self._host.mixer.play("wrong")

    def _stop_timers(self) -> None:
        for timer in filter(None, (self._wait, self._frames)):
            timer.cancel()

    def _start_waiting(self) -> None:
        self._stop_timers()
        self.pulsing = self._shown = False
        if self._lit and not self.done:
            self.pulse()

    def show_next(self) -> Rect:
        """Where the next dot is. Reaching it is then no right answer."""
        self._shown = True
        if not self._lit:
            self.struggles.add(self.last + 1)
        return self.round_dot(self.last + 1)

    def round_dot(self, dot: int) -> Rect:
        return Rect.around(*self.places.dots[dot], 64)

    def pulse(self) -> None:
        """It beats for a while and then stays lit, so that a game left alone costs nothing."""
        self._stop_timers()
        self.pulsing = self._shown = True
        self._pulsed_at = self._host.clock.now - (_BEATS if self._host.area.less_motion else 0)
        if not self._host.area.less_motion:
            self._frames = self._host.clock.every(0, self._host.area.redraw)
            self._wait = self._host.clock.after(_BEATS, self._frames.cancel)

    # Drawing

    def draw(self, canvas: Canvas, opacity: float = 1) -> None:
        dots, width = self.places.dots, max(self._rect[2:]) / (100 if len(self.names) <= 12 else 160)
        if self.pulsing:
            beat = 0.5 + 0.5 * math.cos(min(_BEATS, self._host.clock.now - self._pulsed_at) * 2 * math.pi)
            canvas.circle(*dots[self.last + 1], self._radius + 12 + 14 * beat, theme.GOLD + "B0")
            canvas.circle(*dots[self.last + 1], self._radius + 12 + 14 * beat, "#E08A00", outline=3)
        for start, end in pairwise([*dots[: self.last + 1], *dots[: self.done and self._picture.closed]]):
            canvas.line(*start, *end, _LINE, width)
        with canvas.moved(opacity=opacity):
            if not self.done:
                self._draw_band(canvas, width)
            for dot in range(len(dots)):
                self._draw_dot(canvas, dot)
        if self.shaken < 1:
            x, y = self._missed_at
            with canvas.moved(math.sin(self.shaken * 22) * 6, opacity=3 - 3 * self.shaken):
                canvas.line(x - 12, y - 12, x + 12, y + 12, theme.RED, 7)
                canvas.line(x - 12, y + 12, x + 12, y - 12, theme.RED, 7)

    @property
    def _radius(self) -> float:
        """As drawn. The smallest children's dots fill the gap up to their labels."""
        return self.labels.radius * (1.7 if self._lit else 1)

    def _draw_band(self, canvas: Canvas, width: float) -> None:
        here = self.places.dots[self.last]
        if self._pointer:
            canvas.line(*here, *self._pointer, _BAND, width)
        radius = self._radius + 6 + 16 * (1 - self.drawn)
        canvas.circle(*here, radius, _BAND + "70")
        canvas.circle(*here, radius, _BAND, outline=3)

    def _draw_dot(self, canvas: Canvas, dot: int) -> None:
        point, box, colour = self.places.dots[dot], Rect(*self.places.labels[dot]), self._host.settings["colour"]
        canvas.circle(*point, self._radius * (0.7 if dot < self.last else 1), _INK)
        if dot > self.last:  # So that an eye or a door knob is not taken for one.
            canvas.circle(*point, self._radius * 0.72, colour)
        if dot in self.labels.far:
            canvas.line(*point, *box.centre, theme.SOFT_INK + "80", 1)
        # The plate keeps it readable where there was no room off the lines, and in any colour.
        with canvas.moved(opacity=0.35 if dot < self.last else 1):
            lit = self.pulsing and dot == self.last + 1 and plate_for(colour) == theme.WHITE
            if dot >= self.last and not lit:
                canvas.box(box, plate_for(colour) + "D8", radius=6)
            canvas.text(self.names[dot], box.inset(-12), size=self.labels.size, colour=colour, bold=True)
