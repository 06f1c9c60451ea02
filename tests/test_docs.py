import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

from playshelf.cli import main

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/**/*.md"))]
FOR_AUTHORS = sorted(ROOT.glob("docs/plugins/*.md"))


def run_their_tests(folder, *projects):
    """Each project is a folder of packages and tests. Gives pytest's report."""
    (info := folder / "site" / "theirs-1.dist-info").mkdir(parents=True, exist_ok=True)
    packages = [file.parent.name for project in projects for file in project.glob("playshelf_*/__init__.py")]
    (info / "METADATA").write_text("Metadata-Version: 2.1\nName: theirs\nVersion: 1\n")
    (info / "entry_points.txt").write_text("[playshelf]\n" + "".join(f"{name} = {name}\n" for name in packages))
    path = os.pathsep.join(map(str, [info.parent, *projects]))
    environment = os.environ | {"PYTHONPATH": path, "DISPLAY": "", "PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1"}
    command = [sys.executable, "-m", "pytest", "-q", "-p", "playshelf.testing.fixtures", f"--basetemp={folder / 'tmp'}"]
    command.append("--import-mode=importlib")
    return subprocess.run([*command, *projects], cwd=folder, env=environment, capture_output=True, text=True).stdout


def copy_examples(pages, project):
    """Gives the number of tests among them."""
    tests = 0
    for page in pages:
        for language, code in re.findall(r"```(python|toml)\n(.*?)```", page.read_text(), re.DOTALL):
            if heading := re.match(r" *# (\S+?)(, continued)?\n", code):
                (file := project / heading[1]).parent.mkdir(parents=True, exist_ok=True)
                file.write_text((file.read_text() if heading[2] else "") + code)
                tests += code.count("def test_")
            assert heading or language != "python", f"{page.name} has code that names no file"
    return tests


@pytest.mark.slow
def test_all_the_code_for_plugin_authors_runs_as_printed(tmp_path):
    assert main(["new", str(tmp_path / "Bubbles")]) == 0
    assert main(["new", str(tmp_path / "Farm Photos"), "--content"]) == 0
    # tests/plugins/tabletop/test_table.py plays the one that is left out.
    pages = [*(page for page in FOR_AUTHORS if page.name != "tabletop.md"), ROOT / "tests/editor_of_0_1_0.md"]
    tests = copy_examples(pages, project := tmp_path / "playshelf-bubbles") + 1  # The pack brings one.
    report = run_their_tests(tmp_path, project, tmp_path / "playshelf-farm-photos")
    assert f"\n{tests} passed" in report, report


@pytest.mark.slow
def test_all_the_code_for_plugin_authors_passes_the_checks_of_a_new_project(tmp_path):
    assert main(["new", str(tmp_path / "Bubbles")]) == 0
    copy_examples(FOR_AUTHORS, project := tmp_path / "playshelf-bubbles")
    for words in (["ruff", "check", "."], ["mypy", "."]):
        checked = subprocess.run([sys.executable, "-m", *words], cwd=project, capture_output=True, text=True)
        assert checked.returncode == 0, checked.stdout + checked.stderr


@pytest.mark.slow
def test_each_template_passes_its_own_tests_and_checks(tmp_path):
    for name, *option in (["Hunt"], ["Bowl", "--turns"], ["March", "--editor"], ["Farm", "--content"]):
        assert main(["new", str(tmp_path / name), *option]) == 0
    projects = sorted(tmp_path.glob("playshelf-*"))
    for project in projects:
        for words in (["ruff", "check"], ["ruff", "format", "--check"], ["mypy", f"--cache-dir={tmp_path / 'mypy'}"]):
            subprocess.run([sys.executable, "-m", *words], cwd=project, check=True)
    report = run_their_tests(tmp_path, *projects)
    assert "\n5 passed" in report, report


def prose(page):
    return re.sub(r"```.*?```", "", page.read_text("utf-8"), flags=re.DOTALL)


def anchors(page):
    """As GitHub makes them."""
    slugs = [
        re.sub(r"[^\w -]", "", title.lower()).replace(" ", "-") for title in re.findall(r"(?m)^#+ (.*)", prose(page))
    ]
    return {slug + (f"-{earlier}" if (earlier := slugs[:n].count(slug)) else "") for n, slug in enumerate(slugs)}


def test_every_link_between_pages_leads_somewhere():
    wrong = [
        f"{page.relative_to(ROOT)}: {file}#{anchor}"
        for page in PAGES
        for file, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)", prose(page))
        if not (target := page.parent / file if file else page).exists() or (anchor and anchor not in anchors(target))
    ]
    assert wrong == []


def test_the_index_lists_every_page():
    index = (ROOT / "docs/README.md").read_text("utf-8")
    written = [page.relative_to(ROOT / "docs").as_posix() for page in PAGES[1:] if page.parent.name != "reference"]
    assert [page for page in written if f"]({page})" not in index] == ["README.md"]


def test_every_source_path_in_the_pages_exists():
    """A path may start at any folder, as `sound/mixer.py` does."""
    tops = [ROOT / top for top in ("host", "plugins", "extras", "tests", "scripts", "benchmarks", "packaging")]
    files = "".join(f"{file.as_posix()}\n" for top in tops for file in top.rglob("*") if file.suffix != ".pyc")
    pattern = rf"(?<![\w/.-])(?:(?:{'|'.join(top.name for top in tops)})/[\w/.-]*\w|[\w/]*\w\.py\b)"
    wrong = [
        f"{page.relative_to(ROOT)}: {path}"
        for page in PAGES
        for code in re.findall(r"`([^`\n]+)`", prose(page))
        for path in re.findall(pattern, code)
        if f"/{path}\n" not in files and not re.search("[A-Z]", path)
    ]
    assert wrong == []
