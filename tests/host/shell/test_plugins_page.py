"""The pages Plugins and About."""

import re
from pathlib import Path

from PIL import ImageChops, ImageStat

import playshelf
from playshelf.media import load_picture
from throwaway import install


def turn_to(shelf, page):
    shelf.click("Grown-ups")
    shelf.unlock()
    shelf.click(page)


def test_a_plugin_is_turned_off_and_on_again(open_shelf):
    shelf = open_shelf()
    turn_to(shelf, "Plugins")
    assert any("all your rights" in text for text in shelf.texts)
    assert {"Colouring, Dot to Dot", f"colouring, version {playshelf.__version__}"} <= set(shelf.texts)
    shelf.click("colouring")
    shelf.click("Home")
    assert "I Spy" in shelf.captions and not {"Colouring", "Dot to Dot"} & set(shelf.captions)
    shelf = open_shelf()
    assert "Colouring" not in shelf.captions
    turn_to(shelf, "Plugins")
    shelf.control("colouring").take_focus()
    shelf.key("tab", "shift+tab", "space", "escape")
    assert {"Colouring", "Dot to Dot"} <= set(shelf.captions)


def test_a_broken_plugin_says_why_and_is_tried_again(open_shelf, tmp_path, monkeypatch):
    install(tmp_path / "site", "rockets", before="import rocket_fuel", order=0)
    monkeypatch.syspath_prepend(tmp_path / "site")
    shelf = open_shelf()
    turn_to(shelf, "Plugins")
    assert any(text.startswith("Broken:") and "rocket_fuel" in text for text in shelf.texts)
    (tmp_path / "site/rocket_fuel.py").touch()
    shelf.click("Try again")
    assert "Rockets" in shelf.texts and "Try again" not in shelf.captions
    shelf.click("Home")
    assert "rockets" in shelf._shell.menu._tiles


def test_about_has_the_folders_and_all_that_the_readme_credits(shelf, home):
    turn_to(shelf, "About")
    seen = list(shelf.texts)
    for _page in range(2):
        shelf.key("pagedown")
        shelf.advance(0.5)
        seen += shelf.texts
    assert f"Playshelf {playshelf.__version__}" in seen and str(home / "data") in "".join(seen).replace("\n", "")
    credits = (Path(__file__).parents[3] / "README.md").read_text().partition("## Credits")[2]
    names = set(re.findall(r"(?<=[ \[`])(?:[A-Z][\w.]*\w|\d\.\d|en_[\w-]+)", credits)) - {
        "The",
        "These",
        "LICENCES.txt",
    }
    assert len(names) > 10 and not [name for name in names if name not in " ".join(seen)]


def test_the_windows_icon_is_the_launchers():
    folder = Path(playshelf.__file__).parent
    drawn = load_picture(folder / "icon.png")
    difference = ImageChops.difference(drawn, load_picture(folder / "icon.svg", drawn.width))
    assert max(ImageStat.Stat(difference).mean) < 1


def test_plugins_and_about_are_tabs_under_settings_which_the_keyboard_reaches(shelf):
    turn_to(shelf, "Bin")
    assert not {"Plugins", "About"} & set(shelf.captions)
    shelf.click("Settings")
    shelf.key("tab", "tab", "space")
    assert f"Playshelf {playshelf.__version__}" in shelf.texts
    shelf.key("shift+tab", "space")
    assert "colouring" in shelf.captions
