"""The language in which a card's words are spoken. It is kept as the language of the card's name."""

from __future__ import annotations

from dataclasses import replace

from playshelf import language, language_of
from playshelf.media import plain_text
from playshelf_pairs.editor.draft.card_edits import card_of, given_name
from playshelf_pairs.editor.draft.draft import Draft
from playshelf_pairs.editor.draft.scenario_edits import ids_in, scenarios_of


def language_of_name(draft: Draft, id: str) -> str:
    """Empty for a name that serves every language, as a photo's does."""
    return language_of(draft.names.get(id.casefold(), {}))


def spoken_in(draft: Draft, id: str) -> str:
    """A word that is added to a list takes the language of its column."""
    own = language_of_name(draft, id)
    if draft.from_list and not own:
        own = next(filter(None, (language_of_name(draft, each) for each in sorted(_column(draft, id)))), "")
    games = (each for each in scenarios_of(draft) if any(id in group for group in each.groups))
    return own or next((each.language for each in games), "") or language()


def has_one_language(draft: Draft, id: str) -> bool:
    """A card that is named in several is spoken in the player's."""
    return len(draft.names.get(id.casefold(), {})) <= 1


def with_spoken_in(draft: Draft, id: str, code: str) -> Draft:
    """For the card, and for the rest of its column that is in the same language."""
    names, before = dict(draft.names), spoken_in(draft, id)
    for each in _column(draft, id):
        words = given_name(draft, each) or plain_text(card_of(draft, each).text)
        if words and has_one_language(draft, each) and spoken_in(draft, each) == before:
            names[each.casefold()] = {code: words}
    return replace(draft, names=names)


def _column(draft: Draft, id: str) -> set[str]:
    """The cards that stand where it does in their groups, or like it are in none."""
    games = [each for each in scenarios_of(draft) if each.different]
    if places := [(game, group.index(id)) for game in games for group in game.groups if id in group]:
        return {each for game, place in places for group in game.groups for each in group[place : place + 1]}
    return set(draft.card_lines.keys) - ids_in(games)
