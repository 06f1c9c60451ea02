"""The part of an activity's `host` that needs no screen."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from playshelf.children.activity_storage import ActivityStorage, TemporaryStorage
from playshelf.children.gallery import ActivityGallery, Gallery
from playshelf.children.profiles import Child
from playshelf.children.records import Records
from playshelf.contract.host import Player
from playshelf.contract.scores import Record, Score
from playshelf.play.companions import SessionCompanions
from playshelf.play.outcome import Outcome, Standings
from playshelf.play.seated import Seated
from playshelf.play.session import Session
from playshelf.turns import Match, Seat, Sitting

_LONGEST_FACT = 200


class _Scores:
    def __init__(self, session: Session, seated: Seated) -> None:
        self._as_recorded = seated.as_recorded
        self._session, self._children, self._activity = session, session.household.children, session.spec.id
        self.declare, self.penalty = session.use_table, session.penalty

    def top(self) -> Sequence[Score]:
        entries = self._session.top(self._session.level)
        return [Score(value=entry.value, name=entry.name, picture=entry.picture) for entry in entries]

    def enter(self, seat: Seat, score: float) -> None:
        session, seat = self._session, self._as_recorded(seat)
        if session.table and not session.launch.trial:
            child = self._children.named(seat.name) or Child("", seat.name, seat.picture)
            session.log.score(child, session.table, session.level, score)

    def credit(self, seat: Seat, points: int) -> None:
        if not self._session.launch.trial and (child := self._children.named(self._as_recorded(seat).name)):
            self._session.log.credit(child, points)

    def records(self) -> Sequence[Record]:
        return [
            Record(name=child.name, picture=child.picture, played=done.played, won=done.won, points=done.points)
            for child, done in Records(self._session.household).in_activity(self._activity)
        ]

    def show(self) -> None:
        self._session.listener.show_scores()

    @property
    def seconds(self) -> float:
        return self._session.stopwatch.seconds

    @seconds.setter
    def seconds(self, seconds: float) -> None:
        if self._session.stopwatch.running:
            self._session.stopwatch.start(seconds)
            self._session.listener.status_changed()


class SessionHost:
    def __init__(self, session: Session) -> None:
        self._session = session
        household, child, spec = session.household, session.child, session.spec
        self.clock, self.mixer, self.voice = session.game_clock, session.mixer, session.voice
        self.seats_here = Seated(session)
        self.random, self.scores = session.random, _Scores(session, self.seats_here)
        self.settings = household.children.settings(child, spec.id, spec.settings, session.launch.settings)
        self.companions = SessionCompanions(session, self.settings)
        self.storage = (
            TemporaryStorage()
            if session.launch.trial
            else ActivityStorage(household.stores, child.id, spec.id, session.last_choices.worked_on)
        )
        gallery = None if session.launch.trial else Gallery.of(child.id, household.notices)
        self.gallery = ActivityGallery(gallery, spec.id, session.services.clock)

    @property
    def player(self) -> Player:
        session, child = self._session, self._session.child
        return Player(name=child.name, picture=child.picture, calm=session.calm, always_calm=session.always_calm)

    def answered(
        self,
        item: str,
        right: bool,
        *,
        seat: Seat | None = None,
        language: str = "",
        match: str = "",
        match_language: str = "",
        picture: bool = False,
    ) -> None:
        texts = {"language": language, "match": match, "match_language": match_language}
        facts = {name: " ".join(str(text).split())[:_LONGEST_FACT] for name, text in texts.items() if text}
        seat = seat and self.seats_here.as_recorded(seat)
        self._session.log.answer(item, right, seat, **facts, **({"picture": True} if picture else {}))

    def win(self, score: float | None = None, *, card: bool = True, delay: float = 0) -> None:
        self._session.finish(Outcome(won=True, score=score), card=card, delay=delay)

    def lose(self) -> None:
        self._session.finish(Outcome(won=False))

    def seated(self, match: Match[Any, Any] | Sitting) -> None:
        here = match.here if isinstance(match, Sitting) else range(len(match.seats))
        self.seats_here.take(match.seats[number] for number in here)

    def announce(self, match: Match[Any, Any] | Sitting) -> None:
        standings, recorded = Standings.of(match), self.seats_here.as_recorded
        seats = [recorded(seat) if number in standings.here else seat for number, seat in enumerate(standings.seats)]
        self._session.announce(replace(standings, seats=seats))

    def next_game(self) -> None:
        self._session.clock.after(0, self._session.next_game)

    def new_game(self, level: int | None = None, *, step: str | None = None) -> None:
        if level is not None and not 1 <= level <= self._session.spec._last_level:
            raise ValueError(f"There is no level {level}")
        ladder, once = self._session.course.ladder, None
        if step is not None:
            level = level or self._session.level
            once = ladder.find(step) if step else ladder.own_step(level)
            if step and not (once and once.level == level):
                raise ValueError(f"There is no step {step!r} at level {level}")
        self._session.clock.after(0, partial(self._session.new_game, level, once=once))
