"""The colours and pictures that the keys, the strip and the buttons share."""

from pathlib import Path

ART = Path(__file__).parent / "art"
NOTE, STOP, CLEF = ART / "note.svg", ART / "stop.svg", ART / "clef.svg"

# From C upwards. A black key has the colour between its neighbours'.
_RAINBOW = (
    *("#F2484B", "#F86C39", "#FF9226", "#FFB122", "#FFD21F", "#5FC944"),
    *("#38C37F", "#1FBFC4", "#2F9FE0", "#4A7DF0", "#7C69EE", "#B45CE8"),
)


def colour_of(pitch: int) -> str:
    return _RAINBOW[pitch % 12]
