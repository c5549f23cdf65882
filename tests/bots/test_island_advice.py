"""Hints: the move is `hard`'s, and the reason is true. Truth is judged on the board after the walk."""

from functools import cache
from typing import get_args

import pytest

from game.bots import conclude
from game.bots.island import BOTS
from game.bots.island.advice import PieceReason, PlainReason, Reason, SquareReason, advise
from game.bots.island.masters.advice import MastersReason
from game.core import CHANCE
from game.island.actions import Begin, Buy, Cast, Done, PickUp, Place, Step, Stop
from game.island.attacks import casts
from game.island.danger import threats
from game.island.die import Roll
from game.island.kamas import price
from game.island.pieces import NOBODY, NOWHERE, PIECES, is_hero, owner
from game.island.plans import walks
from game.luck import Luck
from game.match import Match
from tests.island.rulebook import PIECE, new_game, playing

# The tests' own island, so that a new layout cannot take a rare reason away.
ISLAND = """
    @2@3@4 .   o$  o   $   o   .   @4
    .      $   .   .   .   &   .   .
    o      .   #   .   T   $   .   o$
    o$     .   T   $   .   #   .   @3
    o      .   $   .   T   .   .   o
    .      &   .   .   .   $   .   o$
    @3@4   .   o$  o   .   o   $   @2@4
"""
GAMES = [(number, 2) for number in range(1, 8)] + [(2, 4), (4, 3), (5, 3), (6, 3)]


class Claim:
    """One piece of advice, with what a player could count on the board."""

    def __init__(self, view, advice):
        self.view, self.before = view, view.known.adventure
        self.actions, self.reason, self.about = advice
        self.last = self.actions[-1]
        self.piece = getattr(self.last, "piece", NOBODY)
        if self.piece != NOBODY and not isinstance(self.last, Place):
            self.origin = self.before.at[self.piece]
            self.end = [self.origin, *(step.square for step in self.actions if isinstance(step, Step))][-1]
            self.after = self.before.copy()
            self.after.at[self.piece] = self.end
            self.danger = threats(self.before, self.piece)
            self.stops = walks(self.before, self.piece)

    def steps(self, origin, to, barred=()):
        """Around all figures but the mover; where they close the way, a long wait and then straight there."""
        island = self.before.stage.island
        figures = {*self.before.at, *self.before.cages} - {self.origin}
        through = island.walks([origin])[to] + len(island.grid.squares)
        return island.walks([origin], (figures | set(barred)) - {to}).get(to, through)

    def nears(self, square, there=-1):
        steps = self.steps(self.end, square)
        return isinstance(self.last, Done) and (steps <= there or steps < self.steps(self.origin, square))

    def enemies(self, heroes):
        there = (piece for piece in PIECES if self.before.at[piece] != NOWHERE and owner(piece) != owner(self.piece))
        return [piece for piece in there if is_hero(piece) == heroes]

    def hits_about(self):
        return isinstance(self.last, Cast) and self.last.square == self.before.at[self.about]

    def other_targets(self):
        """The hearts of the others that it could attack. In the hunt no hero is as good as a pet."""
        now, piece = self.before, self.piece
        aims = {cast.square for at in self.stops for cast in casts(now, piece, at)}
        others = {now.piece_at(to) for to in aims} - {self.about}
        pets_only = now.stage.goal == "hunt" and not is_hero(self.about)
        return [now.hearts(other) for other in others if not (pets_only and is_hero(other))]

    def cornered(self):
        for_pet = self.after.copy()
        for_pet.mp = for_pet.stage.numbers.pet_mp
        for refuge in walks(for_pet, self.about):
            fled = self.after.copy()
            fled.at[self.about], fled.mp = refuge, fled.next_mp(self.piece)
            if refuge not in walks(fled, self.piece):
                return False
        return True

    def bars(self):
        hunter, pet = self.before.at[self.about], self.before.at[self.piece + 1]
        return self.steps(hunter, pet, [self.end]) > self.steps(hunter, pet)

    def gap(self, square):
        return min(self.steps(square, self.before.at[hero]) for hero in self.enemies(heroes=True))

    def contested(self):
        now = self.before
        return any(self.steps(now.at[hero], self.end) <= now.next_mp(hero) for hero in self.enemies(heroes=True))

    @property
    def cage(self):
        return self.before.cages[self.about]

    @property
    def seat(self):
        return owner(self.piece)

    def picks_up(self):
        return isinstance(self.last, PickUp) and self.end == self.about

    def has_all(self):
        return len(self.before.trophies[self.seat]) == 3 and self.about in self.before.stage.finish_squares

    def can_pay(self):
        unsold = {self.piece + 1, self.piece + 2, self.piece + 3} - set(self.before.bought)
        return any(price(self.before, pet) <= self.before.purses[self.seat] for pet in unsold)


