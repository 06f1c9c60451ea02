"""Reads the `settings` and `players` sections."""

from __future__ import annotations

import re
from collections.abc import Mapping
from dataclasses import replace
from typing import Literal, get_args

from playshelf import Translator
from playshelf.media import Source, XmlElement
from playshelf.turns import Computer
from playshelf_tabletop.formats.application import Application
from playshelf_tabletop.formats.configuration import CHANGES, Moment, Order, Players, PlayerType, Settings, Statistics
from playshelf_tabletop.formats.files import Files, usual_name
from playshelf_tabletop.formats.messages import Messages
from playshelf_tabletop.formats.nodes import Node

_ = Translator(__name__)
_ENDS: tuple[Moment, ...] = ("turn", "round", "game")
_DELAYS: tuple[Moment, ...] = ("round", "turn", "move")
_BUILT_IN: dict[str, Literal["human", "network"]]
_BUILT_IN = {"tjger.game.humanplayer": "human", "tjger.game.networkplayer": "network"}
_LONGEST_DELAY = 60_000


class SettingsSection:
    """The nodes of `settings`. One that is left out acts as one with no attributes."""

    def __init__(self, root: Node) -> None:
        self.root = root
        self._nodes = [node for section in root.all("settings") for node in section.children]
        self.tags = frozenset(node.tag for node in self._nodes)

    def __getitem__(self, tag: str) -> Node:
        found = [node for node in self._nodes if node.tag == tag]
        for node in found[:-1]:
            if not node.visited:
                node.skip(_("<{tag}> comes again further down, and only that one counts.").format(tag=tag))
        node = found[-1] if found else Node(XmlElement(tag), self.root.file, self.root.problems)
        node.visited = True
        return node


def read_settings(section: SettingsSection, files: Files, messages: Messages, application: Application) -> Settings:
    field, delay, image = section["gamefield"], section["delay"], section["image"]
    return Settings(
        info_after=frozenset(moment for moment in _ENDS if section["infodialogs"].flag(moment)),
        interrupt_rounds=section["interrupt"].flag("round"),
        delays={each: delay.number(each, 0, 0, _LONGEST_DELAY) / 1000 for each in _DELAYS if delay.text(each)},
        changed_by=frozenset(moment for name, moment in CHANGES.items() if section["changed"].flag(name)),
        record=section["gamestate"].choice("record", _ENDS),
        ask_to_save=section["newgamedialog"].text("asktosave"),
        statistics=_statistics(section["statistics"]),
        zoom=_span(section["zoom"], (100, 100), 2000),
        welcome=files.picture_for(image, image.text("welcome")) if image.text("welcome") else None,
        field_size=(field.number("width", 0, 0), field.number("height", 0, 0)),
        align=(
            field.choice("halign", {"left": 0.0, "center": 0.5, "right": 1.0}) or 0.0,
            field.choice("valign", {"top": 0.0, "middle": 0.5, "bottom": 1.0}) or 0.0,
        ),
        port=section["network"].whole("port", 1, 65535),
        hints=_hints(section["hints"], files, messages),
        hide_not_again=application.hide_not_again,
        instructions=_instructions(section.root, files, messages),
        keeps_profiles=application.keeps_profiles,
    )


def read_unused(root: Node, section: SettingsSection) -> dict[str, object]:
    """What is understood and has no effect here. Each kind of it gets a note."""
    classes = {
        tag: name for tag in ("gamestate", "newgamedialog", "gamedialogs") if (name := section[tag].text("class"))
    }
    for tag, name in classes.items():
        section[tag].warn(_("The class {name} is not needed: Playshelf has its own. It is ignored.").format(name=name))
    extended = [node for parts in root.all("parts") for node in parts.all("extend")]
    for node in extended:
        node.skip(_("<extend> names Java classes, which are ignored. The parts are drawn as plain pictures."))
    if "advertisements" in section.tags:
        section["advertisements"].skip(_("The advertisements are ignored: nothing is shown or fetched."))
    for_sale = [node for node in root.walk() if node.text("productid")]
    if for_sale:
        for_sale[0].warn(_("Every productid is ignored: nothing is locked or for sale."))
    transfers = {each: section["network"].choice(each, ("local", "network")) for each in ("move", *_ENDS)}
    return {
        "classes": classes,
        "extend": [dict(sorted(node.attributes.items())) for node in extended],
        "advertisements": dict(sorted(section["advertisements"].attributes.items())),
        "productids": sorted({node.text("productid") for node in for_sale}),
        "network": {moment: how for moment, how in transfers.items() if how},
    }


