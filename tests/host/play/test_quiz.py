"""A round of spoken questions: cards, explanations, hints and coming back."""

import pytest

from playshelf import Question, Quiz
from playshelf.ui import Dialog
from toys import plugin


class Which(Question):
    choices = (1, 2, 3)

    def __init__(self, number):
        self.answer, self.item, self.shown = number, str(number), []

    def words(self):
        return ["Find", self.item]

    def saved_state(self):
        return f"within {self.item}"

    def typed(self, text):
        self.quiz.answer(text == "é")

    def explain(self, right):
        yield "Yes" if right else lambda then: self.host.voice.say("No", then=then)
        yield 1
        self.shown.append(right)


class Round(Quiz):
    def deal(self, game):
        return [Which(int(item)) for item in [*game.missed, "1", "2"]]


@pytest.fixture
def shelf(open_shelf):
    return open_shelf(plugin(Round, ids=["round"]), size=(400, 250))


def test_a_wrong_card_is_explained_and_the_question_is_asked_again(shelf):
    quiz = shelf.run("round")
    shelf.click("3")
    assert "1" not in shelf.captions and not quiz.hint()
    shelf.advance(3)
    assert shelf.spoken[-3:] == ["Find 1", "No", "Find 1"] and quiz.question.shown == [False]
    assert "3" not in shelf.captions and shelf.answers == [("1", False)]


def test_skipped_explanations_run_to_their_end_and_the_last_wins(shelf):
    quiz = shelf.run("round")
    for _question in range(2):
        shelf.click("Hint")
        assert [target.caption for target in quiz.targets() if target.hinted] == [quiz.question.item]
        shelf.click(quiz.question.item)
        shelf.click("Carry on")
    shelf.advance(0.7)
    assert [question.shown for question in quiz.questions] == [[True], [True]] and "win" in shelf.sounds


def test_she_comes_back_to_the_same_question_though_she_has_missed_it_since_the_deal(shelf):
    shelf.run("round", seed=None)
    shelf.click("1")
    shelf.click("Carry on")
    shelf.click("3")
    shelf.click("Home")
    quiz = shelf.run("round", seed=None)
    assert (quiz.solved, [question.item for question in quiz.questions]) == (1, ["1", "2"])
    assert quiz.question.saved == "within 2"


def test_a_right_answer_after_a_hint_is_not_recorded_even_on_coming_back(shelf):
    shelf.run("round", seed=None)
    for caption in ("Hint", "Home"):
        shelf.click(caption)
    shelf.run("round", seed=None)
    for caption in ("1", "Carry on", "2"):
        shelf.click(caption)
    assert shelf.answers == [("2", True)]


def test_a_question_is_answered_by_typing(shelf):
    shelf.run("round")
    shelf.type("é")
    assert shelf.answers == [("1", True)]


def test_a_dialog_that_cuts_off_a_line_does_not_hold_up_the_script(shelf):
    quiz = shelf.run("round")
    shelf.click("1")
    shelf.advance(0.4)
    quiz.host.open(Dialog.message("Hello!", "👋", "Hello!"))
    shelf.click("OK")
    shelf.advance(2)
    assert quiz.question.item == "2"


def test_new_game_asks_once_the_first_question_is_half_done(shelf):
    quiz = shelf.run("round")
    shelf.click_action("new")
    assert shelf.dialog is None
    quiz.question.saved_state = lambda: "half done"
    shelf.click_action("new")
    assert shelf.dialog is not None


def test_a_wrong_card_stays_out_when_she_comes_back(shelf):
    shelf.run("round")
    shelf.click("3")
    shelf.click("Home")
    shelf.run("round", seed=None)
    assert "2" in shelf.captions and "3" not in shelf.captions
