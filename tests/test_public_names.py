"""What plugins are promised stays as it is, and is all in the reference."""

import inspect
import re

import public_names
import pytest
import reference

import playshelf
from playshelf import media, turns, ui
from playshelf_tabletop import TableRules


@pytest.fixture(scope="module")
def now():
    return reference.signatures()


def test_no_promise_is_broken(now):
    if found := reference.breaks(reference.promised(), now):
        pytest.fail("\n".join(["THIS MAY BREAK OTHER PEOPLE'S PLUGINS. See docs/plugins/stability.md.", *found]), False)


def test_additions_are_recorded(now):
    assert sorted(now.keys() - reference.promised().keys()) == [], "If these are meant, run scripts/reference.py"


def test_a_break_is_told_from_an_addition():
    before = {"m.A": "class A", "m.A.f": "def f(self, x)"}
    assert reference.breaks(before, {**before, "m.A.g": "def g(self)", "m.B.x": "x: int  # required"}) == []
    assert reference.breaks(before, {"m.A": "class A"}) == ["REMOVED m.A.f"]
    assert reference.breaks(before, {**before, "m.A.x": "x: int  # required"}) == ["NEWLY REQUIRED m.A.x"]
    [change] = reference.breaks(before, {**before, "m.A.f": "def f(self, y)"})
    assert change.split("\n") == ["CHANGED m.A.f", "    was: def f(self, x)", "    now: def f(self, y)"]


def test_every_public_name_has_a_docstring():
    assert public_names.undocumented() == []


def test_the_reference_is_current():
    written, pages = {file: file.read_text("utf-8") for file in reference.PAGES.glob("*.md")}, reference.pages()
    stale = [file.name for file in written | pages if written.get(file) != pages.get(file)]
    assert stale == [], "run scripts/reference.py"
    headings = {name for text in written.values() for name in re.findall(r"^## (\w+)$", text, re.MULTILINE)}
    assert headings == {name.name for module in public_names.MODULES for name in public_names.public(module)}


def test_private_names_are_left_to_a_plugins_subclasses():
    widgets = [each for each in vars(ui).values() if inspect.isclass(each) and issubclass(each, ui.Widget)]
    others = [playshelf.Editor, playshelf.Companion, playshelf.Worksheet, media.PictureKind, turns.Computer, TableRules]
    ours = {parent for kind in widgets + others for parent in kind.__mro__ if parent.__module__.startswith("playshelf")}
    names = {name for kind in ours for name in [*vars(kind), *re.findall(r"self\.(\w+)", inspect.getsource(kind))]}
    assert "_kit_body" in names
    assert sorted(name for name in names if re.match(r"_(?!_|kit_|abc_)", name)) == []
