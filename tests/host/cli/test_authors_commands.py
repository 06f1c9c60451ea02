"""`dev`, `voice`, `list`, `selftest` and `translate`, on a plugin as its author is writing it."""

import sys
from argparse import Namespace

import pytest

from playshelf.cli.dev import Reloader
from playshelf.sound.voice.clips import clip_name
from playshelf.studio import recording
from throwaway import hook, install

VIEW = """
from playshelf import Activity

class View(Activity):
    def new_game(self, game):
        self.dealt = self.host.random.random()

    def draw(self, canvas):
        canvas.text("one", self.host.area.rect)

    def press(self, x, y):
        self.host.mixer.play("no-such-sound")
"""
PACK = "from playshelf import ContentPack, hookimpl\n@hookimpl\ndef playshelf_content(): return [ContentPack({})]"


@pytest.fixture
def site(tmp_path, monkeypatch):
    (tmp_path / "site").mkdir()
    monkeypatch.syspath_prepend(tmp_path / "site")
    yield tmp_path / "site"
    for name in [name for name in sys.modules if name.startswith("playshelf_draft")]:
        del sys.modules[name]


@pytest.fixture
def watched(site, shelf):
    """Saves a file of a plugin that is not installed, and that `dev` is running."""
    package = install(site, "draft", files={"view.py": VIEW}, levels=["One", "Two"])
    next(site.glob("*.dist-info")).rename(site / "unused")
    options = {"id": "", "editor": False, "seed": None, "level": None, "step": "", "path": None, "set": []}
    shelf._shell.raises = False
    shelf._do(Reloader, shelf._shell, package, Namespace(**options))

    def save(name, text):
        (package / name).write_text(text, "utf-8")
        shelf.advance(1)

    return save


def test_each_save_deals_the_same_game_with_the_new_code(watched, shelf):
    shelf.run("draft", level=2, seed=77)
    dealt = shelf.activity.dealt
    shelf.advance(1)
    for word in ("two", "six"):  # Of one length, and within a second.
        watched("view.py", VIEW.replace("one", word))
        assert word in shelf.texts and (shelf.game.level, shelf.activity.dealt) == (2, dealt)


def test_an_editors_spare_files_reload_nothing(watched, shelf):
    running = shelf.activity
    for name in (".view.py.swp", "view.py~", "#view.py#"):
        watched(name, "x")
    assert shelf.activity is running


def test_an_exception_shows_by_the_authors_line_until_the_next_save(watched, shelf, capsys):
    shelf.click_at(50, 50)
    assert {"view.py, line 12, in press", 'self.host.mixer.play("no-such-sound")'} <= set(shelf.texts)
    assert "line 12, in press" in (err := capsys.readouterr().err) and "mixer.py" not in err
    watched("view.py", VIEW + "def (")
    assert "SyntaxError" in " ".join(shelf.texts) and len(shelf.dialogs) == 1
    watched("__init__.py", hook("draft", level=["One"]))
    assert "Did you mean levels?" in " ".join(shelf.texts)
    watched("__init__.py", hook("draft"))
    watched("view.py", VIEW)
    assert "one" in shelf.texts and not shelf.dialogs


@pytest.mark.slow
def test_list_and_doctor_call_a_plugin_broken_whose_view_cannot_be_imported(site, command):
    install(site, "draft", files={"view.py": "import not_installed"}, editable=True)
    assert "not_installed" in command("list", "--json").json["broken"][0]["error"]
    assert "The plugin draft is broken" in (said := command("doctor").out) and "playshelf install" not in said


@pytest.mark.slow
def test_a_pack_is_listed_translated_and_tested(site, command, photo):
    package = install(site, "draft", PACK.format('kind="pictures", folder="farm", title="On the farm"'))
    photo("site/playshelf_draft/farm/cow.png")
    [listed] = command("list", "--json").json["packs"]
    assert listed["title"] == "On the farm" and "slide" in listed["activities"]
    assert command("translate", package, "fr").status == 0
    assert all(f'msgid "{text}"' in (package / "locale/fr.po").read_text() for text in ("On the farm", "Cow"))
    assert command("selftest", "draft").status == 0
    (package / "farm/torn.png").write_text("torn")
    assert (done := command("selftest", "draft")).status == 1 and "torn.png" in done.out


def test_an_editors_help_is_translated(site, command):
    editor = "from playshelf import Editor\nclass Edit(Editor):\n    help = 'Draw here.'"
    names = {"content": "playshelf.media:PICTURE", "editor": "playshelf_draft.editor:Edit"}
    package = install(site, "draft", files={"editor.py": editor}, **names)
    assert command("translate", package, "fr").status == 0
    assert 'msgid "Draw here."' in (package / "locale/fr.po").read_text()


def test_the_clips_are_listed_by_the_names_that_the_manual_gives(site, command):
    package = install(site, "draft", files={"voice/lines.txt": "# Said at the end.\nDon’t stop! Hurrah.\ncat\n7"})
    (package / "voice" / clip_name("Hurrah")).touch()
    lines = command("voice", package, "--list").out.splitlines()
    assert [line.split("  ")[1] for line in lines] == ["Draft", "Don’t stop!", "Hurrah."]
    assert lines[1].startswith("- don-t-stop-be479eeb.ogg") and lines[2].startswith("+")


def test_recording_leaves_someones_own_clips_alone(tmp_path):
    class Mumbler(recording.Studio):
        def load(self):
            pass

        def record(self, line, file, best, most):
            file.write_text("model")
            return recording.Hearing(line, line, 1, 1)

    def update(*lines):
        recording.update(tmp_path, {clip_name(line): line for line in lines}, Mumbler(), 4, lambda *_any: None)
        return {clip.name.partition("-")[0]: clip.read_text() for clip in tmp_path.glob("*.ogg")}

    for line in ("Hop", "Skip"):
        (tmp_path / clip_name(line)).write_text("mine")
    assert update("Hop", "Jump") == {"hop": "mine", "skip": "mine", "jump": "model"}
    assert update("Run") == {"hop": "mine", "skip": "mine", "run": "model"}
