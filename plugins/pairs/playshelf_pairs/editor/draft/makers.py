"""Whole scenarios made in one step: each picture with its sound, or with its word."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace

from playshelf import language
from playshelf_pairs.editor.draft.card_edits import CardLine, cards_of, name_of, with_card, with_fields
from playshelf_pairs.editor.draft.draft import Draft
from playshelf_pairs.editor.draft.scenario_edits import ids_in, scenarios_of, with_groups, with_scenario
from playshelf_pairs.editor.draft.wording import escaped


def with_sound_game(draft: Draft, title: str) -> tuple[Draft, int]:
    """The draft and the scenario's number, which is 0 if no picture has a sound."""
    return _paired(draft, title, "sound", lambda card: card.sound)


def with_word_game(draft: Draft, title: str) -> tuple[Draft, int]:
    """The word is the card's text, or else the picture's name. The number is 0 if no picture has either."""
    return _paired(draft, title, "text", lambda card: card.text or escaped(name_of(draft, card)))


def with_twins_game(draft: Draft, title: str) -> tuple[Draft, int]:
    """An Identical scenario. It starts without the copies, sounds and words that were made to match a picture."""
    cards, foreign = cards_of(draft), _foreign_cards(draft)
    halves = ids_in(each for each in scenarios_of(draft) if each.different)
    firsts: dict[tuple[str, str], str] = {}
    for card in cards:
        if card.id not in foreign and (card.picture or card.id not in halves):
            firsts.setdefault((card.picture, "" if card.picture else card.id), card.id)
    draft, number = with_scenario(draft, title, different=False)
    return with_groups(draft, number, [(id,) for id in firsts.values()] if len(firsts) < len(cards) else []), number


def _paired(draft: Draft, title: str, field: str, partner_of: Callable[[CardLine], str]) -> tuple[Draft, int]:
    """Asked for again, it adds the pictures that have come since."""
    earlier = next((each for each in scenarios_of(draft) if each.different and each.title == title), None)
    groups = list(earlier.groups) if earlier else []
    cards, grouped = cards_of(draft), {id for group in groups for id in group}
    foreign = _foreign_cards(draft)
    # Two cards with one picture, or one sound or word, would look alike and not match.
    seen = {value for card in cards if card.id in grouped for value in (card.picture, getattr(card, field)) if value}
    wanted = []
    for card in cards:
        partner = partner_of(card) if card.picture and card.id not in foreign else ""
        if partner and seen.isdisjoint((card.picture, partner)):
            seen |= {card.picture, partner}
            wanted.append((card, partner))
    if not wanted:
        return draft, earlier.number if earlier else 0
    draft = with_cards_listed(draft)
    in_use = ids_in(scenarios_of(draft))
    for card, partner in wanted:
        draft, picture = _without_answer(draft, card, partner, shared=card.id in in_use)
        draft, other = with_card(draft, **{field: partner})
        groups.append((picture, other))
    code = language() if foreign else ""
    draft, number = (draft, earlier.number) if earlier else with_scenario(draft, title, different=True, language=code)
    return with_groups(draft, number, groups), number


def _foreign_cards(draft: Draft) -> set[str]:
    """The ids of the cards that only the scenarios of other languages play with."""
    scenarios = scenarios_of(draft)
    return ids_in(scenarios) - ids_in(each for each in scenarios if each.language in ("", language()))


def with_cards_listed(draft: Draft) -> Draft:
    """A scenario of all the cards is held to today's, so that it does not take in the halves about to be made."""
    for scenario in scenarios_of(draft):
        if not scenario.different and not scenario.groups:
            draft = with_groups(draft, scenario.number, [(id,) for id in draft.card_lines.keys])
    return draft


def _without_answer(draft: Draft, card: CardLine, answer: str, *, shared: bool) -> tuple[Draft, str]:
    """A cow that moos gives the answer away. One that another scenario plays with is left as it is, and copied."""
    fields = {name: getattr(card, name) for name in ("sound", "text", "game_text")}
    if answer not in fields.values():
        return draft, card.id
    rest = {name: "" if value == answer else value for name, value in fields.items()}
    if shared:
        draft, copy = with_card(draft, picture=card.picture, end_text=card.end_text, **rest)
        name = draft.names.get(card.id.casefold())
        return (replace(draft, names={**draft.names, copy: name}) if name else draft), copy
    return with_fields(draft, card.id, **rest), card.id
