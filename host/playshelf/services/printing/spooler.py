"""Hands a PDF to the system's default printer. Both calls may be slow."""

from __future__ import annotations

import os
import re
import subprocess
import sys
from pathlib import Path

from playshelf.processes import NO_CONSOLE
from playshelf.translation import _

_PATIENCE = 30


class NotPrinted(Exception):
    """Its text is a sentence for a parent."""


def send(pdf: Path, paper: str) -> str | None:
    """Gives the job's name, where the system has one by which to cancel it."""
    if sys.platform == "win32":
        try:
            os.startfile(pdf, "print")
        except OSError as error:
            raise NotPrinted(_("No program on this computer prints PDF files. Open the file to print it.")) from error
        return None
    answer = _run("lp", "-o", f"media={paper.title()}", "-t", "Playshelf", str(pdf.absolute()))
    job = re.search(r"request id is (\S+)", answer)
    return job[1] if job else None


def cancel(job: str) -> None:
    _run("cancel", job)


def _run(*command: str) -> str:
    try:
        done = subprocess.run(
            command,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            text=True,
            errors="replace",
            timeout=_PATIENCE,
            env=os.environ | {"LC_ALL": "C"},
            creationflags=NO_CONSOLE,
        )
    except FileNotFoundError as error:
        raise NotPrinted(_("No printer is set up on this computer. Open the file to print it elsewhere.")) from error
    except (OSError, subprocess.TimeoutExpired) as error:
        raise NotPrinted(_("The printer did not answer.")) from error
    if done.returncode:
        raise NotPrinted(_("The printer said: {cause}").format(cause=" ".join(done.stderr.split())))
    return done.stdout
