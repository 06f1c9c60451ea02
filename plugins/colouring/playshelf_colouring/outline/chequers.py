"""Wipes out the grey squares that stand for transparency, which many pictures from the web have painted in."""

from __future__ import annotations

from itertools import combinations

import numpy as np
from PIL import Image

from playshelf_colouring.outline.grids import Grey, runs

_SAMPLES = 48
"""Rows, and as many columns."""
_DARKEST = 96
_TONES_APART = 8
_FEWEST_ALONG = 12
_LEAST_SHARE = 0.15
_RIPPLES = 14
"""How much darker than its square a JPEG may make a pixel."""


def without_chequers(picture: Image.Image) -> Image.Image:
    """An RGB picture, lightened until its darker squares are white. One with no such squares is given back."""
    width, height = picture.size
    rows = picture.resize((width, _SAMPLES), Image.Resampling.NEAREST).convert("L")
    columns = picture.resize((_SAMPLES, height), Image.Resampling.NEAREST).convert("L")
    samples = np.asarray(rows), np.ascontiguousarray(np.asarray(columns).T)
    for dark, light in combinations(sorted(_commonest_tones(samples[0])), 2):
        across, down = (_square_side(sample, dark, light) for sample in samples)
        if across and down and _alike(across, down) and across * _FEWEST_ALONG <= max(width, height):
            return picture.point([min(255, level * 255 // (dark - _RIPPLES)) for level in range(256)] * 3)
    return picture


def _commonest_tones(sample: Grey) -> list[int]:
    counts = np.convolve(np.bincount(sample.ravel(), minlength=256), [1, 2, 3, 2, 1], "same")
    counts[:_DARKEST] = 0
    tones: list[int] = []
    while len(tones) < 4 and counts.any():
        tones.append(tone := int(counts.argmax()))
        counts[tone - _TONES_APART + 1 : tone + _TONES_APART] = 0
    return tones


def _square_side(sample: Grey, dark: int, light: int) -> float:
    """The length of the stretches in which the two tones take turns, or 0 if too little of the sample does so."""
    # 1 is the dark tone, and 2 the light one.
    tones = np.digitize(sample, [dark - _RIPPLES, (dark + light) / 2, light + _RIPPLES])
    starts, lengths = runs(tones)
    tone = tones.ravel()[starts]
    if not (darks := lengths[(tone == 1) & (lengths > 1)]).size:
        return 0
    side = float(np.median(darks.repeat(darks)))
    fits = (np.abs(lengths - side) <= _slack(side)) & ((tone == 1) | (tone == 2))
    in_a_row = fits[:-2] & fits[1:-1] & fits[2:]
    return side if side >= 3 and lengths[1:-1][in_a_row].sum() >= _LEAST_SHARE * sample.size else 0


def _alike(across: float, down: float) -> bool:
    return abs(across - down) <= _slack(across)


def _slack(side: float) -> float:
    return max(1, side / 6)
