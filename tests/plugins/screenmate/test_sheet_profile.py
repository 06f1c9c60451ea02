"""A sheet from a paint program that adds its screen's colour profile."""

from fuzzing.good_files import wide_profile
from PIL import Image

from playshelf.media import Source
from playshelf_screenmate.formats import PETS

INI = """[Animation]
Bitmap=sheet.png
Transparent Color=0,128,128
Image Width=8
Image Height=8
[Action]
action1=1
next1=1-100
"""


def test_the_transparent_colour_is_the_one_in_the_file(tmp_path):
    sheet = Image.new("RGB", (8, 8), (0, 128, 128))
    sheet.paste("red", (2, 2, 6, 6))
    sheet.save(tmp_path / "sheet.png", icc_profile=wide_profile())
    (tmp_path / "mypet.ini").write_text(INI)
    [image] = PETS.read(Source(tmp_path / "mypet.ini"), []).images
    assert (image.getpixel((0, 0))[3], image.getpixel((4, 4))[3]) == (0, 255)
