"""Makes a clip for each English letter sound that has none, and checks the clips by blending them into words.

See docs/maintaining/voice.md.
"""

from __future__ import annotations

import argparse
import io
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import numpy as np
import soundfile
import voice_reader
from PIL import Image, ImageDraw
from voice_cutting import RECIPES, faded, levels, samples
from voice_lines import HOST
from voice_phonemes import RATE, Phonemes

from playshelf.sound.voice.phonics import phonics_of
from playshelf.sound.voice.splicing import LOUDNESS, Wave

FOLDER = HOST / "voice" / "sounds"
WORDS = """
cat dog pig hen duck fish ship sheep sun bus bed box fox van web zip jam leg map net red yes queen chick thin this ring
rain night boat moon book car fork fern cow coin chair near cube apple letter gum hat top sock lip bell wet shop five
nose toy house farm teeth bird goat rug cake
"""
_MARGIN = 0.02


def make(name: str, voice: Phonemes) -> None:
    recipe, share = RECIPES[name]
    wave = recipe(voice)
    loudness = levels(wave)
    wave *= min(
        LOUDNESS * share / np.sqrt((loudness[loudness > loudness.max() / 4] ** 2).mean()), 0.85 / np.abs(wave).max()
    )
    wave = voice_reader.resampled(np.pad(wave, samples(_MARGIN)), RATE, voice_reader.RATE)
    soundfile.write(FOLDER / f"{name}.ogg", wave, voice_reader.RATE, subtype="OPUS", compression_level=0.75)


def clip(name: str) -> Wave:
    wave, rate = soundfile.read(FOLDER / f"{name}.ogg")
    return voice_reader.resampled(wave, rate, RATE)[samples(_MARGIN) : -samples(_MARGIN)]


def blended(word: str) -> bytes:
    """Its sounds run together as a child would run them: held ones cut short, and a closure before a last stop."""
    names = [sound.name for sound in phonics_of("en").sounds_of(word)]
    whole = np.zeros(samples(0.05))
    for at, name in enumerate(names):
        wave, overlap = clip(name), samples(0.035)
        if name in ("s", "sh", "f", "th", "h", "m", "n", "ng", "l", "r", "z", "zh", "v", "dh"):
            middle, half = len(wave) // 2, samples(0.085 if at else 0.065)
            wave = faded(wave[middle - half : middle + half], 0.02, 0.03)
        elif name in ("p", "t", "k", "ch", "x", "b", "d", "g", "j") and at:
            wave = np.pad(wave, (overlap + samples(0.05), 0))
        elif name in ("p", "t", "k", "ch"):
            wave = faded(wave[: samples(0.12)], 0.001, 0.03)
        elif len(wave) > samples(0.3) and at < len(names) - 1:
            wave = faded(wave[: max(samples(0.3), len(wave) * 3 // 4)], 0.001, 0.04)
        whole = np.concatenate([whole[:-overlap], whole[-overlap:] + wave[:overlap], wave[overlap:]])
    soundfile.write(file := io.BytesIO(), whole, RATE, format="WAV")
    return file.getvalue()


def check(whisper: str) -> None:
    from make_phonics import said
    from voice_listener import Listener

    def names(text: str) -> list[str]:
        first = "".join(filter(str.isalnum, [*text.lower().split(), "x"][0]))
        return [name for name, _stressed in said(first) or ()]

    words, listener = WORDS.split(), Listener(whisper)
    with ThreadPoolExecutor(2) as pool:
        heard = dict(zip(words, pool.map(listener.hear, map(blended, words)), strict=True))
    missed = [f"{word} ({text[:20]})" for word, text in heard.items() if names(word) != names(text)]
    begun = sum(names(word)[:1] == names(text)[:1] for word, text in heard.items())
    print(f"{len(words) - len(missed)} of {len(words)} words are recognised, and {begun} begin with the right sound.")
    print(*missed, sep=", ")


def draw_spectrograms(file: Path) -> None:
    """Up to 8.6 kHz, over 60 dB, and 0.7 seconds wide."""
    sheet = Image.new("L", (8 * 245, 6 * 210), 255)
    for number, name in enumerate(RECIPES):
        frames = np.lib.stride_tricks.sliding_window_view(np.pad(clip(name), 256), 256)[::64] * np.hanning(256)
        decibels = 20 * np.log10(np.abs(np.fft.rfft(frames, 512))[:, :200] + 1e-6)
        corner = number % 8 * 245, number // 8 * 210
        sheet.paste(Image.fromarray((255 - ((decibels + 42) / 60).clip(0, 1) * 255).astype(np.uint8).T[::-1]), corner)
        ImageDraw.Draw(sheet).text((corner[0] + 190, corner[1]), name, 0, font_size=26)
    sheet.save(file)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--whisper", choices=["tiny", "base", "small"], help="blend words for this model to hear")
    parser.add_argument("--spectrograms", type=Path, metavar="FILE.png")
    options = parser.parse_args()
    FOLDER.mkdir(exist_ok=True)
    if missing := [name for name in phonics_of("en").examples if not (FOLDER / f"{name}.ogg").exists()]:
        voice = Phonemes()
        with ThreadPoolExecutor(2) as pool:
            list(pool.map(lambda name: make(name, voice), missing))
    if options.spectrograms:
        draw_spectrograms(options.spectrograms)
    if options.whisper:
        check(options.whisper)


if __name__ == "__main__":
    main()
