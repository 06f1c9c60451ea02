"""The bundled tunes, against their openings as intervals and lengths."""

from pathlib import Path

import pytest

import playshelf_music
from playshelf.media import Source
from playshelf.translation import use_language
from playshelf_music.formats import TUNES

FILES = Source(Path(playshelf_music.__file__).parent / "content").children()
# Semitones from the first note, and lengths in proportion.
OPENINGS = {
    "twinkle": ("0 0 7 7 9 9 7", "1 1 1 1 1 1 2"),
    "mary": ("0 -2 -4 -2 0 0 0", "1 1 1 1 1 1 2"),
    "frere-jacques": ("0 2 4 0 0 2 4 0 4 5 7", "1 1 1 1 1 1 1 1 1 1 2"),
    "hot-cross-buns": ("0 -2 -4 0 -2 -4 -4", "2 2 4 2 2 4 1"),
    "au-clair-de-la-lune": ("0 0 0 2 4 2 0 4 2 2 0", "1 1 1 1 2 2 1 1 1 1 4"),
    "old-macdonald": ("0 0 0 -5 -3 -3 -5 4 4 2 2 0", "1 1 1 1 1 1 2 1 1 1 1 3"),
    "row-your-boat": ("0 0 0 2 4 4 2 4 5 7", "3 3 2 1 3 2 1 2 1 6"),
    "london-bridge": ("0 2 0 -2 -3 -2 0", "3 1 2 2 2 2 4"),
    "sur-le-pont": ("0 0 0 2 2 2 4 5 7 0 -1 0 2 -5", "1 1 2 1 1 2 1 1 1 1 1 1 1 1"),
    "baa-baa": ("0 0 7 7 9 11 12 9 7", "2 2 2 2 1 1 1 1 4"),
    "incy-wincy": ("0 5 5 5 7 9 9 9 7 5 7 9", "1 2 1 2 1 3 2 1 2 1 2 1"),
    "alouette": ("0 2 4 4 2 0 2 4 0 -5", "3 1 2 2 1 1 1 1 2 2"),
    "happy-birthday": ("0 0 2 0 5 4", "3 1 4 4 4 8"),
    "jingle-bells": ("0 9 7 5 0 0 0", "2 2 2 2 6 1 1"),
    "fais-dodo": ("0 -2 -4 -4 -2 -4 -2 0 -4", "2 1 2 1 1 1 1 2 1"),
    "ode-to-joy": ("0 0 1 3 3 1 0 -2 -4 -4 -2 0 0 -2 -2", "2 2 2 2 2 2 2 2 2 2 2 2 3 1 4"),
    "bon-tabac": ("0 2 4 0 2 2 4 5 5 4 4", "1 1 1 1 2 1 1 2 2 2 2"),
    "pop-goes-the-weasel": ("0 0 2 2 4 7 4 0", "2 1 2 1 1 1 1 3"),
    "capucine": ("0 2 2 7 7 4 4", "2 1 1 1 1 1 1"),
    "yankee-doodle": ("0 0 2 4 0 4 2 -5 0 0 2 4 0 -1", "1 1 1 1 1 1 1 1 1 1 1 1 2 2"),
    "claire-fontaine": ("0 0 4 4 2 4 2", "2 1 1 1 1 1 1"),
    "dagobert": ("0 0 -2 -2 -4 -4 -2", "1 2 1 2 1 3 3"),
    "morning-mood": ("0 -3 -5 -7 -5 -3 0", "1 1 1 1 1 1 1"),
    "saints": ("0 4 5 7 0 4 5 7", "1 1 1 4 1 1 1 4"),
    "new-world": ("0 3 3 0 -2 -4 -2 0 3 0 -2", "3 1 4 3 1 4 3 1 3 1 8"),
    "can-can": ("0 2 5 4 2 7 7", "4 1 1 1 1 2 2"),
    "mountain-king": ("0 2 3 5 7 3 7 6 2 6 5 1 5", "1 1 1 1 1 1 2 1 1 2 1 1 2"),
    "fur-elise": ("0 -1 0 -1 0 -5 -2 -4 -7", "1 1 1 1 1 1 1 1 3"),
    "minuet": ("0 -7 -5 -3 -2 0 -7 -7", "2 1 1 1 1 2 2 2"),
    "greensleeves": ("0 3 5 7 8 7 5 2", "2 4 2 3 1 2 4 2"),
}
WITH_SHARPS = {"mountain-king", "fur-elise", "minuet", "greensleeves"}


@pytest.mark.parametrize(("name", "source"), list(zip(OPENINGS, FILES, strict=True)), ids=OPENINGS)
def test_a_tune_opens_as_it_should_and_every_bar_adds_up(name, source):
    assert name in source.name
    assert "\nbeats = " in source.read_text()
    problems = []
    notes = TUNES.read(source, problems).notes
    assert problems == []
    steps, lengths = ([int(number) for number in row.split()] for row in OPENINGS[name])
    opening = notes[: len(steps)]
    assert [note.pitch - notes[0].pitch for note in opening] == steps
    assert [note.length / notes[0].length * lengths[0] for note in opening] == pytest.approx(lengths)
    assert ({note.pitch % 12 for note in notes} <= {0, 2, 4, 5, 7, 9, 11}) == (name not in WITH_SHARPS)


def test_each_has_its_own_picture_and_a_title_in_both_languages():
    assert len({TUNES.read(source, []).picture for source in FILES}) == len(FILES)
    english = {TUNES.title(source) for source in FILES}
    use_language("fr")
    assert english & {TUNES.title(source) for source in FILES} == {"Yankee Doodle"}
