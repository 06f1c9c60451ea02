import os
import re
import subprocess
import sys
from pathlib import Path

from playshelf.cli import main

ROOT = Path(__file__).parents[1]


def run_their_tests(folder, *projects):
    """Each project is a folder of packages and tests. Gives pytest's report."""
    (info := folder / "site" / "theirs-1.dist-info").mkdir(parents=True, exist_ok=True)
    packages = [file.parent.name for project in projects for file in project.glob("playshelf_*/__init__.py")]
    (info / "METADATA").write_text("Metadata-Version: 2.1\nName: theirs\nVersion: 1\n")
    (info / "entry_points.txt").write_text("[playshelf]\n" + "".join(f"{name} = {name}\n" for name in packages))
    path = os.pathsep.join(map(str, [info.parent, *projects]))
    environment = os.environ | {"PYTHONPATH": path, "DISPLAY": "", "PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1"}
    command = [sys.executable, "-m", "pytest", "-q", "-p", "playshelf.testing.fixtures", f"--basetemp={folder / 'tmp'}"]
    return subprocess.run([*command, *projects], cwd=folder, env=environment, capture_output=True, text=True).stdout


def test_all_the_code_for_plugin_authors_runs_as_printed(tmp_path):
    assert main(["new", str(tmp_path / "Bubbles")]) == 0
    assert main(["new", str(tmp_path / "Farm Photos"), "--content"]) == 0
    project, tests = tmp_path / "playshelf-bubbles", 1  # The pack brings one.
    for page in [*sorted(ROOT.glob("docs/plugins/*.md")), ROOT / "tests/editor_of_0_1_0.md"]:
        if page.name == "tabletop.md":  # tests/plugins/tabletop/test_table.py plays that one.
            continue
        for language, code in re.findall(r"```(python|toml)\n(.*?)```", page.read_text(), re.DOTALL):
            if heading := re.match(r" *# (\S+?)(, continued)?\n", code):
                (file := project / heading[1]).parent.mkdir(parents=True, exist_ok=True)
                file.write_text((file.read_text() if heading[2] else "") + code)
                tests += code.count("def test_")
            assert heading or language != "python", f"{page.name} has code that names no file"
    report = run_their_tests(tmp_path, project, tmp_path / "playshelf-farm-photos")
    assert f"\n{tests} passed" in report, report


def test_every_link_between_pages_leads_somewhere():
    for page in [ROOT / "README.md", *ROOT.glob("docs/**/*.md")]:
        for link in re.findall(r"\]\((?!https?:)([^)#]+)", page.read_text()):
            assert (page.parent / link).exists(), f"{page.name}: {link}"
