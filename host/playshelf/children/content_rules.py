"""Which content each child is shown: one file for each activity, read only when that activity needs it."""

from __future__ import annotations

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import takewhile
from typing import Any

from playshelf.children import shown_table
from playshelf.children.shown_table import ShownTable, table_in
from playshelf.folders import data_folder
from playshelf.library.library import Offer, first_choice, playable
from playshelf.media.content_kind import ContentKind
from playshelf.store.notices import Notices
from playshelf.store.store import Change, Data, stores_in


def key_of(offer: Offer) -> str:
    """The name that rules know an item by, which does not change when the program or its data is moved."""
    return f"{place}/{offer.source.name}" if (place := offer.package or offer.lender) else offer.source.name


@dataclass(frozen=True)
class Rule:
    """What one child is shown, or several. An answer is None where they differ."""

    table: ShownTable
    children: int

    @classmethod
    def of(cls, table: ShownTable, children: Sequence[str]) -> Rule:
        table = table.including(children)
        return cls(table, table.bits(children))

    @property
    def later(self) -> bool | None:
        """Whether content shows that nobody has decided on."""
        return self._spared_by(self.table.later_hidden)

    def shows(self, key: str) -> bool | None:
        return self._spared_by(self.table.hidden_from(key))

    def sieve(self) -> Callable[[str], bool]:
        """A quicker `shows`, to ask of thousands of items."""
        later, groups = self.later, self.table.groups
        others = set().union(*(keys for hidden, keys in groups.items() if self._spared_by(hidden) != later))
        return (lambda key: key not in others) if later else others.__contains__

    @property
    def hides_nothing(self) -> bool:
        return all(map(self._spared_by, (self.table.later_hidden, *self.table.groups)))

    def _spared_by(self, hidden: int) -> bool | None:
        return {0: True, self.children: False}.get(hidden & self.children)

    def showing(self, keys: Collection[str], shown: bool) -> Rule:
        table = self.table.changed(keys, lambda hidden: hidden & ~self.children if shown else hidden | self.children)
        return Rule(table, self.children)

    def with_later(self, later: bool, present: Collection[str]) -> Rule:
        """What is present now stays as it is."""
        return Rule(self.table.with_later(self.children, later, present), self.children)


class ContentRules:
    def __init__(self, notices: Notices) -> None:
        self._store = stores_in("shown", notices, shown_table.check)

    def rule(self, activity: str, children: Sequence[str]) -> Rule:
        """For these children together."""
        return Rule.of(self._table(activity), children)

    def rules(self, activity: str, children: Sequence[str]) -> list[Rule]:
        """One for each child."""
        table = self._table(activity).including(children)
        return [Rule.of(table, [child]) for child in children]

    def _table(self, activity: str) -> ShownTable:
        data = (store := self._store(activity)).read()
        if shown_table.is_format_1(data):  # It may be huge, so it is not left to be read again.
            data = store.update(lambda data: table_in(data).write_to(data))
        return table_in(data)

    def change(self, activity: str, children: Sequence[str], change: Callable[[Rule], Rule]) -> Rule:
        """Gives these children's rule as it is afterwards."""
        data = self._store(activity).update(lambda data: change(Rule.of(table_in(data), children)).table.write_to(data))
        return Rule.of(table_in(data), children)

    def renamed(self, activity: str, before: Offer, after: Offer) -> None:
        """An item that was hidden stays hidden under its new name."""

        def follow(data: Data) -> None:
            table = table_in(data)
            table.changed([key_of(after)], partial(_instead, table.hidden_from(key_of(before)))).write_to(data)

        if self._table(activity).ids:
            self._store(activity).update(follow)

    def copy_choices(self, keys: Mapping[str, str]) -> None:
        """In every activity's file, an item that takes another key stays hidden or shown as it was."""

        def copy(data: Data) -> None:
            for old, new in keys.items():
                table = table_in(data)
                table.changed([new], partial(_instead, table.hidden_from(old))).write_to(data)

        for activity in _activities():
            if any(not keys.keys().isdisjoint(group) for group in self._table(activity).groups.values()):
                self._store(activity).update(copy)

    def rename_child(self, old: str, new: str) -> bool:
        """In every activity's file. Gives whether that is on the disk."""
        return self._change_all(old, lambda data: shown_table.rename_child(data, old, new))

    def remove_child(self, child: str) -> bool:
        """From every activity's file and its spare. Gives whether that is on the disk."""
        return self._change_all(child, lambda data: shown_table.remove_child(data, child))

    def _change_all(self, child: str, change: Change) -> bool:
        stores = [self._store(each) for each in _activities() if child in self._table(each).ids]
        return all(store.update_or_refuse(change) for store in stores)

    def sift(self, activity: str, child: str, kind: ContentKind[Any], offers: Sequence[Offer]) -> list[Offer]:
        """A child's own work always shows. If nothing else would, one item that came with a plugin does.

        The work comes first in `offers`.
        """
        rule = self.rule(activity, [child])
        if rule.hides_nothing:
            return list(offers)
        own = data_folder() / "children" / child
        work = list(takewhile(lambda each: each.source.path and each.source.path.is_relative_to(own), offers))
        others, shows = offers[len(work) :], rule.sieve()
        kept = [each for each in others if shows(key_of(each))]
        if not any(playable(kind, each.source) for each in kept):
            wanted = {*kept, first_choice([each for each in others if each.package], kind)}
            kept = [each for each in others if (kept or each.package) and each in wanted]
        return work + kept


def _activities() -> list[str]:
    return sorted({path.name.rpartition(".toml")[0] for path in (data_folder() / "shown").glob("[!.]*.toml*")})


def _instead(hidden: int, _before: int) -> int:
    return hidden
