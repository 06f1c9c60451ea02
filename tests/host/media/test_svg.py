"""SVG drawings, emoji and fonts."""

import base64
import io
import sys

import pytest
import resvg_py
from PIL import Image, ImageChops, ImageFont, ImageStat

from playshelf import ContentError, load_picture
from playshelf.media import PICTURE, Source, is_picture, render_picture, svg_renderer
from playshelf.media.emoji import emoji_file
from playshelf.media.fonts import fallback_font_file, text_font_file

RED = (255, 0, 0, 255)
SQUARE = '<rect width="10" height="10" fill="red"/>'


@pytest.fixture
def drawing(tmp_path):
    def save(body, root='viewBox="0 0 10 10"', before="", encoding="utf-8"):
        (tmp_path / "a.svg").write_text(f"{before}<svg {root}>{body}</svg>", encoding)
        return Source(tmp_path / "a.svg")

    return save


def embedded(data):
    return f'<image width="10" height="10" href="data:image/png;base64,{base64.b64encode(data).decode()}"/>'


@pytest.mark.parametrize(
    ("root", "size"),
    [
        ('width="210mm" height="297mm" viewBox="0 0 210 297"', (794, 1123)),
        ('width="100%" height="100%" viewBox="0,0,30,20"', (30, 20)),
        ('width="1in" viewBox="5 5 2 1"', (96, 48)),
        ('width="1e6" height="1e4"', (4096, 41)),
        ("", (512, 512)),
    ],
)
def test_its_own_size(drawing, root, size):
    assert load_picture(drawing(SQUARE, root)).size == size


@pytest.mark.parametrize("root", ['viewBox="0 0 10 7"', 'width="10" height="7"'])
def test_it_is_drawn_at_the_size_asked_for_right_to_the_edges(drawing, root):
    source = drawing(SQUARE, root)
    assert load_picture(source, 333).getcolors() == [(333 * 233, RED)]
    assert render_picture(source, 701, 303, cover=True).getcolors() == [(701 * 303, RED)]


def test_cover_takes_the_middle_sharply(drawing):
    source = drawing(
        '<rect width="30" height="10"/><rect x="10" width="10" height="10" fill="red"/>', 'viewBox="0 0 30 10"'
    )
    assert render_picture(source, 200, 200, cover=True).getcolors() == [(40_000, RED)]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_what_illustrator_and_inkscape_write(drawing, encoding):
    before = """\n<?xml version="1.0" encoding="iso-8859-1"?><!-- Générateur <b> -->
        <!DOCTYPE svg PUBLIC "-//W3C//DTD SVG 1.1//EN" "svg11.dtd" [
        <!ENTITY ns_svg "http://www.w3.org/2000/svg"><!ENTITY st0 "fill:red;">]>"""
    body = '<sodipodi:namedview inkscape:zoom="1"/><rect width="1in" height="1in" style="&st0;"/>'
    source = drawing(body, 'xmlns="&ns_svg;" width="72pt" height="72pt"', before, encoding)
    assert is_picture(source)
    assert load_picture(source).getcolors() == [(96 * 96, RED)]


@pytest.mark.parametrize("link", ["href", "xlink:href"])
def test_an_emoji_is_drawn_as_shapes_in_its_place(drawing, link):
    body = f'<g stroke="blue"><image {link}="emoji:🦊" x="2" y="5" width="5" height="5" transform="translate(3)"/></g>'
    image = load_picture(drawing(body), 288)
    alone = Image.open(io.BytesIO(resvg_py.svg_to_bytes(svg_path=str(emoji_file("🦊")), width=144)))
    assert max(ImageStat.Stat(ImageChops.difference(image.crop((144, 144, 288, 288)), alone)).mean) < 0.5
    assert image.crop((0, 0, 144, 288)).getbbox() is None


def test_embedded_pictures_are_drawn(drawing):
    png = io.BytesIO()
    Image.new("RGB", (4, 4), "red").save(png, "PNG")
    for data in (png.getvalue(), f'<svg viewBox="0 0 10 10">{SQUARE}</svg>'.encode()):
        assert load_picture(drawing(embedded(data))).getpixel((5, 5)) == RED


@pytest.mark.parametrize(
    "body",
    [
        '<image href="{}" width="10" height="10"/>',
        '<image xmlns:q="http://www.w3.org/1999/xlink" q:href="{}" width="10" height="10"/>',
        '<filter id="f"><feImage href="{}"/></filter><rect width="10" height="10" filter="url(#f)"/>',
        "embedded",
    ],
)
def test_other_files_are_left_out_with_a_warning(drawing, tmp_path, body):
    secret, problems = tmp_path / "secret.png", []
    Image.new("RGB", (4, 4), "red").save(secret)
    if body == "embedded":
        body = embedded(f'<svg viewBox="0 0 4 4"><image href="{secret}"/></svg>'.encode())
    source = drawing(body.format(secret), 'viewBox="0 0 1000 10"')
    assert PICTURE.read(source, problems).getbbox() is None
    assert [problem.severity for problem in problems] == ["warning"]


