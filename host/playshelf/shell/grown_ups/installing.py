"""The dialogs that add a plugin, from its name or its wheel, and that remove one."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from packaging.version import InvalidVersion, Version

from playshelf.clock.protocols import Result
from playshelf.plugins.discovery import Plugin, plugin_folder
from playshelf.plugins.discovery.distributions import distributions, package_name
from playshelf.plugins.discovery.plugin_folder import AddedPlugin
from playshelf.plugins.installing import adding, removing
from playshelf.plugins.installing.names import named
from playshelf.plugins.installing.outcomes import NotDone, Report, no_plugin
from playshelf.plugins.installing.provided_packages import provided
from playshelf.plugins.installing.wheel import Wheel
from playshelf.shell.common.activity_tile import ActivityTile
from playshelf.shell.common.progress import Progress
from playshelf.shell.grown_ups import places
from playshelf.shell.grown_ups.area import GrownUps
from playshelf.shell.grown_ups.cards import Card, heading, note, title_of
from playshelf.translation import _
from playshelf.ui import Column, Dialog, Label, Row, TextField, theme


def ask_which(area: GrownUps, name: str = "") -> None:
    def find() -> None:
        if not field.value.strip():
            field.take_focus()
            return
        dialog.close()
        again = partial(ask_which, area, field.value)
        _work(area, _("Looking…"), "🔍", look_up, partial(_offer, area), _("That plugin was not added"), again)

    def look_up(report: Report) -> list[Wheel]:
        return [adding.look_up(named(field.value), report)]

    field = TextField(name, prompt=_("The plugin's name"), longest=100)
    how = _("Type its name, to find it on the internet. Or choose the .whl file that you were given.")
    dialog = Dialog(_("Add a plugin"), "🧩", Column(Label(how, size=24), field), width=820)
    dialog.button(_("Find"), "🔍", find, default=True, closes=False)
    dialog.button(_("Choose a file"), "📂", partial(places.choose_wheel, area, lambda file: offer_files(area, [file])))
    dialog.button(_("Cancel"), "no")
    area.stage.open(dialog)


def offer_files(area: GrownUps, files: Sequence[Path]) -> None:
    def look(_report: Report) -> list[Wheel]:
        return [adding.look_at_file(file) for file in files]

    _work(area, _("Looking…"), "🔍", look, partial(_offer, area), _("That plugin was not added"))


def _offer(area: GrownUps, wheels: list[Wheel]) -> None:
    """Each plugin among them is asked about in turn. The rest may be their libraries."""
    plugins = adding.in_order(wheels)
    needed = {name for each in wheels for name in each.needed_names} if plugins else set()
    if strays := [each.name for each in wheels if not each.may_bring_plugins and each.name not in needed]:
        text = "\n".join(str(no_plugin(name)) for name in strays)
        _refuse(area, _("That plugin was not added"), text, partial(_ask, area, plugins, wheels))
    else:
        _ask(area, plugins, wheels)


def _ask(area: GrownUps, plugins: list[Wheel], at_hand: list[Wheel]) -> None:
    if not plugins:
        return
    wheel, go_on = plugins[0], partial(_ask, area, plugins[1:], at_hand)
    installed = {package_name(each.distribution): each.version for each in area.catalogue.plugins}
    old = installed.get(wheel.name) or (found.version if (found := distributions().get(wheel.name)) else "")
    question, verb, version = _("Add this plugin?"), _("Add"), _("Version {version}")
    outcome = _("{name} {version} was added")
    if _is_older(wheel.version, old):
        question, verb = _("Change to an older version?"), _("Change")
        version = _("Version {version}, which is older than the {old} that you have")
        outcome = _("{name} went back to {version}")
    elif old:
        question, verb, version = _("Update this plugin?"), _("Update"), _("Version {version}, in place of {old}")
        outcome = _("{name} was updated to {version}")
    author = _("Author: {author}").format(author=wheel.author) if wheel.author else _("It names no author.")
    lines = [Label(each, size=22, align="left") for each in (version.format(version=wheel.version, old=old), author)]
    facts = Column(heading(wheel.name), *lines, gap=0)
    facts.add(*([note(wheel.summary)] if wheel.summary else []))
    if others := sorted(wheel.needed_names - provided().keys()):
        facts.add(note(_("It brings other packages too: {names}").format(names=", ".join(others))))
    warning = heading(_("This is a program. It can do all that you can on this computer."), 22)
    trust = note(_("Nobody has checked it or its author. Add it only if you trust its source."), theme.INK)
    cards = Card("⚠️", Column(warning, trust, gap=0), colour=theme.PLATE), Card("📦", facts)
    dialog = Dialog(question, "🧩", Column(*cards, gap=8), width=980)
    outcome = outcome.format(name=wheel.name, version=wheel.version)
    dialog.button(verb, "yes", partial(_add, area, wheel, at_hand, outcome, go_on))
    dialog.button(_("No"), "no", go_on, default=True)
    area.stage.open(dialog)


def _is_older(version: str, than: str) -> bool:
    try:
        return Version(version) < Version(than)
    except InvalidVersion:
        return False


def _add(area: GrownUps, wheel: Wheel, at_hand: list[Wheel], outcome: str, go_on: Callable[[], object]) -> None:
    def switch(new: AddedPlugin) -> None:
        try:
            adding.put_in_force(new, catalogue)
        except NotDone as refusal:
            _refuse(area, failed, str(refusal), go_on)
            return
        _changed(area)
        _work(
            area, title, "📥", settle, lambda _result: _added(area, new, outcome, go_on), failed, go_on, cancels=False
        )

    def settle(_report: Report) -> None:
        catalogue.wait()
        plugin_folder.sweep()

    catalogue, failed = area.catalogue, _("That plugin was not added")
    title = _("Adding {name}…").format(name=wheel.name)
    build = partial(adding.build_aside, wheel, at_hand, catalogue.plugins)
    _work(area, title, "📥", build, switch, failed, go_on, undo=lambda new: adding.discard(new.folder))


def _added(area: GrownUps, new: AddedPlugin, outcome: str, go_on: Callable[[], object]) -> None:
    _changed(area)
    plugins = adding.plugins_of(new, area.catalogue)
    body = Column(*(Label(each.error, size=24) for each in plugins if each.error))
    if not all(each.on for each in plugins):
        body.add(Label(_("It is turned off. Its switch turns it on."), size=24))
    plugins = [each for each in plugins if each.on]
    activities = [each for plugin in plugins for each in plugin.activities]
    packs = [pack for plugin in plugins for pack in plugin.packs if pack.alone or pack.activity]
    activities += [each for each in area.catalogue.takers_of(packs) if each not in activities]
    if activities:
        area.routes.refresh_menu(activities[0].spec.id)
        text = _("It is on the shelf.") if any(each.activities for each in plugins) else _("It brings new content for:")
        tiles = [ActivityTile(each, partial(area.routes.enter, each)) for each in activities]
        body.add(Label(text, size=24), Row(*tiles, width=190, height=224))
    dialog = Dialog(outcome, "🎁", body, width=900, closed=go_on)
    dialog.button(_("OK"), "yes", default=True)
    area.prompts.sound("right")
    area.stage.open(dialog)


def ask_to_remove(area: GrownUps, plugin: Plugin) -> None:
    def removed(tool: str) -> None:
        text = removing.forget(name, going, tool, area.catalogue)
        _changed(area)
        area.clock.work(plugin_folder.sweep, lambda _result: None)
        area.stage.open(Dialog.message(_("Removed"), "🗑️", f"{text} {kept}", width=820))

    name, failed = removing.package_of(plugin), _("That plugin was not removed")
    try:
        removing.refuse_if_needed(name)
    except NotDone as refusal:
        _refuse(area, failed, str(refusal))
        return
    going = [each for each in area.catalogue.plugins if removing.package_of(each) == name]
    kept = _("Scores, saved work and your own content are kept.")
    what = _("{things} will go from this computer's shelf, for every child.")
    body = Column(Label(what.format(things=", ".join(map(title_of, going))), size=24), Label(kept, size=24), gap=6)
    dialog = Dialog(_("Remove {name}?").format(name=name), "🗑️", body, width=820)
    work = partial(_work, area, _("One moment…"), "⏳", lambda _report: removing.remove(name), removed, failed)
    dialog.button(_("Remove"), "🗑️", partial(work, cancels=False))
    dialog.button(_("No"), "no", default=True)
    area.stage.open(dialog)


def _changed(area: GrownUps) -> None:
    area.routes.refresh_menu()
    area.refresh()


def _work(
    area: GrownUps,
    title: str,
    icon: str,
    job: Callable[[Report], Result],
    then: Callable[[Result], object],
    failed: str,
    after_refusal: Callable[[], object] | None = None,
    *,
    cancels: bool = True,
    undo: Callable[[Result], object] | None = None,
) -> None:
    """A refusal is shown under the heading `failed`. `undo` gets a result that Cancel came just too late to prevent."""

    def attempt() -> Result | NotDone:
        try:
            return job(progress.reached)
        except NotDone as refusal:
            return refusal

    def done(result: Result | NotDone) -> None:
        if isinstance(result, NotDone):
            if not progress.stopped:
                _refuse(area, failed, str(result), after_refusal)
        elif not progress.stopped:
            then(result)
        elif undo:
            undo(result)

    progress = Progress(title, icon, stop=_("Cancel") if cancels else "")
    progress.run(area.stage, area.clock, attempt, done)


def _refuse(area: GrownUps, title: str, text: str, then: Callable[[], object] | None = None) -> None:
    dialog = Dialog(title, "🩹", Label(text, size=24), width=860, closed=then)
    dialog.button(_("OK"), "yes", default=True)
    area.prompts.sound("wrong")
    area.stage.open(dialog)
