"""Shows and says whose turn it is."""

from __future__ import annotations

from typing import TYPE_CHECKING

from playshelf.translation import _
from playshelf.ui import Canvas, Drawable, Rect, theme

if TYPE_CHECKING:
    from playshelf.contract.host import Host
    from playshelf.turns import Sitting


class TurnBanner:
    """A hand points at the player's picture, so that it needs no reading."""

    def __init__(self, host: Host) -> None:
        self._kit_voice = host.voice
        self.seat: int | None = None
        """Whose turn it shows."""
        self.picture: Drawable | None = None
        self.text = ""
        """With none, nothing is drawn."""
        self.ours = False
        """Someone at this screen is to move, and the banner is green."""

    def follow(self, sitting: Sitting, *, aloud: bool = True) -> None:
        """Shows who is to move now, and says so if the turn has passed. It is quiet in a game for one."""
        before, self.seat = self.seat, sitting.step.to_move
        self.ours = self.seat in sitting.here
        if self.seat is None or len(sitting.seats) < 2:
            self.picture, self.text = None, ""
            return
        seat = sitting.seats[self.seat]
        self.picture, self.text = seat.picture, _("Your turn!") if list(sitting.here) == [self.seat] else seat.name
        if aloud and self.seat != before:
            self._kit_voice.say(self.text)

    def draw(self, canvas: Canvas, strip: Rect) -> None:
        """In the middle of `strip`, and as high."""
        if not self.text:
            return
        pictures = [] if self.picture is None else [self.picture] if self.seat is None else ["👉", self.picture]
        side, size = strip.height * 0.82, max(theme.TEXT, strip.height * 0.44)
        width = canvas.text_width(self.text, size, bold=True) + len(pictures) * (side + 6) + strip.height
        pill = Rect.around(*strip.centre, min(strip.width, width), strip.height)
        canvas.box(pill, theme.PALE_GREEN if self.ours else theme.PAPER, radius=pill.height, shadow=True)
        if self.ours:
            canvas.box(pill, theme.GREEN, radius=pill.height, outline=4)
        rest = pill.inset(pill.height * 0.35, (pill.height - side) / 2)
        for picture in pictures:
            place, rest = rest.cut_left(side, 6)
            canvas.picture(picture, place)
        canvas.text(self.text, rest, size=size, bold=True)
