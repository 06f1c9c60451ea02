"""Works round what Wine 8 lacks and Windows has. The rig makes it the installed Python's sitecustomize.py."""

import _winapi
import os
import sys
from importlib.machinery import PathFinder

_ROOT_WINDOW = 2
_PRIVILEGE_NOT_HELD = 1314

# Python does without both of these. Each would call a function that Wine has only as a stub, which ends the process.
sys.modules["_wmi"] = None
del _winapi.CopyFile2


def _refuse_link(target, link, *_more, **_options):
    """As Windows does for an ordinary user. Wine says that it has made the link, and has not."""
    raise OSError(None, "A required privilege is not held by the client", str(link), _PRIVILEGE_NOT_HELD)


os.symlink = _refuse_link


class _AfterImport:
    """Changes a module as soon as it has run, without importing it any earlier."""

    def __init__(self, name, change):
        self._name, self._change = name, change

    def find_spec(self, name, path, target=None):
        if name != self._name or not (spec := PathFinder.find_spec(name, path)):
            return None
        execute = spec.loader.exec_module

        def execute_and_change(module):
            execute(module)
            self._change(module)

        spec.loader.exec_module = execute_and_change
        return spec


def _draw_on_the_outer_window(win32):
    """pyglet draws in a child window, where Wine shows nothing of software OpenGL. Nor has Wine blurred glass."""
    user32, get_dc = win32._user32, win32._user32.GetDC
    user32.GetDC = lambda window: get_dc(user32.GetAncestor(window, _ROOT_WINDOW) if window else window)
    win32._dwmapi.DwmEnableBlurBehindWindow = lambda *_arguments: 0


sys.meta_path.insert(0, _AfterImport("pyglet.libs.win32", _draw_on_the_outer_window))
