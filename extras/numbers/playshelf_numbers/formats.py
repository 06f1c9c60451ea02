"""Reads the bundled picnics, and a grown-up's lists of sums."""

from __future__ import annotations

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from PIL import Image
from playshelf import N_, ContentError, ContentKind, Game, Problem, Settings, Translator
from playshelf.media import ListedSum, Source, emoji_picture, is_sum_list, read_sums, stated_title

from playshelf_numbers import rules
from playshelf_numbers.rules import Task

_ = Translator(__name__)

Guest = tuple[str, str]
"""An animal's face, seen from the front, and what it eats."""

_GUESTS = {
    "farm": "🐰🥕 🐷🍐 🐭🧀 🐮🌽 🐱🐟 🐶🦴",
    "jungle": "🐵🍌 🐯🍗 🐼🍉 🦁🍖 🐨🥝 🐗🍍",
    "wood": "🐻🍯 🦊🥧 🐹🌰 🦝🍪 🐰🍓 🐺🍎",
    "party": "🐱🧁 🐶🍰 🐨🍭 🤖🍬 🐼🍩 🐯🍕 🐷🍦",
}
"""By the line that a bundled .picnic file holds. Each food looks like one thing, as cherries and grapes do not."""
_GROUNDS = ("#FFD966", "#90CFFF", "#B8E68C", "#FFC2DC", "#D9B8FF")
_MOST_ASKED = 30


@dataclass(frozen=True)
class Picnic:
    guests: tuple[Guest, ...]
    sums: tuple[Task, ...] = ()
    """Asked in place of the step's own."""

    def deal(self, game: Game, settings: Settings, count: int = 0) -> list[Task]:
        if self.sums:
            count = _MOST_ASKED if game.every_item else count or 6
            return rules.deal_list(self.sums, game.seed, missed=game.missed, count=count)
        tables = str(settings["tables"]).removeprefix("step")
        return rules.deal(game.level, game.rules, game.seed, missed=game.missed, tables=tables, count=count)


class Picnics(ContentKind[Picnic]):
    name = "sums"
    caption = N_("Picnics")
    icon = "🧺"

    def claims(self, source: Source) -> bool:
        return source.suffix == ".picnic" or is_sum_list(source)

    def read(self, source: Source, problems: list[Problem]) -> Picnic:
        if source.suffix == ".picnic":
            if (name := " ".join(line for _number, line in source.lines())) not in _GUESTS:
                raise ContentError(str(source), _("Numbers has no such picnic."))
            return Picnic(_guests(name))
        sums: dict[str, Task] = {}
        for each in read_sums(source, problems):
            task = _task_for(each)
            if fault := _fault_of(each, task):
                problems.append(Problem(severity="warning", file=str(source), line=each.line, message=fault))
            elif task:
                sums.setdefault(task.item, task)
        if not sums:
            raise ContentError(str(source), _("It has no sum that Numbers can show."), _("Write sums such as 3 + 4."))
        return Picnic(_guests("farm"), tuple(sums.values()))

    def title(self, source: Source) -> str:
        return source.title if source.suffix == ".picnic" else stated_title(source) or source.title

    def level(self, source: Source) -> int | None:
        """So that Next does not lead a child who is learning to count to a list of sums."""
        with suppress(ContentError):
            if sorts := {task.sort for task in self.read(source, []).sums}:
                return 2 if sorts <= {"add", "take", "bond"} else 3
        return None

    def replaces_step(self, content: Picnic, level: int, rules: Mapping[str, Any]) -> bool:
        return bool(content.sums)

    def answer_items(self, content: Picnic) -> list[str]:
        return [task.item for task in content.sums]

    def thumbnail(self, source: Source, size: int) -> Image.Image:
        """Wider than any tile, which crops it, so that only its ground is lost."""
        picnic, height, side = self.read(source, []), max(1, size * 3 // 4), max(1, size * 3 // 10)
        picture = Image.new("RGBA", (size, height), _GROUNDS[ord(picnic.guests[0][0][0]) % len(_GROUNDS)])
        signs = [dict(zip("+-×÷", "➕➖✖➗", strict=True))[rules.SIGNS[task.sort]] for task in picnic.sums]
        shown = ["🔢", signs[0], signs[-1], "📝"] if signs else [animal for animal, _food in picnic.guests[:4]]
        for number, emoji in enumerate(shown):
            corner = max(0, size // 2 + (number % 2 - 1) * side), max(0, height // 2 + (number // 2 - 1) * side)
            picture.alpha_composite(emoji_picture(emoji, side), corner)
        return picture

    def describe(self, content: Picnic) -> dict[str, object]:
        return {"sums": self.answer_items(content)}


def _guests(name: str) -> tuple[Guest, ...]:
    return tuple((pair[:-1], pair[-1]) for pair in _GUESTS[name].split())


def _task_for(listed: ListedSum) -> Task | None:
    if listed.is_gap:
        return Task("bond", 10, listed.b) if listed.a == 10 and 0 < listed.b < 10 else None
    return rules.task_for(listed.a, listed.sign, listed.b)


def _why_not(listed: ListedSum) -> str:
    a, sign, b = listed.a, listed.sign, listed.b
    if listed.is_gap:
        return _("“{line}” was left out, since Numbers asks for a missing number only to make 10, from 1 to 9.")
    if sign == "-" and b > a:
        return _("“{line}” was left out, since its answer is below 0.")
    if sign in "×÷" and 0 in (a, b):
        return _("“{line}” was left out, since Numbers does not multiply or divide with 0.")
    if sign == "÷" and a % b:
        return _("“{line}” was left out, since it leaves a remainder.")
    if sign in "×÷":
        return _("“{line}” was left out, since the tables in Numbers go up to 12 × 12.")
    return _("“{line}” was left out, since Numbers adds and takes away only up to 100.")


def _fault_of(listed: ListedSum, task: Task | None) -> str:
    line = listed.text
    if task is None:
        return _why_not(listed).format(line=line)
    if listed.answer in (None, task.answer):
        return ""
    message = _("“{line}” was left out, since the answer is {answer}.")
    return message.format(line=f"{line} ({listed.answer})", answer=task.answer)


PICNICS = Picnics()
