"""The ladder, what learning sets say, and what a try is taken to show."""

from fractions import Fraction
from pathlib import Path

import pytest
from PIL import Image

import playshelf_pairs
from pairs_play import a_group, find_all, find_all_by_memory, turn
from playshelf.media import Source
from playshelf_pairs.cards import Card
from playshelf_pairs.dealing import DealOptions, deal
from playshelf_pairs.formats import SETS
from playshelf_pairs.numbers_on_cards import value_of
from playshelf_pairs.steps import STEPS
from playshelf_pairs.tries import difficulty_of


def bundled(name):
    return next((Path(playshelf_pairs.__file__).parent / "content").rglob(f"[0-9][0-9]-{name}.pairs.toml"))


def in_order(play):
    """The places, group by group."""
    return sorted(range(len(play.deal.faces)), key=play.match.state.cards.__getitem__)


def texts(dealt):
    return [face.card.text[""] for face in dealt.faces]


@pytest.mark.parametrize(
    ("name", "rule", "clues", "fact"),
    [
        ("counting", "Match each number with that many things.", ["7", "How many?"], "7 chicks"),
        ("letters", "Match each big letter with its small letter.", [], "capital M small M"),
        ("words", "Match each picture with its word.", ["dress"], "dress"),
        ("doubles", "Match each sum with its answer.", ["7 plus 7", "14"], "7 plus 7 equals 14"),
    ],
)
def test_the_rule_is_said_at_the_deal_and_the_fact_only_for_the_pair(shelf, name, rule, clues, fact):
    play = shelf.run("pairs", bundled(name)).play
    assert shelf.spoken[-1] == rule and rule in shelf.texts
    one, mate, other, another, *_rest = in_order(play)
    heard = []
    for place, then in (one, other), (mate, another):
        before = len(shelf.spoken)
        turn(shelf, place)
        heard += shelf.spoken[before:]
        turn(shelf, then)
        shelf.advance(2)
    turn(shelf, one, mate)
    assert (heard, shelf.spoken[-1]) == (clues, fact)


def test_a_familys_photo_named_for_its_number_keeps_quiet_too(shelf, tmp_path):
    groups = [f'[{{ text = "{n}" }}, "{n} toys.png"]' for n in (2, 3)]
    for n, colour in (2, "red"), (3, "blue"):
        Image.new("RGB", (40, 40), colour).save(tmp_path / f"{n} toys.png")
    (file := tmp_path / "toys.pairs.toml").write_text(f"groups = [{', '.join(groups)}]")
    turn(shelf, in_order(shelf.run("pairs", file).play)[1])
    assert shelf.spoken[-1] == "How many?"


@pytest.mark.parametrize(
    ("text", "value"),
    [("2 + 3 × 4", 14), ("6 x 3 = ?", 18), ("1/2", Fraction(1, 2)), ("0,5", 0.5), ("9 − 4 - 1", 4), ("1 ÷ 0", None)],
)
def test_a_sum_is_worked_out_as_at_school(text, value):
    assert value_of(Card(id="1", text={"": text})) == value


def test_no_two_pairs_of_a_deal_have_one_answer(tmp_path):
    (file := tmp_path / "sums.csv").write_text("2 + 2,4\n3 + 1,8 / 2\n1 + 1,2\n2 x 1,5 - 3\n3 + 3,6\n")
    own, tables = (SETS.read(Source(each), []) for each in (file, bundled("times-3-4")))
    for seed in range(10):
        assert len(deal(own, DealOptions(cards=10), seed).faces) == 6
        assert len(set(texts(deal(tables, DealOptions(cards=24), seed))[1::2])) == 12


def test_what_was_missed_comes_round_again_among_new_sums():
    missed = ["7 × 8", "cow", "6 × 9", "7 × 7", "8 × 8"]
    tables = SETS.read(Source(bundled("times-6-to-9")), [])
    deals = [set(texts(deal(tables, DealOptions(cards=8, missed=missed), seed))) for seed in range(10)]
    assert set.intersection(*deals) == {"7 × 8", "56", "6 × 9", "54"}


def test_luck_is_not_recorded_and_does_not_lead_up_but_memory_is_and_does(shelf):
    pairs = shelf.run("pairs", bundled("doubles"))
    find_all(shelf)
    assert shelf.answers == [] and pairs.how_it_went() == "fair"
    pairs = shelf.run("pairs", bundled("doubles"))
    find_all_by_memory(shelf)
    assert [right for _item, right in shelf.answers] == [True, True] and pairs.how_it_went() == "easy"


