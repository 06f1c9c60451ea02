"""Walks the screens in both languages, to catch text that never went through gettext, or that French overfills."""

import re
from pathlib import Path
from unittest import mock

import pytest

from playshelf import Translator
from playshelf.library import library
from playshelf.shell.common.toolbar import ToolbarWidget
from playshelf.shell.grown_ups.pages import PAGES
from playshelf.shell.lock.lock import Lock
from playshelf.ui import Dialog
from playshelf.ui.drawing import lettering
from playshelf.ui.drawing.pictures import Pictures
from throwaway import EXTRAS

ACTIVITIES = ["pairs", "slide", "wordsearch", "ispy", "colouring", "dot2dot", "music", "screenmate", "eights", "ludo"]
ROOT = Path(__file__).parents[1] / "plugins"
EDITED = {
    "pairs": "slide/*/content/train.svg",
    "wordsearch": "wordsearch/*/content/*farm*",
    "ispy": "ispy/*/content/*farm*",
    "dot2dot": "colouring/*/content/dots/*star*",
    "screenmate": "screenmate/*/content/cat",
}
TABS = {"pairs": ["Games", "Style", "About"], "screenmate": ["Frames", "Movement", "What next", "Pet"]}
SAME_IN_FRENCH = set(
    """
    Playshelf OK options scores style version stop notes abc
    pairs slide wordsearch ispy colouring music screenmate tabletop
    jigsaw letters maze numbers
    camping jungle pirates train caramel orange hamster rat badges zoom marimba fanfare boing action Pip Ginger
    disco piano reggae rock samba swing xylophone
    """.lower().split()
)
"""Words that French spells alike, the names of the plugins, and the pets' own. Files and paths are passed over."""
SMALLEST = 11
"""Pixels at 1024x600, where a caption has 15. Text that was shrunk below this cannot be read."""


class Walk:
    def __init__(self, shelf):
        self.shelf, self.shell, self.stage = shelf, shelf._shell, shelf._stage
        self.shell.services.sealed = True
        self.texts, self.cramped = set(), set()

    def look(self):
        with mock.patch.object(lettering, "fit", self._fit):
            self.texts.update(self.shelf.texts)

    def _fit(self, text, width, height, size, bold, fit=lettering.fit):
        pixels, lines = fit(text, width, height, size, bold)
        if "".join(lines).count("…") > text.count("…") or pixels < min(size, SMALLEST):
            self.cramped.add(text)
        return pixels, lines

    def press(self, button):
        """Looks at what it opens, and comes back."""
        self.shelf._do(button.click)
        if isinstance(self.stage.top, Lock):
            self.shelf.unlock()
        self.look()
        self.close_dialogs()

    def close_dialogs(self):
        while isinstance(self.stage.top, Dialog):
            self.look()
            self.stage.close(self.stage.top)

    def press_toolbar(self):
        self.close_dialogs()
        self.look()
        screen = self.stage.top
        for button in self.stage.controls():
            bar = next((each for each in button._kit_lineage() if isinstance(each, ToolbarWidget)), None)
            if bar and button is not bar.home and button.icon not in ("✏️", "▶️") and self.stage.top is screen:
                self.press(button)

    def activity(self, id):
        self.shelf.run(id, intro=True)
        self.look()
        if (play := Translator("playshelf")("Play")) in self.shelf.captions:
            self.shelf.click(play)
        self.press_toolbar()
        for button in self.shelf._under_more():
            self.press(button)
        if self.shell.catalogue.find(id).spec.editor:
            self.editor(id)

    def editor(self, id):
        """Empty, and then with bundled content, on each of its tabs."""
        self.shell.services.sealed = False
        for path in (None, next(ROOT.glob(EDITED[id]))):
            self.shelf.edit(id, path)
            self.close_dialogs()
            self.look()
        for caption in TABS.get(id, ()):
            self.shelf.click(Translator(f"playshelf_{id}")(caption))
            self.look()
        self.press(self.shell.visit.frame.toolbar.help)

    def shell_screens(self):
        self.look()
        for screen in (self.shell.gallery, self.shell.stickers):
            self.shelf._do(screen)
            self.shelf.key("f1")
            self.look()
        self.press(self.shelf.control(Translator("playshelf")("Scenes")))
        self.shelf._do(self.shell.enter_grown_ups)
        for page in PAGES:
            self.shelf._do(self.shell.grown_ups.turn_to, page)
            self.look()
            self.shelf.key("f1")
            self.look()
            self.shelf.key("escape")


def is_english(text):
    words = re.findall(r"[^\W\d_]{2,}", re.sub(r"\S*[/\\]\S*|\w+\.\w{3}\b", "", text).lower())
    return not SAME_IN_FRENCH.issuperset(words)


@pytest.fixture(autouse=True)
def _words_only(monkeypatch, home):
    """Rendering and long lists would take most of the time. The file browser must not list the real home folder."""
    dot = lettering.render(".", 8, False)
    monkeypatch.setattr(lettering, "render", lambda *_text: dot)
    monkeypatch.setattr(Pictures, "bitmap", lambda *_picture: (dot.bitmap, True))
    monkeypatch.setattr(library, "_items", lambda *where, items=library._items: items(*where)[:2])
    (home / "1").mkdir(parents=True)
    monkeypatch.setenv("HOME", str(home / "1"))


@pytest.mark.parametrize("place", ["shell", *ACTIVITIES, *EXTRAS])
@pytest.mark.slow
def test_every_screen_is_in_french_and_fits(open_shelf, place):
    walks = []
    for language in ("en", "fr"):
        walk = Walk(open_shelf(language=language, size=(1024, 600)))
        walk.shell_screens() if place == "shell" else walk.activity(place)
        walks.append(walk)
    english, french = walks
    assert len(french.texts) > 15
    unchanged = sorted(filter(is_english, english.texts & french.texts))
    assert not unchanged, f"The same in both languages: {unchanged}"
    assert not french.cramped, f"Cut short or too small: {french.cramped}"
