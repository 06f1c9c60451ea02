"""Reads a scene into memory, so that its own folder can be replaced when it is saved."""

from __future__ import annotations

import re
from dataclasses import dataclass, field

from playshelf import Problem
from playshelf.media import Source
from playshelf_ispy.formats.kind import read_scene, scene_file
from playshelf_ispy.formats.reading import FILE
from playshelf_ispy.formats.writing import as_toml
from playshelf_ispy.scene import Scene


@dataclass(frozen=True)
class Opened:
    scene: Scene
    files: dict[str, bytes]
    picture: str
    """Its name among the files."""
    listing: bytes = b""
    """The scene.toml that was opened."""
    remarks: str = ""
    """Its comment lines, which may be credits."""

    def written(self, scene: Scene) -> dict[str, bytes]:
        """A scene that was not changed keeps its remarks, and the entries that could not be read."""
        unchanged = self.listing if scene == self.scene else b""
        return self.files | {FILE: unchanged or (self.remarks + as_toml(scene, self.picture)).encode()}


@dataclass(frozen=True)
class Draft:
    scene: Scene
    opened: Opened = field(compare=False, repr=False)


def open_scene(source: Source, problems: list[Problem]) -> Opened:
    scene = read_scene(source, problems)
    if (listing := scene_file(source)) is None:
        name = "picture" + re.sub(r"[^.\w]", "", scene.picture.suffix)
        return Opened(scene, {name: scene.picture.read_bytes()}, name)
    things = (*scene.objects, *(thing for spot in scene.spots for thing in spot.things))
    used = [scene.picture, *(sound for thing in things for sound in thing.sounds.values())]
    # Notes and credits in a scene's own folder go with it; the neighbours of a loose file do not.
    others = [file for file in listing.parent.walk() if file != listing] if source.is_folder else []
    files = {file.relative: file.read_bytes() for file in dict.fromkeys([*used, *others])}
    remarks = "".join(f"{line}\n" for _number, line in listing.lines() if line.startswith("#"))
    as_opened = listing.read_bytes() if source.is_folder else b""
    return Opened(scene, files, scene.picture.relative, as_opened, remarks)
