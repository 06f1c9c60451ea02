"""One child plays Pairs and paints, on and on in one home. What the screen has confirmed must outlast each kill."""

from __future__ import annotations

import statistics
from collections import Counter
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import Any
from unittest import mock

from make_home import move_pairs, paint
from PIL import Image, ImageDraw

from playshelf.children.records import Records
from playshelf.testing import Driver
from rig.killed import reading
from rig.killed.killer import BEGUN, Killer, Tell

_PAINTS = {"Red": "#EE3B3B", "Blue": "#2F72E4", "Green": "#22A052"}
_PAIRS = 2
"""She is lucky every time, and so stays at the first step."""


@dataclass
class _Known:
    """All that was confirmed, and what an earlier check found of the unconfirmed."""

    scores: list[float] = field(default_factory=list)
    won: set[int] = field(default_factory=set)
    """Games go by their seeds."""
    answers: int = 0
    strokes: Counter[str] = field(default_factory=Counter)
    game: int | None = None
    pairs: int = 0


def run(killer: Killer) -> None:
    ImageDraw.Draw(lines := Image.new("1", (180, 100), 1)).line((72, 0, 72, 100), 0, 2)
    lines.save(page := killer.folder / "Page.png")
    known, turn = _Known(), 0
    with mock.patch("playshelf.testing.driver.camera"):  # Frames are laid out but not painted: OpenGL cannot be forked.
        killer.warm_up(partial(_play, page, 0))
        for turn in range(3):
            _check(killer, known, killer.time(partial(_play, page, turn))[0])
        span = statistics.median(killer.spans)
        while killer.kills < killer.wanted:
            told, landed = killer.kill(partial(_play, page, turn := turn + 1), span)
            is_in_a_write = reading.leftovers(killer.data) or (killer.data / "journal.sqlite-journal").exists()
            killer.part_way += landed and bool(is_in_a_write or told)
            _check(killer, known, told)


def _open() -> Driver:
    return Driver(size=(1024, 600), child="Ada")


def _pairs_found(shelf: Driver) -> int:
    return _PAIRS - len(shelf.activity.play.match.legal_moves()) // 2


def _play(page: Path, turn: int, tell: Tell) -> None:
    """She wins a game, leaves the next one waiting, and paints; or paints first."""

    def pairs(moves: int) -> None:
        shelf.run("pairs", seed=None)
        tell("dealt", shelf.game and shelf.game.seed, _pairs_found(shelf))
        for _move in range(moves):
            shelf.activity.host.answered("cat", True)  # A lucky pair records no answer by itself.
            move_pairs(shelf)
            shelf.advance(2 + turn / 100)
            if outcome := shelf._shell.visit.session.outcome:
                return tell("won", round(outcome.score, 2))
            tell("pair")
        return None

    def painting() -> None:
        shelf.run("colouring", page, seed=None)
        for name, colour in _PAINTS.items():
            paint(shelf, name, 0.5)
            shelf.advance(1)
            tell("stroke", colour)

    with _open() as shelf:
        tell(BEGUN)
        for step in [partial(pairs, _PAIRS), partial(pairs, 1), painting][:: -1 if turn % 4 == 3 else 1]:
            step()


def _look(tell: Tell) -> None:
    with _open() as shelf:
        shelf.run("pairs", seed=None)
        household = shelf._shell.household
        done = Records(household).total(household.children.playing)
        seen = {"game": shelf.game and shelf.game.seed, "pairs": _pairs_found(shelf), "played": done.played}
        tell(seen | {"top": [score.value for score in shelf.scores], "notices": [str(each) for each in shelf.dialogs]})


def _check(killer: Killer, known: _Known, told: list[Any]) -> None:
    for word, *facts in told:
        if word == "dealt":
            killer.expect(facts[0] not in known.won, "a game that was won was dealt again")
            known.game, known.pairs = facts
        elif word == "stroke":
            known.strokes[facts[0]] += 1
        else:
            known.answers, known.pairs = known.answers + 1, known.pairs + 1
        if word == "won":
            known.scores.append(facts[0])
            known.won.add(known.game or 0)
            known.game, known.pairs = None, 0
    for [seen] in killer.finish(_look):
        _check_games(killer, known, seen)
    works = [file.parent for file in killer.data.glob("children/*/colouring/work/*/colouring.toml")]
    strokes = Counter(line.split()[1] for work in works for line in (work / "marks.txt").read_text().splitlines())
    killer.expect(known.strokes <= strokes, f"strokes were lost: {known.strokes - strokes}")
    killer.expect((strokes - known.strokes).total() <= 1, f"strokes were doubled: {strokes - known.strokes}")
    killer.expect(all((work / name).exists() for work in works for name in ("lines.png", "areas.png")), "half a page")
    known.strokes = strokes


def _check_games(killer: Killer, known: _Known, seen: dict[str, Any]) -> None:
    events = reading.events(killer.data)
    wins = [each["item"] for each in events if each["kind"] == "won"]
    scores = [each["value"] for each in events if each["kind"] == "score"]
    answers = sum(each["kind"] == "answer" for each in events)
    killer.expect(scores[: len(known.scores)] == known.scores, "a confirmed score was lost or changed")
    killer.expect(len(scores) - len(known.scores) <= (known.pairs == _PAIRS - 1), "there are more scores than wins")
    killer.expect(len(wins) == len(set(wins)) == len(scores) == seen["played"], "wins, scores and count differ")
    killer.expect(seen["top"] == sorted(scores)[:10], f"the high scores are {seen['top']}")
    killer.expect(0 <= answers - known.answers <= 1, f"{answers} answers for {known.answers}")
    killer.expect(not seen["notices"], f"the start showed {seen['notices']}")
    if len(scores) > len(known.scores):
        known.won.add(known.game or 0)
    elif known.pairs:
        is_waiting = seen["game"] == known.game and 0 <= seen["pairs"] - known.pairs <= 1
        killer.expect(is_waiting, f"the game with {known.pairs} pairs found does not wait: {seen}")
    killer.expect(seen["game"] not in known.won, "a game that was won came back")
    known.scores, known.answers, known.game, known.pairs = scores, answers, seen["game"], seen["pairs"]
