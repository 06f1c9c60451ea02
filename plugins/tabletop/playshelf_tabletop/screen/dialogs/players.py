"""A new game's players: the host's dialog, with the configuration's pictures, pieces and limits."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from typing import Any

from playshelf import Host, Translator
from playshelf.turns import Seat
from playshelf.ui import Button, Canvas, Drawable, Line, Rect, Switch, Widget, theme
from playshelf_tabletop.formats.materials import Look
from playshelf_tabletop.lineup import TableLineup

_ = Translator(__name__)


class _Piece(Widget):
    """What a seat plays with, or else where it comes in the order of play."""

    def __init__(self, piece: Drawable | None, seat: int) -> None:
        super().__init__()
        self._piece, self._seat = piece, seat

    def draw(self, canvas: Canvas) -> None:
        room = self.rect.cut_bottom(32)[1].inset(4)
        if self._piece:
            canvas.picture(self._piece, room)
        else:
            canvas.circle(*room.centre, 28, theme.WHITE)
            canvas.text(str(self._seat + 1), room, size=32, bold=True)


class _Portrait(Button):
    """Each click gives the seat the next of the configuration's pictures. Its piece is in the corner."""

    def __init__(self, face: Drawable, piece: Drawable | None, next_face: Callable[[], Drawable]) -> None:
        super().__init__(_("Picture"), face, colour=theme.WHITE)
        self._piece, self._next_face = piece, next_face

    def click(self) -> None:
        self.icon = self._next_face()

    def draw_face(self, canvas: Canvas) -> Rect:
        plate = super().draw_face(canvas)
        if self._piece:
            canvas.picture(self._piece, Rect(plate.x - 8, plate.y - 6, 40, 40))
        return plate


def choose_players(host: Host, lineup: TableLineup, look: Look, level: int, step_rules: Mapping[str, Any]) -> None:
    configuration = lineup.configuration
    portraits = [lineup.portrait(number) for number in range(lineup.counts[-1])]
    remember = Switch(True, lambda _value: None)

    def beside(number: int, seats: Sequence[Seat]) -> Widget:
        def next_face() -> Drawable:
            portraits[number] = (portraits[number] + 1) % (len(configuration.players.pictures) + 1)
            return lineup.face(seats[number], portraits[number])

        seat = lineup.turned(number, len(seats))
        piece = lineup.piece(seat, look)
        if configuration.players.pictures:
            return _Portrait(lineup.face(seats[number], portraits[number]), piece, next_face)
        return _Piece(piece, seat)

    def chosen(seats: list[Seat]) -> None:
        lineup.choose_at(level, step_rules, seats, keep=remember.value)
        lineup.choose_portraits(portraits, keep=remember.value)
        host.new_game()

    code = configuration.settings.ask_to_save
    question = Line(configuration.message(code, _("Remember these players")), remember, "💾")
    seated = lineup.seats_at(level, step_rules)
    lineup.ask(seated, chosen, pictures=lineup.pictures, beside=beside, below=question if code else None)
