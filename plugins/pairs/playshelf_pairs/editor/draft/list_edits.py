"""Adds a list's words or pairs to a draft, and to a game that plays them."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from playshelf import Translator, in_language, language
from playshelf.media import Source, plain_text
from playshelf_pairs.cards import Card
from playshelf_pairs.editor.draft.card_edits import card_value, cards_of, next_id
from playshelf_pairs.editor.draft.draft import Draft
from playshelf_pairs.editor.draft.files import as_file
from playshelf_pairs.editor.draft.makers import with_cards_listed, with_twins_game
from playshelf_pairs.editor.draft.scenario_edits import ids_in, scenarios_of, with_groups, with_scenario
from playshelf_pairs.editor.draft.wording import markup_field
from playshelf_pairs.formats.list_games import Group

_ = Translator(__name__)


def with_list(draft: Draft, groups: Sequence[Group]) -> Draft:
    """Words and pairs that it has already are not added again."""
    if groups and not draft.card_lines.keys:
        draft = replace(draft, from_list=True)
    texts = {card.id: plain_text(card.text) for card in cards_of(draft)}
    held = {frozenset(map(texts.get, group)) for each in scenarios_of(draft) for group in each.groups}
    held |= {frozenset([text]) for text in texts.values()}
    new = [group for group in groups if frozenset(plain_text(_text(card)) for card in group) not in held]
    words, pairs = ([group for group in new if len(group) == size] for size in (1, 2))
    if not pairs:
        return _with_words(draft, words)
    # A word that lacks its partner becomes a card outside the game, to be matched by hand.
    return _with_cards(_with_pairs(draft, pairs), words)[0]


def pairs_title() -> str:
    return _("What goes together?")


def _with_words(draft: Draft, words: Sequence[Group]) -> Draft:
    """Adds the words, also to each game of two the same that plays every card but the halves of pairs."""
    scenarios = [each for each in scenarios_of(draft) if each.language in ("", language())]
    halves = ids_in(each for each in scenarios if each.different)
    foreign = ids_in(each for each in scenarios_of(draft) if each not in scenarios)
    singles = set(draft.card_lines.keys) - halves - foreign
    draft, ids = _with_cards(draft, words)
    for each in scenarios:
        if not each.different and each.groups and singles <= ids_in([each]):
            draft = with_groups(draft, each.number, [*each.groups, *ids])
    if ids and scenarios and all(each.different for each in scenarios):
        draft = with_twins_game(draft, _("Two the same"))[0]
    return draft


def _with_pairs(draft: Draft, pairs: Sequence[Group]) -> Draft:
    """The cards that were there go on being played as they were."""
    if draft.card_lines.keys and not scenarios_of(draft):
        draft = with_twins_game(draft, _("Two the same"))[0]
    draft, ids = _with_cards(with_cards_listed(draft), pairs)
    title = pairs_title()
    if game := next((each for each in scenarios_of(draft) if each.different and each.title == title), None):
        return with_groups(draft, game.number, [*game.groups, *ids])
    draft, number = with_scenario(draft, title, different=True)
    return with_groups(draft, number, ids)


def _with_cards(draft: Draft, groups: Sequence[Group]) -> tuple[Draft, list[list[str]]]:
    """The draft with these cards added, and their ids, group by group."""
    first, values, names = next_id(draft), dict[str, str](), dict(draft.names)
    ids: list[list[str]] = []
    for group in groups:
        ids.append([])
        for card in group:
            picture = sound = ""
            if card.picture is not None:
                stem = "" if isinstance(card.picture, Source) else plain_text(_text(card))
                draft, picture = draft.with_file(as_file(card.picture), stem)
            if card.sound:
                draft, sound = draft.with_file(card.sound)
            ids[-1].append(id := str(first + len(values)))
            values[id] = card_value(picture=picture, sound=sound, text=markup_field(_text(card)))
            names |= {id: card.name} if card.name else {}
    return replace(draft, card_lines=draft.card_lines.with_values(values), names=names), ids


def _text(card: Card) -> str:
    return in_language(card.text, language())
