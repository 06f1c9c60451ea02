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
        from pyglet import gl

        from playshelf.ui.drawing.painter import Painter

        self.painter = Painter(self._window)
        self._film, self._size = gl.GLuint(), (0, 0)
        gl.glGenRenderbuffers(1, ctypes.byref(self._film))
        self._holder = gl.GLuint()
        gl.glGenFramebuffers(1, ctypes.byref(self._holder))

    def paint(self, sketch: Sketch, part: Rect | None = None) -> None:
        from pyglet import gl

        self._window.switch_to()
        gl.glBindFramebuffer(gl.GL_FRAMEBUFFER, self._holder)
        if sketch.size != self._size:
            self._size = sketch.size
            gl.glBindRenderbuffer(gl.GL_RENDERBUFFER, self._film)
            gl.glRenderbufferStorage(gl.GL_RENDERBUFFER, gl.GL_RGBA8, *sketch.size)
            gl.glFramebufferRenderbuffer(gl.GL_FRAMEBUFFER, gl.GL_COLOR_ATTACHMENT0, gl.GL_RENDERBUFFER, self._film)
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
