"""Teaches tricks, has the pet perform them, and draws the row of those that can be asked for."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from functools import partial

from playshelf import Host, Target, Timer, Translator
from playshelf.ui import Canvas, Rect, theme
from playshelf_screenmate.screen.plan import Plan
from playshelf_screenmate.screen.room_pet import RoomPet
from playshelf_screenmate.screen.scenery import art
from playshelf_screenmate.screen.sounds import sound
from playshelf_screenmate.screen.sparks import Sparks
from playshelf_screenmate.tricks import TRICKS, Pose
from playshelf_screenmate.wishes import LESSON

_ = Translator(__name__)

_MEMORY = "tricks"
_LURES = ((-0.85, -0.25), (0.85, -0.25), (0.6, -0.85))
"""Where the star is for each try, from the pet's middle and in its own size."""
_SECONDS, _REST = 1.0, 0.3
_SHOW_SECONDS = 1.2
_STILL_POSE = 0.3


def known_tricks(host: Host) -> list[str]:
    stored = host.storage.load(_MEMORY).get("known")
    return [trick for trick in TRICKS if isinstance(stored, list) and trick in stored]


def draw_trick(canvas: Canvas, trick: str, rect: Rect, pet: RoomPet, *, known: bool = True, worth: int = 0) -> None:
    """The pet in the midst of it, under the trick's symbol. Where a show is planned, its `worth` is what stands out."""
    canvas.circle(*rect.centre, rect.width / 2, theme.WHITE, shadow=True)
    canvas.circle(*rect.centre, rect.width * 0.455, TRICKS[trick].colour, outline=0 if known else 4)
    side, pose = rect.width, TRICKS[trick].still
    if worth:
        canvas.text(str(worth), rect, size=side * 0.56, bold=True)
        place = rect.inset(side * 0.3).moved(side * 0.35, side * 0.33)
    else:
        canvas.picture(art(f"trick-{trick}"), rect.inset(side * 0.17).moved(-side * 0.14, -side * 0.14))
        place = rect.inset(side * 0.18).moved(side * 0.18, side * 0.18)
    with canvas.moved(angle=pose.turn, scale=(pose.wide, pose.tall), about=place.centre):
        pet.draw_likeness(canvas, place)


