"""The instruments and rhythms, judged from their samples."""

import io
import subprocess
import sys
from functools import cache
from types import SimpleNamespace

import numpy as np
import pytest
import soundfile

from playshelf_music import synth
from plugins.music.ears import RATE, band, cents_off, click, decibels, loudness, samples_of

RINGING, HELD = ["piano", "guitar", "xylophone"], ["organ", "flute", "vox"]
KEYS = range(60, 85)


@cache
def key(instrument, pitch):
    return samples_of(synth.key_sound(instrument, pitch)[0]).astype(np.float32)


def notes(*played):
    return [SimpleNamespace(pitch=pitch, start=start, length=length) for pitch, start, length in played]


def tune(instrument, *played):
    return samples_of(synth.tune_sound(notes(*played), instrument))


def part(heard, start, end):
    return heard[round(start * RATE) : round(end * RATE)]


def test_the_manuals_six_instruments_and_eight_different_rhythms():
    assert [each.title for each in synth.INSTRUMENTS] == ["Piano", "Organ", "Guitar", "Flute", "Voice", "Xylophone"]
    assert len({synth.rhythm_sound(each.id, 100).pcm for each in synth.RHYTHMS}) == 8


def test_the_band_can_be_imported_without_numpy():
    code = "import sys, playshelf_music.band; sys.exit('numpy' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0


@pytest.mark.parametrize("instrument", RINGING + HELD)
def test_every_key_is_in_tune(instrument):
    assert max(abs(cents_off(part(key(instrument, pitch), 0.08, 0.45), pitch)) for pitch in KEYS) < 5


def test_every_key_of_every_instrument_is_about_as_loud():
    assert np.ptp([loudness(part(key(each, pitch), 0, 0.25)) for each in RINGING + HELD for pitch in KEYS]) < 2


@pytest.mark.parametrize("instrument", RINGING + HELD)
@pytest.mark.parametrize("pitch", [60, 71, 84])
def test_a_long_note_has_no_click_at_its_start_seam_or_end(instrument, pitch):
    assert click(tune(instrument, (pitch, 0, 4.5))) < 0.0003


@pytest.mark.parametrize("instrument", RINGING + HELD)
def test_breath_sustains_and_what_is_struck_dies_away(instrument):
    heard = tune(instrument, (67, 0, 9))
    fall = decibels(part(heard, 0.1, 0.6)) - decibels(part(heard, 8.4, 8.9))
    assert abs(fall) < 1.5 if instrument in HELD else fall > 60


def test_a_piano_is_damped_when_let_go():
    heard = tune("piano", (60, 0, 0.2), (72, 1, 0.2))
    assert abs(part(heard, 0.5, 1)).max() == 0 < abs(part(heard, 0.2, 0.3)).max()
    assert cents_off(part(heard, 1.02, 1.2), 72) == pytest.approx(0, abs=5)


def test_each_instrument_has_its_mark():
    def harmonic(instrument, number):
        return band(part(key(instrument, 60), 0, 0.4), 261.6 * number - 25, 261.6 * number + 25)

    assert harmonic("xylophone", 3) > harmonic("xylophone", 2) + 20
    assert harmonic("guitar", 5) < min(harmonic("guitar", 4), harmonic("guitar", 6)) - 15
    assert harmonic("organ", 8) > harmonic("organ", 7) + 20
    assert harmonic("vox", 3) > harmonic("vox", 1)
    assert harmonic("flute", 1) > -1
    assert harmonic("piano", 12.26) > harmonic("piano", 12) + 3


@pytest.mark.parametrize("rhythm", synth.RHYTHMS, ids=lambda rhythm: rhythm.id)
@pytest.mark.parametrize("tempo", [50, 133, 200])
def test_a_rhythm_keeps_its_grid_for_two_minutes_and_has_no_seam(rhythm, tempo):
    loop = samples_of(synth.rhythm_sound(rhythm.id, tempo))
    seconds = 2 * rhythm.beats * 60 / tempo
    assert abs(len(loop) / RATE - seconds) * 120 / seconds < 0.002
    assert {len(grid.split()) for grid in rhythm.parts.values()} == {2 * rhythm.beats}
    assert abs(loop[0] - loop[-1]) <= 2 * abs(np.diff(loop[-200:])).max() + 0.0001
    assert 0.1 < abs(loop).max() < 0.3


def test_a_ringing_triangle_carries_over_the_end_of_the_loop():
    loop = samples_of(synth.rhythm_sound("lullaby", 200))
    assert abs(loop[:5]).max() > 0.001


def test_a_wav_is_the_tune_at_full_loudness():
    heard, rate = soundfile.read(io.BytesIO(synth.wav_of(notes((69, 0, 0.5), (76, 1, 0.5)), "flute")))
    assert (rate, len(heard) / rate) == (44100, pytest.approx(1.6, abs=0.01))
    assert abs(cents_off(part(heard, 0.1, 0.45), 69)) < 5 > abs(cents_off(part(heard, 1.1, 1.45), 76))
    assert 0.6 < abs(heard).max() < 0.8


def test_a_heap_of_notes_is_turned_down_and_no_notes_are_silence():
    assert abs(tune("organ", *[(60, 0, 0.2)] * 40)).max() == pytest.approx(0.7, abs=0.01)
    assert not soundfile.read(io.BytesIO(synth.wav_of([], "piano")))[0].any()


def test_a_tune_is_cut_short_before_it_fills_the_memory(monkeypatch):
    monkeypatch.setattr("playshelf_music.synth.mixing.LONGEST", 2)
    assert len(tune("organ", (60, 0, 1e9), (62, 1e9, 1))) < 2.1 * RATE


def test_an_unknown_key_instrument_or_rhythm_is_named():
    with pytest.raises(ValueError, match="no key 59"):
        synth.key_sound("piano", 59)
    with pytest.raises(ValueError, match="no instrument 'harp'"):
        synth.key_sound("harp", 60)
    with pytest.raises(ValueError, match="no rhythm 'tango'"):
        synth.rhythm_sound("tango", 100)
