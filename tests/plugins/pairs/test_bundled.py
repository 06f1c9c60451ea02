"""The sets that come with Pairs, and the listed format in which they are written."""

import operator
import re
import string
import wave
from pathlib import Path

import pytest

import playshelf_pairs
from playshelf import ContentError, in_language
from playshelf.media import Source, render_picture
from playshelf.media.emoji import emoji_file
from playshelf.translation import use_language
from playshelf_pairs.formats.listed import claims, read_listed, title

PACKAGE = Path(playshelf_pairs.__file__).parent
BUNDLED = {
    re.sub(r"^\d+-|\..*", "", file.name): Source(file)
    for pack in playshelf_pairs.playshelf_content()
    for file in sorted(pack.folder.glob("*.toml"))
}


def groups_of(name):
    return read_listed(BUNDLED[name], []).scenarios[0].groups


@pytest.fixture
def read(tmp_path):
    def read(text, encoding="utf-8"):
        (tmp_path / "Mine.pairs.toml").write_bytes(text.encode(encoding))
        problems = []
        return read_listed(Source(tmp_path / "Mine.pairs.toml"), problems), problems

    return read


@pytest.mark.parametrize("name", BUNDLED)
def test_a_bundled_set_is_whole_in_both_languages(name):
    problems = []
    cards = read_listed(BUNDLED[name], problems)
    (scenario,) = cards.scenarios
    assert claims(BUNDLED[name])
    assert problems == []
    assert set(cards.title) == {"en", "fr"}
    assert len(scenario.groups) >= (12 if scenario.different else 24)
    assert len({card.id for card in cards.cards}) == len(cards.cards)
    assert emoji_file(cards.back)
    assert cards.back not in {card.picture for card in cards.cards}
    for card in cards.cards:
        assert set(card.name) in ({"en", "fr"}, {""})
        assert card.text or emoji_file(card.picture)


def test_animals_come_first_and_one_set_fills_the_largest_board():
    assert next(iter(BUNDLED)) == "animals"
    assert sum(len(groups_of(name)[0]) == 1 for name in BUNDLED) >= 12
    assert len(groups_of("everything")) > 150


@pytest.mark.parametrize("name", ["sums", "more-sums"])
def test_sums_are_right_and_no_answer_comes_twice(name):
    answers = []
    for question, answer in groups_of(name):
        left, sign, right = question.text[""].split()
        answers.append(int(left) + {"+": 1, "−": -1}[sign] * int(right))
        assert answer.text == {"": str(answers[-1])}
        assert in_language(question.name, "fr") == f"{left} {'plus' if sign == '+' else 'moins'} {right}"
    assert len(set(answers)) == len(answers)


@pytest.mark.parametrize("name", list(BUNDLED)[10:18])
def test_the_sums_up_to_the_times_tables_are_right(name):
    for question, answer in groups_of(name):
        left, sign, right = question.text[""].split()
        work_out = {"+": operator.add, "−": operator.sub, "×": operator.mul, "÷": operator.truediv}[sign]
        assert work_out(int(left), int(right)) == int(answer.text[""])
        assert re.fullmatch(rf"{left} \D+ {right}", in_language(question.name, "fr"))


def test_numbers_letters_and_words_match_their_partners():
    assert [(int(a.text[""]), b.count) for a, b in groups_of("counting")] == [(n, n) for n in range(1, 13)]
    assert [a.text[""] + b.text[""] for a, b in groups_of("letters")] == [c + c.lower() for c in string.ascii_uppercase]
    for picture, word in groups_of("words"):
        for code in ("en", "fr"):
            assert picture.name[code] == in_language(word.text, code) == in_language(word.name, code)


def test_the_icon_and_the_table_top_are_drawn():
    assert render_picture(PACKAGE / "icon.svg", 170, 170).getpixel((0, 0))[3] == 0
    assert render_picture(PACKAGE / "art" / "wood.svg", 320, 170).getchannel("A").getextrema() == (255, 255)


