"""The ladders of Crazy Eights and Ludo, and what the two games say and show to help a child."""

import shutil
from dataclasses import replace
from random import Random
from types import SimpleNamespace

import pytest

from playshelf.turns import Match, Seat
from playshelf_tabletop.difficulty import difficulty_of
from playshelf_tabletop.eights.rules import EightsRules
from playshelf_tabletop.ludo import LUDO
from playshelf_tabletop.ludo.computers import Badger
from playshelf_tabletop.ludo.rules import LudoRules
from playshelf_tabletop.steps import EIGHTS_STEPS, LUDO_STEPS
from switches import scan_to

QUICK = {"hints": False, "speed": "fast", "sounds": False}


@pytest.fixture
def shelf(open_shelf, few_frames):
    """A small window, whose pictures cost little to make."""
    return open_shelf(size=(480, 300))


def my_turn(shelf):
    play = shelf.activity.play
    for _ in range(200):
        if play.waiting or play.step.over:
            return play.waiting
        shelf.activity.host.clock.advance(1)  # Nothing is drawn meanwhile.
        shelf.advance(0.01)
    raise AssertionError(shelf.texts)


def match_of(table):
    return table.play.sitting.match


def names(shelf):
    return [seat.name for seat in shelf.activity.play.sitting.seats]


def card(move):
    return f"{move[0].title()} {move[1]}"


@pytest.mark.parametrize(("id", "steps"), [("eights", EIGHTS_STEPS), ("ludo", LUDO_STEPS)])
@pytest.mark.slow
def test_every_step_can_be_played_to_its_end_by_what_the_table_offers(shelf, id, steps):
    table = shelf.run(id, step=steps[-1].id, settings=QUICK)
    my_turn(shelf)
    for target in table.targets():
        target.press()
    assert len(match_of(table).log) == 1
    for step in steps:
        match = table.lineup.deal(step.level, table.lineup.seats_at(step.level, step.rules), 0, step.rules)
        while not match.over:
            if match.to_move is None:
                match.next_round()
            moves = match.legal_moves()
            if match.to_move == 0:
                spots = match.rules.scene(match.view(0), moves).spots.values()
                assert {item.move for items in spots for item in items} - {None} == set(moves)
            match.play(moves[-1])
        assert match.winners


@pytest.mark.parametrize(("id", "second"), [("eights", "four-cards"), ("ludo", "half-way")])
@pytest.mark.slow
def test_two_switches_win_the_first_step_and_next_leads_on_in_the_same_look(shelf, id, second):
    shelf.set("switches", "two")
    table = shelf.run(id, step={"eights": "three-cards", "ludo": "dash"}[id], seed=int(id == "eights"), settings=QUICK)
    look = shelf.game.source
    while my_turn(shelf):
        scan_to(shelf, next(target.caption for target in table.targets() if target.focusable))
    shelf.advance(5)
    assert "Fox wins!" in shelf.texts
    scan_to(shelf, "Next")
    assert (shelf.game.step, shelf.game.source) == (second, look)


def test_a_card_that_does_not_fit_is_explained_in_words_and_pictures(shelf):
    table = shelf.run("eights", seed=3, settings=QUICK)
    my_turn(shelf)
    view, before = match_of(table).view(0), shelf.screenshot()
    assert view.pile == (("yellow", 6),)
    shelf.click("Blue 1")
    words = "That is a blue 1. You need yellow, or a 6."
    assert shelf.spoken[-1] == words and words in shelf.texts and not match_of(table).log
    assert not any("need" in part or "That" in part for part in shelf._shell.services.speaker.unrecorded)
    shelf.advance(1)
    below_the_words = 0, before.height // 8, before.width, before.height // 2
    assert shelf.screenshot().crop(below_the_words) != before.crop(below_the_words)
    stock = next(each.laid for each in table.field.sprites if each.laid.item.caption == "Take a card.")
    shelf.click_at(*table.field.camera.pose(stock.pose)[:2])
    assert shelf.spoken[-1] == "One of your cards fits. Look again!"


