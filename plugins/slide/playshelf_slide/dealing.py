"""The board for a step of the ladder, and how well it was played."""

from __future__ import annotations

from random import Random

from playshelf import Difficulty, Game
from playshelf_slide.rules import Board, all_mixed, deal, neighbours
from playshelf_slide.solver import solve


def board_for(game: Game) -> Board:
    if not game.rules:
        return deal(game.level, game.seed)
    size, moves, random = game.rules["size"], game.rules.get("moves"), Random(game.seed)
    return moves_from_solved(size, moves, random) if moves else all_mixed(size, random)


def moves_from_solved(size: int, moves: int, random: Random) -> Board:
    """Exactly so many. A walk that could have been shorter is taken again."""
    while True:
        board, came_from = Board(size, tuple(range(size * size))), -1
        for _move in range(moves):
            cell = random.choice([cell for cell in neighbours(size, board.gap) if cell != came_from])
            board, came_from = board.slide(cell), board.gap
        if len(solve(board)) == moves:
            return board


def stars_for(moves: int, target: int) -> int:
    """For a puzzle that can be done in `target` moves."""
    return 3 if moves <= target else 2 if moves <= target * 1.5 else 1


def difficulty_of(dealt: Board, moves: int) -> Difficulty:
    """Against how far the tiles stood from home, which needs no search. A long way may be wandered more."""
    size = dealt.size
    away = sum(
        abs(cell // size - home // size) + abs(cell % size - home % size)
        for cell, home in enumerate(dealt.tiles)
        if home
    )
    par = away + away * away // 8 + 1
    return "easy" if moves <= par * 1.5 else "fair" if moves <= par * 6 else "hard"
