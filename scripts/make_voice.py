"""Records a clip for each line that has none, and removes clips that are no longer wanted.

Whisper listens to each take, and an unclear one is done again. What it heard is kept in voice/heard.tsv.
See docs/maintaining/voice.md.
"""

from __future__ import annotations

import argparse
import csv
import itertools
from concurrent.futures import ThreadPoolExecutor, as_completed
from dataclasses import astuple, dataclass, fields, replace
from difflib import SequenceMatcher
from functools import cached_property
from pathlib import Path

from voice_lines import PACKAGES, SORTS, sort_of, wanted

from playshelf.sound.voice.clips import clip_name

THREADS = 2


@dataclass(frozen=True)
class Hearing:
    line: str
    heard: str
    likeness: float
    """Of the two texts' phonemes. 1 is recognised."""
    takes: int


class Studio:
    """Loads the models only when there is something to record."""

    def __init__(self, whisper: str) -> None:
        self._whisper = whisper

    @cached_property
    def _models(self):
        from voice_listener import Listener
        from voice_reader import Reader

        return Reader(), Listener(self._whisper)

    def hear(self, line: str, clip: bytes, takes: int) -> Hearing:
        reader, listener = self._models
        heard = listener.hear(clip)
        # A shortened window sometimes makes Whisper write the same words over and over.
        words = heard.lower().translate(dict.fromkeys(map(ord, ".,!?"), " ")).split()
        once = next((words[:n] for n in range(1, len(words)) if _repeats(words, n)), words)
        sounds = (reader.sounds(text) for text in (heard, " ".join(once)))
        likeness = max(SequenceMatcher(None, reader.sounds(line), each).ratio() for each in sounds)
        return Hearing(line, heard, round(likeness, 3), takes)

    def record(self, line: str, file: Path, best: Hearing | None, most: int) -> Hearing:
        """Keeps the clearest take, and stops at one that is recognised."""
        for number in itertools.count(best.takes if best else 0):
            if best and (best.likeness == 1 or number >= most):
                return replace(best, takes=number)
            clip = self._models[0].take(line, number)
            hearing = self.hear(line, clip, number + 1)
            if best is None or hearing.likeness > best.likeness:
                best = hearing
                file.write_bytes(clip)
        raise AssertionError


def update(package: Path, studio: Studio, takes: int) -> None:
    folder, lines = package / "voice", wanted(package)
    folder.mkdir(exist_ok=True)
    for clip in folder.glob("*.ogg"):
        if clip.name not in lines:
            clip.unlink()
    log = {name: each for name, each in read_log(package).items() if name in lines and (folder / name).exists()}
    with ThreadPoolExecutor(THREADS) as pool:
        jobs = []
        for name, line in lines.items():
            most = takes * 6 if sort_of(line) == "letters" else takes
            if name not in log or (log[name].likeness < 1 and log[name].takes < most):
                jobs.append(pool.submit(studio.record, line, folder / name, log.get(name), most))
        for number, job in enumerate(as_completed(jobs), start=1):
            hearing = log[clip_name(job.result().line)] = job.result()
            print(f"{package.name} {number}/{len(jobs)}", *astuple(hearing), sep=" | ", flush=True)
            write_log(package, log)
    write_log(package, log)


def read_log(package: Path) -> dict[str, Hearing]:
    file = package / "voice" / "heard.tsv"
    rows = list(csv.reader(file.read_text("utf-8").splitlines(), "excel-tab"))[1:] if file.exists() else []
    return {clip_name(line): Hearing(line, heard, float(likeness), int(takes)) for line, heard, likeness, takes in rows}


def write_log(package: Path, log: dict[str, Hearing]) -> None:
    with (package / "voice" / "heard.tsv").open("w", encoding="utf-8", newline="") as stream:
        rows = [[field.name for field in fields(Hearing)], *(astuple(log[name]) for name in sorted(log))]
        csv.writer(stream, "excel-tab", lineterminator="\n").writerows(rows)


def check(package: Path, studio: Studio, sorts: list[str]) -> list[Hearing]:
    """Listens afresh, and changes nothing."""
    clips = {name: each for name, each in read_log(package).items() if sort_of(each.line) in sorts}

    def hear(name: str) -> Hearing:
        return studio.hear(clips[name].line, (package / "voice" / name).read_bytes(), clips[name].takes)

    with ThreadPoolExecutor(THREADS) as pool:
        return list(pool.map(hear, clips))


def report(hearings: list[Hearing]) -> None:
    for sort in SORTS:
        if these := [each for each in hearings if sort_of(each.line) == sort]:
            missed = [f"{each.line} ({each.heard})" for each in these if each.likeness < 1]
            first = sum(each.likeness == 1 and each.takes == 1 for each in these)
            print(f"{sort}: {len(these) - len(missed)} of {len(these)} recognised, {first} at the first take")
            print(*(f"    {each}\n" for each in missed), sep="", end="")


def _repeats(words: list[str], count: int) -> bool:
    return len(words) >= 2 * count and all(word == words[at % count] for at, word in enumerate(words))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("packages", nargs="*", help="such as playshelf_slide; all of them if none is named")
    parser.add_argument("--takes", type=int, default=4, help="the most for a line; a letter gets six times as many")
    parser.add_argument("--whisper", default="base", choices=["tiny", "base", "small"])
    parser.add_argument("--check", nargs="+", choices=SORTS, help="only listen to these clips again")
    options = parser.parse_args()
    if unknown := set(options.packages) - {package.name for package in PACKAGES}:
        parser.error(f"there is no package {', '.join(sorted(unknown))}")
    studio, hearings = Studio(options.whisper), []
    for package in (each for each in PACKAGES if each.name in options.packages or not options.packages):
        if options.check:
            hearings += check(package, studio, options.check)
        else:
            update(package, studio, options.takes)
            hearings += read_log(package).values()
    report(hearings)


if __name__ == "__main__":
    main()
