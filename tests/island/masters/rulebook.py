"""Small boards for the rumble and the raid, with spells and numbers of the tests' own, so that tuning breaks no test.

game = rumble("W X . #")
game.cast("push", "B1")
assert game.state("X") == ("C1", BUMP)

W X Y Z   the heroes; W is to play       p q r s   the pets       1 2 3   raiders, in the order of their strikes
w x       W's and X's barrels            .  nothing   #  bush   T  totem   O  pit
@  start square   *  moon square   =  bed   ~  landing
"""

from dataclasses import replace

from game.core import CHANCE
from game.grid import Grid
from game.hands import given
from game.island import turns
from game.island.actions import Cast, Done, Step
from game.island.board import Island
from game.island.die import Roll
from game.island.masters import flow
from game.island.masters.numbers import Knocks, MastersNumbers, Raider, RaidNumbers, RumbleNumbers
from game.island.pieces import BARRELS, NOWHERE, RAIDERS, hero_of
from game.island.position import IslandPosition
from game.island.setup import Chapter, Gift, Options, Rules, Setup
from game.island.spells import Effect, Spell
from maps.island.adventures import numbers
from tests.island import rulebook

# No two are alike, so that a test fails if the rules take one for another.
BUMP, FALL, STING = 2, 5, 1
MP, AP, HP, COST, ROUNDS = 4, 7, 9, 2, 12
TARGET, STAY, IN_LIGHT, ALONE, KNOCK_OUT = 20, 5, 1, 3, 6
HEARTS, RAIDER_HP, CHIEF_HP = 10, 7, 8

UP, LEFT, RIGHT, DOWN = (0, -1), (-1, 0), (1, 0), (0, 1)
FIGURES, GROUND = ("enemy", "friend", "barrel"), ("ground",)
MARKS = {"#": "bush", "T": "totem", "O": "pit", "*": "moon", "=": "bed", "~": "landing"}


def spell(name, reach, targets, *effects, shape="line", sight=False, caster="heroes", cost=COST):
    return Spell(name, (8, 9), (caster,), cost, reach, shape, sight, targets, tuple(Effect(*it) for it in effects))


def strike(kind, reach, *effects, **aiming):
    return spell(f"{kind}-strike", reach, ("enemy",), *effects, caster=kind, **aiming)


SPELLS = (
    spell("punch", (1, 1), ("enemy",), ("damage", 1), cost=6),
    spell("push", (1, 1), FIGURES, ("push", 3)),
    spell("nudge", (1, 3), FIGURES, ("push", 1), ("steps", 2), sight=True),
    spell("pull", (2, 5), FIGURES, ("pull", 2), sight=True),
    spell("throw", (1, 1), FIGURES, ("throw", 3)),
    spell("switch", (1, 3), FIGURES, ("swap",), shape="any"),
    spell("jump", (2, 3), GROUND, ("leap",), ("push", 1, "beside")),
    spell("hole", (1, 3), GROUND, ("dig", 2), shape="any"),
    spell("bait", (1, 2), ("ground", "pit"), ("lure", 3), shape="any"),
    spell("keg", (1, 3), FIGURES + GROUND, ("push", 1), ("barrel",), sight=True),
    spell("sting", (1, 2), ("enemy",), ("hurt", STING), shape="any", caster="mage"),
    strike("biter", (1, 1), ("hurt", STING)),
    strike("shooter", (1, 4), ("hurt", STING), sight=True),
    strike("lobber", (2, 3), ("hurt", STING), shape="any"),
    strike("runner", (1, 4), ("dash",), ("hurt", STING), ("push", 1), sight=True),
    strike("spinner", (0, 0), ("hurt", STING, "beside")),
    strike("angler", (1, 4), ("hurt", STING), ("pull", 4), sight=True),
    strike("boss", (2, 3), ("hurt", STING), ("hurt", STING, "beside"), shape="any"),
)
KINDS = tuple(Raider(kind, RAIDER_HP, 2) for kind in ("biter", "shooter", "lobber", "runner", "spinner", "angler"))
NUMBERS = MastersNumbers(
    Knocks(BUMP, FALL),
    RumbleNumbers(TARGET, STAY, IN_LIGHT, ALONE, KNOCK_OUT),
    RaidNumbers("lively", HEARTS, (0,), 99, Raider("boss", CHIEF_HP, 1), KINDS),
)
GIFT = Gift(mp=1, ap=2, hp=3)
RULES = {
    goal: Rules(number, 10, goal, ("move", "punch", "fight", "spells"), MP, AP, HP, ROUNDS, (GIFT,))
    for number, goal in ((8, "rumble"), (9, "raid"))
}
HEROES = ("mage", "panda", "hunter", "warrior")


def _signs(picture):
    rows = [line.split() for line in picture.strip().splitlines()]
    assert len({len(row) for row in rows}) == 1, "the picture is ragged"
    cells = [cell for row in rows for cell in row]
    return Grid(len(rows[0]), len(rows)), [(square, sign) for square, cell in enumerate(cells) for sign in cell]


