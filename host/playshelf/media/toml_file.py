"""A TOML file that a person wrote, whose mistakes are reported by line."""

from __future__ import annotations

import json
import re
import tomllib
from collections import Counter, deque
from collections.abc import Collection, Mapping
from functools import cache, cached_property
from typing import Any, TypeAlias

from playshelf.media.pictures import emoji_picture
from playshelf.media.sound import is_sound
from playshelf.media.source import Source
from playshelf.media.things import dictionary
from playshelf.problems import ContentError, Problem
from playshelf.translation import _

Place: TypeAlias = tuple[str | int, ...]
"""The way to a value, such as ("groups", 3, 0, "picture")."""

_IN_COLOUR = "\ufe0f"
"""Keyboards add this mark to an emoji, or leave it out."""
_TOKEN = re.compile(
    r"""\#.* | "{3}(?:\\[\s\S]|[^\\])*?"{3,5} | '{3}[\s\S]*?'{3,5} | "(?:\\.|[^"\\])*" | '[^']*' | [\w-]+ | \S | \n""",
    re.VERBOSE,
)
_QUOTE, _APOSTROPHE = '["\u201c-\u201f«»]', "['\u2018-\u201b]"
_TRIPLE = f"(?:{_QUOTE}[\u00a0\u202f]*){{2}}{_QUOTE}|{_APOSTROPHE}{{3}}"
_THEN_ENDS = r"(?=[^\S\n]*(?:[,\]}=\#\n]|\Z))"
# Left for `re` to compile at first use, which spares the start 4 ms.
_TYPESET = rf"""(?x)
      (?P<kept> \#.* | "{{3}}(?:\\[\s\S]|[^\\])*?"{{3,5}} | '{{3}}[\s\S]*?'{{3,5}}
        | (?:"(?:\\.|[^"\\\n])*" | '[^'\n]*') {_THEN_ENDS} )
    | (?:{_TRIPLE}) (?P<lines>[\s\S]*?) (?:{_TRIPLE}) {_THEN_ENDS}
    | (?P<never_closed> (?:{_TRIPLE}) [\s\S]* )
    | {_QUOTE} (?!{_QUOTE}{{2}}) (?P<double>.{{0,2000}}?) {_QUOTE} {_THEN_ENDS}
    | {_APOSTROPHE} (?P<single>.{{0,2000}}?) {_APOSTROPHE} {_THEN_ENDS}
    | (?P<left_open> (?:{_QUOTE}|{_APOSTROPHE}) .* )
    | [^\S\n] | [\u200b\u2060\ufeff]"""
"""What is sound as it stands, then the quotes and spaces that a word processor puts in place of what was typed.

A quote that is not closed takes all that was searched for its end, so that nothing is searched twice.
"""
_DEEPEST = 64
_ENDLESS_KEY = re.compile(
    r"""(?:^|[{,]) [ \t\[]*+ (?: (?:[\w-]++ | "(?:\\.|[^"\\\n])*+" | '[^'\n]*+') [ \t]*+ \. [ \t]*+ ){100}""",
    re.VERBOSE | re.MULTILINE,
)
"""tomllib's time and memory grow with the square of a dotted key's length."""


class TomlFile:
    """`top` holds its values, with keys in lower case. A place is the keys and indexes that lead to one of them.

    `check_format`, `emoji`, `sound` and `file` raise `ContentError`; the other readers add a warning and carry on.
    """

    def __init__(self, source: Source, problems: list[Problem]) -> None:
        self.source, self.problems = source, problems
        self._text = source.read_text()
        try:
            self.top: dict[str, Any] = _parse(self._text, str(source))
        except ContentError:
            self._text = re.sub(_TYPESET, _as_typed, self._text)
            self.top = _parse(self._text, str(source))

    def check_format(self, newest: int) -> None:
        """Refuses a file whose `format` is not a number from 1 to `newest`. It may be left out."""
        stated = str(self.top.get("format", newest))
        if not re.fullmatch("[1-9][0-9]{0,3}", stated):
            mend = _("Write format = {number}.").format(number=newest)
            raise self.error(("format",), _("“format” must be a whole number."), mend)
        if int(stated) > newest:
            raise self.error(("format",), _("It was made by a newer Playshelf."), _("Update Playshelf to use it."))

    def emoji(self, emoji: str, place: Place) -> str:
        """The emoji, once it is known to have a picture."""
        try:
            # Drawing is the only test there is, and the dictionary's own need none.
            if not self.names(emoji):
                emoji_picture(emoji, 1)
        except ContentError as error:
            cause = _("There is no picture for “{name}”.").format(name=emoji)
            raise self.error(place, cause, _("Write one emoji, or the name of a picture file.")) from error
        return emoji

    @staticmethod
    def names(emoji: str) -> dict[str, str]:
        """What the dictionary calls it, by language. Empty if it is not there."""
        return dict(_dictionary_names().get(emoji.replace(_IN_COLOUR, ""), {}))

    def sound(self, value: object, place: Place) -> Source:
        """Like `file`, for one that must be a sound."""
        file = self.file(value, place)
        if not is_sound(file):
            cause = _("“{name}” is not a sound that Playshelf can read.").format(name=value)
            raise self.error(place, cause, _("Save it as WAV, Ogg or MP3."))
        return file

    def file(self, value: object, place: Place) -> Source:
        """The file that a value names, from this one's folder."""
        try:
            return self.source.parent.member(str(value))
        except ContentError as error:
            raise self.error(place, error.cause, error.mend) from error

    def listed(self, table: dict[str, Any], place: Place, key: str) -> list[tuple[Place, Any]]:
        """Each entry of a list, after its place."""
        entries = table.get(key, [])
        if isinstance(entries, list):
            return [((*place, key, at), entry) for at, entry in enumerate(entries)]
        self.warn((*place, key), _("“{key}” must be a list.").format(key=key), _("Put it in square brackets."))
        return []

    def words(self, table: dict[str, Any], place: Place, key: str) -> dict[str, str]:
        """Text by language. Plain text stands under ""."""
        value = table.get(key, {})
        by_language = value if isinstance(value, dict) else {"": value}
        if all(type(words) in (str, int) for words in by_language.values()):
            return {code: text for code, words in by_language.items() if (text := str(words).strip())}
        cause = _("“{key}” must be text.").format(key=key)
        self.warn((*place, key), cause, _('Write it like "cat", or { en = "cat", fr = "chat" }.'))
        return {}

    def check_keys(self, table: dict[str, Any], place: Place, known: Collection[str]) -> None:
        """Warns of each key that is not among those known."""
        for key in table:
            if key not in known:
                cause = _("The key “{key}” is not known, and was passed over.").format(key=key)
                self.warn((*place, key), cause, _("Choose from: {names}.").format(names=", ".join(known)))

    def warn(self, place: Place, cause: str, mend: str) -> None:
        """Adds a warning at that place's line."""
        self.problems.append(self.error(place, cause, mend).problem("warning"))

    def error(self, place: Place, cause: str, mend: str) -> ContentError:
        """An error at that place's line, for the caller to raise."""
        while place and place not in self._lines:
            place = place[:-1]
        return ContentError(str(self.source), cause, mend, self._lines.get(place))

    @cached_property
    def _lines(self) -> dict[Place, int]:
        return _Lines(self._text).found


