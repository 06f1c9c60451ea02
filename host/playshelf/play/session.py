"""One stay in an activity, from its tile to Home: one game after another, each from deal to result."""

from __future__ import annotations

import json
import logging
import random
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import TypeVar

from playshelf.children.scoreboard import Entry
from playshelf.children.set_work import Task
from playshelf.contract.activity import Activity, overrides
from playshelf.contract.game import Game
from playshelf.contract.host import Host
from playshelf.contract.spec import LadderStep, ScoreTable
from playshelf.library.library import Offer, first_choice
from playshelf.play.autosave import SLOTS, Autosave
from playshelf.play.content_choice import ContentChoice
from playshelf.play.course import Course
from playshelf.play.game_log import GameLog
from playshelf.play.last_choices import LastChoices
from playshelf.play.launch import Launch
from playshelf.play.listener import Dealer, Listener
from playshelf.play.outcome import Outcome, Standings
from playshelf.play.saved_game import SavedGame, SaveSlot, new_game_id
from playshelf.play.services import Services
from playshelf.play.stopwatch import Stopwatch
from playshelf.plugins.discovery import Installed
from playshelf.problems import Problem
from playshelf.translation import Translator

log = logging.getLogger(__name__)
Kind = TypeVar("Kind", bound=Activity)


class Session:
    """Making one runs none of the plugin's code; `load` does."""

    activity: Activity

    def __init__(self, services: Services, installed: Installed, launch: Launch, *, editing: bool = False) -> None:
        self.services, self.household = services, services.household
        self.installed, self.spec, self.launch, self.editing = installed, installed.spec, launch, editing
        self.listener, self.dealer = Listener(), Dealer()
        self.translate = Translator(installed.package)
        self.household.children.settle()
        self.child = self.household.children.playing
        self.always_calm: bool = self.household.children.settings(self.child)["calm"]
        self.clock = services.clock.branch()
        self.game_clock = self.clock.branch()
        """The activity's. It stands still under dialogs, and is cleared for each game."""
        self.mixer = services.mixer.scope()
        self.voice = services.speaker.scope(installed.package, self.game_clock)
        self.random = random.Random()
        self.stopwatch = Stopwatch(self.game_clock)
        self.last_choices = LastChoices(self.household, self.child.id, self.spec.id, services.clock)
        self.content = ContentChoice(services, self.spec.id, self.clock, self._was_read, for_child=not editing)
        self.course = Course(self.household, self.child, self.spec, launch, self.last_choices, self.content)
        self.log = GameLog(self.household, self.child, self.spec.id, self.clock, self.game_clock, self.course.tally)
        self.work = self.log.work
        self.level = 1
        self.shown_level, self.title = 0, ""
        """Those of the game on screen."""
        self.game: Game | None = None
        self.table = next(iter(self.spec.scores), None)
        self.outcome: Outcome | None = None
        self.gave_up = False
        self.goes_on = False
        """The game is won, and the child keeps the area to go on in."""
        self._autosave: Autosave | None = None
        self._games = 0
        self._started = self._waiting = False
        self._is_led = False
        """Next has chosen the content that is being read."""
        self._takes_up = launch.seed is None and not launch.trial
        """A seed promises the same game each time."""
        self._last_choice: tuple[int, str] | None = None
        """The level and content of the last deal. The same again means a new game."""
        self._replaced_by: tuple[int, str] | None = None
        """Those that New game has asked for. The game on screen then does not wait."""

    @property
    def calm(self) -> bool:
        """Whether clocks, penalties and tables are kept out of sight."""
        return self.always_calm or (bool(self.spec.levels) and (self.shown_level or self.level) == 1)

    @property
    def playing(self) -> bool:
        return bool(self._games) and not (self.outcome or self.gave_up or self._waiting)

    @property
    def mid_game(self) -> bool:
        return self.playing and self.activity.under_way and not self.launch.trial

    @property
    def leaving_loses_game(self) -> bool:
        return self.mid_game and not (self.activity.resumes or self.is_saving)

    @property
    def is_saving(self) -> bool:
        return self._autosave is not None and not (self._autosave.fault or self.dealer.active)

    @property
    def is_saved(self) -> bool:
        return self._autosave is not None and self._autosave.fills_slot

    @property
    def may_edit(self) -> bool:
        return bool(self.spec.editor) and not (self.launch.trial or self.editing)

    @property
    def waiting_games(self) -> list[SavedGame]:
        """The unfinished games, the latest first. Dealing at the level and with the content of one takes it up."""
        waiting = self._autosave.waiting if self._autosave and self._takes_up else []
        only = 0 if self.launch.level else self.course.ladder.only_level
        levels = [only] if only else range(1, self.spec._last_level + 1)
        return [each for each in waiting if each.choice != self._last_choice and each.level in levels]

    def waiting_levels(self, offer: Offer) -> list[int]:
        """Those at which a game with this item waits, the latest first."""
        key = self.content.key_of(offer) if (games := self.waiting_games) else ""
        return [game.level for game in games if game.content == key]

    @property
    def carries_on(self) -> SavedGame | None:
        """The waiting game that the next deal takes up."""
        fitting = (each for each in self.waiting_games if each.choice == (self.level, self.content.key))
        return next(filter(self.course.may_take_up, fitting), None)

    # Beginning and ending

    def load(self, reference: str, kind: type[Kind], host: Host) -> Kind:
        found = self.installed.load(reference)
        if not (isinstance(found, type) and issubclass(found, kind)):
            raise TypeError(f"{reference} must be a subclass of playshelf.{kind.__name__}, not {found!r}")
        self.content.kind = self.installed.kind()
        self.activity = made = found(host)
        if overrides(made, "saved_state") and not (self.editing or self.launch.trial):
            store = partial(self.household.stores.store, self.child.id, "_games")
            slots = [SaveSlot(store(f"{n}-{self.spec.id}"), self.services.clock) for n in range(1, SLOTS + 1)]
            for slot in slots:
                # A kill just after a win leaves its game in the slot, and so may another computer's backup.
                if slot.game and self.log.is_over(slot.game.id):
                    slot.empty()
            self._autosave = Autosave(slots, made, self.stopwatch, self.clock)
        return made

    def start(self) -> None:
        if not self._started:
            self._started = True
            self.activity.start()
            self.game_clock.make_lasting()

    def keep_up(self, strict: bool = False) -> None:
        """After each input and timer. With `strict`, as in a test, a state that cannot be saved raises."""
        if self._autosave:
            self._autosave.keep_up()
            if strict and self._autosave.fault:
                raise self._autosave.fault

    def after_a_fault(self) -> None:
        if self._autosave:
            self._autosave.after_a_fault()

    def end(self) -> None:
        """Ends all that the activity started, even if its `leave` fails."""
        try:
            self._leave_game()
            if self._autosave:
                self._autosave.put_aside()
            if self._started:
                self.activity.leave()
        finally:
            self.last_choices.flush()
            self.clock.close()
            self.mixer.close()
            self.voice.close()
            self.services.speaker.stop()

    # Level and content

    def choose_level(self, level: int, step: LadderStep | None = None) -> None:
        """Where content is filed by level or by step, this also chooses an item that belongs there."""
        self.level = level
        self.course.choose_level(level, step)
        if not step and self.content.picked and self.content.offer:
            self.course.follow(self.content.offer, level)
        offer, meant = self.item_for(level), self.course.step_for(level)
        choice = level, self.content.key_of(offer) if offer else self.content.key
        waiting = [each for each in self.waiting_games if each.choice == choice and self.course.may_take_up(each)]
        if not waiting and (not offer or (meant and meant.content)):
            offer = self.course.content_for_step(level) or offer
        if offer:
            self.content.read(offer)

    def item_for(self, level: int) -> Offer | None:
        """What replaces an item that is filed under another level: one whose game waits there, or else the first."""
        content = self.content
        if not content.kind or content.level in (None, level):
            return None
        offers, keys = content.offers(level=level), [each.content for each in self.waiting_games if each.level == level]
        waiting = (offer for key in keys for offer in offers if content.key_of(offer) == key)
        return next(waiting, None) or first_choice(offers, content.kind, level=level) or content.offer

    def choose_content(self, offer: Offer) -> None:
        self.content.picked = True
        self.course.follow(offer, self.level)
        self.content.read(offer)

    def select(self, offer: Offer) -> None:
        """Chooses content before the first game, and the level that goes with it."""
        self.choose_content(offer)
        self.follow_content()

    def play_with(self, offer: Offer) -> None:
        if self.level not in self.waiting_levels(offer):
            self._follow_her_place()
        self.choose_content(offer)
        self.new_game()

    def _follow_her_place(self) -> None:
        if self.course.has_left_level and (place := self.course.ladder.place):
            self.level = place.level

    def follow_content(self) -> None:
        if level := self.content.level:
            self.level = min(level, self.spec._last_level)

    def _was_read(self, problems: list[Problem]) -> None:
        wanted, was_led, self._is_led = self._waiting, self._is_led, False
        if problems and wanted and was_led and not self.content.picked:
            self._lead_on()  # She did not ask for the broken one.
            if self._is_led:
                return
        self._wait(False)
        if problems:
            self.follow_content()
            self.listener.content_is_broken(problems)
        elif wanted:
            self.new_game()

    def _wait(self, waiting: bool) -> None:
        self._waiting = waiting
        self.listener.waiting(waiting)

    # Games

    def new_game(
        self, level: int | None = None, step: LadderStep | None = None, *, once: LadderStep | None = None
    ) -> None:
        """She is moved to `step`. `once` is dealt for this game only, unless a game waits at its level."""
        if not self.listener.allows_new_game() or self.dealer.holds_back_new_game():
            return
        if level:
            self.choose_level(level, step)
        if once:
            self.course.repeat(once)
        if self.content.reading:
            self._wait(True)
        elif self.content.kind and self.content.value is None:
            self.listener.needs_content()
        else:
            self.deal()

    def next_game(self, *, in_its_place: bool = False) -> None:
        """At her place on the ladder, with content that she has not finished."""
        if not self.listener.allows_new_game() or self.dealer.holds_back_new_game():
            return
        if self.course.climbs and self.course.dealt and (place := self.course.ladder.place):
            self.level, self.course.chosen = place.level, None
        self._lead_on()
        self._replaced_by = (self.level, self.content.key) if in_its_place else None
        self.new_game()

    def _lead_on(self) -> None:
        if offer := self.course.next_content(self.level):
            self.content.picked, self._is_led = False, True
            self.content.read(offer)
            self._replaced_by = self._replaced_by and (self.level, self.content.key)

    def again(self) -> None:
        """The same step and content, wherever that game has moved her."""
        self.course.repeat()
        self.new_game()

    def something_new(self) -> None:
        """In place of the game on screen. Content that was picked stays until it has been finished."""
        if not self.listener.allows_new_game():
            return
        if self.playing and self.course.tally.is_a_struggle:
            self.course.end("hard")
        if self.launch.seed is not None or (self.content.picked and not self.outcome):
            self._follow_her_place()
            self._replaced_by = self.level, self.content.key
            self.new_game()
        else:
            self.next_game(in_its_place=True)

    def start_afresh(self) -> None:
        """Passes the waiting game by. It waits on until the new one has been played in."""
        self._last_choice = self.level, self.content.key
        self.new_game()

    def deal(self) -> None:
        """At once, as a guest needs, whose game comes from another computer whatever content is chosen here."""
        self._wait(False)
        self._leave_game()
        self.listener.clearing()
        self.services.speaker.stop()
        self.follow_content()
        self.start()
        secret, choice = self.dealer.secret_seed(), (self.level, self.content.key)
        if self._autosave:
            is_replaced = choice in (self._last_choice, self._replaced_by) and not secret
            (self._autosave.forget if is_replaced else self._autosave.put_aside)()
        self._replaced_by = None
        while self._autosave and not secret and (saved := self.carries_on):
            try:
                self._deal(saved)
                break
            except Exception:
                log.warning("The saved game of %s could not be taken up", self.spec.id, exc_info=True)
                self._autosave.set_aside(saved)
                self.listener.clearing()
        else:
            self._deal(None, secret)
        self._last_choice = None if secret else choice

    def _deal(self, saved: SavedGame | None, secret: int | None = None) -> None:
        launch, content, activity = self.launch, self.content, self.activity
        self.game_clock.clear()
        seed = random.randrange(1 << 31) if launch.seed is None else launch.seed + self._games
        played = content.as_task(self.level, self.last_choices.pieces)
        is_for_work = not (saved or launch.trial or self.editing or self.dealer.active)
        course, is_shared = self.course, bool(secret) or self.dealer.active
        step = None if is_shared else course.step_of(saved) if saved else course.step_for(self.level)
        missed = saved.missed if saved else course.tally.missed if self._takes_up and not is_shared else ()
        self.game = game = Game(
            level=self.level,
            seed=saved.seed if saved else secret or seed,
            content=content.value,
            source=content.offer.source if content.offer else None,
            title=content.title,
            carry_on=self._takes_up and not (self._games or self._last_choice),
            saved_state=json.loads(saved.state) if saved else None,
            picked=content.picked,
            every_item=saved.every_item if saved else is_for_work and self.work.wants_every_item(played),
            step=step.id if step else "",
            rules=dict(step.rules) if step else {},
            missed=missed,
        )
        self._games += 1
        self.random.seed(game.seed)
        self.outcome, self.gave_up, self.goes_on, activity.under_way = None, False, False, saved is not None
        course.begin(step)
        self.shown_level, self.title = game.level, game.title
        self.stopwatch.start(saved.seconds if saved else 0)
        self.use_table(next(iter(self.spec.scores), None))
        id = saved.id if saved else new_game_id()
        if not (launch.trial or self.editing):
            self.log.begin(id, game.level)
            self._follow_set_work(played)
        if not self.dealer.deals(game):
            if self._autosave:
                self._autosave.watch(saved or SavedGame.of(game, id, content.key))
            activity.new_game(game)
        self.listener.dealt()
        if self._autosave:
            self._autosave.note_state()
        if saved and str(saved.seed) == self.last_choices.values.get("left_behind"):
            self.last_choices.remember(left_behind="")
        if not content.from_elsewhere:
            self.last_choices.remember(level=game.level, content=game.source.name if game.source else "")

    def _follow_set_work(self, played: Task) -> None:
        if self.dealer.active:  # The content may be another computer's.
            played = Task(played.activity, level=played.level)
        if self.course.is_below_level:
            played = replace(played, level=0)
        is_as_set = self.launch.as_work and self._games == 1 and played.content
        self.last_choices.set_content = f"{played.package}:{played.content}" if is_as_set else ""
        self.work.begin(played, is_open_play=not self.spec.levels)

    def hint(self) -> None:
        if self.playing and self.activity.hint():
            self.mixer.play("hint")
            self.log.hint()
            self.penalty(self.spec.hint_seconds)

    def penalty(self, seconds: float) -> None:
        if self.stopwatch.running:
            self.stopwatch.start(self.stopwatch.seconds + seconds)
            self.listener.penalty(seconds)
            if autosave := self._autosave:
                self.clock.after(0, partial(autosave.save, with_clock=True))

    def give_up(self) -> None:
        self.gave_up = True
        self.log.leave(was_begun=True)
        self.course.end("hard")
        self._stop()
        self.activity.give_up()

    def finish(self, outcome: Outcome, *, card: bool = True, delay: float = 0) -> None:
        if self.outcome:
            if outcome.won and not card:
                self.game_clock.after(delay, partial(self.listener.celebrate, self.outcome, card=False))
            return
        self.outcome = outcome = Outcome(won=False) if self.gave_up else outcome
        self.activity.under_way = False
        self.stopwatch.stop()
        if outcome.score is None and self.table and self.table.timed and not outcome.standings:
            outcome.score = self.stopwatch.seconds
        self.goes_on = outcome.won and not card
        if not (self.gave_up or self.launch.trial):
            self.course.finish(outcome, self.activity.how_it_went(), self.shown_level)
        self.log.finish(outcome, self.table)  # Before its saved game goes, so that a kill cannot take both.
        self._stop(go_on=not card)
        self.game_clock.after(delay, partial(self.listener.celebrate, outcome, card=card))

    def announce(self, standings: Standings) -> None:
        self.finish(Outcome(won=any(seat in standings.here for seat in standings.winners), standings=standings))

    def _leave_game(self) -> None:
        if self._games:
            self.log.leave(was_begun=self.activity.under_way or self.is_saved)

    def _stop(self, *, go_on: bool = False) -> None:
        self.stopwatch.stop()
        if self._autosave:
            self._autosave.forget(go_on=go_on)
        if waiting := self.waiting_games:
            self.last_choices.remember(left_behind=str(waiting[0].seed))
        self.listener.status_changed()

    # Scores

    def use_table(self, table: ScoreTable | None) -> None:
        self.table = self.course.table_for(table)
        self.listener.table_changed()

    def top(self, level: int) -> Sequence[Entry]:
        return self.household.scoreboard.top(self.spec.id, self.table, level) if self.table else ()
