"""A child climbs Word Search's steps."""

import pytest

from playshelf.media import Source
from playshelf_wordsearch import playshelf_activities
from playshelf_wordsearch.formats import LISTS
from playshelf_wordsearch.rules import deal
from playshelf_wordsearch.words import Word, WordList

STEPS = {step.id: step for step in playshelf_activities()[0].steps}


def press(game, cell):
    next(target for target in game.targets() if target.id == cell).press()


@pytest.mark.slow
def test_every_step_can_be_won_by_pressing_targets(open_shelf, few_frames):
    shelf, counts = open_shelf(size=(480, 300)), []
    for step in STEPS:
        game = shelf.run("wordsearch", step=step)
        counts.append(len(game.words))
        for entry in game.hidden:
            for cell in entry.placed.cells[: None if STEPS[step].level == 1 and STEPS[step].rules else 1]:
                press(game, cell)
        assert not game.hidden and game.how_it_went() == "easy", step
    assert counts == [1, 2, 2, 3, 3, 3, 4, 6, 8, 6, 8, 12, 10, 10, 10]


def test_the_first_game_is_one_little_word_which_is_sounded_out_with_its_letters_lit(shelf, tmp_path):
    (file := tmp_path / "week.txt").write_text("elephant\nsheep\ncow\nrabbit\n")
    game = shelf.run("wordsearch", file, step="one-word")
    shelf.advance(4)
    (entry,) = game.words
    assert len(game.puzzle.grid) == 3
    assert shelf.spoken[-4:] == ["Let’s make this word.", "cow", "Tap the letter that says", "/k/"]
    first, *others = entry.placed.cells
    assert game.nudge_places(1)[0].centre == pytest.approx(game.board.centre(first))
    game.press(*game.board.centre(first))
    game.release(*game.board.centre(others[-1]))
    lit = []
    for _moment in range(24):
        shelf.advance(0.1)
        lit.append(tuple(entry.lit_cells))
    assert list(dict.fromkeys(filter(None, lit))) == [(first,), tuple(others), (first, *others)]
    assert "/k/ /ow/ cow" in shelf.spoken and game.how_it_went() == "easy"


def test_a_beginner_taps_each_letter_in_turn_and_one_out_of_turn_costs_nothing(shelf, tmp_path):
    (file := tmp_path / "week.txt").write_text("elephant\nsheep\npig\nrabbit\n")
    game = shelf.run("wordsearch", file, step="one-word")
    shelf.advance(3)
    (entry,) = game.words
    p, i, g = entry.placed.cells
    for cell, sound in ((g, "/g/"), (p, "/p/"), (g, "/g/"), (i, "/i/")):
        press(game, cell)
        assert shelf.spoken[-1] == sound and list(entry.lit_cells) == [cell] and not entry.found
    assert game.nudge_places(1)[0].centre == pytest.approx(game.board.centre(g))
    press(game, g)
    assert entry.found and shelf.spoken[-1] == "/g/ pig" and game.how_it_went() == "easy"


def test_the_mark_and_the_voice_follow_a_lost_child_who_begins_the_other_word(shelf, tmp_path):
    (file := tmp_path / "week.txt").write_text("cup\nbag\n")
    game = shelf.run("wordsearch", file, step="two-words")
    asked, other = game.words
    for cell in asked.placed.cells[1:]:
        press(game, cell)
    assert game.saved_state()["hinted"] == [0]
    press(game, other.placed.cells[0])
    game.host.clock.advance(0.1)
    shelf.advance(4)
    assert game.saved_state()["hinted"] == [1] and other.placed.word.text in shelf.spoken[-3:]


@pytest.mark.parametrize("step", ["pictures", "listening"])
def test_a_clue_does_not_spell_its_word_until_a_hint_is_taken(shelf, step):
    game = shelf.run("wordsearch", step=step)
    word = game.words[1].placed.word.text
    shelf.click(word)
    assert shelf.spoken[-1] == word and not {entry.placed.word.text for entry in game.words} & set(shelf.texts)
    shelf.click("Hint")
    assert word in shelf.texts and game.words[0].placed.word.text not in shelf.texts


def test_any_list_gives_its_shortest_words_and_missed_ones_come_again_if_they_fit(tmp_path):
    (file := tmp_path / "week.txt").write_text("responsibility\nbecause\nsaid\nwere\npeople\nthey\n")
    words, rules = LISTS.read(Source(file), []), STEPS["one-word"].rules
    for seed in range(5):
        puzzle = deal(words, 1, seed, step=rules, missed=["zebra", "because", "Were"])
        assert [placed.word.text for placed in puzzle.words] == ["were"] and len(puzzle.grid) == 4
    for step in STEPS.values():
        assert len(deal(WordList("", (Word.of("ox"),)), step.level, 0, step=step.rules).words) == 1


def test_the_next_game_has_another_word_and_comes_back_as_it_was_left(shelf, tmp_path):
    (file := tmp_path / "week.txt").write_text("pig\ncow\nhen\nrabbit\n")
    game = shelf.run("wordsearch", file, step="two-words", seed=None)
    first = {entry.placed.word.text for entry in game.words}
    shelf.click("New game")
    assert first | {entry.placed.word.text for entry in game.words} == {"pig", "cow", "hen"}
    for cell in game.words[0].placed.cells:
        press(game, cell)
    shelf.home()
    again = shelf.run("wordsearch", file, seed=None)
    assert again.puzzle.grid == game.puzzle.grid and len(again.hidden) == 1


