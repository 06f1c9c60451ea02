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
from playshelf.turns.network import addresses, encryption
from playshelf.turns.network import messages as say
from playshelf.turns.network.guest import Guest
from playshelf.turns.network.join_code import JoinCode
from playshelf.turns.network.parcel import Delivery, Parcel
from playshelf.turns.network.refusals import Refusal
from playshelf.turns.network.server import Server
from playshelf.turns.network.shapes import Junk, decode, encode, fingerprint, parse
from sealed_line import SERVER, SealedLine, TurnedAway

ODD = [None, True, -1, 7, 2**70, 1.5, "", "../x", "\ud800", "🦊" * 99, [], [[1, 2]], {}, {"$": "Seat"}, float("nan")]
CODE, WRONG = (1, 2, 3, 4), (0, 0, 0, 0)
AT_ONCE = SimpleNamespace(work=lambda job, then, failed=None: then(job()))


def knock(**changes):
    fields = {"game": "high", "version": "1", "name": "Bob", "picture": "🐻"}
    return say.pack(say.Knock(**fields | changes))


def deal(server, files=None):
    match = Match(HighCard(), server.clear_table(), 5)
    return server.deal(match, {"level": 1}, Parcel(files or {}), level=1, title="")


@pytest.fixture
def table():
    """A server with a main thread of its own, and `call`, which shakes hands with it and says something."""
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

    def dial(**options):
        line = socket.create_connection(("127.0.0.1", server.port))
        return lines.enter_context(connect(f"ws://127.0.0.1:{server.port}", sock=line, **options))

    def call(first, secret=None, **options):
        line = SealedLine(dial(**options), secret or server.join_code.code).enter()
        line.send(first)
        return line

    with ExitStack() as lines:
        yield SimpleNamespace(server=server, do=do, dial=dial, call=call)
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
    hear(line := table.call(knock()), "Waiting")
    table.do(table.server.admit, table.server.knocking[0])
    sitting = table.do(deal, table.server)
    return line, sitting, hear(line, "Deal")["token"]


@pytest.mark.parametrize(
    ("changes", "refusal"),
    [
        ({"game": "ludo"}, "game"),
        ({"version": "2"}, "version"),
        ({"name": " ANN"}, "name"),
    ],
)
def test_the_wrong_guest_is_told_why(table, changes, refusal):
    assert why(table.call(knock(**changes))) == refusal


def turned_away(step, *arguments):
    with pytest.raises(TurnedAway) as refusal:
        step(*arguments)
    return str(refusal.value)


def test_after_five_wrong_codes_even_the_right_one_is_refused(table):
    assert [turned_away(table.call, knock(), WRONG) for _ in range(6)] == ["code"] * 5 + ["tries"]
    assert turned_away(table.call, knock()) == "tries"


def test_the_right_code_uses_up_no_tries(table):
    assert [why(table.call(knock(name="Ann"))) for _ in range(6)] == ["name"] * 6


@pytest.mark.parametrize("hangs_up", [True, False])
def test_handshakes_that_are_left_unfinished_count_and_reveal_nothing(table, hangs_up):
    lines = [SealedLine(table.dial(), WRONG) for _ in range(7)]
    for line in lines:
        line.say_hello()
    answers = [line.socket.recv(20) for line in lines]
    assert sorted(len(each) if isinstance(each, bytes) else 0 for each in answers) == [0, 0, 33, 33, 33, 33, 33]
    for line in lines if hangs_up else ():
        line.socket.close()
        assert list(line.socket) == []
    assert turned_away(table.call, knock()) == "tries"


def test_many_addresses_have_25_tries_between_them_and_redrawn_pictures_give_no_more():
    code = JoinCode()
    assert sum(code.spend_try(f"10.0.0.{number % 9}") for number in range(99)) == 25
    code.redraw()
    assert not code.spend_try("10.0.0.99")


def test_a_code_that_was_replaced_during_the_handshake_lets_nobody_in(table):
    (line := SealedLine(table.dial(), table.server.join_code.code)).say_hello()
    line.take_share()
    table.server.join_code.code = WRONG
    line.confirm().send(knock())
    assert why(line) == "code"


def test_a_token_leads_back_to_its_seat_when_the_tries_are_gone_and_no_other_does(table):
    _line, _sitting, token = seat_bob(table)
    while table.server.join_code.spend_try("127.0.0.1"):
        pass
    assert turned_away(table.call, knock(), "x" * 32) == "closed"
    assert hear(table.call(knock(name="Cy"), token), "Deal")["seat"] == 1


@pytest.mark.parametrize("by_token", [False, True])
def test_a_recorded_call_played_again_gets_nobody_in(table, by_token):
    secret = seat_bob(table)[2] if by_token else table.server.join_code.code
    line = SealedLine(recorded := mock.Mock(wraps=table.dial()), secret).enter()
    line.send(knock())
    hear(line, "Deal" if by_token else "Waiting")
    again = table.dial()
    with suppress(ConnectionClosed):
        for call in recorded.send.call_args_list:
            again.send(*call.args)
    *shares, refusal = again
    assert (len(shares), json.loads(refusal)["why"]) == ((0, "junk") if by_token else (1, "code"))
    assert len(table.server.knocking) == (0 if by_token else 1)


