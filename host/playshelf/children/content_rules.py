"""Which content each child is shown: one file for each activity, read only when that activity needs it."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import dataclass
from typing import Any

from playshelf.folders import data_folder
from playshelf.library.library import Offer, first_choice, playable
from playshelf.media.content_kind import ContentKind
from playshelf.store.notices import Notices
from playshelf.store.store import Data, stores_in, typed


def key_of(offer: Offer) -> str:
    """The name that rules know an item by, which does not change when the program or its data is moved."""
    return f"{offer.package}/{offer.source.name}" if offer.package else offer.source.name


@dataclass(frozen=True)
class Rule:
    later: bool = True
    """Whether content shows that nobody has decided on."""
    exceptions: frozenset[str] = frozenset()

    def shows(self, key: str) -> bool:
        return self.later != (key in self.exceptions)

    def showing(self, keys: Collection[str], shown: bool) -> Rule:
        others = self.exceptions.difference(keys)
        return Rule(self.later, others if shown == self.later else others.union(keys))

    def with_later(self, later: bool, present: Collection[str]) -> Rule:
        """What is present now stays as it is."""
        if later == self.later:
            return self
        return Rule(later, frozenset(key for key in present if self.shows(key) != later))


class ContentRules:
    def __init__(self, notices: Notices) -> None:
        self._store = stores_in("shown", notices, rules_in)

    def rules(self, activity: str, children: Iterable[str]) -> list[Rule]:
        stored = rules_in(self._store(activity).read())
        return [stored.get(child, Rule()) for child in children]

    def change(self, activity: str, children: Sequence[str], change: Callable[[Rule], Rule]) -> None:
        def write(data: Data) -> None:
            before = rules_in(data)
            for child in children:
                rule = change(before.get(child, Rule()))
                data.setdefault("children", {})[child] = {"later": rule.later, "except": sorted(rule.exceptions)}

        self._store(activity).update(write)

    def renamed(self, activity: str, before: Offer, after: Offer) -> None:
        """An item that was hidden stays hidden under its new name."""
        old, new = key_of(before), key_of(after)
        if children := list(rules_in(self._store(activity).read())):
            self.change(activity, children, lambda rule: rule.showing([new], rule.shows(old)))

    def sift(self, activity: str, child: str, kind: ContentKind[Any], offers: Sequence[Offer]) -> list[Offer]:
        """A child's own work always shows. If nothing else would, one item that came with a plugin does."""
        [rule] = self.rules(activity, [child])
        if rule == Rule():
            return list(offers)
        own = data_folder() / "children" / child
        work = {each for each in offers if each.source.path and each.source.path.is_relative_to(own)}
        kept = {each for each in offers if each not in work and rule.shows(key_of(each))}
        if not any(playable(kind, each.source) for each in kept):
            kept.update(filter(None, [first_choice([each for each in offers if each.package], kind)]))
        return [each for each in offers if each in kept or each in work]


def rules_in(data: Data) -> dict[str, Rule]:
    return {
        child: Rule(typed(rule["later"], bool), frozenset(typed(key, str) for key in typed(rule["except"], list)))
        for child, rule in data.get("children", {}).items()
    }
