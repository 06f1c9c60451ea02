"""Reads a folder or zip as a set: its pictures, and whichever files describe them."""

from __future__ import annotations

from dataclasses import replace
from typing import Any

from playshelf import ContentError, Problem
from playshelf.media import Source
from playshelf_pairs.cards import Backdrop, Card, CardSet, Words
from playshelf_pairs.formats import bare, memo, planche
from playshelf_pairs.formats.extras import EXTRAS_FILE, Extras, read_extras
from playshelf_pairs.formats.keys import CARDS_FILES, GAMES_FILES, IMAGES_FILE, PLANCHE_FILE
from playshelf_pairs.formats.reading import Reading, file_in, too_few
from playshelf_pairs.formats.scenarios import all_cards, read_scenarios
from playshelf_pairs.formats.skins import stated
from playshelf_pairs.formats.values import Properties


def read_folder(folder: Source, problems: list[Problem]) -> CardSet:
    """Where both are there, Easy MEMO's files win over Easy Memory's."""
    old, games = _descriptions(folder, problems)
    background = bare.decoration(folder, "z_background")
    fields: dict[str, Any] = stated(
        title={"": folder.title} if folder.title else {},
        back=bare.decoration(folder, "z_dos"),
        backdrop=Backdrop(picture=background) if background else None,
    )
    fields |= {} if old is None else planche.planche_fields(old)
    fields |= memo.games_fields(games.game, background) if games else {}
    cards, named = _cards(folder, fields.get("back"), problems)
    if file_in(folder, *CARDS_FILES):
        extras = _extras(folder, problems)
        cards = [extras.applied_to(card) for card in cards]
        fields |= {"names_shown": extras.names_shown, "sides_apart": extras.sides_apart}
        if emoji := extras.emoji_of(fields.get("back")):
            fields["back"] = emoji.picture
    elif old is not None:
        fields["names_shown"] = False
    cards = cards if old is None else planche.with_end_texts(cards, old)
    cards = list(map(_under_given_name, cards))
    scenarios = read_scenarios(games, cards, named) if games else []
    if len(cards) < 2:
        raise too_few(file_in(folder, *CARDS_FILES, IMAGES_FILE) or folder)
    return CardSet(cards=tuple(cards), scenarios=tuple(scenarios or [all_cards(cards)]), **fields)


def folder_title(folder: Source) -> Words:
    """The title that the folder's files state, if any."""
    old, games = _descriptions(folder, [])
    return (games.game.words("game_Title") if games else {}) or (old.words("Titre") if old else {})


def _under_given_name(card: Card) -> Card:
    """A photo may have been named, or named anew, since the set was saved."""
    if not isinstance(photo := card.picture, Source) or not photo.given_name or (card.text and not card.name):
        return card
    return replace(card, name={code: photo.current_name(name) for code, name in (card.name or {"": ""}).items()})


def _descriptions(folder: Source, problems: list[Problem]) -> tuple[Properties | None, memo.Games | None]:
    old, games = file_in(folder, PLANCHE_FILE), file_in(folder, *GAMES_FILES)
    return (
        planche.read_planche(Reading(old, problems)) if old else None,
        memo.read_games(Reading(games, problems)) if games else None,
    )


def _extras(folder: Source, problems: list[Problem]) -> Extras:
    try:
        return read_extras(file, problems) if (file := file_in(folder, EXTRAS_FILE)) else Extras()
    except ContentError as error:
        problems.append(error.problem("warning"))
        return Extras()


def _cards(folder: Source, back: Source | None, problems: list[Problem]) -> tuple[list[Card], set[str]]:
    if file := file_in(folder, *CARDS_FILES):
        return memo.read_cards(Reading(file, problems))
    if file := file_in(folder, IMAGES_FILE):
        cards = planche.read_images(Reading(file, problems))
    else:
        pictures = [picture for picture in bare.card_pictures(folder, problems) if picture != back]
        cards = bare.bare_cards(folder, pictures, problems)
    return cards, set()