MEDDLING = {
    "altered": lambda first, second: [first, second[:9] + bytes([second[9] ^ 1]) + second[10:]],
    "cut short": lambda first, second: [first, second[:-1]],
    "replayed": lambda first, second: [first, first, second],
    "reordered": lambda first, second: [second, first],
    "dropped": lambda first, second: [second],
    "in the clear": lambda first, second: [first, say.pack(say.Again()), second],
}


@pytest.mark.parametrize("meddle", MEDDLING.values(), ids=MEDDLING)
def test_a_frame_that_was_meddled_with_ends_the_line_and_is_not_acted_on(table, meddle):
    line, sitting, _token = seat_bob(table)
    table.do(sitting.play, sitting.step.moves[0])
    move = say.Move(deal=1, after=1, move=sitting.match.legal_moves()[0])
    with pytest.raises(ConnectionClosed):
        for frame in meddle(line.seal(say.pack(say.Again())), line.seal(say.pack(move))):
            line.socket.send(frame)
        hear(line, "nothing")
    assert table.do(len, sitting.match.log) == 1


def test_a_frame_is_not_taken_by_its_own_sender_and_short_texts_are_all_one_size():
    guest, server = (encryption.KeyAgreement(b"code", guest=side) for side in (True, False))
    keys = guest.finish(server.share)
    frames = [keys.encrypt(knock(name=name)) for name in ("Bo", "Bo", "Bartholomew")]
    assert len(set(frames)) == 3 and len(set(map(len, frames))) == 1
    assert not keys.confirms(keys.confirmation)
    with pytest.raises(Junk):
        keys.decrypt(frames[0])


@pytest.mark.parametrize(
    ("change", "refusal"),
    [
        ({"protocol": 3}, "version"),
        ({"more": 1}, "junk"),
        ({"seat": 1}, "junk"),
        *(({"share": share}, "junk") for share in ("", "é", "41", "42" * 33, "4101" + "00" * 31, "4102" + "00" * 31)),
    ],
)
def test_a_spoilt_hello_is_refused(table, change, refusal):
    share = encryption.KeyAgreement(b"code", guest=True).share.hex()
    (line := table.dial()).send(json.dumps({"$": "Hello", "protocol": 2, "share": share, "seat": ""} | change))
    assert json.loads(list(line)[-1])["why"] == refusal


def test_the_arithmetic_is_done_on_the_networks_thread(table):
    def note(*arguments, **options):
        threads.append(threading.current_thread().name)
        return real(*arguments, **options)

    threads, real, posted, events = [], encryption.KeyAgreement, queue.SimpleQueue(), mock.Mock()
    table.server.join_code.code = CODE
    with mock.patch.object(encryption, "KeyAgreement", note):
        guest = guest_of(table.server.port, posted.put, events)
        posted.get(timeout=20)()
    guest.close()
    assert events.waiting.called and threads == ["playshelf-network"] * 2


def test_a_web_page_is_refused(table):
    with pytest.raises(InvalidStatus, match="403"):
        table.call(knock(), origin="http://127.0.0.1")


def test_names_and_pictures_are_cleaned(table):
    hear(table.call(knock(name="Zoé\n\u202e<b>" + "x" * 99, picture="../../a.png")), "Waiting")
    assert table.server.knocking[0].seat == Seat(name="Zoé b " + "x" * 18, picture="🙂")


def test_bad_moves_and_messages_are_refused_and_the_game_goes_on(table):
    line, sitting, token = seat_bob(table)
    card = hear(line, "Position")["view"]["hand"][0]
    line.send(say.pack(say.Move(deal=1, after=0, move=("lay", card))))
    assert why(line) == "turn"
    table.do(sitting.play, sitting.step.moves[0])
    line.send(say.pack(say.Move(deal=1, after=1, move=("lay", sitting.match.state.hands[0][0]))))
    assert why(line) == "move"
    assert why(table.call(knock(name="Cy"))) == "started"
    line.send("[" * 9000)
    assert why(line) == "junk"
    for messages, code in ((["x" * 20_000], 1009), ([say.pack(say.Again())] * 2000, 4008)):
        hear(line := table.call(knock(), token), "Position")
        with suppress(ConnectionClosed):
            for message in messages:
                line.send(message)
        with pytest.raises(ConnectionClosed) as closed:
            hear(line, "nothing")
        assert closed.value.rcvd.code == code
    line = table.call(knock(), token)
    line.send(say.pack(say.Move(deal=1, after=1, move=("lay", card))))
    while hear(line, "Position")["number"] != 2:
        pass
    assert sitting.match.log[1:] == [("lay", card)]


