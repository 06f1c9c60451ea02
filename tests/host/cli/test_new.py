"""`playshelf new`, and `playshelf translate` on what it wrote."""

import ast
import subprocess
import sys
import tomllib

import pytest
from babel.messages import pofile

from playshelf.cli import main
from playshelf.cli.naming import names_from
from playshelf.testing.selftest import SelfTest

pytestmark = pytest.mark.slow


@pytest.fixture(autouse=True)
def _in_an_empty_folder(tmp_path, monkeypatch):
    (tmp_path / "work").mkdir()
    monkeypatch.chdir(tmp_path / "work")
    monkeypatch.setattr(sys, "path", list(sys.path))
    yield
    for name in [name for name in sys.modules if name.startswith("playshelf_hunt")]:
        del sys.modules[name]


@pytest.fixture
def project(tmp_path, capsys):
    assert main(["new", "hunt"]) == 0
    return tmp_path / "work" / "playshelf-hunt"


def test_an_installers_python_is_given_a_test_that_needs_no_pytest(capsys, monkeypatch):
    monkeypatch.setattr(sys, "base_prefix", sys.prefix)
    assert main(["new", "hunt"]) == 0
    out = capsys.readouterr().out
    assert out.index("install .") < out.index("playshelf selftest hunt") < out.index("dev .")


@pytest.mark.parametrize(
    ("typed", "title", "id"),
    [
        ("  Card   Hunt ", "Card Hunt", "card-hunt"),
        ("card_hunt", "Card Hunt", "card-hunt"),
        ("playshelf-hunt", "Hunt", "hunt"),
        ("L'e\u0301te\u0301 du Cœur", "L'été du Cœur", "lete-du-coeur"),
        ("class", "Class", "class"),
        ("3D Maze", "3D Maze", "game-3d-maze"),
    ],
)
def test_a_name_becomes_a_title_and_an_id(typed, title, id):
    assert (names_from(typed).title, names_from(typed).id) == (title, id)


@pytest.mark.parametrize(
    ("words", "said"),
    [
        (["Шарики"], "--id"),
        (["x", "--id", "My Game"], "--id"),
        ([""], "1 to 40"),
        (["x" * 41], "1 to 40"),
        (["Slide"], "already uses the id slide"),
        (["tabletop"], "already uses the id tabletop"),
        (["no/such"], "There is no folder no"),
    ],
)
def test_a_name_that_cannot_be_used_is_refused_and_nothing_is_written(words, said, capsys, tmp_path):
    assert main(["new", *words]) == 2
    assert said in capsys.readouterr().err and not list((tmp_path / "work").iterdir())


def test_a_folder_that_exists_is_left_alone(project, capsys):
    (project / "README.md").write_text("mine")
    assert main(["new", "Hunt"]) == 2
    assert "there already" in capsys.readouterr().err and (project / "README.md").read_text() == "mine"


def test_quotes_and_braces_in_a_title_stay_text(tmp_path):
    title = 'Шар "{{id}}" \\n'
    assert main(["new", title, "--id", "ball"]) == 0
    project = tmp_path / "work" / "playshelf-ball"
    assert tomllib.loads((project / "pyproject.toml").read_text())["project"]["description"].startswith(title)
    code = ast.parse((project / "playshelf_ball" / "__init__.py").read_text())
    assert title in [node.value for node in ast.walk(code) if isinstance(node, ast.Constant)]


def test_the_game_is_short_and_clean_and_never_asks_pypi_for_playshelf(project):
    assert sum(len(file.read_text().splitlines()) for file in project.glob("playshelf_*/*.py")) < 60
    assert tomllib.loads((project / "pyproject.toml").read_text())["project"]["dependencies"] == []
    assert all((project / name).is_file() for name in (".gitignore", ".github/workflows/publish.yml"))
    for words in (["check"], ["format", "--check"]):
        subprocess.run([sys.executable, "-m", "ruff", *words], cwd=project, check=True)


def test_the_game_is_won_in_french_by_keyboard_alone(project, open_shelf):
    sys.path.insert(0, str(project))
    shelf = open_shelf(__import__("playshelf_hunt"), language="fr")
    game = shelf.run("hunt")
    assert "Récif de corail" in shelf.texts
    for _press in range(200):
        if game.wanted:
            shelf.key("enter" if game.wanted[0].focused else "tab")
    assert shelf.sounds.count("pop") == 9 and len(shelf.scores) == 1


def test_the_game_passes_the_selftest_in_the_smallest_window(project, open_shelf, monkeypatch):
    monkeypatch.setattr("playshelf.testing.selftest.SIZES", [(1024, 600)])
    sys.path.insert(0, str(project))
    test = SelfTest(open_shelf(__import__("playshelf_hunt")), "hunt", 0, None)
    test.run(60, lambda _done, _total: None)
    assert test.faults == {}


def test_the_fixtures_load_no_graphics_until_they_are_used():
    code = "import sys, playshelf.testing.fixtures; sys.exit(bool({'pyglet', 'PIL', 'numpy'} & set(sys.modules)))"
    subprocess.run([sys.executable, "-c", code], check=True)


def translations(file):
    with file.open("rb") as stream:
        return {message.id: message.string for message in pofile.read_po(stream) if message.id}


def test_translating_adds_new_text_and_loses_no_translation(project, capsys):
    file, words = project / "playshelf_hunt/locale/fr.po", project / "playshelf_hunt/words.py"
    words.write_text(code := '_("Hop"); _("Home"); _.plural("A hop", "{count} hops", 2)')
    assert main(["translate", str(project), "fr"]) == 0
    assert "4 to translate" in capsys.readouterr().out
    found = translations(file)
    assert [text for text in found if not any(found[text])] == ["Hop", ("A hop", "{count} hops"), "Hunt"]
    assert '#, fuzzy\nmsgid "Home"\nmsgstr "Accueil"' in file.read_text()
    file.write_text(file.read_text().replace('"Hop"\nmsgstr ""', '"Hop"\nmsgstr "Saute"'))
    for text in ("", "", code):
        words.write_text(text)
        assert main(["translate", str(project), "fr"]) == 0
    assert (translations(file)["Hop"], translations(file)["Nine cards"]) == ("Saute", "Neuf cartes")


def test_a_new_language_gets_its_own_plural_rule(project, capsys):
    assert main(["translate", str(project), "pl_PL"]) == 0
    assert "nplurals=3" in (project / "playshelf_hunt/locale/pl.po").read_text()
    assert "does not speak" in capsys.readouterr().err


@pytest.mark.parametrize("damage", [b"oops\n", b'msgid "x"\nmsgstr "\xe9t\xe9"\n'])
def test_a_damaged_catalogue_is_left_as_it_is(project, capsys, damage):
    file = project / "playshelf_hunt/locale/fr.po"
    file.write_bytes(damaged := file.read_bytes() + damage)
    assert main(["translate", str(project), "fr"]) == 1
    assert "fr.po" in capsys.readouterr().err and file.read_bytes() == damaged
