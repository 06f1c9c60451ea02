"""The page for the set's title, whether names show, and what About this set shows."""

from __future__ import annotations

from dataclasses import replace

from playshelf import DraftEditor, Translator, language_of, languages
from playshelf.ui import Column, Rect, Switch
from playshelf_pairs.editor.draft.draft import Draft
from playshelf_pairs.editor.draft.set_edits import TITLES, property_of, with_property
from playshelf_pairs.editor.parts import Entry, HeadedControl, Page, Panel

_ = Translator(__name__)


class AboutPage(Page):
    def __init__(self, editor: DraftEditor[Draft]) -> None:
        def entry(name: str, heading: str, prompt: str = "") -> Entry:
            return Entry(
                editor,
                heading,
                lambda draft: property_of(draft, name),
                lambda draft, value: with_property(draft, name, value),
                prompt=prompt,
                plain=True,
            )

        self._entries = [
            *(
                entry(
                    name,
                    _("Title ({language})").format(language=languages().get(code, code)),
                    _("Farm animals") if code == language_of(TITLES) else _("Optional"),
                )
                for code, name in TITLES.items()
            ),
            entry("Version", _("Version"), _("Optional")),
            entry("Author", _("Made by"), _("Optional")),
            entry("Email", _("Email"), _("Optional")),
            entry("Website", _("Website"), _("Optional")),
        ]
        self._names = Switch(editor.draft.names_shown, lambda on: editor.change(replace(editor.draft, names_shown=on)))
        names = HeadedControl(_("Show and speak names during play"), self._names)
        super().__init__(
            editor, Panel(Column(*self._entries[:3], names, gap=20)), Panel(Column(*self._entries[3:], gap=20))
        )

    def refresh(self) -> None:
        self._names.value = self.editor.draft.names_shown
        for entry in self._entries:
            entry.refresh()

    def layout(self) -> None:
        height = self.children[0].height_for(self.rect.width) + 8
        if self.wide:
            places = Rect.around(*self.rect.centre, self.rect.width, height).cells(2, gap=16)
        else:
            places = self.rect.cut_top(2 * height + 16)[0].cells(1, 2, gap=16)
        for panel, place in zip(self.children, places, strict=True):
            panel.place(place)
