"""One way of settling one question about a list, such as whether its first line is a title."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Generic, TypeVar

from playshelf.translation import _

Value = TypeVar("Value")


@dataclass(frozen=True)
class Way(Generic[Value]):
    """Each question has a function that gives its ways, the likeliest first."""

    value: Value
    caption: str = ""
    doubt: str = ""
    """Why it may be meant instead of the likeliest, as a sentence. Empty for a way that is merely offered."""


def may_be_heading(text: str) -> str:
    return _("“{text}” was taken for a word, and may be a heading.").format(text=text)


def may_be_word(text: str) -> str:
    return _("“{text}” was taken for a heading, and may belong in the list.").format(text=text)


def may_be_one_word(text: str) -> str:
    return _("“{text}” was taken for several words, and may be one.").format(text=text)
