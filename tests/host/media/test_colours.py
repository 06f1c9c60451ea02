"""Colour profiles, and the deeper and stranger kinds of TIFF."""

import base64
import io
import struct

import numpy as np
import pillow_heif
import pytest
from PIL import Image, ImageCms, PngImagePlugin

from playshelf import ContentError, load_picture
from playshelf.media.colour_codes import coded_profile
from playshelf.media.private import without_metadata

DISPLAY_P3 = coded_profile("HEIF", b"colrnclx\0\x0c\0\x0d")
RED_IN_P3 = 234, 51, 35
"""sRGB's red is color(display-p3 0.9175 0.2003 0.1386) in CSS."""
BITS, COMPRESSION, MODEL, PLANES, SAMPLE_FORMAT = 258, 259, 262, 284, 339


@pytest.fixture
def colour(tmp_path):
    def colour(data, largest=None):
        (tmp_path / "picture").write_bytes(data)
        image = load_picture(tmp_path / "picture", largest)
        return image.getpixel((image.width // 2, image.height // 2))

    return colour


def plain(colour, kind, mode="RGB", **options):
    image, stream = Image.new(mode, (64, 32), colour), io.BytesIO()
    if kind == "HEIF":
        pillow_heif.from_pillow(image).save(stream, quality=95, **options)
    else:
        image.save(stream, kind, quality=95, **options)
    return stream.getvalue()


def tiff(strips, tags, order="<"):
    """Two pixels wide and one high."""
    tags = {256: [2], 257: [1], 277: [len(tags[BITS])], COMPRESSION: [1], **tags}
    tags |= {273: [8 + len(strips[0]) * number for number in range(len(strips))], 279: list(map(len, strips))}
    body, entries = b"".join(strips).ljust(64, b"\0"), b""
    for tag, values in sorted(tags.items()):
        packed = struct.pack(f"{order}{len(values)}H", *values).ljust(4, b"\0")
        if len(packed) > 4:
            body, packed = body + packed, struct.pack(f"{order}I", 8 + len(body))
        entries += struct.pack(f"{order}HHI", tag, 3, len(values)) + packed
    header = (b"II" if order == "<" else b"MM") + struct.pack(f"{order}HI", 42, 8 + len(body))
    return header + body + struct.pack(f"{order}H", len(tags)) + entries + bytes(4)


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "WEBP", "TIFF", "AVIF", "HEIF"])
def test_a_profile_is_honoured_at_any_size_and_after_export(colour, kind):
    photo = plain(RED_IN_P3, kind, icc_profile=DISPLAY_P3)
    for seen in (colour(photo), colour(photo, 4), colour(without_metadata(photo))):
        assert seen == pytest.approx((255, 0, 0, 255), abs=8)


def test_a_profile_leaves_transparency_alone(colour):
    assert colour(plain((*RED_IN_P3, 99), "PNG", "RGBA", icc_profile=DISPLAY_P3)) == pytest.approx(
        (255, 0, 0, 99), abs=3
    )
    assert colour(plain(RED_IN_P3, "PNG", "P", icc_profile=DISPLAY_P3)) == pytest.approx((255, 0, 0, 255), abs=3)


def test_a_photo_inside_a_drawing_keeps_its_colours(colour):
    photo = base64.b64encode(plain(RED_IN_P3, "PNG", icc_profile=DISPLAY_P3))
    drawing = b'<svg viewBox="0 0 64 32"><image width="64" height="32" href="data:image/png;base64,%s"/></svg>' % photo
    assert colour(drawing) == pytest.approx((255, 0, 0, 255), abs=3)


def test_a_colour_space_may_be_named_by_its_numbers(colour):
    codes = {"color_primaries": 12, "transfer_characteristics": 13, "matrix_coefficients": 6, "full_range_flag": 1}
    (notes := PngImagePlugin.PngInfo()).add(b"cICP", bytes([12, 13, 0, 1]))
    avif = plain(RED_IN_P3, "AVIF").replace(b"nclx\0\1", b"nclx\0\x0c")
    for photo in (plain(RED_IN_P3, "HEIF", **codes), plain(RED_IN_P3, "PNG", pnginfo=notes), avif):
        assert colour(photo) == pytest.approx((255, 0, 0, 255), abs=8)
        assert colour(without_metadata(photo)) == pytest.approx((255, 0, 0, 255), abs=8)


