"""Asks one plugin through its pluggy hooks, in this process, and puts whatever goes wrong into one line."""

from __future__ import annotations

import pkgutil
import re
import sys
from collections.abc import Callable
from dataclasses import replace
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path
from typing import TypeVar

import pluggy

from playshelf.contract import hooks
from playshelf.contract.activity import Activity
from playshelf.contract.companion import Companion
from playshelf.contract.editor import Editor
from playshelf.contract.spec import ActivitySpec, ContentPack, NeedsNewerPlayshelf, closest
from playshelf.contract.worksheets import Worksheet
from playshelf.folders import package_folder
from playshelf.plugins.discovery.answer import Answer, failure
from playshelf.plugins.discovery.results import load
from playshelf.plugins.faults import authors_lines
from playshelf.translation import HOST, N_

Declaration = TypeVar("Declaration")

NEEDS_NEWER = N_("needs a newer Playshelf: this one knows no {name}")
_TYPO = "Playshelf has no {name}. Did you mean {meant}?"
"""In English, like the exceptions in whose place it stands."""
_PUBLIC = ("playshelf", "playshelf.ui", "playshelf.ui.theme", "playshelf.media", "playshelf.turns")
_LACKING_NAME = re.compile(r"cannot import name '(?P<name>\w+)' from '(?P<module>playshelf(\.[\w.]+)?)'")
_LACKING_ATTRIBUTE = re.compile(r"module '(?P<module>playshelf(\.[\w.]+)?)' has no attribute '(?P<name>\w+)'")


class _Refused(Exception):
    def __init__(self, fault: str, **details: object) -> None:
        self.answer = failure(fault, **details)


def ask(fetch: Callable[[], object], package: str, *, thorough: bool = False) -> Answer:
    """`fetch` gives the plugin, importing it if need be. With `thorough`, all that its specs name is imported too."""
    try:
        plugins = _registered(fetch())
        activities = _gathered(plugins, "playshelf_activities", ActivitySpec)
        packs = _gathered(plugins, "playshelf_content", ContentPack)
        for spec in activities:
            _check_modules(spec)
            if thorough:
                _check_code(spec)
        folder = _folder(package)
        placed = [replace(pack, folder=str(folder / pack.folder)) for pack in packs]
        return Answer(str(folder), tuple(activities), tuple(placed), thorough=thorough)
    except _Refused as refusal:
        return refusal.answer
    except (Exception, SystemExit) as error:
        return explained(error, package)


def explained(error: BaseException, package: str) -> Answer:
    if isinstance(error, NeedsNewerPlayshelf):
        return failure(NEEDS_NEWER, name=str(error).rpartition("knows no ")[2])
    lacking = _lacking_from_host(error)
    meant = _meant(lacking) if lacking else ""
    if lacking and not meant:
        return failure(NEEDS_NEWER, name=lacking)
    if isinstance(error, SyntaxError) and error.filename:
        what, file, line = f"{type(error).__name__}: {error.msg}", error.filename, error.lineno
    else:
        what, lines = f"{type(error).__name__}: {error}".removesuffix(": "), authors_lines(error, package)
        file, line = (lines[-1].filename, lines[-1].lineno) if lines else ("", 0)
    if lacking:
        what = _TYPO.format(name=lacking, meant=meant)
    elif isinstance(error, NameError) and error.name and (meant := _meant(f"{HOST}.{error.name}")):
        what += f". Did you mean {meant}?"
    if not file:
        return failure(N_("could not be loaded: {error}"), error=what)
    return failure(N_("{error} ({file}, line {line})"), error=what, file=Path(*Path(file).parts[-2:]), line=line)


def _registered(plugin: object) -> pluggy.PluginManager:
    plugins = pluggy.PluginManager("playshelf")
    plugins.add_hookspecs(hooks)
    try:
        plugins.register(plugin, name="plugin")
    except pluggy.PluginValidationError as error:
        if unknown := re.search(r"Argument\(s\) \{(.*)\}", str(error)):
            raise _Refused(NEEDS_NEWER, name=f"hook argument {unknown[1]}") from error
        raise
    callers = plugins.get_hookcallers(plugin) or []
    if not callers:
        raise _Refused(N_("has no hook: put @hookimpl above its function playshelf_activities or playshelf_content"))
    for caller in callers:
        if not caller.has_spec() and not all(each.optionalhook for each in caller.get_hookimpls()):
            if meant := closest(caller.name, ("playshelf_activities", "playshelf_content")):
                raise NameError(_TYPO.format(name=f"hook {caller.name}", meant=meant))
            raise _Refused(NEEDS_NEWER, name=f"hook {caller.name}")
    return plugins


