"""Prints the figures in docs/maintaining/sound.md: python tests/host/sound/measure.py openal|pyglet [NAME...]"""

import sys
import time

import numpy as np
from studio import RATE, level, onsets, record, roughness

BUSY = """
def busy(seconds):
    end = time.monotonic() + seconds
    while time.monotonic() < end:
        pass
speakers.describe()
time.sleep(0.3)
"""


def take(script, driver):
    made = record(BUSY + script, driver)
    if made.err or made.code:
        print(f"  exit {made.code}, stderr: {made.err}")
    return made


def between(made, start, end):
    return made.heard[(made.arrived > start) & (made.arrived < end)]


def latency(driver):
    for label, count, wait in (
        ("idle", 20, "time.sleep(0.203)"),
        ("busy", 20, "busy(0.203)"),
        ("rested", 3, "time.sleep(3.6)"),
    ):
        made = take(
            f"""
note = tone(1000, 0.05)
for _ in range({count}):
    {wait}
    print(time.monotonic())
    mixer.play(note)
{wait.replace("3.6", "0.3")}
""",
            driver,
        )
        asked, heard = np.array(made.out.split(), float), made.arrived[onsets(made.heard)]
        lag = np.array([heard[heard > moment][0] - moment for moment in asked if (heard > moment).any()]) * 1000
        print(f"  {label}: {len(heard)} of {count} heard, median {np.median(lag):.0f} ms, worst {lag.max():.0f} ms")


def chord(driver):
    pitches = range(300, 1300, 100)
    made = take(
        f"""
for note in [tone(hertz, 1, 0.08) for hertz in {pitches}]:
    mixer.play(note)
time.sleep(1.3)
""",
        driver,
    )
    middle = made.heard[onsets(made.heard)[0] + RATE // 3 :][: RATE // 2]
    print("  ten notes of 0.080:", *(f"{level(middle, hertz):.3f}" for hertz in pitches))


def loop(driver):
    made = take("note = mixer.play(tone(441, 1 / 9), loop=True); busy(4); note.stop(); time.sleep(0.3)", driver)
    sound = made.heard[onsets(made.heard)[0] + 2000 :]
    seams, stop = roughness(sound[: 3 * RATE], 441), roughness(sound[3 * RATE :], 441)
    print(f"  largest jump in a tone of 0.2: {seams:.4f} over 27 seams, {stop:.4f} at the stop")
    made = take(
        """
beat = Sound(pcm=tone(1000, 0.02).pcm.ljust(22050, b"\\0"), rate=44100, channels=1, name="beat")
mixer.play(beat, channel="music", loop=True)
busy(6)
""",
        driver,
    )
    beats = onsets(made.heard)[1:]
    print(f"  {len(beats)} beats, main thread busy: at most {abs(np.diff(beats) - 11025).max()} samples off the grid")


def volume(driver):
    steps = ["pass", "mixer.set_volume('music', 0.5)", "mixer.muted = True", "mixer.muted = False"]
    steps += [f"mixer.stop(); mixer.play(tone(441, 1, {form}))" for form in ("channels=2", "rate=8000")]
    script = "".join(f"{step}; print(time.monotonic()); time.sleep(0.5)\n" for step in steps)
    made = take("mixer.play(tone(441, 1), channel='music', loop=True)\n" + script, driver)
    for step, moment in zip(steps, map(float, made.out.split()), strict=True):
        print(f"  {level(between(made, moment + 0.2, moment + 0.45), 441):.3f} after {step}")


def crowd(driver):
    script = """
from playshelf.sound import BUILT_IN
def status():
    lines = [line.split() for line in open("/proc/self/status")]
    return [" ".join(line) for line in lines if line[0] in ("VmRSS:", "Threads:")]
music = mixer.play(tone(441, 1), channel="music", loop=True)
for n in range(1001):
    mixer.play(BUILT_IN[n % 9] if n % 2 else tone(900, 3, 0.01))
    time.sleep(0.02)
    if n in (100, 500, 1000):
        print(" ", n, status(), "loop playing:", music.playing)
mixer.stop()
time.sleep(4)
before = time.process_time()
time.sleep(5)
print(f"  idle: {(time.process_time() - before) * 20:.3f}% CPU")
"""
    print(take(script, driver).out, end="")


def loss(driver):
    for name in ("SIGKILL", "SIGSTOP"):
        script = f"""
mixer.play(tone(441, 1), loop=True)
time.sleep(0.3)
os.kill(int(os.environ["STUDIO_SERVER"]), signal.{name})
longest = 0
for _ in range(20):
    before = time.monotonic()
    mixer.play("pop")
    longest = max(longest, time.monotonic() - before)
    time.sleep(0.05)
print(f"longest call {{longest * 1000:.1f}} ms, driver", speakers.describe(), time.monotonic())
"""
        words, _, ended = take(script, driver).out.rpartition(" ")
        print(f"  {name}: {words}, exit took {time.monotonic() - float(ended):.2f} s")


if __name__ == "__main__":
    for figure in (latency, chord, loop, volume, crowd, loss):
        if figure.__name__ in sys.argv[2:] or not sys.argv[2:]:
            print(figure.__name__, flush=True)
            figure(sys.argv[1])
