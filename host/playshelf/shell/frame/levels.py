"""An activity's levels as stars and as a row of buttons, and the bookmarks on what is waiting."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial

from playshelf.contract.spec import ActivitySpec, LadderStep
from playshelf.library.library import Offer
from playshelf.play.session import Session
from playshelf.translation import _
from playshelf.ui import Button, Canvas, Rect, Row, theme


def has_bookmark(session: Session, offer: Offer) -> bool:
    """Whether a game with this item of the activity's content is waiting, or it is itself unfinished work."""
    return bool(session.waiting_levels(offer)) or is_unfinished_work(session, offer)


def is_unfinished_work(session: Session, offer: Offer | None) -> bool:
    kind = session.content.kind
    return bool(kind and offer and not offer.package and kind.is_unfinished_work(offer.source))


def badges(spec: ActivitySpec, level: int) -> list[str]:
    if level > len(spec.levels):
        return ["🛠️"] if spec.custom_level else []
    return ["⭐"] * level


class LevelButton(Button):
    def __init__(self, level: int, badges: list[str], about: str, action: Callable[[], object]) -> None:
        super().__init__(_("Level {number}").format(number=level), "⭐", action)
        self.level, self._badges, self.about = level, badges, about
        self._said = about

    def _kit_said_aloud(self) -> Sequence[str]:
        return [self._said if self.about == self._said else self.caption]

    def draw_face(self, canvas: Canvas) -> Rect:
        canvas.box(self.rect, theme.PALE_GREEN if self.selected else theme.WHITE, radius=theme.RADIUS, shadow=True)
        stars, words = self.rect.inset(10, 8).cut_top(52)
        count, stars = len(self._badges), stars.inset(30 if self._kit_bookmarked else 0, 0)
        for badge, place in zip(
            self._badges, Rect.around(*stars.centre, min(stars.width, count * 50), 46).cells(count), strict=True
        ):
            canvas.picture(badge, place)
        canvas.text(self.about, words, size=theme.SMALL_TEXT)
        return self.rect


def level_row(session: Session, choose: Callable[[int], object]) -> Row:
    spec = session.spec
    lines = [session.translate(line) for line in (*spec.levels, spec.custom_level) if line]
    buttons = [
        LevelButton(level, badges(spec, level), line, partial(choose, level)) for level, line in enumerate(lines, 1)
    ]
    row = Row(*buttons, width=222 if len(lines) < 4 else 168 if len(lines) < 5 else 130, height=122)
    mark_levels(row, session)
    return row


def stars_for_steps(session: Session, choose: Callable[[int, LadderStep], object]) -> list[LevelButton]:
    """For an activity with no levels. Each leads to her own step in its third of the ladder, or else to the first."""
    ladder, buttons = session.course.ladder, []
    for number, steps in enumerate(ladder.thirds(), 1):
        step = ladder.place if ladder.place in steps else steps[0]
        buttons.append(button := LevelButton(number, ["⭐"] * number, "", partial(choose, 1, step)))
        button.about, button.selected = session.translate(step.title), session.course.step_for(1) in steps
    return buttons


def mark_levels(row: Row, session: Session) -> None:
    """Selects the session's level, and puts a bookmark on each at which a game with its content is waiting.

    A level's line is the title of the step that it would deal.
    """
    waiting = {game.choice for game in session.waiting_games}
    for button in row.children:
        assert isinstance(button, LevelButton)
        button.selected = button.level == session.level
        if button.level <= len(session.spec.levels):
            step = session.course.step_for(button.level)
            button.about = session.translate(
                step.title if step and step.rules else session.spec.levels[button.level - 1]
            )
        button._kit_bookmarked = (button.level, session.content.key) in waiting
