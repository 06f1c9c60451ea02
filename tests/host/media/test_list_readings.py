"""A list gives its likeliest reading, says when another is plausible, and loses no word unnamed."""

import re
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from playshelf.media import read_list
from playshelf.media.lists.writing import written_list


def shown(reading):
    return "|".join(f"{each.text}={each.partner}".rstrip("=") for each in reading.entries)


@pytest.mark.parametrize(
    ("text", "words", "passed_over"),
    [
        ("Pets: cat, hen\nShapes: star, oval", "cat|hen|star|oval", "Pets Shapes"),
        ("Pets:\ncat\nhen\nShapes:\nstar", "cat|hen|star", "Pets Shapes"),
        ("Week 1: cat\nWeek 2: hen", "cat|hen", "Week 1 Week 2"),
        ("cat, hen, and cow.", "cat|hen|cow", ""),
        ("fish and chips\nsalt\npeas", "fish and chips|salt|peas", ""),
        ("1. cat ____\n2. hen ........", "cat|hen", ""),
        ("Name: ____\n1. cat ____ 2. hen ____", "cat|hen", "Name: ____"),
        (
            "hen (noun, bird)\nwho*\nbig/bigger\nlamb(s)\n(to) run",
            "hen|who|big|bigger|lamb|run",
            "(noun, bird) (s) (to)",
        ),
        ("cat   hen   cow\npig   fox   owl", "cat|hen|cow|pig|fox|owl", ""),
        (
            "Learn these by Friday, please.\ncat\nhen\nWell done!",
            "cat|hen",
            "Learn these by Friday, please. Well done!",
        ),
        ("le chat\nle chien", "le chat|le chien", ""),
        ("Question;Answer\nWho purrs?;cat\nWho clucks?;hen", "cat=Who purrs?|hen=Who clucks?", ""),
        ("Who purrs?,cat\nWho clucks?,hen", "cat=Who purrs?|hen=Who clucks?", ""),
        ("cat – It sat on the mat.\nhen – It clucks, loudly.", "cat=It sat on the mat.|hen=It clucks, loudly.", ""),
        ("| Word | Clue |\n|---|---|\n| cat | it purrs |\n| hen | it clucks |", "cat=it purrs|hen=it clucks", ""),
        ("Word,Look,Say,Cover,Write\ncat,,,,\nhen,,,,", "cat|hen", ""),
        ("Look, Say, Cover, Write, Check\n\nlight\nnight", "light|night", ""),
        ("Spelling,Monday,Tuesday\nwhich,,\nwhen,,", "which|when", ""),
        ("1. The __ says moo. (cow)\n2. A __ can fly. (hen)", "cow=The __ says moo.|hen=A __ can fly.", ""),
        ("hope + ful = hopeful\ncare + ful = careful", "hopeful=hope + ful|careful=care + ful", ""),
        ("table n.\nquickly adv.\nScore: __ / 10", "table|quickly", "Score: __ / 10"),
        ("Word,Type,Sentence\nbig,adj,It is big.\nrun,verb,We run.", "big=It is big.|run=We run.", "adj verb"),
        ("No.,Word,No.,Word\n1,cat,3,pig\n2,hen,4,cow", "cat|pig|hen|cow", ""),
        ("Sum,Answer\n2 x 2,4\n6 / 3,2", "4=2 x 2|2=6 / 3", "Sum"),
        ("2+2,4\n3 + 3,6", "2+2=4|3 + 3=6", ""),
        ("#html:true\n#deck column:1\nFarm\t<b>cow</b>\tvache", "cow=vache", "#html:true #deck column:1 Farm"),
    ],
)
def test_a_list_with_one_plausible_reading_raises_no_doubt(text, words, passed_over):
    first, *others = read_list(text)
    assert (shown(first), " ".join(first.passed_over), first.title) == (words, passed_over, None)
    assert not any(each.doubt for each in others)


