"""A pet's life: chances, damping, edges and reactions."""

from collections import Counter
from itertools import groupby, pairwise
from random import Random

import pytest

from playshelf_screenmate.formats.script_reader import read_script
from playshelf_screenmate.pet import Pet
from playshelf_screenmate.rules import Bounds, Life

ROOM = Bounds(100, 50, 500, 350)
STANDS = "action1=1 next1=1-100"
STROLLS = "action1=1 next1=1-60,2-40 action2=2,3 next2=2-50,1-50 x_step2=-5"
REACTS = STROLLS + "".join(
    f" {occasion}={n} action{n}={n},{n + 10} next{n}=1-100"
    for n, occasion in enumerate(("stroke", "carry", "fall", "land", "chase", "eat"), 4)
)


def life_of(lines, room=ROOM, at=None, walks=False, seed=1):
    script = read_script(lines.replace(" ", "\n"), "mypet.ini", [])
    facts = {"actions": script.actions, "reactions": script.reactions, "walks": walks}
    return Life(Pet(name="", size=(50, 50), images=(None,) * 30, start=1, **facts), room, seed, at)


def watch(life, steps, what=lambda life: life.action):
    return [life.step() or what(life) for _ in range(steps)]


def place(life):
    return life.x, life.y


def look(life):
    return life.image, life.mirrored, life.x, life.y


def test_choices_match_the_stated_chances():
    stated = {1: {1: 6, 2: 30, 3: 64}, 2: {2: 20, 3: 50, 1: 30}, 3: {1: 99, 2: 1, 3: 0}}
    lines = "action1=1 next1=1-6,2-30,3-64 action2=2 next2=2-20,3-50,1-15,r1-15 action3=3 next3=1-99,2-1,3-0"
    seen = Counter(pairwise(watch(life_of(lines), 100_000)))
    for action, chances in stated.items():
        total = sum(seen[action, other] for other in stated)
        for other, percent in chances.items():
            share = percent / 100
            assert abs(seen[action, other] - total * share) <= 4 * (total * share * (1 - share)) ** 0.5


@pytest.mark.parametrize(
    ("ratio", "again"), [(0, [1 / 2] * 3), (10, [1 / 2, 1 / 3, 1 / 4]), (40, [1 / 2, 1 / 6, 1 / 10])]
)
def test_each_repeat_makes_another_less_likely(ratio, again):
    life = life_of(f"action1=1 next1=1-50,2-50 same_ratio1={ratio} action2=2 next2=1-100")
    runs = [len(list(run)) for action, run in groupby(watch(life, 20_000)) if action == 1]
    lasted = [sum(run > length for run in runs) for length in range(4)]
    assert [more / some for some, more in pairwise(lasted)] == pytest.approx(again, abs=0.04)


@pytest.mark.parametrize(("dislike", "since"), [("2-4", 2), ("2-4:3", 3)])
def test_a_disliked_action_comes_back_by_degrees(dislike, since):
    life = life_of(f"action1=1 next1=1-25,2-50,3-25 dislike1={dislike} action2=2 next2=1-100 action3=3 next3=1-100")
    after, gap = {}, 4
    for action, following in pairwise(watch(life, 20_000)):
        gap = 0 if action == since else min(4, gap + 1)
        if action == 1:
            after.setdefault(gap, []).append(following == 2)
    shares = [sum(after[gap]) / len(after[gap]) for gap in (1, 2, 3, 4)]
    assert shares == pytest.approx([1 / 5, 1 / 3, 3 / 7, 1 / 2], abs=0.04)


def test_damping_never_takes_away_the_only_way_on():
    assert watch(life_of(STANDS + " dislike1=1-10 same_ratio1=99"), 5) == [1] * 5


def test_turning_lasts_and_flips_pictures_and_steps():
    life = life_of("action1=1,r1 next1=r2-100 action2=2,r3 next2=2-100 x_step2=-5", at=(200, 100))
    seen = watch(life, 4, look)
    assert seen == [(1, True, 200, 100), (2, True, 205, 100), (3, False, 210, 100), (2, True, 215, 100)]


