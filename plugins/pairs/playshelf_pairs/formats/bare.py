"""Makes cards of the pictures that lie in a folder."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable

from playshelf import Problem, Translator
from playshelf.media import PICTURE_SUFFIXES, SOUND_SUFFIXES, Source, is_picture, is_sound
from playshelf_pairs.cards import Card
from playshelf_pairs.formats.reading import Reading, pictures_in

_ = Translator(__name__)
_SOUNDS = {*SOUND_SUFFIXES, ".snd", ".wma", ".aiff"}
"""With some that cannot be read, and get a warning."""
_KIDS_ONLY = frozenset({".deck", ".tile", ".card"})


def is_decoration(file: Source) -> bool:
    return file.name.lower().startswith("z_")


def is_bare_set(folder: Source) -> bool:
    """Whether it has two pictures for cards, and is not a folder of sets or of Kids Only files."""
    children = folder.children()
    if any(child.stem.lower() == "planches" if child.is_folder else child.suffix in _KIDS_ONLY for child in children):
        return False
    files = [child for child in children if not (child.is_folder or is_decoration(child) or child.suffix == ".icon")]
    if sum(file.suffix in PICTURE_SUFFIXES for file in files) >= 2:
        return True
    pictures = (file for file in files if file.suffix in PICTURE_SUFFIXES or is_picture(file))
    return all(next(pictures, None) for _each in range(2))


def decoration(folder: Source, stem: str) -> Source | None:
    """The picture with this stem, such as z_dos, and any extension."""
    return next((child for child in folder.children() if child.stem.lower() == stem and is_picture(child)), None)


def card_pictures(folder: Source, problems: list[Problem]) -> list[Source]:
    return [picture for picture in pictures_in(folder, problems) if not is_decoration(picture)]


def bare_cards(folder: Source, pictures: Iterable[Source], problems: list[Problem]) -> list[Card]:
    """Each is named after its file, and has the sound file of the same name. Its id is that name in lower case."""
    pictures = list(pictures)
    stems = Counter(picture.stem.casefold() for picture in pictures)
    sounds = _sounds(folder, set(pictures), problems)
    return [
        Card(
            id=(picture.stem if stems[picture.stem.casefold()] == 1 else picture.name).casefold(),
            picture=picture,
            sound=sounds.get(picture.stem.casefold()),
            name={"": title} if (title := picture.title) else {},
        )
        for picture in pictures
    ]


def _sounds(folder: Source, pictures: set[Source], problems: list[Problem]) -> dict[str, Source]:
    stems = {picture.stem.casefold() for picture in pictures}
    sounds: dict[str, Source] = {}
    for file in folder.children():
        if file in pictures or file.stem.casefold() not in stems:
            continue
        if is_sound(file):
            sounds.setdefault(file.stem.casefold(), file)
        elif file.suffix in _SOUNDS:
            text = _("“{name}” is not a sound that Playshelf can read. Save it as WAV, Ogg, MP3 or FLAC.")
            Reading(file, problems).warn(None, text.format(name=file.name))
    return sounds
