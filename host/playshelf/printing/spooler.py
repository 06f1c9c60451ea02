"""Hands a PDF to the system's default printer. Both calls may be slow."""

from __future__ import annotations

import re
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from playshelf.phrases import reason_for
from playshelf.portable.processes import output_of
from playshelf.translation import _

_TIMEOUT_SECONDS = 30


class NotPrinted(Exception):
    """Printing failed. The message is a sentence for a parent."""


def send(pdf: Path, paper: str) -> str | None:
    """Gives the job's name, where the system has one by which to cancel it."""
    if sys.platform == "win32":
        from playshelf.printing import windows_printer

        if not (printer := windows_printer.default_printer()):
            raise _no_printer()
        with _as_not_printed():
            return f"{windows_printer.send(pdf, printer, paper)} {printer}"
    answer = _run("lp", "-o", f"media={paper.title()}", "-t", "Playshelf", str(pdf.absolute()))
    job = re.search(r"request id is (\S+)", answer)
    return job[1] if job else None


def cancel(job: str) -> None:
    if sys.platform == "win32":
        from playshelf.printing import windows_printer

        number, _space, printer = job.partition(" ")
        with _as_not_printed():
            if not windows_printer.cancel(printer, int(number)):
                raise NotPrinted(_("It is too late to cancel. The printer has the pages already."))
    else:
        _run("cancel", job)


def _no_printer() -> NotPrinted:
    return NotPrinted(_("No printer is set up on this computer. Open the file to print it elsewhere."))


@contextmanager
def _as_not_printed() -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise NotPrinted(_("The printer said: {cause}").format(cause=reason_for(error))) from error


def _run(*command: str) -> str:
    try:
        return output_of(command, _TIMEOUT_SECONDS, LC_ALL="C").decode(errors="replace")
    except FileNotFoundError as error:
        raise _no_printer() from error
    except subprocess.CalledProcessError as error:
        cause = " ".join(error.stderr.decode(errors="replace").split())
        raise NotPrinted(_("The printer said: {cause}").format(cause=cause)) from error
    except (OSError, subprocess.TimeoutExpired) as error:
        raise NotPrinted(_("The printer did not answer.")) from error
