"""`list`, `doctor` and `install` import all that a spec names, and tell a slip from something newer."""

import importlib
from functools import partial

import pytest

from playshelf.plugins.discovery.questions import ask
from throwaway import install

HOOK = "from playshelf import hookimpl\n@hookimpl\ndef "
PICTURES = {"content": "playshelf.media:PICTURE"}
OTHER = {"files": {"other.py": "thing = 3\nclass Thing: ..."}}


def error_of(site, **plugin):
    package = install(site, "toy", **plugin).name
    importlib.invalidate_caches()
    return ask(partial(importlib.import_module, package), package, thorough=True).error


@pytest.mark.parametrize(
    ("plugin", "said"),
    [
        ({"level": ["One"]}, "has no field level. Did you mean levels?"),
        ({"color": "#FFFFFF"}, "Did you mean colour?"),
        ({"scenery": "woods"}, "Did you mean 'wood'?"),
        ({"before": "from playshelf import ScoreTabel"}, "Did you mean playshelf.ScoreTable?"),
        ({"before": "from playshelf import *\nScoreTabel"}, "Did you mean playshelf.ScoreTable?"),
        ({"before": "from playshelf import Canvas"}, "Did you mean playshelf.ui.Canvas?"),
        ({"before": "import playshelf.turn"}, "Did you mean playshelf.turns?"),
        ({"before": "from playshelf.ui import theme\ntheme.GOLDE"}, "Did you mean playshelf.ui.theme.GOLD?"),
        ({"content": "playshelf.media:PICTURES"}, "Did you mean playshelf.media.PICTURE?"),
        ({"activity": "playshelf_toy.view:Vieww"}, "Did you mean View?"),
        ({"activity": "playshelf_toy.view:Veiw"}, "Did you mean View?"),
        ({"source": HOOK + "playshelf_activites(): return []"}, "Did you mean playshelf_activities?"),
    ],
)
def test_a_slip_is_not_called_newer(site, plugin, said):
    error = error_of(site, **plugin)
    assert said in error and "newer" not in error


@pytest.mark.parametrize(
    ("plugin", "said"),
    [
        ({"files": {"view.py": "from playshelf.ui import Polygon"}}, "needs a newer Playshelf"),
        ({"files": {"view.py": "\n1/0"}}, "view.py, line 2"),
        ({"activity": "playshelf_toy.view:Veiw"}, "Veiw"),
        ({"activity": "playshelf_toy.other:Thing", **OTHER}, "must be a subclass of Activity"),
        ({"content": "playshelf_toy.other:Thing", **OTHER}, "must be an instance of ContentKind"),
        ({"editor": "playshelf_toy.view:View", **PICTURES}, "must be a subclass of Editor"),
        ({"worksheet": "playshelf_toy.other:thing", **OTHER}, "must be an instance of Worksheet"),
        ({"companion": "playshelf_toy.gone:Pet"}, "playshelf_toy.gone"),
    ],
)
def test_all_that_a_spec_names_is_imported(site, plugin, said):
    assert said in error_of(site, **plugin)


def test_the_menus_answer_does_not_pass_for_a_thorough_one(site, finished, start):
    install(site, "sound")
    install(site, "unsound", files={"view.py": "1/0"})
    assert finished().broken == []
    assert [each.plugin for each in finished(thorough=True).broken] == ["unsound"]
    menu = start()
    assert not menu.pending and [each.spec.id for each in menu.activities] == ["sound"]
