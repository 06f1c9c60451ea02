"""Turns a plugin's views and moves into JSON, and back again only where the JSON fits their type hints.

msgspec cannot check these: it refuses unions of dataclasses or of tuples, and enums of anything but text or numbers.
"""

from __future__ import annotations

import zlib
from collections.abc import Collection, Mapping, Set
from dataclasses import fields, is_dataclass
from enum import Enum
from functools import cache
from types import NoneType, UnionType
from typing import Any, ForwardRef, Literal, Union, get_args, get_origin, get_type_hints

import msgspec

TAG = "$"
_DEEPEST = 32
_LARGEST = 2**63


class Junk(ValueError):
    """What arrived is not what was agreed."""


def parse(text: str | bytes) -> Any:
    try:
        data = msgspec.json.decode(text)  # It refuses NaN, infinity and half a surrogate pair.
        _check(data, _DEEPEST)
    except (ValueError, RecursionError) as error:
        raise Junk(str(error)) from error
    return data


def _check(data: Any, depth: int) -> None:
    if depth < 0:
        raise Junk("nested too deeply")
    if isinstance(data, int | float) and abs(data) >= _LARGEST:
        raise Junk("too large a number")
    if isinstance(data, list | dict):
        for each in data.values() if isinstance(data, dict) else data:
            _check(each, depth - 1)


def encode(value: Any) -> Any:
    if isinstance(value, Enum):
        return encode(value.value)
    if value is None or isinstance(value, int | float | str):
        return value
    if is_dataclass(value):
        return {TAG: type(value).__name__} | {each.name: encode(getattr(value, each.name)) for each in fields(value)}
    if isinstance(value, Mapping):
        return [[encode(key), encode(each)] for key, each in value.items()]
    if isinstance(value, tuple | list | Set):
        return [encode(each) for each in value]
    raise TypeError(f"A {type(value).__name__} cannot be sent to another computer")


def decode(hint: Any, data: Any) -> Any:
    """Raises `Junk`. Where the hint says nothing, as for a move, plain values and tuples of them pass."""
    origin, arguments = get_origin(hint) or hint, get_args(hint)
    if hint in (Any, object) or isinstance(hint, str | ForwardRef):
        _require(not isinstance(data, dict), hint)
        return tuple(decode(Any, each) for each in data) if isinstance(data, list) else data
    if origin in (Union, UnionType):
        return _one_of(arguments, data)
    if origin is Literal or hint in (None, NoneType, bool, int, float, str):
        _made(msgspec.convert, data, hint)
        return data  # As it came: msgspec would turn 1 into 1.0.
    if not isinstance(origin, type):
        raise TypeError(f"The hint {hint!r} cannot be checked")
    if is_dataclass(origin):
        return _record(origin, data)
    if issubclass(origin, Enum):
        return _made(origin, decode(Any, data))
    return _collection(origin, arguments, data)


def _one_of(hints: tuple[Any, ...], data: Any) -> Any:
    for hint in hints:
        try:
            return decode(hint, data)
        except Junk:
            continue
    raise Junk("none of the kinds expected")


def _record(kind: type, data: Any) -> Any:
    hints = _hints(kind)
    _require(isinstance(data, dict) and data.get(TAG) == kind.__name__ and data.keys() == {TAG, *hints}, kind)
    return _made(kind, **{name: decode(hint, data[name]) for name, hint in hints.items()})


def _collection(kind: type, hints: tuple[Any, ...], data: Any) -> Any:
    if not issubclass(kind, Collection):
        raise TypeError(f"The hint {kind!r} cannot be checked")
    _require(isinstance(data, list), kind)
    if issubclass(kind, Mapping):
        return _made(dict, [_collection(tuple, hints or (Any, Any), pair) for pair in data])
    if kind is tuple and hints and hints[-1] is not ...:
        _require(len(data) == len(hints), kind)
        return tuple(map(decode, hints, data))
    items = [decode(hints[0] if hints else Any, each) for each in data]
    return items if kind is list else _made(frozenset if issubclass(kind, Set) else tuple, items)


def _made(kind: Any, /, *values: Any, **named: Any) -> Any:
    try:
        return kind(*values, **named)
    except Exception as error:  # A dataclass may have checks of its own, which raise what they like.
        raise Junk(repr(error)) from error


def _require(fits: bool, hint: Any) -> None:
    if not fits:
        raise Junk(f"not a {hint}")


@cache
def _hints(kind: Any) -> dict[str, Any]:
    hints = get_type_hints(kind)
    return {each.name: hints[each.name] for each in fields(kind)}


def fingerprint(view_type: type) -> str:
    """Differs between versions of a game whose views have other fields."""
    names: dict[type, list[str]] = {}
    waiting: list[Any] = [view_type]
    while waiting:
        if isinstance(hint := waiting.pop(), type) and is_dataclass(hint) and hint not in names:
            names[hint] = [hint.__name__, *_hints(hint)]
            waiting += _hints(hint).values()
        waiting += get_args(hint)
    return f"{zlib.crc32(repr(list(names.values())).encode()):08x}"
