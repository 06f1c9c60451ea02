"""Reads a folder of pictures that are named for their words, as Kids Only's WordSearchFiles is."""

from __future__ import annotations

import re
from contextlib import suppress

from playshelf import ContentError, Problem, Translator
from playshelf.media import PICTURE, PICTURE_FOLDER, SOUND, Source, is_sound
from playshelf_wordsearch.formats.collecting import WordCollector, fault_of
from playshelf_wordsearch.words import Word, WordList

_ = Translator(__name__)
_NUMBERING = re.compile(r"^\d+[\s.)-]+|[\s-]*\(?\d+\)?$| - cop(y|ie)$", re.IGNORECASE)
_NO_NAME = re.compile(r"img|image|photo|pic|picture|scan|untitled|unnamed|download|sans titre", re.IGNORECASE)
_OF_OTHER_GAMES = re.compile(
    r"(cards|games)\.(txt|dat)|planche\.pla|images\.lst|game\.xml|.*\.(deck|tile|data|ini|toml)"
)


def word_for(picture: Source) -> str:
    """Its name without numbering. Empty if that is a camera's or a program's."""
    name = _NUMBERING.sub("", picture.title).strip()
    is_numbered = name != picture.title
    # Easy Memory names a card's back and the table z_dos and z_background.
    return "" if (is_numbered and _NO_NAME.fullmatch(name)) or picture.name.lower().startswith("z_") else name


def folder_title(folder: Source) -> str:
    """Kids Only's drawer has a name for the disk, not for a child. A second one in the library is numbered."""
    return re.sub("(?i)^wordsearchfiles", _("Kids Only words"), folder.title)


def has_named_pictures(folder: Source) -> bool:
    """Whether two of its pictures are named for different words: by a grown-up, or else as at least half are."""
    children = folder.children()
    if any(_OF_OTHER_GAMES.fullmatch(child.name.lower()) for child in children):
        return False
    pictures = [child for child in children if child.suffix == ".card" or PICTURE.claims(child)]
    good = {picture: word.casefold() for picture in pictures if not fault_of(word := word_for(picture))}
    is_meant = 2 * len(good) >= len(pictures) or sum(bool(picture.given_name) for picture in good) >= 2
    return len(set(good.values())) >= 2 and is_meant


def pictures_in(folder: Source, problems: list[Problem]) -> list[Source]:
    """Those whose headers are sound."""
    with suppress(ContentError):
        return PICTURE_FOLDER.read(folder, problems)
    return []


def read_pictures(folder: Source, problems: list[Problem]) -> WordList:
    children = folder.children()
    words, pictures = WordCollector(folder, problems), pictures_in(folder, problems)
    stems = {picture.stem.casefold() for picture in pictures}
    sounds = {}
    for file in children:
        if file.suffix == ".card" and not PICTURE.claims(file):
            cause = _("“{name}” is not a picture that Playshelf can read.").format(name=file.name)
            words.warn(f"{cause} {_('Save it as PNG or JPEG.')}", file=file)
        elif file.stem.casefold() in stems and SOUND.claims(file):
            if is_sound(file):
                sounds[file.stem.casefold()] = file
            else:
                cause = _("“{name}” is not a sound that Playshelf can read.").format(name=file.name)
                words.warn(f"{cause} {_('Save it as WAV, Ogg, MP3 or FLAC.')}", file=file)
    for picture in pictures:
        if text := word_for(picture):
            words.add(Word.of(text, picture, sounds.get(picture.stem.casefold())), file=picture)
        else:
            text = _("The name “{name}” is not a word, so Word Search leaves it out. Rename it for what it shows.")
            words.warn(text.format(name=picture.name), file=picture)
    return words.finished(folder_title(folder))
