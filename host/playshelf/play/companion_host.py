"""The `host` of a companion, in the companion's own process."""

from __future__ import annotations

import json
import logging
import os
import threading
from collections.abc import Callable
from contextlib import closing
from dataclasses import replace

from playshelf.children.content_rules import ContentRules
from playshelf.children.profiles import Children
from playshelf.library import library
from playshelf.media import Source
from playshelf.play.source_paths import path_of, source_at
from playshelf.plugins import companions
from playshelf.plugins.companions import CompanionLaunch
from playshelf.plugins.discovery import Catalogue
from playshelf.problems import ContentError
from playshelf.store.disk import why_not_written
from playshelf.store.notices import Notices
from playshelf.system.logs import start_logging
from playshelf.translation import _, use_language


class _Starter:
    """Whoever started this process, who waits for one line."""

    def __init__(self) -> None:
        self._pipe: int | None = os.dup(1)
        nowhere = os.open(os.devnull, os.O_WRONLY)
        for stream in (1, 2):
            os.dup2(nowhere, stream)

    def answer(self, why_not: str) -> None:
        pipe, self._pipe = self._pipe, None
        if pipe is not None:
            try:
                os.write(pipe, f"{json.dumps(why_not)}\n".encode())
            except OSError:
                pass  # The menu was closed meanwhile, which a companion is meant to outlive.
            finally:
                os.close(pipe)


class _Host:
    """Implements `CompanionHost`."""

    def __init__(self, launch: CompanionLaunch, starter: _Starter) -> None:
        self._launch, self._starter = launch, starter
        with closing(Catalogue()) as catalogue:
            if (installed := catalogue.find(launch.activity)) is None:
                raise LookupError(launch.activity)
            self.installed, kind = installed, installed.kind()
            self._packs = catalogue.packs_for(launch.activity, kind) if kind else []
        self.notices = Notices()
        children = Children(self.notices)
        self._child = next((each for each in children.all if each.id == launch.child), children.playing)
        self.settings = children.settings(self._child, launch.activity, installed.spec.settings, launch.settings)
        self.source = source_at(launch.path)

    def offered(self) -> list[Source]:
        if (kind := self.installed.kind()) is None:
            return []
        offers = ContentRules(Notices()).sift(
            self._launch.activity, self._child.id, kind, library.offers(kind, self._packs)
        )
        return [offer.source for offer in offers if library.playable(kind, offer.source)]

    def title(self, source: Source) -> str:
        if (kind := self.installed.kind()) is None:
            return source.title
        known = (offer for offer in library.offers(kind, self._packs) if offer.source == source)
        return next(known, library.Offer(source)).title(kind)

    def ready(self) -> None:
        self._starter.answer("")

    def start(self, source: Source | None, then: Callable[[str], object]) -> None:
        launch = replace(self._launch, path=path_of(source), settings=self.settings.overrides)
        threading.Thread(target=lambda: then(companions.start(launch)), daemon=True).start()


def main(told: str) -> None:
    starter, launch = _Starter(), CompanionLaunch(**json.loads(told))
    start_logging(debug=False)
    use_language(launch.language)
    starter.answer(_run(launch, starter) or "")


def _run(launch: CompanionLaunch, starter: _Starter) -> str | None:
    failed = _("It could not be started: {cause}")
    try:
        companions.stay_listed(launch)
    except OSError as error:
        return failed.format(cause=why_not_written(error))
    try:
        host = _Host(launch, starter)
        try:
            return host.installed.companion()(host).run()
        finally:
            host.notices.retry()
    except ContentError as error:
        return str(error)
    except Exception as error:
        logging.getLogger(__name__).exception("The companion of %s failed", launch.activity)
        return failed.format(cause=f"{type(error).__name__}: {error}")
