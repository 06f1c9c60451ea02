"""A child with a pet in its room."""

from pathlib import Path

import pytest
from PIL import Image

import playshelf_screenmate
from playshelf.plugins import companions

pytestmark = pytest.mark.usefixtures("few_frames")

PETS = Path(playshelf_screenmate.__file__).parent / "content"
RED, BLUE = (250, 0, 0), (0, 0, 250)
INI = """[Animation]
Application Name=Statue
Bitmap=statue.bmp
Bitmap Mask=mask.bmp
Image Width=50
Image Height=50
Num Of Image=1
Num Of Action=1
Start Action=1
[Action]
action1=1,1,1,1
next1=1-100
"""


@pytest.fixture
def statue(tmp_path):
    """A classic pet of 50 by 50 that never moves by itself: a chequerboard of single pixels."""
    sheet = Image.new("RGB", (50, 50))
    sheet.putdata([RED if (x + y) % 2 else BLUE for y in range(50) for x in range(50)])
    (folder := tmp_path / "statue").mkdir()
    sheet.save(folder / "statue.bmp")
    Image.new("1", (50, 50), 1).save(folder / "mask.bmp")
    (folder / "mypet.ini").write_text(INI)
    return folder


@pytest.fixture
def desktop(monkeypatch):
    """Stands in for the processes: the list of those that are out."""
    out = []
    monkeypatch.setattr(companions, "start", lambda errand: out.append(errand) or "")
    monkeypatch.setattr(companions, "running", lambda activity=None: list(out))
    monkeypatch.setattr(companions, "stop", lambda activity=None: out.clear())
    return out


def tap(shelf, thing):
    shelf.click_at(*shelf.activity.place_of(thing).centre)


def wait_for(shelf, happened, seconds=12):
    for _ in range(seconds * 5):
        if happened():
            return True
        shelf.advance(0.2)
    return False


def test_the_cat_purrs_when_rubbed_and_falls_when_lifted_and_let_go(shelf):
    room = shelf.run("screenmate", PETS / "cat")
    x, y = room.room_pet.rect.centre
    shelf.drag((x, y), (x - 60, y), (x + 60, y))
    assert shelf.sounds == ["purr"]
    shelf.drag((x, y), (x, y - 100), (300, 100))
    shelf.advance(0.08)
    assert room.room_pet.rect.contains(300, 110)
    assert wait_for(shelf, lambda: "land" in shelf.sounds)
    assert room.room_pet.rect.bottom == pytest.approx(room.plan.ground, abs=2)


@pytest.mark.parametrize("pet", ["cat", "flying/bluebird", None])
def test_it_goes_to_a_dropped_treat_and_eats_it(shelf, statue, pet):
    room = shelf.run("screenmate", PETS / pet if pet else statue)
    shelf.drag(room.plan.bowl.centre, (300, 60), (300, 60))
    (treat,) = room.toys.treats
    assert wait_for(shelf, lambda: "munch" in shelf.sounds)
    assert room.room_pet.rect.inset(-10).contains(treat.x, treat.y)
    assert wait_for(shelf, lambda: not room.toys.treats)


def test_it_sleeps_in_its_basket_until_the_lamp_is_lit(shelf):
    room = shelf.run("screenmate", PETS / "cat")
    pet = room.room_pet
    tap(shelf, "lamp")
    assert wait_for(shelf, lambda: room.plan.baskets[0].contains(pet.rect.centre[0], pet.rect.bottom))
    assert pet.pet.actions[pet.life.action].name == "sleep"
    tap(shelf, "lamp")
    assert pet.pet.actions[pet.life.action].name == "wake"


def test_it_fetches_the_ball_and_bats_it_back(shelf):
    room = shelf.run("screenmate", PETS / "cat")
    ball = room.toys.ball
    shelf.drag((ball.x, ball.y), (100, ball.y))
    assert wait_for(shelf, lambda: ball.x > 500 and ball.y < 400)


def test_the_keyboard_alone_carries_and_feeds_it(shelf, statue):
    room = shelf.run("screenmate", statue)
    x = room.room_pet.rect.x
    shelf.key("up", "enter", "left", "left", "enter")
    shelf.advance(0.2)
    assert room.room_pet.rect.x == pytest.approx(x - 120, abs=1) and not room.room_pet.life.held
    shelf.key("right", "down", "enter")
    assert len(room.toys.treats) == 1


def test_it_is_found_where_it_was_left(shelf, open_shelf, statue):
    middle = shelf.run("screenmate", statue, seed=None).room_pet.rect
    shelf.key("up", "enter", "left", "left", "enter")
    shelf.advance(2)
    left_at = shelf.activity.room_pet.rect
    assert left_at.x == pytest.approx(middle.x - 120, abs=1)
    shelf = open_shelf()
    assert shelf.run("screenmate", statue, seed=None).room_pet.rect == pytest.approx(left_at, abs=1)
    assert shelf.run("screenmate", statue, seed=1).room_pet.rect == middle


@pytest.mark.parametrize(("size", "times"), [(100, 5), (50, 3)])
def test_pixel_art_stays_crisp_at_each_size(shelf, statue, size, times):
    room = shelf.run("screenmate", statue, settings={"size": size})
    above_its_button = 0, 0, 1280, round(room.trainer.buttons(room.plan)["hop"].y)
    counts = {colour[:3]: count for count, colour in shelf.screenshot().crop(above_its_button).getcolors(1 << 20)}
    assert counts[RED] == counts[BLUE] == 1250 * times**2


