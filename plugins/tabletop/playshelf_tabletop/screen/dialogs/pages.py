"""The dialogs that show and speak a configuration's HTML pages: tips and instructions."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial

from playshelf import Host, Translator
from playshelf.media import Source
from playshelf.ui import Column, Dialog, Line, Switch, Widget
from playshelf_tabletop.formats.configuration import Settings
from playshelf_tabletop.screen.dialogs.html_page import Page

_ = Translator(__name__)


class _Pages(Dialog):
    def __init__(self, host: Host, title: str, icon: str, pages: Sequence[Source], foot: Sequence[Widget]) -> None:
        self._host, self._pages, self._at, self._text = host, pages, 0, Column(gap=10)
        super().__init__(title, icon, Column(self._text, *foot), width=900, closed=host.voice.stop)
        self.button(_("OK"), "yes", default=True)
        self.button(_("Listen"), "🔊", partial(self.turn, 0), closes=False)
        if len(pages) > 1:
            self.button(_("Back"), "left", partial(self.turn, -1), closes=False)
            self.button(_("Next"), "right", partial(self.turn, 1), closes=False)

    def turn(self, pages: int) -> None:
        self._at = (self._at + pages) % len(self._pages)
        self._text.replace(page := Page(self._pages[self._at]))
        self.layout()
        self._host.voice.say(*page.lines)


def tip_dialog(host: Host, pages: Sequence[Source], settings: Settings) -> None:
    def enough(value: bool) -> None:
        host.settings["hints"] = not value

    switch = Line(_("Do not show tips again"), Switch(not host.settings["hints"], enough), "🙈")
    host.open(dialog := _Pages(host, _("Tips"), "💡", pages, [] if settings.hide_not_again else [switch]))
    dialog.turn(0)


def instructions_dialog(host: Host, page: Source) -> None:
    host.open(dialog := _Pages(host, _("How to play"), "📖", [page], []))
    dialog.turn(0)
