"""A plugin is asked once, and again only when something has changed."""

import os

import pytest

from throwaway import hook, install, uninstall


def titles(shelf):
    return [each.spec.title for each in shelf.activities]


def test_a_reinstall_of_the_same_version_is_asked_again(site, start, finished):
    install(site, "a", title="Old")
    os.utime(site / "playshelf_a-1.0.dist-info" / "RECORD", (1, 1))
    finished()
    assert not start().pending
    install(site, "a", title="New")
    assert titles(finished()) == ["New"]


@pytest.mark.parametrize(("editable", "title"), [(True, "Edited"), (False, "Old")])
def test_source_times_count_in_an_editable_install(site, finished, editable, title):
    files = {"inner/hook.py": hook("a", title="Old")}
    folder = install(site, "a", "from playshelf_a.inner.hook import *", files=files, editable=editable)
    os.utime(folder / "inner" / "hook.py", (1, 1))
    finished()
    (folder / "inner" / "hook.py").write_text(hook("a", title="Edited"), encoding="utf-8")
    assert titles(finished()) == [title]


def test_a_new_host_asks_again(site, finished, monkeypatch):
    install(site, "a", "import os\n" + hook("a").replace("'A'", "os.environ['TITLE']"))
    monkeypatch.setenv("TITLE", "Old")
    finished()
    monkeypatch.setenv("TITLE", "New")
    assert titles(finished()) == ["Old"]
    monkeypatch.setattr("playshelf.plugins.discovery.cache.__version__", "99")
    assert titles(finished()) == ["New"]


@pytest.mark.parametrize("mend", ["retry", "install"])
def test_a_failure_stands_until_it_is_retried_or_something_is_installed(site, finished, mend):
    install(site, "a", before="import a_library")
    finished()
    (site / "a_library.py").touch()
    assert titles(finished()) == []
    if mend == "install":
        (site / "a_library-1.0.dist-info").mkdir()
    assert titles(finished(thorough=mend == "retry")) == ["A"]


@pytest.mark.parametrize("damage", [lambda data: data[:60], lambda data: data.replace(b'"A"', b'"B"'), lambda _: b"[]"])
def test_a_damaged_cache_is_made_again(site, start, finished, home, damage):
    install(site, "a")
    finished()
    for file in home.rglob("*.json"):
        file.write_bytes(damage(file.read_bytes()))
    assert titles(finished()) == ["A"]
    assert not start().pending


def test_a_cache_that_cannot_be_written_is_harmless(site, finished, home):
    home.write_text("a file where the folder should be")
    install(site, "a")
    assert titles(finished()) == ["A"]


def test_two_copies_at_once_both_get_every_answer(site, start, finished):
    for name in "abcd":
        install(site, name)
    for shelf in [start(), start()]:
        assert shelf.wait(60)
        assert sorted(titles(shelf)) == ["A", "B", "C", "D"]
    assert sorted(titles(finished())) == ["A", "B", "C", "D"]


def test_closing_early_holds_nothing_against_a_plugin(site, start, finished, gate):
    install(site, "slow", before=gate.code)
    install(site, "quick")
    shelf = start()
    shelf.find("quick")
    shelf.close()
    assert (shelf.pending, shelf.broken) == (False, [])
    gate.open()
    assert titles(finished()) == ["Quick", "Slow"]


def test_a_plugin_that_is_added_changed_or_removed_is_noticed(site, finished):
    install(site, "a")
    assert titles(finished()) == ["A"]
    install(site, "b", files={"other.py": hook("b", title="Other")})
    assert titles(finished()) == ["A", "B"]
    (site / "playshelf_b-1.0.dist-info" / "entry_points.txt").write_text("[playshelf]\nb = playshelf_b.other\n")
    assert titles(finished()) == ["A", "Other"]
    uninstall(site, "a")
    assert titles(finished()) == ["Other"]
