"""Draws what the card says of how a lesson is going: a remark on the last key, progress, or the result."""

from __future__ import annotations

from playshelf import N_, Translator
from playshelf.ui import Canvas, Rect, theme
from playshelf_music.exercise import Exercise, Guide
from playshelf_music.timing import Mark

_ = Translator(__name__)

MARKS = {Mark.EARLY: ("🐇", N_("Early")), Mark.ON_TIME: ("⭐", N_("On time!")), Mark.LATE: ("🐢", N_("Late"))}


def draw_remarks(canvas: Canvas, rect: Rect, exercise: Exercise) -> None:
    if exercise.done and exercise.is_scored:
        return
    bar, words = rect.cut_right(rect.width * 0.42, 8)
    _draw_progress(canvas, bar.inset(0, 8).cut_right(18)[1], exercise.progress)
    if remark := _remark_on(exercise):
        canvas.box(pill := words.cut_right(190)[0].inset(0, -1), "#FFF0B8", radius=18)
        picture, words = pill.inset(8, 2).cut_left(30, 4)
        canvas.picture(remark[0], picture)
        canvas.text(remark[1], words, size=22, bold=True)


def _remark_on(exercise: Exercise) -> tuple[str, str] | None:
    if exercise.wrong is not None and exercise.guide is not Guide.HAND:
        return ("➡️", _("Higher")) if exercise.wrong < min(exercise.lesson.wanted) else ("⬅️", _("Lower"))
    if exercise.timing and exercise.timing.marks:
        picture, words = MARKS[exercise.timing.marks[-1]]
        return picture, _(words)
    return None


def draw_result(canvas: Canvas, rect: Rect, exercise: Exercise) -> None:
    """It takes the notes' place."""
    stars, words = rect.cut_left(min(rect.width * 0.42, rect.height * 3), 16)
    score, best = Rect.around(*words.centre, words.width, min(words.height, 104)).cells(1, 2)
    line = _("{good} of {all} on time") if exercise.timing else _("{good} of {all} right first time")
    canvas.text(line.format(good=exercise.good, all=exercise.asked), score, size=38, bold=True)
    before = exercise.best_before
    if before is not None and exercise.good > before:
        canvas.text(_("A new best! It was {number}.").format(number=before), best, size=28, bold=True)
    else:
        canvas.text(_("Your best: {number}").format(number=max(before or 0, exercise.good)), best, size=28)
    for number, place in enumerate(stars.cells(3, 1, 6)):
        with canvas.moved(opacity=1 if number < exercise.stars else 0.2):
            canvas.picture("⭐", place)


def _draw_progress(canvas: Canvas, bar: Rect, share: float) -> None:
    canvas.box(bar, theme.TRACK, radius=bar.height)
    if share:
        canvas.box(bar._replace(width=max(bar.height, bar.width * share)), theme.GREEN, radius=bar.height)
    canvas.picture("⭐", Rect.around(bar.right, bar.centre[1], 30))
