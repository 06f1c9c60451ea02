"""IFF pictures, built here from the format's description, and real ones."""

import random
import struct
from contextlib import suppress

import numpy as np
import pytest
from PIL import Image

from playshelf import ContentError, load_picture
from playshelf.media import PICTURE, Source

BLACK, RED, GREEN, WHITE = (0, 0, 0, 255), (255, 0, 0, 255), (0, 255, 0, 255), (255, 255, 255, 255)
PALETTE = bytes([0, 0, 0, 255, 0, 0, 0, 255, 0, 255, 255, 255])


def planar(rows, planes):
    width = (len(rows[0]) + 15) // 16 * 16
    lines = ("".join(str(value >> plane & 1) for value in row) for row in rows for plane in range(planes))
    return b"".join(int(line.ljust(width, "0"), 2).to_bytes(width // 8) for line in lines)


def iff(size, planes, body, form=b"ILBM", masking=0, packed=0, flags=0, clear=0, aspect=(1, 1), **chunks):
    header = struct.pack(">HH4xBBBBHBB4x", *size, planes, masking, packed, flags, clear, *aspect)
    for name, data in {"BMHD": header, "ANNO": b"odd", "CMAP": PALETTE, **chunks, "BODY": body}.items():
        form += name.encode() + len(data).to_bytes(4) + data + bytes(len(data) % 2)
    return b"FORM" + len(form).to_bytes(4) + form


@pytest.fixture
def load(tmp_path):
    def load(data):
        (tmp_path / "picture").write_bytes(data)
        return load_picture(tmp_path / "picture")

    return load


def pixels(image):
    return [image.getpixel((x, y)) for y in range(image.height) for x in range(image.width)]


def test_planes_runs_and_chunky_rows(load):
    assert pixels(load(iff((2, 2), 2, planar([[0, 1], [2, 3]], 2)))) == [BLACK, RED, GREEN, WHITE]
    assert pixels(load(iff((16, 1), 2, b"\xff\xff\x80\x01\x00\xff", packed=1))) == [RED] * 8 + [WHITE] * 8
    assert pixels(load(iff((1, 2), 8, bytes([1, 0, 2, 0]), form=b"PBM "))) == [RED, GREEN]
    assert pixels(load(iff((1, 1), 24, planar([[0x030201]], 24)))) == [(1, 2, 3, 255)]
    assert pixels(load(iff((2, 1), 1, planar([[0, 1]], 1), CMAP=b""))) == [BLACK, WHITE]


@pytest.mark.parametrize(("masking", "alphas"), [(0, [255, 255]), (1, [255, 0]), (2, [0, 255])])
def test_masks(load, masking, alphas):
    body = planar([[0b101, 0b010]], 3 if masking == 1 else 2)
    assert [pixel[3] for pixel in pixels(load(iff((2, 1), 2, body, masking=masking, clear=1)))] == alphas


@pytest.mark.parametrize(("flags", "colour"), [(0, (255, 136, 0, 255)), (0x80, (240, 128, 0, 255))])
def test_four_bit_palettes(load, flags, colour):
    assert pixels(load(iff((1, 1), 1, planar([[0]], 1), flags=flags, CMAP=b"\xf0\x80\0"))) == [colour]


@pytest.mark.parametrize(("planes", "mode", "used"), [(6, 0x80, 32), (6, 0x800, 16), (8, 0x800, 64), (4, 0, 16)])
def test_a_palette_is_judged_by_the_entries_that_its_mode_uses(load, planes, mode, used):
    def first(palette):
        return pixels(load(iff((1, 1), planes, planar([[0]], planes), CMAP=palette, CAMG=mode.to_bytes(4))))

    assert first(b"\xf0" * 3 * used + b"\x37" * 3 * (256 - used)) == [WHITE]
    assert first(b"\xf0" * 3 * (used - 1) + b"\x37" * 3) == [(240, 240, 240, 255)]


def test_half_bright_ignores_stored_colours_and_junk_in_the_mode(load):
    data = iff((1, 1), 6, planar([[33]], 6), CMAP=bytes([201, 100, 50]) * 64, CAMG=b"\xde\xad\0\x80")
    assert pixels(load(data)) == [(100, 50, 25, 255)]


@pytest.mark.parametrize(("planes", "full"), [(6, 15), (8, 63)])
def test_hold_and_modify(load, planes, full):
    blue, red, green = (command << planes - 2 | full for command in (1, 2, 3))
    image = load(iff((3, 2), planes, planar([[red, green, blue], [green, 1, blue]], planes), CAMG=b"\0\0\x08\0"))
    assert pixels(image) == [RED, (255, 255, 0, 255), WHITE, GREEN, RED, (255, 0, 255, 255)]


def test_pixel_shapes(load):
    assert load(iff((640, 256), 1, bytes(80 * 256))).info == {"aspect": 0.5}
    assert load(iff((1, 1), 1, bytes(2), aspect=(10, 11))).info == {"aspect": 10 / 11}
    assert load(iff((1, 1), 1, bytes(2), aspect=(0, 0))).info == {}


def test_a_kids_only_tile_and_its_icon(tmp_path):
    (tmp_path / "fish.tile").write_bytes(iff((640, 256), 1, bytes(80 * 256)))
    (tmp_path / "FISH.ICON").write_bytes(iff((45, 35), 1, b"\xff" * 6 * 35))
    icon, tile = Source(tmp_path).find("fish.icon"), Source(tmp_path / "fish.tile")
    assert (PICTURE.claims(tile), PICTURE.claims(icon), PICTURE.sidecars(tile)) == (True, False, [icon])
    assert PICTURE.thumbnail(tile, 140).size == (90, 140)
    assert PICTURE.describe(PICTURE.read(tile, [])) == {"title": "fish", "width": 640, "height": 256, "aspect": 0.5}
    icon.path.write_bytes(b"broken")
    assert PICTURE.thumbnail(tile, 100).size == (100, 80)


@pytest.mark.parametrize(
    ("data", "words"),
    [
        (iff((0, 0), 0, b""), "only a palette"),
        (iff((16, 2), 1, bytes(2)), "cut short"),
        (iff((1, 1), 1, bytes(2), PCHG=b"xx"), "PCHG"),
        (iff((1, 1), 13, bytes(26)), "13 planes"),
        (iff((65535, 65535), 1, b""), "120 megapixels"),
    ],
)
def test_refusals(load, data, words):
    with pytest.raises(ContentError, match=words):
        load(data)


def test_damage_gives_a_picture_or_a_content_error(load):
    dice = random.Random(3)
    for _ in range(1500):
        good = iff(
            (dice.randint(1, 20), 3),
            dice.choice([1, 5, 6, 7, 8, 24, 32]),
            dice.randbytes(400),
            form=dice.choice([b"ILBM", b"PBM "]),
            masking=dice.randrange(4),
            packed=dice.randrange(2),
            CAMG=dice.randbytes(4),
        )
        data = bytearray(good[: dice.choice([999, 999, dice.randrange(12, 200)])])
        for _ in range(dice.randrange(4)):
            data[dice.randrange(min(len(data), 90))] = dice.randrange(256)
        with suppress(ContentError):
            assert load(data).mode == "RGBA"


def test_real_files_match_other_decoders(samples):
    expected = sorted((samples / "iff" / "expected").iterdir())
    assert expected
    for path in expected:
        ours, theirs = np.array(load_picture(samples / "iff" / path.stem)), np.array(Image.open(path).convert("RGBA"))
        ours[ours[..., 3] == 0] = theirs[theirs[..., 3] == 0] = 0
        assert np.array_equal(ours, theirs), path.name
