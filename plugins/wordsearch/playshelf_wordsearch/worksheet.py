"""Puts a puzzle on paper, and its answers on a page of their own."""

from __future__ import annotations

import math
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace

from playshelf import Game, Paper, Setting, Settings, Translator, Worksheet
from playshelf.ui import Rect
from playshelf_wordsearch.letters import capital
from playshelf_wordsearch.omissions import every_word_title, omissions
from playshelf_wordsearch.puzzle import Placed, Puzzle
from playshelf_wordsearch.rules import LEVELS, MOST_WORDS, deal
from playshelf_wordsearch.words import Word, WordList

_ = Translator(__name__)
_INK, _FRAME, _RULE = "#26233A", "#5B8DEF", "#DDE3F0"
_MARKERS = ("#FFE27A", "#A9DCFF", "#BFEA9B", "#FFC4DD", "#DCC6FF", "#FFCB9A", "#9CE8DC")
"""Pale, so that the letters stay clear from a printer that has only black."""
_GAP, _BORDER, _LARGEST_CELL = 30, 14, 104
_TALLEST_LIST = 300


@dataclass(frozen=True)
class Sheet:
    puzzle: Puzzle
    level: int
    capitals: bool
    words: WordList
    every_word: bool
    is_topic: bool
    """Its list is a store to draw from, and nobody expects all of it on one sheet."""

    @property
    def room(self) -> int:
        return MOST_WORDS if self.every_word else LEVELS[self.level].words

    def spelt(self, letter: str) -> str:
        return capital(letter, self.words.turkish) if self.capitals else letter


class WordSheets(Worksheet[Sheet]):
    def paper_settings(self) -> list[Setting]:
        return [Setting(id="every_word", title=every_word_title(), icon="📝", kind="switch", default=False)]

    def paper_defaults(self, game: Game) -> dict[str, bool]:
        return {"every_word": True} if _is_set_whole(game) else {}

    def deal(self, game: Game, settings: Settings) -> Sheet:
        words, every_word = game.content, bool(settings["every_word"]) or _is_set_whole(game)
        puzzle = replace(deal(words, game.level, game.seed, every_word=every_word), title=game.title or words.title)
        is_topic = game.source is not None and game.source.name.lower().endswith(".words.toml")
        return Sheet(puzzle, game.level, bool(settings["capitals"]), words, every_word, is_topic)

    def omissions(self, sheets: Sequence[Sheet]) -> list[str]:
        by_list = defaultdict[tuple[str, ...], list[Sheet]](list)
        for sheet in sheets:
            if sheet.every_word or not sheet.is_topic:
                by_list[tuple(word.text for word in sheet.words.words)].append(sheet)
        told = list[str]()
        for its in by_list.values():
            least = min(its, key=lambda sheet: sheet.room)
            told += omissions(least.words, [sheet.puzzle for sheet in its], least.room, least.level == 1)
        return told

    def describe(self, sheet: Sheet) -> dict[str, object]:
        words = [
            {
                "word": placed.word.text,
                "letters": "".join(map(sheet.spelt, placed.word.letters)),
                **_place(placed),
                "also": [_place(inner) for inner in sheet.puzzle.inner if inner.word == placed.word],
            }
            for placed in sheet.puzzle.words
        ]
        cells = [[sheet.spelt(letter) for letter in row] for row in sheet.puzzle.grid]
        return {"grid": ["".join(row) for row in cells], "cells": cells, "words": words}

    def draw(self, sheet: Sheet, paper: Paper) -> None:
        instructions = (
            _("Find each word and ring it. Look across and down."),
            _("Find each word and ring it. Look across, down and backwards."),
            _("Find each word and ring it. Look across, down, backwards and diagonally."),
        )
        room = paper.page(sheet.puzzle.title or _("Word Search"), instructions[sheet.level - 1])
        _draw(sheet, paper, room, answers=False)

    def draw_answers(self, sheet: Sheet, paper: Paper) -> None:
        title = _("{title}: answers").format(title=sheet.puzzle.title or _("Word Search"))
        notes = [_("A ring marks the first letter of each word.")]
        if sheet.puzzle.inner:
            notes.append(_("A word also counts inside another."))
        _draw(sheet, paper, paper.page(title, " ".join(notes), name=False), answers=True)


