"""Sets up children as a grown-up would have, and reads back what is stored about them."""

from collections import Counter

import pytest

from playshelf.children.household import Household
from playshelf.children.time_limits import today
from playshelf.ui import Canvas

SMALL = (640, 400)


@pytest.fixture
def no_pictures(monkeypatch):
    """Rendering them would take most of the time, and these tests look only at words."""
    monkeypatch.setattr(Canvas, "picture", lambda *_picture, **_options: True)
    monkeypatch.setattr(Canvas, "box", lambda *_box, **_options: None)


def enrol(*names, passwords=None, minutes=None, groups=None):
    """`passwords` and `minutes` go by child's name, and `groups` maps a group's name to its children's."""
    household = Household()
    children = {child.name: child for child in household.add_class(names)}
    for name, words in (passwords or {}).items():
        household.passwords.set([children[name]], words.lower().split())
    for name, limit in (minutes or {}).items():
        household.limits.set_for([children[name]], limit)
    for group, members in (groups or {}).items():
        household.groups.put([children[name] for name in members], group)
    return household


def played_elsewhere(name, seconds):
    household = Household()
    household.journal.record("time", child=household.children.named(name).id, activity="x", item=today(), value=seconds)


def seconds_played():
    """By child's name and activity."""
    household, found = Household(), Counter()
    names = {child.id: child.name for child in household.children.all}
    for event in household.journal.find("time"):
        found[names[event.child], event.activity] += event.value
    return found


def tap(shelf, captions):
    for caption in captions.split(", ") if ", " in captions else captions.split():
        shelf.click(caption)


def is_asking(shelf):
    """Whether "Who is playing?" stands in place of the menu."""
    return shelf._shell.attendance.is_asking


def play_on(shelf, seconds):
    """With the pointer moving now and then."""
    while seconds > 0:
        shelf.hover(1, 1)
        shelf.advance(min(seconds, 30))
        seconds -= 30


def started(shelf):
    shelf.ask_who()
    return shelf
