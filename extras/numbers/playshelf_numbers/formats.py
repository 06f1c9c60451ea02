"""Reads the bundled picnics, and a grown-up's lists of sums."""

from __future__ import annotations

import re
import unicodedata
from contextlib import suppress
from dataclasses import dataclass

from PIL import Image
from playshelf import N_, ContentError, ContentKind, Game, Problem, Settings, Translator
from playshelf.media import Source, emoji_picture

from playshelf_numbers import rules
from playshelf_numbers.rules import Task

_ = Translator(__name__)

Guest = tuple[str, str]
"""An animal, and what it eats."""

_GUESTS = {
    "farm": "🐰🥕 🐴🍎 🐷🍐 🐭🧀 🐑🌽 🐮🌼 🐱🐟 🐐🍓",
    "jungle": "🐵🍌 🐘🍉 🦜🥝 🐯🍗 🦍🍍 🦛🍊 🦒🥭 🦁🍖",
    "wood": "🐻🍯 🦊🥧 🐿️🌰 🦔🍓 🐗🍄 🦌🍎 🦝🍪 🐦🐛",
    "party": "🦄🧁 🐲🍩 🦖🍕 🐼🍪 🐶🍰 🐧🍦 🐨🍭 🤖🍬",
}
"""By the line that a bundled .picnic file holds. Each food looks like one thing, as cherries and grapes do not."""
_SUM = re.compile(
    r"(?:\d+[.)]\s+|[a-z][.)]\s*|[-•×]\s+)?(\d{1,6})\s*([-+×÷])\s*(\d{1,6})\s*(?:=\s*(?:(\d{1,9})|[?_.]*))?"
)
_SIGNS = str.maketrans("−–xX*·/:", "--××××÷÷")
_TITLE = re.compile(r"\W*(?:title|titre)\s*:\s*(.+?)[\s,;\"]*", re.IGNORECASE)
_LARGEST_FILE = 100_000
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
        """A list of which half the lines are sums. One beside a name, such as 7/10, is a mark."""
        with suppress(ContentError):
            if not source.is_folder and source.suffix in (".txt", ".csv", ".tsv") and source.size <= _LARGEST_FILE:
                lines = [line for _number, line in source.lines() if line[:1] != "#" and not _TITLE.fullmatch(line)]
                plain = [line for line in lines if not any(cell.isalpha() for cell in _cells(line))]
                return 2 * sum(bool(_sums_in(line)) for line in plain) >= max(1, len(lines))
        return source.suffix == ".picnic"

    def read(self, source: Source, problems: list[Problem]) -> Picnic:
        if source.suffix == ".picnic":
            if (name := " ".join(line for _number, line in source.lines())) not in _GUESTS:
                raise ContentError(str(source), _("Numbers has no such picnic."))
            return Picnic(_guests(name))
        sums: dict[str, Task] = {}
        for number, line in source.lines():
            if not _is_remark(line):
                problems += [
                    Problem(severity="warning", file=str(source), line=number, message=message)
                    for message in _read_line(line, sums)
                ]
        if not sums:
            raise ContentError(str(source), _("It has no sum that Numbers can show."), _("Write sums such as 3 + 4."))
        return Picnic(_guests("farm"), tuple(sums.values()))

    def title(self, source: Source) -> str:
        with suppress(ContentError):
            if found := next(filter(None, (_TITLE.fullmatch(line) for _number, line in source.lines())), None):
                return found[1]
        return source.title

    def level(self, source: Source) -> int | None:
        """So that Next does not lead a child who is learning to count to a list of sums."""
        with suppress(ContentError):
            if sorts := {task.sort for task in self.read(source, []).sums}:
                return 2 if sorts <= {"add", "take"} else 3
        return None

    def answer_items(self, content: Picnic) -> list[str]:
        return [task.item for task in content.sums]

    def thumbnail(self, source: Source, size: int) -> Image.Image:
        picnic, picture, half = self.read(source, []), Image.new("RGBA", (size, size)), max(1, size // 2)
        signs = [dict(zip("+-×÷", "➕➖✖➗", strict=True))[rules.SIGNS[task.sort]] for task in picnic.sums]
        shown = ["🔢", signs[0], signs[-1], "📝"] if signs else [animal for animal, _food in picnic.guests[:4]]
        for number, emoji in enumerate(shown):
            picture.paste(emoji_picture(emoji, max(1, half * 9 // 10)), (number % 2 * half, number // 2 * half))
        return picture

    def describe(self, content: Picnic) -> dict[str, object]:
        return {"sums": self.answer_items(content)}


def _guests(name: str) -> tuple[Guest, ...]:
    return tuple((pair[:-1], pair[-1]) for pair in _GUESTS[name].split())


def _is_remark(line: str) -> bool:
    return line.startswith("#") or bool(_TITLE.fullmatch(line)) or not any(map(str.isdecimal, line))


def _cells(line: str) -> list[str]:
    return [cell for each in re.split(r"[,;\t]", unicodedata.normalize("NFKC", line)) if (cell := each.strip('" '))]


def _sums_in(line: str) -> list[re.Match[str]]:
    return list(filter(None, (_SUM.fullmatch(cell.translate(_SIGNS)) for cell in _cells(line))))


def _read_line(line: str, sums: dict[str, Task]) -> list[str]:
    """Adds its sums, and gives its warnings. A lone number beside one sum is that sum's answer."""
    found, warnings = _sums_in(line), []
    numbers = [cell for cell in _cells(line) if cell.isdecimal()]
    others = sum(any(map(str.isdecimal, cell)) for cell in _cells(line)) - len(found) - len(numbers)
    if not found or others or len(numbers) > (len(found) == 1):
        return [_("“{line}” was left out. A sum is two whole numbers and a sign.").format(line=line)]
    for each in found:
        given = each[4] or "".join(numbers)
        if (task := rules.task_for(int(each[1]), each[2], int(each[3]))) is None:
            warnings.append(_("“{line}” was left out, since Numbers cannot show it.").format(line=each[0]))
        elif given and given.lstrip("0") != str(task.answer).lstrip("0"):
            message = _("“{line}” was left out, since the answer is {answer}.")
            warnings.append(message.format(line=line, answer=task.answer))
        else:
            sums.setdefault(task.item, task)
    return warnings


PICNICS = Picnics()
