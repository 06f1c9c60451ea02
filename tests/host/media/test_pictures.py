"""Photos and other rasters: loading, fitting, the common kinds, and privacy."""

import base64
import io
import random
import struct
import zipfile
import zlib
from contextlib import suppress

import pillow_heif
import pytest
from PIL import Image, ImageOps

from playshelf import ContentError, load_picture
from playshelf.media import PICTURE, PICTURE_FOLDER, Source, fit_picture, is_picture, picture_size, render_picture
from playshelf.media.private import without_metadata

RED, BLUE = (255, 0, 0, 255), (0, 0, 255, 255)
FORMATS = ["PNG", "JPEG", "GIF", "BMP", "WEBP", "TIFF", "AVIF", "HEIF"]


def flag(size=(64, 32)):
    """Blue, with a red top left quarter."""
    image = Image.new("RGB", size, "blue")
    image.paste("red", (0, 0, size[0] // 2, size[1] // 2))
    return image


def encoded(image, kind="PNG", **options):
    stream = io.BytesIO()
    if kind == "HEIF":  # Not through Pillow, where its reader would take the place of the one that users have.
        pillow_heif.from_pillow(image).save(stream, **options)
    else:
        image.save(stream, kind, **options)
    return stream.getvalue()


def exif(orientation):
    notes = Image.Exif()
    notes.update({0x0112: orientation, 0x010F: "SecretCamera", 0x8825: {18: "SecretPlace"}})
    return notes.tobytes()


def corners(image):
    spots = [image.getpixel((x, y)) for y in (2, image.height - 3) for x in (2, image.width - 3)]
    return "".join("r" if spot[0] > 200 > spot[2] else "b" if spot[2] > 200 > spot[0] else "?" for spot in spots)


@pytest.fixture
def saved(tmp_path):
    def save(data, name="picture.dat"):
        (tmp_path / name).write_bytes(data)
        return Source(tmp_path / name)

    return save


@pytest.mark.parametrize("kind", FORMATS)
def test_formats_are_known_by_content_even_in_a_zip(tmp_path, kind):
    with zipfile.ZipFile(tmp_path / "a.zip", "w", zipfile.ZIP_DEFLATED) as packed:
        packed.writestr("flag.txt", encoded(flag(), kind))
    source = Source(tmp_path / "a.zip").member("flag.txt")
    image = load_picture(source)
    assert is_picture(source)
    assert (image.mode, image.size, corners(image), image.info) == ("RGBA", (64, 32), "rbbb", {})


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "WEBP", "TIFF", "AVIF", "HEIF"])
@pytest.mark.parametrize(
    ("orientation", "seen"), list(enumerate(["rbbb", "brbb", "bbbr", "bbrb", "rbbb", "brbb", "bbbr", "bbrb"], 1))
)
def test_photos_are_upright_and_stay_so_without_their_metadata(saved, kind, orientation, seen):
    photo = encoded(flag(), kind, exif=exif(orientation), xmp=b"<x>SecretWords</x>", comment=b"SecretNote")
    cleaned = without_metadata(photo)
    assert b"Secret" in photo
    assert b"Secret" not in cleaned
    for data in (photo, cleaned):
        image = load_picture(saved(data))
        assert (image.size, corners(image), image.info) == ((64, 32) if orientation < 5 else (32, 64), seen, {})


@pytest.mark.parametrize("progressive", [False, True])
def test_an_upright_jpeg_is_cleaned_without_loss(progressive):
    picture = Image.frombytes("RGB", (64, 64), random.Random(1).randbytes(64 * 64 * 3))
    photo = encoded(picture, "JPEG", exif=exif(1), progressive=progressive) + b"SecretFilm"
    assert without_metadata(photo) == encoded(picture, "JPEG", progressive=progressive)
    assert without_metadata(b"cat\ndog") == b"cat\ndog"


def test_a_photo_inside_a_drawing_is_cleaned():
    def drawing(**notes):
        photo = base64.b64encode(encoded(flag(), "JPEG", **notes))
        return b'<svg><image href="data:image/jpeg;base64,' + photo + b'"/></svg>'

    assert without_metadata(drawing(exif=exif(1))) == drawing()


