"""Takes in whatever was dropped or named: reads each item that was found in it, and gives it a place in the library."""

from __future__ import annotations

import logging
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from itertools import takewhile
from pathlib import Path

from playshelf.library.arrivals import Arrivals
from playshelf.library.library import read_checked
from playshelf.library.list_choice import ListChoice
from playshelf.library.parallel import in_parallel, is_photo
from playshelf.library.sorting import Batch, Kind, Sorting, Volunteers
from playshelf.library.twins import Twins
from playshelf.media import PICTURE, PictureKind, Source, load_picture
from playshelf.media.reads import Reads, noting_reads
from playshelf.problems import ContentError, Problem
from playshelf.translation import _

_GLANCE = 64
_MOST_PREVIEWED = 20
log = logging.getLogger(__name__)


@dataclass(frozen=True)
class TakenItem:
    kind: Kind
    source: Source
    """The library's copy, or the original if no copy could be made."""
    kept: bool


@dataclass
class Intake:
    """`run` is slow. Another thread may watch `done` and `total`, and set `stopped`."""

    kinds: Sequence[Kind]
    progress: Callable[[int, int], None] = lambda done, total: None
    taken: list[TakenItem] = field(default_factory=list)
    problems: list[Problem] = field(default_factory=list)
    notes: list[Problem] = field(default_factory=list)
    """Those of the problems that cost nothing: which encodings were taken."""
    done: int = 0
    total: int = 0
    stopped: bool = False
    for_anyone: bool = False
    """No activity was named, so each kind takes only what it volunteers for."""
    bystanders: Sequence[Kind] = ()
    """Kinds that take nothing now, but know the parts of their own formats."""
    twins: Callable[[], Twins] = Twins
    """Is called when the copying begins."""
    _refusals: set[str] = field(default_factory=set, init=False)
    _volunteers: Volunteers = field(default_factory=Volunteers, init=False)

    @property
    def kept(self) -> list[TakenItem]:
        return [each for each in self.taken if each.kept]

    @property
    def not_kept(self) -> list[TakenItem]:
        return [each for each in self.taken if not each.kept]

    def run(self, given: Sequence[Path | Source]) -> Intake:
        return self.take(self.sort_out(given))

    def sort_out(self, given: Sequence[Path | Source]) -> list[Batch]:
        """What would be taken. Nothing is copied yet."""
        if self.for_anyone:
            self._volunteers.ask_ahead(self.kinds, _sources(given), lambda: self.stopped)
        return [
            Sorting(self.kinds, self.for_anyone, self.bystanders, lambda: self.stopped, self._volunteers).sort_out(each)
            for each in given
        ]

    def preview(self, batch: Batch) -> list[Problem]:
        """What taking it would say, as far as the first few sets and lists show. What fails leaves the batch.

        Pictures are too slow to try, but for those that a set has found fault with.
        """
        reads, warnings = Reads(), list[Problem]()

        def try_out(items: list[tuple[Kind, Source]]) -> None:
            for kind, source in [] if self.stopped else items[:_MOST_PREVIEWED]:
                is_fit, problems = _tried(kind, source.as_root(), reads)
                (warnings if is_fit else batch.problems).extend(problems)
                if not is_fit:
                    batch.wanted.remove((kind, source))

        try_out(sets := [(kind, source) for kind, source in batch.wanted if not PICTURE.claims(source)])
        faulty = {problem.file for problem in warnings}
        try_out([(kind, source) for kind, source in batch.wanted if str(source) in faulty and PICTURE.claims(source)])
        problems = [*(as_warnings(batch.problems) if batch.wanted else batch.problems), *warnings, *reads.warnings()]
        return list(dict.fromkeys(problems + ([] if sets[_MOST_PREVIEWED:] else batch.unused(reads.files, problems))))

    def take(self, batches: Sequence[Batch], lists: Sequence[ListChoice] = ()) -> Intake:
        for choice in lists:
            self._settle(choice)
        self.total = sum(len(batch.wanted) for batch in batches)
        arrivals = Arrivals(self.twins())
        photos = [(kind, source) for batch in batches for kind, source in batch.wanted if _is_plain_photo(kind, source)]
        checks = in_parallel(self._check_photo, takewhile(lambda _photo: not self.stopped, photos))
        for batch in batches:
            before, reads = len(self.taken), Reads()
            for kind, source in takewhile(lambda _item: not self.stopped, batch.wanted):
                if _is_plain_photo(kind, source):
                    is_fit, problems = next(checks, (False, []))
                    reads.files.add(str(source))
                else:
                    is_fit, problems = _tried(kind, source.as_root(), reads)
                batch.problems += problems
                if is_fit:
                    self._keep(kind, source.as_root(), batch.names.get((kind.name, source), ""), arrivals)
                self.done += 1
                self.progress(self.done, self.total)
            self.notes += reads.warnings()
            batch.problems += reads.warnings()
            batch.problems += [] if self.stopped else batch.unused(reads.files, batch.problems)
            self.problems += as_warnings(batch.problems) if len(self.taken) > before else batch.problems
            try:
                arrivals.gather(batch.name)
            except ContentError as error:
                self.problems.append(error.problem("warning"))
        self.taken = list({(taken.kind.name, taken.source): taken for taken in self.taken}.values())
        self.problems = list(dict.fromkeys(self.problems))
        return self

    def _settle(self, choice: ListChoice) -> None:
        """Puts the reading that a grown-up has seen and chosen in the list's place, so that it stays in no doubt."""
        if choice.chosen is not choice.readings[0] or choice.is_in_doubt or choice.chosen.encoding:
            batch, (rewritten,) = choice.batch, self.sort_out([choice.rewritten()])
            # A kind that reads it in a way of its own still does, unless the grown-up chose another.
            names = {kind.name for kind, _source in rewritten.wanted}
            is_likeliest = choice.chosen is choice.readings[0]
            stay = [
                (kind, file)
                for kind, file in batch.wanted
                if file != choice.file or (is_likeliest and kind.name not in names)
            ]
            batch.wanted = stay + rewritten.wanted
            batch.problems += [] if is_likeliest else rewritten.problems

    def _check_photo(self, item: tuple[Kind, Source]) -> tuple[bool, list[Problem]]:
        kind, photo = item
        if str(photo) in self._volunteers.reads.decoded:
            return True, []
        return _tried(kind, photo.as_root(), Reads())

    def _keep(self, kind: Kind, source: Source, name: str, arrivals: Arrivals) -> None:
        """What is wrong with the disk is an error whatever else was taken."""
        try:
            self.taken.append(TakenItem(kind, arrivals.keep(source, kind, name), kept=True))
        except ContentError as error:
            self.taken.append(TakenItem(kind, source, kept=False))
            if error.mend not in self._refusals:
                self.problems.append(error.problem())
            if isinstance(error.__cause__, OSError):  # A full disk is told once, not for each photo of an album.
                self._refusals.add(error.mend)


