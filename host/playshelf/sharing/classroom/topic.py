"""One thing that computers may edit at the same time, such as a child's entry or an item: a `pycrdt` map of texts.

Each is a document of its own and travels whole, so the order of arrival never matters and one can be erased alone.
"""

from __future__ import annotations

import hashlib
import json
import os

from pycrdt import Doc, Map

Values = dict[str, str]


def topic_id(unit: str, name: str) -> str:
    return _hashed(json.dumps([unit, name]))


class Topic:
    """A deleted entry leaves its key behind, so keys are hashes, and all that is readable is in the values."""

    def __init__(self, *states: bytes) -> None:
        # It draws a new client id each time, so a cloned disk or an undone write never uses one twice.
        self._doc: Doc[Map[str]] = Doc(client_id=int.from_bytes(os.urandom(6)))
        self._map = self._doc.get("values", type=Map)
        for state in filter(None, states):
            self._doc.apply_update(state)

    @property
    def state(self) -> bytes:
        return self._doc.get_update()

    @property
    def values(self) -> Values:
        return {key: value for _unit, _name, key, value in self._entries()}

    @property
    def place(self) -> tuple[str, str]:
        """Its unit and its name there, both empty while it holds nothing."""
        return next(((unit, name) for unit, name, _key, _value in self._entries()), ("", ""))

    def _entries(self) -> list[list[str]]:
        return list(map(json.loads, (self._map.to_py() or {}).values()))

    def once_held(self, values: Values) -> Values:
        """Those of them whose keys it has, or has had."""
        state = self.state
        return {key: value for key, value in values.items() if _hashed(key).encode() in state}

    def edit(self, place: tuple[str, str], before: Values | None, after: Values) -> bool:
        """Enters what has changed on this computer, and gives whether that was news.

        With no `before`, this computer meets the topic for the first time, and what the class has stands.
        """
        now = self.values
        earlier = {key: after[key] for key in after.keys() & now.keys()} if before is None else before
        changed = {key: value for key, value in after.items() if value not in (earlier.get(key), now.get(key))}
        gone = [key for key in earlier.keys() - after.keys() if now.get(key) == earlier[key]]
        with self._doc.transaction():
            for key, value in changed.items():
                self._map[_hashed(key)] = json.dumps([*place, key, value])
            for key in gone:
                del self._map[_hashed(key)]
        return bool(changed or gone)


def _hashed(text: str) -> str:
    return hashlib.sha256(text.encode(errors="surrogatepass")).hexdigest()[:20]
