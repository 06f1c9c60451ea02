"""Chooses the scenario and the cards for one game. It decodes pictures, so it runs off the main thread."""

from __future__ import annotations

import logging
import math
import statistics
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, replace
from functools import cached_property, partial
from itertools import islice
from random import Random

from playshelf import ContentError, Translator, in_language, language
from playshelf_pairs.card_pictures import Face, face_of
from playshelf_pairs.cards import Card, CardSet, Scenario
from playshelf_pairs.lessons import Lesson, Subject, lesson_of
from playshelf_pairs.numbers_on_cards import value_of
from playshelf_pairs.questions import Question, question_of
from playshelf_pairs.rules import PairsRules

_ = Translator(__name__)

LEVEL_CARDS = {1: 6, 2: 12, 3: 24}
MOST_CARDS = 150
_USUAL_ASPECTS = (0.66, 0.73, 0.8, 0.88, 0.96, 1.04, 1.14, 1.25, 1.37, 1.5)
_ALSO_EATS = {"🐸": "🪱", "🐦": "🪰🌰", "🐻": "🐟🌰", "🐭": "🌰🥕", "🐰": "🍃", "🐼": "🍃", "🐛": "🌸", "🐵": "🌰"}
"""A child who matched these would be right, so a step never deals them in different pairs."""
_TABLE_PIXELS = 2300
"""One card that had a 4K table to itself would be about this large. Pictures are decoded no larger than they show."""


@dataclass(frozen=True, kw_only=True)
class DealOptions:
    cards: int
    size: int = 2
    different: bool = False
    scenario: int | None = None
    up_to: int | None = None
    """The largest number to count to or work out, in a set that has enough such pairs."""
    apart: bool = False
    """In a Different game, the two cards of each pair lie on their own sides of the table."""
    missed: Sequence[str] = ()
    """Items that go in first, up to half of the deal."""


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

    @cached_property
    def lessons(self) -> list[Lesson | None]:
        """By group."""
        groups = range(len(self.faces) // self.size)
        return [lesson_of(self._cards_of(group)) if self.scenario.different else None for group in groups]

    @cached_property
    def subject(self) -> Subject | None:
        """What every group teaches, if they agree."""
        subjects = {lesson.subject if lesson else None for lesson in self.lessons}
        return subjects.pop() if len(subjects) == 1 else None

    def _cards_of(self, group: int) -> list[Card]:
        return [face.card for face in self.faces[group * self.size : (group + 1) * self.size]]

    def question_of(self, group: int) -> Question:
        return question_of(self._cards_of(group), self.set, self.scenario)

    def laid_apart(self) -> Deal:
        return replace(self, set=replace(self.set, sides_apart=True))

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
    """As near to what is wanted as the set allows. No card in it looks like one of another group, or has its answer."""
    random, scenario = Random(seed), scenario_for(cards, wanted)
    size = min(scenario.group_sizes, key=lambda size: abs(size - wanted.size))
    count = max(2, min(MOST_CARDS // size, math.floor(wanted.cards / size + 0.5)))
    order = _wanted_first(random.sample(scenario.groups, len(scenario.groups)), cards, scenario, wanted, count)
    groups = (_members(group, scenario, size, random) for group in order)
    numbers: set[object] = set()
    chosen: list[tuple[Face, ...]] = []
    while batch := list(islice(groups, count - len(chosen))):
        for faces in _decoded(batch, count * size):
            own = _numbers([face.card for face in faces]) if scenario.different else set()
            alike = any(a.looks_like(b) for a in set(faces) for other in chosen for b in set(other))
            unfair = wanted.apart and scenario.different and any(_also_match(faces, other) for other in chosen)
            if faces and not (alike or unfair) and numbers.isdisjoint(own):
                chosen.append(faces)
                numbers |= own
    if len(chosen) < 2:
        cause = _("Too few of its cards can be read and told apart.")
        raise ContentError(in_language(cards.title), cause, _("Add some more pictures."))
    dealt = Deal(set=cards, scenario=scenario, size=size, faces=tuple(face for faces in chosen for face in faces))
    return dealt.laid_apart() if wanted.apart and scenario.different and size == 2 else dealt


def _also_match(one: Sequence[Face], other: Sequence[Face]) -> bool:
    ours, theirs = (
        [face.card.picture for face in faces if isinstance(face.card.picture, str)] for faces in (one, other)
    )
    return any(b in _ALSO_EATS.get(a, "") or a in _ALSO_EATS.get(b, "") for a in ours for b in theirs)


def _numbers(group: Sequence[Card]) -> set[object]:
    """The number that two or more of its cards stand for, so that 2 + 2 and 3 + 1 are never in different groups."""
    if lesson := lesson_of(group):
        return set() if lesson.number is None else {lesson.number}
    values = [value for card in group if (value := value_of(card)) is not None]
    return {value for value in values if values.count(value) > 1}


def _wanted_first(
    groups: list[tuple[Card, ...]], cards: CardSet, scenario: Scenario, wanted: DealOptions, count: int
) -> list[tuple[Card, ...]]:
    """Numbers above the limit go last, and what was missed goes first."""
    large = []
    if (limit := wanted.up_to) is not None and scenario.different:
        large = [group for group in groups if (lesson := lesson_of(group)) and (lesson.number or 0) > limit]
    again, last = [], set(large)
    if wanted.missed:
        by_item = {question_of(group, cards, scenario).item: group for group in groups if group not in last}
        again = [by_item[item] for item in wanted.missed if item in by_item][: count // 2]
    return list(dict.fromkeys([*again, *(group for group in groups if group not in last), *large]))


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
