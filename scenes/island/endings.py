"""How a whole island game ends: its last screen, and its line among the saved games."""

from collections.abc import Callable

from game.island.position import IslandPosition
from game.island.standings import is_only_a_raid, winners
from game.language import _
from scenes.island.masters.choice_signs import raid_verdict
from scenes.island.masters.raid_ending import RaidEndingScene
from scenes.island.podium import PodiumScene
from scenes.island.roster import Roster
from scenes.shell.app import App
from scenes.shell.scene import Scene


def last_screen(
    app: App, position: IslandPosition, roster: Roster, seed: str, then: Callable[[], None] | None = None
) -> Scene:
    if is_only_a_raid(position.setup):
        return RaidEndingScene(app, position, roster, seed, then)
    return PodiumScene(app, position, roster, then)


def outcome(position: IslandPosition, roster: Roster) -> str:
    if is_only_a_raid(position.setup):
        return raid_verdict(position.results[-1])
    return _("Won by {names}").format(names=", ".join(roster.seats[seat].name for seat in winners(position)))
