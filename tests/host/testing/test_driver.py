"""Pressing the toolbar by id, naming an activity by its class, and what a listening game can tell of the voice."""

import pytest

from playshelf import Activity
from toys import plugin


class Twins(Activity):
    def start(self):
        self.pressed = []
        for id in ("left", "right"):
            self.host.toolbar.add(id, "Same", "🎈", lambda id=id: self.pressed.append(id))


def test_an_action_is_clicked_by_its_id_even_under_more(open_shelf):
    shelf = open_shelf(plugin(Twins), language="fr")
    game = shelf.run("toy")
    for id in ("right", "left", "help"):
        shelf.click_action(id)
    assert game.pressed == ["right", "left"] and shelf.dialog
    shelf.key("escape")
    with pytest.raises(LookupError, match=r"no action 'hint'.*left, right"):
        shelf.click_action("hint")
    shelf.click_action("home")
    assert shelf.activity is None


def test_an_activity_and_an_editor_are_named_by_their_classes(shelf):
    for id, enter in (("slide", shelf.run), ("wordsearch", shelf.edit)):
        kind = type(enter(id))
        shelf.home()
        assert type(enter(kind)) is kind
    with pytest.raises(LookupError, match="Twins"):
        shelf.run(Twins)


@pytest.mark.parametrize(
    ("setting", "value", "is_on", "is_audible", "said"),
    [
        ("speech", True, True, True, ["cat", "dog"]),
        ("speech", False, False, True, ["dog"]),
        ("sound", False, False, False, ["cat", "dog"]),
        ("voice", 0, False, False, ["cat", "dog"]),
    ],
)
def test_an_essential_line_is_said_with_reading_aloud_off(open_shelf, setting, value, is_on, is_audible, said):
    shelf = open_shelf(plugin(Activity))
    shelf.set(setting, value)
    voice = shelf.run("toy").host.voice
    shelf.spoken.clear()
    voice.say("cat")
    voice.say("dog", essential=True)
    assert (voice.is_on, voice.is_audible, shelf.spoken) == (is_on, is_audible, said)
