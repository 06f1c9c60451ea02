"""Deals a run of puzzles and puts them on paper, for the Print button and the command line alike."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from playshelf.contract.game import Game
from playshelf.contract.storage import Settings
from playshelf.contract.worksheets import Worksheet
from playshelf.problems import ContentError
from playshelf.store.disk import why_not_written, write_whole
from playshelf.translation import _

MOST_SHEETS = 200


def has_answers(worksheet: Worksheet[Any]) -> bool:
    return type(worksheet).draw_answers is not Worksheet.draw_answers


def has_omissions(worksheet: Worksheet[Any]) -> bool:
    return type(worksheet).omissions is not Worksheet.omissions


def deal_puzzles(worksheet: Worksheet[Any], game: Game, settings: Settings, count: int, *, same: bool) -> list[Any]:
    """Copies of a puzzle are the same object, so that `different` counts them once."""
    if same or worksheet.one_to_an_item:
        return [worksheet.deal(replace(game, carry_on=False), settings)] * count
    return [worksheet.deal(replace(game, seed=game.seed + number, carry_on=False), settings) for number in range(count)]


def different(puzzles: Sequence[Any]) -> Sequence[Any]:
    return puzzles[:1] if all(puzzle is puzzles[0] for puzzle in puzzles) else puzzles


def write_pdf(
    path: Path,
    worksheet: Worksheet[Any],
    puzzles: Sequence[Any],
    *,
    paper: str,
    title: str,
    progress: Callable[[int, int], None],
    answers: bool = True,
    owners: Sequence[tuple[str, str]] = (),
) -> None:
    """`owners` are the name and the animal of the child that each puzzle is for."""
    from playshelf.printing.named_paper import NamedPaper

    pages, is_set = NamedPaper(paper, title, str(path)), len(different(puzzles)) > 1
    answered = different(puzzles) if answers and has_answers(worksheet) else []
    total = len(puzzles) + len(answered)
    for number, puzzle in enumerate(puzzles, 1):
        pages.number = number if is_set else None
        pages.owner = owners[number - 1] if owners else None
        worksheet.draw(puzzle, pages)
        progress(number, total)
    pages.four_to_a_page = is_set
    for number, puzzle in enumerate(answered, 1):
        pages.number = number if is_set else None
        pages.owner = owners[number - 1] if owners and is_set else None
        worksheet.draw_answers(puzzle, pages)
        progress(len(puzzles) + number, total)
    try:
        write_whole(path, pages.finish())
    except OSError as error:
        raise ContentError(str(path), _("It could not be saved there."), why_not_written(error)) from error
