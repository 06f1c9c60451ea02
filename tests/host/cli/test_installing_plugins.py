"""`install` and `uninstall`, with real wheels. The tests of the Plugins page run the real pip."""

import json
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path
from types import SimpleNamespace
from urllib.parse import urlsplit
from urllib.request import url2pathname

import pytest

import throwaway
from playshelf.plugins.discovery import Catalogue, distributions, plugin_folder, unloading
from playshelf.plugins.installing import adding, pip
from throwaway import EXTRAS, wheel

pytestmark = pytest.mark.slow


@pytest.fixture
def python(tmp_path, monkeypatch):
    """One that pipx keeps. A stand-in for pip notes its `calls`, or else fails and prints `output`."""
    python = SimpleNamespace(site=tmp_path / "site", prefix=tmp_path, base_prefix="", calls=[], output=None)

    def run(command, output, _report):
        python.calls.append(words := command[command.index("--log") + 2 :])
        output.write_text(python.output or "")
        for word in words if python.output is None else ():
            if word.endswith(".whl"):
                with zipfile.ZipFile(url2pathname(urlsplit(word).path)) as archive:
                    archive.extractall(python.site)
            elif words[0] == "uninstall" and word.startswith("playshelf-"):
                throwaway.uninstall(python.site, word.removeprefix("playshelf-"))
        return python.output is not None

    python.site.mkdir()
    (tmp_path / "pipx_metadata.json").touch()
    monkeypatch.syspath_prepend(python.site)
    monkeypatch.setattr(pip, "_followed", run)
    monkeypatch.setattr(distributions, "sys", python)
    return python


def versions():
    return {each.name: each.version for each in Catalogue().plugins if not (each.bundled or each.name in EXTRAS)}


def files(home):
    return sorted(each for each in (home / "data/plugins").rglob("*") if "__pycache__" not in each.parts)


def test_in_a_plain_environment_pip_installs_and_each_outcome_is_told(command, python, tmp_path, home):
    (python.prefix / "pipx_metadata.json").unlink()
    wheels = [
        wheel(tmp_path, "bubbles", id="popping").rename(tmp_path / "playshelf_bubbles-1.0-py3-none-any (1).whl"),
        wheel(tmp_path, "rockets", files={"view.py": "import rocket_fuel"}),
        wheel(tmp_path, "hollow", plugin=False),
    ]
    status, out, _err = command("install", *wheels)
    assert status == 1 and "playshelf-bubbles 1.0 is installed, and brings: Bubbles (popping)." in out
    assert "playshelf-rockets 1.0 is installed, but it is broken" in out and "rocket_fuel" in out
    assert "playshelf-hollow holds no Playshelf plugin, so it was removed again." in out
    assert not list(python.site.glob("*hollow*")) and not (home / "data/plugins").exists()
    assert command("uninstall", "Popping", "rockets").status == 0 and not list(python.site.iterdir())


def test_a_plugin_that_pipx_was_given_is_updated_and_removed_for_good(command, python, tmp_path, home):
    throwaway.install(python.site, "bubbles")
    status, out, _err = command("install", wheel(tmp_path, "bubbles", version="2.0", title="Suds"))
    assert status == 0 and "playshelf-bubbles 2.0 is installed, and brings: Suds (bubbles)." in out
    throwaway.install(python.site, "bubbles")  # As `pipx reinstall` does.
    assert versions() == {"bubbles": "2.0"} and not python.calls
    assert "If pipx puts it back" in command("uninstall", "bubbles").out
    assert versions() == {} and files(home) == []
    throwaway.install(python.site, "bubbles")
    assert not Catalogue().plugins[-1].on

    python.output = "error: externally-managed-environment"
    status, _out, err = command("uninstall", "bubbles")
    assert status == 1 and f"is in {python.site}, which Playshelf cannot change" in err


