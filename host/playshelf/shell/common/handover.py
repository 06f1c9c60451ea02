"""Hands over a PDF that has been saved: says where it is, sends it to the printer, and can cancel that."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from playshelf.clock.protocols import Clock
from playshelf.printing import spooler
from playshelf.shell.common.prompts import Prompts
from playshelf.translation import _
from playshelf.ui import Column, Dialog, Label


@dataclass(frozen=True)
class Handover:
    prompts: Prompts
    clock: Clock
    path: Path
    paper: str

    def begin(self, notes: Sequence[str] = (), *, send: bool) -> None:
        """`notes` are read before any paper is used."""
        if send and not notes:
            self._send()
        else:
            self._saved(notes, _("Print it now"))

    def _saved(self, notes: Sequence[str], caption: str) -> None:
        where = _("It is in {folder}, as {name}.").format(folder=self.path.parent, name=self.path.name)
        dialog = Dialog.message(_("Saved"), "📄", Column(*(Label(note) for note in (*notes, where))), width=900)
        dialog.button(caption, "🖨️", self._send)
        self.prompts.open(dialog)

    def _send(self) -> None:
        def send() -> str | spooler.NotPrinted | None:
            try:
                return spooler.send(self.path, self.paper)
            except spooler.NotPrinted as error:
                return error

        def sent(job: str | spooler.NotPrinted | None) -> None:
            if isinstance(job, spooler.NotPrinted):
                self._saved([str(job)], _("Try again"))
                return
            dialog = Dialog.message(_("It is on its way to the printer"), "🖨️", width=860)
            if job:
                dialog.button(_("Cancel"), "no", partial(self._cancel, job))
            self.prompts.open(dialog)

        self.prompts.slowly(self.clock, send, sent)

    def _cancel(self, job: str) -> None:
        tell = self.prompts.tell
        self.prompts.stage.clock.work(
            partial(spooler.cancel, job),
            lambda _none: tell(_("Printing was cancelled."), "🖨️"),
            lambda error: tell(str(error), "🖨️"),
        )
