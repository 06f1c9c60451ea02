"""The editor that the host runs: a subclass says only how to read, show and write its draft."""

from __future__ import annotations

import logging
from collections.abc import Callable, Mapping, Sequence
from datetime import datetime
from functools import cache, partial
from itertools import starmap
from typing import Any, Generic

from playshelf.clock.protocols import Result, Timer
from playshelf.contract.editor import Editor
from playshelf.contract.host import Host
from playshelf.library.writing import item_in
from playshelf.media import Source
from playshelf.media.content_kind import ContentKind
from playshelf.phrases import show_date
from playshelf.play.editing.draft_store import DraftIndex, StoredDraft
from playshelf.play.editing.draft_values import from_files, to_files
from playshelf.play.editing.edit import NEVER_SAVED, Draft, Edit
from playshelf.play.source_paths import if_still_there, path_of
from playshelf.problems import ContentError, Problem
from playshelf.store.notices import Notices
from playshelf.translation import _
from playshelf.ui import ARROWS, Button, Canvas, Column, Dialog, EditorBar, History, Line, Row, Tabs, Widget
from playshelf.ui.widgets.editor_parts import draw_invitation
from playshelf.ui.widgets.live import refresh_each

log = logging.getLogger(__name__)

_CHECK_AFTER = 1.0