def test_an_edge_cuts_the_action_short():
    life = life_of("action1=1,2,3,4,5 next1=1-100 x_step1=-7 x_bound1=2-100 action2=9 next2=r1-100", at=(110, 60))
    assert watch(life, 4, lambda life: (life.image, life.x)) == [(2, 103), (3, 100), (9, 100), (1, 107)]


def test_an_action_is_chosen_only_where_its_buffer_has_room():
    lines = "action1=1 next1=2-40,r2-30,3-30 action2=2 x_buffer2=-80 action3=3 y_buffer3=-80"

    def firsts(at, room=ROOM):
        return {watch(life_of(lines, room, at, seed=seed), 1, look)[0][:2] for seed in range(40)}

    left, right, up = (2, False), (2, True), (3, False)
    assert firsts((180, 130)) == {left, right, up}
    assert firsts((179, 130)) == {right, up}
    assert firsts((371, 129)) == {left}
    assert firsts((0, 0), Bounds(0, 0, 60, 60)) == {left, right, up}


@pytest.mark.parametrize(
    ("lines", "steps"),
    [
        ("next1=1-90,r1-10 x_step1=-45 y_step1=-35 x_bound1=2-100 y_bound1=2-100 action2=2 next2=r1-50,1-50", 100_000),
        ("next1=1-100 x_step1=-9 y_step1=7", 2000),
        ("next1=1-100 x_step1=9000 y_step1=-9000", 2000),
        ("next1=1-100 x_step1=9000 y_step1=-9000 x_bound1=r1-100 y_bound1=1-100", 2000),
        ("next1=1-100 x_step1=-9 y_step1=-9 x_bound1=1-100 y_bound1=1-100", 2000),
        (
            "next1=1-100 x_step1=-9 y_step1=9 x_bound1=r2-100 "
            "action2=2 next2=2-100 x_step2=9 y_step2=9 x_bound2=r1-100",
            2000,
        ),
    ],
)
def test_it_never_leaves_its_bounds_or_sticks_at_an_edge(lines, steps):
    xs, ys = zip(*watch(life_of("action1=1,2,3 " + lines), steps, place), strict=True)
    assert (min(xs), max(xs), min(ys), max(ys)) == (100, 450, 50, 300)
    for along in xs, ys:
        assert max(len(list(run)) for _, run in groupby(along)) < 40
        assert max(along[-300:]) - min(along[-300:]) > 150


@pytest.mark.parametrize("walks", [False, True])
def test_in_a_room_smaller_than_itself_it_stands_calmly_on_the_floor(walks):
    life = life_of("action1=1 next1=1-100 x_step1=-5 y_step1=-5", Bounds(0, 0, 30, 20), walks=walks)
    assert set(watch(life, 50, look)) == {(1, False, -10, -30)}
    life.chase(500, 500)
    assert any(watch(life, 3, lambda life: life.eating))


def test_a_walker_may_pause_at_the_top_of_a_jump_but_not_walk_on_air():
    jump = "action1=1 next1=2-100 action2=2,2 next2=3-100 y_step2=-20 action3=3 action4=4,4 next4=1-100 y_step4=20"
    heights = watch(life_of(jump + " next3=4-100", walks=True), 6, lambda life: 300 - life.y)
    assert heights == [20, 40, 40, 20, 0, 0]
    for lines in jump + " next3=3-100", "action1=1 next1=1-100 y_step1=-30":
        assert 300 in watch(life_of(lines, walks=True), 40, lambda life: life.y)[10:]


def test_carried_and_dropped_a_walker_falls_ever_faster_and_lands():
    life = life_of(REACTS, walks=True)
    assert place(life) == (275, 300)
    life.pick_up()
    life.move_to(-999, -999)
    assert set(watch(life, 9, look)) == {(5, False, 100, 50), (15, False, 100, 50)}
    life.let_go()
    actions, ys = zip(*watch(life, 12, lambda life: (life.action, life.y)), strict=True)
    assert [action for action, _ in groupby(actions)][:3] == [6, 7, 1]
    assert (actions.count(7), ys[actions.index(7)]) == (2, 300)
    assert 0 < ys[1] - ys[0] < ys[2] - ys[1]


def test_one_that_does_not_walk_stays_where_it_is_put():
    life = life_of(STANDS)
    life.pick_up()
    life.move_to(120, 70)
    life.let_go()
    assert set(watch(life, 9, place)) == {(120, 70)}


