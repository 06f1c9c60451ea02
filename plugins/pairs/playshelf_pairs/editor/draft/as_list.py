"""Writes a draft that began as a list, and is still no more than one, as a list that Word Search can play too."""

from __future__ import annotations

import html
from collections.abc import Sequence
from dataclasses import replace

from playshelf import language
from playshelf.media import ListEntry, ListReading, Source, plain_text, read_list, written_list
from playshelf_pairs.editor.draft.card_edits import CardLine, cards_of
from playshelf_pairs.editor.draft.draft import Draft
from playshelf_pairs.editor.draft.files import Drawn
from playshelf_pairs.editor.draft.list_edits import pairs_title
from playshelf_pairs.editor.draft.scenario_edits import scenarios_of
from playshelf_pairs.editor.draft.set_edits import TITLES, property_of, title_of
from playshelf_pairs.formats.list_folder import LIST_FILES

_OF_A_PLAIN_GAME = "title", "type", "diff", "gr_"


def list_files(draft: Draft) -> dict[str, bytes | Source] | None:
    """None if a list would lose anything of it."""
    rows = _rows(draft) if draft.from_list and _has_no_extras(draft) else []
    if len(rows) < 2 or not all(_is_plain(draft, card, is_first=card is row[0]) for row in rows for card in row):
        return None
    languages = [_languages(draft, column) for column in zip(*rows, strict=True)]
    if any(len(codes) > 1 for codes in languages):
        return None
    codes = [min(each, default=language().partition("_")[0] if any(languages) else "") for each in languages]
    entries = tuple(_entry(draft, row) for row in rows)
    reading = ListReading(
        entries=entries, language=codes[0], partner_language=codes[-1], has_picture_column=draft.picture_column
    )
    data = written_list(reading, title_of(draft, language()))
    if tuple(replace(each, line=0) for each in read_list(data.decode("utf-8-sig"))[0].entries) != entries:
        return None
    return {LIST_FILES[0]: data, **{name: file for name, file in draft.files.items() if isinstance(file, Source)}}


def _has_no_extras(draft: Draft) -> bool:
    titles = {f"game_{name}".lower() for name in TITLES.values()}
    keys = {key.lower() for key in draft.game_lines.keys} - titles
    return (
        all(key[0].isdigit() and key.partition("_")[2].startswith(_OF_A_PLAIN_GAME) for key in keys)
        and len({property_of(draft, name) for name in TITLES.values()} - {""}) <= 1
        and draft.names_shown
        and not draft.sides_apart
    )


def _rows(draft: Draft) -> list[tuple[CardLine, ...]]:
    """Empty unless each card is a word of its own, or each is half of one pair."""
    cards, scenarios = {card.id: card for card in cards_of(draft)}, scenarios_of(draft)
    if not scenarios:
        return [(card,) for card in cards.values()]
    game, *others = scenarios
    ids = [id for group in game.groups for id in group]
    if (
        others
        or game.title != pairs_title()
        or sorted(ids) != sorted(cards)
        or {len(each) for each in game.groups} != {2}
    ):
        return []
    return [tuple(cards[id] for id in group) for group in game.groups] if game.different else []


def _is_plain(draft: Draft, card: CardLine, *, is_first: bool) -> bool:
    text, picture = plain_text(card.text), draft.file(card.picture)
    return (
        bool(text)
        and text == html.unescape(card.text)
        and set(draft.names.get(card.id.casefold(), {}).values()) <= {text}
        and not (card.game_text or card.end_text)
        and (is_first or not (card.picture or card.sound))
        and not (isinstance(picture, Drawn) and (picture.count > 1 or not isinstance(picture.picture, str)))
    )


def _languages(draft: Draft, column: Sequence[CardLine]) -> set[str]:
    return {code for card in column for code in draft.names.get(card.id.casefold(), {}) if code}


def _entry(draft: Draft, row: Sequence[CardLine]) -> ListEntry:
    word, file = row[0], draft.file(row[0].picture)
    picture = file.picture if isinstance(file, Drawn) and isinstance(file.picture, str) else word.picture
    return ListEntry(0, plain_text(word.text), plain_text(row[1].text) if row[1:] else "", picture, word.sound)
