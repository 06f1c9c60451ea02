"""`doctor`, on a computer that has been broken in several ways."""

import re
import shutil
import sys
from types import SimpleNamespace

import pytest

from playshelf.cli import doctor
from playshelf.cli.doctor import devices, files, probe
from playshelf.media import font_choice
from playshelf.system import remedies
from throwaway import install


@pytest.fixture
def examine(command, monkeypatch):
    """Runs the command with only these checks, since those of drivers are slow."""

    def examine(*checks):
        monkeypatch.setattr(doctor, "_CHECKS", checks)
        result = command("doctor", "--json")
        assert result.json["ok"] == (result.status == 0)
        assert all(bool(each["mend"]) == (each["status"] != "ok") for each in result.json["checks"])
        return result.status, {each["id"]: each["status"] for each in result.json["checks"] if each["mend"]}

    return examine


@pytest.mark.skipif(sys.platform != "linux", reason="it needs Mesa")
def test_opengl_is_tried_without_a_display_and_an_old_one_fails(command, examine, monkeypatch):
    monkeypatch.setenv("WAYLAND_DISPLAY", "")
    monkeypatch.setenv("MESA_GL_VERSION_OVERRIDE", "2.1")
    monkeypatch.setattr(doctor, "_CHECKS", [devices.graphics])
    screen, opengl = command("doctor", "--json").json["checks"]
    assert (screen["status"], opengl["status"]) == ("warning", "ok") and opengl["message"].startswith("OpenGL ES 3.")
    monkeypatch.setenv("MESA_GLES_VERSION_OVERRIDE", "2.0")
    assert examine(devices.graphics) == (1, {"screen": "warning", "opengl": "failed"})


@pytest.mark.skipif(sys.platform != "linux", reason="it needs Mesa")
def test_wayland_without_xwayland_fails_with_its_cause(command, monkeypatch):
    monkeypatch.setenv("WAYLAND_DISPLAY", "wayland-0")
    monkeypatch.setattr(doctor, "_CHECKS", [devices.graphics])
    status, out, _err = command("doctor", "--lang", "en")
    assert status == 1 and "needs XWayland" in out and "driver" not in out


@pytest.mark.parametrize(("system", "word"), [("win32", "Settings"), ("darwin", "System Settings|Font Book")])
def test_mends_are_in_the_systems_own_words(monkeypatch, system, word):
    monkeypatch.setattr(remedies, "sys", SimpleNamespace(platform=system))
    for mend in (remedies.graphics(), remedies.speech(), remedies.fonts()):
        assert re.search(word, mend) and not re.search("sudo|pip|terminal", mend)


def test_a_driver_that_crashes_does_not_take_the_doctor_with_it(command, monkeypatch):
    monkeypatch.setattr(probe, "_PROGRAM", "import os; os._exit(9)")
    monkeypatch.setattr(doctor, "_CHECKS", [devices.graphics])
    status, out, _err = command("doctor")
    assert status == 1 and "FAILED" in out and "crashed, with status 9" in out and "Update the graphics driver" in out


def test_what_playshelf_can_do_without_is_only_a_warning(examine, monkeypatch, tmp_path, request):
    install(tmp_path / "site", "rockets", before="import rocket_fuel")
    monkeypatch.syspath_prepend(tmp_path / "site")
    monkeypatch.setenv("PATH", str(tmp_path))  # No speech program, and no way to find the system's fonts.
    monkeypatch.setenv("ALSOFT_DRIVERS", "none")
    monkeypatch.setitem(sys.modules, "_pi_heif", None)
    monkeypatch.setattr(font_choice, "_found_by_script", {})
    font_choice.file_with.cache_clear()
    request.addfinalizer(font_choice.file_with.cache_clear)
    status, found = examine(devices.sound, devices.speech, files.fonts, files.decoders, files.plugins)
    bad = "sound", "speech-en", "speech-fr", "font-arabic", "decoders", "plugin-rockets"
    assert (status, found) == (0, dict.fromkeys(bad, "warning"))


def test_folders_must_be_writable_and_have_room(examine, home, monkeypatch):
    def leave(megabytes):
        monkeypatch.setattr(shutil, "disk_usage", lambda _folder: SimpleNamespace(free=megabytes * 10**6))

    leave(1000)
    assert examine(files.folders) == (0, {}) and not (home / "exports").exists()
    (home / "data").write_text("a file is in the way")
    assert examine(files.folders) == (1, {"folder-data": "failed"})
    (home / "data").unlink()
    leave(100)
    assert examine(files.folders)[1]["folder-data"] == "warning"
    leave(1)
    assert examine(files.folders)[1]["folder-data"] == "failed"
