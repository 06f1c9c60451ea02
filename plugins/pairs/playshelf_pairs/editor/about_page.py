"""The page for the set's title, whether names show, and what About this set shows."""

from __future__ import annotations

from dataclasses import replace
from functools import partial

from playshelf import DraftEditor, Translator, language_of, languages
from playshelf.ui import Column, Headed, LiveSwitch, Rect
from playshelf_pairs.editor.draft.draft import Draft
from playshelf_pairs.editor.draft.set_edits import TITLES, property_of, with_property
from playshelf_pairs.editor.parts import Entry, Page, Panel

_ = Translator(__name__)


class AboutPage(Page):
    def __init__(self, editor: DraftEditor[Draft]) -> None:
        def entry(name: str, heading: str, prompt: str = "") -> Headed:
            def write(draft: Draft, value: str) -> Draft:
                return with_property(draft, name, value)

            prompt = prompt or _("Optional")
            return Headed(heading, Entry(editor, partial(property_of, name=name), write, prompt=prompt, plain=True))

        titles = [
            entry(
                name,
                _("Title ({language})").format(language=languages().get(code, code)),
                _("Farm animals") if code == language_of(TITLES) else "",
            )
            for code, name in TITLES.items()
        ]
        shown = LiveSwitch(
            lambda: editor.draft.names_shown, lambda on: editor.change(replace(editor.draft, names_shown=on))
        )
        names = Headed(_("Show and speak names during play"), shown)
        credits = entry("Author", _("Made by")), entry("Email", _("Email")), entry("Website", _("Website"))
        first = Column(*titles, entry("Version", _("Version")), names, gap=20)
        super().__init__(editor, Panel(first), Panel(Column(*credits, gap=20)))

    def layout(self) -> None:
        height = self.children[0].height_for(self.rect.width) + 8
        if self.wide:
            places = Rect.around(*self.rect.centre, self.rect.width, height).cells(2, gap=16)
        else:
            places = self.rect.cut_top(2 * height + 16)[0].cells(1, 2, gap=16)
        for panel, place in zip(self.children, places, strict=True):
            panel.place(place)
