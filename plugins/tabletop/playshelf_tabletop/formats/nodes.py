"""XML as nodes that know their line, give typed values, and tell afterwards what nobody asked for."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import TypeVar
from xml.etree.ElementTree import ParseError

from defusedxml import DefusedXmlException
from defusedxml.ElementTree import DefusedXMLParser

from playshelf import ContentError, Problem, Translator
from playshelf.media import Source

_ = Translator(__name__)
Value = TypeVar("Value")
LARGEST = 1_000_000
_DEEPEST = 64
_NUMBER = re.compile(r"[-+]?(?:[0-9]{1,12}(?:\.[0-9]{0,20})?|\.[0-9]{1,20})")
_FLAGS = {"true": True, "false": False, "yes": True, "no": False, "1": True, "0": False}


def as_number(text: str) -> float | None:
    return float(text) if _NUMBER.fullmatch(text.strip()) else None


@dataclass(eq=False)
class Node:
    """Tags and attributes' names are in lower case. An empty attribute counts as left out."""

    file: Source
    problems: list[Problem]
    tag: str
    line: int
    attributes: Mapping[str, str]
    parent: Node | None = None
    children: list[Node] = field(default_factory=list)
    pieces: list[str | Node] = field(default_factory=list)
    asked: set[str] = field(default_factory=set)
    visited: bool = False

    @property
    def content(self) -> str:
        return "".join(piece if isinstance(piece, str) else piece.content for piece in self.pieces)

    def all(self, *tags: str) -> list[Node]:
        found = [child for child in self.children if child.tag in tags]
        for child in found:
            child.visited = True
        return found

    def text(self, name: str) -> str:
        self.asked.add(name)
        return self.attributes.get(name, "")

    def needed(self, name: str) -> str:
        if not self.text(name):
            self.skip(_("<{tag}> is left out, as it has no {name}. Give it one.").format(tag=self.tag, name=name))
        return self.text(name)

    def giver(self, name: str) -> Node:
        """The nearest of itself and the nodes above it that has this attribute, or else itself."""
        for node in self._way_up():
            node.asked.add(name)
        return next((node for node in self._way_up() if name in node.attributes), self)

    def flag(self, name: str, default: bool = False) -> bool:
        text = self.text(name).lower()
        if text and text not in _FLAGS:
            self.refuse(name, "true, false")
        return _FLAGS.get(text, default)

    def choice(self, name: str, choices: Mapping[str, Value] | Sequence[Value]) -> Value | None:
        named = choices if isinstance(choices, Mapping) else {str(each): each for each in choices}
        text = self.text(name).lower()
        if text and text not in named:
            self.refuse(name, ", ".join(named))
        return named.get(text)

    def number(self, name: str, default: float = 0, least: float = -LARGEST, most: float = LARGEST) -> float:
        number = as_number(self.text(name))
        if number is not None and least <= number <= most:
            return number
        if self.text(name):
            self.refuse(name, _("a number from {least} to {most}").format(least=least, most=most))
        return default

    def whole(self, name: str, least: int = 0, most: int = LARGEST) -> int | None:
        number = as_number(self.text(name))
        if number is not None and number.is_integer() and least <= number <= most:
            return int(number)
        if self.text(name):
            self.refuse(name, _("a whole number from {least} to {most}").format(least=least, most=most))
        return None

    def colour(self, name: str, *, hexadecimal: bool = False) -> str:
        """As #RRGGBB, or "". Java writes an opaque colour as a negative number."""
        text = self.text(name)
        if match := re.fullmatch(f"(?:#|0x){'?' if hexadecimal else ''}([0-9a-f]{{6}})", text.lower()):
            return f"#{match[1].upper()}"
        if not hexadecimal and re.fullmatch("-?[0-9]{1,8}", text) and -(1 << 24) <= int(text) < 1 << 24:
            return f"#{int(text) & 0xFFFFFF:06X}"
        if text:
            self.refuse(name, "RRGGBB" if hexadecimal else "0…16777215, #RRGGBB")
        return ""

    def refuse(self, name: str, wanted: str) -> None:
        text = _("{name}=“{value}” in <{tag}> is ignored. Write: {wanted}.")
        self.warn(text.format(name=name, value=self.attributes[name][:60], tag=self.tag, wanted=wanted))

    def warn(self, message: str) -> None:
        self.problems.append(Problem(severity="warning", file=str(self.file), line=self.line, message=message))

    def skip(self, message: str = "") -> None:
        """Nothing more is said of it, or of what it holds."""
        if message:
            self.warn(message)
        for node in self.walk():
            node.visited = True
            node.asked.update(node.attributes)

    def walk(self) -> Iterator[Node]:
        yield self
        for child in self.children:
            yield from child.walk()

    def report_unknown(self) -> None:
        for name in self.attributes:
            if name not in self.asked:
                text = _("The attribute {name} means nothing in <{tag}>. Check its spelling.")
                self.warn(text.format(name=name, tag=self.tag))
        for child in self.children:
            if child.visited:
                child.report_unknown()
            else:
                text = _("<{tag}> means nothing in <{parent}>. Check its spelling and its place.")
                child.warn(text.format(tag=child.tag, parent=self.tag))

    def _way_up(self) -> Iterator[Node]:
        node: Node | None = self
        while node is not None:
            yield node
            node = node.parent


