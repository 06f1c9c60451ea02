"""Opening an OpenGL window, on screen or off, or saying in plain words why there can be none."""

from __future__ import annotations

import ctypes
import os
import sys
from typing import Any

from playshelf.folders import package_folder
from playshelf.translation import HOST, _

USUAL_SIZE = 1280, 800
LEAST_SIZE = 480, 360
_ROOM_FOR_BARS = 70
_DEBIAN_LINE = "sudo apt install libgl1 libegl1 libgl1-mesa-dri libx11-6 libxrender1"


class NoWindow(Exception):
    """Its text is a sentence that a parent can act on."""


def open_window(size: tuple[int, int] | None, *, fullscreen: bool = False) -> Any:
    if sys.platform.startswith("linux") and not os.environ.get("DISPLAY"):
        raise NoWindow(_no_screen())
    window = _open(size, resizable=True, file_drops=True, fullscreen=fullscreen)
    window.set_icon(_icon())
    return window


def open_hidden_window() -> Any:
    """For tests and screenshots. On Linux it needs no display."""
    import pyglet

    if sys.platform.startswith("linux") and "pyglet.window" not in sys.modules:
        pyglet.options.headless = True
    return _open((64, 64))


def _open(size: tuple[int, int] | None, *, fullscreen: bool = False, **style: bool) -> Any:
    import pyglet

    pyglet.options.shadow_window = False
    pyglet.options.debug_gl = False
    try:
        from pyglet import gl

        if sys.platform.startswith("linux") and style.get("file_drops"):
            from playshelf.shell.x11_window import X11Window as Window
        else:
            from pyglet.window import Window  # type: ignore[no-redef]

        screen = pyglet.display.get_display().get_default_screen()
    except (ImportError, OSError) as error:
        text = _("A graphics library that Playshelf needs is missing ({cause}). On Debian or Ubuntu, run: {line}")
        raise NoWindow(text.format(cause=error, line=_DEBIAN_LINE)) from error
    except Exception as error:
        raise NoWindow(_no_screen()) from error
    width, height = size or _size_for(screen.width, screen.height)
    try:
        config = gl.Config(double_buffer=True, depth_size=0, major_version=3, minor_version=3, forward_compatible=True)
        window = Window(width, height, "Playshelf", config=config, visible=False, **style)
        if not window.context.get_info().have_version(3, 3):
            raise RuntimeError(f"OpenGL {window.context.get_info().get_version_string()}")
    except Exception as error:  # Each platform has its own kinds of exception for this.
        text = _(
            "Playshelf needs OpenGL 3.3, and this computer's graphics driver does not offer it ({cause}). "
            "Update the graphics driver. On Linux you can also start it with LIBGL_ALWAYS_SOFTWARE=1, after: {line}"
        )
        raise NoWindow(text.format(cause=error or type(error).__name__, line=_DEBIAN_LINE)) from error
    if fullscreen:
        window.set_fullscreen(True)
    return window


def flip_keeps_pixels(window: Any) -> bool:
    """Flips a painted frame, and says whether the next may be painted over it, only where it differs.

    OpenGL does not promise that, so it is relied on only with Mesa's software renderer, which needs it and has but
    one buffer. A graphics card paints a whole frame in no time.
    """
    from pyglet import gl

    def row() -> bytes:
        width, height = window.get_framebuffer_size()
        pixels = ctypes.create_string_buffer(width * 4)
        gl.glReadPixels(0, height // 2, width, 1, gl.GL_RGBA, gl.GL_UNSIGNED_BYTE, pixels)
        return pixels.raw

    painted = row() if window.context.get_info().get_renderer().startswith("llvmpipe") else None
    window.flip()
    return painted is not None and painted == row()


def _icon() -> Any:
    """icon.png is icon.svg, drawn beforehand so that the menu need not wait for the renderer."""
    from PIL import Image
    from pyglet.image import ImageData

    with Image.open(package_folder(HOST) / "icon.png") as picture:
        return ImageData(*picture.size, "RGBA", picture.tobytes(), pitch=-4 * picture.width)


def _size_for(width: int, height: int) -> tuple[int, int]:
    return min(USUAL_SIZE[0], width), USUAL_SIZE[1] if height >= USUAL_SIZE[1] else height - _ROOM_FOR_BARS


def _no_screen() -> str:
    return _(
        "Playshelf could not find a screen to open its window on. "
        "Start it from this computer's desktop, not from a remote or text-only login."
    )