def test_the_title_follows_the_language_and_a_broken_set_goes_by_its_file(tmp_path):
    use_language("fr")
    assert title(BUNDLED["farm"]) == "À la ferme"
    (tmp_path / "My_set.PAIRS.toml").write_text("title = ")
    (tmp_path / "pyproject.toml").write_text("")
    assert title(Source(tmp_path / "My_set.PAIRS.toml")) == "My set"
    assert [claims(file) for file in Source(tmp_path).children() if not file.is_folder] == [True, False]


def test_the_manuals_example_plays_as_it_says(read, photo, tmp_path):
    photo("photos/Rex.jpg")
    with wave.open(str(tmp_path / "moo.wav"), "wb") as sound:
        sound.setparams((1, 2, 8000, 0, "NONE", ""))
        sound.writeframes(bytes(1600))
    manual = (Path(__file__).parents[3] / "docs/content/listed-sets.md").read_text(encoding="utf-8")
    cards, problems = read(re.search(r"```toml\n(.*?)```", manual, re.DOTALL)[1])
    identical, different = cards.scenarios
    assert problems == []
    assert [card.name for (card,) in identical.groups[-2:]] == [{"en": "fox", "fr": "renard"}, {"": "Rex"}]
    assert (different.number, different.different, list(different.group_sizes)) == (2, True, [2])
    assert different.groups[-1][1].sound.name == "moo.wav"


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be", "cp1252"])
@pytest.mark.parametrize("line_end", ["\r\n", "\r"])
def test_any_encoding_and_letter_case_reads_the_same_and_text_stays_text(read, encoding, line_end):
    cards, problems = read(f'TITLE = "Été"{line_end}  Cards = [{{ Text = {{ FR = "œuf <b>" }} }}]', encoding)
    assert (cards.title, problems) == ({"": "Été"}, [])
    assert (cards.cards[0].text, cards.cards[0].name) == ({"fr": "œuf &lt;b&gt;"}, {"fr": "œuf <b>"})


def test_each_slip_costs_one_item_and_names_its_line(read):
    cards, problems = read(
        '''title = """Two [
        lines"""  # "a comment
        colour = 1.5
        level = 9
        topics = ["moon"]
        cards = [
            "🐶", "🐶",
            "missing.png",
            "../outside.png",
            { picture = "🐱", count = true },
            { name = "blank" },
            "Mine.pairs.toml", "🐶🐱",
        ]
        groups = [["🐰", "🥕"],
            ["🐴", "🥕"],
            "🐷",
        ]'''
    )
    assert [problem.line for problem in problems] == [3, 4, 5, 8, 9, 10, 11, 12, 12, 15, 16]
    assert {problem.severity for problem in problems} == {"warning"}
    assert [card.picture for card in cards.cards] == ["🐶", "🐱", "🐰", "🥕"]


def test_cards_may_be_written_as_tables(read):
    cards, problems = read('[[cards]]\ntext = 1\n\n[[cards]]\ntext.en = "two"\nsize = 3\n[cards.name]\nen = [2]\n')
    assert [card.text for card in cards.cards] == [{"": "1"}, {"en": "two"}]
    assert [problem.line for problem in problems] == [6, 7]


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        ('level = 1\ntitle = "Open\n', 2, "not valid TOML"),
        ('level = 1\ncards = ["🐶"\n', 2, "not valid TOML"),
        ("cards = " + "[" * 5000, None, "nested more than 64 deep"),
        ('cards = ["🐶"]\nformat = 2', 2, "newer Playshelf"),
        ("", None, "no cards"),
    ],
    ids=["quote", "bracket", "deep", "newer", "empty"],
)
def test_a_set_that_cannot_be_played_says_where_and_why(read, text, line, cause):
    with pytest.raises(ContentError, match=cause) as raised:
        read(text)
    assert raised.value.line == line
