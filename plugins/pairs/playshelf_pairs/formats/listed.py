"""Reads a listed set: one `.pairs.toml` file that names dictionary topics, or lists cards and groups."""

from __future__ import annotations

import html
import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from typing import Any

from playshelf import ContentError, Problem, Translator, in_language
from playshelf.media import Place, Source, TomlFile, dictionary, is_picture
from playshelf_pairs.cards import Card, CardSet, Scenario, Words
from playshelf_pairs.lessons import Subject, lesson_of

_ = Translator(__name__)

SUFFIX = ".pairs.toml"
_FORMAT = 1
_SET_KEYS = ("format", "title", "back", "level", "topics", "cards", "groups")
_CARD_KEYS = ("picture", "count", "text", "name", "sound")
_LEVELS, _COUNTS, _GROUP_SIZES = range(1, 6), range(1, 13), range(2, 6)


def claims(source: Source) -> bool:
    return not source.is_folder and source.name.lower().endswith(SUFFIX)


def title(source: Source) -> str:
    """In the language in use. A set too broken to say goes by its file's name."""
    with suppress(ContentError):
        return in_language(_Reader(source, []).title())
    return _file_title(source)


def read_listed(source: Source, problems: list[Problem]) -> CardSet:
    return _Reader(source, problems).card_set()


class _Reader(TomlFile):
    def title(self) -> Words:
        return self.words(self.top, (), "title") or {"": _file_title(self.source)}

    def card_set(self) -> CardSet:
        self.check_format(_FORMAT)
        self.check_keys(self.top, (), _SET_KEYS)
        title, level = self.title(), self._number(self.top, (), "level", _LEVELS)
        back = None
        if "back" in self.top:
            try:
                back = self._picture(self.top["back"], ("back",))
            except ContentError as error:
                self.problems.append(error.problem("warning"))
        scenarios = self._scenarios(title)
        cards = tuple(card for scenario in scenarios for group in scenario.groups for card in group)
        return CardSet(title=title, cards=cards, scenarios=scenarios, level=level, back=back)

    def _scenarios(self, title: Words) -> tuple[Scenario, ...]:
        scenarios = []
        singles = {_face(card): (card,) for card in (*self._topic_cards(), *self._single_cards())}
        if singles:
            scenarios.append(Scenario(number=1, groups=tuple(singles.values())))
        if groups := tuple(self._groups()):
            sizes = range(2, min(map(len, groups)) + 1)
            scenarios.append(Scenario(number=len(scenarios) + 1, different=True, group_sizes=sizes, groups=groups))
        if not scenarios:
            cause = _("This set has no cards that can be used.")
            raise self.error((), cause, _("List some under topics, cards or groups."))
        return tuple(replace(scenario, title=title) for scenario in scenarios)

    def _topic_cards(self) -> Iterator[Card]:
        topics = {topic.id: topic for topic in dictionary()}
        for place, name in self.listed(self.top, (), "topics"):
            if topic := topics.get(str(name).strip().lower()):
                for number, thing in enumerate(topic.things, start=1):
                    yield Card(id=f"{topic.id}-{number}", picture=thing.picture, name=dict(thing.names))
            else:
                cause = _("There is no topic “{name}”.").format(name=name)
                self.warn(place, cause, _("Choose from: {names}.").format(names=", ".join(topics)))

    def _single_cards(self) -> Iterator[Card]:
        for place, entry in self.listed(self.top, (), "cards"):
            if card := self._card(entry, place):
                yield card

    def _groups(self) -> Iterator[tuple[Card, ...]]:
        seen: set[object] = set()
        for place, entries in self.listed(self.top, (), "groups"):
            if not isinstance(entries, list) or len(entries) not in _GROUP_SIZES:
                self.warn(place, _("A group is a list of 2 to 5 cards."), _('Write it like ["🐰", "🥕"].'))
                continue
            group = tuple(filter(None, (self._card(entry, (*place, at)) for at, entry in enumerate(entries))))
            # Sums may share an answer, since only one of them is ever dealt.
            lesson = lesson_of(group)
            shared = lesson.answer if lesson and lesson.subject is Subject.SUMS else None
            faces = {_face(card) for card in group if card is not shared}
            if not seen.isdisjoint(faces):
                cause = _("A card here looks the same as one in an earlier group, so this group was left out.")
                self.warn(place, cause, _("Change one of the two cards."))
            elif len(group) >= 2:
                seen |= faces
                yield group

    def _card(self, entry: object, place: Place) -> Card | None:
        table = entry if isinstance(entry, dict) else {"picture": entry}
        self.check_keys(table, place, _CARD_KEYS)
        text, name = self.words(table, place, "text"), self.words(table, place, "name")
        count = self._number(table, place, "count", _COUNTS)
        try:
            picture = self._picture(table["picture"], (*place, "picture")) if "picture" in table else None
            sound = self.sound(table["sound"], (*place, "sound")) if "sound" in table else None
        except ContentError as error:
            self.problems.append(error.problem("warning"))
            return None
        if not (picture or text or sound):
            self.warn(place, _("This card is blank."), _("Give it a picture, a text or a sound."))
            return None
        return Card(
            id="-".join(str(step + 1 if isinstance(step, int) else step) for step in place),
            picture=picture,
            count=count,
            sound=sound,
            text={code: html.escape(words, quote=False) for code, words in text.items()},
            name=name or text or _picture_name(picture),
        )

    def _picture(self, value: object, place: Place) -> Source | str:
        if isinstance(value, str) and not value.isascii() and not re.search(r"[A-Za-z.]", value):
            return self.emoji(value.strip(), place)
        file = self.file(value, place)
        if not is_picture(file):
            cause = _("“{name}” is not a picture that Playshelf can read.").format(name=value)
            raise self.error(place, cause, _("Save it as PNG or JPEG."))
        return file

    def _number(self, table: dict[str, Any], place: Place, key: str, allowed: range) -> int:
        value = table.get(key, allowed[0])
        if type(value) is int and value in allowed:
            return value
        cause = _("“{key}” cannot be {value}.").format(key=key, value=repr(value))
        mend = _("Write a whole number from {low} to {high}.").format(low=allowed[0], high=allowed[-1])
        self.warn((*place, key), cause, mend)
        return allowed[0]


def _face(card: Card) -> object:
    """Equal for two cards that a child could not tell apart."""
    picture = _bare(card.picture) if isinstance(card.picture, str) else card.picture
    return picture, card.count, frozenset(card.text.items()), None if picture or card.text else card.sound


def _picture_name(picture: Source | str | None) -> Words:
    if isinstance(picture, Source):
        return {"": picture.title} if picture.title else {}
    return TomlFile.names(picture or "")


def _bare(emoji: str) -> str:
    """Keyboards add or leave out the mark that asks for colour."""
    return emoji.replace("\ufe0f", "")


def _file_title(source: Source) -> str:
    return source.name[: -len(SUFFIX)].replace("_", " ")
