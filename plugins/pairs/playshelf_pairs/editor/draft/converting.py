"""Writes a set that was read from any other format as a draft of Cards.txt and Games.txt."""

from __future__ import annotations

from dataclasses import replace

from playshelf import in_language, language
from playshelf.media import Source, plain_text
from playshelf_pairs.cards import Card, CardSet, Font, Scenario, Words
from playshelf_pairs.editor.draft import set_edits
from playshelf_pairs.editor.draft.card_edits import card_value
from playshelf_pairs.editor.draft.draft import Draft
from playshelf_pairs.editor.draft.files import File, as_file, folded, free_name
from playshelf_pairs.editor.draft.keyfile import KeyFile
from playshelf_pairs.editor.draft.scenario_edits import (
    CODES,
    with_begin_text,
    with_groups,
    with_properties,
    with_scenario,
)
from playshelf_pairs.editor.draft.wording import as_plain, markup_field


def converted(cards: CardSet) -> Draft:
    """A line of Cards.txt holds one language, so a card with texts in two gets two lines, and two scenarios."""
    lines = _CardLines()
    plans = [
        (scenario, code, [[lines.id_of(card, code) for card in group] for group in scenario.groups])
        for scenario in cards.scenarios
        for code in _languages(scenario)
    ]
    for card in cards.cards:
        if card not in lines.written:
            lines.id_of(card, "")
    draft = _with_set(
        Draft(card_lines=KeyFile().with_values(lines.values), files=lines.files, names=lines.names), cards
    )
    for scenario, code, groups in plans:
        is_whole = not scenario.different and len(groups) == len(lines.values)
        draft = _with_scenario(draft, cards, scenario, code, [] if is_whole else groups)
    return draft


def _languages(scenario: Scenario) -> list[str]:
    words = [scenario.begin_text]
    for card in (card for group in scenario.groups for card in group):
        words += card.text, card.game_text, card.end_text
    if scenario.language or all(len({_text_in(each, code) for code in CODES}) == 1 for each in words):
        return [scenario.language]
    return list(CODES)


class _CardLines:
    def __init__(self) -> None:
        self.values: dict[str, str] = {}
        self.files: dict[str, File] = {}
        self.names: dict[str, Words] = {}
        self.written: set[Card] = set()
        self._ids: dict[tuple[Card, str], str] = {}
        self._file_names: dict[object, str] = {}
        self._taken: set[str] = set()

    def id_of(self, card: Card, code: str) -> str:
        value = card_value(
            picture=self._picture_name(card),
            sound=self._name(card.sound, card.sound, "") if card.sound else "",
            text=markup_field(_text_in(card.text, code)),
            game_text=markup_field(_text_in(card.game_text, code)),
            end_text=markup_field(_text_in(card.end_text, code)),
        )
        id = self._ids.setdefault((card, value), str(len(self._ids) + 1))
        self.values[id] = value
        # A card with no name speaks its text, so a name that repeats it is kept only if it tells the language.
        is_own = any(_text_in(card.name, each) not in ("", plain_text(_text_in(card.text, each))) for each in CODES)
        if is_own or (len(card.name) == 1 and "" not in card.name):
            self.names[id] = card.name
        self.written.add(card)
        return id

    def _picture_name(self, card: Card) -> str:
        if card.picture is None:
            return ""
        file = as_file(card.picture, card.count)
        key = card.picture if isinstance(card.picture, str | Source) else id(card.picture)
        return self._name(
            (key, card.count), file, "" if isinstance(file, Source) else in_language(card.name, language())
        )

    def _name(self, key: object, file: File, stem: str) -> str:
        if key not in self._file_names:
            self._file_names[key] = name = free_name(file, stem, self._taken, skin=False)
            self._taken.add(folded(name))
            self.files[name] = file
        return self._file_names[key]


def _text_in(words: Words, code: str) -> str:
    """A text that is stated as empty in one language stays so."""
    return words.get(code or language(), in_language(words, code or language()))


def _with_set(draft: Draft, cards: CardSet) -> Draft:
    draft, about = replace(draft, names_shown=cards.names_shown, sides_apart=cards.sides_apart), cards.about
    titles = {name: cards.title.get(code, "") for code, name in set_edits.TITLES.items()}
    plain = {**titles, "Author": about.author, "Email": about.email, "Website": about.website, "Version": about.version}
    for name, value in plain.items():
        draft = set_edits.with_property(draft, name, as_plain(value))
    if not any(titles.values()):
        draft = set_edits.with_title(draft, language(), in_language(cards.title, language()))
    draft = set_edits.with_property(draft, "Level", str(cards.level) if cards.level != 1 else "")
    draft = set_edits.with_property(draft, "CardFont", _font(cards.font))
    for name, sound in (("SoundOK", cards.right_sound), ("SoundBad", cards.wrong_sound), ("SoundEnd", cards.end_sound)):
        draft = set_edits.with_sound(draft, name, sound)
    if cards.back is not None:
        draft = set_edits.with_back(draft, as_file(cards.back))
    if (backdrop := cards.backdrop) and backdrop.picture:
        draft = set_edits.with_background(draft, backdrop.picture)
        colour = ",".join(map(str, bytes.fromhex(backdrop.colour.removeprefix("#"))))
        for name, value in (("AlignH", backdrop.across.upper()), ("AlignV", backdrop.down.upper()), ("Color", colour)):
            draft = set_edits.with_property(draft, f"Background{name}", value)
    return draft


def _with_scenario(draft: Draft, cards: CardSet, scenario: Scenario, code: str, groups: list[list[str]]) -> Draft:
    usual = Scenario(number=scenario.number, title=scenario.title, groups=scenario.groups)
    if len(cards.scenarios) == 1 and not groups and replace(scenario, level=None) == usual:
        return draft
    title = in_language(scenario.title or cards.title, code or language())
    draft, number = with_scenario(draft, as_plain(title), different=scenario.different, language=code)
    sizes = f"{scenario.group_sizes[0]};{scenario.group_sizes[-1]}"
    draft = with_properties(draft, number, Diff=sizes, Level=str(scenario.level or ""), CardFont=_font(scenario.font))
    if begin := in_language(scenario.begin_text, code or language()):
        draft = with_begin_text(draft, number, markup_field(begin))
    return with_groups(draft, number, groups)


def _font(font: Font | None) -> str:
    return f"{font.name};{font.size};{font.colour.removeprefix('#')}" if font else ""
