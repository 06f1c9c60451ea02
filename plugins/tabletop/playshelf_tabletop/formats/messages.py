"""Reads a game's messages: messages.xml with its includes, and Android's strings.xml."""

from __future__ import annotations

import re
from functools import partial

from playshelf import Problem, Translator
from playshelf.media import Source
from playshelf_tabletop.formats.files import Files
from playshelf_tabletop.formats.nodes import Node

_ = Translator(__name__)
Messages = dict[str, dict[str, str]]
_DEEPEST = 32


def read_messages(files: Files, named: Source | None, problems: list[Problem]) -> Messages:
    """By language and code. `named` is the file that the settings file names."""
    reading = _Reading(files, problems)
    reading.android_strings()
    # The usual name comes first, so that what it includes is read as its include, and does not override it.
    found = sorted(files.beside("messages"), key=lambda file: file.name.lower() != "messages.xml")
    for file in [named] if named else found:
        if file not in reading.seen:
            reading.include(file, ())
    return {language: texts for language, texts in reading.messages.items() if texts}


class _Reading:
    def __init__(self, files: Files, problems: list[Problem]) -> None:
        self._files, self._problems = files, problems
        self.messages: Messages = {}
        self.seen: set[Source] = set()

    def include(self, file: Source, way: tuple[Source, ...]) -> None:
        """A file's own messages override those that it includes."""
        self.seen.add(file)
        if (root := self._files.xml(file, self._problems)) is None:
            return
        for node in root.all("include"):
            if (name := node.needed("file")) and not re.match(r"(?i)[/\\](hgb|tjger)[/\\]", name):
                self._follow(node, name, (*way, file))
        for language in root.all("language"):
            if code := language.needed("code"):
                texts = self.messages.setdefault(re.split("[-_]", code.lower().removeprefix("lan."))[0], {})
                for node in language.all("msg"):
                    if key := node.needed("code"):
                        texts[key] = node.content.strip()
                        node.skip()
        root.report_unknown()

    def android_strings(self) -> None:
        for folder in self._files.resources.children() if self._files.resources else ():
            match = re.fullmatch(r"values(?:-([a-z]{2})(?:-r[a-z]{2})?)?", folder.name.lower())
            if match and (file := folder.find("strings.xml")):
                self._strings(file, match[1] or "en")
        for file in self._files.beside("resources"):
            self._strings(file, "en")

    def _strings(self, file: Source, language: str) -> None:
        if root := self._files.xml(file, self._problems):
            texts = {name: _unescaped(node.content) for node in root.all("string") if (name := node.needed("name"))}
            self.messages.setdefault(language, {}).update(texts)

    def _follow(self, node: Node, name: str, way: tuple[Source, ...]) -> None:
        file = node.find(name, partial(self._files.member, beside=node.file))
        if file in way or len(way) > _DEEPEST:
            node.warn(_("Including “{name}” goes round in a circle, or too deep. Remove this line.").format(name=name))
        elif file and file not in self.seen:
            self.include(file, way)


def _unescaped(text: str) -> str:
    def plain(escape: re.Match[str]) -> str:
        code = escape[1] or ""
        return chr(int(code[1:], 16)) if len(code) == 5 else {"n": "\n", "t": "\t"}.get(code, code)

    text = re.sub(r'\\(u[0-9a-fA-F]{4}|.)|"', plain, " ".join(text.split()))
    # An emoji is escaped as two halves.
    return text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")
