"""What cards, monsters and bosses do, in pictures, for a child who cannot read them."""

from collections.abc import Iterable, Mapping

from game.caverns.cards import Answer, Card, CatClass
from game.caverns.dungeon import FISH
from game.caverns.setup import Setup
from game.caverns.traits import describe
from game.caverns.traits.shapes import Effect, Modifier, Picture, Signs, Stat, Trait, Trigger
from game.caverns.traits.shapes import signed as signed
from game.caverns.traits.uses import payment
from game.language import _
from maps.caverns import tables
from scenes.ui.widgets import Either, Icon, Item, Row

_FOLDERS = {"companion": "companions", "knack": "knacks"}


def die_name(sides: int) -> str:
    return _("d{sides}").format(sides=sides)


def die(sides: int) -> Either:
    return Either((die_name(sides),), (Icon(f"die-{sides}"),))


def picture_of(setup: Setup, item: str) -> str:
    if item == FISH:
        return "icons/fish"
    return f"{_FOLDERS.get(setup.cards[item].type, 'loot')}/{item}"


def needs(numbers: Mapping[Stat, int]) -> Row:
    return [item for stat, number in numbers.items() for item in (Icon(stat), str(number))]


def bonuses(amounts: Mapping[Stat, int]) -> Row:
    if len(amounts) > 1 and len(same := set(amounts.values())) == 1:
        return [*map(Icon, amounts), signed(same.pop())]
    return [item for stat, amount in amounts.items() for item in (Icon(stat), signed(amount))]


def _row(signs: Signs) -> list[Icon | str]:
    return [Icon(sign.name) if isinstance(sign, Picture) else sign for sign in signs]


def effects(changes: Iterable[Effect]) -> Row:
    return _row(describe.effect_signs(changes))


def traits(listed: Iterable[Trait]) -> list[Item]:
    return [item for trait in listed for item in _trait(trait)]


def _trait(trait: Trait) -> Row:
    """What is counted, as in "for every 6 fish, +1 up to 3", is a sum that a non-reader gets as "fish, more"."""
    row = _row(describe.signs(trait))
    if isinstance(trait, Modifier) and trait.modify == "need" and trait.stat:  # or it would read as a bonus
        row[row.index(Icon(trait.stat))] = Icon(f"fight/shield-{trait.stat}")
    if not isinstance(trait, Modifier) or not trait.per or trait.max == 1:
        return row
    pictures = (*(it for it in row if isinstance(it, Icon)), Icon("plus" if trait.add > 0 else "minus"))
    return [Either(tuple(row), pictures)]


def rules(listed: Iterable[Trait], setup: Setup | None = None) -> str:
    """The same in words. A game in progress has its own monsters for them to name."""
    return describe.words(listed, setup.monsters if setup else tables.monsters())


def printed(it: Card) -> Row:
    """What a card gives besides its traits."""
    return [*bonuses(it.bonus), *[Icon("reach")] * it.reach]


def card(it: Card) -> Row:
    return [*printed(it), *traits(it.traits)]


def card_in_brief(it: Card) -> Row:
    """For a button. Beside a bonus there is room for one picture of each trait."""
    return [*printed(it), *emblems(it.traits)] if it.bonus else card(it)


def card_at_a_glance(it: Card) -> Row:
    """For a child. Beside a bonus, a rule is only hinted at: a warning if the card can be lost, or else an eye."""
    if not it.bonus:
        return card(it)
    can_break = any(done.kind == "lose-weapon" for rule in it.traits if isinstance(rule, Trigger) for done in rule.do)
    return [*bonuses(it.bonus), *[Icon("warning" if can_break else "eye")] * bool(it.traits or it.reach)]


def card_text(it: Card, setup: Setup | None = None) -> str:
    return _(it.text) or rules(it.traits, setup)


def card_in_full(setup: Setup, name: str) -> Row:
    it = setup.cards[name]
    return [_(it.name), *card(it), *([rules(it.traits, setup)] if it.traits else [])]


def emblems(listed: Iterable[Trait]) -> Row:
    return [Icon(name) for name in dict.fromkeys(describe.emblem(trait).name for trait in listed)]


def abilities(cat_class: CatClass) -> Row:
    return emblems(cat_class.traits)


def answer(it: Answer) -> Row:
    """Its price, and what it changes in the roll."""
    given = (Icon(it.gives), signed(-it.count)) if it.gives else ()
    return [*effects(payment(it.cost)), *given, *traits(it.traits)]
