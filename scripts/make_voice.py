"""Does `playshelf voice` for every package, the host's too, and says how many clips Whisper recognises.

See docs/maintaining/voice.md.
"""

from __future__ import annotations

import argparse
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from catalogues import PACKAGES

from playshelf.cli.voice import show_recorded
from playshelf.cli.voice_lines import wanted
from playshelf.studio.recording import THREADS, Hearing, Studio, read_log, update

SORTS = ("letters", "numbers", "words", "sentences")


def sort_of(line: str) -> str:
    if line.isdecimal():
        return "numbers"
    if len(line) == 1:
        return "letters"
    return "words" if len(line.split()) < 3 else "sentences"


def check(package: Path, studio: Studio, sorts: list[str]) -> list[Hearing]:
    """Listens afresh, and changes nothing."""
    clips = {name: each for name, each in read_log(package / "voice").items() if sort_of(each.line) in sorts}

    def hear(name: str) -> Hearing:
        return studio.hear(clips[name].line, (package / "voice" / name).read_bytes(), clips[name].takes)

    studio.load()
    with ThreadPoolExecutor(THREADS) as pool:
        return list(pool.map(hear, clips))


def report(hearings: list[Hearing]) -> None:
    for sort in SORTS:
        if these := [each for each in hearings if sort_of(each.line) == sort]:
            missed = [f"{each.line} ({each.heard})" for each in these if each.likeness < 1]
            first = sum(each.likeness == 1 and each.takes == 1 for each in these)
            print(f"{sort}: {len(these) - len(missed)} of {len(these)} recognised, {first} at the first take")
            print(*(f"    {each}\n" for each in missed), sep="", end="")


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
            update(package / "voice", wanted(package), studio, options.takes, show_recorded)
            hearings += read_log(package / "voice").values()
    report(hearings)


if __name__ == "__main__":
    main()
