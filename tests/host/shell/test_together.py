"""Children at different computers play a toy game, from the Together button on."""

import io
import json
import socket
import threading

import pytest
from PIL import Image
from websockets.sync.client import connect

import high_card
import stored
from high_card import lay
from together import Tap, ask, computers, invitation, invite, is_active, join, sit_together, until
from traffic import joined


@pytest.fixture
def pair(tmp_path, _shared_cache):
    (tmp_path / "cache").symlink_to(_shared_cache)
    with computers(tmp_path, high_card) as both:
        for each in both:
            each.run("high")
        yield both


def finish(*everyone):
    until(lambda: all([ask(each, lay).over for each in everyone]), *everyone)  # noqa: C419 - all must get to move
    return [ask(each, lay) for each in everyone]


def sees(computer, words, *others):
    until(lambda: any(words in text for text in computer.texts), computer, *others)


def is_listening(address):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", int(address.partition(":")[2]))) == 0


def test_it_is_off_until_a_grown_up_allows_it_and_then_stays_on(open_shelf):
    shelf = open_shelf(high_card)
    shelf.run("high")
    shelf.click("Together")
    assert shelf.captions == ["Allow", "Back"]
    shelf.click("Allow")
    assert "Invite" not in shelf.captions
    shelf.unlock()
    assert "Invite" in shelf.captions
    shelf = open_shelf(high_card)
    shelf.run("high")
    shelf.click("Together")
    assert "Invite" in shelf.captions


def test_the_selftest_is_offered_nothing_that_opens_a_socket(pair):
    ann, _bob = pair
    ann._shell.services.sealed = True
    ann.click("Together")
    assert not ann.dialogs


def test_a_game_with_a_cut_shows_the_guest_no_hidden_card_and_goes_on_to_the_next(pair):
    ann, bob = pair
    with Tap() as tap:
        address = sit_together(ann, bob, robots=["Robo"], tap=tap)
        match = ann.activity.sitting.match
        assert bob.activity.sitting.match is None
        assert [seat.name for seat in bob.activity.sitting.seats] == ["Ann", "Bob", "Robo"]
        hands = match.state.hands
        assert all(card.encode() in joined(tap.heard) for card in hands[1])
        assert not any(card.encode() in joined(tap.heard) for card in hands[0] + hands[2])
        lay(ann)
        until(lambda: bob.activity.sitting.step.moves, ann, bob)
        tap.cut()
        mine, theirs = finish(ann, bob)
        assert tap.calls == 2
        assert (mine.totals, mine.winners) == (theirs.totals, theirs.winners)
        never_laid = [hands[0][2], hands[2][2], *match.state.hands[0], *match.state.hands[2]]
        assert not any(secret.encode() in joined(tap.heard) for secret in [*never_laid, str(match.seed)])
        assert match.seed > 2**128

        until(lambda: "Again" in bob.captions and "Again" in ann.captions, ann, bob, step=1)
        bob.click("Again")
        sees(ann, "Bob would like a new game.", bob)
        ann.click("Again")
        until(lambda: not bob.activity.sitting.step.over, ann, bob)
        assert "Again" not in bob.captions
        assert ann.activity.sitting.match.seed != match.seed
        assert (ann.activity.alone, bob.activity.alone) == (1, 1)

        ann.click("Home")
        assert not is_listening(address)
        sees(bob, "has stopped playing")
    bob.advance(0.1)
    assert (bob.activity.ends, bob.activity.alone, is_active(bob)) == (1, 2, False)
    assert "playshelf-network" not in [thread.name for thread in threading.enumerate()]


def test_a_robot_takes_an_empty_seat_until_the_guest_joins_again_by_hand(pair):
    ann, bob = pair
    sit_together(ann, bob)
    bob.click("Home")
    lay(ann)
    until(lambda: "Robot plays" in ann.captions, ann, step=1)
    ann.click("Robot plays")
    until(lambda: len(ann.activity.sitting.match.log) == 2, ann)
    assert ann.activity.sitting.seats[1].picture == "🤖"
    bob.run("high")
    for caption in ("Together", "Join", "Next"):
        bob.click(caption)
    until(lambda: is_active(bob), ann, bob)
    assert ann.activity.sitting.seats[1].human
    mine, theirs = finish(ann, bob)
    assert mine.totals == theirs.totals


def test_files_are_sent_once_without_exif_and_are_gone_afterwards(pair):
    ann, bob = pair
    photo, exif = io.BytesIO(), Image.Exif()
    exif[0x010F] = "SecretCamera"
    Image.new("RGB", (8, 8)).save(photo, "JPEG", exif=exif)
    ann.activity.files = {"z/big.txt": b"tune" * 100_000, "a.jpg": photo.getvalue(), "empty": b""}
    with Tap() as tap:
        sit_together(ann, bob, tap=tap)
        first = bob.activity.folder.path
        assert (first / "z/big.txt").read_bytes() == b"tune" * 100_000
        assert Image.open(io.BytesIO((first / "a.jpg").read_bytes())).size == (8, 8)
        assert b"SecretCamera" not in joined(tap.heard)
        assert joined(tap.heard).index(b"a.jpg") < joined(tap.heard).index(b"z/big.txt")
        ann.click("New game")
        until(lambda: bob.activity.folder.path != first, ann, bob)
        assert (bob.activity.folder.path / "z/big.txt").stat().st_size == 400_000 < len(tap.to_guest) < 420_000
        bob.click("Home")
    assert not first.parent.exists()


