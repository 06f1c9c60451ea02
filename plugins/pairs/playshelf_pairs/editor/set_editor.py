"""The editor as the host meets it: opening a set, the toolbar's actions, and what is dropped."""

from __future__ import annotations

from functools import partial

from playshelf import DraftEditor, Problem, Translator, language
from playshelf.media import Source
from playshelf.ui import Dialog, Tabs
from playshelf_pairs.editor.about_page import AboutPage
from playshelf_pairs.editor.cards_page import CardsPage
from playshelf_pairs.editor.draft.as_list import list_files
from playshelf_pairs.editor.draft.card_edits import cards_of
from playshelf_pairs.editor.draft.draft import Draft, Sheet
from playshelf_pairs.editor.draft.files import Drawn
from playshelf_pairs.editor.draft.keyfile import KeyFile
from playshelf_pairs.editor.draft.opening import open_draft, read_set
from playshelf_pairs.editor.draft.scenario_edits import scenarios_of
from playshelf_pairs.editor.draft.set_edits import title_of, with_every_title, with_title
from playshelf_pairs.editor.games_page import GamesPage
from playshelf_pairs.editor.look_page import LookPage
from playshelf_pairs.editor.parts import Page
from playshelf_pairs.editor.sheet_page import SheetPage
from playshelf_pairs.formats.deck import Grid

_ = Translator(__name__)


class SetEditor(DraftEditor[Draft]):
    blank = Draft()
    draft_classes = (Draft, KeyFile, Drawn, Sheet, Grid)

    def start(self) -> None:
        self.help = _(
            "Drop pictures on the window: each becomes a card. Click a card to give it words or a sound. "
            "Paste or drop a list: each word becomes a card, and each row of two columns a pair. "
            "Under Games, one click matches each picture to its sound or its word. "
            "Try plays the set, Save puts it on the shelf, and Export makes a zip to pass on."
        )
        self.title_question, self.usual_title = _("What is this set called?"), _("My cards")
        self._tabs: Tabs[Page] | None = None
        self._reported: set[str] = set()

    def read(self, source: Source, problems: list[Problem]) -> Draft:
        draft, found = open_draft(source)
        problems += found
        return draft

    def write(self, draft: Draft) -> dict[str, bytes | Source]:
        return list_files(draft) or with_every_title(draft, self.title_of(draft)).written()

    def saved_part(self, draft: Draft) -> object:
        return cards_of(draft), scenarios_of(draft), set(draft.files), draft.names, draft.names_shown

    def title_of(self, draft: Draft) -> str:
        return title_of(draft, language())

    def with_title(self, draft: Draft, title: str) -> Draft:
        return with_title(draft, language(), title)

    def is_empty(self, draft: Draft) -> bool:
        return not draft.card_lines.keys

    def report(self, problems: list[Problem]) -> None:
        """A warning is given once. What stops the set from being played is said each time."""
        if new := [each for each in problems if each.severity == "error" or each.message not in self._reported]:
            self._reported |= {problem.message for problem in new}
            self.host.open(Dialog.problems(_("Things to check in this set"), new))

    def saved(self, draft: Draft) -> None:
        if self.source:
            self.host.clock.work(partial(read_set, self.source), lambda read: self.report(read[1]))

    def opened(self) -> None:
        self._cards = CardsPage(self)
        pages: list[tuple[str, str, Page]] = [
            (_("Cards"), "🃏", self._cards),
            (_("Games"), "🧩", GamesPage(self)),
            (_("Style"), "🎨", LookPage(self)),
            (_("About"), "🏷️", AboutPage(self)),
        ]
        if self.draft.sheet:
            pages.insert(1, (_("Grid"), "✂️", SheetPage(self, self.draft.sheet)))
        self._tabs = Tabs(pages)
        self.use_page(self._tabs)

    def take(self, sources: list[Source]) -> None:
        if self._tabs:
            self._tabs.show(self._cards)
            self._cards.take(sources)

    def key(self, name: str) -> None:
        if self._tabs and name == "ctrl+v":
            self._tabs.show(self._cards)
            self._cards.paste()
        else:
            super().key(name)
