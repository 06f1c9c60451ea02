"""The protocol with no screen: a server and a guest of our own, each given what the other would never send."""

import json
import queue
import socket
import threading
from collections.abc import Mapping
from contextlib import ExitStack, suppress
from dataclasses import dataclass
from enum import Enum
from hashlib import sha256
from random import Random
from types import SimpleNamespace
from unittest import mock

import pytest
from fuzzing.spoiling import spoil_data
from websockets.exceptions import ConnectionClosed, InvalidStatus
from websockets.sync.client import connect
from websockets.sync.server import serve

from high_card import HighCard, View
from playshelf import ContentError
from playshelf.turns import Match, Seat
from playshelf.turns.network import addresses
from playshelf.turns.network import messages as say
from playshelf.turns.network.guest import Guest
from playshelf.turns.network.parcel import Delivery, Parcel
from playshelf.turns.network.refusals import Refusal
from playshelf.turns.network.server import Server
from playshelf.turns.network.shapes import Junk, decode, encode, fingerprint, parse

ODD = [None, True, -1, 7, 2**70, 1.5, "", "../x", "\ud800", "🦊" * 99, [], [[1, 2]], {}, {"$": "Seat"}, float("nan")]
AT_ONCE = SimpleNamespace(work=lambda job, then, failed=None: then(job()))


def hello(server, **changes):
    fields = {"game": "high", "version": "1", "name": "Bob", "picture": "🐻", "code": server.join_code.code}
    return say.pack(say.Hello(**fields | changes))


def deal(server, files=None):
    match = Match(HighCard(), server.clear_table(), 5)
    return server.deal(match, {"level": 1}, Parcel(files or {}), level=1, title="")


@pytest.fixture
def table():
    """A server with a main thread of its own, and `call`, which opens a line to it and says something."""
    posted = queue.SimpleQueue()
    server = Server(
        ("127.0.0.1", 0), Seat(name="Ann"), game="high", version="1", most=3, post=posted.put, events=mock.Mock()
    )
    main = threading.Thread(target=lambda: [call() for call in iter(posted.get, None)])
    main.start()

    def do(call, *arguments):
        answer = queue.SimpleQueue()
        posted.put(lambda: answer.put(call(*arguments)))
        return answer.get(timeout=20)

    def call(first, **options):
        line = socket.create_connection(("127.0.0.1", server.port))
        line = lines.enter_context(connect(f"ws://127.0.0.1:{server.port}", sock=line, **options))
        line.send(first)
        return line

    with ExitStack() as lines:
        yield SimpleNamespace(server=server, do=do, call=call)
        do(server.close)
    posted.put(None)
    main.join()


def hear(line, kind):
    while (message := json.loads(line.recv(20)))["$"] != kind:
        pass
    return message


def why(line):
    return hear(line, "Refused")["why"]


def seat_bob(table):
    hear(line := table.call(hello(table.server)), "Waiting")
    table.do(table.server.admit, table.server.knocking[0])
    sitting = table.do(deal, table.server)
    return line, sitting, hear(line, "Deal")["token"]


@pytest.mark.parametrize(
    ("changes", "refusal"),
    [
        ({"game": "ludo"}, "game"),
        ({"version": "2"}, "version"),
        ({"protocol": 2}, "version"),
        ({"name": " ANN"}, "name"),
    ],
)
def test_the_wrong_guest_is_told_why(table, changes, refusal):
    assert why(table.call(hello(table.server, **changes))) == refusal


def test_after_five_wrong_codes_even_the_right_one_is_refused(table):
    assert [why(table.call(hello(table.server, code=(0, 0, 0, 0)))) for _ in range(6)] == ["code"] * 5 + ["tries"]
    assert why(table.call(hello(table.server))) == "tries"


def test_a_web_page_is_refused(table):
    with pytest.raises(InvalidStatus, match="403"):
        table.call(hello(table.server), origin="http://127.0.0.1")


def test_names_and_pictures_are_cleaned(table):
    hear(table.call(hello(table.server, name="Zoé\n\u202e<b>" + "x" * 99, picture="../../a.png")), "Waiting")
    assert table.server.knocking[0].seat == Seat(name="Zoé b " + "x" * 18, picture="🙂")


