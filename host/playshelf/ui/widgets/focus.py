"""Where Tab and the arrow keys move the focus."""

from __future__ import annotations

from playshelf.ui.steering import ARROWS
from playshelf.ui.widgets.widget import Widget

_STEPS = {"tab": 1, "shift+tab": -1}


def next_control(controls: list[Widget], current: Widget, key: str) -> Widget | None:
    if key in _STEPS:
        return _in_order(controls, current, _STEPS[key])
    if key not in ARROWS:
        return None
    ahead = [(cost, control) for control in controls if (cost := _cost(current, control, *ARROWS[key]))]
    # Stay inside a scrolling list until its end, although what lies outside it may be nearer on screen.
    near = [entry for entry in ahead if _list_of(entry[1]) is _list_of(current)]
    seen = [entry for entry in ahead if entry[1]._kit_seen_rect().height]
    return min(near if near and _list_of(current) else seen, key=lambda entry: entry[0], default=(0, None))[1]


def _in_order(controls: list[Widget], current: Widget, step: int) -> Widget | None:
    if current not in controls:
        return None
    index = controls.index(current)
    others = (controls[(index + step * n) % len(controls)] for n in range(1, len(controls)))
    # A gallery may hold thousands, so Tab leaves it; the arrows move within it.
    in_gallery = getattr(current.parent, "_kit_one_tab_stop", False)
    return next((other for other in others if not (in_gallery and other.parent is current.parent)), None)


def _cost(start: Widget, end: Widget, dx: int, dy: int) -> float:
    """How far `end` lies in that direction, with sideways distance counting for more; 0 if it does not."""
    a, b = start._kit_window_rect(), end._kit_window_rect()
    along = (b.centre[0] - a.centre[0]) * dx + (b.centre[1] - a.centre[1]) * dy
    if along < (min(a.width, b.width) if dx else min(a.height, b.height)) / 2:
        return 0
    apart = max(a.y - b.bottom, b.y - a.bottom, 0) if dx else max(a.x - b.right, b.x - a.right, 0)
    aside = abs(b.centre[1] - a.centre[1]) if dx else abs(b.centre[0] - a.centre[0])
    return along + 6 * apart + 0.3 * aside


def _list_of(widget: Widget) -> Widget | None:
    return next((above for above in widget._kit_lineage() if above.clips and above is not widget), None)
