"""Playing Maze by finger, keys and switch."""

import json
import subprocess
import sys

import pytest

from playshelf_maze import STEPS

OPPOSITE = {"left": "right", "right": "left", "up": "down", "down": "up"}


def ways(game):
    return game.maze.plan_like() if game.maze.slots else [move.way for move in game.maze.way_home()]


def middle(game, cell):
    return game.board.rect_of(cell).centre


def wait(shelf, game, then=1.7):
    while game.board.is_moving:
        shelf.advance(0.1)
    shelf.advance(then)


def test_every_step_is_won_by_pressing_its_targets(shelf):
    for step in STEPS:
        game = shelf.run("maze", step=step.id)
        game.board.pace = 0.01
        shelf.spoken.clear()
        if game.maze.slots:
            for caption in [*ways(game), "go"]:
                shelf.click(caption.title())
        while route := not game.maze.slots and game.maze.way_home(game.play.state):
            next(target for target in game.targets() if target.caption == route[0].way.title()).press()
        wait(shelf, game, then=0)
        assert "Home at last!" in shelf.spoken and game.how_it_went() == "easy", step.id


@pytest.mark.parametrize("size", [(1024, 600), (800, 1280)])
def test_a_wobbly_finger_leads_past_keys_and_doors(open_shelf, size):
    shelf = open_shelf(size=size)
    game = shelf.run("maze", step="three-keys")
    assert game.board.side * game.host.area.scale >= 64
    cells = [game.maze.start, *(move.end.cell for move in game.maze.way_home())]
    wobble = game.board.side * 0.3
    shelf.drag(*((x + wobble * (-1) ** n, y + wobble) for n, (x, y) in enumerate(middle(game, c) for c in cells)))
    assert game.play.state.cell == game.maze.home and not shelf.answers


def test_the_arrow_keys_follow_the_screen_when_it_is_upright(open_shelf):
    shelf = open_shelf(size=(800, 1280))
    game = shelf.run("maze", step="small")
    for move in game.maze.way_home():
        (x, y), (to_x, to_y) = middle(game, game.play.state.cell), middle(game, move.end.cell)
        shelf.key("right" if to_x > x else "left" if to_x < x else "down" if to_y > y else "up")
    wait(shelf, game)
    assert "win" in shelf.sounds


def test_tapping_home_does_not_solve_a_maze(shelf):
    game = shelf.run("maze", step="middle")
    for _tap in range(20):
        shelf.click_at(*middle(game, game.maze.home))
        shelf.advance(0.1)
    assert game.play.state.cell != game.maze.home


def test_a_finger_that_stays_down_does_not_draw_a_slide_back(shelf):
    game = shelf.run("maze", step="pond")
    slide = max(game.maze.moves(game.play.state), key=lambda move: len(move.passed))
    x, y = middle(game, slide.passed[0])
    shelf.drag(middle(game, game.maze.start), (x, y), (x + 10, y), (x, y + 10))
    assert len(slide.passed) > 1 and game.play.walked == [slide.way]


def test_a_locked_door_sends_her_for_its_key_once_and_the_finger_leads_on(shelf):
    game = shelf.run("maze", step="first-key", seed=1)
    maze = game.maze
    route = next(route for route in maze.routes() if (route[-1].end.cell, maze.doors[0]) in maze.links)
    shelf.key(*(move.way for move in route))
    wait(shelf, game, then=0)
    here, (x, y) = game.play.state.cell, middle(game, maze.doors[0])
    shelf.press(*middle(game, here))
    for wobble in 0, 12, 0:
        shelf.hover(x + wobble, y)
        shelf.advance(0.4)
    assert game.play.state.cell == here and shelf.spoken.count("Find the key with the same shape.") == 1
    shelf.hover(*middle(game, maze.start))
    assert game.play.state.cell != here


def test_a_held_key_walks_on(shelf):
    game = shelf.run("maze", step="five")
    shelf.key("right", hold=1)
    assert game.play.walked[:2] == ["right", "right"]


