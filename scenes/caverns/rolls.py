"""A roll as far as it has been shown: which dice have landed, how far each cat has run, and which stats are decided."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from game.caverns.dungeon import Die as Rolled
from game.caverns.events import HandLent
from game.caverns.traits.shapes import Stat
from scenes.audio.mixer import Mixer
from scenes.caverns.party import Party
from scenes.parts.dice import Die, numbered_die
from scenes.ui.tween import Animation, Clock, arch, mix

Slot = tuple[int, Stat]  # a seat and a stat

_STEP_SECONDS, _LONGEST_RUN = 0.09, 0.5
_HALF_A_TURN = 0.48  # the progress of a tumble from which so much is left


def slot_of(die: Rolled) -> Slot:
    return die.seat, die.stat


class ShownRoll:
    def __init__(self, party: Party) -> None:
        self._party = party
        self.dice: dict[Slot, Die] = {}
        self.results: dict[Slot, Rolled] = {}
        self.reached: dict[Slot, float] = {}  # on the track, by a cat whose die has landed
        self.verdicts: dict[Stat, bool] = {}
        self.helped: set[Slot] = set()
        self.in_play: set[Stat] = set()  # the stats whose dice are being thrown
        self._unthrown: set[Slot] = set()
        self._misses: dict[Slot, HandLent] = {}  # that a helping hand is about to roll again

    def lay(self, dice: Sequence[Rolled]) -> None:
        """As they lie when all has been shown."""
        self.helped, self.in_play, self._unthrown, self.verdicts = set(), set(), set(), {}
        self.results = {slot_of(die): die for die in dice}
        self.dice = {slot_of(die): self._solid(die) for die in dice}
        self.reached = {slot_of(die): _end_of_run(die) for die in dice}
        self.decide()

    def lend(self, event: HandLent) -> None:
        """It is shown with the roll that follows."""
        self._misses[event.seat, event.stat] = event

    def pick_up(self, dice: Iterable[Rolled]) -> None:
        self._unthrown = {*map(slot_of, dice)}
        self.helped -= self._unthrown
        for slot in self._unthrown:
            for shown in (self.dice, self.results, self.reached):
                shown.pop(slot, None)
            self.verdicts.pop(slot[1], None)

    def first_tries(self, dice: Sequence[Rolled]) -> list[Die]:
        """Without a helping hand, only a 1 is rolled again."""
        missed = {slot: event.value for slot, event in self._misses.items()}
        return self.throw([replace(it, value=missed.get(slot_of(it), 1)) if it.second_try else it for it in dice])

    def hands_lent(self, dice: Iterable[Rolled]) -> list[HandLent]:
        """For these dice, which from now on show the hand."""
        lent = [self._misses.pop(slot) for slot in map(slot_of, dice) if slot in self._misses]
        self.helped |= {(event.seat, event.stat) for event in lent}
        return lent

    def throw(self, dice: Sequence[Rolled]) -> list[Die]:
        self.dice |= {slot_of(die): self._solid(die) for die in dice}
        self.in_play = {die.stat for die in dice}
        self._unthrown -= {*map(slot_of, dice)}
        return [self.dice[slot_of(die)] for die in dice]

    def turn_over(self, clock: Clock, dice: Iterable[Rolled]) -> Animation:
        """The dice to which a card has given another face, without a throw."""
        turned = [die for die in dice if slot_of(die) in self.results and self.results[slot_of(die)].value != die.value]
        self.dice |= {slot_of(die): self._solid(die) for die in turned}
        for t in clock.span(0.6) if turned else ():
            for die in turned:
                self.dice[slot_of(die)].progress, self.dice[slot_of(die)].pop = mix(_HALF_A_TURN, 1, t), 3 * arch(t)
            yield

    def run(self, clock: Clock, mixer: Mixer, dice: Iterable[Rolled], slowness: float = 1) -> Animation:
        """Each cat whose die has landed hops along its track, as far as its total takes it."""
        landed = {slot_of(die): die for die in dice if slot_of(die) not in self._unthrown}
        runs = {slot: (self.reached.get(slot, max(0, die.bonus)), _end_of_run(die)) for slot, die in landed.items()}
        runs = {slot: (min(start, end), end) for slot, (start, end) in runs.items()}
        steps, heard = max((end - start for start, end in runs.values()), default=0), 0
        self.results |= landed
        for t in clock.span(slowness * min(_LONGEST_RUN, _STEP_SECONDS * (steps + 1))):
            done = steps * (1 - (1 - t) ** slowness)  # a slow run slows further towards its end
            self.reached |= {slot: min(end, mix(start, start + 1, done)) for slot, (start, end) in runs.items()}
            if int(done) > heard:
                heard = int(done)
                mixer.play("step")
            yield
        self.in_play = set()

    def decide(self) -> dict[Stat, bool]:
        """The verdicts that are new. A stat is won by any one die, and lost only when all its dice have landed."""
        won = {stat for (_seat, stat), die in self.results.items() if die.passes}
        still_open = {stat for _seat, stat in self._unthrown} - won
        verdicts = {stat: stat in won for _seat, stat in self.results if stat not in still_open}
        news = {stat: passed for stat, passed in verdicts.items() if self.verdicts.get(stat) != passed}
        self.verdicts = verdicts
        return news

    def _solid(self, die: Rolled) -> Die:
        return numbered_die(die.sides, die.value, self._party.dice(die.seat), die.seat + len(self.dice))


def _end_of_run(die: Rolled) -> int:
    return max(0, min(die.total, die.need))
