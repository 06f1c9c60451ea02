"""A child who grants her pet's wishes, teaches it tricks and takes it into the garden."""

from itertools import combinations
from pathlib import Path

import pytest
from PIL import Image

import playshelf_screenmate
from switches import scan_to

pytestmark = pytest.mark.usefixtures("few_frames")

FROG = Path(playshelf_screenmate.__file__).parent / "content" / "frog"


@pytest.fixture
def shelf(open_shelf):
    return open_shelf(size=(640, 400))


def press(shelf, *captions):
    for caption in captions:
        next(target for target in shelf.activity.targets() if target.caption == caption).press()


def ask(shelf, *tricks):
    for trick in tricks:
        next(target for target in shelf.activity.targets() if target.id == trick).press()


def skip_to_last_act(shelf):
    wishing = shelf.activity.wishing
    for act in wishing.acts[:2]:
        ask(shelf, *act.wanted[act.given :])
        shelf.advance(1.9)
    return wishing.wish


@pytest.mark.slow
def test_every_wish_is_granted_by_presses_alone_and_next_keeps_the_pet_and_its_hat(shelf):
    room = shelf.run("screenmate", seed=None, settings={"speed": 300})
    pet, climbed = shelf.game.source, []
    assert pet.name == "cat"
    press(shelf, "Hats")
    while shelf.game.step not in climbed:
        climbed.append(shelf.game.step)
        assert "Hint" in shelf.texts
        for _press in range(60):
            if room.wishing.is_over:
                break
            if room.wishing.wish.granted or room.stage.is_playing:
                shelf.advance(3.1)
                continue
            place = room.wishing.next_place.centre
            min(room.targets(), key=lambda each: abs(complex(*each.rect.centre) - complex(*place))).press()
            for _moment in range(20):
                shelf.advance(0.2 if room.toys.treats else 0)
        shelf.advance(3.1 if room.on_stage else 0.9)
        hat = room.room_pet.hat
        shelf.click("Next")
        assert shelf.game.source == pet and room.room_pet.hat == hat
    assert len(climbed) == 17 and climbed[-1] == "gala"


def test_a_wish_that_is_left_costs_nothing_and_one_that_is_granted_is_not_asked_again(shelf):
    shelf.run("screenmate", FROG, seed=None)
    shelf.click("Lamp")
    shelf.click("Home")
    shelf.run("screenmate", FROG, seed=None)
    assert shelf.game.step == "stroke"
    for caption in ("Your pet", "Ball", "Your pet"):
        assert "win" not in shelf.sounds
        press(shelf, caption)
    shelf.advance(1)
    shelf.click("Plant")
    shelf.click("Ball")
    shelf.click("Home")
    shelf.run("screenmate", FROG, seed=None)
    shelf.advance(0.1)
    room = shelf.activity
    assert (shelf.game.step, room.scenery.night, room.furniture.blooms) == ("feed", 1, 1)


def test_the_lamp_outlasts_a_power_cut_after_a_wish_is_granted(shelf):
    shelf.run("screenmate", FROG, seed=None)
    shelf.click("Lamp")
    for caption in ("Your pet", "Ball", "Your pet"):
        press(shelf, caption)
    shelf.advance(1)
    assert "win" in shelf.sounds
    shelf.power_cut()
    room = shelf.run("screenmate", FROG, seed=None)
    assert (shelf.game.step, room.scenery.night) == ("feed", 1)


def test_a_trick_is_taught_with_two_switches_and_outlasts_a_power_cut(shelf):
    shelf.set("switches", "two")
    shelf.run("screenmate", FROG)
    for caption in ("Teach a trick", "Star", "Star", "Star"):
        assert "Hop" not in shelf.captions
        scan_to(shelf, caption)
    shelf.power_cut()
    room = shelf.run("screenmate", FROG)
    press(shelf, "Hop")
    shelf.advance(0.25)
    assert room.trainer.pose.up > 0.3


def test_the_hat_and_the_flowers_outlast_a_power_cut(shelf):
    room = shelf.run("screenmate", FROG, seed=None)
    press(shelf, "Hats", "Plant", "Door", "Flowers")
    hat = room.room_pet.hat
    shelf.power_cut()
    room = shelf.run("screenmate", FROG, seed=None)
    assert hat and (room.room_pet.hat, room.furniture.blooms, room.garden.flowers) == (hat, 1, 2)


def test_each_wish_is_said_and_the_next_comes_by_itself(shelf):
    shelf.run("screenmate", FROG, step="stroke")
    shelf.advance(0.4)
    press(shelf, "Your pet")
    shelf.advance(1.1)
    assert shelf.spoken[-2:] == ["Stroke me, please!", "Throw the ball for me!"]


def test_a_slip_starts_a_remembered_row_again_and_backwards_means_backwards(shelf):
    wishing = shelf.run("screenmate", FROG, step="backwards").wishing
    shelf.sounds.clear()
    shelf.click("Wish")
    shelf.advance(4.2)
    shown = [sound for sound in shelf.sounds if sound in shelf.activity.trainer.known]
    assert len(shown) == 4
    ask(shelf, shown[3], next(trick for trick in ("hop", "spin", "bow") if trick not in shown[2:]))
    assert wishing.wish.cells == [""] * 4
    assert wishing.board.slip[0] == shown[3] and "Not that one. Try again!" in shelf.texts
    ask(shelf, *reversed(shown))
    assert wishing.wish.granted


