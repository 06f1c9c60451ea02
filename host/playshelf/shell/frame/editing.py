"""A stay in an activity's editor."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from pathlib import Path

from playshelf.contract.editor import Editor
from playshelf.media import Source
from playshelf.problems import ContentError
from playshelf.shell.frame.actions import Actions
from playshelf.shell.frame.visit import Visit
from playshelf.translation import _
from playshelf.ui import Dialog


class _EditorActions(Actions):
    def leave(self, icon: str, then: Callable[[], object]) -> None:
        """Asked even where confirmations are skipped: this is a grown-up's work."""
        if self._visit.activity.under_way:
            self._shell.stage.open(Dialog.question(_("Leave without saving?"), _("Leave"), icon, then))
        else:
            then()

    def new_game(self) -> None:
        """There is no game."""

    def help(self) -> None:
        editor = self._visit.activity
        assert isinstance(editor, Editor)
        text = self._visit.translate(editor.help) or _("Save keeps your work. The original is never changed.")
        self._shell.stage.open(Dialog.message(_("Editor"), "💬", text, width=900))


class Editing(Visit):
    actions_kind = _EditorActions
    for_grown_ups = True

    @property
    def may_edit(self) -> bool:
        return False

    def begin(self) -> None:
        self._editor = self._make(self.spec.editor, Editor)
        self.shell.stage.show(self.frame)
        self._start()
        self._editor.open(self.launch.source)
        self._show_activity()

    def drop(self, paths: Sequence[Path]) -> None:
        sources, problems = [], []
        for path in paths:
            try:
                sources.append(Source(path))
            except ContentError as error:
                problems.append(error.problem())
        if sources:
            self._editor.drop(sources)
        if problems:
            self.shell.stage.open(Dialog.problems(_("That could not be used"), problems))
