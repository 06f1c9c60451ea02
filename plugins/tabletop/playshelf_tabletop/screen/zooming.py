"""The zoom commands, within the configuration's limits."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial

from playshelf import Host, Translator
from playshelf.ui import Dialog, Slider
from playshelf_tabletop.screen.field import Field
from playshelf_tabletop.screen.menu import Command

_ = Translator(__name__)
_STEP = 25


def zoom_commands(host: Host, field: Field, limits: tuple[int, int], percentages: Sequence[int]) -> dict[str, Command]:
    least, most = limits

    def zoom(percent: float) -> None:
        field.set_zoom(max(least, min(most, round(percent))))

    def step(way: int) -> None:
        """To the next round figure."""
        zoom(way * (way * round(field.percent) // _STEP + 1) * _STEP)

    def ask() -> None:
        slider = Slider(max(least, min(most, round(field.percent))), least, most, zoom, step=5)
        host.open(Dialog.message(_("Zoom"), "🔍", slider))

    if least >= most:
        return {}
    return {
        "zoom.zoomout": Command(_("Smaller"), "less", partial(step, -1)),
        "zoom.zoomin": Command(_("Bigger"), "more", partial(step, 1)),
        "zoom.fitwidth": Command(_("Width"), "↔️", partial(field.fit, "width")),
        "zoom.fitheight": Command(_("Height"), "↕️", partial(field.fit, "height")),
        "zoom.fitoptimal": Command(_("Best"), "👌", partial(field.fit, "best")),
        "zoom.fitwindow": Command(_("Window"), "🖥️", partial(field.fit, "window")),
        **{f"zoom.{n}": Command(f"{n}%", "🔍", partial(zoom, n)) for n in percentages if least <= n <= most},
        "zoom.variable": Command(_("Any size"), "🎚️", ask),
    }
