"""The commands that read content: `check` and `add`."""

from __future__ import annotations

import re
import sys
from argparse import Namespace
from collections.abc import Callable, Sequence
from contextlib import closing, suppress
from dataclasses import asdict, replace
from pathlib import Path
from typing import cast

from playshelf.cli.finding import find_activity, find_kind, needs_editor
from playshelf.cli.terminal import BAD_USAGE, Failure, print_json, printable, show_progress
from playshelf.library.head_start import head_start
from playshelf.library.intake import Intake, as_warnings, not_kept_note
from playshelf.library.library import playable, read_checked
from playshelf.library.list_choice import lists_in
from playshelf.library.list_language import list_of, set_language
from playshelf.library.shared_items import is_shared, lender_of
from playshelf.library.sorting import Batch, Kind, survey
from playshelf.library.twins import Twins
from playshelf.media import Source, read_list
from playshelf.media.lists.languages import language_codes
from playshelf.media.lists.list_reading import passed_over_note
from playshelf.media.reads import Reads, noting_reads
from playshelf.plugins.discovery import Catalogue
from playshelf.problems import ContentError, Problem
from playshelf.translation import _


def check(arguments: Namespace) -> int:
    with closing(Catalogue()) as catalogue:
        kind = find_kind(installed := find_activity(catalogue, arguments.id))
    problems: list[Problem] = []
    content: dict[str, object] = {}
    items: list[Source] = []
    root, found, reads = None, Batch(), Reads()
    try:
        found = survey(kind, root := Source(arguments.path))
        with noting_reads(reads):
            content, items = _describe(kind, root, found, problems)
    except ContentError as error:
        _insert_in_line_order(error.problem(), problems)
    problems += reads.warnings()
    problems += found.unused(reads.files, problems)
    ok = not any(problem.severity == "error" for problem in problems)
    if arguments.json:
        print_json({"ok": ok, "problems": [asdict(_within(root, each)) for each in problems], "content": content})
    else:
        _print_problems(problems)
        if passed_over := content.get("passed_over"):
            print(printable(passed_over_note(cast(list[str], passed_over))))
        drafts = [item for item in items if ok and not playable(kind, item)]
        for draft in drafts if installed.spec.editor else ():
            print(needs_editor(installed.spec.id, draft))
        usable = _("{path} can be used.") if len(drafts) < len(items) else _("{path} cannot be played yet.")
        print((usable if ok else _("{path} cannot be used as it is.")).format(path=arguments.path))
    return 0 if ok else 1


def _insert_in_line_order(last: Problem, problems: list[Problem]) -> None:
    """The error that ended the reading may lie above warnings that were found before it."""
    below = (
        place
        for place, each in enumerate(problems)
        if each.file == last.file and last.line and (each.line or 0) > last.line
    )
    problems.insert(next(below, len(problems)), last)


def _describe(
    kind: Kind, root: Source, found: Batch, problems: list[Problem]
) -> tuple[dict[str, object], list[Source]]:
    """The description, and the items that could be read. In a folder of items, a broken one costs only itself."""
    if found.refusal:
        raise found.refusal
    items = [item for _kind, item in found.wanted]
    if items in ([root], []):
        try:
            return kind.describe(kind.read(root, problems)), [root]
        except ContentError:
            problems += found.problems if root.is_folder else []
            raise
    described = {}
    for number, item in enumerate(items, 1):
        content, its_problems = read_checked(kind, item.as_root())
        found.problems += its_problems
        if content is not None:
            described[item] = {"file": item.relative, **kind.describe(content)}
        show_progress(number, len(items))
    problems += as_warnings(found.problems) if described else found.problems
    return {"items": list(described.values())}, list(described)


def _within(root: Source | None, problem: Problem) -> Problem:
    """The problem, with its file named from the content's own root."""
    file = problem.file.replace("\\", "/")
    folder = str(root if root.is_folder else root.parent).replace("\\", "/") + "/" if root else ""
    if folder and file.startswith(folder):
        return replace(problem, file=file.removeprefix(folder))
    return replace(problem, file=Path(file).name if Path(file).is_absolute() else file)


