"""Removes a plugin from wherever it is installed. What it has stored stays."""

from __future__ import annotations

from collections.abc import Collection
from contextlib import suppress

from playshelf.plugins.discovery import Catalogue, Plugin, plugin_folder
from playshelf.plugins.discovery.distributions import distribution_in, managing_tool, package_name
from playshelf.plugins.installing import pip
from playshelf.plugins.installing.adding import take_in_changes
from playshelf.plugins.installing.outcomes import NotDone, writing
from playshelf.translation import _


def package_of(plugin: Plugin) -> str:
    """The package that was asked for, which this plugin may only have come with."""
    holders = (each.name for each in plugin_folder.added() if str(each.folder) == plugin.site)
    return next(holders, package_name(plugin.distribution))


def is_part_of_playshelf(plugin: Plugin) -> bool:
    """Such a plugin can only be turned off."""
    if plugin.bundled:
        return True
    found = distribution_in(plugin.site, plugin.distribution)
    return found is not None and found.is_shipped


def refuse_if_needed(name: str, going: Collection[str] = ()) -> None:
    if users := [each.name for each in plugin_folder.added() if name in each.needs and each.name not in going]:
        text = _("{name} is needed by {others}. Remove that first.")
        raise NotDone(text.format(name=name, others=", ".join(users)))


def remove(name: str) -> str:
    """The slow part, for any thread. Gives the tool that may put it back, if there is one. Then call `forget`."""
    tool = managing_tool() if _remove_from_environment(name) else ""
    with writing():
        plugin_folder.drop(name)
    return tool


def _remove_from_environment(name: str) -> bool:
    """Whether it was among the packages of Playshelf's Python, where pip, pipx or uv had put it."""
    if (found := plugin_folder.own_distributions().get(name)) is None or found.is_shipped:
        return False
    with suppress(NotDone):  # The log has pip's reason, and the outcome is looked at instead.
        pip.run(["uninstall", "--yes", "--", name])
    if left := plugin_folder.own_distributions().get(name):
        text = _("{name} is in {folder}, which Playshelf cannot change. Remove it as it was put there, or turn it off.")
        raise NotDone(text.format(name=name, folder=left.folder.parent))
    return True


def forget(name: str, plugins: Collection[Plugin], tool: str, catalogue: Catalogue) -> str:
    """`plugins` are those that it had, and `tool` is what `remove` gave. Gives the sentences that say what was done."""
    for plugin in plugins:
        if tool:
            catalogue.turn(plugin.key, on=False)
        elif not plugin.on:
            catalogue.forget(plugin.key)
    take_in_changes(catalogue)
    lines = [_("Removed {name}.").format(name=name)]
    if tool:
        lines.append(_("If {tool} puts it back when it upgrades Playshelf, it will be turned off.").format(tool=tool))
    left = (each for each in catalogue.plugins if package_name(each.distribution) == name)
    for other in {"Playshelf" if is_part_of_playshelf(each) else package_of(each) for each in left}:
        lines.append(_("A copy of it came with {other}, and stays until that is removed.").format(other=other))
    return " ".join(lines)
