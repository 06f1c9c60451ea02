"""A list that was handed over, the ways to read it, and a copy of it that keeps to the way that was chosen."""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path

from playshelf.library.copying import copy_file, paths_from
from playshelf.library.sorting import Batch
from playshelf.media import LIST_SUFFIXES, ListReading, Source, read_list
from playshelf.media.lists.writing import written_list
from playshelf.portable.names import plain_name
from playshelf.problems import ContentError
from playshelf.store.disk import write_errors
from playshelf.store.scratch import scratch_folder
from playshelf.translation import _

_MOST = 8


@dataclass
class ListChoice:
    batch: Batch
    file: Source
    readings: list[ListReading]
    chosen: ListReading

    @property
    def is_in_doubt(self) -> bool:
        return any(reading.doubt for reading in self.readings)

    def speak_in(self, codes: Sequence[str]) -> None:
        """One language, or one for the words and one for their partners. Two make each row a pair, if it may be one."""
        likeliest = self.readings[0]
        pairs = (each for each in self.readings if each.is_pairs and codes[1:] and (each is likeliest or each.doubt))
        self.chosen = replace(next(pairs, likeliest), language=codes[0], partner_language=codes[-1])

    def rewritten(self) -> Path:
        """Writes a copy of the list in the chosen reading, beside the pictures and sounds that it names."""
        folder, title = scratch_folder(), self.file.title if self.chosen.title is None else self.chosen.title
        copy = folder / plain_name(f"{self.file.stem}.csv")
        with write_errors(self.file, _("It could not be copied to {folder}.").format(folder=folder)):
            copy.write_bytes(written_list(self.chosen, title))
            for kind in (kind for kind, source in self.batch.wanted if source == self.file):
                for sidecar, path in paths_from(self.file, kind.sidecars(self.file)).items():
                    (target := folder / path).parent.mkdir(parents=True, exist_ok=True)
                    copy_file(sidecar, target, synced=False)
        return copy


def lists_in(batches: list[Batch], most: int | None = _MOST) -> list[ListChoice]:
    """The first few. One that cannot be read is left to say why when it is taken."""
    files = {source: batch for batch in batches for _kind, source in batch.wanted if source.suffix in LIST_SUFFIXES}
    choices = []
    for file in list(files)[:most]:
        with suppress(ContentError):
            only, *others = (kind for kind, source in files[file].wanted if source == file)
            readings = ([] if others else only.list_readings(file)) or read_list(file)
            choices.append(ListChoice(files[file], file, readings, readings[0]))
    return choices
