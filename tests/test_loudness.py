"""The pet and the tables are heard beside the host's own sounds, and never drown a win."""

from pathlib import Path

import numpy as np
import soundfile

import playshelf_tabletop
from playshelf_screenmate.screen import sounds

QUIETEST, LOUDEST = -27, -18


def loudness(wave):
    """In dBFS, of the loudest tenth of a second."""
    energy = np.cumsum(np.pad(wave**2, 4410))
    return 10 * np.log10((energy[4410:] - energy[:-4410]).max() / 4410)


def test_the_pet_and_the_tables_are_as_loud_as_the_host():
    waves = {name: np.frombuffer(sounds.sound(name).pcm, "<i2") / 32768 for name in sounds._RECIPES}
    waves |= {file.name: soundfile.read(file)[0] for file in Path(playshelf_tabletop.__file__).parent.rglob("*.flac")}
    assert [name for name, wave in waves.items() if not QUIETEST <= loudness(wave) <= LOUDEST] == []
