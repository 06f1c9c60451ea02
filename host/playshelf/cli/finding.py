"""From what was typed to the activity, its content and its settings, or to a sentence that says what is wrong."""

from __future__ import annotations

import shlex
import sys
from argparse import Namespace
from typing import Any

from playshelf.cli.terminal import BAD_USAGE, Failure, printable
from playshelf.contract.spec import ActivitySpec, SettingValue
from playshelf.media import Source
from playshelf.media.content_kind import ContentKind
from playshelf.plugins.discovery import Catalogue, Installed
from playshelf.store.preferences import parse_assignment
from playshelf.translation import _


def find_activity(catalogue: Catalogue, id: str) -> Installed:
    if installed := catalogue.find(id.lower()):
        return installed
    for plugin in catalogue.plugins:
        if not plugin.on and id.lower() in (plugin.ids or [plugin.name.lower()]):
            raise Failure(turned_off(plugin.name), BAD_USAGE)
    known = ", ".join(each.spec.id for each in catalogue.activities)
    lines = [_("There is no activity “{id}”. The activities are: {known}.").format(id=id, known=known)]
    lines += [
        _("The plugin {plugin} is broken: {error}").format(plugin=b.plugin, error=b.error) for b in catalogue.broken
    ]
    raise Failure("\n".join(lines), BAD_USAGE)


def turned_off(plugin: str) -> str:
    return _("The plugin {plugin} is turned off. Turn it on under Grown-ups, Settings, Plugins.").format(plugin=plugin)


def wait_for_plugins(catalogue: Catalogue) -> None:
    if not catalogue.wait(2) and sys.stderr.isatty():
        print(_("Waiting for a slow plugin…"), file=sys.stderr)
    catalogue.wait()
    for notice in catalogue.notices.take():
        print(notice, file=sys.stderr)


def find_kind(installed: Installed) -> ContentKind[Any]:
    if kind := installed.kind():
        return kind
    raise Failure(_("The activity {id} takes no content.").format(id=installed.spec.id), BAD_USAGE)


def chosen_settings(spec: ActivitySpec, arguments: Namespace) -> dict[str, SettingValue]:
    """What `--set` gives. `--level` is checked too."""
    if (arguments.level or 1) > spec._last_level:
        raise Failure(_("The levels of {id} go up to {last}.").format(id=spec.id, last=spec._last_level), BAD_USAGE)
    try:
        return dict(parse_assignment(spec.settings, each) for each in arguments.set)
    except ValueError as error:
        raise Failure(str(error), BAD_USAGE) from error


def needs_editor(id: str, source: Source) -> str:
    command = shlex.join(["playshelf", "edit", id, str(source)])
    return printable(_("{name} needs the editor: {command}").format(name=source.name, command=command))


def read_or_fail(kind: ContentKind[Any], source: Source) -> tuple[Source, Any]:
    """The first item that it is or holds, and its content. Problems are told in the terminal, where it was named."""
    from playshelf.library.library import read_checked
    from playshelf.library.sorting import survey

    if (found := survey(kind, source)).refusal:
        raise Failure(str(found.refusal))
    source = found.wanted[0][1].as_root() if found.wanted else source
    content, problems = read_checked(kind, source)
    if content is None:
        raise Failure("\n".join(map(str, problems)))
    for problem in problems:
        print(problem, file=sys.stderr)
    return source, content
