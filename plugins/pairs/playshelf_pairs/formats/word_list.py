"""Makes cards of a list: a pair of each row that has two columns, or else a card of each word."""

from __future__ import annotations

import html
import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache

from playshelf import ContentError, Problem, Translator, language
from playshelf.media import (
    LIST_SUFFIXES,
    ListEntry,
    ListReading,
    Source,
    dictionary,
    emoji_picture,
    is_emoji,
    is_list,
    is_sum,
    read_list,
)
from playshelf_pairs.cards import Card, CardSet, Picture
from playshelf_pairs.formats.keys import DESCRIPTORS, spelling
from playshelf_pairs.formats.list_folder import list_in, with_named_files
from playshelf_pairs.formats.list_games import Group, games_of
from playshelf_pairs.formats.reading import Reading

_ = Translator(__name__)
_LARGEST_CLASS = 500
"""A longer list is not read to its end just to see whether it holds marks."""
_SPELT = re.compile(r"[^\W\d_][^\d+=<>/]{1,19}")


def is_list_file(source: Source) -> bool:
    return not source.is_folder and source.suffix in LIST_SUFFIXES and not spelling(source.name, DESCRIPTORS)


def list_of(source: Source) -> Source | None:
    """The file itself, or the list that a folder is kept for."""
    return list_in(source) if source.is_folder else source if is_list_file(source) else None


def is_word_list(source: Source) -> bool:
    """Whether Word Search can play it too, as it cannot play sums or lone letters."""
    return (file := list_of(source)) is not None and _has_words(file, file.stamp)


@lru_cache(maxsize=1024)
def _has_words(file: Source, _stamp: object) -> bool:
    """A table of names and marks must not turn up as cards by itself."""
    words = read_list(file, start_only=True)[0].words if is_list(file) else []
    if len(set(words)) < 2 or not any(map(_SPELT.fullmatch, words)):
        return False
    return len(words) > _LARGEST_CLASS or not _pairs_numbers(readings_of(file)[0])


def claims(source: Source) -> bool:
    try:
        if source.is_folder:
            return list_in(source) is not None
        return is_list_file(source) and (is_list(source) or _pairs_numbers(readings_of(source)[0]))
    except ContentError:
        return not source.is_folder  # Reading it says why it is broken.


def is_meant_as_pairs(file: Source) -> bool:
    """A table of names and marks is nobody's."""
    likeliest, *others = read_list(file)
    if likeliest.is_pairs and 2 * sum(map(_has_sum, likeliest.entries)) > len(likeliest.entries):
        return True
    return is_list(file) and (likeliest.is_pairs or any(each.is_pairs and each.doubt for each in others))


def _pairs_numbers(reading: ListReading) -> bool:
    """Whether most of its pairs hold a number or a sum, so that it does not count as a list of words."""
    numbers = sum(each.text.isdecimal() or each.partner.isdecimal() or _has_sum(each) for each in reading.entries)
    return reading.is_pairs and 2 * numbers > len(reading.entries)


def _has_sum(entry: ListEntry) -> bool:
    return is_sum(entry.text) or is_sum(entry.partner)


def readings_of(source: Source | str) -> list[ListReading]:
    """Pairs come first, if the list can be read so. The others keep only the doubts that still hold then."""
    readings = read_list(source)
    # Unless that is the likeliest reading, a heading and its several words are no pair.
    pairs = (each for each in readings if each.is_pairs and not all(", " in entry.partner for entry in each.entries))
    first = readings[0] if readings[0].is_pairs else next(pairs, readings[0])

    def doubt(other: ListReading) -> str:
        if other is readings[0] and not other.is_pairs:
            return _("Each row was taken for a pair, and every cell may be a word of its own.")
        return other.doubt if other.is_pairs == first.is_pairs else ""

    dealt = _rows(first)
    rest = [
        replace(each, doubt=doubt(each), side_by_side=()) for each in readings if each.entries and _rows(each) != dealt
    ]
    return [replace(first, doubt="", caption=_("Each row a pair") if first.is_pairs else first.caption), *rest]


def _rows(reading: ListReading) -> set[frozenset[str]]:
    """Which column comes first makes no difference to the game."""
    return {frozenset((entry.text, entry.partner)) for entry in reading.entries}


