"""`playshelf selftest` also tries the libraries behind network play, the class folder and the order of names."""

import sys

from playshelf.cli import main


def test_an_install_with_broken_libraries_fails_its_selftest(monkeypatch, capsys):
    monkeypatch.setattr("playshelf.testing.selftest.SelfTest.run", lambda *_, **__: None)
    assert main(["selftest", "slide"]) == 0
    monkeypatch.setitem(sys.modules, "pycrdt", None)
    monkeypatch.setitem(sys.modules, "feruca", None)
    monkeypatch.setattr("spake2.SPAKE2_A.finish", lambda *_: b"another key")
    assert main(["selftest", "slide"]) == 1
    said = capsys.readouterr().out
    assert "pycrdt: ModuleNotFoundError" in said and "spake2, cryptography: RuntimeError" in said
    assert "feruca: ModuleNotFoundError" in said
