import pytest

from classroom import Room


def begun(room):
    room.at("desk").add_class(["Ada", "Benedict"])
    room.share("desk"), room.join("corner")
    return room


@pytest.fixture
def room(tmp_path, monkeypatch):
    return begun(Room(tmp_path, monkeypatch))


@pytest.fixture
def synced(tmp_path, monkeypatch):
    return begun(Room(tmp_path, monkeypatch, synced=True))