@pytest.mark.parametrize(
    ("image", "kind", "options", "colour"),
    [
        (Image.new("I;16", (8, 8), 0x8080), "PNG", {}, (128, 128, 128, 255)),
        (Image.new("I;16B", (8, 8), 0x4040), "TIFF", {}, (64, 64, 64, 255)),
        (Image.new("I;16", (8, 8), 0x8080), "PNG", {"transparency": 0x8080}, (128, 128, 128, 0)),
        (Image.new("F", (8, 8), 0.2), "TIFF", {}, (51, 51, 51, 255)),
        (Image.new("CMYK", (8, 8), (0, 255, 255, 0)), "JPEG", {}, RED),
        (Image.new("P", (8, 8), (255, 0, 0)), "GIF", {"transparency": 0}, (255, 0, 0, 0)),
        (Image.new("RGB", (8, 8), "red"), "PNG", {"transparency": (255, 0, 0)}, (255, 0, 0, 0)),
        (Image.new("LA", (8, 8), (9, 99)), "PNG", {}, (9, 9, 9, 99)),
        (Image.new("1", (8, 8), 1), "BMP", {}, (255, 255, 255, 255)),
    ],
)
def test_colour_models(saved, image, kind, options, colour):
    assert load_picture(saved(encoded(image, kind, **options))).getpixel((4, 4)) == colour


def test_largest_reduces_and_never_enlarges(saved):
    photo = saved(encoded(flag((3000, 1001)), "JPEG", exif=exif(6)), "IMG_2034.jpg")
    assert load_picture(photo, 300).size == (100, 300)
    assert load_picture(photo, (50, 999)).size == (50, 150)
    assert render_picture(photo, 90, 90, cover=True).size == (90, 90)
    assert PICTURE.describe(PICTURE.read(photo, [])) == {"title": "", "width": 1001, "height": 3000, "aspect": 1}
    assert load_picture(saved(encoded(flag())), 500).size == (64, 32)


def test_fitting_honours_pixel_shape_and_crops_the_middle():
    tall = flag()
    tall.info["aspect"] = 0.5
    fitted = fit_picture(tall, 300, 200)
    assert (fitted.size, fitted.mode, fitted.info, corners(fitted)) == ((200, 200), "RGBA", {}, "rbbb")
    framed = ImageOps.expand(Image.new("RGB", (40, 20), "red"), (30, 0), "blue")
    assert fit_picture(framed, 50, 50, cover=True).getcolors() == [(2500, RED)]


@pytest.mark.parametrize("side", [7, 100])
def test_edges_get_no_dark_fringe(side):
    spot = ImageOps.expand(Image.new("RGBA", (10, 10), "white"), 10, (0, 0, 0, 0))
    assert all(colour[0] > 250 for _, colour in fit_picture(spot, side, side).getcolors() if colour[3])


@pytest.mark.filterwarnings("ignore:::PIL.*")
@pytest.mark.parametrize("side", [10_960, 60_000])
def test_huge_pictures_are_refused_from_the_header(saved, side):
    data = bytearray(encoded(flag()))
    struct.pack_into(">II", data, 16, side, side)
    struct.pack_into(">I", data, 29, zlib.crc32(data[12:29]))
    with pytest.raises(ContentError, match="120 megapixels"):
        load_picture(saved(data))


@pytest.mark.parametrize("size", [(1, 100_000_000), (100_001, 1)])
def test_so_is_a_thread_of_a_picture(saved, size):
    data = bytearray(encoded(flag()))
    struct.pack_into(">II", data, 16, *size)
    struct.pack_into(">I", data, 29, zlib.crc32(data[12:29]))
    with pytest.raises(ContentError, match="100,000 pixels"):
        load_picture(saved(data))


@pytest.mark.parametrize(
    ("data", "words"),
    [
        (b"", "empty"),
        (b"%!PS-Adobe-3.0 EPSF-3.0", "not a picture"),
        (b"<html><svg/></html>", "not a picture"),
        (encoded(flag((640, 320)), "JPEG")[:2000], "cut short"),
        (encoded(flag())[:70], "cut short"),
    ],
    ids=["empty", "eps", "html", "jpeg", "png"],
)
def test_a_broken_picture_is_claimed_and_says_why(saved, data, words):
    source = saved(data, "cat.JPG")
    assert PICTURE.claims(source)
    with pytest.raises(ContentError, match=rf"cat\.JPG: .*{words}"):
        PICTURE.thumbnail(source, 64)


def test_a_png_may_say_which_way_is_up_after_its_pixels(saved):
    note = b"eXIf" + exif(6).removeprefix(b"Exif\0\0")
    plain = encoded(flag())
    photo = plain[:-12] + (len(note) - 4).to_bytes(4) + note + zlib.crc32(note).to_bytes(4) + plain[-12:]
    assert picture_size(saved(photo)) == (32, 64)
    assert b"Secret" not in without_metadata(photo)
    assert [corners(load_picture(saved(data))) for data in (photo, without_metadata(photo))] == ["brbb"] * 2


