"""The notes and noises that the host makes for games."""

from array import array
from itertools import pairwise

from playshelf.media import counting_note, munch_sound, plop_note, rippling_note


def test_they_are_heard_and_neither_clip_nor_click():
    for sound in (munch_sound(), *(note(n) for note in (counting_note, plop_note, rippling_note) for n in range(21))):
        samples = array("h", sound.pcm)
        assert 3000 < max(samples) < 16000 and samples[0] == samples[-1] == 0


def test_the_eighth_thing_counted_is_the_c_above_middle_c():
    samples = array("h", (sound := counting_note(8)).pcm)[: sound.rate // 5]
    rises = sum(before < 0 <= after for before, after in pairwise(samples))
    assert abs(rises * 5 - 523) < 8
