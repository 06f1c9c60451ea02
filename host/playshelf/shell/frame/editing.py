"""A stay in an activity's editor."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from pathlib import Path

from playshelf.contract.editor import Editor
from playshelf.media import Source
from playshelf.problems import ContentError
from playshelf.shell.common.toolbar import ToolbarWidget
from playshelf.shell.frame.actions import Actions
from playshelf.shell.frame.visit import Visit
from playshelf.shell.requester.photo_dialog import PhotoDialog
from playshelf.translation import _
from playshelf.ui import Dialog


class _EditorActions(Actions):
    @property
    def _editor(self) -> Editor:
        assert isinstance(self._session.activity, Editor)
        return self._session.activity

    def leave(self, icon: str, then: Callable[[], object]) -> None:
        """Asked even where confirmations are skipped: this is a grown-up's work."""

        def abandon() -> None:
            self._editor._kit_abandon()
            then()

        if self._editor.under_way:
            self._prompts.open(Dialog.question(_("Leave without saving?"), _("Leave"), icon, abandon))
        else:
            then()

    def help(self) -> None:
        text = self._session.translate(self._editor.help) or _("Save keeps your work. The original is never changed.")
        self._prompts.open(Dialog.message(_("Editor"), "💬", text, width=900))


class Editing(Visit):
    actions_kind = _EditorActions
    toolbar_kind = ToolbarWidget
    _editor: Editor | None = None

    def begin(self) -> None:
        session = self.session
        session.table = None
        self._editor = editor = session.load(session.spec.editor, Editor, self.host)
        editor._kit_enter(session.spec.id, session.household.notices, session.content.kind)
        self._stage.show(self.frame)
        session.start()
        editor.open(session.launch.source)
        self.dealt()

    def after_a_fault(self) -> None:
        if self._editor:
            self._editor._kit_after_a_fault()

    def end(self) -> None:
        try:
            super().end()
        finally:
            if self._editor:
                self._editor._kit_close()

    def drop(self, paths: Sequence[Path]) -> None:
        sources, problems = [], []
        for path in paths:
            try:
                sources.append(Source(path))
            except ContentError as error:
                problems.append(error.problem())
        if sources and self._editor:
            for dialog in [each for each in self._stage.dialogs if isinstance(each, PhotoDialog)]:
                dialog.close()
            self._editor.drop(sources)
        if problems:
            self._stage.open(Dialog.problems(_("That could not be used"), problems))
