"""All that is installed: read from the cache at once, and completed in the background."""

from __future__ import annotations

import importlib
import logging
import sys
import threading
from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path
from types import ModuleType
from typing import TYPE_CHECKING, Any

from playshelf.library.pack import Pack
from playshelf.plugins.discovery import plugin_folder
from playshelf.plugins.discovery.answer import Answer, failure
from playshelf.plugins.discovery.cache import Cache, Claim, cached_entry_points
from playshelf.plugins.discovery.claims import Claims
from playshelf.plugins.discovery.entries import Entry, installed_distributions, search_path
from playshelf.plugins.discovery.results import Broken, Installed, Plugin
from playshelf.plugins.discovery.switches import Switches
from playshelf.store.notices import Notices
from playshelf.translation import HOST, N_, _

if TYPE_CHECKING:
    from playshelf.media.content_kind import ContentKind
    from playshelf.plugins.discovery.asking import Asking

TIME_LIMIT_SECONDS = 20.0
_RESTART = N_("Its old version is still in use. Close Playshelf and open it again, to play the new one.")
_OTHER_PYTHON = N_("its compiled parts were made for Python {old}, and this Playshelf has Python {new}. Add it again.")
_OTHER_SYSTEM = N_("its compiled parts were made for another kind of computer. Add it again.")


