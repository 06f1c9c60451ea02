"""Saving or printing the children's pages, and saving their answers for a spreadsheet."""

from __future__ import annotations

import datetime
from collections.abc import Sequence
from functools import partial
from pathlib import Path

from playshelf.children.profiles import Child
from playshelf.folders import documents_folder
from playshelf.portable.names import plain_name
from playshelf.printing.paper_size import usual_paper
from playshelf.reports.answers_csv import write_answers
from playshelf.reports.child_report import report_on
from playshelf.reports.subjects import activity_names
from playshelf.shell.common.handover import Handover
from playshelf.shell.common.progress import Progress
from playshelf.shell.grown_ups import places
from playshelf.shell.grown_ups.area import GrownUps
from playshelf.store.disk import unused_path
from playshelf.translation import _
from playshelf.ui import Choice, Column, Dialog, Label, Line


def _new_file(title: str, suffix: str) -> Path:
    """It is not named for a child, since erasing her would not reach it."""
    return unused_path(documents_folder() / plain_name(f"{title} {datetime.date.today().isoformat()}{suffix}"))


def ask_for_pages(area: GrownUps, children: Sequence[Child]) -> None:
    paper = Choice(usual_paper(), {"a4": "A4", "letter": _("Letter")}, lambda _size: None)
    several = _.plural("{count} page for parents.", "{count} pages for parents, one for each child.", len(children))
    text = several if children[1:] else _("One page about {name}, for parents.").format(name=children[0].name)
    dialog = Dialog(_("Reports"), "📄", Column(Label(text), Line(_("Paper"), paper, "📄")), width=860)
    dialog.button(_("Save as PDF"), "💾", lambda: _make_pages(area, children, paper.value, send=False), default=True)
    dialog.button(_("Print it now"), "🖨️", lambda: _make_pages(area, children, paper.value, send=True))
    dialog.button(_("Cancel"), "no")
    area.stage.open(dialog)


def _make_pages(area: GrownUps, children: Sequence[Child], paper: str, *, send: bool) -> None:
    def make() -> tuple[Path, list[str]]:
        from playshelf.reports.report_pdf import write_reports

        path = _new_file(_("Progress"), ".pdf")
        reports = (report_on(area.household, child, area.catalogue) for child in children)
        return path, write_reports(path, reports, names, paper, partial(progress.reached, total=len(children)))

    def made(result: tuple[Path, list[str]]) -> None:
        path, notes = result
        Handover(area.prompts, area.clock, path, paper).begin(notes, send=send)

    names, progress = activity_names(area.catalogue), Progress(_("Making the pages…"), "📄", stop=_("Cancel"))
    progress.run(area.stage, area.clock, make, made)


def save_answers(area: GrownUps, children: Sequence[Child]) -> None:
    def save() -> Path:
        path = _new_file(_("Answers"), ".csv")
        write_answers(path, area.household, children, names, partial(progress.reached, total=len(children)))
        return path

    names, progress = activity_names(area.catalogue), Progress(_("One moment…"), "📤", stop=_("Cancel"))
    progress.run(area.stage, area.clock, save, lambda path: places.tell_where(area, _("Exported"), path))
