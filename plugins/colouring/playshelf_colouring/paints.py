"""The paints, and which of them is nearest to a colour."""

from __future__ import annotations

from collections.abc import Sequence

from playshelf import N_

PAINTS = {
    "#EE3B3B": N_("Red"),
    "#FF8C1A": N_("Orange"),
    "#FFDE2E": N_("Yellow"),
    "#A5E05A": N_("Light green"),
    "#22A052": N_("Green"),
    "#8ADAFF": N_("Light blue"),
    "#2F72E4": N_("Blue"),
    "#A05AD8": N_("Purple"),
    "#FF8FC4": N_("Pink"),
    "#FFD3B0": N_("Peach"),
    "#CE9459": N_("Caramel"),
    "#84512F": N_("Brown"),
    "#A3A9B5": N_("Grey"),
    "#2E2C35": N_("Black"),
    "#FFFFFF": N_("White"),
}
"""Names by colour. Black is a shade off the ink's, so that the outline still shows."""
WHITE = "#FFFFFF"


def nearest_paint(colour: Sequence[int]) -> str:
    def distance(paint: str) -> int:
        parts = zip(bytes.fromhex(paint[1:]), colour, (2, 4, 3), strict=False)
        return sum(weight * (ours - theirs) ** 2 for ours, theirs, weight in parts)

    return min(PAINTS, key=distance)
