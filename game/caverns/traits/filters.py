"""When a trait counts (`when`, `against`) and how often (`per`)."""

from collections.abc import Callable
from functools import cache
from typing import Final, NamedTuple, assert_never

from game.caverns.dungeon import Cracks, Dungeon, Fight
from game.caverns.mat import WALL, place_of
from game.caverns.traits.index import Held, Holders, Index, T, traits_of
from game.caverns.traits.shapes import Condition, Counter, Modifier, Signs, Stat, Trigger, pictures
from game.language import _, ngettext

ANY_MONSTER = ""  # for a fight with a monster of no special kind: no card has this id
SHARED: Final = 9


class Context(NamedTuple):
    """All that a filter can ask about one cat in one fight. Any of it may be imagined, with `_replace`.

    It is a plain value, so whatever is worked out from it can be cached. A filter that needs more adds a field.
    """

    # These are the same for all the fighters. SHARED counts them.
    traits: Index
    boss: str | None
    monster: str | None  # None in the boss fight
    wandering: bool
    helpers: int
    answer: str | None = None  # to the boss's move
    cracks: Cracks = (0, 0, 0)
    places: tuple[str, ...] = ()  # within one tile of the fight
    wanderers: int = 0  # besides the one that is fought

    seat: int = 0
    leads: bool = True  # the cat began the fight
    walls: int = 0  # beside its square
    companions: tuple[str, ...] = ()
    level: int = 1
    fish: int = 0
    stress: int = 0
    knacks: tuple[str, ...] = ()
    steps: int = 0  # left of its speed roll
    tricks: int = 0
    weapons: int = 0
    candles: int = 0
    tokens: int = 0

    def present(self, holders: Holders[T]) -> tuple[Held[T], ...]:
        """The traits of all that take part, but for the weapon."""
        found = holders.table + holders.classes.get(self.traits.setup.classes[self.seat].id, ())
        for ally in self.companions + self.knacks:
            found += holders.cards.get(ally, ())
        others = holders.others
        for place in self.places:
            found += others.get(("place", place), ())
        if self.monster is not None:
            return found + others.get(("monster", self.monster), ())
        return found + others.get(("boss", self.boss), ()) + others.get(("answer", self.answer), ())


def context_of(dungeon: Dungeon, fight: Fight, seat: int, square: int | None = None) -> Context:
    """With `square`, the cat that began the fight is imagined there."""
    setup, cat, leads, walls = dungeon.setup, dungeon.cats[seat], seat == fight.fighters[0], 0
    traits, tiles, scene = traits_of(dungeon), dungeon.tiles, dungeon.cats[fight.fighters[0]].square
    scene = scene if square is None else square
    for other in setup.mat.neighbours[scene if leads else cat.square]:
        walls += tiles[other] == WALL
    places: tuple[str, ...] = ()
    for other in setup.mat.around[scene]:
        place = tiles[other] and place_of(tiles[other])
        if place and place in traits.fighting_places and place not in places:
            places += (place,)
    return Context(
        traits, dungeon.boss_id, fight.monster, fight.wandering, len(fight.fighters) - 1, fight.answer,
        dungeon.cracks, places, len(dungeon.wanderers) - fight.wandering,
        seat, leads, walls, cat.companions, setup.level_at(cat.xp), cat.fish, cat.stress, cat.knacks,
        dungeon.steps * leads, len(cat.tricks), len(cat.weapons), dungeon.candles, dungeon.tokens,
    )  # fmt: skip


def contexts_of(dungeon: Dungeon, fight: Fight, square: int | None = None) -> tuple[Context, ...]:
    """One for each fighter."""
    found: tuple[Context, ...] = ()
    for seat in fight.fighters:
        found += (context_of(dungeon, fight, seat, square),)
    return found


class ConditionRule(NamedTuple):
    holds: Callable[[Context], bool]
    personal: bool  # it asks for more than the shared fields, so it cannot change what all the fighters must reach
    words: Callable[[], str]
    signs: Signs


@cache
def condition(name: Condition) -> ConditionRule:
    match name:
        case "boss":
            return ConditionRule(lambda it: it.monster is None, False, lambda: _("against the boss"), pictures("boss"))
        case "monster":
            return ConditionRule(
                lambda it: it.monster is not None, False, lambda: _("against a monster"), pictures("monster")
            )
        case "wanderer":
            return ConditionRule(lambda it: it.wandering, False, lambda: _("against a wanderer"), pictures("wanderer"))
        case "leader":
            return ConditionRule(lambda it: it.leads, True, lambda: _("in your own fight"), ())
        case "helper":
            return ConditionRule(lambda it: not it.leads, True, lambda: _("when you help"), pictures("help"))
        case "calm":
            return ConditionRule(lambda it: not it.stress, True, lambda: _("with no stress"), pictures("calm"))
        case "frazzled":
            return ConditionRule(
                lambda it: it.stress >= it.traits.setup.numbers.frazzled,
                True,
                lambda: _("with high stress"),
                pictures("stress"),
            )
        case "broke":
            return ConditionRule(lambda it: not it.fish, True, lambda: _("with no fish"), pictures("no-fish"))
        case "dark":
            return ConditionRule(
                lambda it: not it.candles, True, lambda: _("with every candle out"), pictures("candle-out")
            )
        case _:
            assert_never(name)


