"""The `translate` command: makes a plugin's `locale/<code>.po`, or brings it up to date."""

from __future__ import annotations

import io
import sys
import tokenize
from argparse import Namespace
from collections.abc import Iterator
from pathlib import Path

from babel.messages import Catalog, Message, pofile
from babel.messages.extract import extract_from_dir

from playshelf.cli.project import Declared, package_in
from playshelf.cli.terminal import BAD_USAGE, Failure
from playshelf.contract.spec import ActivitySpec
from playshelf.folders import package_folder
from playshelf.plugins.discovery.results import load
from playshelf.store.disk import why_not_written, write_whole
from playshelf.translation import (
    HOST,
    SOURCE_LANGUAGE,
    HostText,
    _,
    cldr_locale,
    closest_language,
    known_languages,
    language_text,
    valid_catalogue,
)

Text = str | tuple[str, ...]


def translate(arguments: Namespace) -> int:
    package, code = package_in(arguments.path), _language(arguments.code)
    file = package / "locale" / f"{code}.po"
    catalogue, wanted = _read(file, code), Catalog()
    sys.path.insert(0, str(package.parent))
    for text in texts_in(package):
        wanted.add(text)
    _merge(catalogue, wanted)
    suggest(catalogue, _read(package_folder(HOST) / "locale" / file.name, code))
    _write(file, catalogue)
    count = sum(not is_translated(message) for message in catalogue if message.id)
    print(_("{file}: {count} to translate").format(file=file, count=count))
    if not closest_language(code, known_languages()):
        print(_("Playshelf itself does not speak this language yet, so it cannot be chosen."), file=sys.stderr)
    return 0


def suggest(catalogue: Catalog, hosts: Catalog) -> None:
    """Offers the host's translation of the same text, marked fuzzy: it may mean something else, and is not used yet."""
    for message in catalogue:
        if message.id in hosts and not any(message.string or ()) and is_translated(hosts[message.id]):
            message.string = hosts[message.id].string
            message.flags.add("fuzzy")


def texts_in(package: Path) -> list[Text]:
    """All that a package marks in its code and, if it is a plugin, what it declares. It must be importable."""
    try:
        marked = [found[2] for found in extract_from_dir(package, keywords={"_": None, "N_": None, "plural": (1, 2)})]
    except (SyntaxError, tokenize.TokenError):
        list(_declared(package))  # Says where, if the hook's own module is at fault.
        raise Failure(_("The code in {folder} is not valid Python. Mend it first.").format(folder=package)) from None
    return list(dict.fromkeys(filter(None, [*marked, *(() if package.name == HOST else _declared(package))])))


def _declared(package: Path) -> Iterator[str]:
    declared = Declared(package)
    for spec in declared.activities:
        yield from _texts_of(spec)
        yield str(getattr(load(spec.editor), "help", "")) if spec.editor else ""
    kinds = declared.kinds()
    yield from (kind.caption for kind in kinds.values() if not isinstance(kind.caption, HostText))
    yield from (pack.title for pack in declared.packs)
    for kind, item in declared.items():
        # An item that names itself in each language needs no entry.
        if kind.title(item) == item.title:
            yield item.title[:1].upper() + item.title[1:]


def _texts_of(spec: ActivitySpec) -> Iterator[str]:
    yield from (spec.title, spec.about, spec.help, *spec.levels, spec.custom_level)
    yield from (step.title for step in spec.steps)
    for table in spec.scores:
        yield from (table.title, "" if table.timed else table.unit)
    for setting in spec.settings:
        yield from (setting.title, *setting.choices.values())


def _language(code: str) -> str:
    """The catalogue's code. It keeps a region only if Playshelf has that region, so that one serves them all."""
    locale = cldr_locale(code := code.replace("-", "_"))
    language = code if code in known_languages() else locale and locale.language
    if not language or language == SOURCE_LANGUAGE:
        raise Failure(_("Give the code of a language other than English, such as fr."), BAD_USAGE)
    return language


def _read(file: Path, code: str) -> Catalog:
    if not file.exists():
        return Catalog(locale=code, fuzzy=False, header_comment="", project=file.parents[1].name)
    try:
        text, guessed = language_text(file.read_bytes())
        if guessed:  # A wrong guess would be written back for good.
            raise ValueError(guessed)
        catalogue = valid_catalogue(text.split("\n"), code)
    except (pofile.PoFileError, ValueError, LookupError, OSError) as error:
        line = f":{error.lineno + 1}" if isinstance(error, pofile.PoFileError) else ""
        text = _("{file}: This is not a valid .po file, and was left as it is. Check its quotes, and save it as UTF-8.")
        raise Failure(text.format(file=f"{file}{line}")) from error
    catalogue.charset = "utf-8"
    return catalogue


def _merge(catalogue: Catalog, wanted: Catalog) -> None:
    """A translation whose text has gone is kept as a comment, and comes back if the text does."""
    for key, message in list(catalogue.obsolete.items()):
        if message.id in wanted and message.id not in catalogue:
            catalogue[message.id] = catalogue.obsolete.pop(key)
    catalogue.update(wanted, no_fuzzy_matching=True, update_creation_date=False)
    for key, message in list(catalogue.obsolete.items()):
        if not any(message.string or ()):
            del catalogue.obsolete[key]


def is_translated(message: Message) -> bool:
    return bool(message.string) and all(message.string or ()) and not message.fuzzy


def _write(file: Path, catalogue: Catalog) -> None:
    text = io.BytesIO()
    pofile.write_po(text, catalogue, width=120)
    try:
        write_whole(file, text.getvalue())
    except OSError as error:
        raise Failure(f"{file}: {why_not_written(error)}") from error
