"""Brings each package's locale/*.po up to date with the text in its code, specs and bundled content.

Run it after changing any text, then fill in the empty translations that it counts. Packages may be named.
"""

from __future__ import annotations

import io
import sys
from pathlib import Path

from babel.messages import Catalog, pofile

from playshelf.cli.translating import Text, texts_in

ROOT = Path(__file__).parents[1]
HOST = ROOT / "host" / "playshelf"
PACKAGES = [HOST, *sorted(ROOT.glob("plugins/*/playshelf_*"))]
LANGUAGES = {"fr": "nplurals=2; plural=(n > 1);"}
"""Each with its plural rule."""


def read(package: Path, language: str) -> Catalog:
    file = package / "locale" / f"{language}.po"
    return pofile.read_po(io.BytesIO(file.read_bytes() if file.exists() else _header(language)))


def untranslated(package: Path, language: str) -> list[Text]:
    """A plugin may lean on the host's catalogue."""
    catalogues = [read(each, language) for each in (package, HOST)]
    known = {m.id for catalogue in catalogues for m in catalogue if m.string and (not m.pluralizable or all(m.string))}
    return [text for text in texts_in(package) if text not in known]


def update(package: Path, language: str) -> None:
    old, missing = read(package, language), untranslated(package, language)
    new = pofile.read_po(io.BytesIO(_header(language)))
    for text in texts_in(package):
        if text in old or text in missing:
            new.add(text, old[text].string if text in old else None)
    (package / "locale").mkdir(exist_ok=True)
    with (package / "locale" / f"{language}.po").open("wb") as stream:
        stream.write(_header(language))
        pofile.write_po(stream, new, width=120, omit_header=True, sort_output=True)
    print(f"{package.name}, {language}: {len(missing)} to translate")


def _header(language: str) -> bytes:
    lines = [f"Language: {language}", f"Plural-Forms: {LANGUAGES[language]}", "Content-Type: text/plain; charset=utf-8"]
    return "".join(['msgid ""\nmsgstr ""\n', *(f'"{line}\\n"\n' for line in lines), "\n"]).encode()


if __name__ == "__main__":
    for each in [package for package in PACKAGES if package.name in sys.argv[1:] or not sys.argv[1:]]:
        for code in LANGUAGES:
            update(each, code)