@pytest.mark.parametrize(
    ("before", "body", "words"),
    [
        ('<!DOCTYPE svg [<!ENTITY a SYSTEM "secret.txt">]>', "&a;", "reaches outside"),
        ('<!DOCTYPE svg [<!ENTITY a "ha"><!ENTITY b "&a;&a;">]>', "&b;", "without limit"),
        (f'<!DOCTYPE svg [<!ENTITY a "{"a" * 9000}">]>', "&a;" * 1000, "without limit"),
        ("", "<g>" * 64 + "</g>" * 64, "64 deep"),
        ("", "\n\n<g></b>", r"a\.svg:3: .*mismatched tag"),
        ("", "".join(f'<g id="a{n}"><use href="#a{n + 1}"/><use href="#a{n + 1}"/></g>' for n in range(30)), "200,000"),
    ],
    ids=["outside", "nested entities", "wide entities", "deep", "broken", "copies"],
)
def test_refusals(drawing, before, body, words):
    with pytest.raises(ContentError, match=words):
        load_picture(drawing(body, before=before))


def test_a_drawing_that_crashes_or_hangs_the_renderer_costs_only_itself(drawing, monkeypatch):
    ring = "".join(f'<clipPath id="c{n}" clip-path="url(#c{(n + 1) % 3})">{SQUARE}</clipPath>' for n in range(3))
    with pytest.raises(ContentError, match="cannot be drawn"):
        load_picture(drawing(f'{ring}<g clip-path="url(#c0)">{SQUARE}</g>'))
    monkeypatch.setattr(svg_renderer, "SECONDS_ALLOWED", 0.2)
    endless = '<filter id="f"><feTurbulence baseFrequency=".1" numOctaves="99999999"/></filter>'
    with pytest.raises(ContentError, match="too long"):
        load_picture(drawing(f'{endless}<g filter="url(#f)">{SQUARE}</g>'))


@pytest.mark.skipif(sys.platform != "linux", reason="Only there does the renderer have a low priority")
def test_a_drawing_is_not_blamed_for_the_time_that_it_waits_for_a_busy_computer(drawing, monkeypatch, tmp_path):
    (slow := tmp_path / "python").write_text(f'#!/bin/sh\nsleep 0.6\nexec "{sys.executable}" "$@"\n')
    slow.chmod(0o755)
    monkeypatch.setattr(sys, "executable", str(slow))
    monkeypatch.setattr(svg_renderer, "SECONDS_ALLOWED", 0.5)
    assert load_picture(drawing(f'<g filter="none">{SQUARE}</g>')).getbbox()


@pytest.mark.parametrize("family", ["", 'font-family="Comic Sans MS"', 'font-family="monospace"'])
def test_text_is_set_in_lexend(drawing, family):
    image = load_picture(drawing(f'<text y="50" font-size="40" {family}>Illumination</text>', 'viewBox="0 0 400 80"'))
    # Measured large, since Pillow without FriBiDi rounds each letter's width.
    width = ImageFont.truetype(text_font_file(), 400).getlength("Illumination") / 10
    assert image.getbbox()[2] == pytest.approx(width, abs=5)


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("🦊", "1f98a"),
        ("❤", "2764"),
        ("❤\ufe0f", "2764"),
        ("1\ufe0f\u20e3", "31-20e3"),
        ("🇫🇷", "1f1eb-1f1f7"),
        ("🏴\u200d☠", "1f3f4-200d-2620-fe0f"),
        ("👁\ufe0f\u200d🗨\ufe0f", "1f441-200d-1f5e8"),
    ],
)
def test_emoji_files(text, name):
    assert emoji_file(text).name == f"{name}.svg"


@pytest.mark.parametrize("text", ["", "1", "fox.svg", "é", "🦊🦊", "é" * 300])
def test_other_text_is_no_emoji(text):
    assert emoji_file(text) is None


def test_fonts():
    names = [ImageFont.truetype(file).getname()[0] for file in (text_font_file(), fallback_font_file())]
    assert names == ["Lexend", "Noto Sans"]


def test_a_large_drawing_shows_no_seam(drawing):
    body = '<rect width="10" height="10" fill="red"/><circle cx="5" cy="5" r="3.3" fill="blue" opacity="0.5"/>'
    whole = resvg_py.svg_to_bytes(
        svg_string=f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 10 10">{body}</svg>', width=1301
    )
    ours, theirs = render_picture(drawing(body), 1301, 1301), Image.open(io.BytesIO(whole))
    difference = ImageChops.difference(ours, theirs)
    assert ours.getchannel("A").getextrema() == (255, 255)
    assert max(ImageStat.Stat(difference).mean) < 0.05 and max(high for _low, high in difference.getextrema()) < 64
