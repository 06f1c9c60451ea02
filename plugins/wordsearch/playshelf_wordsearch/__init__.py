"""Word Search: find the words that hide in a grid of letters."""

from dataclasses import replace
from pathlib import Path

from playshelf import ActivitySpec, ContentPack, LadderStep, ScoreTable, Setting, hookimpl

_ANIMALS = ("*-little-animals.*",)
_CONTENT = {1: ("*-little-*",), 3: ("*-long-*",)}


def _step(id: str, title: str, level: int, words: int, size: int, longest: int, ways: str, clue: str) -> LadderStep:
    rules: dict[str, int | str] = {"words": words, "size": size, "longest": longest, "ways": ways, "clue": clue}
    return LadderStep(id=id, title=title, level=level, rules=rules, content=_CONTENT.get(level, ()))


_STEPS = [
    replace(_step("one-word", "One little word", 1, 1, 3, 3, "across", "both"), content=_ANIMALS),
    replace(_step("two-words", "Two little words", 1, 2, 4, 3, "across", "both"), content=_ANIMALS),
    _step("two-down", "Two words, across and down", 1, 2, 4, 3, "forwards", "both"),
    _step("three-words", "Three little words", 1, 3, 5, 3, "across", "both"),
    _step("down", "Three words, across and down", 1, 3, 5, 3, "forwards", "both"),
    _step("four-letters", "Words of four letters", 1, 3, 5, 4, "forwards", "both"),
    LadderStep(id="four-words", title="Four words", level=1),
    _step("six-words", "Six words", 2, 6, 7, 6, "forwards", "both"),
    LadderStep(id="backwards", title="Also backwards", level=2),
    _step("pictures", "Pictures only", 2, 6, 8, 6, "forwards", "picture"),
    _step("diagonal", "First diagonals", 3, 8, 10, 8, "slanting", "word"),
    LadderStep(id="twelve-words", title="Twelve words, every way", level=3),
    replace(_step("long-words", "Ten long words, every way", 3, 10, 12, 12, "all", "word"), starred=True),
    _step("hard-pictures", "Pictures only, every way", 3, 10, 11, 10, "all", "picture"),
    _step("listening", "Listen and find", 3, 10, 12, 12, "all", "sound"),
]


@hookimpl
def playshelf_activities() -> list[ActivitySpec]:
    return [
        ActivitySpec(
            id="wordsearch",
            title="Word Search",
            icon="icon.svg",
            colour="#B8E68C",
            scenery="wood",
            category="letters",
            order=30,
            activity="playshelf_wordsearch.view:WordSearch",
            editor="playshelf_wordsearch.editor:ListEditor",
            worksheet="playshelf_wordsearch.worksheet:SHEETS",
            about="Some words are hiding in the letters. Can you find them all?",
            help="Look for the word in the grid. Tap its letters one by one, or drag along it. "
            "Tap a picture or a word to hear it. With the keyboard, use the arrows and press Enter.",
            levels=["4 words, across and down", "8 words, also backwards", "12 words, every way"],
            steps=_STEPS,
            scores=[ScoreTable(id="time")],
            settings=[Setting(id="capitals", title="Capital letters", icon="🔠", kind="switch", default=False)],
            content="playshelf_wordsearch.formats:LISTS",
        )
    ]


@hookimpl
def playshelf_content() -> list[ContentPack]:
    return [ContentPack(kind="word-lists", folder=Path(__file__).parent / "content")]