class CounterRule(NamedTuple):
    measure: Callable[[Context, Stat], int]
    personal: bool
    words: Callable[[int], str]  # with a place for {count}
    signs: Signs
    by_stat: bool = False  # it counts a bonus to the same stat, so that adding it again multiplies it
    threshold: Callable[[int], str] | None = None  # the words where it counts only once


@cache
def counter(name: Counter) -> CounterRule:
    match name:
        case "fish":
            return CounterRule(
                lambda it, _stat: it.fish,
                True,
                lambda n: ngettext("for each fish", "for every {count} fish", n),
                pictures("fish"),
                threshold=lambda n: ngettext("with a fish", "with {count} fish or more", n),
            )
        case "stress":
            return CounterRule(
                lambda it, _stat: it.stress,
                True,
                lambda n: ngettext("for each stress", "for every {count} stress", n),
                pictures("stress"),
                threshold=lambda n: ngettext("with any stress", "with {count} stress or more", n),
            )
        case "levels":
            return CounterRule(
                lambda it, _stat: it.level - 1,
                True,
                lambda n: ngettext("for each level gained", "for every {count} levels gained", n),
                pictures("level"),
            )
        case "helpers":
            return CounterRule(
                lambda it, _stat: it.helpers,
                False,
                lambda n: ngettext("for each cat that helps", "for every {count} cats that help", n),
                pictures("help"),
            )
        case "walls":
            return CounterRule(
                lambda it, _stat: it.walls,
                True,
                lambda n: ngettext("for each wall beside you", "for every {count} walls beside you", n),
                pictures("wall"),
                threshold=lambda n: ngettext("beside a wall", "beside {count} walls or more", n),
            )
        case "companion-bonus":
            return CounterRule(
                _companion_bonus,
                True,
                lambda n: ngettext("for each point from companions", "for every {count} points from companions", n),
                pictures("companion"),
                by_stat=True,
            )
        case "steps":
            return CounterRule(
                lambda it, _stat: it.steps,
                True,
                lambda n: ngettext("for each step left", "for every {count} steps left", n),
                pictures("speed"),
                threshold=lambda n: ngettext("with a step left", "with {count} or more steps left", n),
            )
        case "tricks":
            return CounterRule(
                lambda it, _stat: it.tricks,
                True,
                lambda n: ngettext("for each trick that you hold", "for every {count} tricks that you hold", n),
                pictures("trick"),
                threshold=lambda n: ngettext("while you hold a trick", "while you hold {count} tricks or more", n),
            )
        case "weapons":
            return CounterRule(
                lambda it, _stat: it.weapons,
                True,
                lambda n: ngettext("for each weapon that you carry", "for every {count} weapons that you carry", n),
                pictures("weapon"),
                threshold=lambda n: ngettext("while you carry a weapon", "while you carry {count} weapons or more", n),
            )
        case "companions":
            return CounterRule(
                lambda it, _stat: len(it.companions),
                True,
                lambda n: ngettext("for each companion", "for every {count} companions", n),
                pictures("companion"),
                threshold=lambda n: ngettext("with a companion", "with {count} companions or more", n),
            )
        case "candles":
            return CounterRule(
                lambda it, _stat: it.candles,
                True,
                lambda n: ngettext("for each lit candle", "for every {count} lit candles", n),
                pictures("candle"),
                threshold=lambda n: ngettext("with a lit candle", "with {count} or more lit candles", n),
            )
        case "tokens":
            return CounterRule(
                lambda it, _stat: it.tokens,
                True,
                lambda n: ngettext("for each of the boss’s tokens", "for every {count} of the boss’s tokens", n),
                pictures("token"),
                threshold=lambda n: ngettext("once the boss has a token", "once the boss has {count} tokens", n),
            )
        case "wanderers":
            return CounterRule(
                lambda it, _stat: it.wanderers,
                False,
                lambda n: ngettext("for each wanderer elsewhere", "for every {count} wanderers elsewhere", n),
                pictures("wanderer"),
            )
        case _:
            assert_never(name)


def _companion_bonus(context: Context, stat: Stat) -> int:
    """What is printed on the cat's companions."""
    total = 0
    for companion in context.companions:
        total += context.traits.setup.cards[companion].bonus.get(stat, 0)
    return total


def applies(trait: Modifier | Trigger, context: Context) -> bool:
    for name in trait.when:
        if not condition(name).holds(context):
            return False
    return trait.against is None or trait.against == context.monster


def amount(modifier: Modifier, context: Context, stat: Stat) -> int:
    """What a modifier that applies adds."""
    for name, every in modifier.per.items():
        times = counter(name).measure(context, stat) // every
        return modifier.add * (times if modifier.max is None or times < modifier.max else modifier.max)
    return modifier.add
