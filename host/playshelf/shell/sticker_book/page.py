"""A scene with the child's stickers in it, and the spots that a keyboard or a switch chooses among."""

from __future__ import annotations

import math
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from playshelf.children.sticker_kinds import Scene
from playshelf.children.stickers import Place, Sticker
from playshelf.shell.common.sticker_picture import sticker_picture
from playshelf.shell.sticker_book.sticker_button import Hand, StickerButton
from playshelf.translation import _
from playshelf.ui import Button, Canvas, Rect, Widget, theme

ASPECT = 1.6
SIZES = {-2: 0.065, -1: 0.09, 0: 0.125, 1: 0.17, 2: 0.23, 3: 0.31}
"""As shares of the scene's width."""
_COLUMNS, _ROWS = 5, 4


def picture_of(scene: Scene) -> Path:
    return Path(__file__).with_name("scenes") / f"{scene.id}.svg"


def side_of(size: int, scene: Rect) -> float:
    return scene.width * SIZES.get(size, SIZES[0])


def rect_of(place: Place, scene: Rect) -> Rect:
    """Wholly inside the scene."""
    side = side_of(place.size, scene)
    x = min(max(scene.width * place.x / 1000, side / 2), scene.width - side / 2)
    y = min(max(scene.height * place.y / 1000, side / 2), scene.height - side / 2)
    return Rect.around(scene.x + x, scene.y + y, side)


class _Layer(Widget):
    _kit_one_tab_stop = True


class _Spot(Button):
    def draw_face(self, canvas: Canvas) -> Rect:
        canvas.circle(*self.rect.centre, 22, "#FFFFFFB0")
        canvas.circle(*self.rect.centre, 22, theme.FOCUS, outline=4)
        if self.focused:
            canvas.picture(self.icon, self.rect)
        return self.rect


class Page(Widget):
    """It takes presses only while a sticker is held."""

    def __init__(self, scene: Scene, hand: Hand) -> None:
        self._stickers, self._spots = _Layer(), _Layer()
        super().__init__(self._stickers, self._spots)
        self.scene, self._hand = scene, hand
        self.buttons: dict[Sticker, StickerButton] = {}

    def show(self, scene: Scene, stickers: Sequence[Sticker]) -> None:
        """The last lies on top."""
        self.scene, self.caption = scene, _(scene.title)
        self.buttons = {each: self.buttons.get(each) or StickerButton(each, self._hand) for each in stickers}
        self._stickers.replace(*self.buttons.values())
        self.hide_spots()
        self.layout()

    @property
    def cursor(self) -> object:
        held = self._hand.held
        return sticker_picture(held.picture) if held and not held.place else None

    @property
    def shows_spots(self) -> bool:
        return bool(self._spots.children)

    def show_spots(self, held: Sticker, chosen: Callable[[float, float], object]) -> None:
        def choose(number: int) -> None:
            cell = self._cells()[number]
            # Stickers that share a spot fan out round it, so that none hides another.
            there = sum(cell.contains(*each.face.centre) for each in self.buttons.values() if each.sticker is not held)
            reach = min(there, 2) * cell.height / 5
            chosen(cell.centre[0] + 1.4 * reach * math.cos(there * 2.4), cell.centre[1] + reach * math.sin(there * 2.4))

        picture, numbers = sticker_picture(held.picture), range(_COLUMNS * _ROWS)
        self._spots.replace(*(_Spot(str(number + 1), picture, partial(choose, number)) for number in numbers))
        self.follow_hand()
        self.layout()
        self._spots.children[self._cells().index(self.emptiest_cell())].take_focus()

    def hide_spots(self) -> None:
        self._spots.replace()
        self.follow_hand()

    def follow_hand(self) -> None:
        """A sticker from the tray may go on top of another, so then the others let the press through."""
        held = self._hand.held
        self.control = held is not None and not self.shows_spots
        for button in self.buttons.values():
            button.enabled = not self.shows_spots and (held is None or held.place is not None)

    def emptiest_cell(self) -> Rect:
        """Of equals, the nearest to the middle of the ground."""
        x, y = self.rect.centre[0], self.rect.y + self.rect.height * 0.65
        centres = [each.face.centre for each in self.buttons.values()]
        return min(
            self._cells(), key=lambda cell: (sum(cell.contains(*at) for at in centres), math.dist(cell.centre, (x, y)))
        )

    def _cells(self) -> list[Rect]:
        return self.rect.inset(16).cells(_COLUMNS, _ROWS)

    def layout(self) -> None:
        for sticker, button in self.buttons.items():
            if sticker.place:
                button.face = face = rect_of(sticker.place, self.rect)
                button.place(Rect.around(*face.centre, max(face.width, theme.LEAST_BUTTON)))
        for spot, cell in zip(self._spots.children, self._cells(), strict=False):
            spot.place(cell.fit().inset(8))

    def draw(self, canvas: Canvas) -> None:
        canvas.box(self.rect.inset(-8), theme.WHITE, radius=26, shadow=True)
        canvas.picture(picture_of(self.scene), self.rect, cover=True, radius=18)
        if self.focused:
            canvas.focus_ring(self.rect)

    def press(self, x: float, y: float) -> None:
        self._hand.dragged_to = x, y

    drag = press

    def release(self, x: float, y: float) -> None:
        self._hand.drop(x, y)

    def key(self, name: str) -> bool:
        if name in ("enter", "space"):
            self._hand.offer_spots()
        return name in ("enter", "space")
