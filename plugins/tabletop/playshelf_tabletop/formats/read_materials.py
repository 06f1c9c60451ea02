"""Reads backgrounds, boards, covers, pieces, cards, parts, colours and sounds, and their arrangements."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Literal

from playshelf import Translator
from playshelf.media import Source
from playshelf_tabletop.formats.files import Files, usual_name
from playshelf_tabletop.formats.materials import (
    BACKGROUND,
    STANDARD,
    Arrangement,
    Material,
    Member,
    Picture,
    Reflection,
    Shadow,
    SoundChoice,
)
from playshelf_tabletop.formats.nodes import LARGEST, Node, as_number

_ = Translator(__name__)
Single = Literal["background", "board", "cover", "part"]
Set = Literal["pieceset", "cardset", "partset"]
_SINGLES: dict[str, Single] = {"backgrounds": "background", "boards": "board", "covers": "cover", "parts": "part"}
_SETS: dict[str, tuple[Set, str]]
_SETS = {"pieces": ("pieceset", "piece"), "cards": ("cardset", "card"), "parts": ("partset", "part")}
_ORDERS: tuple[Literal["color", "value", "none"], ...] = ("color", "value", "none")
_LONGEST_RANGE = 1000
_MOST_IN_RANGES = 10_000


class MaterialReader:
    """Counts what the ranges of one configuration come to, so that a few lines cannot ask for millions."""

    def __init__(self, root: Node, files: Files) -> None:
        self._root, self._files = root, files
        self._room = _MOST_IN_RANGES
        self._names: set[tuple[str, str]] = set()

    def materials(self) -> tuple[Material, ...]:
        found: list[Material | None] = []
        for section in self._root.all(*_SINGLES, *_SETS):
            _accept_inherited(section)
            if single := _SINGLES.get(section.tag):
                found += [self._single(node, single) for node in section.all(single) if not _is_member(node)]
            if section.tag in _SETS:
                found += self._sets(section, *_SETS[section.tag])
        return tuple(filter(None, found))

    def sounds(self) -> tuple[SoundChoice, ...]:
        found = []
        for section in self._root.all("sounds"):
            section.asked.update(("path", "extension", "hidden"))
            for node in section.all("sound", "soundset"):
                name = node.needed("name")
                kind = node.text("type") or name
                if name and self._is_new(node, f"sound {kind}", name):
                    hidden = node.giver("hidden").flag("hidden")
                    found.append(
                        SoundChoice(type=kind, name=name, hidden=hidden, files=self._sound_files(node, kind, name))
                    )
        return tuple(found)

    def _single(self, node: Node, element: Single) -> Material | None:
        name = node.needed("name")
        kind = _type_of(node, element) if name else ""
        if not kind or not self._is_new(node, kind, name):
            return None
        material = Material(element=element, type=kind, name=name, hidden=node.giver("hidden").flag("hidden"))
        if element == "board":
            material = replace(material, at=(node.number("xpos"), node.number("ypos")))
        if element == "background":
            repeat, ignore_zoom, fixed = (node.flag(each) for each in ("repeat", "ignorezoom", "fixed"))
            material = replace(
                material, repeat=repeat, ignore_zoom=ignore_zoom, fixed=fixed, colour=node.colour("color")
            )
            if material.colour and not node.text("image"):
                _accept_inherited(node)
                return material
        names = [node.text("image") or usual_name(node, name)]
        return replace(
            material, picture=self._pictures(node, names, zoomed=not (material.repeat and material.ignore_zoom))[0]
        )

    def _sets(self, section: Node, element: Set, member_tag: str) -> Iterator[Material]:
        for node in section.all(element):
            _accept_inherited(node)
            name = node.needed("name")
            if name and (kind := _type_of(node, element)) and self._is_new(node, kind, name):
                yield self._set(node, Material(element=element, type=kind, name=name), node.all(member_tag), name)
        loose: dict[str, list[Node]] = {}
        for node in section.all(member_tag):
            if (element != "partset" or _is_member(node)) and (kind := _type_of(node, element)):
                loose.setdefault(kind, []).append(node)
        for kind, nodes in loose.items():
            if self._is_new(section, kind, name := f"{kind}:{section.text('path').strip('/').lower()}".rstrip(":")):
                yield self._set(section, Material(element=element, type=kind, name=name), nodes, "")

    def _set(self, holder: Node, material: Material, nodes: list[Node], folder: str) -> Material:
        members: dict[tuple[str, int], Member] = {}
        for node in nodes:
            for member in self._members(node, folder):
                if members.setdefault((member.colour, member.sequence), member) is not member:
                    node.warn(_("This set has that color and sequence already. Give each its own sequence."))
        colours = {colour: rank for rank, colour in enumerate(dict.fromkeys(colour for colour, _number in members))}
        order = holder.giver("orderby").choice("orderby", _ORDERS) or "none"
        ordered = list(members.values())
        if order != "none":
            ordered.sort(key=lambda each: (colours[each.colour], each.value, each.sequence))
        if order == "value":
            ordered.sort(key=lambda each: each.value)
        hidden = holder.giver("hidden").flag("hidden")
        return replace(material, hidden=hidden, members=tuple(ordered), order_by=order, member_colours=tuple(colours))

    def _members(self, node: Node, folder: str) -> Iterator[Member]:
        if not (colour := node.needed("color")):
            return
        value, sequences = node.whole("value", -LARGEST), self._sequences(node)
        names = [node.text("image") or usual_name(node, folder, f"{colour}-{each}") for each in sequences]
        for sequence, picture in zip(sequences, self._pictures(node, names), strict=True):
            yield Member(colour=colour, sequence=sequence, value=sequence if value is None else value, picture=picture)

    def _sequences(self, node: Node) -> range:
        one, start, end = (node.whole(each, -LARGEST) for each in ("sequence", "sequencestart", "sequenceend"))
        start, end = (start, end) if one is None else (one, one)
        if start is None or end is None or end < start:
            text = _(
                "<{tag}> is left out. Give it a sequence, or a sequencestart and a sequenceend no lower than that."
            )
            node.skip(text.format(tag=node.tag))
        elif end - start >= min(_LONGEST_RANGE, self._room):
            node.skip(_("This is left out: a range may have 1,000 items, and a game 10,000. Make it shorter."))
        else:
            self._room -= end - start + 1
            return range(start, end + 1)
        return range(0)

    def _pictures(self, node: Node, names: list[str], *, zoomed: bool = True) -> list[Picture]:
        zoom = (node.giver("zoom").number("zoom", 100, 0, 10_000) or 100) / 100
        zoom = zoom if zoomed else 1
        blank = Picture(source=node.file, size=(0, 0), shadow=_shadow(node), reflection=_reflection(node), missing=True)

        def picture(name: str) -> Picture:
            file, (width, height) = self._files.picture(name)
            return replace(blank, source=file, size=(width * zoom, height * zoom), missing=False)

        return [each or blank for each in node.find_each(names, picture)]

    def _sound_files(self, node: Node, kind: str, name: str) -> tuple[Source, ...]:
        wanted = {node: [node.text("file") or usual_name(node, name)]} if node.tag == "sound" else {}
        for part in node.all("sound") if node.tag == "soundset" else ():
            numbers = self._sequences(part)
            wanted[part] = [part.text("file") or usual_name(part, name, f"{kind}-{each}") for each in numbers]
        found = (file for part, names in wanted.items() for file in part.find_each(names, self._files.sound))
        return tuple(filter(None, found))

    def _is_new(self, node: Node, kind: str, name: str) -> bool:
        if (kind, name) in self._names:
            node.skip(_("The name {name} is taken, so this one is left out. Give it another.").format(name=name))
            return False
        self._names.add((kind, name))
        return True


def read_colours(root: Node) -> dict[str, str]:
    nodes = [node for section in root.all("colors") for node in section.all("color")]
    return {kind: node.colour("default") for node in nodes if (kind := node.needed("type"))}


def read_arrangements(
    root: Node, tag: str, among: Sequence[Material | SoundChoice], colours: Mapping[str, str]
) -> tuple[tuple[Arrangement, ...], bool]:
    """The arrangements of materials or of sounds, as `tag` says, and whether they are all that may be chosen."""
    sections = root.all(f"{tag}s")
    known = {(each.type, each.name) for each in among}
    nodes = [node for section in sections for node in section.all(tag) if node.needed("name")]
    found = {node.text("name"): _arrangement(node, known, colours) for node in nodes}
    return tuple(found.values()), True in [section.flag("complete") for section in sections]


def _arrangement(node: Node, known: set[tuple[str, str]], colour_types: Mapping[str, str]) -> Arrangement:
    of_sounds = node.tag != "arrangement"
    said = [] if of_sounds else [(node, kind, node.text(name)) for name, kind in STANDARD.items() if node.text(name)]
    for part in node.all(*(("sound", "soundset") if of_sounds else ("cardset", "pieceset", "part", "partset"))):
        if (kind := part.text("type") or STANDARD.get(part.tag) or part.needed("type")) and part.needed("value"):
            said.append((part, kind, part.text("value")))
    colours = {BACKGROUND: node.colour("backgroundcolor")}
    for part in [] if of_sounds else node.all("color"):
        if kind := part.needed("type"):
            colours[kind] = part.colour("value")
            if kind not in colour_types:
                part.warn(_("There is no colour of the type {type}. Add it to <colors>.").format(type=kind))
    for part, kind, name in said:
        if (kind, name) not in known:
            part.warn(_("There is no {name} of the type {type}. Check its spelling.").format(name=name, type=kind))
    choices = {kind: name for _part, kind, name in said}
    return Arrangement(name=node.text("name"), choices=choices, colours={k: v for k, v in colours.items() if v})


def _type_of(node: Node, element: str) -> str:
    if element in ("background", "board", "cover"):
        return STANDARD[element]
    kind = node.text("type") or STANDARD.get(element) or node.needed("type")
    if kind.startswith("game.") and kind != STANDARD.get(element):
        node.skip(_("This is left out: types that begin with “game.” are taken. Give it another type."))
        return ""
    return kind


def _is_member(node: Node) -> bool:
    return node.tag == "part" and "color" in node.attributes


def _accept_inherited(node: Node) -> None:
    """A section may state these and have nothing in it that needs them."""
    node.asked.update(("path", "extension", "hidden", "orderby", "zoom", "shadow", "reflection"))


def _shadow(node: Node) -> Shadow | None:
    numbers = _effect(node, "shadow", (2, 3), "true, x;y, x;y;0…1", fractions_from=2)
    return None if numbers is None else Shadow(*numbers)


def _reflection(node: Node) -> Reflection | None:
    numbers = _effect(node, "reflection", (1, 2, 3), "true, 5, 5;0…1;0…1", fractions_from=1)
    return None if numbers is None or numbers[1:2] == [0] else Reflection(*numbers)


def _effect(node: Node, name: str, counts: tuple[int, ...], wanted: str, fractions_from: int) -> list[float] | None:
    """The numbers of the nearest level that says anything: none for true, and None for false."""
    giver = node.giver(name)
    text = giver.text(name).lower()
    if text in ("", "false", "true"):
        return [] if text == "true" else None
    parts = text.split(";")
    numbers = [number for part in parts if (number := as_number(part)) is not None and abs(number) <= 1000]
    if len(numbers) == len(parts) in counts and all(0 <= each <= 1 for each in numbers[fractions_from:]):
        return numbers
    giver.refuse(name, wanted)
    return None
