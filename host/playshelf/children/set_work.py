"""The work that a grown-up has set for children, and who has done it."""

from __future__ import annotations

import datetime
from collections.abc import Callable, Collection, Iterable, Mapping
from dataclasses import dataclass

from playshelf.children.events import DONE
from playshelf.children.profiles import Child, Children, new_id
from playshelf.folders import data_folder
from playshelf.store.journal import Journal
from playshelf.store.notices import Notices
from playshelf.store.store import Data, Store, typed

FILE = "work.toml"


@dataclass(frozen=True)
class Task:
    """What is to be played."""

    activity: str
    content: str = ""
    """KIND/FILE in the library, or a file's name in `package`. Empty leaves the choice to the child."""
    level: int = 0
    """0 leaves it to the child."""
    package: str = ""
    """That of the plugin which the content came with."""
    title: str = ""
    """The content's own, kept so that the menu need not open the content."""

    @property
    def game(self) -> object:
        """Equal for two tasks that ask the same of a child."""
        return self.activity, self.content, self.package, self.level

    @property
    def is_whole(self) -> bool:
        """Whether all its items are to be asked: it is the family's own content, at the child's own level."""
        return bool(self.content and not (self.package or self.level))


@dataclass(frozen=True)
class Work:
    id: str
    task: Task
    set_on: str = ""
    children: frozenset[str] = frozenset()
    groups: frozenset[str] = frozenset()
    everyone: bool = False
    place: int = 0
    """What was set later has a higher one."""

    @property
    def activity(self) -> str:
        return self.task.activity

    @property
    def content(self) -> str:
        return self.task.content

    @property
    def level(self) -> int:
        return self.task.level


class SetWork:
    """Each question reads the file, so the answers hold whatever another copy or computer has changed."""

    def __init__(self, notices: Notices, children: Children, journal: Journal) -> None:
        self._store, self._children, self._journal = Store(data_folder() / FILE, notices, work_in), children, journal

    @property
    def all(self) -> list[Work]:
        """In the order in which it was set."""
        return work_in(self._store.read())

    def for_child(self, child: Child) -> list[Work]:
        return [work for work in self.all if self.is_for(work, child)]

    def is_for(self, work: Work, child: Child) -> bool:
        has_group = bool(self._children.stored.get("groups", {}).get(child.group, {}).get("name"))
        return work.everyone or child.id in work.children or (has_group and child.group in work.groups)

    def children_of(self, work: Work) -> list[Child]:
        """Those who have it now."""
        return [child for child in self._children.all if self.is_for(work, child)]

    def add(
        self, *tasks: Task, children: Iterable[str] = (), groups: Iterable[str] = (), everyone: bool = False
    ) -> list[Work]:
        """For those with these ids. What they have been set already is set anew only if one of them has done it."""
        whom: Data = {"everyone": True} if everyone else {"children": sorted({*children}), "groups": sorted({*groups})}
        if not any(whom.values()):
            raise ValueError("Work must be set for someone")
        today = datetime.date.today().isoformat()
        new = {new_id(): vars(task) | whom | {"set_on": today} for task in dict.fromkeys(tasks)}
        wanted = {_what_and_whom(_work(id, entry)): id for id, entry in new.items()}
        waiting = [work for work in self.all if _what_and_whom(work) in wanted and not self.done_by(work)]
        for work in waiting:
            new.pop(wanted[_what_and_whom(work)], None)

        def add(data: Data) -> None:
            entries = data.setdefault("work", {})
            for id, entry in new.items():
                place = max((work.place for work in work_in(data)), default=0) + 1
                entries[id] = {key: value for key, value in entry.items() if value} | {"place": place}

        self._children.settle()
        return [work for work in work_in(self._store.update(add)) if work.id in new or work in waiting]

    def remove(self, *works: Work) -> None:
        self._store.update(lambda data: data.setdefault("work", {}).update({work.id: _gone() for work in works}))

    def put_back(self, *works: Work) -> None:
        """Undoes `remove`, ticks and all."""

        def entry(work: Work) -> Data:
            whom = {"children": sorted(work.children), "groups": sorted(work.groups), "everyone": work.everyone}
            fields = vars(work.task) | whom | {"set_on": work.set_on, "place": work.place}
            return {key: value for key, value in fields.items() if value}

        self._store.update(lambda data: data.setdefault("work", {}).update({work.id: entry(work) for work in works}))

    # Who has done it

    def done_by(self, work: Work) -> set[str]:
        """The ids of the children who have done it."""
        return {event.child for event in self._journal.find(DONE, activity=work.activity, item=work.id)}

    def done_of(self, child: Child) -> set[str]:
        """The ids of the work that this child has done. Any thread may ask."""
        return {event.item for event in self._journal.find(DONE, child=child.id)}

    def note_done(self, child: Child, played: Task) -> list[Work]:
        """Ticks, and gives, what this game was of her work. The caller saves the journal."""
        fitting = [work for work in self.for_child(child) if is_met_by(work.task, played)]
        done = self.done_of(child) if fitting else set()
        for work in (new := [work for work in fitting if work.id not in done]):
            self._journal.note(DONE, child=child.id, activity=work.activity, level=played.level, item=work.id)
        return new

    # Following other changes

    def follow_content(self, old: str, new: str, title: str) -> None:
        """An item of the library has been saved anew, perhaps under another key."""

        def follow(entry: Data) -> None:
            if entry.get("content") == old and not entry.get("package"):
                entry.update(content=new, title=title)

        if any(work.content == old and (old, work.task.title) != (new, title) for work in self.all if old):
            self._store.update(lambda data: _change_each(data, follow))

    def forget_content(self, keys: Collection[str]) -> None:
        """These items of the library are erased, so their work goes, and their titles with it."""
        if works := [work for work in self.all if work.content in keys and not work.task.package]:
            self.remove(*works)

    def hand_to_members(self, group: str, members: Collection[str]) -> None:
        """The group is about to go."""

        def hand_over(entry: Data) -> None:
            if group in entry.get("groups", ()):
                entry["groups"] = [id for id in entry["groups"] if id != group]
                entry["children"] = sorted({*entry.get("children", ()), *members})

        if any(group in work.groups for work in self.all):
            self._store.update(lambda data: _change_each(data, hand_over))

    def rename_children(self, ids: Mapping[str, str]) -> bool:
        """Gives children other ids, or takes out those given "". Returns whether that is on the disk."""

        def rename(entry: Data) -> None:
            if "children" in entry:
                entry["children"] = sorted({ids.get(id, id) for id in entry["children"]} - {""})

        is_named = any(not work.children.isdisjoint(ids) for work in self.all)
        return not is_named or self._store.update_or_refuse(lambda data: _change_each(data, rename))

    def forget_removals(self) -> None:
        """For joining a class, whose own work must stand."""

        def forget(data: Data) -> None:
            data["work"] = {id: entry for id, entry in data.get("work", {}).items() if not entry.get("gone")}

        if any(entry.get("gone") for entry in self._store.read().get("work", {}).values()):
            self._store.update(forget)

    def forget_all(self) -> bool:
        """For erasing: empties the file and its spare. Returns whether that is on the disk."""
        return not self.all or self._store.update_or_refuse(lambda data: _change_each(data, dict.clear))


