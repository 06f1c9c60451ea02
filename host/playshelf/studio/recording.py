"""Records a clip for each line that has none, and removes those of its own that are no longer wanted.

Where Whisper is installed it listens to each take, and an unclear one is done again. voice/heard.tsv lists the clips
that were made here, with what it heard. Any other file is someone's own recording, and is left alone.
"""

from __future__ import annotations

import csv
from collections.abc import Callable, Mapping
from concurrent.futures import ThreadPoolExecutor, as_completed
from dataclasses import astuple, dataclass, fields, replace
from difflib import SequenceMatcher
from functools import cached_property
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING

from playshelf.sound.voice.clips import clip_name

if TYPE_CHECKING:
    from playshelf.studio.listener import Listener
    from playshelf.studio.reader import Reader

THREADS = 2
_TAKES_OF_A_LETTER = 6
"""Times as many."""


@dataclass(frozen=True)
class Hearing:
    line: str
    heard: str
    likeness: float
    """Of the two texts' phonemes. 1 is recognised."""
    takes: int
    """How many were listened to."""


class Studio:
    """Loads the models only when there is something to record."""

    def __init__(self, whisper: str = "base") -> None:
        self._whisper = whisper
        self.listens = all(map(find_spec, ("ctranslate2", "transformers", "torch")))

    @cached_property
    def _reader(self) -> Reader:
        from playshelf.studio.reader import Reader

        return Reader()

    @cached_property
    def _listener(self) -> Listener:
        from playshelf.studio.listener import Listener

        return Listener(self._whisper)

    def load(self) -> None:
        """Fetches the models if need be, before several threads would."""
        _models = self._reader, self.listens and self._listener

    def hear(self, line: str, clip: bytes, takes: int) -> Hearing:
        reader, heard = self._reader, self._listener.hear(clip)
        # A shortened window sometimes makes Whisper write the same words over and over.
        words = heard.lower().translate(dict.fromkeys(map(ord, ".,!?"), " ")).split()
        once = next((words[:n] for n in range(1, len(words)) if _repeats(words, n)), words)
        sounds = (reader.sounds(text) for text in (heard, " ".join(once)))
        likeness = max(SequenceMatcher(None, reader.sounds(line), each).ratio() for each in sounds)
        return Hearing(line, heard, round(likeness, 3), takes)

    def record(self, line: str, file: Path, best: Hearing | None, most: int) -> Hearing:
        """Keeps the clearest take, and stops at one that is recognised."""
        if not self.listens:
            file.write_bytes(self._reader.take(line, 0))
            return Hearing(line, "", 0, 0)
        number = best.takes if best else 0
        while not best or (best.likeness < 1 and number < most):
            clip, number = self._reader.take(line, number), number + 1
            hearing = self.hear(line, clip, number)
            if best is None or hearing.likeness > best.likeness:
                best = hearing
                file.write_bytes(clip)
        return replace(best, takes=number)


def update(
    folder: Path, lines: Mapping[str, str], studio: Studio, takes: int, recorded: Callable[[int, int, Hearing], object]
) -> None:
    """`lines` are by their clips' names. `recorded` is told each one's number, the count, and how it went."""
    folder.mkdir(exist_ok=True)
    log = read_log(folder)
    for name in log.keys() - lines.keys():
        (folder / name).unlink(missing_ok=True)
    log = {name: each for name, each in log.items() if (folder / name).exists()}
    letters = {name for name, line in lines.items() if len(line) == 1 and line.isalpha()}
    most = {name: takes * (_TAKES_OF_A_LETTER if name in letters else 1) for name in lines}
    unclear = [name for name, each in log.items() if studio.listens and each.likeness < 1 and each.takes < most[name]]
    if names := [name for name in lines if name in unclear or not (folder / name).exists()]:
        studio.load()
    pool = ThreadPoolExecutor(THREADS)
    try:
        jobs = [pool.submit(studio.record, lines[name], folder / name, log.get(name), most[name]) for name in names]
        # A clip is listed before it is made, so that one which is cut short is not taken for someone's own.
        log = {name: Hearing(lines[name], "", 0, 0) for name in names} | log
        _write_log(folder, log)
        for number, job in enumerate(as_completed(jobs), start=1):
            hearing = log[clip_name(job.result().line)] = job.result()
            _write_log(folder, log)
            recorded(number, len(jobs), hearing)
    finally:
        pool.shutdown(cancel_futures=True)


def read_log(folder: Path) -> dict[str, Hearing]:
    file = folder / "heard.tsv"
    rows = list(csv.reader(file.read_text("utf-8").splitlines(), "excel-tab"))[1:] if file.exists() else []
    return {clip_name(line): Hearing(line, heard, float(likeness), int(takes)) for line, heard, likeness, takes in rows}


def _write_log(folder: Path, log: dict[str, Hearing]) -> None:
    with (folder / "heard.tsv").open("w", encoding="utf-8", newline="") as stream:
        rows = [[field.name for field in fields(Hearing)], *(astuple(log[name]) for name in sorted(log))]
        csv.writer(stream, "excel-tab", lineterminator="\n").writerows(rows)


def _repeats(words: list[str], count: int) -> bool:
    return len(words) >= 2 * count and all(word == words[at % count] for at, word in enumerate(words))