def test_bad_moves_and_messages_are_refused_and_the_game_goes_on(table):
    line, sitting, token = seat_bob(table)
    card = hear(line, "Position")["view"]["hand"][0]
    line.send(say.pack(say.Move(deal=1, after=0, move=("lay", card))))
    assert why(line) == "turn"
    table.do(sitting.play, sitting.step.moves[0])
    line.send(say.pack(say.Move(deal=1, after=1, move=("lay", sitting.match.state.hands[0][0]))))
    assert why(line) == "move"
    assert why(table.call(hello(table.server, name="Cy", token="guess"))) == "started"
    line.send("[" * 9000)
    assert why(line) == "junk"
    for messages, code in ((["x" * 20_000], 1009), ([say.pack(say.Again())] * 2000, 4008)):
        hear(line := table.call(hello(table.server, token=token, code=())), "Position")
        with suppress(ConnectionClosed):
            for message in messages:
                line.send(message)
        with pytest.raises(ConnectionClosed) as closed:
            hear(line, "nothing")
        assert closed.value.rcvd.code == code
    line = table.call(hello(table.server, token=token, code=()))
    line.send(say.pack(say.Move(deal=1, after=1, move=("lay", card))))
    while hear(line, "Position")["number"] != 2:
        pass
    assert sitting.match.log[1:] == [("lay", card)]


class Line:
    """Stands in for a link, and keeps what is sent."""

    def __init__(self, peer="127.0.0.1"):
        self.peer, self.closed, self.sent = peer, False, []
        self.send, self.stream = self.sent.append, self.sent.extend

    def close(self):
        self.closed = True


def unplugged_game():
    with mock.patch("playshelf.turns.network.server.Wire"):
        server = Server(
            ("127.0.0.1", 0), Seat(name="Ann"), game="high", version="1", most=3, post=len, events=mock.Mock()
        )
    server.heard(line := Line(), hello(server))
    server.admit(server.knocking[0])
    sitting = deal(server, {"a/b.txt": b"hello"})
    sitting.play(sitting.step.moves[0])
    return server, sitting, line


def test_no_spoilt_message_upsets_the_server_or_shows_a_hidden_card():
    (server, sitting, line), random = unplugged_game(), Random(1)
    again = hello(server, token=server.members[1].token)
    hands = sitting.match.state.hands
    good = [again, *map(say.pack, [say.Move(deal=1, after=1, move=("lay", hands[0][0])), say.Want(deal=1, files=(0,))])]
    refusals = set()
    for _ in range(1500):
        server.heard(line := Line(), again)
        server.heard(line, json.dumps(spoil_data(json.loads(random.choice(good)), random, ODD)))
        assert not any(card in str(line.sent) for card in hands[0])
        refusals |= {json.loads(text).get("why") for text in line.sent if isinstance(text, str)}
    assert refusals >= {"junk", "turn", "move", "version"}
    assert len(sitting.match.log) == 1


def guest_of(port, post, events):
    greeting = say.Hello(game="high", version="1", name="Bob", picture="🐻", code=(1, 2, 3, 4))
    return Guest(("127.0.0.1", port), greeting, view_type=View, most=3, own=[], post=post, clock=AT_ONCE, events=events)


def test_a_spoilt_server_either_seats_a_guest_soundly_or_is_left():
    (server, _sitting, line), random, outcomes = unplugged_game(), Random(2), []
    server.heard(line, say.pack(say.Want(deal=1, files=(0,))))
    with mock.patch(
        "playshelf.turns.network.guest.Wire", lambda *_: SimpleNamespace(call=lambda *_, **__: Line(), close=int)
    ):
        for _ in range(500):
            events = mock.NonCallableMock()
            guest, script = guest_of(0, len, events), list(line.sent)
            place = random.randrange(len(script))
            text = script[place]
            script[place] = (
                text[:-1] + b"!" if isinstance(text, bytes) else json.dumps(spoil_data(json.loads(text), random, ODD))
            )
            for message in script:
                if not events.parted.called:
                    guest.heard(None, message)
            if events.seated.called:
                sitting, _deal, _folder = events.seated.call_args.args
                assert all(type(card) is str for card in sitting.step.views[sitting.here[0]].hand)
                assert len(sitting.step.totals) == len(sitting.seats)
            outcomes.append("left" if events.parted.called else "seated" if events.seated.called else "waiting")
            guest.close()
    assert outcomes.count("left") > 300
    assert outcomes.count("seated") > 10


