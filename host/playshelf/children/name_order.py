"""Puts children and groups in the order of their names."""

from __future__ import annotations

import unicodedata
from collections.abc import Iterable
from typing import Protocol, TypeVar


class _HasName(Protocol):
    @property
    def name(self) -> str: ...


Named = TypeVar("Named", bound=_HasName)


def by_name(named: Iterable[Named]) -> list[Named]:
    return sorted(named, key=lambda each: unicodedata.normalize("NFD", each.name.casefold()))
