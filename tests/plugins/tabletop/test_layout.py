"""Every expected position was worked out from the manual's rules, not taken from the code."""

import pytest

from playshelf.ui import Rect
from playshelf_tabletop.formats.layout import Area, Element, Layout, Length, Margins
from playshelf_tabletop.formats.materials import BACKGROUND, BOARD, Look, Material, Picture
from playshelf_tabletop.screen.field.layout import (
    Pose,
    best_plan,
    free_place,
    place_information,
    place_set,
    plan_for,
    player_indexes,
    share,
)

BOX = Rect(100, 50, 400, 200)
CARD = (40, 60)


def percent(value):
    return Length(value, percent=True)


def look(board=None, background=None, at=(0, 0)):
    materials = {
        kind: Material(element="board", type=kind, name="", picture=Picture(source=None, size=size), at=at)
        for kind, size in ((BOARD, board), (BACKGROUND, background))
        if size
    }
    return Look(materials=materials, colours={}, sounds={})


def rects(count=1, element="pieceset", picture=CARD, **attributes):
    poses = place_set(Element(element=element, type="", **attributes), BOX, [picture] * count)
    return [tuple(round(side, 3) for side in pose.bounds) for pose in poses]


def corners(*arguments, **attributes):
    return [rect[:2] for rect in rects(*arguments, **attributes)]


@pytest.mark.parametrize(
    ("materials", "size"),
    [
        ({}, (620, 400)),
        ({"board": (700, 300), "at": (20, 20)}, (720, 400)),
        ({"board": (700, 300), "background": (100, 900)}, (700, 900)),
    ],
)
def test_the_field_is_as_large_as_the_largest_of_its_size_board_and_background(materials, size):
    assert plan_for(Layout(), (620, 400), look(**materials)).size == size


def test_a_layout_with_its_own_size_moves_the_board_and_is_chosen_by_shape():
    materials = look(board=(500, 500), background=(2000, 1000))
    wide = plan_for(Layout(size=(900, 500)), (0, 0), materials)
    tall = plan_for(Layout(size=(500, 800), board_at=(0, 150)), (0, 0), materials)
    assert (tall.size, tall.board) == ((500, 800), (0, 150, 500, 500))
    assert best_plan([wide, tall], (1280, 700)) is wide and best_plan([wide, tall], (800, 1100)) is tall


def test_areas_lie_within_the_margins_and_their_own_margins_are_shares_of_themselves():
    margins = Margins(left=Length(10), top=Length(10), right=Length(30), bottom=Length(90))
    inner = Margins(left=percent(10), top=Length(5), right=Length(20), bottom=percent(25))
    areas = (
        Area(name="pixels", x=Length(15), y=Length(15), width=Length(100), height=Length(50)),
        Area(name="shares", x=percent(25), y=percent(10), width=percent(50), height=percent(40), margins=inner),
        Area(name="corner", x="end", y="end", width=Length(100), height=Length(50)),
        Area(name="middle", x="middle", y="middle", width=Length(100), height=Length(50)),
    )
    plan = plan_for(Layout(margins=margins, areas=areas), (640, 400), look())
    assert plan.inner == (10, 10, 600, 300)
    assert plan.areas == {
        "pixels": (25, 25, 100, 50),
        "shares": (160, 40, 300, 120),
        "corner": (510, 260, 100, 50),
        "middle": (260, 135, 100, 50),
    }
    assert plan.box(Element(element="part", type="", area="shares")) == (190, 45, 250, 85)
    assert plan.box(Element(element="part", type="")) == plan.inner


@pytest.mark.parametrize(
    ("attributes", "rect"),
    [
        ({}, (100, 50, 40, 60)),
        ({"x": Length(15), "y": percent(25)}, (115, 100, 40, 60)),
        ({"x": "end", "y": "middle", "size": 50}, (480, 135, 20, 30)),
        ({"x": "middle", "y": "end", "size": 200}, (260, 130, 80, 120)),
        ({"size": "scale_x"}, (100, 50, 400, 600)),
        ({"size": "scale_y", "picture": (300, 100)}, (100, 50, 600, 200)),
        ({"size": "scale", "picture": (400, 100), "y": "end"}, (100, 150, 400, 100)),
        ({"size": "scale", "y": Length(80)}, (100, 130, 80, 120)),
        ({"angle": 90}, (90, 60, 60, 40)),
        ({"angle": 90, "x": "start", "y": "end"}, (100, 210, 60, 40)),
        ({"angle": 270, "size": "scale"}, (100, 50, 300, 200)),
    ],
)
def test_a_part_is_placed_sized_and_turned(attributes, rect):
    assert rects(element="part", **attributes) == [rect]


