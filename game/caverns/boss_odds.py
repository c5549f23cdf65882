"""About how likely the cats are to win the whole boss fight, if they play it plainly.

The fight is followed roll by roll, along its likeliest courses. What an answer, a card or a lost roll does to the cats
is found by playing the rules on a copy, so every trait counts without being named here.
"""

from collections import defaultdict
from collections.abc import Generator, Sequence
from heapq import nlargest
from typing import NamedTuple

from game.caverns import boss, boss_moves, effects, fights, preview, triggers
from game.caverns.boss_roll import Arming, Played, Stance
from game.caverns.dungeon import Cracks, Dungeon, Fight, Way
from game.caverns.traits.filters import contexts_of
from game.caverns.triggers import Weapons

Working = Generator[None, None, float]  # it yields wherever the caller may draw a frame

COURSES = 40  # that are followed after each roll; the rest are taken to go as these do
WORTH_PAYING = 1.15  # how much more an answer with a price must promise
NEGLIGIBLE = 0.001


class Plan(NamedTuple):
    answer: int | None  # None if there is no move to answer
    stance: Stance
    arming: Arming


class _Party:
    """The cats before a roll. The boss's tokens and cracks are counted apart, so one party serves for any."""

    def __init__(self, dungeon: Dungeon) -> None:
        self.dungeon = dungeon
        self.stances: dict[int | None, Stance] = {}
        for answer in boss_moves.open_answers(dungeon) if dungeon.battle.answer is None else ():
            boss_moves.answer(after := dungeon.copy(), answer, None)
            self.stances[answer] = Stance(after)
        self.stances = self.stances or {None: Stance(dungeon)}
        self.next: dict[tuple[int | None, Weapons, Played | None], list[tuple[float, int, Dungeon]]] = {}

    def plan(self, cracks: Cracks) -> Plan:
        move, best, found = boss_moves.move(self.dungeon), -1.0, None
        for answer, stance in self.stances.items():
            arming, chosen = stance.arm(cracks), move.answers[answer] if move and answer else None
            promise = arming.promise / (WORTH_PAYING if chosen and not chosen.is_free else 1)
            if promise > best:
                best, found = promise, Plan(answer, stance, arming)
        assert found is not None, "one answer is free"
        return found

    def after_losing(self, plan: Plan, card: Played | None) -> list[tuple[float, int, Dungeon]]:
        """The cats as they may then be, each with its chance and the tokens that triggers gave."""
        key = plan.answer, plan.arming.weapons, card
        if key not in self.next:
            self.next[key] = []
            for chance, faces in _mishaps(plan):
                after = plan.stance.dungeon.copy()
                after.battle.weapons, after.tokens = plan.arming.weapons, 0
                if card:
                    fights.pay_for(after, *card, None)
                boss.pay_for_a_lost_roll(after, faces, None)
                after.fight, after.rolls = Fight(None, after.battle.fighters), after.rolls + 1
                self.next[key].append((chance, after.tokens, after))
        return self.next[key]


def plain_plan(dungeon: Dungeon) -> Plan:
    """For the roll in hand, keeping the answer and the weapons that have been chosen."""
    return _Party(dungeon).plan(dungeon.cracks)


def chance(dungeon: Dungeon, courses: int = COURSES) -> Working:
    """Of a boss fight that is over, or that waits for an answer or a weapon."""
    if dungeon.won is not None:
        return float(dungeon.won)
    setup, limit, fighters = dungeon.setup, dungeon.boss.limit, len(dungeon.battle.fighters)
    won, alive = 0.0, {(_Party(dungeon), dungeon.cracks): {dungeon.tokens: 1.0}}
    while alive:
        following: dict[tuple[object, Cracks], dict[int, float]] = defaultdict(lambda: defaultdict(float))
        cats: dict[object, Dungeon] = {}
        for (party, cracks), by_tokens in alive.items():
            yield
            plan = party.plan(cracks)
            in_reach = boss.in_reach(plan.stance.dice(plan.arming))
            for share, failed, card in plan.stance.outcomes(plan.arming):
                if not failed:
                    won += share * sum(by_tokens.values())
                    continue
                gained = boss.tokens_for(fighters, len(failed))
                worn = effects.cracked(setup, cracks, boss.cracking(setup, failed, in_reach))
                for part, more, after in party.after_losing(plan, card):
                    cats[key := _key(after)] = after
                    for tokens, mass in by_tokens.items():
                        if (total := tokens + gained) < limit:
                            total += more and effects.tokens_gained(total, limit, more, "meltdown")
                            following[key, worn][total] += mass * share * part
        alive = _likeliest(following, cats, courses)
    return min(1.0, won)


def chance_of(dungeon: Dungeon, fighters: Sequence[int], courses: int = COURSES) -> Working:
    """Of these cats, once the boss is out and before the first roll."""
    facing = dungeon.copy()
    facing.fight = Fight(None, tuple(fighters))
    return chance(facing, courses)


def way_chances(dungeon: Dungeon, courses: int = COURSES) -> Generator[None, None, dict[Way, float]]:
    found: dict[tuple[int, ...], float] = {}
    teams = {way: boss.fighters(dungeon, way) for way in boss.ways(dungeon)}
    for team in dict.fromkeys(teams.values()):
        found[team] = yield from chance_of(dungeon, team, courses)
    return {way: found[team] for way, team in teams.items()}


def chance_now(dungeon: Dungeon) -> Working:
    """By the best way, if the boss came out at once."""
    return max((yield from way_chances(preview.with_the_boss_out(dungeon))).values())


def _key(dungeon: Dungeon) -> object:
    return dungeon.candles, *[(it.weapons, it.tricks, it.fish, it.xp, it.stress, it.resting) for it in dungeon.cats]


def _mishaps(plan: Plan) -> list[tuple[float, list[tuple[int, int]]]]:
    """Of all that a die's face can set off, only the loss of a weapon is followed. It is given as seat and face."""
    dungeon, found = plan.stance.dungeon, []
    for context, weapon in zip(contexts_of(dungeon, dungeon.battle), plan.arming.weapons, strict=True):
        for face in triggers.watched_faces(context, weapon):
            if any(due.effect.kind == "lose-weapon" for due in triggers.fired(context, "die-shows", weapon, face)):
                spared = 1.0
                for sides in dungeon.setup.classes[context.seat].dice.values():
                    spared *= 1 - (face <= sides) / sides
                found.append((1 - spared, [(context.seat, face)]))
    return [(max(0.0, 1 - sum(chance for chance, _ in found)), []), *found]


def _likeliest(
    following: dict[tuple[object, Cracks], dict[int, float]], cats: dict[object, Dungeon], courses: int
) -> dict[tuple[_Party, Cracks], dict[int, float]]:
    """They stand in for the rest as well. A card that counts the boss's tokens is shown their mean."""
    masses = {course: sum(by_tokens.values()) for course, by_tokens in following.items()}
    if (total := sum(masses.values())) < NEGLIGIBLE:
        return {}
    kept = nlargest(courses, masses, key=masses.__getitem__)
    scale = total / sum(masses[course] for course in kept)
    mean = sum(tokens * mass for by_tokens in following.values() for tokens, mass in by_tokens.items()) / total
    parties = {}
    for key in dict.fromkeys(key for key, _ in kept):
        cats[key].tokens = round(mean)
        parties[key] = _Party(cats[key])
    return {
        (parties[key], cracks): {tokens: mass * scale for tokens, mass in following[key, cracks].items()}
        for key, cracks in kept
    }
