"""The tests of storage, classes, media and printing, run by the installed Python on the installed package."""

from xml.etree import ElementTree

from windows.wine import ROOT, windows_wheels

LIBRARIES = ("hypothesis", "pillow-heif", "pytest", "pytest-timeout", "pytest-xdist")
PATTERNS = (
    "tests/windows/inside.py",
    "tests/test_old_homes.py",
    "tests/host/store/test_*.py",
    "tests/host/children/test_household.py",
    "tests/host/children/test_erasing.py",
    "tests/host/children/test_upgrade.py",
    "tests/host/library/test_intake.py",
    "tests/host/sharing/test_backup.py",
    "tests/host/sharing/classroom/test_*.py",
    "tests/host/media/test_*.py",
    "tests/host/ui/test_lettering.py",
    "tests/host/shell/test_browser.py",
    "tests/host/shell/test_printing.py",
    "tests/host/cli/test_windows_shortcut.py",
    "tests/plugins/screenmate/test_windows_desktop.py",
)


def test_storage_media_and_printing(installed):
    run_tests(installed, PATTERNS, "-n", 2)


def test_the_window(installed):
    """These need the keyboard's focus, so no other window may open meanwhile."""
    run_tests(installed, ["tests/window/test_windows_window.py"])


def run_tests(wine, patterns, *options):
    """Fails if one of them fails, or if a file has none that ran."""
    found = [sorted(ROOT.glob(pattern)) for pattern in patterns]
    assert all(found), "A pattern names no file"
    files, report = [file.relative_to(ROOT) for each in found for file in each], wine.drive_c / "report.xml"
    report.unlink(missing_ok=True)
    wine.import_from(windows_wheels(*LIBRARIES))
    options += ("-q", "-rfEs", "--tb=short", "-p", "no:cacheprovider", "--junitxml", report)
    done = wine.run(wine.python, "-m", "pytest", *options, *map(str, files), cwd=ROOT)
    print(done.stdout, done.stderr)
    assert done.returncode == 0, "Some failed: see the captured output"
    cases = ElementTree.parse(report).iter("testcase")
    passed = {case.get("classname") for case in cases if case.find("skipped") is None}
    idle = [str(file) for file in files if ".".join(file.with_suffix("").parts) not in passed]
    assert not idle, f"No test ran in {idle}"
