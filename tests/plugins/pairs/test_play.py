import shutil
from itertools import pairwise
from pathlib import Path

import pytest
from PIL import Image, ImageDraw

import playshelf_pairs
import stored
from pairs_play import a_group, a_wrong_pair, find_all, find_all_by_memory, turn

EVERYTHING = next((Path(playshelf_pairs.__file__).parent / "content").glob("*everything*"))


def custom(shelf, path=None, seed=0, **settings):
    return shelf.run(
        "pairs", path, level=4, seed=seed, settings={k.replace("_", "-"): v for k, v in settings.items()}
    ).play


def face_up(play):
    return {place for place in range(len(play.deal.faces)) if play.board.shows(place)}


@pytest.mark.parametrize(("level", "cards"), [(1, 4), (2, 12), (3, 24)])
def test_each_level_is_won_into_its_own_high_scores(shelf, level, cards):
    for caption in ("Pairs", f"Level {level}", "Play"):
        shelf.click(caption)
    find_all(shelf)
    assert len(face_up(shelf.activity.play)) == cards and len(shelf.scores) == 1
    assert shelf.sounds.count("right") == cards // 2 and "Well done!" in shelf.texts


def test_new_players_are_asked_before_they_replace_the_game_that_waits(shelf):
    custom(shelf, seed=None)
    turn(shelf, *a_group(shelf))
    shelf.run("pairs", level=1, seed=None)
    shelf.click("Players")
    shelf.click("Play")
    assert shelf.dialog.title == "Start a new game?" and len(shelf.activity.play.match.log) == 2
    shelf.click("Start again")
    assert shelf.dialog is None and shelf.activity.play.match.log == [] and shelf.game.level == 4


def test_a_found_pair_flies_to_the_stack_on_the_right(shelf):
    play = shelf.run("pairs").play
    turn(shelf, *a_group(shelf))
    shelf.advance(0.5)
    assert len(face_up(play)) == 2
    before = shelf.screenshot().crop(stacks := (1090, 240, 1260, 640))
    shelf.advance(2)
    assert face_up(play) == set() and "1 pair" in shelf.texts
    assert shelf.screenshot().crop(stacks) != before


def test_a_wrong_pair_shows_for_a_while_and_hurrying_it_still_costs_the_time(shelf):
    play = shelf.run("pairs").play
    turn(shelf, *(pair := a_wrong_pair(shelf)))
    shelf.advance(1)
    assert face_up(play) == set(pair) and "wrong" in shelf.sounds
    shelf.advance(1)
    assert face_up(play) == set()
    turn(shelf, *pair, pair[1], third := max(set(range(6)) - set(pair)))
    shelf.advance(0.3)
    assert face_up(play) == {third} and shelf.activity.host.scores.seconds == pytest.approx(2 + 1.4 + 0.3, abs=0.01)