@pytest.mark.parametrize(
    ("text", "likeliest", "other", "named"),
    [
        ("word\nworld\nworse", "word|world|worse", "world|worse", "“word”"),
        ("mot\npot\nlot", "mot|pot|lot", "pot|lot", "“mot”"),
        ("word\ncat\nhen", "cat|hen", "word|cat|hen", "“word”"),
        ("Cats\ndogs\nhens", "dogs|hens", "Cats|dogs|hens", "“Cats”"),
        ("Farm\ncow\nhen", "Farm|cow|hen", "cow|hen", "“Farm”"),
        ("Pets\ncat\nhen\n\nShapes\nstar\noval", "cat|hen|star|oval", "cat|hen|Shapes|star|oval", "Shapes"),
        ("cat\nhen\nTricky words\nsaid", "cat|hen|said", "cat|hen|Tricky words|said", "“Tricky words”"),
        ("sun\nMilky Way\nmoon\nstar", "sun|Milky Way|moon|star", "sun|moon|star", "“Milky Way”"),
        ("Learn: ram, ham, jam, dam\nMiss Day", "ram|ham|jam|dam", "ram|ham|jam|dam|Miss Day", "Miss Day"),
        ("Sounds: ai / ay\nrain\nplay\nday", "rain|play|day", "ai|ay|rain|play|day", "“Sounds: ai / ay”"),
        ("Monday: cat\nTuesday: hen", "cat|hen", "Monday=cat|Tuesday=hen", "“Monday”"),
        ("hat mat rat\nhen pen ten", "hat|mat|rat|hen|pen|ten", "hat mat rat|hen pen ten", "“hat mat rat”"),
        ("hat mat\nhen pen", "hat mat|hen pen", "hat|mat|hen|pen", "“hat mat”"),
        ("chat, poule et vache", "chat|poule|vache", "chat|poule et vache", "“poule et vache”"),
        ("Deutsch;Englisch\nHund;dog\nKuh;cow", "Hund=dog|Kuh=cow", "Hund|dog|Kuh|cow", "dog, cow"),
        ("cow,vache\nhorse,cheval", "cow=vache|horse=cheval", "cow|vache|horse|cheval", "vache, cheval"),
        ("big - small\nhot - cold", "big=small|hot=cold", "big|small|hot|cold", "small, cold"),
        ("big,small\nhot,cold", "big|small|hot|cold", "big=small|hot=cold", "“big” and “small”"),
        ("One,Many\nox,oxen\nman,men", "ox|oxen|man|men", "One|Many|ox|oxen|man|men", "“One, Many”"),
        ("cat,pet\ndog,pet\nred,hue\ntan,hue", "cat|dog|red|tan", "cat|pet|dog|pet|red|hue|tan|hue", "pet, hue"),
    ],
)
def test_another_plausible_reading_is_offered_with_its_cause(text, likeliest, other, named):
    first, *others = read_list(text)
    assert shown(first) == likeliest and not first.doubt
    assert named in {shown(each): each.doubt for each in others}[other]


WORDS = st.from_regex(r"[qQ][xz]{2,4}", fullmatch=True)
SIGNS = st.sampled_from(
    ["\n", "\n", "\n\n", ",", ", ", ";", "\t", " ", ": ", ":\n", " - ", " (", ") ", "/", "\n1. ", "\n# "]
)
LISTS = st.lists(st.tuples(WORDS, SIGNS), min_size=1, max_size=12).map(
    lambda parts: "".join(f"{word}{'abcdefghijkl'[number]}{sign}" for number, (word, sign) in enumerate(parts))
)


@given(LISTS)
def test_no_word_vanishes_from_any_reading(text):
    for reading in read_list(text):
        named = " ".join([reading.title or "", shown(reading), *reading.passed_over])
        assert [word for word in re.findall("[a-zQ]{4,}", text) if word not in named] == []


@pytest.mark.parametrize(
    "text", ["hat mat rat\nhen pen ten", "word\nworld", "cat, fish and chips", "a,b c\nBig,small\nHot,cold"]
)
def test_a_reading_that_is_written_down_reads_back_with_no_doubt(text):
    for reading in read_list(text):
        [again] = read_list(written_list(reading, "Week 3, again").decode())
        assert (again.title, shown(again)) == ("Week 3, again", shown(replace(reading, entries=reading.paired_entries)))
