"""The field on its own, in a toy activity, with pictures of one colour each so that pixels tell what lies where."""

from dataclasses import replace
from types import SimpleNamespace

import pytest
from PIL import Image

import toys
from playshelf import Activity
from playshelf.media import Source
from playshelf.ui import Rect
from playshelf_tabletop import Item, Scene, Spot
from playshelf_tabletop.formats import materials as m
from playshelf_tabletop.formats.configuration import Players, Settings
from playshelf_tabletop.formats.layout import Area, Element, Layout, Length
from playshelf_tabletop.screen.field import Field, PlayerInfo

RED, GREEN, BLUE, BACK, CLOTH = (255, 0, 0), (0, 255, 0), (0, 0, 255), (90, 0, 90), (200, 200, 200)
PLAYERS = [PlayerInfo("Ann", "🐱", 7, 8, 9, True), PlayerInfo("Bob", "🐶", 17, 18, None, False)]
HAND, OTHER, PILE = Spot(player=0), Spot(player=1), Spot(area="pile")
SQUARES = [Spot(element="pieceset", area=f"square{n}") for n in range(4)]
LEFT = TOP = 100


def cards(x, y, **attributes):
    return Element(element="cardset", type=m.CARDS, x=Length(x), y=Length(y), **attributes)


def information(kind, player, x):
    return Element(element="playerinfo", type=kind, player=player, x=Length(x), y=Length(470))


LAYOUT = Layout(
    areas=(
        Area(name="pile", x=Length(400), y=Length(200), width=Length(60), height=Length(100)),
        *(
            Area(name=f"square{n}", x=Length(100 * n), y=Length(120), width=Length(50), height=Length(50))
            for n in range(4)
        ),
    ),
    elements=(
        cards(100, 350, player=0, x_spacing=40),
        cards(100, 0, player=2, x_spacing=40),
        cards(700, 200, player=3, angle=90),
        *(information(kind, 0, 400 + 60 * n) for n, kind in enumerate(("name", "game_score", "turn_score"))),
        information("round_score", 2, 600),
        information("turn_score", 2, 660),
        information("name", 3, 700),
    ),
)


class Showing(Activity):
    field = None

    def draw(self, canvas):
        if self.field:
            self.field.draw(canvas)


class Table:
    """Its points are the field's own pixels."""

    def __init__(self, shelf, folder):
        self.shelf, self.folder, self.activity = shelf, folder, shelf.run("toy")

    def picture(self, colour, size=(60, 100), **effects):
        Image.new("RGB", size, colour).save(file := self.folder / f"{colour}{size}.png")
        return m.Picture(source=Source(file), size=size, **effects)

    def members(self, size, **effects):
        return tuple(
            m.Member(colour="c", sequence=n, value=n, picture=self.picture(colour, size, **effects))
            for n, colour in enumerate((RED, GREEN, BLUE))
        )

    def set(self, *layouts, background=None, order_by="none", effects=None, **settings):
        pack = self.members((60, 100), **effects or {})
        materials = [
            m.Material(element="background", type=m.BACKGROUND, name="", **background or {"colour": "#C8C8C8"}),
            m.Material(element="cover", type=m.COVER, name="", picture=self.picture(BACK)),
            m.Material(element="cardset", type=m.CARDS, name="", members=pack, order_by=order_by),
            m.Material(element="pieceset", type=m.PIECES, name="", members=self.members((20, 20))),
            m.Material(element="part", type="vase", name="", picture=self.picture(BLUE, (30, 30))),
        ]
        self.look = m.Look(materials={each.type: each for each in materials}, colours={"team": "#00FF00"}, sounds={})
        configuration = SimpleNamespace(
            settings=Settings(field_size=(800, 500), **settings),
            players=Players(order="clockwise"),
            layouts=layouts or (LAYOUT,),
            own_folder=None,
        )
        self.field = self.activity.field = Field(
            self.activity.host, configuration, self.look, self.activity.host.mixer.play
        )
        self.field.place(Rect(LEFT, TOP, 800, 500))
        return self

    def show(self, spots, animate=False, viewer=0, speed=1, **scene):
        return self.field.show(Scene(spots=spots, **scene), PLAYERS, viewer, animate=animate, speed=speed)

    def colours(self, *points):
        shot, area = self.shelf.screenshot(), self.activity.host.area
        x0, y0 = self.shelf.pixel(LEFT, TOP)
        return [shot.getpixel((round(x0 + x * area.scale), round(y0 + y * area.scale)))[:3] for x, y in points]

    def move_at(self, x, y):
        return self.field.move_at(LEFT + x, TOP + y)


