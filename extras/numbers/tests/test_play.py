"""Numbers, as a child plays it."""

import json
import subprocess
import sys
from unittest.mock import Mock

import pytest
from playshelf import Game
from playshelf.ui import Rect, theme

from playshelf_numbers import STEPS
from playshelf_numbers.formats import Picnic
from playshelf_numbers.worksheet import SHEETS


@pytest.fixture
def shelf(open_shelf):
    shelf = open_shelf(size=(320, 200))
    shelf.set("less-motion", True)
    return shelf


def watch(shelf):
    while shelf.activity.busy and "win" not in shelf.sounds:
        shelf.advance(1)


def solve(shelf):
    """One question, by its targets alone."""
    question = shelf.activity.question
    answer, sort = str(question.answer), question.task.sort
    if question.keypad:
        for digit in answer:
            shelf.click(digit)
        answer = "Done"
    if sort == "give":
        for _thing in range(question.answer):
            max(shelf.activity.targets(), key=lambda t: question.basket.contains(*t.rect.centre)).press()
        answer = "Done"
    while not shelf.activity.busy and answer not in shelf.captions:
        shelf.activity.targets()[0].press()
        if sort in ("touch", "count") and not all(thing.gone for thing in question.things):
            watch(shelf)
    if sort != "touch":
        shelf.click(answer)
    if "Carry on" in shelf.captions:
        shelf.click("Carry on")


@pytest.mark.parametrize("step", [step.id for step in STEPS])
def test_every_step_is_won_by_pressing_its_targets(shelf, step):
    quiz = shelf.run("numbers", step=step)
    for _question in quiz.questions:
        solve(shelf)
    shelf.advance(1)
    assert "win" in shelf.sounds
    assert shelf.answers == [(each.item, True) for each in quiz.questions if step != "touch"]


def test_each_thing_is_counted_once_and_aloud(shelf):
    question = next(
        each for seed in range(9) if (each := shelf.run("numbers", step="count-5", seed=seed).question).answer > 2
    )
    first, second = (question.pieces.rect_of(index).centre for index in (0, 1))
    for place in (second, second, first):
        shelf.click_at(*place)
    assert shelf.spoken[-3:] == ["1", "1", "2"] and [thing.label for thing in question.things[:2]] == ["2", "1"]


def run_list(shelf, tmp_path, text):
    (file := tmp_path / "sums.txt").write_text(text, encoding="utf-8")
    return shelf.run("numbers", file).question


def answer_with(shelf, number):
    for caption in [*str(number), "Done"] if shelf.activity.question.keypad else [str(number)]:
        shelf.click(caption)


STOPS_SHORT = {
    "37+25": ["47", "57", "60", "60 plus 2"],
    "3x4": ["8 plus 4"],
    "12/6": ["1 times 6 equals 6"],
    "14x8": ["80 plus 32"],
}
"""What is said after a first slip, where that is not the whole working."""


@pytest.mark.parametrize(
    ("written", "why"),
    [
        ("8+5", ["8 plus 2 equals 10", "11", "12", "13", "10 plus 3 equals 13"]),
        ("12-9", ["12 take away 2 equals 10", "1", "2", "3", "10 take away 7 equals 3"]),
        ("37+25", ["47", "57", "60", "62", "37 plus 25 equals 62"]),
        ("3x4", ["4", "8", "12", "3 times 4 equals 12"]),
        ("12/6", ["6", "12", "2 times 6 equals 12", "12 divided by 6 equals 2"]),
        ("14x8", ["8 times 10 equals 80", "8 times 4 equals 32", "80 plus 32 equals a hundred and 12"]),
        ("0+0", ["0 plus 0 equals 0"]),
        ("4-4", ["4 take away 4 equals 0"]),
    ],
)
def test_after_wrong_answers_she_is_shown_why_and_tries_again(shelf, tmp_path, written, why):
    question = run_list(shelf, tmp_path, written)
    short = STOPS_SHORT.get(written)
    for said in (short, why) if short else (why,):
        cards = (each for each in question.choices if each != question.answer and str(each) in shelf.captions)
        answer_with(shelf, 1 if question.keypad else next(cards))
        shelf.spoken.clear()
        watch(shelf)
        assert shelf.spoken[:-1] == said
        assert said is why or str(question.answer) not in question.beneath.split()
    answer_with(shelf, question.answer)
    assert [right for _item, right in shelf.answers] == [False] * (2 if short else 1) + [True]


def test_a_right_times_fact_turns_round_and_is_soon_over(shelf, tmp_path):
    question = run_list(shelf, tmp_path, "3x4")
    answer_with(shelf, 12)
    shelf.advance(4)
    assert question.beneath == "4 × 3 = 12" and "win" in shelf.sounds


