"""Finds every public name, with its signature and docstring, by reading the source that defines it."""

from __future__ import annotations

import ast
import inspect
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cache
from importlib import import_module
from importlib.util import find_spec
from itertools import pairwise
from pathlib import Path

MODULES = ["playshelf", "playshelf.ui", "playshelf.media", "playshelf.turns", "playshelf.testing", "playshelf_tabletop"]
FOUND_BY_NAME = {
    "playshelf": [("playshelf.contract.hooks", hook) for hook in ("playshelf_activities", "playshelf_content")],
    "playshelf.testing": [("playshelf.testing.fixtures", fixture) for fixture in ("shelf", "open_shelf")],
}
"""Hooks and fixtures are public, though nobody imports them."""
MADE_BY_THE_HOST = {"Canvas"}
"""Their constructors are not public."""
_DUNDERS = {"__init__", "__call__", "__getitem__", "__setitem__", "__enter__", "__exit__", "__iter__", "__len__"}
_MARKS = {"abstractmethod": "abstract", "classmethod": "classmethod", "staticmethod": "staticmethod"}


@dataclass
class Name:
    name: str
    signature: str
    doc: str
    needs_doc: bool = True
    """A field or a constructor may be explained by its class."""
    required: bool = False
    """An abstract method, or a dataclass's field with no default: a new one breaks plugins."""
    members: list[Name] = field(default_factory=list)


def public(module: str) -> list[Name]:
    places = [(module, name) for name in import_module(module).__all__]
    return [_defined(*place) for place in places + FOUND_BY_NAME.get(module, [])]


@cache
def _tree(module: str) -> ast.Module:
    return ast.parse(Path(find_spec(module).origin).read_text(encoding="utf-8"))


def _defined(module: str, name: str) -> Name:
    """Follows imports to the definition."""
    for found in _names(_tree(module).body, getattr(import_module(module), name, None)):
        if found.name == name:
            return found
    for node in ast.walk(_tree(module)):
        if isinstance(node, ast.ImportFrom) and any(alias.name == name for alias in node.names):
            if inspect.ismodule(inner := getattr(import_module(node.module), name)):
                tree = _tree(inner.__name__)
                return Name(name, f"module {name}", ast.get_docstring(tree), members=_members(tree.body))
            return _defined(node.module, name)
    raise LookupError(f"{module} does not define {name}")


def _names(body: list[ast.stmt], owner: object = None) -> Iterator[Name]:
    for node, after in pairwise([*body, None]):
        if isinstance(node, ast.ClassDef) and inspect.isclass(owner) and owner.__name__ == node.name:
            yield _class(node, owner)
        elif isinstance(node, ast.FunctionDef):
            yield from _function(node)
        elif isinstance(node, ast.Assign | ast.AnnAssign):
            yield from _values(node, after)


def _members(body: list[ast.stmt]) -> list[Name]:
    members = [each for each in _names(body) if not each.name.startswith("_") or each.name in _DUNDERS]
    for member in members:
        member.needs_doc &= "def " in member.signature or member.signature.startswith("property ")
    return members


def _class(node: ast.ClassDef, kind: type) -> Name:
    members = _members(node.body)
    for each in node.body:
        if isinstance(each, ast.FunctionDef) and each.name == "__init__":
            members += [found for found in _attributes(each) if found.name not in {m.name for m in members}]
    parents = [ast.unparse(base) for base in node.bases if not ast.unparse(base).startswith("_")]
    for private in (base for base in kind.__bases__ if base.__name__.startswith("_")):
        # What comes through a private class is public all the same.
        between = _defined(private.__module__, private.__name__)
        members += [found for found in between.members if found.name not in {m.name for m in members}]
        parents += [base.__name__ for base in private.__bases__ if base is not object]
    inherited = {name for parent in kind.__mro__[1:] if not parent.__name__.startswith("_") for name in vars(parent)}
    fields = getattr(kind, "__dataclass_fields__", None) or getattr(kind, "_fields", ())
    # That something is overridden is no promise: the parent's is listed.
    members = [each for each in members if each.doc or each.name not in inherited - _DUNDERS]
    for member in members:
        member.needs_doc &= member.name not in inherited and member.name not in _DUNDERS
        member.required |= member.name in fields and "=" not in member.signature
    if node.name in MADE_BY_THE_HOST:
        members = [member for member in members if member.name != "__init__"]
    marks = "".join(f"@{ast.unparse(each)} " for each in node.decorator_list)
    signature = f"{marks}class {node.name}" + (f"({', '.join(parents)})" if parents else "")
    return Name(node.name, signature, ast.get_docstring(node) or "", members=members)


def _attributes(constructor: ast.FunctionDef) -> Iterator[Name]:
    for node, after in pairwise([*constructor.body, None]):
        hint = f": {ast.unparse(node.annotation)}" if isinstance(node, ast.AnnAssign) else ""
        for target in ast.walk(node) if isinstance(node, ast.Assign | ast.AnnAssign) else ():
            is_set = isinstance(target, ast.Attribute) and isinstance(target.ctx, ast.Store)
            if is_set and ast.unparse(target.value) == "self" and not target.attr.startswith("_"):
                yield Name(target.attr, target.attr + hint, _text(after), needs_doc=False)


def _function(node: ast.FunctionDef) -> Iterator[Name]:
    marks = [ast.unparse(each) for each in node.decorator_list]
    returns = ast.unparse(node.returns) if node.returns else "None"
    doc = ast.get_docstring(node) or ""
    if "overload" in marks:
        return
    if any(mark.startswith("pytest.fixture") for mark in marks):
        # Its arguments are other fixtures, which no test passes.
        given = returns[len("Iterator[") : -1] if returns.startswith("Iterator[") else returns
        yield Name(node.name, f"fixture {node.name}: {given}", doc)
    elif any(mark.endswith("property") for mark in marks):
        yield Name(node.name, f"property {node.name}: {returns}", doc)
    elif not any(mark.endswith(".setter") for mark in marks):
        lead = "".join(f"{_MARKS[mark]} " for mark in marks if mark in _MARKS)
        arguments = re.sub(r"(?<![=!<>])=(?!=)", " = ", ast.unparse(node.args))
        signature = f"{lead}def {node.name}({arguments}) -> {returns}"
        yield Name(node.name, signature, doc, required="abstractmethod" in marks)


def _values(node: ast.Assign | ast.AnnAssign, after: ast.stmt | None) -> Iterator[Name]:
    for target in node.targets if isinstance(node, ast.Assign) else [node.target]:
        if isinstance(target, ast.Name):
            yield Name(target.id, ast.unparse(node), _text(after))


def _text(node: ast.stmt | None) -> str:
    is_text = isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant) and isinstance(node.value.value, str)
    return inspect.cleandoc(node.value.value) if is_text else ""


def undocumented() -> list[str]:
    return [path for path, name in flattened() if name.needs_doc and not name.doc]


def flattened() -> Iterator[tuple[str, Name]]:
    for module in MODULES:
        for name in public(module):
            yield f"{module}.{name.name}", name
            yield from ((f"{module}.{name.name}.{member.name}", member) for member in name.members)
