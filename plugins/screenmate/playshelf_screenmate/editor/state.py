"""What the editor's pages share: the draft, its pictures, the selected action, and the way to change them."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from playshelf import DraftEditor, Translator
from playshelf.ui import Canvas, Dialog, Drawable, Gallery, Rect, Tile
from playshelf_screenmate.editor.action_names import shown_name
from playshelf_screenmate.editor.artwork import Artwork
from playshelf_screenmate.editor.draft import Draft
from playshelf_screenmate.pet import Action, Frame

_ = Translator(__name__)


class EditorState:
    def __init__(self, editor: DraftEditor[Draft]) -> None:
        self._editor, self.host, self.change, self.work = editor, editor.host, editor.change, editor.work
        self.artwork = Artwork()
        self._number = 0

    @property
    def draft(self) -> Draft:
        return self._editor.draft

    def put(self, section: str, key: str, value: object) -> None:
        self.change(self.draft.put(section, key, value), key)

    @property
    def number(self) -> int:
        """Of the selected action. 0 if there is none."""
        for number in (self._number, self.draft.number("Start Action"), *self.draft.actions):
            if number in self.draft.actions:
                return number
        return 0

    @property
    def action(self) -> Action:
        return self.draft.actions.get(self.number, Action(frames=()))

    def select(self, number: int) -> None:
        self._number = number
        self._editor.show()

    def title(self, number: int) -> str:
        action = self.draft.actions.get(number)
        name = shown_name(action.name) if action else ""
        return f"{number} {name}" if name else _("Action {number}").format(number=number)

    def picture(self, number: int) -> Drawable:
        frames = action.frames if (action := self.draft.actions.get(number)) else ()
        return self._image(frames[len(frames) // 2]) if frames else "❓"

    def draw_frame(self, canvas: Canvas, frame: Frame, rect: Rect) -> None:
        with canvas.moved(scale=(-1, 1) if frame.mirrored else 1, about=rect.centre):
            canvas.picture(self._image(frame), rect)

    def ask_for_action(self, then: Callable[[int], object], *, none: bool = False) -> None:
        """With `none`, 0 can be chosen too."""
        numbers = list(self.draft.actions)

        def choose(number: int) -> None:
            dialog.close()
            then(number)

        def tile(index: int) -> Tile:
            return Tile(self.title(numbers[index]), self.picture(numbers[index]), partial(choose, numbers[index]))

        dialog = Dialog(_("Which action?"), "🎬", Gallery(len(numbers), tile, width=140), width=1000)
        if none:
            dialog.button(_("No action"), "🗑️", partial(then, 0))
        dialog.button(_("Cancel"), "no", default=True)
        self.host.open(dialog)

    def _image(self, frame: Frame) -> Drawable:
        images = self.artwork.images
        return images[frame.image - 1] if 0 < frame.image <= len(images) else "❓"
