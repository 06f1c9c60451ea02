"""An exception as a plugin's author wants to read it: by the lines of the plugin's own code."""

from __future__ import annotations

import traceback


def authors_lines(error: BaseException, package: str) -> list[traceback.FrameSummary]:
    """The calls that led to it within that package, the innermost last."""
    modules = (str(frame.f_globals.get("__name__")) for frame, _line in traceback.walk_tb(error.__traceback__))
    calls = zip(traceback.extract_tb(error.__traceback__), modules, strict=True)
    own = [call for call, module in calls if module.partition(".")[0] == package]
    earlier = error.__cause__ or error.__context__
    return own or (authors_lines(earlier, package) if earlier else [])


def authors_traceback(error: BaseException, package: str, *, calls: int = 8) -> str:
    """Those lines and the exception. If none of its code was running, the last line that was stands for them."""
    lines = authors_lines(error, package)[-calls:] or traceback.extract_tb(error.__traceback__)[-1:]
    return "".join([*traceback.format_list(lines), *traceback.format_exception_only(error)]).rstrip()
