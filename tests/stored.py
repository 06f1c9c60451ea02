"""What a running program has stored, which the driver does not show to a plugin's tests."""

from playshelf.children.events import LOST, WON
from playshelf.children.records import Records


def household(shelf):
    return shelf._shell.household


def playing(shelf):
    return household(shelf).children.playing


def total(household, name=None):
    """All that this child has played, or the one who is playing."""
    return Records(household).total(household.children.named(name) if name else household.children.playing)


def count(household, child, activity, *, won=True, score=0):
    """Enters a game that was played to its end."""
    household.children.settle()
    household.journal.record(WON if won else LOST, child=child.id, activity=activity, value=score)
