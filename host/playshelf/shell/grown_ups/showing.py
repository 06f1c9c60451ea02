"""Ticking the activities and the content that show, for one child or several at once."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from functools import cached_property, partial
from typing import Any

from playshelf.children.content_rules import Rule, key_of
from playshelf.children.profiles import Child
from playshelf.library import library
from playshelf.library.library import Offer
from playshelf.media.content_kind import ContentKind
from playshelf.play.content_choice import playable_among
from playshelf.plugins import companions
from playshelf.plugins.discovery import Installed
from playshelf.shell.common.activity_tile import ActivityTile
from playshelf.shell.grown_ups.area import GrownUps
from playshelf.shell.grown_ups.cards import note
from playshelf.shell.grown_ups.child_settings import SharedLine, draw_mixed, whom
from playshelf.shell.requester.thumbnails import OfferTile
from playshelf.translation import Translator, _
from playshelf.ui import Button, Canvas, Column, Dialog, Gallery, Line, Rect, Row, Switch, Widget, theme


def _agreed(answers: Iterable[bool]) -> bool | None:
    """None if they differ."""
    different = set(answers)
    return different.pop() if len(different) == 1 else None


class _Ticked(Widget):
    """Shows a tile as ticked, faded or mixed. A click ticks it for all, or if it is ticked, for none."""

    def __init__(self, tile: Button, state: Callable[[], bool | None], change: Callable[[bool], object]) -> None:
        super().__init__(tile)
        self._tile, self._state = tile, state
        tile.action = lambda: change(not state())

    def layout(self) -> None:
        self._tile.place(self.rect)

    def _kit_paint(self, canvas: Canvas) -> None:
        state = self._state()
        self._tile.selected = bool(state)
        with canvas.moved(opacity=0.45 if state is False else 1):
            super()._kit_paint(canvas)
        if state is None:
            draw_mixed(canvas, Rect(self.rect.right - 92, self.rect.y - 4, 96, 28))


def _add_buttons(dialog: Dialog, change_all: Callable[[bool], object]) -> None:
    dialog.button(_("OK"), "yes", default=True)
    dialog.button(_("Show all"), "👀", partial(change_all, True), closes=False)
    dialog.button(_("Hide all"), "🙈", partial(change_all, False), closes=False)


def choose_activities(area: GrownUps, chosen: Sequence[Child]) -> None:
    def state(activity: str) -> bool | None:
        return _agreed(activity not in child.hidden for child in children.all if child.id in ids)

    def change(activities: Sequence[str], shown: bool) -> None:
        children.show(chosen, activities, shown)
        for launch in companions.running():
            if not shown and launch.activity in activities and launch.child in ids:
                companions.stop(launch.activity)

    children, ids = area.household.children, {child.id for child in chosen}
    every = {each.spec.id: each for each in area.catalogue.activities}
    tiles = [_Ticked(ActivityTile(every[id], str), partial(state, id), partial(change, [id])) for id in every]
    words = note(_("The ticked activities are on the shelf. One that is installed later shows for everyone."))
    dialog = Dialog(
        whom(chosen), "🎈", Column(words, Row(*tiles, width=164, height=193)), width=1100, closed=area.refresh
    )
    _add_buttons(dialog, partial(change, list(every)))
    area.stage.open(dialog)


def choose_content(area: GrownUps, chosen: Sequence[Child]) -> None:
    def look(installed: Installed, kind: ContentKind[Any]) -> None:
        def offers() -> list[Offer]:
            every = library.offers(kind, area.catalogue.packs_for(installed.spec.id, kind))
            return playable_among(every, kind)

        area.slowly(offers, lambda found: area.stage.open(_ContentDialog(area, chosen, installed, kind, found)))

    def ask(users: Sequence[tuple[Installed, ContentKind[Any]]]) -> None:
        tiles = [ActivityTile(each, partial(look, each, kind)) for each, kind in users]
        body = Column(note(_("Choose an activity, then tick what shows in it.")), Row(*tiles, width=164, height=193))
        area.stage.open(Dialog.message(whom(chosen), "🖼️", body, width=1100))

    area.slowly(area.catalogue.content_users, ask)


class _ContentDialog(Dialog):
    def __init__(
        self, area: GrownUps, chosen: Sequence[Child], installed: Installed, kind: ContentKind[Any], offers: list[Offer]
    ) -> None:
        self._shown, self._activity = area.household.content_rules, installed.spec.id
        self._ids, self._kind, self._offers = [child.id for child in chosen], kind, offers
        self._rule = self._shown.rule(self._activity, self._ids)
        later = self._rule.later
        line = Line(_("Also show what is added later"), Switch(bool(later), self._set_later), "📥")
        self._later = SharedLine(line, later is None)
        words = _("A child's own work always shows. With nothing ticked, one built-in item shows, so there is a game.")
        self._foot = Column(self._later, note(words), gap=4)
        title = f"{Translator(installed.package)(installed.spec.title)} · {whom(chosen)}"
        gallery = Gallery(len(offers), self._tile, width=160, aspect=0.92)
        super().__init__(title, installed.icon, gallery, width=1900, tall=True)
        self.replace(self._kit_body, self._foot, self._kit_buttons)
        _add_buttons(self, lambda shown: self._show(self._keys, shown))

    @cached_property
    def _keys(self) -> list[str]:
        return [key_of(offer) for offer in self._offers]

    def _tile(self, index: int) -> Widget:
        key, tile = key_of(self._offers[index]), OfferTile(self._offers[index], self._kind, str, even_broken=True)
        return _Ticked(tile, lambda: self._rule.shows(key), partial(self._show, [key]))

    def _show(self, keys: Sequence[str], shown: bool) -> None:
        self._change(lambda rule: rule.showing(keys, shown))

    def _set_later(self, later: bool) -> None:
        self._later.mixed = False
        self._change(lambda rule: rule.with_later(later, self._keys))

    def _change(self, change: Callable[[Rule], Rule]) -> None:
        self._rule = self._shown.change(self._activity, self._ids, change)

    def layout(self) -> None:
        super().layout()
        room = self._kit_body.rect
        foot, gallery = room.cut_bottom(self._foot.height_for(room.width - theme.GAP), 8)
        self._foot.place(foot.inset(theme.GAP / 2, 0))
        self._kit_body.place(gallery)