def _sources(given: Sequence[Path | Source]) -> Iterator[Source]:
    for each in given:
        with suppress(ContentError):
            yield Source(each) if isinstance(each, Path) else each


def _is_plain_photo(kind: Kind, source: Source) -> bool:
    return type(kind).read is PictureKind.read and is_photo(source)


def _tried(kind: Kind, source: Source, reads: Reads) -> tuple[bool, list[Problem]]:
    """Whether it can be played, and what is wrong with it."""
    try:
        # A plain photo that decodes small decodes large too, and that takes a fraction of the time.
        if _is_plain_photo(kind, source):
            with suppress(ContentError):
                if "left_out" not in load_picture(source, _GLANCE).info:
                    return True, []
        with noting_reads(reads):
            content, problems = read_checked(kind, source)
            return content is not None, problems
    except Exception as error:
        log.exception("The reader of %s failed on %s", kind.name, source)
        text = _("Its reader failed: {cause}.").format(cause=f"{type(error).__name__}: {error}")
        return False, [Problem(severity="error", file=str(source), message=text)]


def count_of(items: Sequence[TakenItem]) -> int:
    """What several activities took is one thing."""
    return len({each.source.name for each in items})


def trouble_title(intake: Intake) -> str:
    if intake.kept:
        return _("Added") if set(intake.problems) <= set(intake.notes) else _("Not everything could be used")
    return _("That could not be kept") if intake.taken else _("That could not be used")


def not_kept_note(intake: Intake) -> list[str]:
    count = count_of(intake.not_kept)
    return [_.plural("{count} thing could not be kept.", "{count} things could not be kept.", count)] if count else []


def as_warnings(problems: Sequence[Problem]) -> list[Problem]:
    """Where part of a set can be used, a bad item costs only itself."""
    return [replace(problem, severity="warning") for problem in problems]
