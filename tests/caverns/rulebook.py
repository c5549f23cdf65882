"""Rule tests that read like the rulebook: a small mat, the dice that will fall, the action, the result.

    game = playing('''
        W  .  ?
        #  X  ?
    ''', speed=2)
    game.walk("B1")
    game.explore("C1", "monster mouse")
    game.play(Wield("stick"))
    game.play(GoAlone(), "3 4")

Squares are named as on screen, with A1 at the top left. A square of the picture may hold several signs, as in `WX`.

    W X Y Z  the cats, in turn order      .  a blank tile     ?  unexplored
    m        a wandering mouse            #  a wall           -  outside the mat

What chance does is written as words, in order: a die's value, a tile, a card, or a square.
The cards and numbers here are the tests' own, so that rebalancing the game changes no rule's test.
"""

from dataclasses import replace

from game.caverns.actions import Draw, Explore, FaceBoss, Nap, Roll, Spot, Step, Stroll, TakeOn, Wield
from game.caverns.book import by_the_book
from game.caverns.cards import Answer, Boss, Card, CatClass, EventCard, HouseRule, Monster, Move, Option, Place
from game.caverns.dungeon import Wanderer
from game.caverns.ladder import climbed
from game.caverns.mat import Mat
from game.caverns.position import CavernsPosition
from game.caverns.setup import Numbers, Setup, Zone
from game.caverns.traits.shapes import DieEffect, Effect, Modifier, Trigger, Use
from game.core import CHANCE
from game.grid import Grid
from maps.caverns import tables
from tests.caverns.trial_cards import TRIAL_CARDS

W, X, Y, Z = range(4)

NUMBERS = Numbers(
    speed_die=4, levels=(2, 6, 12), frazzled=3, meltdown=6, candles=8, most_bounty=3,
    stock=3, most_companions=2, offers=2, most_offered=8, hand_rerolls=(1, 2, 3),
)  # fmt: skip
PLAIN_CAT = CatClass("plain", "", {"dx": 10, "st": 8, "mg": 6}, "stick")
CARDS = [
    Card("stick", "", "weapon", ""),
    Card("sword", "", "weapon", "", 4, {"dx": 1, "st": 2}),
    Card("pole", "", "weapon", "", 3, reach=1),
    Card("again", "", "trick", "", 2, traits=(Use("after-roll", (DieEffect("reroll"),)),)),
    Card("boost", "", "trick", "", 2, traits=(Use("after-roll", (DieEffect("add", 2),)),)),
    Card("snack", "", "treat", "", traits=(Trigger("gained", (Effect("fish", 1),)),)),
    Card("newt", "", "companion", "", 3, {"dx": 1}),
    Card("toad", "", "companion", "", 7, {"st": 2}),
    Card("spoon", "", "weapon", "", 4, {"dx": 1, "st": 1, "mg": 1}),
    Card("slippers", "", "weapon", "", 4, {"dx": 3}),
    Card("club", "", "weapon", "", 0, {"st": 1}),
    Card("wand", "", "weapon", "", 0, {"mg": 1}),
    Card("orb", "", "weapon", "", 4, {"mg": 3}),
    Card("gem", "", "weapon", "", 8, {"mg": 2}, rare=True),
    Card("great-boost", "", "trick", "", 4, traits=(Use("after-roll", (DieEffect("add", 4),)),)),
]
MONSTERS = [Monster("mouse", "", "", {"dx": 4, "st": 4}, 1), Monster("rat", "", "", {"st": 5, "mg": 5}, 2)]
EVENTS = [
    EventCard("gift", "", "", (Option("", (Effect("fish", 2),)),)),
    EventCard("stall", "", "", (Option("", (Effect("fish", -2), Effect("xp", 1))), Option("", (Effect("stress", 1),)))),
]
BOSS = Boss("boss", "", "", {"dx": 5, "st": 5, "mg": 5}, limit=6)
MOVES = (
    Move("shove", "", (
        Answer("brace", "", (Modifier("need", 2, stat="st"),)),
        Answer("bribe", "", cost={"fish": 3}),
        Answer("feed", "", (Modifier("need", -1),), gives="weapon"),
    )),
    Move("roar", "", (Answer("cower", "", (Modifier("tricks", to=0),)), Answer("stare", "", cost={"stress": 2}))),
)  # fmt: skip
PLACES = [
    Place("cushion", "", "", (Trigger("nap", (Effect("keep-candle"),)),)),
    Place("stool", "", "", (Modifier("roll", 1),)),
    Place("market", "", "", (Modifier("price", -2),)),
    Place("hoard", "", "", rumour=True, lasts=3, prize=(Effect("fish", 2),), shrinks=True),
    Place("school", "", "", rumour=True, lasts=2, prize=(Effect("xp", 1),)),
    Place("den", "", "", rumour=True, guarded=True),
]
TILES = ("blank", "blank", "wall", "wall", "door", "door", "monster", "event", "loot", "monster-event-loot")
PILES = {
    "surface": TILES,
    "cave": ("event-loot", "blank"),
    "monsters": ("mouse", "rat"),
    "events": ("gift", "stall"),
    "loot": ("sword", "pole", "again", "boost", "snack", "snack"),
    "companions": ("newt",) * 5,
}
NO_BONUS = (Zone({}, 0),) * 3


