"""One game at the table. Each step is acted out in full before the next: its glides, dialogs, delays and tips."""

from __future__ import annotations

import logging
from collections import deque
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial
from random import Random
from typing import Any, TypeAlias

from playshelf import Host, Timer, Translator
from playshelf.media import Source
from playshelf.turns import Computer, Sitting, Step
from playshelf.ui import Dialog
from playshelf_tabletop.chosen_look import ChosenLook
from playshelf_tabletop.formats.configuration import Moment
from playshelf_tabletop.lineup import TableLineup
from playshelf_tabletop.rules import Refusal, Scene, TableRules
from playshelf_tabletop.screen.dialogs.pages import Page
from playshelf_tabletop.screen.dialogs.standings import Players, ranking, standings_dialog
from playshelf_tabletop.screen.field.refusals import Refused
from playshelf_tabletop.screen.notices import Notice, TipNotice
from playshelf_tabletop.screen.table_area import TableArea, untouchable
from playshelf_tabletop.spec import SPEEDS
from playshelf_tabletop.tips import Tips, is_own

_ = Translator(__name__)
log = logging.getLogger(__name__)
_WELCOME_SECONDS = 1.2
_LATE_TAP_SECONDS = 0.6
"""After the welcome has left by itself, a tap that was meant for it must not make a move."""
_AUTOMATIC_SECONDS = 0.7
_LEAST_PAUSE = 0.05
"""Computers that play with no delays must still leave the window time to draw."""

Script: TypeAlias = Iterator[Callable[[Callable[[], None]], object]]
"""Things to wait for. Each is given what to call when it is over."""


def delay_after(step: Step, delays: Mapping[Moment, float]) -> float:
    """There is no delay before the first round of a game, the first turn of a round or the first move of a turn."""
    if step.mover is None or step.over:
        return 0
    return delays.get("round" if step.to_move is None else "turn" if step.ends_turn else "move", 0)


def makes_sense(rules: TableRules[Any, Any], sitting: Sitting) -> bool:
    """Checks the sitting's latest step. A step made on this computer passes, so a fault in the rules still shows."""
    if sitting.match:
        return True
    try:
        for view in sitting.step.views.values():
            if not rules.is_possible(view, len(sitting.seats)):
                return False
            rules.scene(view, sitting.step.moves)
            rules.scene(view, ())
    except Exception:
        log.warning("A view from another computer was turned down", exc_info=True)
        return False
    return True


