"""Word lists as teachers type them, spreadsheets save them and the editor writes them."""

import shutil
import wave
from pathlib import Path

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

import playshelf_wordsearch
from playshelf import ContentError
from playshelf.media import Source, dictionary
from playshelf.translation import use_language
from playshelf_wordsearch.formats import LISTS, readings_of
from playshelf_wordsearch.formats.writing import files_for
from playshelf_wordsearch.words import Word

BUNDLED = Source(Path(playshelf_wordsearch.__file__).parent / "content").children()
TUX_TYPING = Path("/usr/share/tuxtype")


@pytest.fixture
def typed(tmp_path):
    def typed(text, name="list.txt", encoding="utf-8"):
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_bytes(text.encode(encoding))
        return Source(tmp_path / name)

    return typed


def read(source):
    problems = []
    return LISTS.read(source, problems), problems


def texts(words):
    return [word.text for word in words.words]


def words_in(text):
    return readings_of(text)[0].words


def silence(path):
    with wave.open(str(path), "wb") as sound:
        sound.setparams((1, 2, 8000, 0, "NONE", ""))
        sound.writeframes(bytes(800))
    return Source(path)


@pytest.mark.parametrize(
    ("text", "title"),
    [
        ("cat\nice cream\nélève\n", "list"),
        ("  cat \r\n\r\nice\u00a0 cream\r\ne\u0301le\u0300ve", "list"),
        ("cat, ice cream, élève.", "list"),
        ("cat;ice cream;élève;;", "list"),
        ("cat\tice cream\nélève", "list"),
        ("cat, ice cream; élève", "list"),
        ('"cat","ice cream","élève"', "list"),
        ('"cat, ice cream, élève"', "list"),
        ("“cat”\n\"ice cream\n'élève'", "list"),
        ("sep=;\ncat;ice cream;élève", "list"),
        ("1. cat\n2) ice cream\n3 - élève", "list"),
        ("1. cat 2. ice cream 3. élève", "list"),
        ("1,cat\n2,ice cream\n3,élève", "list"),
        ("•\tcat\n- ice cream\n* élève", "list"),
        ("a)\tcat\nb)\tice cream\nc)\télève", "list"),
        ("Word\ncat\nice cream\nélève", "list"),
        (",,\n,Mots,\n,cat,\n,ice cream,\n,élève,", "list"),
        ('No.;Word;Clue\n1;cat;purrs, a lot\n2;ice cream;"cold\nand sweet"\n3;élève;', "list"),
        ("cat,a small furry animal\nice cream,it is cold\nélève,goes to school", "list"),
        ("cat - a pet\nice cream: it is cold\nélève", "list"),
        ("cat\nCat\nice cream\nice-cream\nélève\nÉLÈVE", "list"),
        ("```\ncat\nice cream\nélève\n```", "list"),
        ("Week 3 spellings\ncat\nice cream\nélève", "Week 3 spellings"),
        ("Week 3,\nword,picture\ncat,\nice cream,\nélève,", "Week 3"),
        ("Things:\ncat\nice cream\nélève", "Things"),
        ("Mixture\n\ncat\nice cream\nélève", "Mixture"),
        ("Mixture\n1. cat\n2. ice cream\n3. élève", "Mixture"),
        ("Mixture\ncat, ice cream, élève", "Mixture"),
        ("Mixture: cat, ice cream, élève", "Mixture"),
        ("# Mixture\ncat\n# a remark, with a comma\nice cream\nélève", "Mixture"),
    ],
)
def test_a_list_reads_the_same_however_it_was_typed(typed, text, title):
    words, problems = read(file := typed(text))
    assert (texts(words), words.title, problems) == (["cat", "ice cream", "élève"], title, [])
    assert LISTS.claims(file) and not LISTS.owns(file)
    assert LISTS.title(file) == title
    assert {"cat", "ice cream", "élève"} <= set(words_in(text))


@pytest.mark.parametrize("text", ["ice cream,cat,dog", "Monday,cat,dog", "Paris,Rome,Oslo", "work,word,worm"])
def test_a_first_word_is_not_taken_for_a_title(text):
    assert words_in(text.replace(",", "\n")) == words_in(text) == text.split(",")


