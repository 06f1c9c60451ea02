"""The stage on which the pet does its tricks: its curtains, its lights and its audience."""

from __future__ import annotations

import math
from collections.abc import Callable, Sequence

from playshelf import N_, Host, Timer
from playshelf.ui import Canvas, Drawable, Rect
from playshelf_screenmate.screen.backdrops import BACKDROPS, draw_backdrop
from playshelf_screenmate.screen.plan import Plan
from playshelf_screenmate.screen.room_pet import RoomPet
from playshelf_screenmate.screen.scenery import Scenery, art
from playshelf_screenmate.screen.sounds import sound
from playshelf_screenmate.screen.sparks import Sparks
from playshelf_screenmate.screen.trainer import Trainer
from playshelf_screenmate.screen.wardrobe import Wardrobe
from playshelf_screenmate.tricks import Pose

_AUDIENCE = ("🐰", "🐻", "🐼", "🐷", "🦊", "🐨", "🐸", "🐵")
_HALL, _BOARDS = ("#3A2A72", "#4E3A94"), ("#DDA468", "#F3CC98")
_VELVET, _GOLD = ("#E8505B", "#C9384A"), "#FFD966"
_COATS = ("#7FD0C0", "#FFC65C", "#FF9BB8", "#8DBBFF", "#B5E08A")
_BEAMS = ("#FF8FC8", "#7FE3FF")
_GIFTS: tuple[Drawable, ...] = ("🌹", art("star"), art("heart"), "🌷")
_SHOW_AFTER = 1.8
REVEAL_SECONDS = 3.0