class Play:
    def __init__(
        self,
        host: Host,
        sitting: Sitting,
        rules: TableRules[Any, Any],
        lineup: TableLineup,
        area: TableArea,
        chosen_look: ChosenLook,
        stepped: Callable[[], object],
        ended: Callable[[], object],
    ) -> None:
        self._host, self.sitting, self.rules = host, sitting, rules
        self.lineup, self.area, self.chosen_look = lineup, area, chosen_look
        self._settings = lineup.configuration.settings
        self.tips, self._stepped, self._ended = Tips(host, self._settings), stepped, ended
        self._played_in = bool(sitting.match and sitting.match.log) and not sitting.networked
        self.step = sitting.step
        """The step on the screen, which the sitting may be ahead of."""
        self.waiting = False
        """True while someone at this screen is to move."""
        self.viewer = min(self.step.views, key=lambda seat: seat != self.step.to_move)
        self._shared = self.rules.hidden_hands and len(sitting.here) > 1
        self.covered = self._shared
        """Nobody has said yet that the viewer is the one who is looking."""
        self.dismiss: Callable[[], None] | None = None
        """Takes away the notice that the game is waiting on."""
        self.any_tap_dismisses = False
        self.slips = 0
        """How often a move was tried that the rules refuse."""
        self._spoken = self._question = ""
        self._routine_said: set[str] = set()
        self._queue: deque[Step] = deque()
        self._script: Script | None = None
        self._timer: Timer | None = None
        self._turn_began_with = self.step.scores
        self._turn_scores: Sequence[int] = ()
        self._over = False
        self._pace = 1.0
        self._refused: Refusal | None = None
        sitting.changed = self._arrived

    @property
    def asks_before_leaving(self) -> bool:
        return self._played_in and not self._over and bool(self._host.settings["confirm"])

    # The order of events

    def begin(self, moments: Sequence[Moment]) -> None:
        """`moments` are what begins with it: the visit, and the game unless that is being taken up again."""
        self._show_seats()
        self._start(self._act_out(replace(self.sitting.step, mover=None, ends_turn=False), moments))

    def stop(self) -> None:
        self._script, self.waiting, self.dismiss, self.any_tap_dismisses = None, False, None, False
        self._queue.clear()
        self.area.remove_notice()
        if self._timer:
            self._timer.cancel()

    def _arrived(self, step: Step) -> None:
        if not makes_sense(self.rules, self.sitting):
            self._leave_game()
            return
        self.waiting, self._played_in = False, True
        self._queue.append(step)
        self._show_seats()  # A computer may have taken over from a guest.
        self._stepped()
        if not self._script:
            self._take_next()

    def _leave_game(self) -> None:
        self.stop()
        self.sitting.changed = lambda _step: None
        self.sitting.close()
        text = _("The two computers did not understand each other.")
        self._host.open(Dialog.message(_("Play together"), "🔌", text))
        self._host.voice.say(text)

    def _take_next(self) -> None:
        self._script = None
        if self._queue:
            step = self._queue.popleft()
            self._start(self._act_out(step, ["round"] if step.round > self.step.round else []))

    def _start(self, script: Script) -> None:
        self._script = script
        self._continue(script)

    def _continue(self, script: Script) -> None:
        if script is not self._script:  # A dialog outlived the game that opened it.
            return
        if wait := next(script, None):
            wait(partial(self._continue, script))
        else:
            self._take_next()

    def _act_out(self, step: Step, begun: Sequence[Moment]) -> Script:
        self._count(step)
        self.area.note = "" if step.over else self._which_round
        self._host.area.redraw()
        self.covered = self.covered or (self._shared and "round" in begun)
        if "application" in begun and self._settings.welcome and self.tips.comes_by_itself(self._settings.welcome):
            yield partial(self._welcome, self._settings.welcome)
        # A game's first tips come before its deal, which they would otherwise cover.
        yield from self._show_tips([moment for moment in begun if moment != "round" and not step.over])
        yield from self._lay_out(step)
        if step.over:
            yield from self._finish(step)
            self.sitting.go_on()
            return
        yield from self._show_scores(step)
        if delay := delay_after(step, self._settings.delays):
            yield partial(self._pause, delay * self._pace * SPEEDS[self._host.settings["speed"]])
        yield from self._show_tips([moment for moment in begun if moment == "round"])
        if step.moves and not self._queue:
            yield from self._ask(step)
        self.sitting.go_on()

    def _show_scores(self, step: Step) -> Script:
        moment = self._standings_due(step)
        held = step.to_move is None and self._settings.interrupt_rounds

        def release() -> None:
            nonlocal held
            held = False

        if moment:
            yield partial(self._show_standings, moment, release if held else None)
        if held:
            yield self._wait_for_round

    def _finish(self, step: Step) -> Script:
        # The result is stored first. Its celebration waits under the dialog.
        if not self._over:
            self._over, self.covered = True, False
            self.area.field.celebrate(step.winners)
            self._ended()
            if moment := self._standings_due(step):
                yield partial(self._show_standings, moment, None)

    def _ask(self, step: Step) -> Script:
        assert step.to_move is not None
        if self._shared and (self.covered or step.to_move != self.viewer):
            yield partial(self._hand_over, step.to_move)
        self.viewer, self.covered = step.to_move, False
        scene = self.rules.scene(step.views[self.viewer], step.moves)
        self._show(scene, animate=False)
        yield from self._show_tips(["turn", "move"] if step.ends_turn or step.mover is None else ["move"])
        self._question = self._prompt_of(scene)
        self._say(self._question, unspoken=self._routine_said.intersection(scene.routine))
        self._routine_said.update(each for each in scene.routine if each in self._question)
        self.waiting = True
        if scene.automatic is not None:
            self._pause(_AUTOMATIC_SECONDS, partial(self._move_by_itself, step, scene.automatic))
        if self._host.settings["hints"]:
            self.area.field.teach(scene.taught)

    def _move_by_itself(self, step: Step, move: Any) -> None:
        if step is self.step:  # She may have been quicker.
            self.move(move)

    def _show_tips(self, moments: Sequence[Moment]) -> Script:
        rule = self.rules.step_rules.get("match") or self.rules.look_variant
        if moments and (page := self.tips.of_rule(rule)):  # The usual tips would teach another rule.
            if "game" in moments and self.tips.rule_is_due(rule):
                self._show(Scene(spots={}), animate=False)
                yield partial(self._tip, page)
            return
        has_no_eights = self.rules.step_rules.get("highest", 8) < 8  # The second tip is about them.
        for moment in moments:
            if page := self.tips.due(moment, first_only=has_no_eights):
                yield partial(self._tip, page)

    # What is waited for

    def _pause(self, seconds: float, then: Callable[[], None]) -> None:
        self._timer = self._host.clock.after(max(seconds, _LEAST_PAUSE), then)

    def _dismissal(self, then: Callable[[], None], *, any_tap: bool = False) -> Callable[[], None]:
        """Makes the function that takes a notice away, and keeps it as `dismiss`."""

        def dismiss() -> None:
            if self._timer:
                self._timer.cancel()
            self.dismiss, self.any_tap_dismisses = None, False
            self.area.remove_notice()
            then()

        self.dismiss, self.any_tap_dismisses = dismiss, any_tap
        return dismiss

    def _welcome(self, picture: Source, then: Callable[[], None]) -> None:
        self._pause(_WELCOME_SECONDS, self._dismissal(partial(self._pause, _LATE_TAP_SECONDS, then)))
        self.area.show_notice(Notice("", picture, self._dismissal(then, any_tap=True)), 560, 400)

    def _tip(self, source: Source, then: Callable[[], None]) -> None:
        def enough() -> None:
            self._host.settings["hints"] = False
            dismiss()

        page = Page(source)
        dismiss = self._dismissal(then, any_tap=True)
        only_ok = self._settings.hide_not_again or (self._host.player.calm and is_own(source))
        self.area.show_notice(TipNotice(page, dismiss, None if only_ok else enough), 760)
        self._host.voice.say(*page.lines)
        self._spoken = ""

    def _wait_for_round(self, then: Callable[[], None]) -> None:
        self._host.voice.say(_("Next round"))
        self.area.show_notice(Notice(_("Next round"), "🏁", self._dismissal(then)), 300, 160, aside=True)

    def _hand_over(self, seat: int, then: Callable[[], None]) -> None:
        name = self.sitting.seats[seat].name
        self.covered, self.area.prompt, self._spoken = True, "", ""
        self._show(untouchable(self.rules.scene(self.step.views[self.viewer], ())), animate=False)
        self._host.voice.say(_("Pass it to"), name)
        caption = _("Pass it to {name}").format(name=name)
        self.area.show_notice(Notice(caption, self.area.faces[seat], self._dismissal(then)), 440, 320)

    def _standings_due(self, step: Step) -> Moment | None:
        ended: dict[Moment, bool] = {"turn": step.ends_turn, "round": step.to_move is None, "game": step.over}
        wanted = [moment for moment in ended if ended[moment] and moment in self._settings.info_after]
        if step.over and step.round == 1 and "round" in wanted:
            wanted.remove("round")  # The only round's scores are the game's, which the result card gives.
        return wanted[-1] if wanted and not self._host.player.calm else None

    def _show_standings(self, moment: Moment, release: Callable[[], None] | None, then: Callable[[], None]) -> None:
        columns = {_("This turn"): self._turn_scores} if moment == "turn" else {}
        columns |= {_("This round"): self.step.scores} if moment == "round" or self.step.round > 1 else {}
        body = ranking(self.step, self.players, columns, self.lower_is_better)
        self._host.open(standings_dialog(moment, body, release, then, self._which_round, self._points_won))

    @property
    def _which_round(self) -> str:
        rounds = self.rules.rounds_to_show
        return _("Round {number} of {count}").format(number=self.step.round, count=rounds) if rounds > 1 else ""

    @property
    def _points_won(self) -> Sequence[int]:
        match = self.sitting.match
        return self.rules.score_parts_to_show(match.state) if match and match.to_move is None else ()

    @property
    def lower_is_better(self) -> bool:
        return self.sitting.lower_is_better or self._settings.statistics.lower_is_better

    @property
    def players(self) -> Players:
        seats = self.sitting.seats
        return list(zip(self.lineup.faces(seats), (seat.name for seat in seats), strict=True))

    # What is shown

    def _show_seats(self) -> None:
        self.area.seats, self.area.faces = self.sitting.seats, self.lineup.faces(self.sitting.seats)

    def _count(self, step: Step) -> None:
        if step.mover is None:
            self._turn_began_with = step.scores
        self._turn_scores = [now - then for now, then in zip(step.scores, self._turn_began_with, strict=True)]
        if step.ends_turn:
            self._turn_began_with = step.scores
        self.step = step

    def _lay_out(self, step: Step) -> Script:
        if step.moves and step.to_move is not None and not self._shared:
            self.viewer = step.to_move
        own_move = step.to_move == self.viewer and not self.covered
        scene = self.rules.scene(step.views[self.viewer], step.moves if own_move else ())
        self._pace = scene.pace
        self.chosen_look.sound(scene.sounds)
        self.area.follow(None if step.over else step.mover)
        self._say("")
        seconds = self._show(untouchable(scene), animate=True)
        # What to do next is not said until it can be done, nor what happened until it is seen to.
        news = "" if step.moves else self._prompt_of(scene)
        if step.over and self._which_round:
            news = _("The most points win!")
        if (news or scene.landing_sounds) and (landing := self.area.field.first_landing):
            yield partial(self._pause, landing)
            self._host.area.redraw()
            seconds -= landing
        self.chosen_look.sound(scene.landing_sounds)
        if news and (counting := self.area.field.counting) > 0:
            yield partial(self._pause, counting)
            self._host.area.redraw()
            seconds -= counting
        self._tell(news, step.mover)
        yield partial(self._pause, seconds)
        if not step.over and step.to_move is not None and step.to_move != step.mover:
            self.area.follow(step.to_move)

    def _tell(self, news: str, mover: int | None) -> None:
        """A robot's throw is a bare number, so it is told with the robot's name."""
        if mover is None or (seat := self.sitting.seats[mover]).human or not news.removesuffix(".").isdecimal():
            self._say(news)
            return
        self._host.voice.say(seat.name, news)
        self.area.prompt = self._spoken = _("{name} throws {number}.").format(name=seat.name, number=news.rstrip("."))

    def _prompt_of(self, scene: Scene) -> str:
        if scene.named is not None:
            return scene.prompt.replace("{name}", self.sitting.seats[scene.named].name)
        return scene.colourless_prompt if scene.colourless_prompt and self.chosen_look.renames_colours else scene.prompt

    def _show(self, scene: Scene, *, animate: bool) -> float:
        viewer = self.viewer if self.rules.hidden_hands else None
        seconds = self.area.show(scene, self.step, self._turn_scores, viewer, animate=animate)
        if self.covered:
            self.area.field.hide(self.viewer)
        return seconds

    def _say(self, prompt: str, unspoken: Collection[str] = ()) -> None:
        """The same words are not spoken twice running."""
        if prompt and prompt != self._spoken:
            self._spoken = prompt
            words = prompt
            for sentence in unspoken:
                words = words.replace(sentence, "").strip()
            if words:
                self._host.voice.say(words)
        self.area.prompt = prompt

    # What the player does

    def move(self, move: Any) -> None:
        if self.waiting and isinstance(move, Refused):
            self.explain(self.area.field.refuse_move(move))
        elif self.waiting:
            self.sitting.play(move)

    def explain(self, refusal: Refusal | None) -> None:
        if not refusal:
            return
        colourless = refusal.colourless_words if self.chosen_look.renames_colours else ""
        words = colourless or refusal.words
        self.slips += refusal is not self._refused  # A double tap is one slip.
        self._refused = refusal
        self.area.prompt = self._spoken = words
        self._host.voice.say(*([words] if colourless else refusal.spoken or [words]))

    def ask_again(self) -> None:
        self._spoken = ""
        self._say(self._question)

    def hint(self, adviser: Computer, random: Random) -> bool:
        if not self.waiting:
            return False
        try:
            move = adviser.choose(self.step.views[self.viewer], self.step.moves, random)
        except Exception:
            if self.sitting.match:
                raise
            self._leave_game()  # The other computer's moves do not go with its view.
            return False
        self.area.field.point_out(move)
        return True
