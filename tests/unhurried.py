"""Workers that make a slow picture only once a test looks at the screen. Most tests never do."""

from playshelf.clock.workers import Workers


class UnhurriedWorkers(Workers):
    def __init__(self, wake):
        super().__init__(wake)
        self._put_off = []

    def start(self, job, *, urgent=False, ahead=False):
        if urgent:
            super().start(job, urgent=True)
        else:
            self._put_off.append(job)

    @property
    def busy(self):
        return super().busy or bool(self._put_off)

    def wait(self, seconds, *, urgent_only=False):
        while self._put_off and not urgent_only:
            super().start(self._put_off.pop(0))
        return super().wait(seconds, urgent_only=urgent_only)
