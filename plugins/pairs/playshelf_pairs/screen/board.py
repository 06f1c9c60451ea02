"""The cards on screen: where each lies, how it flips, blinks and flies, and which one a point means."""

from __future__ import annotations

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from playshelf import Host
from playshelf.ui import Canvas, Drawable, Rect, theme
from playshelf_pairs.card_pictures import Face
from playshelf_pairs.dealing import Deal
from playshelf_pairs.lessons import Subject
from playshelf_pairs.screen.faces import Style, corner, draw_back, draw_face
from playshelf_pairs.screen.sidebar import Sidebar

FLIP_SECONDS = 0.24
FLY_SECONDS = 0.55
BLINK_SECONDS = 0.32
_BACK_SECONDS = 0.4
_STACK_SHOWN = 4


@dataclass(eq=False)
class _Card:
    """The floats run from 0 to 1, except `blinks`, which counts down."""

    side: int | None
    rect: Rect
    face: Face | None = None
    """Not known until it is first turned."""
    dealt: float = 1.0
    turned: float = 0.0
    flown: float = 0.0
    blinks: float = 0.0
    shake: float = 0.0
    owner: int | None = None
    height: int = 0
    """How many cards lie under it on its stack."""
    on_stack: Rect | None = None


def _merit(layout: Sequence[Rect]) -> float:
    """Large cards first, then square ones, and full rows."""
    card, last_row = layout[0], sum(rect.y == layout[-1].y for rect in layout)
    is_full = last_row == sum(rect.y == card.y for rect in layout)
    squareness = min(card.width, card.height) / max(card.width, card.height)
    return float(card.width * card.height * squareness**0.4 * (1 if is_full else 0.85))


