"""Lists the instruments."""

from __future__ import annotations

from dataclasses import dataclass
from pathlib import Path

from playshelf import N_
from playshelf_music.look import ART


@dataclass(frozen=True, kw_only=True)
class Instrument:
    id: str
    title: str
    icon: str | Path
    release: float
    """The seconds that a note takes to fade once its key is let go."""


INSTRUMENTS = (
    Instrument(id="piano", title=N_("Piano"), icon="🎹", release=0.25),
    Instrument(id="organ", title=N_("Organ"), icon=ART / "organ.svg", release=0.07),
    Instrument(id="guitar", title=N_("Guitar"), icon="🎸", release=0.3),
    Instrument(id="flute", title=N_("Flute"), icon=ART / "flute.svg", release=0.1),
    Instrument(id="vox", title=N_("Voice"), icon="🎤", release=0.14),
    Instrument(id="xylophone", title=N_("Xylophone"), icon=ART / "xylophone.svg", release=0.5),
)


def instrument_called(id: str) -> Instrument:
    for instrument in INSTRUMENTS:
        if instrument.id == id:
            return instrument
    raise ValueError(f"There is no instrument {id!r}. Use one of: {', '.join(each.id for each in INSTRUMENTS)}.")
