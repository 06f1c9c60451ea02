"""The key that a class's pass phrase gives, and what is sealed and named with it."""

from __future__ import annotations

import hmac
import unicodedata
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import BinaryIO

from cryptography.cobblestone import Cobblestone256Decryptor, Cobblestone256Encryptor
from cryptography.exceptions import InvalidTag
from cryptography.hazmat.primitives.kdf.scrypt import Scrypt

SHORTEST_PHRASE = 8
_COST = 2**17
"""Each guess takes 128 MiB. The folder does not say so, since whoever can write there could then lower it."""
_BLOCK = 1 << 16


class Unreadable(Exception):
    """A file has not arrived whole, is damaged, or was not made with this key."""


def tidy_phrase(phrase: str) -> str:
    """It is typed on every computer, so letter case and spacing do not count."""
    return " ".join(unicodedata.normalize("NFKC", phrase).casefold().split())


@dataclass(frozen=True)
class ClassKey:
    secret: bytes = field(repr=False)
    """32 bytes that seal, and 32 that name."""

    @classmethod
    def from_phrase(cls, phrase: str, salt: bytes) -> ClassKey:
        return cls(Scrypt(salt, 64, _COST, 8, 1).derive(tidy_phrase(phrase).encode(errors="surrogatepass")))

    @property
    def check(self) -> str:
        """Tells a wrong phrase from a damaged file."""
        return self.name_for("check")

    def name_for(self, text: str) -> str:
        """It says nothing about the text to someone without the key."""
        return hmac.digest(self.secret[32:], text.encode(), "sha256").hex()[:32]

    def sealed(self, purpose: str, pieces: Iterable[bytes]) -> Iterator[bytes]:
        encryptor = Cobblestone256Encryptor(self.secret[:32], purpose.encode())
        yield from map(encryptor.update, pieces)
        yield encryptor.finalize()

    def opened(self, purpose: str, file: BinaryIO) -> Iterator[bytes]:
        """Each piece is genuine. Only a file that ends without `Unreadable` is whole."""
        decryptor = Cobblestone256Decryptor(self.secret[:32], purpose.encode())
        try:
            while block := file.read(_BLOCK):
                yield decryptor.update(block)
            yield decryptor.finalize()
        except InvalidTag as error:
            raise Unreadable from error
