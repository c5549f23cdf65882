"""Whether the events of a loaded game can follow one another, as a replay has to show them."""

from collections import Counter
from collections.abc import Sequence

from game.caverns import events
from game.caverns.dungeon import Fight
from game.caverns.setup import Setup
from game.core import Event


def followable(setup: Setup, history: Sequence[Event]) -> int:
    """How many of these checked events a table can show in order, beginning with an empty mat."""
    table = _Table(setup)
    for count, event in enumerate(history):
        if not table.follow(event):
            return count
    return len(history)


class _Table:
    """What the events so far have laid out. Each method notes one more, and says whether it fits."""

    def __init__(self, setup: Setup) -> None:
        self.setup = setup
        self.hands = Counter((seat, cat.starter) for seat, cat in enumerate(setup.classes))
        self.hands.update((seat, card) for seat, kit in enumerate(setup.kits) for card in kit.cards)
        self.offered: set[tuple[int, str]] = set()  # knacks
        self.wanderers: set[str] = set()
        self.rumours: dict[int, str] = {}
        self.boss: str | None = None
        self.fight: Fight | None = None
        self.move: tuple[int, str] | None = None  # of the boss, until it is answered
        self.lair = False
        self.last: Event | None = None
        self.dealt: set[str] = set()  # kinds of event

    def follow(self, event: Event) -> bool:
        last, self.last = self.last, event
        if isinstance(event, events.BossShown) != (last is None) or isinstance(last, events.GameEnded):
            return False
        if isinstance(last, events.GaveUp):
            return isinstance(event, events.GameEnded) and not event.won
        return self._follow_run(event) and self._follow_cards(event) and self._follow_fight(event)

    def _follow_run(self, event: Event) -> bool:
        busy = bool(self.fight or self.lair)
        match event:
            case events.BossShown(boss):
                self.boss = boss
            case events.OmenShown() | events.PacksDealt():
                late = {event.kind, events.TurnBegan.kind} & self.dealt
                self.dealt.add(event.kind)
                return not late
            case events.TurnBegan():
                self.dealt.add(event.kind)
                return not busy
            case events.BossAppeared() | events.SpeedRolled() | events.Stepped():
                self.lair = isinstance(event, events.BossAppeared)
                return not busy
            case events.RumourHeard(square, tile):
                free, self.rumours[square] = square not in self.rumours, tile
                return free and not busy
            case events.RumourFaded(square=square, tile=tile) | events.RumourFound(square=square, tile=tile):
                return self.rumours.pop(square, None) == tile and not busy
            case events.MonsterStayed(monster):
                self.wanderers.add(monster)
            case events.MonsterStrolled(monster):
                return monster in self.wanderers and not busy
            case events.MonsterLeft(monster):
                wandered = monster in self.wanderers
                self.wanderers.discard(monster)
                return wandered
            case events.WayChosen() | events.Voted():
                return self.lair
        return True

    def _follow_cards(self, event: Event) -> bool:
        match event:
            case events.CardGained(seat, card, True):
                self.hands[seat, card] += 1
            case events.CardLost(seat, card):
                self.hands[seat, card] -= 1
                return self.hands[seat, card] >= 0
            case events.CardRested(seat, card):
                return self.hands[seat, card] > 0
            case events.KnacksOffered(seat, knacks):
                self.offered = {(seat, knack) for knack in knacks}
                return not (self.fight or self.lair or any(self.hands[it] for it in self.offered))
            case events.KnackLearned(seat, knack):
                offered, self.offered = self.offered, set()
                self.hands[seat, knack] += 1
                return (seat, knack) in offered
        return True

    def _follow_fight(self, event: Event) -> bool:
        fight, move = self.fight, self.move
        match event:
            case events.FightBegan(seat, monster):
                self.fight = Fight(monster, (seat,))
                return not (fight or self.lair)
            case events.BossMoved(seat, name):
                self.move, moves = (seat, name), self.setup.bosses[self.boss or ""].moves
                return self.lair and not (fight or move) and any(it.id == name for it in moves)
            case events.MoveAnswered(seat, name, answer):
                self.move, moves = None, self.setup.bosses[self.boss or ""].moves
                return move == (seat, name) and any(it.id == name and answer < len(it.answers) for it in moves)
            case events.BossFaced(fighters=fighters):
                self.fight = Fight(None, fighters)
                return self.lair and not (fight or move)
            case events.Wielded(seat) | events.TrickPlayed(seat) | events.HandLent(seat):
                return fight is not None and seat in fight.fighters
            case events.DiceRolled(dice):
                return fight is not None and all(die.seat in fight.fighters for die in dice)
            case events.HelpAsked(seat, helper):
                self.fight = Fight(fight.monster if fight else None, (seat, helper))
                return fight is not None and fight.monster is not None and fight.fighters == (seat,) != (helper,)
            case events.FightEnded(monster, fighters):
                self.fight = None
                return fight == Fight(monster, fighters)
        return True
