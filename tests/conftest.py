"""Every test gets an empty home folder and speaks English."""

import ast
import sys
import threading
from contextlib import ExitStack
from pathlib import Path

import pytest
from hypothesis import settings

from playshelf.translation import use_language

collect_ignore = ["windows"]
"""scripts/test-windows runs those, once there is an installer."""

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=60, database=None)
settings.load_profile("seeded")

if sys.version_info < (3, 11, 8):
    # There, two threads that parse at once may raise SystemError, and pytest parses each module that a worker imports.
    _parse, _parsing = ast.parse, threading.RLock()

    def _parse_alone(*arguments, **options):
        with _parsing:
            return _parse(*arguments, **options)

    ast.parse = _parse_alone


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("PLAYSHELF_HOME", str(tmp_path / "home"))
    monkeypatch.setenv("LANGUAGE", "en")
    use_language("en")
    return tmp_path / "home"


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
def open_shelf(home, _shared_cache):
    """Opens the program; a second call closes it and opens it again. Rendered icons are shared, to save time."""
    from playshelf.testing import Driver

    home.mkdir(exist_ok=True)
    if not (home / "cache").exists():
        (home / "cache").symlink_to(_shared_cache)
    with ExitStack() as running:

        def open_shelf(*plugins, **options):
            running.close()
            return running.enter_context(Driver(*plugins, **options))

        yield open_shelf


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
