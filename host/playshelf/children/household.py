"""Everything that is stored, opened together."""

from __future__ import annotations

import os
from collections.abc import Collection, Mapping, Sequence
from contextlib import suppress
from functools import cached_property
from typing import TYPE_CHECKING

from playshelf.children.activity_storage import ActivityStores
from playshelf.children.passwords import Passwords
from playshelf.children.profiles import Child, Children, has_played
from playshelf.children.scoreboard import Scoreboard
from playshelf.children.time_limits import TimeLimits
from playshelf.contract.spec import SettingValue
from playshelf.folders import data_folder
from playshelf.library import albums
from playshelf.problems import ContentError
from playshelf.store.disk import delete
from playshelf.store.journal import Journal
from playshelf.store.notices import Notices
from playshelf.store.preferences import computer_settings
from playshelf.store.store import Data
from playshelf.translation import system_language

if TYPE_CHECKING:
    from playshelf.children.content_rules import ContentRules
    from playshelf.children.groups import Groups
    from playshelf.children.set_work import SetWork
    from playshelf.children.stickers import Stickers
    from playshelf.store.pin import Pin


class Household:
    def __init__(self, overrides: Mapping[str, SettingValue] | None = None) -> None:
        self.notices = Notices()
        self.settings = computer_settings(self.notices, overrides or {})
        self.children = Children(self.notices)
        self.journal = Journal(self.notices)
        self.scoreboard = Scoreboard(self.journal, self.children)
        self.limits = TimeLimits(self.children, lambda: self.groups, self.journal)
        self.passwords = Passwords(self.children)
        self.stores = ActivityStores(self.notices)
        if _holds_format_1(self.children.stored):
            from playshelf.children.upgrade import upgrade

            upgrade(self.journal, self.notices)
            self.children.read_again(and_who_plays=True)
        albums.look_over(self.notices)
        self._known: dict[str, Child] = {}
        """Who could play at the last `follow_erasures`."""
        self._go_on_erasing()

    def add_class(self, names: Sequence[str]) -> list[Child]:
        if names and len(everyone := self.children.all) == 1:
            self.ready_for_a_name(everyone[0])
        return self.children.add_class(names)

    def ready_for_a_name(self, child: Child) -> Child:
        """A profile that nobody has been gets a new id, since a copy of this home may give it to another child.

        One that the computers of a class all know keeps its id, or they would have it beside her.
        """
        is_shared = self.children.all[1:] and (data_folder() / "class" / "class.toml").exists()
        if child.own_name or has_played(child.id) or is_shared:
            return child
        renewed = self.children.with_new_id(child)
        self.content_rules.rename_child(child.id, renewed.id)
        self.work.rename_children({child.id: renewed.id})
        return renewed

    def erase(self, children: Collection[Child]) -> None:
        """For good. Raises `ContentError` if the disk refuses; once it has begun, the next start goes on with it."""
        self.children.begin_erasing(children)
        self._finish_erasing(self.children.being_erased)

    def _finish_erasing(self, leaving: Collection[Child]) -> None:
        from playshelf.children.erasing import finish_erasing

        finish_erasing(leaving, self.children, self.journal, self.stores)
        for child in leaving:
            self._known.pop(child.id, None)

    def _go_on_erasing(self) -> None:
        if leaving := self.children.being_erased:
            self._erase_or_tell(leaving)
        self.follow_erasures()

    def _erase_or_tell(self, leaving: Collection[Child]) -> None:
        try:
            self._finish_erasing(leaving)
        except ContentError as error:
            self.notices.once("erasing", str(error))

    def follow_erasures(self) -> None:
        """A game that went on while another copy erased a child may have saved her name, or made her folder again."""
        gone = self._known.keys() - self.children.stored.get("children", {}).keys()
        if gone and (erased := [self._known[id] for id in gone & self.journal.erased()]):
            self._erase_or_tell(erased)
        self._known = {child.id: child for child in self.children.all}
        with suppress(OSError):
            folders = {name for name in os.listdir(data_folder() / "children") if name.isalnum()}  # noqa: PTH208
            if strays := folders - self.children.stored.get("children", {}).keys():
                for id in strays & self.journal.erased():
                    self.stores.forget(id)
                    delete(data_folder() / "children" / id)

    @cached_property
    def content_rules(self) -> ContentRules:
        """The rules on what each child is shown. They are imported late, since the menu has no need of them."""
        from playshelf.children.content_rules import ContentRules

        return ContentRules(self.notices)

    @cached_property
    def groups(self) -> Groups:
        from playshelf.children.groups import Groups

        return Groups(self.children, self.work)

    @cached_property
    def work(self) -> SetWork:
        from playshelf.children.set_work import SetWork

        return SetWork(self.notices, self.children, self.journal)

    @cached_property
    def stickers(self) -> Stickers:
        from playshelf.children.stickers import Stickers

        return Stickers(self.journal)

    @cached_property
    def pin(self) -> Pin:
        from playshelf.store.pin import Pin

        return Pin(self.notices)

    def read_again(self) -> None:
        """Reads the settings and the children again, after a restore has changed their files."""
        self.settings = computer_settings(self.notices, self.settings.overrides)
        self.children.read_again(and_who_plays=True)

    @property
    def fills_the_screen(self) -> bool:
        return bool(self.settings["fullscreen"] or self.settings["kiosk"])

    def language(self, asked_for: str | None = None) -> str:
        """The language of the child who is playing, unless another was asked for."""
        language: str = asked_for or self.children.settings(self.children.playing)["language"]
        return system_language() if language == "system" else language


def _holds_format_1(children: Data) -> bool:
    """Asked at every start, so it opens no file. Format 1 stored no child until one had played or been named."""
    entries = children.get("children", {})
    folders = ("scores", "set-aside", *(() if entries else ("children/first", "shown")))
    is_old = "upgrading" in children or "first" in entries or any("progress" in each for each in entries.values())
    return is_old or any((data_folder() / folder).is_dir() for folder in folders)
