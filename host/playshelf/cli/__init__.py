"""The command line. Each command is imported only when it is used, so that none slows the menu."""

from __future__ import annotations

import contextlib
import logging
import os
import sys
from argparse import Namespace
from collections.abc import Sequence
from importlib import import_module

from playshelf.cli.arguments import parse
from playshelf.cli.streams import errors_go_unseen, prepare_streams
from playshelf.cli.terminal import Failure, printable
from playshelf.problems import ContentError
from playshelf.system.logs import log_file, start_logging
from playshelf.translation import _, system_language, take_language_faults, use_language

log = logging.getLogger(__name__)


def main(argv: Sequence[str] | None = None) -> int:
    prepare_streams()
    try:
        arguments = parse(argv)
    except SystemExit as usage:
        if usage.code and sys.__stderr__ is None:  # Windows passes on a file that is dropped on the icon.
            from playshelf.cli.watcher import Watcher

            Watcher().finish(_("Playshelf cannot be started that way. To add a file, drop it on Playshelf's window."))
        raise
    use_language(getattr(arguments, "lang", None) or system_language())
    start_logging(getattr(arguments, "debug", False))
    if not (arguments.does.startswith("play:") and errors_go_unseen()):
        return _run(arguments)[0]
    from playshelf.cli.watcher import Watcher

    watcher = Watcher()
    status, message = _run(arguments)
    watcher.finish(message)
    return status


def _run(arguments: Namespace) -> tuple[int, str]:
    """Gives the status, and what to tell someone who has no terminal."""
    module, _colon, function = arguments.does.partition(":")
    try:
        status: int = getattr(import_module(f"playshelf.cli.{module}"), function)(arguments)
        sys.stdout.flush()
    except (Failure, ContentError) as failure:
        message = printable(str(failure))
        print(message, file=sys.stderr)
        if module == "play":
            log.error("Playshelf could not start: %s", message, exc_info=failure.__cause__)
        return failure.status if isinstance(failure, Failure) else 1, message.replace("\n", "\n\n")
    except KeyboardInterrupt:
        return 130, ""
    except BrokenPipeError:
        with contextlib.suppress(OSError):  # Or Python would complain again as it flushes at exit.
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1, ""
    except (Exception, SystemExit) as error:  # A plugin that exits does not choose our status.
        from playshelf.cli.watcher import fault_in_words

        log.exception("The command failed")  # With --debug, the log is on screen too.
        cause = printable(f"{type(error).__name__}: {error}")
        text = _("Playshelf failed: {cause}. The details are in {file}, or run it again with --debug.")
        print(text.format(cause=cause, file=log_file()), file=sys.stderr)
        return 1, fault_in_words(cause)
    finally:
        for fault in take_language_faults():
            print(printable(fault), file=sys.stderr)
    return status, ""
