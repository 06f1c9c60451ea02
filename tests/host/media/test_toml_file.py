"""TOML that went through a word processor."""

import pytest

from playshelf import ContentError
from playshelf.media import Source, TomlFile

NBSP, OPEN, CLOSE = "\u00a0", "\u2018", "\u2019"


def typed(tmp_path, text):
    (path := tmp_path / "mine.toml").write_text(text, encoding="utf-8")
    return TomlFile(Source(path), [])


@pytest.mark.parametrize(
    ("value", "meant"),
    [
        ("“Frog song”", "Frog song"),
        ('"Frog song”  # mine', "Frog song"),
        ("„Frosch“", "Frosch"),
        (f"«{NBSP}L{CLOSE}araignée{NBSP}»", f"L{CLOSE}araignée"),
        (f"{OPEN}Jo{CLOSE}s #1{CLOSE}", f"Jo{CLOSE}s #1"),
        (r"“pictures\new.png”", r"pictures\new.png"),
        ('[“a”, "b”, "c", “”]', ["a", "b", "c", ""]),
        ("{ en = “cat”,\u202ffr = “chat” }", {"en": "cat", "fr": "chat"}),
        ("“””\nC F# C” |\nG\n“””", "C F# C” |\nG\n"),
        (f"«{NBSP}«{NBSP}«{NBSP}\ndo ré\n{NBSP}»{NBSP}»{NBSP}»", "do ré\n"),
        (f'"The “big”,{NBSP}one"', f"The “big”,{NBSP}one"),
        ('"""\n“a”\n"""', "“a”\n"),
        ("\u200b12", 12),
    ],
)
def test_curly_quotes_and_odd_spaces_are_read_as_they_were_typed(tmp_path, value, meant):
    file = typed(tmp_path, f"{NBSP}Value{NBSP}= {value}{NBSP}\nlast = 1")
    assert file.top == {"value": meant, "last": 1}
    assert file.error(("last",), "", "").line == value.count("\n") + 2


def test_the_mistake_that_is_told_is_the_parents_and_not_the_word_processors(tmp_path):
    with pytest.raises(ContentError) as caught:
        typed(tmp_path, "title = “Frog”\npicture = “frog\n")
    assert caught.value.line == 2


def test_rich_text_is_told_how_to_be_saved(tmp_path):
    with pytest.raises(ContentError) as caught:
        typed(tmp_path, '{\\rtf1\\ansi title = "Frog"}')
    assert "plain text" in caught.value.mend


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("a." * 200_000 + "a = 1", "64 deep"),
        ("x = {" + '"a" . ' * 200_000 + "a = 1}", "64 deep"),
        ("[" + "a." * 70 + "a]", "64 deep"),
        ("a = " + "[" * 5000 + "]" * 5000, "64 deep"),
        ("a = 0x" + "f" * 5000, "too large"),
        ("a = " + "“a" * 1_000_000, "not valid"),
        ("a = " + "“““a" * 100_000, "not valid"),
    ],
    ids=["key", "inline key", "table", "list", "number", "quotes", "triple quotes"],
)
def test_a_file_that_asks_for_endless_work_is_refused(tmp_path, text, words):
    with pytest.raises(ContentError, match=words):
        typed(tmp_path, text)


def test_a_format_in_quotes_is_that_format(tmp_path):
    (file := typed(tmp_path, 'Format = "2"\ntitle = "1"')).check_format(2)
    assert file.top == {"format": "2", "title": "1"}
    with pytest.raises(ContentError, match="newer Playshelf"):
        file.check_format(1)


@pytest.mark.parametrize(
    ("text", "cause"),
    [("format = 3", "newer Playshelf"), ('format = ""', "whole number"), ("format = true", "whole number")],
)
def test_only_a_higher_format_is_blamed_on_a_newer_playshelf(tmp_path, text, cause):
    for known in ("", "format = 1", 'format = "2"'):
        typed(tmp_path, known).check_format(2)
    with pytest.raises(ContentError, match=f"mine.toml:1: .*{cause}"):
        typed(tmp_path, text).check_format(2)
