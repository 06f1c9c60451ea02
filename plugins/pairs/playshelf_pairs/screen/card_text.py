"""A set's own words on screen: what a card says when it is turned or clicked, and the picture at the end."""

from __future__ import annotations

import html
import math
from functools import partial

from playshelf import Host, Timer, in_language
from playshelf.media import plain_text
from playshelf.ui import Canvas, Rect, theme
from playshelf_pairs.cards import Card, EndScreen, TextPanel
from playshelf_pairs.dealing import Deal
from playshelf_pairs.scenery import ZOOM, LoadedBackdrop

_BOTTOM_HEIGHT = 60
_SMALLEST_TEXT = 18
_FASTEST_BLINK = 0.34
"""More than three flashes a second can harm."""


class CardText:
    """Shows game text in the set's game panel, and once `ended`, end text in its end panel."""

    def __init__(self, host: Host, deal: Deal) -> None:
        self._deal, self._clock = deal, host.clock
        self._hide_timer: Timer | None = None
        self.ended = False
        self._text = ""
        self._rect = self._room = Rect(0, 0, 0, 0)

    @property
    def _panel(self) -> TextPanel:
        scenario, cards = self._deal.scenario, self._deal.set
        return (scenario.end_panel or cards.end_panel) if self.ended else (scenario.game_panel or cards.game_panel)

    def _text_of(self, card: Card) -> str:
        return in_language(card.end_text if self.ended else card.game_text)

    def place(self, room: Rect) -> Rect:
        """Takes what room it needs, and gives the rest. A game whose cards say nothing has no panel."""
        panel, self._room, self._text = self._panel, room, ""
        self._rect = Rect(0, 0, 0, 0)
        if not any(self._text_of(face.card) for face in self._deal.faces):
            return room
        if panel.mode == "bottom":
            self._rect, room = room.cut_bottom(min(room.height * 0.25, max(_BOTTOM_HEIGHT, self._text_size * 1.7)), 10)
        elif panel.mode == "fixed":
            width, height = self._size()
            column, room = room.cut_left(width, theme.GAP)
            self._rect = column._replace(height=height)
        return room

    @property
    def _text_size(self) -> float:
        font = self._panel.font
        if self._panel.mode == "bottom" and (font.name, font.size) == ("", TextPanel().font.size):
            return theme.TEXT
        return max(_SMALLEST_TEXT, font.size * ZOOM)

    def _size(self) -> tuple[float, float]:
        width, height = self._panel.width * ZOOM, self._panel.height * ZOOM
        return min(self._room.width * 0.4, max(120, width)), min(self._room.height, max(60, height))

    def show(self, card: Card | None, *in_view: Rect) -> None:
        """A floating panel stands beside the first of the cards `in_view`, covers the others least, and soon goes."""
        self._text = self._text_of(card) if card else ""
        if self._panel.mode != "float":
            return
        if self._hide_timer:
            self._hide_timer.cancel()
        self._rect = Rect(0, 0, 0, 0)
        if self._text:
            self._rect = min(
                self._places_round(in_view[0]), key=lambda at: sum(math.prod(at.overlap(c)[2:]) for c in in_view)
            )
            self._hide_timer = self._clock.after(2.5 + len(plain_text(self._text)) / 12, partial(self.show, None))

    def _places_round(self, card: Rect) -> list[Rect]:
        (width, height), room = self._size(), self._room
        corners = (
            (card.right + 10, card.y),
            (card.x - 10 - width, card.y),
            (card.x, card.bottom + 10),
            (card.x, card.y - 10 - height),
        )
        return [
            Rect(max(room.x, min(x, room.right - width)), max(room.y, min(y, room.bottom - height)), width, height)
            for x, y in corners
        ]

    def draw(self, canvas: Canvas) -> None:
        panel, rect = self._panel, self._rect
        if not rect.width or (panel.mode == "bottom" and not self._text):
            return
        canvas.box(rect, panel.background, radius=16, shadow=True)
        font, size, inside = panel.font, self._text_size, rect.inset(12, 4 if panel.mode == "bottom" else 10)
        if panel.mode == "bottom":
            plain = html.escape(" ".join(plain_text(self._text).split()))
            canvas.markup(plain, inside, size=size, colour=font.colour, face=font.name)
        else:
            canvas.markup(self._text, inside, size=size, colour=font.colour, face=font.name, zoom=ZOOM, align="left")


class Ending:
    """The set's end picture, with its blinking text."""

    def __init__(self, host: Host, screen: EndScreen, painted: LoadedBackdrop) -> None:
        self._screen, self._painted, self._lit = screen, painted, True
        self.stays_until = host.clock.now + 2
        """The clicks that ended the game may go on for a while."""
        self._timer = (
            host.clock.every(max(_FASTEST_BLINK, screen.blink_ms / 1000), self._blink) if screen.blink_ms else None
        )

    def _blink(self) -> None:
        self._lit = not self._lit

    def close(self) -> None:
        if self._timer:
            self._timer.cancel()

    def draw(self, canvas: Canvas, room: Rect) -> None:
        width, height = max(80, self._screen.width) * ZOOM, max(80, self._screen.height) * ZOOM
        shrink = min(1, room.width / width, room.height / height)
        rect = Rect.around(*room.centre, width * shrink, height * shrink)
        canvas.box(rect.inset(-8), theme.WHITE, radius=14, shadow=True)
        self._painted.draw(canvas, rect, radius=6)
        if self._lit:
            canvas.markup(self._screen.text, rect.inset(10), size=30 * shrink, bold=True, zoom=ZOOM * shrink)
