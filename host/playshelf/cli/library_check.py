"""Tries the compiled libraries that random play never reaches, so that `selftest` shows an install to be whole."""

from __future__ import annotations

import logging

log = logging.getLogger(__name__)


def library_faults() -> dict[str, str]:
    """Each exception, and the libraries that it is about. No socket is opened."""
    faults = {}
    checks = {"spake2, cryptography": _encrypt_a_message, "pycrdt": _merge_two_documents, "feruca": _sort_names}
    for names, check in checks.items():
        try:
            check()
        except Exception as error:
            log.exception("%s failed", names)
            faults[f"{type(error).__name__}: {error}"] = names
    return faults


def _encrypt_a_message() -> None:
    from playshelf.turns.network.encryption import KeyAgreement

    guest, server = KeyAgreement(b"code", guest=True), KeyAgreement(b"code", guest=False)
    guests, servers = guest.finish(server.share), server.finish(guest.share)
    if not (servers.confirms(guests.confirmation) and guests.confirms(servers.confirmation)):
        raise RuntimeError("The two sides of a handshake agreed on different keys")
    if servers.decrypt(guests.encrypt("message")) != "message":
        raise RuntimeError("A message was changed by encrypting and decrypting it")


def _merge_two_documents() -> None:
    from pycrdt import Doc, Map

    first: Doc[Map[int]] = Doc()
    second: Doc[Map[int]] = Doc()
    first.get("map", type=Map)["a"] = 1
    second.get("map", type=Map)["b"] = 2
    second.apply_update(first.get_update())
    if second.get("map", type=Map).to_py() != {"a": 1, "b": 2}:
        raise RuntimeError("Two documents did not merge")


def _sort_names() -> None:
    from feruca import collate

    if collate(["zofia", "łukasz"], tailoring="default") != ["łukasz", "zofia"]:
        raise RuntimeError("Two names were not put in order")
