"""What lies behind the menu's buttons. It imports nearly the whole game, so the menu itself opens without it."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from game.language import _
from scenes.caverns import choose as caverns
from scenes.island import choose as island
from scenes.menus.our_maps import MapsScene
from scenes.menus.saved_games import GamesScene
from scenes.parts import looks
from scenes.parts.miniature import Summary
from scenes.parts.settings import SettingsScene
from scenes.profile.family import FamilyScene
from scenes.registry import continue_game, find, open_game, summary
from scenes.shell.app import App
from scenes.shell.stack import Scene
from scenes.solo.hub import SoloScene
from scenes.voyage import choose as voyage

_GAMES = {"island": island.figure_select, "voyage": voyage.figure_select, "caverns": caverns.figure_select}
_ROOMS: dict[str, Callable[[App], Scene]] = {
    "solo": SoloScene, "games": GamesScene, "family": FamilyScene, "maps": MapsScene, "settings": SettingsScene,
}  # fmt: skip


class LastGame(NamedTuple):
    about: Summary | None  # None if there is nothing to continue
    faces: list[str]
    notices: list[str]


def open_route(app: App, name: str) -> None:
    if name == "solo":  # where nobody is asked who is playing
        app.dispatcher.pads.free_all()
    if name == "continue":
        continue_game(app)
    else:
        app.stack.push(_GAMES[name](app, partial(open_game, app)) if name in _GAMES else _ROOMS[name](app))


def last_game(app: App) -> LastGame:
    found, notices = find(app), []
    if found.recovered:
        notices.append(_("The last save was damaged, so Continue goes back one move."))
    elif found.error:
        notices.append(_("One of our games cannot be opened: {cause}").format(cause=found.error))
    if found.game is None:
        return LastGame(None, [], notices)
    return LastGame(summary(found.game), [looks.face(seat) for seat in found.game.seats], notices)
