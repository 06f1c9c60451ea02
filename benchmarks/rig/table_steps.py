"""How often a child wins at each step of a tabletop game, how long that takes, and where the ladder then leads."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from random import Random
from statistics import median
from typing import Any

from playshelf import LadderStep
from playshelf.turns import Computer, Match, Seat
from playshelf_tabletop import TableRules
from playshelf_tabletop.difficulty import difficulty_of
from rig.figures import Figure

_GAMES = 100


def step_figures(
    kind: type[TableRules[Any, Any]], robots: Sequence[Computer], steps: Sequence[LadderStep]
) -> Iterator[Figure]:
    """A careful child plays as the strongest robot does. The figure is the random child's share of losses."""
    for number, step in enumerate(steps):
        rules = kind()
        rules.level, rules.step_rules = step.level, {k: v for k, v in step.rules.items() if k != "robots"}
        others = str(step.rules.get("robots", robots[0 if step.level == 1 else -1].id)).split()
        seats = [Seat(name="Child"), *(Seat(name=id, kind=id) for id in others)]
        (wins, at_random), (_, careful) = (_play(rules, seats, robots, player) for player in (None, robots[-1]))
        note = f"at random: {at_random}; careful: {careful}"
        yield Figure(f"A random child's losses, {step.id}", 100 - wins, "%", 90 if number else 25, note)


def _play(
    rules: TableRules[Any, Any], seats: Sequence[Seat], robots: Sequence[Computer], child: Computer | None
) -> tuple[float, str]:
    random, won, taps, judged = Random(1), 0, [], Counter[str]()
    for seed in range(_GAMES):
        match = Match(rules, seats, seed, robots)
        taps.append(0)
        while not match.over:
            if match.to_move is None:
                match.next_round()
            elif (move := match.computer_move()) is not None:
                match.play(move)
            else:
                moves = match.legal_moves()
                match.play(child.choose(match.view(0), moves, random) if child else random.choice(moves))
                taps[-1] += 1
        won += 0 in match.winners
        judged[difficulty_of(rules, match, Match(rules, seats, seed, robots), 0, 0)] += 1
    wins, easy, hard = (100 * count / _GAMES for count in (won, judged["easy"], judged["hard"]))
    return wins, f"wins {wins:.0f}% in {median(taps):.0f} taps, easy {easy:.0f}%, hard {hard:.0f}%"
