"""Recording a word in a real window. The microphone is a null sink of a private PulseAudio server."""

import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import numpy as np
import pytest
import soundfile

from desktop import rehearse
from host.sound.studio import environment, sound_server
from playshelf.media import load_sound
from playshelf.sound.voice.clips import clip_folders, find_clips
from playshelf.sound.voice.splicing import wave_of

pytestmark = pytest.mark.skipif(
    not all(map(shutil.which, ("pulseaudio", "pactl", "paplay"))), reason="needs PulseAudio"
)


def loudness(sound):
    """The root mean square while speaking."""
    wave, frame = wave_of(sound), sound.rate // 100
    levels = np.sqrt((wave[: len(wave) // frame * frame].reshape(-1, frame) ** 2).mean(axis=1))
    return np.sqrt((levels[levels > levels.max() / 10] ** 2).mean())


def test_the_microphone_is_open_only_while_the_button_is_held(desktop, shelf, home, tmp_path):
    (words := tmp_path / "Zoo.txt").write_text("elephant\ncat\n")
    shelf.edit("wordsearch", words)
    steps = rehearse(shelf, "elephant")
    place = shelf.pixel_of("Record elephant")
    shelf.home()
    clip = load_sound(find_clips("elephant", clip_folders(["playshelf"], "en"))[0].file)
    faint = np.pad(wave_of(clip) / 8, (clip.rate // 2, clip.rate))
    soundfile.write(
        speech := tmp_path / "speech.wav", faint + np.random.default_rng(0).normal(0, 5e-4, len(faint)), clip.rate
    )

    with tempfile.TemporaryDirectory() as folder, sound_server(Path(folder)) as (_server, played):
        env = desktop.environment(**environment(Path(folder)) | {"PLAYSHELF_HOME": str(home)})

        def run(*words):
            return subprocess.run(words, env=env, capture_output=True, text=True, check=True).stdout

        def is_open():
            return "Playshelf" in run("pactl", "list", "source-outputs")

        def hold():
            desktop.xdotool("mousemove", *map(round, place), "mousedown", 1)
            desktop.until(is_open, "the microphone to open")

        microphone = run(
            "pactl", "load-module", "module-null-sink", "sink_name=mouth", "sink_properties=device.description=Mouth"
        ).strip()
        run("pactl", "set-default-source", "mouth.monitor")
        run("pactl", "set-default-sink", "room")
        listener = run("pactl", "list", "short", "source-outputs").split()[0]  # It has followed the default.
        run("pactl", "move-source-output", listener, "room.monitor")
        command = [sys.executable, "-m", "playshelf", "edit", "wordsearch", str(words), "--size", "1280x800"]
        desktop.program = desktop.spawn(command, env)
        desktop.window = desktop.find_window()
        desktop.xdotool("windowmove", desktop.window, 0, 0, "windowfocus", desktop.window)
        desktop.follow(steps)
        time.sleep(0.6)  # Or the press would be dropped as half of a double click.
        assert not is_open()

        hold()
        run("paplay", "--device=mouth", "--latency-msec=20", str(speech))
        before = len(played)
        desktop.xdotool("mouseup", 1)
        desktop.until(lambda: not is_open(), "the microphone to close")
        (file,) = desktop.until(lambda: list(home.glob("data/recordings/en/elephant-*.ogg")), "the recording")
        desktop.until(lambda: any(any(data) for data, _when in played[before:]), "it to be played back")
        assert load_sound(file).seconds == pytest.approx(clip.seconds, abs=0.15)
        assert loudness(load_sound(file)) == pytest.approx(loudness(clip), rel=0.15)
        good = file.read_bytes()

        hold()
        run("paplay", "--device=mouth", "--latency-msec=20", str(speech))
        desktop.xdotool("windowfocus", desktop.xdotool("search", "--maxdepth", 0, "--name", ""))
        time.sleep(1)
        assert not is_open()
        desktop.xdotool("mouseup", 1, "windowfocus", desktop.window)
        time.sleep(0.6)

        hold()
        run("paplay", "--device=mouth", "--latency-msec=20", str(speech))
        run("pactl", "unload-module", microphone)
        desktop.xdotool("mouseup", 1)
        time.sleep(1)
        assert file.read_bytes() == good
