"""Reads EasyMEMOry.ini, under that name or any other."""

from __future__ import annotations

import re
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace

from playshelf import ContentError, Problem, Translator
from playshelf.media import Source
from playshelf_pairs.cards import Setup
from playshelf_pairs.formats import keys, skins
from playshelf_pairs.formats.lines import Line, read_lines
from playshelf_pairs.formats.reading import Reading
from playshelf_pairs.formats.values import Properties, Values, keyed_lines

_ = Translator(__name__)
_OWN_NAME = "easymemory.ini"
_OTHER_PROGRAMS = ("mypet.ini", "desktop.ini")


def is_setup(file: Source) -> bool:
    """Many programs have .ini files, so under another name at least half of its keys must be known."""
    name = file.name.lower()
    if file.suffix != ".ini" or name in _OTHER_PROGRAMS:
        return False
    with suppress(ContentError):
        known = [bool(keys.spelling(line.key, keys.INI_KEYS)) for line in read_lines(file) if line.key]
        if any(known) and 2 * sum(known) >= len(known):
            return True
    return name == _OWN_NAME


def read_setup(file: Source, problems: list[Problem], is_set: Callable[[Source], bool]) -> Setup:
    remarks: list[Problem] = []
    tags = _tags(file, remarks)
    if file.name.lower() in _OTHER_PROGRAMS or not (tags or file.name.lower() == _OWN_NAME):
        cause = _("This file holds no settings for Pairs.")
        raise ContentError(str(file), cause, _("Choose an EasyMEMOry.ini, with lines such as Difficulty=2."))
    drawer = file.parent.find("Planches")
    sets = tuple(child.as_root() for child in (drawer or file.parent).children() if is_set(child))
    names = _playlist(tags["SetName"], sets if drawer else None)
    numbers = {language: tags[f"ScenarioId{code}"].number(0, 999_999) for code, language in keys.LANGUAGES.items()}
    setup = Setup(
        title=file.title,
        options=_options(tags),
        set_names=names,
        only_those=bool(tags["SetFilter"].switch() and names),
        sets=sets,
        scenario={language: number for language, number in numbers.items() if number},
        players=_players(tags),
        hidden=frozenset(part for key, part in keys.INI_MENUS.items() if tags[key].switch() is False),
        buttons=skins.read_buttons(tags["Button"]),
        toolbar=skins.read_toolbar(tags["Toolbar"]),
    )
    problems += remarks
    return setup


def skin_pictures(file: Source) -> list[Source]:
    """The skin pictures that the file names and that lie beside it."""
    tags = _tags(file, [])
    buttons, toolbar = skins.read_buttons(tags["Button"]), skins.read_toolbar(tags["Toolbar"])
    pictures = [buttons and buttons.up, buttons and buttons.down, toolbar and toolbar.picture]
    return [each for each in dict.fromkeys(pictures) if isinstance(each, Source) and each.parent == file.parent]


def _tags(file: Source, problems: list[Problem]) -> Properties:
    reading = Reading(file, problems)
    return Properties(reading, keys.INI_KEYS, map(_bare, keyed_lines(reading)))


def _bare(line: Line) -> Line:
    """Without the closing remark and the quotes that other .ini files allow."""
    has_one_value = len(keys.INI_KEYS.get(keys.spelling(line.key, keys.INI_KEYS) or "", ())) == 1
    value = re.split(r"\s[;#]\s" if has_one_value else r"\s#\s", line.value)[0].strip()
    is_quoted = len(value) > 1 and value[0] == value[-1] and value[0] in "\"'"
    return replace(line, value=value[1:-1] if is_quoted else value)


def _options(tags: Properties) -> dict[str, bool | int | str]:
    return skins.stated(
        **{setting: tags[key].number(low, high) for key, (setting, low, high) in keys.INI_NUMBERS.items()},
        **{setting: tags[key].choice(choices) for key, (setting, choices) in keys.INI_CHOICES.items()},
        **{setting: tags[key].switch() for key, setting in keys.INI_SWITCHES.items()},
    )


def _playlist(values: Values, planches: tuple[Source, ...] | None) -> tuple[str, ...]:
    """A name is spelt as its folder is. With no Planches, it may well mean a set in the library."""
    names = [name for part in re.split("[,;]", values.text()) if (name := part.strip())]
    if any(name.upper() == "_ALL_" for name in names):
        return ()
    there = {each.stem.casefold(): each.stem for each in planches or ()}
    for name in names:
        if planches is not None and name.casefold() not in there:
            values.warn(_("There is no set “{name}” in Planches. Check the name of its folder.").format(name=name))
    return tuple(dict.fromkeys(there.get(name.casefold(), name) for name in names))


def _players(tags: Properties) -> tuple[tuple[str, str], ...]:
    kinds = [tags[f"PlayerType{seat}"].choice(keys.PLAYER_KINDS) for seat in keys.SEATS]
    names = [tags[f"PlayerName{seat}"].text() for seat in keys.SEATS]
    if not any(kinds + names):
        return ()
    kinds[0] = kinds[0] or "human"
    players = tuple((kind, name) for kind, name in zip(kinds, names, strict=True) if kind and kind != "none")
    if not players:
        tags["PlayerType1"].warn(_("Nobody plays. Make one of the players Human."))
    return players