def _gathered(plugins: pluggy.PluginManager, hook: str, kind: type[Declaration]) -> list[Declaration]:
    caller = getattr(plugins.hook, hook)
    # pluggy drops a result of None, which here is a forgotten `return`.
    results = caller() or [None for _each in caller.get_hookimpls()]
    for result in results:
        if not isinstance(result, list | tuple) or not all(isinstance(item, kind) for item in result):
            fault = N_("{hook} must return a list of {kind}, not {result}")
            raise _Refused(fault, hook=hook, kind=kind.__name__, result=_shape(result))
    return [item for result in results for item in result]


def _shape(result: object) -> str:
    if isinstance(result, list | tuple):
        return f"[{', '.join(dict.fromkeys(map(_shape, result)))}]"
    return "None" if result is None else type(result).__name__


def _check_modules(spec: ActivitySpec) -> None:
    for reference in filter(None, (spec.activity, spec.content)):
        module = reference.partition(":")[0]
        if _folders_within(module) is not None:
            continue
        if module.partition(".")[0] == HOST:
            raise ModuleNotFoundError(name=module)
        raise _Refused(
            N_("the activity {id} names the module {module}, which does not exist"), id=spec.id, module=module
        )


def _check_code(spec: ActivitySpec) -> None:
    from playshelf.media.content_kind import ContentKind

    classes = {"activity": Activity, "editor": Editor, "companion": Companion}
    instances = {"content": ContentKind, "worksheet": Worksheet}
    for field, base in (classes | instances).items():
        try:
            found = load(reference) if (reference := getattr(spec, field)) else None
        except Exception as error:
            # A command may be run where there is no screen, which is no fault of the plugin's.
            if type(error).__module__.startswith("pyglet."):
                continue
            module, _colon, name = reference.partition(":")
            names = dir(sys.modules[module]) if module in sys.modules and not _lacking_from_host(error) else []
            if name not in names and (meant := closest(name, names)):
                raise AttributeError(f"There is no {reference}. Did you mean {meant}?") from None
            raise
        if reference and field in instances and not isinstance(found, base):
            raise _Refused(N_("{name} must be an instance of {base}"), name=reference, base=base.__name__)
        if reference and field in classes and not (isinstance(found, type) and issubclass(found, base)):
            raise _Refused(N_("{name} must be a subclass of {base}"), name=reference, base=base.__name__)


def _folders_within(module: str) -> list[str] | None:
    """Where a module's submodules would lie, or None if there is no such module.

    It follows the dots through folders, because `find_spec` would import each package on the way.
    """
    if module in sys.modules:
        return list(getattr(sys.modules[module], "__path__", ()))
    if parent := module.rpartition(".")[0]:
        finders = map(pkgutil.get_importer, _folders_within(parent) or ())
        specs = [finder.find_spec(module) for finder in finders if finder]
    else:
        specs = [find_spec(module)]
    if not any(specs):
        return None
    return [folder for spec in specs if spec for folder in spec.submodule_search_locations or ()]


def _folder(package: str) -> Path:
    try:
        return package_folder(package).absolute()
    except (ImportError, ValueError):
        # A script, or a module made in memory, was never found through the path.
        return Path(getattr(sys.modules.get(package), "__file__", None) or "-").absolute().parent


def _lacking_from_host(error: BaseException) -> str:
    if isinstance(error, ModuleNotFoundError):
        return error.name if error.name and error.name.startswith(f"{HOST}.") else ""
    if isinstance(error, ImportError | AttributeError):
        found = _LACKING_NAME.match(str(error)) or _LACKING_ATTRIBUTE.match(str(error))
        return f"{found['module']}.{found['name']}" if found else ""
    return ""


def _meant(lacking: str) -> str:
    """The public name that it is nearly, or that stands in another of the public modules."""
    known = {module.rpartition(".")[2]: module for module in _PUBLIC}
    # The module that was named comes last, so that its own names win.
    for module in sorted(_PUBLIC, key=lambda each: each == lacking.rpartition(".")[0]):
        imported = import_module(module)
        names = getattr(imported, "__all__", None) or [name for name in vars(imported) if name.isupper()]
        known |= {name: f"{module}.{name}" for name in names}
    return known.get(closest(lacking.rpartition(".")[2], known), "")
