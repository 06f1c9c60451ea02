"""Tunes as a parent types them and as a child saves them."""

import random
import re
from pathlib import Path

import pytest

from playshelf import ContentError
from playshelf.media import Source
from playshelf.translation import use_language
from playshelf_music.formats import TUNES, toml_of
from playshelf_music.rules import Recorder
from playshelf_music.tune import Note, Tune


@pytest.fixture
def file(tmp_path):
    def file(text, name="my song.tune.toml"):
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_bytes(text if isinstance(text, bytes) else text.encode())
        return Source(tmp_path / name)

    return file


def read(source):
    problems = []
    return TUNES.read(source, problems), [(problem.line, problem.message) for problem in problems]


@pytest.mark.parametrize(
    ("text", "notes"),
    [
        ("C d | E2", [(60, 0, 1), (62, 1, 1), (64, 2, 2)]),
        ("do Ré re SOL si'", [(60, 0, 1), (62, 1, 1), (62, 2, 1), (67, 3, 1), (83, 4, 1)]),
        ("F# Bb bb sib fa♯ E♭", [(66, 0, 1), (70, 1, 1), (70, 2, 1), (70, 3, 1), (66, 4, 1), (63, 5, 1)]),
        ("C' C'' C\u2019", [(72, 0, 1), (84, 1, 1), (72, 2, 1)]),
        ("C/2 C1.5 C3/4 C0,25 C1½", [(60, 0, 0.5), (60, 0.5, 1.5), (60, 2, 0.75), (60, 2.75, 0.25), (60, 3, 1.5)]),
        ("C. D2.", [(60, 0, 1.5), (62, 1.5, 3)]),
        ("C, D,E", [(60, 0, 1), (62, 1, 1), (64, 2, 1)]),
        ("C rest2 silence D", [(60, 0, 1), (62, 4, 1)]),
        ("C+E2 | -2 G - rest - A", [(60, 0, 4), (64, 0, 4), (67, 4, 2), (69, 8, 1)]),
    ],
)
def test_notes_are_read_as_typed(file, text, notes):
    assert read(file(f'tempo = 60\nnotes = "{text}"')) == (
        Tune("My song", "🎵", tuple(Note(*n) for n in notes), 60),
        [],
    )


def test_title_picture_and_tempo(file):
    source = file('Title = { en = "Cat", fr = "Chat" }\npicture = "🐱"\ntempo = "120"\nnotes = ["C", "# end", "D2"]')
    assert TUNES.describe(read(source)[0]) == {
        "title": "Cat",
        "picture": "🐱",
        "tempo": 120,
        "seconds": 1.5,
        "notes": [{"note": "C", "start": 0, "length": 0.5}, {"note": "D", "start": 0.5, "length": 1}],
    }
    use_language("fr")
    assert TUNES.title(source) == read(source)[0].title == "Chat"
    assert TUNES.thumbnail(source, 90).size == (90, 90)


@pytest.mark.parametrize(
    ("bar", "words"),
    [
        ("C Q C C", "“Q” is not a note. Write C D E"),
        ("C H C C", "The German H is written B"),
        ("C E-F-G", "Put a space between one note and the next"),
        ("C dorémi", "Put a space between one note and the next"),
        ("C D 2 C", "“2” is not a note. Join a length to its note"),
        ("C C C C :", "no repeat signs"),
        ("C C C C x2", "no repeat signs"),
        ("C C C (C E G)", "A chord is written like C+E+G"),
        ("C D'' C C", "“D''” is above the keyboard, which ends at C''. Take a ' away"),
        ("C Cb C C", "“Cb” is below the keyboard"),
        ("C D/0 C C", "The length of “D/0” is not understood"),
        ("C D2+E2 C", "The length of “D2+E2” is not understood"),
        ("C D E", "bar 3, “C D E”, add up to 3 and not 4. Lengthen"),
        ("C D E2.5", "add up to 4.5 and not 4. Shorten"),
        ("C C C C | F # G", "“# G |” was passed over. Join a sharp"),
    ],
)
def test_a_mistake_is_told_with_its_line_and_mend(file, bar, words):
    _, problems = read(file(f'beats = 4\nnotes = """\nC C C C |\n\nC C C C |\n{bar} |\nC4\n"""'))
    assert problems[0][0] == 6
    assert words in problems[0][1]


