"""The inviting computer's dialogs: the address, the code, and who is at the table."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial

from playshelf.translation import _
from playshelf.turns import Seat
from playshelf.turns.network.join_code import JoinCode
from playshelf.turns.network.messages import CODE_LENGTH, PICTURES
from playshelf.turns.network.server import Server
from playshelf.ui import Canvas, Column, Dialog, Label, Rect, Row, Tile, Widget, theme


class CodeStrip(Widget):
    """The pictures of a code, with empty places for those still to come."""

    def __init__(self, code: Sequence[int] = ()) -> None:
        super().__init__()
        self.code = code

    def height_for(self, width: float) -> float:
        return 116

    def draw(self, canvas: Canvas) -> None:
        strip = Rect.around(*self.rect.centre, CODE_LENGTH * 128 - 12, 116)
        for place, cell in enumerate(strip.cells(CODE_LENGTH, gap=12)):
            canvas.box(cell, theme.WHITE if place < len(self.code) else theme.TRACK, radius=theme.RADIUS)
            if place < len(self.code):
                canvas.box(cell, theme.GOLD, radius=theme.RADIUS, outline=4)
                canvas.picture(PICTURES[self.code[place]], cell.inset(16))


class Face(Widget):
    """Someone at the table, or with no seat an empty chair."""

    def __init__(self, seat: Seat | None, *, away: bool = False) -> None:
        super().__init__()
        self._seat, self._away = seat, away

    def draw(self, canvas: Canvas) -> None:
        canvas.box(self.rect, theme.PALE_GREEN if self._seat and not self._away else theme.TRACK, radius=theme.RADIUS)
        words, picture = self.rect.inset(8).cut_bottom(46)
        with canvas.moved(opacity=1 if self._seat and not self._away else 0.4):
            canvas.picture(self._seat.picture if self._seat else "🪑", picture.inset(picture.height * 0.08))
        canvas.text(self._seat.name if self._seat else "", words.moved(0, 2), size=22, bold=True)
        if self._away:
            canvas.picture("🔌", Rect(self.rect.right - 48, self.rect.y + 4, 44, 44))


class Lobby(Dialog):
    def __init__(
        self,
        server: Server,
        address: str,
        least: int,
        *,
        play: Callable[[], object],
        add_robot: Callable[[], object] | None,
        closed: Callable[[], object],
    ) -> None:
        self._server, self._least, self.address = server, least, address
        self.strip, self._people = CodeStrip(), Row(width=140, height=150, gap=12)
        self._how = how = Label(_("On the other computer, press Together, then Join."), size=22, colour=theme.SOFT_INK)
        body = Column(how, Label(address, size=64, bold=True, colour=theme.FOCUS), self.strip, self._people, gap=14)
        super().__init__(_("Invite a friend"), "💌", body, width=1000, closed=closed)
        self._play = self.button(_("Play"), "play", play, default=True, closes=False)
        self._robot = self.button(_("Add a robot"), "🤖", add_robot, closes=False)
        self._robot.visible = add_robot is not None
        self.button(_("New pictures"), "🎲", self._new_code, closes=False)
        self.button(_("Back"), "no")
        self.refresh()

    def refresh(self) -> None:
        server = self._server
        me, *others = server.members
        self.strip.code = server.join_code.code
        self._play.enabled = len(server.members) >= self._least and any(member.token for member in others)
        # One chair is kept for a guest.
        self._robot.enabled = len(server.members) + (not any(member.token for member in others)) < server.most
        tiles = [
            Tile(m.seat.name, m.seat.picture, partial(server.send_away, m), colour=theme.PALE_GREEN) for m in others
        ]
        for tile in tiles:
            tile._kit_badge = "no"
        self._people.replace(Face(me.seat), *tiles, *(Face(None) for _chair in range(server.most - len(others) - 1)))
        if self.rect.width:
            self.layout()

    def tell_of_outdated_guest(self) -> None:
        self._how.text = _("A friend's Playshelf is too old, and needs an update. Here are new pictures.")
        self._how.colour = theme.RED
        self.refresh()

    def _new_code(self) -> None:
        self._server.join_code = JoinCode()
        self.refresh()


def company_dialog(title: str, faces: Sequence[Face], stop: Callable[[], object]) -> Dialog:
    dialog = Dialog(title, "🌐", Row(*faces, width=150, height=160, gap=12), width=860)
    dialog.button(_("Carry on"), "play", default=True)
    dialog.button(_("Stop"), "👋", stop)
    return dialog
