"""Pixels that OpenGL holds, top row first. Needs an OpenGL context."""

from __future__ import annotations

import ctypes
from collections.abc import Iterator
from contextlib import contextmanager

from pyglet import gl

from playshelf.ui.drawing.geometry import Rect


def copying_is_quick() -> bool:
    """Mesa's software renderer copies a texture ten times as fast as it paints it, if laid out as the window is."""
    info = gl.current_context.get_info()
    return bool(info.get_renderer().startswith("llvmpipe") and info.get_opengl_api() == "gl")


class Texture:
    """The window, here, is whatever is being painted on."""

    def __init__(self, width: int, height: int) -> None:
        self.width, self.height = width, height
        self._name, self._holder = gl.GLuint(), gl.GLuint()
        gl.glGenTextures(1, ctypes.byref(self._name))
        self.bind()
        # Mesa stores the channels in the order given, but only if their size is left to it.
        stored, order = (gl.GL_RGBA, gl.GL_BGRA) if copying_is_quick() else (gl.GL_RGBA8, gl.GL_RGBA)
        gl.glTexImage2D(gl.GL_TEXTURE_2D, 0, stored, width, height, 0, order, gl.GL_UNSIGNED_BYTE, None)
        for option in (gl.GL_TEXTURE_MIN_FILTER, gl.GL_TEXTURE_MAG_FILTER):
            gl.glTexParameteri(gl.GL_TEXTURE_2D, option, gl.GL_LINEAR)
        for option in (gl.GL_TEXTURE_WRAP_S, gl.GL_TEXTURE_WRAP_T):
            gl.glTexParameteri(gl.GL_TEXTURE_2D, option, gl.GL_CLAMP_TO_EDGE)

    def bind(self) -> None:
        gl.glBindTexture(gl.GL_TEXTURE_2D, self._name)

    def delete(self) -> None:
        gl.glDeleteFramebuffers(1, ctypes.byref(self._holder))
        gl.glDeleteTextures(1, ctypes.byref(self._name))

    def copy_from_window(self) -> None:
        """The window must be of the same size."""
        with self._bound_as(gl.GL_DRAW_FRAMEBUFFER):
            _blit((0, self.height, self.width, 0), (0, 0, self.width, self.height))

    def copy_to_window(self, x: int, y: int, to: Rect, window_height: int) -> None:
        """From that top left corner. `to` is in whole pixels from the window's top left."""
        left, top, width, height = map(round, to)
        with self._bound_as(gl.GL_READ_FRAMEBUFFER):
            _blit(
                (x, y + height, x + width, y), (left, window_height - top - height, left + width, window_height - top)
            )

    @contextmanager
    def _bound_as(self, side: int) -> Iterator[None]:
        """Makes it one side of a copy, and the window the other."""
        gl.glGetIntegerv(gl.GL_DRAW_FRAMEBUFFER_BINDING, ctypes.byref(window := gl.GLint()))
        gl.glBindFramebuffer(gl.GL_FRAMEBUFFER, window.value)
        if is_new := not self._holder:
            gl.glGenFramebuffers(1, ctypes.byref(self._holder))
        gl.glBindFramebuffer(side, self._holder)
        if is_new:
            gl.glFramebufferTexture2D(side, gl.GL_COLOR_ATTACHMENT0, gl.GL_TEXTURE_2D, self._name, 0)
        yield
        gl.glBindFramebuffer(gl.GL_FRAMEBUFFER, window.value)


def _blit(source: tuple[int, int, int, int], target: tuple[int, int, int, int]) -> None:
    gl.glBlitFramebuffer(*source, *target, gl.GL_COLOR_BUFFER_BIT, gl.GL_NEAREST)
