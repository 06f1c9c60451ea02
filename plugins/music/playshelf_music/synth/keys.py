"""Makes any key of any instrument, all equally loud."""

from __future__ import annotations

import numpy as np

from playshelf_music.synth import blown, struck
from playshelf_music.synth.instruments import Instrument
from playshelf_music.synth.waves import RATE, Tone, Wave
from playshelf_music.tune import HIGHEST, LOWEST

LOUDNESS = 0.07
"""About that of the host's own sounds. Three notes and a rhythm fit in the speakers; the band turns more down."""
_JUDGED = 8192
"""The samples by which a note's loudness is judged: the fifth of a second over which the ear adds sound up."""
_MAKERS = {
    "piano": struck.piano,
    "organ": blown.organ,
    "guitar": struck.guitar,
    "flute": blown.flute,
    "vox": blown.vox,
    "xylophone": struck.xylophone,
}


def tone_of(instrument: Instrument, pitch: int) -> Tone:
    if not LOWEST <= pitch <= HIGHEST:
        raise ValueError(f"There is no key {pitch}. Use {LOWEST} to {HIGHEST}.")
    tone = _MAKERS[instrument.id](440 * 2 ** ((pitch - 69) / 12), np.random.default_rng(pitch))
    return Tone(tone.wave * (LOUDNESS / _loudness(tone.wave[:_JUDGED])), tone.loop_from)


def _loudness(wave: Wave) -> float:
    """The root mean square, with the treble counting 4 dB more, much as broadcasters measure it."""
    treble = (np.fft.rfftfreq(len(wave), 1 / RATE) / 1700) ** 4
    power = abs(np.fft.rfft(wave)) ** 2 * (1 + 2.5 * treble) / (1 + treble)
    return float(np.sqrt(2 * power.sum()) / len(wave))
