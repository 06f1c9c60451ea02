"""Opening an OpenGL window, on screen or off, or saying in plain words why there can be none."""

from __future__ import annotations

import ctypes
import os
import sys
from collections.abc import Callable
from functools import partial
from typing import Any

from playshelf.folders import package_folder
from playshelf.shell.window.window_size import usual_size
from playshelf.system import remedies
from playshelf.translation import HOST, _

_OPENGL = {"major_version": 3, "minor_version": 3, "forward_compatible": True}
_OPENGL_ES = {"major_version": 3, "minor_version": 1, "opengl_api": "gles"}
_IN_SOFTWARE = "LIBGL_ALWAYS_SOFTWARE"


class NoWindow(Exception):
    """Says why, and what a parent can do about it."""

    def __init__(self, why: str, mend: str) -> None:
        super().__init__(f"{why}\n{mend}")
        self.why, self.mend = why, mend


class NoScreen(NoWindow):
    """There is no desktop here at all."""


def open_window(size: tuple[int, int] | None, *, fullscreen: bool = False) -> Any:
    if sys.platform == "linux" and not os.environ.get("DISPLAY"):
        raise _no_screen()
    kind, screen = _load(_window_kind)
    window = _open(partial(kind, *(size or usual_size(kind.desk(screen))), resizable=True, file_drops=True), screen)
    if fullscreen:
        window.set_fullscreen(True)
    window.set_icon(_icon())
    return window


def open_hidden_window() -> Any:
    """For tests and screenshots. On Linux it needs no display."""
    import pyglet

    if sys.platform == "linux" and "pyglet.window" not in sys.modules:
        pyglet.options.headless = True
    kind, screen = _load(lambda: pyglet.window.Window)
    return _open(partial(kind, 64, 64), screen)


def _window_kind() -> Any:
    if sys.platform == "win32":
        from playshelf.shell.window.windows_window import WindowsWindow as Window
    elif sys.platform == "darwin":
        from playshelf.shell.window.macos_window import MacWindow as Window
    else:
        from playshelf.shell.window.x11_window import X11Window as Window
    return Window


def _load(find_kind: Callable[[], Any]) -> tuple[Any, Any]:
    """Gives the class of window, and the screen."""
    import pyglet

    pyglet.options.shadow_window = False
    pyglet.options.debug_gl = False
    try:
        return find_kind(), pyglet.display.get_display().get_default_screen()
    except (ImportError, OSError) as error:
        why = _("A graphics library that Playshelf needs is missing ({cause}).").format(cause=error)
        raise NoWindow(
            why, remedies.linux_packages("opengl") if sys.platform == "linux" else remedies.graphics()
        ) from error
    except Exception as error:
        if type(error).__name__ == "NoSuchDisplayException":
            raise _no_screen() from error
        raise


def _open(make: Callable[..., Any], screen: Any) -> Any:
    """A Raspberry Pi 4 or 5 has OpenGL ES 3.1 and no OpenGL 3.3. With neither, Mesa can draw on the processor."""
    import pyglet

    attempts = [partial(_open_with, make, screen, _OPENGL)]
    if sys.platform == "linux":
        attempts.append(partial(_open_with, make, screen, _OPENGL_ES))
        if not pyglet.options.headless:
            attempts.append(partial(_open_in_software, make))
    errors = []
    for attempt in attempts:
        try:
            return attempt()
        except Exception as error:  # Each platform has its own kinds of exception for this.
            errors.append(error)
    if sys.platform == "linux":
        why = _("Playshelf needs OpenGL 3.3 or OpenGL ES 3.1, and this computer's graphics offer neither ({cause}).")
    else:
        why = _("Playshelf needs OpenGL 3.3, and this computer's graphics driver does not offer it ({cause}).")
    raise NoWindow(why.format(cause=str(errors[0]) or type(errors[0]).__name__), remedies.graphics()) from errors[0]


def _open_with(make: Callable[..., Any], screen: Any, version: dict[str, Any]) -> Any:
    import pyglet

    config = screen.get_best_config(pyglet.gl.Config(double_buffer=True, depth_size=0, **version))
    if pyglet.options.headless and version is _OPENGL_ES:
        from pyglet.libs.egl import egl

        # After the version, pyglet names flags that EGL refuses for OpenGL ES.
        config._context_attrib_array[4] = egl.EGL_NONE
    window = make(caption="Playshelf", config=config, visible=False)
    info = window.context.get_info()
    if not info.have_version(version["major_version"], version["minor_version"]):
        window.close()
        raise RuntimeError(f"OpenGL {info.get_version_string()}")
    return window


def _open_in_software(make: Callable[..., Any]) -> Any:
    """Mesa reads the variable for each new connection. Programs that Playshelf starts must not inherit it."""
    from pyglet.display.xlib import XlibDisplay

    before = os.environ.get(_IN_SOFTWARE)
    os.environ[_IN_SOFTWARE] = "1"
    try:
        return _open_with(make, XlibDisplay().get_default_screen(), _OPENGL)
    finally:
        del os.environ[_IN_SOFTWARE]
        os.environ.update({_IN_SOFTWARE: before} if before else {})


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

    with Image.open(package_folder(HOST) / "icon.png") as picture:
        if sys.platform not in ("win32", "darwin"):
            return picture.copy()
        from pyglet.image import ImageData

        return ImageData(*picture.size, "RGBA", picture.tobytes(), pitch=-4 * picture.width)


def _no_screen() -> NoWindow:
    if os.environ.get("WAYLAND_DISPLAY"):
        why = _("This desktop uses Wayland. Playshelf needs XWayland there, which is missing or turned off.")
        return NoWindow(why, remedies.xwayland())
    return NoScreen(
        _("Playshelf could not find a screen to open its window on."),
        _("Start it from this computer's desktop, not from a remote or text-only login."),
    )
