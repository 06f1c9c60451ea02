"""The ladder: from six notes on three keys to finding a tune by ear."""

from playshelf import LadderStep

_ON_THREE_KEYS = ("02-*", "04-*", "05-*", "15-*")
_SHORT = ("01-*", "02-*", "03-*", "04-*", "08-*")
_WELL_KNOWN = (*_SHORT, "05-*")
_ON_WHITE_KEYS = ("16-*", "23-*", "24-*", "25-*", "26-*")
_WITH_SHARPS = ("27-*", "28-*", "29-*", "30-*")
_LIVELY = ("26-*", *_WITH_SHARPS)
_BY_HEART = ("13-*", "14-*", "16-*", "23-*", "24-*")

STEPS = (
    LadderStep(id="three-keys", title="Three big keys", rules={"notes": 6, "keys": 3}, content=_ON_THREE_KEYS),
    LadderStep(id="first-line", title="The first line", rules={"notes": 14, "keys": 5}, content=_WELL_KNOWN),
    LadderStep(id="echo-2", title="Echo two notes", rules={"echo": 2, "notes": 6, "keys": 3}, content=_ON_THREE_KEYS),
    LadderStep(id="short-song", title="A short song", rules={"keys": 8}, content=_SHORT),
    LadderStep(id="echo-3", title="Echo three notes", rules={"echo": 3, "notes": 14, "keys": 5}),
    LadderStep(id="song", title="A song on all the keys"),
    LadderStep(id="colours", title="Play the colours", rules={"guide": "colours", "notes": 14, "keys": 8}),
    LadderStep(id="echo-5", title="Echo five notes", rules={"echo": 5, "notes": 14, "keys": 5}),
    LadderStep(id="names", title="Play the note names", rules={"guide": "names", "notes": 20, "keys": 8}),
    LadderStep(
        id="colour-stave",
        title="A stave in colour",
        rules={"guide": "colour-stave", "notes": 20, "keys": 8},
        content=_ON_WHITE_KEYS,
    ),
    LadderStep(
        id="stave-line",
        title="Read a line of music",
        rules={"guide": "stave", "notes": 14, "keys": 8},
        content=_ON_WHITE_KEYS,
    ),
    LadderStep(id="rhythm", title="Tap the rhythm", rules={"guide": "rhythm", "notes": 32, "keys": 8}, content=_LIVELY),
    LadderStep(
        id="ear-3",
        title="Three notes by ear",
        rules={"guide": "ear", "echo": 3, "notes": 14, "keys": 5},
        content=_ON_WHITE_KEYS,
    ),
    LadderStep(id="stave", title="Read the stave", rules={"guide": "stave", "notes": 28}, content=_WITH_SHARPS),
    LadderStep(
        id="in-time", title="Play in time", rules={"guide": "time", "notes": 28, "keys": 5}, content=_ON_WHITE_KEYS
    ),
    LadderStep(id="ear", title="Find a tune by ear", rules={"guide": "ear", "notes": 12}, content=_BY_HEART),
)
