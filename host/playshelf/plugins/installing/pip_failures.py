"""Puts what pip said as it failed into one sentence."""

from __future__ import annotations

import re
from collections.abc import Mapping

from playshelf.plugins.discovery.distributions import package_name
from playshelf.plugins.discovery.entries import HOST_DISTRIBUTION
from playshelf.plugins.installing.outcomes import NotDone, Offline, for_another_system
from playshelf.translation import N_, _
from playshelf.version import __version__

NO_BUILDING = "ERROR: Playshelf lets nothing be built"
_LINES_SHOWN = 12
_OFFLINE = (
    r"connection broken by|connection error|connection-(failed|timeout)|incomplete-download|timed out"
    r"|NewConnectionError|ProxyError"
)
_NETWORK = {
    r"CERTIFICATE_VERIFY_FAILED|problem confirming the ssl certificate": N_(
        "The package index's certificate was not accepted. Check this computer's date, and any proxy or web filter."
    ),
    r"\b(?!404)[45]\d\d (Client|Server) Error|too many 5\d\d error": N_(
        "The package index gave an error. Try again later, and check any proxy or web filter."
    ),
}
_OTHERS = {
    NO_BUILDING: N_("A package that it needs comes only as source code, not as a wheel. Ask its author."),
    r"No space left|not enough space": N_("The disk is full."),
    r"Permission denied|Access is denied|Read-only file system": N_(
        "You may not change the folder that Playshelf is installed in. Run this as the user who installed it."
    ),
    r"DO NOT MATCH THE HASHES|Wheel '.*' located at .* is invalid|has an invalid wheel|BadZipFile": N_(
        "The download is damaged. Try again, and then ask its author."
    ),
}


def explained(output: str, details: str, held: Mapping[str, str]) -> NotDone:
    """`details` is pip's log. `held` names the packages whose version is fixed, each with the package that fixes it."""
    for pattern, cause in _OTHERS.items():
        if re.search(pattern, output):
            return NotDone(_(cause))
    for name in map(package_name, re.findall(r"(?:depends on|the requirement) ([\w.-]+)\S*\s*[<>=~!]", output)):
        if name in held:
            return _clash(name, held[name])
    # With no network, pip goes on to say that there is no such package.
    for pattern, cause in _NETWORK.items():
        if re.search(pattern, output + details):
            return NotDone(_(cause))
    if re.search(_OFFLINE, output + details):
        return Offline(
            _("The package index could not be reached. Connect to the internet and try again, or install a .whl file.")
        )
    if found := re.search(r"([\w.]+)-\S+\.whl is not a supported wheel", output):
        return for_another_system(package_name(found[1]))
    if found := re.search(r"Package '([\w.-]+)' requires a different Python", output):
        return for_another_system(found[1])
    if found := re.search(r"No matching distribution found for ([\w.-]+)", output):
        return _not_found(package_name(found[1]), output, details)
    lines = [f"    {line.rstrip()}" for line in output.splitlines() if line.strip() and not line.startswith("Progress")]
    return NotDone("\n".join([_("{program} failed, and said:").format(program="pip"), *lines[-_LINES_SHOWN:]]))


def _clash(name: str, holder: str) -> NotDone:
    if name == HOST_DISTRIBUTION:
        text = _("It needs another version of Playshelf than this one, which is {version}. Upgrade Playshelf first.")
    elif holder == HOST_DISTRIBUTION:
        text = _("It needs another version of {name} than the one in Playshelf. Upgrade Playshelf, or ask its author.")
    elif holder == name:
        text = _("It needs another version of {name}. Update that plugin first.")
    else:
        text = _("It needs another version of {name} than {holder} has. Update or remove that plugin first.")
    return NotDone(text.format(name=name, holder=holder, version=__version__))


def _not_found(name: str, output: str, details: str) -> NotDone:
    spelling = "[-_.]+".join(map(re.escape, name.split("-")))
    skipped = "\n".join(re.findall(rf"(?im)^.*(?:Skipping link|Link requires).*/{spelling}-\d.*", details))
    if versions := re.search(r"\(from versions: (\d[^)]*)\)", output):
        text = _("That version of {name} was not found. The latest is {version}.")
        return NotDone(text.format(name=name, version=versions[1].rpartition(" ")[2]))
    if "wheel's tags" in skipped or "different Python" in skipped:
        return for_another_system(name)
    if "No sources permitted" in skipped:
        return NotDone(_("{name} comes only as source code, not as a wheel. Ask its author for one.").format(name=name))
    if re.search(rf"(?i)the requirement {spelling}\S* \(from (?!versions)", output):
        return NotDone(_("It needs the package {name}, which was not found. Ask its author.").format(name=name))
    return NotDone(_("No plugin called {name} was found. Check how its name is spelt.").format(name=name))
