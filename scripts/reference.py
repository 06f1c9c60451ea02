"""Writes docs/plugins/reference/, and the list of promised names in tests/public_names.txt.

Run it after changing a public name or docstring. It refuses a change that would break plugins, unless given --accept.
"""

from __future__ import annotations

import sys
from collections.abc import Iterator, Mapping
from importlib import import_module
from pathlib import Path

from public_names import MODULES, Name, flattened, public

ROOT = Path(__file__).parents[1]
PAGES = ROOT / "docs" / "plugins" / "reference"
PROMISES = ROOT / "tests" / "public_names.txt"
_REQUIRED = "  # required"


def pages() -> dict[Path, str]:
    return {PAGES / f"{module}.md": "\n".join(_page(module)) for module in MODULES}


def _page(module: str) -> Iterator[str]:
    names = public(module)
    yield f"# `{module}`\n\n{import_module(module).__doc__}\n"
    yield "Generated from the source by `scripts/reference.py`. [Writing a plugin](../README.md) is the guide.\n"
    yield ", ".join(f"[{name.name}](#{name.name.lower()})" for name in names) + "\n"
    for name in names:
        yield f"## {name.name}\n\n`{name.signature}`\n\n{name.doc}\n"
        if name.members:
            yield "".join(map(_member, name.members))


def _member(member: Name) -> str:
    doc = "".join(f"  {line}".rstrip() + "\n" for line in member.doc.splitlines())
    return f"- `{member.signature}`" + (f"<br>\n{doc}" if doc else "\n")


def signatures() -> dict[str, str]:
    """The theme's names are promised, and its values are not."""
    return {
        path: name.name if ".theme." in path else name.signature + _REQUIRED * name.required
        for path, name in flattened()
    }


def promised() -> dict[str, str]:
    return dict(line.split("  ", 1) for line in PROMISES.read_text(encoding="utf-8").splitlines())


def breaks(before: Mapping[str, str], now: Mapping[str, str]) -> list[str]:
    found = [f"REMOVED {path}" for path in before if path not in now]
    for path, signature in now.items():
        if before.get(path, signature) != signature:
            found.append(f"CHANGED {path}\n    was: {before[path]}\n    now: {signature}")
        elif path not in before and signature.endswith(_REQUIRED) and path.rpartition(".")[0] in before:
            found.append(f"NEWLY REQUIRED {path}")
    return found


def main() -> None:
    now = signatures()
    if "--accept" not in sys.argv and (found := breaks(promised(), now)):
        sys.exit("\n".join([*found, "This may break plugins. Read docs/plugins/stability.md before using --accept."]))
    PAGES.mkdir(exist_ok=True)
    for file, text in {**pages(), PROMISES: "".join(f"{path}  {now[path]}\n" for path in sorted(now))}.items():
        file.write_text(text, encoding="utf-8", newline="\n")


if __name__ == "__main__":
    main()
