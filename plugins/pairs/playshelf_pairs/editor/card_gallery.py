"""The draft's cards side by side, each drawn as the game draws it."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from playshelf import DraftEditor, Translator
from playshelf.ui import Button, Canvas, Live, LiveGallery, Rect, theme
from playshelf_pairs.editor.draft.card_edits import as_played, card_of, missing_files, name_of
from playshelf_pairs.editor.draft.draft import Draft
from playshelf_pairs.screen.faces import draw_face

_ = Translator(__name__)


def draw_card(canvas: Canvas, draft: Draft, id: str, rect: Rect) -> None:
    line = card_of(draft, id)
    card = as_played(draft, line)
    # A card whose picture is missing would otherwise pass for one that has only a sound.
    draw_face(canvas, card, rect, picture="🖼️" if line.picture and card.picture is None else None)
    corner = rect.inset(4).cut_bottom(rect.height * 0.26)[0]
    if id not in draft.card_lines or missing_files(draft, line):
        canvas.picture("⚠️", corner.cut_left(corner.height)[0])
    if line.sound and (line.picture or line.text):
        badge = corner.cut_right(corner.height)[0]
        canvas.box(badge, theme.WHITE, radius=badge.width / 2, shadow=True)
        canvas.picture("🔊", badge.inset(badge.width * 0.17))


class CardTile(Button, Live):
    def __init__(
        self, editor: DraftEditor[Draft], id: str, action: Callable[[], object], mark: Callable[[CardTile], None]
    ) -> None:
        super().__init__("", "", action)
        self._editor, self.id, self._mark = editor, id, mark
        self.faded = False
        self.group = 0
        """The number of the group that it is marked as lying in."""

    def refresh(self) -> None:
        line = card_of(self._editor.draft, self.id)
        name = name_of(self._editor.draft, line) or _("Card {number}").format(number=self.id)
        if not line.picture and (line.text or line.sound):
            name = (_("“{name}”") if line.text else _("{name} (sound)")).format(name=name)
        self.caption = name
        self._mark(self)

    def draw_face(self, canvas: Canvas) -> Rect:
        words, face = self.rect.cut_bottom(self.rect.height - self.rect.width)
        with canvas.moved(opacity=0.4 if self.faded else 1):
            draw_card(canvas, self._editor.draft, self.id, face)
        canvas.text(self.caption, words.moved(0, 3), size=18)
        if self.group:
            draw_group_number(canvas, self.group, Rect(face.x - 4, face.y - 4, 44, 44))
        return face


def draw_group_number(canvas: Canvas, number: int, rect: Rect) -> None:
    colour = theme.TILE_COLOURS[(number - 1) % len(theme.TILE_COLOURS)]
    canvas.box(rect, colour, radius=rect.width / 2, shadow=True)
    canvas.text(str(number), rect, size=22, bold=True)


def card_gallery(
    editor: DraftEditor[Draft], clicked: Callable[[str], object], mark: Callable[[CardTile], None]
) -> LiveGallery[str]:
    """`clicked` is given a card's id. `mark` sets a tile's tick, fading and number."""

    def tile(id: str) -> CardTile:
        return CardTile(editor, id, partial(clicked, id), mark)

    return LiveGallery(lambda: editor.draft.card_lines.keys, tile, width=132, aspect=0.83)
