"""Reads a .words.toml file, which names topics of the picture dictionary."""

from __future__ import annotations

from collections import Counter

from playshelf import ContentError, Problem, Translator, in_language, language_of
from playshelf.media import Source, TomlFile, dictionary
from playshelf_wordsearch.rules import LEVELS
from playshelf_wordsearch.words import SHORTEST, Word, WordList

_ = Translator(__name__)
_KEYS: dict[str, type | tuple[type, ...]]
_KEYS = {"format": (int, str), "title": (dict, str), "topics": list, "pictures": list}


def is_topic_file(file: Source) -> bool:
    return not file.is_folder and file.name.lower().endswith(".words.toml")


def read_topics(file: Source, problems: list[Problem]) -> WordList:
    """In the language in use. Words that would make the grid grow are left out, so that scores can be compared."""
    topics = {topic.id: topic for topic in dictionary()}
    things = {thing.picture: thing for topic in topics.values() for thing in topic.things}
    (toml := TomlFile(file, problems)).check_format(1)
    data = toml.top
    unknown = [key for key, value in data.items() if not isinstance(value, _KEYS.get(key, ()))]
    data = {key: value for key, value in data.items() if key not in unknown}
    names, pictures = ([str(each) for each in data.get(key, ())] for key in ("topics", "pictures"))
    unknown += [name for name in names if name not in topics] + [each for each in pictures if each not in things]
    for name in unknown:
        message = _("“{name}” was not understood. Check its spelling.").format(name=name)
        problems.append(Problem(severity="warning", file=str(file), message=message))
    chosen = [topics[name] for name in names if name in topics]
    wanted = [*(things[each] for each in pictures if each in things), *(one for each in chosen for one in each.things)]
    # A grid holds one language. If too few of these things have a name in the player's, it is all in English.
    named = Counter(code for thing in wanted for code in thing.names)
    code = language_of({each: 1 for each, count in named.items() if 2 * count >= len(wanted)})
    words = [Word.of(thing.names[code], thing.picture) for thing in dict.fromkeys(wanted) if code in thing.names]
    words = [word for word in words if SHORTEST <= len(word.letters) <= LEVELS[3].size]
    if not words:
        raise ContentError(str(file), _("This list names no topic."), _('Add a line such as topics = ["farm"].'))
    titles = data.get("title") or (chosen[0].names if chosen else {})
    title = titles if isinstance(titles, str) else in_language(titles)
    return WordList(str(title), tuple(words), code)
