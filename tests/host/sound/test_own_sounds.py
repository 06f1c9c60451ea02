"""The bundled sounds are clean, even, in key, and what the script makes."""

import runpy
from pathlib import Path

import numpy as np
import pytest
import soundfile

from playshelf import sound
from playshelf.sound import BUILT_IN

FOLDER = Path(sound.__file__).parent / "sounds"
EVERY = (*BUILT_IN, "boing", "purr")


def read(name, folder=FOLDER):
    samples, rate = soundfile.read(folder / f"{name}.wav")
    assert (rate, samples.ndim) == (44100, 1)
    return samples


def loudness(name):
    return 10 * np.log10(np.convolve(read(name) ** 2, np.ones(4410)).max() / 4410)


def spectrum(name):
    return np.fft.rfftfreq(2**17, 1 / 44100), abs(np.fft.rfft(read(name), 2**17)) ** 2


@pytest.mark.parametrize("name", EVERY)
def test_no_clipping_offset_click_or_hiss(name):
    samples = read(name)
    assert abs(samples).max() < 0.5
    assert abs(samples.mean()) < 1e-5
    assert samples[0] == samples[-1] == 0
    assert abs(samples[:4]).max() < 0.005
    assert abs(samples[-44:]).max() < 0.0005
    hertz, power = spectrum(name)
    assert power[hertz > 8000].sum() < 0.001 * power.sum()


@pytest.mark.parametrize("name", [name for name in BUILT_IN if name != "pop"])
def test_the_strongest_pitch_is_in_the_pentatonic_scale_of_c(name):
    """Pop is a glide, and has no one pitch."""
    hertz, power = spectrum(name)
    semitones = 12 * np.log2(hertz[power.argmax()] / 261.63)
    assert round(semitones) % 12 in (0, 2, 4, 7, 9)


def test_loudness_is_even_but_for_the_soft_hover():
    levels = [loudness(name) for name in BUILT_IN if name != "hover"]
    assert max(levels) - min(levels) < 6
    assert loudness("hover") < min(levels) - 10


def test_wrong_is_gentle():
    hertz, power = spectrum("wrong")
    assert power[hertz > 1000].sum() < 0.02 * power.sum()
    assert loudness("wrong") < loudness("right")


def test_the_files_are_what_the_script_makes(tmp_path):
    runpy.run_path(str(Path(__file__).parents[3] / "scripts" / "make_sounds.py"))["main"](tmp_path)
    assert sorted(path.stem for path in tmp_path.iterdir()) == sorted(EVERY)
    for name in EVERY:
        assert abs(read(name) - read(name, tmp_path)).max() <= 1 / 32768
