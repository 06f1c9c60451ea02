"""The bundled clips are complete, audible and small. Neither Piper nor Whisper is needed."""

import re

import catalogues
import numpy as np
import pytest
import soundfile

from playshelf import in_language
from playshelf.cli import voice_lines
from playshelf.media import Source
from playshelf.sound.voice.clips import clip_name, find_clips
from playshelf_pairs.formats import SETS

PACKAGES = {package.name: package for package in catalogues.PACKAGES}
CLIPS = [clip for package in PACKAGES.values() for clip in package.glob("voice/*.ogg")]


@pytest.mark.parametrize("name", PACKAGES)
def test_every_wanted_line_has_a_clip_and_no_clip_is_left_over(name):
    wanted, there = voice_lines.wanted(PACKAGES[name]), {clip.name for clip in PACKAGES[name].glob("voice/*.ogg")}
    odd = sorted(wanted.get(file, file) for file in wanted.keys() ^ there)
    assert not odd, f"Run scripts/make_voice.py {name}, as docs/maintaining/voice.md says."


def test_every_bundled_card_of_pairs_can_be_named():
    pairs = PACKAGES["playshelf_pairs"]
    sets = [SETS.read(source, []) for source in map(Source, pairs.glob("content/**/*.toml"))]
    names = {in_language(card.name, "en") for each in sets for card in each.cards}
    assert [name for name in names if not find_clips(name, [pairs / "voice", catalogues.HOST / "voice"])] == []


@pytest.mark.slow
def test_no_clip_is_silent_clipped_or_padded():
    faults = []
    for clip in CLIPS:
        wave, rate = soundfile.read(clip)
        heard = np.flatnonzero(np.abs(wave) > 0.003) / rate
        loud = wave.ndim == 1 and 0.05 < wave.std() < 0.13 and np.abs(wave).max() < 0.99
        if not (loud and heard[0] < 0.1 and len(wave) / rate - heard[-1] < 0.15 and 0.2 < len(wave) / rate < 12):
            faults.append(clip.name)
    assert CLIPS and faults == []


def test_the_clips_in_playshelfs_own_wheel_take_under_ten_megabytes():
    assert sum(clip.stat().st_size for clip in CLIPS if clip.parents[3].name != "extras") < 10_000_000


@pytest.mark.parametrize("text", ["CON", "../up", "a: b?", "жук", "long " * 100, ""])
def test_file_names_are_safe_on_every_system(text):
    assert re.fullmatch(r"[a-z0-9][a-z0-9-]{0,31}-[0-9a-f]{8}\.ogg", clip_name(text))
