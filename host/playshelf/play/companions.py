"""`host.companions`: an activity's side of the processes that outlive it."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from playshelf.children.profiles import Child
from playshelf.library import library
from playshelf.media import Source
from playshelf.play.last_choices import last_choices
from playshelf.play.session import Session
from playshelf.play.source_paths import if_still_there, path_of
from playshelf.plugins import companions
from playshelf.plugins.companions import CompanionLaunch
from playshelf.store.preferences import Values
from playshelf.translation import _, language

if TYPE_CHECKING:
    from playshelf.children.household import Household
    from playshelf.plugins.discovery import Catalogue, Installed


def launch_for(activity: str, source: Source | None, child: Child, settings: Values) -> CompanionLaunch:
    path, overrides = path_of(source), settings.overrides
    return CompanionLaunch(activity=activity, path=path, child=child.id, language=language(), settings=overrides)


def content_of_last_time(installed: Installed, catalogue: Catalogue, household: Household) -> Source | None:
    """What the activity itself would open with, for the child who is playing."""
    if (kind := installed.kind()) is None:
        return None
    activity, child = installed.spec.id, household.children.playing.id
    last = last_choices(household, child, activity)
    offers = household.content_rules.sift(
        activity, child, kind, library.offers(kind, catalogue.packs_for(activity, kind))
    )
    offer = library.first_choice(offers, kind, last.get("content"))
    return offer.source if offer else None


class SessionCompanions:
    def __init__(self, session: Session, settings: Values) -> None:
        self._session, self._spec, self._settings = session, session.spec, settings

    @property
    def allowed(self) -> bool:
        session = self._session
        return not (session.services.sealed or session.household.settings["kiosk"] or session.launch.trial)

    def start(self, source: Source | None, then: Callable[[str], object]) -> None:
        if not self._spec.companion:
            raise ValueError("This activity's spec names no companion")
        if self.allowed:
            request = launch_for(self._spec.id, source, self._session.child, self._settings)
            self._session.clock.work(partial(companions.start, request), then)
        else:
            self._session.clock.after(0, partial(then, _("That is not allowed here.")))

    def running(self) -> list[Source | None]:
        return [if_still_there(each.path) for each in companions.running(self._spec.id)]

    def stop(self) -> None:
        companions.stop(self._spec.id)
