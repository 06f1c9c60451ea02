import pytest


@pytest.fixture
def game(shelf):
    return shelf.run("wordsearch", seed=3)


def point(game, entry, letter=0):
    return game.board.centre(entry.placed.cells[letter])


def filler(game):
    used = {cell for placed in game.puzzle.words for cell in placed.cells}
    return next((row, column) for row in range(6) for column in range(6) if (row, column) not in used)


def test_clicking_first_letters_says_each_word_and_enters_the_high_scores(shelf, game):
    for entry in game.hidden:
        shelf.click_at(*point(game, entry))
        assert shelf.spoken[-1].endswith(f"/ {entry.placed.word.text}") and game.showcase.entry is entry
        shelf.advance(1)
    shelf.advance(6)
    assert shelf.sounds.count("right") == 4 and "Next" in shelf.captions
    assert [round(score.value) for score in shelf.scores] == [3]


def test_every_word_of_level_3_can_be_dragged_from_its_last_letter(shelf):
    game = shelf.run("wordsearch", level=3, seed=1)
    for left, entry in enumerate(game.hidden):
        shelf.drag(point(game, entry, -1), point(game, entry))
        assert entry.found and len(game.hidden) == 11 - left


def test_a_found_word_is_coloured_in(shelf, game):
    entry = game.hidden[0]
    (x1, y1), (x2, y2) = point(game, entry), point(game, entry, 1)
    between = shelf.pixel((x1 + x2) / 2, (y1 + y2) / 2)
    assert shelf.screenshot().getpixel(between)[2] > 225
    shelf.click_at(x1, y1)
    shelf.advance(1)
    assert shelf.screenshot().getpixel(between)[2] < 150


def test_it_can_be_won_by_keyboard_alone(shelf, game):
    row = column = 0
    for placed in game.puzzle.words:
        down, across = placed.row - row, placed.column - column
        shelf.key(*["down"] * down, *["up"] * -down, *["right"] * across, *["left"] * -across, "enter")
        row, column = placed.row, placed.column
    shelf.advance(4)
    assert len(shelf.scores) == 1


def test_a_wrong_click_says_the_letter_and_costs_time_once(shelf, game):
    row, column = filler(game)
    for _click in range(2):
        shelf.click_at(*game.board.centre((row, column)))
    assert shelf.spoken[-1].lower() == game.puzzle.grid[row][column]
    assert shelf.sounds.count("wrong") == 1 and round(game.host.scores.seconds) == 5


def test_a_double_click_a_found_word_and_a_change_of_mind_cost_nothing(shelf, game):
    entry, (row, column) = game.hidden[0], filler(game)
    for letter in (0, 0, 1, -1):
        shelf.click_at(*point(game, entry, letter))
    start = game.board.centre((row, column))
    shelf.drag(start, game.board.centre(((row + 3) % 6, column)), start)
    assert "wrong" not in shelf.sounds and game.host.scores.seconds < 1 and len(game.hidden) == 3


def test_a_tap_on_any_letter_of_a_hidden_word_or_a_drag_along_some_costs_nothing(shelf, game):
    firsts = {placed.cells[0] for placed in game.puzzle.words}
    for cell in {cell for placed in game.puzzle.words for cell in placed.cells} - firsts:
        shelf.click_at(*game.board.centre(cell))
        assert shelf.spoken[-1] == "Nearly! Where does the word begin?"
    longest = max(game.hidden, key=lambda entry: len(entry.placed.cells))
    shelf.drag(point(game, longest, -1), point(game, longest, -2))
    assert "wrong" not in shelf.sounds and game.host.scores.seconds < 1


@pytest.fixture
def nested(shelf, tmp_path):
    (file := tmp_path / "week.txt").write_text("care\ncareful\nunkind\nkind\n")
    game = shelf.run("wordsearch", file, level=3, seed=1)
    return game, {entry.placed.word.text: entry for entry in game.words}


def found(game):
    return {entry.placed.word.text for entry in game.words if entry.found}


