"""What cards, monsters and bosses do, in pictures, for a child who cannot read them."""

from collections.abc import Iterable, Mapping

from game.caverns.cards import Boss, Card, CatClass, Effect, Monster, Stat
from game.caverns.dungeon import FISH
from game.caverns.setup import Setup
from game.caverns.sums import Part
from game.language import _
from scenes.ui.widgets import Icon, Row

_SOURCES = {"companions": "companion", "hunter": "monster", "twist": "boss", "zone": "depth", "printed": "monster"}
_SOURCES |= {"show-off": "help", "crowd": "together", "grudge": "challenges/grudges"}
_ABILITIES = {"hunter": "monster", "fury": "stress"}


def signed(amount: int) -> str:
    return f"+{amount}" if amount >= 0 else f"−{-amount}"


def stat_name(stat: Stat) -> str:
    return {"dx": _("Quick (DX)"), "st": _("Strong (ST)"), "mg": _("Magic (MG)")}[stat]


def die_name(sides: int) -> str:
    return _("d{sides}").format(sides=sides)


def picture_of(setup: Setup, item: str) -> str:
    if item == FISH:
        return "icons/fish"
    return f"{'companions' if setup.cards[item].type == 'companion' else 'loot'}/{item}"


def needs(numbers: Mapping[Stat, int]) -> Row:
    return [item for stat, number in numbers.items() for item in (Icon(stat), str(number))]


def bonuses(amounts: Mapping[Stat, int]) -> Row:
    if len(amounts) > 1 and len(same := set(amounts.values())) == 1:
        return [*map(Icon, amounts), signed(same.pop())]
    return [item for stat, amount in amounts.items() for item in (Icon(stat), signed(amount))]


def effects(changes: Iterable[Effect]) -> Row:
    row: list[Icon | str] = []
    for effect in changes:
        row += [Icon("together"), Icon("stress")] if effect.kind == "party-stress" else [Icon(effect.kind)]
        row.append(signed(effect.amount))
    return row


def card(it: Card) -> Row:
    row = [*bonuses(it.bonus), *effects(it.effects)]
    row += [Icon("reach")] * it.reach
    row += [Icon("reroll")] if it.reroll else [Icon("die")] if it.plus else []
    return [*row, signed(it.plus)] if it.plus else row


def card_in_full(it: Card) -> Row:
    favourite = (Icon(f"monsters/{it.favourite}"), *bonuses(it.favourite_bonus)) if it.favourite else ()
    return [_(it.name), *card(it), *favourite]


def quirk(setup: Setup, monster: Monster) -> Row:
    """Empty for a monster with nothing special."""
    if monster.quirk == "slippery":
        return [Icon("paws"), _("Bare paws only")]
    if monster.quirk == "show-off":
        return [Icon("help"), _("{bonus} against two cats").format(bonus=signed(setup.numbers.show_off))]
    return [_("If you lose:"), *effects(monster.penalty)] if monster.penalty else []


def twist(boss: Boss) -> Row:
    it = boss.twist
    rows: dict[str, Row] = {
        "swallow": [Icon("weapon"), Icon("arrow"), Icon(f"faces/boss-{boss.id}")],
        "calm": [Icon("calm"), Icon("arrow"), Icon("die"), signed(it.amount)],
        "friends": [Icon("companion"), "×2"],
        "greedy": [Icon("fish"), str(it.per), Icon("arrow"), Icon("die"), _("+1…{most}").format(most=it.amount)],
    }
    return rows[it.kind]


def abilities(cat_class: CatClass) -> Row:
    return [Icon(_ABILITIES.get(kind, kind)) for kind in cat_class.abilities]


def parts(summed: Iterable[Part]) -> Row:
    return [item for part in summed for item in (Icon(_SOURCES.get(part.source, part.source)), signed(part.amount))]