def test_the_tables_are_typed_and_a_tap_or_enter_carries_on(shelf):
    quiz = shelf.run("numbers", level=3)
    first = quiz.question
    shelf.type("1")
    shelf.key("backspace")
    shelf.type("0" * len(str(first.answer)))
    shelf.key("enter")
    watch(shelf)
    shelf.type(str(first.answer))
    shelf.key("enter", "enter")
    assert shelf.answers == [(first.item, False), (first.item, True)] and quiz.question is quiz.questions[1]
    shelf.type(str(quiz.question.answer))
    shelf.key("enter")
    shelf.click_at(*quiz.question.room.centre)
    assert quiz.question is quiz.questions[2]


def test_the_sum_is_written_as_things_are_dragged_or_tapped_in(shelf, tmp_path):
    question = run_list(shelf, tmp_path, "9+3")
    x, y = question.pieces.rect_of(9).centre
    shelf.drag((x, y), (x + 70, y))
    assert question.beneath == ""
    shelf.drag((x, y), question.frames[0].centre)
    assert question.beneath == "9 + 1"
    shelf.click_at(*question.pieces.rect_of(11).centre)
    assert question.beneath == "9 + 1 + 1"


def test_too_many_are_pointed_out_and_one_can_be_taken_back(shelf):
    question = next(
        each for seed in range(9) if (each := shelf.run("numbers", step="give", seed=seed).question).answer < 5
    )
    for index in range(question.answer + 1):
        shelf.click_at(*question.pieces.rect_of(index).centre)
    shelf.click("Done")
    watch(shelf)
    assert "That's too many." in shelf.spoken and sum(thing.lit for thing in question.things) == 1
    shelf.click_at(*question.cells[0].centre)
    shelf.click("Done")
    assert [right for _item, right in shelf.answers] == [False, True]


def test_pairing_off_lights_what_is_left_over(shelf):
    question = shelf.run("numbers", step="more").question
    small, big = sorted((question.task.a, question.task.b))
    shelf.click(str(small))
    watch(shelf)
    assert sum(thing.lit for thing in question.things) == big - small
    assert f"{big} is more than {small}." in shelf.spoken


def test_the_keyboard_alone_wins_the_first_step(shelf):
    shelf.run("numbers", step="touch")
    for _key in range(6 + 6):  # Each is counted, and then fed to the animal.
        assert "win" not in shelf.sounds
        shelf.key("enter")
        watch(shelf)
    assert "win" in shelf.sounds


def test_she_comes_back_to_the_same_question(shelf):
    items = [each.item for each in shelf.run("numbers", step="bonds", seed=None).questions]
    solve(shelf)
    shelf.click("Home")
    quiz = shelf.run("numbers", step="bonds", seed=None)
    assert quiz.question.item == items[1] and quiz.solved == 1


@pytest.mark.parametrize("step", [step.id for step in STEPS])
def test_only_the_answer_page_has_red_on_it(step):
    game = Game(level=1, seed=1, content=Picnic((("🐰", "🥕"),) * 6))
    sheet = SHEETS.deal(game, {"step": step, "tables": "step"})
    page, answers = (Mock(**{"page.return_value": Rect(0, 0, 740, 950)}) for _page in range(2))
    SHEETS.draw(sheet, page)
    SHEETS.draw_answers(sheet, answers)
    red = [call.args[0] for call in answers.text.call_args_list if call.kwargs.get("colour") == theme.RED]
    assert theme.RED not in str(page.mock_calls) and theme.RED in str(answers.mock_calls)
    assert {str(task.answer) for task in sheet.tasks if task.sort not in ("give", "more", "fewer")} <= set(red)


def test_a_sheet_is_of_the_step_on_screen_whatever_level_comes_with_it():
    step = next(each for each in STEPS if each.id == "bonds")
    game = Game(level=1, seed=1, rules=step.rules, content=Picnic(()))
    assert SHEETS.deal(game, {"step": "game", "tables": "step"}).title == "Make 10"


def test_a_sheet_is_printed(shelf, tmp_path):
    words = ["print", "numbers", "--set", "step=mixed-2", "-o", tmp_path / "sheet.pdf"]
    subprocess.run([sys.executable, "-m", "playshelf", *words], check=True)
    assert (tmp_path / "sheet.pdf").read_bytes().startswith(b"%PDF")


def test_a_sheet_has_the_sums_of_the_same_seed_on_screen(shelf):
    words = ["print", "numbers", "--level", "3", "--seed", "5", "--set", "tables=8", "--json"]
    printed = subprocess.run([sys.executable, "-m", "playshelf", *words], check=True, capture_output=True).stdout
    quiz = shelf.run("numbers", level=3, seed=5, settings={"tables": "8"})
    assert [task["item"] for task in json.loads(printed)[0]["tasks"]] == [each.item for each in quiz.questions]
    assert all(each.item.endswith("×8") for each in quiz.questions)