def test_an_installers_extra_stays_in_its_package_and_gives_way_to_an_added_copy(command, python, tmp_path):
    (python.prefix / "pipx_metadata.json").unlink()
    python.base_prefix = python.prefix
    assert command("install", wheel(tmp_path, "bubbles", version="2.0")).status == 0
    throwaway.install(python.site, "bubbles")  # As a later installer does.
    (python.site / "playshelf_bubbles-1.0.dist-info/INSTALLER").write_text(distributions.SHIPPED)
    assert versions() == {"bubbles": "2.0"}
    assert "A copy of it came with Playshelf" in command("uninstall", "bubbles").out
    assert "cannot be removed" in command("uninstall", "bubbles").err
    assert versions() == {"bubbles": "1.0"} and not python.calls


def test_a_wheel_is_known_by_what_is_inside_it(tmp_path):
    file = wheel(tmp_path, "bubbles")
    name, stem = file.name, file.stem
    for other in (f"{stem} (1)", f"{stem}(1)", f"{stem}-1", f"{stem} copy", f"{stem}_2", f"{stem}.1", "a-2-b-c-d", "é"):
        file = file.rename(tmp_path / f"{other}.whl")
        assert adding.look_at_file(file).file.name == name


def test_a_file_that_is_no_plugin_is_named_and_so_is_a_folder(command, python, tmp_path, monkeypatch):
    (folder := tmp_path / "kites").mkdir()
    monkeypatch.chdir(folder)
    Path("cat.jpg").touch()
    photos = shutil.make_archive(tmp_path / "photos", "zip", folder)
    for file in ("cat.jpg", photos):
        assert f"{file} is not a plugin" in command("install", file).err
    wheel(folder, "kites")
    assert "inside built.zip. Unpack" in command("install", shutil.make_archive(tmp_path / "built", "zip", folder)).err
    assert not python.calls
    Path("pyproject.toml").touch()
    python.output = "It was not built."
    sources = [shutil.make_archive(tmp_path / "source", kind, tmp_path, "kites") for kind in ("zip", "gztar")]
    assert "Installing kites, source.zip, source.tar.gz…" in command("install", ".", *sources).out


def test_a_refused_update_says_why_and_changes_nothing(command, python, tmp_path, home):
    assert command("install", wheel(tmp_path, "bubbles")).status == 0
    before = files(home)
    for told, options in {
        "holds no Playshelf plugin": {"plugin": False},
        "another kind of computer": {"tag": "cp27-cp27m-sunos5"},
        "needs Python >=4": {"says": "Requires-Python: >=4\n"},
        "needs a newer Playshelf": {"requires": ["playshelf>=99"]},
        "an older Playshelf": {"requires": ["playshelf<0.1"]},
        "Upgrade Playshelf first": {"files": {"view.py": "from playshelf import Hologram"}},
        "is broken, so it was not added": {"before": "1 / 0"},
        "“numpy”, which Playshelf has": {"files": {"../numpy/__init__.py": ""}},
        "“slide”, which playshelf has": {"id": "slide"},
    }.items():
        status, _out, err = command("install", wheel(tmp_path, "bubbles", version="2.0", **options))
        assert status == 1 and told in err and files(home) == before
        assert "Version 1.0 is still installed" in err or told == "holds no Playshelf plugin"
    torn = wheel(tmp_path, "bubbles", version="2.0")
    torn.write_bytes(torn.read_bytes()[:-40])
    assert "is damaged" in command("install", torn).err and versions() == {"bubbles": "1.0"}


def test_a_folder_stays_while_it_is_used_and_what_a_killed_copy_left_goes(command, python, tmp_path, home):
    command("install", wheel(tmp_path, "bubbles"))
    [old] = plugin_folder.added()
    program = (
        "from playshelf.plugins.discovery import plugin_folder as folder; folder.activate(); import playshelf_bubbles;"
        "print(folder.new_folder('playshelf-bubbles').name, flush=True); input()"
    )
    with subprocess.Popen([sys.executable, "-c", program], stdin=subprocess.PIPE, stdout=subprocess.PIPE) as other:
        unfinished = plugin_folder.root() / other.stdout.readline().decode().strip()
        assert command("install", wheel(tmp_path, "bubbles", version="2.0")).status == 0
        assert (old.folder / "playshelf_bubbles/view.py").exists() and unfinished.is_dir()
        other.kill()
    plugin_folder.sweep()
    assert not old.folder.exists() and not unfinished.exists() and versions() == {"bubbles": "2.0"}