def test_level_3_steps_take_a_long_lists_longer_words():
    words = WordList("", tuple(Word.of(a + b + end) for a in "bcdfg" for b in "aeo" for end in ("x", "xylo")))
    lengths = [len(placed.word.letters) for placed in deal(words, 3, 0, step=STEPS["diagonal"].rules).words]
    assert lengths.count(6) > lengths.count(3)


def test_a_half_made_word_is_waiting_when_she_comes_back_and_its_picture_dances_once_it_is_made(shelf):
    game = shelf.run("wordsearch", step="one-word", seed=None)
    first, second, third = game.words[0].placed.cells
    press(game, first)
    press(game, second)
    shelf.home()
    game = shelf.run("wordsearch", seed=None)
    assert not game.showcase.hops
    press(game, third)
    assert not game.hidden and game.showcase.hops


def test_a_beginner_who_had_to_be_shown_where_a_word_starts_stays_at_her_step(shelf):
    game = shelf.run("wordsearch", step="two-words")
    assert game.nudge_places(2)[0].centre == pytest.approx(game.board.centre(game.words[0].placed.cells[0]))
    assert game.how_it_went() == "fair"


def test_three_stars_deal_long_words(shelf):
    shelf.run("wordsearch", seed=None, intro=True)
    shelf.click("Level 3")
    shelf.click("Play")
    assert len(shelf.activity.words) == 10 and min(len(entry.placed.cells) for entry in shelf.activity.words) >= 6


def test_a_beginners_grid_has_her_letters_only_once_and_another_is_sounded_with_no_blame(shelf):
    game = shelf.run("wordsearch", seed=None)
    (placed,), grid = game.puzzle.words, game.puzzle.grid
    others = [
        (row, column) for row in range(len(grid)) for column in range(len(grid)) if (row, column) not in placed.cells
    ]
    assert not {grid[row][column] for row, column in others} & set(placed.word.letters)
    shelf.click_at(*game.board.centre(others[0]))
    shelf.advance(1.5)
    assert any(line.startswith("Tap the letter") for line in shelf.spoken[-2:])
    assert "wrong" not in shelf.sounds and shelf.answers == []
    for cell in placed.cells:
        shelf.click_at(*game.board.centre(cell))
    shelf.advance(7)
    shelf.click("Next")
    assert shelf.game.step == "two-words"


def test_two_wrong_taps_at_level_1_name_a_word_and_mark_its_first_letter(shelf):
    game = shelf.run("wordsearch", level=1)
    taken = {cell for entry in game.words for cell in entry.placed.cells}
    for cell in [target.id for target in game.targets() if target.id not in taken][:2]:
        assert not game.saved_state()["hinted"]
        press(game, cell)
    assert game.saved_state()["hinted"] == [0] and shelf.spoken[-1] == game.words[0].placed.word.text


def test_a_list_that_she_picked_stays_when_she_then_taps_one_star(shelf):
    for caption in ("Word Search", "Level 2", "On the farm", "Level 1", "Play"):
        shelf.click(caption)
    assert (shelf.game.title, shelf.game.step) == ("On the farm", "one-word")


def test_a_made_word_makes_its_noise_and_can_be_played_with_at_the_end_and_the_next_day(shelf, tmp_path):
    (file := tmp_path / "week.txt").write_text("elephant\npig\nrabbit\n")
    game = shelf.run("wordsearch", file, step="one-word")
    for cell in game.words[0].placed.cells:
        press(game, cell)
    shelf.advance(2)
    assert shelf.spoken[-1] == "Oink oink!"
    game.host.clock.advance(5)
    assert [target.caption for target in game.targets()] == ["Play with pig"] and game.targets()[0].rect.width > 200
    shelf.power_cut()
    shelf.run("wordsearch", file, step="one-word")
    shelf.click("Play with pig")
    assert shelf.spoken[-1] == "pig Oink oink!"


def test_no_spare_letter_has_the_sound_that_a_beginner_is_asked_for():
    words = WordList("", (Word.of("cat"), Word.of("quickly")))
    for seed in range(20):
        assert not {"k", "q"} & {
            letter for row in deal(words, 1, seed, step=STEPS["one-word"].rules).grid for letter in row
        }


def test_in_the_meadow_an_animal_is_carried_about_and_runs_to_food(shelf, tmp_path):
    (file := tmp_path / "week.txt").write_text("elephant\npig\n")
    shelf.set("less-motion", True)
    game = shelf.run("wordsearch", file, step="one-word")
    for cell in game.words[0].placed.cells:
        press(game, cell)
    shelf.advance(6)
    shelf.drag(game.targets()[0].rect.centre, (250, 300), (200, 300))
    assert game.targets()[0].rect.centre == pytest.approx((200, 300))
    shelf.click_at(600, 400)
    shelf.advance(1.5)
    assert game.targets()[0].rect.centre == pytest.approx((600, 400)) and shelf.spoken[-1] == "pig Oink oink!"


def test_the_right_letter_in_the_other_word_marks_the_one_that_is_meant(shelf, tmp_path):
    (file := tmp_path / "week.txt").write_text("fox\ndog\npot\n")
    game = shelf.run("wordsearch", file, step="three-words")
    asked, other, _third = game.words
    press(game, asked.placed.cells[0])
    press(game, other.placed.cells[1])
    assert game.saved_state()["hinted"] == [0] and asked.next_cell == asked.placed.cells[1]
