"""The real command lets a pet out on an X server, under a window manager, with and without a compositor."""

import io
import shutil
import struct
import subprocess
from pathlib import Path

import pytest
from PIL import Image, ImageDraw

from playshelf.children.household import Household
from playshelf.plugins import companions
from playshelf.system.logs import log_file

RED, BLUE = (255, 0, 0), (0, 0, 255)
INI = """[Animation]
Application Name=Ring
Bitmap=ring.png
Cursor=normal.cur
Hold Cursor=hold.cur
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
def ring(tmp_path):
    """A red ring with a faint rim, which keeps still, and turns blue for good when stroked."""
    (folder := tmp_path / "ring").mkdir()
    sheet = Image.new("RGBA", (200, 100))
    for left, colour in ((0, RED), (100, BLUE)):
        for inset, fill in ((0, (*colour, 64)), (10, (*colour, 255)), (35, (0, 0, 0, 0))):
            ImageDraw.Draw(sheet).ellipse((left + inset, inset, left + 99 - inset, 99 - inset), fill)
    sheet.save(folder / "ring.png")
    for name, colour, hot_spot in (("normal", "#FFFF00", (3, 4)), ("hold", "#FF00FF", (9, 7))):
        Image.new("RGBA", (32, 32), colour).save(icon := io.BytesIO(), "ICO", sizes=[(32, 32)], bitmap_format="bmp")
        data = icon.getvalue()
        (folder / f"{name}.cur").write_bytes(b"\0\0\2\0" + data[4:10] + struct.pack("<HH", *hot_spot) + data[14:])
    (folder / "mypet.ini").write_text(INI)
    return folder


@pytest.fixture
def neighbour(desktop):
    if not (shutil.which("openbox") and shutil.which("picom")):
        pytest.skip("a pet's desktop needs openbox and picom")
    from neighbour import Neighbour

    neighbour = Neighbour(desktop.display)
    yield neighbour
    companions.stop()
    neighbour.close()


def start(desktop, *command):
    return desktop.spawn(command, desktop.environment(), stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)


def start_picom(desktop, neighbour):
    """With shadows, which are what would draw a box."""
    picom = start(desktop, "picom", "--config", "/dev/null", "--backend", "xrender", "--shadow")
    desktop.until(lambda: neighbour.is_owned("_NET_WM_CM_S0"), "picom")
    return picom


def open_in_front(desktop, neighbour):
    """It asks again and again, as openbox leaves unread what came while it was starting until more comes."""
    window = str(neighbour.open(1280, 900))
    desktop.until(lambda: desktop.xdotool("windowactivate", window, "getwindowfocus") == window, "the focus")

    def reaches_the_floor():
        """Openbox sometimes fits it to the screen, and its frame would then show behind the pet's feet."""
        desktop.xdotool("windowsize", window, 1280, 900)
        return desktop.screen().getpixel((100, 798))[:3] == (0, 200, 0)

    desktop.until(reaches_the_floor, "a green floor")
    neighbour.heard().clear()


def let_out(desktop, pet):
    result = desktop.run("run", "screenmate", pet, "--set", "place=desktop")
    assert (result.returncode, result.stderr) == (0, "")


def corner(desktop, title="Playshelf pet"):
    lines = desktop.xdotool("search", "--onlyvisible", "--name", title, "getwindowgeometry", "--shell").split()
    return tuple(int(line[2:]) for line in lines if line[:2] in ("X=", "Y="))


def drag(desktop, to):
    x, y = corner(desktop)
    desktop.xdotool("mousemove", x + 50, y + 20, "mousedown", 1, "mousemove", to[0] + 50, to[1] + 20)


def looks(desktop, body, rim):
    """Whether the ring has these colours, and the green window shows through its hole, its corners and all round."""
    if not (place := corner(desktop)):  # xdotool's search gives up when some window goes meanwhile, as picom's does.
        return False
    (x, y), screen = place, desktop.screen()
    clear = [(50, 50), (1, 1), (98, 1), (1, 98), (98, 98), (104, 50), (104, 98), (50, -4), (-4, 50)]
    wanted = dict.fromkeys(clear, (0, 200, 0)) | {(50, 20): body, (50, 4): rim}
    return all(screen.getpixel((x + dx, y + dy)) == pytest.approx(rgb, abs=2) for (dx, dy), rgb in wanted.items())


