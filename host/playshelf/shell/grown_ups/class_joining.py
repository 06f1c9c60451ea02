"""Sharing a class or joining one: the folder, the pass phrase, and then the work."""

from __future__ import annotations

from collections.abc import Callable, Collection
from functools import partial
from pathlib import Path

from playshelf.problems import ContentError
from playshelf.sharing.classroom import joining
from playshelf.sharing.classroom.joining import Invitation, WrongPhrase
from playshelf.sharing.classroom.sync import Outcome, Sync
from playshelf.shell.common.progress import Progress
from playshelf.shell.grown_ups.area import GrownUps
from playshelf.shell.grown_ups.namesakes import NamesakesDialog
from playshelf.translation import _
from playshelf.ui import Column, Dialog, Label, TextField, theme


class _PhraseDialog(Dialog):
    """What is typed is shown, since a slip in a new phrase would lock everyone out."""

    def __init__(self, title: str, advice: str, caption: str, then: Callable[[str], object]) -> None:
        self.field = TextField(prompt=_("The pass phrase"))
        self._advice, self._fault = Label(advice, size=22, align="left"), Label("", size=22, align="left")
        self._fault.colour, self._fault.visible = theme.RED, False
        super().__init__(title, "🔐", Column(self._advice, self.field, self._fault, gap=10), width=860)
        self.button(caption, "yes", lambda: then(self.field.value), default=True, closes=False)
        self.button(_("Cancel"), "no")

    def refuse(self, error: ContentError) -> None:
        self._fault.text, self._fault.visible = f"{error.cause} {error.mend}", True
        self.layout()
        self.field.take_focus()


def share(area: GrownUps, folder: Path) -> None:
    def ask(_root: Path) -> None:
        area.stage.open(dialog)
        dialog.field.take_focus()

    def begin(phrase: str) -> None:
        try:
            joining.check_phrase(phrase)
        except WrongPhrase as error:
            dialog.refuse(error)
            return
        area.stage.close(dialog)
        done = _("On each other computer, open this page and press Join.")
        _work(area, _("Sharing…"), partial(joining.share, folder, phrase), _("The class is shared"), done)

    advice = _(
        "Only those who know it can read the class. Four words that do not belong together make a good one. Write it "
        "down: it cannot be looked up."
    )
    dialog = _PhraseDialog(_("Choose a pass phrase"), advice, _("Share"), begin)
    area.slowly(partial(joining.place_to_share, folder), ask)


def join(area: GrownUps, folder: Path) -> None:
    def ask(_root: Path) -> None:
        area.stage.open(dialog)
        dialog.field.take_focus()

    def examine(phrase: str) -> Invitation | WrongPhrase:
        try:
            return joining.examine(folder, phrase)
        except WrongPhrase as error:
            return error

    def examined(result: Invitation | WrongPhrase) -> None:
        if isinstance(result, WrongPhrase):
            dialog.refuse(result)
            return
        area.stage.close(dialog)
        if result.namesakes:
            area.stage.open(NamesakesDialog(result.namesakes, partial(begin, result)))
        else:
            begin(result, ())

    def begin(invitation: Invitation, same: Collection[str]) -> None:
        done = _("From now on, all that happens here reaches the other computers by itself.")
        if not area.household.pin.is_set:
            done += " " + _("The lock's PIN stays with each computer: set one here under Settings.")
        _work(area, _("Joining…"), partial(joining.join, invitation, same), _("This computer has joined"), done)

    advice = _("The children and the content that are on this computer will join the class too.")
    dialog = _PhraseDialog(
        _("Type the class's pass phrase"), advice, _("Join"), lambda text: area.slowly(partial(examine, text), examined)
    )
    area.slowly(partial(joining.place_to_join, folder), ask)


class _InTheBackground(Exception):
    pass


def _work(area: GrownUps, doing: str, job: Callable[[Sync], Outcome], title: str, text: str) -> None:
    """The first sync may be long. It can be left to the background, which takes it up where it was."""

    def step() -> None:
        if progress.stopped:
            raise _InTheBackground

    def work() -> Outcome | None:
        try:
            return job(Sync(step=step))
        except _InTheBackground:
            return None
        finally:
            area.stage.workers.post(area.routes.class_sync.start)

    def done(outcome: Outcome | None) -> None:
        area.household.read_again()
        area.routes.apply_settings()
        area.memory.clear()
        area.refresh()
        if outcome and outcome.problem:
            area.stage.open(Dialog.problems(_("Not all could be synced"), [outcome.problem.problem()]))
        elif outcome:
            area.prompts.sound("right")
            area.stage.open(Dialog.message(title, "🏫", text, width=860))

    area.household.notices.retry()
    progress = Progress(doing, "🏫", stop=_("Do not wait"))
    progress.run(area.stage, area.clock, work, done)
