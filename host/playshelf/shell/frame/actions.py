"""What the host's own toolbar buttons and keys do during a visit, and the questions that they ask first."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from playshelf.contract.activity import overrides
from playshelf.contract.spec import LadderStep
from playshelf.library.library import Offer, playable
from playshelf.play.session import Session
from playshelf.shell.common.prompts import Prompts
from playshelf.shell.common.routes import Routes
from playshelf.shell.frame.chooser import Chooser
from playshelf.shell.frame.frame import Frame
from playshelf.shell.frame.level_dialog import LevelDialog
from playshelf.shell.frame.score_list import ScoresDialog
from playshelf.translation import _
from playshelf.ui import Dialog, theme


class Actions:
    def __init__(self, session: Session, frame: Frame, chooser: Chooser, prompts: Prompts, routes: Routes) -> None:
        self._session, self._spec, self._frame, self._chooser = session, session.spec, frame, chooser
        self._prompts, self._routes = prompts, routes
        frame.keys = {"escape": self.escape, "ctrl+n": partial(frame.toolbar.click, "new"), "f1": self.help}

    def add_to_toolbar(self, print_sheet: Callable[[], object]) -> None:
        session, toolbar, trial = self._session, self._frame.toolbar, self._session.launch.trial
        toolbar.put("new", _("New game"), "new", partial(self.restart, session.something_new))
        if (kind := session.content.kind) and not trial:
            toolbar.put("content", session.translate(kind.caption), kind.icon, self.content)
        if len(session.course.ladder.steps) > 1 or self._spec.custom_level:
            toolbar.put("level", _("Level"), "⭐", self.level)
        if overrides(session.activity, "hint"):
            toolbar.put("hint", _("Hint"), "💡", self.hint).colour = theme.TILE_COLOURS[-1]
        if overrides(session.activity, "give_up"):
            toolbar.put("give-up", _("Show me"), "🪄", self.give_up)
        toolbar.put("scores", _("Scores"), "🏆", self.scores)
        if self._spec.worksheet and not trial:
            toolbar.put("print", _("Print"), "🖨️", print_sheet)
        if trial:
            toolbar.home.caption, toolbar.home.icon = _("Editor"), "✏️"

    def _ask(self, at_stake: bool, question: str, caption: str, icon: str, then: Callable[[], object]) -> None:
        if at_stake:
            self._prompts.confirm(question, caption, icon, then)
        else:
            then()

    def home(self) -> None:
        self.leave("✏️" if self._session.launch.trial else "🏠", self._routes.home)

    def leave(self, icon: str, then: Callable[[], object]) -> None:
        self._ask(self._session.leaving_loses_game, _("Leave this game?"), _("Leave"), icon, then)

    def restart(self, then: Callable[[], object], *, another: bool = False) -> None:
        """With `another` level or content, a game that is being saved waits, so there is nothing to ask."""
        at_stake = self._session.mid_game and not (another and self._session.is_saving)
        self._ask(at_stake, _("Start a new game?"), _("Start again"), "again", then)

    def content(self) -> None:
        """On the start card this only selects it. Otherwise it is played with."""
        self._chooser.request(None, card.choose if (card := self._frame.start_card) else self.play_with)

    def play_with(self, offer: Offer) -> None:
        session = self._session
        if session.may_edit and session.content.kind and not playable(session.content.kind, offer.source):
            self._routes.offer_editor(session.installed, offer.source)
        else:
            self.restart(partial(session.play_with, offer), another=offer != session.content.offer)

    def level(self) -> None:
        def choose(level: int, step: LadderStep | None) -> None:
            dialog.close()
            # A level that has no item of its own may lead back to the one being played.
            item = session.item_for(level)
            same = level == session.level or (item is not None and item == session.content.offer)
            self.restart(partial(session.new_game, level, step), another=not same)

        session = self._session
        dialog = LevelDialog(session, choose)
        self._prompts.open(dialog)

    def hint(self) -> None:
        self._session.hint()
        self._frame.focus_on_game()

    def give_up(self) -> None:
        if self._session.playing:
            self._prompts.confirm(_("Give up and see the answer?"), _("Yes, show me"), "🪄", self._session.give_up)

    def escape(self) -> None:
        if self._session.playing and self._frame.toolbar.offers("give-up"):
            self.give_up()
        else:
            self.home()

    def scores(self) -> None:
        session = self._session
        if (table := session.table) and not session.always_calm:
            title = session.translate(table.title) or _("High scores")
            levels = len(self._spec.levels) if table.per_level else 0
            marked = session.outcome.entry if session.outcome else None
            self._prompts.open(ScoresDialog(title, table, session.top, session.level, levels, marked))

    def help(self) -> None:
        translate, hush = self._session.translate, self._session.services.speaker.stop
        texts = [translate(text) for text in (self._spec.about, self._spec.help) if text]
        dialog = Dialog(translate(self._spec.title), "💬", "\n\n".join(texts), width=860, closed=hush)
        dialog.button(_("OK"), "yes", default=True)
        self._prompts.open(dialog)
        self._prompts.say(*texts)
