"""Deals, checked by plain arithmetic on what is written, and lists of sums."""

import re
from collections import Counter

import pytest
from playshelf import ContentError
from playshelf.media import ListEntry, ListReading, Source, written_list

from playshelf_numbers import STEPS
from playshelf_numbers.formats import PICNICS
from playshelf_numbers.rules import deal, deal_list

STEP = {step.id: step for step in STEPS}
LARGEST = {"touch": 3, "count-5": 5, "give": 5, "more": 5, "mixed-1": 6, "add-5": 5, "take-5": 5, "leaps": 100}
LARGEST |= dict.fromkeys(["frames", "line-20", "bridge", "bridge-back"], 20) | {"tables-12": 144, "split": 171}


def tasks_of(step, seed, **more):
    return deal(STEP[step].level, STEP[step].rules, seed, **more)


def worked_out(item):
    """By counting, and with none of the game's code."""
    a, sign, b = re.fullmatch(r"(\d+)(\D?)(\d*)", item).groups()
    things, others = "o" * int(a), "o" * int(b or 0)
    if sign in "<>":
        assert not sign or (things > others if sign == ">" else things < others)
        return len(things)
    if sign == "÷":
        assert not things.replace(others, "")
        return things.count(others)
    if sign == "-":
        assert others in things
        return len(things.replace(others, "", 1))
    return len(things + others if sign == "+" else things.replace("o", others))


@pytest.mark.parametrize("step", STEP)
def test_every_deal_is_right_and_within_its_step(step):
    places = Counter()
    for seed in range(60 if step == "leaps" else 200):
        tasks = tasks_of(step, seed)
        assert len({task.item for task in tasks}) == len(tasks) >= 3
        for task in tasks:
            answer = worked_out(task.item)
            numbers = [answer, *map(int, re.findall(r"\d+", task.item))]
            assert task.answer == answer and min(numbers) > 0
            assert max(numbers) <= LARGEST.get(step, 100 if STEP[step].level == 3 else 10)
            if task.choices:
                assert list(task.choices) == sorted(set(task.choices)) and len(task.choices) >= 3
                assert task.choices[0] >= 0
                places[task.choices.index(answer)] += 1
            if step.startswith("bridge"):
                assert sorted(numbers)[1] < 10 < max(numbers)
    assert not places or max(places.values()) < 0.62 * places.total()


def test_the_frog_leaps_in_tens_and_never_over_a_ten_after_that():
    for task in (task for seed in range(40) for task in tasks_of("leaps", seed)):
        assert (task.stops[0], task.stops[-1]) == (task.a, worked_out(task.item))
        for low, high in map(sorted, zip(task.stops, task.stops[1:], strict=False)):
            assert high - low == 10 or all(number % 10 for number in range(low + 1, high))


def test_what_was_missed_comes_again_if_it_belongs_to_the_step():
    for seed in range(50):
        items = [task.item for task in tasks_of("add-take-10", seed, missed=["7×8", "3+4", "because", "9-6"])]
        assert {"3+4", "9-6"} <= set(items[1:]) and "7×8" not in items and len(set(items)) == 6


def test_a_teacher_chooses_the_table():
    assert {task.b for seed in range(20) for task in tasks_of("tables-12", seed, tables="7")} == {7}


def read(tmp_path, text, name="week.txt"):
    (file := tmp_path / name).write_text(text, encoding="utf-8")
    problems = []
    return PICNICS.read(Source(file), problems), problems


def test_a_list_is_read_however_its_sums_are_written(tmp_path):
    text = "Title: Week 3\nMy sums\n1. 3 + 4 =\nb) 9−2 = 7\n6 x 3 = ?\n- 12 : 4\n7*8,56\n40+25; 90-8\n3+4\n"
    picnic, problems = read(tmp_path, text)
    assert PICNICS.answer_items(picnic) == ["3+4", "9-2", "6×3", "12÷4", "7×8", "40+25", "90-8"] and not problems
    assert PICNICS.title(Source(tmp_path / "week.txt")) == "Week 3" and PICNICS.claims(Source(tmp_path / "week.txt"))
    assert "6×3" in [task.item for task in deal_list(picnic.sums, 1, missed=["6×3"], count=1)]


