"""One stay in an activity, from its tile to Home: one game after another."""

from __future__ import annotations

import random
from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING, Any, TypeVar

from playshelf.children.scoreboard import Entry
from playshelf.clock.protocols import Timer
from playshelf.contract.activity import Activity
from playshelf.contract.game import Game
from playshelf.contract.spec import ScoreTable
from playshelf.library.library import Offer, first_choice, level_of, playable
from playshelf.media import Source
from playshelf.plugins.discovery import Installed
from playshelf.problems import Problem
from playshelf.shell.common.toolbar import ToolbarWidget
from playshelf.shell.frame.actions import Actions
from playshelf.shell.frame.activity_host import ActivityHost
from playshelf.shell.frame.chooser import Chooser
from playshelf.shell.frame.frame import Frame
from playshelf.shell.frame.outcome import Outcome, Standings
from playshelf.shell.frame.start_card import StartCard
from playshelf.shell.frame.stopwatch import Stopwatch
from playshelf.translation import Translator, _
from playshelf.ui import Dialog

if TYPE_CHECKING:
    from playshelf.shell.shell import Launch, Shell

Kind = TypeVar("Kind", bound=Activity)
_WAITING_FRAME = 1 / 20
"""Seconds. Smoother dots would take the processor from what is being waited for."""


