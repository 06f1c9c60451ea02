"""The commands `install` and `uninstall`."""

from __future__ import annotations

import site
import sys
from argparse import Namespace
from collections.abc import Iterator
from contextlib import closing, contextmanager

from playshelf.cli.finding import turned_off, wait_for_plugins
from playshelf.cli.terminal import BAD_USAGE, Failure, printable
from playshelf.cli.wanted import Wanted, drop_kept_wheels, refuse_options, understand, with_wheel_kept
from playshelf.discovery import Catalogue, Plugin
from playshelf.discovery.distributions import distributions, package_name
from playshelf.discovery.entries import HOST_DISTRIBUTION
from playshelf.services import companions
from playshelf.services.installing import Installer, NotDone, Remembered, find_installer
from playshelf.translation import Translator, _


def install(arguments: Namespace) -> int:
    refuse_options(arguments.packages)
    wanted = [understand(word) for word in arguments.packages]
    if any(each.name == HOST_DISTRIBUTION for each in wanted):
        raise Failure(_("That is Playshelf itself. Upgrade it with the tool that installed it."), BAD_USAGE)
    with _failing_plainly():
        installer = find_installer()
        _say(_("A plugin is a program with all your rights on this computer. Install only those that you trust."))
        broken, before = {plugin.key for plugin in _plugins() if plugin.error}, distributions()
        _say(_("Installing {names}…").format(names=", ".join(arguments.packages)))
        named = _put_in(installer, wanted)
        changed = {name for name, each in distributions().items() if before.get(name) != each}
        came = [
            plugin
            for plugin in _plugins()
            if _package(plugin) in {*named, *changed} or (plugin.key in broken and not plugin.error)
        ]
        useless = _without_plugins(named, came)
        # What came only for the sake of useless packages goes with them.
        unwanted = (changed if useless == set(named) else useless) - before.keys()
        if unwanted:
            _take_out(installer, unwanted)
        installer.remember([each for name, each in named.items() if name not in useless])
    for plugin in came:
        _say(_outcome(plugin))
    for name in sorted(useless):
        text = _("{name} holds no Playshelf plugin, so it was removed again.")
        _say((text if name in unwanted else _("{name} holds no Playshelf plugin.")).format(name=name))
    return 1 if useless or any(plugin.error for plugin in came) else 0


def uninstall(arguments: Namespace) -> int:
    refuse_options(arguments.packages)
    with closing(Catalogue()) as catalogue, _failing_plainly():
        names = {_package_called(word, catalogue) for word in arguments.packages}
        going = [plugin for plugin in catalogue.plugins if _package(plugin) in names]
        _take_out(find_installer(), names)
        if left := sorted(names & distributions().keys()):
            text = _("{name} is installed outside Playshelf's own environment. Remove it there, or turn it off.")
            raise Failure(text.format(name=", ".join(left)))
        for plugin in going:
            for activity in plugin.ids:
                companions.stop(activity)
            if not plugin.on:
                catalogue.forget(plugin.key)
    for name in sorted(names):
        _say(_("Removed {name}.").format(name=name))
    _say(_("Scores, saved work and your own content are kept."))
    return 0


def _put_in(installer: Installer, wanted: list[Wanted]) -> dict[str, Remembered]:
    """Gives the packages that were asked for, without those that came with them."""
    if installer.remembers_files:
        wanted = [with_wheel_kept(each) for each in wanted]
    try:
        installer.install([each.requirement for each in wanted])
    finally:
        if site.ENABLE_USER_SITE:  # Outside a virtual environment, pip may only now have made this folder.
            site.addsitedir(site.getusersitepackages())
        installed = distributions()
        for each in wanted:
            if each.name:
                drop_kept_wheels(each.name, installed.get(each.name))
    named = {
        name: Remembered(name, one.requirement, each.origin)
        for name, each in installed.items()
        for one in wanted
        if one.matches(each)
    }
    if not named:
        raise Failure(_("The installer put nothing where Playshelf looks. Check its own settings, such as a target."))
    return named


def _take_out(installer: Installer, names: set[str]) -> None:
    installer.uninstall(sorted(names))
    for name in names:
        drop_kept_wheels(name, None)


def _without_plugins(named: dict[str, Remembered], came: list[Plugin]) -> set[str]:
    """Not if other plugins came or were mended: a package may be a bundle, or a library that they lacked."""
    holders = {_package(plugin) for plugin in came}
    return set() if holders - named.keys() else named.keys() - holders


def _package_called(word: str, catalogue: Catalogue) -> str:
    name = package_name(word.strip())
    if name == HOST_DISTRIBUTION:
        raise Failure(_("That is Playshelf itself. Remove it with the tool that installed it."), BAD_USAGE)
    found = _plugins_called(name, catalogue)
    packages = sorted({_package(plugin) for plugin in found if not plugin.bundled})
    if len(packages) == 1 and not any(plugin.bundled for plugin in found):
        return packages[0]
    if found and not packages:
        text = _("{word} is part of Playshelf and cannot be removed. It can be turned off: Grown-ups, then Plugins.")
    elif found:
        text = _("More than one plugin is called {word}. Name the package to remove: {packages}.")
    else:
        packages = sorted({_package(plugin) for plugin in catalogue.plugins if not plugin.bundled})
        text = _("No plugin or activity is called {word}. The packages that can be removed: {packages}.")
    raise Failure(text.format(word=word, packages=", ".join(packages) or _("none")), BAD_USAGE)


def _plugins_called(name: str, catalogue: Catalogue) -> list[Plugin]:
    """A package's name needs no plugin's answer, so one that hangs can be removed at once."""
    if found := [plugin for plugin in catalogue.plugins if _package(plugin) == name]:
        return found
    if found := [plugin for plugin in catalogue.plugins if package_name(plugin.name) == name]:
        return found
    wait_for_plugins(catalogue)
    return [plugin for plugin in catalogue.plugins if name in map(package_name, plugin.ids)]


def _plugins() -> list[Plugin]:
    with closing(Catalogue()) as catalogue:
        wait_for_plugins(catalogue)
        return catalogue.plugins


def _package(plugin: Plugin) -> str:
    return package_name(plugin.distribution)


def _outcome(plugin: Plugin) -> str:
    package = f"{plugin.distribution} {plugin.version}"
    if not plugin.on:
        return f"{package}: {turned_off(plugin.name)}"
    if plugin.error:
        text = _("{package} is installed, but it is broken: {error}\nTo remove it: playshelf uninstall {name}")
        return text.format(package=package, error=plugin.error, name=_package(plugin))
    brings = [f"{Translator(each.package)(each.spec.title)} ({each.spec.id})" for each in plugin.activities]
    brings += [_("content for {activity}").format(activity=activity) for activity in plugin.packs]
    text = _("{package} is installed, and brings: {things}.")
    return text.format(package=package, things=", ".join(brings) or _("nothing"))


def _say(text: str) -> None:
    print(printable(text))
    sys.stdout.flush()


@contextmanager
def _failing_plainly() -> Iterator[None]:
    try:
        yield
    except (NotDone, OSError) as error:
        raise Failure(str(error)) from error
