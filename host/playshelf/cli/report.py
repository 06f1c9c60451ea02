"""The `report` command."""

from __future__ import annotations

import sys
from argparse import Namespace
from contextlib import closing

from playshelf.children.household import Household
from playshelf.children.profiles import Child, tidy_name
from playshelf.cli.terminal import BAD_USAGE, Failure, print_json, printable, show_progress
from playshelf.media.names import readable
from playshelf.plugins.discovery import Catalogue
from playshelf.printing.paper_size import usual_paper
from playshelf.reports.child_report import report_on
from playshelf.reports.subjects import activity_names, everyone_in
from playshelf.translation import _


def report(arguments: Namespace) -> int:
    if arguments.output and arguments.output.suffix.lower() not in (".pdf", ".csv"):
        raise Failure(_("The file’s name must end in .pdf, or in .csv for the answers."), BAD_USAGE)
    household = Household()
    try:
        children = _chosen(household, arguments)
        if arguments.json:
            print_json({"children": [report_on(household, child).as_json() for child in children]})
        else:
            with closing(Catalogue()) as catalogue:
                _save(household, catalogue, children, arguments)
    finally:
        for notice in household.notices.take():
            print(printable(notice), file=sys.stderr)
    return 0


def _chosen(household: Household, arguments: Namespace) -> list[Child]:
    children = everyone_in(household)
    if arguments.group is not None:
        if not (group := household.groups.named(name := readable(arguments.group))):
            text = _("There is no group named {name}.").format(name=name)
            names = ", ".join(each.name for each in household.groups.all)
            raise Failure(" ".join([text, _("The groups are: {names}.").format(names=names)]) if names else text)
        children = household.groups.members(group)
    if arguments.name is None:
        return children
    name = readable(arguments.name)
    wanted = tidy_name(name).casefold()
    if found := [child for child in children if name == child.id or wanted == child.name.casefold()]:
        return found
    if any(wanted == child.name.casefold() for child in household.children.removed):
        raise Failure(_("{name} is in the bin, and so has no report.").format(name=name))
    if arguments.group is not None:
        raise Failure(_("There is no child named {name} in that group.").format(name=name))
    raise Failure(_("There is no child named {name}. To see the names, run: playshelf children").format(name=name))


def _save(household: Household, catalogue: Catalogue, children: list[Child], arguments: Namespace) -> None:
    if not children:
        raise Failure(_("There are no children to report on. Nothing was saved."))
    catalogue.wait()
    names, path = activity_names(catalogue), arguments.output

    def progress(done: int) -> None:
        show_progress(done, len(children))

    if path.suffix.lower() == ".csv":
        from playshelf.reports.answers_csv import write_answers

        write_answers(path, household, children, names, progress)
    else:
        from playshelf.reports.report_pdf import write_reports

        reports = (report_on(household, child, catalogue) for child in children)
        for note in write_reports(path, reports, names, arguments.paper or usual_paper(), progress):
            print(printable(note), file=sys.stderr)
    print(printable(_("Saved {path}.").format(path=path)))