TRUE = {
    "catch": lambda c: c.about in c.enemies(False) and c.last == Step(c.piece, c.before.at[c.about]),
    "corner": lambda c: c.about in c.enemies(False) and c.cornered(),
    "chase": lambda c: c.about in c.enemies(False) and c.nears(c.before.at[c.about]),
    "bar": lambda c: c.about in c.enemies(True) and c.bars(),
    "flee": lambda c: c.about in c.danger[c.origin] and c.end not in c.danger,
    "lock": lambda c: (
        c.before.stage.locks
        and is_hero(c.piece)
        and c.about in c.enemies(True)
        and c.steps(c.end, c.before.at[c.about]) == 1
    ),
    "knock-out": lambda c: c.hits_about() and c.before.hearts(c.about) <= min([2, *c.other_targets()]),
    "weakest": lambda c: c.hits_about() and c.before.hearts(c.about) <= min(c.other_targets()),
    "attack": lambda c: c.hits_about(),
    "cover": lambda c: (
        c.end not in c.danger
        and any(
            c.end in it.in_range(c.before.at[c.about]) and not it.aim(c.before.at[c.about], [c.end], c.after.at)
            for it in c.before.stage.aimings[c.about]
        )
    ),
    "close-in": lambda c: owner(c.about) != c.seat and c.nears(c.before.at[c.about]),
    "buy": lambda c: isinstance(c.last, Buy) and c.last.pet == c.about,
    "save-up": lambda c: (
        isinstance(c.last, PickUp)
        and owner(c.about) == c.seat
        and c.before.at[c.about] == NOWHERE  # a pet that was knocked out is for sale again
        and price(c.before, c.about) > c.before.purses[c.seat]
    ),
    "start": lambda c: c.last == Place(c.piece, c.about) and is_hero(c.piece),
    "pet-start": lambda c: c.last == Place(c.piece, c.about) and not is_hero(c.piece),
    "kama": lambda c: c.picks_up(),
    "kama-first": lambda c: c.picks_up() and c.contested(),
    "to-kama": lambda c: c.about in c.before.kamas and c.nears(c.about, 0),
    "own-cage": lambda c: c.last == Cast(c.piece, "punch", c.about) and owner(c.cage.pet) == c.seat,
    "dented-cage": lambda c: c.last == Cast(c.piece, "punch", c.about) and c.cage.pet == NOBODY and c.cage.injuries,
    "unseen-cage": lambda c: c.last == Cast(c.piece, "punch", c.about) and c.cage.pet == NOBODY,
    "to-own-cage": lambda c: owner(c.cage.pet) == c.seat and c.nears(c.about, 1),
    "to-cage": lambda c: c.cage.pet == NOBODY and c.nears(c.about, 1),
    "home": lambda c: c.has_all() and c.last == Step(c.piece, c.about),
    "to-home": lambda c: c.has_all() and c.nears(c.about),
    "to-shop": lambda c: c.about in c.before.stage.demon_squares and c.can_pay() and c.nears(c.about, 0),
    "begin": lambda c: c.actions == (Begin(),),
    "settled": lambda c: (c.last == Stop() and c.before.result) or c.seat in c.before.finishers,
    "spent": lambda c: [a for a in c.view.legal_actions() if a.piece == c.piece] == list(c.actions),
    "safe": lambda c: c.end not in c.danger and not c.danger.keys().isdisjoint(c.stops),
    "safer": lambda c: len(c.danger[c.end]) < len(c.danger[c.origin]),
    "keep-away": lambda c: c.end not in c.danger and c.gap(c.end) >= c.gap(c.origin),
    "trapped": lambda c: c.danger.keys() >= c.stops.keys(),
    "stay": lambda c: c.actions == (Done(c.piece),),
    "look-ahead": lambda c: isinstance(c.last, Done) and c.end != c.origin,
}


