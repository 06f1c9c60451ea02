"""The checks that stop a bad package, and the .deb's script. tests/windows tries a whole installer."""

import json
import plistlib
import shutil
import subprocess
import sys

import apple_platform
import pytest

from packager import binaries, licences, mac_signatures
from packager.conda import CondaPackage
from packager.launcher import compile_launcher
from packager.macos import ABOUT
from packager.targets import TARGETS
from packager.tools import PACKAGING, BuildError, write


@pytest.fixture
def app(tmp_path):

    contents = tmp_path / "Playshelf.app" / "Contents"
    compile_launcher(TARGETS["macos"], contents / "MacOS/Playshelf", contents, "-Wl,-headerpad_max_install_names")
    write(contents / "Info.plist", plistlib.dumps(ABOUT))
    write(contents / "Resources/words.txt", "cat")
    with pytest.raises(BuildError, match="does not hold"):
        mac_signatures.check_file(contents / "MacOS/Playshelf", {1: contents / "Info.plist"})
    apple_platform.sign(contents.parent)
    mac_signatures.check_app(contents.parent, [])
    return contents.parent


@pytest.mark.parametrize("name", ["MacOS/Playshelf", "Info.plist", "Resources/words.txt", "Resources/new.txt"])
def test_a_change_to_a_sealed_app_is_found(app, name):
    file = app / "Contents" / name
    before = file.read_bytes() if file.exists() else b""
    file.write_bytes(before.replace(b"missing", b"Missing") if name.startswith("MacOS") else before + b" ")
    with pytest.raises(BuildError, match=r"does not (hold|match)"):
        mac_signatures.check_app(app, [])


def test_a_library_counts_only_where_the_system_will_look_for_it(tmp_path):
    def compiled(path, *more):
        source = write(tmp_path / "empty.c", "int nothing;")
        path.parent.mkdir(parents=True, exist_ok=True)
        zig = sys.executable, "-m", "ziglang", "cc", "-target", TARGETS["macos"].zig, "-Os", "-shared"
        subprocess.run([*zig, source, "-install_name", f"@rpath/{path.name}", *more, "-o", path], check=True)
        return path

    python, conda = tmp_path / "python", CondaPackage("xz", "5", "0BSD", tmp_path / "xz")
    library = compiled(conda.folder / "lib/liblzma.dylib")
    compiled(python / "lib/a wheel's own/liblzma.dylib")
    compiled(python / "lib/modules/_lzma.so", library, "-Wl,-rpath,@loader_path/..")
    with pytest.raises(BuildError, match=r"_lzma\.so needs @rpath/liblzma\.dylib"):
        binaries.add_what_they_load(TARGETS["macos"], python, [])
    assert binaries.add_what_they_load(TARGETS["macos"], python, [conda]) == [conda]
    assert (python / "lib/liblzma.dylib").read_bytes() == library.read_bytes()


@pytest.mark.parametrize(("licence", "refusal"), [("GPL-2.0-only", "would bind"), ("BSD-3-Clause", "no licence text")])
def test_a_library_under_the_gpl_or_with_no_licence_text_is_refused(tmp_path, licence, refusal):
    about = tmp_path / "heic-1.dist-info"
    write(about / "METADATA", f"Name: heic\nVersion: 1\nLicense-Expression: {licence}\n")
    write(about / "RECORD", f"{about.name}/COPYING,,\n" if "GPL" in licence else "")
    write(about / "COPYING", "Its terms")
    with pytest.raises(BuildError, match=f"heic 1 .*{refusal}"):
        licences.write_all(tmp_path / "LICENCES.txt", TARGETS["linux"], [], tmp_path)


def test_the_crates_built_into_a_wheel_are_credited_and_one_under_the_gpl_is_refused(tmp_path):
    about = tmp_path / "reader-1.dist-info"
    write(about / "METADATA", "Name: reader\nVersion: 1\nLicense-Expression: MIT\n")
    write(about / "RECORD", f"{about.name}/sboms/reader.cyclonedx.json,,\n")

    def listed(scope):
        crates = [
            {"name": "zip", "version": "2", "scope": "required", "licenses": [{"expression": "Zlib"}], "author": "Zed"},
            {"name": "cell", "version": "1", "scope": "required", "licenses": [{"expression": "MIT OR GPL-2.0-only"}]},
            {"name": "tool", "version": "3", "scope": scope, "licenses": [{"expression": "GPL-3.0-only"}]},
        ]
        write(about / "sboms/reader.cyclonedx.json", json.dumps({"components": crates}))
        licences.write_all(tmp_path / "LICENCES.txt", TARGETS["linux"], [], tmp_path)
        return (tmp_path / "LICENCES.txt").read_text(encoding="utf-8")

    text = listed("excluded")
    assert "zip 2 (Rust): Zlib" in text and "By Zed" in text and "tool 3" not in text
    assert "cell 1 (Rust): MIT\n" in text
    with pytest.raises(BuildError, match=r"tool 3 .*would bind"):
        listed("required")


@pytest.mark.parametrize(("closes", "step", "status"), [(True, "upgrade", 0), (False, "failed-upgrade", 1)])
def test_the_deb_waits_for_an_open_copy_and_never_ends_one_by_force(tmp_path, closes, step, status):
    script = (PACKAGING / "linux" / "prerm").read_text().replace("/opt/playshelf", str(tmp_path))
    program = shutil.copy("/bin/sh", tmp_path / "playshelf")
    listen = f"trap '{'exit 0' if closes else ''}' URG; echo; read line; read line"
    with subprocess.Popen([program, "-c", listen], stdin=subprocess.PIPE, stdout=subprocess.PIPE) as copy:
        copy.stdout.readline()
        done = subprocess.run(["sh", "-c", script, "prerm", step], capture_output=True, text=True)
        assert (done.returncode, "still open" in done.stderr) == (status, not closes)
        assert copy.poll() == (0 if closes else None)
