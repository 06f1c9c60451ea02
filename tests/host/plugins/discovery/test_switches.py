"""Turning plugins off and on, and asking a broken one again."""

from throwaway import install

PACK = """
from playshelf import ContentPack, hookimpl

@hookimpl
def playshelf_content():
    return [ContentPack(activity="slide", folder="pictures")]
"""


def ids(shelf):
    return [each.spec.id for each in shelf.activities]


def test_one_that_is_off_is_never_asked_even_when_it_has_changed(site, finished, tmp_path):
    install(site, "bubbles")
    install(site, "pack", PACK)
    shelf = finished()
    assert (ids(shelf), len(shelf.packs)) == (["bubbles"], 1)
    for plugin in shelf.plugins:
        shelf.turn(plugin.key, on=False)
    assert (ids(shelf), shelf.packs, shelf.find("bubbles")) == ([], [], None)

    trace = tmp_path / "imported"
    install(site, "bubbles", version="2.0", before=f"open({str(trace)!r}, 'w')")
    shelf = finished(thorough=True)
    bubbles = next(plugin for plugin in shelf.plugins if plugin.name == "bubbles")
    assert (bubbles.on, bubbles.version, bubbles.ids, trace.exists()) == (False, "2.0", ("bubbles",), False)

    shelf.turn(bubbles.key, on=True)
    assert shelf.find("bubbles") and trace.exists()
    assert ids(finished()) == ["bubbles"]


def test_one_that_hangs_can_be_turned_off_meanwhile(site, start, gate):
    install(site, "slow", before=gate.code)
    shelf = start()
    shelf.turn(shelf.plugins[0].key, on=False)
    assert not shelf.pending and not shelf.broken


def test_a_damaged_file_of_switches_turns_nothing_on(site, finished, home):
    install(site, "bubbles")
    shelf = finished()
    shelf.turn(shelf.plugins[0].key, on=False)
    (home / "settings/plugins.toml").write_text("format = 1\noff = 3\n")
    shelf = finished()
    assert ids(shelf) == [] and "was damaged" in shelf.notices.take()[0]
