"""The cards of a draft: reading their lines, and adding, changing and removing them."""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from functools import lru_cache

from playshelf import in_language, language, language_of
from playshelf.media import Source, plain_text
from playshelf_pairs.cards import Card, Words
from playshelf_pairs.editor.draft.draft import Draft, Sheet
from playshelf_pairs.editor.draft.files import Drawn, File, folded, free_name
from playshelf_pairs.editor.draft.scenario_edits import ids_in, scenarios_of, with_groups, without_scenario
from playshelf_pairs.editor.draft.wording import joined
from playshelf_pairs.formats.deck import Grid, cut
from playshelf_pairs.formats.keys import CARD_VALUES
from playshelf_pairs.formats.lines import split_values

_PLACES = {name: place for place, name in enumerate(CARD_VALUES) if not name.startswith("later")}
_LONGEST_WORD = 24


@dataclass(frozen=True, kw_only=True)
class CardLine:
    """File names and markup, as they are written."""

    id: str
    picture: str
    sound: str
    text: str
    game_text: str
    end_text: str


@lru_cache(maxsize=4096)
def _read(id: str, value: str) -> CardLine:
    fields = [*split_values(value), *[""] * len(CARD_VALUES)]
    return CardLine(id=id, **{name: fields[place] for name, place in _PLACES.items()})


def card_of(draft: Draft, id: str) -> CardLine:
    return _read(id, draft.card_lines[id])


def cards_of(draft: Draft) -> list[CardLine]:
    return [card_of(draft, id) for id in draft.card_lines.keys]


def as_played(draft: Draft, line: CardLine) -> Card:
    """The card as the game would have it, for drawing."""
    count = file.count if isinstance(file := draft.file(line.picture), Drawn) else 1
    picture, sound = draft.picture(line.picture), draft.sound(line.sound)
    return Card(id=line.id, picture=picture, count=count, sound=sound, text={"": line.text} if line.text else {})


def is_blank(draft: Draft, id: str) -> bool:
    return not split_values(draft.card_lines[id]) and id.casefold() not in draft.names


def missing_files(draft: Draft, line: CardLine) -> list[str]:
    return [name for name in (line.picture, line.sound) if name and draft.file(name) is None]


def file_title(draft: Draft, name: str) -> str:
    """What its name says that it is; nothing for a name that a camera made up."""
    if isinstance(file := draft.file(name), Source) and file.given_name:
        return file.given_name
    stem = re.sub(r"( \(\d+\))?\.\w+$", "", name.replace("\\", "/").rpartition("/")[2])
    nameless = not file.title if isinstance(file, Source) else stem == "IMG_0001"
    return "" if nameless else " ".join(stem.replace("_", " ").split())


def name_of(draft: Draft, line: CardLine) -> str:
    """The best word there is for it, in plain text."""
    clue = plain_text(line.game_text)
    is_name = len(clue) <= _LONGEST_WORD and not clue.endswith((".", "!", "?"))
    words = plain_text(line.text) or given_name(draft, line.id) or (clue if is_name else "")
    return " ".join((words or file_title(draft, line.picture) or file_title(draft, line.sound)).split())


def given_name(draft: Draft, id: str) -> str:
    """What is shown under the card's picture and spoken, in the language in use."""
    return in_language(draft.names.get(id.casefold(), {}), language())


def with_name(draft: Draft, id: str, name: str) -> Draft:
    """A name in several languages keeps the others. An empty one goes in all."""
    before = draft.names.get(id.casefold(), {})
    names = {**draft.names, id.casefold(): {**before, language_of(before, language()): name}}
    return replace(draft, names={key: words for key, words in names.items() if name or key != id.casefold()})


def card_value(before: str = "", **changes: str) -> str:
    """What follows a card's id. The fields are those of `CardLine`; the "later" ones, and any beyond them, stay."""
    fields = split_values(before)
    fields += [""] * (len(CARD_VALUES) - len(fields))
    for name, value in changes.items():
        fields[_PLACES[name]] = value
    return joined(fields)


def with_fields(draft: Draft, id: str, **changes: str) -> Draft:
    """A name that only repeats the card's text follows it."""
    before = plain_text(card_of(draft, id).text)
    if before and "text" in changes and list((name := draft.names.get(id.casefold(), {})).values()) == [before]:
        text = plain_text(changes["text"])
        names = {**draft.names, id.casefold(): dict.fromkeys(name, text)}
        draft = replace(draft, names=names) if text else with_name(draft, id, "")
    return replace(draft, card_lines=draft.card_lines.with_values({id: card_value(draft.card_lines[id], **changes)}))


def with_card_file(draft: Draft, id: str, field: str, file: File | None, stem: str = "") -> Draft:
    """Gives a card its "picture" or its "sound", or takes it away."""
    before = getattr(card_of(draft, id), field)
    draft, name = draft.with_file(file, stem) if file else (draft, "")
    draft = with_fields(draft, id, **{field: name})
    return draft.without_unused(before) if before else draft


