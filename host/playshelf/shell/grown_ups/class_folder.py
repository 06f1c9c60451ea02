"""The page that shares a class between computers, and shows when each was last heard from."""

from __future__ import annotations

import time
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

from playshelf.sharing.classroom import computers, label, membership
from playshelf.sharing.classroom.computers import Computer
from playshelf.sharing.classroom.membership import Membership
from playshelf.shell.grown_ups import places
from playshelf.shell.grown_ups.area import GrownUps, Page
from playshelf.shell.grown_ups.cards import note, task_card
from playshelf.translation import N_, _
from playshelf.ui import Button, Canvas, Column, Dialog, Rect, Row, theme

_AWAKE_SECONDS = 15 * 60
"""One that is running leaves a note every ten minutes."""


class _ComputerButton(Button):
    def __init__(self, area: GrownUps, computer: Computer) -> None:
        super().__init__(computer.name, "💻", partial(_rename if computer.is_this else _ask_to_forget, area, computer))
        self._computer = computer

    def draw_face(self, canvas: Canvas) -> Rect:
        computer = self._computer
        is_awake = computer.is_this or time.time() - computer.heard < _AWAKE_SECONDS
        canvas.box(self.rect, theme.WHITE, radius=theme.RADIUS, shadow=self.hovered)
        picture, words = self.rect.inset(16, 12).cut_left(60, 16)
        with canvas.moved(opacity=1 if is_awake else 0.5):
            canvas.picture(self.icon, picture)
        canvas.picture("✅" if is_awake else "💤", Rect.around(picture.x + 54, picture.y + 52, 28))
        if computer.is_this:
            pencil, words = words.cut_right(28, 4)
            canvas.picture("✏️", pencil)
        name, when = words.cut_top(words.height * 0.55)
        canvas.text(computer.name, name, size=24, bold=True, align="left")
        heard = _("This computer") if computer.is_this else computer.heard_in_words
        canvas.text(heard, when, size=theme.SMALL_TEXT, colour=theme.SOFT_INK, align="left")
        return self.rect


def _build(area: GrownUps) -> Column:
    if not (member := membership.read()):
        return _invitation(area)
    if not (area.routes.class_sync.outcome or area.routes.class_sync.is_running):
        area.routes.class_sync.start()  # A command has joined since the window opened.
    known = [_ComputerButton(area, each) for each in computers.known(member)]
    alone = [] if known[1:] else [note(_("On each other computer, open this page and press Join."))]
    return Column(_status(area, member), Row(*known, width=290, height=88, gap=10), *alone)


def _invitation(area: GrownUps) -> Column:
    def choose(caption: str, *, shares: bool) -> None:
        places.choose_folder(area, partial(_take_folder, area, shares=shares), caption, "🏫")

    sharing = task_card(
        "🏫",
        _("One class on all the computers"),
        _("Choose a folder that they all can reach: a network drive, a synced folder or a USB stick."),
        _("Do this once, on the computer that has the class."),
        Button(_("Share"), "📤", partial(choose, _("Share here"), shares=True), colour=theme.PALE_GREEN),
    )
    joining = task_card(
        "💻",
        _("Join a class"),
        _("Choose the folder that the class was shared to, or drop it on this window."),
        _("Do this once on each other computer. You need the pass phrase."),
        Button(_("Join"), "📥", partial(choose, _("Join here"), shares=False)),
    )
    return Column(sharing, joining)


def _take_folder(area: GrownUps, folder: Path, *, shares: bool) -> None:
    """Imported late, since the rest of the area has no need of the ciphers."""
    from playshelf.shell.grown_ups import class_joining

    (class_joining.share if shares else class_joining.join)(area, folder)


def _status(area: GrownUps, member: Membership) -> Column:
    outcome = area.routes.class_sync.outcome
    icon, title, text = "🔄", _("Syncing…"), ""
    if outcome and (problem := outcome.problem):
        icon, title, text = "🔌" if outcome.is_away else "⚠️", problem.cause, problem.mend
    elif outcome and outcome.awaited:
        icon, title, text = "⏳", outcome.awaited_in_words, _("The rest is up to date.")
    elif outcome:
        icon, title, text = "✅", _("Up to date"), _("Changes flow both ways by themselves.")
    if outcome and outcome.is_away:
        find = partial(places.choose_folder, area, partial(_find, area), _("It is here"), "🏫")
        first = Button(_("Find it"), "📂", find)
    else:
        first = Button(_("Sync now"), "🔄", partial(_sync_now, area), colour=theme.PALE_GREEN)
    remark = outcome.problem.file if outcome and outcome.problem else str(member.root)
    leave = Button(_("Leave class"), "🚪", partial(_ask_to_leave, area))
    return Column(task_card(icon, title.rstrip("."), text, remark, first, leave))


def _sync_now(area: GrownUps) -> None:
    area.routes.class_sync.start()
    area.routes.class_sync.outcome = None
    area.refresh()


def _find(area: GrownUps, folder: Path) -> None:
    from playshelf.sharing.classroom.joining import find_again

    area.slowly(partial(find_again, folder), lambda _nothing: _sync_now(area))


def _ask_to_leave(area: GrownUps) -> None:
    from playshelf.sharing.classroom.joining import leave
    from playshelf.sharing.classroom.sync import Outcome, Sync

    def left(outcome: Outcome) -> None:
        area.routes.class_sync.start()
        area.refresh()
        unsent = _("Its latest changes could not be sent. Joining again sends them.") if outcome.problem else ""
        area.prompts.tell(f"{_('This computer has left the class. It keeps all that it has.')} {unsent}".strip(), "🚪")

    text = _("It keeps all that it has, and so do the others. Nothing more flows between them.")
    go = partial(area.slowly, partial(leave, Sync()), left)
    area.stage.open(Dialog.question(_("Take this computer out?"), _("Leave class"), "🚪", go, text))


def _rename(area: GrownUps, computer: Computer) -> None:
    def rename(name: str) -> None:
        if member := membership.read():
            area.slowly(partial(membership.save, replace(member, name=name[:40])), lambda _nothing: _sync_now(area))

    area.stage.open(Dialog.naming(_("This computer's name"), computer.name, rename, computer.name))


def _ask_to_forget(area: GrownUps, computer: Computer) -> None:
    text = _("If it is gone for good, take it off this list. It comes back if it syncs again.")
    forget = partial(area.slowly, partial(computers.hide, computer.id), lambda _nothing: area.refresh())
    question = Dialog.question(computer.name, _("Take off"), "🗑️", forget, text)
    area.stage.open(question)


def _drop(area: GrownUps, paths: Sequence[Path]) -> bool:
    """A class's folder is known on any page. On this one, any other folder is meant for sharing to."""
    meant = [
        *filter(label.is_class, paths),
        *(filter(Path.is_dir, paths) if area.page is PAGE and not paths[1:] else ()),
    ]
    if not meant:
        return False
    folder = meant[0].parent if meant[0].name == label.FILE else meant[0]
    has_class = label.is_class(label.root_in(folder))
    if places.make_way(area):
        area.turn_to(PAGE)
        if has_class and membership.read():
            _find(area, folder)
        else:
            _take_folder(area, folder, shares=not has_class)
    return True


PAGE = Page(
    caption=N_("Class folder"),
    icon="🏫",
    help=N_(
        "Children, groups, set work, content, saved work and records flow between the computers through one folder. "
        "Each computer has a full copy, so play goes on while the folder is away. Nothing in it can be read without "
        "the pass phrase. Plugins, the PIN and the volume stay with each computer."
    ),
    build=_build,
    drop=_drop,
    follows="syncs",
)
