"""File names: which are the same, which are junk, how they sort and how they are shown."""

from __future__ import annotations

import re
import unicodedata
from functools import lru_cache
from typing import NamedTuple

from playshelf.decoding import encodings_of
from playshelf.portable.names import MARK, folded

_JUNK = frozenset({"thumbs.db", "ehthumbs.db", "desktop.ini", "__macosx", "$recycle.bin", "icon\r"})

# Left for `re` to compile at first use, which spares the start 4 ms.
_MADE_BY_A_MACHINE = r"""(?xi)
      (img|dsc[a-z]?|dcp|pxl|mvimg|pano|burst|cimg|pict|gopr|dji|imag|imgp|sdc|wp|mg|fb[ ]img|(?-i:SAM|WIN)|p(?=\d{7}))
        [ -]?e?\d{3,}.*
    | (image|photo|picture|scan|received|signal|snapchat|telegram|viber[ ]image|messenger[ ]creation)[ -]?\d{4,}.*
    | (whatsapp[ ](image|bild)|(image|imagen|imagem|immagine)[ ](de[ ]|do[ ])?whatsapp|photo[ ]on[ ]\d).*
    | (screen[ ]?shot|bildschirmfoto|capture[ ]d.[ée]cran|captura[ ]de[ ](pantalla|tela)|schermafbeelding|schermata)
        (?![a-z]).*
    | (\d{4}[-. ]?\d\d[-. ]?\d\d[ t-]+\d\d|\d{3}[ ]\d{4}$|\d{8,}).*
    | .*[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}.*
    | [0-9a-f]{20,}
    | fullsizerender.*
    | (download(file)?|images?|img|unnamed|untitled([ -]design)?|pasted[ ]image|(max|hq|mq|sd)(res)?default
      |téléchargement|télécharger|sans[ -](titre|nom)|descargar?|imagen|sin[ -]título|unbenannt|herunterladen|transferir
      |(?-i:OIP|OIF|Unknown|th|index))([ -]?\d+)?
    """


class GivenName(NamedTuple):
    name: str = ""
    written: str = ""
    """What the picture was called when an editor saved it in a set."""
    stamp: str = ""
    """Changes with its name, and with those of the files in it."""


def is_junk(name: str) -> bool:
    return name.startswith((".", "~$")) or name.lower() in _JUNK


def natural_order(name: str) -> tuple[list[str | int], str]:
    """A sort key that puts 2 before 10."""
    pieces = re.split(r"(\d{1,30})", folded(name))
    return [int(piece) if index % 2 else piece for index, piece in enumerate(pieces)], name


def readable(name: str) -> str:
    """The name with composed accents, and with any bytes that the system could not decode made into text."""
    return name if name.isascii() else "/".join(map(_readable, name.split("/")))


@lru_cache(maxsize=4096)
def _readable(name: str) -> str:
    if re.search("[\udc80-\udcff]", name):
        data = name.encode(errors="surrogateescape")
        name = data.decode(next(iter(encodings_of(data)), "utf-8"), "replace")
    return unicodedata.normalize("NFC", name)


def title_of(stem: str) -> str:
    """The name to show and speak, or nothing if a camera, a browser or another program made it up."""
    title = " ".join(re.sub(rf"{MARK}(?=( \(\d+\))?$)", "", readable(stem)).replace("_", " ").split())
    original = re.sub(r" ?\(\d+\)$", "", title)  # A second file of the same name is numbered.
    return "" if re.fullmatch(_MADE_BY_A_MACHINE, original) else title
