"""XML nodes that give typed values, and report the tags and attributes that no reader asked for."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import TypeVar, cast

from playshelf import ContentError, Problem, Translator
from playshelf.media import Source, XmlElement, read_xml

_ = Translator(__name__)
Value = TypeVar("Value")
LARGEST = 1_000_000
_NUMBER = re.compile(r"[-+]?(?:[0-9]{1,12}(?:\.[0-9]{0,20})?|\.[0-9]{1,20})")
_FLAGS = {"true": True, "false": False, "yes": True, "no": False, "1": True, "0": False}


def as_number(text: str) -> float | None:
    return float(text) if _NUMBER.fullmatch(text.strip()) else None


class Node:
    """Tags and attributes' names are in lower case. An empty attribute counts as left out."""

    def __init__(self, element: XmlElement, file: Source, problems: list[Problem], parent: Node | None = None) -> None:
        self._element, self.file, self.problems, self.parent = element, file, problems, parent
        self.tag, self.line = element.tag, element.line
        self.attributes = {name: value.strip() for name, value in element.items() if value.strip() and name[0] != "{"}
        self.children = [Node(cast(XmlElement, child), file, problems, self) for child in element]
        self.asked: set[str] = set()
        self.visited = False

    @property
    def content(self) -> str:
        return "".join(self._element.itertext())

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

    def find(self, name: str, find: Callable[[str], Value]) -> Value | None:
        """What `find` makes of a file's name. If it raises `ContentError`, there is a warning."""
        return self.find_each([name], find)[0]

    def find_each(self, names: Sequence[str], find: Callable[[str], Value]) -> list[Value | None]:
        """None for each file that cannot be used. One line of the XML gets one warning, however long its range."""
        found: list[Value | None] = []
        errors = []
        for name in names:
            try:
                found.append(find(name))
            except ContentError as error:
                found.append(None)
                errors.append(error.problem().message)
        if messages := list(dict.fromkeys(errors)):
            more = _("Other files of this range that cannot be used: {count}.").format(count=len(messages) - 1)
            self.warn(f"{messages[0]} {more}" if messages[1:] else messages[0])
        return found

    def refuse(self, name: str, wanted: str) -> None:
        text = _("{name}=“{value}” in <{tag}> is ignored. Write: {wanted}.")
        self.warn(text.format(name=name, value=self.attributes[name][:60], tag=self.tag, wanted=wanted))

    def warn(self, message: str) -> None:
        self.problems.append(Problem(severity="warning", file=str(self.file), line=self.line, message=message))

    def skip(self, message: str = "") -> None:
        """Leaves this node out, so that it and its children get no further warnings."""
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
    return Node(read_xml(file), file, problems)


def root_tag(file: Source) -> str:
    """The name of its first tag, told from its first bytes even if it is broken."""
    start = re.sub(rb"(?s)<!--.*?(?:-->|\Z)", b"", file.head(16384).replace(b"\0", b""))
    first = re.search(rb"<(?:\w+:)?([A-Za-z][\w.-]*)", start)
    return first[1].decode().lower() if first else ""
