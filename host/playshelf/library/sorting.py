"""Sorts out what was dropped or named: which kinds of content can use which parts of it, and what is left over."""

from __future__ import annotations

import logging
from collections.abc import Callable, Collection, Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import takewhile
from pathlib import Path
from typing import Any

from playshelf.library.export_label import read_label
from playshelf.library.parallel import in_parallel, is_photo
from playshelf.media import LIST_SUFFIXES, PICTURE, SOUND, Source
from playshelf.media.content_kind import ContentKind
from playshelf.media.file_types import advice_on, advice_on_folder
from playshelf.media.pdf import is_pdf, pdf_pages
from playshelf.media.reads import Reads, noting_reads
from playshelf.portable.names import plain_name
from playshelf.problems import ContentError, Problem
from playshelf.store.scratch import scratch_folder
from playshelf.translation import _

Kind = ContentKind[Any]
_DEEPEST = 8
_ICONS = (".icon", ".info")
"""The Amiga's: a picture's thumbnail, and what Workbench shows for a file."""
log = logging.getLogger(__name__)


@dataclass
class Batch:
    """What was found in one file, folder or zip that was given."""

    wanted: list[tuple[Kind, Source]] = field(default_factory=list)
    problems: list[Problem] = field(default_factory=list)
    name: str = ""
    names: dict[tuple[str, Source], str] = field(default_factory=dict)
    """What an exported zip says that its items are called, by their kind's name and their source."""
    left_over: dict[Source, str] = field(default_factory=dict)
    """The files in it that are no item, each with its advice. A reader may yet use one as a part of its item."""
    refusal: ContentError | None = None
    """Why the whole of it is no use, if it cannot be opened or is another program's."""

    def unused(self, read: Collection[str], told: Sequence[Problem]) -> list[Problem]:
        """A warning for each file that is left over, unless a reader has read it or spoken of it."""
        named = {*read, *(problem.file for problem in told)}
        files = {str(file): advice for file, advice in self.left_over.items() if str(file) not in named}
        return [Problem(severity="warning", file=file, message=advice) for file, advice in files.items()]


@dataclass
class Volunteers:
    """Asks the kinds whether they want something. For a photo that means decoding it, so several are asked at once."""

    reads: Reads = field(default_factory=Reads)
    _answers: dict[tuple[int, Source], bool] = field(default_factory=dict)

    def ask_ahead(self, kinds: Sequence[Kind], sources: Iterable[Source], stopped: Callable[[], bool]) -> None:
        def ask(photo: Source) -> None:
            with suppress(ContentError):  # It is raised again when the photo's turn comes.
                for kind in kinds:
                    if says_yes(kind.claims, photo):
                        self.wants(kind, photo)

        if len(photos := list(filter(is_photo, sources))) > 1:
            for _done in in_parallel(ask, takewhile(lambda _photo: not stopped(), photos)):
                pass

    def wants(self, kind: Kind, source: Source) -> bool:
        if (key := (id(kind), source)) not in self._answers:
            with noting_reads(self.reads):
                self._answers[key] = says_yes(kind.volunteers, source)
        return self._answers[key]