@pytest.mark.parametrize(("slips", "verdict"), [(0, "easy"), (1, "fair"), (3, "hard")])
def test_four_cards_are_hard_after_three_slips(slips, verdict):
    assert difficulty_of([0, 1, 2, 3], 2, [0, 2, *[0, 2] * slips, 1, 0, 2, 3]) == verdict


def test_a_nudge_shows_a_card_to_turn_and_gives_no_unseen_mate_away(shelf):
    pairs = shelf.run("pairs")
    shelf.advance(1)
    assert pairs.nudge_places(1) == [pairs.play.board.rect(0)]
    turn(shelf, a_group(shelf)[0])
    assert len(pairs.nudge_places(1)) == len(pairs.nudge_places(3)) == 5


@pytest.mark.slow
def test_every_step_deals_its_own_cards_and_is_won_by_pressing_targets(open_shelf, few_frames):
    shelf = open_shelf(size=(480, 300))
    for step in STEPS:
        pairs = shelf.run("pairs", step=step.id)
        play = pairs.play
        assert len(play.deal.faces) == step.rules.get("cards", 6 * 2 ** (step.level - 1))
        assert play.deal.scenario.different == play.deal.set.sides_apart == bool(step.content)
        assert all(lesson.number <= step.rules["up-to"] for lesson in play.deal.lessons if "up-to" in step.rules)
        for place in in_order(play):
            next(target for target in pairs.targets() if target.id == place).press()
        assert play.match.over


def test_a_learning_step_comes_back_as_it_was_left(shelf):
    play = shelf.run("pairs", step="add-10", seed=None).play
    turn(shelf, *a_group(shelf))
    shelf.home()
    shelf.click("Pairs")
    shelf.click("Carry on")
    assert shelf.activity.play.match.state == play.match.state and shelf.activity.play.deal.set.sides_apart


@pytest.mark.parametrize("size", [(1280, 800), (800, 1280)])
def test_four_cards_fill_the_table(open_shelf, size):
    pairs = open_shelf(size=size).run("pairs", step="four")
    card, area = pairs.play.board.rect(0), pairs.host.area.rect
    assert 4 * card.width * card.height > 0.6 * area.width * area.height and card.width <= card.height * 1.5


def test_a_step_never_deals_a_frog_beside_another_animals_worm():
    dinner = SETS.read(Source(bundled("dinner")), [])
    for seed in range(12):
        faces = deal(dinner, DealOptions(cards=8, apart=True), seed).faces
        pictures = {face.card.picture for face in faces}
        assert len(faces) == 8 and not pictures >= {"🐸", "🪱"} and not pictures >= {"🐻", "🐟"}


def test_three_stars_offer_the_sums_and_each_brings_its_own_step(shelf):
    shelf.click("Pairs")
    assert "3 and 4 times" not in shelf.captions
    for caption in ("Level 3", "3 and 4 times"):
        shelf.click(caption)
    assert "24 cards" not in shelf.texts
    shelf.click("Animal friends")
    assert "24 cards" in shelf.texts
    for caption in ("3 and 4 times", "Play"):
        shelf.click(caption)
    assert (shelf.game.step, shelf.game.title, len(shelf.activity.play.deal.faces)) == (
        "times-3-4",
        "3 and 4 times",
        12,
    )


def test_a_set_that_she_picked_stays_when_her_step_at_that_level_has_another(shelf):
    shelf.run("pairs", step="dividing", seed=None)
    shelf.home()
    for caption in ("Pairs", "Level 1", "On the farm", "Level 3", "Play"):
        shelf.click(caption)
    assert (shelf.game.step, shelf.game.title) == ("twenty-four", "On the farm")


@pytest.mark.parametrize("name", ["times-3-4", "counting"])
def test_at_the_end_each_question_lies_just_before_its_answer(shelf, name):
    play = shelf.run("pairs", bundled(name), level=2).play
    find_all(shelf)
    shelf.advance(5)
    places = sorted(range(12), key=lambda place: (round(play.board.rect(place).y), play.board.rect(place).x))
    cards = [play.board.face(place).card for place in places]
    for question, answer in zip(cards[::2], cards[1::2], strict=True):
        assert (value_of(question) if name == "times-3-4" else question.count) == int(answer.text[""])


def test_a_fact_goes_as_soon_as_another_card_is_turned(shelf):
    play = shelf.run("pairs", bundled("doubles")).play
    one, mate, other, *_rest = in_order(play)
    for place in (one, mate):
        shelf.click_at(*play.board.rect(place).centre)
    assert any("=" in text for text in shelf.texts)
    shelf.click_at(*play.board.rect(other).centre)
    assert not any("=" in text for text in shelf.texts)