def test_set_down_without_a_fall_it_still_lands():
    life = life_of(REACTS)
    life.pick_up()
    life.let_go()
    assert [life.image, *watch(life, 2, lambda life: life.image)] == [7, 17, 1]


def test_stroking_plays_the_reaction_through_or_else_a_bounce():
    life = life_of(REACTS)
    assert [life.stroke() or life.step() or life.image for _ in range(2)] == [14, 1]
    life = life_of(STANDS, walks=True)
    life.stroke()
    ys = watch(life, 12, lambda life: life.y)
    assert min(ys) < 300 == ys[-1]


@pytest.mark.parametrize("lines", [STANDS, STROLLS, REACTS])
@pytest.mark.parametrize("walks", [False, True])
@pytest.mark.parametrize("treat", [(130, 90), (470, 330), (9000, -9000)])
def test_every_pet_reaches_its_treat_and_eats_it(lines, walks, treat):
    life = life_of(lines, walks=walks)
    life.chase(*treat)
    seen = watch(life, 60, lambda life: (life.chasing, life.eating, life.x, life.y, life.mirrored))
    assert [stage for stage, _ in groupby(each[:2] for each in seen)] == [(True, False), (False, True), (False, False)]
    _, _, x, y, mirrored = next(each for each in seen if each[1])
    assert x <= min(treat[0], 500) <= x + 50
    assert y > 295 if walks else y <= max(treat[1], 55) <= y + 50
    assert mirrored == (treat[0] > 300)


def test_a_walker_keeps_to_the_floor_when_the_room_changes():
    life = life_of(STANDS, walks=True)
    life.rebound(Bounds(0, 0, 200, 900))
    assert place(life) == (150, 850)


def test_it_is_still_for_as_long_as_its_picture_repeats():
    life = life_of("action1=1,1,1,r1,2,2 next1=2-100 action2=3,3 next2=1-100 x_step2=1")
    assert [life.still_for(), *watch(life, 7, Life.still_for)] == [2, 1, 0, 0, 1, 0, 0, 0]


def test_the_seed_decides_everything():
    first, same, other = (watch(life_of(STROLLS, seed=seed), 200, look) for seed in (1, 1, 2))
    assert first == same != other


def random_draft(random):
    def ways():
        return ",".join(f"{random.choice(['', 'r'])}{random.randint(1, 6)}-{random.choice([0, 50])}" for _ in "ab")

    def distance():
        return random.choice([-9000, -30, -1, 1, 30, 9000])

    makers = dict.fromkeys(("next", "x_bound", "y_bound", "dislike"), ways)
    makers |= dict.fromkeys(("x_step", "y_step", "x_buffer", "y_buffer"), distance)
    makers["action"] = lambda: random.choice(["1,1,1,2", "r3", "0,99", "?"])
    lines = [f"{key}{n}={make()}" for n in range(1, 6) for key, make in makers.items() if random.random() < 0.6]
    return " ".join(lines + [f"{key}={random.randint(1, 9)}" for key in ("stroke", "fall", "land", "chase", "eat")])


def test_no_draft_and_no_handling_breaks_its_promises():
    for seed in range(60):
        random, room = Random(seed), ROOM
        life = life_of(random_draft(random), walks=seed % 2 == 0, seed=seed)
        for _ in range(60):
            spot = random.uniform(-99, 999), random.uniform(-99, 999)
            deed = random.choice(["stroke", "pick_up", "let_go", "let_go", "move_to", "chase", "play", "rebound"])
            if deed == "rebound":
                room = Bounds(0, 0, random.choice([50, 51, 800]), random.choice([50, 51, 600]))
            given = {"move_to": spot, "chase": spot, "play": [random.randint(0, 6)], "rebound": [room]}
            getattr(life, deed)(*given.get(deed, ()))
            before = look(life)
            assert set(watch(life, life.still_for(), look)) <= {before}
            for image, _mirrored, x, y in watch(life, random.randrange(12), look):
                assert 1 <= image <= 30
                assert room.left <= x <= room.right - 50
                assert room.top <= y <= room.bottom - 50
        life.let_go()
        life.chase(*spot)
        assert any(watch(life, 60, lambda life: life.eating))
