"""A fault in a bot must not stop a family's game: it is logged, and a simpler bot makes that decision."""

from collections.abc import Callable, Mapping

from game.bots import Bot, Thinking
from game.core import Action, Position
from game.match import IllegalActionError, MatchLike

LEVELS = ("hard", "normal", "easy", "random")  # each is replaced by the next


def checked(position: Position, action: Action, chooser: str) -> Action:
    if action not in position.legal_actions():
        raise IllegalActionError(f"{chooser} chose {action}, which seat {position.to_act} cannot play now")
    return action


def think(
    match: MatchLike[Position], bots: Mapping[str, Bot], level: str, report: Callable[[Exception], None]
) -> Thinking:
    """A legal action, whatever the bots do. A level that this version does not know plays as `normal`."""
    position = match.position
    for tried in LEVELS[LEVELS.index(level if level in LEVELS else "normal") :]:
        try:
            return checked(position, (yield from bots[tried](position.view(position.to_act), match.bot_luck())), tried)
        except Exception as error:
            error.add_note(f"The {tried} bot, at decision {match.decisions} of seed {match.seed!r}")
            report(error)
    return match.bot_luck().pick(position.legal_actions())
