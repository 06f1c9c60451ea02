"""Makes a class and its history, straight in the stores."""

import datetime
import itertools
import random

from playshelf.children.household import Household
from playshelf.store.event import Event

_numbers = itertools.count(1)


def a_class(*names, **groups):
    household = Household()
    household.add_class(names)
    for group, members in groups.items():
        household.groups.put([household.children.named(name) for name in members], group)
    return household


def noon(weeks_back):
    """On that week's Monday."""
    today = datetime.datetime.combine(datetime.date.today(), datetime.time(12))
    return today - datetime.timedelta(days=today.weekday(), weeks=weeks_back)


def event(kind, child, activity, item, value, weeks_back=0, **facts):
    at = int(noon(weeks_back).timestamp() * 1000)
    return Event(7, next(_numbers), at, kind, child.id, activity, 1, item, value, facts)


def answer(household, name, item, tries, activity="wordsearch", weeks_back=0, **facts):
    """`tries` is such as "xxv": wrong, wrong, right."""
    child = household.children.named(name)
    household.journal.add(event("answer", child, activity, item, int(t == "v"), weeks_back, **facts) for t in tries)


def played(child, activity, minutes, weeks_back=0):
    return event("time", child, activity, noon(weeks_back).date().isoformat(), minutes * 60, weeks_back)


def a_term(household, weeks=10, games=4):
    """Of made-up play, in which half the class misses "because"."""
    dice, events = random.Random(1), []
    words = ["because", "said", "friend", "people", "school", "their", "water", "once", "would", "come", "were"]
    games_of = {
        "wordsearch": {word: (0.62 / (1 + at * 0.8), {"language": "en"}) for at, word in enumerate(words)},
        "pairs": {f"{a} + {b}": (a * b / 260, {"match": str(a + b)}) for a, b in [(2, 1), (3, 4), (5, 5), (8, 7)]},
        "ispy": {letter: (0.2 if letter in "bd" else 0.02, {}) for letter in "abdmpst"},
        "slide": {},
    }
    for child, back in itertools.product(household.children.all, reversed(range(weeks))):
        for activity in dice.choices(list(games_of), [4, 3, 2, 1], k=dice.randint(games - 3, games + 3)):
            for item, (hard, facts) in games_of[activity].items():
                for right in [0, 1] if dice.random() < hard else [1]:
                    events.append(event("answer", child, activity, item, right, back, **facts))
            end = "won" if dice.random() < 0.9 else "lost"
            events.append(event(end, child, activity, f"{len(events):x}", 10, back))
            events.append(played(child, activity, dice.randint(3, 12), back))
    household.journal.add(events)
