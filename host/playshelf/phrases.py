"""Dates, numbers and the system's own errors, as the language in use writes them."""

from __future__ import annotations

import datetime
import errno
import sys

from playshelf.portable.held_files import held_file
from playshelf.translation import N_, SOURCE_LANGUAGE, _, cldr_locale, language

_REASONS = {
    errno.EACCES: N_("Permission denied"),
    errno.EPERM: N_("Operation not permitted"),
    errno.ENOENT: N_("No such file or directory"),
    errno.EEXIST: N_("File exists"),
    errno.EISDIR: N_("Is a directory"),
    errno.ENOTDIR: N_("Not a directory"),
    errno.ENAMETOOLONG: N_("File name too long"),
    errno.EFBIG: N_("File too large"),
    errno.ELOOP: N_("Too many levels of symbolic links"),
    errno.EIO: N_("Input/output error"),
}
_LONGEST_FOLDER_ON_WINDOWS = 247


def show_date(iso: str) -> str:
    """From "2026-03-01", with or without a time. Anything else comes back as it is."""
    try:
        date = datetime.date.fromisoformat(iso[:10])
    except ValueError:
        return iso
    if language() == SOURCE_LANGUAGE or not (locale := cldr_locale()):
        return date.isoformat()  # English speakers disagree on whether the day or the month comes first.
    from babel.dates import format_date

    return format_date(date, "long", locale)


def show_number(value: float) -> str:
    """With two decimals at most."""
    text = f"{value:.2f}".rstrip("0").removesuffix(".")
    return text.replace(".", decimal_sign()) if "." in text else text


def decimal_sign() -> str:
    locale = cldr_locale() if language() != SOURCE_LANGUAGE else None
    return str(locale.number_symbols["latn"]["decimal"]) if locale else "."


def reason_for(error: OSError) -> str:
    """Python gives these in English whatever the locale."""
    if held := held_file(error):
        return _("Another program has “{name}” open").format(name=held.name)
    # Windows reports a path that is too long for it as one that is missing.
    longest = max(len(str(error.filename)), len(str(error.filename2)))
    if sys.platform == "win32" and error.errno == errno.ENOENT and longest > _LONGEST_FOLDER_ON_WINDOWS:
        return _(_REASONS[errno.ENAMETOOLONG])
    return _(_REASONS.get(error.errno or 0, "")) or str(error.strerror or error)
