"""The dialog about a set: who made it, and which of its games to play."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from playshelf import Translator, in_language
from playshelf.ui import Canvas, Column, Dialog, Label, Row, Tile, Widget, theme
from playshelf_pairs.cards import About, CardSet, Scenario
from playshelf_pairs.dealing import Deal, scenarios_to_offer
from playshelf_pairs.scenery import LoadedBackdrop

_ = Translator(__name__)


def has_more_to_tell(cards: CardSet) -> bool:
    return cards.about != About() or len(scenarios_to_offer(cards)) > 1


class _OnBackdrop(Column):
    """The set's own background, made as much paler as it asks."""

    def __init__(self, painted: LoadedBackdrop | None, *lines: Widget) -> None:
        super().__init__(Label(""), *lines, Label(""), gap=2)
        self._painted = painted

    def draw(self, canvas: Canvas) -> None:
        if self._painted:
            self._painted.draw(canvas, self.rect, radius=0)
            canvas.box(self.rect, (255, 255, 255, self._painted.backdrop.light))


class _Opening(Widget):
    def __init__(self, markup: str) -> None:
        super().__init__()
        self._markup = markup

    def height_for(self, width: float) -> float:
        return min(420, 90 + len(self._markup) * 0.7)

    def draw(self, canvas: Canvas) -> None:
        canvas.markup(self._markup, self.rect, zoom=1.5)


def title_of(scenario: Scenario) -> str:
    return in_language(scenario.title) or _("Game {number}").format(number=scenario.number)


def opening_dialog(scenario: Scenario) -> Dialog:
    return Dialog.message(title_of(scenario), "💬", _Opening(in_language(scenario.begin_text)), width=860)


def about_dialog(deal: Deal, painted: LoadedBackdrop | None, choose: Callable[[Scenario], None]) -> Dialog:
    def play(scenario: Scenario) -> None:
        dialog.close()
        choose(scenario)

    about, scenarios = deal.set.about, scenarios_to_offer(deal.set)
    facts = {
        _("Author"): about.author,
        _("Email"): about.email,
        _("Website"): about.website,
        _("Version"): about.version,
    }
    body = Column()
    if len(scenarios) > 1:
        tiles = [
            Tile(title_of(each), "🧩" if each.different else "🍒", partial(play, each), selected=each is deal.scenario)
            for each in scenarios
        ]
        body.add(Row(*tiles, width=250, height=150))
    if lines := [Label(f"{title}: {text}", colour=theme.INK) for title, text in facts.items() if text]:
        body.add(_OnBackdrop(painted, *lines))
    dialog = Dialog.message(in_language(deal.set.title), "ℹ️", body, width=900)
    return dialog
