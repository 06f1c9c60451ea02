"""A heading under which the requester groups content."""

from __future__ import annotations

from typing import NamedTuple


class ContentTopic(NamedTuple):
    """`title` is English, marked with `N_`, and `icon` is an emoji."""

    title: str
    icon: str
