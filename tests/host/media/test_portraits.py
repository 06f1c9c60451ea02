"""An upright photo keeps its head when it is cropped to fill a shape."""

import pytest
from PIL import Image

from playshelf.media import fit_picture, render_picture


@pytest.mark.parametrize("size", [(180, 240), (160, 240), (135, 240)])
@pytest.mark.parametrize("box", [(120, 120), (160, 120), (100, 120)])
@pytest.mark.parametrize("head_top", [0, 90])
def test_the_head_is_whole_at_the_top_or_in_the_middle(tmp_path, size, box, head_top):
    photo, exif = Image.new("RGB", size, "blue"), Image.Exif()
    photo.paste("red", (size[0] // 2 - 30, head_top, size[0] // 2 + 30, head_top + 60))
    exif[0x0112] = 6
    photo.rotate(90, expand=True).save(file := tmp_path / "turned.jpg", exif=exif, quality=95)
    for cropped in (fit_picture(photo, *box, cover=True), render_picture(file, *box, cover=True)):
        left, top, right, bottom = cropped.getchannel("R").point(lambda red: red > 200).getbbox()
        assert bottom - top == pytest.approx(right - left, abs=2)
        assert (cropped.size, cropped.getchannel("A").getextrema()) == (box, (255, 255))


def test_a_wide_photo_is_cropped_about_its_middle():
    photo = Image.new("RGB", (300, 100), "blue")
    photo.paste("red", (100, 0, 200, 100))
    assert fit_picture(photo, 100, 100, cover=True).getcolors() == [(10000, (255, 0, 0, 255))]
