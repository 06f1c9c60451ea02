"""The dialog for a scenario's title, opening text, kind, language and group sizes."""

from __future__ import annotations

from playshelf import DraftEditor, Translator, languages
from playshelf.ui import Choice, Column, Dialog, Headed, Line
from playshelf_pairs.editor.draft.draft import Draft
from playshelf_pairs.editor.draft.scenario_edits import (
    ScenarioLines,
    scenario_of,
    with_begin_text,
    with_kind,
    with_language,
    with_properties,
)
from playshelf_pairs.editor.parts import Entry
from playshelf_pairs.formats.keys import LANGUAGES

_ = Translator(__name__)

_SIZES = {str(size): str(size) for size in range(2, 6)}


def game_languages() -> dict[str, str]:
    """Those that Games.txt can name."""
    return {"": _("Any"), **{code: languages().get(code, code) for code in LANGUAGES.values()}}


def game_title(scenario: ScenarioLines) -> str:
    return scenario.title or _("Game {number}").format(number=scenario.number)


class GameDetails(Dialog):
    def __init__(self, editor: DraftEditor[Draft], scenario: ScenarioLines) -> None:
        self._editor, self._opened_with, number = editor, scenario, scenario.number
        title_entry = Entry(
            editor,
            lambda draft: self._scenario(draft).title,
            lambda draft, title: with_properties(draft, number, Title=title),
            plain=True,
        )
        opening_entry = Entry(
            editor,
            lambda draft: self._scenario(draft).begin_text,
            lambda draft, text: with_begin_text(draft, number, text),
            prompt=_("Which animal makes which sound?"),
        )
        kinds = {"same": _("The same"), "different": _("Belong together")}
        kind = Choice("different" if scenario.different else "same", kinds, self._set_kind)
        self._least = Choice(str(scenario.least), _SIZES, self._set_least)
        self._most = Choice(str(scenario.most), _SIZES, self._set_most)
        choices = Column(
            Line(_("Find cards that are"), kind, "🧦"),
            Line(_("Fewest cards in a group"), self._least, "🍒"),
            Line(_("Most cards in a group"), self._most, "🍇"),
            Line(_("Language"), Choice(scenario.language, game_languages(), self._set_language), "🌍"),
            gap=6,
        )
        texts = Headed(_("Name of the game"), title_entry), Headed(_("Text at the start"), opening_entry)
        super().__init__(_("Details"), "📝", Column(*texts, choices, gap=8), width=860)
        self.button(_("Done"), "yes", default=True)

    def _scenario(self, draft: Draft) -> ScenarioLines:
        return scenario_of(draft, self._opened_with.number) or self._opened_with

    def _set_kind(self, kind: str) -> None:
        self._editor.change(with_kind(self._editor.draft, self._opened_with.number, different=kind == "different"))
        self._show_sizes()

    def _set_language(self, language: str) -> None:
        self._editor.change(with_language(self._editor.draft, self._opened_with.number, language))

    def _set_least(self, size: str) -> None:
        self._set_sizes(int(size), max(int(size), self._scenario(self._editor.draft).most))

    def _set_most(self, size: str) -> None:
        self._set_sizes(min(int(size), self._scenario(self._editor.draft).least), int(size))

    def _set_sizes(self, least: int, most: int) -> None:
        self._editor.change(with_properties(self._editor.draft, self._opened_with.number, Diff=f"{least};{most}"))
        self._show_sizes()

    def _show_sizes(self) -> None:
        now = self._scenario(self._editor.draft)
        self._least.show(str(now.least))
        self._most.show(str(now.most))