def island(picture, seats):
    grid, signs = _signs(picture)
    marks = MARKS | {"@": f"start-{seats}"}
    return Island("drawn", grid, {mark: tuple(at for at, it in signs if it == sign) for sign, mark in marks.items()})


def set_up(goal, board, seats=2, teams=(), hands=(), options=(), rules=(), spells=SPELLS, **changes):
    """`changes` are to the numbers of that goal, and `rules` to its `Rules`."""
    masters = replace(NUMBERS, **{goal: replace(getattr(NUMBERS, goal), **changes)})
    board = island(board, seats) if isinstance(board, str) else board
    chapters = (Chapter(replace(RULES[goal], **dict(rules)), board),)
    options = Options(**dict.fromkeys(options, True))
    return Setup(seats, chapters, numbers(), options, given(hands), HEROES[:seats], teams, masters, spells=spells)


def rumble(picture, **settings):
    """At the start of W's first turn. The moonlight is on the first moon square, and goes to the last."""
    game = _playing("rumble", picture, **settings)
    if moons := game.bout.stage.island.marked("moon"):
        game.bout.moon, game.bout.next_moon = moons[0], moons[-1]
    game.bout.moon_turns = game.bout.arena.numbers.rumble.stay if moons else 99
    return game


def raid(picture, *raiders, **settings):
    """At the start of W's first turn. Each raider is a kind and its intent. No boat comes unless `waves` says so."""
    game = _playing("raid", picture, **settings)
    game.bout.wave = 2
    game.bout.kinds = {piece: kind for piece, (kind, _intent) in zip(RAIDERS, raiders, strict=False)}
    game.bout.intents = {piece: intent for piece, (_kind, intent) in zip(RAIDERS, raiders, strict=False) if intent}
    return game


def _playing(goal, picture, **settings):
    _grid, signs = _signs(picture)
    seats = max(2, *("WXYZ".find(sign) + 1 for _square, sign in signs))
    position = IslandPosition(set_up(goal, picture, seats, **settings))
    position.adventure = flow.bout_type(position.stage)(position.stage)
    game = Game(position)
    for square, sign in signs:
        if sign not in (".", "@", *MARKS):
            game.bout.at[game.pieces[sign]] = square
    turns.start_play(game.bout, game.events)
    return game


class Game:
    """Every action must be legal, and must use exactly the dice that the test gives it. Draws take the first lot."""

    square, names, seen = rulebook.Game.square, rulebook.Game.names, rulebook.Game.seen

    def __init__(self, position):
        self.position, self.bout, self.events = position, position.adventure, []
        self.grid = position.stage.island.grid
        self.pieces = {name: hero_of(seat) for seat, name in enumerate("WXYZ")}
        for names, pieces in (("wxyz", BARRELS), ("123456789", RAIDERS), ("pqrs", position.stage.arena.pets)):
            self.pieces |= dict(zip(names, pieces, strict=False))

    def do(self, action, dice=""):
        assert action in (*self.position.legal_actions(), *self.position.table_actions()), f"{action} is not allowed"
        self.position.apply(action, self.events)
        self.bout = self.position.adventure or self.bout
        rolls = [*map(Roll, dice.split())]
        while self.position.to_act == CHANCE:
            first = self.position.chance_outcomes()[0][0]
            self.position.apply(rolls.pop(0) if isinstance(first, Roll) else first, self.events)
        assert not rolls, "the dice were not called for"

    def walk(self, path):
        for square in path.split():
            self.do(Step(self.bout.piece, self.square(square)))

    def cast(self, spell_id, square, dice=""):
        self.do(Cast(self.bout.piece, spell_id, self.square(square)), dice)

    def done(self, count=1):
        for _ in range(count):
            self.do(Done(self.bout.piece))

    def end_round(self, count=1):
        """Nobody does anything more in this round, nor in the next ones up to `count` in all."""
        last = self.bout.round + count
        while self.bout.round < last and not self.result:
            self.done()

    def wound(self, name, hearts_left):
        self.bout.injuries[self.pieces[name]] = self.bout.hp(self.pieces[name]) - hearts_left

    def give_stars(self, *stars):
        self.bout.purses[: len(stars)] = stars

    def may(self, spell_id=None):
        """The squares at which the hero may cast that spell, or to which he may step."""
        actions = (it for it in self.position.legal_actions() if not isinstance(it, Done))
        return self.names(it.square for it in actions if getattr(it, "spell", None) == spell_id)

    def where(self, name):
        square = self.bout.at[self.pieces[name]]
        return None if square == NOWHERE else self.grid.name(square)

    def injuries(self, names):
        return [self.bout.injuries[self.pieces[name]] for name in names]

    def state(self, name):
        return self.where(name), *self.injuries(name)

    @property
    def to_act(self):
        return "WXYZ"[self.position.to_act]

    @property
    def points(self):
        return self.bout.mp, self.bout.ap

    @property
    def stars(self):
        return self.bout.purses[: self.bout.stage.seats]

    @property
    def result(self):
        return self.position.results[-1] if self.position.results else None
