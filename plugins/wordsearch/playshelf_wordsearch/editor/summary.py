"""What the editor says of the whole list: how many words there are, and which cannot be used."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import replace

from playshelf import Host, Problem, Translator
from playshelf.media import ListReading
from playshelf.ui import Column, Dialog, Label, ReadingChoice, Widget, theme
from playshelf_wordsearch.editor.draft import Draft

_ = Translator(__name__)

_MOST_NAMED = 30


def summary_of(
    draft: Draft,
    readings: Sequence[tuple[ListReading, Draft]],
    switch: Callable[[Draft], None],
    languages: Sequence[Widget],
) -> Widget:
    count = _.plural("{count} word", "{count} words", len(draft.usable))
    lines = [Label(count, size=theme.TITLE_TEXT, bold=True), *languages, *_of_readings(draft, readings, switch)]
    if draft.faults:
        heading = _.plural("{count} cannot be used:", "{count} cannot be used:", len(draft.faults))
        lines.append(Label(heading, size=22, bold=True, colour=theme.RED, align="left"))
    lines += _named(list(draft.faults.values()))
    advice = [_("Click a word to change it, record it, or give it a picture.")] if draft.words else []
    advice.append(_("A puzzle takes 4, 8 or 12 words from the list. A shorter list gives a smaller puzzle."))
    return Column(*lines, *(Label(line, size=22, colour=theme.SOFT_INK) for line in advice), gap=14)


def _of_readings(
    draft: Draft, readings: Sequence[tuple[ListReading, Draft]], switch: Callable[[Draft], None]
) -> list[Widget]:
    """While the draft is as one of them left it."""
    number = next((number for number, (_reading, each) in enumerate(readings) if each == draft), None)
    if number is None:
        return []
    ways = [reading for reading, _draft in readings]
    choice = ReadingChoice(ways, lambda reading: switch(readings[ways.index(reading)][1]), ways[number])
    partners = [entry.partner for entry in ways[number].entries if entry.partner]
    notes = replace(ways[number], title=None, passed_over=(*ways[number].passed_over, *partners)).notes
    return [choice, *(Label(text, size=theme.SMALL_TEXT, colour=theme.SOFT_INK) for text in notes)]


def report_left_out(host: Host, reasons: Sequence[Problem | str]) -> None:
    if reasons:
        host.open(Dialog.problems(_("These were left out"), reasons, most=_MOST_NAMED))


def _named(reasons: Sequence[str]) -> list[Label]:
    lines = list(reasons[:_MOST_NAMED])
    if (more := len(reasons) - _MOST_NAMED) > 0:
        lines.append(_.plural("And {count} more.", "And {count} more.", more))
    return [Label(line, size=theme.SMALL_TEXT, colour=theme.RED, align="left") for line in lines]