def _is_set_whole(game: Game) -> bool:
    return game.every_item and len(game.content.words) <= MOST_WORDS


def _place(placed: Placed) -> dict[str, object]:
    return {"row": placed.row, "column": placed.column, "step": list(placed.step)}


def _draw(sheet: Sheet, paper: Paper, room: Rect, answers: bool) -> None:
    words = [placed.word for placed in sheet.puzzle.words]
    longest = max(len(word.text) for word in words)
    is_roomy, is_crowded = len(words) <= LEVELS[1].words, len(words) > LEVELS[3].words
    columns = 2 if is_roomy or longest > 16 else 4 if is_crowded and longest <= 9 else 3
    rows = math.ceil(len(words) / columns)
    has_pictures = any(word.picture for word in words)
    # Among few pictures, a gap for a missing one would set a word beside the next one's box.
    is_pictured = sum(bool(word.picture) for word in words) * 2 > len(words)
    height = min(_TALLEST_LIST, rows * ((104 if is_roomy else 64 if rows < 5 else 46) if has_pictures else 48))
    side = min(room.width, room.height - height - _GAP, len(sheet.puzzle.grid) * _LARGEST_CELL + 2 * _BORDER)
    frame = Rect(room.centre[0] - side / 2, room.y, side, side)
    _grid(sheet, paper, frame, answers)
    places = Rect(room.x, frame.bottom + _GAP, room.width, height).inset(50 if columns == 2 else 0, 0)
    for number, (word, place) in enumerate(
        zip(words, places.cells(columns, rows, 2 if is_crowded else 8), strict=False)
    ):
        colour = _MARKERS[number % len(_MARKERS)] if answers else None
        size = min(place.height * 0.8, 38 if is_roomy else 20 if is_crowded else 23)
        _listed(paper, word, word.shown(sheet.capitals), place, bool(word.picture) or is_pictured, size, colour)


def _grid(sheet: Sheet, paper: Paper, frame: Rect, answers: bool) -> None:
    side, inner = len(sheet.puzzle.grid), frame.inset(_BORDER)
    cells, pitch = inner.cells(side, side), inner.width / side
    paper.box(frame, _FRAME, radius=24, outline=5)
    for line in range(1, side):
        paper.line(inner.x + line * pitch, inner.y, inner.x + line * pitch, inner.bottom, _RULE, 1)
        paper.line(inner.x, inner.y + line * pitch, inner.right, inner.y + line * pitch, _RULE, 1)
    hidden = [[cells[row * side + column] for row, column in each.cells] for each in sheet.puzzle.words if answers]
    for number, word in enumerate(hidden):
        colour = _MARKERS[number % len(_MARKERS)]
        paper.line(*word[0].centre, *word[-1].centre, colour, pitch * 0.72)
        for end in (word[0], word[-1]):
            paper.circle(*end.centre, pitch * 0.36, colour)
    for word in hidden:
        paper.circle(*word[0].centre, pitch * 0.38, _INK, outline=1.5)
    # A conjunct may be three letters wide, and has signs above and below.
    share = 0.56 if all(len(letter) == 1 for row in sheet.puzzle.grid for letter in row) else 0.44
    found = {cell for word in hidden for cell in word}
    for cell, letter in zip(cells, (letter for row in sheet.puzzle.grid for letter in row), strict=True):
        colour = "#9A98A8" if answers and cell not in found else _INK
        paper.text(sheet.spelt(letter), cell, size=pitch * share, colour=colour, bold=cell in found)


def _listed(paper: Paper, word: Word, text: str, place: Rect, pictures: bool, size: float, colour: str | None) -> None:
    """A box to tick, the picture, and the word."""
    tick, place = place.cut_left(22, 10)
    if colour:
        paper.box(tick.fit(), colour, radius=6)
    paper.box(tick.fit(), _FRAME, radius=6, outline=2)
    if pictures:
        picture, place = place.cut_left(place.height, 8)
        if word.picture:
            paper.picture(word.picture, picture.inset(picture.height / 14))
    paper.text(text, place, size=size, colour=_INK, align="left")


SHEETS = WordSheets()