def test_compiled_parts_are_not_loaded_by_another_python(command, python, tmp_path, monkeypatch):
    from packaging.tags import sys_tags

    fast, pack = (
        wheel(tmp_path, "fast", tag=str(next(sys_tags()))),
        wheel(tmp_path, "pack", requires=["playshelf-fast"]),
    )
    assert command("install", pack, fast).status == 0
    assert "playshelf-fast is needed by playshelf-pack" in command("uninstall", "fast").err
    monkeypatch.setattr(plugin_folder, "this_python", lambda: "3.99")
    [broken] = json.loads(command("list", "--json").out)["broken"]
    assert broken["plugin"] == "fast" and "this Playshelf has Python 3.99. Add it again" in broken["error"]
    assert [Path(each).name.partition(".")[0] for each in sys.path if Path(each).parent == plugin_folder.root()] == [
        "playshelf-pack"
    ]


@pytest.mark.parametrize(
    ("words", "told"),
    [
        ("install", "at least one"),
        ("install --upgrade bubbles", "looks like an option"),
        ("install -- -rlist.txt", "looks like an option"),
        ("install lost-1.0-py3-none-any.whl", "There is no file"),
        ("install /", "neither a wheel"),
        ("install Playshelf[heic]", "Playshelf itself"),
        ("uninstall -y bubbles", "looks like an option"),
        ("uninstall playshelf", "Playshelf itself"),
        ("uninstall dot2dot", "can be turned off"),
        ("uninstall pillow", "No plugin or activity"),
    ],
)
def test_what_is_refused_runs_no_pip(command, python, words, told):
    status, _out, err = command(*words.split())
    assert (status, python.calls) == (2, []) and told in err


@pytest.mark.parametrize(
    ("output", "told"),
    [
        ("after connection broken by 'NewConnectionError(…\nERROR: No matching distribution", "could not be reached"),
        ("Could not fetch URL …: 503 Server Error\nERROR: No matching distribution", "gave an error"),
        ("ERROR: No matching distribution found for playshelf-bubbles", "Check how its name is spelt"),
        ("    playshelf-bubbles 1.0 depends on playshelf>=9", "another version of Playshelf"),
        ("something new", "    something new"),
    ],
)
def test_a_name_gets_the_prefix_and_pips_failure_becomes_a_sentence(command, python, output, told):
    (python.prefix / "pipx_metadata.json").unlink()
    python.output = output
    status, _out, err = command("install", "Bubbles[extra]>=1", "playshelf_kites")
    assert status == 1 and told in err and python.calls[0][-2:] == ["playshelf-bubbles[extra]>=1", "playshelf-kites"]


def test_list_and_run_say_that_a_plugin_is_off(command):
    command("list")
    Catalogue().turn("playshelf/colouring", on=False)
    listed = command("list", "--json").json
    assert listed["off"] == [{"plugin": "colouring", "activities": ["colouring", "dot2dot"]}]
    assert "colouring" not in [each["plugin"] for each in listed["activities"]]
    assert "colouring is turned off" in command("list").out
    status, _out, err = command("run", "dot2dot")
    assert status == 2 and "colouring is turned off" in err


def test_selftest_finds_a_plugin_in_the_plugin_folder(command, python, tmp_path, monkeypatch):
    assert command("install", wheel(tmp_path, "seesaw"))[0] == 0
    monkeypatch.setattr(sys, "path", plugin_folder.own_path())  # As in a new process.
    monkeypatch.setattr(plugin_folder, "_on_path", set())
    monkeypatch.setattr("playshelf.testing.selftest.SIZES", [(1024, 600)])
    said = command("selftest", "seesaw", "--events", "3")[1]
    unloading.unload(["playshelf_seesaw"])
    assert "seesaw passed its self-test" in said
