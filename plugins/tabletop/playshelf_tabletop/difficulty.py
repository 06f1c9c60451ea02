"""How a finished game went for a player, judged by her choices as well as by who won."""

from __future__ import annotations

from typing import Any, Literal

from playshelf.turns import Match
from playshelf_tabletop.rules import TableRules

_ENOUGH_CHOICES, _MANY_SLIPS = 4, 4
_GUESSING, _THINKING, _EXPERT = 0.1, 0.35, 0.75
"""Skill is 0 for as many sensible moves as chance would give, and 1 for none but sensible ones."""


def difficulty_of(
    rules: TableRules[Any, Any], match: Match[Any, Any], fresh: Match[Any, Any], seat: int, slips: int
) -> Literal["easy", "fair", "hard"]:
    """`fresh` is the same deal, unplayed. `slips` is how often she tried a move that the rules refuse."""
    moves = choices = 0
    sensible = by_chance = 0.0
    for played in fresh.replay(match.log):
        if played.seat == seat:
            moves += 1
            legal = rules.legal_moves(played.before)
            good = rules.sensible_moves(rules.view(played.before, seat), legal) if len(legal) > 1 else legal
            if len(good) < len(legal):
                choices += 1
                sensible += played.move in good
                by_chance += len(good) / len(legal)
    won = seat in match.winners
    if slips >= max(_MANY_SLIPS, moves):
        return "fair" if won else "hard"
    if slips >= max(_MANY_SLIPS, moves / 3):
        return "fair"
    if choices < _ENOUGH_CHOICES:
        return "easy" if won else "fair"
    skill = (sensible - by_chance) / (choices - by_chance)
    if skill >= (_THINKING if won else _EXPERT):
        return "easy"
    return "hard" if not won and skill < _GUESSING and rules.level > 1 else "fair"
