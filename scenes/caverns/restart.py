"""Giving a dungeon up, and starting again, from the pause screen."""

from collections.abc import Sequence
from functools import partial

from game.caverns.actions import GiveUp
from game.caverns.events import TileTurned
from game.language import _
from saves import shelf
from scenes.caverns.party import Party
from scenes.parts.question import Answer, QuestionScene, ask_first
from scenes.profile.sticker_cheer import cheer_first
from scenes.shell.app import App
from scenes.ui.input import Key
from scenes.ui.widgets import Icon, Row
from sprites.palette import GREEN, ORANGE, PURPLE


def ways_to_stop(app: App, party: Party) -> Sequence[Answer]:
    """None in a replay or a lesson. A voyage's dungeon can only be given up: its finale then offers another try."""
    kept = app.session.open
    if kept is None or party.setup.stacked or GiveUp() not in party.table.position.table_actions():
        return ()
    restart = Answer("restart", "restart", _("Restart"), ORANGE, partial(_ask_to_restart, app, party))
    give_up = Answer("give-up", "give-up", _("Give up"), ORANGE, partial(_ask_to_give_up, app, party))
    return (restart, give_up) if kept.game.kind == "caverns" else (give_up,)


def _ask_to_give_up(app: App, party: Party) -> None:
    pictures: Row = [
        Icon("give-up"),
        Icon("arrow"),
        Icon(f"faces/boss-{party.table.position.dungeon.boss.id}"),
        Icon("crown"),
    ]
    words, go = _("Give up this dungeon? The boss wins this time."), partial(_give_up, party)
    yes, no = ("give-up", _("Give up")), ("play", _("Keep playing"))
    app.controls.beware()  # a child who drums on the button must not answer by accident
    ask_first(app, "give-up", words, go, yes=yes, no=no, pictures=pictures, in_game=False)


def _give_up(party: Party) -> None:
    """Whatever was still to be shown is left to the replay."""
    party.table.interrupt(GiveUp())
    party.end()


def _ask_to_restart(app: App, party: Party) -> None:
    answers = [
        Answer("anyway", "restart", _("A new dungeon"), ORANGE, partial(_restart, app, party, False)),
        Answer("stay", "play", _("Keep playing"), GREEN, lambda: None, Key.BACK),
    ]
    if party.setup.seats == 1:
        answers.insert(0, Answer("same", "seed", _("The same dungeon"), PURPLE, partial(_restart, app, party, True)))
    words = _("Start again? This dungeon counts as given up.") if _has_begun(party) else _("Start again?")
    app.controls.beware()
    app.stack.push(QuestionScene(app, "restart", words, answers, in_game=False))


def _has_begun(party: Party) -> bool:
    return any(isinstance(event, TileTurned) for event in party.table.match.events)


def _restart(app: App, party: Party, same_seed: bool) -> None:
    """A dungeon in which nothing was explored goes on no record."""
    if _has_begun(party):
        party.table.interrupt(GiveUp())
        if app.session.credit():  # or it is offered again, and counted then
            app.session.put_away()
    else:
        app.session.put_away(shelf.delete)
    cheer_first(app, partial(app.play_again, same_seed))
