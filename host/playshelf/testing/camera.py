"""Paints frames off screen, with the same OpenGL code as the window."""

from __future__ import annotations

import ctypes
from functools import cache

from PIL import Image

from playshelf.shell.window.graphics import open_hidden_window
from playshelf.ui.drawing.canvas import Sketch
from playshelf.ui.drawing.geometry import Rect


class Camera:
    def __init__(self) -> None:
        self._window = open_hidden_window()
        from playshelf.ui.drawing.framebuffer import Framebuffer
        from playshelf.ui.drawing.painter import Painter

        self.painter = Painter(self._window)
        self._film = Framebuffer()

    def paint(self, sketch: Sketch, part: Rect | None = None) -> None:
        from pyglet import gl

        self._window.switch_to()
        self._film.bind(gl.GL_FRAMEBUFFER, sketch.size)
        self.painter.paint(sketch, part)

    def photograph(self, sketch: Sketch, part: Rect | None = None) -> Image.Image:
        from pyglet import gl

        self.paint(sketch, part)
        pixels = ctypes.create_string_buffer(sketch.size[0] * sketch.size[1] * 4)
        gl.glReadPixels(0, 0, *sketch.size, gl.GL_RGBA, gl.GL_UNSIGNED_BYTE, pixels)
        return Image.frombytes("RGB", sketch.size, pixels.raw, "raw", "RGBX", 0, -1)


@cache
def camera() -> Camera:
    """One for the whole process, because a context takes a tenth of a second to make."""
    return Camera()
