"""What really comes out, recorded from a private PulseAudio server."""

import shutil
import subprocess
import sys
import tempfile
import time
from contextlib import ExitStack
from pathlib import Path

import pytest

from host.sound.studio import (
    PRELUDE,
    RATE,
    environment,
    level,
    onsets,
    record,
    roughness,
    run,
    samples,
    sound_server,
)
from playshelf.sound import openal

pytestmark = pytest.mark.skipif(not (shutil.which("pulseaudio") and shutil.which("parec")), reason="needs PulseAudio")
DRIVERS = [pytest.param("openal", marks=pytest.mark.skipif(not openal.installed(), reason="needs OpenAL")), "pyglet"]


@pytest.mark.parametrize("driver", DRIVERS)
def test_two_loops_are_heard_together_at_their_volumes_and_losing_the_server_is_quiet(driver):
    take = record(
        """
        print(speakers.describe())
        mixer.set_volume("music", 0.5)
        mixer.play(tone(441, 1 / 49), channel="music", loop=True)
        mixer.play(tone(1000, 0.05, rate=22000, channels=2), loop=True)
        time.sleep(1)
        os.kill(int(os.environ["STUDIO_SERVER"]), signal.SIGKILL)
        mixer.play("win")
        time.sleep(0.2)
        """,
        driver,
    )
    assert (take.code, take.err) == (0, "")
    assert take.out.strip() == {"openal": "OpenAL", "pyglet": "PulseAudio (pyglet)"}[driver]
    # The best of several stretches, because an overloaded computer can starve the server itself.
    heard = take.heard[onsets(take.heard)[0] :]
    stretches = [heard[at : at + RATE // 10] for at in range(0, len(heard) - RATE // 10, RATE // 20)]
    assert max(level(stretch, 441) for stretch in stretches) == pytest.approx(0.1, rel=0.2)
    assert max(level(stretch, 1000) for stretch in stretches) == pytest.approx(0.2, rel=0.2)
    assert min(roughness(stretch, 441) for stretch in stretches if level(stretch, 441) > 0.08) < 0.005


@pytest.mark.parametrize("driver", DRIVERS)
def test_with_no_server_play_is_silent_and_so_is_stderr(tmp_path, driver):
    done = run(
        "tune = mixer.play('win', loop=True); print(speakers.describe(), tune.playing)", environment(tmp_path), driver
    )
    assert (done.returncode, done.stdout, done.stderr) == (0, "None True\n", "")


@pytest.mark.parametrize("driver", DRIVERS)
@pytest.mark.parametrize("late", [True, False], ids=["late", "lost"])
def test_music_is_heard_on_a_server_that_comes_late_and_on_the_next_when_that_is_lost(driver, late):
    script = """
from playshelf.sound import tracks
tracks.RETRY_AFTER = 0.1
print(speakers.describe(), flush=True)
mixer.play(tone(441, 1), channel="music", loop=True)
sys.stdin.read()
"""

    def hear(chunks):
        deadline = time.monotonic() + 60
        while len(heard := samples(chunks)) < RATE // 10 or level(heard[-RATE // 10 :], 441) < 0.15:
            assert time.monotonic() < deadline, "Nothing was heard"
            time.sleep(0.02)

    with tempfile.TemporaryDirectory() as name, ExitStack() as stack:
        folder, pipes = Path(name), dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.PIPE)
        first = None if late else stack.enter_context(sound_server(folder))
        env = {**environment(folder), "STUDIO_DRIVER": driver}
        with subprocess.Popen([sys.executable, "-c", PRELUDE + script], env=env, text=True, **pipes) as program:
            assert (program.stdout.readline() == "None\n") == late
            if first:
                hear(first[1])
                stack.close()
            with sound_server(folder) as (_server, chunks):
                hear(chunks)
                assert program.communicate("") == ("", "") and program.returncode == 0


@pytest.mark.parametrize("driver", DRIVERS)
def test_an_opening_is_heard_once_and_a_replacement_starts_part_way(driver):
    take = record(
        """
        def two(first, second):
            return Sound(pcm=first.pcm + second.pcm)
        speakers.describe()
        note = mixer.play(two(tone(400, 0.2), tone(800, 0.1)), loop=True, loop_from=0.2)
        time.sleep(0.7)
        mixer.play(two(tone(400, 1), tone(1600, 2)), loop=True, loop_from=1, replacing=note)
        time.sleep(0.5)
        """,
        driver,
    )
    heard = take.heard[onsets(take.heard)[0] :]
    stretches = [heard[at : at + RATE // 20] for at in range(0, len(heard) - RATE // 20, RATE // 20)]
    pitches = [hertz for stretch in stretches for hertz in (400, 800, 1600) if level(stretch, hertz) > 0.1]
    assert pitches == sorted(pitches)
    assert set(pitches) == {400, 800, 1600}


@pytest.mark.skipif(not openal.installed(), reason="needs OpenAL")
def test_sounds_that_are_too_loud_together_are_turned_down_and_not_cut_off():
    take = record(
        """
        speakers.describe()
        for hertz in (300, 500, 700):
            mixer.play(tone(hertz, 0.1, level=0.7), channel="music", loop=True)
        time.sleep(0.8)
        """
    )
    heard = abs(take.heard[onsets(take.heard)[0] :])
    assert heard.max() > 0.5 and (heard > 0.999).mean() < 0.01
