"""Choosing who is playing, and changing a child's name or animal."""

from __future__ import annotations

import math
from collections.abc import Callable, Sequence
from functools import lru_cache, partial

from playshelf.children.household import Household
from playshelf.children.profiles import Child
from playshelf.children.records import Records
from playshelf.shell.common.child_picker import ChildPicker
from playshelf.shell.common.long_list import LongList
from playshelf.shell.common.prompts import Prompts
from playshelf.shell.common.signature import Signature
from playshelf.shell.lock.admission import admit
from playshelf.translation import _
from playshelf.ui import Column, Dialog, Label, Rect, Widget

_GAP = 8
_LEAST_TILE, _LARGEST_TILE = 92, 160
_ROUND_THE_GRID = 290
"""The chooser's heading, totals and buttons."""


class ClassGrid(LongList):
    """Tiles that shrink until all of them fit the height that `room` gives. Only a very large class needs more."""

    def __init__(self, tiles: Sequence[Widget], room: Callable[[], float]) -> None:
        super().__init__(*tiles)
        self._room = room

    def _cells(self, width: float) -> list[Rect]:
        count, columns = len(self.children), max(1, int((width + _GAP) // (_LEAST_TILE + _GAP)))
        least = math.ceil(count / columns) * (_LEAST_TILE + _GAP)
        return _packed(Rect(0, 0, width, max(least, self._room())), count)

    def height_for(self, width: float) -> float:
        cells = self._cells(width)
        return cells[-1].bottom - cells[0].y if cells else 0

    def layout(self) -> None:
        cells = self._cells(self.rect.width)
        for tile, cell in zip(self.children, cells, strict=True):
            tile.place(cell.moved(self.rect.x, self.rect.y - cells[0].y))


@lru_cache(maxsize=8)
def _packed(room: Rect, count: int) -> list[Rect]:
    """One layout asks for it several times."""
    return room.pack(count, gap=_GAP, widest=_LARGEST_TILE)


def changing(
    household: Household, prompts: Prompts, child: Child, then: Callable[[], object], *, by_child: bool = False
) -> Signature:
    """The dialog that gives a child another name or animal. A name that a grown-up gave is behind the lock."""
    was_signed_in = household.passwords.is_signed_in(child)
    children, child = household.children, household.ready_for_a_name(child)
    if was_signed_in:  # She may have a new id.
        household.passwords.sign_in(child)

    def as_changed() -> Child:
        return next((each for each in children.all if each.id == child.id), child)

    def closed() -> None:
        if child.own_name not in ("", as_changed().own_name):
            children.note_former_name(child)
        then()

    def hand_to_grown_up() -> None:
        dialog.close()
        prompts.open(unlocked := changing(household, prompts, as_changed(), then))
        unlocked._name.take_focus()

    taken = {each.picture for each in children.all if each.id != child.id}
    unlock = partial(prompts.unlock, hand_to_grown_up) if by_child and child.named_by_grown_up else None
    dialog = Signature(child.own_name, child.picture, partial(children.change, child, by_child=by_child), taken, unlock)
    dialog._kit_closed = closed
    if by_child:
        dialog.reserve(household.passwords.holders(but=child))
    else:
        dialog.offer_recording()
    return dialog


def who_is_playing(
    household: Household, prompts: Prompts, changed: Callable[[], object], greet: Callable[[], object]
) -> None:
    children = household.children
    children.read_again()

    def switch(child: Child) -> None:
        dialog.close()
        children.switch_to(child)
        household.passwords.sign_in(child)
        changed()
        greet()

    def choose(child: Child) -> None:
        if child.id == playing.id and household.passwords.is_signed_in(child):
            switch(child)
        else:
            admit(household, prompts, child, partial(switch, child))

    def change(child: Child, *, by_child: bool) -> None:
        prompts.open(changing(household, prompts, child, changed, by_child=by_child))

    def add() -> None:
        switch(child := children.add(""))
        change(child, by_child=False)

    def room() -> float:
        return prompts.stage.rect.height - _ROUND_THE_GRID

    everyone, playing = children.all, children.playing
    body = Column(ChildPicker(household, everyone, choose, room, marked=playing), gap=4)
    total = Records(household).total(playing)
    if total.played and not children.settings(children.playing)["calm"]:
        text = _("Played: {played}    Won: {won}    Total score: {score}")
        body.add(Label(text.format(played=total.played, won=total.won, score=total.score), size=22))
    dialog = Dialog(_("Who is playing?"), "👋", body, width=760 if len(everyone) < 5 else 1340)
    dialog.button(_("OK"), "yes", default=True)
    dialog.button(_("Change me"), "✏️", partial(change, children.playing, by_child=True))
    dialog.button(_("New child"), "add", lambda: prompts.unlock(add))._kit_badge = "🔒"
    prompts.open(dialog)
