"""Shows the words that were found in a list, and switches between its readings."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from playshelf.translation import _, language
from playshelf.ui import theme
from playshelf.ui.drawing import lettering
from playshelf.ui.drawing.canvas import Canvas
from playshelf.ui.drawing.geometry import Rect
from playshelf.ui.widgets.dialog import Dialog
from playshelf.ui.widgets.fields import Choice
from playshelf.ui.widgets.layout import Column, Label, Row
from playshelf.ui.widgets.widget import Widget

if TYPE_CHECKING:
    from playshelf.media import ListReading

_MOST_SHOWN = 40
_BUTTON_WIDTH = 232
_SIZE, _HEIGHT, _GAP = 26, 50, 8


class _Words(Widget):
    """Each on a plate of its own, so that one word of three parts looks unlike three words."""

    def __init__(self, reading: ListReading) -> None:
        super().__init__()
        shown = [" = ".join(filter(None, (each.text, each.partner)))[:80] for each in reading.entries[:_MOST_SHOWN]]
        more = len(reading.entries) - _MOST_SHOWN
        self._texts = shown + ([f"+{more}"] if more > 0 else [])

    def _plates(self, width: float) -> list[Rect]:
        plates, left, top = [], 0.0, 0.0
        for text in self._texts:
            wanted = min(width, lettering.width_of(text, _SIZE, False) * 1.04 + 28)
            if left + wanted > width:
                left, top = 0, top + _HEIGHT + _GAP
            plates.append(Rect(left, top, wanted, _HEIGHT))
            left += wanted + _GAP
        spare = {plate.y: width - plate.right for plate in plates}
        return [plate.moved(spare[plate.y] / 2, 0) for plate in plates]

    def height_for(self, width: float) -> float:
        return max((plate.bottom for plate in self._plates(width)), default=0)

    def draw(self, canvas: Canvas) -> None:
        for text, plate in zip(self._texts, self._plates(self.rect.width), strict=True):
            canvas.box(plate := plate.moved(self.rect.x, self.rect.y), theme.WHITE, radius=12, shadow=True)
            canvas.text(text, plate.inset(8, 2), size=_SIZE)


class ReadingChoice(Column):
    """A button for each of a list's readings, under the reason for the doubt. It is empty if there is only one."""

    def __init__(
        self,
        readings: Sequence[ListReading],
        changed: Callable[[ListReading], object],
        chosen: ListReading | None = None,
    ) -> None:
        doubts = " ".join(dict.fromkeys(reading.doubt for reading in readings if reading.doubt))
        captions = {str(number): each.caption or _("As it is") for number, each in enumerate(readings)}
        choice = Choice(str(readings.index(chosen or readings[0])), captions, lambda key: changed(readings[int(key)]))
        choice.cell = _BUTTON_WIDTH, choice.cell[1]
        parts = [_note(doubts or _("This list can be read in several ways:")), choice]
        super().__init__(*(parts if len(readings) > 1 else []), gap=8)


class Readings(Column):
    """The choice stands above the words, so that it stays under the pointer as they change.

    `changed` is given the chosen reading, with the languages that were chosen for it.
    """

    def __init__(self, readings: Sequence[ListReading], changed: Callable[[ListReading], object]) -> None:
        self._reading, self._changed = readings[0], changed
        self._chosen: dict[str, str] = {}
        """A column's language, by its first word, so that it follows the column from one reading to another."""
        self._body = Column(gap=8)
        super().__init__(ReadingChoice(readings, self._choose), self._body, gap=8)
        self._show()

    def _columns(self) -> list[tuple[str, str]]:
        """Each one's first word, and its language."""
        reading = self._reading
        first = next((each for each in reading.entries if each.partner or not reading.is_pairs), None)
        columns = [(first.text, reading.language), (first.partner, reading.partner_language)] if first else []
        return [(word, self._chosen.get(word, code)) for word, code in columns[: 1 + reading.is_pairs]]

    def _show(self) -> None:
        from playshelf.ui.widgets.language_button import LanguageButton

        columns = self._columns()
        buttons = [
            LanguageButton(
                _("Language of “{word}”").format(word=word[:24]) if columns[1:] else _("Spoken in"),
                partial(self._language, number),
                partial(self._set_language, word),
            )
            for number, (word, _code) in enumerate(columns)
        ]
        row = Row(*buttons, width=340, height=theme.LEAST_BUTTON, gap=12)
        self._body.replace(row, _Words(self._reading), *map(_note, self._reading.notes))

    def _language(self, column: int) -> str:
        return self._columns()[column][1]

    def _set_language(self, word: str, code: str) -> None:
        self._chosen[word] = code
        self._report()

    def _choose(self, reading: ListReading) -> None:
        self._reading = reading
        self._show()
        self._report()

    def _report(self) -> None:
        reading, columns = self._reading, self._columns()
        if any(word in self._chosen for word, _code in columns):
            codes = [code or language().partition("_")[0] for _word, code in columns]
            reading = replace(reading, language=codes[0], partner_language=codes[-1])
        self._changed(reading)


def _note(text: str) -> Label:
    return Label(text, size=theme.SMALL_TEXT, colour=theme.SOFT_INK)


class ReadingsDialog(Dialog):
    """Shows the words of a list, as `read_list` gave its readings. OK gives `then` the one that is chosen."""

    def __init__(self, readings: Sequence[ListReading], then: Callable[[ListReading], object]) -> None:
        self._kit_chosen = readings[0]
        super().__init__(_("Are these the words?"), "🔤", Readings(readings, self._kit_choose), width=1080, tall=True)
        self.button(_("OK"), "yes", lambda: then(self._kit_chosen), default=True)
        self.button(_("Cancel"), "no")

    def _kit_choose(self, reading: ListReading) -> None:
        self._kit_chosen = reading
        self.layout()
