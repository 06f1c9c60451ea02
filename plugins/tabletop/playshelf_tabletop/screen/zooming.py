"""The zoom buttons, within the configuration's limits."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial

from playshelf import Host, Translator
from playshelf.ui import Button, Dialog, Slider
from playshelf_tabletop.screen.field.camera import Camera

_ = Translator(__name__)
_STEP = 25


def zoom_buttons(host: Host, camera: Camera, limits: tuple[int, int], percentages: Sequence[int]) -> dict[str, Button]:
    least, most = limits

    def zoom(percent: int) -> None:
        camera.set_zoom(percent / 100)

    def step(way: int) -> None:
        """To the next round figure."""
        zoom(way * (way * camera.percent // _STEP + 1) * _STEP)

    def ask() -> None:
        slider = Slider(camera.percent, least, most, zoom, step=5)
        host.open(Dialog.message(_("Zoom"), "🔍", slider))

    if least >= most:
        return {}
    return {
        "zoom.zoomout": Button(_("Smaller"), "less", partial(step, -1)),
        "zoom.zoomin": Button(_("Bigger"), "more", partial(step, 1)),
        "zoom.fitwidth": Button(_("Width"), "↔️", partial(camera.fit, "width")),
        "zoom.fitheight": Button(_("Height"), "↕️", partial(camera.fit, "height")),
        "zoom.fitoptimal": Button(_("Best"), "👌", partial(camera.fit, "best")),
        "zoom.fitwindow": Button(_("Window"), "🖥️", partial(camera.fit, "window")),
        **{f"zoom.{n}": Button(f"{n}%", "🔍", partial(zoom, n)) for n in percentages if least <= n <= most},
        "zoom.variable": Button(_("Any size"), "🎚️", ask),
    }
