"""Where no window can open, a parent is told what to do: in the terminal, or else in a message box."""

import json
import os
import shutil
import signal
import subprocess
import sys

import pytest

NO_OPENGL = {"MESA_GL_VERSION_OVERRIDE": "2.1", "MESA_GLES_VERSION_OVERRIDE": "2.0"}
BOX = """#!{python}
import json, sys
print(json.dumps(sys.argv), file=open({shown!r}, "a"))
sys.exit({status})
"""


@pytest.fixture
def boxes(tmp_path):
    """Stands in for the desktop's programs, each with its exit status. Gives what they have been asked."""
    (tmp_path / "bin").mkdir()
    (shown := tmp_path / "shown").touch()

    def boxes(**statuses):
        for name, status in statuses.items():
            (tmp_path / "bin" / name).write_text(BOX.format(python=sys.executable, shown=str(shown), status=status))
            (tmp_path / "bin" / name).chmod(0o755)
        return [json.loads(line) for line in shown.read_text().splitlines()]

    return boxes


def from_an_icon(desktop, *words, **environment):
    nowhere = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.DEVNULL)
    command = [sys.executable, "-m", "playshelf", *words, "--mute"]
    return desktop.spawn(command, desktop.environment(**environment), **nowhere)


def test_too_old_an_opengl_is_one_message_and_no_box(desktop, boxes, tmp_path):
    boxes(zenity=0)
    result = desktop.run("--mute", PATH=str(tmp_path / "bin"), **NO_OPENGL)
    why, mend = result.stderr.splitlines()
    assert result.returncode == 1 and "needs OpenGL 3.3" in why and "Update the graphics driver" in mend
    assert boxes() == []


@pytest.mark.parametrize(
    ("screen", "told"),
    [
        ({"DISPLAY": ""}, "could not find a screen"),
        ({"DISPLAY": "", "WAYLAND_DISPLAY": "wayland-0"}, "needs XWayland"),
    ],
)
def test_no_display_is_one_message(desktop, screen, told):
    result = desktop.run("--mute", **screen)
    why, _mend = result.stderr.splitlines()
    assert result.returncode == 1 and told in why


def test_from_an_icon_a_real_box_opens_and_nothing_waits_for_it(desktop, home, tmp_path):
    if not shutil.which("xmessage"):
        pytest.skip("it needs xmessage")
    (tmp_path / "xmessage").symlink_to(shutil.which("xmessage"))
    assert from_an_icon(desktop, PATH=str(tmp_path), **NO_OPENGL).wait(60) == 1
    assert desktop.find_window()
    assert "needs OpenGL 3.3" in (home / "cache" / "playshelf.log").read_text("utf-8")


def test_each_box_is_tried_in_turn_and_text_stays_text(desktop, boxes, tmp_path):
    boxes(zenity=1, kdialog=0, xmessage=0)
    from_an_icon(desktop, "run", r"<b>a&\n", PATH=str(tmp_path / "bin"))
    desktop.until(lambda: len(boxes()) == 2, "two boxes")
    zenity, kdialog = boxes()
    assert "--no-markup" in zenity and r"<b>a&\n" in zenity[-1]
    assert "&lt;b&gt;a&amp;&#92;n" in kdialog[-1]


def test_a_crash_is_shown_and_logged(desktop, boxes, home, tmp_path):
    boxes(zenity=0)
    program = from_an_icon(desktop, PATH=str(tmp_path / "bin"))
    desktop.find_window()
    os.kill(program.pid, signal.SIGSEGV)
    [box] = desktop.until(boxes, "a box")
    assert "had to stop" in box[-1] and "Segmentation fault" in box[-1] and "playshelf.log" in box[-1]
    assert "Segmentation fault" in (home / "cache" / "playshelf.log").read_text("utf-8")