def names_files(file: Source) -> bool:
    return any(entry.picture or entry.sound for entry in readings_of(file)[0].entries)


def title(source: Source) -> str:
    return read_list(list_of(source) or source, start_only=True)[0].title or source.title


def read_word_list(source: Source, problems: list[Problem]) -> CardSet:
    file = list_of(source) or source
    reading, *others = readings_of(file)
    reading = with_named_files(reading, source) if source.is_folder else reading
    if reading.is_prose and not reading.is_pairs:
        raise ContentError(str(file), _("This file holds sentences, not a list of cards."), _how_to_write())
    for doubt in dict.fromkeys(each.doubt for each in others if each.doubt and each.is_pairs == reading.is_pairs):
        mend = _("If that is wrong, drop the list on the Pairs editor and choose another reading.")
        problems.append(ContentError(str(file), doubt, mend).problem("warning"))
    groups = groups_of(reading, Reading(file, problems))
    if reading.is_pairs and any(len(group) == 1 for group in groups):
        words = ", ".join(entry.text for entry in reading.entries if not entry.partner)[:400]
        cause = _("These have nothing beside them to match, and were left out: {words}.").format(words=words)
        problems.append(ContentError(str(file), cause, _how_to_write()).problem("warning"))
        groups = [group for group in groups if len(group) > 1]
    if len(groups) < 2:
        raise ContentError(str(file), _("A game needs a list of at least two words or pairs."), _how_to_write())
    return CardSet(
        title={"": name} if (name := reading.title or source.title) else {},
        cards=tuple(card for group in groups for card in group),
        scenarios=games_of(groups, lend_pictures=not reading.has_picture_column),
        passed_over=reading.passed_over if reading.is_pairs else left_out(reading),
    )


def left_out(reading: ListReading) -> tuple[str, ...]:
    """Where only a few words have a partner, those make no game."""
    return (*reading.passed_over, *(entry.partner for entry in reading.entries if entry.partner))


def _how_to_write() -> str:
    return _("Write one pair on each line, such as: cat, chat")


def groups_of(reading: ListReading, files: Reading | None = None) -> list[Group]:
    """A row that stands twice, either way round, counts once.

    Without `files`, as for pasted text, only emoji are pictures.
    """
    rows = {(each.text, each.partner, each.picture): each for each in reading.entries}
    firsts = {frozenset((each.text, each.partner)): each.text for each in reversed(reading.entries)}
    entries = [each for each in rows.values() if firsts[frozenset((each.text, each.partner))] == each.text]
    ours = reading.language or _language_of([each.text for each in entries])
    theirs = reading.partner_language or _language_of([each.partner for each in entries])
    groups: list[Group] = []
    is_pairs = reading.is_pairs
    for number, entry in enumerate(entries, start=1):
        sound = files.sound(entry.sound, entry.line) if files else None
        picture = _picture(entry, files)
        text = picture.current_name(entry.text) if isinstance(picture, Source) else entry.text
        card = replace(_card(str(number), text, ours), picture=picture, sound=sound)
        is_pair = is_pairs and entry.partner
        groups.append((card, _card(f"{number}b", entry.partner, theirs)) if is_pair else (card,))
    return groups


def _card(id: str, text: str, code: str) -> Card:
    """Its name tells the voice which language to speak it in."""
    return Card(id=id, text={"": html.escape(text, quote=False)}, name={code: text} if code else {})


def _picture(entry: ListEntry, files: Reading | None) -> Picture | None:
    if not is_emoji(entry.picture):
        return files.picture(entry.picture, entry.line) if files else None
    try:
        emoji_picture(entry.picture, 1)
    except ContentError as error:
        if files:
            files.warn(entry.line, error.problem().message)
        return None
    return entry.picture


def _language_of(words: Sequence[str]) -> str:
    """The language in which the picture dictionary knows the most of them, if it knows a quarter."""
    wanted = {word.casefold() for word in words}
    names = {pair for topic in dictionary() for thing in topic.things for pair in thing.names.items()}
    known = Counter(code for code, name in names if name.casefold() in wanted)
    best = max(sorted(known), key=lambda code: (known[code], code == language()), default="")
    return best if 4 * known[best] >= len(wanted) else ""
