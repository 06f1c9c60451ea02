"""`host.library`: saving, exporting and trying an editor's work, with a dialog while it takes time."""

from __future__ import annotations

import tempfile
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any

from PIL.Image import Image

from playshelf.clock.protocols import Result
from playshelf.contract.content import Files
from playshelf.folders import cache_folder
from playshelf.library import writing
from playshelf.library.library import playable
from playshelf.media import Source
from playshelf.media.content_kind import ContentKind
from playshelf.play.session import Session
from playshelf.plugins.discovery import Installed
from playshelf.problems import ContentError
from playshelf.shell.common.list_language import follow_item
from playshelf.shell.common.prompts import Prompts
from playshelf.store.disk import not_saved
from playshelf.translation import _
from playshelf.ui import Dialog


class ActivityLibrary:
    """Implements `Library`."""

    def __init__(self, session: Session, prompts: Prompts, try_out: Callable[[Source], None]) -> None:
        self._session, self._prompts, self._try_out = session, prompts, try_out
        self._trial: tempfile.TemporaryDirectory[str] | None = None

    def save(self, name: str, files: Files, then: Callable[[Source], None], *, replacing: Source | None = None) -> None:
        def saved(source: Source) -> None:
            self._prompts.sound("right")
            self._prompts.tell(
                _("Saved. It is ready to play.") if kind and playable(kind, source) else _("Saved"), "yes"
            )
            self._session.last_choices.remember(content=source.name)
            if replacing and replacing.path != source.path:
                follow_item(self._session.household, users, replacing, source)
            self._session.content.show_to_maker(source)
            then(source)

        def write() -> Source:
            assert kind
            users.extend(self._session.services.catalogue.content_users() if replacing else [])
            return writing.save(name, files(), kind, replacing)

        if (kind := self._session.content.kind) is None:
            raise ValueError("This activity declares no content, so it has no place in the library")
        users: list[tuple[Installed, ContentKind[Any]]] = []
        self._slowly(write, saved)

    def given_name(self, source: Source) -> str:
        return source.given_name

    def export(self, name: str, files: Files) -> None:
        self._slowly(lambda: writing.export(name, files(), self._session.content.kind), self._exported)

    def export_file(self, name: str, suffix: str, make: Callable[[], bytes]) -> None:
        self._slowly(lambda: writing.export_file(name, suffix, make()), self._exported)

    def export_picture(self, name: str, picture: Callable[[], Image]) -> None:
        self.export_file(name, ".png", lambda: writing.plain_png(picture()))

    def _exported(self, path: Path) -> None:
        text = _("It is in {folder}, as {name}.").format(folder=path.parent, name=path.name)
        self._prompts.open(Dialog.message(_("Exported"), "📦", text, width=900))

    def try_out(self, name: str, files: Files) -> None:
        def write() -> Source:
            contents = files()
            # First on the disk that the user's files are likeliest to be on, so that they can be linked.
            with suppress(ContentError):
                return write_in(cache_folder(), contents)
            return write_in(None, contents)

        def write_in(place: Path | None, contents: writing.Contents) -> Source:
            self.close()
            try:
                self._trial = tempfile.TemporaryDirectory(prefix="trial-", dir=place, ignore_cleanup_errors=True)
            except OSError as error:
                raise not_saved(place or cache_folder(), error) from error
            return writing.write_item(Path(self._trial.name), name, contents, self._session.content.kind)

        self._slowly(write, self._try_out)

    def close(self) -> None:
        if self._trial:
            self._trial.cleanup()

    def _slowly(self, job: Callable[[], Result], then: Callable[[Result], None]) -> None:
        self._prompts.slowly(self._session.clock, job, then)
