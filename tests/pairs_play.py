"""Playing Pairs through the driver, by someone who can see through the cards."""

from random import Random

from playshelf_pairs.computers import COMPUTERS

_PERFECT = next(computer for computer in COMPUTERS if computer.id == "perfect")


def turn(shelf, *places):
    for place in places:
        shelf.click_at(*shelf.activity.play.board.rect(place).centre)


def a_group(shelf):
    play = shelf.activity.play
    first = (play.match.state.up or play.match.legal_moves())[0]
    return [first, *play.deal.rules.mates(play.match.state, first)]


def a_wrong_pair(shelf):
    group = a_group(shelf)
    return group[0], next(place for place in shelf.activity.play.match.legal_moves() if place not in group)


def find_all(shelf):
    while not shelf.activity.play.match.over:
        turn(shelf, *a_group(shelf))
    shelf.advance(2.5)


def find_all_by_memory(shelf, first_of_all=()):
    """Looks before it matches, so that each pair but the last is known, and none is missed."""
    deal, cards = shelf.activity.play.deal, shelf.activity.play.match.state.cards
    places = sorted(range(len(cards)), key=cards.__getitem__)
    places.sort(key=lambda place: deal.question_of(cards[place] // 2).item not in first_of_all)
    firsts, seconds = places[::2], places[1::2]
    for first, second in zip(firsts[1:], seconds, strict=False):
        turn(shelf, first, second)
        shelf.advance(2)
    turn(shelf, firsts[0], seconds[0], seconds[-1], firsts[-1])
    for pair in list(zip(firsts, seconds, strict=True))[1:-1]:
        turn(shelf, *pair)
    shelf.advance(4)


def take_turn(shelf):
    """In a network game, turns one card if it may, from what this screen has seen. Says whether the game is over."""
    if (play := shelf.activity.play) is None:
        return False
    step = play.sitting.step
    if moves := [place for place in step.moves if play.may_turn(place)]:
        (view,) = step.views.values()
        turn(shelf, _PERFECT.choose(view, moves, Random(view.moves)))
    return step.over
