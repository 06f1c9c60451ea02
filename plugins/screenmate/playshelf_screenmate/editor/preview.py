"""The pet alive in a small box: doing the selected action again and again, or living its whole life."""

from __future__ import annotations

from dataclasses import replace

from playshelf import Translator
from playshelf.ui import Canvas, Choice, Live, Rect, theme
from playshelf_screenmate.editor.parts import LINE, SKY
from playshelf_screenmate.editor.state import EditorState
from playshelf_screenmate.formats.checks import first_action
from playshelf_screenmate.pet import Chance, Frame, Pet
from playshelf_screenmate.rules import Bounds, Life

_ = Translator(__name__)


class Preview(Live):
    def __init__(self, state: EditorState) -> None:
        self.mode = Choice("life", {"life": _("Whole life"), "action": _("This action")}, lambda _mode: self.refresh())
        super().__init__(self.mode)
        self._state = state
        self.life: Life | None = None
        self._pet: Pet | None = None
        self._made_from: object = None
        self._box, self._zoom = Rect(0, 0, 1, 1), 1.0
        self._timer = state.host.clock.after(0, self.refresh)

    def refresh(self) -> None:
        """Its life starts again only when something that bears on it has changed."""
        state, script = self._state, self._state.draft.script
        actions = {number: action for number, action in script.actions.items() if action.frames}
        start = first_action(script)
        if self.mode.value == "action":
            start, again = state.number, (Chance(state.number, 100),)
            turn = (Chance(start, 100, flips=True),)
            only = replace(state.action, next=again, x_bound=turn, y_bound=(), dislikes=())
            actions = {start: only} if only.frames else {}
        images = state.artwork.images
        if (
            made_from := (actions, start, state.artwork, script.frame_time, script.walks, self._box)
        ) == self._made_from:
            return
        self._made_from, self.life = made_from, None
        self._timer.cancel()
        if actions and images:
            size = images[0].size
            self._pet = Pet(name="", size=size, images=images, actions=actions, start=start, walks=script.walks)
            self._zoom = min(self._box.width * 0.4 / size[0], self._box.height * 0.62 / size[1])
            room = Bounds(0, 0, self._box.width / self._zoom, self._box.height / self._zoom)
            self.life = Life(self._pet, room, seed=1)
            self._timer = state.host.clock.every(script.frame_time / 1000, self.life.step)

    def layout(self) -> None:
        modes, self._card = self.rect.cut_bottom(LINE, 6)
        self._box = self._card.inset(8, 14)
        self.mode.cell = (modes.width / 2 - 4, LINE)
        self.mode.place(modes)
        self.refresh()

    def draw(self, canvas: Canvas) -> None:
        canvas.box(self._card, SKY, radius=theme.RADIUS, shadow=True, to=theme.WHITE)
        if self.life is None or self._pet is None:
            canvas.text(_("Nothing to show yet"), self._box, size=theme.SMALL_TEXT, colour=theme.SOFT_INK)
            return
        life, zoom, box, (width, height) = self.life, self._zoom, self._box, self._pet.size
        canvas.box(Rect(box.x + 6, box.bottom - 1, box.width - 12, 6), theme.PALE_GREEN, radius=3)
        with canvas.moved(box.x + life.x * zoom, box.y + life.y * zoom):
            self._state.draw_frame(canvas, Frame(life.image, life.mirrored), Rect(0, 0, width * zoom, height * zoom))
        words = box.inset(8, 0).cut_top(26)[0]
        canvas.text(self._state.title(life.action), words, size=theme.SMALL_TEXT, colour=theme.SOFT_INK, align="left")
