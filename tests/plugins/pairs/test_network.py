"""Pairs between two computers, over loopback."""

import io
import json
import wave
from dataclasses import replace

import pytest
from PIL import Image

from pairs_play import a_group, a_wrong_pair, take_turn, turn
from playshelf import ContentError
from playshelf.media import Source
from playshelf.turns import Match, Seat
from playshelf_pairs.dealing import DealOptions
from playshelf_pairs.network.receiving import unpack
from playshelf_pairs.network.sending import pack
from playshelf_pairs.preparation import Preparation
from playshelf_pairs.rules import PairsRules
from together import Tap, computers, sit_together, until
from traffic import frames, joined, messages, of_kind


@pytest.fixture
def two(tmp_path, _shared_cache):
    (tmp_path / "cache").symlink_to(_shared_cache)
    with computers(tmp_path) as (ann, bob), Tap() as tap:
        bob.run("pairs")
        yield ann, bob, tap


def sit(ann, bob, tap, **more):
    sit_together(ann, bob, tap=tap, **more)
    until(lambda: ann.activity.play and bob.activity.play, ann, bob)
    return ann.activity.play.match


def finish(*everyone):
    until(lambda: all([take_turn(each) for each in everyone]), *everyone, step=0.5)  # noqa: C419
    for each in everyone:
        each.advance(3)


def try_cards(choose, ann, bob):
    """Whoever is to move turns the cards that are picked from the inviter's match."""
    match = ann.activity.play.match
    mover = (ann, bob)[match.to_move]
    play = mover.activity.play
    for place in (places := choose(ann)):
        until(lambda at=place: play.may_turn(at) and not play.board.shows(at), ann, bob, step=0.3)
        turn(mover, place)
    until(lambda: match.log[-2:] == list(places), ann, bob)
    return places


@pytest.mark.slow
def test_a_guest_learns_each_card_only_as_it_is_turned_and_another_game_follows(two):
    ann, bob, tap = two
    ann.run("pairs", level=4, settings={"cards": 6, "preview": "slow"})
    match = sit(ann, bob, tap)
    ann.advance(1)
    assert not any(ann.activity.play.board.shows(place) for place in range(6))
    assert not {"Hint", "Show me", "Players"} & {*ann.captions, *bob.captions} and "Cards" not in bob.captions
    finish(ann, bob)
    winner = ("Ann", "Bob")[match.winners[0]]
    assert f"{winner} wins!" in ann.texts and f"{winner} wins!" in bob.texts
    assert [face.picture for face in bob.activity.play.deal.faces] == [f.picture for f in ann.activity.play.deal.faces]
    heard = messages(tap.heard)
    assert [each["view"]["cards"] for each in of_kind("Position", heard)] == [
        [card if place in match.log[:moves] else None for place, card in enumerate(match.state.cards)]
        for moves in range(len(match.log) + 1)
    ]
    assert str(match.seed).encode() not in joined(tap.heard) and of_kind("Deal", heard)[0]["files"] == []
    assert ann.activity.saved_state() is None
    last = bob.activity.play
    ann.click("Again")
    until(lambda: bob.activity.play not in (None, last), ann, bob)
    try_cards(a_group, ann, bob)
    until(lambda: "1 pair" in bob.texts, ann, bob)


def test_the_turn_is_shown_and_spoken_and_after_parting_each_plays_alone(two):
    ann, bob, tap = two
    ann.run("pairs")
    match = sit(ann, bob, tap)
    mover, other = (ann, bob) if match.to_move == 0 else (bob, ann)
    turn(other, 0)
    assert "Your turn!" in mover.spoken and "Your turn!" not in other.spoken and "You" in other.texts
    assert other.activity.play.board.asleep and not mover.activity.play.board.asleep
    wrong = try_cards(a_wrong_pair, ann, bob)
    until(lambda: "Your turn!" in other.spoken and mover.activity.play.board.asleep, ann, bob, step=0.3)
    assert match.log == list(wrong)
    ann.activity.play.sitting.close()
    until(lambda: "OK" in bob.captions, ann, bob)
    bob.click("OK")
    bob.advance(0.1)
    assert {"Hint", "Cards", "Players"} <= set(bob.captions) and bob.activity.play.timed


