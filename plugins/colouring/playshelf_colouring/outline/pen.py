"""Tells ink from paper in an outline drawing, whether it is clean, scanned or photographed in uneven light."""

from __future__ import annotations

import numpy as np
from PIL import Image, ImageChops, ImageFilter

from playshelf_colouring.outline.chequers import without_chequers
from playshelf_colouring.outline.grids import Grey, Mask, grown, levels
from playshelf_colouring.outline.light import Light, grey_of

_FAINTEST = 36
_BLACK = 72
_GLANCE = 480
_TINY = 60


def on_white(image: Image.Image) -> Image.Image:
    """RGB, as it would look on paper. White lines on nothing, made for a dark screen, turn black."""
    if not image.has_transparency_data:
        return image.convert("RGB")
    image = image if image.mode == "RGBA" else image.convert("RGBA")
    alpha = image.getchannel("A")
    if alpha.getextrema() == (255, 255):
        return image.convert("RGB")
    paper = Image.new("RGB", image.size, "white")
    paper.paste(image, mask=alpha)
    return ImageChops.invert(alpha).convert("RGB") if not any(paper.convert("L").histogram()[:240]) else paper


def on_bare_paper(image: Image.Image) -> Image.Image:
    """`on_white`, for finding lines: it is lightened if that is needed to lose a chequered background."""
    return without_chequers(on_white(image))


def ink_of(picture: Image.Image) -> Grey:
    """255 on a line and 0 on paper, without the paper's grain or a JPEG's ripples."""
    darkness = Light(picture).darkness(grey_of(picture))
    grain, full = _grain_and_ink(darkness)
    if grain > full / 5:
        darkness = darkness.filter(ImageFilter.BoxBlur(1))
        grain, full = _grain_and_ink(darkness)
    low = max(grain, full * 0.12)
    return np.asarray(levels(darkness, low, max(low + _FAINTEST / 2, full * 0.75)))


def looks_drawn(picture: Image.Image, slack: float = 0) -> bool:
    """Whether it is mostly bare paper, of one tint and smoothly lit, and the rest is mostly lines.

    `slack` lowers the shares that count as "mostly".
    """
    small = _glance(picture)
    light, grey, colours = Light(small), grey_of(small), np.asarray(small)
    darkness, paper = light.darkness(grey), np.asarray(light.paper)
    is_pure = np.mean(np.asarray(grey) >= 250) > 0.2
    # Where the paper is pure white there are no shadows, so whatever is grey is part of the picture.
    bare = np.asarray(grey) >= 235 if is_pure else _bare_paper(colours, light) & (np.asarray(darkness) < 16)
    grain, full = _grain_and_ink(darkness)
    lines = np.asarray(darkness) >= max(24, full * 0.4)
    shaded = _broad_colour(colours, bare)
    if is_pure and shaded.mean() > 0.02 and np.mean((paper[shaded] - np.asarray(grey, int)[shaded]) > 8) > 0.2:
        return False
    stands_out = np.asarray(darkness) > max(_FAINTEST / 2, grain * 1.3)
    if not is_pure and np.ptp(paper) > 64 and stands_out.mean() < 0.001:
        return False
    if not is_pure and not _lie_on_paper(lines & (_brightest(colours) >= _BLACK), bare, slack):
        return False
    explained = (bare | grown(lines, 2))[~light.table]
    return bool(explained.mean() + slack > 0.8 and bare[~light.table].mean() + slack > (0.2 if is_pure else 0.55))


def may_be_drawn(picture: Image.Image) -> bool:
    """A quick test, for a small copy of a photo. It passes much light grey, since that may hide chequers."""
    tiny = picture.reduce(max(1, max(picture.size) // _TINY))
    grey = np.asarray(grey_of(tiny))
    if np.mean((grey >= 170) & (np.ptp(np.asarray(tiny), axis=2) < 8)) > 0.15:
        return True
    # Even a sheet that lies small on a table gives this much of one pale tint.
    channels = np.ascontiguousarray(np.asarray(tiny).transpose(2, 0, 1), np.float32) + 8
    tints, brightest = channels / channels.max(axis=0), float(np.percentile(grey, 95))
    tint = np.median(tints[:, grey >= brightest * 0.9], axis=1)
    paper = (np.abs(tints - tint[:, None, None]).max(axis=0) < 0.13) & (grey > brightest * 0.3)
    return bool(tint.min() > 0.5 and paper.mean() > 0.13) and looks_drawn(picture.reduce(2), slack=0.2)


def looks_flat_coloured(picture: Image.Image) -> bool:
    """Whether a few plain colours cover it, as in clip art or a page that was coloured before."""
    sample = picture.resize((160, 120), Image.Resampling.NEAREST)
    counts = sorted(count for count, _colour in sample.getcolors(160 * 120) or ())
    if sum(counts[-16:]) < 0.92 * sum(counts):
        return False
    small = _glance(picture)
    # The commonest light colour is the paper, which need not be white.
    lightness = np.asarray(grey_of(small))
    paper = 128 + int(np.bincount(lightness.ravel(), minlength=256)[128:].argmax())
    return bool(_broad_colour(np.asarray(small), np.abs(lightness.astype(int) - paper) < 24).mean() > 0.003)


def _glance(picture: Image.Image) -> Image.Image:
    return picture.reduce(max(1, round(max(picture.size) / _GLANCE)))


def _lie_on_paper(marks: Mask, bare: Mask, slack: float) -> bool:
    """A pen's lines have paper beside them. In a photo on snow or a pale wall, the marks lie deep in its subject."""
    return bool(marks.mean() < 0.001 or grown(bare, 4)[marks].mean() + slack > 0.75)


def _broad_colour(colours: Grey, bare: Mask) -> Mask:
    """What is neither paper nor black, and too far from paper to be a line."""
    broad: Mask = ~grown(bare | (_brightest(colours) < _BLACK), 1) & ~grown(bare, 6)
    return broad


def _brightest(colours: Grey) -> Grey:
    """Many times faster than `max` along so short an axis."""
    return np.maximum(np.maximum(colours[..., 0], colours[..., 1]), colours[..., 2])


def _bare_paper(colours: Grey, light: Light) -> Mask:
    """Where the light is even, and the tint is that of the brightest part, which must be near white."""
    paper = np.asarray(light.paper, np.float32)
    brightest = float(np.percentile(paper[~light.table], 95))
    channels = np.ascontiguousarray(colours.transpose(2, 0, 1), np.float32) + 8
    tints = channels / channels.max(axis=0)
    tint = np.median(tints[:, paper >= brightest * 0.9], axis=1)
    even = np.abs(np.asarray(light.paper.filter(ImageFilter.BoxBlur(6)), np.float32) - paper) < 0.04 * paper
    bare: Mask = even & (np.abs(tints - tint[:, None, None]).max(axis=0) < 0.13) & (paper > brightest * 0.3)
    return bare & bool(brightest >= 90 and tint.min() > 0.55)


def _grain_and_ink(darkness: Image.Image) -> tuple[float, float]:
    """The darkness that bare paper stays under, and that of the middle of a line."""
    counts = np.array(darkness.histogram())
    below = np.cumsum(counts) / counts.sum()
    grain = min(60.0, 5.0 * float(np.searchsorted(below, 0.6))) if below[0] < 0.6 and below[20] > 0.6 else 0.0
    start = int(max(_FAINTEST, grain))
    inked = np.cumsum(counts[start:])
    return grain, start + float(np.searchsorted(inked, inked[-1] * 0.8))
