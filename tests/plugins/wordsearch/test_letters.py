"""What goes in one cell, and in which case."""

import unicodedata

import pytest

from playshelf_wordsearch.letters import capital
from playshelf_wordsearch.words import Word, WordList


def shown(text, capitals, language=""):
    words = WordList("", tuple(map(Word.of, text.split())), language)
    return " ".join(word.shown(capitals) for word in words.words)


def test_a_capital_is_one_letter():
    assert [capital(letter) for letter in "aéßŉςж"] == list("AÉẞŉΣЖ")


@pytest.mark.parametrize(
    ("text", "cells"),
    [
        ("Ice-cream van", "i c e c r e a m v a n"),
        ("l’e\u0301te\u0301", "l é t é"),
        ("ΛΑΓΟΣ", "λ α γ ο ς"),
        ("İki", "i k i"),
        ("כֶּלֶב", "כ ל ב"),
        ("बिल्ली", "बि ल्ली"),
        ("कुत्ता", "कु त्ता"),
        ("বন্ধু", "ব ন্ধু"),
        ("ಅಕ್ಕ", "ಅ ಕ್ಕ"),
        ("அம்மா", "அ ம் மா"),
        (unicodedata.normalize("NFD", "토끼"), "토 끼"),
        ("ﬁsh 🐟", "f i s h"),
    ],
)
def test_a_cell_holds_one_lower_case_letter_or_one_conjunct(text, cells):
    assert Word.of(text).letters == tuple(cells.split())


@pytest.mark.parametrize(
    ("typed", "small", "capitals"),
    [
        ("İNEK BALIK KEDİ", "inek balık kedi", "İNEK BALIK KEDİ"),
        ("inek balık kedi", "inek balık kedi", "İNEK BALIK KEDİ"),
        ("KUŞ AYI", "kuş ayı", "KUŞ AYI"),
        ("çiçek üzüm", "çiçek üzüm", "ÇİÇEK ÜZÜM"),
        ("pişik inək qoyun", "pişik inək qoyun", "PİŞİK İNƏK QOYUN"),
        ("PIG FISH", "pig fish", "PIG FISH"),
        ("India İzmir Wales", "India İzmir Wales", "INDIA İZMIR WALES"),
        ("pisică şarpe", "pisică şarpe", "PISICĂ ŞARPE"),
        ("γάτα ψάρι", "γάτα ψάρι", "ΓΑΤΑ ΨΑΡΙ"),
    ],
)
def test_case_follows_the_language_that_the_letters_show(typed, small, capitals):
    assert (shown(typed, False), shown(typed, True)) == (small, capitals)


def test_a_stated_language_settles_the_case():
    assert (shown("inek kedi", True, "tr"), shown("pig İzmir", True, "en")) == ("İNEK KEDİ", "PIG İZMIR")


@pytest.mark.parametrize("pair", ["kır kir", "KIR KİR", "πότε ποτέ"])
def test_words_that_differ_by_a_dot_or_an_accent_are_two(pair):
    assert len({Word.of(text).spelling for text in pair.split()}) == 2
