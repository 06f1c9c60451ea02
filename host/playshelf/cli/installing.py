"""The commands `install` and `uninstall`."""

from __future__ import annotations

from argparse import Namespace
from collections.abc import Iterator
from contextlib import closing, contextmanager
from functools import partial

from playshelf.cli.finding import turned_off, wait_for_plugins
from playshelf.cli.install_request import InstallRequest, refuse_options, understand
from playshelf.cli.terminal import BAD_USAGE, Failure, printable
from playshelf.plugins.discovery import Catalogue, Plugin, plugin_folder
from playshelf.plugins.discovery.distributions import distributions_on, is_plain_environment, package_name
from playshelf.plugins.discovery.entries import HOST_DISTRIBUTION
from playshelf.plugins.installing import adding, pip, removing
from playshelf.plugins.installing.names import plugin_name, refuse_playshelf
from playshelf.plugins.installing.outcomes import NotDone, no_plugin, no_report
from playshelf.plugins.installing.removing import is_part_of_playshelf
from playshelf.store.scratch import scratch_folder
from playshelf.translation import Translator, _
from playshelf.version import __version__


def install(arguments: Namespace) -> int:
    refuse_options(arguments.packages)
    wanted = [understand(word) for word in arguments.packages]
    with _failing_plainly(BAD_USAGE):
        for each in wanted:
            refuse_playshelf(each.name)
    _say(_("A plugin is a program with all your rights on this computer. Install only those that you trust."))
    names = [each.name or (each.path.name if each.path else each.requirement) for each in wanted]
    _say(_("Installing {names}…").format(names=", ".join(names)))
    is_plain = is_plain_environment()  # What goes into the plugin folder is tried thoroughly by itself.
    with closing(Catalogue(thorough=is_plain)) as catalogue, _failing_plainly():
        wait_for_plugins(catalogue)
        return (_into_environment if is_plain else _into_plugin_folder)(wanted, catalogue)


def uninstall(arguments: Namespace) -> int:
    refuse_options(arguments.packages)
    with closing(Catalogue()) as catalogue, _failing_plainly():
        names = sorted({_package_called(word, catalogue) for word in arguments.packages})
        for name in names:
            removing.refuse_if_needed(name, names)
        for name in names:
            going = [plugin for plugin in catalogue.plugins if removing.package_of(plugin) == name]
            _say(removing.forget(name, going, removing.remove(name), catalogue))
    plugin_folder.sweep()
    _say(_("Scores, saved work and your own content are kept."))
    return 0


def _into_plugin_folder(wanted: list[InstallRequest], catalogue: Catalogue) -> int:
    """Each plugin goes in whole or not at all, and one that is refused does not keep the others out."""
    fetch = partial(adding.fetch, report=no_report, build=True)
    wheels = [adding.look_at_file(one.wheel) if one.wheel else fetch(one.requirement, one.extras) for one in wanted]
    refusals, unused = [], {each.name for each in wheels if not each.may_bring_plugins}
    for wheel in adding.in_order(wheels):
        try:
            new = adding.build_aside(wheel, wheels, catalogue.plugins, no_report, build=True)
            adding.put_in_force(new, catalogue)
        except NotDone as refusal:
            refusals.append(refusal)
            unused -= wheel.needed_names
            continue
        unused -= distributions_on([str(new.folder)]).keys()
        wait_for_plugins(catalogue)
        for plugin in adding.plugins_of(new, catalogue):
            _say(_outcome(plugin))
    plugin_folder.sweep()
    if refusals := refusals + [no_plugin(name) for name in sorted(unused)]:
        raise Failure("\n".join(map(str, refusals)))
    return 0


