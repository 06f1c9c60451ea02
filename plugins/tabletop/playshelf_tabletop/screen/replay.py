"""A recorded game, stepped through move by move, forwards and back."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

from playshelf import Translator
from playshelf.turns import Match, Sitting, Step
from playshelf.ui import Button, theme
from playshelf_tabletop.formats.configuration import Moment
from playshelf_tabletop.saves import SavedGame
from playshelf_tabletop.screen.play import Play
from playshelf_tabletop.screen.table_area import untouchable

_ = Translator(__name__)


def recorded_steps(match: Match[Any, Any], fresh: Match[Any, Any], span: Moment | None) -> list[Step]:
    """Plays the log of `match` on `fresh`. A round's or a turn's recording starts afresh with each first move."""
    steps = [Sitting(fresh).step]
    for move in match.log:
        while fresh.to_move is None:
            fresh.next_round()
            steps = [*(steps if span == "game" else ()), Sitting(fresh).step]
        if span == "turn" and steps[-1].ends_turn:
            steps = steps[-1:]
        played = fresh.play(move)
        steps.append(replace(Sitting(fresh).step, mover=played.seat, ends_turn=played.ends_turn))
    return steps


class Replay:
    """It stops the game that is being played, and `done` must begin that again."""

    def __init__(self, game: SavedGame, play: Play, done: Callable[[], object]) -> None:
        play.stop()
        match, lineup, area = game.match, play.lineup, play.area
        self._area, self._chosen_look, self._rules = area, play.chosen_look, lineup.rules(game.level, game.rules)
        fresh = lineup.deal(game.level, match.seats, match.seed, game.rules)
        self._steps = recorded_steps(match, fresh, lineup.configuration.settings.record)
        viewer = None if play.covered else play.viewer  # Whose hand may be seen in a game that is not over.
        self._viewer = min(self._steps[0].views, key=lambda seat: seat != viewer)
        self._back = Button(_("Back"), "left", partial(self.go, -1))
        self._next = Button(_("Next"), "right", partial(self.go, 1), colour=theme.PALE_GREEN)
        first, last = (partial(self.go, way * len(self._steps)) for way in (-1, 1))
        ends = Button(_("First"), "⏮️", first), Button(_("Last"), "⏭️", last)
        area.seats, area.faces = match.seats, lineup.faces(match.seats)
        area.set_bar(ends[0], self._back, self._next, ends[1], Button(_("Done"), "yes", done))
        self._covered = viewer is None and not match.over
        self._keys: dict[str, Callable[[], object]] = {
            "left": self._back.click,
            "right": self._next.click,
            "home": first,
            "end": last,
            "enter": done,
        }
        self.at = 0
        self._show(animate=False)

    def key(self, name: str) -> None:
        if name in self._keys:
            self._keys[name]()

    def go(self, steps: int) -> None:
        before, self.at = self.at, max(0, min(len(self._steps) - 1, self.at + steps))
        if self.at != before:
            self._show(animate=self.at == before + 1)

    def _show(self, *, animate: bool) -> None:
        step, so_far = self._steps[self.at], self._steps[: self.at]
        scene = untouchable(self._rules.scene(step.views[self._viewer], ()))
        began = next((each for each in reversed(so_far) if each.ends_turn or each.mover is None), step)
        turn_scores = [now - then for now, then in zip(step.scores, began.scores, strict=True)]
        viewer = self._viewer if self._rules.hidden_hands else None
        self._area.show(scene, step, step.scores if step.mover is None else turn_scores, viewer, animate=animate)
        if self._covered:
            self._area.field.hide(self._viewer)
        self._chosen_look.sound([*scene.sounds, *scene.landing_sounds] if animate else ())
        self._area.banner.seat, self._area.banner.ours = None, False
        self._area.banner.picture = "🎬" if step.mover is None else self._area.faces[step.mover]
        self._area.prompt = _("Step {number} of {count}").format(number=self.at, count=len(self._steps) - 1)
        self._back.enabled, self._next.enabled = self.at > 0, self.at < len(self._steps) - 1
