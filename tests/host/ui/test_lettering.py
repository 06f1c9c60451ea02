"""Choosing fonts, shaping, and emoji among letters."""

import pytest
from PIL import Image, ImageChops, ImageDraw, ImageFilter, ImageFont, features

from playshelf.media.text_pictures import text_picture
from playshelf.media.text_runs import missing_letters, runs_of


def test_letters_that_lexend_lacks_come_from_another_font():
    runs = [(run.text, "Lexend" in run.file) for run in runs_of("élève – œuf… Жираф μήλο ok")]
    assert runs == [("élève – œuf… ", True), ("Жираф μήλο ", False), ("ok", True)]


@pytest.mark.parametrize("emoji", ["🐱", "❤️", "❤", "👍🏽", "👨‍👩‍👧", "🇫🇷", "1️⃣", "©️"])
def test_an_emoji_is_one_picture_however_it_is_spelt(emoji):
    assert [run.text for run in runs_of(f"a{emoji}b ©") if run.file is None] == [emoji]
    assert not missing_letters(f"a{emoji}\u200b\u202f!")


def test_numbers_in_arabic_read_from_the_left():
    runs = [(run.text.strip(), run.leftward) for run in runs_of("علي 12.5 حسن") if run.text.strip()]
    assert runs == [("حسن", True), ("12.5", False), ("علي", True)]


@pytest.mark.skipif(not features.check("raqm"), reason="Pillow, the independent shaper, needs FriBiDi")
@pytest.mark.parametrize("text", ["बिल्ली", "कुत्ता", "السَّلام", "כֶּלֶב"])
def test_shaping_agrees_with_pillows(text):
    if missing_letters(text):
        pytest.skip("no font has this script")
    [run] = runs_of(text)
    ours, theirs = Image.new("L", (400, 200)), Image.new("L", (400, 200))
    mask, left, top = run.mask(60, False)
    ours.paste(mask, (20 + left, 120 + top))
    ImageDraw.Draw(theirs).text((20, 120), text, 255, ImageFont.truetype(run.file, 60), anchor="ls")
    for one, other in (ours, theirs), (theirs, ours):
        assert ImageChops.subtract(one, other.filter(ImageFilter.MaxFilter(5))).getextrema()[1] < 128


def test_a_picture_of_text_has_its_letters_and_its_emoji():
    colours = {colour for _count, colour in text_picture("Hi\n🟩", 40, "#FF0000").getcolors(1 << 20)}
    assert {(255, 0, 0, 255), (0x78, 0xB1, 0x59, 255)} <= colours
