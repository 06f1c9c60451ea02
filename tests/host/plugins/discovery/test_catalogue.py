"""What is on the shelf, in what order, and who owns an id."""

import importlib
import importlib.metadata
import sys
from queue import SimpleQueue

from playshelf import Activity, ActivitySpec, ScoreTable, Setting, hookimpl
from playshelf.library.pack import Pack
from playshelf.plugins.discovery import entries
from throwaway import install, uninstall

FULL = """
    from playshelf import ActivitySpec, ContentPack, ScoreTable, Setting, hookimpl

    @hookimpl
    def playshelf_activities():
        speed = Setting(id="speed", title="Speed", kind="choice", default="slow", choices={"slow": "S", "dict": "D"})
        return [ActivitySpec(id="full", title="Füll", icon="🎈", activity="playshelf_full.view:View",
                             levels=["Few", "Many"], scores=[ScoreTable(id="pops", unit="points")], settings=[speed])]

    @hookimpl
    def playshelf_content():
        return [ContentPack(activity="slide", folder="photos")]
"""


def ids(shelf):
    return [each.spec.id for each in shelf.activities]


def bundle(site, name, **plugin):
    """Installs a plugin as though the host's own distribution had brought it."""
    install(site, name, **plugin)
    (site / f"playshelf_{name}-1.0.dist-info" / "METADATA").write_text("Name: playshelf\nVersion: 1.0\n")


def test_a_plugin_arrives_whole_without_being_imported_here(site, finished):
    folder = install(site, "full", FULL, version="2.5")
    speed = Setting(id="speed", title="Speed", kind="choice", default="slow", choices={"slow": "S", "dict": "D"})
    rest = {"levels": ["Few", "Many"], "scores": [ScoreTable(id="pops", unit="points")], "settings": [speed]}
    spec = ActivitySpec(id="full", title="Füll", icon="🎈", activity="playshelf_full.view:View", **rest)
    for shelf in (finished(), finished()):
        [full] = shelf.activities
        assert (full.spec, full.plugin, full.package, full.folder) == (spec, "full", "playshelf_full", folder)
        assert shelf.packs == [Pack(folder / "photos", "playshelf_full", "slide", icon="📦")]
        assert [(p.name, p.distribution, p.version, p.error) for p in shelf.plugins] == [
            ("full", "playshelf-full", "2.5", "")
        ]
    assert "playshelf_full" not in sys.modules
    assert issubclass(full.load(spec.activity), Activity)


def test_entry_points_are_those_that_the_standard_library_finds(site):
    install(site, "wheel", version="1.0+local")
    egg = site / "Old_Egg.egg-info"
    egg.mkdir()
    (egg / "PKG-INFO").write_text("Metadata-Version: 1.1\nName: Old-Egg\nVersion: 0.3\n")
    (egg / "entry_points.txt").write_bytes(b"[playshelf]\r\n# no\r\na=egg.a:B\r\n\r\n[playshelf.x]\r\nb = egg.b\r\n")
    found = entries.entry_points(entries.installed_distributions(entries.search_path()))
    expected = importlib.metadata.entry_points(group="playshelf")
    assert {each[:4] for each in found} == {(x.name, x.value, x.dist.name, x.dist.version) for x in expected}
    assert found[0].bundled


def test_a_slow_plugin_holds_up_nobody_and_its_tile_is_appended(site, start, gate):
    install(site, "slow", before=gate.code, order=1)
    install(site, "quick", order=2)
    changes = SimpleQueue()
    shelf = start(on_change=lambda: changes.put(None))
    assert shelf.find("quick").plugin == "quick"
    changes.get(timeout=60)
    assert (ids(shelf), shelf.pending, shelf.wait(0)) == (["quick"], True, False)
    gate.open()
    changes.get(timeout=60)
    assert (ids(shelf), shelf.pending, shelf.find("nothing")) == (["quick", "slow"], False, None)
    assert ids(start()) == ["slow", "quick"]


def test_order_of_arrival_outlasts_an_upgrade(site, finished):
    install(site, "zebra")
    finished()
    install(site, "ant")
    finished()
    install(site, "zebra", version="2.0")
    assert ids(finished()) == ["zebra", "ant"]


def test_the_earlier_owner_keeps_an_id_even_while_it_is_asked_again(site, start, finished, gate):
    install(site, "zebra", id="same")
    finished()
    install(site, "ant", id="same")
    [broken] = finished().broken
    assert broken.plugin == "ant"
    assert "duplicate id same: the plugin zebra" in broken.error
    install(site, "zebra", id="same", version="2.0", before=gate.code)
    shelf = start()
    assert shelf.activities == []
    gate.open()
    assert shelf.find("same").plugin == "zebra"
    uninstall(site, "zebra")
    shelf = finished()
    assert (shelf.find("same").plugin, shelf.broken) == ("ant", [])


def test_a_newcomer_takes_no_id_when_the_arrivals_are_lost(site, finished, home):
    install(site, "zebra", id="same")
    finished()
    (home / "cache" / "discovery" / "arrivals.json").unlink()
    install(site, "ant", id="same")
    assert [finished().find("same").plugin for _start in range(2)] == ["zebra", "zebra"]


def test_the_hosts_own_distribution_wins_an_id(site, start, finished):
    install(site, "stranger", id="same")
    finished()
    bundle(site, "own", id="same")
    shelf = start()
    assert shelf.find("same").plugin == "own"
    assert [each.plugin for each in shelf.broken] == ["stranger"]


def test_added_plugins_are_asked_here_and_not_remembered(start, home):
    class Twice:
        @hookimpl
        def playshelf_activities(self):
            return [ActivitySpec(id="a", title=title, icon="🎈", activity="playshelf:Activity") for title in "AB"]

    shelf = start()
    shelf.add(Twice())
    shelf.add(object())
    assert [each.spec.title for each in shelf.activities] == ["A"]
    assert [each.plugin for each in shelf.broken] == ["Twice", "object"]
    assert not home.exists()


def test_adding_an_installed_plugin_makes_no_duplicate(site, finished):
    install(site, "both")
    shelf = finished()
    shelf.add(importlib.import_module("playshelf_both"))
    assert (ids(shelf), shelf.broken) == (["both"], [])
