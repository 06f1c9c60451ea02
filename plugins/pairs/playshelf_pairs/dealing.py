"""Chooses the scenario and the cards for one game. It decodes pictures, so it runs off the main thread."""

from __future__ import annotations

import logging
import math
import statistics
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, replace
from functools import partial
from itertools import islice
from random import Random

from playshelf import ContentError, Translator, in_language, language
from playshelf_pairs.card_pictures import Face, face_of
from playshelf_pairs.cards import Card, CardSet, Scenario
from playshelf_pairs.questions import Question, question_of
from playshelf_pairs.rules import PairsRules

_ = Translator(__name__)

LEVEL_CARDS = {1: 6, 2: 12, 3: 24}
FEWEST_CARDS, MOST_CARDS = 6, 150
_USUAL_ASPECTS = (0.8, 0.88, 0.96, 1.04)
_TABLE_PIXELS = 2300
"""One card that had a 4K table to itself would be about this large. Pictures are decoded no larger than they show."""


@dataclass(frozen=True, kw_only=True)
class DealOptions:
    cards: int
    size: int = 2
    different: bool = False
    scenario: int | None = None


@dataclass(frozen=True, kw_only=True)
class Deal:
    set: CardSet
    scenario: Scenario
    size: int
    faces: tuple[Face, ...]
    """Group by group."""

    @property
    def rules(self) -> PairsRules:
        return PairsRules(len(self.faces) // self.size, self.size, self.set.sides_apart)

    @property
    def aspects(self) -> tuple[float, ...]:
        """The shapes that the cards may have: their pictures', where those agree."""
        shapes = sorted(face.natural[0] / face.natural[1] for face in self.faces if face.natural)
        if not shapes:
            return _USUAL_ASPECTS
        return (min(1.5, max(0.67, statistics.median(shapes))) if shapes[-1] < shapes[0] * 1.4 else 1.0,)

    @property
    def side(self) -> float:
        """The size of the set's own pictures, which its fonts are measured against."""
        sides = [math.sqrt(face.natural[0] * face.natural[1]) for face in self.faces if face.natural]
        return statistics.median(sides or [100])

    def question_of(self, group: int) -> Question:
        cards = [face.card for face in self.faces[group * self.size : (group + 1) * self.size]]
        return question_of(cards, self.set, self.scenario)

    def titled(self, title: str) -> Deal:
        return replace(self, set=replace(self.set, title={"": title}))


def scenarios_to_offer(cards: CardSet) -> list[Scenario]:
    """The scenarios in the player's language; failing that, whatever there is."""
    return [each for each in cards.scenarios if each.language in ("", language())] or list(cards.scenarios)


def scenario_for(cards: CardSet, wanted: DealOptions) -> Scenario:
    def misfit(scenario: Scenario) -> tuple[bool, ...]:
        return (
            scenario.number != wanted.scenario,
            wanted.size not in scenario.group_sizes,
            scenario.different != wanted.different,
        )

    return min(scenarios_to_offer(cards), key=misfit)


def with_every_question(cards: CardSet, wanted: DealOptions) -> DealOptions:
    """Room for all of a list of words or sums, or as much as the last level has. Pictures alone are only a pastime."""
    scenario = scenario_for(cards, wanted)
    if all(question_of(group, cards, scenario).picture for group in scenario.groups):
        return wanted
    return replace(wanted, cards=max(wanted.cards, min(len(scenario.groups) * wanted.size, max(LEVEL_CARDS.values()))))


def deal(cards: CardSet, wanted: DealOptions, seed: int) -> Deal:
    """As near to what is wanted as the set allows. No card in it looks like one of another group."""
    random, scenario = Random(seed), scenario_for(cards, wanted)
    size = min(scenario.group_sizes, key=lambda size: abs(size - wanted.size))
    count = max(math.ceil(FEWEST_CARDS / size), min(MOST_CARDS // size, math.floor(wanted.cards / size + 0.5)))
    groups = (_members(group, scenario, size, random) for group in random.sample(scenario.groups, len(scenario.groups)))
    chosen: list[tuple[Face, ...]] = []
    while batch := list(islice(groups, count - len(chosen))):
        for faces in _decoded(batch, count * size):
            if faces and not any(a.looks_like(b) for a in set(faces) for other in chosen for b in set(other)):
                chosen.append(faces)
    if len(chosen) < 2:
        cause = _("Too few of its cards can be read and told apart.")
        raise ContentError(in_language(cards.title), cause, _("Add some more pictures."))
    return Deal(set=cards, scenario=scenario, size=size, faces=tuple(face for faces in chosen for face in faces))


def deal_again(cards: CardSet, scenario: int, size: int, ids: Sequence[str]) -> Deal | None:
    """The deal of a saved game, or None if the set has changed too much since."""
    found = next((each for each in cards.scenarios if each.number == scenario), None)
    by_id = {card.id: card for group in (found.groups if found else ()) for card in group}
    if found is None or not by_id.keys() >= set(ids):
        return None
    groups = [tuple(by_id[id] for id in ids[start : start + size]) for start in range(0, len(ids), size)]
    faces = tuple(face for group in _decoded(groups, len(ids)) for face in group)
    return Deal(set=cards, scenario=found, size=size, faces=faces) if len(faces) == len(ids) else None


def _members(group: tuple[Card, ...], scenario: Scenario, size: int, random: Random) -> tuple[Card, ...]:
    if not scenario.different:
        return (random.choice(group),) * size
    return tuple(group[index] for index in sorted(random.sample(range(len(group)), size)))


def _decoded(groups: Sequence[tuple[Card, ...]], on_table: int) -> Iterator[tuple[Face, ...]]:
    """A group with a broken card comes back empty."""
    with ThreadPoolExecutor(2, "playshelf-pairs") as pool:
        yield from pool.map(partial(_faces, largest=round(_TABLE_PIXELS / math.sqrt(on_table))), groups)


def _faces(group: tuple[Card, ...], largest: int) -> tuple[Face, ...]:
    try:
        faces = {card: face_of(card, largest) for card in set(group)}
    except ContentError as error:
        logging.getLogger("playshelf.pairs").warning("%s", error)
        return ()
    return tuple(faces[card] for card in group)
