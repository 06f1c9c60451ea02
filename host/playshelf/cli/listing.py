"""The commands that print what there is: `list` and `scores`."""

from __future__ import annotations

import sys
from argparse import Namespace
from contextlib import closing
from typing import Any

from playshelf.children.household import Household
from playshelf.children.scoreboard import Table, show_value
from playshelf.cli.finding import find_activity, turned_off, wait_for_plugins
from playshelf.cli.terminal import print_json, printable
from playshelf.library.pack import Pack
from playshelf.phrases import show_date
from playshelf.plugins.discovery import Catalogue, Plugin
from playshelf.plugins.pack_checks import pack_fault
from playshelf.translation import Translator, _


def activities(arguments: Namespace) -> int:
    with closing(Catalogue(thorough=True)) as catalogue:
        wait_for_plugins(catalogue)
        found = [
            {"id": each.spec.id, "title": Translator(each.package)(each.spec.title), "plugin": each.plugin}
            for each in catalogue.activities
        ]
        broken = [{"plugin": each.plugin, "error": each.error} for each in catalogue.broken]
        off = [{"plugin": each.name, "activities": each.ids} for each in catalogue.plugins if not each.on]
        packs = [
            _pack(catalogue, plugin, pack)
            for plugin in catalogue.plugins
            for pack in plugin.packs
            if plugin.on and _is_worth_listing(plugin, pack)
        ]
    if arguments.json:
        print_json({"activities": found, "broken": broken} | {k: v for k, v in (("off", off), ("packs", packs)) if v})
        return 0
    ids, titles = (max((len(each[key]) for each in found), default=0) for key in ("id", "title"))
    for each in found:
        print(f"{each['id']:{ids}}  {each['title']:{titles}}  ({each['plugin']})")
    for pack in packs:
        text = _("The pack “{title}” ({plugin}) is for: {takers}")
        print(printable(pack["fault"] or text.format(**pack, takers=", ".join(pack["activities"]))))
    for each in broken:
        print(_("The plugin {plugin} is broken: {error}").format(**each))
    for plugin in off:
        print(turned_off(str(plugin["plugin"])))
    return 0


def _is_worth_listing(plugin: Plugin, pack: Pack) -> bool:
    """Not an activity's own content, if it is there."""
    return bool(pack.alone or pack.title or pack.activity not in ("", *plugin.ids) or not pack.folder.exists())


def _pack(catalogue: Catalogue, plugin: Plugin, pack: Pack) -> dict[str, Any]:
    title = Translator(pack.package)(pack.title) or pack.folder.name
    takers = [each.spec.id for each in catalogue.takers_of([pack])]
    return {"title": title, "plugin": plugin.name, "activities": takers, "fault": pack_fault(catalogue, pack)}


def scores(arguments: Namespace) -> int:
    household = Household()
    scoreboard, notices = household.scoreboard, household.notices
    ids = scoreboard.activities()
    if arguments.id in ids:  # Its plugin need not be installed any more.
        ids = [arguments.id]
    elif arguments.id:
        with closing(Catalogue()) as catalogue:
            ids = [find_activity(catalogue, arguments.id).spec.id]
    tables = [(id, table) for id in ids for _key, table in sorted(scoreboard.tables(id).items())]
    for notice in notices.take():
        print(notice, file=sys.stderr)
    if arguments.json:
        print_json({"tables": [_as_data(id, table) for id, table in tables]})
    else:
        print("\n\n".join(_as_text(id, table) for id, table in tables) or _("There are no scores yet."))
    return 0


def _as_data(activity: str, table: Table) -> dict[str, object]:
    entries = [{"name": e.name, "picture": e.picture, "value": e.value, "date": e.date} for e in table.entries]
    kind = {"unit": table.unit, "lower_is_better": table.lower_is_better}
    return {"activity": activity, "id": table.id, "level": table.level, **kind, "entries": entries}


def _as_text(activity: str, table: Table) -> str:
    level = [_("Level {number}").format(number=table.level)] if table.level else []
    lines = [", ".join([activity, table.id, *level])]
    for place, entry in enumerate(table.entries, 1):
        value, date = show_value(entry.value, table.unit), show_date(entry.date)
        lines.append(f"{place:3}  {value:>7}  {date}  {entry.picture} {entry.name}")
    return printable("\n".join(lines))
