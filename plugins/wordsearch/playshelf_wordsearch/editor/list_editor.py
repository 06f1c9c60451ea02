"""The word list editor: it reads and writes a list, and passes input on to its page."""

from __future__ import annotations

from dataclasses import replace

from playshelf import DraftEditor, Problem, Translator
from playshelf.media import Source
from playshelf_wordsearch.editor.draft import Draft
from playshelf_wordsearch.editor.intake import find_words
from playshelf_wordsearch.editor.page import Page
from playshelf_wordsearch.editor.summary import report_left_out
from playshelf_wordsearch.formats.writing import files_for
from playshelf_wordsearch.words import Word

_ = Translator(__name__)


class ListEditor(DraftEditor[Draft]):
    blank = Draft()
    draft_classes = (Draft, Word)

    def start(self) -> None:
        self.help = _(
            "Type a word and press Enter, or paste a whole list. Words that are in the dictionary get their picture. "
            "Click a word to change it, to give it a picture of your own, or to record it in your own voice. "
            "Try plays the list, Save puts it on the shelf for Pairs too, and Export makes a zip to pass on."
        )
        self.page = Page(self)
        self.title_question, self.usual_title = _("What is this list called?"), _("My words")

    def read(self, source: Source, problems: list[Problem]) -> Draft:
        found = find_words([source])
        problems += found.problems
        return Draft(
            title=found.title,
            words=tuple(found.words),
            language=found.language,
            stated_languages=found.stated_languages,
            readings=found.readings,
        )

    def write(self, draft: Draft) -> dict[str, bytes | Source]:
        return files_for(draft.title, draft.usable, draft.stated_languages)

    def saved_part(self, draft: Draft) -> object:
        return (
            draft.title,
            draft.stated_languages[0],
            [(word.text, word.partner, word.picture, word.sound) for word in draft.usable],
        )

    def title_of(self, draft: Draft) -> str:
        return draft.title

    def with_title(self, draft: Draft, title: str) -> Draft:
        return replace(draft, title=title)

    def is_empty(self, draft: Draft) -> bool:
        return not draft.usable

    def report(self, problems: list[Problem]) -> None:
        report_left_out(self.host, problems)

    def saved(self, draft: Draft) -> None:
        report_left_out(self.host, list(draft.faults.values()))

    def opened(self) -> None:
        self.page = page = Page(self)
        given = self.host.library.given_name(self.source) if self.source else ""
        page.offer(self.draft.readings, Draft(title=given, language=self.draft.language), with_pictures=True)
        self.use_page(page)
        self.host.clock.after(0, page.entry.take_focus)

    def before_writing(self) -> None:
        self.page.add_typed()

    def take(self, sources: list[Source]) -> None:
        self.page.take(sources)

    def key(self, name: str) -> None:
        match name:
            case "ctrl+s":  # Even while Save is disabled: the first word may be typed and not yet entered.
                self.save()
            case "ctrl+v" if self.is_open:
                self.page.paste()
            case _:
                super().key(name)

    def press(self, x: float, y: float) -> None:
        """A click on the bare page leaves the keyboard where words are typed."""
        self.page.entry.take_focus()
