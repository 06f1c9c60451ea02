"""One way of settling one question about a list, such as whether its first line is a title."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Generic, TypeVar

Value = TypeVar("Value")


@dataclass(frozen=True)
class Way(Generic[Value]):
    """Each question has a function that gives its ways, the likeliest first."""

    value: Value
    caption: str = ""
    doubt: str = ""
    """Why it may be meant instead of the likeliest, as a sentence. Empty for a way that is merely offered."""