class Trainer:
    """`did` hears of each trick that she asks for, and of each lesson that ends."""

    def __init__(self, host: Host, pet: RoomPet, sparks: Sparks, did: Callable[[str], None]) -> None:
        self._host, self._pet, self._sparks, self._did = host, pet, sparks, did
        self.known = known_tricks(host)
        self.teaching = False
        self.way = 0.0
        """How far through its trick the pet is."""
        self.showing: int | None = None
        """Which trick of a performance it is at."""
        self._tries = self._needed = 0
        self._timer: Timer | None = None
        self._move: Callable[[float], Pose] | None = None

    def skip_lessons(self, needed: int) -> None:
        """A child who has jumped up the ladder gets her puzzle at once. One who climbs needs one lesson at most."""
        self._needed = needed
        if needed - len(self.known) > 1:
            self.known = [trick for number, trick in enumerate(TRICKS) if number < needed or trick in self.known]

    @property
    def unlearnt(self) -> str | None:
        return next((trick for trick in TRICKS if trick not in self.known), None)

    @property
    def pose(self) -> Pose:
        return self._move(_STILL_POSE if self._host.area.less_motion else self.way) if self._move else Pose()

    def buttons(self, plan: Plan) -> dict[str, Rect]:
        """In the room each trick keeps its place, and the lesson takes the last. The stage has only what is needed."""
        places = {trick: number for number, trick in enumerate(self.known)}
        if self.unlearnt and not (plan.on_stage and len(self.known) >= self._needed):
            places[self.unlearnt] = len(places) if plan.on_stage else len(TRICKS) - 1
        side = min(plan.tray.height * 0.9, plan.tray.width / 7.6)
        x, y = plan.tray.centre[0], plan.tray.bottom - side * 0.54
        first = x - (len(places if plan.on_stage else TRICKS) - 1) * side * 0.62
        return {trick: Rect.around(first + number * side * 1.24, y, side) for trick, number in places.items()}

    def lure(self, plan: Plan) -> Rect:
        pet, (across, down), side = self._pet.rect, _LURES[self._tries], 104 * plan.zoom
        inside = plan.whole.inset(side * 0.6)
        reach = max(pet.width, pet.height, side * 1.5)
        x, y = pet.centre[0] + across * reach, pet.centre[1] + down * reach
        return Rect.around(min(max(x, inside.x), inside.right), max(y, inside.y), side)

    def place_of(self, deed: str, plan: Plan) -> Rect:
        if deed == LESSON and self.teaching:
            return self.lure(plan)
        return self.buttons(plan)[self.unlearnt or "" if deed == LESSON else deed]

    def targets(self, plan: Plan) -> list[Target]:
        targets = [
            Target(rect, partial(self._ask, trick), _(TRICKS[trick].title), id=trick, radius=rect.width / 2)
            if trick in self.known
            else Target(rect, self._begin_lesson, _("Teach a trick"), id=trick, radius=rect.width / 2)
            for trick, rect in self.buttons(plan).items()
        ]
        if self.teaching:
            targets.append(Target(self.lure(plan), self._try, _("Star"), id="lure", radius=52, hinted=True))
        return targets

    def _ask(self, trick: str) -> None:
        self.teaching = False
        self.perform([trick], numbered=False)
        self._did(trick)

    def _begin_lesson(self) -> None:
        self.stop()
        self.teaching = True
        self._pet.attend(True)
        self._host.mixer.play(sound("twinkle"))
        self._host.voice.say(_("Follow the star!"))

    def _try(self) -> None:
        if not (trick := self.unlearnt):
            return
        self._sparks.burst(art("star"), *self.lure(self._pet.plan).centre, 4)
        self._tries += 1
        share = self._tries / len(_LURES)
        self._host.mixer.play(sound(trick), volume=0.5 + share / 2)
        if share < 1:
            self.move(lambda way: TRICKS[trick].pose(way * share if way < 0.5 else (1 - way) * share).partly(share))
            return
        self.teaching, self._tries = False, 0
        self.known.append(trick)
        self._host.storage.save(_MEMORY, {"known": list(self.known)})
        self.move(TRICKS[trick].pose)
        self._sparks.burst(art("star"), *self.buttons(self._pet.plan)[trick].centre, 6)
        self._host.voice.say(_(TRICKS[trick].title))
        self._did(LESSON)

    def perform(self, tricks: Sequence[str], *, numbered: bool = True, start: int = 0) -> None:
        rest = partial(self.perform, tricks, numbered=numbered, start=start + 1) if start + 1 < len(tricks) else None
        self._host.mixer.play(sound(tricks[start]))
        self.move(TRICKS[tricks[start]].pose, then=rest)
        self.showing = start if numbered else None

    def put_on(self, tricks: Sequence[str], end: Callable[[], None], start: int = 0) -> None:
        """A show: to music, and with no rests."""
        if start == len(tricks):
            self.move(TRICKS["bow"].pose)
            end()
            return
        self._host.mixer.play(sound(tricks[start]), volume=0.4)
        self._host.mixer.play(sound(f"band-{start % 3 if start + 1 < len(tricks) else 3}"))
        self.move(TRICKS[tricks[start]].pose, _SHOW_SECONDS, partial(self.put_on, tricks, end, start + 1), rest=0)
        self.showing = start

    @property
    def is_moving(self) -> bool:
        return self._move is not None

    def move(
        self,
        pose: Callable[[float], Pose],
        seconds: float = _SECONDS,
        then: Callable[[], None] | None = None,
        rest: float = _REST,
    ) -> None:
        self._cancel()
        self._pet.attend(True)
        self._move, self.way = pose, 0
        self._timer = self._host.clock.tween(self, seconds, ease="even", way=1, then=partial(self._rest, then, rest))

    def _rest(self, then: Callable[[], None] | None, seconds: float) -> None:
        self._move = None
        if then or not self.teaching:
            self._timer = self._host.clock.after(seconds if then else _SECONDS, then or self.stop)

    def _cancel(self) -> None:
        if self._timer:
            self._timer.cancel()
        self._timer = self._move = self.showing = None

    def stop(self) -> None:
        """The pet is free again. A lesson keeps its tries."""
        self._cancel()
        self.teaching = False
        self._pet.attend(False)

    def draw(self, canvas: Canvas, plan: Plan, stars: Mapping[str, int], chosen: Sequence[str]) -> None:
        for trick, rect in self.buttons(plan).items():
            badge = Rect.around(rect.right - rect.width * 0.08, rect.y + rect.width * 0.08, rect.width * 0.5)
            draw_trick(canvas, trick, rect, self._pet, known=trick in self.known, worth=stars.get(trick, 0))
            if trick in chosen:
                canvas.picture("finished", badge)
            if trick not in self.known:
                if self._tries:
                    canvas.arc(*rect.centre, rect.width / 2, 0, 360 * self._tries / len(_LURES), theme.FOCUS, 8)
                canvas.picture("🎓", badge)
        if self.teaching:
            lure = self.lure(plan)
            canvas.glow(lure.inset(-14), theme.WHITE, radius=lure.width, blur=14)
            canvas.circle(*lure.centre, lure.width / 2 + 4, theme.FOCUS)
            canvas.picture("⭐", lure.inset(lure.width * 0.1))
