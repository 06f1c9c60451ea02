"""The instruments and rhythms, made from arithmetic. Importing this loads no numpy; the first sound does."""

from __future__ import annotations

import io
import wave
from collections.abc import Iterable
from functools import cache

from playshelf.media import Sound
from playshelf_music.synth.instruments import INSTRUMENTS, instrument_called
from playshelf_music.synth.rhythms import BARS, FASTEST, RHYTHMS, SLOWEST, Rhythm, rhythm_called
from playshelf_music.tune import Note

__all__ = [
    "BARS",
    "FASTEST",
    "INSTRUMENTS",
    "RHYTHMS",
    "SLOWEST",
    "Rhythm",
    "instrument_called",
    "key_sound",
    "rhythm_called",
    "rhythm_sound",
    "tick_sound",
    "tune_sound",
    "wav_of",
]


def key_sound(instrument: str, pitch: int) -> tuple[Sound, float | None]:
    """One key's sound, and the second from which it repeats while held, or None if it dies away."""
    from playshelf_music.synth import keys, waves

    tone = keys.tone_of(instrument_called(instrument), pitch)
    sound = Sound(pcm=waves.pcm_of(tone.wave), rate=waves.RATE, name=f"{instrument}-{pitch}")
    return sound, None if tone.loop_from is None else tone.loop_from / waves.RATE


def rhythm_sound(rhythm: str, tempo: float) -> Sound:
    """BARS bars, whose end runs into their beginning."""
    from playshelf_music.synth import drums, waves

    return Sound(pcm=waves.pcm_of(drums.loop_of(rhythm_called(rhythm), tempo)), rate=waves.RATE, name=rhythm)


@cache
def tick_sound() -> Sound:
    from playshelf_music.synth import drums, waves

    return Sound(pcm=waves.pcm_of(drums.stroke("block") * 0.45), rate=waves.RATE, name="beat")


def tune_sound(notes: Iterable[Note], instrument: str) -> Sound:
    from playshelf_music.synth import mixing, waves

    return Sound(pcm=mixing.mix(notes, instrument_called(instrument)), rate=waves.RATE, name="tune")


def wav_of(notes: Iterable[Note], instrument: str) -> bytes:
    """A 16-bit mono WAV file, as loud as other music, since nothing will be played over it."""
    from playshelf_music.synth import mixing, waves

    with wave.open(data := io.BytesIO(), "wb") as file:
        file.setparams((1, 2, waves.RATE, 0, "NONE", ""))
        file.writeframes(mixing.mix(notes, instrument_called(instrument), fill=True))
    return data.getvalue()
