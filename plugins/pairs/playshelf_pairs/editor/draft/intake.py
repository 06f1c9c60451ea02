"""Sorts what was dropped into pictures and sounds, and puts them in a draft."""

from __future__ import annotations

from dataclasses import dataclass, field

from playshelf import ContentError, language
from playshelf.media import PICTURE, Source, is_picture, is_sound, load_picture, sound_beside
from playshelf_pairs.editor.draft.card_edits import with_pictures, with_sounds
from playshelf_pairs.editor.draft.draft import Draft
from playshelf_pairs.editor.draft.set_edits import title_of, with_title


@dataclass(frozen=True, kw_only=True)
class DroppedFiles:
    pictures: list[Source] = field(default_factory=list)
    sounds: list[Source] = field(default_factory=list)
    refused: list[str] = field(default_factory=list)
    """Why each file that was meant as a picture, and each folder or zip, could not be used."""
    title: str = ""
    """Of the folder or zip that it all came from."""


def sort_out(sources: list[Source]) -> DroppedFiles:
    """Reads only the first bytes of each file. The skins of another set, named z_, are no cards."""
    folders = {source if source.is_folder else source.parent for source in sources}
    dropped = DroppedFiles(
        title=min(folders, key=str).title if len(folders) == 1 and (sources[1:] or sources[0].is_folder) else ""
    )
    for source in sources:
        try:
            files = source.walk()
        except ContentError as error:
            dropped.refused.append(_reason(source, error))
            continue
        for file in files:
            if file.suffix == ".icon" or (source.is_folder and file.name.lower().startswith("z_")):
                continue
            if is_picture(file):
                dropped.pictures.append(file)
                if not source.is_folder and (sound := sound_beside(file)) and sound not in sources:
                    dropped.sounds.append(sound)
            elif is_sound(file):
                dropped.sounds.append(file)
            elif PICTURE.claims(file):
                try:
                    load_picture(file, 1)
                except ContentError as error:
                    dropped.refused.append(_reason(file, error))
    return dropped


def _reason(source: Source, error: ContentError) -> str:
    return f"{source.name}: {error.cause} {error.mend}"


def with_dropped(draft: Draft, dropped: DroppedFiles, selected: str = "") -> Draft:
    """A set with no title takes the folder's."""
    draft = with_sounds(with_pictures(draft, dropped.pictures), dropped.sounds, "" if dropped.pictures else selected)
    if dropped.pictures and not title_of(draft, ""):
        draft = with_title(draft, language(), dropped.title)
    return draft
