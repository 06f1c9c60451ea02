from random import Random

import pytest
from PIL import Image

from playshelf_slide.coaching import advice_for
from playshelf_slide.rules import Board, all_mixed, neighbours
from playshelf_slide.solver import solve


@pytest.fixture(autouse=True)
def small_drawings(monkeypatch):
    monkeypatch.setattr("playshelf.media.kinds._LARGEST_DRAWING", 240)


@pytest.fixture
def slide(shelf, photo):
    return shelf.run("slide", photo(), seed=3)


def corner(shelf, slide, cell):
    """The colour near a cell's middle."""
    x, y = shelf.pixel(*slide.cell_rect(cell).centre)
    return shelf.screenshot().getpixel((x, y))


def test_a_child_picks_a_picture_solves_it_and_enters_the_high_scores(shelf):
    for caption in ("Picture Slide", "More", "Farm", "Play"):
        shelf.click(caption)
    slide = shelf.activity
    assert "Farm" in shelf.texts
    for cell in solve(slide.board):
        shelf.click_at(*slide.cell_rect(cell).centre)
    shelf.advance(2)
    assert {"slide", "win"} <= set(shelf.sounds) and "Well done!" in shelf.texts and len(shelf.scores) == 1


def test_it_can_be_won_by_keyboard_alone_and_the_top_left_tile_is_filled_in(shelf, slide):
    arrows = {(-1, 0): "left", (1, 0): "right", (0, -1): "up", (0, 1): "down"}
    for cell in solve(slide.board):
        shelf.key(arrows[slide.board.movable(cell)])
    assert corner(shelf, slide, 0) != (255, 0, 0)
    shelf.advance(6)
    assert [corner(shelf, slide, cell) for cell in (0, 2, 6)] == [(255, 0, 0), (0, 255, 0), (0, 0, 255)]
    shelf.key("enter")
    assert not slide.board.solved


def test_the_pointer_shows_the_way_and_a_whole_row_slides(shelf, slide):
    slide.board = Board(3, (1, 2, 5, 0, 3, 4, 6, 7, 8))
    for cell, arrow in {5: "left", 0: "down", 6: "up", 8: None, 3: None}.items():
        shelf.hover(*slide.cell_rect(cell).centre)
        assert slide.host.area.cursor == arrow
    shelf.click_at(*slide.cell_rect(8).centre)
    assert shelf.sounds[-1] == "wrong"
    shelf.click_at(*slide.cell_rect(5).centre)
    assert slide.board.tiles == (1, 2, 5, 3, 4, 0, 6, 7, 8)


def test_a_tile_is_dragged_into_the_gap_or_pushed_back(shelf, slide):
    before, cell = slide.board, solve(slide.board)[0]
    start, gap = slide.cell_rect(cell).centre, slide.cell_rect(before.gap).centre
    shelf.drag(start, gap, start)
    assert slide.board == before
    shelf.drag(start, gap)
    assert slide.board.gap == cell


def test_a_tap_on_the_hints_arrow_moves_the_tile(shelf, slide):
    cell = solve(slide.board)[0]
    shelf.click("Hint")
    shelf.click_at(*slide.cell_rect(slide.board.gap).centre)
    assert slide.board.gap == cell


def test_a_new_child_starts_two_moves_from_solved_and_climbs_by_pressing_targets(shelf):
    slide, dealt = shelf.run("slide", seed=None), []
    for _game in range(7):
        dealt.append((slide.board.size, len(moves := solve(slide.board)), shelf.game.title))
        for cell in moves:
            next(target for target in slide.targets() if target.rect == slide.cell_rect(cell)).press()
        slide.host.next_game()
        shelf.advance(0.1)
    assert [each[:2] for each in dealt[:5]] == [(2, 2), (2, 4), (3, 2), (3, 3), (3, 5)]
    assert len({title for *_board, title in dealt[:5]}) == 5 and shelf.game.step == "big-eight-moves"


def test_a_child_who_waits_is_shown_the_tile_and_is_not_moved_up_for_it(shelf):
    slide = shelf.run("slide", seed=None)
    shelf.advance(7)
    assert shelf.nudged == [slide.cell_rect(solve(slide.board)[0])] and shelf.spoken[-1] == "Follow the arrow!"
    shelf.advance(10)
    for cell in solve(slide.board):
        shelf.click_at(*slide.cell_rect(cell).centre)
    shelf.advance(2)
    shelf.click("Next")
    assert shelf.game.step == "four-tiles"


def tap(shelf, *cells):
    for cell in cells:
        shelf.click_at(*shelf.activity.cell_rect(cell).centre)


def test_a_beginner_who_strays_is_led_by_the_arrow_to_the_end(shelf, photo):
    slide = shelf.run("slide", photo(), step="two-moves")
    while "Arrow" not in shelf.captions:
        assert len(solve(slide.board)) < 4
        tap(shelf, max(neighbours(3, slide.board.gap), key=lambda cell: len(solve(slide.board.slide(cell)))))
    assert shelf.spoken[-1] == "Follow the arrow!"
    for _move in range(4):
        shelf.click("Arrow")
    assert slide.board.solved


