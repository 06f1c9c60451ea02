"""Two real processes finish each of the three games over loopback, keeping the secrets, and one across a network."""

import pytest

from at_the_screen import moves_made, result, shows, tap_a_move, the_match
from namespaces import two_namespaces
from pairs_play import take_turn
from together import Tap, ask, computers, sit_together, until
from traffic import joined, messages, of_kind

pytestmark = pytest.mark.slow

QUICKLY = {"hints": False, "speed": "fast"}


@pytest.fixture(scope="module")
def processes(tmp_path_factory, _shared_cache):
    folder = tmp_path_factory.mktemp("two")
    (folder / "cache").symlink_to(_shared_cache)
    with computers(folder, apart=True, size=(640, 400)) as both:
        yield both


def play_out(game, move, ann, bob, *, cut_after=None, **options):
    """Returns the inviter's match, and all that the guest was sent."""

    def all_done():
        return [ask(ann, move), ask(bob, move)] == [True, True]

    for each in (ann, bob):
        each.run(game, level=1, **options)
    with Tap() as tap:
        sit_together(ann, bob, tap=tap)
        if cut_after:
            until(lambda: all_done() or ask(ann, moves_made) >= cut_after, ann, bob, step=1)
            tap.cut()
            until(lambda: tap.calls == 2, ann, bob)
        until(all_done, ann, bob, step=1)
        match = ask(ann, the_match)
        assert match.over and ask(bob, the_match) is None
        assert ask(ann, result) == ask(bob, result) == (tuple(match.winners), tuple(match.totals))
        verdict = "A tie!" if len(match.winners) > 1 else f"{match.seats[match.winners[0]].name} wins!"
        until(lambda: all(ask(each, shows, verdict, move) for each in (ann, bob)), ann, bob, step=1)
        assert str(match.seed).encode() not in joined(tap.heard)
        return match, messages(tap.heard)


def states_of(match):
    """The server's whole state at each position, secrets and all."""
    again = type(match)(match.rules, match.seats, match.seed)
    return [again.state, *(played.after for played in again.replay(match.log))]


def cards_in(data):
    """Whatever looks like a card of Crazy Eights, however deep it lies."""
    if isinstance(data, list) and [type(each) for each in data] == [str, int]:
        return {tuple(data)}
    parts = data.values() if isinstance(data, dict) else data if isinstance(data, list) else ()
    return {card for part in parts for card in cards_in(part)}


def test_pairs(processes):
    match, heard = play_out("pairs", take_turn, *processes)
    for position in of_kind("Position", heard):
        told = {place for place, card in enumerate(position["view"]["cards"]) if card is not None}
        assert told == set(match.log[: position["number"]])


def test_crazy_eights_with_a_cut_connection_and_no_hidden_card_in_the_traffic(processes):
    match, heard = play_out("eights", tap_a_move, *processes, cut_after=3, settings=QUICKLY)
    states, positions = states_of(match), of_kind("Position", heard)
    assert len(of_kind("Deal", heard)) == 2 and (positions[0]["number"], positions[-1]["number"]) == (0, len(match.log))
    for position in positions:
        state = states[position["number"]]
        assert cards_in(position) == {*state.hands[1], *state.pile}
        assert cards_in(position).isdisjoint({*state.hands[0], *state.stock})
    rest = [each for each in heard if each not in positions]
    assert not cards_in(rest) and all(isinstance(each, dict) for each in rest)
    assert all((deal["terms"], deal["files"]) == ({"level": 1}, []) for deal in of_kind("Deal", heard))


def test_ludo(processes):
    match, heard = play_out("ludo", tap_a_move, *processes, settings=QUICKLY)
    assert [position["number"] for position in of_kind("Position", heard)] == list(range(len(match.log) + 1))


def test_pairs_between_two_network_namespaces(tmp_path, _shared_cache):
    (tmp_path / "cache").symlink_to(_shared_cache)
    with two_namespaces() as both, computers(tmp_path, apart=True, namespaces=both, size=(640, 400)) as (ann, bob):
        for each in (ann, bob):
            each.run("pairs", level=1)
        assert sit_together(ann, bob) == both[0].address
        until(lambda: [ask(ann, take_turn), ask(bob, take_turn)] == [True, True], ann, bob, step=1)
        match = ask(ann, the_match)
        assert match.over and [seat.name for seat in match.seats] == ["Ann", "Bob"]
        assert ask(ann, result) == ask(bob, result) == (tuple(match.winners), tuple(match.totals))
