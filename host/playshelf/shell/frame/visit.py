"""A session on screen: the start card, the frame round each game, and the result."""

from __future__ import annotations

from playshelf.clock.protocols import Timer
from playshelf.contract.activity import Activity
from playshelf.play.first_game import choose_first_game
from playshelf.play.listener import Listener
from playshelf.play.outcome import Outcome
from playshelf.play.session import Session
from playshelf.problems import Problem
from playshelf.shell.common.prompts import Prompts
from playshelf.shell.common.routes import Routes
from playshelf.shell.common.toolbar import ToolbarWidget
from playshelf.shell.frame.actions import Actions
from playshelf.shell.frame.activity_host import ActivityHost
from playshelf.shell.frame.chooser import Chooser
from playshelf.shell.frame.frame import Frame
from playshelf.shell.frame.play_bar import PlayBar
from playshelf.shell.frame.result import Result
from playshelf.shell.frame.start_card import StartCard
from playshelf.translation import _
from playshelf.ui import Dialog

_WAITING_FRAME = 1 / 20
"""Seconds. Smoother dots would take the processor from what is being waited for."""


class Visit(Listener):
    """Making one runs none of the plugin's code; `begin` does."""

    actions_kind = Actions
    toolbar_kind: type[ToolbarWidget] = PlayBar

    def __init__(self, session: Session, prompts: Prompts, routes: Routes) -> None:
        self.session, self._prompts, self._stage, self._routes = session, prompts, prompts.stage, routes
        session.listener = self
        toolbar = self.toolbar_kind(
            lambda: self.actions.home(), lambda: self.actions.help(), prompts.unlock, lambda: self.frame.layout()
        )
        self.frame: Frame = Frame(session, toolbar, prompts.stage)
        self.chooser = Chooser(session, self.frame, prompts, routes)
        self.actions: Actions = self.actions_kind(session, self.frame, self.chooser, prompts, routes)
        self.host = ActivityHost(session, self.frame, self.chooser, prompts, routes)
        self._waiting: Timer | None = None
        self.was_refused_a_game = False

    def begin(self) -> None:
        session = self.session
        session.load(session.spec.activity, Activity, self.host)
        self.actions.add_to_toolbar(self.host.printer.print)
        self.table_changed()
        self._stage.show(self.frame)
        choose_first_game(session)
        settings, intro = session.household.settings, session.launch.intro
        ask_level = intro and self._may_choose_level and not settings["skip-level"]
        if intro and not settings["skip-about"]:
            self._show_start_card(ask_level=ask_level)
        else:
            ask_level = ask_level and bool(session.spec.levels) and not session.carries_on
            session.new_game()
            if ask_level:
                self.actions.level()

    @property
    def _may_choose_level(self) -> bool:
        course = self.session.course
        return (
            not course.ladder.only_level if self.session.spec.levels else course.climbs and bool(course.ladder.thirds())
        )

    def keep_up(self, strict: bool) -> None:
        """Before each drawing."""
        self.session.keep_up(strict)
        if not self.session.editing:
            self.frame.nudge.follow()

    def after_a_fault(self) -> None:
        self.session.after_a_fault()

    def end(self) -> None:
        try:
            self._stage.let_go()
        finally:
            try:
                self.session.end()
            finally:
                self.frame.area.activity = None
                self.host.close()

    def covered(self) -> None:
        """A dialog opened or closed."""
        paused, session = bool(self._stage.dialogs), self.session
        if paused != session.game_clock.paused:
            session.game_clock.paused = paused
            if self.frame.area.activity:
                (session.activity.pause if paused else session.activity.resume)()

    def _show_start_card(self, *, ask_level: bool) -> None:
        card = StartCard(self.session, more=self.actions.content, ask_level=ask_level)
        self.frame.show(start_card=card)
        card.play.take_focus()
        spec, translate = self.session.spec, self.session.translate
        about = _("Your game is waiting!") if card.carries_on else translate(spec.about)
        self._prompts.say(translate(spec.title), about)

    # What the session tells

    def allows_new_game(self) -> bool:
        session = self.session
        is_free = session.launch.trial or session.editing
        self.was_refused_a_game = not is_free and session.household.limits.has_run_out(session.child)
        return not self.was_refused_a_game

    def seats_are_barred(self) -> None:
        def choose_others() -> None:
            if self.frame.toolbar.offers("players"):
                self.frame.toolbar.click("players")

        self.session.clock.after(0, lambda: self.host.friends.ask_the_barred(choose_others))

    def needs_content(self) -> None:
        self.chooser.request(None, self.session.play_with)

    def content_is_broken(self, problems: list[Problem]) -> None:
        if not self.session.game:
            self._show_start_card(ask_level=self._may_choose_level)
        self._stage.open(Dialog.problems(_("This one is broken"), problems))

    def waiting(self, waiting: bool) -> None:
        if self._waiting:
            self._waiting.cancel()
        if waiting:
            self._stage.let_go()
            self.frame.show()
        self._waiting = self.session.clock.every(_WAITING_FRAME, lambda: None) if waiting else None
        self.frame.area.waiting_since = self._stage.clock.now if waiting else None

    def clearing(self) -> None:
        self._stage.let_go()
        self.frame.show()
        self.frame.area.activity = self.frame.area.cursor = None
        self.frame.effects.replace()
        if isinstance(self.frame.toolbar, PlayBar):
            self.frame.toolbar.show_next(None)

    def status_changed(self) -> None:
        session, toolbar = self.session, self.frame.toolbar
        helps = not (session.outcome or session.gave_up)
        toolbar.enable("hint", helps)
        toolbar.enable("give-up", helps and not session.dealer.active)
        self.frame.strip.refresh()
        self.frame.layout()

    def table_changed(self) -> None:
        session = self.session
        is_hidden = session.always_calm or session.launch.trial
        self.frame.toolbar.show("scores", session.table is not None and not is_hidden)
        self.status_changed()

    def dealt(self) -> None:
        self.frame.area.activity = self.session.activity
        self.frame.toolbar.enable("give-up", self.session.playing and not self.session.dealer.active)
        self.session.activity.resize()
        self.frame.focus_on_game()

    def penalty(self, seconds: float) -> None:
        self.frame.strip.show_penalty(seconds)

    def celebrate(self, outcome: Outcome, *, card: bool) -> None:
        Result(self.session, outcome, self.frame, self._prompts, self._routes).celebrate(card=card)

    def show_scores(self) -> None:
        self.actions.scores()
