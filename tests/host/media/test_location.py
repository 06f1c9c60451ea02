"""A photo loses its location and nothing that shows, whatever holds it."""

import base64
import io
import random
import struct
import zipfile
import zlib
from functools import cache
from urllib.parse import quote_from_bytes

import pillow_heif
import pypdfium2
import pytest
from fpdf import FPDF
from PIL import Image, PngImagePlugin

from playshelf.media.location.files import pieces_without_location, without_location
from playshelf.media.rasters import Raster
from playshelf.media.signatures import picture_format

PLACE = b"Nether Wallop"
XMP = b'<x:xmpmeta xmlns:x="adobe:ns:meta/"><rdf:RDF><rdf:Description exif:GPSAreaInformation="%b" %b/></rdf:RDF></x:xmpmeta>'  # noqa: E501
KINDS = ["JPEG", "PNG", "WEBP", "TIFF", "AVIF", "HEIF"]


@cache
def located(kind="JPEG", turn=6, xmp=XMP % (PLACE, b""), **options):
    picture, exif, saved = (
        Image.frombytes("RGB", (32, 16), random.Random(1).randbytes(1536)),
        Image.Exif(),
        io.BytesIO(),
    )
    exif.update(
        {272: "Brownie", 34853: {1: "N", 2: (51.0, 7.0, 40.0), 18: PLACE.decode()}} | ({274: turn} if turn else {})
    )
    if kind == "HEIF":
        pillow_heif.from_pillow(picture).save(saved, exif=exif.tobytes(), xmp=xmp)
    else:
        if kind == "PNG":
            options["pnginfo"] = PngImagePlugin.PngInfo()
            options["pnginfo"].add_itxt("XML:com.adobe.xmp", xmp.decode())
        exif.update({700: xmp} if kind == "TIFF" else {})
        picture.save(saved, kind, exif=exif.tobytes(), xmp=xmp, **options)
    return saved.getvalue()


def seen(data):
    picture = Raster(io.BytesIO(data), picture_format(data), "photo").decode()
    return picture.size, picture.tobytes()


def cleaned(data):
    clean = without_location(data)
    assert clean != data and PLACE not in clean and without_location(clean) == clean
    assert b"".join(pieces_without_location(io.BytesIO(data), len(data))) == clean
    return clean


@pytest.mark.parametrize("kind", KINDS)
def test_a_photo_keeps_its_pixels_its_camera_and_its_way_up(kind):
    clean = cleaned(photo := located(kind))
    assert seen(clean) == seen(photo) and seen(clean)[0] == (16, 32) and b"Brownie" in clean
    assert not Image.open(io.BytesIO(clean)).getexif().get_ifd(34853)


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "WEBP"])
def test_a_photo_that_only_its_xmp_turns_stays_upright(kind):
    photo = located(kind, turn=0, xmp=XMP % (PLACE, b'tiff:Orientation="8"'))
    assert seen(cleaned(photo)) == seen(photo) and seen(photo)[0] == (16, 32)


def box(name, *inside):
    return struct.pack(">I4s", 8 + len(body := b"".join(inside)), name) + body


FILM = box(b"ftyp", b"mp42") + box(b"moov", box(b"udta", box(b"\xa9xyz", PLACE))) + box(b"mdat", b"frames")


def test_thumbnails_second_photos_and_trailing_films_hide_nothing():
    inner, photo = located(), located()
    thumbnail = b"\xff\xe1" + struct.pack(">H", len(inner) + 16) + b"Exif\0\0II*\0\0\0\0\0" + inner
    assert seen(cleaned(photo[:-2] + thumbnail + photo[-2:] + inner + FILM)) == seen(photo)
    for film in (FILM, box(b"mpvd", FILM)):
        assert seen(cleaned(located("HEIF") + film)) == seen(located("HEIF"))


def test_a_voice_memo_keeps_its_sound_and_the_tag_that_trims_it():
    tags = box(b"ilst", box(b"\xa9nam", PLACE), gapless := box(b"----", b"iTunSMPB 840"))
    memo = box(b"ftyp", b"M4A ") + box(b"moov", box(b"udta", box(b"meta", bytes(4), tags))) + box(b"mdat", b"sound")
    assert len(clean := cleaned(memo)) == len(memo) and gapless in clean and clean.endswith(b"mdatsound")
    assert cleaned(FILM).endswith(b"mdatframes")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_photos_inside_an_svg(encoding):
    def svg(photo):
        links = f";base64,{base64.b64encode(photo).decode()}", f",{quote_from_bytes(photo)}"
        return f"""<svg>{"".join(f'<image href="data:image/jpeg{link}"/>' for link in links)}</svg>""".encode(encoding)

    assert cleaned(svg(located())) == svg(without_location(located()))


def test_photos_inside_a_zip_inside_a_zip():
    def zipped(name, data):
        with zipfile.ZipFile(saved := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
            archive.writestr(name, data)
        return saved.getvalue()

    inner = zipfile.ZipFile(io.BytesIO(cleaned(zipped("a.zip", zipped("été.jpg", located()))))).read("a.zip")
    assert seen(zipfile.ZipFile(io.BytesIO(inner)).read("été.jpg")) == seen(located())
    assert without_location(plain := zipped("words.txt", b"cat")) == plain


def test_photos_inside_a_pdf():
    def page(data):
        return pypdfium2.PdfDocument(data)[0].render(0.2).to_pil().tobytes()

    (document := FPDF()).add_page()
    document.image(io.BytesIO(located()), w=100)
    assert PLACE in (pdf := bytes(document.output())) and page(cleaned(pdf)) == page(pdf)
    packed = base64.a85encode(zlib.compress(located()))
    pdf = b"%%PDF-1.4\n1 0 obj<</Filter[/ASCII85Decode/FlateDecode/DCTDecode]>>stream\n%b~>\nendstream" % packed
    photo = zlib.decompress(base64.a85decode(cleaned(pdf).partition(b"stream\n")[2].partition(b"~")[0]))
    assert PLACE not in photo and seen(photo) == seen(located())


def test_what_a_camera_or_an_export_leaves_beside_a_photo():
    assert not cleaned(XMP % (PLACE, b"")).strip()
    assert cleaned(b'{"geoData": {"latitude": 51.12, "longitude": -1.5}}').count(b": 0") == 2
    assert cleaned(b'<gpx><trkpt lat="51.12" lon="-1.5"/></gpx>') == b'<gpx><trkpt lat="0" lon="0"/></gpx>'


@pytest.mark.parametrize("kind", KINDS)
def test_a_damaged_photo_is_cleaned_as_far_as_it_goes(kind):
    photo, chance = located(kind), random.Random(2)
    assert PLACE not in without_location(photo[:-9])
    for _round in range(60):
        spoilt = bytearray(photo)
        spoilt[chance.randrange(500)] = chance.choice([0, 1, 255])
        assert without_location(clean := without_location(bytes(spoilt))) == clean


def test_a_photo_with_a_broken_start_is_cleaned_and_a_plain_one_is_untouched():
    cleaned(b"oops" + located()[4:])
    for kind in ("JPEG", "PNG", "WEBP", "TIFF", "GIF", "AVIF"):
        Image.new("RGB", (8, 8)).save(plain := io.BytesIO(), kind)
        assert without_location(plain.getvalue()) == plain.getvalue()