def test_a_walk_comes_back_with_its_keys_and_footprints(shelf):
    game = shelf.run("maze", step="first-key")
    route = ways(game)
    shelf.key(*route[:-1])
    wait(shelf, game)
    before = game.play.state, game.board.footprints, game.board.animal
    assert shelf.idle
    shelf.key(route[-1])
    shelf.home()
    game = shelf.run("maze", seed=None)
    assert (game.play.state, game.board.footprints, game.board.animal) == before


def test_she_chooses_another_animal_and_finds_it_again(shelf):
    game = shelf.run("maze", step="small")
    first = game.board.animal
    shelf.key(ways(game)[0])
    shelf.click("Another animal")
    chosen = game.board.animal
    shelf.home()
    assert shelf.run("maze", seed=None).board.animal == chosen != first and chosen.task in shelf.texts


def test_the_heading_gives_the_rule(shelf):
    shelf.run("maze", step="repeat-ice")
    assert {"On ice, you slide until something stops you.", "×3"} <= set(shelf.texts)


def test_much_wandering_makes_a_maze_hard(shelf):
    game = shelf.run("maze", step="five")
    route = ways(game)
    shelf.key(*[route[0], OPPOSITE[route[0]]] * 12, *route)
    assert game.how_it_went() == "hard"


def test_a_bump_marks_its_arrow_and_the_next_arrow_mends_the_plan(shelf):
    game = shelf.run("maze", step="plan-five")
    good = ways(game)
    bad = next(way for way in OPPOSITE if not game.maze.run([*good[:2], way])[-1].passed)
    shelf.key(*good[:2], bad, *good[3:], "enter")
    assert game.play.lit == 0
    wait(shelf, game)
    assert game.play.wrong == 2 and game.play.plan == [*good[:2], bad, *good[3:]]
    assert game.board.cell == game.maze.start
    shelf.home()
    game = shelf.run("maze", seed=None)
    shelf.key(good[2], "enter")
    wait(shelf, game)
    assert [right for _item, right in shelf.answers] == [False, True] and "win" in shelf.sounds


def test_any_arrow_can_be_taken_out_and_trying_half_a_plan_is_no_mistake(shelf):
    game = shelf.run("maze", step="plan-five")
    good = ways(game)
    shelf.key(*good[:4])
    shelf.click("Take out arrow 2")
    shelf.key("1", "backspace")
    assert game.play.row == ["", "", good[2], "", "", ""]
    shelf.key(*good[:2], "enter")
    wait(shelf, game)
    assert "Not home yet. Add more arrows." in shelf.spoken and not shelf.answers


def test_following_the_nudging_hand_makes_a_first_plan(shelf):
    game = shelf.run("maze", step="plan-three")
    for count in range(4):
        [place] = game.nudge_places(count)
        shelf.click_at(*place.centre)
    assert game.play.is_running and game.maze.is_solved_by(game.play.plan)


@pytest.mark.parametrize("step", ["plan-key", "repeat-ice", "plan-lake"])
def test_hints_mend_any_plan(shelf, step):
    game = shelf.run("maze", step=step)
    shelf.key("down", "right", "up", "up")
    for _slot in range(game.maze.slots):
        shelf.click("Hint")
    assert game.maze.is_solved_by(game.play.plan)


def test_hints_lead_through_ice_and_doors(shelf):
    game = shelf.run("maze", step="ice-keys")
    for _move in ways(game):
        shelf.click("Hint")
        shelf.click_at(*middle(game, game.play.hinted[0].end.cell))
    assert game.play.state.cell == game.maze.home


def test_the_printed_answer_wins_the_same_seed_on_screen(shelf, tmp_path):
    def printed(*words):
        command = [sys.executable, "-m", "playshelf", "print", "maze", "--level", "2", "--seed", "5", *words]
        return subprocess.run(command, check=True, capture_output=True).stdout

    printed("--set", "kind=plan", "-o", tmp_path / "maze.pdf")
    assert (tmp_path / "maze.pdf").read_bytes().startswith(b"%PDF")
    [puzzle] = json.loads(printed("--json"))
    game = shelf.run("maze", level=2, seed=5)
    shelf.key(*puzzle["answer"])
    assert game.play.state.cell == game.maze.home
