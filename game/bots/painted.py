"""At the voyage's camp, bots and hints leave a painted cat to the player who painted it, though the rules do not."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import partial

from game.bots import Bot, Thinking, voyage
from game.core import Action
from game.looks import Coat
from game.luck import Luck
from game.seats import Seat
from game.voyage.actions import TeamUp
from game.voyage.camp import Camp, free_cats
from game.voyage.position import VoyageView
from game.voyage.setup import Setup


def painters(seats: Sequence[Seat], camp: Camp, cat: str) -> list[int]:
    """The seats that have painted a cat and have yet to team up, beginning with the one that is choosing."""
    found = (n for n, seat in enumerate(seats) if camp.cats[n] is None and seat.look.coat(cat) != Coat(cat))
    return sorted(found, key=lambda n: n != camp.seat)


def fair_cats(setup: Setup, camp: Camp, seats: Sequence[Seat]) -> list[str]:
    """The free cats to choose from: if possible none that another has painted, then the chooser's own. Never empty."""

    def rank(cat: str) -> tuple[bool, bool]:
        theirs = painters(seats, camp, cat)
        return any(n != camp.seat for n in theirs), camp.seat not in theirs

    ranks = {cat: rank(cat) for cat in free_cats(setup, camp)}
    return [cat for cat in ranks if ranks[cat] == min(ranks.values())]


def advise(setup: Setup, camp: Camp, seats: Sequence[Seat]) -> Action:
    if camp.phase == "cat":
        meant = {*fair_cats(setup, camp, seats), *camp.cats}
        setup = replace(setup, cats={name: cat for name, cat in setup.cats.items() if name in meant})
    return voyage.advise(setup, camp)


def considerate(bots: Mapping[str, Bot], seats: Callable[[], Sequence[Seat]]) -> dict[str, Bot]:
    """Wraps the bots so that they keep to `fair_cats`. Where no cat is painted, nothing changes."""

    def play(bot: Bot, view: VoyageView, luck: Luck) -> Thinking:
        action, setup, camp = (yield from bot(view, luck)), view.setup, view.known.camp
        if isinstance(action, TeamUp) and action.cat not in fair_cats(setup, camp, seats()):
            return advise(setup, camp, seats())
        return action

    return {level: partial(play, bot) for level, bot in bots.items()}
