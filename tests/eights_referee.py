"""A referee for Crazy Eights that shares no code with the rules. The tests and the benchmark both use it."""

from playshelf.turns import Match, Seat
from playshelf_tabletop.eights.computers import Chick, Raccoon
from playshelf_tabletop.eights.rules import EightsRules

COLOURS = ("red", "yellow", "green", "blue")
# From docs/guide/activities/eights.md: the highest number, the cards dealt, and the rounds.
LEVELS = {1: (8, 5, 1), 2: (10, 6, 3), 3: (13, 7, 5)}


def new_match(level, kinds, seed):
    rules = EightsRules()
    rules.level = level
    return Match(rules, [Seat(name=str(n), kind=kind) for n, kind in enumerate(kinds)], seed, [Chick(), Raccoon()])


class Referee:
    """Follows a round with cards of its own. It takes only the deal, and which card was drawn, from the game."""

    def __init__(self, deal, level, first, seen):
        highest, size, _rounds = LEVELS[level]
        self.hands, self.stock, self.pile = [set(hand) for hand in deal.hands], set(deal.stock), list(deal.pile)
        dealt = [*deal.stock, *deal.pile, *(card for hand in deal.hands for card in hand)]
        assert sorted(dealt) == sorted((colour, n + 1) for colour in COLOURS for n in range(highest))
        assert {len(hand) for hand in self.hands} == {size}
        assert len(self.pile) == 1
        assert self.pile[0][1] != 8
        self.level, self.seat, self.colour, self.seen = level, first, self.pile[0][0], seen
        self.refills, self.stuck = 1, set()

    def allowed(self):
        if self.colour is None:
            return set(COLOURS)
        cards = {(c, n) for c, n in self.hands[self.seat] if n == 8 or c == self.colour or n == self.pile[-1][1]}
        return cards or {"draw" if self.stock or (self.refills and self.pile[1:]) else "pass"}

    def watch(self, move, after):
        hand, again = self.hands[self.seat], False
        if move == "pass":
            self.stuck.add(self.seat)
        elif move == "draw":
            if not self.stock:
                self.stock, self.pile, self.refills = set(self.pile[:-1]), self.pile[-1:], self.refills - 1
                self.seen["reshuffled"] += 1
            [card] = set(after.hands[self.seat]) - hand
            self.stock.remove(card)
            hand.add(card)
            again = card in self.allowed()
        elif move in COLOURS:
            self.colour = move
        else:
            hand.remove(move)
            self.pile.append(move)
            self.stuck, again = set(), move[1] == 8
            self.colour = None if again else move[0]
        assert [set(each) for each in after.hands] == self.hands
        if not hand or len(self.stuck) == len(self.hands):
            self.seen["blocked" if hand else "out"] += 1
            self.seat = None
        elif not again:
            self.seat = (self.seat + 1) % len(self.hands)

    def scores(self):
        worth = [0, 1, 2, 3, 4, 5, 6, 7, 20, 9, 10, 10, 10, 10] if self.level == 3 else [1] * 14
        best = [hand for hand in self.hands if all(len(hand) <= len(other) for other in self.hands)]
        prize = sum(worth[n] for hand in self.hands if hand not in best for _colour, n in hand)
        return [prize * (hand in best) for hand in self.hands]


def refereed(level, kinds, seed, seen):
    match, totals = new_match(level, kinds, seed), [0] * len(kinds)
    for number in range(LEVELS[level][2]):
        if number:
            match.next_round()
        referee = Referee(match.state, level, number % len(kinds), seen)
        while referee.seat is not None:
            assert (match.to_move, set(match.legal_moves())) == (referee.seat, referee.allowed())
            move = match.computer_move()
            referee.watch(move, match.play(move).after)
        totals = [before + now for before, now in zip(totals, referee.scores(), strict=True)]
    assert match.over
    assert match.totals == totals
    assert list(match.winners) == [seat for seat, total in enumerate(totals) if total == max(totals)]
    return [kinds[seat] for seat in match.winners]
