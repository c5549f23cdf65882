"""The pause screen's way to end an adventure early, for a stand-off or for bedtime."""

from collections.abc import Callable
from functools import partial

from game.island.setup import Goal, Stage
from game.language import _
from scenes.island.areas import line_height
from scenes.parts.question import ask_first
from scenes.shell.app import App
from scenes.ui.canvas import STAGE
from scenes.ui.layout import LEFT, panel_for
from scenes.ui.theme import Button, Font, Gap, IconSize, Radius
from scenes.ui.widgets import Icon, Row, Ui
from sprites.palette import ORANGE, SOFT_INK

_PROGRESS: dict[Goal, str] = {"catch": "net", "kamas": "kama", "free": "paw", "hunt": "ko", "survive": "heart"}
_PROGRESS |= {"rumble": "moon-star", "raid": "raider"}


def draw_finish_card(ui: Ui, app: App, stage: Stage, finish: Callable[[], None]) -> None:
    heights = IconSize.HUGE, 2 * line_height(ui), Button.LARGE + Gap.NORMAL
    beside = ui.screen.move_to(left=ui.screen.centerx + STAGE.width / 4).clip(ui.screen)
    card, (picture, words, button) = panel_for(beside, STAGE.width / 4, *heights, anchor=LEFT)
    ui.panel(card, radius=Radius.LARGE)
    ui.icon("nap", picture.center, 0.9 * picture.height)
    ui.text(_("Bedtime, or nobody can win?"), words, Font.BODY, SOFT_INK)
    ui.button("finish", button, partial(_ask, app, stage, finish), "flag", _("Finish this adventure now"), ORANGE)


def _ask(app: App, stage: Stage, finish: Callable[[], None]) -> None:
    pictures: Row = [Icon("flag"), Icon("arrow"), Icon(_PROGRESS[stage.goal]), Icon("arrow"), Icon("glory")]
    words = _("Finish this adventure now? Whoever has got furthest wins it.")
    if stage.goal == "raid":
        words = _("Finish this adventure now? The raiders will not be beaten.")
    yes, no = ("flag", _("Finish it")), ("play", _("Keep playing"))
    ask_first(app, "flag", words, finish, yes=yes, no=no, pictures=pictures, in_game=False)
