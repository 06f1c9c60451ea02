"""Each game that is left comes back as it was, unless it no longer fits."""

import pytest
from PIL import ImageChops


def play_slide(shelf, game):
    shelf.click(game.targets()[0].caption)
    shelf.click("Hint")


def play_wordsearch(shelf, game):
    shelf.click_at(*game.board.centre(game.puzzle.words[1].cells[0]))
    shelf.click("Hint")


def play_ispy(shelf, game):
    shelf.click(game.hunt.spied.name)
    shelf.advance(3.6)
    shelf.click("Hint")


def play_dot2dot(shelf, game):
    shelf.click("2")
    shelf.click("3")


def play_music(shelf, game):
    shelf.click("Flute")
    shelf.click("Show me")
    for _note in range(3):
        shelf.click_at(*game.piano.spot(min(game.piano.wanted)))


def play_screenmate(shelf, game):
    shelf.click("Lamp")
    shelf.drag(game.toys.ball.rect.centre, (300, game.toys.ball.y))


PLAYS = {name.removeprefix("play_"): play for name, play in dict(globals()).items() if name.startswith("play_")}


def left_half_way(shelf, id):
    PLAYS[id](shelf, game := shelf.run(id, seed=3))
    shelf.click("Home")
    assert shelf.activity is None
    return game


def area(shelf):
    shelf.hover(-5, -5)
    shelf.advance(2.5)
    return shelf.screenshot().convert("RGB").crop((0, 80, 1280, 680))


@pytest.mark.parametrize("id", PLAYS)
def test_it_comes_back_as_it_was_after_a_power_cut(shelf, id):
    game = shelf.run(id, seed=3)
    dealt = game.saved_state()
    PLAYS[id](shelf, game)
    before, state = area(shelf), game.saved_state()
    shelf.power_cut()
    game = shelf.run(id, seed=None)
    assert dealt != state == game.saved_state()
    if id != "screenmate":  # The pet has walked on.
        assert ImageChops.difference(before, area(shelf)).getbbox() is None


@pytest.mark.parametrize(
    ("id", "damage"),
    [
        ("slide", {"tiles": [0, 2, 1, 3, 4, 5, 6, 7, 8]}),
        ("wordsearch", {"found": [0, 1, 2, 3]}),
        ("ispy", {"finds": [[0, 0], [0, 0]]}),
        ("ispy", {"scene": 1}),
        ("music", {"learnt": 10**9}),
        ("screenmate", {"toys": ["far"]}),
    ],
)
def test_a_state_that_does_not_fit_gives_a_fresh_game(shelf, monkeypatch, id, damage):
    game = shelf.run(id, seed=3)
    state = game.saved_state() | damage
    with monkeypatch.context() as patch:
        patch.setattr(game, "saved_state", lambda: state)
        shelf.click("Home")
    game = shelf.run(id, seed=None)
    assert all(game.saved_state()[key] != value for key, value in damage.items())


def test_in_another_language_i_spy_keeps_its_finds_and_word_search_deals_again(open_shelf):
    hunt = left_half_way(shelf := open_shelf(), "ispy").hunt
    left_half_way(shelf, "wordsearch")
    shelf = open_shelf(language="fr")
    (find,) = shelf.run("ispy", seed=None).hunt.finds
    assert find.box == hunt.finds[0].box
    assert find.name in shelf.texts
    game = shelf.run("wordsearch", seed=None)
    assert game.hidden == game.words != []


def test_i_spy_that_is_left_at_its_last_find_is_won_once(shelf):
    game = shelf.run("ispy")
    while game.hunt.spied:
        shelf.advance(2)
        shelf.click_at(*game.scene_view.place(game.hunt.spied.thing.boxes[0]).centre)
    shelf.click("Home")
    for _visit in range(2):
        shelf.run("ispy", level=1, seed=None)
        assert len(shelf.scores) == 1


def test_a_tune_that_was_saved_is_still_the_loaded_one(shelf):
    shelf.run("music")
    for caption in ("C", "Compose", "Save tune", "Save", "Home"):
        shelf.click(caption)
    assert shelf.run("music", seed=None).loaded.caption == "Rainbow song"


def test_a_tune_that_was_only_picked_is_still_ticked_and_the_instrument_chosen(shelf):
    shelf.run("music")
    for caption in ("Flute", "Tunes", "Hot Cross Buns", "Home"):
        shelf.click(caption)
    music = shelf.run("music", seed=None)
    assert (music.loaded.caption, music.loaded.selected, music.band.instrument) == ("Hot Cross Buns", True, "flute")
