"""The page of settings: the computer's in groups, and each activity's behind its tile."""

from __future__ import annotations

import os
import sys
from functools import partial

from playshelf.shell.common.settings_form import form_lines
from playshelf.shell.grown_ups.area import GrownUps, Page
from playshelf.shell.grown_ups.cards import note
from playshelf.shell.grown_ups.child_settings import activity_tiles, aid_lines, own_lines, whom
from playshelf.shell.grown_ups.pin import pin_lines
from playshelf.shell.grown_ups.sound_recordings import letter_sounds_line
from playshelf.translation import N_, _
from playshelf.ui import Button, Canvas, Choice, Column, Line, Rect, Row, Widget, theme

_SOUND, _CHILD, _ACTIVITIES, _LOCK = N_("Sound and voice"), N_("Level and language"), N_("Activities"), N_("Lock")
_SCREEN, _AIDS = N_("Screen and kiosk"), N_("Seeing and pressing")
GROUPS: dict[str, tuple[str, tuple[str, ...], str]] = {
    _SOUND: ("🔊", ("sound", "effects", "music", "voice", "speech"), ""),
    _SCREEN: (
        "🖥️",
        ("fullscreen", "less-motion", "kiosk"),
        N_("A kiosk fills the screen, holds the keyboard and keeps pets indoors. To leave it, press Quit below."),
    ),
    N_("Fewer questions"): (
        "⏩",
        ("skip-about", "skip-level", "skip-confirm"),
        N_("With the first two on, a tile leads straight into level 1. The third leaves a game without asking."),
    ),
    _CHILD: ("🌍", (), N_("To choose for only some of the children, tick them on the Children page.")),
    _AIDS: ("🔘", (), N_("With one switch, Space or Enter presses. With two, Space moves on and Enter presses.")),
    _ACTIVITIES: ("🎈", (), N_("Choose an activity to see its settings.")),
    N_("Network"): (
        "🌐",
        ("network", "network-port"),
        N_("While this is off, Playshelf sends nothing and listens for nothing."),
    ),
    _LOCK: ("🔒", (), ""),
}
"""Each caption with its picture, the computer's settings that it holds, and a note."""


class _Tab(Button):
    def draw_face(self, canvas: Canvas) -> Rect:
        canvas.box(self.rect, theme.PALE_GREEN if self.selected else theme.PLATE, radius=theme.RADIUS)
        picture, words = self.rect.inset(8, 14).cut_top(40)
        canvas.picture(self.icon, picture)
        canvas.text(self.caption, words, size=theme.SMALL_TEXT, bold=True)
        return self.rect


def _build(area: GrownUps) -> Column:
    group = str(area.memory.get("settings group", _SOUND))
    tabs = [
        _Tab(_(caption), icon, partial(_choose, area, "settings group", caption), selected=caption == group)
        for caption, (icon, _ids, _note) in GROUPS.items()
    ]
    _icon, ids, words = GROUPS[group]
    lines = form_lines(area.household.settings, _, lambda _id: area.routes.apply_settings(), only=ids)
    if group == _LOCK:
        lines = pin_lines(area)
    lines = [*(lines or _for_children(area, group)), *([note(_(words))] if words else [])]
    if group == _SOUND:
        lines.append(letter_sounds_line(area))
    if group == _SCREEN:
        lines.append(note(_kiosk_limits()))
    return Column(Row(*tabs, width=138, height=120, gap=6), Column(*lines, gap=8), gap=14)


def _kiosk_limits() -> str:
    if sys.platform == "win32":
        return _("It holds the Windows key and Alt+Tab. It cannot hold Ctrl+Alt+Del, Windows+L or touch gestures.")
    if sys.platform == "darwin":
        return _("It holds Cmd+Tab and Cmd+Q. It cannot hold Force Quit, Spotlight or trackpad gestures.")
    if os.environ.get("WAYLAND_DISPLAY"):
        return _(
            "This desktop uses Wayland, where a kiosk cannot hold the desktop's own keys, such as Alt+Tab or Super."
        )
    return _("It holds Alt+Tab and Super. It cannot hold Ctrl+Alt with F1 to F12, or the power button.")


def _for_children(area: GrownUps, group: str) -> list[Widget]:
    choice = str(area.memory.get("settings for", "one"))
    everyone = area.household.children.all
    children = everyone if choice == "all" else [area.household.children.playing]
    options = {"one": whom([area.household.children.playing]), "all": _("For everyone")}
    line = Line(_("Whose settings"), Choice(choice, options, partial(_choose, area, "settings for")), "🧒")
    whose = [line] if len(everyone) > 1 else []
    if group == _CHILD:
        return [*whose, *own_lines(area, children, area.refresh)]
    if group == _AIDS:
        return [*whose, *aid_lines(area, children)]
    return [*whose, activity_tiles(area, children)]


def _choose(area: GrownUps, what: str, choice: str) -> None:
    area.memory[what] = choice
    area.refresh()


PAGE = Page(caption=N_("Settings"), icon="⚙️", help=N_("Each change is kept at once."), build=_build)
