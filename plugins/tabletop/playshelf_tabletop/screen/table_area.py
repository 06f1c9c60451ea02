"""What the area shows: the field, the prompt above it, a row of buttons below it, and a notice on top."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from playshelf import Host, Translator, TurnBanner
from playshelf.turns import Seat, Step
from playshelf.ui import Canvas, Drawable, Rect, Row, Widget, theme
from playshelf_tabletop.rules import Scene
from playshelf_tabletop.screen.field import Field, PlayerInfo
from playshelf_tabletop.spec import SPEEDS

_ = Translator(__name__)
_PROMPT_HEIGHT = 52


class _Bar(Row):
    def draw(self, canvas: Canvas) -> None:
        first, last = self.children[0].rect, self.children[-1].rect
        width = 2 * max(abs(each.rect.centre[0] - self.rect.centre[0]) for each in self.children) + first.width
        box = Rect(self.rect.centre[0] - width / 2, first.y, width, last.bottom - first.y)
        canvas.box(box.inset(-10, -8), theme.PAPER, radius=theme.RADIUS, shadow=True)


class TableArea:
    def __init__(self, host: Host, field: Field, *, headed: bool) -> None:
        """The host draws a heading over a game that has levels. The prompt then goes there, and takes no room."""
        self._host, self.field, self._headed = host, field, headed
        self._title, self.banner = host.area.title, TurnBanner(host)
        self._notice: Widget | None = None
        self._notice_size, self._aside = (0.0, 0.0), False
        self._bar: _Bar | None = None
        self._bar_floats = False
        self._whose_turn = ""
        self.note = ""
        """Shown beside the cards: which round it is."""
        self.seats: Sequence[Seat] = ()
        self.faces: Sequence[Drawable] = ()

    @property
    def prompt(self) -> str:
        return self.banner.text

    @prompt.setter
    def prompt(self, prompt: str) -> None:
        self.banner.text = prompt
        self._host.area.title = prompt or self._whose_turn or self._title

    def follow(self, seat: int | None) -> None:
        """The heading names that player while there is nothing else to say."""
        self._whose_turn = "" if seat is None else _("{name} is playing.").format(name=self.seats[seat].name)
        self._host.area.title = self.prompt or self._whose_turn or self._title

    def show(self, scene: Scene, step: Step, turn_scores: Sequence[int], viewer: int | None, *, animate: bool) -> float:
        """Returns the seconds until all has come to rest."""

        def score(scores: Sequence[int], seat: int) -> int | None:
            return None if self._host.player.calm else scores[seat]

        players = [
            PlayerInfo(
                name=seat.name,
                picture=self.faces[number],
                game_score=score(step.totals, number),
                round_score=score(step.scores, number),
                turn_score=score(turn_scores, number),
                to_move=number == step.to_move,
            )
            for number, seat in enumerate(self.seats)
        ]
        self.banner.seat, self.banner.ours = step.to_move, bool(step.moves)
        self.banner.picture = None if step.to_move is None else self.faces[step.to_move]
        speed = 1 / max(0.01, scene.pace * SPEEDS[self._host.settings["speed"]])
        return self.field.show(scene, players, viewer, animate=animate, speed=speed)

    def show_notice(self, notice: Widget, width: float, height: float = 0, *, aside: bool = False) -> None:
        """With no height, it has the one that it asks for. `aside` leaves the middle of the table in view."""
        self.remove_notice()
        self._notice, self._notice_size, self._aside = notice, (width, height), aside
        self._host.area.add(notice)
        self.resize()

    def remove_notice(self) -> None:
        self._remove(self._notice)
        self._notice = None

    def set_bar(self, *buttons: Widget, floats: bool = False) -> None:
        """Shows a row of buttons, or with none removes it. A row that floats takes no room from the field."""
        self._remove(self._bar)
        self._bar, self._bar_floats = _Bar(*buttons, width=108, height=100, gap=6) if buttons else None, floats
        if self._bar:
            self._host.area.add(self._bar)
        self.resize()

    def _remove(self, widget: Widget | None) -> None:
        if widget and (area := widget.parent):
            area.take_focus()
            self._host.area.remove(widget)

    def clear(self) -> None:
        self.remove_notice()
        self.set_bar()
        self.follow(None)
        self.prompt = self.note = ""

    def resize(self) -> None:
        room = free = self._host.area.rect.cut_top(0 if self._headed else _PROMPT_HEIGHT)[1]
        if self._bar:
            width = room.width - 2 * theme.GAP
            strip, free = room.cut_bottom(self._bar.height_for(width) + 24)
            self._bar.place(strip.inset(theme.GAP, 12))
        self.field.place(room if self._bar_floats else free)
        if self._notice:
            width = min(self._notice_size[0], free.width - 24)
            height = min(self._notice_size[1] or self._notice.height_for(width), free.height - 24)
            corner = free.inset(12).cut_right(width)[0].cut_bottom(height)[0]
            self._notice.place(corner if self._aside else Rect.around(*free.centre, width, height))

    def draw(self, canvas: Canvas) -> None:
        self.field.draw(canvas)
        if self.note:
            room = self._host.area.rect
            wide = room.width > room.height
            x, y = (room.width * 0.27, 28) if wide else (room.width - 96, room.height * 0.55)
            pill = Rect.around(room.x + x, room.y + y, 176, 38)
            canvas.box(pill, theme.PAPER, radius=19)
            canvas.text(self.note, pill.inset(10, 2), size=22, bold=True)
        if not self._headed:
            self.banner.draw(canvas, self._host.area.rect.cut_top(_PROMPT_HEIGHT)[0].inset(8, 3))


def untouchable(scene: Scene) -> Scene:
    """The same scene, with no move on offer."""
    spots = {
        spot: [replace(item, move=None, leads_to=None, refusal=None) for item in items]
        for spot, items in scene.spots.items()
    }
    return replace(scene, spots=spots)