class Catalogue:
    """Any thread may use it, and each property is a snapshot.

    `on_change` is called from a background thread after plugins have answered, perhaps before the constructor returns.
    With `thorough`, failures are tried again, and a plugin is broken unless all that its specs name can be imported.
    """

    def __init__(
        self,
        on_change: Callable[[], None] | None = None,
        thorough: bool = False,
        time_limit: float = TIME_LIMIT_SECONDS,
    ) -> None:
        self._time_limit, self._on_change, self._thorough = time_limit, on_change, thorough
        self.notices = Notices()
        """Trouble in reading or keeping which plugins are off."""
        self._switches = Switches(self.notices)
        self._changed = threading.Condition()
        self._entries: list[Entry] = []
        self._outdated: set[Entry] = set()
        self._look()
        self._claims = Claims(self._cache.arrivals())
        self._answers: dict[Entry, Answer] = {}
        self._waiting: set[Entry] = set()
        self._shown: dict[str, int] = {}
        self._askings: list[Asking] = []
        self._cached_claims: list[Claim] = []
        self._take_up(self._entries)

    @property
    def activities(self) -> list[Installed]:
        """The activities by `spec.order`, then by first arrival. Those once handed out keep their places."""
        with self._changed:
            shelf = {activity: self._installed(activity, entry) for activity, entry in self._owners().items()}
            for activity in sorted(shelf, key=lambda each: (shelf[each].spec.order, self._claims.arrival(each))):
                self._shown.setdefault(activity, len(self._shown))
            return [shelf[activity] for activity in self._shown if activity in shelf]

    @property
    def packs(self) -> list[Pack]:
        with self._changed:
            return [pack for entry in filter(self._is_on, self._entries) for pack in self._packs_of(entry)]

    @property
    def plugins(self) -> list[Plugin]:
        with self._changed:
            owners = self._owners()
            return [self._plugin(entry, owners) for entry in self._entries]

    @property
    def broken(self) -> list[Broken]:
        return [Broken(plugin.name, plugin.error) for plugin in self.plugins if plugin.error]

    @property
    def pending(self) -> bool:
        with self._changed:
            return bool(self._waiting)

    def wait(self, timeout: float | None = None) -> bool:
        """Waits until every plugin has answered or failed. False if `timeout` seconds passed first."""
        with self._changed:
            return self._changed.wait_for(lambda: not self._waiting, timeout)

    def find(self, id: str) -> Installed | None:
        """Waits only for the plugins that could still supply this id or take it over."""
        with self._changed:
            self._changed.wait_for(lambda: self._settled(id))
            owner = self._owners().get(id)
            return self._installed(id, owner) if owner else None

    def packs_for(self, activity: str, kind: ContentKind[Any]) -> list[Pack]:
        """Its own plugin's first, so that no other's content takes the place of what it begins with."""
        with self._changed:
            owner = self._owners().get(activity)
        packs = [
            replace(pack, foreign=not owner or pack.package != owner.package)
            for pack in self.packs
            if pack.activity == activity
            or (pack.kind and pack.kind in (kind.name, kind.shares_with if pack.alone else ""))
        ]
        return sorted(packs, key=lambda pack: pack.foreign)

    def takers_of(self, packs: Sequence[Pack]) -> list[Installed]:
        """The activities that are offered any of these. For a pack that names a kind, this imports every kind."""
        ids, folders = {pack.activity for pack in packs}, {pack.folder for pack in packs}
        for each, kind in self.content_users() if any(pack.kind for pack in packs) else ():
            if any(pack.folder in folders for pack in self.packs_for(each.spec.id, kind)):
                ids.add(each.spec.id)
        return [each for each in self.activities if each.spec.id in ids]

    def content_users(self) -> list[tuple[Installed, ContentKind[Any]]]:
        """Each activity that has content, with its kind. This imports them; one that fails to load is left out."""
        users = []
        for each in self.activities:
            try:
                if kind := each.kind():
                    users.append((each, kind))
            except (Exception, SystemExit):
                logging.getLogger(__name__).exception("The content of %s could not be set up", each.spec.id)
        return users

    def add(self, module: object) -> None:
        """Asks a module or object with hookimpls, in this process. It stands in for its own entry point, if any."""
        from playshelf.plugins.discovery.questions import ask

        if isinstance(module, ModuleType):
            entry = Entry(module.__name__, module.__name__)
        else:
            kind = module if isinstance(module, type) else type(module)
            entry = Entry(kind.__name__, f"{kind.__module__}:{kind.__qualname__}", stamp=str(id(module)))
        answer = ask(lambda: module, entry.package)
        with self._changed:
            own = next((each for each in self._entries if each.distribution and each.target == entry.target), None)
            entry = own or entry
            if entry not in self._entries:
                self._entries = [*self._entries, entry]
            self._accept({entry: answer})
        self._tell()

    def rescan(self) -> None:
        """Takes in what was added, replaced or removed since. No activity may be under way. See `wait`."""
        from playshelf.plugins.discovery import unloading

        with self._changed:
            before, folders = self._entries, {each.folder for each in self._added}
            self._look()
            gone = [entry for entry in before if entry not in self._entries]
            stale = {entry.package for entry in gone} - {HOST}
            for folder in folders - {each.folder for each in self._added}:
                stale |= (loaded := unloading.packages_loaded_from(folder))
                if not loaded:
                    plugin_folder.release(folder)
            came = [entry for entry in self._entries if entry not in before]
            if not (came or stale):
                return
            unloading.unload(stale)
            importlib.invalidate_caches()
            for entry in gone:
                self._answers.pop(entry, None)
                self._waiting.discard(entry)
            self._outdated |= {entry for entry in came if unloading.needs_restart(Path(entry.site))}
            # What came may be what a broken one lacked.
            broken = [entry for entry, answer in self._answers.items() if answer.fault and entry.distribution]
            self._take_up(came + broken)

    def turn(self, key: str, *, on: bool) -> None:
        """Turns a plugin on or off, now and for later runs. One that is off is neither asked nor imported."""
        entry = self._entry(key)
        with self._changed:
            if on:
                self._switches.turn_on(key)
            else:
                self._switches.turn_off(key, self._plugin(entry, {}).ids)
                self._waiting.discard(entry)
                for asking in self._askings:
                    asking.skip(entry)
            self._changed.notify_all()
            if on and (entry not in self._answers or self._answers[entry].fault):
                self.ask_again(key)

    def forget(self, key: str) -> None:
        """Forgets that an uninstalled plugin was off, so that it is on if it ever comes back."""
        self._switches.turn_on(key)

    def ask_again(self, key: str) -> None:
        """Asks a plugin again, in the background: see `wait`."""
        entry = self._entry(key)
        # What mended it may be a library that was installed while we were running.
        importlib.invalidate_caches()
        with self._changed:
            if self._is_on(entry) and entry not in self._waiting and not self._obstacle(entry):
                self._answers.pop(entry, None)
                self._ask([entry])

    def close(self) -> None:
        """Ends the child processes. Plugins that have yet to answer are asked again next time."""
        with self._changed:
            self._waiting.clear()
            self._changed.notify_all()
        for asking in self._askings:
            asking.stop()

    def _look(self) -> None:
        self._added = plugin_folder.activate()
        self._path = search_path()
        misfits = [str(each.folder) for each in self._added if not each.fits]
        distributions = installed_distributions([*self._path, *misfits])
        found = cached_entry_points(distributions)
        # The running Playshelf's own stay as they are, and so do those that `add` was given.
        bundled = [entry for entry in self._entries if entry.bundled] or [entry for entry in found if entry.bundled]
        given = [entry for entry in self._entries if not entry.distribution]
        self._entries = [*bundled, *(entry for entry in found if not entry.bundled), *given]
        self._cache = Cache(self._entries, distributions)

    def _take_up(self, entries: list[Entry]) -> None:
        # A bundled plugin can only have failed by mischance, so it is always asked again.
        known = {
            entry: answer
            for entry, answer in self._cache.answers().items()
            if entry in entries and (answer.thorough if self._thorough else not (answer.fault and entry.bundled))
        }
        known |= {entry: obstacle for entry in entries if (obstacle := self._obstacle(entry))}
        self._cached_claims += _claims_in(known)
        self._accept(known)
        if unknown := [entry for entry in entries if self._is_on(entry) and entry not in known]:
            self._ask(unknown)

    def _obstacle(self, entry: Entry) -> Answer | None:
        """Why it cannot be used, whatever it would answer."""
        if entry in self._outdated:
            return failure(_RESTART)
        for each in self._added:
            if str(each.folder) == entry.site and not each.fits:
                fault = _OTHER_SYSTEM if each.fits_python else _OTHER_PYTHON
                return failure(fault, old=each.python, new=plugin_folder.this_python())
        return None

    def _entry(self, key: str) -> Entry:
        return next(entry for entry in self._entries if entry.key == key)

    def _is_on(self, entry: Entry) -> bool:
        return entry.key not in self._switches.off

    def _ask(self, entries: list[Entry]) -> None:
        from playshelf.plugins.discovery import asking

        self._waiting.update(entries)
        self._askings.append(
            asking.Asking(entries, self._path, self._time_limit, self._arrive, thorough=self._thorough)
        )

    def _arrive(self, answers: dict[Entry, Answer]) -> None:
        from playshelf.plugins.discovery.asking import NOT_ASKED

        # Kept before anyone hears of them, because a command that was waiting may then exit at once.
        self._cache.keep_answers({entry: answer for entry, answer in answers.items() if answer.fault != NOT_ASKED})
        self._cache.keep_arrivals(self._cached_claims + _claims_in(answers))
        with self._changed:
            wanted = {entry: answer for entry, answer in answers.items() if entry in self._waiting}
            self._accept(wanted)
        if wanted:
            self._tell()

    def _accept(self, answers: dict[Entry, Answer]) -> None:
        with self._changed:
            for activity, key in _claims_in(answers):
                self._claims.note(activity, key)
            self._answers |= answers
            self._waiting -= answers.keys()
            self._changed.notify_all()

    def _tell(self) -> None:
        try:
            if self._on_change:
                self._on_change()
        except Exception as error:
            # Reported, not raised: the other plugins must still be asked.
            sys.excepthook(type(error), error, error.__traceback__)

    def _owners(self) -> dict[str, Entry]:
        """An id whose earlier owner is being asked again stays with that owner, and off the shelf, meanwhile."""
        offers: dict[str, list[Entry]] = {}
        for entry, answer in self._answers.items():
            for spec in answer.activities if self._is_on(entry) else ():
                offers.setdefault(spec.id, []).append(entry)
        owners = {}
        for activity, entries in offers.items():
            entries += [entry for entry in self._waiting if self._claims.made(activity, entry)]
            owner = min(entries, key=lambda entry: self._claims.rank(activity, entry))
            if owner not in self._waiting:
                owners[activity] = owner
        return owners

    def _settled(self, activity: str) -> bool:
        owner = self._owners().get(activity)
        if owner is None:
            return not self._waiting
        return owner.bundled or not any(entry.bundled for entry in self._waiting)

    def _installed(self, activity: str, entry: Entry) -> Installed:
        answer = self._answers[entry]
        spec = next(spec for spec in answer.activities if spec.id == activity)
        return Installed(spec, entry.name, entry.package, Path(answer.folder))

    def _packs_of(self, entry: Entry) -> tuple[Pack, ...]:
        answer = self._answers.get(entry, Answer())
        return tuple(
            Pack(
                Path(each.folder), entry.package, each.activity, each.kind, each.title, each.icon, not answer.activities
            )
            for each in answer.packs
        )

    def _plugin(self, entry: Entry, owners: dict[str, Entry]) -> Plugin:
        answer, on = self._answers.get(entry, Answer()), self._is_on(entry)
        ids = tuple(dict.fromkeys(spec.id for spec in answer.activities))
        return Plugin(
            entry.name,
            entry.distribution,
            entry.version,
            self._error(entry, owners) if on else "",
            key=entry.key,
            on=on,
            bundled=entry.bundled,
            waiting=entry in self._waiting,
            ids=ids or tuple(self._switches.off.get(entry.key, ())),
            activities=tuple(self._installed(id, entry) for id in ids),
            packs=self._packs_of(entry),
            site=entry.site,
            mend="restart" if entry in self._outdated else "add again" if self._obstacle(entry) else "",
        )

    def _error(self, entry: Entry, owners: dict[str, Entry]) -> str:
        answer = self._answers.get(entry, Answer())
        ids = [spec.id for spec in answer.activities]
        for activity in ids:
            owner = owners.get(activity, entry)
            if owner != entry:
                taken = _("duplicate id {id}: the plugin {plugin} already has it, so choose another")
                return taken.format(id=activity, plugin=f"{owner.name} ({owner.distribution or owner.package})")
            if ids.count(activity) > 1:
                return _("duplicate id {id}: two of its own activities have it").format(id=activity)
        return answer.error


def _claims_in(answers: dict[Entry, Answer]) -> list[Claim]:
    return [(spec.id, entry.key) for entry, answer in answers.items() for spec in answer.activities]
