"""Which lines each package needs a clip for. This needs neither Piper nor Whisper, so the tests use it too."""

from __future__ import annotations

import string
from collections.abc import Iterator
from importlib import import_module
from pathlib import Path

from playshelf.children.animals import ANIMALS
from playshelf.media import Source, dictionary
from playshelf.plugins.discovery import Installed
from playshelf.sound.voice.clips import clip_name, sentences

ROOT = Path(__file__).parents[1]
HOST = ROOT / "host" / "playshelf"
PACKAGES = [HOST, *sorted(ROOT.glob("plugins/*/playshelf_*")), *sorted(ROOT.glob("extras/*/playshelf_*"))]
SORTS = ("letters", "numbers", "words", "sentences")


def wanted(package: Path) -> dict[str, str]:
    """Each sentence by its clip's file name. A plugin leans on the host's clips."""
    texts = [*(_common() if package == HOST else _declared(package)), *_listed(package)]
    taken = {} if package == HOST else wanted(HOST)
    lines: dict[str, str] = {}
    for sentence in (sentence for text in texts for sentence in sentences(text)):
        if clip_name(sentence) not in taken:
            lines.setdefault(clip_name(sentence), sentence)
    return lines


def sort_of(line: str) -> str:
    if line.isdecimal():
        return "numbers"
    if len(line) == 1:
        return "letters"
    return "words" if len(line.split()) < 3 else "sentences"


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
    plugin = import_module(package.name)
    kinds = {}
    for spec in getattr(plugin, "playshelf_activities", list)():
        yield from (spec.title, spec.about, spec.help, *spec.levels, spec.custom_level)
        if kind := Installed(spec, "", package.name, package).kind():
            kinds[spec.id] = kinds[kind.name] = kind
            yield kind.caption
    for pack in getattr(plugin, "playshelf_content", list)():
        if kind := kinds.get(pack.activity or pack.kind):
            yield from map(kind.title, filter(kind.claims, Source(package / pack.folder).children()))
