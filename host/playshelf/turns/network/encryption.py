"""Agrees on keys from a shared secret with SPAKE2, and encrypts each direction's messages with ChaCha20-Poly1305."""

from __future__ import annotations

from hmac import compare_digest

from cryptography.exceptions import InvalidTag
from cryptography.hazmat.primitives.ciphers.aead import ChaCha20Poly1305
from cryptography.hazmat.primitives.hashes import SHA256
from cryptography.hazmat.primitives.kdf.hkdf import HKDF
from spake2 import SPAKE2_A, SPAKE2_B, SPAKEError
from spake2.ed25519_basic import NotOnCurve

from playshelf.turns.network.shapes import Junk

_GUEST, _SERVER = b"playshelf 2 guest", b"playshelf 2 server"
_SHARE, _KEY, _NONCE = 33, 32, 12
_TEXT, _BINARY = b"t", b"b"
_PADDED_TO = 512
"""So that a message's size does not tell the length of a name, or which card was drawn."""


class KeyAgreement:
    """One side of one exchange. It sends `share`, and `finish` takes the other side's. Both take milliseconds."""

    def __init__(self, secret: bytes, *, guest: bool) -> None:
        self._sides = (_GUEST, _SERVER) if guest else (_SERVER, _GUEST)
        self._spake = (SPAKE2_A if guest else SPAKE2_B)(secret, idA=_GUEST, idB=_SERVER)
        self.share: bytes = self._spake.start()

    def finish(self, share: bytes) -> Keys:
        """Raises `Junk`. A wrong secret is not noticed here: it gives keys that `confirms` denies."""
        if len(share) != _SHARE:
            raise Junk("not a share")
        try:
            return Keys(self._spake.finish(share), *self._sides)
        except (SPAKEError, NotOnCurve, ValueError) as error:
            raise Junk("not a share") from error


class Keys:
    """One side's keys for one connection. Each direction's nonce counts its frames, and is never sent."""

    def __init__(self, agreed: bytes, mine: bytes, theirs: bytes) -> None:
        def derive(purpose: bytes) -> bytes:
            return HKDF(SHA256(), _KEY, salt=None, info=purpose).derive(agreed)

        self.confirmation, self._expected = derive(mine + b" confirmation"), derive(theirs + b" confirmation")
        self._sending, self._receiving = (ChaCha20Poly1305(derive(side + b" key")) for side in (mine, theirs))
        self._sent = self._received = 0

    def confirms(self, confirmation: str | bytes) -> bool:
        """Whether the other side had the same secret."""
        return isinstance(confirmation, bytes) and compare_digest(confirmation, self._expected)

    def encrypt(self, message: str | bytes) -> bytes:
        """Text is JSON, which spaces at its end do not change."""
        if isinstance(message, str):
            text = message.encode()
            plain = _TEXT + text + b" " * (-len(text) % _PADDED_TO)
        else:
            plain = _BINARY + message
        nonce, self._sent = self._sent.to_bytes(_NONCE), self._sent + 1
        return self._sending.encrypt(nonce, plain, None)

    def decrypt(self, frame: str | bytes) -> str | bytes:
        """Raises `Junk` unless this is the very frame that the other side sent next."""
        if isinstance(frame, str):
            raise Junk("not encrypted")
        nonce, self._received = self._received.to_bytes(_NONCE), self._received + 1
        try:
            plain = self._receiving.decrypt(nonce, frame, None)
            return plain[1:].decode().rstrip(" ") if plain.startswith(_TEXT) else plain[1:]
        except (InvalidTag, UnicodeDecodeError) as error:
            raise Junk("not the next frame") from error