def _print_problems(problems: list[Problem], *, to_errors: bool = False) -> None:
    for problem in problems:
        severity = _("error") if problem.severity == "error" else _("warning")
        line = str(replace(problem, message=f"{severity}: {problem.message}"))
        print(printable(line), file=sys.stderr if to_errors else sys.stdout)


def _refuse_what_needs_making(id: str, kind: Kind, paths: Sequence[str]) -> None:
    """A lone photo that only the editor can make an item of. Dropped on the game, it would open there."""
    with suppress(ContentError):
        if len(paths) == 1 and not kind.claims(source := Source(Path(paths[0]))) and kind.starts_from(source):
            raise Failure(needs_editor(id, source))


def _add_in_language(intake: Intake, paths: Sequence[Path], codes: Sequence[str]) -> None:
    """A loose list comes in with its language. One in a folder is given it once the folder is in."""
    lists = lists_in(batches := intake.sort_out(paths), most=None)
    for choice in lists:
        choice.speak_in(codes)
    intake.take(batches, lists)
    folders = {each.source: each.kind for each in intake.kept if each.source.is_folder and list_of(each.source)}
    for folder, kind in folders.items():
        reading = read_list(list_of(folder) or folder)[0]
        new = set_language(folder, kind, replace(reading, language=codes[0], partner_language=codes[-1]))
        intake.taken = [replace(each, source=new) if each.source == folder else each for each in intake.taken]
    if intake.kept and not (lists or folders):
        print(_("There is no word list here, so the language was not used."), file=sys.stderr)


def add(arguments: Namespace) -> int:
    with head_start([Path(word) for word in arguments.paths]) as twins:
        return _add(arguments, twins)


def _add(arguments: Namespace, twins: Callable[[], Twins]) -> int:
    first, *rest = words = arguments.paths
    codes = language_codes(arguments.words_in or "")
    if arguments.words_in is not None and not codes:
        text = _("“{text}” is not a language. Give a code such as es, or two such as es,en.")
        raise Failure(text.format(text=printable(arguments.words_in)), BAD_USAGE)
    with closing(Catalogue()) as catalogue:
        catalogue.wait()
        users = catalogue.content_users()
        if not rest and catalogue.find(first) and not Path(first).exists():
            raise Failure(_("Name what to add, as in: playshelf add {id} PATH").format(id=first), BAD_USAGE)
        if rest and (catalogue.find(first) or (re.fullmatch(r"[\w-]+", first) and not Path(first).exists())):
            kinds, words = [find_kind(find_activity(catalogue, first))], rest
            _refuse_what_needs_making(first, kinds[0], words)
        else:
            kinds = [kind for _each, kind in users]
    intake = Intake(kinds, progress=show_progress, for_anyone=len(words) == len(arguments.paths), twins=twins)
    intake.bystanders = [kind for _each, kind in users]
    if codes:
        _add_in_language(intake, [Path(word) for word in words], codes)
    else:
        intake.run([Path(word) for word in words])
    for taken in {each.source: each for each in intake.kept}.values():
        folder = lender_of(taken.kind, taken.source) or taken.kind.name
        lent = {kind.name for _each, kind in users if kind.shares_with == folder and is_shared(kind, taken.source)}
        ids = ", ".join(each.spec.id for each, kind in users if kind.name in (folder, *lent))
        print(_("Added {name} for {ids}.").format(name=printable(taken.source.name), ids=ids))
    for taken in intake.kept:
        editors = [each.spec.id for each, kind in users if kind.name == taken.kind.name and each.spec.editor]
        if editors and not playable(taken.kind, taken.source):
            print(needs_editor(editors[0], taken.source))
    _print_problems(intake.problems, to_errors=True)
    for note in not_kept_note(intake):
        print(note, file=sys.stderr)
    return 1 if not intake.kept or any(problem.severity == "error" for problem in intake.problems) else 0
