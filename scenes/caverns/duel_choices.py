"""The two questions that every roll may ask: which weapon before it, and which card after it."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from fractions import Fraction
from functools import partial
from operator import ge

from game.caverns import boss, effects, fights, modifiers, odds, preview
from game.caverns.actions import KeepRoll, PlayTrick, Wield
from game.caverns.dungeon import Dungeon
from game.caverns.traits import describe
from game.caverns.traits.filters import Context, context_of
from game.caverns.traits.index import index_of
from game.caverns.traits.shapes import Modifier, Stat, Trait, Trigger, Use
from game.caverns.traits.uses import payment
from game.core import Action
from game.language import _
from scenes.caverns import signs
from scenes.caverns.choices import Choice
from scenes.caverns.party import Party
from scenes.caverns.question import UNDECIDED, Question
from scenes.ui.widgets import Either, Icon, Item, Row


def which_weapon(party: Party, needs: Mapping[Stat, int], play: Callable[[Action], None]) -> Question:
    shown, setup, fight = party.shown, party.setup, party.shown.battle
    context, question = context_of(shown, fight, shown.to_act), Question(suggests=True, ranked=True)
    armed = {weapon: replace(fight, weapons=(*fight.weapons, weapon)) for weapon in fights.weapon_choices(shown)}
    chances = {weapon: odds.chances(shown, it) for weapon, it in armed.items()}
    for weapon in _best_first(chances, context):
        useful = {stat: n for stat, n in modifiers.weapon_bonus(context, weapon).items() if stat in needs}
        row, take = signs.bonuses(useful) or ["+0"], partial(play, Wield(weapon))
        hits = None if fight.monster else chances[weapon].by_stat
        choice = Choice(f"wield-{weapon}", ["paws"], _("Bare paws"), row, take, chances[weapon].win, hits=hits)
        if weapon:
            card = setup.cards[weapon]
            note = [item for trait in card.traits for item in _weapon_note(shown, context, weapon, trait, needs)]
            picture = signs.picture_of(setup, weapon)
            tip: Row = [Icon(picture), signs.rules(card.traits, setup)]
            choice = replace(choice, pictures=[picture], title=_(card.name), note=note, tip=tip if note else ())
        question.add(choice, (shown, armed[weapon]))
        question.previews.setdefault(UNDECIDED, (shown, armed[weapon]))  # the first is the golden one
    near = fights.helpers(shown, shown.cat.square) if fight.monster and len(fight.fighters) == 1 else []
    if near:
        question.prompt = [_("Choose a weapon. Then you may ask:"), *map(party.icon, near)]
    elif len(question.choices) == 1:
        question.prompt = [_("Ready? Take it, and roll!"), Icon("die")]
    elif fight.monster:
        question.prompt = [_("Choose a weapon"), Icon("die")]
    else:  # the bars before these were for the whole fight
        question.prompt = [_("Choose a weapon. The bars are for this roll, before cards"), Icon("die")]
    return question


def _best_first(chances: Mapping[str | None, odds.Chances], context: Context) -> list[str | None]:
    """By their odds, but those come last that do nothing else and are no better in any stat than one before them."""

    def rank(weapon: str | None) -> tuple[Fraction, Fraction | int, int]:
        it = chances[weapon]
        return it.win, sum(it.by_stat.values()), sum(modifiers.weapon_bonus(context, weapon).values())

    def is_plain(weapon: str | None) -> bool:
        traits = context.traits.setup.cards[weapon].traits if weapon else ()
        return all(isinstance(it, Modifier) or _is_idle(it, context) for it in traits)

    def is_outclassed(weapon: str | None) -> bool:
        rivals = (chances[it].passes for it in ranked[: ranked.index(weapon)] if is_plain(it))
        return is_plain(weapon) and any(all(map(ge, passes, chances[weapon].passes)) for passes in rivals)

    ranked = sorted(chances, key=rank, reverse=True)
    return sorted(ranked, key=is_outclassed)


def _is_idle(trait: Trait, context: Context) -> bool:
    """The boss is no monster, so beating it fires nothing."""
    return isinstance(trait, Trigger) and trait.on == "won" and context.monster is None


def _weapon_note(shown: Dungeon, context: Context, weapon: str, trait: Trait, needs: Mapping[Stat, int]) -> Row:
    """What a trait comes to in this very fight. Its pictures are grey if that is nothing."""
    match trait:
        case Modifier():
            parts = (it for it in modifiers.bonus_parts(context, weapon) if it.owner.id == weapon and it.trait == trait)
            added = max((it.amounts.get(stat, 0) for it in parts for stat in needs), key=abs, default=0)
            row: Row = [
                Icon(describe.emblem(trait).name),
                Icon("arrow"),
                Icon(trait.stat or "die"),
                signs.signed(added),
            ]
            return row if added else _greyed(row)
        case Use():
            if wins := shown.cats[context.seat].resting.count(weapon):
                return [Icon("recharge"), Either((_("Resting"),), (Icon("nap"),)), Icon("win"), str(wins)]
            row = [Icon("trick"), *signs.traits([trait])]
            return row if weapon in fights.playable(shown, shown.battle, context.seat, weapon) else _greyed(row)
        case Trigger():
            row = signs.traits([trait])
            if any(it.kind == "lose-weapon" for it in trait.do):
                return [Icon("warning"), Either((_("Can break"),), tuple(it for it in row if isinstance(it, Icon)))]
            return _greyed(row) if _is_idle(trait, context) else row


def _greyed(row: Row) -> list[Item]:
    return [replace(it, grey=True) if isinstance(it, Icon) else it for it in row]


def which_card(party: Party, play: Callable[[Action], None]) -> Question:
    shown, setup, fight = party.shown, party.setup, party.shown.battle
    # With another stat failed too, a card cannot win the roll: it can only soften the loss.
    spared = boss.tokens_for(len(fight.fighters), 1)
    softens: Row = [Icon("stress"), "−1"] if fight.monster else [Icon("token"), signs.signed(-spared)]
    wins = len(fight.failed) == 1
    question = Question(
        [_("Play a card to win the roll?")] if wins else [_("The roll is lost, but a card could spare you:"), *softens]
    )
    for trick, chance in odds.trick_odds(shown).items():
        card = setup.cards[trick.card]
        cracks = not (wins or fight.monster) and effects.cracked(setup, shown.cracks, [trick.stat]) != shown.cracks
        row = [Icon(trick.stat), *_change(shown, trick), *[Icon("crack")] * cracks]
        name, picture = f"trick-{card.id}-{trick.stat}", signs.picture_of(setup, card.id)
        choice = Choice(
            name, [picture], _(card.name), row, partial(play, trick),
            chance if wins or chance < 1 else None, previews=True, note=_cost(shown, card.id),
            tip=[_(card.name), Icon("trick"), signs.rules([index_of(setup).uses[card.id]], setup)],
        )  # fmt: skip
        question.add(choice)
    question.way_out = Choice("keep", ["blocked"], _("Keep my cards"), (), partial(play, KeepRoll()))
    return question


def _change(shown: Dungeon, trick: PlayTrick) -> Row:
    """What the card would do to this very die."""
    change, (before, after) = index_of(shown.setup).changes[trick.card], preview.die_with(shown, trick)
    row: list[Item] = [Icon("reroll")] if change.again else []
    row += [str(before.value), Icon("flip"), str(after.value)] if change.flips else []
    row += [Icon("carry")] if change.carries else []
    return [*row, signs.signed(after.bonus - before.bonus)] if after.bonus != before.bonus else row


def _cost(shown: Dungeon, card: str) -> Row:
    use = index_of(shown.setup).uses[card]
    row = [*signs.effects(payment(use.cost))]
    if shown.setup.cards[card].type == "trick":
        return [Icon("trick"), signs.signed(-1), *row]
    return [*row, Icon("recharge"), str(use.recharge)] if use.recharge else row
