"""Opens any set as a draft, as far as it can be read."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from typing import TypeVar

from playshelf import ContentError, Problem, Translator, language
from playshelf.media import Source
from playshelf_pairs.cards import Card, CardSet
from playshelf_pairs.editor.draft.card_edits import card_value, cards_of, with_grid
from playshelf_pairs.editor.draft.converting import converted
from playshelf_pairs.editor.draft.draft import Draft, Sheet
from playshelf_pairs.editor.draft.files import Drawn, File
from playshelf_pairs.editor.draft.intake import sort_out, with_dropped
from playshelf_pairs.editor.draft.keyfile import KeyFile
from playshelf_pairs.editor.draft.list_edits import with_list
from playshelf_pairs.editor.draft.scenario_edits import scenarios_of, with_groups
from playshelf_pairs.editor.draft.set_edits import title_of, with_title
from playshelf_pairs.formats import SETS, bare, deck, word_list
from playshelf_pairs.formats.extras import EXTRAS_FILE, Extras, read_extras
from playshelf_pairs.formats.keys import CARDS_FILES, DESCRIPTORS, GAMES_FILES, spelling
from playshelf_pairs.formats.lines import split_line
from playshelf_pairs.formats.reading import file_in

_ = Translator(__name__)
_Read = TypeVar("_Read")
_NOTES = (".txt", ".md")
"""Credits and the like go with a set that is converted."""


def read_set(source: Source) -> tuple[CardSet | None, list[Problem]]:
    """As the game would. With None, the problems say why it cannot be played."""
    problems: list[Problem] = []
    try:
        if isinstance(cards := SETS.read(source, problems), CardSet):
            return cards, problems
        cause = _("This file holds settings, not cards.")
        raise ContentError(str(source), cause, _("Change it in a text editor, or open one of its sets."))
    except ContentError as error:
        return None, [error.problem(), *problems]


def open_draft(source: Source) -> tuple[Draft, list[Problem]]:
    """Never fails: what cannot be read is left out, and is among the problems."""
    source = (source.parent if not source.is_folder and spelling(source.name, DESCRIPTORS) else source).as_root()
    cards, problems = read_set(source)
    try:
        draft = _draft(source, cards)
    except ContentError as error:
        return Draft(), list(dict.fromkeys([error.problem(), *problems]))
    if not title_of(draft, language()):
        draft = with_title(draft, language(), SETS.title(source))
    return draft, problems


def _draft(source: Source, cards: CardSet | None) -> Draft:
    if source.is_folder and file_in(source, *CARDS_FILES, *GAMES_FILES):
        return _as_written(source, cards)
    if source.suffix == ".deck":
        image = deck.load_sheet(source)
        sheet = Sheet(image=image, grid=deck.find_grid(image))
        return with_grid(Draft(), sheet, sheet.grid)
    if cards is None:
        return with_dropped(Draft(), sort_out([source]))
    if file := word_list.list_of(source):
        draft = with_list(Draft(), cards.scenarios[0].groups)
        return replace(draft, picture_column=word_list.readings_of(file)[0].has_picture_column)
    draft = converted(cards)
    notes = [file for file in source.children() if file.suffix in _NOTES] if source.is_folder else []
    return replace(draft, files={**{file.name: file for file in notes if not file.is_folder}, **draft.files})


def _as_written(folder: Source, cards: CardSet | None) -> Draft:
    files: dict[str, File] = {file.relative: file for file in _files_in(folder)}

    def take(names: tuple[str, ...], read: Callable[[Source], _Read]) -> _Read | None:
        if (file := file_in(folder, *names)) is None:
            return None
        del files[file.relative]
        with suppress(ContentError):
            return read(file)
        files[f"{file.name}.unreadable"] = file
        return None

    card_lines, game_lines = take(CARDS_FILES, KeyFile.read), take(GAMES_FILES, KeyFile.read)
    extras = take((EXTRAS_FILE,), lambda file: read_extras(file, [])) or Extras()
    draft = Draft(card_lines=replace(card_lines or KeyFile(), first_counts=True), game_lines=game_lines or KeyFile())
    if card_lines is None:
        return _with_ids_in_groups(_with_pictures_as_cards(replace(draft, files=files), folder, cards))
    files |= {name: Drawn(*emoji) for name in files if (emoji := extras.emoji.get(name.casefold()))}
    names = {id: name for id, name in extras.names.items() if id in map(str.casefold, draft.card_lines.keys)}
    # A photo may have been given another name since the set was saved.
    names |= {card.id.casefold(): card.name for card in (cards.cards if cards else ()) if _is_renamed(card)}
    draft = replace(draft, files=files, names=names, names_shown=extras.names_shown, sides_apart=extras.sides_apart)
    return _with_ids_in_groups(draft)


def _is_renamed(card: Card) -> bool:
    return isinstance(card.picture, Source) and card.picture.given_name in card.name.values()


def _files_in(folder: Source) -> list[Source]:
    """A zip that lies in the set is one of its files, where `walk` would unpack it."""
    files = []
    for child in folder.children():
        if not child.is_folder or (child.path and child.path.is_file()):
            files.append(child)
        else:
            files += _files_in(child)
    return files


def _with_pictures_as_cards(draft: Draft, folder: Source, cards: CardSet | None) -> Draft:
    """For a Games.txt with no Cards.txt. The cards keep the ids by which its groups know them, if a line can."""
    values, names = dict[str, str](), {}
    for card in cards.cards if cards else bare.bare_cards(folder, bare.card_pictures(folder, []), []):
        files = {}
        for field, file in (("picture", card.picture), ("sound", card.sound)):
            if isinstance(file, Source) and ";" in file.relative:
                draft, files[field] = draft.without_unused(file.relative).with_file(file)
            elif isinstance(file, Source):
                files[field] = file.relative
        id = card.id if split_line(0, f"{card.id}=").key == card.id else f"card {len(values) + 1}"
        values[id] = card_value(**files)
        names[id] = card.name
    names = {id: name for id, name in names.items() if name}
    lines = draft.card_lines.with_values(values)
    return replace(draft, card_lines=lines, names=names, names_shown=cards.names_shown if cards else True)


def _with_ids_in_groups(draft: Draft) -> Draft:
    """The game also lets a group name a card by its picture, which would come apart when that picture is changed."""
    ids = {card.picture.casefold(): card.id for card in reversed(cards_of(draft))}
    ids |= {name.rpartition(".")[0]: id for name, id in ids.items() if id.startswith("card ")}
    for scenario in scenarios_of(draft):
        groups = tuple(
            tuple(id if id in draft.card_lines else ids.get(id.casefold(), id) for id in group)
            for group in scenario.groups
        )
        if groups != scenario.groups:
            draft = with_groups(draft, scenario.number, groups)
    return draft
