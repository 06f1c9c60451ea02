"""Brings each package's locale/*.po up to date with the text in its code, specs and bundled content.

Run it after changing any text, then fill in the empty translations that it counts. Where a plugin has the host's very
text, the host's translation is put in as "fuzzy": check it, and delete that mark. Packages may be named.
The languages are those of the host's catalogues: to begin another, make an empty host/playshelf/locale/<code>.po.
"""

from __future__ import annotations

import io
import sys
from pathlib import Path

from babel.messages import Catalog, Message, pofile

from playshelf.cli.translating import Text, is_translated, suggest, texts_in

ROOT = Path(__file__).parents[1]
HOST = ROOT / "host" / "playshelf"
PACKAGES = [HOST, *sorted(ROOT.glob("plugins/*/playshelf_*")), *sorted(ROOT.glob("extras/*/playshelf_*"))]
LANGUAGES = sorted(file.stem for file in HOST.glob("locale/*.po"))


def read(package: Path, language: str) -> Catalog:
    file = package / "locale" / f"{language}.po"
    return pofile.read_po(io.BytesIO(file.read_bytes() if file.exists() else _header(language)))


def untranslated(package: Path, language: str) -> list[Text]:
    known = {message.id for message in read(package, language) if is_translated(message)}
    return [text for text in texts_in(package) if text not in known]


def update(package: Path, language: str) -> None:
    old, new = read(package, language), pofile.read_po(io.BytesIO(_header(language)))
    for text in texts_in(package):
        new[text] = old[text] if text in old else Message(text)
    suggest(new, read(HOST, language))
    missing = [message for message in new if message.id and not is_translated(message)]
    header = _header(language)
    (package / "locale").mkdir(exist_ok=True)
    with (package / "locale" / f"{language}.po").open("wb") as stream:
        stream.write(header)
        pofile.write_po(stream, new, width=120, omit_header=True, sort_output=True)
    print(f"{package.name}, {language}: {len(missing)} to translate")


def _header(language: str) -> bytes:
    """With the plural rule of the host's catalogue, or else CLDR's."""
    plural = pofile.read_po(io.BytesIO((HOST / "locale" / f"{language}.po").read_bytes()), language).plural_forms
    lines = [f"Language: {language}", f"Plural-Forms: {plural}", "Content-Type: text/plain; charset=utf-8"]
    return "".join(['msgid ""\nmsgstr ""\n', *(f'"{line}\\n"\n' for line in lines), "\n"]).encode()


if __name__ == "__main__":
    for each in [package for package in PACKAGES if package.name in sys.argv[1:] or not sys.argv[1:]]:
        for code in LANGUAGES:
            update(each, code)