def test_a_dropped_guest_finds_the_table_as_a_robot_left_it(two):
    ann, bob, tap = two
    ann.run("pairs", level=3)
    match = sit(ann, bob, tap)
    tap.blocked = True
    tap.cut()
    until(lambda: "Robot plays" in ann.captions, ann, bob, step=1)
    ann.click("Robot plays")
    if match.to_move == 0:
        try_cards(a_wrong_pair, ann, ann)
    until(lambda: match.to_move == 0 and not match.state.up, ann, step=0.5)
    found = try_cards(a_group, ann, ann)
    turn(ann, lone := next(place for place in match.legal_moves() if not ann.activity.play.board.shows(place)))
    tap.blocked = False
    until(lambda: (play := bob.activity.play).board.shows(lone) and play.sitting.step.totals[0] == 1, ann, bob)
    board, faces = bob.activity.play.board, ann.activity.play.deal.faces
    assert [place for place in range(24) if board.shows(place)] == [lone] and "1 pair" in bob.texts
    assert all(board.face(place).picture == faces[match.state.cards[place]].picture for place in (*found, lone))
    assert ann.activity.play.sitting.seats[1].human


@pytest.fixture
def family(tmp_path):
    (folder := tmp_path / "Holiday").mkdir()
    exif = Image.Exif()
    exif[0x010F], exif[0x0112] = "SecretCamera", 6
    for name, colour in (("Grandma", "red"), ("Cousin", "lime"), ("Uncle", "blue")):
        Image.new("RGB", (1600, 1200), colour).save(folder / f"{name}.jpg", exif=exif)
    Image.new("RGB", (50, 50), "magenta").save(folder / "z_dos.png")
    with wave.open(str(folder / "Grandma.wav"), "wb") as file:
        file.setparams((2, 2, 48000, 0, "NONE", ""))
        file.writeframes(b"\0\0\0\x10" * 4800)
    return folder


def assert_a_listener_learnt_nothing(tap):
    deal, photos = of_kind("Deal", messages(tap.heard))[0], [each for each in tap.heard if isinstance(each, bytes)]
    line = frames(tap.to_guest) + frames(tap.to_inviter)
    assert len(photos) >= 3 and len(joined(line)) > len(joined(photos))
    # Three letters would turn up by chance, so the names are looked for as they are written.
    words = ['"Ann"', '"Bob"', "pairs", "Holiday", "0.1.0", deal["token"], deal["token"].encode().hex()]
    words += [file[fact] for file in deal["files"] for fact in ("name", "sha256")]
    secrets = [word.encode() for word in words]
    secrets += [photo[at : at + 16] for photo in photos for at in range(0, len(photo) - 16, 200)]
    recorded = joined(line) + tap.to_guest + tap.to_inviter
    assert not [secret for secret in secrets if secret in recorded]
    clear = messages(each for each in line if isinstance(each, str))
    assert [sorted(each) for each in clear] == [["$", "protocol", "seat", "share"]] * 2


@pytest.mark.slow
def test_photos_arrive_small_and_upright_with_no_exif_and_a_listener_gets_no_name_photo_or_token(two, family):
    ann, bob, tap = two
    ann.run("pairs", family)
    match = sit(ann, bob, tap)
    assert not [word for word in (b"Grandma", b"grandma", b"Cousin", b"Secret", b"Exif") if word in joined(tap.heard)]
    files = [each[32:] for each in messages(tap.heard) if isinstance(each, bytes)]
    assert [Image.open(io.BytesIO(file)).size for file in files if file[:2] == b"\xff\xd8"] == [(480, 640)] * 3
    with wave.open(io.BytesIO(next(file for file in files if file[:4] == b"RIFF"))) as sound:
        assert sound.getparams()[:4] == (1, 2, 24000, 2400) and sound.readframes(1) == b"\0\x08"
    play = bob.activity.play
    assert play.scenery.back.getpixel((9, 9)) == (255, 0, 255, 255)
    tap.cut()
    until(lambda: len(of_kind("Deal", messages(tap.heard))) == 2, ann, bob)
    finish(ann, bob)
    assert_a_listener_learnt_nothing(tap)
    for place, card in enumerate(match.state.cards):
        theirs = ann.activity.play.deal.faces[card].picture.getpixel((9, 9))
        assert play.board.face(place).picture.getpixel((9, 9)) == pytest.approx(theirs, abs=4)
    assert len([face for face in play.deal.faces if face.card.sound]) == 2


