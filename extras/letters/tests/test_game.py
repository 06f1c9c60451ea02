"""Letters, played as a child plays it."""

from pathlib import Path

import pytest
from playing import answer, play, wait

import playshelf_letters


@pytest.mark.parametrize(("language", "step"), [("en", "first-letters"), ("en", "spell"), ("fr", "short-words")])
def test_a_round_is_won(open_shelf, language, step):
    shelf = open_shelf(language=language, size=(512, 320))
    game = shelf.run("letters", step=step)
    play(shelf)
    assert shelf.answers == [(question.item, True) for question in game.questions] and "win" in shelf.sounds


@pytest.fixture
def shelf(open_shelf):
    return open_shelf(size=(512, 320))


def test_a_sound_is_asked_and_a_wrong_letter_shows_its_own_picture(shelf):
    question = shelf.run("letters", step="first-letters").question
    shelf.advance(2)
    assert f"/{question.item}/ {question.task.example.text} /{question.item}/" in shelf.spoken
    assert shelf.texts.count(question.item) == 1
    wrong = next(letter for letter in question.choices if letter != question.item)
    shelf.click(wrong)
    shelf.advance(0.8)
    assert shelf.spoken[-1].startswith(f"/{wrong}/ {wrong}") and shelf.answers == [(question.item, False)]


def test_a_letter_that_was_lit_for_her_is_not_recorded_as_known(shelf):
    shelf.run("letters", step="first-letters")
    shelf.click("Hint")
    shelf.click("Home")
    game = shelf.run("letters", seed=None)
    shelf.click(game.question.item)
    assert game.solved == 1 and shelf.answers == []


def test_with_no_sound_the_letter_is_shown(shelf):
    shelf.set("sound", False)
    question = shelf.run("letters", step="first-letters").question
    assert shelf.texts.count(question.item) == 2


def test_a_letter_traced_backwards_is_shown_again(shelf):
    game = shelf.run("letters", step="plain")
    for _try in range(2):
        shelf.drag(*game.question.strokes[0][::-4])
    shelf.advance(0.5)
    assert game.solved == 0 and shelf.spoken[-1] == "Start at the ladybird." and game.question.lead > 0
    answer(shelf)
    assert shelf.answers == [(game.questions[0].item, False)]