def playing(
    picture, speed=4, *, mode="kid", classes=None, boss=BOSS, zones=NO_BONUS, piles=None, people=(), hands=(),
    challenges=(), help_stress=0, cards=(), monsters=(), events=(), omens=(), packs=(), deals=0, dealt="", book=False,
    **numbers,
):  # fmt: skip
    """W has just rolled its speed. Each of the first three rows is a zone, and from the third row on it is cave.

    `dealt` is what chance does between the boss and that roll. With no `speed`, the game stops after it.
    Of the `packs`, a run `deals` so many.
    """
    rows = [line.split() for line in picture.strip().splitlines()]
    assert len({len(row) for row in rows}) == 1, "the picture is ragged"
    grid, cells = Grid(len(rows[0]), len(rows)), [cell for row in rows for cell in row]
    cats = [square for cat in "WXYZ" for square, cell in enumerate(cells) if cat in cell]
    depths = [0 if cells[square] == "-" else min(3, grid.xy(square)[1] + 1) for square in grid.squares]
    terrain = tuple((None, "surface", "surface", "cave")[depth] for depth in depths)
    setup = Setup(
        seats=len(cats),
        mode=mode,
        classes=tuple(classes or [PLAIN_CAT] * len(cats)),
        mat=Mat("drawn", grid, terrain, tuple(depths), cats[0]),
        zones=zones,
        numbers=replace(NUMBERS, packs=deals, **numbers),
        rules=(
            *(it for it in tables.rules("advanced", book) if it.id != "helping-tires"),
            HouseRule("tiring", (Trigger("helped", (Effect("stress", help_stress),)),)),
        ),
        cards=tables.cards() | TRIAL_CARDS | by_id(*CARDS, *cards),
        monsters=tables.monsters() | by_id(*MONSTERS, *monsters),
        events=tables.events() | by_id(*EVENTS, *events),
        bosses={boss.id: boss},
        piles=PILES | (piles or {}),
        people=people,
        hands=hands,
        packs=by_id(*packs),
        omens=by_id(*omens),
        places=by_id(*PLACES),
    )
    setup = climbed(setup, challenges)
    game = Game(CavernsPosition(by_the_book(setup) if book else setup))
    dungeon = game.dungeon
    dungeon.tiles = tuple({"?": None, "-": None, "#": "wall"}.get(cell, "blank") for cell in cells)
    dungeon.wanderers = tuple(Wanderer("mouse", square) for square, cell in enumerate(cells) if "m" in cell)
    if dungeon.wanderers:
        dungeon.piles["monsters"] = ("rat",)
    for cat, square in zip(dungeon.cats, cats, strict=True):
        cat.square = square
    game.chance(f"{boss.id} {dealt} {speed or ''}")
    return game


def by_id(*things):
    return {it.id: it for it in things}


def knack(name, *traits):
    return Card(name, "", "knack", traits=traits, cat=PLAIN_CAT.id)


def on(hook, kind, amount=1, **filters):
    return Trigger(hook, (Effect(kind, amount),), **filters)


def use(kind, amount=1, **price):
    return Use("after-roll", (DieEffect(kind, amount),), **price)


def able(**abilities):
    """With the shipped classes' traits, by the names that these tests have for them."""
    conditional = {"hunter": ("wanderer", 0), "fury": ("frazzled", 1)}
    traits = [
        Modifier("roll", amount + conditional[name][1], when=conditional[name][:1])
        if name in conditional
        else Modifier(name, amount)
        for name, amount in abilities.items()
    ]
    return replace(PLAIN_CAT, id="-".join(["plain", *abilities]), traits=tuple(traits))


class Game:
    def __init__(self, position):
        self.position, self.dungeon, self.log = position, position.dungeon, []
        self.cats = self.dungeon.cats
        grid = position.setup.mat.grid
        self.at = {grid.name(square): square for square in grid.squares}

    @property
    def actions(self):
        return list(self.position.legal_actions())

    @property
    def asked(self):
        return self.dungeon.to_act, self.dungeon.phase

    @property
    def possible(self):
        """What chance may do now, by its word, with its weight."""
        return {self._word(outcome): weight for outcome, weight in self.position.chance_outcomes()}

    def where(self, seat):
        return self.position.setup.mat.grid.name(self.cats[seat].square)

    def tile(self, name):
        return self.dungeon.tiles[self.at[name]]

    def lay(self, name, tile):
        square, tiles = self.at[name], self.dungeon.tiles
        self.dungeon.tiles = (*tiles[:square], tile, *tiles[square + 1 :])

    @property
    def bonuses(self):
        """Of the dice that were thrown last."""
        return [die.bonus for die in self.seen("dice-rolled")[-1].dice]

    def seen(self, kind):
        return [event for event in self.log if event.kind == kind]

    def play(self, action, chance=""):
        assert action in self.actions, f"{action} is not among {self.actions}"
        self.position.apply(action, self.log)
        self.chance(chance)

    def chance(self, words):
        for word in words.split():
            assert self.position.to_act == CHANCE, f"nothing is left to chance, but {word} was to fall"
            outcomes = {self._word(outcome): outcome for outcome, _ in self.position.chance_outcomes()}
            self.position.apply(outcomes[word], self.log)

    def walk(self, names):
        for name in names.split():
            self.play(Step(self.at[name]))

    def explore(self, name, chance=""):
        self.play(Explore(self.at[name]), chance)

    def nap(self, chance=""):
        self.play(Nap(), chance)

    def take_on(self, weapon="stick", chance=""):
        """The wandering mouse."""
        self.play(TakeOn("mouse"))
        self.play(Wield(weapon), chance)

    def face_the_boss(self, way="alone"):
        """B1 is the last square to explore."""
        self.explore("B1", "blank")
        self.play(FaceBoss(way))

    def roll(self, dice):
        """Each fighter that has yet to choose takes its first weapon."""
        while self.dungeon.phase == "weapon":
            self.play(self.actions[0])
        self.chance(dice)

    def _word(self, outcome):
        match outcome:
            case Roll(value):
                return str(value)
            case Draw(name):
                return name
            case Stroll(square) | Spot(square):
                return self.position.setup.mat.grid.name(square)
