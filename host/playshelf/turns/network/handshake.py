"""The four frames that open a connection, in which each side proves that it knows the code or a seat's token.

They are all that is ever sent in the clear. This runs on the network's thread, which also imports the encryption.
"""

from __future__ import annotations

import hmac
import json
from collections.abc import Callable, Iterable
from contextlib import suppress
from typing import TYPE_CHECKING, Any, TypeAlias

from websockets.asyncio.connection import Connection
from websockets.exceptions import ConnectionClosed

from playshelf.turns.network.join_code import JoinCode
from playshelf.turns.network.refusals import Refusal
from playshelf.turns.network.shapes import TAG, Junk, parse

if TYPE_CHECKING:
    from playshelf.turns.network.encryption import KeyAgreement, Keys

PROTOCOL = 2
_UNENCRYPTED_PROTOCOL = 1

Secret: TypeAlias = tuple[int, ...] | str
"""The pictures of a code, or a token."""


class HandshakeFailed(Exception):
    def __init__(self, why: Refusal) -> None:
        super().__init__(why.value)
        self.why = why


async def as_guest(connection: Connection, secret: Secret) -> Keys:
    """Raises `HandshakeFailed`, or `Junk`. Whoever answers can test one guess at the secret, and no more."""
    agreement = _agreement(secret, guest=True)
    seat = _seat_label(secret, agreement.share) if isinstance(secret, str) else b""
    # Release 0.1.0 answers a Hello of another protocol with "version", and anything else with "junk".
    hello = {TAG: "Hello", "protocol": PROTOCOL, "share": agreement.share.hex(), "seat": seat.hex()}
    await connection.send(json.dumps(hello))
    keys = agreement.finish(await _answer(connection, secret))
    await connection.send(keys.confirmation)
    if not keys.confirms(await _answer(connection, secret)):
        raise HandshakeFailed(Refusal.LOST if isinstance(secret, str) else Refusal.CODE)
    return keys


async def _answer(connection: Connection, secret: Secret) -> bytes:
    """Anyone can forge a refusal at this stage, so only those that belong to it are believed."""
    if isinstance(frame := await connection.recv(), bytes):
        return frame
    meanings = {Refusal.VERSION: Refusal.OUTDATED} | (
        {Refusal.CLOSED: Refusal.CLOSED, Refusal.CODE: Refusal.LOST, Refusal.JUNK: Refusal.LOST}
        if isinstance(secret, str)
        else {Refusal.CODE: Refusal.CODE, Refusal.TRIES: Refusal.TRIES}
    )
    said = parse(frame)
    raise HandshakeFailed(next((why for word, why in meanings.items() if said == _refused(word)), Refusal.JUNK))


class Reception:
    """The server's side. `tokens` gives those of the seats, and is called on the network's thread."""

    def __init__(self, join_code: Callable[[], JoinCode], tokens: Callable[[], Iterable[str]]) -> None:
        self._join_code, self._tokens = join_code, tokens
        self._labels_seen: set[bytes] = set()

    async def receive(self, connection: Connection, peer: str) -> tuple[Keys, Secret]:
        """Gives the secret that the guest proved to know, or tells it why not and raises `HandshakeFailed`."""
        try:
            return await self._receive(connection, peer)
        except (Junk, HandshakeFailed) as error:
            why = error.why if isinstance(error, HandshakeFailed) else Refusal.JUNK
            with suppress(ConnectionClosed):
                # Release 0.1.0 does not know the word "outdated".
                await connection.send(json.dumps(_refused(Refusal.VERSION if why is Refusal.OUTDATED else why)))
            raise HandshakeFailed(why) from error

    async def _receive(self, connection: Connection, peer: str) -> tuple[Keys, Secret]:
        share, label = _read_hello(parse(await connection.recv()))
        join_code = self._join_code()
        secret: Secret = self._token_for(share, label) if label else join_code.code
        # The try is spent before anything is answered, so neither hanging up nor calling many times at once gains one.
        if not (label or join_code.spend_try(peer)):
            raise HandshakeFailed(Refusal.TRIES)
        agreement = _agreement(secret, guest=False)
        await connection.send(agreement.share)
        keys = agreement.finish(share)
        if not keys.confirms(await connection.recv()):
            raise HandshakeFailed(Refusal.CODE)
        if not label:
            join_code.give_back_try(peer)
        await connection.send(keys.confirmation)
        return keys, secret

    def _token_for(self, share: bytes, label: bytes) -> str:
        if label in self._labels_seen:  # A recording could prove nothing, but would keep the server calculating.
            raise Junk("a Hello that was heard before")
        for token in self._tokens():
            if hmac.compare_digest(_seat_label(token, share), label):
                self._labels_seen.add(label)
                return token
        raise HandshakeFailed(Refusal.CLOSED)


def _read_hello(hello: Any) -> tuple[bytes, bytes]:
    match hello:
        case {"$": "Hello", "protocol": protocol} if protocol != PROTOCOL:
            raise HandshakeFailed(Refusal.OUTDATED if protocol == _UNENCRYPTED_PROTOCOL else Refusal.VERSION)
        case {"$": "Hello", "protocol": _, "share": str(share), "seat": str(label), **rest} if not rest:
            try:
                return bytes.fromhex(share), bytes.fromhex(label)
            except ValueError as error:
                raise Junk("not hexadecimal") from error
    raise Junk("not a Hello")


def _refused(why: Refusal) -> dict[str, Any]:
    return {TAG: "Refused", "why": why.value}


def _seat_label(token: str, share: bytes) -> bytes:
    """Tells the server which token to use. It is new at each call, and means nothing to anyone without the token."""
    return hmac.digest(token.encode(), b"playshelf 2 seat" + share, "sha256")


def _agreement(secret: Secret, *, guest: bool) -> KeyAgreement:
    from playshelf.turns.network.encryption import KeyAgreement

    return KeyAgreement(
        b"token " + secret.encode() if isinstance(secret, str) else b"code " + bytes(secret), guest=guest
    )