@pytest.mark.parametrize("composited", [False, True], ids=["plain", "picom"])
def test_a_pet_has_no_box_and_takes_neither_keys_nor_clicks_beside_it(desktop, neighbour, ring, composited):
    start(desktop, "openbox", "--sm-disable")
    desktop.until(lambda: desktop.xdotool("get_num_desktops"), "openbox")
    picom = start_picom(desktop, neighbour) if composited else None
    open_in_front(desktop, neighbour)
    hard, soft_red, soft_blue = (0, 200, 0), (64, 150, 0), (0, 150, 64)  # A quarter of the pet over the green.

    desktop.key("a")
    let_out(desktop, ring)
    desktop.key("b")
    desktop.until(lambda: looks(desktop, RED, soft_red if composited else hard), "a ring with no box")
    x, y = corner(desktop)
    desktop.click(x + 50, y + 20)
    desktop.key("c")
    desktop.until(lambda: looks(desktop, BLUE, soft_blue if composited else hard), "the stroked ring")
    desktop.xdotool("click", "--delay", 0, 3)
    desktop.until(lambda: corner(desktop, "Playshelf menu"), "the menu")
    desktop.key("d")
    assert desktop.until(lambda: "d" in neighbour.heard() and neighbour.heard(), "the keys") == list("abcd")

    beside = [(x + 50, y + 50), (x + 2, y + 2), (x + 4, y + 50), (x + 103, y + 50)]
    for place in beside:
        desktop.click(*place)
    desktop.until(lambda: [each for each in neighbour.heard() if isinstance(each, tuple)] == beside, "the clicks")
    desktop.click(x + 50, y + 20)

    picom.terminate() if picom else start_picom(desktop, neighbour)
    desktop.until(lambda: looks(desktop, BLUE, hard if composited else soft_blue), "edges to suit the compositor")
    open_in_front(desktop, neighbour)
    desktop.until(lambda: desktop.screen().getpixel((x + 50, y + 20)) == BLUE, "the pet above the newer window")


def test_a_pet_is_carried_to_a_smaller_monitor_comes_back_when_that_goes_and_says_goodbye(desktop, neighbour, ring):
    neighbour.plug_in("large", 0, 0, 800, 800, primary=True)
    neighbour.plug_in("small", 800, 100, 480, 400)
    let_out(desktop, ring)
    x, y = corner(desktop)
    assert x <= 700 and y == 700
    desktop.xdotool("mousemove", x + 50, y + 20)
    desktop.until(lambda: neighbour.cursor() == ((3, 4), 0xFFFFFF00), "the normal cursor")
    drag(desktop, to=(1000, 200))
    desktop.until(lambda: corner(desktop) == (1000, 200), "the pet to follow the pointer")
    assert neighbour.cursor() == ((9, 7), 0xFFFF00FF)
    desktop.xdotool("mouseup", 1)
    desktop.until(lambda: corner(desktop) == (1000, 400), "it to fall to the small monitor's floor")
    neighbour.unplug("small")
    desktop.until(lambda: corner(desktop) == (700, 700), "it to come back")

    desktop.xdotool("mousemove", 750, 720, "click", "--delay", 0, 3)
    left, top = desktop.until(lambda: corner(desktop, "Playshelf menu"), "the menu")
    desktop.click(left + 450, top + 340)
    desktop.until(lambda: not companions.running() and not corner(desktop), "the pet to leave")


def test_a_pet_and_its_cursor_follow_the_displays_scale(desktop, neighbour, ring):
    desktop.set_root_property("RESOURCE_MANAGER", b"Xcursor.size:\t48\nXft.dpi:\t192.0\n")
    let_out(desktop, ring)
    x, y = corner(desktop)
    assert y == 600 and desktop.screen().getpixel((x + 160, y + 100)) == RED
    desktop.xdotool("mousemove", x + 100, y + 40)
    desktop.until(lambda: neighbour.cursor() == ((6, 8), 0xFFFFFF00), "a cursor of twice the size")
    desktop.set_root_property("RESOURCE_MANAGER", b"Xft.dpi:\t144\n")
    desktop.until(lambda: corner(desktop) == (x + 25, 650), "the pet to shrink where it stands")


def test_with_no_path_the_childs_last_pet_goes_out(desktop):
    household = Household({})
    household.children.settle()
    last_time = household.stores.store(household.children.playing.id, "_host", "screenmate")
    last_time.replace({"values": {"content": "frog"}})
    try:
        desktop.run("run", "screenmate", "--set", "place=desktop")
        assert [Path(errand.path).name for errand in companions.running()] == ["frog"] and corner(desktop)
    finally:
        companions.stop()


def test_with_no_screen_to_go_out_on_it_says_why(desktop, ring):
    result = desktop.run("run", "screenmate", ring, "--set", "place=desktop", "--mute", DISPLAY="")
    assert "cannot go out on this desktop: no X11 or XWayland screen was found." in result.stderr
    assert not companions.running() and "no X11 or XWayland screen" in log_file().read_text()
