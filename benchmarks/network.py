"""What encryption costs in network play, against a plain WebSocket that carries the same over loopback."""

from __future__ import annotations

import asyncio
import queue
import random
import time
from collections.abc import Iterator, Sequence
from contextlib import closing
from statistics import median
from types import SimpleNamespace

from websockets.asyncio.client import connect
from websockets.asyncio.server import ServerConnection, serve

from playshelf.turns.network.handshake import Reception
from playshelf.turns.network.join_code import JoinCode
from playshelf.turns.network.wire import Wire
from rig.desk import Desk
from rig.figures import Figure, NotMeasured

_RUNS = 21
_PHOTOS, _PHOTO_BYTES = 40, 100_000
"""A generous size for a card, which is sent as a JPEG of at most 640 pixels."""


def measure(_desk: Desk | None = None) -> Iterator[Figure]:
    photos = [random.Random(number).randbytes(_PHOTO_BYTES) for number in range(_PHOTOS)]
    runs = [(*_encrypted(photos), *asyncio.run(_plain(photos))) for _run in range(_RUNS)]
    joining, sending, plain_joining, plain_sending = (1000 * median(times) for times in zip(*runs, strict=True))
    yield Figure.ratio("Joining, against a plain WebSocket", joining, plain_joining, "ms")
    yield Figure.ratio("40 photos, against a plain WebSocket", sending, plain_sending, "ms")


def _encrypted(photos: Sequence[bytes]) -> tuple[float, float]:
    """The seconds until the first answer, and from asking for the photos until the last has come."""

    def dropped(_link: object, why: object) -> None:
        raise NotMeasured(f"the line was dropped: {why}")

    def wait_for(count: int) -> float:
        while len(heard) < count:
            posted.get(timeout=20)()
        return time.perf_counter()

    posted, heard, code = queue.SimpleQueue(), [], JoinCode()
    host = SimpleNamespace(heard=lambda link, said: link.stream(photos if said == "want" else [said]), dropped=dropped)
    guest = SimpleNamespace(heard=lambda _link, said: heard.append(said), dropped=dropped)
    with closing(Wire(posted.put, host)) as inviting, closing(Wire(posted.put, guest)) as joining:
        port = inviting.listen("127.0.0.1", 0, Reception(lambda: code, list))
        began = time.perf_counter()
        link = joining.call("127.0.0.1", port, code.code)
        link.send("knock")
        joined = wait_for(1)
        link.send("want")
        sent = wait_for(1 + len(photos))
        link.close()
    return joined - began, sent - joined


async def _plain(photos: Sequence[bytes]) -> tuple[float, float]:
    async def answer(line: ServerConnection) -> None:
        async for said in line:
            for message in photos if said == "want" else [said]:
                await line.send(message)

    async with serve(answer, "127.0.0.1", 0, compression=None) as server:
        began = time.perf_counter()
        async with connect(
            f"ws://127.0.0.1:{server.sockets[0].getsockname()[1]}", compression=None, proxy=None
        ) as line:
            await line.send("knock")
            await line.recv()
            joined = time.perf_counter()
            await line.send("want")
            for _photo in photos:
                await line.recv()
            return joined - began, time.perf_counter() - joined
