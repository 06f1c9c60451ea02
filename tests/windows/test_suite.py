"""The project's tests of storage, media and printing, run by the installed Python on the installed package."""

from xml.etree import ElementTree

from windows.wine import ROOT, windows_wheels

LIBRARIES = ("hypothesis", "pillow-heif", "pytest", "pytest-timeout", "pytest-xdist")
STORAGE = ("crashes", "store", "household", "backup", "intake", "held_files", "awkward_names", "shared_folder")
PATTERNS = (
    "tests/windows/inside.py",
    "tests/test_old_homes.py",
    *(f"tests/host/services/test_{name}.py" for name in STORAGE),
    "tests/host/media/test_*.py",
    "tests/host/ui/test_lettering.py",
    "tests/host/shell/test_browser.py",
    "tests/host/shell/test_printing.py",
    "tests/host/cli/test_windows_shortcut.py",
    "tests/plugins/screenmate/test_windows_desktop.py",
)


def test_storage_media_and_printing(installed):
    found = [sorted(ROOT.glob(pattern)) for pattern in PATTERNS]
    assert all(found), "A pattern names no file"
    files, report = [file.relative_to(ROOT) for each in found for file in each], installed.drive_c / "report.xml"
    installed.import_from(windows_wheels(*LIBRARIES))
    options = ["-q", "-rfEs", "--tb=short", "-n", 2, "-p", "no:cacheprovider", "--junitxml", report]
    done = installed.run(installed.python, "-X", "faulthandler", "-m", "pytest", *options, *map(str, files), cwd=ROOT)
    print(done.stdout, done.stderr)
    assert done.returncode == 0, "Some failed: see the captured output"
    cases = ElementTree.parse(report).iter("testcase")
    passed = {case.get("classname") for case in cases if case.find("skipped") is None}
    idle = [str(file) for file in files if ".".join(file.with_suffix("").parts) not in passed]
    assert not idle, f"No test ran in {idle}"
