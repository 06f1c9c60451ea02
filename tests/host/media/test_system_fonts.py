"""Finding a font for a letter where there is no fontconfig to ask, as on Windows and macOS."""

import pytest
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen

from playshelf.media import font_choice
from playshelf.media import fonts as system_fonts
from playshelf.media.text_pictures import text_picture

THAANA, HANGUL, SYRIAC = "\u0780", "고", "\u0710"


def write_font(path, letters):
    """Each letter is a square of half an em."""
    pen, font = TTGlyphPen(None), FontBuilder(1000)
    pen.moveTo((0, 0))
    for corner in ((0, 500), (500, 500), (500, 0)):
        pen.lineTo(corner)
    pen.closePath()
    font.setupGlyphOrder([".notdef", "square"])
    font.setupCharacterMap(dict.fromkeys(map(ord, letters), "square"))
    font.setupGlyf({".notdef": TTGlyphPen(None).glyph(), "square": pen.glyph()})
    font.setupHorizontalMetrics(dict.fromkeys([".notdef", "square"], (600, 0)))
    font.setupHorizontalHeader(ascent=800, descent=-200)
    font.setupNameTable({"familyName": "Squares", "styleName": "Regular"})
    font.setupPost()
    path.parent.mkdir(parents=True, exist_ok=True)
    font.save(path)
    return str(path)


@pytest.fixture
def fonts(tmp_path, monkeypatch):
    monkeypatch.setattr(font_choice, "_HAS_FONTCONFIG", False)
    monkeypatch.setattr(font_choice, "_found_by_script", {})
    monkeypatch.setattr(system_fonts, "font_folders", lambda: [tmp_path / "system", tmp_path / "Zoé 猫"])
    remembered = (system_fonts.font_files, font_choice.file_with, font_choice.file_for_face)
    for each in remembered:
        each.cache_clear()
    yield tmp_path
    for each in remembered:
        each.cache_clear()


def test_the_systems_own_face_comes_first_then_any_other_but_not_the_last_resort(fonts):
    write_font(fonts / "system/LastResort.otf", THAANA + HANGUL + SYRIAC)
    write_font(fonts / "system/a.ttf", HANGUL)
    (fonts / "system/b.ttf").write_bytes(b"no font")
    korean, added = write_font(fonts / "system/MALGUN.TTF", HANGUL), write_font(fonts / "Zoé 猫/thaana.ttf", THAANA)
    assert list(map(font_choice.file_with, (HANGUL, THAANA, SYRIAC))) == [korean, added, None]
    left, top, right, bottom = text_picture(THAANA, 80, "#000000").getbbox()
    assert (right - left, bottom - top) == pytest.approx((40, 40), abs=2)


def test_a_serif_face_is_the_systems_if_it_has_one(fonts):
    times = write_font(fonts / "system/Supplemental/Times New Roman.ttf", "a")
    assert font_choice.file_for_face("Serif", False) == times
    assert font_choice.is_bundled(font_choice.file_for_face("Courier", False))