@pytest.mark.parametrize("step", ["count-10", "give", "more", "bridge", "bridge-back", "leaps", "divide", "split"])
def test_a_half_done_question_is_as_she_left_it(shelf, step):
    quiz = shelf.run("numbers", step=step, seed=None)
    assert not quiz.under_way
    quiz.hint()
    watch(shelf)
    if step in ("count-10", "give"):
        quiz.targets()[0].press()
    shelf.advance(1)
    before = quiz.question.saved_state(), quiz.question.beneath, shelf.captions
    assert quiz.under_way
    shelf.click("Home")
    question = shelf.run("numbers", step=step, seed=None).question
    assert (question.saved_state(), question.beneath, shelf.captions) == before


def test_wins_on_a_list_leave_her_at_her_step(shelf, tmp_path):
    rules = shelf.run("numbers", step="bonds", seed=None) and shelf.game.rules
    (file := tmp_path / "sums.txt").write_text("1+1", encoding="utf-8")
    for _game in range(3):
        shelf.run("numbers", file, step="bonds", seed=None)
        solve(shelf)
        shelf.advance(1)
        shelf.run("numbers", file, seed=None)
        assert shelf.game.rules == rules


def test_pasted_sums_are_set_as_work_and_a_miss_as_practice(open_shelf):
    shelf = open_shelf(size=(640, 400))
    shelf.clipboard = "Title: Week 3\n3 + 4 =\n9 - 2 ="
    shelf.grown_ups()
    for caption in ("Set work", "Paste a list", "Set it", "Home", "Numbers: Week 3"):
        shelf.click(caption)
    quiz = shelf.activity
    missed = quiz.question
    shelf.click(str(next(choice for choice in missed.choices if choice != missed.answer)))
    watch(shelf)
    for _question in quiz.questions:
        solve(shelf)
    shelf.advance(1)
    assert sorted(each.item for each in quiz.questions) == ["3+4", "9-2"]
    shelf.grown_ups()
    shelf.click("Set work")
    assert "Done: 1 of 1." in shelf.texts
    for caption in ("Progress", "Set practice", "OK", "Home", "Numbers: Sums to practise"):
        shelf.click(caption)
    assert missed.item in [each.item for each in shelf.activity.questions]


def test_food_may_be_given_to_the_animal_itself(shelf):
    question = shelf.run("numbers", step="give").question
    shelf.drag(question.pieces.rect_of(0).centre, question.seat.centre)
    assert question.pieces.placed == {0: 0}


def test_a_picnic_is_called_by_its_name(shelf):
    shelf.run("numbers", step="give")
    shelf.click("Picnics")
    assert {"Farm picnic", "Tea party"} <= set(shelf.captions)


def test_in_the_first_step_food_that_is_dragged_to_the_animal_is_eaten(shelf):
    quiz = shelf.run("numbers", step="touch")
    question = quiz.question
    for index in range(question.answer):
        shelf.click_at(*question.pieces.rect_of(index).centre)
    watch(shelf)
    assert not any(thing.gone for thing in question.things)
    shelf.drag(question.pieces.rect_of(0).centre, question.seat.centre)
    assert question.things[0].gone


def test_enter_hands_in_just_what_was_typed_and_any_digit_can_be_corrected(shelf):
    question = shelf.run("numbers", step="split").question
    shelf.key("enter", "enter", "up")
    shelf.type("1085")
    shelf.key("backspace", "backspace")
    shelf.type("7")
    assert not shelf.answers
    shelf.key("enter")
    watch(shelf)
    shelf.key("enter", "enter")
    assert question.chosen == 107 and shelf.answers == [(question.item, False)]


def test_arrows_and_enter_alone_work_the_keypad(open_shelf, tmp_path):
    shelf = open_shelf(size=(1024, 600))
    (file := tmp_path / "sums.txt").write_text("8x12")
    shelf.run("numbers", file)
    shelf.key("up", "enter", "up", "enter", "down", "down", "enter")
    assert shelf.answers == [("8×12", True)]


def test_the_last_hint_leads_enter_through_the_digits_to_the_tick(shelf):
    quiz = shelf.run("numbers", step="split")
    assert quiz.light_answer()
    shelf.key(*["enter"] * (len(str(quiz.question.answer)) + 1))
    assert shelf.answers == [(quiz.question.item, True)]


def test_a_division_opens_with_the_whole_heap(shelf, tmp_path):
    question = run_list(shelf, tmp_path, "56/8")
    assert question.wish().endswith(" 56") and not question.beneath
    shelf.click("Lay a row")
    assert question.wish().endswith(" 48")


def test_ten_times_a_number_is_counted_in_tens(shelf, tmp_path):
    question = run_list(shelf, tmp_path, "10x6")
    answer_with(shelf, 1)
    watch(shelf)
    assert question.beneath == "50 + 10 = ?"


def test_in_a_list_of_level_3_a_right_difference_is_not_worked_out(shelf, tmp_path):
    run_list(shelf, tmp_path, "12-4\n2x4")
    for _question in range(2):
        answer_with(shelf, shelf.activity.question.answer)
        watch(shelf)
    assert "win" in shelf.sounds and not any("equals 10" in line for line in shelf.spoken)