class _Lines:
    """The line on which each value of a valid TOML text starts, which tomllib does not tell."""

    def __init__(self, text: str) -> None:
        self.found: dict[Place, int] = {}
        self._tokens: deque[tuple[str, int]] = deque()
        line = 1
        for token in _TOKEN.findall(text + "\n"):
            if not token.startswith("#"):
                self._tokens.append((token, line))
            line += token.count("\n")
        table: Place = ()
        repeats: Counter[Place] = Counter()
        while self._more(until=""):
            if self._tokens[0][0] != "[":
                self._value(self._key(table, until="="))
                continue
            is_list, line = self._tokens[1][0] == "[", self._tokens[0][1]
            first, *rest = self._key((), until="\n")
            repeats[first,] += is_list and not rest
            table = (first, repeats[first,] - 1, *rest) if repeats[first,] else (first, *rest)
            self.found.setdefault(table, line)

    def _more(self, until: str) -> bool:
        while self._tokens and self._tokens[0][0] in ("\n", ","):
            self._tokens.popleft()
        return bool(self._tokens) and self._tokens[0][0] != until

    def _key(self, place: Place, until: str) -> Place:
        while (token := self._tokens.popleft())[0] != until:
            if token[0] not in ("[", "]", "."):
                place = (*place, token[0].strip("\"'").lower())
                self.found.setdefault(place, token[1])
        return place

    def _value(self, place: Place) -> None:
        token, line = self._tokens.popleft()
        self.found.setdefault(place, line)
        if token not in ("[", "{"):
            while self._tokens[0][0] not in ("\n", ",", "]", "}"):
                self._tokens.popleft()
            return
        at = 0
        while self._more(until="]" if token == "[" else "}"):
            self._value((*place, at) if token == "[" else self._key(place, until="="))
            at += 1
        self._tokens.popleft()


def _as_typed(found: re.Match[str]) -> str:
    """Turns a word processor's quotes or space into plain TOML, on as many lines."""
    if found.lastgroup is None:
        return " "
    if found.lastgroup in ("kept", "never_closed", "left_open"):
        return found[0]
    lines = found[found.lastgroup].split("\n")
    text = "\n".join(json.dumps(line.strip(), ensure_ascii=False)[1:-1] for line in lines)
    return f'"""{text}"""' if found.lastgroup == "lines" else f'"{text}"'


def _parse(text: str, file: str) -> Any:
    if key := _ENDLESS_KEY.search(text):
        raise _too_deep(file, text.count("\n", 0, key.start()) + 1)
    try:
        return _lower_keys(tomllib.loads(text))
    except RecursionError as error:
        raise _too_deep(file) from error
    except ValueError as error:
        reason, _at, where = str(error).partition(" (at ")
        line = int(found[1]) if (found := re.match(r"line (\d+)", where)) else text.rstrip().count("\n") + 1
        cause = _("This is not valid TOML ({reason}).").format(reason=reason)
        mend = _("Check its quotes, commas and brackets.")
        if text.startswith("{\\rtf"):
            mend = _("Save it as plain text, not as rich text.")
        raise ContentError(file, cause, mend, line if where else None) from error


def _too_deep(file: str, line: int | None = None) -> ContentError:
    cause = _("Its keys or lists are nested more than 64 deep.")
    return ContentError(file, cause, _("Check its quotes, commas and brackets."), line)


def _lower_keys(value: object, depth: int = 0) -> object:
    """Puts keys in lower case, and refuses what is too deep or too large to be quoted in a message."""
    if depth > _DEEPEST:
        raise RecursionError
    if isinstance(value, int) and value.bit_length() > 1024:
        raise ValueError(_("a number is too large"))
    if isinstance(value, dict):
        return {key.lower(): _lower_keys(inner, depth + 1) for key, inner in value.items()}
    return [_lower_keys(inner, depth + 1) for inner in value] if isinstance(value, list) else value


@cache
def _dictionary_names() -> dict[str, Mapping[str, str]]:
    return {thing.picture.replace(_IN_COLOUR, ""): thing.names for topic in dictionary() for thing in topic.things}
