"""The page of plugins: what is installed, on or off, why one is broken, and Add and Remove."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from playshelf.plugins import companions
from playshelf.plugins.discovery import Plugin
from playshelf.plugins.installing.removing import is_part_of_playshelf
from playshelf.shell.grown_ups import places
from playshelf.shell.grown_ups.area import GrownUps, Page
from playshelf.shell.grown_ups.cards import Card, heading, note, title_of
from playshelf.translation import N_, Translator, _
from playshelf.ui import Button, Column, Switch, Widget, theme

_PALE_RED = "#FFEDEE"
_DARK_RED = "#A8222F"


def _build(area: GrownUps) -> Column:
    catalogue = area.catalogue
    catalogue.rescan()  # A command, or another copy of Playshelf, may have added one.
    for notice in catalogue.notices.take():
        area.household.notices.once(notice, notice)
    plugins = catalogue.plugins
    if any(plugin.waiting for plugin in plugins):
        _refresh_when_answered(area)
    warning = _("A plugin is a program with all your rights on this computer. Install only those that you trust.")
    how = _("Press Add, or drop a plugin's .whl file on this window.")
    words = Column(heading(warning, 22), note(how), gap=0)
    add = Button(_("Add"), "add", partial(_add, area), colour=theme.WHITE)
    lines: list[Widget] = [Card("⚠️", words, add, colour=theme.PLATE)]
    for title, bundled in ((_("Added to Playshelf"), False), (_("Part of Playshelf"), True)):
        if cards := [_card(area, plugin) for plugin in plugins if is_part_of_playshelf(plugin) == bundled]:
            lines += [heading(title), *([note(_("These can be turned off, but not removed."))] * bundled), *cards]
    return Column(*lines, gap=8)


def _card(area: GrownUps, plugin: Plugin) -> Card:
    origin = plugin.name if plugin.bundled or not plugin.distribution else plugin.distribution
    words = Column(heading(title_of(plugin), 24), gap=0)
    version = _("{name}, version {version}").format(name=origin, version=plugin.version or "?")
    # On the same line, so that the switch stays under the pointer.
    state = _("Being loaded…") if plugin.waiting else "" if plugin.on else _("Off. Its scores and saved work are kept.")
    words.add(note(f"{version}  ·  {state}" if state else version))
    packs = [pack for pack in plugin.packs if pack.alone or pack.activity not in ("", *plugin.ids)]
    if others := area.catalogue.takers_of(packs):
        activities = ", ".join(Translator(each.package)(each.spec.title) for each in others)
        words.add(note(_("Brings content for {activities}.").format(activities=activities)))
    switch = Switch(plugin.on, partial(_turn, area, plugin))
    switch.caption = plugin.name if _is_only(area, plugin) else plugin.key
    icon = plugin.activities[0].icon if plugin.activities else plugin.packs[0].icon if plugin.packs else "🧩"
    controls: list[Widget] = [switch]
    if plugin.distribution and not is_part_of_playshelf(plugin):
        controls.insert(0, Button(_("Remove"), "🗑️", partial(_remove, area, plugin)))
    if plugin.error and plugin.mend == "restart":
        words.add(note(plugin.error, theme.INK))
        return Card("⏳", words, *controls)
    if plugin.error:
        words.add(note(_("Broken: {error}").format(error=plugin.error), _DARK_RED))
        if plugin.mend == "add again":
            again = Button(_("Add again"), "add", partial(_add, area), colour=theme.WHITE)
        else:
            again = Button(_("Try again"), "again", partial(_try_again, area, plugin), colour=theme.WHITE)
        return Card("🚧", words, again, *controls, colour=_PALE_RED)
    card = Card("⏳" if plugin.waiting else icon, words, *controls)
    card.faint = not plugin.on
    return card


# The dialogs are imported when they are wanted, since what reads wheels would slow the opening of the area.
def _add(area: GrownUps) -> None:
    from playshelf.shell.grown_ups import installing

    if not area.sealed:
        installing.ask_which(area)


def _remove(area: GrownUps, plugin: Plugin) -> None:
    from playshelf.shell.grown_ups import installing

    if not area.sealed:
        installing.ask_to_remove(area, plugin)


def offer_wheels(area: GrownUps, paths: Sequence[Path], wheels: Sequence[Path]) -> None:
    """`wheels` are those among the `paths` that were dropped."""
    from playshelf.shell.grown_ups import installing

    if not area.sealed and places.make_way(area):
        area.turn_to(PAGE)
        installing.offer_files(area, wheels)
        if len(wheels) < len(paths):
            area.prompts.tell(_("Only the plugin was taken. Drop the other files again afterwards."), "📥")


def _is_only(area: GrownUps, plugin: Plugin) -> bool:
    """The focus finds its way back by the caption, and two packages may give their plugins one name."""
    return sum(each.name == plugin.name for each in area.catalogue.plugins) == 1


def _turn(area: GrownUps, plugin: Plugin, on: bool) -> None:
    if not on:
        for each in area.catalogue.activities:
            if each in plugin.activities:
                companions.stop(each.spec.id)
    area.catalogue.turn(plugin.key, on=on)
    area.routes.refresh_menu()
    area.refresh()


def _try_again(area: GrownUps, plugin: Plugin) -> None:
    area.catalogue.ask_again(plugin.key)
    area.memory["plugin tried"] = plugin.key
    area.refresh()
    _refresh_when_answered(area)


def _refresh_when_answered(area: GrownUps) -> None:
    def wait() -> Callable[[], object]:
        area.catalogue.wait()
        return answered

    def answered() -> None:
        del area.memory["awaiting plugins"]
        tried = area.memory.pop("plugin tried", None)
        area.routes.refresh_menu()
        if area.stage.screen is area and area.page is PAGE:
            area.refresh()
            for plugin in area.catalogue.plugins:
                if plugin.key == tried and plugin.on and not plugin.waiting:
                    text = _("{plugin} is still broken.") if plugin.error else _("{plugin} works now.")
                    area.prompts.tell(text.format(plugin=plugin.name), "🚧" if plugin.error else "yes")

    if "awaiting plugins" not in area.memory:
        area.memory["awaiting plugins"] = True
        area.stage.workers.start(wait, urgent=True)


PAGE = Page(
    caption=N_("Plugins"),
    under="Settings",
    icon="🧩",
    help=N_(
        "Each activity comes from a plugin. One that is off is not loaded, and nobody sees its activities or its "
        "content; scores and saved work are kept. A plugin can do all that you can on this computer. "
        "Add takes its name or its .whl file, and asks before any of it is run. "
        "Pictures, sounds and word lists that you drop on the window are only data, and are never run."
    ),
    build=_build,
)
