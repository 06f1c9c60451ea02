"""The kinds of event that the journal holds about children, and the facts that each must have."""

from __future__ import annotations

import datetime

from playshelf.store.event import Event, parts_of
from playshelf.store.store import typed

WON, LOST, LEFT = "won", "lost", "left"
"""A game, with its id as the item and its score as the value. One that is left was not played to its end."""
ANSWER, HINT = "answer", "hint"
"""An answer's value is 1 if it was right."""
CREDIT = "credit"
"""Points by a game's own way of counting."""
SCORE, SIGNED = "score", "signed"
"""A line for the table that is its item; and a name or an animal for the score that is its item, the highest last."""
TALLY, BEST = "tally", "best"
"""From format 1: all that a child had played of an activity by some time, and a best score that stood in no table."""
RESET, UNDO = "reset", "undo"
"""A reset covers each run's events `up_to` a number: its child's, or everyone's. An undo names one as its item."""
DONE = "done"
"""Its child has done the set work whose id is its item."""
FINISHED = "finished"
"""Its child has won a game with the content whose mark is its item. The value is how many answers were wrong."""
JOINED = "joined"
"""Its item is the id that its child has on another computer."""
TIME = "time"
"""Whole seconds of play in an activity, or with none on the menu. Its item is the local date, as in 2026-03-14."""
MORE_TIME = "more-time"
"""Seconds that a grown-up added to a child's limit, on the date that is its item."""
STICKER, PLACED = "sticker", "placed"
"""A sticker's item is its emoji. A placing has a sticker's id as its item, and that of the highest value stands."""

_TABLE = {"unit": str, "lower_is_better": bool, "length": int}
_FACTS: dict[str, dict[str, type]] = {
    SCORE: _TABLE,
    BEST: _TABLE,
    TALLY: {"played": int, "won": int, "score": int, "points": int},
    PLACED: {"scene": str, "x": int, "y": int, "size": int},
    RESET: {"up_to": dict},
}


def checked(event: Event) -> Event:
    """For one from elsewhere. Raises KeyError, TypeError or ValueError if it could not be used."""
    facts = event.facts
    for name, kind in _FACTS.get(event.kind, {}).items():
        typed(facts[name], kind)
    if facts:
        if event.kind != ANSWER:  # Its `picture` says that it was about one, and is no animal.
            "".join((facts.get("name", ""), facts.get("picture", ""))).encode()
        for run, number in facts["up_to"].items() if event.kind == RESET else ():
            typed(number, int)
            int(run, 16)
        for id in typed(facts.get("events", []), list):
            parts_of(typed(id, str))
    if event.kind in (SCORE, BEST) and not (event.item.partition("/")[2] or "0").isdecimal():
        raise ValueError(event.item)
    return event


def date_of(event: Event) -> str:
    """As in 2026-03-14, by this computer's time zone."""
    return datetime.date.fromtimestamp(event.at // 1000).isoformat()