def test_a_child_gets_past_wrong_pictures_and_a_taken_name_but_may_be_turned_away(pair):
    ann, bob = pair
    stored.household(bob).children.change(stored.playing(bob), "ann", "🦊")
    bob.run("high")
    address, code = invite(ann)
    for caption in ("Together", "Join", "1", "3", "Next"):
        bob.click(caption)
    sees(bob, "not an address")
    for caption in ("Rub out", "2", "7", ".", "0", ".", "0", ".", "1", *address[9:], "Next", *reversed(code)):
        bob.click(caption)
    sees(bob, "not the right pictures", ann)
    ann.click("New pictures")
    for picture in invitation(ann)[1]:
        bob.click(picture)
    sees(bob, "name is taken", ann)
    bob.click("Panda")
    bob.click("OK")
    sees(ann, "Panda wants to play", bob)
    ann.click("Not now")
    sees(bob, "did not let you in", ann)
    assert "Play" not in ann.captions
    ann.click("Back")
    assert not is_listening(address)


def test_a_guest_may_turn_a_game_down_and_an_old_token_leads_to_the_pictures(pair, monkeypatch):
    ann, bob = pair
    with monkeypatch.context() as patch:
        patch.setattr(bob.activity, "_seated", lambda *_: int("not a level"))
        address, code = invite(ann)
        join(bob, address, code)
        until(lambda: "Come in" in ann.captions, ann, bob)
        ann.click("Come in")
        ann.click("Play")
        sees(bob, "could not be opened", ann)
        bob.click("OK")
        assert (bob.activity.alone, is_active(bob)) == (2, False)
        ann.click("Together")
        ann.click("Stop")
        patch.setenv("PLAYSHELF_LISTEN", address)
        assert invite(ann)[0] == address
    for caption in ("Together", "Join", "Next"):
        bob.click(caption)
    until(lambda: "Rocket" in bob.captions, ann, bob)


def test_a_guest_of_the_first_release_is_told_to_update_and_the_code_that_it_gave_away_is_replaced(pair):
    ann, bob = pair
    address, _code = invite(ann)
    code = ann.dialog.strip.code
    hello = {"$": "Hello", "protocol": 1, "game": "high", "version": "0.1.0", "name": "Cy", "picture": "🐰"}
    while ann.dialog.strip.code == code:  # The same may be drawn again.
        with connect(f"ws://{address}", proxy=None) as old:
            old.send(json.dumps(hello | {"code": code, "token": ""}))
            assert [json.loads(each) for each in old] == [{"$": "Refused", "why": "version"}]
        sees(ann, "needs an update")
    join(bob, *invitation(ann))
    sees(ann, "Bob wants to play", bob)


def test_another_game_and_nobody_there_are_explained(pair):
    ann, bob = pair
    bob.run("low")
    address, code = invite(ann)
    join(bob, address, code)
    sees(bob, "playing another game", ann)
    bob.click("OK")
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        join(bob, f"127.0.0.1:{deaf.getsockname()[1]}", code)
        sees(bob, "Nobody is inviting")


def test_the_port_in_the_settings_is_used_and_a_busy_one_is_explained(pair, monkeypatch):
    ann, _bob = pair
    with monkeypatch.context() as patch, socket.create_server(("127.0.0.1", 0)) as busy:
        patch.setenv("PLAYSHELF_LISTEN", "127.0.0.1")
        stored.household(ann).settings["network-port"] = port = str(busy.getsockname()[1])
        ann.click("Together")
        ann.click("Invite")
    sees(ann, f"Port {port} is busy")


@pytest.mark.slow
def test_two_real_processes_finish_a_game(tmp_path, _shared_cache):
    (tmp_path / "cache").symlink_to(_shared_cache)
    with computers(tmp_path, "high_card", apart=True) as (ann, bob):
        ann.run("high")
        bob.run("high")
        sit_together(ann, bob)
        mine, theirs = finish(ann, bob)
    assert mine.totals == theirs.totals
    assert (list(mine.views), list(theirs.views)) == ([0], [1])


def test_a_guest_whose_time_is_over_finishes_the_game_and_is_dealt_no_other(pair):
    ann, bob = pair
    sit_together(ann, bob)
    household, child = stored.household(bob), stored.playing(bob)
    household.limits.set_for([child], 1)
    household.limits.count(child.id, "high", 60)
    sees(bob, "Time to finish.", ann)
    finish(ann, bob)
    ann.click("New game")
    sees(bob, "See you tomorrow!", ann)
    assert bob.activity is None and ann.activity