class Line:
    """Stands in for a link, and keeps what is sent."""

    def __init__(self, proved=None):
        self.proved, self.closed, self.sent = proved, False, []
        self.send, self.stream = self.sent.append, self.sent.extend

    def close(self):
        self.closed = True


def unplugged_game():
    with mock.patch("playshelf.turns.network.server.Wire"):
        server = Server(
            ("127.0.0.1", 0), Seat(name="Ann"), game="high", version="1", most=3, post=len, events=mock.Mock()
        )
    server.heard(line := Line(server.join_code.code), knock())
    server.admit(server.knocking[0])
    sitting = deal(server, {"a/b.txt": b"hello"})
    sitting.play(sitting.step.moves[0])
    return server, sitting, line


def test_no_spoilt_message_upsets_the_server_or_shows_a_hidden_card():
    (server, sitting, line), random = unplugged_game(), Random(1)
    again, token = knock(), server.members[1].token
    hands = sitting.match.state.hands
    good = [again, *map(say.pack, [say.Move(deal=1, after=1, move=("lay", hands[0][0])), say.Want(deal=1, files=(0,))])]
    refusals = set()
    for _ in range(1500):
        server.heard(line := Line(token), again)
        line = random.choice([line, Line(token)])
        server.heard(line, json.dumps(spoil_data(json.loads(random.choice(good)), random, ODD)))
        assert not any(card in str(line.sent) for card in hands[0])
        refusals |= {json.loads(text).get("why") for text in line.sent if isinstance(text, str)}
    assert refusals >= {"junk", "turn", "move", "version"}
    assert len(sitting.match.log) == 1


def guest_of(port, post, events):
    greeting = say.Knock(game="high", version="1", name="Bob", picture="🐻")
    return Guest(
        ("127.0.0.1", port), greeting, CODE, view_type=View, most=3, own=[], post=post, clock=AT_ONCE, events=events
    )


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


def visiting(answer):
    """A guest calls a server that is `answer`, until it gives up. Gives the reason."""

    def run(line):
        with suppress(ConnectionClosed):
            answer(line)

    posted, events = queue.SimpleQueue(), mock.Mock()
    with serve(run, "127.0.0.1", 0) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        guest_of(server.socket.getsockname()[1], posted.put, events)
        while not events.parted.called:
            posted.get(timeout=20)()
    events.parted.assert_called_once()
    return events.parted.call_args.args[0]


def test_a_server_of_the_first_release_is_told_nothing_and_the_child_is_told_to_update():
    def answer_as_it_did(line):
        heard.append(hello := json.loads(line.recv(20)))
        line.send(json.dumps({"$": "Refused", "why": "version" if hello["$"] == "Hello" else "junk"}))
        heard.extend(line)

    heard = []
    assert "update" in visiting(answer_as_it_did).text
    assert heard == [{"$": "Hello", "protocol": 2, "share": mock.ANY, "seat": ""}]


@pytest.mark.parametrize(("hangs_up", "refusal"), [(False, "code"), (True, "lost")])
def test_a_server_without_the_code_gets_one_guess_and_no_name(hangs_up, refusal):
    def guess(line):
        heard.append(line.recv(20))
        line.send(encryption.KeyAgreement(b"guess", guest=False).share)
        heard.append(line.recv(20))
        if not hangs_up:
            line.send(heard[-1])
            heard.extend(line)

    heard = []
    assert visiting(guess) is Refusal(refusal)
    assert [type(each) for each in heard] == [str, bytes] and len(heard[1]) == 32


def test_a_guest_that_calls_back_by_itself_never_uses_the_code_again():
    _server, _sitting, line = unplugged_game()
    with mock.patch("playshelf.turns.network.guest.Wire") as wire:
        guest = guest_of(0, len, events := mock.Mock())
    for message in line.sent[:3]:
        guest.heard(None, message)
    while not events.parted.called:
        guest.dropped(None, Refusal.LOST)
    first, *later = [call.args[2] for call in wire.return_value.call.call_args_list]
    assert first == CODE and set(later) == {json.loads(line.sent[2])["token"]}


@pytest.mark.parametrize(
    ("answer", "refusal"), [("x" * 2_000_000, "oversized"), ("<html>", "junk")], ids=["big", "odd"]
)
def test_a_guest_leaves_a_junk_server_and_asks_no_proxy(answer, refusal, monkeypatch):
    def answer_badly(line):
        (sealed := SealedLine(line, CODE, SERVER)).answer()
        sealed.send(answer)
        list(line)

    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        for name in ("ws_proxy", "http_proxy", "https_proxy", "no_proxy"):
            monkeypatch.setenv(name, "" if name == "no_proxy" else f"http://127.0.0.1:{deaf.getsockname()[1]}")
        assert visiting(answer_badly) is Refusal(refusal)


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
        '"$": "Knock"',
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
