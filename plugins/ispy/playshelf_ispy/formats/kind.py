"""Scenes as a kind of content."""

from __future__ import annotations

import math
from contextlib import suppress
from functools import lru_cache

from PIL.Image import Image

from playshelf import N_, ContentError, ContentKind, Problem, Translator, in_language
from playshelf.media import PICTURE, Source, file_beside, fit_picture
from playshelf_ispy.formats.reading import FILE, LARGEST, SceneFile, unmarked
from playshelf_ispy.formats.writing import as_data
from playshelf_ispy.painting import painted
from playshelf_ispy.rules import deal
from playshelf_ispy.scene import FEWEST, MOST, Scene

_ = Translator(__name__)
_LONGEST_REMEMBERED = 1 << 16


class Scenes(ContentKind[Scene]):
    name = "scenes"
    caption = N_("Scenes")
    icon = "🏞️"

    def claims(self, source: Source) -> bool:
        return _holds_scene(source) or _from_kids_only(source)

    def owns(self, source: Source) -> bool:
        return _holds_scene(source) or (_from_kids_only(source) and _in_drawer(source))

    def starts_from(self, source: Source) -> bool:
        return PICTURE.claims(source)

    def playable(self, source: Source) -> bool:
        """A broken scene is no draft: it is offered, so that it can say what is wrong with it."""
        try:
            if (file := scene_file(source)) is None:
                return not PICTURE.claims(_picture(source))
            if (count := _count_if_sized(file, file.head(_LONGEST_REMEMBERED))) is None:
                reader = SceneFile(file, [])
                count = sum(map(len, reader.marks(reader.size() or _size_for_counting(reader))))
        except ContentError:
            return True
        return FEWEST <= count <= MOST

    def read(self, source: Source, problems: list[Problem]) -> Scene:
        scene = read_scene(source, problems)
        if not scene.playable and (file := scene_file(source)):
            cause = _.plural(
                "This scene has {count} object, so it is a draft and is not offered for play.",
                "This scene has {count} objects, so it is a draft and is not offered for play.",
                scene.count,
            )
            mend = _("Give it from {fewest} to {most} in the editor.").format(fewest=FEWEST, most=MOST)
            problems.append(ContentError(str(file), cause, mend).problem("warning"))
        elif not scene.playable and not problems:
            cause = _("No objects are marked in this picture yet.")
            problems.append(ContentError(str(source), cause, _("Open it in the I Spy editor.")).problem("warning"))
        return scene

    def thumbnail(self, source: Source, size: int) -> Image:
        if scene_file(source) is None:
            return PICTURE.thumbnail(source, size)
        return fit_picture(painted(deal(read_scene(source, [], size), 1, 0, "en")), size, size)

    def describe(self, content: Scene) -> dict[str, object]:
        return as_data(content) | {"count": content.count, "draft": not content.playable}

    def title(self, source: Source) -> str:
        with suppress(ContentError):
            if file := scene_file(source):
                return in_language(SceneFile(file, []).title()) or source.title
        return source.title

    def sidecars(self, source: Source) -> list[Source]:
        return [file for suffix in (".data", ".icon") if (file := file_beside(source, suffix))]


def scene_file(source: Source) -> Source | None:
    """Its `scene.toml`, from which the names of the scene's other files are counted."""
    if source.is_folder:
        return source.as_root().find(FILE)
    return source.as_root() if source.suffix == ".toml" else None


def read_scene(source: Source, problems: list[Problem], largest: int = LARGEST) -> Scene:
    """A lone picture is a scene with nothing marked."""
    if file := scene_file(source):
        name = (source if source.is_folder else source.parent).title
        return SceneFile(file, problems).scene({"": name} if name else {}, largest)
    if source.is_folder:
        cause = _("There is no scene.toml here.")
        raise ContentError(str(source), cause, _("Open a picture in the I Spy editor to make a scene."))
    picture = _picture(source)
    scene = unmarked(picture.as_root(), {"": picture.title} if picture.title else {}, largest)
    if _from_kids_only(picture):
        cause = _("Only the picture of a Kids Only scene can be read, so its objects must be marked again.")
        problems.append(ContentError(str(picture), cause, _("Open it in the I Spy editor.")).problem("warning"))
    return scene


def _from_kids_only(source: Source) -> bool:
    """Only the picture of such a scene can be used: the layout of its `.data` is unpublished."""
    if source.suffix != ".iff" or source.is_folder:
        return False
    # Dot 2 Dot keeps its points in a `.data` file too.
    return _in_drawer(source) or (bool(file_beside(source, ".data")) and "dot2dot" not in source.parent.name.lower())


def _in_drawer(source: Source) -> bool:
    return source.parent.name.lower() in ("ispyfiles", "ispyfilesed")


def _picture(source: Source) -> Source:
    return (source.suffix == ".data" and file_beside(source, ".iff")) or source


def _holds_scene(source: Source) -> bool:
    with suppress(ContentError):
        return source.is_folder and source.find(FILE) is not None
    return False


@lru_cache(maxsize=128)
def _count_if_sized(file: Source, text: bytes) -> int | None:
    """Every scene is counted at each Next, so this is remembered. None if `text` alone does not decide it."""
    reader = SceneFile(file, [])
    size = reader.size() if len(text) < _LONGEST_REMEMBERED else None
    return sum(map(len, reader.marks(size))) if size else None


def _size_for_counting(reader: SceneFile) -> tuple[float, float]:
    """Only a scene with enough objects is worth the look at its picture, to see whether they are all inside."""
    anywhere = math.inf, math.inf
    if sum(map(len, reader.marks(anywhere))) < FEWEST:
        return anywhere
    return reader.scene({}, largest=16).size
