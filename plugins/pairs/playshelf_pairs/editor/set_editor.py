"""The editor as the host meets it: opening a set, the toolbar's actions, and what is dropped."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from playshelf import Editor, Problem, Translator, language
from playshelf.media import Source
from playshelf.ui import Canvas, Dialog, EditorBar, History
from playshelf_pairs.editor.about_page import AboutPage
from playshelf_pairs.editor.bench import Bench
from playshelf_pairs.editor.cards_page import CardsPage
from playshelf_pairs.editor.games_page import GamesPage
from playshelf_pairs.editor.look_page import LookPage
from playshelf_pairs.editor.parts import Page, draw_invitation
from playshelf_pairs.editor.sheet_page import SheetPage
from playshelf_pairs.editor.tabs import Tabs
from playshelf_pairs.formats.draft.draft import Draft
from playshelf_pairs.formats.draft.opening import open_draft, read_set
from playshelf_pairs.formats.draft.set_edits import title_of, with_both_titles, with_title

_ = Translator(__name__)


class SetEditor(Editor):
    def start(self) -> None:
        self.help = _(
            "Drop pictures on the window: each becomes a card. Click a card to give it words or a sound. "
            "Paste or drop a list: each word becomes a card, and each row of two columns a pair. "
            "Under Games, one click matches each picture to its sound or its word. "
            "Try plays the set, Save puts it on the shelf, and Export makes a zip to pass on."
        )
        self.bench: Bench | None = None
        self._source: Source | None = None
        self._reported: set[str] = set()
        self._early_drops: list[Source] = []
        self._bar = EditorBar(self.host.toolbar, partial(self._step, History.undo), partial(self._step, History.redo))
        self._bar.add_ways_out(self._try, partial(self._titled, self._save), partial(self._titled, self._export))

    def open(self, source: Source | None) -> None:
        self._source = source
        if source is None:
            self._show(Draft(), [])
        else:
            self.host.clock.work(partial(open_draft, source), lambda opened: self._show(*opened))

    def _show(self, draft: Draft, problems: list[Problem]) -> None:
        if not draft.card_lines.keys:
            self._source = None  # Nothing of it is in the draft, so the draft must not take its place.
        if self._source and (name := self.host.library.given_name(self._source)):
            draft = with_title(draft, language(), name)
        self.bench = bench = Bench(self.host, draft, self._changed)
        self._cards = CardsPage(bench)
        pages: list[tuple[str, str, Page]] = [
            (_("Cards"), "🃏", self._cards),
            (_("Games"), "🧩", GamesPage(bench)),
            (_("Style"), "🎨", LookPage(bench)),
            (_("About"), "🏷️", AboutPage(bench)),
        ]
        if draft.sheet:
            pages.insert(1, (_("Grid"), "✂️", SheetPage(bench, draft.sheet)))
        self._tabs = Tabs(pages)
        self.host.area.add(self._tabs)
        self.resize()
        self._changed()
        self._report(problems)
        if self._early_drops:
            self.drop(self._early_drops)

    def _report(self, problems: list[Problem]) -> None:
        """A warning is given once. What stops the set from being played is said each time."""
        if new := [each for each in problems if each.severity == "error" or each.message not in self._reported]:
            self._reported |= {problem.message for problem in new}
            self.host.open(Dialog.problems(_("Things to check in this set"), new))

    def _changed(self) -> None:
        if bench := self.bench:
            self.under_way = bench.history.unsaved
            self._bar.refresh(bench.history, ready=bool(bench.draft.card_lines.keys))
            self._tabs.page.refresh()

    def resize(self) -> None:
        if self.bench:
            self._tabs.place(self.host.area.rect)

    def draw(self, canvas: Canvas) -> None:
        if self.bench is None:
            draw_invitation(canvas, self.host.area.rect, "⏳", _("Opening the set…"), "")
        elif self.host.area.keyboard:
            canvas.focus_ring(self.host.area.rect.inset(10, 7))

    def drop(self, sources: list[Source]) -> None:
        if self.bench:
            self._tabs.show(self._cards)
            self._cards.take(sources)
        else:
            self._early_drops += sources

    def key(self, name: str) -> None:
        if self.bench and name in ("left", "right", "up", "down", "enter", "space"):
            self._tabs.take_focus()
        elif self.bench and name == "ctrl+v":
            self._tabs.show(self._cards)
            self._cards.paste()
        else:
            self._bar.key(name)

    def _step(self, step: Callable[[History[Draft]], None]) -> None:
        if self.bench:
            step(self.bench.history)
            self._changed()

    def _try(self) -> None:
        if self.bench:
            draft = self.bench.draft
            title = title_of(draft, language()) or _("New set")
            self.host.library.try_out(title, with_both_titles(draft, title).written)

    def _titled(self, then: Callable[[Bench, str], None]) -> None:
        """Asks for a title first, if there is none."""
        if (bench := self.bench) is None or not bench.draft.card_lines.keys:
            return
        if title := title_of(bench.draft, language()):
            then(bench, title)
            return

        def named(title: str) -> None:
            bench.change(with_title(bench.draft, language(), title))
            then(bench, title_of(bench.draft, language()))

        self.host.open(Dialog.naming(_("What is this set called?"), _("My cards"), named))

    def _save(self, bench: Bench, title: str) -> None:
        draft = bench.draft

        def saved(folder: Source) -> None:
            self._source = folder
            bench.saved(draft, folder)
            self._changed()
            self.host.clock.work(partial(read_set, folder), lambda read: self._report(read[1]))

        self.host.library.save(title, with_both_titles(draft, title).written, saved, replacing=self._source)

    def _export(self, bench: Bench, title: str) -> None:
        self.host.library.export(title, with_both_titles(bench.draft, title).written)
