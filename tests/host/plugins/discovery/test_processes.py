"""What discovery starts and imports, seen from a host in a process of its own."""

import os
import select
import subprocess
import sys

import pytest

from throwaway import install

HOST = """
import os, sys
from playshelf.plugins.discovery import Catalogue, catalogue
everything = catalogue.installed_distributions
catalogue.installed_distributions = lambda path: everything([os.environ["PYTHONPATH"]])
shelf = Catalogue()
"""


def host(site, code):
    program = HOST + code
    environment = os.environ | {"PYTHONPATH": str(site)}
    return subprocess.Popen([sys.executable, "-c", program], env=environment, stdout=subprocess.PIPE, text=True)


def test_the_warm_path_imports_no_plugin_and_nothing_heavy(site):
    install(site, "a", editable=True)
    install(site, "b", before="1/0")
    host(site, "shelf.wait()").communicate(timeout=60)
    modules = host(site, "assert shelf.find('a'); print(*sys.modules)").communicate(timeout=60)[0].split()
    assert "playshelf" in modules
    assert not {"pluggy", "subprocess", "importlib.metadata", "playshelf_a", "playshelf_b"} & set(modules)


def test_healthy_plugins_share_one_child(site, finished, monkeypatch):
    monkeypatch.setattr("playshelf.plugins.discovery.asking.PATIENCE_SECONDS", 20)
    for name in "abc":
        install(site, name, before=f"import os; open({str(site / 'pids')!r}, 'a').write(f'{{os.getpid()}} ')")
    finished()
    first, *others = (site / "pids").read_text().split()
    assert others == [first, first]
    assert int(first) != os.getpid()


@pytest.mark.skipif(sys.platform != "linux", reason="elsewhere a child stuck in C ends only at its time limit")
@pytest.mark.parametrize("stuck", ["import time; time.sleep(60)", "import ctypes; ctypes.PyDLL(None).sleep(60)"])
def test_a_killed_host_leaves_no_child_or_grandchild(site, stuck):
    # The pipe reaches its end only when every process that holds it has gone.
    os.mkfifo(site / "pipe")
    pipe = os.open(site / "pipe", os.O_RDONLY | os.O_NONBLOCK)
    before = f"""
        import os, subprocess
        pipe = os.open({str(site / "pipe")!r}, os.O_WRONLY)
        subprocess.Popen(["sleep", "60"], stdout=pipe)
        os.write(pipe, b"!")
        {stuck}
    """
    install(site, "stuck", before=before)
    with host(site, "shelf.wait()") as process:
        assert select.select([pipe], [], [], 60)[0]
        assert os.read(pipe, 1) == b"!"
        process.kill()
    assert select.select([pipe], [], [], 10)[0]
    assert os.read(pipe, 1) == b""
    os.close(pipe)
