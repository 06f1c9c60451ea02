"""The cards on which a question is answered: where they stand, which have been tried, and how they look."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import partial
from typing import Any

from playshelf.contract.targets import Target
from playshelf.play.quiz.question import Question
from playshelf.ui import Canvas, Rect, hopping, theme, wobbling


@dataclass
class _Card:
    choice: Any
    rect: Rect
    right: bool | None = None
    """None until it has been tried."""
    lit: bool = False
    moving: float = 0
    """From 1 down to 0, as it wobbles or cheers."""


class Cards:
    """`saved` is what `state` gave, and `tried` is told whether a card was the right one."""

    def __init__(self, question: Question, saved: Mapping[str, Any], tried: Callable[[bool], object]) -> None:
        self._question, self._tried = question, tried
        self._all = [
            _Card(choice, Rect(0, 0, 0, 0), False if at in saved.get("wrong", ()) else None, at in saved.get("lit", ()))
            for at, choice in enumerate(question.choices)
        ]

    @property
    def state(self) -> dict[str, list[int]]:
        return {
            "wrong": [at for at, card in enumerate(self._all) if card.right is False],
            "lit": [at for at, card in enumerate(self._all) if card.lit],
        }

    @property
    def _shown(self) -> list[_Card]:
        return self._all if self._question.choosing else []

    def light_answer(self) -> bool:
        cards = [card for card in self._shown if card.choice == self._question.answer and not card.lit]
        for card in cards:
            card.lit = True
        return bool(cards)

    def arrange(self, room: Rect) -> Rect:
        """Gives what they leave of the room."""
        if not self._all:
            return room
        (width, height), count = self._question.card_size, len(self._all)
        rows = 2 if count > 3 and count * width > room.width * 1.35 else 1
        if self._question.cards_beside and room.width > room.height * 1.5:
            strip, room = room.cut_right(width, 20)
        else:
            strip, room = room.cut_bottom(min(rows * height + (rows - 1) * 20, room.height * 0.75), 16)
        for card, rect in zip(self._all, strip.pack(count, width / height, 20, widest=width), strict=True):
            card.rect = rect
        return room

    def targets(self) -> list[Target]:
        return [
            Target(
                card.rect,
                partial(self._choose, card),
                self._question.caption(card.choice),
                spoken=self._question.spoken(card.choice),
                hinted=card.lit,
            )
            for card in self._shown
            if card.right is None
        ]

    def draw(self, canvas: Canvas, *, is_solved: bool) -> None:
        for card in self._shown:
            with (hopping if card.right else wobbling)(canvas, card.rect, card.moving):
                faded = not card.right and not card.moving and (card.right is False or is_solved)
                self._draw_card(canvas, card, faded)

    def _choose(self, card: _Card) -> None:
        self._question.chosen = card.choice
        card.right, card.moving = card.choice == self._question.answer, 1
        self._question.glide(card, 0.6, moving=0)
        self._tried(card.right)

    def _draw_card(self, canvas: Canvas, card: _Card, faded: bool) -> None:
        rect = card.rect
        if card.lit or card.right:
            canvas.glow(rect.inset(-10), theme.GOLD, radius=theme.RADIUS + 10, blur=8)
        colour = theme.PALE_GREEN if card.right else theme.TRACK if faded else theme.WHITE
        canvas.box(rect, colour, radius=theme.RADIUS, shadow=not faded)
        with canvas.moved(opacity=0.35 if faded else 1):
            edge = theme.GREEN if card.right else theme.BLACK if canvas.high_contrast else theme.PLATE
            canvas.box(rect, edge, radius=theme.RADIUS, outline=6)
            self._question.draw_choice(canvas, card.choice, rect.inset(12))
        if card.right:
            canvas.picture("✨", Rect.around(rect.right - 6, rect.y + 6, 52))