def test_half_a_stroke_waits_for_her_to_come_back(shelf):
    stroke = shelf.run("letters", step="digits", seed=1).question.strokes[0]
    shelf.drag(*stroke[: len(stroke) // 2])
    shelf.click("Home")
    game = shelf.run("letters", seed=None)
    shelf.drag(*stroke[len(stroke) // 2 :])
    assert game.questions[0].item == "2" and game.solved == 1


@pytest.mark.parametrize(("step", "has_friend"), [("plain", True), ("dots", False)])
def test_a_traced_letters_picture_runs_along_it_and_a_beginners_animal_catches_it(shelf, step, has_friend):
    question = shelf.run("letters", step=step).question
    home = question.runner
    for stroke in question.strokes:
        shelf.drag(*stroke[::5], stroke[-1])
    shelf.advance(1.5)
    assert any(question.runner.contains(*point) for stroke in question.strokes for point in stroke)
    shelf.advance(1.4)
    if has_friend:
        assert question.runner.right < min(x for stroke in question.strokes for x, _y in stroke)
    else:
        assert question.runner == pytest.approx(home)


def test_enter_alone_traces_and_records_nothing(shelf):
    game = shelf.run("letters", step="plain")
    for _stroke in game.question.strokes:
        shelf.key("enter")
        shelf.advance(1.8)
    assert game.solved == 1 and shelf.answers == []


@pytest.mark.parametrize("step", ["first-letters", "joined", "spell"])
def test_a_switch_can_do_every_kind_of_question(shelf, step):
    game = shelf.run("letters", step=step)
    for _press in range(30):
        question = game.question
        if game.solved == 2:
            break
        game.hint()
        targets = game.targets()
        next((target for target in targets if target.hinted), targets[0]).press()
        wait(shelf)
    assert game.solved == 2 and question is game.questions[2]


def test_tiles_are_dragged_and_the_word_is_blended(shelf):
    game = shelf.run("letters", step="joined", seed=2)
    question = game.question
    for tile in question.word.tiles[:-1]:
        shelf.click(tile)
    last = question.pieces.rect_of(question.task.tray.index(question.word.tiles[-1]))
    first, second = (question.pieces.rect_of(piece) for piece in question.pieces.placed)
    shelf.drag(last.centre, (600, 400), (2 * second.centre[0] - first.centre[0], second.centre[1]))
    shelf.spoken.clear()
    shelf.advance(3.5)
    assert shelf.spoken[:4] == ["/k/", "/oi/", "/n/", "coin"]


def spell(shelf, tmp_path, text, step="spell"):
    (tmp_path / "week.txt").write_text(text, encoding="utf-8")
    return shelf.run("letters", tmp_path / "week.txt", step=step)


def test_the_word_is_covered_and_one_slip_is_recorded(shelf, tmp_path):
    game = spell(shelf, tmp_path, "said\nthey\n", step="same")
    word = game.question.item
    assert "".join(text for text in shelf.texts if len(text) == 1).endswith(word) and word[0] not in shelf.captions
    shelf.click("Cover it")
    shelf.click(word[0])
    shelf.click(word[-1])
    shelf.click(word[-1])
    shelf.click("Home")
    shelf.run("letters", tmp_path / "week.txt", seed=None)
    shelf.type(word[1:])
    assert shelf.activity.solved == 1 and shelf.answers == [(word, False)]


@pytest.mark.parametrize("step", ["short-words", "spell"])
def test_any_entry_can_be_typed(shelf, tmp_path, step):
    typing = {"élève": "élève", "London": "london", "aujourd’hui": "aujourd'hui", "ice cream": "ice cream"}
    typing |= {"arc-en-ciel": "ARC-EN-CIEL", "cœur": "coeur", "кошка": "кошка"}
    game = spell(shelf, tmp_path, "Title: Week 3\n" + "\n".join(typing), step)
    for _word in typing:
        shelf.click("Say it again")
        shelf.type(typing[game.question.item])
        if step == "spell":
            shelf.key("enter")
        wait(shelf)
    assert sorted(shelf.answers) == sorted((word, True) for word in typing)


def test_a_missing_accent_is_offered_and_not_passed(shelf, tmp_path):
    game = spell(shelf, tmp_path, "Language: French\nété\nécole\n", step="short-words")
    shelf.type("e")
    assert [target.caption for target in game.targets() if target.hinted] == ["é"] * (game.question.item == "école")
    assert not game.question.pieces.placed and not shelf.answers
    shelf.type(game.question.item[1:])
    assert shelf.answers == [(game.question.item, False)] and game.solved == 0


def test_a_word_with_no_picture_is_shown_before_a_dictation(shelf, tmp_path):
    game = spell(shelf, tmp_path, "their\nwhole\ntiger\n", step="dictation")
    shown = {}
    for _word in range(3):
        shown[game.question.item] = game.question.looking
        answer(shelf)
    assert shown == {"their": True, "whole": True, "tiger": False}
    assert all(right for _word, right in shelf.answers)


@pytest.mark.parametrize(("step", "is_known"), [("dictation", False), ("spell", True)])
def test_a_dictated_word_that_she_looked_at_is_not_known(shelf, step, is_known):
    word = shelf.run("letters", step=step).question
    if word.looking:
        shelf.click("Cover it")
    shelf.click("Look again")
    if not is_known:
        shelf.click("Home")
        assert shelf.run("letters", seed=None).question.looking
    answer(shelf)
    assert shelf.answers == [(word.item, is_known)]


@pytest.mark.parametrize("step", ["short-words", "dictation"])
def test_a_word_that_needed_a_hint_is_not_known(shelf, step):
    word = shelf.run("letters", step=step).question.item
    shelf.click("Hint")
    answer(shelf)
    assert shelf.answers == [(word, False)]


def test_a_whole_word_is_handed_in_compared_and_written_again(shelf, tmp_path):
    game = spell(shelf, tmp_path, "because\n")
    shelf.type("becuzz")
    shelf.key("backspace")
    shelf.click("Home")
    game = shelf.run("letters", tmp_path / "week.txt", seed=None)
    shelf.type("e")
    assert not shelf.answers and "wrong" not in shelf.sounds
    shelf.key("enter")
    shelf.click("Home")
    game = shelf.run("letters", tmp_path / "week.txt", seed=None)
    assert "becuzebecause" in "".join(shelf.texts)
    assert [pair for pair in game.question.compared if pair[0] != pair[1]] == [("", "a"), ("z", "s")]
    shelf.key("enter")
    assert "because" not in "".join(shelf.texts)
    for caption in (*"becc", "Rub out", *"ause", "Done"):
        shelf.click(caption)
    assert game.solved == 1 and shelf.answers == [("because", False)]


def test_space_hands_nothing_in_and_the_arrows_reach_an_accent(shelf, tmp_path):
    game = spell(shelf, tmp_path, "Language: French\nle thé\n")
    shelf.type("le")
    shelf.key("space")
    shelf.type("th")
    shelf.key("left", *["right"] * [target.caption for target in game.targets()].index("é"), "enter")
    assert game.question.written == "lethé" and not shelf.answers


def test_a_hint_leads_back_from_a_wrong_letter(shelf, tmp_path):
    game = spell(shelf, tmp_path, "said\n")
    shelf.type("se")
    pressed = []
    while not game.solved and len(pressed) < 9:
        game.hint()
        (target,) = (target for target in game.targets() if target.hinted)
        pressed.append(target.caption)
        target.press()
    assert pressed == ["Rub out", "a", "i", "d", "Done"]


@pytest.mark.parametrize("size", [(512, 300), (400, 640)])
def test_the_longest_word_has_tiles_that_can_be_pressed(open_shelf, tmp_path, size):
    shelf = open_shelf(size=size)
    game = spell(shelf, tmp_path, "abcdefghijklmnopqrstuvwx\nжзийклмнопрстуфхцчшщъыьэ\n", step="dictation")
    shelf.click("Cover it")
    tiles = [target.rect for target in game.targets()]
    assert len(tiles) == 35 and min(min(rect.width, rect.height) for rect in tiles) >= 64
    assert all(game.host.area.rect.overlap(rect) == pytest.approx(rect) for rect in tiles)


def test_wins_on_a_list_leave_her_at_her_step(shelf, tmp_path):
    (file := tmp_path / "week.txt").write_text("is\nit\n", encoding="utf-8")
    for _game in range(4):
        shelf.run("letters", file, seed=None)
        assert shelf.game.rules["shown"]
        play(shelf)


def test_a_list_of_lone_letters_is_found_and_traced(shelf, tmp_path):
    game = spell(shelf, tmp_path, "word,match\nb,B\nd,D\n")
    assert sorted((each.item, bool(each.choices)) for each in game.questions) == [
        (letter, is_found) for letter in "bd" for is_found in (False, True)
    ]


def test_pasted_words_are_set_as_work_and_misses_as_practice(open_shelf):
    shelf = open_shelf(size=(640, 400))
    letter = shelf.run("letters", step="same").question
    shelf.click(next(choice for choice in letter.choices if choice != letter.item))
    shelf.clipboard = "Title: Week 3\nsaid\nthey"
    shelf.grown_ups()
    for caption in ("Set work", "Paste a list", "Set it", "Home", "Letters: Week 3"):
        shelf.click(caption)
    word = shelf.activity.question.item
    shelf.type("z" + word)
    wait(shelf)
    play(shelf)
    shelf.grown_ups()
    shelf.click("Set work")
    assert "Done: 1 of 1." in shelf.texts
    for caption in ("Progress", "Set practice", "OK"):
        shelf.click(caption)
    for title, item in (("Words", word), ("Letters", letter.item)):
        shelf.click("Home")
        shelf.click(f"Letters: {title} to practise")
        assert item in [each.item for each in shelf.activity.questions]


def test_a_beginner_who_picks_a_bundled_list_finds_and_traces_its_first_letters(shelf):
    game = shelf.run(
        "letters", Path(playshelf_letters.__file__).with_name("content") / "1-animals.letters.toml", level=1
    )
    assert [bool(each.choices) for each in game.questions] == [True, False] * 3
    for task in (each.task for each in game.questions[::2]):
        assert task.example in shelf.game.content.words and task.example.text[0] == task.letter != "s"


@pytest.mark.parametrize(
    ("step", "lengths"), [("cover", range(3, 6)), ("spell", range(7, 11)), ("dictation", range(7, 11))]
)
def test_the_top_steps_begin_with_long_words(shelf, step, lengths):
    assert all(len(each.item) in lengths for each in shelf.run("letters", step=step, seed=None).questions)
