"""An activity sounds words out, and a grown-up records over a sound."""

import string

import numpy as np
import pytest

from playshelf import Activity, ActivitySpec, LetterSound, hookimpl
from playshelf.folders import data_folder
from playshelf.media import dictionary
from playshelf.translation import forget_catalogues
from talking import last_played, record, samples


class Plugin:
    @hookimpl
    def playshelf_activities(self):
        return [ActivitySpec(id="phonics", title="Phonics", icon="🔤", activity=f"{__name__}:Blank")]


class Blank(Activity):
    pass


@pytest.fixture
def shelf(open_shelf):
    return open_shelf(Plugin())


@pytest.fixture
def voice(shelf):
    return shelf.run("phonics").host.voice


def said(shelf, *parts, language=""):
    shelf.activity.host.voice.say(*parts, language=language)
    shelf.advance(0.01)
    return last_played(shelf)


def test_words_are_sounded_out_truthfully_or_not_at_all(voice):
    known = {"Cat": "k a t", "sheep": "sh ee p", "knife": "n igh f", "put": "p uu t", "hot dog": "h o t d o g"}
    regular = {"Tim": "t i m", "chimp": "ch i m p", "quack": "qu a k", "sprain": "s p r ai n", "fright": "f r igh t"}
    unsure = dict.fromkeys(["eye", "one", "read", "wasp", "bolt", "Siobhan", "hood", "", "7", "cat's", "İt"], "")
    for word, sounds in (known | regular | unsure).items():
        assert " ".join(sound.name for sound in voice.sounds_of(word)) == sounds, word
    assert [each.places for each in voice.sounds_of("a cake")] == [(0,), (2,), (3, 5), (4,)]


def test_a_first_sound_goes_by_the_ear_and_not_by_the_letter(voice):
    firsts = {"goat": "g", "giraffe": "j", "owl": "ow", "octopus": "o", "phone": "f", "key": "k", "eye": "igh"}
    for word, name in (firsts | {"Grandma": "g", "wrist": "r", "knight": "n", "circle": "s", "sugar": "sh"}).items():
        assert voice.first_sound(word) == LetterSound(name), word
    assert not any(map(voice.first_sound, ["George", "Charlotte", "honour", "Una", "psalm", " "]))


def test_rhymes_go_by_the_ear_and_a_doubtful_pair_is_neither(voice):
    for pair in ("bear chair", "fox socks", "whale snail", "rain train", "parrot carrot", "cube tube"):
        assert voice.rhyme(*pair.split()) is True, pair
    for pair in ("bear ear", "boot foot", "cow snow", "cat cap"):
        assert voice.rhyme(*pair.split()) is False, pair
    for pair in ("pear pair", "cat cat", "football wall", "plant ant", "cat Siobhan"):
        assert voice.rhyme(*pair.split()) is None, pair


def test_every_thing_has_a_first_sound_and_each_letter_of_a_sounded_word_is_lit_once(voice):
    names = {thing.names["en"] for topic in dictionary() for thing in topic.things}
    assert [name for name in names if not voice.first_sound(name)] == [], "Run scripts/make_phonics.py"
    sounded = {name: sounds for name in names if (sounds := voice.sounds_of(name))}
    assert len(sounded) > 0.95 * len(names)
    for name, sounds in sounded.items():
        assert sorted(at for each in sounds for at in each.places) == [n for n, c in enumerate(name) if c.isalpha()]


def test_every_letter_has_a_sound_that_is_not_its_name_and_the_whispered_ones_have_no_uh(shelf, voice):
    for letter in [*string.ascii_lowercase, "sh", "ch", "th", "ck"]:
        sound = said(shelf, LetterSound(letter))
        assert 0.08 < sound.seconds < 0.7 and sound.pcm != said(shelf, letter[0]).pcm, letter
        power = np.abs(np.fft.rfft(samples(sound))) ** 2
        voiced = power[: round(350 * sound.seconds)].sum() / power.sum()
        assert voiced < 0.1 or letter not in ("s", "f", "h", "t", "k", "x", "sh", "ch", "th"), letter


def test_each_part_is_announced_as_it_begins_until_the_line_is_cut_off(shelf, voice):
    begun = []
    voice.say(*voice.sounds_of("cat"), "cat", each=begun.append)
    shelf.advance(0.01)
    shelf.advance(0.7)
    assert begun == [0, 1] and shelf.spoken[-1] == "/k/ /a/ /t/ cat"
    voice.stop()
    shelf.advance(3)
    assert begun == [0, 1]


def test_a_grown_up_records_over_a_sound_and_gives_french_its_first(shelf, voice):
    name, clip = said(shelf, "S"), said(shelf, LetterSound("s"))
    assert voice.first_sound("sac", "fr") is None
    shelf.grown_ups()
    shelf.click("Hear and record")
    record(shelf, "/s/")
    own = last_played(shelf)
    shelf.click("Français")
    record(shelf, "/s/")
    shelf.click("OK")
    voice = shelf.run("phonics").host.voice
    assert said(shelf, LetterSound("ss")).pcm == own.pcm != clip.pcm and said(shelf, "S").pcm == name.pcm
    assert voice.first_sound("sac", "fr") == LetterSound("s") and voice.sounds_of("si", "fr") == ()


def test_a_language_with_a_broken_table_or_none_has_no_sounds(voice):
    (folder := data_folder() / "languages" / "playshelf").mkdir(parents=True)
    (folder / "de.toml").write_text('[phonics]\nregular = "("\n')
    forget_catalogues()
    assert voice.sounds_of("hat", "de") == voice.sounds_of("hat", "nl") == ()
    assert voice.rhyme("hat", "cat", "de") is None
    (folder / "de.toml").unlink()
    forget_catalogues()
