"""Sorts what can be pressed into groups within groups, so that a switch reaches anything in a few steps."""

from __future__ import annotations

import math
from collections.abc import Sequence
from typing import TypeAlias

from playshelf.ui import Rect

Node: TypeAlias = "int | list[Node]"
"""One thing, by its number, or a group."""

_FEW = 6
_MOST_ROWS = 10


def members(node: Node) -> list[int]:
    return [node] if isinstance(node, int) else [each for inner in node for each in members(inner)]


def as_one(nodes: list[Node]) -> Node:
    return nodes[0] if len(nodes) == 1 else nodes


def split(numbers: Sequence[int], rects: Sequence[Rect]) -> list[Node]:
    """In reading order. A grid goes by its rows, and what is scattered by even shares."""
    rows = _rows(numbers, rects)
    ordered = [number for row in rows for number in row]
    if len(ordered) <= _FEW:
        return list(ordered)
    if not 1 < len(rows) <= min(_MOST_ROWS, len(ordered) / 2):
        size = math.ceil(len(ordered) / min(_FEW, math.isqrt(len(ordered))))
        rows = [ordered[start : start + size] for start in range(0, len(ordered), size)]
    return [as_one(split(row, rects)) for row in rows]


def _rows(numbers: Sequence[int], rects: Sequence[Rect]) -> list[list[int]]:
    rows: list[list[int]] = []
    for number in sorted(numbers, key=lambda number: rects[number].centre[1]):
        first, rect = rects[rows[-1][0]] if rows else None, rects[number]
        if first and rect.centre[1] - first.centre[1] < min(first.height, rect.height) / 2:
            rows[-1].append(number)
        else:
            rows.append([number])
    return [sorted(row, key=lambda number: rects[number].centre[0]) for row in rows]