def test_a_show_must_add_up_and_a_trick_can_be_taken_out_again(shelf):
    wish = shelf.run("screenmate", FROG, step="plan-4").wishing.wish
    shows = {show: sum(wish.stars[trick] for trick in show) == wish.total for show in combinations(wish.stars, 4)}
    wrong, right = min(shows, key=shows.get), max(shows, key=shows.get)
    ask(shelf, *wrong)
    assert not wish.granted
    ask(shelf, *wrong, *right)
    assert wish.granted


def test_the_pet_does_the_whole_routine_as_a_show_and_is_applauded(shelf):
    shelf.run("screenmate", FROG, step="copy")
    wish = skip_to_last_act(shelf)
    ask(shelf, *wish.wanted, "hop")
    shelf.sounds.clear()
    shelf.advance(7.3)
    assert [sound for sound in shelf.sounds if sound in (*wish.wanted, "applause")] == [*wish.wanted, "applause"]


def test_a_show_keeps_its_acts_and_wins_a_costume_that_outlasts_a_power_cut(shelf):
    room = shelf.run("screenmate", FROG, step="plan-3", seed=None)
    first = room.stage.backdrop
    last = skip_to_last_act(shelf)
    assert room.stage.backdrop != first and "win" not in shelf.sounds
    shelf.click("Home")
    room = shelf.run("screenmate", FROG, seed=None)
    ask(shelf, *last.wanted[last.given :])
    assert "win" not in shelf.sounds and room.room_pet.hat == "👒"
    shelf.power_cut()
    room = shelf.run("screenmate", FROG, seed=None)
    assert room.room_pet.hat == "👒" and room.wardrobe.prize == "🐥"


def test_a_gala_mixes_its_puzzles_and_ends_with_her_own_show_which_is_kept(shelf):
    room = shelf.run("screenmate", FROG, step="gala", seed=None)
    assert len({act.kind for act in room.wishing.acts}) == 4
    last = skip_to_last_act(shelf)
    ask(shelf, *last.wanted[last.given :])
    shelf.advance(3.1)
    press(shelf, "Play", "Backdrop")
    ask(shelf, "spin", "hop", "bow", "slot-1")
    backdrop = room.stage.backdrop
    assert not room.wishing.is_over
    shelf.sounds.clear()
    press(shelf, "Play")
    shelf.advance(3.5)
    heard = [sound for sound in shelf.sounds if sound in ("spin", "hop", "bow", "applause")]
    assert heard == ["spin", "bow", "applause"] and room.wishing.is_over
    shelf.power_cut()
    room = shelf.run("screenmate", FROG, step="copy", seed=None)
    press(shelf, "My show")
    ask(shelf, room.wishing.wish.next)
    assert room.own_show.routine[:2] == ["spin", "bow"] and room.stage.backdrop == backdrop
    press(shelf, "Back to the puzzle")
    assert not room.wishing.wish.done


@pytest.mark.parametrize(
    ("step", "doors", "way"), [("garden", 0, "Let's go to the garden!"), ("find", 1, "Let's go back inside!")]
)
def test_a_wish_for_something_elsewhere_says_the_way_and_is_said_on_arrival(shelf, step, doors, way):
    room = shelf.run("screenmate", FROG, step=step)
    press(shelf, *["Door"] * doors)
    shelf.advance(1.1)
    press(shelf, "Your pet")
    assert way in shelf.spoken[-1] and room.wishing.next_place == room.plan.door
    press(shelf, "Door")
    shelf.advance(1.1)
    assert way not in shelf.spoken[-1]


def test_the_stage_door_leads_to_the_room_and_the_bubble_leads_back_to_the_same_puzzle(shelf):
    room = shelf.run("screenmate", FROG, step="long-pattern")
    wish = room.wishing.wish
    ask(shelf, wish.next)
    assert "Lamp" not in shelf.captions
    press(shelf, "Door")
    shelf.advance(1)
    ask(shelf, wish.next)
    assert "Lamp" in shelf.captions and len(wish.done) == wish.given + 1
    press(shelf, "Wish")
    ask(shelf, *wish.wanted[wish.given + 1 :])
    assert wish.granted


@pytest.mark.parametrize("size", [(1280, 800), (800, 1280)])
def test_each_thing_does_something_of_its_own_and_the_door_leads_out_and_back(open_shelf, size):
    shelf = open_shelf(size=size)
    room = shelf.run("screenmate", FROG)
    for caption in ("Curtains", "Plant", "Hats", "Toys"):
        shelf.click(caption)
    assert room.furniture.closed and room.furniture.blooms and room.room_pet.hat and "Wool" in shelf.captions
    assert not room.toys.treats
    shelf.click("Door")
    shelf.sounds.clear()
    for caption in ("Pond", "Cloud", "Trampoline", "Bubbles", "Flowers", "Apple tree"):
        shelf.click(caption)
    assert {"splash", "drip", "boing", "blow", "lift", "swish"} <= set(shelf.sounds)
    assert [treat.picture for treat in room.toys.treats] == ["🍎"]
    shelf.click("Door")
    assert "Curtains" in shelf.captions and "Pond" not in shelf.captions


def test_her_newest_painting_hangs_in_the_room(shelf):
    gallery = shelf.run("screenmate", FROG).host.gallery
    gallery.hang("teal", lambda: Image.new("RGB", (200, 150), (0, 120, 120)))
    shelf.advance(0.1)
    frame = shelf.run("screenmate", FROG).place_of("painting")
    assert shelf.screenshot().getpixel(tuple(map(round, shelf.pixel(*frame.centre))))[:3] == pytest.approx(
        (0, 120, 120), abs=3
    )