@pytest.fixture
def table(open_shelf, tmp_path):
    return Table(open_shelf(toys.plugin(Showing), size=(640, 400)), tmp_path).set()


def item(sequence, **fields):
    return Item(colour="c", sequence=sequence, **fields)


def test_two_players_sit_opposite_and_empty_seats_show_nothing(table):
    table.show({HAND: [item(2), item(0)], OTHER: [Item()], Spot(player=3): [item(1)]})
    assert table.colours((110, 400), (190, 400), (130, 50), (730, 250)) == [BLUE, RED, BACK, CLOTH]
    assert {"Ann", "7", "9", "18"} <= set(table.shelf.texts) and not {"Bob", "None"} & set(table.shelf.texts)
    table.field.hide(0)
    assert table.colours((110, 400)) == [BACK]


def test_the_last_viewers_cards_are_never_seen_as_the_table_turns(table):
    table.show({HAND: [item(0)], OTHER: [Item()]})
    table.show({HAND: [Item()], OTHER: [item(1)]}, animate=True, viewer=1)
    assert table.colours((130, 50), (130, 400)) == [BACK, BACK]
    table.shelf.advance(1)
    assert table.colours((130, 50), (130, 400)) == [BACK, GREEN]


def test_a_hand_is_sorted_and_a_covered_element_shows_backs(table):
    table.set(replace(LAYOUT, elements=(*LAYOUT.elements, cards(600, 0, covered=True))), order_by="value")
    table.show({HAND: [item(2), item(0)], Spot(): [item(1)]})
    assert table.colours((110, 400), (190, 400), (630, 50)) == [RED, BLUE, BACK]


def test_what_the_scene_leaves_out_is_shown_as_the_layout_has_it(table):
    vase = Element(element="part", type="vase", x="end")
    table.set(replace(LAYOUT, elements=(vase, Element(element="pieceset", type=m.PIECES, x_spacing=30))))
    table.show({}, colours={"pile": "team"})
    assert table.colours((785, 15), (10, 10), (40, 10), (70, 10), (430, 250)) == [BLUE, RED, GREEN, BLUE, GREEN]


def test_a_layout_that_knows_nothing_of_the_game_leaves_every_move_within_reach(table):
    table.set(Layout(elements=(cards(0, 0),)))
    hand, piece = [item(0, move="a"), item(1, move="b")], [item(0, move="d")]
    table.show({HAND: hand, OTHER: [Item()], PILE: [item(2, move="c")], SQUARES[0]: piece})
    assert all(table.field.point_of(move) for move in "abcd") and {"Ann", "Bob"} <= set(table.shelf.texts)


def test_clicks_honour_overlap_and_angle_and_forgive_a_near_miss(table):
    table.show({HAND: [item(0, move=0), item(1), item(2, move=2)]})
    assert [table.move_at(x, 400) for x in (60, 85, 120, 150, 190, 255, 300)] == [None, 0, 0, None, 2, 2, None]
    table.set(Layout(elements=(cards(300, 200, angle=90),))).show({Spot(): [item(0, move="turned")]})
    assert table.move_at(400, 250) == "turned" and table.move_at(330, 180) is None


def test_a_click_where_a_move_leads_makes_it_even_on_another_piece(table):
    table.show({SQUARES[0]: [item(0, move="go", leads_to=SQUARES[3])], SQUARES[3]: [item(1)]})
    assert table.move_at(325, 145) == "go" and table.move_at(225, 145) is None


def test_every_move_is_a_target_that_the_keyboard_can_reach(table):
    table.show({HAND: [item(0, move="a"), item(1), item(2, move="b")], PILE: [Item(move="c")]})
    played = []
    for target in table.field.targets(played.append, None, suits_named=True):
        if target.focusable:
            target.press()
    assert sorted(played) == ["a", "b", "c"]


def test_a_piece_hops_with_a_tick_for_each_square_and_its_victim_waits_for_it(table):
    table.show({SQUARES[0]: [item(0)], SQUARES[3]: [item(1)]})
    table.shelf.sounds.clear()
    seconds = table.show({SQUARES[3]: [item(0, came_from=SQUARES[:3])], SQUARES[0]: [item(1)]}, animate=True)
    table.shelf.advance(0.44)
    assert table.colours((225, 145), (325, 145)) == [RED, GREEN]
    table.shelf.advance(seconds)
    assert table.colours((25, 145), (325, 145)) == [GREEN, RED] and table.shelf.sounds == ["click"] * 3


