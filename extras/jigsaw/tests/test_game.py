import math
import subprocess
import sys
from pathlib import Path

import pytest
from PIL import Image, ImageChops, ImageStat

import playshelf_jigsaw
from playshelf_jigsaw import playshelf_activities
from playshelf_jigsaw.picture import printed, shape_for

STEPS = [step.id for step in playshelf_activities()[0].steps]


@pytest.fixture
def photo(tmp_path):
    """Small, so that it is quickly read."""
    shades = Image.linear_gradient("L")
    Image.merge("RGB", (shades, shades.rotate(90), Image.new("L", shades.size, 90))).save(tmp_path / "Gran.png")
    return tmp_path / "Gran.png"


def fetch(shelf, game, piece):
    """Turns the tray to it, and says where it is."""
    if piece in game.puzzle.waiting and piece not in game.tray.offered:
        shelf.click("Just the edges")
    while piece in game.puzzle.waiting and piece not in game.tray.slots:
        shelf.click("More pieces")
    return game.hand.rect_of(piece).centre


def carry(shelf, game, piece, dx=0.0, dy=0.0):
    """Drags it to so many cells from its place."""
    place = game.hand.place_of(piece)
    shelf.drag(fetch(shelf, game, piece), place.moved(dx * place.width, dy * place.height).centre)


def test_two_pieces_are_dragged_roughly_home_and_the_cut_fades(shelf, photo):
    game = shelf.run("jigsaw", photo, step="two")
    carry(shelf, game, 0, 0.4, 0.2)
    carry(shelf, game, 1, -0.3, -0.3)

    def roughness():
        """The photo's blue is the same all over, so only the cut varies it."""
        x, y = shelf.pixel(*game.hand.layout.board.centre)
        low, high = shelf.screenshot().crop((x - 100, y - 200, x + 100, y - 120)).getchannel("B").getextrema()
        return high - low

    assert roughness() > 30
    shelf.advance(1.35)
    assert roughness() < 3
    shelf.advance(2)
    assert "win" in shelf.sounds and "Gran" in shelf.spoken and game.how_it_went() == "easy"


@pytest.mark.parametrize("step", STEPS)
def test_every_step_is_finished_by_pressing_targets_as_a_switch_does(shelf, photo, step):
    game = shelf.run("jigsaw", photo, step=step)
    while targets := game.targets():
        targets[0].press()
        next(each for each in game.targets() if each.id == ("place", targets[0].id[1])).press()
    assert sorted(game.puzzle.placed) == list(game.cut.pieces) and game.puzzle.misses == 0


@pytest.mark.parametrize("step", ["six", "hundred"])
def test_pieces_are_placed_by_keyboard_alone(shelf, photo, step):
    game = shelf.run("jigsaw", photo, step=step)
    shelf.set("less-motion", True)
    focus = []
    game.hover = lambda *point: focus.append(point)
    for _ in range(6):
        shelf.key("enter")
        wanted = game.hand.place_of(game.hand.held).centre
        shelf.key("up", "left", "down")
        for _ in range(30):
            dx, dy = wanted[0] - focus[-1][0], wanted[1] - focus[-1][1]
            if math.hypot(dx, dy) < 1:
                break
            shelf.key(("left", "right")[dx > 0] if abs(dx) > abs(dy) else ("up", "down")[dy > 0])
        shelf.key("enter")
    assert len(game.puzzle.placed) == 6


def test_two_switches_place_one_of_a_hundred_pieces(shelf, photo):
    game = shelf.run("jigsaw", photo, step="hundred")
    shelf.set("switches", "two")
    piece = list(game.tray.slots)[5]
    for wanted in game.hand.rect_of(piece), game.hand.place_of(piece):
        for _ in range(30):
            ringed = [rect for _, rect in shelf.scanned]
            is_there = any(math.dist(rect.centre, wanted.centre) < 1 for rect in ringed)
            shelf.key("enter" if is_there else "space")
            if is_there and len(ringed) == 1:
                break
    assert game.puzzle.placed == [piece]


def test_a_wrong_click_keeps_the_piece_in_hand_and_a_second_shows_its_place(shelf, photo):
    game = shelf.run("jigsaw", photo, step="four")
    shelf.click_at(*fetch(shelf, game, 0))
    shelf.click_at(*game.hand.place_of(3).centre)
    assert (game.hand.held, game.hinted, game.puzzle.placed) == (0, None, [])
    shelf.click_at(*game.hand.place_of(2).centre)
    assert game.hinted == 0 and "This piece goes here." in shelf.spoken
    shelf.click_at(*game.hand.place_of(0).centre)
    assert (game.hand.held, game.hinted, game.puzzle.placed) == (None, None, [0])


