"""The scenarios of a draft: reading their lines, and adding, changing and removing them and their groups."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache

from playshelf_pairs.editor.draft.draft import Draft
from playshelf_pairs.editor.draft.keyfile import KeyFile
from playshelf_pairs.formats.keys import GROUP_LINE, LANGUAGES, SCENARIO_LINE
from playshelf_pairs.formats.lines import split_values

CODES = {language: code for code, language in LANGUAGES.items()}


@dataclass(frozen=True, kw_only=True)
class ScenarioLines:
    """Texts are as they are written. `language` is "en", "fr", or empty for any."""

    number: int
    title: str
    language: str
    begin_text: str
    different: bool
    least: int
    most: int
    groups: tuple[tuple[str, ...], ...]
    """Ids of cards. With none, an Identical scenario has all the cards."""


def scenarios_of(draft: Draft) -> tuple[ScenarioLines, ...]:
    return _read_all(draft.game_lines)


def scenario_of(draft: Draft, number: int) -> ScenarioLines | None:
    return next((scenario for scenario in scenarios_of(draft) if scenario.number == number), None)


def ids_in(scenarios: Iterable[ScenarioLines]) -> set[str]:
    """The cards that their groups name."""
    return {id for scenario in scenarios for group in scenario.groups for id in group}


@lru_cache(maxsize=4)
def _read_all(lines: KeyFile) -> tuple[ScenarioLines, ...]:
    values: dict[int, dict[str, str]] = defaultdict(dict)
    for key in lines.keys:
        if found := SCENARIO_LINE.fullmatch(key):
            values[int(found[1])][found[2].lower()] = lines[key]
    return tuple(_read(number, values[number]) for number in sorted(values))


def _read(number: int, values: dict[str, str]) -> ScenarioLines:
    numbered = sorted((int(found[1]), value) for key, value in values.items() if (found := GROUP_LINE.fullmatch(key)))
    groups = tuple(group for _line, value in numbered if (group := tuple(filter(None, split_values(value)))))
    kind = values.get("type", "").lower()
    different = kind == "different" or (kind != "identical" and any(len(group) > 1 for group in groups))
    sizes = [int(size) for size in split_values(values.get("diff", "")) if size in ("2", "3", "4", "5")]
    sizes = sizes or [2, max(2, min([5, *map(len, groups)])) if different else 5]
    return ScenarioLines(
        number=number,
        title=values.get("title", ""),
        language=LANGUAGES.get(values.get("lang", "").upper(), ""),
        begin_text=re.sub(r"^\d*\s*(;|$)", "", values.get("begin", "")).strip(),
        different=different,
        least=min(sizes),
        most=max(sizes),
        groups=groups,
    )


def with_properties(draft: Draft, number: int, **values: str) -> Draft:
    """By the manual's names, such as Title and Diff. An empty value takes the line out."""
    keyed = {f"{number}_{name}": value for name, value in values.items()}
    emptied = {key.lower() for key, value in keyed.items() if not value}
    lines = draft.game_lines.with_values(keyed, near=f"{number}_").without(emptied.__contains__)
    return replace(draft, game_lines=lines)


def with_begin_text(draft: Draft, number: int, field: str) -> Draft:
    later = re.match(r"(\d+)\s*;", draft.game_lines[f"{number}_Begin"])
    return with_properties(draft, number, Begin=f"{later[1] if later else 0};{field}")


def with_language(draft: Draft, number: int, language: str) -> Draft:
    return with_properties(draft, number, Lang=CODES.get(language, ""))


def with_kind(draft: Draft, number: int, *, different: bool) -> Draft:
    """The groups of the other kind would mean nothing, so Different starts with none and Identical with their cards."""
    scenario = scenario_of(draft, number)
    if scenario is None or scenario.different == different:
        return draft
    draft = with_properties(draft, number, **_kind(different))
    if different:
        return with_groups(draft, number, [group for group in scenario.groups if len(group) > 1])
    return with_groups(draft, number, [(id,) for id in dict.fromkeys(id for group in scenario.groups for id in group)])


def _kind(different: bool) -> dict[str, str]:
    return {"Diff": "2;2", "Type": "Different"} if different else {"Diff": "2;5", "Type": "Identical"}


def with_scenario(draft: Draft, title: str, *, different: bool, language: str = "") -> tuple[Draft, int]:
    """The draft with one more scenario, and its number."""
    number = max((scenario.number for scenario in scenarios_of(draft)), default=0) + 1
    return with_properties(draft, number, Title=title, Lang=CODES.get(language, ""), **_kind(different)), number


def with_groups(draft: Draft, number: int, groups: Sequence[Sequence[str]]) -> Draft:
    values = {f"{number}_GR_{line}": ";".join(group) for line, group in enumerate(filter(None, groups), start=1)}
    kept = {key.lower() for key in values}

    def is_stale(key: str) -> bool:
        found = SCENARIO_LINE.fullmatch(key)
        return bool(found and int(found[1]) == number and GROUP_LINE.fullmatch(found[2]) and key not in kept)

    return replace(draft, game_lines=draft.game_lines.with_values(values, near=f"{number}_").without(is_stale))


def without_scenario(draft: Draft, number: int) -> Draft:
    """Later scenarios move up, since the format allows no gap."""

    def moved_up(key: str) -> str:
        found = SCENARIO_LINE.fullmatch(key)
        return f"{int(found[1]) - 1}_{found[2]}" if found and int(found[1]) > number else key

    lines = draft.game_lines.without(lambda key: (found := SCENARIO_LINE.fullmatch(key)) and int(found[1]) == number)
    return replace(draft, game_lines=lines.renamed(moved_up))
