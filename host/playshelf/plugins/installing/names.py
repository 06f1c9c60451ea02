"""From a name that was typed to the package that it means."""

from __future__ import annotations

from packaging.requirements import InvalidRequirement, Requirement

from playshelf.plugins.discovery.distributions import package_name
from playshelf.plugins.discovery.entries import HOST_DISTRIBUTION
from playshelf.plugins.installing.outcomes import NotDone
from playshelf.translation import _

PREFIX = f"{HOST_DISTRIBUTION}-"


def plugin_name(name: str) -> str:
    """`bubbles` is `playshelf-bubbles`. The package `bubbles` is somebody else's, and is never meant."""
    name = package_name(name)
    return name if f"{name}-".startswith(PREFIX) else PREFIX + name


def named(text: str) -> Requirement:
    """A name, perhaps of several words or with a version. Never an address, a file or an option."""
    for spelling in (text.strip(), "-".join(text.split())):
        try:
            requirement = Requirement(spelling)
        except InvalidRequirement:
            continue
        if not (requirement.url or requirement.marker or requirement.name.lower().endswith((".whl", ".zip", ".gz"))):
            requirement.name = plugin_name(requirement.name)
            refuse_playshelf(requirement.name)
            return requirement
    raise NotDone(
        _("“{text}” is not the name of a plugin. A name has plain letters, digits and dashes.").format(text=text)
    )


def refuse_playshelf(name: str) -> None:
    if name == HOST_DISTRIBUTION:
        raise NotDone(_("That is Playshelf itself. Upgrade it in the way that it was installed."))
