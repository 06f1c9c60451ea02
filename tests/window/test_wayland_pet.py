"""A pet under weston and XWayland, on a desktop where nothing else moves."""

import pytest
from PIL import Image

from playshelf.services import companions

RED, BLUE, GREEN = (255, 0, 0), (0, 0, 255), (0, 200, 0)
# A panel's clock would redraw the screen once a minute, and so bring out a pet that was not shown.
WESTON = "[shell]\npanel-position=none\nstartup-animation=none\nbackground-color=0xff00c800\n"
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
    """Its display. Weston fills the desktop's screen with green."""
    display = desktop.start_weston(WESTON)["DISPLAY"]
    desktop.until(lambda: colours(desktop).get(GREEN, 0) > 1_000_000, "weston")
    yield display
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
    # Weston's pointer follows by steps, from a place of its own. The corners bring the two together.
    desktop._xdotool("mousemove", 0, 0, "mousemove", 1279, 799, "mousemove", 0, 0)
    desktop.click(left + 70, 770)
    desktop.until(lambda: colours(desktop).get(BLUE, 0) > 2000, "the stroked pet")
    assert RED not in colours(desktop)

    desktop._xdotool("click", 3)
    desktop.until(lambda: colours(desktop)[GREEN] < 1280 * 800 - 200_000, "the menu")
    desktop._xdotool("click", 1)
    desktop.until(lambda: colours(desktop)[GREEN] > 1280 * 800 - 5000, "the menu to go")
