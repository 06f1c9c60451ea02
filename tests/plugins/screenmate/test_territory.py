"""Where a pet and its menu may be, on monitors of different sizes."""

import pytest

from playshelf_screenmate.desktop import territory
from playshelf_screenmate.desktop.territory import Area, Monitor

LARGE, SMALL, LEFT = Area(0, 0, 1920, 1080), Area(1920, 0, 2944, 600), Area(-800, 200, 0, 800)


@pytest.mark.parametrize(
    ("point", "monitor"),
    [((1919, 5), LARGE), ((1920, 5), SMALL), ((2000, 1000), LARGE), ((2800, 700), SMALL), ((-700, 0), LEFT)],
)
def test_a_place_that_no_monitor_shows_belongs_to_the_nearest(point, monitor):
    assert territory.nearest([Monitor(each) for each in (LARGE, SMALL, LEFT)], *point).area == monitor


def test_a_panel_is_kept_clear_but_another_monitors_edge_is_no_panel():
    assert territory.clear_of_panels(LARGE, Area(0, 30, 2944, 1040)) == Area(0, 30, 1920, 1040)
    assert territory.clear_of_panels(LARGE, Area(0, 0, 2944, 560)) == LARGE
    assert territory.clear_of_panels(SMALL, Area(0, 0, 1920, 1080)) == SMALL


def test_margins_give_way_when_the_pet_would_not_fit():
    assert territory.within_margins(SMALL, [10, 20, 30, 40], (100, 100)) == Area(1930, 20, 2914, 560)
    assert territory.within_margins(SMALL, [0, 400, 0, 400], (200, 200)) == Area(1920, 200, 2944, 400)


def test_a_pet_grows_on_a_4k_monitor_and_never_outgrows_a_small_one():
    assert [Monitor(each).zoom for each in (SMALL, LARGE, Area(0, 0, 3840, 2120))] == [1, 1, 2]
    assert territory.fitting_scale(4, (300, 300), SMALL) == 2


def test_a_pet_follows_the_scale_that_is_set_and_a_4k_monitor_is_not_counted_twice():
    assert [Monitor(LARGE, scale).zoom for scale in (1.25, 2)] == [1.25, 2]
    assert [Monitor(Area(0, 0, 3840, 2160), scale).zoom for scale in (2, 3)] == [2, 3]


@pytest.mark.parametrize("corner", [(1920, 0), (2844, 500), (2400, 250), (2844, 250), (1920, 500)])
def test_the_menu_is_on_the_pets_monitor_and_not_over_the_pet(corner):
    pet = Area.at(*corner, 100, 100)
    menu = Area.at(*territory.beside(pet, (400, 400), SMALL), 400, 400)
    assert menu.left >= 1920 and menu.right <= 2944 and menu.top >= 0 and menu.bottom <= 600
    assert menu.bottom <= pet.top or menu.top >= pet.bottom or menu.right <= pet.left or menu.left >= pet.right
