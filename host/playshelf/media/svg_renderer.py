"""Hands a checked SVG tree to resvg, in a process of its own unless the drawing is small and plain.

resvg holds Python's lock while it works, so a big drawing would freeze the window from any thread. And patterns,
filters or clips that name one another in a ring can crash it or keep it busy for ever.
"""

from __future__ import annotations

import marshal
import signal
import subprocess
import sys
from pathlib import Path
from typing import Any
from xml.etree.ElementTree import Element, tostring

from playshelf.folders import package_folder
from playshelf.media.fitting import Size
from playshelf.media.fonts import fallback_font_file, text_font_file
from playshelf.media.svg_tree import NAMESPACE
from playshelf.portable.processes import output_of
from playshelf.problems import ContentError
from playshelf.translation import _

SECONDS_ALLOWED = 20.0
_PATIENCE = 15 if sys.platform == "linux" else 1
"""On Linux the renderer inherits a worker's low priority, and waits long on a busy computer. So it times itself."""
_SMALL_PICTURE = 400 * 400
_SMALL_MARKUP = 100_000
_PLAIN_TAGS = frozenset(
    {"svg", "g", "defs", "title", "desc", "metadata", "path", "rect", "circle", "ellipse", "line", "polyline"}
    | {"polygon", "linearGradient", "radialGradient", "stop"}
)
_COSTLY_WORDS = ("href", "dasharray", "filter")
_FAMILIES = ("font", "serif", "sans_serif", "cursive", "fantasy", "monospace")


def render_png(root: Element, box: Size, file: str) -> bytes:
    """The drawing, as large as fits the box."""
    root.set("xmlns", NAMESPACE)
    markup = tostring(root, encoding="unicode")
    tags = {element.tag for element in root.iter()}
    options: dict[str, Any] = {"svg_string": markup, "width": box[0], "height": box[1], "dpi": 96}
    options["skip_system_fonts"] = True
    if "text" in tags:
        options["font_files"] = [str(text_font_file()), str(fallback_font_file())]
        options |= {f"{family}_family": "Lexend" for family in _FAMILIES}
    is_small = box[0] * box[1] <= _SMALL_PICTURE and len(markup) <= _SMALL_MARKUP
    is_plain = tags <= _PLAIN_TAGS and not any(word in markup for word in _COSTLY_WORDS)
    return _render_here(options, file) if is_small and is_plain else _render_apart(options, file)


def _render_here(options: dict[str, Any], file: str) -> bytes:
    import resvg_py

    try:
        return resvg_py.svg_to_bytes(**options)
    except (KeyboardInterrupt, SystemExit):
        raise
    except BaseException as error:  # A panic in Rust is no ordinary Exception.
        raise _undrawable(file) from error


def _render_apart(options: dict[str, Any], file: str) -> bytes:
    script = Path(__file__).with_name("svg_process.py")
    command = [sys.executable, "-I", "-S", str(script), str(package_folder("resvg_py").parent)]
    try:
        png = output_of([*command, str(SECONDS_ALLOWED)], SECONDS_ALLOWED * _PATIENCE, marshal.dumps(options))
    except subprocess.TimeoutExpired as error:
        raise _too_slow(file) from error
    except subprocess.CalledProcessError as error:
        is_out_of_time = sys.platform == "linux" and error.returncode == -signal.SIGPROF
        raise (_too_slow if is_out_of_time else _undrawable)(file) from error
    except OSError as error:
        raise _undrawable(file) from error
    if not png:
        raise _undrawable(file)
    return png


def _too_slow(file: str) -> ContentError:
    return ContentError(file, _("This drawing takes too long to draw."), _("Save it as PNG."))


def _undrawable(file: str) -> ContentError:
    return ContentError(file, _("This SVG drawing cannot be drawn."), _("Save it as plain SVG, or as PNG."))
