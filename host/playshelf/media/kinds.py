"""The kinds of content that any activity may ask for: a picture, a folder of pictures, and a sound."""

from __future__ import annotations

from contextlib import suppress

from PIL import Image

from playshelf.media.content_kind import ContentKind
from playshelf.media.file_types import PICTURE_SUFFIXES, SOUND_SUFFIXES
from playshelf.media.pictures import check_picture, emoji_picture, is_picture, load_picture, render_picture
from playshelf.media.sound import Sound, is_sound, load_sound
from playshelf.media.source import Source, file_beside
from playshelf.problems import ContentError, Problem
from playshelf.translation import N_, HostText, _

_LARGEST = 2400
_LARGEST_DRAWING = 1600
"""A drawing costs time by the pixel, and this is as large as a 4K screen shows one."""


class PictureKind(ContentKind[Image.Image]):
    """One picture, with the Kids Only `name.icon` and its spoken name, if they are beside it."""

    name = "pictures"
    caption: str = HostText(N_("Pictures"))

    def claims(self, source: Source) -> bool:
        return _is_meant_as_picture(source)

    def read(self, source: Source, problems: list[Problem]) -> Image.Image:
        image = load_picture(source, _LARGEST_DRAWING if source.suffix == ".svg" else _LARGEST)
        for link in image.info.pop("left_out", ()):
            cause = _("The drawing links to “{name}”, which was left out.").format(name=link)
            problems.append(ContentError(str(source), cause, _("Embed it in the drawing.")).problem("warning"))
        image.info["title"] = source.title
        return image

    def thumbnail(self, source: Source, size: int) -> Image.Image:
        if icon := file_beside(source, ".icon"):
            check_picture(source)
            with suppress(ContentError):
                return render_picture(icon, size, size)
        return render_picture(source, size, size)

    def sidecars(self, source: Source) -> list[Source]:
        return list(filter(None, (file_beside(source, ".icon"), sound_beside(source))))

    def describe(self, content: Image.Image) -> dict[str, object]:
        width, height = content.info.get("original_size", content.size)
        title, aspect = content.info.get("title", ""), content.info.get("aspect", 1.0)
        return {"title": title, "width": width, "height": height, "aspect": aspect}


class PictureFolderKind(ContentKind[list[Source]]):
    """A folder or zip with pictures directly in it."""

    name = "picture-folders"
    caption: str = HostText(N_("Pictures"))

    def claims(self, source: Source) -> bool:
        try:
            children = source.children()
        except ContentError:
            # A zip that cannot be opened should show as broken, and say why.
            return source.suffix == ".zip"
        by_name = any(child.suffix in PICTURE_SUFFIXES for child in children)
        return by_name or any(map(_is_meant_as_picture, children))

    def read(self, source: Source, problems: list[Problem]) -> list[Source]:
        pictures = []
        for child in filter(_is_meant_as_picture, source.children()):
            try:
                check_picture(child)
            except ContentError as error:
                problems.append(error.problem("warning"))
            else:
                pictures.append(child)
        if not pictures:
            raise _no_pictures(source)
        return pictures

    def thumbnail(self, source: Source, size: int) -> Image.Image:
        gap = size // 32
        side = max(1, (size - gap) // 2)
        corners = [(left, top) for top in (0, size - side) for left in (0, size - side)]
        collage = Image.new("RGBA", (size, size))
        for child in filter(_is_meant_as_picture, source.children()):
            with suppress(ContentError):
                collage.paste(render_picture(child, side, side, cover=True), corners[0])
                del corners[0]
            if not corners:
                break
        if len(corners) == 4:
            raise _no_pictures(source)
        return collage

    def describe(self, content: list[Source]) -> dict[str, object]:
        return {"pictures": [{"file": picture.relative, "title": picture.title} for picture in content]}


class SoundKind(ContentKind[Sound]):
    """One sound file."""

    name = "sounds"
    caption: str = HostText(N_("Sounds"))
    icon = "🔊"

    def claims(self, source: Source) -> bool:
        return not source.is_folder and (source.suffix in SOUND_SUFFIXES or is_sound(source))

    def read(self, source: Source, problems: list[Problem]) -> Sound:
        return load_sound(source)

    def thumbnail(self, source: Source, size: int) -> Image.Image:
        return emoji_picture(self.icon, size)

    def describe(self, content: Sound) -> dict[str, object]:
        return {"seconds": round(content.seconds, 3), "rate": content.rate, "channels": content.channels}


def sound_beside(picture: Source) -> Source | None:
    """The sound file that is named like this picture, in any letter case. It is the picture's spoken name."""
    return next((sound for suffix in SOUND_SUFFIXES if (sound := file_beside(picture, suffix))), None)


def _is_meant_as_picture(source: Source) -> bool:
    return (
        not source.is_folder and source.suffix != ".icon" and (source.suffix in PICTURE_SUFFIXES or is_picture(source))
    )


def _no_pictures(source: Source) -> ContentError:
    cause = _("There are no pictures here that can be read.")
    return ContentError(str(source), cause, _("Choose a folder or zip with PNG or JPEG pictures directly in it."))


PICTURE = PictureKind()
"""One picture, read as a Pillow image."""
PICTURE_FOLDER = PictureFolderKind()
"""A folder or zip of pictures, read as a list of `Source`."""
SOUND = SoundKind()
"""One sound file, read as a `Sound`."""
