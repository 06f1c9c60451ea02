"""The sound thread's work, on a pretend device that can be slow, absent or pulled out."""

import threading
import time
from itertools import pairwise
from types import SimpleNamespace

import pytest

from playshelf.media import Sound
from playshelf.sound import Mixer, Speakers
from playshelf.sound.device import DeviceError
from playshelf.sound.playback import Playback
from playshelf.sound.tracks import Tracks

SECOND = Sound(pcm=bytes(2000), rate=1000, channels=1, name="second")


class PretendDevice:
    name = "pretend"

    def __init__(self):
        self.plugged_in = True
        self.resting = False
        self.players = []
        self.started = threading.Event()

    def open(self):
        if not self.plugged_in:
            raise DeviceError("unplugged")
        return self

    def add(self, sound, gain, loop, loop_from):
        player = SimpleNamespace(name=sound.name, gains=[gain], drained=True, skips=[])
        player.skip_to = player.skips.append
        player.set_gain = player.gains.append
        player.release = lambda: self.players.remove(player)
        self.players.append(player)
        self.resting = False
        return player

    def commit(self):
        self.open()
        if self.players:
            self.started.set()

    def rest(self):
        self.resting = True

    def close(self):
        pass


@pytest.fixture(autouse=True)
def settings_left_alone(monkeypatch):
    monkeypatch.setattr("playshelf.sound.speakers.configure", lambda: None)


@pytest.fixture
def device():
    return PretendDevice()


@pytest.fixture
def clock(monkeypatch):
    clock = SimpleNamespace(now=100.0)
    monkeypatch.setattr(time, "monotonic", lambda: clock.now)
    return clock


@pytest.fixture
def tracks(device, clock):
    return Tracks(device.open)


def start(tracks, loop=False):
    playback = Playback(Speakers(), SECOND, channel="effects", volume=1, loop=loop, owner=None)
    tracks.step([(playback, SECOND)])
    return playback


def run(tracks, clock, seconds):
    end = clock.now + seconds
    while (wait := tracks.step([])) is not None and clock.now + wait < end:
        clock.now += wait
    clock.now = end


def test_an_effect_is_dropped_rather_than_played_late_but_a_voice_waits(device, clock):
    ready = threading.Event()
    mixer = Mixer(Speakers(lambda: ready.wait() and device))
    click, _ = mixer.play("click"), mixer.play("win", channel="voice")
    assert click.playing
    clock.now += 0.6
    ready.set()
    assert device.started.wait(10)
    assert [player.name for player in device.players] == ["win"]
    assert not click.playing
    clock.now += 60
    mixer.close()


def test_clicks_at_one_moment_do_not_add_up(device, clock):
    mixer = Mixer(Speakers(device.open))
    for name in ("click", "click", "win"):
        mixer.play(name)
    while "win" not in [player.name for player in device.players]:
        assert device.started.wait(10)
        device.started.clear()
    assert [player.name for player in device.players] == ["click", "win"]
    mixer.stop()
    clock.now += 60
    mixer.close()


def test_files_are_decoded_and_played_off_the_main_thread(device, wav, monkeypatch):
    threads = []
    monkeypatch.setattr("playshelf.media.load_sound", lambda _: threads.append(threading.current_thread()) or SECOND)
    speakers = Speakers(device.open)
    mixer = Mixer(speakers)
    mixer.play(wav("moo", 1), channel="music", loop=True)
    assert device.started.wait(10)
    assert speakers.describe() == "pretend"
    assert len(threads) == 1
    assert threads[0] is not threading.main_thread()
    mixer.close()
    assert device.players == []


def test_a_stopped_sound_is_silent_before_it_is_let_go(tracks, device, clock):
    start(tracks).stop()
    (player,) = device.players
    run(tracks, clock, 0.1)
    assert (player.gains[0], player.gains[-1]) == (1, 0)
    assert all(0 < louder - softer < 0.1 for louder, softer in pairwise(player.gains))
    assert device.players == []


def test_the_device_rests_and_the_thread_sleeps_after_a_few_silent_seconds(tracks, device, clock):
    start(tracks)
    run(tracks, clock, 2)
    assert (device.players, device.resting) == ([], False)
    run(tracks, clock, 3)
    assert device.resting
    assert tracks.step([]) is None


def test_players_are_bounded_however_fast_sounds_come(tracks, device):
    for _ in range(300):
        start(tracks).stop()
    assert len(device.players) <= 96


def test_sounds_run_on_when_the_device_is_pulled_out_and_loops_return_with_it(tracks, device, clock):
    rhythm = start(tracks, loop=True)
    device.plugged_in = False
    effect = start(tracks)
    run(tracks, clock, 0.9)
    assert (rhythm.playing, effect.playing, device.players) == (True, True, [])
    run(tracks, clock, 10)
    assert not effect.playing
    device.plugged_in = True
    run(tracks, clock, 2.5)
    assert len(device.players) == 1


def test_a_sound_that_finds_the_device_gone_is_heard_on_the_next_one_from_where_it_has_got_to(clock):
    gone, next_one = PretendDevice(), PretendDevice()
    tracks = Tracks(iter([gone, next_one]).__next__)
    start(tracks)
    run(tracks, clock, 60)
    gone.plugged_in = False
    start(tracks)
    run(tracks, clock, 0.5)
    assert [player.skips for player in next_one.players] == [[pytest.approx(0, abs=0.11)]]


def test_with_no_device_and_no_sound_the_thread_sleeps(tracks, device, clock):
    device.plugged_in = False
    start(tracks)
    run(tracks, clock, 10)
    assert tracks.step([]) is None
