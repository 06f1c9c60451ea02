"""What the host's own toolbar buttons and keys do during a visit, and the questions that they ask first."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from playshelf.contract.activity import overrides
from playshelf.shell.frame.score_list import ScoresDialog
from playshelf.shell.frame.start_card import level_row
from playshelf.translation import _
from playshelf.ui import Dialog, theme

if TYPE_CHECKING:
    from playshelf.shell.frame.visit import Visit


class Actions:
    def __init__(self, visit: Visit) -> None:
        self._visit, self._shell, self._spec = visit, visit.shell, visit.spec

    def add_to_toolbar(self) -> None:
        visit, put = self._visit, self._visit.frame.toolbar.put
        put("new", _("New game"), "again", self.new_game)
        if (kind := visit.chooser.kind) and not visit.launch.trial:
            put("content", visit.translate(kind.caption), kind.icon, self.content)
        if self._spec.levels:
            put("level", _("Level"), "⭐", self.level)
        if overrides(visit.activity, "hint"):
            put("hint", _("Hint"), "💡", self.hint).colour = theme.TILE_COLOURS[-1]
        if overrides(visit.activity, "give_up"):
            put("give-up", _("Show me"), "🪄", self.give_up)
        put("scores", _("Scores"), "🏆", self.scores)
        if self._spec.worksheet and not visit.launch.trial:
            put("print", _("Print"), "🖨️", visit.host.printer.print)
        if visit.launch.trial:
            home = visit.frame.toolbar.home
            home.caption, home.icon = _("Editor"), "✏️"

    def enable_help(self, enabled: bool) -> None:
        self._visit.frame.toolbar.enable("hint", enabled)
        self._visit.frame.toolbar.enable("give-up", enabled)

    def badges(self, level: int) -> list[str]:
        """The pictures that stand for a level."""
        if level > len(self._spec.levels):
            return ["🛠️"] if self._spec.custom_level else []
        return ["⭐"] * level

    def levels(self) -> list[tuple[list[str], str]]:
        """Each level's pictures and line."""
        lines = filter(None, [*self._spec.levels, self._spec.custom_level])
        return [(self.badges(level), self._visit.translate(line)) for level, line in enumerate(lines, 1)]

    @property
    def _mid_game(self) -> bool:
        return self._visit.playing and self._visit.activity.under_way and not self._visit.launch.trial

    @property
    def leaving_loses_game(self) -> bool:
        return self._mid_game and not self._visit.activity.resumes

    def _ask(self, at_stake: bool, question: str, caption: str, icon: str, then: Callable[[], object]) -> None:
        if at_stake:
            self._shell.confirm(question, caption, icon, then)
        else:
            then()

    def home(self) -> None:
        self.leave("✏️" if self._visit.launch.trial else "🏠", self._shell.home)

    def leave(self, icon: str, then: Callable[[], object]) -> None:
        self._ask(self.leaving_loses_game, _("Leave this game?"), _("Leave"), icon, then)

    def new_game(self) -> None:
        self.restart(self._visit.new_game)

    def restart(self, then: Callable[[], object]) -> None:
        self._ask(self._mid_game, _("Start a new game?"), _("Start again"), "again", then)

    def content(self) -> None:
        self._visit.chooser.request(None, self._visit.choose)

    def level(self) -> None:
        def choose(level: int) -> None:
            dialog.close()
            self.restart(partial(self._visit.new_game, level))

        row = level_row(self.levels(), self._visit.level, choose)
        dialog = Dialog(_("Which level?"), "⭐", row, width=800 if len(row.children) < 4 else 1060)
        dialog.button(_("Back"), "no")
        self._shell.stage.open(dialog)
        row.children[self._visit.level - 1].take_focus()

    def hint(self) -> None:
        visit = self._visit
        if visit.playing and visit.activity.hint():
            visit.host.mixer.play("hint")
            visit.frame.watch.penalty(self._spec.hint_seconds)
        visit.focus_on_game()

    def give_up(self) -> None:
        def give_up() -> None:
            self._visit.gave_up = True
            self._visit.frame.watch.stop()
            self.enable_help(False)
            self._visit.activity.give_up()

        if self._visit.playing:
            self._shell.confirm(_("Give up and see the answer?"), _("Yes, show me"), "🪄", give_up)

    def escape(self) -> None:
        if self._visit.playing and self._visit.frame.toolbar.offers("give-up"):
            self.give_up()
        else:
            self.home()

    def scores(self) -> None:
        visit = self._visit
        if visit.table and not visit.calm:
            title = visit.translate(visit.table.title) or _("High scores")
            levels = len(self._spec.levels) if visit.table.per_level else 0
            marked = visit.outcome.entry if visit.outcome else None
            self._shell.stage.open(ScoresDialog(title, visit.table, visit.top, visit.level, levels, marked))

    def help(self) -> None:
        translate = self._visit.translate
        texts = [translate(text) for text in (self._spec.about, self._spec.help) if text]
        dialog = Dialog(
            translate(self._spec.title), "💬", "\n\n".join(texts), width=860, closed=self._shell.speaker.stop
        )
        dialog.button(_("OK"), "yes", default=True)
        self._shell.stage.open(dialog)
        self._shell.narrator.say(*texts)
