"""Reads each `gamefieldlayout`."""

from __future__ import annotations

from dataclasses import replace
from typing import Literal, cast, get_args

from playshelf import Translator
from playshelf_tabletop.formats import layout
from playshelf_tabletop.formats.layout import Area, Element, ElementTag, Layout, Length, Margins, Position, Scaling
from playshelf_tabletop.formats.materials import STANDARD
from playshelf_tabletop.formats.nodes import LARGEST, Node, as_number

_ = Translator(__name__)
_Words = dict[str, Literal["start", "middle", "end"]]
_ACROSS: _Words = {"left": "start", "center": "middle", "right": "end"}
_DOWN: _Words = {"top": "start", "middle": "middle", "bottom": "end"}
_SCALINGS: dict[str, Scaling] = {each: each for each in get_args(Scaling)}
_INFORMATION = ("name", "game_score", "round_score", "turn_score", "picture")
_ALL = Length(100, percent=True)


def read_layouts(root: Node) -> tuple[Layout, ...]:
    return tuple(_layout(node) for node in root.all("gamefieldlayout"))


def _layout(node: Node) -> Layout:
    areas: dict[str, Area] = {}
    for each in (area for holder in (node, *node.all("areas")) for area in holder.all("area")):
        if (name := each.needed("name")) in areas:
            each.skip(_("The name {name} is taken, so this one is left out. Give it another.").format(name=name))
        elif name:
            areas[name] = _area(each, name)
    holders = (node, *node.all("elements"))
    elements = [_element(each, areas) for holder in holders for each in holder.all(*get_args(ElementTag))]
    width, height = node.number("width", 0, 1), node.number("height", 0, 1)
    board_at = (node.number("boardx"), node.number("boardy"))
    return Layout(
        margins=_margins(node),
        areas=tuple(areas.values()),
        elements=tuple(filter(None, elements)),
        size=(width, height) if width and height else None,
        board_at=board_at if node.text("boardx") or node.text("boardy") else None,
    )


def _area(node: Node, name: str) -> Area:
    return Area(
        name=name,
        x=_position(node, "xpos", _ACROSS),
        y=_position(node, "ypos", _DOWN),
        width=_length(node, "width", least=0) or _ALL,
        height=_length(node, "height", least=0) or _ALL,
        margins=_margins(node),
        outlined=not node.flag("hidden", default=True),
    )


def _element(node: Node, areas: dict[str, Area]) -> Element | None:
    kind = node.text("type") or STANDARD.get(node.tag) or node.needed("type")
    if kind and node.tag == "playerinfo":
        kind = node.choice("type", _INFORMATION) or ""
    if not kind:
        node.skip()
        return None
    if (area := node.text("area")) and area not in areas:
        node.warn(_("There is no area {name}, so the whole field is used. Check its spelling.").format(name=area))
    element = Element(
        element=cast(ElementTag, node.tag),
        type=kind,
        player=node.whole("playerindex", 0, 99),
        area=area if area in areas else "",
        x=_position(node, "xpos", _ACROSS),
        y=_position(node, "ypos", _DOWN),
        size=_SCALINGS.get(node.text("percentsize").lower()) or _percentage(node),
        angle=node.number("angle"),
    )
    if node.tag == "playerinfo":
        size = _SCALINGS.get(node.text("fontsize").lower()) or _length(node, "fontsize", *_SCALINGS, least=0.1)
        colour = node.colour("color", hexadecimal=True)
        return replace(element, font_size=size or element.font_size, colour=colour or element.colour)
    return element if node.tag == "part" else _spread(node, element)


def _spread(node: Node, element: Element) -> Element:
    return replace(
        element,
        x_spacing=node.number("xspacing"),
        y_spacing=node.number("yspacing"),
        orientation=node.choice("orientation", get_args(layout.Orientation)),
        wrap=node.whole("wrapthreshold") or None,
        covered=node.tag == "cardset" and node.flag("covered"),
    )


def _percentage(node: Node) -> float:
    size = _length(node, "percentsize", *_SCALINGS, least=0)
    return min(size.value, 10_000) if size and size.value else 100


def _margins(node: Node) -> Margins:
    return Margins(**{side: _length(node, f"margin{side}") or Length() for side in ("left", "top", "right", "bottom")})


def _position(node: Node, name: str, words: _Words) -> Position:
    return words.get(node.text(name).lower()) or _length(node, name, *words) or Length()


def _length(node: Node, name: str, *words: str, least: float = -LARGEST) -> Length | None:
    text = node.text(name)
    number = as_number(text.removesuffix("%"))
    if number is not None and least <= number <= LARGEST:
        return Length(number, percent=text.endswith("%"))
    if text:
        node.refuse(name, ", ".join((_("a number"), _("a percentage"), *words)))
    return None
