"""The lock's PIN, kept as a salted hash, and the wrong tries that pause the lock."""

from __future__ import annotations

import hashlib
import hmac
import itertools
import os
from pathlib import Path

from playshelf.folders import settings_folder
from playshelf.portable.held_files import patiently
from playshelf.store.notices import Notices
from playshelf.store.store import Data, Store, typed

FILE = "pin.toml"
LENGTH = 4
_ROUNDS = 50_000
_TRIES = 3
"""Between two pauses."""
_PAUSES = (30, 60, 120, 240)
_FORGIVEN_AFTER = 15 * 60
"""Seconds. A morning's mashing must not cost the grown-up a long pause in the afternoon."""


class Pin:
    """The file is read at each use, so deleting it takes effect in a window that is open. Times are Unix times."""

    def __init__(self, notices: Notices) -> None:
        self._store = Store(pin_file(), notices, _check, may_delete=True)

    @property
    def is_set(self) -> bool:
        return "hash" in self._store.read()

    @property
    def was_offered(self) -> bool:
        return bool(self._store.read().get("offered"))

    def note_offer(self) -> None:
        self._store.update(lambda data: data.update(offered=True))

    def set(self, digits: str) -> bool:
        """Whether it could be stored."""
        salt = os.urandom(16).hex()
        hashed = _hash(digits, salt)
        return self._store.update_or_refuse(lambda data: data.update(offered=True, salt=salt, hash=hashed))

    def remove(self) -> bool:
        """Whether that could be stored."""
        return self._store.update_or_refuse(lambda data: [data.pop(key, None) for key in ("salt", "hash")])

    def matches(self, digits: str) -> bool:
        data = self._store.read()
        return "hash" in data and hmac.compare_digest(_hash(digits, data["salt"]), data["hash"])

    def note_wrong_try(self, now: float) -> None:
        def note(data: Data) -> None:
            recent = abs(now - data.get("last_wrong_try", 0)) < _FORGIVEN_AFTER
            data.update(wrong_tries=data.get("wrong_tries", 0) + 1 if recent else 1, last_wrong_try=now)

        self._store.update(note)

    def forget_wrong_tries(self) -> None:
        if self._store.read().get("wrong_tries"):
            self._store.update(lambda data: data.update(wrong_tries=0))

    def pause_left(self, now: float) -> float:
        """The seconds of pause that remain. A computer's clock that was put far back does not prolong it."""
        data = self._store.read()
        pauses, tries_since = divmod(data.get("wrong_tries", 0), _TRIES)
        if tries_since or pauses < 1:
            return 0
        pause: float = _PAUSES[min(pauses, len(_PAUSES)) - 1]
        passed: float = abs(now - data.get("last_wrong_try", 0))
        return max(0, pause - passed)


def pin_file() -> Path:
    return settings_folder() / FILE


def clear_pin() -> bool:
    """Deletes the file and its copies, whatever state they are in. Gives whether there was one. Raises OSError."""
    existed = pin_file().exists()
    for file in settings_folder().glob(f"{FILE}*"):
        if file.is_file():
            patiently(file.unlink)
    return existed


def is_easily_guessed(digits: str) -> bool:
    """One digit repeated, or counting up or down: what a child tries first."""
    return {int(after) - int(before) for before, after in itertools.pairwise(digits)} in ({0}, {1}, {-1})


def _hash(digits: str, salt: str) -> str:
    return hashlib.pbkdf2_hmac("sha256", digits.encode(), bytes.fromhex(salt), _ROUNDS).hex()


def _check(data: Data) -> None:
    if "hash" in data:
        bytes.fromhex(data["hash"] + data["salt"])
        bytes.fromhex(data["salt"])
    typed(data.get("wrong_tries", 0), int)
    typed(data.get("last_wrong_try", 0), int, float)
