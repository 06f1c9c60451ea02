"""An emoji as a sticker, with a white edge cut round it."""

from __future__ import annotations

from functools import lru_cache

from PIL import Image

from playshelf.media import Source, render_picture
from playshelf.ui import Drawable
from playshelf.ui.drawing.pictures import Thumbnail, symbol_file

_EDGE = 0.04


@lru_cache(maxsize=512)
def sticker_picture(emoji: str) -> Drawable:
    """One that this version does not know is a star."""
    file = symbol_file(emoji) or symbol_file("⭐")
    return Thumbnail(Source(file), "sticker", _cut_out, lambda _source: []) if file else emoji


def _cut_out(source: Source, pixels: int) -> Image.Image:
    from PIL import ImageFilter

    inner = max(1, round(pixels * (1 - 5 * _EDGE)))
    art, face = render_picture(source, inner, inner, False).convert("RGBA"), Image.new("RGBA", (pixels, pixels))
    face.paste(art, ((pixels - art.width) // 2, (pixels - art.height) // 2))
    spread = face.getchannel("A").filter(ImageFilter.GaussianBlur(pixels * _EDGE * 0.75))
    outline = spread.point(lambda alpha: max(0, min(255, (alpha - 14) * 12)))
    sticker, paper = Image.new("RGBA", face.size, "#3A2E4D"), Image.new("RGBA", face.size, "white")
    shadow = outline.filter(ImageFilter.GaussianBlur(pixels * 0.012)).point(lambda alpha: alpha * 2 // 5)
    sticker.putalpha(shadow.transform(face.size, Image.Transform.AFFINE, (1, 0, 0, 0, 1, -pixels * 0.012)))
    paper.putalpha(outline)
    sticker.alpha_composite(paper)
    sticker.alpha_composite(face)
    return sticker
