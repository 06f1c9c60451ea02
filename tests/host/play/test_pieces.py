"""Moving pieces to their places: by dragging, by two clicks and by keys."""

import pytest

from playshelf import Activity, Pieces
from playshelf.ui import Dialog, Rect
from toys import plugin


class Sorter(Activity):
    def new_game(self, game):
        self.moves, self.misses = [], []
        self.pieces = Pieces(
            self.host,
            moved=self.moves.append,
            missed=lambda *miss: self.misses.append(miss),
            caption="piece {}".format,
            place_caption="place {}".format,
            **({"fits": lambda piece, place: True, "locks": False} if game.level == 2 else {}),
            tapped=(lambda piece: self.pieces.send(piece)) if game.level == 3 else None,
        )

    def resize(self):
        cells = [Rect.around(*cell.centre, 120) for cell in self.host.area.rect.cells(3, 2)]
        self.places, self.homes = dict(enumerate(cells[:3])), dict(enumerate(cells[3:]))
        self.pieces.arrange(self.homes, self.places)

    def targets(self):
        return self.pieces.targets()

    def draw(self, canvas):
        self.pieces.draw(canvas, lambda canvas, piece, rect: canvas.box(rect, "#FF0000"))


@pytest.fixture
def shelf(open_shelf):
    return open_shelf(plugin(Sorter, levels=["Each to its own", "Any anywhere", "In turn"]))


def test_a_drag_snaps_in_from_near_and_goes_back_from_a_wrong_place_or_from_none(shelf):
    game = shelf.run("toy")
    shelf.drag(game.homes[0].centre, game.places[0].moved(80, 0).centre)
    shelf.drag(game.homes[1].centre, game.places[2].centre)
    shelf.drag(game.homes[2].centre, (-500, 9000))
    shelf.drag(game.places[0].centre, game.homes[0].centre)
    assert (game.pieces.placed, game.moves, game.misses) == ({0: 0}, [0], [(1, 2)])
    assert shelf.sounds == ["pop", "right", "pop", "wrong", "pop", "slide"]
    assert game.pieces.rect_of(1) == game.homes[1]


def test_two_clicks_do_it_even_if_they_are_double_and_so_do_the_keys(shelf):
    game = shelf.run("toy")
    for rect in (game.homes[2], game.homes[0], game.homes[0], game.places[0], game.places[0]):
        shelf.click_at(*rect.centre)
    shelf.key("enter", "enter")
    assert (game.pieces.held, game.moves) == (None, [0])
    shelf.key("enter", "up", "enter", "enter", "up", "enter")
    assert game.pieces.done
    assert not game.misses


def test_unlocked_pieces_move_on_and_come_off_but_never_share_a_place(shelf):
    game = shelf.run("toy", level=2)
    for caption in ("piece 0", "place 2", "piece 0", "place 1"):
        shelf.click(caption)
    shelf.drag(game.homes[2].centre, game.places[1].centre)
    assert game.pieces.state == [[0, 1]]
    shelf.click("piece 0")
    shelf.click_at(*game.homes[0].centre)
    assert (game.pieces.state, game.moves) == ([], [0, 0, 0])


def test_a_drag_goes_on_through_a_resize_and_a_dialog_sends_the_piece_back(shelf):
    game = shelf.run("toy")
    shelf.press(*game.homes[0].centre)
    shelf.hover(600, 300)
    shelf.resize(800, 1280)
    shelf.release(*game.places[0].centre)
    shelf.press(*game.homes[1].centre)
    shelf.hover(*game.places[1].centre)
    game.host.open(Dialog("Wait", "🤔"))
    assert (game.pieces.placed, game.pieces.held) == ({0: 0}, None)


@pytest.mark.parametrize("less_motion", [False, True])
def test_a_piece_glides_unless_less_motion_is_asked_for(shelf, less_motion):
    shelf.run("toy")
    shelf.set("less-motion", less_motion)
    shelf.click("piece 0")
    shelf.click("place 0")
    at_once = shelf.screenshot()
    shelf.advance(1)
    assert (shelf.screenshot() == at_once) == less_motion


def test_a_tap_can_send_a_piece_to_the_next_free_place(shelf):
    game = shelf.run("toy", level=3)
    for piece in (0, 2, 1):
        shelf.click_at(*game.homes[piece].centre)
    assert (game.pieces.placed, game.misses, game.pieces.held) == ({0: 0, 1: 1}, [(2, 1)], None)
