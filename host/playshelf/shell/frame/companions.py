"""`host.companions`: an activity's side of the processes that outlive it."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from playshelf.children.profiles import Child
from playshelf.library import library
from playshelf.media import Source
from playshelf.play.companion_host import path_of, source_at
from playshelf.plugins import companions
from playshelf.plugins.companions import Errand
from playshelf.problems import ContentError
from playshelf.store.preferences import Values
from playshelf.translation import _, language

if TYPE_CHECKING:
    from playshelf.children.household import Household
    from playshelf.plugins.discovery import Catalogue, Installed
    from playshelf.shell.frame.visit import Visit


def errand_for(activity: str, source: Source | None, child: Child, settings: Values) -> Errand:
    path, passing = path_of(source), settings.passing
    return Errand(activity=activity, path=path, child=child.id, language=language(), settings=passing)


def content_of_last_time(installed: Installed, catalogue: Catalogue, household: Household) -> Source | None:
    """What the activity itself would open with, for the child who is playing."""
    if (kind := installed.kind()) is None:
        return None
    activity, child = installed.spec.id, household.children.playing.id
    last = household.stores.store(child, "_host", activity).read().get("values", {})
    offers = household.content_rules.sift(activity, child, kind, library.offers(kind, catalogue.folders_for(activity)))
    offer = library.first_choice(offers, kind, last.get("content"))
    return offer.source if offer else None


def _if_still_there(path: str) -> Source | None:
    try:
        return source_at(path)
    except ContentError:
        return None


class VisitCompanions:
    def __init__(self, visit: Visit) -> None:
        self._visit = visit

    @property
    def allowed(self) -> bool:
        shell = self._visit.shell
        return not (shell.sealed or shell.household.settings["kiosk"] or self._visit.launch.trial)

    def start(self, source: Source | None, then: Callable[[str], object]) -> None:
        visit = self._visit
        if not visit.spec.companion:
            raise ValueError("This activity's spec names no companion")
        if self.allowed:
            errand = errand_for(visit.spec.id, source, visit.child, visit.host.settings)
            visit.clock.work(partial(companions.start, errand), then)
        else:
            visit.clock.after(0, partial(then, _("That is not allowed here.")))

    def running(self) -> list[Source | None]:
        return [_if_still_there(errand.path) for errand in companions.running(self._visit.spec.id)]

    def stop(self) -> None:
        companions.stop(self._visit.spec.id)
