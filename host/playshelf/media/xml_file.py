"""Reads an XML file that a person wrote into elements that know their lines."""

from __future__ import annotations

import re
from typing import cast
from xml.etree.ElementTree import Element, ParseError, TreeBuilder

from defusedxml import DefusedXmlException
from defusedxml.ElementTree import DefusedXMLParser

from playshelf.media.source import Source
from playshelf.problems import ContentError
from playshelf.translation import _

_DEEPEST = 64


class XmlElement(Element):
    """An ElementTree element. Its tag has no namespace, and it and the attributes' names are in lower case."""

    line = 0
    """The line on which it starts, from 1."""


def read_xml(file: Source) -> XmlElement:
    """The root. Raises `ContentError` if the file is not well-formed, declares entities, or nests over 64 deep."""
    # The text is decoded already, so the declaration goes. Its line ends stay, to keep the lines' numbers.
    text = re.sub(r"(?i)\A\s*<\?xml\s[^>]*>", lambda found: "\n" * found[0].count("\n"), file.read_text())
    builder = _Builder(file)
    try:
        builder.parser.feed(text)
        return cast(XmlElement, builder.parser.close())
    except ParseError as error:
        cause = _("This is not well-formed XML ({reason}).").format(reason=str(error).partition(":")[0])
        mend = _("Close every tag and quotation mark, and write & as &amp;")
        raise ContentError(str(file), cause, mend, error.position[0]) from error
    except DefusedXmlException as error:
        raise builder.refusal(_("It declares entities of its own."), _("Remove its DOCTYPE.")) from error


class _Builder(TreeBuilder):
    def __init__(self, file: Source) -> None:
        super().__init__(element_factory=XmlElement)
        self._file, self._depth = file, 0
        self.parser = DefusedXMLParser(target=self)
        self._expat = self.parser.parser

    def start(self, tag: str, attributes: dict[str, str], /) -> Element:
        self._depth += 1
        if self._depth > _DEEPEST:
            raise self.refusal(_("Its tags are nested more than 64 deep."), _("Close each tag where it ends."))
        lowered = {name.lower(): value for name, value in attributes.items()}
        element = cast(XmlElement, super().start(tag.rpartition("}")[2].lower(), lowered))
        element.line = self._expat.CurrentLineNumber
        return element

    def end(self, tag: str, /) -> Element:
        self._depth -= 1
        return super().end(tag.rpartition("}")[2].lower())

    def refusal(self, cause: str, mend: str) -> ContentError:
        return ContentError(str(self._file), cause, mend, self._expat.CurrentLineNumber)
