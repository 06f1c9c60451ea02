"""The checks of the screen, the speakers and the speech program."""

from __future__ import annotations

import sys
from collections.abc import Iterator

from playshelf.cli.doctor.finding import Finding
from playshelf.cli.doctor.probe import probe
from playshelf.sound import openal
from playshelf.sound.voice import SystemSpeech
from playshelf.sound.voice.clips import clip_folders
from playshelf.system import remedies
from playshelf.translation import HOST, _, languages


def graphics() -> Iterator[Finding]:
    outcome = probe("window")
    if outcome.no_screen:
        yield Finding("screen", "warning", _("There is no screen here, so OpenGL is tried without one."), outcome.mend)
        outcome = probe("hidden")
    if outcome.worked:
        yield Finding("opengl", "ok", outcome.detail)
    elif outcome.mend:
        yield Finding("opengl", "failed", outcome.detail, outcome.mend)
    else:
        text = _("No window can be opened: {cause}").format(cause=outcome.detail)
        yield Finding("opengl", "failed", text, remedies.graphics())


def sound() -> Iterator[Finding]:
    outcome = probe("sound")
    if outcome.worked:
        yield Finding("sound", "ok", _("Sound plays through {driver}.").format(driver=outcome.detail))
        return
    mend = _("Plug in speakers or headphones, and choose them in the system's sound settings.")
    if sys.platform == "linux" and not openal.installed():
        mend = remedies.linux_packages("sound")
    yield Finding("sound", "warning", _("The games will be silent: {cause}").format(cause=outcome.detail), mend)


def speech() -> Iterator[Finding]:
    system = SystemSpeech()
    for code, name in languages().items():
        id = f"speech-{code}"
        if system.render("1 2 3", code):
            text = _("Speech ({language}) is by {program}.")
            yield Finding(id, "ok", text.format(language=name, program=system.describe()))
            continue
        if clip_folders([HOST], code):
            text = _("Speech ({language}): the recorded voice speaks, but your own names and words are not read aloud.")
        else:
            text = _("Speech ({language}): nothing is read aloud.")
        yield Finding(id, "warning", text.format(language=name), remedies.speech())
