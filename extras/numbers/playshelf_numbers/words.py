"""Sums as they are said."""

from __future__ import annotations

from playshelf import N_, Translator

_ = Translator(__name__)

_SIGNS = {"+": N_("plus"), "−": N_("take away"), "×": N_("times"), "÷": N_("divided by"), "=": N_("equals")}


def number(value: int) -> str:
    """The host's clips end at 100."""
    return _("a hundred and {rest}").format(rest=value - 100) if 100 < value < 200 else str(value)


def said(written: str) -> list[str]:
    """The parts of a line such as "3 + 4 = 7". An "= ?" at its end is not said."""
    return [_(_SIGNS[part]) if part in _SIGNS else number(int(part)) for part in written.removesuffix("= ?").split()]
