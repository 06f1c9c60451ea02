"""Has argparse say its own words through our catalogue. Python comes with no translations of them."""

from __future__ import annotations

import argparse
from collections.abc import Iterator
from contextlib import contextmanager

from playshelf.translation import N_, _

WORDS = (
    N_("usage:"),
    N_("positional arguments"),
    N_("options"),
    N_("%(heading)s:"),
    N_("show this help message and exit"),
    N_("show program's version number and exit"),
    N_("%(prog)s: error: %(message)s"),
    N_("argument %(argument_name)s: %(message)s"),
    N_("unrecognized arguments: %s"),
    N_("not allowed with argument %s"),
    N_("ignored explicit argument %r"),
    N_("the following arguments are required: %s"),
    N_("one of the arguments %s is required"),
    N_("expected one argument"),
    N_("expected at least one argument"),
    N_("ambiguous option: %(option)s could match %(matches)s"),
    N_("invalid %(type)s value: %(value)r"),
    N_("invalid choice: %(value)r (choose from %(choices)s)"),
)
"""Those that our commands can meet, listed so that the catalogue holds them."""


def _translated(text: str | None) -> str | None:
    """The space or the line break that ends some of them is no part of the catalogue."""
    return text and _(text.rstrip()) + text[len(text.rstrip()) :]


@contextmanager
def translated_argparse() -> Iterator[None]:
    """Swaps argparse's `_` for ours: its own looks only in gettext's global domain, for compiled catalogues."""
    names = vars(argparse)
    before, names["_"] = names["_"], _translated
    try:
        yield
    finally:
        names["_"] = before
