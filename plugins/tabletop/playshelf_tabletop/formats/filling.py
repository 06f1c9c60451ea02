"""Makes any configuration playable as one game's look, by taking what it lacks from the game's own."""

from __future__ import annotations

import re
from dataclasses import replace

from playshelf_tabletop.formats.configuration import Configuration, MenuItem, ParsedFile, Players, PlayerType, Settings
from playshelf_tabletop.formats.filling_choices import without_idle_choices
from playshelf_tabletop.formats.filling_layout import field_size, fill_layouts, without_a_foreign_table
from playshelf_tabletop.formats.filling_materials import fill_materials
from playshelf_tabletop.formats.materials import Material, SoundChoice
from playshelf_tabletop.rules import TableRules

_HUMAN = PlayerType(name="type.human", kind="human")
_SOUND_WORDS = ("draw", "shuffle", "card|play", "dice|die|roll|throw", "piece|hop|step")
_FOR_ANY_LOOK = tuple(
    MenuItem(ids=(f"settings.{name}",)) for name in ("parts", "sounds", "drawshadows", "drawreflection")
)
"""The game's own menu lists only what the game's own look needs."""


def usable(written: ParsedFile) -> Configuration:
    """The configuration without the pictures, sounds and computer players that could not be found."""
    said = written.configuration
    types = tuple(each for each in said.player_types if each.kind != "computer" or each.computer)
    return replace(
        said,
        player_types=types if any(each.kind == "human" for each in types) else (_HUMAN, *types),
        materials=tuple(filter(None, map(_with_pictures, said.materials))),
        sounds=tuple(each for each in said.sounds if each.files),
        written=written,
    )


def filled(written: ParsedFile, own: Configuration) -> Configuration:
    look = without_a_foreign_table(usable(written), own)
    rules = own if look.rules is TableRules else look
    materials, layouts = fill_layouts(replace(look, materials=fill_materials(look, own)), own)
    look = _with_sounds(look, own)
    arranged = look if look.materials or look.arrangements else own
    languages = (*look.messages, *own.messages)
    whole = replace(
        look,
        rules=rules.rules,
        rules_name=rules.rules_name,
        settings=_settings(look, own) if written.sections - {"rules"} else _own_settings(look, own),
        players=_players(look, own, rules.rules.players, stated="players" in written.sections),
        player_types=_player_types(look, own),
        materials=materials,
        colours={**own.colours, **look.colours},
        arrangements=arranged.arrangements,
        arrangements_complete=arranged.arrangements_complete,
        layouts=layouts,
        messages={each: {**own.messages.get(each, {}), **look.messages.get(each, {})} for each in languages},
        menu=(*own.menu, *_FOR_ANY_LOOK) if look.menu is None and own.menu is not None else look.menu,
    )
    return without_idle_choices(whole, own) if look.rules is TableRules else whole


def _with_pictures(material: Material) -> Material | None:
    members = tuple(each for each in material.members if not each.picture.missing)
    picture = None if material.picture is None or material.picture.missing else material.picture
    return replace(material, members=members, picture=picture) if members or picture or material.colour else None


def _settings(look: Configuration, own: Configuration) -> Settings:
    """A setting that is left out has a meaning of its own, such as no network play, and so it stays out."""
    return replace(
        look.settings,
        field_size=look.settings.field_size if all(field_size(look)) else own.settings.field_size,
        hints={moment: pages for moment, pages in look.settings.hints.items() if pages},
        instructions=look.settings.instructions or own.settings.instructions,
    )


def _own_settings(look: Configuration, own: Configuration) -> Settings:
    """For a look that has none, apart from what its settings file and its pages say."""
    return replace(
        own.settings,
        hide_not_again=look.settings.hide_not_again,
        keeps_profiles=look.settings.keeps_profiles,
        instructions=look.settings.instructions or own.settings.instructions,
    )


def _players(look: Configuration, own: Configuration, allowed: range, *, stated: bool) -> Players:
    players = look.players if stated else own.players
    least, most = (min(max(count, allowed[0]), allowed[-1]) for count in (players.least, players.most))
    pictures = look.players.pictures or own.players.pictures
    colour = own.players.piece_colour or look.players.piece_colour
    return replace(players, least=least, most=most, pictures=pictures, piece_colour=colour)


def _player_types(look: Configuration, own: Configuration) -> tuple[PlayerType, ...]:
    if not (look.written and look.written.configuration.player_types):
        return own.player_types
    if any(each.kind == "computer" for each in look.player_types):
        return look.player_types
    # The game's own computers take the pictures of those whose classes it does not have.
    pictures = [each.picture for each in look.written.configuration.player_types if each.kind == "computer"]
    computers = [each for each in own.player_types if each.kind == "computer"]
    for index, picture in enumerate(pictures[: len(computers)]):
        computers[index] = replace(computers[index], picture=picture or computers[index].picture)
    return (*look.player_types, *computers)


def _with_sounds(look: Configuration, own: Configuration) -> Configuration:
    """A sound of a type that this game never plays, such as soundDice, stands in for the game's like one."""
    wanted, given = (list(dict.fromkeys(each.type for each in side.sounds)) for side in (own, look))
    renamed: dict[str, str] = {}
    for words in _SOUND_WORDS:
        theirs = [kind for kind in given if kind not in (*wanted, *renamed) and re.search(words, kind.lower())]
        ours = [kind for kind in wanted if kind not in (*given, *renamed.values()) and re.search(words, kind.lower())]
        renamed |= zip(theirs, ours, strict=False)
    sounds: list[SoundChoice] = [replace(each, type=renamed.get(each.type, each.type)) for each in look.sounds]
    sounds += [each for each in own.sounds if each.type not in (*given, *renamed.values())]
    arranged = look if look.sounds else own
    arrangements = tuple(
        replace(each, choices={renamed.get(kind, kind): name for kind, name in each.choices.items()})
        for each in arranged.sound_arrangements
    )
    complete = arranged.sound_arrangements_complete
    return replace(look, sounds=tuple(sounds), sound_arrangements=arrangements, sound_arrangements_complete=complete)