def test_at_level_3_nothing_tells_which_cards_fit_but_the_hint(shelf):
    table = shelf.run("eights", level=3, settings=QUICK)
    my_turn(shelf)
    hand, legal = match_of(table).view(0).hand, match_of(table).legal_moves()
    assert 0 < len(set(hand) & set(legal)) < len(hand)
    assert {each.caption for each in table.targets() if each.focusable} == {*map(card, hand), "Take a card."}
    assert len(table.nudge_places(1)) == len(hand) + 1
    assert not any(sprite.heights[1] for sprite in table.field.sprites)
    for target in table.targets():
        shelf.hover(*target.rect.centre)
        assert sum(bool(sprite.heights[1]) for sprite in table.field.sprites) == 1
    shelf.click(card(next(each for each in hand if each not in legal)))
    assert shelf.spoken[-1].startswith("That is a")
    shelf.click("Hint")
    shelf.key("enter")
    assert match_of(table).log[0] in legal


@pytest.mark.parametrize(
    ("step", "goes"), [("neighbours", lambda a, b: abs(a - b) == 1), ("tens", lambda a, b: a + b == 10)]
)
def test_the_last_steps_match_numbers_in_other_ways(shelf, step, goes):
    table = shelf.run("eights", step=step, settings=QUICK)
    for seed in range(30):
        match = table.lineup.deal(3, match_of(table).seats, seed, shelf.game.rules)
        hand, [(suit, top)] = match.view(0).hand, match.view(0).pile
        fitting = [each for each in hand if each[0] == suit or each[1] == 8 or goes(each[1], top)]
        assert match.legal_moves() == (fitting or ["draw"])


def test_each_hop_is_counted_as_it_is_made_and_nobody_is_nudged_meanwhile(shelf):
    table = shelf.run("ludo", step="dash", seed=3, settings={"hints": False})
    my_turn(shelf)
    shelf.click("Tap the die.")
    my_turn(shelf)
    die, said = match_of(table).state.die, len(shelf.spoken)
    assert die > 2 and len(table.nudge_places(1)) == 2
    shelf.click("2")
    for hop in range(1, die + 1):
        shelf.advance(0.55)
        assert shelf.spoken[said:] == [str(number) for number in range(1, hop + 1)]
        assert not table.nudge_places(1)


def test_pieces_wear_their_players_faces_unless_a_look_brings_its_own(shelf, tmp_path):
    def faces(table):
        return {table.field.portrait(each) for each in table.field.sprites if each.laid.item.colour.startswith("piece")}

    table = shelf.run("ludo", settings=QUICK)
    my_turn(shelf)
    assert faces(table) == {"🦊", table.area.faces[1]}
    table = shelf.run("ludo", shutil.copytree(LUDO.own, tmp_path / "mine"), settings=QUICK)
    my_turn(shelf)
    assert faces(table) == {None}


@pytest.mark.slow
def test_a_step_brings_its_robots_until_other_players_are_chosen(shelf):
    shelf.run("ludo", step="six", settings=QUICK)
    shelf.click("Players")
    shelf.click("Play")
    shelf.run("ludo", step="two-badgers", settings=QUICK)
    assert names(shelf) == ["Fox", "Badger", "Hedgehog"]
    assert len(set(shelf.activity.area.faces)) == 3
    for caption in ("Players", "Add a robot", "Caterpillar", "Play"):
        shelf.click(caption)
    shelf.run("eights", step="three-cards", settings=QUICK)
    shelf.run("ludo", step="dash", settings=QUICK)
    assert names(shelf) == ["Fox", "Badger", "Hedgehog", "Caterpillar"]


def test_a_saved_game_is_loaded_with_its_own_steps_rules_and_scores(shelf):
    table = shelf.run("ludo", step="dash", settings=QUICK)
    my_turn(shelf)
    shelf.click("Tap the die.")
    saved, its_table = match_of(table).state.places, shelf._shell.visit.session.table
    shelf.click("Save")
    shelf.click("Apple")
    table = shelf.run("ludo", step="two-pieces", settings=QUICK)
    shelf.click("Load")
    shelf.click("Apple")
    assert match_of(table).state.places == saved == ((25, 28), (20, 23))
    assert shelf.game.step == "dash" and shelf._shell.visit.session.table == its_table


def test_a_careful_loser_never_goes_down_and_a_careless_winner_never_goes_up():
    rules, seats = LudoRules(), [Seat(name="Fox"), Seat(name="Owl")]
    rules.level, rules.step_rules = 3, {"pieces": 3, "out": 3}
    seen = set()
    for seed in range(4):
        for careful in (True, False):
            match = Match(rules, seats, seed)
            while not match.over:
                moves = match.legal_moves()
                best = Badger().choose(match.state, moves, None)
                match.play(best if careful else next((m for m in moves if m != best), best))
            seen.add((careful, 0 in match.winners, difficulty_of(rules, match, Match(rules, seats, seed), 0, 0)))
    assert seen == {(True, True, "easy"), (True, False, "easy"), (False, True, "fair"), (False, False, "hard")}


