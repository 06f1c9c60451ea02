"""Cuts a draft's cards from the sheet of a .deck, afresh whenever its grid is corrected."""

from __future__ import annotations

from dataclasses import replace

from playshelf_pairs.editor.draft.card_edits import card_of, with_new_pictures, without_card
from playshelf_pairs.editor.draft.draft import Draft, Sheet
from playshelf_pairs.editor.draft.files import Drawn
from playshelf_pairs.formats.deck import Grid, cut


def with_grid(draft: Draft, sheet: Sheet, grid: Grid) -> Draft:
    """The cards that were cut before keep their texts, sounds and groups, in order."""
    pieces = [Drawn(piece) for piece in {piece.tobytes(): piece for piece in cut(sheet.image, grid)}.values()]
    ids = [id for id in sheet.ids if id in draft.card_lines and card_of(draft, id).picture in sheet.files]
    for id in ids[len(pieces) :]:
        draft = without_card(draft, id)
    ids = ids[: len(pieces)]
    recut = {card_of(draft, id).picture: piece for id, piece in zip(ids, pieces, strict=False)}
    before = draft.card_lines
    draft = with_new_pictures(replace(draft, files={**draft.files, **recut}), [(new, "") for new in pieces[len(ids) :]])
    ids += [id for id in draft.card_lines.keys if id not in before]
    files = frozenset(card_of(draft, id).picture for id in ids)
    return replace(draft, sheet=replace(sheet, grid=grid, ids=tuple(ids), files=files))