@pytest.mark.parametrize(
    ("orientation", "second", "third"),
    [
        ("ltr_down", (310, 150), (300, 170)),
        ("ltr_up", (310, 150), (300, 130)),
        ("rtl_down", (290, 150), (300, 170)),
        ("rtl_up", (290, 150), (300, 130)),
        ("down_ltr", (300, 170), (310, 150)),
        ("down_rtl", (300, 170), (290, 150)),
        ("up_ltr", (300, 130), (310, 150)),
        ("up_rtl", (300, 130), (290, 150)),
    ],
)
def test_each_orientation_runs_from_the_anchor_and_wraps(orientation, second, third):
    spread = {"x": Length(200), "y": Length(100), "x_spacing": 10, "y_spacing": 20, "orientation": orientation}
    assert corners(3, wrap=2, **spread) == [(300, 150), second, third]
    assert corners(3, **spread)[2] == (2 * second[0] - 300, 2 * second[1] - 150)


def test_with_no_orientation_both_spacings_apply_and_nothing_wraps():
    assert corners(3, x_spacing=10, y_spacing=5, wrap=2) == [(100, 50), (110, 55), (120, 60)]


def test_a_set_is_aligned_and_scaled_as_a_whole():
    assert corners(3, x="middle", x_spacing=30) == [(250, 50), (280, 50), (310, 50)]
    assert corners(2, x="end", y="end", x_spacing=30, orientation="rtl_up") == [(460, 190), (430, 190)]
    assert rects(3, size="scale", x_spacing=160)[2] == (420, 50, 80, 120)


def test_cards_close_up_where_pieces_run_over():
    assert corners(10, x_spacing=50)[-1] == (550, 50)
    assert [x for x, _ in corners(10, "cardset", x_spacing=50)] == list(range(100, 461, 40))
    assert corners(10, "cardset", x="middle", x_spacing=50)[::9] == [(100, 50), (460, 50)]
    assert corners(5, "cardset", x=Length(100), x_spacing=50, orientation="rtl_down")[-1] == (100, 50)
    assert rects(19, "cardset", size="scale", x_spacing=50)[-1] == (460, 50, 40, 60)


@pytest.mark.parametrize(
    ("attributes", "rect"),
    [
        ({"font_size": Length(20), "x": Length(10)}, (110, 50, 80, 25)),
        ({"font_size": percent(20), "x": "end", "y": "end"}, (340, 200, 160, 50)),
        ({"font_size": "scale", "y": "middle"}, (100, 87.5, 400, 125)),
        ({"font_size": "scale_y"}, (100, 50, 640, 200)),
        ({"font_size": "scale", "angle": 90}, (100, 50, 62.5, 200)),
    ],
)
def test_player_information_is_sized_by_its_font(attributes, rect):
    pose = place_information(Element(element="playerinfo", type="name", **attributes), BOX, (4, 1.25))
    assert tuple(pose.bounds) == pytest.approx(rect)


@pytest.mark.parametrize("count", [2, 3, 4, 7])
def test_pieces_share_a_square(count):
    square = Rect(0, 0, 60, 60)
    assert share(square, [(10, 20)]) == [Pose(30, 30, 30, 60)]
    poses = share(square, [(50, 50)] * count)
    assert all(square.inset(-0.01).overlap(pose.rect) == pytest.approx(pose.rect) for pose in poses)
    assert all(a.distance(b.x, b.y) > 0 for a in poses for b in poses if a is not b)


def test_a_free_place_avoids_what_is_taken():
    assert free_place(Rect(0, 0, 200, 100), (100, 100), [Rect(0, 0, 100, 100)], near=(0, 0)) == (100, 0, 100, 100)


@pytest.mark.parametrize(
    ("seats", "viewer", "order", "indexes"),
    [
        (3, None, "clockwise", [0, 1, 2]),
        (4, 1, "clockwise", [3, 0, 1, 2]),
        (4, 1, "counterclockwise", [1, 0, 3, 2]),
        (3, 0, "clockwise", [0, 1, 3]),
        (3, 2, "lefttoright", [1, 2, 0]),
        (2, 1, "counterclockwise", [2, 0]),
    ],
)
def test_the_table_turns_to_the_viewer(seats, viewer, order, indexes):
    assert player_indexes(seats, 4, viewer, order) == indexes
