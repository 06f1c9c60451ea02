"""The `host` that an activity is given: the contract's services, bound to one visit."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from random import Random
from typing import TYPE_CHECKING, Any

from playshelf.children.activity_storage import ActivityStorage, PassingStorage
from playshelf.children.profiles import Child
from playshelf.contract.host import Player
from playshelf.contract.scores import Record, Score
from playshelf.contract.spec import ScoreTable
from playshelf.library.sorting import survey
from playshelf.media import Source
from playshelf.media.content_kind import ContentKind
from playshelf.shell.common.settings_form import form_lines
from playshelf.shell.frame.companions import VisitCompanions
from playshelf.shell.frame.outcome import Standings
from playshelf.shell.frame.printing import Printing
from playshelf.shell.frame.saving import Saving
from playshelf.shell.frame.seating import Extras, Seating
from playshelf.shell.together.together import Together
from playshelf.translation import _
from playshelf.turns import Computer, Match, Seat, Sitting
from playshelf.ui import Button, Column, Dialog, Drawable, Rect, Skin, Widget

if TYPE_CHECKING:
    from playshelf.shell.frame.visit import Visit


class _Service:
    def __init__(self, visit: Visit) -> None:
        self._visit = visit


class _Area(_Service):
    @property
    def rect(self) -> Rect:
        return self._visit.frame.area.own_rect

    @property
    def scale(self) -> float:
        return self._visit.shell.stage.scale

    @property
    def keyboard(self) -> bool:
        return self._visit.frame.area.focused

    @property
    def modifiers(self) -> frozenset[str]:
        return self._visit.shell.modifiers

    @property
    def less_motion(self) -> bool:
        return self._visit.shell.stage.less_motion

    @property
    def cursor(self) -> Drawable | None:
        return self._visit.frame.area.cursor

    @cursor.setter
    def cursor(self, cursor: Drawable | None) -> None:
        self._visit.frame.area.cursor = cursor

    @property
    def backdrop(self) -> tuple[str, str]:
        return self._visit.frame.backdrop

    @backdrop.setter
    def backdrop(self, colours: tuple[str, str]) -> None:
        self._visit.frame.backdrop = colours

    @property
    def title(self) -> str:
        return self._visit.frame.watch.title

    @title.setter
    def title(self, title: str) -> None:
        self._visit.frame.watch.title = title

    def add(self, *widgets: Widget) -> None:
        self._visit.frame.area.add(*widgets)

    def remove(self, *widgets: Widget) -> None:
        stage = self._visit.shell.stage
        if stage.hovered and any(each in widgets for each in stage.hovered._kit_lineage()):
            stage.same_place_is_new()
        self._visit.frame.area.remove(*widgets)

    def redraw(self) -> None:
        self._visit.shell.wake()


class _Requester(_Service):
    def choose(self, then: Callable[[Source], None], kind: ContentKind[Any] | None = None) -> None:
        self._visit.chooser.request(kind, lambda offer: then(offer.source))

    def choose_several(self, chosen: Sequence[Source], then: Callable[[list[Source]], None]) -> None:
        self._visit.chooser.request_several(chosen, then)

    def offered(self, kind: ContentKind[Any] | None = None) -> list[Source]:
        return [offer.source for offer in self._visit.chooser.offers(kind)]

    def limit(self, sources: Sequence[Source] | None) -> None:
        self._visit.chooser.only = None if sources is None else list(sources)

    def browse(self, then: Callable[[list[Source]], None], kind: ContentKind[Any]) -> None:
        from playshelf.shell.requester.browser import Browser

        shell = self._visit.shell

        def chosen(path: Path) -> None:
            self._visit.clock.work(lambda: [item for _kind, item in survey(kind, path).wanted], then)

        shell.unlock(lambda: shell.stage.open(Browser(shell, kind, chosen)))


class _Scores(_Service):
    def declare(self, table: ScoreTable) -> None:
        self._visit.use_table(table)

    def top(self) -> Sequence[Score]:
        entries = self._visit.top(self._visit.level)
        return [Score(value=entry.value, name=entry.name, picture=entry.picture) for entry in entries]

    def enter(self, seat: Seat, score: float) -> None:
        visit, household = self._visit, self._visit.shell.household
        if visit.table and not visit.launch.trial:
            child = household.children.named(seat.name) or Child("", seat.name, seat.picture, {})
            household.scoreboard.enter(visit.spec.id, visit.table, visit.level, score, child)

    def credit(self, seat: Seat, points: int) -> None:
        visit, children = self._visit, self._visit.shell.household.children
        if not visit.launch.trial and (child := children.named(seat.name)):
            children.credit(child, visit.spec.id, points)

    def records(self) -> Sequence[Record]:
        return [
            Record(name=child.name, picture=child.picture, played=done.played, won=done.won, points=done.points)
            for child in self._visit.shell.household.children.all
            if (done := child.progress.get(self._visit.spec.id))
        ]

    def show(self) -> None:
        self._visit.actions.scores()

    def penalty(self, seconds: float) -> None:
        self._visit.frame.watch.penalty(seconds)

    @property
    def seconds(self) -> float:
        return self._visit.frame.watch.seconds

    @seconds.setter
    def seconds(self, seconds: float) -> None:
        self._visit.frame.watch.set(seconds)


class _Toolbar(_Service):
    def add(self, id: str, caption: str, icon: Drawable, action: Callable[[], None], *, locked: bool = False) -> Button:
        return self._visit.frame.toolbar.put(id, caption, icon, action, locked=locked)

    def show(self, id: str, shown: bool = True) -> None:
        self._visit.frame.toolbar.show(id, shown)

    def skin(self, icons: Mapping[str, Drawable], look: Skin | None = None) -> None:
        self._visit.frame.toolbar.skin(icons, look)


class ActivityHost(_Service):
    """Implements `Host`."""

    def __init__(self, visit: Visit) -> None:
        super().__init__(visit)
        household, child, spec = visit.shell.household, visit.child, visit.spec
        self.area, self.requester = _Area(visit), _Requester(visit)
        self.scores, self.toolbar = _Scores(visit), _Toolbar(visit)
        self.library, self.printer = Saving(visit), Printing(visit)
        self.companions = VisitCompanions(visit)
        self.network = Together(visit)
        self.mixer = visit.shell.mixer.scope()
        self.clock = visit.game_clock
        self.voice = visit.shell.speaker.scope(visit.installed.package, self.clock)
        self.random = Random()
        self.settings = household.children.settings(child, spec.id, spec.settings, visit.launch.settings)
        self.storage = (
            PassingStorage()
            if visit.launch.trial
            else ActivityStorage(household.stores, child.id, spec.id, visit.worked_on)
        )
        self.player = Player(name=child.name, picture=child.picture, calm=visit.calm)

    def win(self, score: float | None = None, *, card: bool = True, delay: float = 0) -> None:
        self._visit.finish(won=True, score=score, card=card, delay=delay)

    def lose(self) -> None:
        self._visit.finish(won=False)

    def announce(self, match: Match[Any, Any] | Sitting) -> None:
        standings = Standings.of(match)
        self._visit.finish(won=any(seat in standings.here for seat in standings.winners), match=standings)

    def new_game(self, level: int | None = None) -> None:
        if level is not None and not 1 <= level <= self._visit.spec._last_level:
            raise ValueError(f"There is no level {level}")
        self._visit.clock.after(0, lambda: self._visit.new_game(level))

    def choose_players(
        self,
        seats: Sequence[Seat],
        computers: Sequence[Computer],
        then: Callable[[list[Seat]], None],
        *,
        least: int,
        most: int,
        humans: range | None = None,
        pictures: Mapping[str, Drawable] | None = None,
        beside: Callable[[int, Sequence[Seat]], Widget] | None = None,
        below: Widget | None = None,
    ) -> None:
        visit, counts = self._visit, range(least, most + 1)
        extras = Extras(humans or range(1, most + 1), pictures or {}, beside, below)
        self.open(Seating(visit.shell, seats, computers, then, visit.translate, counts, extras))

    def show_settings(self, title: str, settings: Sequence[str], then: Callable[[set[str]], None]) -> None:
        def closed() -> None:
            then({setting for setting, value in before.items() if self.settings[setting] != value})

        before = {setting: self.settings[setting] for setting in settings}
        lines = form_lines(self.settings, self._visit.translate, len, only=settings)
        dialog = Dialog(title, "🛠️", Column(*lines, gap=8), width=1040, closed=closed)
        dialog.button(_("OK"), "yes", default=True)
        self.open(dialog)

    def tell(self, text: str, icon: Drawable = "💡") -> None:
        self._visit.shell.tell(text, icon)

    def open(self, dialog: Dialog) -> None:
        for button in dialog._kit_buttons.children:
            if isinstance(button, Button):
                button._kit_skin = self._visit.frame.toolbar.look
        self._visit.shell.stage.open(dialog)

    def unlock(self, then: Callable[[], None]) -> None:
        self._visit.shell.unlock(then)