def read_players(root: Node, section: SettingsSection, files: Files) -> Players:
    node = section["players"]
    least, most = _span(node, (2, 4), 100)
    players = Players(
        least=least,
        most=most,
        one_human=node.flag("onehuman"),
        without_human=node.flag("withouthuman"),
        order=node.choice("order", get_args(Order)) or "lefttoright",
    )
    for each in root.all("players"):
        path, extension, prefix = each.text("path"), each.text("extension"), each.text("playerimage")
        found = files.numbered(f"{path}/{prefix}", extension) if prefix else ()
        if prefix and not found:
            files.picture_for(each, usual_name(each, f"{prefix}0"))
        usable = [file for file in found if files.picture_for(each, f"{path}/{file.name}")]
        colour = each.text("piececolor") or players.piece_colour
        players = replace(players, pictures=(*players.pictures, *usable), piece_colour=colour)
    return players


def read_player_types(root: Node, files: Files, classes: Mapping[str, type]) -> tuple[PlayerType, ...]:
    """A type whose class is unknown is listed as a computer, with `computer` None."""
    types: dict[str, PlayerType] = {}
    for node in (node for section in root.all("players") for node in section.all("player")):
        if (name := node.needed("type")) and (class_name := node.needed("class")):
            kind = _BUILT_IN.get(class_name.lower())
            found = None if kind else look_up(node, classes, Computer)
            image = node.text("image") or (usual if files.find(usual := usual_name(node, name)) else "")
            types[name] = PlayerType(
                name=name,
                kind=kind or "computer",
                computer=found() if found else None,
                picture=files.picture_for(node, image) if image else None,
                class_name=class_name,
            )
    return tuple(types.values())


def look_up(node: Node, classes: Mapping[str, type], wanted: type) -> type | None:
    """A `class` is only ever a name in the game's own table."""
    known = {name: each for name, each in classes.items() if issubclass(each, wanted)}
    name = node.text("class")
    found = next((each for key, each in known.items() if key.lower() == name.lower()), None)
    if name and found is None:
        text = _("This game has no class {name}, so its own is used. It has: {known}.")
        node.warn(text.format(name=name, known=", ".join(known)))
    return found


def _span(node: Node, default: tuple[int, int], limit: int) -> tuple[int, int]:
    least, most = node.whole("min", 1, limit), node.whole("max", 1, limit)
    if least and most and least > most:
        node.warn(_("In <{tag}>, min is more than max. Swap them.").format(tag=node.tag))
        return most, least
    return least or min(default[0], most or limit), most or max(default[1], least or 1)


def _statistics(node: Node) -> Statistics:
    return Statistics(
        games=node.flag("games"),
        scores=node.flag("scores"),
        high_scores=node.whole("highscore", 0, 1000) or 0,
        only_first=node.flag("onlyfirst"),
        scroll_when=node.whole("scrollwhen") or None,
        lower_is_better=node.flag("lowerscoreisbetter"),
    )


def _translations(messages: Messages, code: str) -> dict[str, str]:
    texts = {language: each.get(code) or each.get(code.replace(".", "_")) for language, each in messages.items()}
    return {language: text for language, text in texts.items() if text}


def _hints(node: Node, files: Files, messages: Messages) -> dict[Moment, dict[str, tuple[Source, ...]]]:
    path, extension = node.text("path"), node.text("extension") or "html"
    hints: dict[Moment, dict[str, tuple[Source, ...]]] = {}
    for moment in filter(node.text, get_args(Moment)):
        hints[moment] = {}
        starts = _translations(messages, node.text(moment))
        if not starts:
            text = _("No message {code} says where these hints are. Add one for each language.")
            node.warn(text.format(code=node.text(moment)))
        for language, start in starts.items():
            if pages := files.numbered(f"{path}/{start}", extension):
                hints[moment][language] = pages
            else:
                _missing_page(node, f"{path}/{start}0.{extension}")
    return hints


def _instructions(node: Node, files: Files, messages: Messages) -> dict[str, Source]:
    pages: dict[str, Source] = {}
    for folder in filter(None, (root.find("html") for root in files.roots)):
        for file in folder.children():
            match = re.fullmatch(r"instructions(?:_([a-z]{2,3}))?\.html?", file.name.lower())
            if match and (page := files.find(f"/html/{file.name}")):
                pages[match[1] or "en"] = page
    for language, name in _translations(messages, "help.instructions.file").items():
        if page := files.find(name):
            pages[language] = page
        else:
            _missing_page(node, name)
    return pages


def _missing_page(node: Node, name: str) -> None:
    node.warn(_("The page “{name}” is missing. Put it in the game's folder, or mend its message.").format(name=name))