@pytest.mark.parametrize(
    ("answer", "refusal"), [("x" * 2_000_000, "oversized"), ("<html>", "junk")], ids=["big", "odd"]
)
def test_a_guest_leaves_a_junk_server_and_asks_no_proxy(answer, refusal, monkeypatch):
    def answer_badly(line):
        with suppress(ConnectionClosed):
            line.send(answer)
            list(line)

    posted, events = queue.SimpleQueue(), mock.Mock()
    with serve(answer_badly, "127.0.0.1", 0) as junk, socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        for name in ("ws_proxy", "http_proxy", "https_proxy", "no_proxy"):
            monkeypatch.setenv(name, "" if name == "no_proxy" else f"http://127.0.0.1:{deaf.getsockname()[1]}")
        threading.Thread(target=junk.serve_forever, daemon=True).start()
        guest_of(junk.socket.getsockname()[1], posted.put, events)
        while not events.parted.called:
            posted.get(timeout=20)()
    events.parted.assert_called_once_with(Refusal(refusal))


@pytest.mark.parametrize("name", ["../a", "/a", "a//b", "a\\b", "C:a", "a/./b", "NUL.png", "a.", "a\0", "a/" * 9 + "b"])
def test_unsafe_file_names_are_neither_sent_nor_taken(name):
    with pytest.raises(ContentError):
        Parcel({name: b"x"})
    with pytest.raises(Junk):
        Delivery([say.Listed(name=name, size=1, sha256=sha256(b"x").hexdigest())])


def test_a_guest_takes_no_more_than_the_limit():
    with pytest.raises(Junk):
        Delivery([say.Listed(name=name, size=100 * 1024**2, sha256="0" * 64) for name in "ab"])


@pytest.mark.parametrize(
    "change",
    [
        '"away": [true]',
        '"away": [1.0]',
        '"away": [NaN]',
        '"away": [9223372036854775808]',
        '"more": 1',
        '"$": "Hello"',
        '"seats": [{"$": "Seat", "name": "Bo"}]',
        '"seats": [{"$": "Seat", "name": "Bo", "picture": "", "kind": "", "more": 1}]',
        '"seats": [{"$": "Seat", "name": "\\ud800", "picture": "", "kind": ""}]',
        f'"$": "Position", "view": {"[" * 40}{"]" * 40}',
    ],
)
def test_a_message_must_have_its_very_fields_and_types(change):
    text = say.pack(company := say.Company(seats=(say.clean_seat("Bo", "🐻"),), away=(0,)))
    assert say.unpack(say.FromServer, parse(text)) == company
    with pytest.raises(Junk, match="deeply" if "[[" in change else None):
        say.unpack(say.FromServer, parse(f"{text[:-1]}, {change}}}"))


class Heading(Enum):
    UP = (0, -1)


@dataclass(frozen=True)
class Nested:
    by_place: Mapping[tuple[int, int], View | None]
    share: float
    up: bool
    either: tuple[View | Seat | Heading | tuple[str], ...] = (Seat(name="Bo"), Heading.UP, ("a",))


def test_a_view_comes_back_as_it_went_and_only_if_it_fits_its_hints():
    view = Nested({(1, 2): View(("a",), {0: ("b", "c")}), (3, 4): None}, 0.5, True)
    data = parse(json.dumps(encode(view)))
    assert decode(Nested, data) == view
    for change in ({"up": 1}, {"share": "1"}, {"by_place": [[[1], None]]}, {"more": 1}):
        with pytest.raises(Junk):
            decode(Nested, data | change)
    assert fingerprint(Nested) != fingerprint(View)


@pytest.mark.parametrize("text", ["", "friend.example", "192.0.2.7", "10.0.0.256", "10.0.0.1:", "10.0.0.1:70000"])
def test_only_numbers_on_a_private_network_are_an_address(text):
    with pytest.raises(ValueError, match="not an address"):
        addresses.parse_address(text, 1)


def test_the_address_is_found_without_sending_and_a_setting_overrides_the_port(monkeypatch):
    monkeypatch.delenv("PLAYSHELF_LISTEN", raising=False)
    with mock.patch.object(addresses, "socket") as fake:
        probe = fake.socket.return_value.__enter__.return_value
        probe.getsockname.return_value = ("192.168.1.20", 5)
        assert addresses.place_to_listen("", 7000) == ("192.168.1.20", 7000)
        assert addresses.place_to_listen("8000", 7000) == ("192.168.1.20", 8000)
        assert {call[0] for call in probe.method_calls} == {"connect", "getsockname"}
        assert fake.socket.call_args.args[1] is fake.SOCK_DGRAM
        probe.connect.side_effect = OSError
        with pytest.raises(ValueError, match="not on a home or class network"):
            addresses.place_to_listen("", 7000)
