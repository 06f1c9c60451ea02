"""The loose things in the room, treats and toys, and how they fly and bounce."""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import dataclass

from playshelf import N_, Host, Timer
from playshelf.ui import Canvas, Drawable, Rect
from playshelf_screenmate.screen.plan import Plan
from playshelf_screenmate.screen.scenery import art
from playshelf_screenmate.screen.sounds import sound

MOST_TREATS = 6
_GRAVITY = 2400
_SETTLES = 170
_FRICTION = 420
_FASTEST = 1600
_SLICE = 1 / 60
NAMES = {"ball": N_("Ball"), "wool": N_("Wool"), "mouse": N_("Mouse"), "balloon": N_("Balloon"), "duck": N_("Duck")}
_IN_THE_DRAWER = {
    "wool": ("🧶", 76, 0.4, 1.0),
    "mouse": ("🐁", 84, 0.6, 1.0),
    "balloon": ("🎈", 116, 0.5, 0.12),
    "duck": ("🦆", 84, 0.55, 1.0),
}
"""Picture, size, spring and weight."""


@dataclass(eq=False)
class Toy:
    """`x` and `y` are its middle, and `across` and `down` its speed in units a second."""

    picture: Drawable
    size: float
    spring: float
    x: float
    y: float
    across: float = 0
    down: float = 0
    angle: float = 0
    left: float = 1
    """How much of it has not been eaten."""
    weight: float = 1
    rolls: bool = True
    """One that does not stays upright, and faces the way that it goes."""
    held: bool = False
    resting: bool = False

    @property
    def rect(self) -> Rect:
        return Rect.around(self.x, self.y, self.size)

    def fly(self, seconds: float, room: Rect) -> float:
        """Returns the speed at which it struck the floor or a wall, if it did."""
        inside, struck = room.inset(self.size / 2), 0.0
        self.down += _GRAVITY * self.weight * seconds
        self.x, self.y = self.x + self.across * seconds, self.y + self.down * seconds
        self.angle += math.degrees(self.across * seconds / (self.size / 2))
        if not inside.x <= self.x <= inside.right:
            struck, self.across = abs(self.across), -self.across * self.spring
        if self.y < inside.y:
            self.down = abs(self.down) * self.spring
        if self.y >= inside.bottom and self.down > 0:
            if self.down > _SETTLES:
                struck, self.down, self.across = self.down, -self.down * self.spring, self.across * self.spring**0.5
            else:
                self.down = 0
                self.across = math.copysign(max(0, abs(self.across) - _FRICTION * seconds / self.spring), self.across)
                self.resting = not self.across
        self.put(self.x, self.y, room)
        return struck

    def put(self, x: float, y: float, room: Rect) -> None:
        inside = room.inset(self.size / 2)
        self.x, self.y = min(max(x, inside.x), inside.right), min(max(y, inside.y), inside.bottom)


class Toys:
    """Its clock runs only while something is in the air or rolling."""

    def __init__(self, host: Host, plan: Plan) -> None:
        self._host, self._plan = host, plan
        self.ball = Toy(art("ball"), 84 * plan.zoom, 0.68, plan.whole.width * 0.8, 0, resting=True)
        self.playthings = {"ball": self.ball}
        """Those that are out."""
        self.treats: list[Toy] = []
        self._flight: Timer | None = None
        self._then = 0.0
        self.fit(plan)

    @property
    def room(self) -> Rect:
        return self._plan.whole._replace(height=self._plan.ground)

    def fit(self, plan: Plan) -> None:
        before, self._plan = self._plan, plan
        for toy in (*self.playthings.values(), *self.treats):
            toy.size *= plan.zoom / before.zoom
            y = plan.ground if toy.resting else toy.y * plan.ground / before.ground
            toy.put(toy.x * plan.whole.width / before.whole.width, y, self.room)

    def fetch(self, x: float, y: float) -> bool:
        """Throws the next toy out of the drawer, unless that is empty."""
        if name := next((name for name in _IN_THE_DRAWER if name not in self.playthings), None):
            picture, size, spring, weight = _IN_THE_DRAWER[name]
            toy = Toy(picture, size * self._plan.zoom, spring, x, y, weight=weight, rolls=name == "wool")
            self.playthings[name] = toy
            self.throw(toy, self._host.random.uniform(-520, -260), -900)
        return name is not None

    def put_away(self) -> list[Toy]:
        return [self.playthings.pop(name) for name in _IN_THE_DRAWER]

    def take_over(self, others: Toys) -> None:
        """From the last wish, whose clock has stopped."""
        self.ball, self.playthings, self.treats = others.ball, others.playthings, others.treats
        for toy in (*self.playthings.values(), *self.treats):
            if not toy.resting:
                self.throw(toy, toy.across, toy.down)

    def add_treat(self, picture: str, x: float, y: float) -> Toy:
        """In a full room the newest is taken up again, since the pet is on its way to the oldest."""
        self.treats[MOST_TREATS - 1 :] = [treat := Toy(picture, 68 * self._plan.zoom, 0.3, x, y)]
        return treat

    @property
    def places(self) -> list[int]:
        """How far across the room the ball is, and then each treat, in thousandths."""
        return [round(toy.x / self.room.width * 1000) for toy in (self.ball, *self.treats)]

    def put_down(self, places: Sequence[int], treat: str) -> None:
        for number, place in enumerate(places):
            toy = self.add_treat(treat, 0, 0) if number else self.ball
            toy.put(int(place) * self.room.width / 1000, self.room.bottom, self.room)
            toy.resting = True

    def throw(self, toy: Toy, across: float, down: float) -> None:
        toy.across, toy.down = (min(max(speed, -_FASTEST), _FASTEST) * toy.weight**0.5 for speed in (across, down))
        toy.held = toy.resting = False
        if not self._flight:
            self._then, self._flight = self._host.clock.now, self._host.clock.every(0, self._fly)

    def _fly(self) -> None:
        seconds, self._then = min(0.2, self._host.clock.now - self._then), self._host.clock.now
        flying = [toy for toy in (*self.playthings.values(), *self.treats) if not (toy.held or toy.resting)]
        slices = max(1, math.ceil(seconds / _SLICE))
        for toy in flying:
            if (struck := max(toy.fly(seconds / slices, self.room) for _slice in range(slices))) > _SETTLES * 1.5:
                self._host.mixer.play(sound("bounce"), volume=min(1, struck / 1200) * toy.spring)
        if not flying and self._flight:
            self._flight.cancel()
            self._flight = None

    def draw(self, canvas: Canvas) -> None:
        for toy in (*self.playthings.values(), *self.treats):
            draw_shadow(canvas, self._plan, toy.rect.inset(toy.size * (1 - toy.left) / 2, 0))
            angle = 0 if self._host.area.less_motion or not toy.rolls else toy.angle
            facing = -1 if toy.across > 0 and not toy.rolls else 1
            with canvas.moved(scale=(toy.left * facing, toy.left), angle=angle, about=(toy.x, toy.y)):
                canvas.picture(toy.picture, toy.rect)


def draw_shadow(canvas: Canvas, plan: Plan, body: Rect) -> None:
    """On the ground under it, smaller and fainter the higher it is."""
    near = max(0.35, 1 - (plan.ground - body.bottom) / plan.ground)
    shadow = Rect.around(body.centre[0], plan.ground - 2 * plan.zoom, body.width * 0.8 * near, 14 * plan.zoom)
    with canvas.moved(opacity=near):
        canvas.glow(shadow, "#4A332848", radius=shadow.height, blur=6 * plan.zoom)