def test_it_can_be_won_by_keyboard_alone_and_no_hidden_card_is_named(shelf):
    pairs = shelf.run("pairs")
    shelf.key("right")
    assert [(each.caption, each.spoken) for each in pairs.targets()] == [(f"Card {n}", str(n)) for n in range(1, 7)]
    while not pairs.play.match.over:
        for place in a_group(shelf):
            shelf.key(*["up"] * 2, *["left"] * 3, *["down"] * (place // 3), *["right"] * (place % 3), "enter")
    shelf.advance(3)
    assert len(shelf.scores) == 1


def test_a_hint_points_at_a_pair_and_giving_up_records_nothing(shelf):
    play = shelf.run("pairs", level=3).play
    turn(shelf, 0)
    shelf.click("Hint")
    assert play.board.pointed_at == a_group(shelf)[1:] and "0:10" in shelf.texts
    shelf.key("escape")
    shelf.click("Yes, show me")
    shelf.advance(10)
    assert len(face_up(play)) == 24 and shelf.scores == [] and "Like that!" in shelf.texts


@pytest.mark.parametrize("size", [(1280, 800), (1024, 600), (800, 1280)])
def test_150_cards_in_fives_fit_and_score_points(open_shelf, size):
    shelf = open_shelf(size=size)
    play = custom(shelf, EVERYTHING, cards=150, group=5)
    rects, area = [play.board.rect(place) for place in range(150)], shelf.activity.host.area.rect
    assert all(rect.overlap(area) == pytest.approx(rect) for rect in rects)
    assert sum(rect.width * rect.height for rect in rects) > 0.55 * area.width * area.height
    assert shelf.layout_faults == []
    if size == (1280, 800):
        for place in sorted(range(150), key=play.match.state.cards.__getitem__):
            play.sitting.play(place)
        shelf.advance(1)
        assert shelf.scores[0].value == 10 * 150 * 4 * (1 + (play.deal.set.level - 1) / 4)


def test_preview_countdown_vanish_and_the_sound_switches_have_their_effect(shelf):
    play = custom(shelf, cards=6, countdown=True, preview="fast", vanish=False, sound_right=False, sound_end=False)
    turn(shelf, 0)
    assert "5" in shelf.texts and play.match.log == []
    shelf.advance(6)
    assert len(face_up(play)) == 6
    shelf.advance(2)
    turn(shelf, *(group := a_group(shelf)))
    shelf.sounds.clear()
    shelf.advance(4)
    assert face_up(play) == set(group)
    find_all(shelf)
    assert "flip" in shelf.sounds and not {"right", "win"} & set(shelf.sounds)


@pytest.mark.parametrize(("blink", "blinks"), [("none", 0), ("fast", 2), ("slow", 4)])
def test_found_cards_blink_as_often_as_the_manual_says(shelf, blink, blinks):
    play = custom(shelf, cards=6, blink=blink, vanish=False)
    shelf.advance(1)
    turn(shelf, *a_group(shelf))
    quads = []
    for _frame in range(60):
        shelf.advance(0.04)
        quads.append(len(shelf._shell.draw().strokes))
    assert play.match.totals == [1] and sum(b - a >= 6 for a, b in pairwise(quads[5:])) == blinks


def test_two_children_take_turns_and_can_tie(shelf):
    custom(shelf, cards=8)
    for caption in ("Players", "Add a friend", "Name 2"):
        shelf.click(caption)
    shelf.type("Zoé")
    shelf.click("Play")
    for _pair in range(2):
        turn(shelf, *a_group(shelf))
    turn(shelf, *a_wrong_pair(shelf))
    shelf.advance(2)
    find_all(shelf)
    assert {"A tie!", "Zoé", "Fox"} <= set(shelf.texts) and shelf.scores == []


def test_a_robot_plays_its_own_turns_and_wins_without_a_fanfare(shelf):
    custom(shelf, cards=6)
    for caption in ("Players", "Add a robot", "Perfect", "Play"):
        shelf.click(caption)
    match = shelf.activity.play.match
    while not match.over:
        if match.to_move == 0:
            turn(shelf, *a_wrong_pair(shelf))
        else:
            turn(shelf, match.legal_moves()[-1])
        shelf.advance(2)
    shelf.advance(2)
    assert match.totals == [0, 3] and "Perfect wins!" in shelf.texts and "win" not in shelf.sounds
    assert "sticker" in shelf.spoken[-1]


def test_an_unfinished_game_resumes_after_the_program_is_killed(shelf):
    play = shelf.run("pairs", EVERYTHING, level=2, seed=None).play
    shelf.advance(30)
    turn(shelf, *a_group(shelf))
    shelf.advance(0.5)
    shelf.power_cut()
    shelf.click("Pairs")
    shelf.click("Carry on")
    again = shelf.activity.play
    assert again.match.state == play.match.state and "0:30" in shelf.texts
    assert [face.picture for face in again.deal.faces] == [face.picture for face in play.deal.faces]
    shelf.key("ctrl+n")
    shelf.click("Start again")
    shelf.click("Home")
    assert shelf.run("pairs", seed=None).play.match.log == []


def test_a_game_that_no_longer_fits_its_set_stops_waiting(shelf, home):
    shelf.run("pairs", seed=None)
    turn(shelf, 0)
    shelf.home()
    [file] = home.glob("data/children/*/_games/1-pairs.toml")
    file.write_text(file.read_text().replace("cards", "gone"))
    for way_in in ("Carry on", "Play"):
        shelf.click("Pairs")
        shelf.click(way_in)
        assert shelf.activity.play.match.log == []
        shelf.home()


def test_a_surprise_set_comes_from_the_playlist(shelf):
    custom(shelf, random_set=True)
    for caption in ("Playlist", "On the farm", "Wild animals", "OK"):
        shelf.click(caption)
    titles = set()
    for _game in range(10):
        shelf.key("ctrl+n")
        titles.add(shelf.activity.host.area.title)
    assert titles == {"On the farm", "Wild animals"}


def test_a_dropped_folder_with_duplicate_photos_gives_the_nearest_size_and_says_so(shelf, tmp_path):
    (folder := tmp_path / "Holiday").mkdir()
    for number in range(4):
        Image.effect_noise((8, 6), 90).convert("RGB").resize((1200, 900)).save(folder / f"IMG_200{number}.jpg")
    shutil.copy(folder / "IMG_2000.jpg", folder / "copy.jpg")
    Image.open(folder / "IMG_2001.jpg").resize((640, 480)).save(folder / "smaller.jpg", quality=50)
    pairs = shelf.run("pairs", level=2)
    shelf.drop(folder)
    shelf.advance(1)
    assert len(pairs.play.deal.faces) == 8 and "This set has enough pictures for 8 cards." in shelf.texts
    find_all(shelf)
    assert not any("IMG" in text for text in shelf.texts)
    shelf.run("pairs", level=2)
    assert shelf.scores == []


def test_white_flashcards_with_short_words_are_not_taken_for_duplicates(shelf, tmp_path):
    (folder := tmp_path / "Words").mkdir()
    for word in ("cat", "cot", "cut", "hot", "hat", "hit"):
        card = Image.new("RGB", (800, 600), "white")
        ImageDraw.Draw(card).text((400, 300), word, "black", anchor="mm", font_size=150)
        card.save(folder / f"{word}.jpg")
    assert len(shelf.run("pairs", folder, level=2).play.deal.faces) == 12


def test_mashing_on_after_the_last_card_does_not_start_another_game(shelf):
    shelf.run("pairs")
    find_all(shelf)
    again = shelf.control("Again").rect.centre
    shelf.click("Again")
    shelf.advance(1)
    match = shelf.activity.play.match
    while not match.over:
        turn(shelf, *a_group(shelf))
    for _click in range(15):
        shelf._do(shelf._stage.press, *again)
        shelf._do(shelf._stage.release, *again)
        shelf.advance(0.25)
    assert "Well done!" in shelf.texts


def test_a_sum_is_answered_wrongly_only_once_its_card_has_been_seen(shelf, tmp_path):
    (sums := tmp_path / "sums.csv").write_text("1 + 1,2\n2 + 2,4\n3 + 3,6\n")
    state = shelf.run("pairs", sums).play.match.state
    first, mate, other, _its_mate, *_rest = sorted(range(6), key=state.cards.__getitem__)
    for places in (first, other), (mate, other), (first, mate):
        turn(shelf, *places)
        shelf.advance(2)
    [(item, wrong), (same, right)] = shelf.answers
    assert item == same and item in ("1 + 1", "2 + 2", "3 + 3") and (wrong, right) == (False, True)


@pytest.mark.parametrize(
    ("rows", "asked"),
    [
        ("word,match\nB,b\nD,d\nÉ,é", {("b", "B"), ("d", "D"), ("é", "É")}),
        (
            "word,match\ncat,a pet that purrs\ndog,it barks\nowl,a night bird",
            {("cat", "a pet that purrs"), ("dog", "it barks"), ("owl", "a night bird")},
        ),
        ("word,match\n100,9×9+19\n2,1+1\n4,2+2", {("9×9+19", "100"), ("1+1", "2"), ("2+2", "4")}),
    ],
)
def test_the_record_has_what_was_asked_and_what_went_with_it(shelf, tmp_path, rows, asked):
    (file := tmp_path / "cards.csv").write_text(rows, "utf-8")
    shelf.run("pairs", file)
    find_all_by_memory(shelf)
    recorded = {(each.item, each.facts["match"]) for each in stored.household(shelf).journal.find("answer")}
    assert len(recorded) == 2 and recorded <= asked


def test_pictures_are_not_recorded_as_words_and_a_hinted_pair_not_at_all(shelf):
    play = shelf.run("pairs").play
    a, other_a, b, other_b, _c, _other_c = sorted(range(6), key=play.match.state.cards.__getitem__)
    turn(shelf, b, a)
    shelf.advance(2)
    turn(shelf, other_a)
    shelf.click("Hint")
    turn(shelf, *play.board.pointed_at, other_b, b)
    assert play.match.totals == [2]
    assert [each.facts for each in stored.household(shelf).journal.find("answer")] == [{"picture": True}]