def test_a_photo_inside_a_drawing_is_upright(saved):
    photo = base64.b64encode(encoded(flag(), "JPEG", exif=exif(3)))
    drawing = b'<svg viewBox="0 0 64 32"><image width="64" height="32" href="data:image/jpeg;base64,%s"/></svg>' % photo
    assert corners(load_picture(saved(drawing))) == "bbbr"


@pytest.mark.filterwarnings("ignore:::PIL.*")
def test_a_jpeg_of_200_megapixels_is_reduced(saved):
    # Each row of blocks starts afresh after a restart marker, so one strip can be repeated.
    strip = encoded(flag((16_320, 2)).resize((16_320, 16)), "JPEG", exif=exif(6))
    head, scan = strip[: (start := strip.index(b"\xff\xda")) + 14], strip[start + 14 : -2]
    head = head.replace(struct.pack(">BHH", 8, 16, 16_320), struct.pack(">BHH", 8, 12_240, 16_320))
    head = head[:start] + b"\xff\xdd\0\4" + (16_320 // 16).to_bytes(2) + head[start:]
    rows = b"".join(scan + bytes([0xFF, 0xD0 + row % 8]) for row in range(12_240 // 16))
    photo = saved(head + rows[:-1] + b"\xd9")
    assert picture_size(photo) == (12_240, 16_320)
    image = load_picture(photo, 400)
    assert (image.size, corners(image)[2:], image.info) == ((300, 400), "bb", {"original_size": (12_240, 16_320)})
    with pytest.raises(ContentError, match="240 megapixels"):
        load_picture(saved(head.replace((12_240).to_bytes(2), (15_000).to_bytes(2)) + rows), 400)


def test_a_jpeg_too_large_for_memory_comes_at_half_its_size(saved, monkeypatch):
    monkeypatch.setattr("playshelf.media.rasters.MOST_PIXELS", 2000)
    image = load_picture(saved(encoded(flag(), "JPEG")))
    assert (image.size, image.info) == ((32, 16), {"original_size": (64, 32)})


@pytest.mark.parametrize(("name", "kind"), [("fox.avif", "AVIF"), ("fox.HEIC", "HEIF")])
def test_a_phone_or_web_picture_counts_in_a_folder_even_when_damaged(saved, tmp_path, name, kind):
    saved(encoded(flag()), "cat.png")
    saved(encoded(flag(), kind), name)
    assert [picture.title for picture in PICTURE_FOLDER.read(Source(tmp_path), [])] == ["cat", "fox"]
    saved(b"lost", name)
    PICTURE_FOLDER.read(Source(tmp_path), problems := [])
    assert [problem.file for problem in problems] == [str(tmp_path / name)]


@pytest.mark.filterwarnings("ignore:::PIL.*")
@pytest.mark.parametrize("kind", FORMATS)
def test_damage_gives_a_picture_or_a_content_error(saved, kind):
    good, dice = encoded(flag((8, 8)), kind), random.Random(5)
    for _ in range(60):
        data = bytearray(good)
        data[dice.randrange(len(data))] = dice.randrange(256)
        with suppress(ContentError):
            load_picture(saved(data), 16)
        with suppress(ContentError):
            without_metadata(bytes(data))


def test_a_folder_of_pictures(saved, tmp_path):
    folder, problems = Source(tmp_path), []
    saved(b"notes", "notes.txt")
    assert not PICTURE_FOLDER.claims(folder)
    saved(b"broken", "1.png")
    for name, colour in {"2.png": "red", "3": "blue", "10.png": "blue", "red_fox.png": "red", "3.icon": "red"}.items():
        saved(encoded(Image.new("RGB", (9, 5), colour)), name)
    assert PICTURE_FOLDER.claims(folder)
    assert [picture.title for picture in PICTURE_FOLDER.read(folder, problems)] == ["2", "3", "10", "red fox"]
    assert [(problem.severity, problem.file) for problem in problems] == [("warning", str(tmp_path / "1.png"))]
    assert corners(PICTURE_FOLDER.thumbnail(folder, 64)) == "rbbr"


@pytest.mark.parametrize(
    ("name", "mend"), [("a.JPG", "Copy it or save it again."), ("a.psd", "Save it as PNG or JPEG.")]
)
def test_nobody_is_told_to_save_a_jpeg_as_jpeg(tmp_path, name, mend):
    (tmp_path / name).write_text("not a picture")
    with pytest.raises(ContentError) as raised:
        load_picture(tmp_path / name)
    assert raised.value.mend == mend