def packed(source, seed=1):
    seats = [Seat(name="Ann"), Seat(name="Bob")]
    order = Preparation(
        sources=[Source(source)],
        read={},
        wanted=DealOptions(cards=6),
        seats=seats,
        seed=seed,
        cards_seed=0,
        setup=None,
        saved={},
    )
    return (prepared := order.prepare()), pack(prepared)


def delivered(shared, folder):
    folder.mkdir()
    for name, data in shared.files.items():
        (folder / name).write_bytes(data)
    return json.loads(json.dumps(shared.terms)), Source(folder)


def test_what_is_sent_is_the_same_wherever_the_cards_lie(family):
    (_one, first), (_other, second) = packed(family, 1), packed(family, 2)
    assert first.match.state.cards != second.match.state.cards
    assert (first.terms, first.files) == (second.terms, second.files)


def test_an_old_sets_texts_fonts_and_scenery_reach_the_guest(family, tmp_path):
    cards = [f"{name}={name}.jpg;;<b>{name}</b>;Hello {name};;Bye;" for name in ("Grandma", "Cousin", "Uncle")]
    (family / "Cards.txt").write_text("\n".join(["STRUCT_VERSION=610", *cards]))
    games = ["STRUCT_VERSION=610", "game_SoundOK=Grandma.wav", "game_BackgroundColor=1,2,3"]
    games += ["game_TextMode=Float;200;150;FF8000;Serif;14;000000"]
    games += ["game_Plugin=Image;z_dos.png;MOSAIC;MOSAIC;FFFFFF;500;400;300;<b>Bravo</b>"]
    (family / "Games.txt").write_text("\n".join(games))
    prepared, shared = packed(family)
    deal, scenery = unpack(*delivered(shared, tmp_path / "guest"))()
    for got, sent in zip(deal.faces, prepared.deal.faces, strict=True):
        assert got.natural == sent.natural and got.card.text == sent.card.text
        assert got.card.game_text == sent.card.game_text != {}
    assert (deal.set.game_panel.mode, deal.set.game_panel.background) == ("float", "#FF8000")
    assert (deal.set.end_screen.text, scenery.table.backdrop.colour) == ("<b>Bravo</b>", "#010203")
    assert scenery.ending.image.getpixel((0, 0))[:3] == (255, 0, 255) and deal.set.right_sound.suffix == ".wav"


def test_terms_and_views_that_make_no_game_are_turned_down(family, tmp_path):
    terms, folder = delivered(packed(family)[1], tmp_path / "guest")
    faults = [{"cards": [0, 9]}, {"cards": [0, 1, 2]}, {"faces": [3]}, {"size": "2"}, {"title": {"": 1}}]
    faults += [{"end_sound": "../Holiday/Grandma.wav"}, {"end_sound": "99.wav"}, {"back": "../a.svg"}, {"font": {}}]
    for fault in faults:
        with pytest.raises((ValueError, ContentError)):
            unpack(terms | fault, folder)
    match = Match(PairsRules(3, 2), [Seat(name="Ann")], 0)
    match.play(0)
    view = match.view(0)
    faults = [
        {"up": (1,)},
        {"up": ()},
        {"cards": (6, *view.cards[1:])},
        {"owners": (1, *[None] * 5)},
        {"turned_at": ()},
    ]
    assert view.fits(6, 2, 1) and not any(replace(view, **fault).fits(6, 2, 1) for fault in faults)
