"""Writes docs/plugins/reference/, and the list of promised names in tests/public_names.txt.

Run it after changing a public name or docstring. It refuses a change that would break plugins, unless given --accept.
"""

from __future__ import annotations

import sys
from collections.abc import Iterator, Mapping
from pathlib import Path

from public_names import MODULES, Name, flattened, public
from reference_topics import ESSENTIALS, TOPICS

ROOT = Path(__file__).parents[1]
PAGES = ROOT / "docs" / "plugins" / "reference"
PROMISES = ROOT / "tests" / "public_names.txt"
_REQUIRED = "  # required"
_GENERATED = "Generated from the source by `scripts/reference.py`. [Writing a plugin](../README.md) is the guide.\n"


def pages() -> dict[Path, str]:
    """Raises KeyError if reference_topics.py lists a name or a member that is not public."""
    names = {name.name: name for module in MODULES for name in public(module)}
    modules = {name.name: module for module in reversed(MODULES) for name in public(module)}
    listed = {name for topic in TOPICS.values() for name in topic.names.split()}
    texts, links = {}, {}
    for page, topic in TOPICS.items():
        its = topic.names.split() + [name for name in names if modules[name] == topic.rest_of and name not in listed]
        links |= {name: f"[{name}]({page}.md#{anchor})" for name, anchor in _anchors(its)}
        entries = [_entry(names[name], modules[name]) for name in its]
        texts[page] = [f"# {topic.title}\n", _GENERATED, ", ".join(links[name] for name in its) + "\n", *entries]
    texts["README"] = list(_first_page(names, modules, links))
    return {PAGES / f"{page}.md": "\n".join(text) for page, text in texts.items()}


def _anchors(names: list[str]) -> Iterator[tuple[str, str]]:
    """Headings that differ only in letter case, as SOUND and Sound do, are told apart by a number."""
    for place, name in enumerate(names):
        earlier = sum(other.lower() == name.lower() for other in names[:place])
        yield name, name.lower() + (f"-{earlier}" if earlier else "")


def _entry(name: Name, module: str) -> str:
    members = "".join(map(_member, name.members))
    return f"## {name.name}\n\n`{name.signature}`, in `{module}`\n\n{name.doc}\n" + (members and f"\n{members}")


def _first_page(names: Mapping[str, Name], modules: Mapping[str, str], links: Mapping[str, str]) -> Iterator[str]:
    topics = ", ".join(f"[{topic.title}]({page}.md)" for page, topic in TOPICS.items())
    yield f"# The names that make a game\n\n{_GENERATED}"
    yield f"These {len(ESSENTIALS)} are enough for most activities. Each links to its whole entry.\n"
    yield "| Name | In | What to know | Begin with |\n|---|---|---|---|"
    for name, chosen in ESSENTIALS.items():
        members = {member.name: member for member in names[name].members}
        calls = ", ".join(f"`{each}{'()' * ('def ' in members[each].signature)}`" for each in chosen.split())
        yield f"| {links[name]} | `{modules[name]}` | {names[name].doc.splitlines()[0]} | {calls} |"
    yield f"\nAll the names, by topic: {topics}.\n"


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
    files = {**pages(), PROMISES: "".join(f"{path}  {now[path]}\n" for path in sorted(now))}
    for stale in set(PAGES.glob("*.md")) - files.keys():
        stale.unlink()
    for file, text in files.items():
        file.write_text(text, encoding="utf-8", newline="\n")


if __name__ == "__main__":
    main()