def _into_environment(wanted: list[InstallRequest], catalogue: Catalogue) -> int:
    broken, before = {plugin.key for plugin in catalogue.plugins if plugin.error}, plugin_folder.own_distributions()
    wanted = [_checked(each) for each in wanted]
    (pin := scratch_folder() / "constraints.txt").write_text(f"{HOST_DISTRIBUTION}=={__version__}\n", encoding="utf-8")
    words = ["install", "--upgrade", "--constraint", str(pin), "--", *(each.requirement for each in wanted)]
    pip.run(words, held={HOST_DISTRIBUTION: HOST_DISTRIBUTION})
    after = plugin_folder.own_distributions()
    named = {name for name, each in after.items() if any(one.matches(each) for one in wanted)}
    if not named:
        raise Failure(_("The installer put nothing where Playshelf looks. Check its own settings, such as a target."))
    changed = {name for name, each in after.items() if before.get(name) != each}
    for each in plugin_folder.added():
        # pip passes over what it has already, and the copy that was added since would stay in force.
        if each.name in named - changed:
            plugin_folder.drop(each.name)
    adding.take_in_changes(catalogue)
    wait_for_plugins(catalogue)
    came = [
        plugin
        for plugin in catalogue.plugins
        if _package(plugin) in named | changed or (plugin.key in broken and not plugin.error)
    ]
    # Not if other plugins came or were mended: a package may be a bundle, or a library that they lacked.
    holders = {_package(plugin) for plugin in came}
    useless = set() if holders - named else named - holders
    # What came only for the sake of useless packages goes with them.
    if unwanted := (changed if useless == named else useless) - before.keys():
        pip.run(["uninstall", "--yes", "--", *sorted(unwanted)])
    for plugin in came:
        _say(_outcome(plugin))
    for name in sorted(useless):
        text = _("{name} holds no Playshelf plugin, so it was removed again.")
        _say(text.format(name=name) if name in unwanted else str(no_plugin(name)))
    return 1 if useless or any(plugin.error for plugin in came) else 0


def _checked(wanted: InstallRequest) -> InstallRequest:
    """A wheel is read first, for a better sentence than pip's."""
    if not wanted.wheel:
        return wanted
    wheel = adding.look_at_file(wanted.wheel)
    file = wanted.wheel if wanted.wheel.name == wheel.file.name else wheel.file
    return InstallRequest(file.as_uri(), wheel.name)


def _package_called(word: str, catalogue: Catalogue) -> str:
    name = package_name(word.strip())
    if name == HOST_DISTRIBUTION:
        raise Failure(_("That is Playshelf itself. Remove it with the tool that installed it."), BAD_USAGE)
    removable = {removing.package_of(plugin) for plugin in catalogue.plugins if not is_part_of_playshelf(plugin)}
    removable |= {each.name for each in plugin_folder.added()}
    # A package's name needs no plugin's answer, so one that hangs can be removed at once.
    if name in removable:
        return name
    if plugin_name(name) in removable and not any(package_name(each.name) == name for each in catalogue.plugins):
        return plugin_name(name)
    found = _plugins_called(name, catalogue)
    packages = sorted({removing.package_of(plugin) for plugin in found if not is_part_of_playshelf(plugin)})
    if len(packages) == 1 and all(_package(plugin) == packages[0] for plugin in found):
        return packages[0]
    if found and not packages:
        text = _(
            "{word} is part of Playshelf and cannot be removed. It can be turned off: Grown-ups, Settings, Plugins."
        )
    elif len(found) == 1:
        text = _("{word} came with {packages}, and goes when that is removed.")
    elif found:
        text = _("More than one plugin is called {word}. Name the package to remove: {packages}.")
    else:
        packages = sorted(removable)
        text = _("No plugin or activity is called {word}. The packages that can be removed: {packages}.")
    raise Failure(text.format(word=word, packages=", ".join(packages) or _("none")), BAD_USAGE)


def _plugins_called(name: str, catalogue: Catalogue) -> list[Plugin]:
    if found := [plugin for plugin in catalogue.plugins if name in (_package(plugin), package_name(plugin.name))]:
        return found
    wait_for_plugins(catalogue)
    return [plugin for plugin in catalogue.plugins if name in map(package_name, plugin.ids)]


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
    served = dict.fromkeys(pack.activity or pack.kind for pack in plugin.packs)
    brings += [_("content for {activity}").format(activity=activity) for activity in served]
    text = _("{package} is installed, and brings: {things}.")
    return text.format(package=package, things=", ".join(brings) or _("nothing"))


def _say(text: str) -> None:
    print(printable(text), flush=True)


@contextmanager
def _failing_plainly(status: int = 1) -> Iterator[None]:
    try:
        yield
    except (NotDone, OSError) as error:
        raise Failure(str(error), status) from error
