"""The pet as the room shows it: its rules run on the host's clock, and measured in the area's units."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from playshelf import Host, Timer
from playshelf.ui import Canvas, Rect
from playshelf_screenmate.pet import Pet
from playshelf_screenmate.rules import Bounds, Life
from playshelf_screenmate.screen.plan import Plan
from playshelf_screenmate.screen.props import draw_props
from playshelf_screenmate.screen.scenery import art
from playshelf_screenmate.screen.sounds import sound
from playshelf_screenmate.screen.sparks import Sparks
from playshelf_screenmate.screen.sprites import Sprites, has_hard_edges
from playshelf_screenmate.screen.toys import draw_shadow
from playshelf_screenmate.screen.wardrobe import COSTUMES
from playshelf_screenmate.tricks import Pose

_SIDE = 283
_MOST_OF_ROOM = 0.8
_LEAST_TARGET = 120
_STROKE_SECONDS = 0.9
_MOST_SWAY = 22


class RoomPet:
    """`on_step` is called after each step, and says whether it wants to hear of the very next one."""

    def __init__(self, host: Host, pet: Pet, plan: Plan, sparks: Sparks) -> None:
        pet = replace(pet, walks=True) if pet.walks_indoors else pet
        self._host, self.pet, self._sparks = host, pet, sparks
        self.on_step: Callable[[], bool] = lambda: False
        self.on_attend: Callable[[], None] = lambda: None
        self.hat = ""
        self._attending = False
        self.x = self.y = self.sway = self.squash = 0.0
        self.away = 0.0
        """From 0 in the room to 1 beyond the door."""
        self.tucked = 0.0
        """From 0 where its rules have it to 1 in the basket."""
        self.falling = False
        self._hard = has_hard_edges(pet)
        self._next: Timer | None = None
        self._stroked = -_STROKE_SECONDS
        self.life = Life(pet, self._measure(plan), host.random.randrange(1 << 30))
        self._show(0)

    def _measure(self, plan: Plan) -> Bounds:
        scale = self._host.area.scale
        wanted = _SIDE * plan.zoom * self._host.settings["size"] / 100
        most = min(plan.whole.width, plan.ground) * _MOST_OF_ROOM
        self.plan, self._sprites = plan, Sprites(self.pet, wanted * scale, most * scale, hard=self._hard)
        self._unit = self._sprites.pixels / scale
        left, right = (int(x / self._unit) for x in plan.reach)
        return Bounds(left, 0, right, int(plan.ground / self._unit))

    @property
    def place(self) -> tuple[float, float]:
        """Where its rules have it, in fractions of the room."""
        return self.life.x * self._unit / self.plan.whole.width, self.life.y * self._unit / self.plan.ground

    def put_at(self, across: float, down: float) -> None:
        """A walker stands on the floor, even if it was left in mid-air."""
        y = self.plan.ground * (1 if self.pet.walks else down)
        self.life.move_to(across * self.plan.whole.width / self._unit, y / self._unit)
        self._show(0)

    def fit(self, plan: Plan) -> None:
        self.life.rebound(self._measure(plan))
        self.wake()
        self._show(0)

    @property
    def rect(self) -> Rect:
        rect = Rect(self.x, self.y, self.pet.size[0] * self._unit, self.pet.size[1] * self._unit)
        if self.tucked and (basket := self._basket):
            across, down = basket.centre[0] - rect.centre[0], basket.y + basket.height * 0.62 - rect.bottom
            return rect.moved(across * self.tucked, down * self.tucked - 160 * self.tucked * (1 - self.tucked))
        return rect

    @property
    def _basket(self) -> Rect | None:
        """If the room has one that it fits in."""
        return next((each for each in self.plan.baskets if self.pet.size[0] * self._unit < each.width * 1.3), None)

    @property
    def bedside(self) -> tuple[float, float]:
        return (self._basket or self.plan.rug).centre[0], self.plan.ground

    def tuck(self, tucked: bool) -> None:
        self._host.clock.tween(self, 0.35, tucked=int(tucked))

    @property
    def target(self) -> Rect:
        """Where a small hand finds it, however small it is. The clear part of its picture hides nothing."""
        whole, unit = self.rect, self._unit
        left, top, right, bottom = self._sprites.outline(self.life.image) or (0, 0, *self.pet.size)
        x = whole.right - right * unit if self.life.mirrored else whole.x + left * unit
        rect = Rect(x, whole.y + top * unit, (right - left) * unit, (bottom - top) * unit)
        return Rect.around(*rect.centre, max(rect.width, _LEAST_TARGET), max(rect.height, _LEAST_TARGET))

    def action_named(self, name: str) -> int | None:
        return next((number for number, action in self.pet.actions.items() if action.name.casefold() == name), None)

    def attend(self, attending: bool) -> None:
        """For a trick it stands still on the ground, clear of the walls."""
        if attending == self._attending:
            return
        self._attending = attending
        if attending:
            self.life.play(self.pet.start)
            self.falling = False
            width, room = self.rect.width, self.plan.whole.width
            x = min(max(self.life.x * self._unit, width * 0.4), max(room - width * 1.8, (room - width) / 2))
            x = (room - width) / 2 if self.plan.on_stage else x
            self.life.move_to(x / self._unit, self.plan.ground / self._unit)
            self._show(0 if self._host.area.less_motion else 0.25)
            self.on_attend()
        self.wake()

    def come_in(self, seconds: float) -> None:
        """By the door of the scene that has just been entered."""
        self.put_at(0.5 if self.plan.door.x > self.plan.whole.centre[0] else 0.14, 1)
        self.away = 1
        self.go(out=False, seconds=seconds)

    def stroke(self) -> None:
        rect, now = self.rect, self._host.clock.now
        afresh = now - self._stroked >= _STROKE_SECONDS
        self._sparks.hearts(rect.centre[0], rect.y + rect.height / 4, 3 if afresh else 1)
        if afresh:
            self._stroked = now
            self.life.stroke()
            self.speak()
            self._bob(0.06)
            self.wake()

    def speak(self) -> None:
        self._host.mixer.play(sound("purr" if self.action_named("purr") else "squeak" if self.pet.walks else "chirp"))

    def pick_up(self) -> None:
        self.life.pick_up()
        self.falling = False
        self._host.mixer.play(sound("lift"))
        self.wake()

    def carry_to(self, x: float, y: float, seconds: float = 0.07) -> None:
        """By the scruff of its neck."""
        rect, before = self.rect, self.life.x
        self.life.move_to((x - rect.width / 2) / self._unit, (y - rect.height / 5) / self._unit)
        self._show(seconds)
        if not self._host.area.less_motion:
            self.sway = min(max(self.sway + (self.life.x - before) * self._unit / 5, -_MOST_SWAY), _MOST_SWAY)
            self._host.clock.tween(self, 0.6, ease="spring", sway=0)

    def carry_by(self, across: float, down: float) -> None:
        x, y = self.life.x * self._unit + self.rect.width / 2, self.life.y * self._unit + self.rect.height / 5
        self.carry_to(x + across, y + down, 0.1)

    def let_go(self) -> None:
        if self.life.held:
            self.life.let_go()
            self.falling = self.pet.walks and not self.grounded
            if not self.falling:
                self.speak()
            self.wake()

    @property
    def grounded(self) -> bool:
        return self.life.y + self.pet.size[1] >= int(self.plan.ground / self._unit) - 1

    def chase(self, x: float, y: float) -> None:
        self.life.chase(x / self._unit, y / self._unit)

    def go(self, *, out: bool, seconds: float) -> None:
        """Through the door, one way or the other."""
        self.let_go()
        self._stop()
        # A chase gives it a running pose, and turns it the way that it is going.
        rightwards = out == (self.plan.door.x > self.plan.whole.centre[0])
        self.chase(self.plan.whole.right if rightwards else 0, self.plan.ground)
        self._host.clock.tween(self, seconds, away=int(out), then=None if out else self._arrive)

    def _arrive(self) -> None:
        self.life.play(self.pet.start)
        self.wake()

    def wake(self) -> None:
        """Something was done to it, so a rest that was reckoned on is off."""
        self._wait(1)

    @property
    def _frame_seconds(self) -> float:
        return self.pet.frame_seconds * 100 / int(self._host.settings["speed"])

    def _stop(self) -> None:
        if self._next:
            self._next.cancel()
        self._next = None

    def _wait(self, steps: int) -> None:
        self._stop()
        if not (self.away or self._attending):
            self._next = self._host.clock.after(steps * self._frame_seconds, partial(self._step, steps))

    def _step(self, steps: int) -> None:
        for _step in range(steps):
            self.life.step()
        if self.falling and self.grounded:
            self.falling = False
            self._host.clock.after(self._frame_seconds, self._land)
        watched = self.on_step()
        if not self.life.held:
            self._show(0 if self._host.area.less_motion else self._frame_seconds)
        self._wait(1 if watched else 1 + self.life.still_for())

    def _land(self) -> None:
        self._host.mixer.play(sound("land"))
        self._sparks.dust(self.rect.centre[0], self.plan.ground)
        self._bob(0.14)

    def _bob(self, squash: float) -> None:
        if not self._host.area.less_motion:
            self.squash = squash
            self._host.clock.tween(self, 0.35, ease="spring", squash=0)

    def _show(self, seconds: float) -> None:
        """Glides to where the rules have put it, since their steps are long at this size."""
        x, y = self.life.x * self._unit, self.life.y * self._unit
        if abs(x - self.x) + abs(y - self.y) > 0.01:
            self._host.clock.tween(self, seconds, ease="even", x=x, y=y)
        if not seconds:
            self.x, self.y = x, y

    def draw(self, canvas: Canvas, tint: tuple[int, int, int], pose: Pose) -> None:
        if self.away >= 1:
            return
        rect, door = self.rect, self.plan.door
        feet, way = (rect.centre[0], rect.bottom), 0 if self._host.area.less_motion else self.away
        shift = (door.centre[0] - feet[0]) * way, (door.bottom - 20 - feet[1]) * way
        leap = pose.across * rect.width, -min(pose.up * rect.height, max(rect.y, rect.height / 5))
        with canvas.moved(*shift, scale=1 - way * 0.55, about=feet, opacity=(1 - self.away) * 5):
            with canvas.moved(opacity=1 - self.tucked if self._basket else 1):
                draw_shadow(canvas, self.plan, rect.inset(rect.width * 0.1, 0).moved(*leap))
            draw_props(canvas, pose, rect, in_front=False)
            with (
                canvas.moved(*leap, angle=pose.turn, about=(feet[0], rect.y + rect.height * 0.58)),
                canvas.moved(scale=(pose.wide or 0.01, pose.tall), angle=pose.lean, about=feet),
                canvas.moved(angle=self.sway, about=(feet[0], rect.y + rect.height / 5)),
                canvas.moved(scale=(1 + self.squash, 1 - self.squash), about=feet),
            ):
                self.draw_dressed(canvas, rect, tint, pose.faces)
            draw_props(canvas, pose, rect, in_front=True)

    def draw_dressed(self, canvas: Canvas, rect: Rect, tint: tuple[int, int, int], faces: int) -> None:
        """Its picture is taken to face the side that its head is on."""
        across, down = self._sprites.crown(self.life.image)
        mirrored = (across >= 0.5) != (faces > 0) if faces else self.life.mirrored
        across = 1 - across if mirrored else across
        x, y, ahead = rect.x + rect.width * across, rect.y + rect.height * down, 1 if across >= 0.5 else -1
        cape, prop = COSTUMES.get(self.hat, ("", ""))
        if cape:
            drop = (rect.bottom - y) * 0.8
            with canvas.moved(scale=(ahead, 1), about=(x, y)), canvas.moved(angle=14, about=(x, y + drop * 0.6)):
                place = Rect(x - rect.width * 0.66, y - drop * 0.02, rect.width * 0.8, drop)
                canvas.picture(art("cape"), place, tint=cape)
        canvas.picture(self._sprites.picture(self.life.image, mirrored), rect, tint=tint)
        if self.hat:
            side = rect.width * (0.42 if cape else 0.3)
            canvas.picture(self.hat, Rect.around(x, y - side * 0.25, side), tint=tint)
        if prop:
            side = rect.width * 0.32
            canvas.picture(prop, Rect.around(x + ahead * side * 0.7, rect.bottom - side * 0.6, side), tint=tint)

    def draw_likeness(self, canvas: Canvas, rect: Rect) -> None:
        canvas.picture(self._sprites.picture(self.pet.actions[self.pet.start].frames[0].image, False), rect)
