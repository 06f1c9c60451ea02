"""Either end of a network game's line, written from docs/maintaining/network.md with none of Playshelf's own code."""

import hmac
import json

from cryptography.hazmat.primitives.ciphers.aead import ChaCha20Poly1305
from cryptography.hazmat.primitives.hashes import SHA256
from cryptography.hazmat.primitives.kdf.hkdf import HKDF
from spake2 import SPAKE2_A, SPAKE2_B

GUEST, SERVER = b"playshelf 2 guest", b"playshelf 2 server"


class TurnedAway(Exception):
    """Its text is the word that the server said in the clear."""


class SealedLine:
    """`socket` is a websockets connection, and `secret` a code or a token. Call `enter` or `answer`, or their steps."""

    def __init__(self, socket, secret, side=GUEST):
        self.socket, self._secret = socket, secret
        self._mine, self._theirs = (GUEST, SERVER) if side == GUEST else (SERVER, GUEST)
        password = b"token " + secret.encode() if isinstance(secret, str) else b"code " + bytes(secret)
        self._spake = (SPAKE2_A if side == GUEST else SPAKE2_B)(password, idA=GUEST, idB=SERVER)
        self._share, self._sent, self._received = self._spake.start(), 0, 0

    def enter(self):
        self.say_hello()
        self.take_share()
        return self.confirm()

    def say_hello(self):
        token = self._secret.encode() if isinstance(self._secret, str) else b""
        seat = hmac.digest(token, b"playshelf 2 seat" + self._share, "sha256") if token else b""
        self.socket.send(json.dumps({"$": "Hello", "protocol": 2, "share": self._share.hex(), "seat": seat.hex()}))

    def take_share(self):
        self._agreed = self._spake.finish(self._bytes())

    def confirm(self):
        self.socket.send(self._derive(self._mine, b" confirmation"))
        assert self._bytes() == self._derive(self._theirs, b" confirmation")
        return self

    def answer(self):
        """As a server that confirms whether or not the guest was right. Says whether it was."""
        self._agreed = self._spake.finish(bytes.fromhex(json.loads(self.socket.recv(20))["share"]))
        self.socket.send(self._share)
        right = self._bytes() == self._derive(self._theirs, b" confirmation")
        self.socket.send(self._derive(self._mine, b" confirmation"))
        return right

    def seal(self, text):
        nonce, self._sent = self._sent.to_bytes(12), self._sent + 1
        return ChaCha20Poly1305(self._derive(self._mine, b" key")).encrypt(nonce, b"t" + text.encode(), None)

    def send(self, text):
        self.socket.send(self.seal(text))

    def recv(self, timeout):
        nonce, self._received = self._received.to_bytes(12), self._received + 1
        plain = ChaCha20Poly1305(self._derive(self._theirs, b" key")).decrypt(nonce, self.socket.recv(timeout), None)
        return plain[1:].decode() if plain[:1] == b"t" else plain[1:]

    def _derive(self, side, purpose):
        return HKDF(SHA256(), 32, None, side + purpose).derive(self._agreed)

    def _bytes(self):
        if isinstance(frame := self.socket.recv(20), str):
            raise TurnedAway(json.loads(frame)["why"])
        return frame
