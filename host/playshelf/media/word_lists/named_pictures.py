"""Reads a folder of pictures that are named for their words, as Kids Only's WordSearchFiles is."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator
from contextlib import suppress

from playshelf.media.kinds import PICTURE, PICTURE_FOLDER, SOUND
from playshelf.media.sound import is_sound
from playshelf.media.source import Source
from playshelf.media.word_lists.listed_words import ListedWord
from playshelf.problems import ContentError, Problem
from playshelf.translation import _

_NUMBERING = re.compile(r"^\d+[\s.)-]+|[\s-]*\(?\d+\)?$| - cop(y|ie)$", re.IGNORECASE)
_NO_NAME = re.compile(r"img|image|photo|pic|picture|scan|untitled|unnamed|download|sans titre", re.IGNORECASE)
_OF_OTHER_GAMES = re.compile(
    r"(cards|games)\.(txt|dat)|planche\.pla|images\.lst|game\.xml|.*\.(deck|tile|data|ini|toml)"
)


def word_for(picture: Source) -> str:
    name = _NUMBERING.sub("", picture.title).strip()
    is_numbered = name != picture.title
    # Easy Memory names a card's back and the table z_dos and z_background.
    return "" if (is_numbered and _NO_NAME.fullmatch(name)) or picture.name.lower().startswith("z_") else name


def folder_title(folder: Source) -> str:
    """Kids Only's drawer has a name for the disk, not for a child. A second one in the library is numbered."""
    return re.sub("(?i)^wordsearchfiles", _("Kids Only words"), folder.title)


def is_drawer(folder: Source) -> bool:
    """Kids Only's own, however few cards it holds."""
    named = folder.stem.lower().startswith("wordsearchfiles")
    return named and any(child.suffix == ".card" for child in folder.children())


def has_named_pictures(folder: Source, fault_of: Callable[[str], str]) -> bool:
    """Whether two of its pictures are named for different words: by a grown-up, or else as at least half are."""
    children = folder.children()
    if any(_OF_OTHER_GAMES.fullmatch(child.name.lower()) for child in children):
        return False
    pictures = [child for child in children if child.suffix == ".card" or PICTURE.claims(child)]
    good = {picture: word.casefold() for picture in pictures if not fault_of(word := word_for(picture))}
    is_meant = 2 * len(good) >= len(pictures) or sum(bool(picture.given_name) for picture in good) >= 2
    return len(set(good.values())) >= 2 and is_meant


def pictures_in(folder: Source, problems: list[Problem]) -> list[Source]:
    with suppress(ContentError):
        return PICTURE_FOLDER.read(folder, problems)
    return []


def no_picture(file: Source, name: str) -> ContentError:
    cause = _("“{name}” is not a picture that Playshelf can read.").format(name=name)
    return ContentError(str(file), cause, _("Save it as PNG or JPEG."))


def no_sound(file: Source, name: str) -> ContentError:
    cause = _("“{name}” is not a sound that Playshelf can read.").format(name=name)
    return ContentError(str(file), cause, _("Save it as WAV, Ogg, MP3 or FLAC."))


def named_words(folder: Source, problems: list[Problem]) -> Iterator[tuple[ListedWord, Source]]:
    """Each with its picture's file."""
    children, pictures = folder.children(), pictures_in(folder, problems)
    stems = {picture.stem.casefold() for picture in pictures}
    sounds = {}
    for file in children:
        if file.suffix == ".card" and not PICTURE.claims(file):
            problems.append(no_picture(file, file.name).problem("warning"))
        elif file.stem.casefold() in stems and SOUND.claims(file):
            if is_sound(file):
                sounds[file.stem.casefold()] = file
            else:
                problems.append(no_sound(file, file.name).problem("warning"))
    for picture in pictures:
        if text := word_for(picture):
            yield ListedWord(text, picture, sounds.get(picture.stem.casefold())), picture
        else:
            text = _("The name “{name}” is not a word, so it is left out of word games. Rename it for what it shows.")
            problems.append(Problem(severity="warning", file=str(picture), message=text.format(name=picture.name)))
