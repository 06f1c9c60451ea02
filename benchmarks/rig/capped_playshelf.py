"""`capped_playshelf.py ACTIVITY PATH` starts a game off screen under caps, and prints how it went and what it took."""

from __future__ import annotations

import resource
import sys
from pathlib import Path

from playshelf import ContentError
from playshelf.media import SOUND, Source
from playshelf.shell.shelf import Launch
from playshelf.testing import Driver


def _play(activity: str, path: str) -> tuple[str, str]:
    with Driver() as driver:
        kind = SOUND if activity == "sound" else driver._installed(activity).kind()
        assert kind
        try:
            content = kind.read(Source(path), [])
        except ContentError as error:
            return "starved" if "memory" in error.cause else "refused", error.cause
        if activity != "sound":
            launch = Launch(source=Source(path), content=content, intro=False)
            driver._do(driver._shell.enter, driver._installed(activity), launch)
            driver.key("enter")
            driver.advance(1)
            driver.screenshot()
            assert driver._shell.visit and driver._shell.visit.game and "⚠️" not in driver.texts, driver.texts
        return "played", ""


if __name__ == "__main__":
    resource.setrlimit(resource.RLIMIT_DATA, (2 << 30, 2 << 30))
    resource.setrlimit(resource.RLIMIT_CPU, (60, 60))
    end, cause = _play(*sys.argv[1:])
    used = resource.getrusage(resource.RUSAGE_SELF)
    # Its own figure for memory starts from that of the process that started it.
    peak = int(Path("/proc/self/status").read_text().split("VmHWM:")[1].split()[0])
    print(end, f"{used.ru_utime + used.ru_stime:.0f}", peak >> 10, cause, sep="\t")