def test_a_title_that_may_be_a_word_is_warned_of(typed):
    words, [problem] = read(typed("Things\ncat\nice cream\nélève"))
    assert (words.title, texts(words)) == ("Things", ["cat", "ice cream", "élève"])
    assert problem.severity == "warning" and "“Things” was taken for a heading" in problem.message


def test_kids_onlys_drawer_has_a_title_that_can_be_said(tmp_path, photo):
    drawer = Source(photo("WordSearchFiles/cat.card", format="PNG").parent)
    assert LISTS.title(drawer) == read(drawer)[0].title == "Kids Only words"


def test_pasted_words_may_have_only_spaces_between_them():
    assert words_in("cat dog hen") == ["cat", "dog", "hen"]


def test_words_that_cannot_be_hidden_are_named_with_their_lines(typed):
    words, problems = read(typed("cat\nI\n\nantidisestablishmentarianism\nr2d2\ndog"))
    assert texts(words) == ["cat", "dog"]
    assert [(problem.line, problem.severity) for problem in problems] == [(n, "warning") for n in (2, 4, 5)]
    for problem, name in zip(problems, ["“I”", "“antidisestablishmentarianism”", "“r2d2”"], strict=True):
        assert name in problem.message


@pytest.mark.parametrize(
    ("text", "encoding", "cause"),
    [
        ("", "utf-8", "no words"),
        ("word,picture\n", "utf-8", "no words"),
        ("Once upon a time there was a cat.\nIt sat on the mat all day.", "utf-8", "sentences"),
    ],
)
def test_what_is_no_list_is_refused_with_the_cause(typed, text, encoding, cause):
    with pytest.raises(ContentError, match=cause):
        read(typed(text, encoding=encoding))


@pytest.mark.parametrize(
    ("name", "text"),
    [
        *((name, "cat\ndog") for name in ("Cards.txt", "GAMES.TXT", "README.txt", "LICENSE-MIT.txt", "list.ini")),
        ("story.txt", "Once upon a time, there was a cat, and it sat on the mat.\nThen, at last, it went home to bed."),
        ("settings.txt", "speed=3\nsize=4"),
        ("marks.csv", "Ann,1,2,3,4\nBob,4,5,6,7\nCy,7,8,9,9"),
    ],
)
def test_other_text_is_not_claimed(typed, name, text):
    assert not LISTS.claims(typed(text, name))


@pytest.mark.parametrize("header", ["", "Word,Picture\n"])
def test_a_picture_column_names_files_or_emoji(typed, photo, header):
    picture = Source(photo("Rex.png"))
    file = typed(f"{header}wug,rex.PNG\nblick,🐱\ndax,lost.png\nfep,../out.png\n", "list.csv")
    words, problems = read(file)
    assert [word.picture for word in words.words] == [picture, "🐱", None, None]
    assert ["lost.png" in problems[0].message, "outside" in problems[1].message] == [True, True]
    assert LISTS.sidecars(file) == [picture]


def test_the_dictionary_lends_pictures_to_a_list_that_it_knows(typed):
    words, _problems = read(typed("chat\nchien\ndemain"))
    assert (words.language, [word.picture for word in words.words]) == ("fr", ["🐱", "🐶", None])
    words, _problems = read(typed("chat\ntalk\nspeak"))
    assert (words.language, [word.picture for word in words.words]) == ("", [None] * 3)


def test_a_folder_of_named_pictures_and_its_zip_are_the_same(tmp_path, photo):
    for name in ("01 cat.png", "ice_cream.jpg", "IMG_2034.jpg"):
        photo(f"Pets/{name}")
    photo("Pets/dog.card", (50, 40), format="PNG")
    silence(tmp_path / "Pets/Dog.wav")
    for source in map(Source, (tmp_path / "Pets", shutil.make_archive(tmp_path / "Pets", "zip", tmp_path, "Pets"))):
        words, problems = read(source)
        assert LISTS.claims(source) and not LISTS.owns(source)
        assert LISTS.describe(words)["words"] == [
            {"word": "cat", "letters": "cat", "picture": "01 cat.png", "sound": None},
            {"word": "dog", "letters": "dog", "picture": "dog.card", "sound": "dog.wav"},
            {"word": "ice cream", "letters": "icecream", "picture": "ice_cream.jpg", "sound": None},
        ]
        assert [Path(problem.file).name for problem in problems] == ["IMG_2034.jpg"]


