"""The camp at the mouth of the cave: glory becomes fish, each hero teams up with a cat, and each pair shops."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Literal

from game.caverns.piles import without
from game.caverns.setup import Kit, Pile
from game.caverns.setup import Setup as CavernsSetup
from game.core import Action, Log
from game.island.position import IslandPosition
from game.voyage import events
from game.voyage.actions import Draw, Pack, Ready, TeamUp
from game.voyage.setup import Setup

Phase = Literal["boss", "islands", "cat", "shelf", "shop", "caverns"]  # "boss" and "shelf" are chance's


@dataclass(frozen=True, slots=True)
class Camp:
    """What joins the two games. Field names are part of the save format."""

    cats: tuple[str | None, ...]
    kits: tuple[Kit, ...]
    phase: Phase = "boss"
    boss: str | None = None
    seat: int = 0  # that is choosing or shopping
    shelf: tuple[str, ...] = ()

    @staticmethod
    def opening(setup: Setup) -> "Camp":
        return Camp(setup.wishes, (Kit(),) * setup.seats)

    @property
    def kit(self) -> Kit:
        return self.kits[self.seat]

    def with_cat(self, seat: int, cat: str) -> "Camp":
        return replace(self, cats=(*self.cats[:seat], cat, *self.cats[seat + 1 :]))

    def with_purchase(self, seat: int, card: str, price: int) -> "Camp":
        kit = Kit(self.kits[seat].fish - price, (*self.kits[seat].cards, card))
        shelf = without(self.shelf, card) if card in self.shelf else self.shelf
        return replace(self, kits=(*self.kits[:seat], kit, *self.kits[seat + 1 :]), shelf=shelf)


def queue(island: IslandPosition) -> list[int]:
    """Whoever did worst on the islands has the first pick."""
    places = island.places()
    return sorted(range(len(places)), key=lambda seat: -places[seat])


def left_in(setup: Setup, camp: Camp, pile: Pile) -> tuple[str, ...]:
    packed = Counter(card for kit in camp.kits for card in kit.cards)
    return tuple((Counter(setup.caverns.piles[pile]) - packed).elements())


def free_cats(setup: Setup, camp: Camp) -> list[str]:
    return [cat for cat in setup.cats if cat not in camp.cats]


def wares(setup: Setup, camp: Camp) -> list[str]:
    """The companions of the packs are to be had only below."""
    companions = dict.fromkeys(left_in(setup, camp, "companions"))
    return [*camp.shelf, *(name for name in companions if not setup.caverns.cards[name].pack)]


def refusal(setup: Setup, camp: Camp, ware: str) -> Literal["too-dear", "no-room"] | None:
    cards = setup.caverns.cards
    companions = sum(cards[card].type == "companion" for card in camp.kit.cards)
    if cards[ware].type == "companion" and companions >= setup.caverns.numbers.most_companions:
        return "no-room"
    return "too-dear" if cards[ware].price > camp.kit.fish else None


def actions(setup: Setup, camp: Camp) -> list[Action]:
    if camp.phase == "cat":
        return [*map(TeamUp, free_cats(setup, camp))]
    if camp.phase == "shop":
        return [*(Pack(ware) for ware in wares(setup, camp) if not refusal(setup, camp, ware)), Ready()]
    return []


def lots(setup: Setup, camp: Camp) -> list[str]:
    """What chance may draw. A treat would be wasted on a cat that has yet to set out, so the shelf has none."""
    if camp.phase == "boss":
        return sorted(setup.caverns.bosses)
    if camp.phase != "shelf":
        return []
    cards = (setup.caverns.cards[card] for card in left_in(setup, camp, "loot") if card not in camp.shelf)
    return sorted({card.id for card in cards if card.price and card.type != "treat"})


def arrive(setup: Setup, camp: Camp, island: IslandPosition, log: Log) -> Camp:
    purses = setup.exchange.purses(island)
    if log is not None:
        log.append(events.GloryExchanged(purses))
    return _next_cat(setup, replace(camp, kits=tuple(map(Kit, purses))), queue(island), log)


def apply(setup: Setup, camp: Camp, island: IslandPosition, move: object, log: Log) -> Camp:
    seat, told = camp.seat, [] if log is None else log
    match move:
        case Draw(boss) if camp.phase == "boss":
            told.append(events.BossSighted(boss))
            return replace(camp, boss=boss, phase="islands")
        case Draw(card):
            return _fill_shelf(setup, replace(camp, shelf=(*camp.shelf, card)), log)
        case TeamUp(cat):
            told.append(events.TeamedUp(seat, cat))
            return _next_cat(setup, camp.with_cat(seat, cat), queue(island), log)
        case Pack(card):
            price = setup.caverns.cards[card].price
            told.append(events.Packed(seat, card, price))
            return camp.with_purchase(seat, card, price)
    order = queue(island)
    if seat != order[-1]:
        return _fill_shelf(setup, replace(camp, seat=order[order.index(seat) + 1], shelf=()), log)
    told.append(events.Descended())
    return replace(camp, phase="caverns", shelf=())


def _next_cat(setup: Setup, camp: Camp, order: Sequence[int], log: Log) -> Camp:
    """People choose before bots, so that no child loses a favourite cat to one."""
    if alone := [seat for seat in order if camp.cats[seat] is None]:
        return replace(camp, phase="cat", seat=min(alone, key=lambda seat: seat not in setup.caverns.people))
    return _fill_shelf(setup, replace(camp, seat=order[0]), log)


def _fill_shelf(setup: Setup, camp: Camp, log: Log) -> Camp:
    camp = replace(camp, phase="shelf")
    if len(camp.shelf) < setup.shelf and lots(setup, camp):
        return camp
    if log is not None:
        log.append(events.ShelfFilled(camp.seat, camp.shelf))
    return replace(camp, phase="shop")


def caverns_setup(setup: Setup, camp: Camp) -> CavernsSetup:
    """An ordinary game in the caverns, for the party as it is equipped now. Every seat must have its cat."""
    caverns = setup.caverns
    piles: tuple[Pile, ...] = ("loot", "companions")
    return replace(
        caverns,
        classes=tuple(setup.cats[cat] for cat in camp.cats if cat),
        bosses={name: boss for name, boss in caverns.bosses.items() if name == camp.boss},
        piles=caverns.piles | {pile: left_in(setup, camp, pile) for pile in piles},
        kits=camp.kits,
    )
