"""Events in pictures and words, for the prompt and the log."""

from collections import Counter
from collections.abc import Sequence

from game.caverns import events
from game.caverns.dungeon import Way
from game.caverns.mat import BLANK, DOOR, WALL, place_of, symbols_of
from game.core import Event
from game.hands import level_of
from game.language import _
from scenes.caverns import signs
from scenes.caverns.party import Party
from scenes.parts.helping_hand import hand_icon
from scenes.table.log import DieTally
from scenes.ui.widgets import Icon, Item, Row


def way_name(way: Way) -> str:
    return {"alone": _("Alone"), "neighbours": _("With neighbours"), "together": _("All together")}[way]


def line(event: Event, party: Party) -> Row:
    """Empty for an event that needs no words."""
    setup = party.setup

    def about(seat: int, message: str, *more: Item, **values: object) -> Row:
        return [party.icon(seat), message.format(name=party.name(seat), **values), *more]

    def with_card(seat: int, message: str, card: str, *more: Item) -> Row:
        return about(seat, message, Icon(signs.picture_of(setup, card)), *more, card=_(setup.cards[card].name))

    def monster(name: str, message: str) -> Row:
        return [Icon(f"monsters/{name}"), message.format(monster=_(setup.monsters[name].name))]

    def rumour(tile: str, message: str) -> Row:
        place = setup.places[place_of(tile) or ""]
        return [Icon(f"rumours/{place.id}"), message, _(place.name)]

    match event:
        case events.BossShown(boss):
            return [Icon(f"faces/boss-{boss}"), _("{boss} is waiting…").format(boss=_(setup.bosses[boss].name))]
        case events.OmenShown(omen):
            return [Icon(f"omens/{omen}"), _("Here is the omen."), _(setup.omens[omen].name)]
        case events.PacksDealt(packs):
            return [_("These packs of cards are in play."), *(Icon(f"packs/{pack}") for pack in packs)]
        case events.RumourHeard(tile=tile):
            return rumour(tile, _("A rumour!"))
        case events.RumourFaded(tile=tile):
            return rumour(tile, _("Too late!"))
        case events.RumourFound(seat, tile=tile):
            return [party.icon(seat), *rumour(tile, _("The rumour was true!"))]
        case events.KnacksOffered(seat):
            return about(seat, _("{name} may learn a knack"), Icon("knack"))
        case events.KnackLearned(seat, knack):
            return with_card(seat, _("{name} learns: {card}"), knack)
        case events.CardRested(seat, card, 0):
            return with_card(seat, _("Ready again: {card}"), card)
        case events.BossCracked(stat):
            return [Icon("boss"), _("The boss’s armour cracks!"), Icon(stat), Icon("crack")]
        case events.BossMoved(seat, name):
            move = next(it for it in party.shown.boss.moves if it.id == name)
            return [Icon(f"moves/{name}"), _("The boss makes its move!"), _(move.name), party.icon(seat)]
        case events.MoveAnswered(seat, name, answer):
            move = next(it for it in party.shown.boss.moves if it.id == name)
            return [party.icon(seat), _(move.answers[answer].text), *signs.traits(move.answers[answer].traits)]
        case events.GaveUp():
            return [Icon("give-up"), _("The cats go home")]
        case events.SpeedRolled(seat=seat, steps=steps):
            return about(seat, _("{name} rolls for speed:"), Icon("marks/paws"), str(steps))
        case events.Stepped(seat=seat):
            return about(seat, _("{name} walks"), Icon("mp"))
        case events.Napped(seat):
            return about(seat, _("{name} has a nap"), Icon("nap"))
        case events.WallRefused():
            return [Icon("wall"), _("That wall would block the way, so another tile is drawn")]
        case events.TileTurned(seat=seat, tile=tile):
            finds = {
                BLANK: _("{name} finds a quiet spot"),
                WALL: _("{name} finds a wall"),
                DOOR: _("{name} finds a cat door"),
            }
            icons = {WALL: ("wall",), DOOR: ("cat-door",)}.get(tile, symbols_of(tile))
            if place := setup.places.get(place_of(tile) or ""):
                return about(seat, _("{name} explores:"), Icon(f"places/{place.id}"), _(place.name))
            return about(seat, finds.get(tile, _("{name} explores:")), *map(Icon, icons))
        case events.DoorPlaced():
            return [Icon("cat-door"), _("The cat door has its other end")]
        case events.CardDrawn(seat, "treasures"):
            return [party.icon(seat), _("A treasure!"), Icon("treasure")]
        case events.Reshuffled():
            return [Icon("reroll"), _("An empty pile is shuffled again")]
        case events.OptionTaken(seat, card, option):
            taken = setup.events[card].options[option]
            words_of = {"event": _(setup.events[card].name), "option": _(taken.text)}
            return about(seat, _("{event}: {option}"), *signs.effects(taken.effects), **words_of)
        case events.StressChanged(seat=seat, change=change, cause=cause):
            why = {
                "push": _("{name} pushes on"),
                "help": _("{name} is worn out from helping"),
                "price": _("{name} makes an effort"),
                "wanderer": _("{name} is pestered by a monster"),
            }.get(cause, _("{name} is stressed") if change > 0 else _("{name} calms down"))
            return about(seat, why, Icon("stress"), signs.signed(change))
        case events.MeltedDown(seat):
            return about(seat, _("{name} has a meltdown!"), Icon("stress"))
        case events.FishChanged(seat=seat, change=change):
            return about(seat, _("{name}’s fish:"), Icon("fish"), signs.signed(change))
        case events.XpGained(seat=seat, levelled_up=True, level=level):
            return about(seat, _("{name} reaches level {level}!"), Icon("level"), level=level)
        case events.XpGained(seat=seat, change=change):
            return about(seat, _("{name}’s stars:"), Icon("xp"), signs.signed(change))
        case events.CandlesChanged(change=change):
            return [
                Icon("candle"),
                _("A candle burns out") if change < 0 else _("A candle is lit"),
                signs.signed(change),
            ]
        case events.TokensChanged(change=change, cause=cause):
            causes = {"dark": _("It is dark! The boss gains:"), "straggler": _("A wanderer cheers the boss on:")}
            usual = _("The boss gains:") if change > 0 else _("The boss loses:")
            return [causes.get(cause, usual), Icon("token"), str(abs(change))]
        case events.CardGained(seat, card):
            return with_card(seat, _("{name} gets: {card}"), card)
        case events.CardLost(seat, card, "swallowed"):
            return with_card(seat, _("Slurp! {name} loses: {card}"), card)
        case events.CardLost(seat, card, "dropped"):
            return with_card(seat, _("Oops! {name} drops: {card}"), card)
        case events.CardLost(seat, card, "broken"):
            return with_card(seat, _("Snap! {name} loses: {card}"), card)
        case events.CardLost(seat, card, "given"):
            return with_card(seat, _("{name} gives away: {card}"), card)
        case events.FightBegan(monster=name, needs=needs):
            return [*monster(name, _("{monster}!")), *signs.needs(needs)]
        case events.Wielded(seat, weapon):
            return (
                with_card(seat, _("{name} takes: {card}"), weapon)
                if weapon
                else about(seat, _("{name} uses bare paws"), Icon("paws"))
            )
        case events.HelpAsked(seat, helper):
            return about(seat, _("{name} asks {helper} for help"), party.icon(helper), helper=party.name(helper))
        case events.DiceRolled(dice=dice):
            best = {die.stat: max(other.total for other in dice if other.stat == die.stat) for die in dice}
            needs = {die.stat: die.need for die in dice}
            against = _("{total} of {need}")
            return [it for stat in best for it in (Icon(stat), against.format(total=best[stat], need=needs[stat]))]
        case events.HandLent(seat, stat, value):
            hand = Icon(hand_icon(level_of(setup.hands, seat)))
            return about(seat, _("A helping hand: {name} rolls a {value} again"), Icon(stat), hand, value=value)
        case events.TrickPlayed(seat, card, stat):
            return with_card(seat, _("{name} plays: {card}"), card, Icon(stat))
        case events.FightEnded(monster=str(name), won=won):
            return monster(name, _("{monster} gives up!") if won else _("{monster} gets away"))
        case events.FightEnded(won=won):
            return [Icon("boss"), _("The boss is beaten!") if won else _("Not quite!")]
        case events.MonsterStrolled(monster=name):
            return monster(name, _("{monster} wanders about"))
        case events.ShopOpened(seat):
            return about(seat, _("{name} calls the shop"), Icon("cat-shop"))
        case events.Bought(seat, card):
            return with_card(seat, _("{name} buys: {card}"), card)
        case events.Sold(seat, card):
            return with_card(seat, _("{name} sells: {card}"), card)
        case events.TradeProposed(seat, offer):
            gives, takes = (
                [Icon(signs.picture_of(setup, item)) for item in side] for side in (offer.gives, offer.takes)
            )
            return about(seat, _("{name} offers:"), *gives, Icon("trade"), *takes, party.icon(offer.partner))
        case events.TradeClosed(offer=offer, result="agreed" | "declined" as result):
            return line(events.Voted(offer.partner, result == "agreed"), party)
        case events.Voted(seat, True):
            return about(seat, _("{name} says yes!"), Icon("thumbs-up"))
        case events.Voted(seat, False):
            return about(seat, _("{name} says no, thank you"), Icon("thumbs-down"))
        case events.BossAppeared(bonus=bonus):
            return [Icon("boss"), _("The boss comes out! This zone gives it:"), *signs.bonuses(bonus)]
        case events.WayChosen(seat, way):
            return about(seat, _("{name} chooses: {way}"), Icon(way), way=way_name(way))
        case events.GameEnded(won):
            return [Icon("crown"), _("The cats win!")] if won else [Icon("nap"), _("The boss wins this time")]
    return []


def log_lines(history: Sequence[Event], party: Party) -> list[Row]:
    lines: list[Row] = []
    for previous, event in zip((None, *history), history, strict=False):
        if isinstance(event, events.Stepped) and isinstance(previous, events.Stepped):
            lines[-1] = [*lines[-1], Icon("mp")]  # a walk is one line
        elif row := line(event, party):
            lines.append(row)
    return lines


def tallies(history: Sequence[Event]) -> list[DieTally]:
    counts: Counter[tuple[int, int]] = Counter()
    first_tries: dict[tuple[int, str], int] = {}
    for event in history:
        if isinstance(event, events.SpeedRolled):
            counts[event.sides, event.value] += 1
        elif isinstance(event, events.HandLent):
            first_tries[event.seat, event.stat] = event.value
        elif isinstance(event, events.DiceRolled):
            for die in (event.dice[n] for n in event.thrown):
                counts[die.sides, die.value] += 1
                counts[die.sides, first_tries.pop((die.seat, die.stat), 1)] += die.second_try
    return [
        DieTally(signs.die_name(sides), [(str(n), counts[sides, n]) for n in range(1, sides + 1)], f"die-{sides}")
        for sides in sorted({sides for sides, _value in counts})
    ]