def parse(file: Source, problems: list[Problem]) -> Node:
    """The root, or `ContentError`."""
    return _Builder(file, problems).root()


def root_tag(file: Source) -> str:
    """The name of its first tag, told from its first bytes even if it is broken."""
    start = re.sub(rb"(?s)<!--.*?(?:-->|\Z)", b"", file.head(16384).replace(b"\0", b""))
    first = re.search(rb"<(?:\w+:)?([A-Za-z][\w.-]*)", start)
    return first[1].decode().lower() if first else ""


class _Builder:
    def __init__(self, file: Source, problems: list[Problem]) -> None:
        self._file, self._problems = file, problems
        self._open: list[Node] = []
        self._roots: list[Node] = []
        self._xml = DefusedXMLParser(target=self)
        self._expat = self._xml.parser

    def root(self) -> Node:
        # The text is decoded already, so the declaration goes. Its line ends stay, to keep the lines' numbers.
        text = re.sub(r"(?i)\A\s*<\?xml\s[^>]*>", lambda found: "\n" * found[0].count("\n"), self._file.read_text())
        try:
            self._xml.feed(text)
            self._xml.close()
        except ParseError as error:
            cause = _("This is not well-formed XML ({reason}).").format(reason=str(error).partition(":")[0])
            mend = _("Close every tag and quotation mark, and write & as &amp;")
            raise ContentError(str(self._file), cause, mend, error.position[0]) from error
        except DefusedXmlException as error:
            raise self._refusal(_("It declares entities of its own."), _("Remove its DOCTYPE.")) from error
        return self._roots[0]

    def start(self, tag: str, attributes: dict[str, str]) -> None:
        if len(self._open) >= _DEEPEST:
            raise self._refusal(_("Its tags are nested more than 64 deep."), _("Close each tag where it ends."))
        kept = {name.lower(): value.strip() for name, value in attributes.items() if value.strip() and name[0] != "{"}
        node = Node(self._file, self._problems, tag.rpartition("}")[2].lower(), self._expat.CurrentLineNumber, kept)
        if self._open:
            node.parent = self._open[-1]
            node.parent.children.append(node)
            node.parent.pieces.append(node)
        else:
            self._roots.append(node)
        self._open.append(node)

    def data(self, text: str) -> None:
        if self._open:
            self._open[-1].pieces.append(text)

    def end(self, tag: str) -> None:
        self._open.pop()

    def _refusal(self, cause: str, mend: str) -> ContentError:
        return ContentError(str(self._file), cause, mend, self._expat.CurrentLineNumber)