def test_a_lead_in_may_be_made_up_by_the_last_bar(file):
    assert read(file('beats = 3\nnotes = "G | C C C | D2 ||"'))[1] == []
    assert len(read(file('beats = 3\nnotes = "G | C C C | D"'))[1]) == 1


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ('notes = "C4 E4 G4 C5"', "read as beats, not as an octave"),
        ('notes = "C A B C5"', "“C5” was read as beats"),
        ('tempo = 0\nnotes = "C"', "from 20 to 400"),
        ('tempo = nan\nnotes = "C"', "from 20 to 400"),
        ('picture = "cat.png"\nnotes = "C"', "Write one emoji"),
        ('speed = 3\nnotes = "C"', "“speed” is not known"),
        ('notes = "C D9999"', "under ten minutes"),
        ('played = ["C 0 1", "D 1"]', "“D 1” is not a note with its start and length"),
    ],
)
def test_other_slips_cost_only_themselves(file, text, words):
    tune, [(line, message)] = read(file(text))
    assert (line, tune.notes[0].pitch) == (1, 60)
    assert words in message


@pytest.mark.parametrize("text", ["", 'notes = "rest"', 'notes = "CDE"', "notes = [60]", "notes = C D"])
def test_a_file_with_nothing_to_play_is_refused(file, text):
    with pytest.raises(ContentError):
        read(file(text))


@pytest.mark.parametrize(
    ("text", "mend"),
    [
        ("title = Three Blind Mice", 'like title = "Three Blind Mice"'),
        ("notes: E D C2", 'like notes = "E D C2"'),
        ('notes = "E D C2\nE D C2"', 'several lines go between """'),
        ("E D C2 | E D C2", 'Put notes = """ on a line before'),
        ("beats = = 4", "Check its quotes"),
    ],
)
def test_broken_toml_is_told_in_a_tunes_terms(file, text, mend):
    with pytest.raises(ContentError) as caught:
        read(file(f"tempo = 90\n{text}\n"))
    assert caught.value.line == 2
    assert mend in caught.value.mend


def test_what_counts_as_a_tune(file, tmp_path):
    file('notes = "C"', "Lullaby/tune.toml")
    assert TUNES.title(Source(tmp_path / "Lullaby")) == "Lullaby"
    assert TUNES.owns(Source(tmp_path / "Lullaby"))
    assert TUNES.owns(file("broken ["))
    assert TUNES.owns(file('notes = """\n# Verse\ndo ré mi\n"""', "air.toml"))
    assert TUNES.owns(file(toml_of(Tune(notes=(Note(72, 0, 1),))), "saved.toml"))
    assert not TUNES.claims(file('notes = "Buy a pint of milk"', "shopping.toml"))
    assert not TUNES.claims(file('notes = "C"', "fortune.txt"))
    assert not TUNES.claims(Source(tmp_path))


@pytest.mark.parametrize("name", ["Twinkle.tune", "Tunes/Twinkle"])
def test_a_kids_only_tune_is_refused_by_name(file, name):
    source = file(b"\0\1\0\7", name)
    assert TUNES.claims(source)
    with pytest.raises(ContentError, match="Kids Only tune"):
        read(source)


@pytest.mark.parametrize("seed", range(5))
def test_a_saved_tune_reads_back_the_same(file, seed):
    dice, recorder, now = random.Random(seed), Recorder(), 0
    for _ in range(2000):
        now += dice.random() * dice.choice([0, 1, 2])
        dice.choice([recorder.down, recorder.up])(dice.randint(60, 84), now)
    tune = Tune("Zoé's \"best\" \\ '''\n\x7f🎉", "🐸", recorder.notes, 92.5)
    assert read(file(toml_of(tune))) == (tune, [])


def test_damaged_files_are_read_or_refused_but_never_crash(file):
    dice = random.Random(1)
    originals = ['tempo = 90\nbeats = 3\nnotes = """\nC+E2 ré/2 - | Bb\'1.5 rest\n"""', "played = '''\nC# 0.0 1.5\n'''"]
    for _ in range(600):
        text = list(dice.choice(originals))
        for _ in range(dice.randint(1, 4)):
            text[dice.randrange(len(text))] = dice.choice([*"09/.,|+-#'\"\n []İ²٣", "", "\\n", "\\u0000", "9" * 400])
        source = file("".join(text))
        assert TUNES.claims(source)
        try:
            tune, _ = read(source)
        except ContentError:
            continue
        assert 0 < tune.seconds < 600
        assert all(60 <= note.pitch <= 84 for note in tune.notes)


def test_the_manuals_examples_are_faultless(file):
    manual = (Path(__file__).parents[3] / "docs/content/tunes.md").read_text(encoding="utf-8")
    examples = re.findall(r"```toml\n(.*?)```", manual, re.DOTALL)
    assert [read(file(example))[1] for example in examples] == [[], []]
