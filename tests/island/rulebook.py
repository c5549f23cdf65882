"""Rule tests that read like the rulebook: a small board, the dice that will fall, the action, the result.

    game = playing(2, '''
        W  X  .
        .  .  x
    ''')
    game.walk("W", "A2", dice="lock armour")
    assert game.where("W") == "A1"

Squares are named as on screen, with A1 at the top left. A square of the picture may hold several signs, as in `W$`.

    W X Y Z     the heroes, clockwise; W plays first       .  nothing      #  bush      T  totem
    w w3 w4     W's pets of 2, 3 and 4 HP                  @2 @3 @4        start squares
    [w3]        a cage with that pet in it                 o  cage square  &  Demon square
    $           kama mark: always                          %  with 2 or 4 players       ^  with 3
"""

import re
from dataclasses import replace

from game.core import CHANCE
from game.grid import Grid
from game.hands import given
from game.island import turns
from game.island.actions import Begin, Buy, Cast, Deal, Done, PickUp, Place, PlayOn, Step, Stop
from game.island.adventure import Cage
from game.island.board import Island
from game.island.die import FACES, Roll
from game.island.pieces import NOWHERE, is_hero, owner
from game.island.position import IslandPosition
from game.island.setup import Chapter, Options, Setup
from maps.island.adventures import chapters, numbers
from maps.island.spells import spells

NAMES = [name for hero in "WXYZ" for name in (hero, hero.lower(), f"{hero.lower()}3", f"{hero.lower()}4")]
PIECE = {name: number for number, name in enumerate(NAMES)}
MARKS = {
    "#": "bush", "T": "totem", "o": "cage", "@2": "start-2", "@3": "start-3", "@4": "start-4",
    "$": "kama-always", "%": "kama-even", "^": "kama-three", "&": "demon",
}  # fmt: skip

# The attacker's roll and the defender's, by the injuries that they give.
MISS, HIT, CRITICAL = "lock armour", "lock lock", "critical lock"


def seat(hero):
    return owner(PIECE[hero])


def kind_of(action):
    return action.spell if isinstance(action, Cast) else type(action)


def _signs(picture):
    rows = [line.split() for line in picture.strip().splitlines()]
    assert len({len(row) for row in rows}) == 1, "the picture is ragged"
    cells = [cell for row in rows for cell in row]
    signs = [(square, sign) for square, cell in enumerate(cells) for sign in re.findall(r"\[.+?]|.\d?", cell)]
    assert all(sign.strip("[]") in (".", *MARKS, *PIECE) for _, sign in signs), "the picture has an unknown sign"
    return Grid(len(rows[0]), len(rows)), signs


def island(picture):
    grid, signs = _signs(picture)
    marks = {mark: tuple(square for square, drawn in signs if drawn == sign) for sign, mark in MARKS.items()}
    return Island("drawn", grid, marks)


def new_game(adventures, picture, seats, gifts=(), heroes=(), **options):
    """A game that has not begun, with every adventure on the drawn island. `gifts` are helping hands, by hero."""
    gifts = dict(gifts)
    hands = given([*gifts].index(hero) + 1 if hero in gifts else 0 for hero in "WXYZ"[:seats])
    pages = (replace(chapters()[number].rules, gifts=tuple(gifts.values())) for number in adventures)
    drawn = tuple(Chapter(rules, island(picture)) for rules in pages)
    return Game(IslandPosition(Setup(seats, drawn, numbers(), Options(**options), hands, heroes, spells=spells())))


def playing(number, picture, seats=None, **options):
    """An adventure at the start of W's first turn, with the figures where they are drawn."""
    _, signs = _signs(picture)
    figures = {PIECE[sign]: square for square, sign in signs if sign in PIECE}
    game = new_game([number], picture, seats or max(2, owner(max(figures)) + 1), **options)
    game.position.apply(Begin())
    adventure = game.adventure = game.position.adventure
    adventure.pending = None
    adventure.cages = {square: Cage(PIECE[sign[1:-1]]) for square, sign in signs if sign.startswith("[")}
    for piece, square in figures.items():
        adventure.at[piece] = square
    if adventure.stage.goal == "survive":
        adventure.bought = tuple(piece for piece in figures if not is_hero(piece))
    turns.start_play(adventure, game.events)
    return game


