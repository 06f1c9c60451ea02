"""Languages as data: for each package, a gettext catalogue `<code>.po` and a table of other facts, `<code>.toml`."""

from __future__ import annotations

import contextlib
import gettext
import io
import os
import re
import zlib
from collections import deque
from collections.abc import Iterable, Mapping
from functools import cache, lru_cache
from pathlib import Path
from typing import TYPE_CHECKING, Any

from playshelf.folders import cache_folder, data_folder, package_folder
from playshelf.system_locale import preferred_locales

if TYPE_CHECKING:
    from babel import Locale
    from babel.messages import Catalog

HOST = "playshelf"
SOURCE_LANGUAGE = "en"
"""The code is written in it, so it needs no catalogue, and every other language falls back to it."""
_language = SOURCE_LANGUAGE
_faults: deque[tuple[str, Path, object]] = deque()
"""A sentence, its file and its detail. It is translated only when it is taken, since a catalogue may be at fault."""


def language() -> str:
    """The language in use, as a code such as "en" or "fr", or with its region, such as "pt_BR"."""
    return _language


def use_language(code: str) -> None:
    global _language
    _language = code


def known_languages() -> list[str]:
    return list(dict.fromkeys([SOURCE_LANGUAGE, *sorted({file.stem for file in _files(HOST, ".po")})]))


def languages() -> dict[str, str]:
    """The languages that can be chosen, by code, each with its name in its own words."""
    return {code: language_name(code) for code in known_languages()}


def language_name(code: str) -> str:
    """Such as "Français": the `name` in the host's table, or else CLDR's, or else the code."""
    locale = cldr_locale(code)
    name = str(_.tables().get(code, {}).get("name") or (locale and locale.display_name) or code)
    return name[0].upper() + name[1:]


def cldr_locale(code: str = "") -> Locale | None:
    """What CLDR knows of `code`, or of the language in use. This loads Babel, so keep it off the menu's start."""
    from babel import Locale, UnknownLocaleError

    try:
        return Locale.parse(code or _language)
    except (ValueError, UnknownLocaleError):
        return None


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
    return code if code in texts else _stand_in(code, tuple(each for each, text in texts.items() if text))


@lru_cache(maxsize=256)
def _stand_in(code: str, given: tuple[str, ...]) -> str:
    """Remembered, since a game may ask for each of its cards at every frame."""
    found = (closest_language(each, given) for each in (code, "", SOURCE_LANGUAGE))
    return next((each for each in found if each is not None), next(iter(given), ""))


def in_language(texts: Mapping[str, str], code: str = "") -> str:
    """Picks from texts by language, such as `{"en": "cat", "fr": "chat"}`, for `code` or the language in use.

    It falls back to the same language in any region, the key "", English, any other, and last an empty text.
    """
    return texts.get(language_of(texts, code), "")


def system_language() -> str:
    """The first of the user's preferred languages that Playshelf speaks, or English."""
    found = (closest_language(name, known_languages()) for name in preferred_locales())
    return next(filter(None, found), SOURCE_LANGUAGE)


class HostText(str):
    """The host's own words on something that a plugin borrows. They are always looked up in the host's catalogue."""


class Translator:
    """Translates for one package: `_ = Translator(__name__)`, then `_("Well done!")`.

    Text that the package's own catalogue lacks stays in English.
    """

    def __init__(self, module: str) -> None:
        self._package = module.partition(".")[0]

    def __call__(self, text: str) -> str:
        package = HOST if isinstance(text, HostText) else self._package
        return _catalogue(package, _language).gettext(text) if text else ""

    def plural(self, one: str, many: str, count: int) -> str:
        """The form that suits `count`, with `{count}` filled in."""
        form = _catalogue(self._package, _language).ngettext(one, many, count)
        return form.replace("{count}", str(count))

    def table(self, code: str = "") -> Mapping[str, Any]:
        """The package's `locale/<code>.toml` for `code` or the language in use. It is empty if there is none."""
        tables = self.tables()
        return tables.get(closest_language(code or _language, tables) or "", {})

    def tables(self) -> Mapping[str, Mapping[str, Any]]:
        """All the package's tables, by language."""
        return _tables(self._package)


def N_(text: str) -> str:
    """Marks text for the catalogue where it is written, to be translated where it is shown."""
    return text


def forget_catalogues() -> None:
    """After a plugin has been replaced."""
    _catalogue.cache_clear()
    _tables.cache_clear()


def take_language_faults() -> list[str]:
    """What was wrong with the language files that have been read since the last call, as sentences."""
    taken = [_faults.popleft() for _each in range(len(_faults))]
    return [_(text).format(file=file, detail=detail) for text, file, detail in taken]


