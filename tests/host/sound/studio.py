"""A private PulseAudio server, and a recording of what a program plays on it."""

import os
import subprocess
import sys
import tempfile
import textwrap
import threading
import time
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

import numpy as np

RATE = 44100
PRELUDE = """
import os, signal, sys, threading, time
import numpy as np
from playshelf.media import Sound
from playshelf.sound import Mixer, Speakers

if os.environ["STUDIO_DRIVER"] == "pyglet":
    from playshelf.sound import openal
    openal.installed = lambda: False

def tone(hertz, seconds, level=0.2, rate=44100, channels=1):
    wave = level * 32767 * np.sin(2 * np.pi * hertz * np.arange(round(seconds * rate)) / rate)
    return Sound(pcm=wave.repeat(channels).astype("<i2").tobytes(), rate=rate, channels=channels, name=str(hertz))

speakers = Speakers()
mixer = Mixer(speakers)
"""


@dataclass(frozen=True)
class Take:
    """`heard` is the left speaker from -1 to 1, and `arrived` is when each sample came, by time.monotonic."""

    heard: np.ndarray
    arrived: np.ndarray
    out: str
    err: str
    code: int


def environment(folder):
    """Every way to a sound device leads into `folder`, so the computer's own speakers are never used."""
    (folder / "alsa.conf").write_text("")
    return {
        "PATH": os.environ["PATH"],
        "HOME": str(folder),
        "PLAYSHELF_HOME": str(folder),
        "XDG_RUNTIME_DIR": str(folder),
        "PULSE_SERVER": f"unix:{folder}/socket",
        "DBUS_SESSION_BUS_ADDRESS": f"unix:path={folder}/no-bus",
        "DBUS_SYSTEM_BUS_ADDRESS": f"unix:path={folder}/no-bus",
        "ALSA_CONFIG_PATH": str(folder / "alsa.conf"),
        "ALSOFT_DRIVERS": "pulse,alsa",
    }


def run(script, env, driver="openal"):
    command = [sys.executable, "-c", PRELUDE + textwrap.dedent(script)]
    return subprocess.run(command, env={**env, "STUDIO_DRIVER": driver}, capture_output=True, text=True, timeout=120)


@contextmanager
def running(command, env):
    with subprocess.Popen(command, env=env, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, bufsize=0) as process:
        try:
            yield process
        finally:
            process.kill()


@contextmanager
def sound_server(folder):
    """Gives the server's process, and the list to which all that it plays is added, with the time of each piece."""
    env, socket = environment(folder), folder / "socket"
    socket.unlink(missing_ok=True)
    pulseaudio = [
        *("pulseaudio", "-n", "--exit-idle-time=-1", "--realtime=no", "--high-priority=no", "--use-pid-file=no"),
        *("-L", f"module-null-sink sink_name=room rate={RATE}"),
        *("-L", f"module-native-protocol-unix socket={socket} auth-anonymous=1"),
    ]
    parec = ["parec", "--device=room.monitor", "--format=s16le", f"--rate={RATE}", "--latency-msec=5"]
    with running(pulseaudio, env) as server:
        while not socket.exists():
            assert server.poll() is None, "PulseAudio did not start"
            time.sleep(0.01)
        with running(parec, env) as microphone:
            chunks = [(microphone.stdout.read(4), time.monotonic())]
            listener = threading.Thread(target=_listen, args=(microphone.stdout, chunks))
            listener.start()
            try:
                yield server, chunks
            finally:
                microphone.terminate()
                listener.join()


def samples(chunks):
    data = b"".join(data for data, _ in list(chunks))
    return np.frombuffer(data[: len(data) // 4 * 4], "<i2")[::2] / 32768


def record(script, driver="openal"):
    """Runs the script after PRELUDE. It finds the server's process id in the variable STUDIO_SERVER."""
    # A socket's path must be short, which pytest's folders are not.
    with tempfile.TemporaryDirectory() as name, sound_server(Path(name)) as (server, chunks):
        done = run(script, {**environment(Path(name)), "STUDIO_SERVER": str(server.pid)}, driver)
    arrived = np.repeat([moment for _, moment in chunks], [len(data) for data, _ in chunks])[::4]
    return Take(samples(chunks), arrived, done.stdout, done.stderr, done.returncode)


def _listen(pipe, chunks):
    while data := pipe.read(65536):
        chunks.append((data, time.monotonic()))


def level(heard, hertz):
    """The height of one pitch's wave."""
    window = np.hanning(len(heard))
    return 2 * abs(np.sum(heard * window * np.exp(2j * np.pi * hertz * np.arange(len(heard)) / RATE))) / window.sum()


def onsets(heard, gap=0.05):
    """The samples at which sound follows silence."""
    loud = np.flatnonzero(abs(heard) > 0.01)
    return loud[np.diff(loud, prepend=-RATE) > gap * RATE]


def roughness(heard, hertz):
    """How far any sample strays from the pure tone that its neighbours imply. A click or a gap makes it large."""
    return abs(heard[2:] + heard[:-2] - 2 * np.cos(2 * np.pi * hertz / RATE) * heard[1:-1]).max()
