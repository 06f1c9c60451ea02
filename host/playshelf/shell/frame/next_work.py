"""The way on from set work that has just been done to the next that is still to do."""

from __future__ import annotations

from functools import partial

from playshelf.play.session import Session
from playshelf.play.shelf_work import ShelfWork, shelf_work
from playshelf.shell.common.activity_tile import TILE
from playshelf.shell.common.routes import Routes
from playshelf.shell.common.work_tile import PIN, WorkTile
from playshelf.shell.frame.next_button import NextButton
from playshelf.translation import _
from playshelf.ui import Button, Dialog, TileDialog


def next_work(session: Session) -> ShelfWork | None:
    """None unless this game was set work."""
    if not (session.work.was_ticked or (session.launch.as_work and session.outcome and session.outcome.won)):
        return None
    hers = shelf_work(session.household, session.services.catalogue, session.child)
    return next((each for each in hers if not each.done), None)


def next_button(work: ShelfWork, routes: Routes) -> Button:
    enter = partial(routes.enter, work.installed, work.launch)
    button = NextButton(enter, work.installed.icon)
    button._kit_badge = PIN
    return button


def next_dialog(work: ShelfWork, routes: Routes) -> Dialog:
    """For a win that has no card, since the child may want to stay with what she has made."""
    tile = WorkTile(work, partial(routes.enter, work.installed, work.launch))
    dialog = TileDialog(_("Next"), PIN, [tile], TILE, width=480, way_out=_("Later"))
    dialog._kit_default = tile
    return dialog
