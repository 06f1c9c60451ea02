"""Finds a game's configuration in what was given, and the files that it names, never outside the game."""

from __future__ import annotations

import re
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cached_property

from playshelf import ContentError, Problem, Translator
from playshelf.media import Source, is_sound, picture_size
from playshelf_tabletop.formats.nodes import Node, parse, root_tag

_ = Translator(__name__)
_TOPS = ("", "app/src/main/", "src/main/", "src/main/resources/", "src/", "resources/")
_PLACES = (".", "xml", "res/raw", "assets", "assets/xml", "config")
_MOST_SNIFFED = 100


@dataclass
class Files:
    configuration: Source
    roots: list[Source]
    """What a leading / may mean."""
    resources: Source | None = None
    """Android's res folder."""
    used: dict[Source, None] = field(default_factory=dict)
    _sizes: dict[Source, tuple[float, float]] = field(default_factory=dict)

    def beside(self, tag: str) -> list[Source]:
        """The XML files with this root that lie by the configuration, or in a usual place."""
        return [file for file, its_tag in self._neighbours.items() if its_tag == tag]

    def find(self, name: str, beside: Source | None = None) -> Source | None:
        with suppress(ContentError):
            return self.member(name, beside)
        return None

    def member(self, name: str, beside: Source | None = None) -> Source:
        """A name without a leading / is first looked for beside the file that has it."""
        name = re.sub("(?i)^file:/+android_asset", "", name.replace("\\", "/"))
        near = [] if name.startswith("/") else [(beside or self.configuration).parent]
        inner = name.lstrip("/")
        places = [(folder, inner) for folder in (*near, *self.roots)]
        if inner.lower().startswith("assets/"):
            places += [(root, inner[7:]) for root in self.roots if root.name.lower() == "assets"]
        for folder, way in places:
            if (file := folder.find(way)) and not file.is_folder:
                self.used[file] = None
                return file
        if file := self._resource(inner):
            return file
        self.roots[0].member(inner)  # It knows whether the name is missing or reaches outside.
        raise ContentError(name, _("“{name}” is a folder.").format(name=name), _("Name a file in it."))

    def picture(self, name: str) -> tuple[Source, tuple[float, float]]:
        file = self.member(name)
        if file not in self._sizes:
            try:
                self._sizes[file] = picture_size(file)
            except ContentError as error:
                raise ContentError(error.file, f"{name}: {error.cause}", error.mend) from error
        return file, self._sizes[file]

    def picture_for(self, node: Node, name: str) -> Source | None:
        return node.find(name, lambda name: self.picture(name)[0])

    def sound(self, name: str) -> Source:
        if not is_sound(file := self.member(name)):
            cause = _("“{name}” is not a sound that Playshelf can read.").format(name=name)
            raise ContentError(str(file), cause, _("Save it as WAV or Ogg."))
        return file

    def numbered(self, start: str, extension: str) -> tuple[Source, ...]:
        """start0, start1 and so on, up to the first gap. Counting may begin at 1."""
        found = []
        for number in range(1000):
            if file := self.find(with_extension(f"{start}{number}", extension)):
                found.append(file)
            elif number:
                break
        return tuple(found)

    def xml(self, file: Source, problems: list[Problem]) -> Node | None:
        """A file that goes with the configuration. If it is broken, the game does without it."""
        self.used[file] = None
        try:
            return parse(file, problems)
        except ContentError as error:
            problems.append(error.problem("warning"))
            return None

    @cached_property
    def _neighbours(self) -> dict[Source, str]:
        usual = (root.find(place) for root in self.roots for place in _PLACES)
        return _xml_files([self.configuration.parent, *filter(None, usual)])

    def _resource(self, name: str) -> Source | None:
        """Android names what is in res/raw without its folder or extension."""
        raw = self.resources.find("raw") if self.resources and "/" not in name else None
        file = next((each for each in raw.children() if each.stem.lower() == name.lower()), None) if raw else None
        if file:
            self.used[file] = None
        return file


def with_extension(name: str, extension: str) -> str:
    return f"{name}.{extension.lstrip('.')}" if extension else name


def usual_name(node: Node, *parts: str) -> str:
    """Where a file lies that is not named outright: by the `path` and `extension` of the section."""
    path = node.giver("path").text("path").rstrip("/\\")
    return with_extension("/".join(filter(None, (path, *parts))), node.giver("extension").text("extension"))


def entries(settings: Node) -> dict[str, Node]:
    """A settings file's entries, by name in lower case."""
    return {node.text("name").lower(): node for node in settings.walk() if node.tag == "set" and node.text("name")}


def locate(source: Source) -> Files | None:
    """None if this is no tjger configuration, and no folder or zip of one."""
    if not source.is_folder:
        return _around(source) if _is_configuration(source, root_tag(source)) else None
    for top in filter(None, (source.find(name + ".") for name in _TOPS)):
        found = _xml_files(list(filter(None, (top.find(place) for place in _PLACES))))
        candidates = [file for file, tag in found.items() if _is_configuration(file, tag)]
        roots = list(dict.fromkeys(filter(None, (top, top.find("assets"), source))))
        for settings in (file for file, tag in found.items() if tag == "settings"):
            if named := _named_by(Files(settings, roots, top.find("res"))):
                return Files(named, roots, top.find("res"))
        if candidates:
            first = min(candidates, key=lambda file: file.name.lower() != "tjger.xml")
            return _around(first) if _is_raw(source) else Files(first, roots, top.find("res"))
    return None


def _named_by(files: Files) -> Source | None:
    with suppress(ContentError):
        if entry := entries(parse(files.configuration, [])).get("filetjger"):
            return files.find(entry.text("value"))
    return None


def _around(file: Source) -> Files:
    """A file in one of the usual subfolders belongs to the game that has that subfolder."""
    folder = file.parent
    for place in sorted(_PLACES, key=len, reverse=True):
        way = place.split("/")
        if folder.path and [part.lower() for part in folder.path.parts[-len(way) :]] == way:
            with suppress(ContentError):
                top = Source(folder.path.parents[len(way) - 1])
                inside = top.member("/".join((*folder.path.parts[-len(way) :], file.name)))
                return Files(inside, list(filter(None, (top, top.find("assets"), inside.parent))), top.find("res"))
    return Files(file, list(filter(None, (folder, folder.find("assets")))), folder.find("res"))


def _is_raw(folder: Source) -> bool:
    return folder.path is not None and [part.lower() for part in folder.path.parts[-2:]] == ["res", "raw"]


def _is_configuration(file: Source, tag: str) -> bool:
    return tag == "tjger" or file.name.lower() == "tjger.xml"


def _xml_files(folders: list[Source]) -> dict[Source, str]:
    """The XML files in these folders, each with the tag of its root."""
    files = [each for folder in dict.fromkeys(folders) for each in folder.children() if each.suffix == ".xml"]
    tags = {}
    for file in sorted(files, key=lambda file: "tjger" not in file.name.lower())[:_MOST_SNIFFED]:
        with suppress(ContentError):
            tags[file] = root_tag(file)
    return tags