class Stage:
    names = (("door", N_("Door")), ("audience", N_("Audience")), ("costumes", N_("Costumes")))

    def __init__(self, host: Host, pet: RoomPet, sparks: Sparks, trainer: Trainer, wardrobe: Wardrobe) -> None:
        self.wardrobe, self.backdrop = wardrobe, host.random.randrange(len(BACKDROPS))
        self.lowered = 1.0
        """How far the backdrop has come down over the one before."""
        self._host, self._pet, self._sparks, self._trainer = host, pet, sparks, trainer
        self.lights = self.cheering = 0.0
        """How far the show's lights are up, and how many hops the audience has still to make."""
        self._coming: Timer | None = None
        self._begins: float | None = None
        self.revealed = 0.0
        """How far through the showing of a new costume it is."""

    @property
    def is_playing(self) -> bool:
        """A show is about to begin, or is under way."""
        return self._begins is not None and (self._host.clock.now <= self._begins or self._trainer.showing is not None)

    def places(self, plan: Plan) -> dict[str, Rect]:
        seats = _seats(plan)[:4]
        x, y = min(seat.x for seat in seats), seats[0].y
        audience = Rect(x, y, max(seat.right for seat in seats) - x, seats[-1].bottom - y)
        trunk = Rect(16 * plan.zoom, plan.ground - 120 * plan.zoom, 130 * plan.zoom, 120 * plan.zoom)
        return {"door": plan.door, "audience": audience, "costumes": trunk}

    def use(self, thing: str) -> None:
        if thing == "costumes":
            self.dress(self.wardrobe.after(self._pet.hat))
        else:
            self._applaud()

    def dress(self, hat: str) -> None:
        self._pet.hat, pet = hat, self._pet.rect
        self._host.mixer.play(sound("twinkle"))
        self._sparks.burst(art("star"), pet.centre[0], pet.y + pet.height / 5, 6)

    def change_backdrop(self) -> None:
        self.backdrop = (self.backdrop + 1) % len(BACKDROPS)
        self._host.mixer.play(sound("swish"))
        if not self._host.area.less_motion:
            self.lowered = 0
            self._host.clock.tween(self, 0.6, ease="out", lowered=1)

    def cheer(self, hops: int = 1) -> None:
        if not self._host.area.less_motion:
            self.cheering = hops
            self._host.clock.tween(self, 0.4 * hops, ease="even", cheering=0)

    def reveal(self, prize: str) -> None:
        """The pet is shown large, in the costume that it has won."""
        self.dress(prize)
        self._host.mixer.play(sound("fanfare"), volume=0.6)
        self._trainer.move(lambda _way: Pose(faces=1), REVEAL_SECONDS)
        self._host.clock.tween(self, REVEAL_SECONDS, ease="even", revealed=1)

    def draw_reveal(self, canvas: Canvas, plan: Plan) -> None:
        if not 0 < self.revealed < 1:
            return
        is_still, pet, (x, y) = self._host.area.less_motion, self._pet.rect, plan.whole.centre
        share = 1 if is_still else min(1, self.revealed * 7, (1 - self.revealed) * 7)
        reach, turn = 370 * plan.zoom, 0 if is_still else self.revealed * 60
        with canvas.moved(opacity=share):
            canvas.box(plan.whole.inset(-2), "#1A1040D0")
            canvas.circle(x, y, reach * 0.86, "#FFF3C4")
            for ray in range(12):
                with canvas.moved(angle=ray * 30 + turn, about=(x, y)):
                    canvas.pie(x, y, reach * 0.86, 0, 15, _GOLD)
                    canvas.picture(art("star"), Rect.around(x, y - reach * 0.92, (44 + ray % 2 * 22) * plan.zoom))
        grown = 1 + (reach * 1.2 / max(pet.width, pet.height) - 1) * share
        shift = (x - pet.centre[0]) * share, (y - pet.centre[1]) * share
        with canvas.moved(*shift, scale=grown, about=pet.centre):
            self._pet.draw_dressed(canvas, pet, (255, 255, 255), 1)

    def begin_show(
        self, tricks: Sequence[str], after: float = _SHOW_AFTER, then: Callable[[], None] = lambda: None
    ) -> None:
        """The lights change, and `after` so many seconds the pet does the whole routine."""

        def end() -> None:
            self._end_show()
            then()

        self.stop_show()
        self._begins = self._host.clock.now + after
        self._host.clock.tween(self, 0.6, delay=after - 0.7, lights=1)
        self._coming = self._host.clock.after(after, lambda: self._trainer.put_on(tricks, end))

    def stop_show(self) -> None:
        self._begins = None
        if self._coming:
            self._coming.cancel()
            self._host.clock.tween(self, 0.5, lights=0)
        self._coming = None

    def _end_show(self) -> None:
        self._applaud()
        self._host.clock.tween(self, 0.8, delay=2.2, lights=0)
        for seat, gift in zip(_seats(self._pet.plan), _GIFTS * 2, strict=True):
            self._sparks.throw(gift, seat.centre, (self._pet.rect.centre[0], self._pet.plan.ground))

    def _applaud(self) -> None:
        self._host.mixer.play(sound("applause"))
        self.cheer(5)

    def draw(self, canvas: Canvas, plan: Plan, scenery: Scenery) -> None:
        whole, zoom = plan.whole.inset(-2), plan.zoom
        wall, rest = whole.cut_top(plan.ground - 50 * zoom)
        floor, hall = rest.cut_top(76 * zoom)
        if self.lowered < 1:
            draw_backdrop(canvas, BACKDROPS[self.backdrop - 1], wall, zoom)
        with canvas.clipped(wall._replace(height=wall.height * self.lowered)):
            draw_backdrop(canvas, BACKDROPS[self.backdrop], wall, zoom)
        canvas.box(floor, _BOARDS[0], to=_BOARDS[1])
        for share in (0.28, 0.62):
            canvas.box(Rect(floor.x, floor.y + floor.height * share, floor.width, 2 * zoom), "#B9783F50")
        canvas.box(hall, _HALL[0], to=_HALL[1])
        canvas.box(hall.cut_top(16 * zoom)[0], "#B5743F")
        _draw_curtains(canvas, wall, zoom)
        canvas.picture(art("doorway"), plan.door)
        scenery.draw_leaf(canvas, plan.door)
        self._draw_trunk(canvas, self.places(plan)["costumes"], zoom)
        with canvas.moved(opacity=self.lights):
            canvas.box(whole, "#1A104070")
        self._draw_lights(canvas, plan)
        for number, (seat, face) in enumerate(zip(_seats(plan), _AUDIENCE, strict=True)):
            hop = abs(math.sin(self.cheering * math.pi)) * (14 + number % 3 * 7) * zoom
            back = seat.inset(seat.width * 0.14, seat.height * 0.14).moved(0, seat.height * 0.5)
            canvas.box(back.moved(0, -hop / 2), _COATS[number % len(_COATS)], radius=26 * zoom)
            with canvas.moved(dy=-hop):
                canvas.picture(face, seat.inset(seat.width * 0.06))

    def _draw_trunk(self, canvas: Canvas, place: Rect, zoom: float) -> None:
        """The next thing to wear looks out of it."""
        box, top = place.cut_bottom(place.height * 0.52)
        canvas.picture(self.wardrobe.after(self._pet.hat) or "✨", top.inset(-8 * zoom).moved(0, 6 * zoom))
        canvas.box(box, _GOLD, radius=12 * zoom, shadow=True)
        canvas.box(box.inset(6 * zoom), "#5B8FD6", to="#3E6DB5", radius=8 * zoom)
        canvas.picture(art("star"), box.inset(12 * zoom))

    def _draw_lights(self, canvas: Canvas, plan: Plan) -> None:
        x, zoom = plan.whole.centre[0], plan.zoom
        for side, colour in zip((-1, 1), _BEAMS, strict=True):
            with canvas.moved(opacity=self.lights * 0.6, angle=side * 32, about=(x, plan.ground)):
                beam = Rect(x - 170 * zoom, plan.ground - 760 * zoom, 340 * zoom, 760 * zoom)
                canvas.picture(art("beam"), beam, tint=colour)
        canvas.glow(
            Rect.around(x, plan.ground - 130 * zoom, 400 * zoom), "#FFF3C470", radius=200 * zoom, blur=24 * zoom
        )
        with canvas.moved(scale=(1, 0.12), about=(x, plan.ground - 12 * zoom)):
            canvas.circle(x, plan.ground - 12 * zoom, 260 * zoom, "#FFF6D8B0")


