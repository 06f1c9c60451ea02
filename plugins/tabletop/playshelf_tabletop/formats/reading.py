"""Reads a whole configuration as it is written, with nothing filled in."""

from __future__ import annotations

from collections.abc import Mapping

from playshelf import ContentError, Problem, Translator
from playshelf_tabletop.formats.application import read_application, read_menu
from playshelf_tabletop.formats.configuration import Configuration, ParsedFile
from playshelf_tabletop.formats.files import Files
from playshelf_tabletop.formats.messages import read_messages
from playshelf_tabletop.formats.nodes import parse
from playshelf_tabletop.formats.read_layout import read_layouts
from playshelf_tabletop.formats.read_materials import MaterialReader, read_arrangements, read_colours
from playshelf_tabletop.formats.read_settings import (
    SettingsSection,
    look_up,
    read_player_types,
    read_players,
    read_settings,
    read_unused,
)
from playshelf_tabletop.rules import TableRules

_ = Translator(__name__)


def read_written(files: Files, classes: Mapping[str, type], problems: list[Problem]) -> ParsedFile:
    """Where the file names no rules that are known, its `rules` are the abstract `TableRules`."""
    root = parse(files.configuration, problems)
    if root.tag != "tjger":
        cause = _("This is not a tjger configuration: it begins with <{tag}>.").format(tag=root.tag)
        raise ContentError(str(root.file), cause, _("Put all of it inside <tjger>."), root.line)
    application = read_application(files, problems)
    messages = read_messages(files, application.messages, problems)
    section, reader = SettingsSection(root), MaterialReader(root, files)
    materials, sounds, colours = reader.materials(), reader.sounds(), read_colours(root)
    arrangements, complete = read_arrangements(root, "arrangement", materials, colours)
    sound_arrangements, sounds_complete = read_arrangements(root, "soundarrangement", sounds, {})
    configuration = Configuration(
        rules=look_up(section["rules"], classes, TableRules) or TableRules,
        rules_name=section["rules"].text("class"),
        settings=read_settings(section, files, messages, application),
        players=read_players(root, section, files),
        player_types=read_player_types(root, files, classes),
        materials=materials,
        colours=colours,
        arrangements=arrangements,
        arrangements_complete=complete,
        sounds=(*sounds, *application.sounds),
        sound_arrangements=sound_arrangements,
        sound_arrangements_complete=sounds_complete,
        layouts=read_layouts(root),
        messages=messages,
        menu=read_menu(files, application.menu, problems),
    )
    unused = read_unused(root, section)
    root.report_unknown()
    used = tuple(dict.fromkeys((files.configuration, *files.used)))
    return ParsedFile(configuration=configuration, sections=section.tags, unused=unused, files=used)
