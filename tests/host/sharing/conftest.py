import os
import sqlite3

import pytest

from backups import Computers


@pytest.fixture
def computers(tmp_path, monkeypatch):
    """No power fails here, and waiting for the disk would take most of the time."""

    def connect(*arguments, real=sqlite3.connect, **options):
        (database := real(*arguments, **options)).execute("PRAGMA synchronous = OFF")
        return database

    monkeypatch.setattr(os, "fsync", lambda _file: None)
    monkeypatch.setattr(sqlite3, "connect", connect)
    return Computers(tmp_path, monkeypatch)
