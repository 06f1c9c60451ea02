"""The languages that a list states: in a line such as "Language: es / en", or as the headers of its columns."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence
from functools import cache

from playshelf.media.lists.table import Row
from playshelf.translation import cldr_locale, known_languages

_STATED = re.compile(r"#*\s*(?:languages?|langues?)\s*[:=]\s*(.{2,80})", re.IGNORECASE)


@cache
def codes_by_name() -> Mapping[str, str]:
    """The world's languages, named in Playshelf's own and in those that lists are most often headed in."""
    locales = filter(None, map(cldr_locale, sorted({"en", "fr", "de", "es", "it", "pt", *known_languages()})))
    names = (each for locale in locales for each in locale.languages.items())
    return {name.lower(): code for code, name in names if len(code) == 2}


def language_code(text: str) -> str:
    """ "es" for "es", "es-MX", "Spanish" or "espagnol". Empty if it is no language."""
    text, english = text.strip(' :*"').lower(), cldr_locale("en")
    code = re.fullmatch(r"([a-z]{2,3})([-_]\w{2,4})*", text)
    return code[1] if code and english and code[1] in english.languages else codes_by_name().get(text, "")


def language_codes(text: str) -> tuple[str, ...]:
    """Of one language, or of two with a comma or a slash between. Empty if it is anything else."""
    codes = tuple(map(language_code, re.split("[,/;]", text)))
    return codes if len(codes) <= 2 and all(codes) else ()


def stated_in(cells: Sequence[str]) -> tuple[str, ...]:
    """The codes that this row states. Empty if it is not such a line."""
    if ":" not in cells[0] and "=" not in cells[0]:
        return ()
    found = _STATED.fullmatch(",".join(filter(None, cells)).replace(":,", ":"))
    return language_codes(found[1]) if found else ()


def without_language_lines(rows: Sequence[Row]) -> tuple[list[Row], tuple[str, ...]]:
    """The other rows, and what the last such line states."""
    stated = {row.line: codes for row in rows if (codes := stated_in(row.cells))}
    return [row for row in rows if row.line not in stated], stated[max(stated)] if stated else ()


def language_line(codes: Sequence[str]) -> str:
    """It has no comma, so it is one cell in any table."""
    return f"Language: {' / '.join(dict.fromkeys(filter(None, codes)))}"
