"""The `doctor` command: what works on this computer, and how to mend the rest."""

from __future__ import annotations

import platform
import sys
from argparse import Namespace

from playshelf.cli.doctor import devices, files
from playshelf.cli.doctor.finding import Finding
from playshelf.cli.terminal import print_json, printable
from playshelf.translation import N_, _
from playshelf.version import __version__

_CHECKS = devices.graphics, devices.sound, devices.speech, files.fonts, files.folders, files.decoders, files.plugins
_WORDS = {"ok": N_("ok"), "warning": N_("warning"), "failed": N_("FAILED")}


def doctor(arguments: Namespace) -> int:
    about = {"playshelf": __version__, "python": platform.python_version(), "system": platform.platform()}
    if not arguments.json:
        print("Playshelf {playshelf}, Python {python}, {system}\n".format(**about))
    findings: list[Finding] = []
    for check in _CHECKS:
        for finding in check():
            findings.append(finding)
            if not arguments.json:
                _show(finding)
    statuses = {finding.status for finding in findings}
    if arguments.json:
        print_json({"ok": "failed" not in statuses, **about, "checks": [each._asdict() for each in findings]})
    elif "failed" in statuses:
        print("\n" + _("Playshelf will not work properly until what has failed is mended."))
    else:
        print("\n" + (_("Nothing that is needed has failed.") if "warning" in statuses else _("All is well.")))
    return int("failed" in statuses)


def _show(finding: Finding) -> None:
    width = max(len(_(word)) for word in _WORDS.values())
    print(printable(f"{_(_WORDS[finding.status]):{width}}  {finding.message}"))
    if finding.mend:
        print(printable(f"{'':{width}}  {finding.mend}"))
    sys.stdout.flush()
