"""Follows who is at the computer: asks while nobody has said, counts her time, and ends her turn."""

from __future__ import annotations

import math
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING, Protocol

from playshelf.children.household import Household
from playshelf.children.profiles import Child, has_played
from playshelf.clock.protocols import Timer
from playshelf.play.launch import Launch
from playshelf.plugins import companions
from playshelf.plugins.discovery import Installed
from playshelf.shell.attendance.time_counter import TimeCounter
from playshelf.shell.common.progress import Progress
from playshelf.shell.common.prompts import Prompts
from playshelf.shell.common.routes import Routes
from playshelf.translation import _, language
from playshelf.ui import Dialog, Widget

if TYPE_CHECKING:
    from playshelf.shell.attendance.last_minutes import LastMinutes
    from playshelf.shell.attendance.who_screen import WhoScreen
    from playshelf.shell.frame.visit import Visit

_SIGN_OUT_SECONDS = 300
_READ_EVERY = 50
Wish = tuple[Installed, Launch]


class Screens(Routes, Protocol):
    """What is asked of the shell."""

    visit: Visit | None

    @property
    def with_a_grown_up(self) -> bool: ...

    def back_to_menu(self) -> None: ...

    def greet(self, *, at_the_start: bool = False) -> None: ...


class Attendance:
    def __init__(self, household: Household, prompts: Prompts, screens: Screens) -> None:
        self._household, self._prompts, self._stage, self._screens = household, prompts, prompts.stage, screens
        self._children, self._passwords, self._limits = household.children, household.passwords, household.limits
        self.counter = TimeCounter(prompts.stage, household.journal, household.limits)
        self.asks_who = True
        """If not, whoever played last is taken to be here, unless she has a password or her turn was ended."""
        self._turn_ended = False
        self._who: WhoScreen | None = None
        self._wish: Wish | None = None
        """The activity that opens once someone has said who she is."""
        self._last_minutes: LastMinutes | None = None
        self._read_at, self._on_menu_since = -math.inf, 0.0
        self._sign_out_timer: Timer | None = None
        self._been = ""

    @property
    def has_player(self) -> bool:
        child = self._children.playing
        if self._passwords.is_signed_in(child):
            return True
        is_plain = not (self._turn_ended or self._passwords.of(child))
        if is_plain and not (self.asks_who and self._children.all[1:]):
            if self._has_been(child):  # A computer that nobody has played on asks as soon as it has a class.
                self._passwords.sign_in(child)
            return True
        return False

    @property
    def is_asking(self) -> bool:
        return self._stage.screen is self._who

    def start(self, opening: Callable[[], object], *, named: bool = False, newcomer: str = "") -> None:
        """With `named`, the child who is playing need not be picked. A `newcomer` is added once the lock is open."""
        child = self._children.playing
        self._turn_ended = bool(newcomer)
        if named and not (newcomer or self._passwords.of(child)):
            self._passwords.sign_in(child)
        opening()
        if self.is_asking and newcomer:
            self._prompts.unlock(lambda: self._come_in(self._children.named(newcomer) or self._children.add(newcomer)))
        elif self.is_asking and not self._stage.dialogs and (named or not self._children.all[1:]):
            self._choose(child)
        elif not (self.is_asking or self._screens.visit):
            self._screens.greet(at_the_start=True)

    def sign_in(self) -> None:
        """The child who is playing, with no question asked."""
        self._passwords.sign_in(self._children.playing)
        self._turn_ended = False

    def show(self, menu: Widget) -> None:
        """The menu, or "Who is playing?" in its place."""
        self._read_at, self._on_menu_since = -math.inf, self._stage.clock.now
        if self.has_player:
            self._who = self._wish = None
            self._stage.show(menu)
            return
        from playshelf.shell.attendance.who_screen import WhoScreen

        self._who = WhoScreen(
            self._household, self._choose, partial(self._prompts.unlock, self._screens.visit_grown_ups)
        )
        self._who.icon = self._wish[0].icon if self._wish else self._who.icon
        self._stage.show(self._who)
        self._who.arrived()
        if not self._turn_ended:
            self._prompts.say(_("Who is playing?"))

    def refresh(self) -> None:
        """After children or their records have arrived from elsewhere."""
        self._read_at = -math.inf
        self._refresh_who()

    def _refresh_who(self) -> None:
        if self._who and self.is_asking:
            self._who.refresh()

    def lets_into(self, installed: Installed, launch: Launch) -> bool:
        """If not, something else is on screen now, and the activity may follow it."""
        if not self.has_player:
            self._wish = installed, launch
            self._screens.back_to_menu()
        elif self._limits.has_run_out(child := self._children.playing):
            self._say_goodbye(child, (installed, launch))
        else:
            self.counter.someone_is_here()
            return True
        return False

    def _choose(self, child: Child) -> None:
        from playshelf.shell.lock.admission import admit

        self._children.read_again()
        if now := next((each for each in self._children.all if each.id == child.id), None):
            admit(self._household, self._prompts, now, partial(self._come_in, now))
        self.refresh()

    def _come_in(self, child: Child, wish: Wish | None = None) -> None:
        wish, spoken = wish or self._wish, language()
        self._children.switch_to(child, remember=child.id != self._children.playing.id)
        self.sign_in()
        self._screens.apply_settings()
        self._screens.home()
        if wish and wish[0].spec.id not in child.hidden:
            installed, launch = wish
            self._screens.enter(installed, launch if language() == spoken else replace(launch, content=None))
        else:
            self._screens.greet()

    def follow(self) -> None:
        """After anything may have changed."""
        visit = self._screens.visit
        if self._screens.with_a_grown_up:
            self.counter.follow("", ())
            return
        self._read_time()
        if self.is_asking:
            self.counter.follow("", ())
            return
        children = [visit.session.child, *visit.host.seats_here.friends] if visit else [self._children.playing]
        # A profile that nobody has been stays free of records, so that a class list or a backup can replace it.
        counted = [child.id for child in children if visit or self._has_been(child)]
        must_stop = self._must_stop(children, visit)
        self.counter.follow(visit.session.spec.id if visit else "", counted)
        if must_stop:
            self._say_goodbye(children[0])
        elif not (visit or any(isinstance(dialog, Progress) for dialog in self._stage.dialogs)):
            self._follow_menu()

    def _has_been(self, child: Child) -> bool:
        if child.own_name or (self._been != child.id and has_played(child.id)):
            self._been = child.id
        return self._been == child.id

    def _read_time(self) -> None:
        """It needs no timer: the counter's wakes the window for as long as anyone plays."""
        if (now := self._stage.clock.now) - self._read_at >= _READ_EVERY:
            self._read_at = now
            if self._limits.in_use:
                self.counter.clock.work(self._limits.read, lambda _nothing: self._refresh_who())

    def _must_stop(self, children: list[Child], visit: Visit | None) -> bool:
        if not self._last_minutes and any(map(self._limits.minutes_of, children)):
            from playshelf.shell.attendance.last_minutes import LastMinutes

            self._last_minutes = LastMinutes(self._limits, self._prompts, self.counter)
        return self._last_minutes is not None and self._last_minutes.is_goodbye(children, visit)

    def _follow_menu(self) -> None:
        def wake() -> None:
            self._sign_out_timer = None

        left = max(self._stage.last_input, self._on_menu_since) + _SIGN_OUT_SECONDS - self._stage.clock.now
        if not self.has_player:
            if not self._stage.dialogs:
                self._screens.home()
        elif self._sign_out_timer or not self._passwords.in_use:
            return
        elif left > 1e-3:
            self._sign_out_timer = self.counter.clock.after(left, wake)
        else:
            self._end_turn()

    def _end_turn(self) -> None:
        for dialog in reversed(self._stage.dialogs[:]):  # Closing is what keeps a name that was typed into one.
            if isinstance(dialog, Dialog):
                dialog.close()
        if self._last_minutes:
            self._last_minutes.forget()
        self._passwords.sign_in(None)
        self._turn_ended, self._wish = True, None
        self._screens.back_to_menu()
        self.counter.follow("", ())

    def _say_goodbye(self, child: Child, wish: Wish | None = None) -> None:
        from playshelf.shell.lock.goodbye import Goodbye

        companions.stop(children=[child.id])
        self._end_turn()
        self._prompts.open(Goodbye(self._household, self._prompts, child, partial(self._come_in, child, wish)))