def checked(position, luck):
    view = position.view(position.to_act)
    advice = conclude(advise(view, luck))
    assert TRUE[advice.reason](Claim(view, advice)), advice
    assert (advice.about is None) == (advice.reason in get_args(PlainReason))
    assert advice.reason not in get_args(PieceReason) or advice.about in PIECES
    assert all(isinstance(action, Step) for action in advice.actions[:-1])
    assert not isinstance(advice.actions[-1], Step) or advice.reason in ("catch", "home")
    world = position.copy()
    for action in advice.actions:
        while world.to_act == CHANCE:
            world.apply(Roll("dodge"))
        assert action in world.legal_actions()
        world.apply(action)
    return advice


@cache
def hints_in(number, seats):
    """Seat 0 follows its hints to the letter, against `easy`. Each comes with its match, as it stood."""
    match, hints = Match(new_game([number], ISLAND, seats).position, "advice", recording=False), []
    while not match.over:
        seat = match.position.to_act
        if seat:
            match.play(seat, conclude(BOTS["easy"](match.ask(), match.bot_luck())))
        else:
            advice = checked(match.position, match.bot_luck())
            hints.append((Match(match.position.copy(), match.seed, decisions=match.decisions), advice))
            match.play(seat, advice.actions[0])
    return hints


def reasons_in(number, seats):
    return {advice.reason for _, advice in hints_in(number, seats)}


@pytest.mark.parametrize(("number", "seats"), GAMES)
def test_every_hint_of_a_whole_game_is_playable_true_and_begins_with_what_hard_plays(number, seats):
    assert len(reasons_in(number, seats)) > 4
    hints = hints_in(number, seats)
    for match, advice in hints[1 :: len(hints) // 9 + 1]:
        assert conclude(BOTS["hard"](match.ask(), match.bot_luck())) == advice.actions[0]


def pets_turn(game):
    game.done("W")


def wound(game):
    game.wound(x3=1)


def fill_purse(game):
    game.give_kamas(W=2)


def free_all(game):
    game.give_pets(W="w w3 w4")


def after_a_look(game):
    game.punch("W", "A1")
    game.walk("W", "C1 D1")
    game.pass_to("W")
    game.adventure.ap = 0


def out_of_ap(game):
    game.adventure.ap = 0


DRAWN = {
    "corner": (1, "w W . . . . x\n# # # # # # #\nX . . . . . .", None),
    "flee": (1, "W . . w . . X x", pets_turn),
    "trapped": (1, "W w . X x", pets_turn),
    "knock-out": (5, "x4 W . x3\n#  # # #\nX  . . w", wound),
    "weakest": (5, "x4 W . x3\n#  # # #\nX  . . w", None),
    "cover": (6, "X . T .\n# W . $", lambda game: (out_of_ap(game), game.wound(W=1))),
    "to-shop": (7, "& . . . W T X", fill_purse),
    "to-own-cage": (4, "[w] W . . . . X", after_a_look),
    "home": (4, "@4 . W . X", free_all),
    "to-home": (4, "@4 . . . W . X", free_all),
}


@pytest.mark.parametrize("reason", DRAWN)
def test_a_plain_position_gets_its_reason(reason):
    number, picture, prepare = DRAWN[reason]
    game = playing(number, picture)
    if prepare:
        prepare(game)
    assert checked(game.position, Luck("advice", "bot")).reason == reason


def test_every_reason_has_been_given_and_checked():
    boxed = set(get_args(Reason)) - set(get_args(MastersReason)).difference(TRUE)  # test_masters_bots.py has the rest
    assert set(TRUE) == boxed == {*get_args(PieceReason), *get_args(SquareReason), *get_args(PlainReason)}
    assert set(DRAWN).union(*(reasons_in(*game) for game in GAMES)) == set(TRUE)


def test_a_hint_names_the_pet_that_is_easiest_to_knock_out():
    game = playing(*DRAWN["knock-out"][:2])
    wound(game)
    assert checked(game.position, Luck("advice", "bot")).about == PIECE["x3"]