def test_a_word_counts_inside_another_and_its_own_place_then_costs_nothing(shelf, nested):
    game, words = nested
    alone = point(game, words["care"])
    shelf.drag(point(game, words["careful"]), point(game, words["careful"], 3))
    assert found(game) == {"care"} and words["care"].placed.cells == words["careful"].placed.cells[:4]
    shelf.click_at(*point(game, words["unkind"], 2))
    shelf.click_at(*alone)
    assert found(game) == {"care", "kind"} and "wrong" not in shelf.sounds


@pytest.mark.parametrize("asked", [None, "care"])
def test_a_shared_first_letter_means_the_longer_word_unless_the_other_was_asked_about(shelf, nested, asked):
    game, words = nested
    if asked:
        shelf.click(asked)
    shelf.click_at(*point(game, words["careful"]))
    assert found(game) == {asked or "careful"}


def test_words_that_no_font_has_are_not_played_in_silence(shelf, tmp_path, monkeypatch):
    monkeypatch.setattr("playshelf.media.text_runs.file_with", lambda _letter: None)
    (file := tmp_path / "a.txt").write_text("사과\n포도\n", encoding="utf-8")
    shelf.run("wordsearch", file)
    assert any("no font for" in text for text in shelf.texts)


def test_a_word_in_the_list_is_said_and_the_hint_is_then_for_it(shelf, game):
    entry = game.hidden[2]
    shelf.click(entry.placed.word.text)
    assert shelf.spoken[-1] == entry.placed.word.text
    shelf.click("Hint")
    shelf.click("Hint")
    shelf.advance(2)
    x, y = point(game, entry)
    assert shelf.screenshot().getpixel(shelf.pixel(x - game.board.pitch * 0.38, y))[:3] == (255, 197, 51)
    assert round(game.host.scores.seconds) == 12


def test_giving_up_shows_the_rest_and_records_no_score(shelf, game):
    shelf.click("Show me")
    shelf.click("Yes, show me")
    shelf.advance(8)
    assert not game.hidden and not shelf.scores
    assert {placed.word.text for placed in game.puzzle.words} <= set(shelf.spoken)


def test_capitals_change_the_grid_and_the_list_and_are_remembered(shelf, game):
    word = game.puzzle.words[0].word.text
    assert word in shelf.texts and not any(len(text) == 1 and text.isupper() for text in shelf.texts)
    shelf.click("Capitals")
    assert word.upper() in shelf.texts and not any(len(text) == 1 and text.islower() for text in shelf.texts)
    shelf.run("wordsearch", seed=3)
    assert word.upper() in shelf.texts


@pytest.mark.parametrize("size", [(1024, 600), (800, 1280), (1000, 1000)])
def test_twelve_words_have_room_during_the_game_and_beside_the_result(shelf, size):
    shelf.resize(*size)
    game = shelf.run("wordsearch", level=3)
    assert not shelf.layout_faults
    game.host.win()
    shelf.advance(2)
    assert not shelf.layout_faults


def test_answers_are_the_words_found_and_the_misses_of_one_that_was_asked_about(shelf, game):
    word = (entry := game.hidden[0]).placed.word.text
    shelf.click_at(*game.board.centre(filler(game)))
    shelf.click(word)
    shelf.advance(1)
    shelf.click_at(*game.board.centre(filler(game)))
    shelf.click_at(*point(game, entry))
    assert shelf.answers == [(word, False), (word, True)]


def test_giving_up_misses_each_word_that_is_left_once(shelf, game):
    found, *left = (entry.placed.word.text for entry in game.hidden)
    shelf.click_at(*point(game, game.hidden[0]))
    shelf.click("Hint")
    shelf.click("Show me")
    shelf.click("Yes, show me")
    shelf.advance(3)
    assert shelf.answers == [(found, True), *((word, False) for word in left)]


def test_a_word_that_needs_a_hint_is_missed_once_and_not_then_right(shelf, game):
    entry = game.hidden[0]
    for _hint in range(2):
        shelf.click("Hint")
        shelf.advance(1)
    shelf.click_at(*point(game, entry))
    assert entry.found and shelf.answers == [(entry.placed.word.text, False)]