def test_cards_are_dealt_in_turn_and_then_nothing_asks_for_frames(table):
    deal = {HAND: [item(n, came_from=[PILE]) for n in range(3)], OTHER: [Item(came_from=[PILE])], PILE: [Item()]}
    clock = table.activity.host.clock
    quick, seconds = table.show(deal, animate=True, speed=2), table.set().show(deal, animate=True)
    assert seconds == pytest.approx(2 * quick) and clock.wait() == 0
    assert table.colours((110, 400), (430, 250)) == [CLOTH, BACK]
    table.shelf.advance(0.46)
    assert table.colours((110, 400), (230, 440)) == [RED, CLOTH]
    table.shelf.advance(seconds)
    assert table.colours((230, 440)) == [BLUE] and clock.wait() > 0


def test_a_drawn_card_travels_alone(table):
    table.show({OTHER: [Item()]})
    table.show({OTHER: [Item(came_from=[PILE])] * 2}, animate=True)
    assert table.colours((110, 50), (190, 50), (430, 250)) == [BACK, CLOTH, BACK]


def test_a_die_tumbles_through_its_other_sides(table):
    seconds, seen = table.show({SQUARES[0]: [item(0, spins=True)]}, animate=True), set()
    for _ in range(5):
        table.shelf.advance(seconds / 5)
        seen |= set(last := table.colours((25, 140)))
    assert last == [RED] and seen & {GREEN, BLUE}


@pytest.mark.parametrize("answer", ["hover", "refuse", "point_out"])
def test_the_field_answers_visibly(table, answer):
    table.show({HAND: [item(0, move="a")]})
    table.shelf.advance(1)
    before = table.shelf.screenshot()
    getattr(table.field, answer)(*["a"] if answer == "point_out" else (LEFT + 130, TOP + 400))
    table.shelf.advance(0.1)
    assert table.shelf.screenshot() != before


def test_shadows_and_reflections_follow_their_switches(table):
    table.set(effects={"shadow": m.Shadow(20, 0, 0.5), "reflection": m.Reflection(0, 0.5, 1)}).show({PILE: [item(0)]})
    shadow, near, far, beyond = table.colours((470, 250), (430, 306), (430, 340), (430, 360))
    assert shadow == pytest.approx((100, 100, 100), abs=2) and near[1] < far[1] < 200 and beyond == CLOTH
    table.field.set_look(replace(table.look, shadows=False, reflections=False))
    assert table.colours((470, 250), (430, 306)) == [CLOTH, CLOTH]


@pytest.mark.parametrize(("ignore_zoom", "second"), [(True, GREEN), (False, RED)])
def test_a_background_repeats_and_may_ignore_the_zoom(table, photo, ignore_zoom, second):
    tile = m.Picture(source=Source(photo(size=(80, 80))), size=(80, 80))
    table.set(background={"picture": tile, "repeat": True, "ignore_zoom": ignore_zoom}, zoom=(50, 200))
    table.field.camera.set_zoom(2)
    table.field.camera.pan(9999, 9999)
    assert table.colours((20, 20), (60, 20), (660, 340)) == [RED, second, RED]


def test_zoom_keeps_to_its_limits_and_the_field_to_its_alignment(table):
    table.set(zoom=(50, 150), align=(1, 0.5)).show({PILE: [item(0, move="a")]})
    field, percents = table.field, []
    field.place(Rect(0, 0, 1000, 400))
    for how in ("width", "height", "best"):
        field.camera.fit(how)
        percents.append(field.camera.percent)
    assert percents == [125, 80, 80] and field.point_of("a") == pytest.approx((360 + 430 * 0.8, 250 * 0.8))
    field.place(Rect(0, 0, 200, 200))
    assert field.camera.percent == 80
    field.camera.fit("window")
    assert field.camera.percent == 50
    field.camera.set_zoom(4)
    field.camera.pan(-9999, -9999)
    assert field.camera.percent == 150 and field.point_of("a") is None
    field.point_out("a")
    assert field.point_of("a")
    field.camera.pan(9999, 9999)
    table.show({HAND: [item(0, move="b")]})
    assert field.point_of("b")
