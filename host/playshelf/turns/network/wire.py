"""Encrypted WebSockets on a thread of their own. What arrives is posted to the main thread, and not judged here."""

from __future__ import annotations

import asyncio
import logging
import socket
import threading
import time
from collections.abc import Awaitable, Callable, Coroutine, Iterable
from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING, Any, Protocol

from websockets.asyncio.client import connect
from websockets.asyncio.connection import Connection
from websockets.asyncio.server import serve
from websockets.exceptions import ConnectionClosed, WebSocketException

from playshelf.turns.network.addresses import is_nearby
from playshelf.turns.network.handshake import HandshakeFailed, Reception, Secret, as_guest
from playshelf.turns.network.refusals import Refusal
from playshelf.turns.network.shapes import Junk

if TYPE_CHECKING:
    from playshelf.turns.network.encryption import Keys

_ADDED_BY_ENCRYPTION = 17
LARGEST_FROM_GUEST = 16 * 1024 + _ADDED_BY_ENCRYPTION
LARGEST_FROM_SERVER = 1024 * 1024 + _ADDED_BY_ENCRYPTION
BURST, EACH_SECOND = 200, 50
_MOST_LINKS = 32
_MOST_UNSENT = 1000
_MOST_UNHEARD = 16
_PATIENCE = 5
_PARTING = 0.5
_TOO_BIG, _FLOODED = 1009, 4008
_WHY = {1002: Refusal.JUNK, 1007: Refusal.JUNK, _TOO_BIG: Refusal.OVERSIZED, _FLOODED: Refusal.FLOOD}

_quiet = logging.Logger(__name__, logging.CRITICAL)  # A stranger must not be able to fill the log.
_OPTIONS: dict[str, Any] = {
    "compression": None,
    "open_timeout": _PATIENCE,
    "ping_interval": _PATIENCE,
    "ping_timeout": 3 * _PATIENCE,
    "close_timeout": _PARTING,
    "logger": _quiet,
}


class Listener(Protocol):
    def heard(self, link: Link, message: str | bytes) -> None: ...

    def dropped(self, link: Link, why: Refusal) -> None: ...


class Link:
    """One connection. Once it is closed from this side, nothing more is heard of it."""

    def __init__(self, loop: asyncio.AbstractEventLoop, peer: str) -> None:
        self.peer, self.closed, self._loop = peer, False, loop
        self.proved: Secret | None = None
        """On the server, the code or token that the guest has shown that it knows."""
        self._unsent: asyncio.Queue[Iterable[str | bytes] | None] = asyncio.Queue()

    def send(self, message: str) -> None:
        self.stream([message])

    def stream(self, messages: Iterable[str | bytes] | None) -> None:
        if not (self.closed or self._loop.is_closed()):
            self._loop.call_soon_threadsafe(self._unsent.put_nowait, messages)

    def close(self) -> None:
        """Closes the link, after what was sent has gone."""
        self.stream(None)
        self.closed = True

    async def _write(self, connection: Connection, keys: Keys) -> None:
        with suppress(ConnectionClosed):
            while (messages := await self._unsent.get()) is not None and self._unsent.qsize() < _MOST_UNSENT:
                for message in messages:
                    await connection.send(keys.encrypt(message))
            await connection.close()


