"""Decodes MP3, M4A and AAC. libsndfile has no AAC, and leaves gaps in an MP3 or stops before its end."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import groupby

import avioflow
import numpy as np
from numpy.typing import NDArray

from playshelf.media.limits import LARGEST_MPEG_SOUND, check_length, damaged_sound
from playshelf.media.samples import sixteen_bit
from playshelf.media.source import Source
from playshelf.problems import ContentError
from playshelf.translation import _

Samples = NDArray[np.float32]

_MOST_BAD_FRAMES = 200
_MOST_CHANNELS = 8
"""With more, avioflow crashes. Damage in a bare AAC stream can change their number for all the frames after it."""

avioflow.set_log_level("quiet")


def read_mpeg(source: Source, kind: str) -> tuple[bytes, int, int]:
    file = str(source)
    if source.size > LARGEST_MPEG_SOUND:
        raise ContentError(file, _("This sound is larger than 200 MB."), _("Save a shorter part of it."))
    data, decoder = source.read_bytes(), avioflow.AudioDecoder()
    try:
        about = decoder.load_buffer(data)
    except (RuntimeError, ValueError) as error:
        raise damaged_sound(file) from error
    if about.num_channels > _MOST_CHANNELS:
        raise damaged_sound(file)
    rate, channels = about.sample_rate, 2 if about.num_channels == 2 else 1
    # Only an M4A states its length. That of the others is a guess from their first frames.
    check_length(round(about.duration * rate) if kind == "M4A" else 0, rate, file)
    frames = _frames(decoder, 1 if about.container == "aac" else _MOST_BAD_FRAMES, file)
    return sixteen_bit(_at_rate(frames, rate, file), rate, channels, file), rate, channels


def _frames(decoder: avioflow.AudioDecoder, most_bad: int, file: str) -> Iterator[tuple[int, Samples]]:
    """Gives each frame's rate and samples. Damaged frames are passed over, until there are `most_bad` in a row."""
    bad, any_good = 0, False
    while bad < most_bad:
        try:
            frame = decoder.get_frame()
        except (RuntimeError, ValueError):
            bad += 1
            continue
        if frame is None:
            break
        bad, any_good = 0, True
        yield decoder.get_metadata().sample_rate, frame
    if bad and not any_good:
        raise damaged_sound(file)


def _at_rate(frames: Iterator[tuple[int, Samples]], rate: int, file: str) -> Iterator[Samples]:
    """Files that were joined end to end may differ in rate."""
    for (own_rate, _channels), part in groupby(frames, lambda frame: (frame[0], len(frame[1]))):
        if own_rate == rate:
            yield from (samples.T for _rate, samples in part)
            continue
        check_length(0, own_rate, file)
        resampler = avioflow.AudioResampler(own_rate, rate)
        yield from (resampler.process(samples).T for _rate, samples in part)
        yield resampler.flush().T