def test_at_twice_the_speed_it_reaches_its_treat_sooner(shelf, statue):
    def gone_after_a_second(speed):
        room = shelf.run("screenmate", statue, settings={"speed": speed})
        x = room.room_pet.life.x
        shelf.drag(room.plan.bowl.centre, (50, 60))
        shelf.advance(1)
        return x - room.room_pet.life.x

    assert gone_after_a_second(200) > gone_after_a_second(100) * 1.8 > 0


def test_nothing_is_animated_once_a_still_pet_has_eaten(shelf, statue):
    room = shelf.run("screenmate", statue)
    shelf.click("Treat")
    assert wait_for(shelf, lambda: not room.toys.treats)
    shelf.advance(2)
    assert shelf._stage.clock.wait() > 0


@pytest.mark.parametrize("less", [False, True])
def test_it_swings_when_carried_unless_less_motion_is_asked_for(shelf, statue, less):
    room = shelf.run("screenmate", statue)
    shelf.set("less-motion", less)
    shelf.drag(room.room_pet.rect.centre, (200, 100))
    assert (room.room_pet.sway == 0) == less


def test_it_goes_out_and_is_called_home(shelf, statue, desktop):
    room = shelf.run("screenmate", statue)
    assert "Come home" not in shelf.captions
    shelf.click("Let it out")
    shelf.advance(1)
    assert [errand.path for errand in desktop] == [str(statue)]
    assert room.room_pet.away == room.scenery.door_open == 1 and "Let it out" not in shelf.captions
    shelf.click("Come home")
    shelf.advance(1)
    assert not desktop and room.room_pet.away == room.scenery.door_open == 0


def test_it_starts_outside_if_so_set_and_is_back_when_it_leaves_the_desktop(shelf, statue, desktop):
    room = shelf.run("screenmate", statue, settings={"place": "desktop"})
    shelf.advance(1)
    assert len(desktop) == 1
    desktop.clear()
    shelf.advance(2)
    assert room.room_pet.away == 0 and "Let it out" in shelf.captions


def test_it_stays_in_and_the_reason_is_told(shelf, statue, monkeypatch):
    monkeypatch.setattr(companions, "start", lambda errand: "It is raining.")
    room = shelf.run("screenmate", statue)
    shelf.click("Let it out")
    shelf.advance(1)
    assert room.room_pet.away == 0 and "Your pet has to stay in. It is raining." in shelf.texts


def test_the_door_leads_only_to_the_garden_where_pets_may_not_go_out(shelf, statue, desktop):
    shelf.set("kiosk", True)
    shelf.run("screenmate", statue, settings={"place": "desktop"})
    tap(shelf, "door")
    assert not desktop and "Pond" in shelf.captions and "Let it out" not in shelf.captions


@pytest.mark.parametrize(("more", "grounded"), [("", True), ("y_step1=-1", False), ("[Playshelf]\nWalks=no", False)])
def test_a_classic_pet_that_only_moves_sideways_is_on_the_floor(shelf, statue, more, grounded):
    (statue / "mypet.ini").write_text(f"{INI}x_step1=-5\n{more}\n")
    assert shelf.run("screenmate", statue).room_pet.grounded == grounded


def test_a_sheet_dropped_on_the_room_offers_the_editor(shelf, statue):
    shelf.run("screenmate", statue)
    Image.new("RGB", (100, 50), RED).save(sheet := statue.parent / "sheet.png")
    shelf.drop(sheet)
    shelf.click("Edit")
    shelf.unlock()
    assert "Columns" in shelf.texts


def test_the_room_shows_a_pets_own_cursors_and_title_picture(shelf, statue):
    green, pink, teal = (0, 250, 0), (250, 0, 250), (0, 120, 120)
    Image.new("RGB", (200, 100), teal).save(statue / "title.bmp")
    for name, colour in (("over", green), ("hold", pink)):
        Image.new("RGBA", (32, 32), colour).save(file := statue / f"{name}.cur", "ICO", sizes=[(32, 32)])
        icon = file.read_bytes()
        file.write_bytes(b"\0\0\2\0" + icon[4:10] + bytes(4) + icon[14:])  # A cursor, with its hot spot top left.
    named = "Bitmap Title=title.bmp\nCursor=over.cur\nHold Cursor=hold.cur\n[Action]"
    (statue / "mypet.ini").write_text(INI.replace("[Action]", named))
    room = shelf.run("screenmate", statue)

    def colour_at(x, y):
        return shelf.screenshot().getpixel(tuple(map(round, shelf.pixel(x, y))))[:3]

    assert colour_at(*room.plan.sign.centre) == teal
    x, y = room.room_pet.rect.centre
    shelf.hover(x, y)
    assert colour_at(x + 5, y + 5) == green != colour_at(x - 5, y - 5)
    shelf.press(x, y)
    shelf.hover(x, y - 200)
    assert colour_at(x + 5, y - 195) == pink
    shelf.release(x, y - 200)
    assert colour_at(x + 5, y - 195) != pink