class Wire:
    def __init__(self, post: Callable[[Callable[[], object]], object], listener: Listener) -> None:
        self._post, self._listener, self._closed = post, listener, False
        self._open: dict[Connection, asyncio.Task[None] | None] = {}
        """Each connection, with the task that writes to it once its handshake is over."""
        self._stop_listening: Callable[[], object] = lambda: None
        # Windows' usual loop cannot take over a socket that it has connected, which `_call` asks of it.
        self._loop = asyncio.SelectorEventLoop()
        self._thread = threading.Thread(target=self._run, name="playshelf-network", daemon=True)
        self._thread.start()

    def listen(self, host: str, port: int, reception: Reception) -> int:
        """Returns the port, which for 0 is any that is free. Raises OSError."""
        listening = socket.create_server((host, port))
        port = int(listening.getsockname()[1])
        self._start(self._serve(listening, reception)).result()
        return port

    def call(self, host: str, port: int, secret: Secret, *, delay: float = 0) -> Link:
        link = Link(self._loop, host)
        self._start(self._call(link, port, secret, delay))
        return link

    def close(self) -> None:
        """Links that were closed get a moment for their last words. The port is free when this returns."""
        if not self._closed:
            self._closed = True
            self._start(self._wind_up())
            self._thread.join(4 * _PARTING)

    def _start(self, work: Coroutine[Any, Any, None]) -> Any:
        return asyncio.run_coroutine_threadsafe(work, self._loop)

    # What follows runs on the network's thread.

    def _run(self) -> None:
        self._loop.run_forever()
        self._loop.close()

    async def _wind_up(self) -> None:
        self._stop_listening()
        if writing := [task for task in self._open.values() if task]:
            await asyncio.wait(writing, timeout=_PARTING)
        for connection in self._open:
            connection.transport.abort()
        if rest := asyncio.all_tasks() - {asyncio.current_task()}:
            for task in rest:
                task.cancel()
            await asyncio.wait(rest, timeout=_PARTING)
        self._loop.call_soon(self._loop.stop)

    async def _serve(self, listening: socket.socket, reception: Reception) -> None:
        welcome = partial(self._welcome, reception)
        # Every browser sends an Origin, and so no web page can reach the game.
        server = await serve(
            welcome, sock=listening, origins=[None], max_size=LARGEST_FROM_GUEST, server_header=None, **_OPTIONS
        )
        self._stop_listening = server.server.close

    async def _welcome(self, reception: Reception, connection: Connection) -> None:
        async def handshake() -> Keys:
            keys, link.proved = await reception.receive(connection, link.peer)
            return keys

        link = Link(self._loop, (connection.remote_address or [""])[0])
        if is_nearby(link.peer) and len(self._open) < _MOST_LINKS:
            await self._converse(link, connection, handshake, _Allowance())

    async def _call(self, link: Link, port: int, secret: Secret, delay: float) -> None:
        await asyncio.sleep(delay)
        try:
            # Given a socket, websockets neither asks for a proxy nor follows a redirection.
            with socket.socket() as line:
                line.setblocking(False)
                await asyncio.wait_for(self._loop.sock_connect(line, (link.peer, port)), _PATIENCE)
                address, own = f"ws://{link.peer}:{port}/", socket.socket(fileno=line.detach())
            connection = await connect(
                address, sock=own, max_size=LARGEST_FROM_SERVER, user_agent_header=None, **_OPTIONS
            )
        except (OSError, ValueError, EOFError, WebSocketException):
            self._tell(link, partial(self._listener.dropped, link, Refusal.UNREACHABLE))
        else:
            await self._converse(link, connection, partial(as_guest, connection, secret), None)

    async def _converse(
        self, link: Link, connection: Connection, handshake: Callable[[], Awaitable[Keys]], allowance: _Allowance | None
    ) -> None:
        self._open[connection] = None
        why: Refusal | None = Refusal.LOST
        try:
            async with asyncio.timeout(4 * _PATIENCE if allowance is None else _PATIENCE):
                keys = await handshake()
                self._open[connection] = asyncio.create_task(link._write(connection, keys))
                first = await connection.recv()
            why = await self._read(link, connection, keys, first, allowance)
        except HandshakeFailed as failed:
            # Told at once, since the other side can drag out the closing, and the code may have been given away.
            self._tell(link, partial(self._listener.dropped, link, failed.why))
            why = None
            await connection.close()
        except Junk:
            # After the handshake, a frame was changed on its way. That is as a cut, and a guest calls back.
            why = Refusal.LOST if self._open[connection] else Refusal.JUNK
        except ConnectionClosed as closed:
            why = next((_WHY[end.code] for end in (closed.rcvd, closed.sent) if end and end.code in _WHY), why)
        except TimeoutError:
            why = Refusal.UNREACHABLE
        finally:
            if writing := self._open.pop(connection):
                writing.cancel()
            connection.transport.abort()
            if why:
                self._tell(link, partial(self._listener.dropped, link, why))

    async def _read(
        self, link: Link, connection: Connection, keys: Keys, frame: str | bytes, allowance: _Allowance | None
    ) -> Refusal:
        room = asyncio.Semaphore(_MOST_UNHEARD)
        while allowance is None or allowance.spend():
            await room.acquire()  # Nothing piles up while the main thread is busy.
            self._tell(link, partial(self._listener.heard, link, keys.decrypt(frame)), room.release)
            frame = await connection.recv()
        await connection.close(_FLOODED, Refusal.FLOOD.value)
        return Refusal.FLOOD

    def _tell(self, link: Link, call: Callable[[], object], done: Callable[[], object] | None = None) -> None:
        def on_main_thread() -> None:
            if done and not self._closed:
                self._loop.call_soon_threadsafe(done)
            if not (self._closed or link.closed):
                call()

        self._post(on_main_thread)


class _Allowance:
    def __init__(self) -> None:
        self._left, self._when = float(BURST), time.monotonic()

    def spend(self) -> bool:
        now = time.monotonic()
        self._left, self._when = min(BURST, self._left + (now - self._when) * EACH_SECOND) - 1, now
        return self._left >= 0
