"""The `new` command: writes a plugin's project from the folders in `templates`."""

from __future__ import annotations

import json
import os
import re
import shlex
import shutil
import subprocess
import sys
import sysconfig
import tempfile
from argparse import Namespace
from collections.abc import Mapping
from contextlib import suppress
from importlib.util import find_spec
from pathlib import Path

from playshelf.cli.naming import Names, names_from
from playshelf.cli.terminal import BAD_USAGE, Failure
from playshelf.plugins.discovery import Catalogue
from playshelf.portable.processes import NO_CONSOLE
from playshelf.store.disk import why_not_written
from playshelf.translation import _

_TEMPLATES = Path(__file__).parent / "templates"
_DECLARES = "- `{package}/__init__.py` declares its tile, levels and scores."
_PICTURES = "- `{package}/pictures/` holds the pictures: SVG, PNG or JPEG. A file's name is its title."
_ADVICE = {
    "activity": ("- `{package}/view.py` is the game.", _DECLARES, _PICTURES),
    "turns": ("- `{package}/rules.py` has the rules and the computer players, and `view.py` draws them.", _DECLARES),
    "editor": (
        "- `{package}/formats.py` reads the files in `content/`, `view.py` plays one, and `editor.py` makes one.",
        "- `playshelf dev . --editor` and `playshelf selftest {id} --editor` try the editor.",
        _DECLARES,
    ),
    "content": ("- `{package}/__init__.py` gives the folder to every activity that takes pictures.", _PICTURES),
}
"""For each template."""


def new(arguments: Namespace) -> int:
    typed = Path(arguments.name)
    names = names_from(typed.name, arguments.id)
    folder = typed.parent / f"playshelf-{names.id}"
    _check_place(folder)
    catalogue = Catalogue()
    catalogue.wait()
    _check_free(names, catalogue)
    kind = arguments.template or "activity"
    activity = _taker_of_pictures(catalogue) if kind == "content" else names.id
    blanks = _blanks(names, kind, activity)
    try:
        _write(folder, kind, blanks)
    except OSError as error:
        text = _("The folder {folder} could not be made. {cause}")
        raise Failure(text.format(folder=folder, cause=why_not_written(error))) from error
    print(_("“{name}” is in {folder}. To install, test and play it:").format(name=names.title, folder=folder))
    print("", *(f"    {_quoted(step)}" for step in _next_steps(folder, blanks["check"].split())), "", sep="\n")
    print(_("Its README.md says how to change it and publish it."))
    return 0


def _check_place(folder: Path) -> None:
    if not folder.parent.is_dir():
        text = _("There is no folder {folder}. Make it first, or choose a name with no slash.")
        raise Failure(text.format(folder=folder.parent), BAD_USAGE)
    if os.path.lexists(folder):
        text = _("{folder} is there already, and was left as it is. Choose another name, or move it away.")
        raise Failure(text.format(folder=folder), BAD_USAGE)


def _check_free(names: Names, catalogue: Catalogue) -> None:
    taken = {id for plugin in catalogue.plugins for id in (plugin.name, *plugin.ids)}
    if names.id in taken or find_spec(names.package):
        text = _("An installed plugin already uses the id {id}. Choose another name, or add --id with another id.")
        raise Failure(text.format(id=names.id), BAD_USAGE)


def _taker_of_pictures(catalogue: Catalogue) -> str:
    from playshelf.media import PICTURE

    for installed, kind in catalogue.content_users():
        if kind.name == PICTURE.name:
            return installed.spec.id
    raise Failure(_("No activity that takes pictures is switched on, so a pack would have nowhere to show."))


def _blanks(names: Names, kind: str, activity: str) -> dict[str, str]:
    is_pack = kind == "content"
    description = f"{names.title} is {'a pack of pictures' if is_pack else 'an activity'} for Playshelf"
    return {
        "id": names.id,
        "package": names.package,
        "activity": activity,
        "title": names.title,
        "description": description,
        # A JSON string is also a string in Python and in TOML.
        "quoted_title": json.dumps(names.title, ensure_ascii=False),
        "quoted_description": json.dumps(description, ensure_ascii=False),
        "check": f"selftest {names.id}",
        "authors": _authors(),
        "advice": "\n".join(_ADVICE[kind]).format(package=names.package, id=names.id),
    }


def _authors() -> str:
    """A family is shown the author before it adds a plugin. The name is the one that git signs commits with."""
    name = ""
    with suppress(OSError, subprocess.SubprocessError):
        asked = subprocess.run(["git", "config", "user.name"], capture_output=True, timeout=5, creationflags=NO_CONSOLE)
        name = asked.stdout.decode(errors="replace").strip()
    line = f"authors = [{{ name = {json.dumps(name or 'Your name', ensure_ascii=False)} }}]"
    return line if name else f"# {line}"


def _write(folder: Path, kind: str, blanks: Mapping[str, str]) -> None:
    """Writes the project, whole or not at all."""
    with tempfile.TemporaryDirectory(prefix=".playshelf-new-", dir=folder.parent) as drafts:
        draft = Path(drafts, "project")
        parts = ("common", "pictures", kind) if kind in ("activity", "content") else ("common", kind)
        for templates in (_TEMPLATES / part for part in parts):
            for template in templates.rglob("*.tmpl"):
                name = template.relative_to(templates).with_suffix("").as_posix().replace("ID", blanks["id"])
                file = draft / re.sub("^package", blanks["package"], re.sub("^dot-", ".", name))
                text = re.sub(r"\{\{(\w+)\}\}", lambda blank: blanks[blank[1]], template.read_text(encoding="utf-8"))
                file.parent.mkdir(parents=True, exist_ok=True)
                file.write_text(text, encoding="utf-8", newline="\n")
        draft.rename(folder)


def _next_steps(folder: Path, check: list[str]) -> list[list[str]]:
    """The commands to suggest. They name this very Python: under pipx or uv, the PATH's `pip` is another's."""
    python = "python" if shutil.which("python") == sys.executable else sys.executable
    script = shutil.which("playshelf")
    is_this_one = script and Path(script).resolve().parent == Path(sysconfig.get_path("scripts")).resolve()
    playshelf = ["playshelf"] if is_this_one else [python, "-m", "playshelf"]
    if sys.prefix == sys.base_prefix:  # An installer's Python, or the system's, is not for pip to change.
        playshelf = ["playshelf"] if script else playshelf
        return [["cd", str(folder)], [*playshelf, "install", "."], [*playshelf, *check], [*playshelf, "dev", "."]]
    install = [python, "-m", "pip", "install", "-e", ".", "pytest"]
    return [["cd", str(folder)], install, [python, "-m", "pytest"], [*playshelf, "dev", "."]]


def _quoted(words: list[str]) -> str:
    return subprocess.list2cmdline(words) if os.name == "nt" else shlex.join(words)
