"""Every test gets an empty home folder and speaks English."""

import ast
import gc
import os
import shutil
import sqlite3
import sys
import threading
from contextlib import ExitStack, suppress
from pathlib import Path

import pytest
from hypothesis import settings

from playshelf.translation import use_language

_PRIVILEGE_NOT_HELD = 1314
collect_ignore = ["window", "windows"]
"""These slow folders run only when named: one has real windows and sound, and the other needs an installer."""

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=60, database=None)
settings.load_profile("seeded")

if sys.version_info < (3, 11, 8):
    # There, two threads that parse at once may raise SystemError, and pytest parses each module that a worker imports.
    _parse, _parsing = ast.parse, threading.RLock()

    def _parse_alone(*arguments, **options):
        with _parsing:
            return _parse(*arguments, **options)

    ast.parse = _parse_alone


@pytest.hookimpl(wrapper=True)
def pytest_collection():
    """Rewriting the assertions is most of the work, so the result is kept even where Python keeps no bytecode.

    The collected tests last to the end, so the garbage collector need not look through them, now or later.
    """
    before, sys.dont_write_bytecode = sys.dont_write_bytecode, False
    gc.disable()
    try:
        return (yield)
    finally:
        sys.dont_write_bytecode = before
        gc.freeze()
        gc.enable()


@pytest.hookimpl(wrapper=True)
def _skip_without_links():
    try:
        return (yield)
    except OSError as error:
        if getattr(error, "winerror", None) == _PRIVILEGE_NOT_HELD:
            pytest.skip("it makes a symbolic link, which Windows allows only to administrators")
        raise


pytest_runtest_setup = pytest_runtest_call = _skip_without_links


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("PLAYSHELF_HOME", str(tmp_path / "home"))
    monkeypatch.setenv("LANGUAGE", "en")
    use_language("en")
    return tmp_path / "home"


@pytest.fixture(autouse=True)
def _no_waiting_for_the_disk(monkeypatch):
    """No power fails in a test. Other systems keep the real fsync, since they refuse it for some files."""

    def connect(*arguments, real=sqlite3.connect, **options):
        database = real(*arguments, **options)
        with suppress(sqlite3.Error):  # The program must find for itself that a file is damaged.
            database.execute("PRAGMA synchronous = OFF")
        return database

    monkeypatch.setattr(sqlite3, "connect", connect)
    if sys.platform == "linux":
        monkeypatch.setattr(os, "fsync", os.fstat)


@pytest.fixture
def samples():
    """Real files by other people, kept beside the checkout because they may not be part of it."""
    folder = Path(__file__).parents[2] / "shared" / "samples"
    if not folder.is_dir():
        pytest.skip("the outside sample files are not here")
    return folder


@pytest.fixture(scope="session")
def _shared_cache(tmp_path_factory):
    return tmp_path_factory.mktemp("cache")


@pytest.fixture
def share_cache(_shared_cache):
    """Gives a home the cache that all tests share, or a copy of it where Windows refuses a link."""
    copies = []

    def share_cache(home):
        home.mkdir(exist_ok=True)
        if not (cache := home / "cache").exists():
            try:
                cache.symlink_to(_shared_cache)
            except OSError:
                copies.append(shutil.copytree(_shared_cache, cache))

    yield share_cache
    if copies and not any(_shared_cache.iterdir()):
        shutil.copytree(copies[0], _shared_cache, dirs_exist_ok=True, ignore=shutil.ignore_patterns("*.log", "*.lock"))


@pytest.fixture
def open_shelf(home, share_cache, monkeypatch):
    """Opens the program; a second call closes it and opens it again. Rendered icons are shared, to save time."""
    import made_once
    from playshelf.testing import Driver
    from unhurried import UnhurriedWorkers
    from unseen_frames import spare_buttons

    monkeypatch.setattr("playshelf.ui.widgets.stage.Workers", UnhurriedWorkers)
    made_once.share(monkeypatch)
    spare_buttons(monkeypatch)
    share_cache(home)
    with ExitStack() as running:

        def open_shelf(*plugins, **options):
            running.close()
            return running.enter_context(Driver(*plugins, **options))

        yield open_shelf


@pytest.fixture
def few_frames(monkeypatch):
    from unseen_frames import thin_out

    thin_out(monkeypatch)


@pytest.fixture
def no_lent_pictures(monkeypatch):
    """A toy that takes pictures is offered only those of the test, and not Picture Slide's."""
    from playshelf.plugins.discovery import Catalogue

    every = Catalogue.packs_for
    monkeypatch.setattr(Catalogue, "packs_for", lambda *given: [pack for pack in every(*given) if not pack.foreign])


@pytest.fixture
def shelf(open_shelf):
    return open_shelf()


@pytest.fixture
def photo(tmp_path):
    """Makes a picture file whose four quarters are red, green, blue and yellow."""
    from PIL import Image

    def photo(name="photo.png", size=(300, 300), **options):
        quarters = Image.frombytes("RGB", (2, 2), bytes([255, 0, 0, 0, 255, 0, 0, 0, 255, 255, 255, 0]))
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        quarters.resize(size, Image.Resampling.NEAREST).save(tmp_path / name, **options)
        return tmp_path / name

    return photo
