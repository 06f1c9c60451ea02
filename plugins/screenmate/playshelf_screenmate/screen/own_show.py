"""The show that the child makes up: its board, its buttons and the routine that is kept."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from playshelf import N_, Host, Target, Translator
from playshelf.ui import Canvas, Rect, theme
from playshelf_screenmate.screen.backdrops import BACKDROPS
from playshelf_screenmate.screen.cells import GOLD, draw_board, draw_gap
from playshelf_screenmate.screen.room_pet import RoomPet
from playshelf_screenmate.screen.stage import Stage
from playshelf_screenmate.screen.trainer import Trainer, draw_trick
from playshelf_screenmate.tricks import TRICKS

_ = Translator(__name__)

_MEMORY = "show"
_MOST = 8
_INVITATION = N_("Your own show! Line up some tricks, then press Play.")
_GREEN = "#2FA84F"


class OwnShow:
    """While it is open, its board takes the place of the puzzle's."""

    def __init__(self, host: Host, pet: RoomPet, trainer: Trainer, stage: Stage, dress: Callable[[], None]) -> None:
        self._host, self._pet, self._trainer, self._stage, self._dress = host, pet, trainer, stage, dress
        kept = host.storage.load(_MEMORY)
        tricks, self._backdrop = kept.get("tricks"), kept.get("backdrop")
        self.routine = [each for each in tricks if each in list(TRICKS)][:_MOST] if isinstance(tricks, list) else []
        self.is_open = self.is_encore = False
        self.on_end: Callable[[], None] = lambda: None
        self.on_close: Callable[[], None] = lambda: None

    def open(self) -> None:
        self.is_open = True
        self._stop()
        if isinstance(self._backdrop, int):
            self._stage.backdrop = self._backdrop % len(BACKDROPS)
        self.invite()

    def invite(self) -> None:
        self._host.voice.say(_(_INVITATION))

    def _close(self) -> None:
        self.is_open = False
        self._stop()
        self.on_close()

    def _stop(self) -> None:
        self._stage.stop_show()
        self._trainer.stop()

    def _keep(self) -> None:
        self._backdrop = self._stage.backdrop
        self._host.storage.save(_MEMORY, {"tricks": list(self.routine), "backdrop": self._backdrop})

    def add(self, trick: str) -> None:
        """In a full row it takes the last place."""
        self._stage.stop_show()
        self.routine[_MOST - 1 :] = [trick]
        self._stage.cheer()
        self._keep()

    def _take_out(self, places: slice) -> None:
        self._stop()
        del self.routine[places]
        self._host.mixer.play("pop")
        self._keep()

    def _change_backdrop(self) -> None:
        self._stage.change_backdrop()
        self._keep()

    def _play(self) -> None:
        if not self.routine:
            self.invite()
        elif not self._stage.is_playing:
            self._trainer.stop()
            self._host.voice.say(_("Showtime!"))
            self._stage.begin_show(list(self.routine), after=0.9, then=self.on_end)

    @property
    def _board(self) -> Rect:
        plan = self._pet.plan
        width, top = min(900 * plan.zoom, plan.whole.width * 0.97), max(40 * plan.zoom, plan.ground - 560 * plan.zoom)
        return Rect(plan.whole.centre[0] - width / 2, top, width, 164 * plan.zoom)

    @property
    def _slots(self) -> list[Rect]:
        zoom = self._pet.plan.zoom
        row = self._board.inset(16 * zoom, 12 * zoom).cut_top(36 * zoom)[1]
        return [Rect.around(*cell.centre, cell.width * 0.9) for cell in row.cells(_MOST, 1)]

    @property
    def switch(self) -> Rect:
        plan = self._pet.plan
        return Rect.around(81 * plan.zoom, plan.ground - 215 * plan.zoom, 104 * plan.zoom)

    def _beside(self, across: float, side: float) -> Rect:
        """Under the board's ends, or over them where there is room."""
        board, zoom = self._board, self._pet.plan.zoom
        y = board.y - 100 * zoom if board.y > 200 * zoom else board.bottom + 72 * zoom
        return Rect.around(board.centre[0] + across * board.width / 2, y, side * zoom)

    @property
    def next_place(self) -> Rect:
        return self._beside(0.8, 132) if self.routine else self._trainer.place_of("hop", self._pet.plan)

    def _buttons(self) -> list[tuple[str, str, Rect, Callable[[], None]]]:
        if not self.is_open:
            return [(_("My show"), "🎬", self.switch, self.open)]
        scene = BACKDROPS[(self._stage.backdrop + 1) % len(BACKDROPS)].props[0]
        buttons: list[tuple[str, str, Rect, Callable[[], None]]] = [
            (_("Play"), "play", self._beside(0.8, 132), self._play),
            (_("Start again"), "🧹", self._beside(0.45, 100), partial(self._take_out, slice(None))),
            (_("Backdrop"), str(scene), self._beside(-0.84, 100), self._change_backdrop),
            (_("Costumes"), self._stage.wardrobe.after(self._pet.hat) or "✨", self._beside(-0.48, 100), self._dress),
        ]
        return buttons if self.is_encore else [*buttons, (_("Back to the puzzle"), "🧩", self.switch, self._close)]

    def targets(self) -> list[Target]:
        targets = [
            Target(place, press, caption, id=f"own-{number}", radius=place.width / 2)
            for number, (caption, _picture, place, press) in enumerate(self._buttons())
        ]
        for at, (trick, place) in enumerate(zip(self.routine if self.is_open else (), self._slots, strict=False)):
            take_out = partial(self._take_out, slice(at, at + 1))
            targets.append(Target(place, take_out, _(TRICKS[trick].title), id=f"slot-{at}", radius=place.width / 2))
        return targets

    def draw(self, canvas: Canvas) -> None:
        zoom, board = self._pet.plan.zoom, self._board
        with canvas.moved(opacity=1 - self._stage.lights * 0.75):
            for caption, picture, place, _press in self._buttons():
                canvas.circle(*place.centre, place.width / 2, GOLD, shadow=True)
                canvas.circle(*place.centre, place.width * 0.45, _GREEN if picture == "play" else theme.WHITE)
                canvas.picture(picture, place.inset(place.width * (0.08 if picture == "play" else 0.19)))
                label = Rect.around(place.centre[0], place.bottom + 6 * zoom, 116 * zoom, 26 * zoom)
                if not (place == self.switch and self.is_open):
                    canvas.box(label.inset(-8 * zoom, -2 * zoom), theme.WHITE, radius=15 * zoom)
                    canvas.text(caption, label, size=18 * zoom, bold=True)
        if not self.is_open:
            return
        draw_board(canvas, board, _("Showtime!") if self._stage.is_playing else _(_INVITATION), zoom)
        for number, place in enumerate(self._slots):
            if number == (self._trainer.showing if self._stage.is_playing else len(self.routine)):
                canvas.circle(*place.centre, place.width * 0.56, GOLD)
            if number < len(self.routine):
                draw_trick(canvas, self.routine[number], place, self._pet)
            else:
                draw_gap(canvas, place, str(number + 1), 0.4)
