"""A4 or Letter, by the user's locale."""

from __future__ import annotations

import locale
import os
import re

PAPER_MILLIMETRES = {"a4": (210.0, 297.0), "letter": (215.9, 279.4)}
# The countries that Unicode's CLDR lists as using Letter.
_LETTER_COUNTRIES = {"BZ", "CA", "CL", "CO", "CR", "GT", "MX", "NI", "PA", "PH", "PR", "SV", "US", "VE"}
_WINDOWS_NAMES = ("United States", "Canada", "Mexico")


def usual_paper() -> str:
    names = (os.environ.get(name, "") for name in ("LC_ALL", "LC_PAPER", "LANG"))
    name = next(filter(None, names), "") or locale.getlocale()[0] or ""
    country = re.search(r"[_-]([A-Z]{2})\b", name)
    letter = (country and country[1] in _LETTER_COUNTRIES) or any(each in name for each in _WINDOWS_NAMES)
    return "letter" if letter else "a4"
