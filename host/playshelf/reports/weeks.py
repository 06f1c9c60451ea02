"""Weeks from Monday to Sunday by this computer's time zone, and lengths of time in words."""

from __future__ import annotations

import datetime
from dataclasses import dataclass

from playshelf.translation import _, cldr_locale


@dataclass(frozen=True, order=True)
class Week:
    monday: datetime.date

    @classmethod
    def of(cls, day: datetime.date) -> Week:
        return cls(day - datetime.timedelta(day.weekday()))

    @classmethod
    def now(cls) -> Week:
        return cls.of(datetime.date.today())

    def moved(self, weeks: int) -> Week:
        return Week(self.monday + datetime.timedelta(weeks=weeks))

    @property
    def start(self) -> int:
        """In milliseconds, as the journal has it."""
        return int(datetime.datetime.combine(self.monday, datetime.time()).timestamp()) * 1000

    @property
    def end(self) -> int | None:
        """This week has none, so that answers from a computer whose clock runs ahead are seen."""
        return self.moved(1).start if self < Week.now() else None

    @property
    def days(self) -> list[str]:
        return [(self.monday + datetime.timedelta(day)).isoformat() for day in range(7)]

    @property
    def label(self) -> str:
        """Its Monday, such as "Mar 9"."""
        from babel.dates import format_skeleton

        return format_skeleton("MMMd", self.monday, locale=cldr_locale() or "en")

    @property
    def title(self) -> str:
        near = {Week.now(): _("This week"), Week.now().moved(-1): _("Last week")}
        return near.get(self) or _("Week of {date}").format(date=self.label)


def minutes_in(seconds: float) -> int:
    """A little play is not shown as none."""
    return max(1, round(seconds / 60)) if seconds > 0 else 0


def show_time(seconds: float) -> str:
    hours, minutes = divmod(minutes_in(seconds), 60)
    return (_("{hours} h {minutes} min") if hours else _("{minutes} min")).format(hours=hours, minutes=minutes)
