"""Decodes MP3, M4A and AAC. libsndfile has no AAC, and leaves gaps in an MP3 or stops before its end."""

from __future__ import annotations

from collections.abc import Iterator

import avioflow
import numpy as np
from numpy.typing import NDArray

from playshelf.contract.problems import ContentError
from playshelf.media.limits import LARGEST_MPEG_SOUND, check_length, damaged_sound
from playshelf.media.samples import sixteen_bit
from playshelf.media.source import Source
from playshelf.translation import _

_MOST_BAD_FRAMES = 200
"""In a row."""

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
    rate, channels = about.sample_rate, 2 if about.num_channels == 2 else 1
    # Only an M4A states its length. That of the others is a guess from their first frames.
    check_length(round(about.duration * rate) if kind == "M4A" else 0, rate, file)
    return sixteen_bit(_frames(decoder, file), rate, channels, file), rate, channels


def _frames(decoder: avioflow.AudioDecoder, file: str) -> Iterator[NDArray[np.float32]]:
    """A damaged frame costs that frame."""
    bad, any_good = 0, False
    while bad < _MOST_BAD_FRAMES:
        try:
            frame = decoder.get_frame()
        except (RuntimeError, ValueError):
            bad += 1
            continue
        if frame is None:
            break
        bad, any_good = 0, True
        yield frame.T
    if bad and not any_good:
        raise damaged_sound(file)
