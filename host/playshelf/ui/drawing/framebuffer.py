"""Pixels off screen that OpenGL can paint on and copy from. Needs an OpenGL context."""

from __future__ import annotations

import ctypes

from pyglet import gl


class Framebuffer:
    def __init__(self) -> None:
        self._pixels, self._holder = gl.GLuint(), gl.GLuint()
        gl.glGenRenderbuffers(1, ctypes.byref(self._pixels))
        gl.glGenFramebuffers(1, ctypes.byref(self._holder))
        self._size = 0, 0

    def bind(self, target: int, size: tuple[int, int]) -> None:
        """As the framebuffer to draw on, read from, or both. At a new size it loses what it held."""
        gl.glBindFramebuffer(target, self._holder)
        if size != self._size:
            self._size = size
            gl.glBindRenderbuffer(gl.GL_RENDERBUFFER, self._pixels)
            gl.glRenderbufferStorage(gl.GL_RENDERBUFFER, gl.GL_RGBA8, *size)
            gl.glFramebufferRenderbuffer(target, gl.GL_COLOR_ATTACHMENT0, gl.GL_RENDERBUFFER, self._pixels)
