"""Translation with gettext. Each package keeps `locale/<language>.po`, compiled into the cache at first use."""

from __future__ import annotations

import contextlib
import gettext
import io
import os
import re
import zlib
from collections.abc import Iterable, Mapping
from functools import cache
from pathlib import Path

from playshelf.folders import cache_folder, package_folder
from playshelf.system_locale import preferred_locales

HOST = "playshelf"
_language = "en"


def language() -> str:
    """The language in use, as a code such as "en" or "fr", or with its region, such as "pt_BR"."""
    return _language


def use_language(code: str) -> None:
    global _language
    _language = code


def known_languages() -> list[str]:
    return ["en", *sorted(path.stem for path in (package_folder(HOST) / "locale").glob("*.po"))]


def languages() -> dict[str, str]:
    """The languages that can be chosen, by code, each with its name in its own words."""
    return {code: language_name(code) for code in known_languages()}


def language_name(code: str) -> str:
    """Such as "Français". A language that CLDR does not know is called by its code."""
    from babel import Locale, UnknownLocaleError

    try:
        name = Locale.parse(code).display_name or code
    except (ValueError, UnknownLocaleError):
        return code
    return name[0].upper() + name[1:]


def closest_language(code: str, among: Iterable[str]) -> str | None:
    """The same language from `among`: "fr-CA.UTF-8" finds "fr_CA", or else "fr", or else "fr_BE"."""
    wanted = _parts(code)
    same = [each for each in among if _parts(each)[0] == wanted[0]]
    return min(same, key=lambda each: (_parts(each) != wanted, len(_parts(each))), default=None)


def _parts(code: str) -> list[str]:
    return re.split("[.@]", code.lower())[0].replace("-", "_").split("_")


def language_of(texts: Mapping[str, object], code: str = "") -> str:
    """The key of what `in_language` gives, or "" if there is none."""
    code = code or _language
    if code in texts:
        return code
    given = [each for each, text in texts.items() if text]
    found = (closest_language(each, given) for each in (code, "", "en"))
    return next((each for each in found if each is not None), next(iter(given), ""))


def in_language(texts: Mapping[str, str], code: str = "") -> str:
    """Picks from texts by language, such as `{"en": "cat", "fr": "chat"}`, for `code` or the language in use.

    It falls back to the same language in any region, the key "", English, any other, and last an empty text.
    """
    return texts.get(language_of(texts, code), "")


def system_language() -> str:
    """The first of the user's preferred languages that Playshelf speaks, or English."""
    return next(filter(None, (closest_language(name, known_languages()) for name in preferred_locales())), "en")


class Translator:
    """Translates for one package: `_ = Translator(__name__)`, then `_("Well done!")`.

    Text that the package's catalogue lacks is looked up in the host's.
    """

    def __init__(self, module: str) -> None:
        self._package = module.partition(".")[0]

    def __call__(self, text: str) -> str:
        return _catalogue(self._package, _language).gettext(text) if text else ""

    def plural(self, one: str, many: str, count: int) -> str:
        """The form that suits `count`, with `{count}` filled in."""
        form = _catalogue(self._package, _language).ngettext(one, many, count)
        return form.replace("{count}", str(count))


def N_(text: str) -> str:
    """Marks text for the catalogue where it is written, to be translated where it is shown."""
    return text


def forget_catalogues() -> None:
    """After a plugin has been replaced."""
    _catalogue.cache_clear()


@cache
def _catalogue(package: str, code: str) -> gettext.NullTranslations:
    catalogue = gettext.NullTranslations()
    if code == "en":
        return catalogue
    # A plugin's missing or malformed catalogue leaves its text in English.
    with contextlib.suppress(OSError, ImportError, ValueError):
        catalogue = gettext.GNUTranslations(io.BytesIO(_compiled(package_folder(package) / "locale" / f"{code}.po")))
    if package != HOST:
        catalogue.add_fallback(_catalogue(HOST, code))
    return catalogue


def _compiled(source: Path) -> bytes:
    text = source.read_bytes()
    cached = cache_folder() / "locale" / f"{source.stem}-{len(text)}-{zlib.crc32(text):08x}.mo"
    with contextlib.suppress(OSError):
        return cached.read_bytes()

    from babel.messages import mofile, pofile

    compiled = io.BytesIO()
    mofile.write_mo(compiled, pofile.read_po(io.BytesIO(text)))
    with contextlib.suppress(OSError):
        cached.parent.mkdir(parents=True, exist_ok=True)
        draft = cached.with_suffix(f".{os.getpid()}")
        draft.write_bytes(compiled.getvalue())
        draft.replace(cached)
    return compiled.getvalue()


_ = Translator(HOST)
