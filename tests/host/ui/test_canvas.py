import weakref

import pytest
from PIL import Image, ImageChops

from playshelf import Activity
from playshelf.ui import Canvas, Rect, Surface
from playshelf.ui.drawing import lettering
from playshelf.ui.drawing.canvas import Sketch
from playshelf.ui.drawing.pictures import Pictures
from toys import plugin

RED, BLUE, WHITE = (255, 0, 0), (0, 0, 255), (255, 255, 255)


@pytest.fixture
def paint(open_shelf):
    def paint(draw, size=(1280, 800)):
        class Painting(Activity):
            def draw(self, canvas):
                canvas.box(self.host.area.rect, WHITE)
                draw(canvas)

        shelf = open_shelf(plugin(Painting), size=size)
        shelf.run("toy")
        return shelf.screenshot()

    return paint


def inked(picture):
    area = picture.crop((0, 0, picture.width, picture.height * 3 // 4))
    return ImageChops.difference(area, Image.new("RGB", area.size, WHITE)).getbbox()


def test_a_box_covers_exactly_its_pixels_at_any_scale(paint):
    assert inked(paint(lambda c: c.box(Rect(100, 40, 200, 80), RED))) == (100, 40, 300, 120)
    assert inked(paint(lambda c: c.box(Rect(100, 40, 200, 80), RED), (2560, 1600))) == (200, 80, 600, 240)


def test_an_outline_is_hollow_and_round_corners_are_clear(paint):
    shot = paint(lambda c: c.box(Rect(100, 100, 200, 200), "#0000FF", radius=40, outline=10))
    assert [shot.getpixel(at) for at in ((102, 102), (105, 200), (200, 200))] == [WHITE, BLUE, WHITE]


ARROW = [(100, 100), (300, 200), (100, 300), (180, 200)]


def test_a_concave_polygon_has_its_area_and_soft_edges_at_any_scale(paint):
    for scale in (1, 2):
        shot = paint(lambda c: c.polygon(ARROW, BLUE), (1280 * scale, 800 * scale))
        shades = shot.crop((0, 0, 400 * scale, 400 * scale)).getchannel("R").histogram()
        assert sum(count * (255 - red) / 255 for red, count in enumerate(shades)) == pytest.approx(
            12_000 * scale**2, rel=0.01
        )
        assert 400 * scale < sum(shades[1:255]) < 1200 * scale


def test_slices_and_arcs_go_clockwise_from_the_top(paint):
    def draw(canvas):
        canvas.pie(200, 200, 100, 0, 90, RED)
        canvas.arc(200, 200, 100, 180, 270, BLUE, 20)
        canvas.pie(200, 200, 100, 90, 180, BLUE, outline=6)
        canvas.pie(200, 200, 100, 300, 300, BLUE)

    shot = paint(draw)
    places = (230, 170), (136, 264), (170, 230), (203, 250), (230, 230), (170, 170)
    assert [shot.getpixel(at) for at in places] == [RED, BLUE, WHITE, BLUE, WHITE, WHITE]


def test_a_masked_picture_keeps_its_pixels_when_moved_and_clipped(paint):
    noise = Image.effect_noise((400, 400), 80).convert("RGB")

    def draw(canvas):
        with canvas.clipped(Rect(0, 0, 780, 600)), canvas.moved(500, 50):
            canvas.masked(noise, Rect(0, 0, 400, 400), ARROW, outline=4, colour=RED)

    shot = paint(draw)
    assert shot.crop((700, 240, 740, 260)).tobytes() == noise.crop((200, 190, 240, 210)).tobytes()
    assert (shot.getpixel((700, 202)), shot.getpixel((650, 250))) == (RED, WHITE)
    assert inked(shot) == pytest.approx((600, 150, 780, 350), abs=1)


def test_paper_cuts_a_picture_too_and_only_that_picture():
    import pypdfium2

    from playshelf.printing.pdf import PdfPaper

    paper = PdfPaper("a4", "", "")
    width = paper.blank_page().width
    paper.masked(Image.new("RGB", (9, 9), RED), Rect(0, 0, 400, 400), ARROW)
    paper.pie(500, 200, 100, 0, 90, "#0000FF")
    page = pypdfium2.PdfDocument(paper.finish())[0]
    shot = page.render(width / page.get_width()).to_pil().convert("RGB")
    assert [shot.getpixel(at) for at in ((220, 200), (150, 200), (530, 170), (470, 170))] == [RED, WHITE, BLUE, WHITE]


def test_a_moved_piece_is_rendered_once_and_changing_shapes_are_let_go():
    pictures, photo, pieces, slices = Pictures(None), Image.new("RGB", (400, 400), RED), set(), weakref.WeakSet()
    for frame in range(60):
        pictures.begin_frame(1280 * 800)
        canvas = Canvas(sketch := Sketch(1280, 800), 1, pictures)
        with canvas.moved(frame * 1.3, 0, angle=frame):
            canvas.masked(photo, Rect(0, 0, 400, 400), ARROW, outline=2, shadow=True)
        canvas.pie(300, 300, 200, 0, 290 + frame, BLUE)
        pieces.add(sketch.strokes[0].bitmap)
        slices.add(sketch.strokes[1].bitmap)
    assert len(pieces) == 1 and len(slices) < 30


def test_turning_is_clockwise_and_clipping_cuts(paint):
    def draw(canvas):
        with canvas.clipped(Rect(0, 0, 500, 350)), canvas.moved(angle=90, about=(200, 200)):
            canvas.box(Rect(300, 190, 100, 20), RED)

    assert inked(paint(draw)) == (190, 300, 210, 350)


def test_a_picture_of_the_right_size_is_shown_pixel_for_pixel(paint):
    noise = Image.effect_noise((97, 61), 80).convert("RGB")
    shot = paint(lambda c: c.picture(noise, Rect(33, 44, 97, 61)))
    assert shot.crop((33, 44, 130, 105)).tobytes() == noise.tobytes()


def test_a_picture_keeps_its_shape_or_covers_or_shows_a_part(paint, photo):
    file = photo(size=(400, 200))
    assert inked(paint(lambda c: c.picture(file, Rect(0, 0, 200, 200)))) == (0, 50, 200, 150)
    assert inked(paint(lambda c: c.picture(file, Rect(0, 0, 200, 200), cover=True))) == (0, 0, 200, 200)
    assert paint(lambda c: c.picture(file, Rect(0, 0, 99, 99), part=Rect(0, 0.5, 0.5, 0.5))).getpixel((80, 20)) == BLUE


def test_more_pictures_than_one_texture_holds_are_all_right(paint):
    colours = [(n * 6, 255 - n * 6, 99) for n in range(40)]
    pictures = [Image.new("RGB", (300, 300), colour) for colour in colours]
    shot = paint(lambda c: [c.picture(p, Rect(n * 20, 0, 300, 300)) for n, p in enumerate(pictures)])
    assert [shot.getpixel((n * 20 + 10, 100)) for n in range(40)] == colours


@pytest.mark.parametrize("text", ["Short", "Several words that need wrapping and shrinking", "W" * 500, "Жираф και"])
def test_text_stays_inside_its_rectangle(paint, text):
    left, top, right, bottom = inked(paint(lambda c: c.text(text, Rect(100, 100, 200, 70), size=40)))
    assert left >= 99 and top >= 99 and right <= 302 and bottom <= 171


@pytest.mark.parametrize("method", ["text", "markup"])
def test_emoji_in_text_keep_their_colours(paint, method):
    shot = paint(lambda c: getattr(c, method)("Week 3 🟩", Rect(100, 100, 400, 70), size=40, colour=RED))
    counts = {colour: count for count, colour in shot.getcolors(1 << 20)}
    assert counts[0x78, 0xB1, 0x59] > 1200 and counts[RED] > 300  # Twemoji's green.


def test_raw_pyglet_draws_in_the_area_and_leaves_the_rest_sound(paint):
    def raw():
        from pyglet.shapes import Rectangle

        Rectangle(0, -50, 100, 100, color=RED).draw()

    def draw(canvas):
        canvas.raw(raw)
        canvas.box(Rect(0, 0, 10, 10), BLUE)

    shot = paint(draw)
    assert (shot.getpixel((5, 660)), shot.getpixel((5, 5))) == (RED, BLUE)
    assert shot.getpixel((5, 700)) != RED


def test_a_surface_shows_each_change_however_many_came_between_frames(open_shelf):
    surface = Surface(200, 100)

    class Easel(Activity):
        def draw(self, canvas):
            canvas.surface(surface, Rect(0, 0, 200, 100))

    shelf = open_shelf(plugin(Easel))
    shelf.run("toy")
    for rows in ([], [40], range(100)):
        before = shelf._shell.draw().strokes
        for row in rows:
            surface.pixels[row * 800 : row * 800 + 800] = bytes([row, 0, 9, 255]) * 200
            surface.changed(row, row + 1)
        assert (shelf._shell.draw().strokes != before) == bool(rows)
        assert shelf.screenshot().crop((0, 0, 200, 100)).convert("RGBA").tobytes() == surface.pixels


def test_a_double_name_breaks_at_its_hyphen_before_it_shrinks():
    assert lettering.fit("Maximilien-Alexandre", 150, 60, 22, True) == (22, ("Maximilien-", "Alexandre"))
    assert lettering.fit("Maximilien-Alexandre", 220, 30, 22, True)[1] == ("Maximilien-Alexandre",)
    assert lettering.fit("Grown-ups", 128, 60, 24, True)[1] == ("Grown-ups",)


def test_a_shadow_sets_a_white_picture_off_from_white(paint):
    white, place = Image.new("RGB", (100, 100), WHITE), Rect(100, 100, 100, 100)
    assert inked(paint(lambda c: c.picture(white, place))) is None
    assert inked(paint(lambda c: c.picture(white, place, shadow=True))) == pytest.approx((99, 99, 201, 202), abs=1)
