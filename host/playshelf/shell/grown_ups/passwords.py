"""The dialog in which a grown-up gives, looks up, prints and removes picture passwords."""

from __future__ import annotations

import datetime
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from playshelf.children.passwords import Password, pictures_of
from playshelf.children.profiles import Child
from playshelf.folders import documents_folder
from playshelf.portable.names import plain_name
from playshelf.printing.paper_size import usual_paper
from playshelf.printing.password_cards import PasswordCard, write_cards
from playshelf.shell.common.handover import Handover
from playshelf.shell.grown_ups.area import GrownUps
from playshelf.shell.grown_ups.cards import note
from playshelf.shell.lock.picture_pad import PicturePad
from playshelf.store.disk import unused_path
from playshelf.translation import _
from playshelf.ui import Button, Canvas, Column, Dialog, Label, Rect, Row, theme


class _Entry(Button):
    """A child and her password."""

    password: Password = ()

    def draw_face(self, canvas: Canvas) -> Rect:
        canvas.box(self.rect, theme.WHITE, radius=theme.RADIUS, shadow=self.hovered)
        animal, rest = self.rect.inset(12, 10).cut_left(48, 8)
        row, name = rest.cut_right(150, 6)
        canvas.picture(self.icon, animal)
        canvas.text(self.caption, name, size=22, bold=True, align="left")
        if not self.password:
            canvas.text(_("No password"), row, size=18, colour=theme.SOFT_INK)
            return self.rect
        for picture, place in zip(pictures_of(self.password), row.cells(len(self.password), gap=6), strict=True):
            canvas.picture(picture, place)
        return self.rect


class PasswordList(Dialog):
    def __init__(self, area: GrownUps, children: Sequence[Child]) -> None:
        self._area, self._passwords = area, area.household.passwords
        self._entries = {child: _Entry(child.name, child.picture, partial(self._choose, child)) for child in children}
        words = _("Children tap their three pictures to play. Click a child to choose them, or click At random.")
        body = Column(note(words), Row(*self._entries.values(), width=376, height=72, gap=8), gap=10)
        super().__init__(_("Picture passwords"), "🔑", body, width=1240 if len(children) > 2 else 900)
        self.button(_("OK"), "yes", default=True)
        self.button(_("At random"), "🎲", self._draw_passwords, closes=False)
        self._print = self.button(_("Cards"), "🖨️", self._make_cards, closes=False)
        self._remove = self.button(_("Remove"), "🗑️", self._ask_to_remove, closes=False)
        self._show()

    @property
    def _holders(self) -> list[Child]:
        return list(filter(self._passwords.of, self._entries))

    def _show(self) -> None:
        for child, entry in self._entries.items():
            entry.password = self._passwords.of(child)
        self._print.enabled = self._remove.enabled = bool(self._holders)

    def _change(self, change: Callable[..., object], *arguments: object) -> None:
        change(*arguments)
        self._show()

    def _draw_passwords(self) -> None:
        """Those who know theirs keep it, while there is anyone else to give one to."""
        if without := [child for child in self._entries if not self._passwords.of(child)]:
            self._change(self._passwords.draw, without)
        else:
            again = partial(self._change, self._passwords.draw, self._holders)
            self._area.stage.open(Dialog.question(_("Give new passwords?"), _("Yes"), "🎲", again))

    def _ask_to_remove(self) -> None:
        remove = partial(self._change, self._passwords.set, self._holders, ())
        self._area.stage.open(Dialog.question(_("Remove these passwords?"), _("Remove"), "🗑️", remove))

    def _choose(self, child: Child) -> None:
        def chosen(password: Password) -> None:
            dialog.close()
            self._change(self._passwords.set, [child], password)

        pad = PicturePad(chosen, secret=False)
        body = Column(Label(_("Choose three different pictures.")), pad, gap=6)
        dialog = Dialog(child.name, child.picture, body, width=760)
        dialog.button(_("Rub out"), "left", pad.rub_out, closes=False)
        dialog.button(_("No password"), "🗑️", partial(self._change, self._passwords.set, [child], ()))
        dialog.button(_("Cancel"), "no")
        self._area.stage.open(dialog)

    def _make_cards(self) -> None:
        def make() -> Path:
            path = unused_path(documents_folder() / f"{name}.pdf")
            write_cards(path, cards, paper)
            return path

        area, paper = self._area, usual_paper()
        name = plain_name(f"{_('Picture passwords')} - {datetime.date.today().isoformat()}")
        cards = [PasswordCard(c.name, c.picture, pictures_of(self._passwords.of(c))) for c in self._holders]
        area.slowly(make, lambda path: Handover(area.prompts, area.clock, path, paper).begin(send=False))