def test_a_short_race_marks_the_way_from_her_piece_to_her_home(shelf):
    match = match_of(shelf.run("ludo", step="two-pieces", settings=QUICK))
    scene = match.rules.scene(match.view(0), ())
    assert (scene.way[0], scene.way[-1], len(scene.way)) == ("track0", "home0.3", 44)
    assert {"corner2", "home2.0", "home3.3"} <= set(scene.dimmed) and not {"home0.0", "home1.0"} & set(scene.dimmed)


@pytest.mark.parametrize(
    ("step_rules", "turns"),
    [({"tries": 3}, [0, 0, 1, 1, 1, 0]), ({"tries": 3, "out": 1}, [1, 0] * 3), ({}, [1, 0] * 3)],
)
def test_a_step_gives_three_tries_for_a_six_while_no_piece_is_out(step_rules, turns):
    rules, twos = LudoRules(), SimpleNamespace(randint=lambda *_: 2)
    rules.level, rules.step_rules = 3, step_rules
    board = rules.set_up([Seat(name="Fox"), Seat(name="Owl")], twos)
    for seat in turns:
        board = rules.apply(board, "throw", twos)
        if board.die:
            board = rules.apply(board, 0, twos)
        assert board.to_move == seat


def test_a_step_with_its_own_matching_rule_shows_that_rule_as_its_tip(shelf):
    table = shelf.run("eights", step="tens", settings=QUICK | {"hints": True})
    table.host.clock.advance(3)
    shelf.advance(0.01)
    assert "Play the same colour, or make 10." in shelf.texts
    shelf.click("OK")
    assert my_turn(shelf)


def test_a_robots_throw_is_told_with_its_name(shelf):
    table = shelf.run("ludo", step="dash", settings=QUICK)
    for _ in range(7):
        assert my_turn(shelf)
        table.targets()[0].press()
    assert any(line.startswith("Caterpillar") for line in shelf.spoken)


@pytest.mark.slow
def test_a_beginners_tip_has_only_ok_and_the_one_about_eights_waits_for_eights(shelf):
    def tip_at(step):
        shelf.run("eights", step=step, settings=QUICK | {"hints": True, "opening": True}).host.clock.advance(3)
        shelf.advance(0.01)
        assert "No more tips" not in shelf.captions
        return " ".join(shelf.texts) if "OK" in shelf.captions else ""

    assert "the same number" in tip_at("three-cards")
    assert not tip_at("four-cards")
    assert "An eight goes on anything" in tip_at("first-eights")


@pytest.mark.parametrize("step", EIGHTS_STEPS[:2], ids=lambda step: step.id)
def test_a_beginner_is_always_dealt_a_card_that_fits(step):
    rules = EightsRules()
    rules.level, rules.step_rules = step.level, step.rules
    for seed in range(15):
        state = rules.set_up([Seat(name="Fox"), Seat(name="Chick", kind="chick")], Random(seed))
        assert rules.legal_moves(state)[0] in state.hands[0]


def ludo_at(id):
    step, rules = next(each for each in LUDO_STEPS if each.id == id), LudoRules()
    rules.level, rules.step_rules = step.level, {name: each for name, each in step.rules.items() if name != "robots"}
    return rules, rules.set_up([Seat(name="Fox"), Seat(name="Badger", kind="badger")], Random(0))


@pytest.mark.parametrize("id", ["eights", "ludo"])
def test_a_beginner_can_move_within_two_seconds_with_nothing_to_dismiss(shelf, id):
    table = shelf.run(id, seed=None)
    table.host.clock.advance(2)
    assert table.play.waiting and "OK" not in shelf.captions
    assert table.play.rules.scene(match_of(table).view(0), table.play.step.moves).taught in table.play.step.moves


def test_the_welcome_comes_first_for_a_child_who_has_asked_for_it(shelf):
    table = shelf.run("ludo", settings={"opening": True})
    assert table.play.dismiss and not table.field.sprites