def _seats(plan: Plan) -> list[Rect]:
    """Four on each side of the tray, or else all in a row above it."""
    tray, side = plan.tray, 92 * plan.zoom
    if tray.y - plan.ground > 2 * side:
        row = Rect.around(tray.centre[0], tray.y - side * 1.1, side * 8.4, side)
        return row.cells(8, 1, side * 0.05)
    places = ((1.15, 1.05), (2.25, 1.05), (0.6, 0.0), (1.7, 0.0))
    reach = min(tray.width / 2, 700 * plan.zoom)
    return [
        Rect.around(tray.centre[0] + way * (reach - across * side), tray.bottom - (0.55 + up * 0.8) * side, side)
        for way in (-1, 1)
        for across, up in places
    ]


def _draw_curtains(canvas: Canvas, wall: Rect, zoom: float) -> None:
    fold = 44 * zoom
    for number in range(max(2, int(wall.width / zoom / 330))):
        height = wall.height + (30 - number * 7) * zoom
        for x in (wall.x + number * fold, wall.right - (number + 1) * fold):
            canvas.box(Rect(x, -fold, fold + 1, height + fold), _VELVET[number % 2], to="#B02E42", radius=fold / 2)
    swags = max(1, round(wall.width / zoom / 130))
    for swag in Rect(wall.x, -50 * zoom, wall.width, 100 * zoom).cells(swags, 1):
        canvas.box(swag.inset(-1).moved(0, 6 * zoom), _GOLD, radius=50 * zoom)
        canvas.box(swag.inset(-1), _VELVET[1], to=_VELVET[0], radius=50 * zoom)
