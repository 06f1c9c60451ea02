"""Finds the font files: Playshelf's own, and those of Windows and macOS, which have no fontconfig to ask."""

from __future__ import annotations

import os
import sys
from collections.abc import Iterable
from functools import cache
from pathlib import Path

from playshelf.folders import package_folder

_LIKELIEST = (
    # Windows
    *("segoeui.ttf", "arial.ttf", "msyh.ttc", "yugothm.ttc", "malgun.ttf", "nirmala.ttc", "nirmala.ttf"),
    *("leelawui.ttf", "ebrima.ttf", "mmrtext.ttf", "gadugi.ttf", "himalaya.ttf", "seguisym.ttf"),
    # macOS
    *("arial unicode.ttf", "geezapro.ttc", "applesdgothicneo.ttc", "kefa.ttc", "khmer sangam mn.ttf"),
    *("sinhala sangam mn.ttc", "myanmar sangam mn.ttc", "apple symbols.ttf"),
)
"""Each system's own plain faces, which are tried before all others."""
_UNFIT = ("lastresort", "emoji", "seguiemj")
"""The first has a box for every letter, and the others are in colour."""


@cache
def text_font_file() -> Path:
    """Lexend, whose a and g are the ones that children learn to write."""
    return package_folder("fontpkg_lexend") / "files" / "Lexend[wght].ttf"


@cache
def fallback_font_file() -> Path:
    """Noto Sans, for the Greek and Cyrillic that Lexend lacks."""
    return package_folder("fontpkg_noto_sans") / "files" / "NotoSans[wdth,wght].ttf"


def font_folders() -> list[Path]:
    """The system's, and the one for fonts that a user has added."""
    if sys.platform == "win32":
        places = {"WINDIR": "Fonts", "LOCALAPPDATA": "Microsoft/Windows/Fonts"}
        return [Path(os.environ[name], inside) for name, inside in places.items() if name in os.environ]
    return [Path("/System/Library/Fonts"), Path("/Library/Fonts"), Path.home() / "Library/Fonts"]


@cache
def font_files() -> tuple[str, ...]:
    """The system's font files, the likeliest first. A family's plain face has its shortest name."""

    def rank(file: Path) -> tuple[int, int, str]:
        name = file.name.lower()
        return _LIKELIEST.index(name) if name in _LIKELIEST else len(_LIKELIEST), len(name), name

    found = (Path(folder, name) for top in font_folders() for folder, _inner, names in os.walk(top) for name in names)
    fonts = (file for file in found if file.suffix.lower() in (".ttf", ".ttc", ".otf"))
    return tuple(str(file) for file in sorted(fonts, key=rank) if not any(word in file.name.lower() for word in _UNFIT))


def fonts_named(names: Iterable[str]) -> tuple[str, ...]:
    return tuple(file for name in names for file in font_files() if Path(file).name.lower() == name.lower())
