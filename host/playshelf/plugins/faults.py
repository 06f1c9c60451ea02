"""An exception as a plugin's author wants to read it: by the lines of the plugin's own code."""

from __future__ import annotations

import traceback
from dataclasses import dataclass

_MOST_CALLS = 8


def authors_lines(error: BaseException, package: str) -> list[traceback.FrameSummary]:
    """The calls that led to it within that package, the innermost last."""
    modules = (str(frame.f_globals.get("__name__")) for frame, _line in traceback.walk_tb(error.__traceback__))
    calls = zip(traceback.extract_tb(error.__traceback__), modules, strict=True)
    own = [call for call, module in calls if module.partition(".")[0] == package]
    earlier = error.__cause__ or error.__context__
    return own or (authors_lines(earlier, package) if earlier else [])


@dataclass(frozen=True)
class Fault:
    """An exception in the activity `title`, whose code is in `package`."""

    title: str
    package: str
    error: BaseException

    def lines(self) -> list[traceback.FrameSummary]:
        """The last of the author's. If none of them was running, the last line that was stands for them."""
        own = authors_lines(self.error, self.package)
        return own[-_MOST_CALLS:] or traceback.extract_tb(self.error.__traceback__)[-1:]

    def message(self) -> str:
        """The exception's type and message."""
        return "".join(traceback.format_exception_only(self.error)).strip()

    def as_text(self) -> str:
        """As Python prints one, so that an editor can follow it."""
        return "".join(traceback.format_list(self.lines())) + self.message()
