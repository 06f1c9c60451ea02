"""Reads the two files that surround a configuration: the settings file and the menu file."""

from __future__ import annotations

import re
from dataclasses import dataclass

from playshelf import Problem
from playshelf.media import Source
from playshelf_tabletop.formats.configuration import MenuItem
from playshelf_tabletop.formats.files import Files, entries
from playshelf_tabletop.formats.materials import SoundChoice
from playshelf_tabletop.formats.nodes import Node

_SOUND = re.compile(r"(?i).*\.(wav|au|ogg|opus|mp3|m4a|aac|flac|aiff?|mid)")


@dataclass(frozen=True, kw_only=True)
class Application:
    """What the settings file says. Its other entries are about a Java window, and are passed over."""

    name: str = ""
    keeps_profiles: bool = True
    hide_not_again: bool = False
    sounds: tuple[SoundChoice, ...] = ()
    messages: Source | None = None
    menu: Source | None = None


def read_application(files: Files, problems: list[Problem]) -> Application:
    given = _entries_for(files, problems)
    if given is None:
        return Application()
    hide = given.get("hidenotshowagainhintoption")
    _named(files, given.get("filetjger"))
    return Application(
        name=given["appname"].text("value") if "appname" in given else "",
        keeps_profiles="fileprofile" in given and bool(given["fileprofile"].text("value")),
        hide_not_again=hide is not None and hide.flag("value"),
        sounds=tuple(filter(None, (_sound(files, node) for node in given.values()))),
        messages=_named(files, given.get("filemessages")),
        menu=_named(files, given.get("filemenu")),
    )


def read_menu(files: Files, named: Source | None, problems: list[Problem]) -> tuple[MenuItem, ...] | None:
    found = [named] if named else [file for tag in ("menubar", "menus", "menu") for file in files.beside(tag)]
    file = found[0] if found else files.find("menu.xml")
    root = files.xml(file, problems) if file else None
    return _items(root) if root else None


def _entries_for(files: Files, problems: list[Problem]) -> dict[str, Node] | None:
    """The entries of the first settings file that does not belong to another configuration."""
    for file in files.beside("settings"):
        if root := files.xml(file, problems):
            given = entries(root)
            named = files.find(given["filetjger"].text("value"), file) if "filetjger" in given else None
            if named in (None, files.configuration):
                return given
    return None


def _named(files: Files, entry: Node | None) -> Source | None:
    if entry is None or not (name := entry.text("value")):
        return None
    # Given the configuration alone, the root is its own folder, whatever that is called.
    found = files.find(name, entry.file) or files.find(re.split(r"[/\\]", name)[-1], entry.file)
    return found or entry.find(name, files.member)


def _sound(files: Files, entry: Node) -> SoundChoice | None:
    name, value = entry.text("name"), entry.text("value")
    if not _SOUND.fullmatch(value) and not (name.lower().startswith("sound") and files.find(value)):
        return None
    file = entry.find(value, files.sound)
    return SoundChoice(type=name, name=name, hidden=True, files=(file,) if file else ())


def _items(holder: Node) -> tuple[MenuItem, ...]:
    items: list[MenuItem] = []
    for node in holder.children:
        if node.tag not in ("menu", "item"):
            items += _items(node)
            continue
        ids = tuple(filter(None, (each.strip() for each in node.text("id").split(";"))))
        kind = node.text("type").lower() or ("menu" if node.tag == "menu" else "action")
        option, shortcut = node.text("option"), node.text("shortcut")
        items.append(MenuItem(ids=ids, type=kind, option=option, shortcut=shortcut, items=_items(node)))
    return tuple(items)
