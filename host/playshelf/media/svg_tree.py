"""Parses SVG text into a tree of plain SVG elements, refusing entity tricks and endless nesting."""

from __future__ import annotations

import re
from xml.etree.ElementTree import Element, TreeBuilder
from xml.parsers import expat

from playshelf.media.text import LARGEST_TEXT
from playshelf.problems import ContentError
from playshelf.translation import _

NAMESPACE = "http://www.w3.org/2000/svg"
DEEPEST = 64
_MOST_SHAPES = 200_000
_MOST_ENTITIES = 1000


def parse_svg(text: str, file: str) -> Element:
    """The root. Names carry no namespace, and `xlink:href` is `href`."""
    return _Parser(text, file).parse()


def check_copies(root: Element, file: str) -> None:
    """Refuses a drawing whose parts copy one another until there are millions."""
    by_id = {element.get("id"): element for element in root.iter() if "id" in element.attrib}
    counted: dict[Element, int] = {}

    def count(element: Element, depth: int) -> int:
        if depth > 3 * DEEPEST:
            raise _too_intricate(file)
        if element not in counted:
            counted[element] = 1  # A part that names itself is dropped by the renderer.
            names = re.findall(r"""url\(\s*['"]?#([^'")\s]+)""", " ".join(element.attrib.values()))
            named = [by_id[name] for name in (*names, element.get("href", "")[1:]) if name in by_id]
            copied = [part for part in named if not part.tag.endswith("Gradient")]
            counted[element] += sum(count(part, depth + 1) for part in (*element, *copied))
        return counted[element]

    if count(root, 0) > _MOST_SHAPES:
        raise _too_intricate(file)


def _too_intricate(file: str) -> ContentError:
    return ContentError(file, _("This drawing has more than 200,000 parts."), _("Save it as PNG."))


class _Parser:
    """Drives expat itself, because Illustrator writes harmless entities and defusedxml allows all or none."""

    def __init__(self, text: str, file: str) -> None:
        self._text, self._file = text, file
        self._builder = TreeBuilder()
        self._prefixes = {"svg"}
        self._depth = self._elements = self._entities = self._expanded = 0
        self._expat = expat.ParserCreate()
        self._expat.specified_attributes = self._expat.buffer_text = True
        self._expat.StartElementHandler = self._start
        self._expat.EndElementHandler = self._end
        self._expat.CharacterDataHandler = self._builder.data
        self._expat.EntityDeclHandler = self._entity

    def parse(self) -> Element:
        try:
            # A declaration must come first, but a blank line before it is a common slip.
            self._expat.Parse(re.sub(r"\A(\s+)(<\?xml[^>]*>)", r"\2\1", self._text), True)
        except expat.ExpatError as error:
            cause = _("This SVG drawing is damaged ({reason}).").format(reason=expat.ErrorString(error.code))
            raise ContentError(self._file, cause, _("Mend that line, or save it again."), error.lineno) from error
        root = self._builder.close()
        if root.tag != "svg":
            raise self._refusal(_("This is not an SVG drawing."))
        return root

    def _start(self, name: str, attributes: dict[str, str]) -> None:
        self._depth += 1
        self._elements += 1
        if self._depth > DEEPEST:
            raise self._refusal(_("This drawing is nested more than 64 deep."))
        if self._elements > _MOST_SHAPES:
            raise _too_intricate(self._file)
        kept = {}
        for key, value in attributes.items():
            if key.startswith("xmlns:") and value == NAMESPACE:
                self._prefixes.add(key.removeprefix("xmlns:"))
            elif key.endswith(":href"):
                kept["href"] = attributes.get("href", value)
            elif key == "xml:space" or (":" not in key and key != "xmlns"):
                kept[key] = value
        prefix, _colon, tag = name.rpartition(":")
        # An editor's own elements become ones that draw nothing.
        self._builder.start(tag if not prefix or prefix in self._prefixes else "metadata", kept)

    def _end(self, name: str) -> None:
        self._depth -= 1
        prefix, _colon, tag = name.rpartition(":")
        self._builder.end(tag if not prefix or prefix in self._prefixes else "metadata")

    def _entity(self, name: str, is_parameter: bool, value: str | None, *origin: str | None) -> None:
        if value is None:
            raise self._refusal(_("This drawing has an XML entity that reaches outside it."))
        self._entities += 1
        self._expanded += len(value) * self._text.count(f"&{name};")
        if is_parameter or "&" in value or self._expanded > LARGEST_TEXT or self._entities > _MOST_ENTITIES:
            raise self._refusal(_("This drawing has XML entities that could grow without limit."))

    def _refusal(self, cause: str) -> ContentError:
        return ContentError(self._file, cause, _("Save it as plain SVG, or as PNG."), self._expat.CurrentLineNumber)
