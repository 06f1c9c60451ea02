"""The garden's playthings: what each does, and how the garden looks."""

from __future__ import annotations

import math

from playshelf import N_, Host
from playshelf.ui import Canvas, Rect
from playshelf_screenmate.screen.plan import Plan
from playshelf_screenmate.screen.room_pet import RoomPet
from playshelf_screenmate.screen.scenery import Scenery, art
from playshelf_screenmate.screen.sounds import sound
from playshelf_screenmate.screen.sparks import Sparks
from playshelf_screenmate.screen.toys import Toys
from playshelf_screenmate.screen.trainer import Trainer
from playshelf_screenmate.screen.wobbles import Wobbles
from playshelf_screenmate.tricks import Pose

_APPLES = ((0.27, 0.42), (0.7, 0.25), (0.52, 0.46), (0.38, 0.2), (0.8, 0.47))
_SWIMMERS = ("🐠", "🐸", "🐟", "🐢")
_FLOWERS = 4
_BOUNCES, _BOUNCE_SECONDS = 5, 0.6


class Garden:
    names = (
        ("sun", N_("Sun")),
        ("tree", N_("Apple tree")),
        ("cloud", N_("Cloud")),
        ("door", N_("Door")),
        ("pond", N_("Pond")),
        ("trampoline", N_("Trampoline")),
        ("flowers", N_("Flowers")),
        ("bubbles", N_("Bubbles")),
    )
    """From the back to the front."""

    def __init__(
        self, host: Host, pet: RoomPet, toys: Toys, sparks: Sparks, wobbles: Wobbles, trainer: Trainer
    ) -> None:
        self._host, self._pet, self._toys, self._sparks = host, pet, toys, sparks
        self._wobbles, self._trainer = wobbles, trainer
        self.apples, self.flowers, self.rainbow, self._splashes = len(_APPLES), 1, 0.0, 0

    def places(self, plan: Plan) -> dict[str, Rect]:
        return {**plan.garden, "door": plan.door}

    def use(self, thing: str) -> None:
        actions = {"tree": self._shake, "cloud": self._rain, "pond": self._splash, "trampoline": self._bounce}
        self._wobbles.start(thing)
        (actions | {"flowers": self._grow, "bubbles": self._blow})[thing](self._pet.plan.garden[thing])

    def _shake(self, tree: Rect) -> None:
        self._host.mixer.play(sound("swish"))
        self.apples -= 1
        apple = self._toys.add_treat("🍎", *_apple(tree, self.apples).centre)
        self._toys.throw(apple, self._host.random.uniform(-260, -60), 0)
        self.apples = self.apples or len(_APPLES)

    def _rain(self, cloud: Rect) -> None:
        """It waters the flowers, and brings a rainbow or washes it away."""
        self._host.mixer.play(sound("drip"))
        self._sparks.rain(cloud.moved(0, cloud.height * 0.7), self._pet.plan.skirting - cloud.bottom, 18)
        self.flowers = min(_FLOWERS, self.flowers + 1)
        self._host.clock.tween(self, 0.8, delay=0.5, rainbow=int(self.rainbow < 0.5))

    def _splash(self, pond: Rect) -> None:
        self._host.mixer.play(sound("splash"))
        self._sparks.leap(_SWIMMERS[self._splashes % len(_SWIMMERS)], pond)
        self._sparks.burst("💧", *pond.centre, 4, seconds=0.6)
        self._splashes += 1

    def _bounce(self, trampoline: Rect) -> None:
        pet = self._pet
        self._host.mixer.play(sound("boing"))

        def pose(way: float) -> Pose:
            rect, on = pet.rect, min(1, way * _BOUNCES, (1 - way) * _BOUNCES)
            mat = (rect.bottom - trampoline.y - trampoline.height * 0.35) / rect.height
            turn = 360 * min(1, max(0, way * _BOUNCES - 2))
            up = mat * on + abs(math.sin(way * _BOUNCES * math.pi)) * (0.3 + 0.45 * math.sin(way * math.pi))
            return Pose(across=(trampoline.centre[0] - rect.centre[0]) / rect.width * on, up=up, turn=turn)

        def spring() -> None:
            if self._trainer.pose.up:
                self._wobbles.start("trampoline")
                self._host.mixer.play(sound("boing"))

        if not pet.away:
            self._trainer.move(pose, _BOUNCES * _BOUNCE_SECONDS)
            for bounce in range(1, _BOUNCES):
                self._host.clock.after(bounce * _BOUNCE_SECONDS, spring)

    def _grow(self, bed: Rect) -> None:
        self.flowers = self.flowers % _FLOWERS + 1
        self._host.mixer.play(sound("twinkle" if self.flowers == 1 else "lift"))
        self._sparks.burst("🦋" if self.flowers == 1 else "🐝", *bed.centre, 4 if self.flowers == 1 else 1, seconds=2.2)

    def _blow(self, pot: Rect) -> None:
        self._host.mixer.play(sound("blow"))
        self._sparks.bubbles(pot.centre[0], pot.y)

    def draw(self, canvas: Canvas, plan: Plan, scenery: Scenery) -> None:
        places, zoom = plan.garden, plan.zoom
        self._draw_land(canvas, plan)
        canvas.picture(art("house"), places["house"])
        scenery.draw_door(canvas, plan.door)
        with canvas.moved(opacity=1 - scenery.night, angle=self._wobbles["sun"] * 20, about=places["sun"].centre):
            canvas.picture(art("sun"), places["sun"])
        for thing in ("tree", "cloud", "pond", "trampoline", "flowers", "bubbles"):
            place, swing = places[thing], self._wobbles[thing]
            lean = swing * 3 if thing in ("tree", "bubbles") else 0
            with canvas.moved(
                angle=lean, scale=(1, 1 + swing * 0.12 * (not lean)), about=(place.centre[0], place.bottom)
            ):
                canvas.picture(art(thing), place)
                for apple in range(self.apples if thing == "tree" else 0):
                    canvas.picture("🍎", _apple(place, apple))
                for flower in range(self.flowers if thing == "flowers" else 0):
                    x = place.x + place.width * (0.4, 0.8, 0.2, 0.6)[flower]
                    stalk = Rect.around(x, place.y + place.height * 0.36, place.height * 0.62)
                    canvas.picture(("🌷", "🌻", "🌻", "🌷")[flower] if flower else art("tulip"), stalk)
        if scenery.night:
            with canvas.moved(opacity=scenery.night):
                canvas.box(plan.whole.inset(-2), "#10207C9C")
                canvas.glow(places["sun"].inset(20 * zoom), "#FFE98F60", radius=80, blur=30 * zoom)
                canvas.picture("🌙", places["sun"].inset(24 * zoom))
                for number in range(1, 22):
                    x, y = number * 0.7549 % 1 * plan.whole.width, number * 0.5698 % 1 * places["lawn"].y * 0.75
                    if not any(places[thing].contains(x, y) for thing in ("house", "tree", "sun", "cloud")):
                        canvas.picture(art("star"), Rect.around(x, y, (18 + number % 3 * 8) * zoom))

    def _draw_land(self, canvas: Canvas, plan: Plan) -> None:
        lawn, zoom, whole = plan.garden["lawn"], plan.zoom, plan.whole
        canvas.box(Rect(-2, -2, whole.width + 4, lawn.y + 4), "#7FCBFF", to="#E2F6FF")
        with canvas.moved(opacity=self.rainbow):
            canvas.picture(art("rainbow"), Rect.around(whole.width * 0.52, lawn.y - 190 * zoom, 640 * zoom, 320 * zoom))
        step = round(700 * zoom * canvas.scale) / canvas.scale
        for tile in range(math.ceil(whole.width / step)):
            canvas.picture(art("hills"), Rect(tile * step - 1, lawn.y - 196 * zoom, step + 2, 200 * zoom), cover=True)
        canvas.box(lawn.inset(-2, 0)._replace(height=lawn.height + 2), "#8FD477", to="#6FC063")
        for number in range(1, 26):
            x, y = number * 0.7549 % 1 * lawn.width, lawn.y + (0.1 + number * 0.5698 % 0.85) * lawn.height
            canvas.picture(art("tuft" if number % 3 else "daisy"), Rect.around(x, y, 32 * zoom))
        for stone in range(3):
            x, y = plan.door.centre[0] + stone**2 * 14 * zoom, plan.door.bottom + (24 + stone * 38) * zoom
            canvas.box(
                Rect.around(x, y, (100 + stone * 10) * zoom, 26 * zoom), "#F7E2B5", to="#E8CC96", radius=13 * zoom
            )


def _apple(tree: Rect, number: int) -> Rect:
    across, down = _APPLES[number]
    return Rect.around(tree.x + tree.width * across, tree.y + tree.height * down, tree.width * 0.14)