def next_id(draft: Draft) -> int:
    # A group may still name a card that is gone, and must not come to mean the new one.
    named = ids_in(scenarios_of(draft))
    return 1 + max((int(id) for id in (*draft.card_lines.keys, *named) if id.isdecimal() and len(id) < 10), default=0)


def with_card(draft: Draft, **fields: str) -> tuple[Draft, str]:
    """The draft with one more card, and that card's id."""
    id = str(next_id(draft))
    return with_fields(draft, id, **fields), id


def with_new_pictures(draft: Draft, pictures: Iterable[tuple[File, str]]) -> Draft:
    """A card for each file, named by the text or else by the file. They join the scenarios that had every picture."""
    files, taken, first = dict(draft.files), set(map(folded, draft.files)), next_id(draft)
    values, names = {}, dict[str, Words](draft.names)
    for id, (file, stem) in enumerate(pictures, start=first):
        name = free_name(file, stem, taken, skin=False)
        taken.add(folded(name))
        files[name], values[str(id)] = file, card_value(picture=name)
        if called := stem or (file.title if isinstance(file, Source) else ""):
            names[str(id)] = {"": called}
    every = {card.picture for card in cards_of(draft) if card.picture}
    for scenario in scenarios_of(draft):
        held = {card_of(draft, id).picture for id in ids_in([scenario])}
        if values and held and held >= every and not scenario.different:
            draft = with_groups(draft, scenario.number, [*scenario.groups, *((id,) for id in values)])
    return replace(draft, files=files, names=names, card_lines=draft.card_lines.with_values(values))


def with_pictures(draft: Draft, pictures: Iterable[Source]) -> Draft:
    """A card for each that has none yet. One that a card names but lacks is given to that card instead."""
    shown = {draft.file(card.picture) for card in cards_of(draft)}
    lacking = {folded(card.picture) for card in cards_of(draft) if draft.file(card.picture) is None}
    new = [picture for picture in dict.fromkeys(pictures) if picture not in shown]
    found = {picture.name: picture for picture in new if folded(picture.name) in lacking}
    draft = replace(draft, files={**draft.files, **found})
    return with_new_pictures(draft, [(picture, "") for picture in new if found.get(picture.name) is not picture])


def with_named_emoji(draft: Draft, names: Mapping[str, str]) -> Draft:
    """A card for each emoji that has none yet."""
    shown = [draft.picture(card.picture) for card in cards_of(draft)]
    return with_new_pictures(draft, [(Drawn(emoji), name) for emoji, name in names.items() if emoji not in shown])


def with_sounds(draft: Draft, sounds: list[Source], selected: str = "") -> Draft:
    """Each goes to the card of the same name; a lone one to the selected card; any other becomes a card."""
    namesakes: dict[str, str] = {}
    for card in reversed(cards_of(draft)):
        for name in (name_of(draft, card), card.picture.rpartition(".")[0]):
            namesakes[folded(name)] = card.id
    namesakes |= {folded(card.sound.rpartition(".")[0]): card.id for card in cards_of(draft) if card.sound}
    namesakes.pop("", None)
    for sound in sounds:
        id = namesakes.get(folded(sound.stem)) or namesakes.get(folded(sound.title))
        id = id or (selected if len(sounds) == 1 else "")
        if not id:
            draft, id = with_card(draft)
        draft = with_card_file(draft, id, "sound", sound)
    return draft


def without_card(draft: Draft, id: str) -> Draft:
    """Takes it out of its groups too. A group left with nothing to match goes, as does a scenario with no group."""
    card = card_of(draft, id)
    for scenario in reversed(scenarios_of(draft)):
        groups, least = [], 2 if scenario.different else 1
        for group in scenario.groups:
            rest = tuple(each for each in group if each.lower() != id.lower())
            if rest == group or len(rest) >= least:
                groups.append(rest)
        if tuple(groups) != scenario.groups:
            number = scenario.number
            draft = with_groups(draft, number, groups) if groups else without_scenario(draft, number)
    draft = replace(with_name(draft, id, ""), card_lines=draft.card_lines.without(lambda key: key == id.lower()))
    return draft.without_unused(card.picture, card.sound)


def with_grid(draft: Draft, sheet: Sheet, grid: Grid) -> Draft:
    """Cuts a .deck's sheet afresh. The cards that were cut before keep their texts, sounds and groups, in order."""
    pieces = [Drawn(piece) for piece in {piece.tobytes(): piece for piece in cut(sheet.image, grid)}.values()]
    ids = [id for id in sheet.ids if id in draft.card_lines and card_of(draft, id).picture in sheet.files]
    for id in ids[len(pieces) :]:
        draft = without_card(draft, id)
    ids = ids[: len(pieces)]
    recut = {card_of(draft, id).picture: piece for id, piece in zip(ids, pieces, strict=False)}
    before = draft.card_lines
    draft = with_new_pictures(replace(draft, files={**draft.files, **recut}), [(new, "") for new in pieces[len(ids) :]])
    ids += [id for id in draft.card_lines.keys if id not in before]
    files = frozenset(card_of(draft, id).picture for id in ids)
    return replace(draft, sheet=replace(sheet, grid=grid, ids=tuple(ids), files=files))
