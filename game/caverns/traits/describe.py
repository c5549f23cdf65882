"""Traits in words and in pictures, put together from those of their primitives."""

from collections.abc import Iterable, Mapping
from typing import assert_never

from game.caverns.cards import Monster
from game.caverns.effects import effect_rule
from game.caverns.traits.filters import condition, counter
from game.caverns.traits.hooks import hook
from game.caverns.traits.quantities import quantity
from game.caverns.traits.shapes import Effect, Modifier, Picture, Signs, Stat, Trait, Trigger, Use, pictures, signed
from game.caverns.traits.uses import die_effect, payment, price_words
from game.language import _, composed, ngettext

_THEN = pictures("arrow")


def stat_name(stat: Stat) -> str:
    return {"dx": _("Quick (DX)"), "st": _("Strong (ST)"), "mg": _("Magic (MG)")}[stat]


def words(traits: Iterable[Trait], monsters: Mapping[str, Monster]) -> str:
    """A sentence for each trait."""
    traits = tuple(traits)
    return composed(lambda: " ".join(_sentence(*_clauses(trait, monsters)) for trait in traits))


def signs(trait: Trait) -> Signs:
    """What it waits for, an arrow, and what it does."""
    cause, result = _causes(trait), _results(trait)
    return (*cause, *_THEN, *result) if cause and result else cause + result


def emblem(trait: Trait) -> Picture:
    """The one picture that says most about it."""
    return next(sign for sign in (*_causes(trait), *_results(trait)) if isinstance(sign, Picture))


def effect_signs(effects: Iterable[Effect]) -> Signs:
    row: Signs = ()
    for effect in effects:
        rule = effect_rule(effect.kind)
        row += (*rule.signs, signed(effect.amount)) if len(rule.values) > 1 else rule.signs
    return row


def _sentence(causes: list[str], results: list[str]) -> str:
    when, what = ", ".join(filter(None, causes)), ", ".join(results)
    text = _("{when}: {what}.").format(when=when, what=what) if when else f"{what}."
    return text[0].upper() + text[1:]


def _clauses(trait: Trait, monsters: Mapping[str, Monster]) -> tuple[list[str], list[str]]:
    if isinstance(trait, Use):
        first, *others = trait.do
        results = [die_effect(first.kind).words().format(amount=signed(first.amount))]
        for it in others:  # they fall on the same die
            more = _("and add {amount} to it") if it.kind == "add" else die_effect(it.kind).words()
            results.append(more.format(amount=it.amount if it.kind == "add" else signed(it.amount)))
        prices = [price_words(name, amount) for name, amount in trait.cost.items()]
        if trait.recharge:
            rests = ngettext("then it rests until your next win", "then it rests for {count} wins", trait.recharge)
            results.append(rests.format(count=trait.recharge))
        return [_("after a roll"), *prices], results
    causes = [condition(name).words() for name in trait.when]
    if trait.against:
        causes.append(_("against {monster}").format(monster=_(monsters[trait.against].name)))
    match trait:
        case Trigger(on="won", when=("wanderer",), against=None):
            return [_("when you beat a wanderer")], effect_words(trait.do)
        case Trigger(on="won", when=("leader",), against=None):
            return [_("if you win, unless you only helped")], effect_words(trait.do)
        case Trigger(on="roll-lost", when=("leader",), against=None):
            return [_("if you lose, unless you only helped")], effect_words(trait.do)
        case Trigger(on="roll-lost", when=("monster",), against=None):
            return [_("if you lose to a monster")], effect_words(trait.do)
        case Trigger():
            return [*causes, hook(trait.on).words().format(value=trait.value)], effect_words(trait.do)
        case Modifier():
            amount = signed(trait.add) if trait.to is None else str(trait.to)
            result = quantity(trait.modify).words().format(amount=amount)
            if _multiplies(trait) and trait.add == 1:
                return causes, [_("your companions’ points count twice")]
            if trait.stat and trait.modify == "roll":
                result = _("{amount} on {stat}").format(amount=amount, stat=stat_name(trait.stat))
            elif trait.stat:
                result = _("{change}, for {stat} only").format(change=result, stat=stat_name(trait.stat))
            for name, every in trait.per.items():
                if trait.max == 1 and (threshold := counter(name).threshold):
                    return [*causes, threshold(every).format(count=every)], [result]
            causes += [counter(name).words(every).format(count=every) for name, every in trait.per.items()]
            limit = [] if trait.max is None else [_("up to {most}").format(most=signed(trait.add * trait.max))]
            return causes, [result, *limit]
        case _:
            assert_never(trait)


def effect_words(effects: Iterable[Effect]) -> list[str]:
    return [
        effect_rule(it.kind).words(it.amount).format(amount=signed(it.amount), count=abs(it.amount)) for it in effects
    ]


def _causes(trait: Trait) -> Signs:
    if isinstance(trait, Use):
        return effect_signs(payment(trait.cost))
    row = tuple(sign for name in trait.when for sign in condition(name).signs)
    row += pictures(f"monsters/{trait.against}") if trait.against else ()
    if isinstance(trait, Trigger):
        return (*row, *hook(trait.on).signs, *([str(trait.value)] if trait.value else ()))
    for name, every in trait.per.items():
        times = [f"×{1 + trait.add}"] if _multiplies(trait) else [str(every)] * (every > 1)
        row += (*counter(name).signs, *times)
    return row


def _results(trait: Trait) -> Signs:
    match trait:
        case Trigger():
            return effect_signs(trait.do)
        case Use():
            rules = [(die_effect(it.kind), it.amount) for it in trait.do]
            row = tuple(sign for rule, n in rules for sign in (*rule.signs, *[signed(n)] * rule.counted))
            return (*row, Picture("recharge"), str(trait.recharge)) if trait.recharge else row
        case Modifier():
            if _multiplies(trait):
                return ()
            rule = quantity(trait.modify)
            amount = signed(trait.add) if trait.to is None else str(trait.to)
            if trait.per and trait.max != 1:
                amount += "…" if trait.max is None else f"…{abs(trait.add) * trait.max}"
            return (*(pictures(trait.stat) if trait.stat else rule.signs), *[amount] * (len(rule.values) > 1))
        case _:
            assert_never(trait)


def _multiplies(modifier: Modifier) -> bool:
    """Whether it is best shown as a factor, as when companions count double."""
    plain = modifier.max is None and modifier.stat is None
    return plain and any(counter(name).by_stat and every == 1 for name, every in modifier.per.items())