class Game:
    """Every action must be legal, and must use exactly the dice that the test gives it."""

    def __init__(self, position):
        self.position = position
        self.adventure = None  # the latest, kept after it has ended
        self.events = []
        self.grid = position.stage.island.grid

    def square(self, name):
        return next(square for square in self.grid.squares if self.grid.name(square) == name)

    def names(self, squares):
        return " ".join(self.grid.name(square) for square in sorted(squares))

    # Doing

    def do(self, action, dice="", deal=""):
        assert action in self.position.legal_actions(), f"{action} is not allowed"
        assert set(dice.split()) <= set(FACES)
        self.position.apply(action, self.events)
        self.adventure = self.position.adventure or self.adventure
        for outcome in [*(Deal(PIECE[pet]) for pet in deal.split()), *map(Roll, dice.split())]:
            assert outcome in dict(self.position.chance_outcomes()), f"{outcome} was not called for"
            self.position.apply(outcome, self.events)
        assert self.position.to_act != CHANCE, "more dice were called for"

    def begin(self, dice, deal=""):
        self.do(Begin(), dice, deal)

    def place(self, **squares):
        for piece, square in squares.items():
            self.do(Place(PIECE[piece], self.square(square)))

    def walk(self, piece, path, dice=""):
        """The dice fall at the first step."""
        for number, square in enumerate(path.split()):
            self.do(Step(PIECE[piece], self.square(square)), "" if number else dice)

    def punch(self, piece, square, dice=""):
        self.do(Cast(PIECE[piece], "punch", self.square(square)), dice)

    def fireball(self, piece, square, dice):
        self.do(Cast(PIECE[piece], "fireball", self.square(square)), dice)

    def pick_up(self, piece):
        self.do(PickUp(PIECE[piece]))

    def buy(self, pet, square):
        self.do(Buy(PIECE[pet[0].upper()], PIECE[pet], self.square(square)))

    def done(self, piece):
        self.do(Done(PIECE[piece]))

    def play_on(self):
        self.do(PlayOn())

    def stop(self):
        self.do(Stop())

    def pass_to(self, hero):
        """Nobody does anything more until that player's next turn."""
        turns_begun = len(self.seen("turn-began"))
        while len(self.seen("turn-began")) == turns_begun or self.to_act != hero:
            self._pass()

    def pass_rounds(self, count):
        """Nobody does anything more in this round, nor in the next ones up to `count` in all."""
        last = self.adventure.round + count - 1
        while self.adventure.round <= last and not (self.over and self.adventure.round == last):
            self._pass()

    def _pass(self):
        assert not self.over, "the adventure is over"
        self.do(Done(self.adventure.movers[0]))

    # Setting the scene

    def wound(self, **hearts_left):
        for piece, hearts in hearts_left.items():
            self.adventure.injuries[PIECE[piece]] = self.adventure.hp(PIECE[piece]) - hearts

    def give_kamas(self, **purses):
        for hero, kamas in purses.items():
            self.adventure.purses[seat(hero)] = kamas

    def give_pets(self, **chests):
        """As if already freed or knocked out by that player."""
        for hero, pets in chests.items():
            self.adventure.trophies[seat(hero)] = tuple(PIECE[pet] for pet in pets.split())

    # Looking

    @property
    def to_act(self):
        return "WXYZ"[self.position.to_act]

    @property
    def movers(self):
        pieces = {action.piece for action in self.position.legal_actions() if hasattr(action, "piece")}
        return " ".join(NAMES[piece] for piece in sorted(pieces))

    @property
    def points(self):
        """MP and AP."""
        return self.adventure.mp, self.adventure.ap

    @property
    def over(self):
        return self.position.adventure is None

    @property
    def offered_to_play_on(self):
        return self.to_act if PlayOn() in self.position.legal_actions() else None

    @property
    def ranks(self):
        return self.position.results[-1].ranks

    @property
    def glory(self):
        return self.position.scores()

    @property
    def kamas(self):
        return self.names(self.adventure.kamas)

    @property
    def cages(self):
        return self.names(self.adventure.cages)

    def allowed(self, kind, piece):
        """`kind` is a class of action, or the id of a spell."""
        own = [action for action in self.position.legal_actions() if getattr(action, "piece", None) == PIECE[piece]]
        return [action for action in own if kind_of(action) == kind]

    def may(self, kind, piece):
        """The squares at which the piece may aim that kind of action."""
        return self.names({action.square for action in self.allowed(kind, piece)})

    def for_sale(self, hero):
        return " ".join(dict.fromkeys(NAMES[action.pet] for action in self.allowed(Buy, hero)))

    def where(self, piece):
        square = self.adventure.at[PIECE[piece]]
        return None if square == NOWHERE else self.grid.name(square)

    def injuries(self, piece):
        return self.adventure.injuries[PIECE[piece]]

    def purse(self, hero):
        return self.adventure.purses[seat(hero)]

    def chest(self, hero):
        return " ".join(NAMES[pet] for pet in self.adventure.trophies[seat(hero)])

    def knows(self, hero):
        """What a player, or with None the whole table, knows the cages to hold."""
        cages = self.position.view(hero and seat(hero)).known.adventure.cages
        return {self.grid.name(square): NAMES[cage.pet] for square, cage in cages.items() if cage.pet >= 0}

    def seen(self, kind):
        return [event for event in self.events if event.kind == kind]
