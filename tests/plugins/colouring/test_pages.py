"""Pictures become pages with the areas that they were drawn with."""

import io
import math
import struct
from pathlib import Path

import numpy as np
import pytest
from PIL import Image, ImageDraw, ImageFilter

from playshelf import ContentError
from playshelf.media import Source, emoji_picture
from playshelf_colouring.formats.pages import PAGES
from playshelf_colouring.outline.grids import parts
from playshelf_colouring.page import _LARGEST, Page, _page_of, read_page
from playshelf_colouring.painting import Fill, Painting

STARTERS = Path("/usr/share/tuxpaint/starters")


def page_of(image):
    """As `read_page` makes it, without the time that a file takes."""
    (image := image.copy()).thumbnail((_LARGEST, _LARGEST))
    return _page_of(image, "")[0]


def paper(size=(800, 600), mode="RGB", colour="white"):
    image = Image.new(mode, size, colour)
    return image, ImageDraw.Draw(image)


def circles(size, across, down, line, gap=0, colour="black", **sheet):
    """With a gap in each, every one at another angle."""
    image, pen = paper(size, **sheet)
    radius = min(size[0] / across, size[1] / down) * 0.38
    for number in range(across * down):
        x, y = (number % across + 0.5) * size[0] / across, (number // across + 0.5) * size[1] / down
        pen.circle((x, y), radius, outline=colour, width=line)
        if gap:
            pen.line((x, y, x + radius * 1.1 * math.cos(number), y + radius * 1.1 * math.sin(number)), "white", gap)
    return image


def photographed(drawing, table=False):
    """Cream paper, light that fades to one corner, the shadow of a hand, a soft lens and a noisy sensor."""
    ys, xs = np.mgrid[0:1:150j, 0:1:200j]
    light = (1 - 0.3 * xs - 0.15 * ys) * (1 - 0.35 / (1 + np.exp((np.hypot(xs - 0.7, ys - 1) - 0.4) * 60)))
    light = np.asarray(Image.fromarray(light.astype(np.float32)).resize(drawing.size, Image.Resampling.BILINEAR))
    grey = np.asarray(drawing.convert("L").filter(ImageFilter.BoxBlur(max(0.5, drawing.width / 3000))), np.float32)
    grey = 55 + grey * 0.72
    if table:
        wood = 110 + 12 * np.sin(np.arange(drawing.height) * 300 / drawing.height)[:, None]
        margin = drawing.width // 12
        sheet = Image.fromarray(grey).resize((drawing.width - 2 * margin, drawing.height - 2 * margin))
        grey[:] = wood
        grey[margin:-margin, margin:-margin] = sheet
    grey = grey * light + np.random.default_rng(1).standard_normal(grey.shape, np.float32) * 5
    grey = Image.fromarray(grey.clip(0, 255).astype(np.uint8))
    return Image.merge("RGB", [grey.point(lambda level, tint=tint: level * tint) for tint in (1, 0.96, 0.86)])


def ilbm(image):
    """One plane, unpacked, with a header that wrongly says its pixels are square."""
    width, height = image.size
    bits = np.pad(np.asarray(image.convert("L")) < 128, ((0, 0), (0, -width % 16)))
    chunks = {
        b"BMHD": struct.pack(">HHhhBBBBHBBhh", width, height, 0, 0, 1, 0, 0, 0, 0, 1, 1, width, height),
        b"CMAP": b"\xf0\xf0\xf0\0\0\0",
        b"BODY": np.packbits(bits, axis=1).tobytes(),
    }
    body = b"ILBM" + b"".join(name + struct.pack(">I", len(data)) + data for name, data in chunks.items())
    return b"FORM" + struct.pack(">I", len(body)) + body


def diamonds():
    image, pen = paper((640, 256))
    for x in (110, 320, 530):
        pen.polygon([(x, 38), (x + 90, 128), (x, 218), (x - 90, 128)], outline="black")
        pen.ellipse((x - 40, 108, x + 40, 148), outline="black")
    return image


def scenery():
    """Like a photo: blotches of colour at several scales."""
    random = np.random.default_rng(2)
    layers = [Image.fromarray(random.integers(0, 256, (n * 3, n * 4, 3), np.uint8)) for n in (1, 4, 30)]
    large, middling, fine = (layer.resize((800, 600), Image.Resampling.BICUBIC) for layer in layers)
    return Image.blend(Image.blend(large, middling, 0.3), fine, 0.1)


@pytest.fixture
def saved(tmp_path):
    def saved(content, name="page.png", **options):
        path = tmp_path / name
        path.parent.mkdir(exist_ok=True)
        if isinstance(content, Image.Image):
            content.save(path, **({"compress_level": 1} | options))
        else:
            path.write_bytes(content.encode() if isinstance(content, str) else content)
        return Source(path)

    return saved


def regions(source):
    problems = []
    count = PAGES.describe(PAGES.read(source, problems))["regions"]
    assert problems == []
    return count


def svg(shapes, root=""):
    return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 400 300" {root}>{shapes}</svg>'


def test_parts_agree_with_pillows_flood_fill():
    mask = np.random.default_rng(0).random((40, 50)) < 0.58
    labels, count = parts(mask)
    image, found = Image.fromarray(mask.astype(np.uint8)).copy(), 0
    while len(left := np.argwhere(np.asarray(image) == 1)):
        y, x = left[0].tolist()
        ImageDraw.floodfill(image, (x, y), 2)
        assert ((np.asarray(image) == 2) == (labels == labels[y, x])).all()
        ImageDraw.floodfill(image, (x, y), 0)
        found += 1
    assert count == found


@pytest.mark.parametrize(
    ("size", "across", "down", "line"),
    [
        ((64, 48), 2, 1, 1),
        ((320, 240), 4, 3, 1),
        ((800, 600), 3, 2, 30),
        ((1920, 1080), 40, 22, 2),
        ((5000, 3000), 5, 3, 1),
    ],
)
def test_each_circle_is_an_area_and_so_is_the_background(saved, size, across, down, line):
    assert regions(saved(circles(size, across, down, line, mode="L"))) == across * down + 1


@pytest.mark.parametrize(("step", "line"), [(8, 1), (10, 3), (50, 4)])
def test_a_grid_keeps_every_cell(step, line):
    image, pen = paper((400, 200))
    for at in range(step, 400, step):
        pen.line((at, 0, at, 200), "black", line)
        pen.line((0, at, 400, at), "black", line)
    assert page_of(image).regions == (400 // step) * (200 // step)


@pytest.mark.parametrize("band", [3, 5, 7, 9, 10, 11, 12, 30])
def test_nested_rings_stay_whole_however_narrow(band, small_pages):
    image, pen = paper()
    for ring in range(6):
        pen.circle((400, 300), 60 + ring * (band + 3), outline="black", width=3)
    assert page_of(image).regions == 7


def test_the_points_of_a_star_are_not_cut_off():
    image, pen = paper()
    tips = [(280, 40)[n % 2] * np.exp(1j * n * np.pi / 9) + 400 + 300j for n in range(19)]
    pen.line([(tip.real, tip.imag) for tip in tips], "black", 2)
    assert page_of(image).regions == 2


def test_shapes_that_nearly_touch_do_not_cut_up_the_background():
    image, pen = paper((404, 303))
    for number in range(12):
        pen.circle((50 + number % 4 * 101, 50 + number // 4 * 101), 48, outline="black", width=3)
    assert page_of(image).regions == 13


@pytest.mark.parametrize(("size", "line"), [((400, 300), 1), ((800, 600), 4), ((1920, 1080), 12)])
@pytest.mark.parametrize(("gap", "expected"), [(2, 13), (4, 13), (12, 1)])
def test_small_gaps_are_closed_and_doorways_are_not(size, line, gap, expected, small_pages):
    assert page_of(circles(size, 4, 3, line, gap)).regions == expected


def test_a_line_may_stop_short_of_another_or_of_the_edge():
    image, pen = paper()
    pen.rectangle((4, 299, 795, 301), "black")
    pen.rectangle((399, 4, 401, 294), "black")
    assert page_of(image).regions == 3


def test_a_speck_joins_its_neighbour_and_a_small_window_does_not():
    image, pen = paper()
    pen.rectangle((100, 100, 106, 106), outline="black", width=2)
    pen.rectangle((200, 100, 211, 111), outline="black", width=2)
    page = page_of(image)
    assert page.regions == 2
    assert page.area_at(103.5 / 800, 103.5 / 600) == page.area_at(0, 0) != page.area_at(206 / 800, 106 / 600)


def test_a_click_on_a_line_finds_the_nearer_side():
    image, pen = paper()
    pen.rectangle((390, 0, 409, 600), "black")
    page = page_of(image)
    assert page.area_at(398 / 800, 0.5) == page.area_at(-1, 0.5) != page.area_at(402 / 800, 0.5) == page.area_at(1, 1)


def test_solid_black_stays_black():
    image, pen = paper()
    pen.circle((400, 300), 150, "black")
    page = page_of(image)
    assert page.regions == 1
    assert page.image().getpixel((900, 675)) == (0, 0, 0)


@pytest.mark.parametrize("colour", ["black", "white", "orange", "#2040C0", "#AAAAAA"])
def test_lines_of_any_colour_on_nothing(saved, colour, small_pages):
    image, pen = paper((400, 300), "RGBA", (0, 0, 0, 0))
    pen.circle((200, 150), 100, outline=colour, width=3)
    assert regions(saved(image)) == 2


@pytest.mark.parametrize("name", ["page.png", "page.jpg"])
def test_no_pale_fringe_after_ten_refills(saved, name):
    page = read_page(saved(circles((2400, 1800), 1, 1, 16).reduce(4), name, quality=40), [])
    assert page.regions == 2
    painting, pixels = Painting(page), np.zeros((750, 1000, 4), np.uint8)
    painting.attach(pixels)
    for colour in ["#FFFF00", "#00FFFF"] * 5 + ["#FF0000"]:
        painting.add(Fill(0.5, 0.5, colour))
    painting.add(Fill(0, 0, "#0000FF"))
    ys, xs = np.mgrid[:750, :1000]
    past_line = np.hypot(xs - 500, ys - 375) - 282
    assert not pixels[..., 1].any()
    assert (pixels[past_line < -7] == (255, 0, 0, 255)).all()
    assert (pixels[past_line > 7] == (0, 0, 255, 255)).all()
    assert pixels[abs(past_line) < 1][:, :3].max() < 40


@pytest.mark.parametrize(
    ("size", "line", "table"), [((1200, 900), 3, False), ((1600, 1200), 5, True), ((4032, 3024), 9, False)]
)
def test_a_phone_photo_in_uneven_light(saved, size, line, table):
    source = saved(photographed(circles(size, 4, 3, line, gap=4), table), "IMG_2034.jpg", quality=80)
    assert regions(source) == 13
    assert PAGES.volunteers(source)
    assert PAGES.title(source) == ""


def test_a_dark_table_leaves_no_rim_on_a_sheet_in_shadow():
    photo = Image.new("RGB", (800, 600), (60, 40, 25))
    photo.paste(circles((700, 500), 1, 1, 4), (50, 50))
    light = np.linspace(0.3, 0.9, 800)[None, :, None]
    page = page_of(Image.fromarray((np.asarray(photo.rotate(3, fillcolor=(60, 40, 25))) * light).astype(np.uint8)))
    assert page.regions == 2
    assert not page.ink[:, : page.size[0] // 5].any()


def test_a_kids_only_page_has_tall_pixels_and_does_not_leak(saved):
    source = saved(ilbm(diamonds()), "ColourPadFiles/gems.iff")
    icon = saved(ilbm(Image.new("L", (45, 35))), "ColourPadFiles/gems.icon")
    assert PAGES.describe(PAGES.read(source, [])) == {"title": "gems", "width": 1800, "height": 1440, "regions": 7}
    assert PAGES.owns(source)
    assert not PAGES.claims(icon)
    assert PAGES.sidecars(source) == [icon]
    assert PAGES.thumbnail(source, 70).getcolors() == [(45 * 70, (0, 0, 0, 255))]
    assert not PAGES.owns(saved(ilbm(diamonds()), "SlideFiles/gems.iff"))
    assert not PAGES.volunteers(saved(ilbm(diamonds()), "WordSearchFiles/gems.card"))


def test_an_svg_outline(saved):
    shapes = '<g fill="none" stroke="black"><circle cx="150" cy="150" r="90"/><circle cx="250" cy="150" r="90"/></g>'
    assert regions(saved(svg(shapes), "venn.svg")) == 4


def test_a_flat_coloured_drawing_gets_lines_where_its_colour_changes(saved):
    shapes = '<path d="M0 200H400V300H0" fill="green"/><circle cx="200" cy="200" r="60" fill="#fff"/>'
    source = saved(svg(shapes + '<circle cx="200" cy="200" r="4"/>', 'data-outline="colours"'), "ball.svg")
    page = read_page(source, [])
    assert page.regions == 3
    assert [page.ink[900, x] for x in (200, 700, 900)] == [255, 0, 255]
    assert 6 <= page.ink[:, 200].sum() / 255 <= 11
    assert PAGES.volunteers(source)


def test_clip_art_and_a_page_coloured_before_get_their_areas_back(saved):
    image, pen = paper()
    pen.circle((200, 300), 100, "red", "black", 5)
    pen.rectangle((500, 200, 700, 400), "blue")
    assert regions(saved(image)) == 3


def test_an_ordinary_photo_is_a_page_only_on_purpose(saved, small_pages):
    for source in (saved(scenery(), "beach.jpg"), saved(scenery().convert("L"), "old.jpg")):
        problems = []
        assert PAGES.claims(source)
        assert not PAGES.volunteers(source)
        assert 5 < PAGES.read(source, problems).page.regions < 400
        assert [(problem.severity, "outline" in problem.message) for problem in problems] == [("warning", True)]


@pytest.mark.parametrize("subject", ["🐕", "🚗"])
def test_a_photo_of_something_on_snow_is_no_drawing(saved, subject):
    photo = Image.blend(Image.new("RGB", (800, 600), (232, 236, 242)), scenery(), 0.08)
    photo.paste(thing := emoji_picture(subject, 300), (250, 200), thing)
    assert not PAGES.volunteers(saved(photo.filter(ImageFilter.BoxBlur(1)), "snow.jpg"))


@pytest.mark.parametrize("size", [(1, 1), (3000, 1), (2, 500), (300, 200)])
@pytest.mark.parametrize("colour", ["white", "black"])
def test_a_blank_picture_is_one_area(saved, size, colour):
    source = saved(paper(size, colour=colour)[0])
    assert read_page(source, []).regions == 1
    assert not PAGES.volunteers(source)
    assert max(PAGES.thumbnail(source, 170).size) == 170


def test_a_picture_with_no_lines_says_so(saved, small_pages):
    PAGES.read(saved(paper()[0]), problems := [])
    assert [(problem.severity, "No lines" in problem.message) for problem in problems] == [("warning", True)]


def test_a_broken_picture_is_named(saved):
    stream = io.BytesIO()
    scenery().save(stream, "PNG")
    source = saved(stream.getvalue()[:40], "torn.png")
    assert PAGES.claims(source)
    assert not PAGES.volunteers(source)
    with pytest.raises(ContentError, match=r"torn\.png"):
        PAGES.read(source, [])


def test_joined_dots_make_new_areas_and_closed_gaps_stay_closed():
    page = page_of(circles((800, 600), 2, 1, 4, gap=4))
    assert page.with_lines([(0.5, 0), (0.5, 1)]).regions == 4
    assert page_of(paper()[0]).with_lines([(0.2, 0.2), (0.8, 0.2), (0.5, 0.8), (0.2, 0.2)]).regions == 2


def test_a_thumbnail_of_hairlines_is_bold(saved):
    thumbnail = PAGES.thumbnail(saved(circles((1920, 1080), 2, 1, 1)), 170)
    assert (thumbnail.mode, thumbnail.size) == ("RGBA", (170, 96))
    assert np.asarray(thumbnail)[48, :20, 0].min() < 120


@pytest.mark.skipif(not STARTERS.is_dir(), reason="Tux Paint is not installed")
def test_tux_paints_starters():
    assert regions(Source(STARTERS / "grid_10x10.png")) == 10 * 8
    assert regions(Source(STARTERS / "jigsaw_5x5.png")) == 25
    assert regions(Source(STARTERS / "jigsaw.svg")) == 4 + 1
    assert not PAGES.claims(Source(STARTERS / "reef-back.png"))


def test_a_line_keeps_a_sharp_edge_on_a_page_that_is_shown_larger():
    ink = np.zeros((40, 40), np.uint8)
    ink[:, 15:25] = 255
    row = Page(ink, np.zeros(ink.shape, np.int32), 1).at_size(160, 160).ink[80]
    assert 38 <= (row == 255).sum() <= 42 and ((row > 0) & (row < 255)).sum() <= 4
