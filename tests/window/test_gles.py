"""A Raspberry Pi's graphics, as Mesa imitates them, and graphics that are older still."""

import subprocess
import sys

from PIL import Image, ImageChops

PI = {"MESA_GL_VERSION_OVERRIDE": "3.1", "MESA_GLSL_VERSION_OVERRIDE": "140", "MESA_GLES_VERSION_OVERRIDE": "3.1"}
OFF_SCREEN = """
import sys
from playshelf.testing import Driver

with Driver() as shelf:
    shelf.advance(1)
    shelf.screenshot().save(sys.argv[1])
    from pyglet import gl
    print(gl.current_context.get_info().get_version_string())
"""
OLD_CARD = """
import os
from playshelf.shell.window import graphics

real = graphics._open_with

def only_in_software(*arguments):
    assert os.environ.get("LIBGL_ALWAYS_SOFTWARE") == "1"
    return real(*arguments)

graphics._open_with = only_in_software
print(graphics.open_window(None).context.get_info().get_renderer(), os.environ.get("LIBGL_ALWAYS_SOFTWARE"))
"""


def python(desktop, *words, **environment):
    command = [sys.executable, "-c", *words]
    return subprocess.run(command, env=desktop.environment(**environment), stdout=subprocess.PIPE, text=True).stdout


def same(one, other):
    """But for rounding."""
    return max(most for _least, most in ImageChops.difference(one, other).getextrema()) <= 1


def test_opengl_es_paints_the_same_pixels_off_screen_and_on(desktop, shelf, tmp_path):
    shelf.advance(1)
    menu = shelf.screenshot()
    assert python(desktop, OFF_SCREEN, tmp_path / "es.png", **PI).startswith("OpenGL ES 3.1")
    assert same(menu, Image.open(tmp_path / "es.png"))
    desktop.open(**PI)
    desktop.follow([])
    desktop.until(lambda: same(menu, desktop.screen()), "the menu")


def test_where_the_card_offers_neither_the_processor_draws(desktop, monkeypatch):
    monkeypatch.delenv("LIBGL_ALWAYS_SOFTWARE", raising=False)
    told = python(desktop, OLD_CARD).split()
    assert (told[0], told[-1]) == ("llvmpipe", "None")