@dataclass
class Sorting:
    kinds: Sequence[Kind]
    for_anyone: bool = False
    """No activity was named, so each kind takes only what it volunteers for."""
    bystanders: Sequence[Kind] = ()
    """Kinds that take nothing now, but know the parts of their own formats."""
    stopped: Callable[[], bool] = lambda: False
    volunteers: Volunteers = field(default_factory=Volunteers)
    _batch: Batch = field(default_factory=Batch, init=False)
    _owned: set[Source] = field(default_factory=set, init=False)
    _settled: set[Source] = field(default_factory=set, init=False)
    """What is no item, and needs no more said of it."""

    def sort_out(self, given: Path | Source) -> Batch:
        try:
            source = Source(given) if isinstance(given, Path) else given
        except ContentError as error:
            return Batch(problems=[error.problem()])
        self._batch = batch = Batch(name=source.title or source.stem)
        kinds = list(dict.fromkeys(self.kinds))
        if label := read_label(source):
            by_name = {kind.name: kind for kind in kinds}
            batch.names = {(kind, item): name for kind, item, name in label.items if kind in by_name}
            batch.wanted = [(by_name[kind], item) for kind, item in batch.names]
            batch.name = label.name or batch.name
        if not batch.wanted:
            self._search(source, kinds, 0)
            if source.is_folder and not self.stopped():
                self._note_left_over(source)
        if not batch.wanted and not batch.problems and not self.stopped():
            batch.problems.append(self._nothing_in(source))
        return batch

    def _nothing_in(self, source: Source) -> Problem:
        if advice := "" if source.is_folder else advice_on(source.suffix):
            error = ContentError(str(source), advice)
            # A list's reader can say more exactly what is wrong with it.
            self._batch.refusal = None if source.suffix in LIST_SUFFIXES else error
            return error.problem()
        wanted = ", ".join(dict.fromkeys(_(kind.caption).lower() for kind in self.kinds)) or _("none")
        text = _("There is nothing here to play with. What can be used: {kinds}.").format(kinds=wanted)
        return Problem(severity="error", file=str(source), message=text)

    def _search(self, source: Source, kinds: list[Kind], depth: int) -> None:
        """A kind that claims a folder takes it whole. The other kinds look inside it."""
        try:
            if (
                depth
                and not source.is_folder
                and any(_is_part(each, source) for each in (*self.kinds, *self.bystanders))
            ):
                self._settled.add(source)
            elif owners := [each for each in kinds if says_yes(each.owns, source) and not _is_part(each, source)]:
                self._want(owners, source)
                self._owned.add(source)
            elif advice := advice_on_folder(child.name for child in source.children()):
                raise ContentError(str(source), advice)
            elif (readers := [kind for kind in kinds if kind.takes_pdf]) and is_pdf(source):
                self._settled.add(source)
                for page in pdf_pages(source, scratch_folder(), plain_name(source.stem, 100), self.stopped):
                    self._want(readers, page)
            else:
                self._share_out(source, kinds, depth)
        except ContentError as error:
            self._settled.add(source)
            self._batch.problems.append(error.problem())
            self._batch.refusal = self._batch.refusal if depth else error

    def _share_out(self, source: Source, kinds: list[Kind], depth: int) -> None:
        claimants = [kind for kind in kinds if says_yes(kind.claims, source)]
        self._want([kind for kind in claimants if not self.for_anyone or self.volunteers.wants(kind, source)], source)
        for kind in claimants:
            for file in _lists_beside(kind, source):
                self._search(file, [kind], depth + 1)
        others = [kind for kind in kinds if kind not in claimants]
        children = source.children() if others and depth < _DEEPEST else []
        if self.for_anyone:
            self.volunteers.ask_ahead(others, children, self.stopped)
        for child in children:
            if not self.stopped():
                self._search(child, others, depth + 1)

    def _want(self, kinds: list[Kind], source: Source) -> None:
        """Kinds of one name share a folder, and so need one copy."""
        self._batch.wanted += [(kind, source) for kind in {kind.name: kind for kind in kinds}.values()]

    def _note_left_over(self, root: Source) -> None:
        items = {source for _kind, source in self._batch.wanted}
        for kind, source in self._batch.wanted:
            if not source.is_folder:
                with suppress(Exception):  # A faulty kind is reported when its item is read.
                    self._settled.update(kind.sidecars(source))
        waiting = [(root, False)]
        while waiting and not self.stopped():
            folder, is_owned = waiting.pop()
            with suppress(ContentError):
                children = [] if folder in self._settled else folder.children()
                is_owned = is_owned or folder in self._owned
                waiting += [(child, is_owned) for child in reversed(children) if child.is_folder]
                files = [child for child in children if not child.is_folder and child.suffix not in _ICONS]
                for file in _of_no_set(files, is_owned) if is_owned or folder in items else files:
                    if file not in items and file not in self._settled:
                        self._batch.left_over[file] = _advice(file)


def _lists_beside(kind: Kind, folder: Source) -> list[Source]:
    """The lists in a folder that this kind takes whole, but for those that it reads as part of the folder."""
    reads = Reads()
    if lists := [child for child in folder.children() if child.suffix in LIST_SUFFIXES]:
        with noting_reads(reads), suppress(Exception):  # A fault is reported when the folder is taken.
            kind.read(folder.as_root(), [])
    return [file for file in lists if str(file) not in reads.files]


def _of_no_set(files: list[Source], is_owned: bool) -> list[Source]:
    """The files that a folder taken whole does not use. One in a format of its own uses its notes and parts."""
    if is_owned:
        return [file for file in files if file.suffix != ".txt" and advice_on(file.suffix)]
    pictures = set(filter(PICTURE.claims, files))
    stems = {picture.stem.casefold() for picture in pictures}
    return [
        file for file in files if file not in pictures and not (file.stem.casefold() in stems and SOUND.claims(file))
    ]


def _advice(file: Source) -> str:
    if advice := advice_on(file.suffix):
        return advice
    if SOUND.claims(file):
        return _("This sound was not used. Give it the name of the picture that it belongs to.")
    if PICTURE.claims(file):
        return _("This picture was not used. Add it by itself, or from a folder of its own.")
    return _("This is not a kind of file that Playshelf can use. Save it as a picture, a sound or a list of words.")


def _is_part(kind: Kind, source: Source) -> bool:
    return not source.is_folder and says_yes(kind.owns, source) and not says_yes(kind.claims, source)


def says_yes(question: Callable[[Source], bool], source: Source) -> bool:
    """Asks a kind, and takes a crash for no: one plugin's fault must not keep a photo from all the others."""
    try:
        return question(source)
    except ContentError:
        raise
    except Exception:
        log.exception("%r failed on %s", question, source)
        return False


def survey(kind: Kind, source: Source | Path) -> Batch:
    """The items of this kind that it is or holds, without reading them."""
    return Sorting([kind]).sort_out(source)
