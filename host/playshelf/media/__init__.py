"""Reads pictures, sounds and text from a file, a folder or a zip. Needs no display, and is safe on any thread."""

from typing import TYPE_CHECKING

from playshelf.media.content_topic import ContentTopic
from playshelf.media.file_types import PICTURE_SUFFIXES, SOUND_SUFFIXES
from playshelf.media.fitting import fit_picture
from playshelf.media.fonts import fallback_font_file, text_font_file
from playshelf.media.kinds import (
    PICTURE,
    PICTURE_FOLDER,
    SOUND,
    PictureKind,
    sound_beside,
)
from playshelf.media.markup import plain_text
from playshelf.media.pictures import emoji_picture, is_picture, load_picture, picture_size, render_picture
from playshelf.media.sound import Sound, is_sound, load_sound
from playshelf.media.source import Source, file_beside
from playshelf.media.text_pictures import text_picture
from playshelf.media.text_runs import require_font
from playshelf.media.things import Thing, Topic, dictionary
from playshelf.media.toml_file import Place, TomlFile
from playshelf.media.toml_writing import toml_value
from playshelf.portable.names import plain_paths

if TYPE_CHECKING:
    from playshelf.media.effects import counting_note, munch_sound, plop_note, rippling_note
    from playshelf.media.lists.cells import is_emoji, is_sum
    from playshelf.media.lists.entries import ListEntry
    from playshelf.media.lists.files import LIST_SUFFIXES
    from playshelf.media.lists.list_reading import ListReading
    from playshelf.media.lists.readings import is_list, read_list
    from playshelf.media.lists.sums import ListedSum, is_sum_list, read_sums, stated_title
    from playshelf.media.lists.writing import written_list
    from playshelf.media.word_lists.listed_words import ListedWord, ListedWords
    from playshelf.media.word_lists.word_list_kind import WordListKind
    from playshelf.media.xml_file import XmlElement, read_xml

__all__ = [
    "LIST_SUFFIXES",
    "PICTURE",
    "PICTURE_FOLDER",
    "PICTURE_SUFFIXES",
    "SOUND",
    "SOUND_SUFFIXES",
    "ContentTopic",
    "ListEntry",
    "ListReading",
    "ListedSum",
    "ListedWord",
    "ListedWords",
    "PictureKind",
    "Place",
    "Sound",
    "Source",
    "Thing",
    "TomlFile",
    "Topic",
    "WordListKind",
    "XmlElement",
    "counting_note",
    "dictionary",
    "emoji_picture",
    "fallback_font_file",
    "file_beside",
    "fit_picture",
    "is_emoji",
    "is_list",
    "is_picture",
    "is_sound",
    "is_sum",
    "is_sum_list",
    "load_picture",
    "load_sound",
    "munch_sound",
    "picture_size",
    "plain_paths",
    "plain_text",
    "plop_note",
    "read_list",
    "read_sums",
    "read_xml",
    "render_picture",
    "require_font",
    "rippling_note",
    "sound_beside",
    "stated_title",
    "text_font_file",
    "text_picture",
    "toml_value",
    "written_list",
]

if not TYPE_CHECKING:
    # The menu reads no lists or XML and makes no sounds, so it need not pay for those.
    _LATE = {
        **dict.fromkeys(("is_emoji", "is_sum"), "lists.cells"),
        **dict.fromkeys(("is_list", "read_list"), "lists.readings"),
        "ListReading": "lists.list_reading",
        **dict.fromkeys(("counting_note", "munch_sound", "plop_note", "rippling_note"), "effects"),
        **dict.fromkeys(("ListedWord", "ListedWords"), "word_lists.listed_words"),
        **dict.fromkeys(("ListedSum", "is_sum_list", "read_sums", "stated_title"), "lists.sums"),
        "WordListKind": "word_lists.word_list_kind",
        "ListEntry": "lists.entries",
        "written_list": "lists.writing",
        "LIST_SUFFIXES": "lists.files",
        **dict.fromkeys(("XmlElement", "read_xml"), "xml_file"),
    }

    def __getattr__(name: str) -> object:
        if name not in _LATE:
            raise AttributeError(f"module 'playshelf.media' has no attribute {name!r}", name=name)
        from importlib import import_module

        return getattr(import_module(f"playshelf.media.{_LATE[name]}"), name)
