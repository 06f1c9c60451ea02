"""Things that a child moves to their places: by dragging, by two clicks, or by keys."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from functools import partial
from typing import Any

from playshelf.contract.host import Host
from playshelf.contract.targets import Target
from playshelf.ui import Canvas, Rect, theme

_WOBBLE = 14
"""A press that moves no further is a click."""
_SNAP = 0.25
"""By how much of its size a place may be missed."""
_LIFT = 1.1
_CUT_SHORT = -1e5
"""The host ends a press beyond this when a dialog opens."""


@dataclass
class _Glide:
    """How far a piece is drawn from where it belongs, and how much larger."""

    dx: float = 0
    dy: float = 0
    zoom: float = 1


class Pieces:
    """Make it in `new_game`, call `arrange` in `resize` and `draw` in `draw`, and return its `targets()` as your own.

    Pieces and places go by ids of your choosing. A place holds one piece: by default the one with its id, or else any
    that `fits(piece, place)`. `moved(piece)` is called when one has been put in a place or taken off, and
    `missed(piece, place)` when one was refused. With `locks`, a piece that is in a place stays there. `caption` and
    `place_caption` give names, which are spoken. `placed` is what `state` gave in a game that is being taken up.

    With `tapped`, a click calls `tapped(piece)` and does not leave the piece held; so does Enter. It may `send` it.
    With `dragged`, a drag ends in `dragged(piece, start, end)`, with the pointer's places, and the piece goes back.
    """

    def __init__(
        self,
        host: Host,
        *,
        fits: Callable[[Any, Any], bool] = lambda piece, place: piece == place,
        moved: Callable[[Any], object] = lambda piece: None,
        missed: Callable[[Any, Any], object] = lambda piece, place: None,
        caption: Callable[[Any], str] = lambda piece: "",
        place_caption: Callable[[Any], str] = lambda place: "",
        tapped: Callable[[Any], object] | None = None,
        dragged: Callable[[Any, tuple[float, float], tuple[float, float]], object] | None = None,
        locks: bool = True,
        placed: Iterable[Any] = (),
    ) -> None:
        self._host, self._fits, self._moved, self._missed = host, fits, moved, missed
        self._caption, self._place_caption, self._locks = caption, place_caption, locks
        self._tapped, self._dragged = tapped, dragged
        self.placed: dict[Any, Any] = dict(placed)
        """The place of each piece that is in one."""
        self.held: Any = None
        """The piece that has been picked up, or None."""
        self._homes: Mapping[Any, Rect] = {}
        self._places: Mapping[Any, Rect] = {}
        self._glides: dict[Any, _Glide] = {}
        """Of the pieces that have been touched, the last on top."""
        self._grip: tuple[float, float] | None = None
        """Where the pointer went down."""
        self._grip_share = 0.0, 0.0
        self._dragged_to: tuple[float, float] | None = None
        """In fractions of the area, which may be resized meanwhile."""

    def arrange(self, homes: Mapping[Any, Rect], places: Mapping[Any, Rect]) -> None:
        """Says where each piece waits, and where each place is. A piece or a place that is left out has gone."""
        self._homes, self._places = dict(homes), dict(places)
        self.placed = {piece: place for piece, place in self.placed.items() if piece in homes and place in places}
        if self.held not in homes:
            self.held = self._grip = self._dragged_to = None

    @property
    def state(self) -> list[list[Any]]:
        """Which piece is in which place, as plain data if the ids are text or numbers."""
        return [[piece, place] for piece, place in self.placed.items()]

    @property
    def done(self) -> bool:
        """Whether every piece is in a place, or every place has a piece."""
        return bool(self.placed) and len(self.placed) == min(len(self._homes), len(self._places))

    @property
    def next_place(self) -> Any:
        """The first place that is free, in the order of `arrange`, or None."""
        return next(iter(self._free()), None)

    def rect_of(self, piece: Any) -> Rect:
        """Where a piece is, or is gliding to. One that is dragged has the size of its place."""
        resting = self._places[self.placed[piece]] if piece in self.placed else self._homes[piece]
        if piece != self.held or self._dragged_to is None:
            return resting
        area, (across, down), (left, top) = self._host.area.rect, self._dragged_to, self._grip_share
        *_, width, height = next((rect for place, rect in self._places.items() if self._fits(piece, place)), resting)
        return Rect(across * area.width - left * width, down * area.height - top * height, width, height)

    def put(self, piece: Any, place: Any) -> None:
        """Glides a piece to a place, or home for None, as for a hint. It asks nobody, and calls nothing back."""
        before = self.rect_of(piece)
        if piece == self.held:
            self.held = self._grip = self._dragged_to = None
        if place is None:
            self.placed.pop(piece, None)
        else:
            for other in [other for other, taken in self.placed.items() if taken == place and other != piece]:
                self.put(other, None)
            self.placed[piece] = place
        self._glide(piece, before)

    def send(self, piece: Any) -> None:
        """Tries a piece in the `next_place`, and calls `moved` or `missed`."""
        if (place := self.next_place) is not None:
            fits = self._fits(piece, place)
            self.put(piece, place if fits else self.placed.get(piece))
            self._host.mixer.play("slide" if fits else "wrong", volume=0.5)
            if fits:
                self._moved(piece)
            else:
                self._missed(piece, place)

    def targets(self) -> list[Target]:
        """The pieces that can be picked up and, while one is held, the places that are free and its way home."""
        held = self.held
        pieces = [
            Target(
                self.rect_of(piece),
                partial(self._tapped or self._pick_up, piece),
                self._caption(piece),
                id=("piece", piece),
                pointer=self,
                focusable=held is None,
            )
            for piece in self._loose()
        ]
        if held is None:
            return pieces
        places = [
            Target(rect, partial(self._drop, place), self._place_caption(place), id=("place", place))
            for place, rect in self._free().items()
        ]
        return [Target(self._homes[held], partial(self._drop, None), id=("piece", held)), *places, *pieces]

    def draw(self, canvas: Canvas, draw_piece: Callable[[Canvas, Any, Rect], object]) -> None:
        """Calls `draw_piece(canvas, piece, rect)` for each. The canvas is moved, so that `rect` starts at 0, 0."""
        for piece in self._in_order():
            rect, glide, held = self.rect_of(piece), self._glides.get(piece) or _Glide(), piece == self.held
            own = Rect(0, 0, rect.width, rect.height)
            with canvas.moved(rect.x + glide.dx, rect.y + glide.dy, scale=glide.zoom, about=own.centre):
                if held and self._dragged_to is None:
                    canvas.glow(own.inset(-8), theme.GOLD, radius=theme.RADIUS, blur=8)
                draw_piece(canvas, piece, own)

    def press(self, x: float, y: float) -> None:
        """The host calls this, `drag` and `release`, through the targets."""
        if (piece := next((p for p in reversed(self._loose()) if self.rect_of(p).contains(x, y)), None)) is not None:
            self._pick_up(piece)
            rect = self.rect_of(piece)
            self._grip, self._grip_share = (x, y), ((x - rect.x) / rect.width, (y - rect.y) / rect.height)

    def drag(self, x: float, y: float) -> None:
        """A piece cannot be dragged out of the area."""
        if self._grip is None or (self._dragged_to is None and math.dist(self._grip, (x, y)) <= _WOBBLE):
            return
        area, before, starting = self._host.area.rect, self.rect_of(self.held), self._dragged_to is None
        self._dragged_to = min(1, max(0, x / area.width)), min(1, max(0, y / area.height))
        if starting:
            self._glide(self.held, before, seconds=0.1)

    def release(self, x: float, y: float) -> None:
        """After a click the piece stays held, for a second click to place, unless there is `tapped`."""
        if self._grip is not None and x < _CUT_SHORT:
            self.put(self.held, self.placed.get(self.held))
        self.drag(x, y)
        piece, start, is_tap = self.held, self._grip, self._dragged_to is None
        if start and is_tap and self._tapped:
            self.put(piece, self.placed.get(piece))
            self._tapped(piece)
        elif start and not is_tap and self._dragged:
            self.put(piece, self.placed.get(piece))
            self._dragged(piece, start, (x, y))
        elif not is_tap:
            centre = self.rect_of(self.held).centre
            free = sorted(self._free().items(), key=lambda each: math.dist(each[1].centre, centre))
            near = [p for p, rect in free if rect.inset(-rect.width * _SNAP, -rect.height * _SNAP).contains(*centre)]
            self._drop(next((place for place in near if self._fits(self.held, place)), near[0] if near else None))
        self._grip = None

    def _in_order(self) -> list[Any]:
        touched = [piece for piece in self._glides if piece in self._homes]
        return [piece for piece in self._homes if piece not in self._glides] + touched

    def _loose(self) -> list[Any]:
        return [piece for piece in self._in_order() if not (self._locks and piece in self.placed)]

    def _free(self) -> dict[Any, Rect]:
        taken = {place for piece, place in self.placed.items() if piece != self.held}
        return {place: rect for place, rect in self._places.items() if place not in taken}

    def _pick_up(self, piece: Any) -> None:
        """Again does nothing, so that a double click picks up too."""
        if piece != self.held:
            if self.held is not None:
                self.put(self.held, self.placed.get(self.held))
            self.held = piece
            self._glide(piece, self.rect_of(piece), zoom=_LIFT)
            self._host.mixer.play("pop")

    def _drop(self, place: Any) -> None:
        piece, was = self.held, self.placed.get(self.held)
        refused = place is not None and not self._fits(piece, place)
        self.put(piece, was if refused else place)
        self._host.mixer.play("wrong" if refused else "slide" if place in (None, was) else "right", volume=0.6)
        if refused:
            self._missed(piece, place)
        elif place != was:
            self._moved(piece)

    def _glide(self, piece: Any, before: Rect, *, zoom: float = 1, seconds: float = theme.GLIDE) -> None:
        now, glide = self.rect_of(piece), self._glides.pop(piece, None) or _Glide()
        self._glides[piece] = glide
        if not self._host.area.less_motion:
            glide.dx += before.centre[0] - now.centre[0]
            glide.dy += before.centre[1] - now.centre[1]
            glide.zoom *= before.width / (now.width or 1)
            self._host.clock.tween(glide, seconds, ease="out", dx=0, dy=0, zoom=zoom)
