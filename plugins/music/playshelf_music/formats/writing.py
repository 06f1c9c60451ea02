"""Writes a tune as TOML, with each note's timing to the millisecond."""

from __future__ import annotations

from playshelf.media import toml_value
from playshelf_music.formats.spelling import spelt
from playshelf_music.tune import Tune


def toml_of(tune: Tune) -> bytes:
    lines = [
        f"title = {toml_value(tune.title)}",
        f"picture = {toml_value(tune.picture)}",
        f"tempo = {tune.tempo}",
        "played = '''",
        *(f"{spelt(note.pitch):3} {note.start:7.3f} {max(note.length, 0.001):6.3f}" for note in tune.notes),
        "'''",
        "",
    ]
    return "\n".join(lines).encode(errors="replace")
