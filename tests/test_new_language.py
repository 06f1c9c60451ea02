"""A language is only data: German, and one that CLDR does not know, are put in the data folder and played in.

This file also runs as a program, because a process reads each language's files only once.
"""

import subprocess
import sys

import pytest

from playshelf import in_language, languages
from playshelf.cli import main
from playshelf.media import dictionary
from playshelf.phrases import show_date, show_number
from playshelf.plugins.discovery import Catalogue
from playshelf.testing import Driver
from playshelf.translation import use_language
from playshelf_ispy.letters import first_letter, sounds_as_usual

HEADER = 'msgid ""\nmsgstr "Content-Type: text/plain; charset=utf-8\\n"\n'
FILES = {
    "playshelf/de.po": HEADER + 'msgid "Settings"\nmsgstr "Einstellungen"\nmsgid "Home"\nmsgstr "Zurück"\n',
    "playshelf/de.toml": '[things]\n"🐶" = "Hund"',
    "playshelf/qaa.po": HEADER,
    "playshelf/qaa.toml": 'name = "Elvish"',
    "playshelf_slide/de.po": HEADER + 'msgid "Picture Slide"\nmsgstr "Schiebepuzzle"\n',
    "playshelf_ispy/de.toml": 'articles = "(?:der|die|das) +"\nirregular = "sch"',
    "playshelf_music/de.toml": """
        notes = ["C", "Cis", "D", "Dis", "E", "F", "Fis", "G", "Gis", "A", "Ais", "H"]
        keyboard.caps = "YSXDCVGBHNJMQ2W3ER5T6Z7UI"
    """,
    "playshelf_pairs/de.toml": "not TOML",
}


@pytest.mark.slow
def test_a_language_needs_no_code(home, share_cache, tmp_path, monkeypatch):
    share_cache(home)
    for name, text in FILES.items():
        (file := home / "data" / "languages" / name).parent.mkdir(parents=True, exist_ok=True)
        file.write_text(text, encoding="utf-8")
    monkeypatch.chdir(tmp_path)
    assert main(["new", "hunt"]) == 0
    # As 0.1.0 wrote it.
    view = tmp_path / "playshelf-hunt" / "playshelf_hunt" / "view.py"
    code = view.read_text(encoding="utf-8").replace("in_language(thing.names)", "thing.names[language()]")
    view.write_text(code.replace("in_language", "language"), encoding="utf-8")
    run = subprocess.run([sys.executable, __file__, view.parents[1]], capture_output=True, timeout=200)
    assert run.returncode == 0, run.stderr.decode()
    assert b"Schiebepuzzle" in run.stdout


def test_a_text_falls_back_to_another_region_then_to_english():
    texts = {"fr": "chat", "pt_BR": "gato", "en": "cat"}
    assert [in_language(texts, code) for code in ("fr-CA", "pt", "de")] == ["chat", "gato", "cat"]
    assert [in_language(texts, "de") for texts in ({"en": "cat", "": "Tom"}, {"fr": "chat"}, {})] == ["Tom", "chat", ""]


def play_in_german(project, look=lambda shelf, name: shelf.texts):
    assert languages() == {"en": "English", "de": "Deutsch", "fr": "Français", "qaa": "Elvish"}
    assert (first_letter("der Hund", "de"), sounds_as_usual("Schaf", "de")) == ("h", False)
    dog, cat = dictionary()[0].things[:2]
    assert (dog.names["de"], cat.names["de"], cat.names.get("de")) == ("Hund", "cat", "cat")
    for code, number, date in ("qaa", "2.5", "2026-03-14"), ("de", "2,5", "14. März 2026"):
        use_language(code)
        assert (show_number(2.5), show_date("2026-03-14")) == (number, date)

    sys.path.insert(0, project)
    with Driver(__import__("playshelf_hunt"), language=None, size=(1024, 600)) as shelf:
        shelf.grown_ups()
        shelf.click("Level and language")
        shelf.click("Deutsch")
        assert "Einstellungen" in look(shelf, "settings")
    with Driver(__import__("playshelf_hunt"), language=None, size=(1024, 600)) as shelf:
        assert "Schiebepuzzle" in look(shelf, "menu")
        for spec in [each.spec for each in Catalogue().activities]:
            shelf.run(spec.id)
            assert "Zurück" in look(shelf, spec.id)
            if spec.editor:
                shelf.edit(spec.id, shelf.game.source.path)
                assert "Zurück" in look(shelf, f"{spec.id}-editor")
        shelf.run("music", settings={"names": True})
        shelf.key("y")
        assert {"H", "Y"} <= set(look(shelf, "music"))
        for tile in list(shelf.run("hunt").wanted):
            shelf.click(tile.caption)
        assert len(shelf.scores) == 1
    assert main(["--language", "de_AT", "list"]) == 0


if __name__ == "__main__":
    play_in_german(sys.argv[1])