def test_holiday_photos_and_card_sets_are_not_claimed(tmp_path, photo, typed):
    for name in ("trip/IMG_2034.jpg", "trip/IMG_2035.jpg", "trip/photo 1.jpg", "set/cat.png", "set/dog.png"):
        photo(name)
    typed("1=cat.png", "set/Cards.txt")
    assert not any(LISTS.claims(Source(tmp_path / name)) for name in ("trip", "set"))


def test_a_folders_list_takes_the_pictures_named_for_its_words(tmp_path, photo, typed):
    picture = Source(photo("Odd/Big_Wug.png"))
    typed("big wug\nblick", "Odd/WORDS.TXT")
    words, _problems = read(folder := Source(tmp_path / "Odd"))
    assert LISTS.owns(folder)
    assert (words.title, [word.picture for word in words.words]) == ("Odd", [picture, None])


def saved(folder, title, words):
    folder.mkdir(exist_ok=True)
    for name, data in files_for(title, words).items():
        (folder / name).write_bytes(data if isinstance(data, bytes) else data.read_bytes())
    return read(Source(folder))


def test_what_is_written_reads_back_with_its_files(tmp_path, photo):
    one, other = Source(photo("a/IMG_1.png", (8, 8))), Source(photo("b/IMG_1.png", (9, 9)))
    sound = silence(tmp_path / "voice.wav")
    written = [Word.of("word", one, sound), Word.of("Title", other), Word.of("cat"), Word.of("dog", "🦁")]
    words, problems = saved(tmp_path / "out", 'Week 3; "pets", again', written)
    assert (words.title, texts(words), problems) == ('Week 3; "pets", again', ["word", "Title", "cat", "dog"], [])
    files = [words.words[0].picture, words.words[0].sound, words.words[1].picture]
    assert [file.read_bytes() for file in files] == [file.read_bytes() for file in (one, sound, other)]
    assert list(words.words[2:]) == written[2:]


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.text('aB,;"#=:| é1'), st.from_regex(r"[a-cÉж]{2,5}([ '-][a-c]{1,4}){0,2}", fullmatch=True))
def test_any_title_and_word_read_back(tmp_path, title, text):
    words, _problems = saved(tmp_path / "out", title, [Word.of(text)])
    assert (words.title, texts(words)) == (" ".join(title.split()), [text])


@pytest.mark.parametrize(
    ("code", "title", "word"), [("en", "Animal friends", "cat"), ("fr", "Nos amis les animaux", "chat")]
)
def test_every_topic_is_bundled_in_the_language_in_use(code, title, word):
    use_language(code)
    lists, problems = zip(*map(read, BUNDLED), strict=True)
    assert not any(problems)
    assert (lists[0].title, lists[0].words[0], lists[0].language) == (title, Word.of(word, "🐱"), code)
    assert {topic.names[code] for topic in dictionary()} <= set(map(LISTS.title, BUNDLED))
    everything = lists[[file.name for file in BUNDLED].index("17-everything.words.toml")]
    assert set(everything.words) == {word for each in lists for word in each.words}


def test_thumbnails_are_drawn_with_a_picture_or_without(typed):
    for source in (BUNDLED[0], typed("wug\nblick"), typed("кот\nёж", "ru.txt")):
        thumbnail = LISTS.thumbnail(source, 96)
        assert (thumbnail.mode, thumbnail.size) == ("RGBA", (96, 72))


@pytest.mark.skipif(not TUX_TYPING.is_dir(), reason="tuxtype-data is not installed")
def test_the_first_line_of_a_tux_typing_list_is_its_title():
    for path in [*TUX_TYPING.glob("words/*.txt"), *TUX_TYPING.glob("themes/french/words/*.txt")]:
        title, *lines = path.read_text(encoding="utf-8-sig").splitlines()
        assert LISTS.title(Source(path)).split() == title.split()
        if path.name == "animals.txt":
            assert set(texts(read(Source(path))[0])) == set(filter(None, map(str.strip, lines)))
