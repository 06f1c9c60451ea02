"""Which of the configuration's hint pages comes next. They are called tips, since Hint points out a move."""

from __future__ import annotations

from pathlib import Path

from playshelf import Host, language_of
from playshelf.media import Source
from playshelf_tabletop.formats.configuration import Moment, Settings
from playshelf_tabletop.spec import OPENING


def is_own(page: Source) -> bool:
    return Path(str(page)).is_relative_to(Path(__file__).parent)


class Tips:
    def __init__(self, host: Host, settings: Settings) -> None:
        self._host = host
        self._pages = {moment: list(pages.get(language_of(pages), ())) for moment, pages in settings.hints.items()}

    @property
    def all(self) -> list[Source]:
        return list(dict.fromkeys(page for pages in self._pages.values() for page in pages))

    def comes_by_itself(self, source: Source) -> bool:
        """Whether a welcome or a tip is shown before play. Those of another look or game always are."""
        return not is_own(source) or bool(self._host.settings[OPENING.id])

    def of_rule(self, rule: object) -> Source | None:
        """The page for a step's own way of matching, which lies beside the tips as `rule-NAME.html`."""
        if not self.all or not isinstance(rule, str) or not rule.isalpha():
            return None
        return self.all[0].parent.find(f"rule-{rule}.html")

    def rule_is_due(self, rule: object) -> bool:
        """True once for each rule."""
        shown, key = self._host.storage.load("tips"), f"rule.{rule}"
        if shown.get(key) or not self._host.settings["hints"]:
            return False
        self._host.storage.save("tips", shown | {key: 1})
        return True

    def due(self, moment: Moment, *, first_only: bool = False) -> Source | None:
        """The page after last time's. Those of our own games come once each, since a child cannot read No more tips."""
        if not (pages := self._pages.get(moment)) or not self._host.settings["hints"]:
            return None
        if not self.comes_by_itself(pages[0]):
            return None
        shown = self._host.storage.load("tips")
        once = is_own(pages[0])
        key = f"own.{moment}" if once else moment
        count = stored if isinstance(stored := shown.get(key), int) else 0
        if once and count >= (1 if first_only else len(pages)):
            return None
        if once or len(pages) > 1:
            self._host.storage.save("tips", shown | {key: count % len(pages) + 1})
        return pages[count % len(pages)]
