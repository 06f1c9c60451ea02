"""A pet under weston and XWayland, on a desktop where nothing else moves."""

import pytest
from PIL import Image

from desktop import GREEN
from playshelf.plugins import companions

RED, BLUE = (255, 0, 0), (0, 0, 255)
PET = """[Animation]
Application Name=Block
Bitmap=block.png
Image Width=100
Image Height=100
Start Action=1
[Action]
action1=1
next1=1-100
action2=2
next2=2-100
[Playshelf]
Walks=yes
Frame Time=30
Stroke=2
"""


@pytest.fixture
def xwayland(desktop):
    """Its display."""
    yield desktop.start_weston()["DISPLAY"]
    companions.stop()


def colours(desktop):
    """How many pixels have each."""
    return {colour: count for count, colour in desktop.screen().getcolors(1 << 24)}


def test_a_pet_is_shown_unasked_leaves_nothing_of_its_last_picture_and_has_a_menu(desktop, xwayland, tmp_path):
    sheet = Image.new("RGBA", (200, 100))
    sheet.paste(RED, (0, 0, 100, 100))
    sheet.paste(BLUE, (125, 25, 175, 75))
    (pet := tmp_path / "block").mkdir()
    sheet.save(pet / "block.png")
    (pet / "mypet.ini").write_text(PET)

    assert desktop.run("run", "screenmate", pet, "--set", "place=desktop", DISPLAY=xwayland).returncode == 0
    desktop.until(lambda: colours(desktop).get(RED) == 100 * 100, "the pet")
    screen = desktop.screen()
    left = next(x for x in range(1280) if screen.getpixel((x, 750)) == RED)
    desktop.click(left + 70, 770)
    desktop.until(lambda: colours(desktop).get(BLUE, 0) > 2000, "the stroked pet")
    assert RED not in colours(desktop)

    desktop.xdotool("click", 3)
    desktop.until(lambda: colours(desktop)[GREEN] < 1280 * 800 - 200_000, "the menu")
    desktop.xdotool("click", 1)
    desktop.until(lambda: colours(desktop)[GREEN] > 1280 * 800 - 5000, "the menu to go")
