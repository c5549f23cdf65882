"""Against the boss: the way to face it, weapons and tricks, each by the odds of the whole fight."""

from collections.abc import Sequence

from game.bots.caverns.fight import COURTESY
from game.bots.caverns.planner import Thought, showdown
from game.bots.caverns.planner.kit import Kit, arms, triple
from game.bots.caverns.planner.showdown import PAWS, Fighter, Triple
from game.bots.caverns.reasons import AboutCard, AboutCat, Advice, Reason
from game.caverns import boss, odds, preview, sums
from game.caverns.actions import FaceBoss, KeepRoll, Wield
from game.caverns.cards import STATS
from game.caverns.dungeon import Dungeon, Fight, Way

MARGIN = 1e-9  # odds that differ by less are the same


def chance(dungeon: Dungeon, fighters: Sequence[int], first: tuple[Triple, ...] = ()) -> float:
    """Of winning the game with these fighters, from the next roll on."""
    return _chance(dungeon, _team(dungeon, fighters, [Kit.of(cat) for cat in dungeon.cats]), 0, first)


def chance_now(dungeon: Dungeon) -> float:
    """By the best way, if the boss came out at once."""
    out = preview.with_the_boss_out(dungeon)
    return max(chance(out, boss.fighters(out, way)) for way in boss.ways(out))


def way_chances(dungeon: Dungeon) -> Thought[dict[Way, float]]:
    found = {}
    for way in boss.ways(dungeon):
        yield
        found[way] = chance(dungeon, boss.fighters(dungeon, way))
    return found


def kindest(dungeon: Dungeon, chances: dict[Way, float]) -> Way:
    def appeal(way: Way) -> float:
        people = sum(seat in dungeon.setup.people for seat in boss.fighters(dungeon, way))
        return chances[way] + (float(COURTESY[dungeon.setup.mode]) + MARGIN) * people

    return max(chances, key=appeal)


def way(dungeon: Dungeon) -> Thought[Advice]:
    chances = yield from way_chances(dungeon)
    chosen = kindest(dungeon, chances)
    return Advice((FaceBoss(chosen),), "best-odds" if chances[chosen] == max(chances.values()) else "all-together")


def weapon(dungeon: Dungeon) -> Thought[Advice]:
    fight, at_once, overall = dungeon.battle, {}, {}
    held = tuple([_bonus(dungeon, name) for name in fight.weapons])
    team = _team(dungeon, fight.fighters, [Kit.of(cat) for cat in dungeon.cats])
    for name in dict.fromkeys(dungeon.cats[dungeon.to_act].weapons):
        yield
        first = (*held, _bonus(dungeon, name))
        at_once[name] = showdown.chances(team, False, 1, first)[1]
        overall[name] = _chance(dungeon, team, 0, first)
    chosen = max(overall, key=lambda name: (round(overall[name], 9), at_once[name]))
    saves = dungeon.boss.twist.kind == "swallow" and at_once[chosen] < max(at_once.values()) - MARGIN
    return Advice((Wield(chosen),), "save-best-weapon" if saves else "best-weapon", AboutCard(chosen))


def trick(dungeon: Dungeon) -> Thought[Advice]:
    fight, lost = dungeon.battle, len(dungeon.battle.failed)
    kits = [Kit.of(cat) for cat in dungeon.cats]
    if dungeon.boss.twist.kind == "swallow":
        for seat, name in zip(fight.fighters, fight.weapons, strict=True):
            kits[seat] = kits[seat].minus(dungeon.setup.cards[name]) if name else kits[seat]
    kept, played = _chance(dungeon, _team(dungeon, fight.fighters, kits), lost), {}
    for seat in fight.fighters[fight.fighters.index(dungeon.to_act) :]:
        for play, saves in odds.trick_odds(dungeon, seat).items():
            yield
            spent = [kit.minus(dungeon.setup.cards[play.card]) if n == seat else kit for n, kit in enumerate(kits)]
            team = _team(dungeon, fight.fighters, spent)
            saved = _chance(dungeon, team, lost - 1) if lost > 1 else 1.0
            played[seat, play, saves] = float(saves) * saved + float(1 - saves) * _chance(dungeon, team, lost)
    seat, play, saves = max(played, key=played.__getitem__)
    if played[seat, play, saves] < kept - MARGIN:
        return Advice((KeepRoll(),), "save-trick", AboutCard(next(iter(played))[1].card))
    if seat != dungeon.to_act:
        return Advice((KeepRoll(),), "friend-has-trick", AboutCat(seat))
    reason: Reason = "trick-softens" if lost > 1 else "trick-wins" if saves == 1 else "trick-may-win"
    return Advice((play,), reason, AboutCard(play.card))


def _bonus(dungeon: Dungeon, weapon: str | None) -> Triple:
    return triple(dungeon.setup.cards[weapon].bonus) if weapon else PAWS


def _team(dungeon: Dungeon, fighters: Sequence[int], kits: list[Kit]) -> tuple[Fighter, ...]:
    fight, team = Fight(None, tuple(fighters)), []
    needs = sums.needs(dungeon, fight)
    for seat in fighters:
        own = sums.unarmed_bonus(dungeon, fight, seat)
        dx, st, mg = [needs[stat] - own[stat] for stat in STATS]
        cat_class, kit = dungeon.setup.classes[seat], kits[seat]
        held = arms(dungeon.setup, kit.weapons, kit.tricks, dungeon.boss.twist.kind == "swallow")
        team.append(Fighter(triple(cat_class.dice), (dx, st, mg), dungeon.setup.rerolls[seat], *held))
    return tuple(team)


def _chance(dungeon: Dungeon, team: tuple[Fighter, ...], lost: int, first: tuple[Triple, ...] = ()) -> float:
    room = -((dungeon.tokens - dungeon.boss.limit) // len(team))
    return showdown.chance(team, dungeon.boss.twist.kind == "swallow", room - lost, first)
