"""Which lines a package needs a clip for. This needs no speech model."""

from __future__ import annotations

import string
from collections.abc import Iterator
from pathlib import Path

from playshelf.children.animals import ANIMALS
from playshelf.cli.project import Declared
from playshelf.folders import package_folder
from playshelf.media import Source, dictionary
from playshelf.sound.voice.clips import clip_name, sentences
from playshelf.translation import HOST, SOURCE_LANGUAGE, language, use_language


def wanted(package: Path) -> dict[str, str]:
    """Each English sentence by its clip's file name. A plugin leans on the host's clips."""
    before = language()
    use_language(SOURCE_LANGUAGE)
    try:
        texts = [*(_common() if package.name == HOST else _declared(package)), *_listed(package)]
    finally:
        use_language(before)
    taken = {} if package.name == HOST else wanted(package_folder(HOST))
    lines: dict[str, str] = {}
    for sentence in (sentence for text in texts for sentence in sentences(text)):
        if clip_name(sentence) not in taken:
            lines.setdefault(clip_name(sentence), sentence)
    return lines


def _common() -> Iterator[str]:
    yield from string.ascii_uppercase
    yield from map(str, range(101))
    for topic in dictionary():
        yield topic.names["en"]
        yield from (thing.names["en"] for thing in topic.things)
    yield from ANIMALS.values()


def _listed(package: Path) -> list[str]:
    file = package / "voice" / "lines.txt"
    return [line for _number, line in Source(file).lines() if not line.startswith("#")] if file.exists() else []


def _declared(package: Path) -> Iterator[str]:
    declared = Declared(package)
    for spec in declared.activities:
        yield from (spec.title, spec.about, spec.help, *spec.levels, spec.custom_level)
    yield from (kind.caption for kind in declared.kinds().values())
    yield from (pack.title for pack in declared.packs)
    yield from (kind.title(item) for kind, item in declared.items())
