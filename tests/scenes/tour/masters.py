from typing import get_args

from game.island.masters.plans import MastersRefusal
from game.island.pieces import NOWHERE, hero_of
from maps.island.spells import spells
from scenes.island.masters.commands import about, explain_in_bout
from scenes.registry import watch_game
from tests.scenes.tour.walking import as_prompts, halts, island, leg, pointing, visit


def _aiming(couch):
    commands = couch.scene._commands
    for spell in commands.usable:
        couch.click(spell)
        if targets := commands.targets(spell):
            couch.hover(f"square-{targets[0]}")
        yield "aiming"
    couch.click(*filter(None, [commands.spell]))


def _state(position):
    bout = position.adventure
    somebody_is_out = bout.phase == "play" and any(bout.at[hero_of(it)] == NOWHERE for it in range(bout.stage.seats))
    return bout.phase, bout.round > 1, somebody_is_out


@leg("BoutScene")
def rumble(couch):
    couch.app.settings.danger = True
    game = island([8], hands=(3, 0, 0, 1), teams=(1, 2, 1, 3))
    for now in halts(couch, game, _state):
        yield f"rumble {now}"
        if now == ("play", True, False):
            yield from _aiming(couch)
        if now[2]:
            break
    yield from as_prompts(couch, [*map(explain_in_bout, get_args(MastersRefusal)), *(about(it.id) for it in spells())])


@leg("BoutScene")
def raid(couch):
    game = island([9])
    for chief in halts(couch, game, lambda it: any(map(it.adventure.is_chief, it.adventure.raiders))):
        yield f"raid {chief}"
        yield from _aiming(couch) if chief else pointing(couch, 4)
        if chief:
            break
    yield from visit(couch, "pause", "finish", "stay", "resume")
    watch_game(couch.app, game)
    for _moment in range(4):
        couch.app.frame(3)
        yield "replay"
