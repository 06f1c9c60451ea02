"""The dialog in which a grown-up sets the daily time limit of children and of their groups."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from functools import partial

from playshelf.children.groups import Group
from playshelf.children.name_order import by_name
from playshelf.children.profiles import Child
from playshelf.children.time_limits import NO_LIMIT
from playshelf.shell.grown_ups.area import GrownUps
from playshelf.shell.grown_ups.cards import heading, note
from playshelf.shell.lock.goodbye import in_minutes, more_time
from playshelf.translation import _
from playshelf.ui import Choice, Column, Dialog, Widget

_USUAL_MINUTES = (10, 15, 20, 30, 45, 60, 90, 120)
_MOST_NAMED = 40


def _choice(stored: Iterable[int | None], changed: Callable[[int | None], object], *, in_a_group: bool) -> Choice:
    """Where those stored differ, none is marked."""
    values = {NO_LIMIT if each is None and not in_a_group else each for each in stored}
    options = {"group": _("As the group")} if in_a_group else {}
    options[str(NO_LIMIT)] = _("No limit")
    options |= {str(minutes): in_minutes(minutes) for minutes in sorted({*_USUAL_MINUTES, *filter(None, values)})}

    def choose(option: str) -> None:
        # A child in no group who has no limit still follows a group that she joins later.
        changed(int(option) if option != "group" and (in_a_group or int(option)) else None)

    only, *others = values
    return Choice("" if others else "group" if only is None else str(only), options, choose)


class LimitsDialog(Dialog):
    def __init__(self, area: GrownUps, children: Sequence[Child], whom: str) -> None:
        self._limits, self._children = area.household.limits, children
        groups = by_name({group for child in children if (group := area.household.groups.of(child))})
        self._limits.read()
        own = _choice(map(self._limits.own_minutes, children), self._set_own, in_a_group=bool(groups))
        parts: list[Widget] = [heading(whom), own]
        for group in groups:
            choice = _choice([self._limits.group_minutes(group)], partial(self._set_group, group), in_a_group=False)
            parts += [heading(_("For the group {name}").format(name=group.name)), choice]
        self._today = note("")
        if area.household.children.all[1:] and not all(map(area.household.passwords.of, area.household.children.all)):
            parts.append(note(_("A child whose time is over can still pick another child who has no password.")))
        super().__init__(_("Time each day"), "⏳", Column(*parts, heading(_("Today")), self._today, gap=8), width=1240)
        self.button(_("OK"), "yes", default=True)
        self._more = self.button(
            _("More time"), "⏳", lambda: area.stage.open(more_time(area.household, children, self._show)), closes=False
        )
        self._show()

    def _set_own(self, minutes: int | None) -> None:
        self._limits.set_for(self._children, minutes)
        self._show()

    def _set_group(self, group: Group, minutes: int | None) -> None:
        self._limits.set_for_group(group, minutes or NO_LIMIT)
        self._show()

    def _show(self) -> None:
        lines = [self._day_of(child) for child in self._children[:_MOST_NAMED]]
        if (more := len(self._children) - _MOST_NAMED) > 0:
            lines.append(_.plural("And {count} more.", "And {count} more.", more))
        self._today.text = "\n".join(lines)
        self._more.enabled = any(map(self._limits.minutes_of, self._children))

    def _day_of(self, child: Child) -> str:
        played = in_minutes(round(self._limits.seconds_played(child) / 60))
        if not self._limits.minutes_of(child):
            return _("{name}: {played} played").format(name=child.name, played=played)
        left = in_minutes(round(max(0, self._limits.seconds_left(child)) / 60))
        return _("{name}: {played} played, {left} left").format(name=child.name, played=played, left=left)