def is_met_by(task: Task, played: Task) -> bool:
    is_its_content = not task.content or (task.content, task.package) == (played.content, played.package)
    return task.activity == played.activity and is_its_content and task.level in (0, played.level)


def _what_and_whom(work: Work) -> object:
    return work.task.game, work.children, work.groups, work.everyone


def _change_each(data: Data, change: Callable[[Data], object]) -> None:
    """Work that is left for nobody goes."""
    for id, entry in list(data.get("work", {}).items()):
        change(entry)
        if not any(entry.get(whom) for whom in ("children", "groups", "everyone")):
            data["work"][id] = _gone()


def _gone() -> Data:
    """The bare id stays, so that a backup does not bring the work back."""
    return {"gone": True}


def work_in(data: Data) -> list[Work]:
    """An entry with no activity is what an edit on one computer leaves of work that another has taken away."""
    found = [_work(id, entry) for id, entry in data.get("work", {}).items() if not entry.get("gone")]
    return sorted((work for work in found if work.activity), key=lambda work: (work.place, work.id))


def _work(id: str, entry: Data) -> Work:
    def text(key: str) -> str:
        return str(typed(entry.get(key, ""), str))

    def ids(key: str) -> frozenset[str]:
        return frozenset(typed(each, str) for each in typed(entry.get(key, []), list))

    level, place = (max(0, typed(entry.get(key, 0), int)) for key in ("level", "place"))
    task = Task(text("activity"), text("content"), level, text("package"), text("title"))
    set_on = str(typed(entry.get("set_on", ""), str, datetime.date))
    return Work(id, task, set_on, ids("children"), ids("groups"), typed(entry.get("everyone", False), bool), place)
