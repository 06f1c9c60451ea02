"""Knows files by their names, and says what to do with one that cannot be used."""

from __future__ import annotations

import re
from collections.abc import Iterable

from playshelf.translation import N_, _

PICTURE_SUFFIXES = frozenset(
    {".png", ".jpg", ".jpeg", ".jpe", ".jfif", ".gif", ".bmp", ".webp", ".tif", ".tiff", ".svg"}
    | {".heic", ".heif", ".hif", ".avif", ".iff", ".ilbm", ".lbm", ".tile"}
)
"""How the names of the pictures that can be read end, in lower case and with the dot."""
SOUND_SUFFIXES = (".wav", ".flac", ".ogg", ".oga", ".opus", ".mp3", ".m4a", ".aac", ".au", ".8svx")
"""The same for sounds. Of several beside a picture, the first is its spoken name."""
_PACKAGES = (
    ".docx .docm .dotx .xlsx .xlsm .xlsb .xltx .pptx .pptm .ppsx .potx .odt .ott .ods .ots .odp .odg .pages .numbers "
    ".key .epub .xps .oxps .whl .apk .sb2 .sb3 .h5p .notebook .flipchart .apkg .kra .ora"
)
PACKAGES = frozenset(_PACKAGES.split())
"""Zips that are one document or program. Their pictures are logos and icons, so they are not opened as folders."""

_DOCUMENT = N_("This kind of document cannot be opened. Save it as .docx or .xlsx for its words, or as PDF to colour.")
_SLIDES = N_("This is a presentation. Save it as PDF to colour its pages, or save its pictures in a folder.")
_WHEEL = N_("This is a Python package, not content. If it is an activity, install it on the Plugins page.")
_JCLIC = N_("This is a JClic project, which Playshelf cannot play. Copy the pictures that you want into a folder.")
_PROJECT = N_("This is another program’s project, which Playshelf cannot play. Save its pictures in a folder.")
_ADVICE = {
    ".doc .docm .dotx .odt .ott .xlsb .xltx .ots .pages .numbers .epub .xps .oxps .pub .wps": _DOCUMENT,
    ".ppt .pptx .pptm .pps .ppsx .potx .odp .odg .key .notebook .flipchart": _SLIDES,
    ".gdoc .gsheet .gslides": N_("This is only a link to a Google document. Download it as .docx, .xlsx or PDF."),
    ".whl": N_("This may be a plugin. If it is in a zip, unpack that. Then drop the .whl file itself on the window."),
    ".jclic": _JCLIC,
    ".sb2 .sb3 .h5p .apk": _PROJECT,
    ".apkg": N_("This is an Anki deck. Export it from Anki as notes in plain text."),
    ".pdf": N_("A PDF gives only colouring pages. For its words, copy them and paste them into an editor."),
    ".txt .csv .tsv .rtf .docx .xlsx .xlsm .xls .ods": N_(
        "No words were taken from this. Word Search and Pairs want one on each line; a class goes on the Children page."
    ),
    ".psd .xcf .kra .ora .ai .eps .svgz .jxl .dng .cr2 .cr3 .nef .arw .orf .rw2 .raf .wmf .emf": N_(
        "This kind of picture cannot be read. Save it as PNG or JPEG."
    ),
    ".mp4 .mov .m4v .avi .mkv .webm .wmv .mpg .3gp": N_("Playshelf plays no videos. Save a still picture from it."),
    ".wma .aif .aiff .amr .mid .midi": N_("This kind of sound cannot be played. Save it as MP3 or WAV."),
    ".rar .7z .tar .gz .tgz .bz2 .xz .lha .lzh": N_(
        "This kind of archive cannot be opened. Unpack it, and use the folder."
    ),
}
_BY_SUFFIX = {suffix: advice for suffixes, advice in _ADVICE.items() for suffix in suffixes.split()}
_BY_MARKER = {
    r".+\.jclic": _JCLIC,
    r".+\.dist-info": _WHEEL,
    r"\[content_types\]\.xml|mimetype": N_("This is a document under another name. Open it, and save it again."),
    r"h5p\.json": _PROJECT,
}


def advice_on(suffix: str) -> str:
    """Why a file with this extension went unused, and the mend. Empty for a type that is not known."""
    return _(advice) if (advice := _BY_SUFFIX.get(suffix)) else ""


def advice_on_folder(names: Iterable[str]) -> str:
    """Advice on a folder or zip that holds these names, if they show it to be another program's."""
    listed = "\n".join(names).lower()
    return next((_(text) for name, text in _BY_MARKER.items() if re.search(f"(?m)^({name})$", listed)), "")
