"""Draws the icons and the installer's pictures from Playshelf's own icon."""

from __future__ import annotations

from pathlib import Path

from PIL import Image

from packager.tools import ROOT
from playshelf.media import load_picture

ICON = ROOT / "host" / "playshelf" / "icon.svg"
_SKY = "#DFF1FC"


def _icon(size: int) -> Image.Image:
    return load_picture(ICON, size)


def for_windows(folder: Path) -> None:
    sizes = 16, 20, 24, 32, 40, 48, 64
    _icon(256).save(
        folder / "playshelf.ico", sizes=[(each, each) for each in (*sizes, 256)], append_images=[*map(_icon, sizes)]
    )
    # Twice the size that it is shown at, for screens at 200%.
    side, logo = Image.new("RGB", (328, 628), _SKY), _icon(256)
    side.paste(logo, (36, 70), logo)
    side.save(folder / "side.bmp")
