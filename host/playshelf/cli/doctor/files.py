"""The checks of fonts, folders, decoders and plugins."""

from __future__ import annotations

import os
import shutil
import tempfile
from collections.abc import Iterator
from contextlib import closing
from importlib import import_module
from pathlib import Path
from typing import Literal

from playshelf import folders as places
from playshelf.cli.doctor.finding import Finding
from playshelf.cli.finding import turned_off, wait_for_plugins
from playshelf.plugins.discovery import Catalogue, Plugin
from playshelf.plugins.discovery.distributions import distribution_in
from playshelf.store.disk import why_not_written
from playshelf.system import remedies
from playshelf.translation import N_, _

_SCRIPTS = {
    "latin": (N_("Latin"), "Aéœ"),
    "cyrillic": (N_("Cyrillic"), "Жя"),
    "greek": (N_("Greek"), "Ωά"),
    "arabic": (N_("Arabic"), "قطة"),
}
_MEGABYTE = 10**6
_LEAST_ROOM = 5 * _MEGABYTE
_LITTLE_ROOM = 200 * _MEGABYTE


def fonts() -> Iterator[Finding]:
    try:
        from playshelf.media.text_runs import missing_letters

        shown = {id: not missing_letters(letters) for id, (_name, letters) in _SCRIPTS.items()}
    except (ImportError, OSError) as error:
        text = _("Playshelf's own fonts cannot be read: {cause}").format(cause=error)
        yield Finding("font-latin", "failed", text, _("Install Playshelf again."))
        return
    for id, (name, _letters) in _SCRIPTS.items():
        if shown[id]:
            yield Finding(f"font-{id}", "ok", _("There is a font for the {script} alphabet.").format(script=_(name)))
        else:
            text = _("There is no font for the {script} alphabet, so its letters show as boxes.")
            yield Finding(f"font-{id}", "warning", text.format(script=_(name)), remedies.fonts())


def folders() -> Iterator[Finding]:
    yield _folder("settings", _("Settings"), places.settings_folder(), "failed")
    yield _folder("data", _("Scores, work and content"), places.data_folder(), "failed")
    yield _folder("cache", _("Cache and log"), places.cache_folder(), "warning")
    yield _folder("exports", _("Exported pictures"), places.exports_folder(), "warning")
    yield _folder("documents", _("Worksheets"), places.documents_folder(), "warning")


def _folder(id: str, name: str, folder: Path, if_bad: Literal["warning", "failed"]) -> Finding:
    id, where = f"folder-{id}", _("{name}: {folder}").format(name=name, folder=folder)
    # A check leaves no new folders behind.
    nearest = next((each for each in (folder, *folder.parents) if os.path.lexists(each)), folder)
    free_some = _("Free some room on that disk.")
    try:
        room = shutil.disk_usage(nearest).free
        if room >= _LEAST_ROOM:
            with tempfile.TemporaryFile(dir=nearest, buffering=0) as file:
                file.write(b"Playshelf")
    except OSError as error:
        mend = _("Make {folder} a folder that you may write in, or set PLAYSHELF_HOME to one.").format(folder=nearest)
        return Finding(id, if_bad, f"{where}. {why_not_written(error)}", mend)
    text = _("{where}, with {room} MB free").format(where=where, room=room // _MEGABYTE)
    if room < _LITTLE_ROOM:
        return Finding(id, if_bad if room < _LEAST_ROOM else "warning", text, free_some)
    return Finding(id, "ok", text)


def decoders() -> Iterator[Finding]:
    """Tries the compiled decoders, which a system may fail to load."""
    broken = []
    for formats, module in {"HEIC": "_pi_heif", "AVIF": "PIL._avif", "MP3, M4A": "avioflow"}.items():
        try:
            import_module(module)
        except (ImportError, OSError):
            broken.append(formats)
    if broken:
        text = _("These kinds of file cannot be read: {formats}.").format(formats=", ".join(broken))
        yield Finding("decoders", "warning", text, _("Install Playshelf again."))
    else:
        yield Finding("decoders", "ok", _("HEIC and AVIF photos, and MP3 and M4A sounds, can be read."))


def _is_from_a_file(plugin: Plugin) -> bool:
    found = distribution_in(plugin.site, plugin.distribution)
    return bool(found and found.origin)


def plugins() -> Iterator[Finding]:
    with closing(Catalogue(thorough=True)) as catalogue:
        wait_for_plugins(catalogue)
        found = catalogue.plugins
    if not found:
        yield Finding("plugins", "failed", _("There are no activities on the shelf."), _("Install Playshelf again."))
    for plugin in found:
        id = f"plugin-{plugin.name}"
        broken = _("The plugin {plugin} is broken: {error}").format(plugin=plugin.name, error=plugin.error)
        if not plugin.on:
            yield Finding(id, "ok", turned_off(plugin.name))
        elif not plugin.error:
            text = _("The plugin {plugin} {version} works.")
            yield Finding(id, "ok", text.format(plugin=plugin.name, version=plugin.version))
        elif plugin.bundled:
            yield Finding(id, "failed", broken, _("Install Playshelf again."))
        elif _is_from_a_file(plugin):  # Its name may be someone else's on PyPI.
            mend = _("Mend it where it came from and install it again, or remove it with “playshelf uninstall {name}”.")
            yield Finding(id, "warning", broken, mend.format(name=plugin.distribution))
        else:
            mend = _("Update it with “playshelf install {name}”, or remove it with “playshelf uninstall {name}”.")
            yield Finding(id, "warning", broken, mend.format(name=plugin.distribution))