def test_three_stars_deal_a_puzzle_in_which_moves_can_be_taken_back_even_after_a_break(shelf):
    for caption in ("Picture Slide", "Level 3", "Play"):
        shelf.click(caption)
    dealt = shelf.activity.board
    tap(shelf, *solve(dealt)[:3])
    shelf.home()
    slide = shelf.run("slide", seed=None)
    shelf.click("Undo")
    assert "Moves: 2 of 8" in shelf.texts
    shelf.click("Start again")
    assert slide.board == dealt and "Moves: 0 of 8" in shelf.texts
    tap(shelf, *solve(dealt))
    shelf.advance(2)
    shelf.click("Next")
    assert shelf.game.step == "in-11"


def test_row_by_row_says_the_method_in_the_order_in_which_the_board_is_solved():
    board, said = all_mixed(4, Random(1)), []
    for cell in solve(board):
        said.append(advice_for(board).words.split()[:3])
        board = board.slide(cell)
    firsts = [" ".join(words) for number, words in enumerate(said) if words not in said[:number]]
    assert firsts == ["Fill the bottom", "Line these two", "Now fill the", "Now finish the"]


def test_a_hint_costs_ten_seconds_once(shelf, photo):
    shelf.run("slide", photo(), level=2)
    shelf.click("Hint")
    shelf.click("Hint")
    assert "0:10" in shelf.texts


@pytest.mark.parametrize("level", [1, 3])
def test_giving_up_solves_it_on_screen_and_records_nothing(shelf, photo, level):
    slide = shelf.run("slide", photo(), level=level)
    shelf.key("escape")
    shelf.click("Yes, show me")
    shelf.advance(1)
    shelf.click_at(*slide.cell_rect(4).centre)
    shelf.key("left", "up")
    assert not slide.board.solved
    shelf.advance(12)
    assert slide.board.solved and shelf.scores == [] and "win" not in shelf.sounds and "Again" in shelf.captions


def test_a_sideways_phone_photo_dropped_on_the_game_is_an_upright_puzzle(shelf, slide, photo):
    exif = Image.Exif()
    exif[0x0112] = 6
    shelf.drop(photo("IMG_0001.jpg", (1200, 900), exif=exif))
    for cell in solve(slide.board):
        shelf.click_at(*slide.cell_rect(cell).centre)
    shelf.advance(6)
    assert corner(shelf, slide, 0) == pytest.approx((0, 0, 255), abs=4)
    assert corner(shelf, slide, 2) == pytest.approx((255, 0, 0), abs=4)


@pytest.mark.parametrize("size", [(1, 1), (3000, 20), (7, 900)])
def test_a_picture_of_any_shape_fills_the_tray(shelf, tmp_path, size):
    Image.new("RGB", size, (0, 200, 100)).save(tmp_path / "odd.png")
    slide = shelf.run("slide", tmp_path / "odd.png")
    assert {corner(shelf, slide, cell) for cell in (slide.board.tiles.index(1), slide.board.tiles.index(8))} == {
        (0, 200, 100)
    }


def test_numbers_show_by_themselves_where_tiles_look_alike(shelf, photo):
    shelf.run("slide", photo(), level=2)
    assert "15" in shelf.texts
    shelf.click("Numbers")
    assert "15" not in shelf.texts
    shelf.run("slide", level=3)
    assert "15" not in shelf.texts


def test_the_finished_picture_stands_alone_in_the_middle(shelf, slide):
    for cell in solve(slide.board):
        shelf.click_at(*slide.cell_rect(cell).centre)
    shelf.advance(1.5)
    assert slide.cell_rect(4).centre == pytest.approx(slide.host.area.rect.centre)


def test_the_first_game_is_a_face_that_is_seen_whole_and_then_mixed(shelf):
    slide = shelf.run("slide", seed=None)
    whole = corner(shelf, slide, slide.board.gap)
    assert shelf.game.title == "Frog"
    shelf.advance(3)
    assert shelf.sounds.count("slide") == 2 and corner(shelf, slide, slide.board.gap) != whole and not slide.under_way


def test_the_first_game_says_what_to_do_and_only_a_beginner_hears_it_again(shelf, photo):
    for step, again in (("little-mixed", False), ("four-tiles", True)):
        shelf.run("slide", photo(), step=step)
        assert shelf.spoken[-1].endswith("mend the picture!")
        shelf.click("New game")
        assert shelf.spoken[-1].endswith("mend the picture!") == again


def test_from_level_2_moves_are_counted_and_a_finished_row_is_cheered(shelf, photo):
    slide = shelf.run("slide", photo(), step="small-mixed")
    slide.board = Board(3, (3, 1, 2, 6, 4, 5, 0, 7, 8))
    for cell, cheers in ((7, 0), (6, 0), (3, 1)):
        next(target for target in slide.targets() if target.rect == slide.cell_rect(cell)).press()
        assert shelf.sounds.count("pop") == cheers
    shelf.advance(0.1)
    assert "Moves: 3" in shelf.texts
