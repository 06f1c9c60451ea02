"""Pets as a kind of content."""

from __future__ import annotations

from contextlib import suppress
from dataclasses import asdict

from PIL import ImageOps
from PIL.Image import Image

from playshelf import N_, ContentError, ContentKind, Problem
from playshelf.media import Source, fit_picture, is_picture
from playshelf_screenmate.formats.reading import FILE, is_renamed_script, name_of, read_pet, script_file
from playshelf_screenmate.formats.script_reader import read_script
from playshelf_screenmate.pet import Cursor, Pet


class Pets(ContentKind[Pet]):
    name = "pets"
    caption = N_("Pets")
    icon = "🐾"
    kept_as_folder = True
    can_be_finished = False

    def claims(self, source: Source) -> bool:
        with suppress(ContentError):
            if source.is_folder:
                return script_file(source) is not None
            return source.name.lower() == FILE or is_renamed_script(source)
        return False

    def owns(self, source: Source) -> bool:
        return self.claims(source)

    def starts_from(self, source: Source) -> bool:
        return is_picture(source)

    def read(self, source: Source, problems: list[Problem]) -> Pet:
        return read_pet(source, problems)

    def thumbnail(self, source: Source, size: int) -> Image:
        """The first image that it shows, without the empty space round it."""
        pet = read_pet(source, [])
        shown = [pet.images[frame.image - 1] for frame in pet.actions[pet.start].frames]
        image = next((image for image in (*shown, *pet.images) if image.getbbox()), shown[0])
        drawing = image.crop(image.getbbox())
        across, down = ((max(drawing.size) - side) // 2 for side in drawing.size)
        # Square, since a tile crops any other shape and would clip its wings.
        return fit_picture(ImageOps.expand(drawing, (across, down)), size, size)

    def describe(self, content: Pet) -> dict[str, object]:
        return {
            "name": content.name,
            "image_size": list(content.size),
            "images": len(content.images),
            "start": content.start,
            "actions": {str(number): asdict(action) for number, action in content.actions.items()},
            "title_picture": {"size": list(content.title_picture.size)} if content.title_picture else None,
            "cursor": _described(content.cursor),
            "hold_cursor": _described(content.hold_cursor),
            "frame_time": round(content.frame_seconds * 1000),
            "scale": content.scale,
            "walks": content.walks,
            "treat": content.treat,
            "reactions": dict(content.reactions),
            "setup": dict(content.setup),
        }

    def title(self, source: Source) -> str:
        with suppress(ContentError):
            if file := script_file(source):
                return name_of(read_script(file.read_text(), str(file), []), source)
        return source.title

    def sidecars(self, source: Source) -> list[Source]:
        with suppress(ContentError):
            if not source.is_folder:
                script, folder = read_script(source.read_text(), str(source), []), source.as_root().parent
                names = script.bitmap, script.mask, script.title, script.cursor, script.hold_cursor
                return list(dict.fromkeys(file for name in names if (file := folder.find(name)) and not file.is_folder))
        return []


def _described(cursor: Cursor | None) -> dict[str, object] | None:
    return {"size": list(cursor.picture.size), "hot_spot": list(cursor.hot_spot)} if cursor else None
