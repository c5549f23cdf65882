"""How each event sounds."""

from game.caverns import events
from game.core import Event
from sprites.bank import Effect

_SOUNDS: dict[type[Event], Effect] = {
    events.BossShown: "begin",
    events.TurnBegan: "turn",
    events.Stepped: "step",
    events.Napped: "purr",
    events.TileTurned: "tile",
    events.DoorPlaced: "door",
    events.TileHidden: "place",
    events.CardDrawn: "whoosh",
    events.Reshuffled: "shuffle",
    events.MeltedDown: "sad-mew",
    events.CardGained: "sparkle",
    events.XpGained: "sparkle",
    events.CardLost: "card",
    events.FightBegan: "growl",
    events.HelpAsked: "mew",
    events.TrickPlayed: "hint",
    events.MonsterStrolled: "step",
    events.ShopOpened: "bell",
    events.Bought: "buy",
    events.Sold: "coin",
    events.TradeProposed: "mew",
    events.BossAppeared: "boss",
    events.Voted: "place",
    events.BossFaced: "growl",
    events.RumourFaded: "candle",
    events.RumourFound: "success",
    events.KnackLearned: "level-up",
    events.BossMoved: "rumble",
    events.BossCracked: "lock",
}


def sound_of(event: Event) -> Effect | None:
    """To be played as the event's animation starts."""
    match event:
        case events.StressChanged(change=change) if change:
            return "stress" if change > 0 else "purr"
        case events.FishChanged(change=change) if change:
            return "fish" if change > 0 else "miss"
        case events.CandlesChanged(change=change) if change:
            return "sparkle" if change > 0 else "candle"
        case events.TokensChanged(change=change) if change:
            return "gloom" if change > 0 else "sparkle"
        case events.Wielded(weapon=weapon) if weapon:
            return "card"
        case events.TradeClosed(result="agreed"):
            return "success"
        case events.TradeClosed(result="declined"):
            return "setback"
        case events.GameEnded(won=won):
            return "victory" if won else "loss"
    return _SOUNDS.get(type(event))