@pytest.mark.parametrize("transfer", [16, 18])
def test_the_grey_card_of_an_hdr_photo_is_middle_grey(colour, transfer):
    """ITU-R BT.2408 puts it at 38% of the signal and 26 of white's 203 nits, which is 100 in sRGB."""
    (notes := PngImagePlugin.PngInfo()).add(b"cICP", bytes([9, transfer, 0, 1]))
    assert colour(plain((97, 97, 97), "PNG", pnginfo=notes)) == pytest.approx((100, 100, 100, 255), abs=3)
    assert min(colour(plain((200, 200, 200), "PNG", pnginfo=notes))) > 245


def test_a_grey_profile(colour):
    """Half of the light is 188 in sRGB."""
    linear = coded_profile("HEIF", b"colrnclx\0\1\0\x08").replace(b"RGB XYZ", b"GRAYXYZ").replace(b"rTRC", b"kTRC")
    assert colour(plain(128, "PNG", "L", icc_profile=linear)) == pytest.approx((188, 188, 188, 255), abs=1)


@pytest.mark.parametrize(
    "profile",
    [ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes(), DISPLAY_P3[:150], b"junk"],
    ids=["srgb", "cut", "junk"],
)
def test_an_srgb_or_damaged_profile_changes_no_pixel(colour, profile):
    assert colour(plain((254, 1, 253), "PNG", icc_profile=profile)) == (254, 1, 253, 255)


def words(order, *values):
    return np.array(values * 2, f"{order}u2").tobytes()


@pytest.mark.parametrize("order", "<>")
def test_deep_and_unusual_tiffs(colour, order):
    def seen(strips, bits, model, more=None):
        return colour(tiff(strips, {BITS: bits, MODEL: [model], **(more or {})}, order))[:3]

    assert seen([b"\x80\x08\x00"], [12], 1) == (128, 128, 128)
    assert seen([words(order, 0x4000)], [16], 1) == (64, 64, 64)
    assert seen([np.full(2, 0.2, f"{order}f4").tobytes()], [32], 1, {SAMPLE_FORMAT: [3]}) == (51, 51, 51)
    assert seen([words(order, 0xC800, 0x3C00, 0x2800)], [16] * 3, 2) == (200, 60, 40)
    assert seen([words(order, level << 8) for level in (200, 60, 40)], [16] * 3, 2, {PLANES: [2]}) == (200, 60, 40)
    assert seen([bytes([0, 255, 255, 0] * 2)], [8] * 4, 5) == (255, 0, 0)
    assert seen([words(order, 0, 0xFFFF, 0, 0)], [16] * 4, 5) == (255, 0, 255)
    # CSS gives #7654CD as lab(44.36% 36.05 -58.99).
    assert seen([struct.pack("Bbb", 113, 36, -59) * 2], [8] * 3, 8) == pytest.approx((0x76, 0x54, 0xCD), abs=2)


def test_a_deep_tiff_in_which_zero_is_white(colour):
    assert colour(tiff([words("<", 0x4040)], {BITS: [16], MODEL: [0]})) == (191, 191, 191, 255)


@pytest.mark.parametrize(
    ("tags", "reason"),
    [
        ({BITS: [16] * 3, MODEL: [8]}, "Lab, with 3 × 16 bits"),
        ({BITS: [12] * 3, MODEL: [2]}, "RGB, with 3 × 12 bits"),
        ({BITS: [8] * 5, MODEL: [5], 338: [2]}, "CMYK, with 5 × 8 bits"),
        ({BITS: [8] * 3, MODEL: [8], PLANES: [2]}, "separate planes"),
        ({BITS: [8], MODEL: [1], COMPRESSION: [34712]}, "compression 34712"),
        ({BITS: [8], MODEL: [1], COMPRESSION: [8]}, "damaged"),
    ],
)
def test_a_tiff_is_refused_for_the_true_reason(colour, tags, reason):
    with pytest.raises(ContentError, match=reason):
        colour(tiff([bytes(12)], tags))


def test_signed_greys_run_from_black_to_white(tmp_path):
    picture = Image.new("I", (3, 1))
    picture.putdata([-2000, -1000, 2000])
    picture.save(tmp_path / "a.tif")
    assert list(load_picture(tmp_path / "a.tif").convert("L").tobytes()) == [0, 64, 255]