class Visit:
    """Making one runs none of the plugin's code; `begin` does."""

    actions_kind = Actions
    for_grown_ups = False
    """It is behind the lock already, and is not read aloud."""

    def __init__(self, shell: Shell, installed: Installed, launch: Launch) -> None:
        self.shell, self.installed, self.launch, self.spec = shell, installed, launch, installed.spec
        self.translate = Translator(installed.package)
        self.child = shell.child
        self.calm: bool = shell.household.children.settings(self.child)["calm"]
        self.clock = shell.stage.clock.branch()
        self.game_clock = self.clock.branch()
        self.actions = actions = self.actions_kind(self)
        toolbar = ToolbarWidget(actions.home, actions.help, shell.unlock, lambda: self.frame.layout())
        keys = {"escape": actions.escape, "ctrl+n": self._press_new, "f1": actions.help}
        self.frame: Frame = Frame(Stopwatch(self.game_clock), toolbar, keys)
        self.chooser = Chooser(self, self._was_read)
        self.host = ActivityHost(self)
        self.activity: Activity = Activity(self.host)
        self.level: int = 1
        self.game: Game | None = None
        self.table: ScoreTable | None = None
        self.outcome: Outcome | None = None
        self.gave_up: bool = False
        self._waiting: Timer | None = None
        self._started = False
        self._games = 0
        self._picked = launch.source is not None
        self._passing_through = False
        """It was entered with content from elsewhere, which the next visit could not offer."""
        self._last_time = shell.household.stores.store(self.child.id, "_host", self.spec.id)
        self._remembered: dict[str, Any] = {}

    @property
    def playing(self) -> bool:
        return bool(self._games) and not (self.outcome or self.gave_up or self._waiting)

    @property
    def may_edit(self) -> bool:
        return bool(self.spec.editor) and not self.launch.trial

    def _press_new(self) -> None:
        """The activity may have put an action of its own in that button's place."""
        if button := self.frame.toolbar._actions.get("new"):
            button.click()

    def begin(self) -> None:
        self._make(self.spec.activity, Activity)
        self.actions.add_to_toolbar()
        self.use_table(next(iter(self.spec.scores), None))
        self.shell.stage.show(self.frame)
        self._carry_on_from_last_time()
        settings, intro = self.shell.household.settings, self.launch.intro
        ask_level = intro and bool(self.spec.levels) and not settings["skip-level"]
        if intro and not settings["skip-about"]:
            self.frame.show(start_card=(card := StartCard(self, ask_level=ask_level)))
            card.play.take_focus()
        else:
            self.new_game()
            if ask_level:
                self.actions.level()

    def _make(self, reference: str, kind: type[Kind]) -> Kind:
        found = self.installed.load(reference)
        if not (isinstance(found, type) and issubclass(found, kind)):
            raise TypeError(f"{reference} must be a subclass of playshelf.{kind.__name__}, not {found!r}")
        self.chooser.kind = self.installed.kind()
        self.activity = made = found(self.host)
        return made

    def _carry_on_from_last_time(self) -> None:
        # A seed promises the same game each time, and named content may bring a game of its own.
        self._remembered = self._last_time.read().get("values", {})
        last = self._remembered if self.launch.seed is None and not self.launch.source else {}
        level = 1 if self.shell.household.settings["skip-level"] else last.get("level", 1)
        self.level = self.launch.level or next((n for n in range(1, self.spec._last_level + 1) if n == level), 1)
        if self.launch.source:
            known = {offer.source: offer for offer in self.chooser.offers()}
            self._passing_through = self.launch.source not in known
            self.chooser.read(known.get(self.launch.source) or Offer(self.launch.source), self.launch.content)
        elif (kind := self.chooser.kind) and (
            offer := first_choice(self.chooser.offers(), kind, last.get("content"), self.level)
        ):
            self.chooser.read(offer)
        self._follow_content()

    def _follow_content(self) -> None:
        if (
            self.chooser.kind
            and self.chooser.offer
            and (level := level_of(self.chooser.kind, self.chooser.offer.source))
        ):
            self.level = min(level, self.spec._last_level)

    def choose_level(self, level: int) -> None:
        """Where content is filed by level, this also chooses an item of that level."""
        self.level, kind, offer = level, self.chooser.kind, self.chooser.offer
        if kind and offer and level_of(kind, offer.source) not in (None, level):
            self.chooser.read(first_choice(self.chooser.offers(), kind, level=level) or offer)

    def end(self) -> None:
        if self._started:
            self.activity.leave()

    def close(self) -> None:
        self.frame.area.activity = None
        self.clock.close()
        self.host.network.close()
        self.host.mixer.close()
        self.host.voice.close()
        self.shell.speaker.stop()
        self.host.library.close()

    def covered(self) -> None:
        """A dialog opened or closed."""
        paused = bool(self.shell.stage.dialogs)
        if paused != self.game_clock.paused:
            self.game_clock.paused = paused
            if self.frame.area.activity:
                (self.activity.pause if paused else self.activity.resume)()

    # Content

    def choose(self, offer: Offer) -> None:
        """On the start card this only selects it. Otherwise it is played with."""
        self._picked = True
        if isinstance(self.frame.start_card, StartCard):
            self.chooser.read(offer)
            self._follow_content()
            self.frame.start_card.refresh()
        else:
            self.offer_game(offer)

    def forget(self, offer: Offer) -> None:
        self.chooser.forget(offer)
        if isinstance(self.frame.start_card, StartCard):
            self.frame.start_card.refresh(afresh=True)

    def offer_game(self, offer: Offer) -> None:
        if self.may_edit and self.chooser.kind and not playable(self.chooser.kind, offer.source):
            self.shell.offer_editor(self.installed, offer.source)
        else:
            self.actions.restart(partial(self._play_with, offer))

    def _play_with(self, offer: Offer) -> None:
        self._picked = True
        self.chooser.read(offer)
        self.new_game()

    def _was_read(self, problems: list[Problem]) -> None:
        wanted = self._waiting is not None
        self._wait(False)
        if not problems:
            if wanted:
                self.new_game()
            return
        # The game that was being played, if there was one, goes on.
        if not self._games:
            self.frame.show(start_card=StartCard(self, ask_level=bool(self.spec.levels)))
        self.shell.stage.open(Dialog.problems(_("This one is broken"), problems))

    def _wait(self, waiting: bool) -> None:
        if self._waiting:
            self._waiting.cancel()
        self._waiting = self.clock.every(_WAITING_FRAME, lambda: None) if waiting else None
        self.frame.area.waiting_since = self.shell.stage.clock.now if waiting else None

    # Games

    def new_game(self, level: int | None = None) -> None:
        if self.host.network.holds_back_new_game():
            return
        if level:
            self.choose_level(level)
        self.shell.stage.let_go()
        if self.chooser.kind and self.chooser.content is None and not self.chooser.reading:
            self.chooser.request(None, self._play_with)
            return
        self.frame.show()
        if self.chooser.reading:
            self._wait(True)
        else:
            self._deal()

    def deal_at_once(self) -> None:
        """For a guest, whose game comes from another computer whatever content is chosen here."""
        self.shell.stage.let_go()
        self._wait(False)
        self.frame.show()
        self._deal()

    def _start(self) -> None:
        if not self._started:
            self._started = True
            self.activity.start()
            self.game_clock.make_lasting()

    def _deal(self) -> None:
        frame, activity, chooser = self.frame, self.activity, self.chooser
        frame.area.activity, frame.area.cursor = None, None
        frame.effects.replace()
        self.shell.speaker.stop()
        self._follow_content()
        self._start()
        self.game_clock.clear()
        seed = random.randrange(1 << 31) if self.launch.seed is None else self.launch.seed + self._games
        seed = self.host.network.secret_seed() or seed
        carry_on = not self._games and self.launch.seed is None and not self.launch.trial
        self._games += 1
        self.host.random.seed(seed)
        self.outcome, self.gave_up, activity.under_way = None, False, False
        frame.watch.badges, frame.watch.title = self.actions.badges(self.level), chooser.title
        self.use_table(next(iter(self.spec.scores), None))
        frame.watch.start()
        self.actions.enable_help(True)
        source = chooser.offer.source if chooser.offer else None
        self.game = Game(
            level=self.level,
            seed=seed,
            content=chooser.content,
            source=source,
            title=chooser.title,
            carry_on=carry_on,
            picked=self._picked,
        )
        if not self.host.network.deals(self.game):
            activity.new_game(self.game)
        self._show_activity()
        now = {"level": self.level, "content": source.name if source else ""}
        if now != self._remembered and not self._passing_through:
            self.remember(**now)

    def remember(self, **choices: object) -> None:
        """For the next visit's start card."""
        self._remembered = {**self._remembered, **choices}
        self.shell.stage.clock.work(
            partial(self._last_time.replace, {"values": self._remembered}), lambda _nothing: None
        )

    def worked_on(self, work: Source) -> None:
        """Any thread may call it."""
        if self._remembered.get("content") != work.name:
            self._remembered = {**self._remembered, "content": work.name}
            self._last_time.replace({"values": self._remembered})

    def _show_activity(self) -> None:
        self.frame.area.activity = self.activity
        self.activity.resize()
        self.focus_on_game()

    def focus_on_game(self) -> None:
        if first := next(self.frame.area._kit_controls(), None):
            first.take_focus()

    def use_table(self, table: ScoreTable | None) -> None:
        self.table = table
        self.frame.watch.timed = table is not None and table.timed and not self.calm
        self.frame.toolbar.show("scores", table is not None and not self.calm and not self.launch.trial)
        self.frame.layout()

    def top(self, level: int) -> Sequence[Entry]:
        return self.shell.household.scoreboard.top(self.spec.id, self.table, level) if self.table else ()

    def finish(
        self,
        *,
        won: bool,
        score: float | None = None,
        match: Standings | None = None,
        card: bool = True,
        delay: float = 0,
    ) -> None:
        if self.outcome:
            if won and not card:
                self.game_clock.after(delay, partial(self.outcome.celebrate, card=False))
            return
        self.frame.watch.stop()
        self.activity.under_way = False
        self.actions.enable_help(False)
        if score is None and self.table and self.table.timed and not match:
            score = self.frame.watch.seconds
        self.outcome = Outcome(self, won=won, score=score, match=match)
        self.game_clock.after(delay, partial(self.outcome.celebrate, card=card))
