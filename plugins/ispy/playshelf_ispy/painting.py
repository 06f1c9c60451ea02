"""A dealt scene as one picture, for thumbnails, paper and the magnifying glass."""

from __future__ import annotations

from PIL import Image, ImageOps

from playshelf.media import emoji_picture, fit_picture
from playshelf_ispy.rules import Hunt
from playshelf_ispy.scene import Box, Scene


def painted(hunt: Hunt) -> Image.Image:
    image = Image.alpha_composite(Image.new("RGBA", hunt.scene.image.size, "white"), hunt.scene.image)
    for thing in (sight.thing for sight in hunt.standing):
        left, top, right, bottom = _pixels(hunt.scene, thing.boxes[0])
        side = min(right - left, bottom - top)
        emoji = emoji_picture(thing.picture, side)
        corner = (left + right - side) // 2, (top + bottom - side) // 2
        image.alpha_composite(ImageOps.mirror(emoji) if thing.mirror else emoji, corner)
    return image


def cut_out(scene: Scene, box: Box, side: int = 256) -> Image.Image:
    """A square piece of the scene's own picture."""
    piece = scene.image.crop(_pixels(scene, box))
    if scene.picture.suffix == ".svg" and piece.height > piece.width:
        # A tall thing in a drawing has no head to keep, as one in a photo may.
        top = (piece.height - piece.width) // 2
        piece = piece.crop((0, top, piece.width, top + piece.width))
    return fit_picture(piece, side, side, cover=True)


def _pixels(scene: Scene, box: Box) -> tuple[int, int, int, int]:
    across, down = scene.image.width / scene.size[0], scene.image.height / scene.size[1]
    left, top = int(box.left * across), int(box.top * down)
    return left, top, left + max(1, round(box.width * across)), top + max(1, round(box.height * down))