def language_text(data: bytes) -> tuple[str, str]:
    """A language file's text, and its encoding if that had to be guessed. Raises ValueError or LookupError."""
    from playshelf.decoding import encodings_of, is_unicode, normalised

    encoding = next(iter(encodings_of(data)), "utf-8")
    # A catalogue's header names its code page, but an editor that saves in another encoding leaves the header as it is.
    if not is_unicode(encoding) and (stated := re.search(rb"(?i)charset=(?!utf|charset)([\w-]+)", data)):
        return normalised(data.decode(stated[1].decode())), ""
    return normalised(data.decode(encoding)), "" if is_unicode(encoding) else encoding


def valid_catalogue(lines: list[str], code: str | None = None) -> Catalog:
    """Raises Babel's `PoFileError` for a line that is not valid."""
    from babel.messages import Catalog, pofile

    # Babel takes a text's first and last characters for its quotes, whatever they are.
    for number, line in enumerate(lines):
        if not re.fullmatch(r'(#.*|(msg\S+\s+)?".*")?', line.strip()):
            raise pofile.PoFileError("no quotes", Catalog(), line, number)
    return pofile.read_po(lines, locale=code, abort_invalid=True)


_UNREADABLE = N_("{file} cannot be read ({detail}), so it is not used. Mend it, and save it as UTF-8.")
_GUESSED = N_("{file} is not Unicode, and was read as {detail}. Save it as UTF-8, or letters may be wrong.")
_BAD_LINE = N_("Line {detail} of {file} is not valid, so its text may be wrong or missing. Check its quotes.")
_BAD_GAP = N_("The text at line {detail} of {file} is not used. Copy what is in curly brackets from the English.")


def _text(file: Path, data: bytes) -> str:
    text, guessed = language_text(data)
    if guessed:
        _faults.append((_GUESSED, file, guessed))
    return text


def _files(package: str, suffix: str) -> list[Path]:
    """The package's own language files, then those that the user has added, which win."""
    folders = [data_folder() / "languages" / package]
    with contextlib.suppress(ImportError, ValueError):
        folders.insert(0, package_folder(package) / "locale")
    return [file for folder in folders for file in sorted(folder.glob(f"[a-z]*{suffix}"))]


@cache
def _tables(package: str) -> dict[str, dict[str, Any]]:
    import tomllib

    tables: dict[str, dict[str, Any]] = {}
    for file in _files(package, ".toml"):
        try:
            tables[file.stem] = tables.get(file.stem, {}) | tomllib.loads(_text(file, file.read_bytes()))
        except (OSError, ValueError, LookupError) as error:
            _faults.append((_UNREADABLE, file, error))
    return tables


@cache
def _catalogue(package: str, code: str) -> gettext.NullTranslations:
    """A line that "pt_BR" lacks is looked up in "pt", then in any other Portuguese, and last stays in English."""
    catalogue = gettext.NullTranslations()
    files = _files(package, ".po")[::-1] if code != SOURCE_LANGUAGE else []
    for file in sorted(files, key=lambda file: (file.stem != code, len(file.stem))):
        if closest_language(code, [file.stem]):
            try:
                catalogue.add_fallback(gettext.GNUTranslations(io.BytesIO(_compiled(file))))
            except (OSError, ValueError, LookupError) as error:
                _faults.append((_UNREADABLE, file, error))
    return catalogue


def _gaps(text: str | Iterable[str] | None) -> set[str]:
    """Such as `{name}`, and stray brackets, in a text or in its plural forms."""
    return set(re.findall(r"\{[^{}]*\}|[{}]", "".join(text or "")))


def _compiled(file: Path) -> bytes:
    data = file.read_bytes()
    cached = cache_folder() / "locale" / f"{file.stem}-{zlib.crc32(data):08x}-{len(data)}.mo"
    with contextlib.suppress(OSError):
        return cached.read_bytes()

    from babel.messages import mofile, pofile

    lines, compiled = _text(file, data).split("\n"), io.BytesIO()
    try:
        catalogue = valid_catalogue(lines)
    except pofile.PoFileError as error:
        _faults.append((_BAD_LINE, file, error.lineno + 1))
        with contextlib.redirect_stdout(io.StringIO()):  # Babel prints what it passes over.
            catalogue = pofile.read_po(lines)
    for message in catalogue:
        # Filling in a gap whose name was translated would raise.
        if (gaps := _gaps(message.id)) and not _gaps(message.string) <= gaps:
            _faults.append((_BAD_GAP, file, message.lineno))
            message.flags.add("fuzzy")
    catalogue.charset = "utf-8"
    mofile.write_mo(compiled, catalogue)
    if any(fault[1] == file for fault in list(_faults)):  # Not cached, so that the next start tells of it too.
        return compiled.getvalue()
    with contextlib.suppress(OSError):
        cached.parent.mkdir(parents=True, exist_ok=True)
        draft = cached.with_suffix(f".{os.getpid()}")
        draft.write_bytes(compiled.getvalue())
        draft.replace(cached)
    return compiled.getvalue()


_ = Translator(HOST)
