"""The editor as the host meets it: opening a list, the toolbar's actions, and what is dropped."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from playshelf import Editor, Translator, language
from playshelf.media import Source
from playshelf.ui import Canvas, Dialog, EditorBar, History
from playshelf_wordsearch.editor.draft import Draft
from playshelf_wordsearch.editor.intake import Haul, sort_out
from playshelf_wordsearch.editor.page import Page
from playshelf_wordsearch.editor.summary import report_left_out

_ = Translator(__name__)


class ListEditor(Editor):
    def start(self) -> None:
        self.help = _(
            "Type a word and press Enter, or paste a whole list. Words that are in the dictionary get their picture. "
            "Click a word to change it, or to give it a picture of your own. "
            "Try plays the list, Save puts it on the shelf, and Export makes a zip to pass on."
        )
        self.page: Page | None = None
        self._source: Source | None = None
        self._own_files: set[Source] = set()
        self._early_drops: list[Source] = []
        self._bar = EditorBar(self.host.toolbar, partial(self._step, History.undo), partial(self._step, History.redo))
        self._bar.add_ways_out(
            partial(self._when_ready, self._try, titled=False),
            partial(self._when_ready, self._save),
            partial(self._when_ready, self._export),
        )

    def open(self, source: Source | None) -> None:
        if source is None:
            self._show(None, Haul())
        else:
            self.host.clock.work(partial(sort_out, [source]), partial(self._show, source))

    def _show(self, source: Source | None, haul: Haul) -> None:
        given = self.host.library.given_name(source) if source else ""
        draft = Draft(title=given or haul.title, words=tuple(haul.words), language=haul.language or language())
        # If nothing of it is in the draft, the draft must not take its place.
        self._source, self._own_files = source if draft.words else None, draft.sources
        self.page = page = Page(self.host, draft, self._changed)
        page.offer(haul.readings, Draft(title=given, language=draft.language), with_pictures=True)
        self.host.area.add(page)
        self.resize()
        page.refresh()
        self.host.clock.after(0, page.entry.take_focus)
        report_left_out(self.host, haul.problems)
        if self._early_drops:
            page.take(self._early_drops)

    def _changed(self) -> None:
        if page := self.page:
            self.under_way = page.history.unsaved
            self._bar.refresh(page.history, ready=bool(page.draft.usable))

    def resize(self) -> None:
        if self.page:
            self.page.place(self.host.area.rect)

    def draw(self, canvas: Canvas) -> None:
        if self.page is None:
            canvas.text(_("Opening the list…"), self.host.area.rect, size=32, bold=True)
        elif self.host.area.keyboard:
            canvas.focus_ring(self.host.area.rect.inset(10, 7))

    def drop(self, sources: list[Source]) -> None:
        if self.page:
            self.page.take(sources)
        else:
            self._early_drops += sources

    def key(self, name: str) -> None:
        match name:
            case "ctrl+s":  # Even while Save is disabled: the first word may be typed and not yet entered.
                self._when_ready(self._save)
            case "ctrl+v" if self.page:
                self.page.paste()
            case "left" | "right" | "up" | "down" | "enter" | "space" if self.page:
                self.page.entry.take_focus()
            case _:
                self._bar.key(name)

    def press(self, x: float, y: float) -> None:
        """A click on the bare page leaves the keyboard where words are typed."""
        if self.page:
            self.page.entry.take_focus()

    def _step(self, step: Callable[[History[Draft]], None]) -> None:
        if self.page:
            self.page.step(step)

    def _when_ready(self, then: Callable[[Page], None], *, titled: bool = True) -> None:
        """Takes in a word that was typed but not entered, and asks for a title if there is none."""
        if (page := self.page) is None:
            return
        page.add_typed()
        if not page.draft.usable:
            return
        if page.draft.title or not titled:
            then(page)
            return

        def named(title: str) -> None:
            page.change(replace(page.draft, title=title))
            then(page)

        self.host.open(Dialog.naming(_("What is this list called?"), _("My words"), named))

    def _try(self, page: Page) -> None:
        draft = replace(page.draft, title=page.draft.title or _("My words"))
        self.host.library.try_out(draft.title, draft.files)

    def _export(self, page: Page) -> None:
        self.host.library.export(page.draft.title, page.draft.files)

    def _save(self, page: Page) -> None:
        draft = page.draft
        self.host.library.save(draft.title, draft.files, partial(self._saved, page, draft), replacing=self._source)

    def _saved(self, page: Page, draft: Draft, folder: Source) -> None:
        """The folder may have taken the place of the one that was opened, so files are read from it from now on."""
        files = draft.files().items()
        copies = {file: copy for name, file in files if isinstance(file, Source) and (copy := folder.find(name))}
        lost = self._own_files - copies.keys()
        page.history.saved(draft)
        page.history.rewrite(lambda each: each.with_files_moved(copies, lost), usable=lambda each: each.whole)
        self._source, self._own_files = folder, set(copies.values())
        page.refresh()
        report_left_out(self.host, list(draft.faults.values()))
