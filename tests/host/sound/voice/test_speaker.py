"""Lines are spoken from a made-up plugin's clips, which are tones, so that their order can be measured."""

import itertools
import subprocess
import sys
import threading
import zipfile
from types import SimpleNamespace

import numpy as np
import pytest
import soundfile

from playshelf.clock.timeline import Timeline
from playshelf.clock.workers import Workers
from playshelf.library.library import keep
from playshelf.media import PICTURE, Sound, Source, sound_beside
from playshelf.sound import Mixer, Recorder
from playshelf.sound.voice import Speaker
from playshelf.sound.voice.clips import clip_name
from playshelf.translation import use_language

PITCHES = {"Ding dong": 300, "Zip": 400, "2": 500, "plus": 600, "3": 700, "take away": 800, "capital": 900, "B": 1000}
SYSTEM, TEACHER = 1500, 2000


def tone(pitch, rate=24000, seconds=0.5):
    return 0.15 * np.cos(2 * np.pi * pitch * np.arange(int(rate * seconds)) / rate)


def stretches(sound):
    """The pitch of each tone in it, and the seconds of each silence."""
    frames = np.frombuffer(sound.pcm, np.int16).astype(float)
    size = sound.rate // 100
    frames = frames[: len(frames) // size * size].reshape(-1, size)
    pitches, gaps = [], []
    for loud, group in itertools.groupby(frames, lambda frame: np.abs(frame).max() > 100):
        wave = np.concatenate(list(group))
        if loud:
            pitches.append(round(np.abs(np.fft.rfft(wave)).argmax() * sound.rate / len(wave), -2))
        else:
            gaps.append(len(wave) / sound.rate)
    return pitches, gaps


class Tape(Recorder):
    last = None

    def start(self, playback):
        self.last = playback.sound
        super().start(playback)


class System:
    def __init__(self):
        self.asked, self.busy, self.free = [], threading.Event(), threading.Event()
        self.free.set()

    def render(self, text, language):
        self.asked.append((text, language))
        self.busy.set()
        self.free.wait(10)
        return Sound(pcm=(tone(SYSTEM, 22050) * 32767).astype(np.int16).tobytes(), rate=22050)


@pytest.fixture
def room(tmp_path, monkeypatch):
    folder = tmp_path / "playshelf_tones" / "voice"
    folder.mkdir(parents=True)
    (folder.parent / "__init__.py").touch()
    monkeypatch.syspath_prepend(tmp_path)
    for text, pitch in PITCHES.items():
        soundfile.write(folder / clip_name(text), tone(pitch), 24000, format="WAV")
    workers = Workers(lambda: None)
    clock, system = Timeline(workers), System()
    tape = Tape(lambda: clock.now)
    speaker = Speaker(Mixer(tape), clock, system)
    voice = speaker.scope("playshelf_tones", clock.branch())

    def wait(seconds=0.0):
        assert workers.wait(10)
        workers.deliver()
        clock.advance(0)
        clock.advance(seconds)

    def hear(*parts, **options):
        voice.say(*parts, **options)
        wait()
        return stretches(tape.last)[0]

    return SimpleNamespace(**locals())


@pytest.mark.parametrize(
    ("parts", "pitches"),
    [
        (["DING  dong!"], [300]),
        (["Zip", "b", 3], [400, 1000, 700]),
        (["Zip? Ding dong."], [400, 300]),
        (["2 plus 3"], [500, 600, 700]),
        (["2+3"], [500, 600, 700]),
        (["3 take away 2"], [700, 800, 500]),
        (["capital B"], [900, 1000]),
        (["zip plus zip"], [SYSTEM]),
        (["Zip. Nobody recorded this."], [SYSTEM]),
        (["Zork", "Zip"], [SYSTEM, 400]),
    ],
)
def test_a_line_is_one_sound_with_its_parts_in_order(room, parts, pitches):
    assert room.hear(*parts) == pitches
    assert room.tape.played == room.speaker.spoken == [" ".join(map(str, parts))]


def test_a_sentence_ends_with_a_longer_pause_than_a_part_or_a_word(room):
    room.hear("Zip.", "Ding dong", "2 plus")
    sentence, part, word = stretches(room.tape.last)[1]
    assert 0.6 > sentence > part > word > 0


def test_a_plugin_has_the_hosts_clips_but_not_the_other_way_round(room):
    room.hear("Well done!", "Zip")
    assert (room.system.asked, room.speaker.unrecorded) == ([], set())
    room.speaker.say("Well done!", "Zip")
    room.wait()
    assert (room.system.asked, room.speaker.unrecorded) == ([("Zip", "en")], {"Zip"})


def test_other_languages_go_to_the_system(room):
    use_language("fr")
    assert room.hear("B") == [SYSTEM]
    assert room.hear("B", language="en_GB") == [1000]
    assert (room.system.asked, room.speaker.unrecorded) == ([("B", "fr")], set())


def test_then_comes_when_the_line_has_ended(room):
    ended = []
    room.hear("Zip", then=lambda: ended.append(True))
    room.wait(0.45)
    assert (ended, room.tape.sounding()) == ([], ["Zip"])
    room.wait(0.1)
    assert (ended, room.tape.sounding(), len(room.clock)) == ([True], [], 0)


def test_a_new_line_cuts_off_the_last_before_it_is_ready_itself(room):
    ended = []
    room.hear("Zip", then=lambda: ended.append(True))
    room.speaker.say("Zork")
    assert room.tape.sounding() == []
    room.wait(5)
    assert (ended, room.tape.played) == ([], ["Zip", "Zork"])


def test_a_line_that_was_being_prepared_never_starts_late(room):
    room.system.free.clear()
    room.voice.say("Zork", "Zorks")
    assert room.system.busy.wait(10)
    room.voice.say("Zip")
    room.system.free.set()
    room.wait(5)
    assert (room.tape.played, room.system.asked) == (["Zip"], [("Zork", "en")])


def test_closing_a_scope_silences_only_its_own_line(room):
    room.hear("Zip")
    room.speaker.scope("playshelf_tones", room.clock).close()
    assert room.tape.sounding() == ["Zip"]
    room.voice.close()
    room.voice.say("B")
    room.wait()
    assert (room.tape.sounding(), room.tape.played) == ([], ["Zip"])


def test_with_no_system_speech_it_is_silent_and_then_still_comes(room):
    ended = []
    Speaker(Mixer(room.tape), room.clock, None).scope("no_such_package", room.clock).say(
        "Zork", then=lambda: ended.append(True)
    )
    room.wait(0.01)
    assert (ended, room.tape.played) == ([True], [])


def test_a_damaged_clip_gives_way_to_the_system(room):
    (room.folder / clip_name("Zip")).write_bytes(b"OggS and no more")
    assert room.hear("Zip") == [SYSTEM]


def test_a_picture_is_named_by_the_sound_beside_it_or_else_by_its_title(room, photo, tmp_path):
    picture = Source(photo("zip.png"))
    assert room.hear(picture) == [400]
    (tmp_path / "ZIP.WAV").write_bytes(b"broken")
    assert room.hear(picture) == [400]
    quiet = np.pad(tone(TEACHER, 44100) / 10, 44100)
    soundfile.write(tmp_path / "ZIP.WAV", np.stack([quiet, quiet], axis=1), 44100)
    assert room.hear(picture, "B") == room.hear(Source(tmp_path / "ZIP.WAV"), "B") == [TEACHER, 1000]
    assert room.tape.last.seconds < 1.4
    assert np.abs(np.frombuffer(room.tape.last.pcm, np.int16)[:20000]).max() == pytest.approx(0.15 * 32768, rel=0.15)


def test_a_cameras_name_is_never_spoken(room, photo):
    room.voice.say(Source(photo("IMG_2034.jpg")))
    room.wait()
    assert (room.tape.played, room.speaker.spoken) == ([], [])


def test_the_sound_beside_a_picture_is_found_in_a_zip_and_copied_to_the_library(photo, tmp_path):
    picture = photo("cat.png")
    soundfile.write(tmp_path / "Cat.ogg", tone(TEACHER), 24000)
    with zipfile.ZipFile(tmp_path / "pets.zip", "w") as pets:
        for name in ("cat.png", "Cat.ogg"):
            pets.write(tmp_path / name, name)
    assert sound_beside(Source(tmp_path / "pets.zip").member("cat.png")).name == "Cat.ogg"
    assert sound_beside(keep(Source(picture), PICTURE)).read_bytes() == (tmp_path / "Cat.ogg").read_bytes()
    assert sound_beside(Source(photo("dog.png"))) is None


def test_importing_loads_nothing_heavy():
    code = "import sys, playshelf.sound.voice; print({'numpy', 'PIL', 'soundfile', 'pyglet'} & set(sys.modules))"
    assert subprocess.run([sys.executable, "-c", code], capture_output=True, text=True).stdout == "set()\n"
