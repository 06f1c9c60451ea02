"""What a finished game adds to the high scores, to each child's points, and to the tally of friends and robots."""

from __future__ import annotations

from dataclasses import asdict, astuple, dataclass, replace

from playshelf import Host, ScoreTable
from playshelf.turns import Sitting
from playshelf_tabletop.formats.configuration import Statistics

_LONGEST = 1000
_MOST_OTHERS = 30


@dataclass(frozen=True)
class Tally:
    name: str
    picture: str
    kind: str = "human"
    played: int = 0
    won: int = 0
    points: int = 0

    @property
    def who(self) -> tuple[str, str]:
        """A robot is known by its kind, since its name changes with the language."""
        return self.kind, self.name.casefold() if self.kind == "human" else ""

    def plus(self, earlier: Tally | None) -> Tally:
        if earlier is None:
            return self
        played, won, points = self.played + earlier.played, self.won + earlier.won, self.points + earlier.points
        return replace(self, played=played, won=won, points=points)


def declare_table(host: Host, statistics: Statistics) -> None:
    if statistics.high_scores > 0:
        # A look that counts the other way must not push the real scores off their table.
        lower, length = statistics.lower_is_better, min(_LONGEST, statistics.high_scores)
        id = f"{'lowest' if lower else 'highest'}-{length}"
        host.scores.declare(ScoreTable(id=id, unit="points", lower_is_better=lower, length=length))


def conclude(host: Host, statistics: Statistics, sitting: Sitting) -> None:
    """Announces the result, which counts the game for those with a profile, and keeps all else that is asked for."""
    others = _others(host)
    _enter(host, statistics, sitting)
    host.announce(sitting)
    if statistics.games or statistics.scores:
        _count_others(host, statistics, sitting, others)


def tallies(host: Host) -> list[Tally]:
    """Every child with a profile, and the friends and robots whom this child has played with."""
    everyone = _others(host)
    for child in _children(host):
        everyone[child.who] = child.plus(everyone.get(child.who))
    return list(everyone.values())


def _children(host: Host) -> list[Tally]:
    return [Tally(**asdict(record)) for record in host.scores.records()]


def _own_games(host: Host) -> int:
    return sum(record.played for record in host.scores.records() if record.name == host.player.name)


def _others(host: Host) -> dict[tuple[str, str], Tally]:
    """The tallies of friends and robots. They start afresh if damaged, or if this child's games were cleared."""
    stored = host.storage.load("others")
    try:
        others = [Tally(**each) for each in stored["tallies"]] if stored["own_games"] <= _own_games(host) else []
    except (KeyError, TypeError):
        return {}
    return {each.who: each for each in others if list(map(type, astuple(each))) == [str] * 3 + [int] * 3}


def _count_others(host: Host, statistics: Statistics, sitting: Sitting, others: dict[tuple[str, str], Tally]) -> None:
    step, children = sitting.step, {child.who for child in _children(host)}
    for number, seat in enumerate(sitting.seats):
        points = step.totals[number] if statistics.scores else 0
        game = Tally(seat.name, seat.picture, seat.kind, 1, int(number in step.winners), points)
        if number not in sitting.here or game.who not in children:
            others[game.who] = game.plus(others.pop(game.who, None))
    latest = [asdict(each) for each in others.values()][-_MOST_OTHERS:]
    host.storage.save("others", {"own_games": _own_games(host), "tallies": latest})


def _enter(host: Host, statistics: Statistics, sitting: Sitting) -> None:
    """Enters the scores of the people at this screen only. A strong robot would soon hold every high score."""
    step = sitting.step
    for number in sitting.here:
        if statistics.scores:
            host.scores.credit(sitting.seats[number], step.totals[number])
        if statistics.high_scores > 0 and (number in step.winners or not statistics.only_first):
            host.scores.enter(sitting.seats[number], step.totals[number])