@pytest.mark.parametrize(("id", "robots_places"), [("dash", (33, 35)), ("snow", (33, 17))])
def test_a_ride_carries_a_piece_on_and_only_in_the_snow_is_a_piece_caught(id, robots_places):
    rules, board = ludo_at(id)
    board = replace(board, places=((27, 28), (33, 35)), die=3)
    scene = rules.scene(board, [0, 1])
    assert {"trail30", "trail31"} <= set(scene.trail.signs)
    rode = rules.apply(board, 1, Random(0))
    assert (rode.places, rode.to_move) == (((27, 35), robots_places), 1)
    treated = rules.apply(board, 0, Random(0))
    assert rules.scene(treated, ["throw"]).prompt == "A treat! Throw again!" and treated.to_move == 0


def eights_at(id, seed):
    rules = EightsRules()
    rules.step_rules = next(each.rules for each in EIGHTS_STEPS if each.id == id)
    return rules, rules.set_up([Seat(name="Fox"), Seat(name="Chick", kind="chick")], Random(seed))


def test_her_first_game_of_eights_is_won_whatever_is_played():
    for seed in range(20):
        (rules, state), random = eights_at("three-cards", seed), Random(seed)
        while state.seat is not None:
            state = rules.apply(state, random.choice(rules.legal_moves(state)), random)
        assert not state.hands[0]


def test_at_the_first_eights_she_holds_one_and_is_told_what_it_does():
    for seed in range(10):
        rules, state = eights_at("first-eights", seed)
        scene = rules.scene(rules.view(state, 0), rules.legal_moves(state))
        assert scene.taught[1] == 8 and scene.prompt == "An eight goes on anything. Then you pick a colour."


def test_a_beginners_match_is_named_and_with_none_she_is_told_to_take_a_card():
    rules, state = eights_at("four-cards", 0)
    state = replace(state, hands=((("red", 2), ("blue", 1)), state.hands[1]), pile=(("blue", 2),), suit="blue")
    after = [rules.view(rules.apply(state, move, Random(0)), 0) for move in state.hands[0]]
    assert [rules.scene(view, ()).prompt for view in after] == ["The same number!", "Blue on blue!"]
    stuck = rules.scene(rules.view(replace(state, pile=(("green", 4),), suit="green"), 0), ["draw"])
    words = [item.refusal.words for items in stuck.spots.values() for item in items if item.refusal]
    assert words[0] == "That is a red 2. You need green, or a 4. Take a card."


def test_each_landing_place_shows_a_capture_a_house_or_danger():
    rules, board = ludo_at("exact")
    board = replace(board, places=((8, 31, 38), (31, 10, 41)), die=3)  # Badger is on squares 11 and 30.
    pieces = [item for items in rules.scene(board, [0, 1, 2]).spots.values() for item in items if item.leads_to]
    assert [item.outcome for item in pieces] == ["💥", "⚠️", "🏠"]
    scene = rules.scene(rules.apply(board, 0, Random(0)), ())
    assert list(scene.bursts.values()) == ["💥"] and scene.moods == {0: "thrilled", 1: "surprised"}


def test_the_next_die_is_not_shown_until_her_piece_has_landed(shelf):
    table = shelf.run("ludo", step="dash", seed=3, settings=QUICK)
    for _ in range(2):
        my_turn(shelf)
        table.targets()[0].press()
    die = next(each for each in table.field.sprites if each.laid.item.colour == "ready1")
    assert die.appears.start >= max(each.lands for each in table.field.sprites) > table.host.clock.now


def test_robots_that_she_adds_have_names_and_faces_of_their_own(shelf):
    shelf.run("ludo", step="dash", settings=QUICK)
    for caption in ("Players", "Add a robot", "Caterpillar", "Play"):
        shelf.click(caption)
    assert names(shelf) == ["Fox", "Caterpillar", "Snail"] and len(set(shelf.activity.area.faces)) == 3


def test_a_beginner_whose_only_card_to_play_is_an_eight_is_told_so():
    rules = EightsRules()
    state = rules.set_up([Seat(name="Fox"), Seat(name="Owl")], Random(0))
    state = replace(state, hands=((("red", 1), ("red", 8)), state.hands[1]), pile=(("blue", 2),), suit="blue")
    assert rules.scene(rules.view(state, 0), rules.legal_moves(state)).prompt.startswith("An eight goes on anything.")


def test_count_ahead_says_that_a_six_is_needed_again(shelf):
    shelf.run("ludo", step="count-ahead")
    shelf.advance(1)
    assert any("Count ahead! It takes a six to come out." in line for line in shelf.spoken)