@pytest.mark.parametrize("line", ["3+4=8", "3+4,8", "2-5", "7/2", "5/0", "1,5+2,5", "1.5+2", "1+2+3", "300+1", "-3+4"])
def test_a_sum_that_is_wrong_or_cannot_be_shown_costs_only_itself(tmp_path, line):
    picnic, problems = read(tmp_path, f"1+1\n{line}\n")
    assert PICNICS.answer_items(picnic) == ["1+1"] and [problem.line for problem in problems] == [2]


@pytest.mark.parametrize("text", ["cat\ndog\nWeek 3\n", "cat\ndog\npig\n1+1\n", "Ann,7/10\nBen,9/10\nCy,10/10\n", ""])
def test_other_lists_are_left_to_other_games(tmp_path, text):
    (file := tmp_path / "list.csv").write_text(text)
    assert not PICNICS.claims(Source(file))


def test_a_practice_list_as_the_host_writes_it_is_played(tmp_path):
    entries = ListEntry(1, "3+4", "7"), ListEntry(2, "10-7", "3"), ListEntry(3, "12÷4", "3")
    (file := tmp_path / "sums.csv").write_bytes(written_list(ListReading(entries=entries), "Sums to practise"))
    source, problems = Source(file), []
    assert PICNICS.claims(source) and PICNICS.title(source) == "Sums to practise"
    assert PICNICS.answer_items(PICNICS.read(source, problems)) == ["3+4", "10-7", "12÷4"] and not problems


def test_a_list_with_nothing_to_ask_says_so(tmp_path):
    with pytest.raises(ContentError, match="no sum"):
        read(tmp_path, "500+500\n")


def test_sums_open_from_a_word_processors_file(tmp_path):
    (file := tmp_path / "week.rtf").write_text(r"{\rtf1 Title: Week 3\par 1. 3 + 4 =\par 2. 6 x 7 = ____\par}")
    assert PICNICS.claims(source := Source(file)) and PICNICS.title(source) == "Week 3"
    assert PICNICS.answer_items(PICNICS.read(source, [])) == ["3+4", "6×7"]


def test_a_heading_is_the_title_and_a_gap_makes_ten(tmp_path):
    picnic, problems = read(tmp_path, "Week 3 sums\n7 + ? = 10\n2+2\n7 + __ = 12\n")
    assert PICNICS.title(Source(tmp_path / "week.txt")) == "Week 3 sums"
    assert [task.written for task in picnic.sums] == ["7 + ? = 10", "2 + 2 = ?"]
    assert [problem.line for problem in problems] == [4]


def test_the_third_level_asks_one_easy_fact_at_most():
    for seed in range(50):
        assert sum(bool({task.a, task.b} & {2, 5, 10}) or task.a * task.b < 20 for task in deal(3, {}, seed)) <= 1


def test_a_fact_does_not_come_with_its_mirror():
    for seed in range(50):
        assert len({frozenset((task.a, task.b)) for task in deal(3, {}, seed)}) == 6


REASONS = {"4 + ? = 9": "missing number", "0 × 7": "with 0", "5 ÷ 0": "with 0", "13 ÷ 4": "remainder"}
REASONS |= {"3 - 5": "below 0", "13 × 13": "12 × 12", "60 ÷ 2": "12 × 12", "99 + 2": "up to 100"}


@pytest.mark.parametrize("line", REASONS)
def test_a_sum_is_refused_for_its_true_reason(tmp_path, line):
    _picnic, [problem] = read(tmp_path, f"1+1\n{line}\n")
    assert line in problem.message and REASONS[line] in problem.message
