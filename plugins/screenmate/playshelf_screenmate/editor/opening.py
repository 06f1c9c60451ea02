"""Takes a pet into memory, so that its own folder is never touched, and gives the files that it is saved as."""

from __future__ import annotations

from playshelf.media import Source
from playshelf_screenmate.editor.artwork import artwork_of
from playshelf_screenmate.editor.converting import bitmap_and_mask, title_file
from playshelf_screenmate.editor.cutting import with_sheet
from playshelf_screenmate.editor.draft import ANIMATION, Draft
from playshelf_screenmate.formats import PETS
from playshelf_screenmate.formats.reading import FILE, script_file
from playshelf_screenmate.formats.writing import encoded

_MOST_BYTES = 64 << 20
_CYAN = (0, 255, 255)


def written(draft: Draft) -> dict[str, bytes]:
    draft = _classic(draft) if draft.classic else draft
    return {**draft.files, FILE: encoded(draft.text, *draft.original)}


def is_pet(source: Source) -> bool:
    return source.is_folder or source.suffix == ".ini"


def open_pet(source: Source) -> Draft:
    """A picture becomes the sheet of a new pet."""
    if not is_pet(source):
        return with_sheet(Draft(), source)
    inner = (file.as_root() for file in source.walk() if file.name.lower() == FILE)
    script = script_file(source) or next(inner, None) or source.member(FILE)
    # Notes and credits in a pet's own folder go with it; the neighbours of a loose file do not.
    whole = source.is_folder and source.size <= _MOST_BYTES
    others = [*PETS.sidecars(script), *(script.parent.walk() if whole else ())]
    files = {file.relative: file.read_bytes() for file in dict.fromkeys(others) if file != script}
    text = script.read_text()
    return Draft(text=text, files=files, original=(script.read_bytes(), text), whole=whole and script.parent == source)


def _classic(draft: Draft) -> Draft:
    """With the only pictures that MyPet itself reads."""
    artwork = artwork_of(draft)
    if artwork.cleared is None:
        return draft
    colour = draft.colour or _CYAN
    bitmap, mask = bitmap_and_mask(artwork.cleared, colour)
    draft = draft.with_file("Bitmap", "sheet.bmp", bitmap).with_file("Bitmap Mask", "mask.bmp", mask)
    if (title := artwork.others.get("Bitmap Title")) and not (draft.file("Bitmap Title") or b"").startswith(b"BM"):
        draft = draft.with_file("Bitmap Title", "title.bmp", title_file(title))
    return draft.put(ANIMATION, "Transparent Color", ",".join(map(str, colour)))
