"""The band, on the real mixer, with a clock that the test moves and background jobs that it finishes."""

from types import SimpleNamespace

import numpy as np
import pytest

from playshelf.sound import Mixer, Recorder
from playshelf_music import synth
from playshelf_music.band import Band

TUNE = [SimpleNamespace(pitch=60, start=0, length=1), SimpleNamespace(pitch=64, start=1, length=1)]


class Clock:
    def __init__(self):
        self.now, self.jobs = 0.0, {}

    def work(self, job, then):
        self.jobs[job] = then
        return SimpleNamespace(cancel=lambda: self.jobs.pop(job))

    def finish(self):
        while self.jobs:
            job, then = self.jobs.popitem()
            then(job())


@pytest.fixture
def clock():
    return Clock()


@pytest.fixture
def ear(clock):
    return Recorder(lambda: clock.now)


@pytest.fixture
def band(clock, ear):
    return Band(SimpleNamespace(clock=clock, mixer=Mixer(ear).scope()))


def test_an_organ_key_sounds_until_let_go_and_a_piano_key_dies_away(band, clock, ear):
    band.down(60)
    band.instrument = "organ"
    band.down(64)
    assert ear.sounding() == ["piano-60", "organ-64"]
    clock.now += 600
    assert ear.sounding() == ["organ-64"]
    band.up(64)
    band.up(64)
    clock.now += 0.1
    assert ear.sounding() == []


def test_a_key_pressed_twice_is_let_go_by_one_release(band, clock, ear):
    band.instrument = "flute"
    band.down(60)
    band.down(60)
    band.up(60)
    clock.now += 0.2
    assert ear.sounding() == []


@pytest.mark.parametrize("instrument", [each.id for each in synth.INSTRUMENTS])
@pytest.mark.parametrize("fingers", [3, 5, 10])
def test_a_chord_over_a_rhythm_does_not_clip(band, ear, monkeypatch, instrument, fingers):
    started, start = [], ear.start
    monkeypatch.setattr(ear, "start", lambda playback: (started.append(playback), start(playback)))
    band.instrument = instrument
    chance = np.random.default_rng(0)
    for _ in range(15):
        band.start_rhythm("disco")
        for pitch in chance.permutation(25)[:fingers]:
            band.down(60 + int(pitch))
        heard = sum(np.frombuffer(each.sound.pcm, "<i2", 8000) * each.volume for each in started)
        assert 0.2 < abs(heard).max() / 32768 < 1
        band.silence()
        started.clear()


def test_only_the_last_instrument_chosen_is_prepared_and_then_a_press_makes_nothing(band, clock, monkeypatch):
    made, key_sound = [], synth.key_sound
    monkeypatch.setattr(synth, "key_sound", lambda *key: made.append(key) or key_sound(*key))
    band.instrument = "vox"
    band.instrument = "xylophone"
    clock.finish()
    band.down(72)
    assert made == [("xylophone", pitch) for pitch in range(60, 85)]


def test_a_change_of_tempo_goes_on_from_the_same_place_in_the_bar(band, clock, ear):
    band.start_rhythm("disco")
    clock.now += 2.75
    assert (band.rhythm, band.tempo, band.beat) == ("disco", 120, pytest.approx(1.5))
    band.tempo = 60
    assert band.beat == pytest.approx(1.5)
    clock.now += 9
    assert band.beat == pytest.approx(2.5)
    assert ear.sounding() == ["disco"]


def test_the_tempo_has_limits_and_a_new_rhythm_brings_its_own(band, ear):
    band.start_rhythm("rock")
    band.tempo = 999
    assert band.tempo == 200
    band.tempo = 0
    assert band.tempo == 50
    band.start_rhythm("waltz")
    assert (band.tempo, ear.sounding()) == (138, ["waltz"])
    band.stop_rhythm()
    assert (band.rhythm, band.beat, ear.sounding()) == (None, 0, [])


@pytest.mark.parametrize("mixed", [True, False])
def test_play_and_stop_twenty_times_never_stacks_sound(band, clock, ear, mixed):
    band.instrument = "xylophone"
    started = []
    for _ in range(20):
        band.play(TUNE, lambda: started.append(ear.sounding()))
        band.play(TUNE, lambda: started.append(ear.sounding()))
        if mixed:
            clock.finish()
        band.stop_tune()
    clock.finish()
    assert (started, ear.sounding()) == ([["tune"]] * 20 * mixed, [])


def test_silence_ends_everything(band, clock, ear):
    band.start_rhythm("samba")
    band.down(60)
    band.down(62)
    band.up(62)
    band.play(TUNE, pytest.fail)
    band.silence()
    clock.finish()
    assert (band.rhythm, ear.sounding()) == (None, [])
