"""What a child is dealt next in an activity: which step, and which content, from how her games have gone."""

from __future__ import annotations

import zlib
from dataclasses import replace

from playshelf.children.household import Household
from playshelf.children.profiles import Child
from playshelf.children.scoreboard import OF_A_STEP
from playshelf.contract.activity import Difficulty
from playshelf.contract.spec import ActivitySpec, LadderStep, ScoreTable
from playshelf.library.library import Offer
from playshelf.play.content_choice import ContentChoice
from playshelf.play.finished_content import FinishedContent, is_named_by
from playshelf.play.game_tally import GameTally
from playshelf.play.ladder import Ladder, level_set_for
from playshelf.play.last_choices import LastChoices
from playshelf.play.launch import Launch
from playshelf.play.outcome import Outcome
from playshelf.play.saved_game import SavedGame

_LONGEST_ID = 40


class Course:
    def __init__(
        self,
        household: Household,
        child: Child,
        spec: ActivitySpec,
        launch: Launch,
        choices: LastChoices,
        content: ContentChoice,
    ) -> None:
        self._launch, self._content, self._has_levels = launch, content, bool(spec.levels)
        self.ladder = Ladder(household, child.id, spec, choices, level_set_for(household, child, spec))
        self.finished, self.tally = FinishedContent(household, child.id, spec), GameTally(choices)
        self.climbs = not launch.trial and (bool(launch.step) or (launch.level is None and launch.seed is None))
        """A level that a grown-up names holds for the visit, and a seed always deals the same game."""
        self.chosen = self.ladder.find(launch.step)
        """Picked by hand, and not yet played to its end."""
        self._named = self.chosen
        """Asked for by name and not yet dealt. A level's button names none, since it may bear a ribbon."""
        self.dealt: LadderStep | None = None
        """That of the game on screen."""
        self.has_left_level = False
        """That game has moved her to another level."""
        self._repeated: LadderStep | None = None
        self._detour: LadderStep | None = None
        """Dealt only because her own step cannot be played with what she has picked, so it is not her place."""
        self._dealt_from: Offer | None = None
        self._is_step_replaced = False
        """By its content, so that the game says nothing of the step."""

    def choose_level(self, level: int, step: LadderStep | None) -> None:
        self.chosen, self._repeated = step or (self.ladder.step_at(level) if self.climbs else None), None
        self._named, self._detour = step if step and step.rules else None, None

    def may_take_up(self, saved: SavedGame) -> bool:
        is_level_set = self._launch.level and not self.chosen
        named = self._named or (self._own_step(saved.level) if is_level_set else None)
        return not named or saved.step == named.id or (not (saved.step or named.rules) and saved.level == named.level)

    @property
    def is_below_level(self) -> bool:
        """Whether the game on screen is an easier step than its level's own game."""
        steps, own = self.ladder.steps, self._own_step(self.dealt.level) if self.dealt else None
        return self.dealt in steps and own in steps and steps.index(self.dealt) < steps.index(own)

    def repeat(self, step: LadderStep | None = None) -> None:
        self._repeated = step or self.dealt

    def step_of(self, saved: SavedGame) -> LadderStep | None:
        """Raises LookupError if the plugin no longer has it, since the game could not be dealt as it was."""
        if (step := self.ladder.find(saved.step)) is None and saved.step:
            raise LookupError(f"There is no step {saved.step}")
        return step or self._own_step(saved.level)

    def step_for(self, level: int) -> LadderStep | None:
        """For a new game. Content that is filed under another level than hers brings that level's own game."""
        if step := next((each for each in (self._repeated, self.chosen) if each and each.level == level), None):
            return step
        if not self.climbs:
            return self._own_step(level)
        if self.has_left_level and self.dealt and self.dealt.level == level:
            return self.dealt  # The level's own game may be far harder than the one that she has just fallen from.
        return self.ladder.step_at(level)

    def _own_step(self, level: int) -> LadderStep | None:
        return self.ladder.own_step(level) if self._has_levels else None

    def begin(self, step: LadderStep | None) -> None:
        self.dealt, self._repeated, self._dealt_from = step, None, self._content.offer
        self.has_left_level, self._named = False, None
        kind, content = self._content.kind, self._content.value
        self._is_step_replaced = bool(kind and step and kind.replaces_step(content, step.level, step.rules))
        self.tally.begin()
        if step and step == self.chosen and self.climbs and step != self._detour:
            self.ladder.go_to(step)
        if not self._launch.trial:
            self.ladder.keep()

    def finish(self, outcome: Outcome, told: Difficulty | None, level: int) -> None:
        """The caller saves the journal. A game that she shared with other people says nothing of her place."""
        standings, kind = outcome.standings, self._content.kind
        if kind and kind.can_be_finished and self._dealt_from and (outcome.won or standings):
            offers = self._content.offers() if (stem := kind.began_as(self._dealt_from.source)) else []
            origin = next((each for each in offers if each.source.stem == stem), self._dealt_from)
            self.finished.note(origin, level, self.tally.wrong)
        if not standings or sum(seat.human for seat in standings.seats) == 1:
            self.end(self.tally.judge(told, won=outcome.won, against_others=bool(standings)), won=outcome.won)

    def end(self, difficulty: Difficulty, *, won: bool = False) -> None:
        if self._detour and self.dealt == self._detour:
            self.chosen = self._detour = None
        elif self._is_step_replaced:
            return
        elif self.climbs and self.dealt and self.ladder.place and self.dealt == self.ladder.place:
            self.ladder.move(difficulty, won=won)
            self.chosen, self.has_left_level = None, self.ladder.place.level != self.dealt.level

    def table_for(self, table: ScoreTable | None) -> ScoreTable | None:
        """An easier or harder game than the level's own does not compete with that."""
        if not (table and table.per_level and self.dealt and self.dealt.rules):
            return table
        if len(id := f"{table.id}{OF_A_STEP}{self.dealt.id}") > _LONGEST_ID:
            id = f"{id[: _LONGEST_ID - 8]}{zlib.crc32(id.encode()):08x}"
        return replace(table, id=id, title=self.dealt.title, per_level=False)

    # Content

    @property
    def leads_on(self) -> bool:
        """Content that a command has named may be meant as all that this child is to have."""
        kind, launch = self._content.kind, self._launch
        return bool(kind and kind.can_be_finished and not launch.trial and (launch.as_work or not launch.source))

    def suiting(self, level: int) -> list[Offer]:
        content = self._content
        offers = [each for each in content.offers(level=level) if each not in content.broken]
        return self.finished.suiting(offers, content.kind, self.step_for(level), level) if content.kind else []

    def lessons(self, level: int) -> list[Offer]:
        """One item for each step of the level that has content of its own."""
        offers = self._content.offers(level=level) if (steps := self._lesson_steps(level)) else []
        firsts = (next((offer for offer in offers if is_named_by(offer, step)), None) for step in steps)
        return list(filter(None, firsts))

    def follow(self, offer: Offer, level: int) -> None:
        """She has picked this. A step's own content brings that step, and any other leads away from such a step."""
        steps, now = self._lesson_steps(level), self.step_for(level)
        if steps and now and not is_named_by(offer, now):
            its = next((step for step in steps if is_named_by(offer, step)), None)
            if step := its or (self._own_step(level) if now.content else None):
                self.chosen, self._repeated, self._named = step, None, None
                self._detour = None if its or step == self.ladder.place else step

    def _lesson_steps(self, level: int) -> list[LadderStep]:
        """None at level 1, where a picture that a small child picks must not make her game harder."""
        is_free = level > 1 and self.climbs and self.leads_on
        return [step for step in self.ladder.steps if is_free and step.level == level and step.content]

    def next_content(self, level: int) -> Offer | None:
        return self.finished.next_among(self.suiting(level), self._content.offer) if self.leads_on else None

    def content_to_begin(self, last: Offer, level: int) -> Offer:
        """Last time's, unless she has finished it or it belongs to another step."""
        if not (self.climbs and self.leads_on):
            return last
        suiting = self.suiting(level)
        if not self.finished.has(last) and (last in suiting or not last.package):
            return last
        return self.finished.next_among(suiting, last) or last

    def content_for_step(self, level: int) -> Offer | None:
        """What replaces content that does not suit a step which was just chosen, unless someone picked that."""
        content = self._content
        stays = content.picked and not (self._named and self._named.content)
        if stays or not (self.leads_on and (self.climbs or self.chosen)):
            return None
        suiting = self.suiting(level)
        return None if content.offer in suiting else self.finished.next_among(suiting, None)