class Board:
    def __init__(self, host: Host, deal: Deal, back: Drawable, sidebar: Sidebar) -> None:
        self._host, self._back, self._sidebar, self._aspects = host, back, sidebar, deal.aspects
        self._style = Style(font=deal.scenario.font or deal.set.font, side=deal.side)
        self._set, self._named = deal.set, not deal.scenario.different
        self._in_halves = deal.set.sides_apart and deal.size == 2
        self._numbered = deal.size > 2 or not isinstance(deal.set.back, str)
        self._deal, self._faces, count = deal, deal.faces, len(deal.faces)
        self._numbers: Sequence[int | None] = ()
        self._plates: list[Rect] = []
        """At the end of a game of unlike cards, each group lies together on one."""
        sides = [place * deal.size // count if deal.set.sides_apart else None for place in range(count)]
        self._cards = [_Card(side, Rect(0, 0, 1, 1)) for side in sides]
        self._stacks: dict[int, list[_Card]] = {}
        self._room = Rect(0, 0, 1, 1)
        self.hovered: int | None = None
        self._finished = False
        self.pointed_at: list[int] = []
        self.asleep = False
        """The backs are greyed while another computer has the turn."""

    def learn(self, cards: Sequence[int | None]) -> None:
        self._numbers = cards
        for card, number in zip(self._cards, cards, strict=True):
            card.face = card.face if number is None else self._faces[number]

    def clear(self) -> None:
        """Every card is face down in its place at once. Tweens that are under way keep the old ones."""
        self._cards = [_Card(card.side, card.rect) for card in self._cards]
        self._stacks, self.pointed_at = {}, []

    def place(self, room: Rect) -> None:
        self._room, count = room, len(self._cards)
        gap = max(4, min(18, math.sqrt(room.width * room.height / count) * 0.09))
        if self._finished and self._deal.scenario.different:
            self._place_by_group(gap)
            return
        # The two sides of a pair each get a half of the table, one above the other or side by side.
        ways = [room.cells(1, 2, gap=gap), room.cells(2, 1, gap=gap * 2)] if self._in_halves else [[room]]
        layouts = (
            [rect for part in parts for rect in part.pack(count // len(parts), aspect, gap)]
            for parts in ways
            for aspect in self._aspects
        )
        for card, rect in zip(self._cards, max(layouts, key=_merit), strict=True):
            card.rect, card.on_stack = rect, None

    def _place_by_group(self, gap: float) -> None:
        """Left where they were dealt, a sum would stand beside another's answer."""
        size, is_sums = self._deal.size, self._deal.subject is Subject.SUMS
        count, between = len(self._cards) // size, 0.3 if is_sums else 0.06
        layouts = (self._room.pack(count, (each + between) * size, gap) for each in self._aspects)
        self._plates = max(layouts, key=lambda plates: plates[0].width * plates[0].height)
        for card, number in zip(self._cards, self._numbers, strict=True):
            group, member = divmod(number or 0, size)
            if size == 2 and (lesson := self._deal.lessons[group]):
                member = self._faces[number or 0].card is lesson.answer
            inside = self._plates[group].inset(self._plates[group].height * 0.05)
            card.rect, card.on_stack = inside.cells(size, gap=inside.height * between * 1.6)[member], None

    def rect(self, place: int) -> Rect:
        return self._cards[place].rect

    def face(self, place: int) -> Face:
        face = self._cards[place].face
        assert face
        return face

    def at(self, x: float, y: float) -> int | None:
        return next((place for place, card in enumerate(self._cards) if card.rect.inset(-2).contains(x, y)), None)

    def shows(self, place: int) -> bool:
        """Whether it lies face up in its place."""
        return self._cards[place].turned > 0.5 and not self._cards[place].flown

    def lying(self) -> list[int]:
        """The places whose cards have not flown to a stack."""
        return [place for place, card in enumerate(self._cards) if not card.flown]

    # Motion

    def fan_out(self) -> None:
        for place, card in enumerate(self._cards):
            card.dealt = 0.0
            self._host.clock.tween(card, 0.3, delay=0.25 * place / len(self._cards), ease="out", dealt=1.0)

    def turn(self, places: Iterable[int], *, up: bool) -> None:
        for place in places:
            self._host.clock.tween(self._cards[place], FLIP_SECONDS, ease="out", turned=float(up))

    def shake(self, places: Iterable[int]) -> None:
        for place in places:
            self._cards[place].shake = 1.0
            self._host.clock.tween(self._cards[place], 0.4, delay=FLIP_SECONDS, ease="even", shake=0.0)

    def take(self, places: Iterable[int], seat: int, *, blinks: int, vanish: bool, at_once: bool = False) -> float:
        """Gives the seconds until the cards are at rest."""
        shown = FLIP_SECONDS + max(0.45, blinks * BLINK_SECONDS)
        for order, card in enumerate(self._cards[place] for place in places):
            card.owner = seat
            if vanish:
                card.height = len(self._stacks.setdefault(seat, []))
                self._stacks[seat].append(card)
            if at_once:
                card.turned, card.flown = 1.0, float(vanish)
                continue
            card.blinks = blinks
            self._host.clock.tween(card, blinks * BLINK_SECONDS, delay=FLIP_SECONDS, ease="even", blinks=0.0)
            if vanish:
                self._host.clock.tween(card, FLY_SECONDS, delay=shown + order * 0.05, flown=1.0)
        return shown + (FLY_SECONDS if vanish else 0)

    def lay_out_again(self) -> None:
        """At the end every card comes back face up, to be looked at."""
        self._finished, count = True, len(self._cards)
        # From the top of each stack down, as a hand would deal them.
        for order, card in enumerate(sorted(self._cards, key=lambda card: -card.height)):
            self._host.clock.tween(card, _BACK_SECONDS, delay=0.25 * order / count, flown=0.0)

    # Drawing

    def draw(self, canvas: Canvas) -> None:
        for plate in self._plates:
            canvas.box(plate, theme.GOLD, radius=corner(plate) * 1.3)
            if self._deal.subject is Subject.SUMS and self._deal.size == 2:
                canvas.text("=", plate, size=plate.height * 0.5, bold=True)
        flying, hopping = [], []
        for place, card in enumerate(self._cards):
            if card.flown:
                if not self._finished:
                    canvas.box(card.rect, "#3A2E4D26", radius=corner(card.rect), outline=3)
                flying += [card] if card.flown < 1 else []
            elif card.blinks:
                hopping.append((card, place))
            else:
                self._draw_lying(canvas, card, place)
        for card, place in hopping:
            self._draw_lying(canvas, card, place)
        for seat, stack in self._stacks.items():
            landed = [card for card in stack if card.flown == 1]
            for card in landed if self._sidebar.slots else landed[-_STACK_SHOWN:]:
                self._draw_face(canvas, card, self._on_stack(card, seat), stacked=True)
        for card in flying:
            self._draw_flying(canvas, card)

    def _draw_lying(self, canvas: Canvas, card: _Card, place: int) -> None:
        lifted = place == self.hovered and not card.turned
        if card.dealt == 1 and card.turned in (0, 1) and not (card.blinks or card.shake or lifted):
            self._draw_side(canvas, card)
        else:
            (x, y), (middle_x, middle_y) = card.rect.centre, self._room.centre
            swell = (
                1 + 0.04 * lifted + 0.08 * abs(math.sin(card.blinks * math.pi)) + 0.1 * math.sin(card.turned * math.pi)
            )
            hop = 0 if self._host.area.less_motion else math.sin(card.blinks * math.pi)
            away, wobble = 1 - card.dealt, math.sin(card.shake * 2 * math.tau) * 5 + hop * 4
            scale = swell * abs(math.cos(card.turned * math.pi)), swell
            # Towards the middle, since the area's edge would cut off a card of the top row.
            dx, dy = (middle_x - x) * away, (middle_y - y) * away + math.copysign(hop * 14, middle_y - y - 1)
            with canvas.moved(dx, dy, scale=scale, angle=wobble, about=(x, y)):
                self._draw_side(canvas, card)
        if place in self.pointed_at:
            canvas.box(card.rect.inset(-3), theme.GOLD, radius=corner(card.rect) + 3, outline=7)
            canvas.picture(
                "👆", Rect.around(*card.rect.centre, min(card.rect[2:]) * 0.55).moved(0, card.rect.height * 0.2)
            )

    def _draw_side(self, canvas: Canvas, card: _Card) -> None:
        if card.turned < 0.5:
            draw_back(canvas, card.rect, self._back, card.side, numbered=self._numbered)
            if self.asleep:
                canvas.box(card.rect, "#D9D6E0B0", radius=corner(card.rect))
            return
        self._draw_face(canvas, card, card.rect)
        if card.owner is not None and 0 < card.blinks % 1 < 0.7:
            canvas.box(card.rect.inset(-3), theme.GOLD, radius=corner(card.rect) + 3, outline=8)
            # On the very corners, so that they hide nothing that is being counted or read.
            side = min(44, card.rect.width * 0.22)
            corners = card.rect.inset(side * 0.1)
            for x, y in ((corners.right, corners.y), (corners.x, corners.bottom)):
                canvas.picture("✨", Rect.around(x, y, side))

    def _draw_face(self, canvas: Canvas, card: _Card, rect: Rect, *, stacked: bool = False) -> None:
        assert card.face
        name = self._set.name_of(card.face.card, ended=self._finished) if self._named else ""
        draw_face(canvas, card.face.card, rect, self._style, card.face.picture, card.face.is_photo, name)
        if stacked:
            canvas.box(rect, theme.TRACK, radius=corner(rect), outline=2)

    def _on_stack(self, card: _Card, seat: int) -> Rect:
        card.on_stack = card.on_stack or self._sidebar.stack_rect(seat, card.height, card.rect.width / card.rect.height)
        return card.on_stack

    def _draw_flying(self, canvas: Canvas, card: _Card) -> None:
        assert card.owner is not None
        start, end, share = card.rect, self._on_stack(card, card.owner), card.flown
        (x, y), (end_x, end_y) = start.centre, end.centre
        # It grows only near its stack, or 150 in the air would cover the table twice over.
        arc, scale = math.sin(share * math.pi), 1 + (end.width / start.width - 1) * share**4
        dx, dy = (end_x - x) * share, (end_y - y) * share - arc * 50
        with canvas.moved(dx, dy, scale=scale, angle=arc * 14, about=(x, y)):
            self._draw_face(canvas, card, start)
