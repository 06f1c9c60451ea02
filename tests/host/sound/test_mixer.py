"""The mixer's rules, heard through the recorder on a clock that the test moves."""

import subprocess
import sys
from types import SimpleNamespace

import pytest

from playshelf.media import Sound, Source
from playshelf.sound import Mixer, Recorder
from playshelf.sound.library import Library


def sound(name, seconds=10):
    return Sound(pcm=bytes(round(2000 * seconds)), rate=1000, channels=1, name=name)


@pytest.fixture
def clock():
    return SimpleNamespace(now=100.0)


@pytest.fixture
def ear(clock):
    return Recorder(lambda: clock.now)


@pytest.fixture
def mixer(ear):
    return Mixer(ear)


def test_sounds_overlap_and_each_lasts_its_length(mixer, ear, clock, wav):
    win = mixer.play("win")
    mixer.play(wav("moo", 1))
    mixer.play(str(wav("baa", 3)))
    mixer.play(Source(wav("oink", 1)))
    mixer.play(sound("drum", 0.1), loop=True)
    assert ear.sounding() == ear.played == ["win", "moo", "baa", "oink", "drum"]
    clock.now += 1.9
    assert ear.sounding() == ["win", "baa", "drum"]
    clock.now += 0.2
    assert not win.playing
    clock.now += 3600
    assert ear.sounding() == ["drum"]


def test_a_voice_cuts_off_the_last_voice_only(mixer, ear):
    mixer.scope().play(sound("hello"), channel="voice")
    mixer.play(sound("tune"), channel="music")
    mixer.play(sound("goodbye"), channel="voice")
    assert ear.sounding() == ["tune", "goodbye"]


def test_stopping_one_channel_or_all(mixer, ear):
    mixer.play("win")
    mixer.play(sound("tune"), channel="music")
    mixer.stop("music")
    assert ear.sounding() == ["win"]
    mixer.stop()
    assert ear.sounding() == []


def test_a_fade_falls_evenly_and_can_be_hurried_but_not_drawn_out(mixer, clock):
    tune = mixer.play(sound("tune"), volume=0.8)
    tune.stop(fade=2)
    clock.now += 1
    tune.stop(fade=5)
    assert tune.playing
    assert tune.gain(clock.now) == pytest.approx(0.4)
    tune.stop()
    assert not tune.playing
    assert tune.gain(clock.now) == pytest.approx(0.4)
    assert tune.gain(clock.now + 0.05) == 0


def test_volume_and_mute_reach_sounds_already_playing(mixer, clock):
    tune, win = mixer.play(sound("tune"), channel="music", volume=0.5), mixer.play("win")
    mixer.set_volume("music", 0.5)
    assert (tune.gain(clock.now), win.gain(clock.now)) == (0.25, 1)
    mixer.muted = True
    assert [each.gain(clock.now) for each in (tune, win, mixer.play("pop"))] == [0, 0, 0]
    mixer.muted = False
    assert (tune.gain(clock.now), win.gain(clock.now)) == (0.25, 1)


@pytest.mark.parametrize(("asked", "given"), [(7, 1), (-1, 0), (float("nan"), 0)])
def test_volumes_stay_between_0_and_1(mixer, clock, asked, given):
    assert mixer.play("win", volume=asked).gain(clock.now) == given


def test_leaving_an_activity_ends_its_sounds_only(mixer, ear):
    activity = mixer.scope()
    mixer.play("click")
    activity.play("win")
    activity.stop()
    activity.play(sound("tune"), channel="music", loop=True)
    assert ear.sounding() == ["click", "tune"]
    activity.close()
    assert not activity.play("pop").playing
    assert ear.sounding() == ["click"]
    assert "pop" not in ear.played


def test_a_closed_mixer_plays_nothing(mixer, ear):
    win = mixer.play("win")
    mixer.close()
    assert not win.playing
    assert not mixer.play("pop").playing


def test_in_a_crowd_the_oldest_effects_give_way(mixer, ear):
    mixer.play(sound("rhythm"), loop=True)
    mixer.play(sound("story"), channel="voice")
    mixer.play(sound("song"), channel="music")
    for number in range(4500):
        mixer.play(sound(str(number), 1))
    assert ear.sounding() == ["rhythm", "story", "song", *map(str, range(4463, 4500))]
    assert ear.played == list(map(str, range(500, 4500)))


def test_runaway_loops_leave_room_for_a_click(mixer, ear):
    for _ in range(100):
        mixer.play("win", loop=True)
    mixer.play("click")
    assert ear.sounding() == ["win"] * 24 + ["click"]


def test_mistakes_are_told_what_there_is(mixer):
    with pytest.raises(ValueError, match=r"'boing'.*click, hover, right, wrong, win, slide, flip, pop, hint"):
        mixer.play("boing")
    with pytest.raises(ValueError, match=r"'speech'.*effects, music, voice"):
        mixer.play("pop", channel="speech")
    with pytest.raises(TypeError, match="not NoneType"):
        mixer.play(None)


def test_broken_and_missing_files_are_silent_and_logged_once(mixer, tmp_path, caplog):
    (tmp_path / "torn.wav").write_bytes(b"RIFF and then nothing")
    for name in ("torn.wav", "gone.ogg") * 3:
        assert not mixer.play(tmp_path / name, loop=True).playing
    torn, gone = caplog.messages
    assert "torn.wav" in torn
    assert "gone.ogg" in gone


def test_a_file_is_decoded_once_until_it_changes(wav):
    library, moo = Library(), wav("moo", 1)
    assert library.load(moo) is library.load(moo)
    assert library.load(Source(moo)) is library.load(Source(moo))
    wav("moo", 2)
    assert library.load(moo).seconds == library.load(Source(moo)).seconds == 2


def test_the_least_lately_played_file_is_forgotten(wav):
    library, moo, baa = Library(most_bytes=40_000), wav("moo", 1), wav("baa", 1)
    cow, sheep = library.load(moo), library.load(baa)
    library.load(moo)
    library.load(wav("oink", 1))
    library.load(wav("too long to keep", 3))
    assert library.load(moo) is cow
    assert library.load(baa) is not sheep


def test_nothing_heavy_is_loaded_or_started_before_the_first_real_sound():
    script = """
import sys, threading
from playshelf.sound import Mixer, Recorder, Speakers
Mixer(Speakers()).set_volume("music", 0.5)
Mixer(Recorder(lambda: 0)).play("win")
print(threading.active_count(), {"pyglet", "numpy", "soundfile"} & set(sys.modules))
"""
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == "1 set()"


def test_a_loop_goes_back_to_where_it_is_told(mixer, clock):
    note = mixer.play(sound("note", 4), loop=True, loop_from=3)
    clock.now += 1
    assert note.progress == 0.25
    clock.now += 9.5
    assert note.progress == 0.875


def test_a_sound_takes_over_from_another_as_far_through(mixer, ear, clock):
    slow = mixer.play(sound("slow", 8))
    clock.now += 6
    quick = mixer.play(sound("quick", 4), replacing=slow)
    assert (ear.sounding(), quick.progress) == (["quick"], 0.75)
    clock.now += 1.1
    assert (ear.sounding(), quick.progress) == ([], 1)
