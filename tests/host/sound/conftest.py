"""Sound files and samples made to order."""

import wave

import pytest


@pytest.fixture
def wav(tmp_path):
    def write(name, seconds):
        path = tmp_path / f"{name}.wav"
        with wave.open(str(path), "wb") as file:
            file.setparams((1, 2, 8000, 0, "NONE", ""))
            file.writeframes(b"\x10\x00" * round(8000 * seconds))
        return path

    return write