def test_a_click_that_slips_still_picks_up(shelf, photo):
    game = shelf.run("jigsaw", photo, step="four")
    x, y = fetch(shelf, game, 2)
    shelf.drag((x, y), (x + 25, y + 20))
    shelf.click_at(*game.hand.place_of(2).centre)
    assert game.puzzle.placed == [2]


def test_neighbours_join_off_the_board_move_together_and_go_in_as_one(shelf, photo):
    game = shelf.run("jigsaw", photo, step="hundred")
    carry(shelf, game, 0, -4, 5)
    carry(shelf, game, 2, -4.1, 5.1)
    assert len(game.puzzle.groups) == 2
    carry(shelf, game, 1, -3.9, 5)
    shelf.click_at(*fetch(shelf, game, 10))
    shelf.click_at(*game.hand.rect_of(0).centre)
    carry(shelf, game, 2, 3, 3)
    assert game.hand.rect_of(10).centre == pytest.approx(game.hand.place_of(43).centre, abs=1)
    carry(shelf, game, 10)
    assert sorted(game.puzzle.placed) == [0, 1, 2, 10] and not game.puzzle.groups


def test_many_joined_pieces_look_the_same_in_the_hand(shelf, photo):
    game = shelf.run("jigsaw", photo, step="twenty-five")
    for piece in range(15):
        game.hand.lay(piece, (0, 1))
    shelf.advance(1)
    inside = game.hand.rect_of(7).inset(-80)
    box = *shelf.pixel(inside.x, inside.y), *shelf.pixel(inside.right, inside.bottom)
    lying = shelf.screenshot().crop(box)
    shelf.click_at(*inside.centre)
    assert game.hand.held == 7
    assert max(ImageStat.Stat(ImageChops.difference(lying, shelf.screenshot().crop(box))).mean) < 3


def test_a_piece_goes_back_to_the_tray_but_joined_ones_stay_in_sight(shelf, photo):
    game = shelf.run("jigsaw", photo, step="hundred")
    for piece in 0, 1, 55:
        carry(shelf, game, piece, 2, 2)
    shelf.click("Just the edges")
    for piece in 55, 0:
        shelf.drag(game.hand.rect_of(piece).centre, game.hand.layout.tray.centre)
    assert 55 in game.tray.slots
    assert all(game.hand.layout.table.contains(*game.hand.rect_of(piece).centre) for piece in (0, 1))


def test_the_edges_come_first_and_then_the_middle(shelf, photo):
    game = shelf.run("jigsaw", photo, step="twenty-five")
    for _ in range(16):
        carry(shelf, game, next(iter(game.tray.slots)))
    assert sorted(game.tray.slots) == [6, 7, 8, 11, 12, 13, 16, 17, 18]
    assert "All the edges are done! Now for the middle." in shelf.spoken


def test_a_resize_and_a_power_cut_keep_everything(shelf, photo):
    game = shelf.run("jigsaw", photo, step="twenty-five")
    carry(shelf, game, 0)
    carry(shelf, game, 5, -2, 2)
    carry(shelf, game, 10, -2, 2)
    state, rect = game.saved_state(), game.hand.rect_of(5)
    shelf.resize(800, 1280)
    assert game.hand.layout.table.contains(*game.hand.rect_of(5).centre)
    shelf.resize(1280, 800)
    assert game.hand.rect_of(5) == rect
    shelf.press(*rect.centre)
    shelf.hover(600, 300)
    shelf.advance(1)
    shelf.power_cut()
    assert shelf.run("jigsaw", photo, step="twenty-five", seed=None).saved_state() == state


def test_a_game_whose_picture_changed_shape_is_dealt_afresh(shelf, photo):
    carry(shelf, shelf.run("jigsaw", photo, step="nine"), 0)
    shelf.home()
    Image.new("RGB", (400, 150), "red").save(photo)
    assert shelf.run("jigsaw", photo, step="nine", seed=None).puzzle.placed == []


def test_a_dialog_in_mid_drag_puts_the_piece_back(shelf, photo):
    game = shelf.run("jigsaw", photo, step="tray")
    state = game.saved_state()
    shelf.press(*fetch(shelf, game, next(iter(game.tray.slots))))
    shelf.hover(300, 300)
    shelf.key("f1")
    assert game.hand.held is None and game.saved_state() == state


def test_hints_alone_finish_it_starting_at_a_corner(shelf, photo):
    game = shelf.run("jigsaw", photo, step="tray")
    for _ in range(40):
        assert game.hint()
    assert game.puzzle.done and game.puzzle.placed[0] in (0, 4, 15, 19)


