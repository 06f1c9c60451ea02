"""What is wrong with a piece of content, said so that its maker can mend it."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Literal


@dataclass(frozen=True, kw_only=True)
class Problem:
    """An error means that the content cannot be used as it is; a warning costs one item at most."""

    severity: Literal["error", "warning"]
    file: str
    message: str
    line: int | None = None

    def __str__(self) -> str:
        return f"{self.file}:{self.line}: {self.message}" if self.line else f"{self.file}: {self.message}"


class ContentError(Exception):
    """Content that cannot be read at all. `cause` and `mend` are whole sentences."""

    def __init__(self, file: str, cause: str, mend: str = "", line: int | None = None) -> None:
        super().__init__(file, cause, mend, line)
        self.file, self.cause, self.mend, self.line = file, cause, mend, line

    def problem(self, severity: Literal["error", "warning"] = "error") -> Problem:
        """The same as an entry for a list of problems."""
        return Problem(severity=severity, file=self.file, line=self.line, message=f"{self.cause} {self.mend}".strip())

    def __str__(self) -> str:
        return str(self.problem())
