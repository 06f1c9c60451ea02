import pytest

import stored
from desktop import rehearse


def test_a_kiosk_that_holds_the_keyboard_from_the_start_still_answers(desktop, shelf):
    shelf.set("kiosk", True)
    steps = rehearse(shelf, "Fox")
    shelf.advance(1)
    chooser = shelf.screenshot()
    desktop.open()
    desktop.follow(steps)
    desktop.until(lambda: desktop.shows(chooser), "the chooser")
    desktop.key("Escape")
    desktop.until(lambda: desktop.shows(steps[0][1]), "the menu again")


@pytest.mark.parametrize(("setting", "held"), [("fullscreen", set()), ("kiosk", {"keyboard", "pointer"})])
def test_a_full_screen_leaves_the_pointer_where_it_is_and_only_a_kiosk_holds_it(desktop, shelf, setting, held):
    stored.household(shelf).settings[setting] = True
    shelf.advance(1)
    menu, place = shelf.screenshot(), desktop.pointer()
    desktop.open()
    desktop.until(lambda: desktop.shows(menu), "the menu")
    desktop.until(lambda: desktop.holds() >= held, "the kiosk to take hold")
    assert (desktop.pointer(), desktop.holds()) == (place, held)


def test_a_kiosk_takes_hold_once_another_program_lets_go(desktop, shelf):
    """A desktop has the keyboard for as long as the shortcut that started Playshelf is held down."""
    shelf.set("kiosk", True)
    shelf.advance(1)
    menu = shelf.screenshot()
    with desktop.another_program_holding():
        desktop.open()
        desktop.until(lambda: desktop.shows(menu), "the menu")
    desktop.click(2, 2)
    desktop.until(lambda: desktop.holds() == {"keyboard", "pointer"}, "the kiosk to take hold")
