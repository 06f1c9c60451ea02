"""Reads the scenarios of Games.txt, and their groups."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, field

from playshelf import Translator
from playshelf.media import Source
from playshelf_pairs.cards import Card, Scenario
from playshelf_pairs.formats import skins
from playshelf_pairs.formats.keys import GROUP_LINE, LANGUAGES, SCENARIO_KEYS, SCENARIO_LINE
from playshelf_pairs.formats.lines import Line
from playshelf_pairs.formats.memo import Games
from playshelf_pairs.formats.reading import Reading, too_few
from playshelf_pairs.formats.values import Properties

_ = Translator(__name__)
_Groups = dict[Line, tuple[Card, ...]]


@dataclass(frozen=True)
class _ScenarioLines:
    number: int
    first_line: int
    properties: Properties
    groups: dict[int, Line] = field(default_factory=dict)


def all_cards(cards: Iterable[Card]) -> Scenario:
    """The one game of a set that names none."""
    return Scenario(number=1, groups=tuple((card,) for card in cards))


def read_scenarios(games: Games, cards: list[Card], named: Collection[str]) -> list[Scenario]:
    """The scenarios that can be played. A card that is `named` but not among `cards` has had its warning already."""
    by_id: dict[str, Card | None] = {
        card.picture.name.casefold(): card for card in reversed(cards) if isinstance(card.picture, Source)
    }
    by_id |= dict.fromkeys(named) | {card.id.casefold(): card for card in cards}
    written = _sorted_out(games)
    _warn_of_gaps(games.reading, {each.number: each.first_line for each in written})
    whole = all_cards(cards)  # Shared, or many scenarios of many cards would cost their product.
    scenarios = [scenario for each in written if (scenario := _scenario(games.reading, each, whole, by_id))]
    if not scenarios and any(each.groups for each in written):
        raise too_few(games.reading.file)
    return scenarios


def _sorted_out(games: Games) -> list[_ScenarioLines]:
    found: dict[int, _ScenarioLines] = {}
    for line in games.scenario_lines:
        digits, key = SCENARIO_LINE.findall(line.key)[0]
        number = int(digits)
        written = found.setdefault(
            number, _ScenarioLines(number, line.number, Properties(games.reading, SCENARIO_KEYS))
        )
        if not (group := GROUP_LINE.fullmatch(key)):
            written.properties.add(line, key)
            continue
        if earlier := written.groups.get(int(group[1])):
            text = _("{key} was already given on line {line}. The later one counts: remove the other.")
            games.reading.warn(line.number, text.format(key=line.key, line=earlier.number))
        written.groups[int(group[1])] = line
    return [found[number] for number in sorted(found)]


def _warn_of_gaps(reading: Reading, lines: Mapping[int, int]) -> None:
    for number, line in lines.items():
        if number > 1 and number - 1 not in lines:
            text = _("Number {missing} is missing before this one. Number them from 1, with no gap.")
            reading.warn(line, text.format(missing=number - 1))


def _scenario(
    reading: Reading, written: _ScenarioLines, whole: Scenario, by_id: Mapping[str, Card | None]
) -> Scenario | None:
    given = written.properties
    _warn_of_gaps(reading, {number: line.number for number, line in written.groups.items()})
    lines = [written.groups[number] for number in sorted(written.groups) if written.groups[number].values()]
    kind = given["Type"].choice(("Identical", "Different"))
    different = kind == "different" if kind else any(len(line.values()) > 1 for line in lines)
    found = _groups(reading, lines, by_id)
    least, most = (given["Diff"].number(2, 5, name) for name in ("least", "most"))
    if least and most and least > most:
        given["Diff"].warn(_("The smaller number should come first. Swap them."))
        least, most = most, least
    if different:
        groups, sizes = _different(reading, found, least or 2, most)
    else:
        groups = _identical(reading, found) if lines else whole.groups
        sizes = range(least or 2, (most or 5) + 1)
    title, begin = given["Title"].text(), _begin_text(given)
    scenario = Scenario(
        number=written.number,
        title={"": title} if title else {},
        language=LANGUAGES.get((given["Lang"].choice(tuple(LANGUAGES)) or "").upper(), ""),
        level=given["Level"].number(1, 5),
        begin_text={"": begin} if begin else {},
        group_sizes=sizes,
        different=different,
        groups=groups,
        font=skins.read_font(given["CardFont"]),
        game_panel=skins.read_panel(given["TextMode"]),
        end_panel=skins.read_panel(given["EndTextMode"]),
    )
    if len(groups) < 2:
        text = _("Scenario {number} was left out, as it has fewer than two groups. Add lines such as {number}_GR_1=1;2")
        reading.warn(written.first_line, text.format(number=written.number))
    return scenario if len(groups) >= 2 else None


def _begin_text(given: Properties) -> str:
    """The text follows a 0 that means nothing, and that authors therefore often leave out."""
    begin = given["Begin"]
    has_number = begin.text("later").isdigit() or not begin.text("later")
    return begin.text("text") if has_number else "".join(begin.line.values(1))


def _groups(reading: Reading, lines: list[Line], by_id: Mapping[str, Card | None]) -> _Groups:
    """A card stays in the first group that names it, or two cards that look alike would not match."""
    homes: dict[Card, Line] = {}
    groups: _Groups = {}
    for line in lines:
        members = []
        for name in filter(None, line.values()):
            card = by_id.get(name.casefold())
            if name.casefold() not in by_id:
                reading.warn(line.number, _("There is no card “{id}”. Check its id in Cards.txt.").format(id=name))
            elif card and homes.setdefault(card, line) is not line:
                text = _("Card “{id}” is already in the group on line {line}. Keep it in one group only.")
                reading.warn(line.number, text.format(id=name, line=homes[card].number))
            elif card:
                members.append(card)
        groups[line] = tuple(members)
    return groups


def _identical(reading: Reading, found: _Groups) -> tuple[tuple[Card, ...], ...]:
    for line, group in found.items():
        if len(set(group)) > 1:
            text = _(
                "In an Identical scenario a group is one card, so each of these stands alone. Or make it Different."
            )
            reading.warn(line.number, text)
    return all_cards(dict.fromkeys(card for group in found.values() for card in group)).groups


def _different(
    reading: Reading, found: _Groups, least: int, most: int | None
) -> tuple[tuple[tuple[Card, ...], ...], range]:
    """The groups that are long enough, and the sizes that all of them allow."""
    asked = most or least
    if sum(len(group) >= least for group in found.values()) < 2:
        least = 2
    for line, group in found.items():
        if len(group) < least:
            text = _("This group was left out, as it has fewer than {count} cards. Add a card to it.")
            reading.warn(line.number, text.format(count=least))
        elif len(group) < asked:
            text = _("This group has only {count} cards, so larger groups cannot be played. Add a card, or lower Diff.")
            reading.warn(line.number, text.format(count=len(group)))
    groups = tuple(group for group in found.values() if len(group) >= least)
    return groups, range(least, min([most or 5, *map(len, groups)]) + 1)
