"""Makes a clip for each English letter sound that has none, and checks the clips by blending them into words.

See docs/maintaining/voice.md.
"""

from __future__ import annotations

import argparse
import io
import re
from concurrent.futures import ThreadPoolExecutor
from difflib import SequenceMatcher
from pathlib import Path

import numpy as np
import soundfile
from catalogues import HOST
from make_phonics import said
from PIL import Image, ImageDraw
from voice_cutting import RECIPES, faded, levels, samples
from voice_phonemes import RATE, Phonemes

from playshelf.sound.voice.phonics import phonics_of
from playshelf.sound.voice.splicing import LOUDNESS, Wave
from playshelf.studio import reader
from playshelf.studio.listener import Listener

FOLDER = HOST / "voice" / "sounds"
CHOOSING = """
cat dog pig hen duck fish ship sheep sun bus bed box fox van web zip jam leg map net red yes queen chick thin this ring
rain night boat moon book car fork fern cow coin chair near cube apple letter gum hat top sock lip bell wet shop five
nose toy house farm teeth bird goat rug cake food soon vet yet job thumb queen them treasure
"""
CHECKING = """
bag cap fan ham sad pen ten yell neck kid big win fix chin hot mop doll shock cup nut jug much quick zoo vest that path
song wait feet light road room look park short turn down join hair
"""
"""These have no say in which takes are kept."""
_MARGIN = 0.02


def make(name: str, voice: Phonemes) -> None:
    recipe, share = RECIPES[name]
    wave = recipe(voice)
    loudness = levels(wave)
    wave *= min(
        LOUDNESS * share / np.sqrt((loudness[loudness > loudness.max() / 4] ** 2).mean()), 0.85 / np.abs(wave).max()
    )
    wave = reader.resampled(np.pad(wave, samples(_MARGIN)), RATE, reader.RATE)
    soundfile.write(FOLDER / f"{name}.ogg", wave, reader.RATE, subtype="OPUS", compression_level=0.75)


def clip(name: str) -> Wave:
    wave, rate = soundfile.read(FOLDER / f"{name}.ogg")
    return reader.resampled(wave, rate, RATE)[samples(_MARGIN) : -samples(_MARGIN)]


def blended(word: str) -> bytes:
    """Its sounds run together as a child would run them: long ones made short, and a closure before a last stop."""
    names = [sound.name for sound in phonics_of("en").sounds_of(word)]
    whole = np.zeros(samples(0.05))
    for at, name in enumerate(names):
        wave, overlap = clip(name), samples(0.035)
        if name in ("l", "r") and at < len(names) - 1:
            wave = faded(wave[-samples(0.17) :], 0.02, 0.001)
        elif name in ("s", "sh", "f", "th", "h", "m", "n", "ng", "l", "z", "zh", "v", "dh"):
            middle, half = len(wave) // 2, samples(0.085 if at else 0.065)
            wave = faded(wave[middle - half : middle + half], 0.02, 0.03)
        elif name in ("p", "t", "k", "ch", "x", "b", "d", "g", "j") and at:
            wave = np.pad(wave, (overlap + samples(0.05), 0))
        elif name in ("p", "t", "k", "ch"):
            wave = faded(wave[: samples(0.12)], 0.001, 0.03)
        else:
            wave = _quickened(wave, 0.17 if len(name) == 1 else 0.28)
        whole = np.concatenate([whole[:-overlap], whole[-overlap:] + wave[:overlap], wave[overlap:]])
    soundfile.write(file := io.BytesIO(), whole, RATE, format="WAV")
    return file.getvalue()


def _quickened(wave: Wave, seconds: float) -> Wave:
    """Shorter at the same pitch: overlapping pieces, each taken from where it best carries on from the last."""
    hop, reach = samples(0.015), samples(0.004)
    if len(wave) <= samples(seconds):
        return wave
    count, source = samples(seconds) // hop, np.pad(wave, (reach, 4 * hop))
    quick, last = np.zeros((count + 1) * hop), reach - hop
    for number in range(count):
        near = number * (len(wave) - 2 * hop) // (count - 1)
        likeness = np.correlate(source[near : near + 2 * (reach + hop)], source[last + hop : last + 3 * hop])
        last = near + int(likeness.argmax())
        quick[number * hop : (number + 2) * hop] += source[last : last + 2 * hop] * np.hanning(2 * hop)
    return quick


def hear(words: list[str], listener: Listener) -> dict[str, str]:
    with ThreadPoolExecutor(2) as pool:
        return dict(zip(words, pool.map(listener.hear, map(blended, words)), strict=True))


def _names(text: str) -> list[str]:
    """The sounds of what Whisper wrote, so that "knight" passes for "night"."""
    return [name for word in re.findall(r"\w+", text.lower())[:3] for name, _stressed in said(word) or ()]


def _likeness(heard: dict[str, str]) -> float:
    return sum(SequenceMatcher(None, _names(word), _names(text)).ratio() for word, text in heard.items()) / len(heard)


def redo(name: str, takes: int, voice: Phonemes, listener: Listener) -> None:
    """Keeps the take, or the clip that there was, whose words are heard best."""
    file, phonics = FOLDER / f"{name}.ogg", phonics_of("en")
    words = [word for word in CHOOSING.split() if name in (sound.name for sound in phonics.sounds_of(word))][:4]
    tried = [(_likeness(hear(words, listener)), file.read_bytes())]
    for _take in range(takes):
        make(name, voice)
        tried.append((_likeness(hear(words, listener)), file.read_bytes()))
    file.write_bytes(max(tried)[1])
    print(name, *(f"{score:.2f}" for score, _clip in tried), flush=True)


def check(listener: Listener) -> None:
    heard = hear(CHECKING.split(), listener)
    missed = [f"{word} ({text[:20]})" for word, text in heard.items() if _names(word) != _names(text)]
    begun = sum(_names(word)[:1] == _names(text)[:1] for word, text in heard.items())
    print(f"{len(heard) - len(missed)} of {len(heard)} words are recognised, and {begun} begin with the right sound.")
    print(f"{_likeness(heard):.0%} of the sounds match. Missed:", ", ".join(missed))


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
    parser.add_argument("--redo", nargs="+", default=[], choices=RECIPES, metavar="SOUND", help="needs --whisper")
    parser.add_argument("--takes", type=int, default=2, help="for each sound that is redone")
    options = parser.parse_args()
    if options.redo and not options.whisper:
        parser.error("--redo needs --whisper")
    FOLDER.mkdir(exist_ok=True)
    if missing := [name for name in phonics_of("en").examples if not (FOLDER / f"{name}.ogg").exists()]:
        voice = Phonemes()
        with ThreadPoolExecutor(2) as pool:
            list(pool.map(lambda name: make(name, voice), missing))
    if options.whisper:
        listener, studio = Listener(options.whisper), options.redo and Phonemes()
        for name in options.redo:
            redo(name, options.takes, studio, listener)
        check(listener)
    if options.spectrograms:
        draw_spectrograms(options.spectrograms)


if __name__ == "__main__":
    main()
