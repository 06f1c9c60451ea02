"""The steps that put a plugin in the user's plugin folder: look at it, build it aside, and switch to it."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import replace
from graphlib import CycleError, TopologicalSorter
from pathlib import Path

from packaging.requirements import Requirement

from playshelf.plugins import companions
from playshelf.plugins.discovery import Catalogue, Plugin, plugin_folder
from playshelf.plugins.discovery.distributions import distributions, package_name
from playshelf.plugins.discovery.entries import HOST_DISTRIBUTION
from playshelf.plugins.discovery.plugin_folder import AddedPlugin
from playshelf.plugins.installing import pip
from playshelf.plugins.installing.libraries import libraries_for
from playshelf.plugins.installing.names import refuse_playshelf
from playshelf.plugins.installing.outcomes import NotDone, Report, no_plugin, writing
from playshelf.plugins.installing.provided_packages import provided
from playshelf.plugins.installing.trial import try_out
from playshelf.plugins.installing.wheel import Wheel, copied_wheel, read_wheel
from playshelf.translation import _

_ANY_PYTHON = ("none", "abi3")


def look_at_file(file: Path) -> Wheel:
    """Reads and checks a wheel. None of it is run."""
    return _checked(copied_wheel(file))


def look_up(requirement: Requirement, report: Report) -> Wheel:
    """Downloads its wheel alone. None of it is run."""
    return fetch(str(requirement), frozenset(requirement.extras), report, build=False)


def fetch(requirement: str, extras: frozenset[str], report: Report, *, build: bool) -> Wheel:
    """Gets the wheel of anything that pip takes. Building a project runs its code."""
    with writing():
        [file] = pip.gather(["--no-deps", "--", requirement], report, build=build)
        return _checked(replace(read_wheel(file), extras=extras))


def in_order(wheels: Sequence[Wheel]) -> list[Wheel]:
    """The wheels that may be plugins, each after those that it needs. The rest can only be their libraries."""
    plugins = {each.name: each for each in wheels if each.may_bring_plugins}
    try:
        names = TopologicalSorter({name: each.needed_names for name, each in plugins.items()}).static_order()
        return [plugins[name] for name in names if name in plugins]
    except CycleError:
        return list(plugins.values())


def build_aside(
    wheel: Wheel, at_hand: Sequence[Wheel], installed: Sequence[Plugin], report: Report, *, build: bool = False
) -> AddedPlugin:
    """Unpacks it with its libraries, and tries it. Nothing has changed until it is given to `put_in_force`."""
    with _old_version_kept(wheel, installed), ExitStack() as undo:
        if not wheel.may_bring_plugins:
            raise no_plugin(wheel.name)
        with writing():
            wheels = [*libraries_for(wheel, at_hand, report, build=build), wheel]
            undo.callback(discard, folder := plugin_folder.new_folder(wheel.name))
            for each in wheels:
                each.unpack(folder, report)
        plugins = {name for name, each in provided().items() if each.holder == name != HOST_DISTRIBUTION}
        any_python = all(any(tag.abi in _ANY_PYTHON for tag in each.tags) for each in wheels)
        any_system = all(any(tag.platform == "any" for tag in each.tags) for each in wheels)
        new = AddedPlugin(
            wheel.name,
            folder,
            python="" if any_python else plugin_folder.this_python(),
            system="" if any_system else plugin_folder.this_system(),
            needs=tuple(sorted({name for each in wheels for name in each.needed_names} & plugins - {wheel.name})),
        )
        try_out(new, installed, report)
        undo.pop_all()
    return new


def discard(folder: Path) -> None:
    plugin_folder.release(folder)
    plugin_folder.sweep()


def put_in_force(new: AddedPlugin, catalogue: Catalogue) -> None:
    try:
        with writing():
            plugin_folder.switch_to(new)
    except NotDone:
        discard(new.folder)
        raise
    updated = {each.key for each in catalogue.plugins}
    take_in_changes(catalogue)
    for plugin in plugins_of(new, catalogue):
        if not plugin.on and plugin.key not in updated:
            catalogue.turn(plugin.key, on=True)


def take_in_changes(catalogue: Catalogue) -> None:
    """A companion of a plugin that has gone or changed would go on running its old code."""
    before = catalogue.plugins
    catalogue.rescan()
    same = {(each.key, each.site, each.version) for each in catalogue.plugins}
    for plugin in before:
        for activity in plugin.ids if (plugin.key, plugin.site, plugin.version) not in same else ():
            companions.stop(activity)


def plugins_of(package: AddedPlugin, catalogue: Catalogue) -> list[Plugin]:
    return [
        each
        for each in catalogue.plugins
        if each.site == str(package.folder) or package_name(each.distribution) == package.name
    ]


@contextmanager
def _old_version_kept(wheel: Wheel, installed: Sequence[Plugin] = ()) -> Iterator[None]:
    """Adds to the refusal of an update that nothing was lost."""
    try:
        yield
    except NotDone as refusal:
        broken = any(each.error for each in installed if package_name(each.distribution) == wheel.name)
        if wheel.may_bring_plugins and not broken and (old := distributions().get(wheel.name)):
            kept = _("Version {old} is still installed, and works as before.").format(old=old.version)
            raise type(refusal)(f"{refusal}\n{kept}") from refusal
        raise


def _checked(wheel: Wheel) -> Wheel:
    refuse_playshelf(wheel.name)
    with _old_version_kept(wheel):
        wheel.check_fit()
    if wheel.has_plugin and (found := provided().get(wheel.name)) and found.holder == HOST_DISTRIBUTION:
        raise NotDone(_("{name} is one of Playshelf's own libraries, and cannot be replaced.").format(name=wheel.name))
    return wheel
