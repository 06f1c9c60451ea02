"""The room's playthings: what the curtains, the drawers, the plant and the frames do, and how they look."""

from __future__ import annotations

from playshelf import N_, Host
from playshelf.ui import Canvas, Drawable, Rect
from playshelf_screenmate.screen.plan import Plan
from playshelf_screenmate.screen.room_pet import RoomPet
from playshelf_screenmate.screen.scenery import Scenery, art, draw_sign
from playshelf_screenmate.screen.sounds import sound
from playshelf_screenmate.screen.sparks import Sparks
from playshelf_screenmate.screen.toys import Toys
from playshelf_screenmate.screen.wardrobe import Wardrobe
from playshelf_screenmate.screen.wobbles import Wobbles

_VISITORS = ("", "🐦", "🌈", "🐿️", "🚀", "🦉", "🐌")
_BLOOMS = (("🌸", 0.2, 0.3), ("🌼", 0.82, 0.26), ("🌺", 0.5, 0.1))
_UNPAINTED = ("🌈", "🌻", "🚂")


class Furniture:
    names = (
        ("curtains", N_("Curtains")),
        ("painting", N_("Painting")),
        ("door", N_("Door")),
        ("lamp", N_("Lamp")),
        ("plant", N_("Plant")),
        ("hats", N_("Hats")),
        ("toys", N_("Toys")),
        ("bowl", N_("Treat")),
    )
    """From the back to the front."""

    def __init__(
        self, host: Host, pet: RoomPet, toys: Toys, sparks: Sparks, wobbles: Wobbles, wardrobe: Wardrobe
    ) -> None:
        self._wardrobe = wardrobe
        self._host, self._pet, self._toys, self._sparks, self._wobbles = host, pet, toys, sparks, wobbles
        self.paintings = list(host.gallery.pictures())
        self.closed = False
        self.visitor = self.blooms = 0
        self.drawn = self.hats = self.toys = 0.0
        """How far the curtains are drawn, and how far each drawer is out."""

    def places(self, plan: Plan) -> dict[str, Rect]:
        top, bottom = plan.drawers
        fixed = {"door": plan.door, "lamp": plan.lamp, "bowl": plan.bowl, "hats": top, "toys": bottom}
        return fixed | {"curtains": plan.windows[0], "painting": plan.frames[0], "plant": plan.plant}

    def use(self, thing: str) -> None:
        actions = {"curtains": self._draw_curtains, "hats": self._change_hat, "toys": self._fetch_toy}
        (actions | {"plant": self._water, "painting": self._change_painting})[thing]()

    def _draw_curtains(self) -> None:
        """Someone new is outside each time that they open."""
        self.closed = not self.closed
        if not self.closed:
            self.visitor = self.visitor % (len(_VISITORS) - 1) + 1
            self._wobbles.start("visitor", 1.2)
        self._host.mixer.play(sound("swish" if self.closed else "twinkle"))
        self._host.clock.tween(self, 0 if self._host.area.less_motion else 0.4, drawn=int(self.closed))

    def _pull(self, drawer: str) -> None:
        setattr(self, drawer, 1)
        self._host.mixer.play("slide")
        self._host.clock.tween(self, 0.3, ease="in", delay=0.6, then=None, **{drawer: 0})

    def _change_hat(self) -> None:
        pet = self._pet
        self._pull("hats")
        pet.hat = self._wardrobe.after(pet.hat)
        self._sparks.burst(art("star"), pet.rect.centre[0], pet.rect.y + pet.rect.height / 5, 4)

    def _fetch_toy(self) -> None:
        self._pull("toys")
        if not self._toys.fetch(*self._pet.plan.drawers[1].centre):
            for toy in self._toys.put_away():
                self._sparks.dust(toy.x, toy.y)

    def _water(self) -> None:
        plant = self._pet.plan.plant
        self.blooms = (self.blooms + 1) % (len(_BLOOMS) + 1)
        self._wobbles.start("plant")
        self._host.mixer.play(sound("drip" if self.blooms else "twinkle"))
        if self.blooms:
            self._sparks.rain(plant.moved(0, -60), plant.height * 0.7, 6)
        else:
            self._sparks.burst("🦋", plant.centre[0], plant.y + 40, 3, seconds=2.2)

    def _change_painting(self) -> None:
        self.paintings = self.paintings[1:] + self.paintings[:1]
        self._wobbles.start("painting")
        self._host.mixer.play("flip")

    def draw(self, canvas: Canvas, plan: Plan, scenery: Scenery) -> None:
        pet, wobbles = self._pet.pet, self._wobbles
        scenery.draw(canvas, plan, pet.treat, wobbles)
        self._draw_window(canvas, plan.windows[0])
        frames = plan.frames[:-1] if pet.title_picture else plan.frames
        if pet.title_picture:
            draw_sign(canvas, plan, pet.title_picture)
        pictures: list[Drawable] = [*self.paintings, *_UNPAINTED]
        for frame, picture in zip(frames, pictures, strict=False):
            with canvas.moved(angle=wobbles["painting"] * 7, about=(frame.centre[0], frame.y)):
                _draw_frame(canvas, frame, picture, plan.zoom)
        plant = plan.plant
        with canvas.moved(angle=wobbles["plant"] * 6, about=(plant.centre[0], plant.bottom)):
            canvas.picture(art("plant"), plant)
            for bloom, across, down in _BLOOMS[: self.blooms]:
                x, y = plant.x + plant.width * across, plant.y + plant.height * down
                canvas.picture(bloom, Rect.around(x, y, plant.width * 0.42))
        for drawer, label, out in zip(plan.drawers[::-1], ("🧶", "🎩"), (self.toys, self.hats), strict=True):
            front = drawer.inset(8 * plan.zoom, 7 * plan.zoom)
            canvas.box(front, "#35679A", radius=8 * plan.zoom)
            with canvas.moved(0, out * 20 * plan.zoom, scale=1 + out * 0.12, about=front.centre):
                canvas.box(front, "#C4E2FB", to="#A9D4F7", radius=8 * plan.zoom)
                canvas.picture(label, front.inset(8 * plan.zoom))
        scenery.draw_night(canvas, plan, moon=1 - self.drawn)

    def _draw_window(self, canvas: Canvas, window: Rect) -> None:
        if self.visitor:
            place = Rect.around(window.centre[0], window.y + window.height * 0.72, window.width * 0.3)
            with canvas.moved(angle=self._wobbles["visitor"] * 18, about=(place.centre[0], place.bottom)):
                canvas.picture(_VISITORS[self.visitor], place)
        for side in (1, -1) if self.drawn else ():
            with (
                canvas.moved(scale=(side, 1), about=window.centre, opacity=self.drawn * 5),
                canvas.moved(scale=(0.3 + 0.7 * self.drawn, 1), about=(window.x + window.width * 0.05, window.y)),
            ):
                canvas.picture(art("curtain"), window)


def _draw_frame(canvas: Canvas, frame: Rect, picture: Drawable, zoom: float) -> None:
    for side in (-1, 1):
        canvas.line(
            frame.centre[0], frame.y - 16 * zoom, frame.centre[0] + side * 30 * zoom, frame.y, "#B5743F", 3 * zoom
        )
    canvas.box(frame, "#D9A066", radius=12 * zoom, shadow=True)
    canvas.box(frame.inset(8 * zoom), "#FFFDF7", radius=6 * zoom)
    canvas.picture(picture, frame.inset((22 if isinstance(picture, str) else 11) * zoom))
