"""The `print` command."""

from __future__ import annotations

import random
import sys
from argparse import Namespace
from collections.abc import Iterator
from contextlib import closing
from dataclasses import replace
from itertools import cycle, islice
from typing import Any

from playshelf.children.household import Household
from playshelf.children.name_order import by_name
from playshelf.children.profiles import Child
from playshelf.children.set_work import Task
from playshelf.cli.finding import chosen_settings, find_activity, find_kind, needs_editor, read_or_fail
from playshelf.cli.terminal import BAD_USAGE, Failure, print_json, printable, show_progress
from playshelf.contract.game import Game
from playshelf.library import library
from playshelf.media import Source
from playshelf.media.content_kind import ContentKind
from playshelf.media.names import readable
from playshelf.play.group_sheets import deal_each, is_set_whole, level_for, tasks_of
from playshelf.play.tasks import key_for, source_of, title_of
from playshelf.plugins.discovery import Catalogue, Installed
from playshelf.printing import sheets
from playshelf.printing.paper_size import usual_paper
from playshelf.translation import Translator, _

_MOST_AS_JSON = 10_000


def print_sheets(arguments: Namespace) -> int:
    if arguments.count > (_MOST_AS_JSON if arguments.json else sheets.MOST_SHEETS):
        text = _("--count goes up to {sheets} for a PDF, and to {puzzles} with --json.")
        raise Failure(text.format(sheets=sheets.MOST_SHEETS, puzzles=_MOST_AS_JSON), BAD_USAGE)
    with closing(Catalogue()) as catalogue:
        installed = find_activity(catalogue, arguments.id)
        spec = installed.spec
        if not spec.worksheet:
            raise Failure(_("The activity {id} has nothing to print.").format(id=spec.id), BAD_USAGE)
        worksheet, household = installed.worksheet(), Household()
        children, members = household.children, _members(household, arguments)
        spec = replace(spec, settings=[*spec.settings, *worksheet.paper_settings()])
        settings = children.settings(children.playing, spec.id, spec.settings, chosen_settings(spec, arguments))
        if members:
            game_for = _Games(household, catalogue, installed, arguments).for_child
            puzzles = deal_each(worksheet, members, game_for, settings, same=arguments.same)
        elif worksheet.one_to_an_item and not (arguments.path or arguments.same):
            games = islice(cycle(_games(catalogue, installed, arguments)), arguments.count)
            puzzles = [worksheet.deal(game, settings) for game in games]
        else:
            game = next(_games(catalogue, installed, arguments))
            puzzles = sheets.deal_puzzles(worksheet, game, settings, arguments.count, same=arguments.same)
    for sentence in worksheet.omissions(sheets.different(puzzles)):
        print(printable(sentence), file=sys.stderr)
        for setting in worksheet.paper_settings():
            if setting.kind == "switch" and Translator(installed.package)(setting.title) in sentence:
                print(_("Add --set {id}=on to the command.").format(id=setting.id), file=sys.stderr)
    if arguments.json:
        whose = [{"child": child.name} for child in members] or [{}] * len(puzzles)
        print_json([worksheet.describe(puzzle) | owner for puzzle, owner in zip(puzzles, whose, strict=True)])
        return 0
    paper, title = arguments.paper or usual_paper(), Translator(installed.package)(spec.title)
    sheets.write_pdf(
        arguments.output,
        worksheet,
        puzzles,
        paper=paper,
        title=title,
        progress=show_progress,
        answers=not arguments.no_answers,
        owners=[(child.name, child.picture) for child in members],
    )
    print(_("Saved {path}.").format(path=arguments.output))
    return 0


def _members(household: Household, arguments: Namespace) -> list[Child]:
    """Those who get one each, if that was asked for."""
    if arguments.group is None and not arguments.everyone:
        return []
    if arguments.count != 1:
        raise Failure(_("Each child gets one sheet, so leave out --count."), BAD_USAGE)
    if arguments.everyone:
        return by_name(household.children.all)
    name, groups = readable(arguments.group), household.groups
    if not (group := groups.named(name)):
        text = _("There is no group named {name}. The groups are: {names}").format(
            name=name, names=", ".join(each.name for each in groups.all) or "—"
        )
        raise Failure(text, BAD_USAGE)
    if not (members := groups.members(group)):
        raise Failure(_("Nobody is in the group {name}.").format(name=group.name))
    return members


class _Games:
    """What the command line leaves open comes from each child's set work, or else from her level."""

    def __init__(self, household: Household, catalogue: Catalogue, installed: Installed, arguments: Namespace) -> None:
        self._household, self._catalogue, self._installed, self._arguments = household, catalogue, installed, arguments
        self._seed = random.randrange(1 << 30) if arguments.seed is None else arguments.seed
        self._read: dict[object, Game] = {}

    def for_child(self, child: Child) -> Game:
        spec, path = self._installed.spec, self._arguments.path
        tasks = tasks_of(self._household, child, spec.id)
        tasks = [task for task in tasks if task.content == key_for(Source(path))] if path else tasks
        found = ((task, source) for task in tasks if (source := source_of(task, self._catalogue)))
        task, source = next(found, (Task(spec.id), None))
        level = self._arguments.level or level_for(self._household, child, spec, task.content)
        path = source.path if source else path
        if (key := (path, level)) not in self._read:
            hers = Namespace(path=path, level=level, seed=self._seed, count=1)
            game = next(_games(self._catalogue, self._installed, hers))
            self._read[key] = replace(game, title=title_of(task, source) or game.title)
        return replace(self._read[key], every_item=is_set_whole(self._household, child, replace(task, level=level)))


def _in_turn(offers: list[library.Offer], kind: ContentKind[Any], level: int | None) -> Iterator[library.Offer]:
    """The first choice, then the best of the rest, until there are no more, or none of that level."""
    is_first = True
    while offer := library.first_choice(offers, kind, level=level or 1):
        if not is_first and level and library.level_of(kind, offer.source) not in (None, level):
            return
        yield offer
        offers, is_first = [other for other in offers if other is not offer], False


def _games(catalogue: Catalogue, installed: Installed, arguments: Namespace) -> Iterator[Game]:
    """A game for the path, or one for each item on offer. There is at least one."""
    level, seed = arguments.level or 1, random.randrange(1 << 30) if arguments.seed is None else arguments.seed
    if not (installed.spec.content or arguments.path):
        yield Game(level=level, seed=seed)
        return
    kind = find_kind(installed)
    if arguments.path:
        offers = [library.Offer(Source(arguments.path))]
    else:
        offered = library.offers(kind, catalogue.packs_for(installed.spec.id, kind))
        offers = list(islice(_in_turn(offered, kind, arguments.level), arguments.count))
    if not offers:
        raise Failure(
            _("The activity {id} has no content of its own. Give it a PATH.").format(id=installed.spec.id), BAD_USAGE
        )
    for offer in offers:
        source, content = read_or_fail(kind, offer.source)
        if installed.spec.editor and not library.playable(kind, source):
            raise Failure(needs_editor(installed.spec.id, source))
        title = library.Offer(source, offer.package).title(kind)
        yield Game(level=level, seed=seed, content=content, source=source, title=title)
