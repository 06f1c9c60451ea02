"""Finds controls that are off screen, too small for a child's finger, or on top of each other."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import combinations

from playshelf.shell.frame.area import AreaWidget
from playshelf.translation import _
from playshelf.ui import Widget, theme
from playshelf.ui.widgets.stage import Stage


def layout_faults(stage: Stage) -> Iterator[str]:
    controls = [control for control in stage.controls() if not isinstance(control, AreaWidget)]
    for control in controls:
        rect, seen = control._kit_window_rect(), control._kit_seen_rect().overlap(stage.rect)
        scrolls = any(above.clips and not isinstance(above, AreaWidget) for above in control._kit_lineage())
        cut = seen.width < rect.width - 1 or (seen.height < rect.height - 1 and not scrolls)
        if cut:
            yield _("{control} is off screen").format(control=_name(control))
        if min(rect.width, rect.height) < theme.LEAST_BUTTON - 0.5:
            text = _("{control} is too small: {width:.0f} by {height:.0f}, where {least} is the least")
            yield text.format(control=_name(control), width=rect.width, height=rect.height, least=theme.LEAST_BUTTON)
    for area in (control for control in stage.controls() if isinstance(control, AreaWidget)):
        for target in area.targets():
            if not area.own_rect.contains(*target.rect.centre):
                yield _("{control} is off screen").format(control=f"“{target.caption}”")
    for (one, a), (other, b) in combinations([(control, control._kit_seen_rect()) for control in controls], 2):
        if min(a.overlap(b)[2:]) > 1 and one not in other._kit_lineage():
            yield _("{control} overlaps {other}").format(control=_name(one), other=_name(other))


def _name(control: Widget) -> str:
    return f"“{control.caption}”" if control.caption else type(control).__name__
