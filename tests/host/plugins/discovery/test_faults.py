"""A faulty plugin is named with one useful line, and costs nothing else."""

import importlib
import sys
from functools import partial

import pytest

from playshelf.plugins.discovery.questions import ask
from throwaway import hook, install

NEWER = "needs a newer Playshelf: this one knows no "
HOOK = "from playshelf import hookimpl\n@hookimpl\ndef "
SETTING = "Setting(id='a', title='A', kind='dial', default=1)"

FAULTS = {
    "syntax": ({"source": "\ndef broken(:\n"}, ["SyntaxError", "playshelf_syntax", "line 2"]),
    "missing": ({"before": "import not_installed"}, ["No module named 'not_installed'", "line 1"]),
    "raises": ({"before": "raise ValueError('one\\ntwo {x} \\x1b')"}, ["ValueError: one two {x}"]),
    "exits": ({"before": "import sys; sys.exit(3)"}, ["SystemExit: 3"]),
    "interrupts": ({"before": "raise KeyboardInterrupt"}, ["KeyboardInterrupt"]),
    "vanishes": ({"before": "import os; os._exit(7)"}, ["ended Python", "exit 7"]),
    "crashes": ({"before": "import os; os.kill(os.getpid(), 9)"}, ["ended Python"]),
    "prompts": ({"before": "input('Name? ')"}, ["EOFError"]),
    "malformed": ({"colour": "red"}, ["ActivitySpec.colour must be #RRGGBB, not 'red'"]),
    "dicts": ({"source": HOOK + "playshelf_activities(): return [{}]"}, ["a list of ActivitySpec, not [dict]"]),
    "forgets": ({"source": HOOK + "playshelf_content(): pass"}, ["a list of ContentPack, not None"]),
    "unmarked": ({"source": "def playshelf_activities(): return []"}, ["@hookimpl"]),
    "lost": ({"activity": "playshelf_lost.veiw:View"}, ["playshelf_lost.veiw, which does not exist"]),
    "field": ({"smell": "roses"}, [NEWER + "ActivitySpec field smell"]),
    "kind": ({"before": f"from playshelf import Setting; {SETTING}"}, [NEWER + "setting of the kind 'dial'"]),
    "hook": ({"source": HOOK + "playshelf_smells(): pass"}, [NEWER + "hook playshelf_smells"]),
    "argument": ({"source": HOOK + "playshelf_activities(age): pass"}, [NEWER + "hook argument 'age'"]),
    "named": ({"before": "from playshelf import Smell"}, [NEWER + "playshelf.Smell"]),
    "attribute": ({"before": "import playshelf; playshelf.Smell"}, [NEWER + "playshelf.Smell"]),
    "module": ({"before": "import playshelf.smells"}, [NEWER + "playshelf.smells"]),
}
IN_A_CHILD = {"raises", "interrupts", "vanishes", "crashes", "prompts"}
"""Each fault costs a process, so the rest are put to the same questions in this one."""


def ids(shelf):
    return sorted(each.spec.id for each in shelf.activities)


def test_each_fault_is_named_and_the_rest_arrive(site, finished, start):
    install(site, "first")
    for name in IN_A_CHILD:
        install(site, name, **FAULTS[name][0])
    install(site, "last")
    shelf = finished()
    errors = {each.plugin: each.error for each in shelf.broken}
    assert ids(shelf) == ["first", "last"]
    assert errors.keys() == IN_A_CHILD
    again = start()
    assert not again.pending
    assert again.broken == shelf.broken
    for name, (plugin, expected) in FAULTS.items():
        if name not in IN_A_CHILD:
            package = install(site, name, **plugin).name
            importlib.invalidate_caches()
            errors[name] = ask(partial(importlib.import_module, package), package).error
        assert errors[name].isprintable()
        assert all(part in errors[name] for part in expected), errors[name]


def test_noise_and_optional_hooks_are_harmless(site, finished):
    install(site, "noisy", before="import os, sys; print('[' * 200000); os.write(1, b'x\\n'); sys.stdin.read()")
    install(site, "ahead", hook("ahead") + "@hookimpl(optionalhook=True)\ndef playshelf_smells(): pass")
    shelf = finished()
    assert (ids(shelf), shelf.broken) == (["ahead", "noisy"], [])


def test_the_activity_module_is_found_without_being_run(site, finished):
    files = {"deep/__init__.py": "1/0", "deep/bare/view.py": "1/0"}
    install(site, "lazy", activity="playshelf_lazy.deep.bare.view:View", files=files)
    assert ids(finished()) == ["lazy"]


def test_a_plugin_is_not_blamed_for_what_an_earlier_one_did(site, finished):
    install(site, "messy", before="import sys; sys.modules['colorsys'] = None")
    install(site, "tidy", before="import colorsys")
    assert ids(finished()) == ["messy", "tidy"]


def test_an_endless_import_runs_out_of_time(site, finished):
    install(site, "endless", before="import time; time.sleep(600)")
    [broken] = finished(time_limit=0.4).broken
    assert broken.plugin == "endless"
    assert "did not answer within 0.4 s" in broken.error


def test_the_current_folder_shadows_nothing(site, finished, tmp_path, monkeypatch):
    for name in ("json", "pluggy", "playshelf", "colorsys"):
        (tmp_path / f"{name}.py").write_text("1/0")
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", ["", str(tmp_path), *sys.path])
    install(site, "fine", before="import colorsys")
    assert ids(finished()) == ["fine"]


def test_damaged_metadata_costs_only_its_own_plugin(site, finished):
    install(site, "fine")
    for name, text in {"junk": b"\xff\x00[playshelf", "blank": b"[playshelf]\nblank\n"}.items():
        (site / f"{name}-1.dist-info").mkdir()
        (site / f"{name}-1.dist-info" / "entry_points.txt").write_bytes(text)
    shelf = finished()
    assert (ids(shelf), [each.plugin for each in shelf.broken]) == (["fine"], ["blank"])


def test_python_failing_to_start_is_not_held_against_a_plugin(site, finished):
    install(site, "fine")
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(sys, "executable", str(site / "no-python"))
        assert "Python did not start" in finished().broken[0].error
    assert ids(finished()) == ["fine"]
