"""A dialog that shows how far slow work has come, and can stop it."""

from __future__ import annotations

from collections.abc import Callable

from playshelf.clock.protocols import Clock, Result
from playshelf.problems import ContentError
from playshelf.translation import _
from playshelf.ui import Canvas, Dialog, Rect, Widget, theme
from playshelf.ui.widgets.stage import Stage


class Stopped(Exception):
    """Raised in the work, by `Progress.reached`, once Stop has been pressed."""


class _Bar(Widget):
    done = total = 0

    def height_for(self, width: float) -> float:
        return 48

    def draw(self, canvas: Canvas) -> None:
        bar = Rect.around(*self.rect.centre, self.rect.width, 24)
        canvas.box(bar, theme.TRACK, radius=12)
        if self.total or not (stage := self._kit_stage) or stage.less_motion:
            done = bar._replace(width=max(24, bar.width * self.done / max(1, self.total)))
        else:  # How far it has come is not known, so this only shows that it is alive.
            done = bar._replace(width=bar.width / 4).moved(abs(stage.clock.now % 4 - 2) / 2 * bar.width * 3 / 4, 0)
        canvas.box(done, theme.GREEN, radius=12)


class Progress(Dialog):
    """Without a `stop` caption it cannot be closed, so that nothing changes under the work."""

    def __init__(self, title: str, icon: str, *, stop: str = "", stopped: Callable[[], object] | None = None) -> None:
        self._bar, self._stoppable, self.stopped, self._tell = _Bar(), bool(stop), False, stopped
        super().__init__(title, icon, self._bar if stop else "", width=600, closed=self._stop)
        if stop:
            self.button(stop, "no")

    def _stop(self) -> None:
        self.stopped = True
        if self._tell:
            self._tell()

    def key(self, name: str) -> bool:
        return super().key(name) if self._stoppable else True

    def show(self, done: int, total: int) -> None:
        self._bar.done, self._bar.total = done, total

    def reached(self, done: int, total: int) -> None:
        if self.stopped:
            raise Stopped
        self.show(done, total)

    def run(self, stage: Stage, clock: Clock, job: Callable[[], Result], then: Callable[[Result], object]) -> None:
        """A `ContentError` from the job is shown. Any other exception is a fault."""

        def done(result: Result) -> None:
            ticking.cancel()
            stage.close(self)
            then(result)

        def failed(error: Exception) -> None:
            ticking.cancel()
            stage.close(self)
            if isinstance(error, ContentError):
                stage.open(Dialog.problems(_("That could not be done"), [error.problem()]))
            elif not isinstance(error, Stopped):
                raise error

        stage.open(self)
        ticking = clock.every(0.1, lambda: None)
        clock.work(job, done, failed)