class DraftEditor(Editor, Generic[Draft]):
    """Has Undo, Redo, Try, Save and Export, asks for a title, and gets unsaved work back after a power cut.

    Give `blank`, `read` and `write`, draw `draft`, and call `change`. A draft is immutable, and is compared with `==`.
    """

    blank: Draft | None = None
    """A new item. With None there is no draft until something is opened or dropped."""

    draft_classes: Sequence[type] = ()
    """Where a draft holds more than `write` writes, name its dataclasses: it is then kept field by field."""

    title_question = ""
    """How a title is asked for."""

    usual_title = ""
    """Stands for a title that is not given."""

    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self._kit_edit: Edit[Draft] | None = None
        self._kit_bar: EditorBar | None = None
        self._kit_page: Widget | None = None
        self._kit_kind: ContentKind[Any] | None = None
        self._kit_jobs = 0
        self._kit_notices = Notices()
        self._kit_activity_id = self._kit_title = ""
        self._kit_opening = self._kit_warned = False
        self._kit_early_drops: list[Source] = []
        self._kit_offered: set[str] = set()
        self._kit_check: Timer | None = None
        self._kit_claimed: StoredDraft | None = None
        self._kit_faulted = False

    # What a subclass gives

    def read(self, source: Source, problems: list[Problem]) -> Draft:
        """Off the main thread. Add to `problems` what was left out, or raise `ContentError`."""
        raise NotImplementedError

    def write(self, draft: Draft) -> Mapping[str, bytes | Source]:
        """The item's files by their paths, off the main thread. Give a file that is unchanged as its `Source`."""
        raise NotImplementedError

    def opened(self) -> None:
        """Another item is now the draft, or none is: build its widgets. `resize` and `show` follow."""

    def show(self) -> None:
        """The draft has changed: bring widgets up to date. Unless overridden, it refreshes the page's live ones."""
        if self._kit_page:
            refresh_each([self._kit_page])

    def take(self, sources: list[Source]) -> None:
        """These were dropped. Unless overridden, the first is opened, after asking if work would be lost."""

        def start() -> None:
            self._kit_read(sources[0], abandon=True)

        if sources and self.under_way:
            self.host.open(Dialog.question(_("Start another without saving?"), _("Start"), "📂", start))
        elif sources:
            self.open(sources[0])

    def title_of(self, draft: Draft) -> str:
        """Override it, with `with_title`, if the title is part of the draft. Otherwise it is the folder's name."""
        return self._kit_title

    def with_title(self, draft: Draft, title: str) -> Draft:
        """The draft under another title."""
        return draft

    def is_empty(self, draft: Draft) -> bool:
        """An empty draft cannot be tried, saved or exported."""
        return False

    def replaces(self, source: Source, draft: Draft) -> bool:
        """Whether saving what was read from `source` takes its place in the library."""
        return not self.is_empty(draft)

    def history_of(self, source: Source, draft: Draft) -> History[Draft]:
        """Override it if Undo can go back beyond what was read."""
        return History(draft)

    def report(self, problems: list[Problem]) -> None:
        """Shows what `read` found."""
        self.host.open(Dialog.problems(_("Things to check"), problems))

    def before_writing(self) -> None:
        """Try, Save or Export was asked for: take in what has been typed but not entered."""

    def saved(self, draft: Draft) -> None:
        """It is in the library now, as `source`."""

    def saved_part(self, draft: Draft) -> object:
        """With `draft_classes`: what `read` must get back from `write`, for `selftest` to compare. By default, all."""
        return draft

    def write_unsaved(self, draft: Draft) -> Mapping[str, bytes | Source]:
        """The files that are kept after each change. Override it, with `read_unsaved`, if `write` is slow."""
        return to_files(draft, self.draft_classes) if self.draft_classes else self.write(draft)

    def read_unsaved(self, folder: Source) -> Draft:
        """The reverse of `write_unsaved`."""
        if not self.draft_classes:
            return self.read(item_in(folder, self._kit_kind), [])
        draft: Draft = from_files(folder, self.draft_classes)
        return draft

    # What it is given

    @property
    def draft(self) -> Draft:
        """As it is now. Until something has been read, it is `blank`."""
        if (draft := self._kit_edit.history.state if self._kit_edit else self.blank) is None:
            raise LookupError("Nothing is open yet, and the editor has no blank draft")
        return draft

    @property
    def is_open(self) -> bool:
        """Whether there is a draft to change."""
        return self._kit_edit is not None

    @property
    def source(self) -> Source | None:
        """What was opened, or last saved."""
        return self._kit_edit.source if self._kit_edit else None

    @property
    def busy(self) -> bool:
        """Whether something is being read, or `work` is under way."""
        return self._kit_opening or self._kit_jobs > 0

    @property
    def clipboard(self) -> str:
        """The text that was copied. It is empty until there is a page."""
        return stage.paste() if self._kit_page and (stage := self._kit_page._kit_stage) else ""

    def use_page(self, page: Widget | None) -> None:
        """It fills the area in place of the last, and an arrow, Enter or Space takes the keyboard into it."""
        if page is not self._kit_page:
            if self._kit_page:
                self.host.area.remove(self._kit_page)
            self._kit_page = page
            if page:
                self.host.area.add(page)
                page.place(self.host.area.rect)

    def work(self, job: Callable[[], Result], then: Callable[[Result], object]) -> None:
        """Does a slow job, such as reading a dropped file, off the main thread. A `ContentError` from it is shown."""

        def end(step: Callable[[Any], object], result: object) -> None:
            self._kit_jobs -= 1
            step(result)

        self._kit_jobs += 1
        self.host.clock.work(job, partial(end, then), partial(end, self._kit_refuse))

    def change(self, draft: Draft, run: object = None) -> None:
        """Makes it the draft. Changes in a row of the same run, such as the letters typed in a field, are one step."""
        self._kit_step(lambda history: history.add(draft, run))

    def undo(self) -> None:
        """Goes back a step."""
        self._kit_step(History.undo)

    def redo(self) -> None:
        """Goes forward a step."""
        self._kit_step(History.redo)

    def ask_title(self, then: Callable[[], object] | None = None) -> None:
        """Asks for the title, starting from the present one."""

        def named(title: str) -> None:
            self._kit_title = title
            self.change(self.with_title(self.draft, title))
            if then:
                then()

        question = self.title_question or _("What is it called?")
        self.host.open(Dialog.naming(question, self._kit_usual_title, named, self.title_of(self.draft)))

    def try_out(self) -> None:
        """What Try does. Override it to refuse a draft that cannot be played."""
        self.before_writing()
        if (edit := self._kit_edit) and not self.is_empty(self.draft):
            title = self.title_of(self.draft) or self._kit_usual_title
            draft = self.draft if self.title_of(self.draft) else self.with_title(self.draft, title)
            self.host.library.try_out(title, partial(self._kit_files, edit, draft))

    def save(self, *, beside: bool = False) -> None:
        """What Save does. With `beside`, the item that was opened stays."""

        def save(edit: Edit[Draft], title: str) -> None:
            draft, files = self.draft, dict[str, bytes | Source]()

            def write() -> Mapping[str, bytes | Source]:
                files.update(self.write(draft))
                return edit.stored.with_copies(files)

            def saved(folder: Source) -> None:
                edit.saved(draft, files, folder)
                self._kit_changed(edit)
                self.saved(draft)

            self.host.library.save(title, write, saved, replacing=edit.source if edit.replaces and not beside else None)

        self._kit_titled(save)

    def export(self) -> None:
        """What Export does."""
        self._kit_titled(
            lambda edit, title: self.host.library.export(title, partial(self._kit_files, edit, self.draft))
        )

    def carry_on(self, draft: Draft, forget: Callable[[], object]) -> None:
        """Offers unsaved work that an editor kept by itself. `forget` is called once the host has taken it over."""
        if edit := self._kit_edit:
            # It changes hands before it is shown, or one that makes the editor fail would be offered for ever.
            title = self.title_of(self.draft)
            edit.history.add(draft)
            edit.keep(title, self.write_unsaved)
            try:
                edit.stored.write()
            except OSError as error:
                self._kit_not_kept(error)
            else:
                forget()
            self._kit_claim(edit.stored)
            self._kit_changed(edit)
            self._kit_ask_to_carry_on(edit, edit.source)

    # What the host calls

    def open(self, source: Source | None) -> None:
        """Unsaved work on the same item is taken up, if some is waiting."""
        if self._kit_bar is None:
            self._kit_bar = EditorBar(self.host.toolbar, self.undo, self.redo)
            self._kit_bar.add_ways_out(self.try_out, self.save, self.export)
        for index, stored in self._kit_waiting():
            fits = index.opened == path_of(source) if source else not index.replaces
            if not fits or stored.folder.name in self._kit_offered:
                continue
            if stored.has_failed:
                self.host.tell(_("Last time’s changes did not open. They are waiting under Unsaved."), "📝")
            elif stored.claim():
                self._kit_recover(stored, source)
                return
        if source:
            self._kit_read(source)
        else:
            self._kit_begin_blank()

    def drop(self, sources: list[Source]) -> None:
        """Hands them to `take`, once what is being opened has been read."""
        if self._kit_opening:
            self._kit_early_drops += sources
        else:
            self.take(sources)

    def key(self, name: str) -> None:
        """Ctrl+Z, Ctrl+Y and Ctrl+S. An override passes on the keys that it does not use."""
        if self._kit_page and name in (*ARROWS, "enter", "space"):
            page = self._kit_page
            if first := page if isinstance(page, Tabs) else next(page._kit_controls(), None):
                first.take_focus()
        elif self._kit_bar:
            self._kit_bar.key(name)

    def resize(self) -> None:
        """Places the page."""
        if self._kit_page:
            self._kit_page.place(self.host.area.rect)

    def draw(self, canvas: Canvas) -> None:
        """What lies under the page, or stands for it while the item is read."""
        if self._kit_page is None and self.busy:
            draw_invitation(canvas, self.host.area.rect, "⏳", _("One moment…"))
        elif self.host.area.keyboard:
            canvas.focus_ring(self.host.area.rect.inset(10, 7))

    def _kit_enter(self, activity_id: str, notices: Notices, kind: ContentKind[Any] | None) -> None:
        self._kit_activity_id, self._kit_notices, self._kit_kind = activity_id, notices, kind

    def _kit_abandon(self) -> None:
        if self._kit_edit:
            self._kit_edit.stored.close(discard=True)

    def _kit_after_a_fault(self) -> None:
        self._kit_faulted = True

    def _kit_close(self) -> None:
        if self._kit_claimed and not (self._kit_claimed.closed or self._kit_faulted):
            self._kit_claimed.mark_failed(False)
        for stored in filter(None, (self._kit_claimed, self._kit_edit.stored if self._kit_edit else None)):
            stored.close()

    # Opening

    def _kit_read(self, source: Source, *, abandon: bool = False) -> None:
        problems: list[Problem] = []

        def read(draft: Draft) -> None:
            if abandon:
                self._kit_abandon()
            if name := self.host.library.given_name(source):
                draft = self.with_title(draft, name)
            history, stored = self.history_of(source, draft), StoredDraft(self._kit_activity_id, self._kit_notices)
            self._kit_begin(Edit(history, stored, source, self.replaces(source, draft)), name or source.title)
            if problems:
                self.report(problems)

        def refuse(error: Exception) -> None:
            self._kit_opening = False
            if self._kit_edit is None or self._kit_edit.stored.closed:
                self._kit_begin_blank()
            self._kit_refuse(error)

        self._kit_opening = True
        self.host.clock.work(partial(self.read, source, problems), read, refuse)

    def _kit_refuse(self, error: Exception) -> None:
        if not isinstance(error, ContentError):
            raise error
        self.host.open(Dialog.problems(_("That could not be used"), [error.problem()]))

    def _kit_begin_blank(self) -> None:
        if self.blank is not None:
            self._kit_begin(Edit(History(self.blank), StoredDraft(self._kit_activity_id, self._kit_notices)), "")
        elif self._kit_bar:
            self._kit_edit, self.under_way = None, False
            self._kit_bar.refresh(History(None), ready=False)
            self.opened()

    def _kit_begin(self, edit: Edit[Draft], title: str) -> None:
        if self._kit_edit:
            self._kit_edit.stored.close()
        self._kit_edit, self._kit_title, self._kit_opening = edit, title, False
        self._kit_waiting()
        self.opened()
        self.resize()
        self._kit_changed(edit)
        drops, self._kit_early_drops = self._kit_early_drops, []
        if drops:
            self.take(drops)

    # Changing and saving

    def _kit_step(self, step: Callable[[History[Draft]], None]) -> None:
        if edit := self._kit_edit:
            step(edit.history)
            self._kit_changed(edit)

    def _kit_changed(self, edit: Edit[Draft]) -> None:
        edit.keep(self.title_of(self.draft), self.write_unsaved)
        if self._kit_check is None and not edit.stored.up_to_date:
            self._kit_check = self.host.clock.after(_CHECK_AFTER, self._kit_check_kept)
        self.under_way = edit.history.unsaved
        if self._kit_bar:
            self._kit_bar.refresh(edit.history, ready=not self.is_empty(self.draft))
        self.show()

    def _kit_files(self, edit: Edit[Draft], draft: Draft) -> Mapping[str, bytes | Source]:
        return edit.stored.with_copies(self.write(draft))

    def _kit_check_kept(self) -> None:
        self._kit_check = None
        if self._kit_edit:
            self.host.clock.work(self._kit_edit.stored.write, lambda _done: None, self._kit_not_kept)

    def _kit_not_kept(self, error: Exception) -> None:
        if not self._kit_warned:
            self._kit_warned = True
            log.error("A draft could not be kept", exc_info=error)
            self.host.tell(_("A power cut would lose the changes that you have not saved."), "⚠️")

    @property
    def _kit_usual_title(self) -> str:
        return self.usual_title or _("My own")

    def _kit_titled(self, then: Callable[[Edit[Draft], str], None]) -> None:
        self.before_writing()
        if (edit := self._kit_edit) and not self.is_empty(self.draft):
            if title := self.title_of(self.draft):
                then(edit, title)
            else:
                self.ask_title(lambda: then(edit, self.title_of(self.draft) or self._kit_title))

    # Drafts that are waiting

    def _kit_waiting(self) -> list[tuple[DraftIndex, StoredDraft]]:
        """The Unsaved button is there while there are any."""
        if waiting := StoredDraft.waiting(self._kit_activity_id, self._kit_notices):
            self.host.toolbar.add("drafts", _("Unsaved"), "📝", self._kit_list_waiting)
        self.host.toolbar.show("drafts", bool(waiting))
        return waiting

    def _kit_list_waiting(self) -> None:
        def act_on(stored: StoredDraft, action: Callable[[StoredDraft], None]) -> None:
            dialog.close()
            if stored.claim():
                action(stored)
            else:
                self.host.tell(_("Another copy of Playshelf is holding it."), "⚠️")

        def line(index: DraftIndex, stored: StoredDraft) -> Line:
            def ask() -> None:
                discard = partial(act_on, stored, self._kit_discard)
                self.host.open(Dialog.question(_("Discard these changes?"), _("Discard"), "🗑️", discard, title))

            title = f"{index.title or self._kit_usual_title} ({_when(index)})"
            take_up = partial(act_on, stored, partial(self._kit_recover, otherwise=self.source))
            return Line(title, Row(Button(_("Open"), "✏️", take_up), Button(_("Discard"), "🗑️", ask)), "📝")

        lines = starmap(line, self._kit_waiting())
        dialog = Dialog(_("Work that was not saved"), "📝", Column(*lines, gap=8), width=900)
        dialog.button(_("Back"), "no", default=True)
        self.host.open(dialog)

    def _kit_discard(self, stored: StoredDraft) -> None:
        stored.close(discard=True)
        self._kit_waiting()

    def _kit_claim(self, stored: StoredDraft) -> None:
        """It counts as failed until it has been seen to open, since a crash or a hang leaves no time to note that."""
        stored.mark_failed(True)
        self._kit_offered.add(stored.folder.name)
        self._kit_claimed = stored

    def _kit_recover(self, stored: StoredDraft, otherwise: Source | None) -> None:
        def read() -> tuple[DraftIndex, Source, Draft]:
            if (index := stored.index()) is None:
                raise FileNotFoundError(stored.folder)
            return index, (folder := stored.unpack(index)), self.read_unsaved(folder)

        def recovered(found: tuple[DraftIndex, Source, Draft]) -> None:
            index, folder, draft = found
            # A title that was read from the folder's name has lost the signs that a name cannot hold.
            misread = self.title_of(draft) in {folder.name, folder.title} - {index.title}
            history = History(self.with_title(draft, index.title) if misread else draft)
            history.saved(NEVER_SAVED)
            self._kit_begin(edit := Edit(history, stored, if_still_there(index.opened), index.replaces), index.title)
            self._kit_ask_to_carry_on(edit, otherwise)

        def refuse(error: Exception) -> None:
            log.error("A draft could not be opened", exc_info=error)
            text = error.problem().message if isinstance(error, ContentError) else ""
            dialog = Dialog(_("The unsaved work could not be opened"), "🩹", text, width=900, closed=stored.close)
            dialog.button(_("Not now"), "no", default=True)
            dialog.button(_("Discard"), "🗑️", partial(self._kit_discard, stored))
            self._kit_opening = False
            self.host.open(dialog)
            if self._kit_edit is None or self._kit_edit.stored.closed:
                self.host.clock.after(0, partial(self.open, otherwise))

        self._kit_claim(stored)
        self._kit_opening = True
        self.host.clock.work(read, recovered, refuse)

    def _kit_ask_to_carry_on(self, edit: Edit[Draft], otherwise: Source | None) -> None:
        """It is on the screen already, so that closing the dialog loses nothing."""

        def put_away(*, discard: bool) -> None:
            edit.stored.close(discard=discard)
            self.under_way = False
            self.open(otherwise)

        text = _("There are unsaved changes to “{name}” from last time.")
        text = text.format(name=self.title_of(self.draft) or self._kit_usual_title)
        dialog = _CarryOn(text, opened=partial(edit.stored.mark_failed, False))
        dialog.button(_("Carry on"), "yes", default=True)
        dialog.button(_("Not now"), "no", partial(put_away, discard=False))
        dialog.button(_("Discard"), "🗑️", partial(put_away, discard=True))
        self.host.open(dialog)


class _CarryOn(Dialog):
    """It is drawn after the editor under it, and by then the draft has been seen to open."""

    def __init__(self, text: str, *, opened: Callable[[], None]) -> None:
        self._opened = cache(opened)
        super().__init__(_("Carry on?"), "✏️", text, closed=self._opened)

    def draw(self, canvas: Canvas) -> None:
        self._opened()
        super().draw(canvas)


def _when(index: DraftIndex) -> str:
    moment = datetime.fromtimestamp(index.time).astimezone()
    return f"{show_date(moment.isoformat())}, {moment:%H:%M}"
