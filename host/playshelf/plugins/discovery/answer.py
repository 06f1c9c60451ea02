"""What a plugin said when asked, and its JSON form for the pipe and the cache. Nothing in it is translated."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import fields, is_dataclass
from typing import Any, NamedTuple

from playshelf.contract import spec
from playshelf.contract.spec import ActivitySpec, ContentPack
from playshelf.translation import _

LONGEST_DETAIL = 400


class Answer(NamedTuple):
    folder: str = ""
    activities: tuple[ActivitySpec, ...] = ()
    packs: tuple[ContentPack, ...] = ()
    fault: str = ""
    """An English message with gaps, which `details` fill."""
    details: Mapping[str, str] = {}
    thorough: bool = False
    """All that its specs name could be imported."""

    @property
    def error(self) -> str:
        return _(self.fault).format_map(self.details)


def failure(fault: str, **details: object) -> Answer:
    return Answer(fault=fault, details={name: one_line(str(detail)) for name, detail in details.items()})


def to_data(answer: Answer) -> list[Any]:
    return [_plain(part) for part in answer]


def from_data(data: Any) -> Answer:
    """Raises `ValueError`, `TypeError` or `LookupError` if `to_data` did not write it."""
    folder, activities, packs, fault, details, thorough = data
    declared = tuple(map(_declared, activities)), tuple(map(_declared, packs))
    return Answer(folder, *declared, fault, details["dict"], thorough)


def _plain(value: object) -> object:
    if is_dataclass(value):
        # A plugin's subclass of a declaration travels as the declaration itself.
        kind = next(kind for kind in type(value).__mro__ if kind.__module__ == spec.__name__)
        return {kind.__name__: {each.name: _plain(getattr(value, each.name)) for each in fields(kind)}}
    if isinstance(value, Mapping):
        return {"dict": dict(value)}
    return [_plain(item) for item in value] if isinstance(value, list | tuple) else value


def _declared(data: Any) -> Any:
    if isinstance(data, list):
        return [_declared(item) for item in data]
    if not isinstance(data, dict):
        return data
    [(kind, values)] = data.items()
    if kind == "dict":
        return dict(values)
    return vars(spec)[kind](**{name: _declared(value) for name, value in values.items()})


def one_line(text: str, longest: int = LONGEST_DETAIL) -> str:
    line = " ".join("".join(letter if letter.isprintable() else " " for letter in text[:10_000]).split())
    return line if len(line) <= longest else f"{line[:longest]}…"