@pytest.mark.parametrize("by_hint", [True, False])
def test_a_wrong_piece_slides_off_a_place_that_is_lit_or_filled(shelf, photo, by_hint):
    game = shelf.run("jigsaw", photo, step="hundred")
    carry(shelf, game, 5, -5, 0.1)
    if by_hint:
        shelf.click_at(*fetch(shelf, game, 0))
        game.hint()
    else:
        carry(shelf, game, 0)
    place, wrong = game.hand.place_of(0), game.hand.rect_of(5)
    assert max(abs(wrong.x - place.x), abs(wrong.y - place.y)) > 0.89 * place.width and 5 not in game.puzzle.placed


def test_a_held_piece_and_a_hint_are_still_there_after_home(shelf, photo):
    game = shelf.run("jigsaw", photo, step="twenty-five")
    carry(shelf, game, 0)
    shelf.click_at(*fetch(shelf, game, 1))
    game.hint()
    shelf.home()
    game = shelf.run("jigsaw", photo, step="twenty-five", seed=None)
    assert (game.hand.held, game.hinted) == (1, 1)


@pytest.mark.parametrize("size", [(1024, 600), (1280, 800), (800, 1280)])
def test_any_photo_leaves_room_for_a_model_that_a_tap_enlarges(open_shelf, tmp_path, size):
    shelf = open_shelf(size=size)
    for width in 45, 80, 107, 180:
        Image.new("RGB", (width, 60), "red").save(photo := tmp_path / f"{width}.png")
        game = shelf.run("jigsaw", photo, step="twenty-five")
        model, board = game.hand.layout.model, game.hand.layout.board
        assert max(model[2:]) >= 130 and (model.right < board.x or model.bottom < board.y)
        shelf.click_at(*model.centre)
        assert game.is_looking


def test_the_finished_duck_quacks_and_again_at_a_tap(shelf):
    game = shelf.run("jigsaw", Path(playshelf_jigsaw.__file__).parent / "pictures/duck.svg", step="two")
    carry(shelf, game, 0)
    carry(shelf, game, 1)
    shelf.advance(6)
    shelf.click_at(*game.host.area.rect.centre)
    assert shelf.spoken.count("Quack quack!") == 2


def test_a_child_who_waits_is_shown_a_piece_and_then_its_place(shelf, photo):
    game = shelf.run("jigsaw", photo, step="two")
    [piece] = game.nudge_places(1)
    shelf.click_at(*piece.centre)
    [place] = game.nudge_places(1)
    shelf.click_at(*place.centre)
    assert len(game.puzzle.placed) == 1


def test_a_look_shows_the_picture_until_the_next_press(shelf, photo):
    game = shelf.run("jigsaw", photo, step="edges")
    middle = game.hand.layout.board.centre

    def is_shown():
        return shelf.screenshot().getpixel(tuple(map(round, shelf.pixel(*middle))))[2] == pytest.approx(90, abs=3)

    shelf.click("Look at the picture")
    assert is_shown()
    shelf.click_at(*middle)
    assert not is_shown()


@pytest.mark.parametrize("size", [(1024, 600), (800, 1280)])
def test_a_hundred_pieces_are_large_enough_in_the_tray(open_shelf, photo, size):
    shelf = open_shelf(size=size)
    game = shelf.run("jigsaw", photo, step="hundred")
    assert len(game.tray.slots) >= 12 and min(min(each.rect[2:]) for each in game.targets()) >= 64


@pytest.mark.parametrize("size", [(30, 40), (90, 900), (2000, 100), (160, 90), (1, 1)])
def test_no_part_of_a_picture_is_cropped(size):
    picture = Image.new("RGB", size, "red")
    picture.paste("blue", (0, 0, size[0], math.ceil(size[1] / 20)))
    whole = printed(picture, round(400 * shape_for(picture, 100)), 400)
    column = [whole.getpixel((whole.width // 2, y)) for y in range(400)]
    assert any(blue > 240 and red < 15 for red, _, blue in column)


def test_a_clear_picture_gets_a_ground_on_which_pieces_differ():
    whole = printed(Image.new("RGBA", (50, 50)), 200, 200)
    cells = [whole.crop((x, 0, x + 20, 20)) for x in range(0, 200, 20)]
    assert all(max(ImageStat.Stat(ImageChops.difference(cells[0], cell)).mean) > 3 for cell in cells[1:])


def test_it_is_printed(shelf, photo, tmp_path):
    words = ["print", "jigsaw", photo, "-o", tmp_path / "jigsaw.pdf"]
    subprocess.run([sys.executable, "-m", "playshelf", *words], check=True)
    assert (tmp_path / "jigsaw.pdf").read_bytes().startswith(b"%PDF")


@pytest.mark.parametrize("picture", ["Night city", "Solar system"])
def test_picking_a_picture_keeps_her_number_of_pieces(shelf, picture):
    shelf.run("jigsaw", step="hundred", seed=None)
    shelf.click_action("content")
    shelf.click(picture if picture != shelf.game.title else "Duck")
    assert shelf.game.step == "hundred"
