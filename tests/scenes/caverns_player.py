"""A person who plays the caverns with the mouse, taking advice from a bot."""

from game.bots import conclude
from game.bots.caverns import BOTS
from game.caverns import actions as act
from game.caverns.position import CavernsPosition
from game.match import Match
from game.seats import CAT, Seat, people
from maps.caverns import caverns_setup, tables
from saves.format import Game
from scenes.caverns.ending import EndingScene
from tests.scenes.couch import Couch


class Touch(Couch):
    """With a finger, which taps twice on whatever shows its outcome first."""

    def click(self, *names):
        for name in names:
            self.tap(*[name] * (2 if self.controls[name].previews else 1))


def new_game(players, mode="kid", mat="short", boss=None, seed="test", book=False):
    seats = tuple(
        Seat(cat.name, CAT + cat.id, player)
        for cat, player in zip(tables.classes().values(), players.split(","), strict=False)
    )
    setup = caverns_setup(list(tables.classes())[: len(seats)], mode, mat, boss=boss, people=people(seats), book=book)
    return Game("caverns", seats, Match(CavernsPosition(setup), seed, people=people(seats)))


def clicks_for(action, dungeon):
    """The controls that play an action. A second one is for a question that the screen may ask."""
    match action:
        case act.Step(square) | act.Explore(square) | act.PlaceDoor(square):
            return f"square-{square}", "anyway"
        case act.TakeOn(monster):
            return "monster", f"on-{monster}"
        case act.OpenTrade(partner):
            return "trade", f"with-{partner}"
        case act.OfferItem(item):
            return (f"add-{dungeon.seat}-{item}",)
        case act.RequestItem(item):
            return (f"add-{dungeon.offer.partner}-{item}",)
        case act.Nap() | act.CallShop():
            return "nap" if action == act.Nap() else "cat-shop", "anyway"
        case act.FaceBoss(way):
            return (way,)
    names = {
        act.Resolve: "first", act.Choose: "option", act.Wield: "wield",
        act.AskHelp: "help", act.GoAlone: "alone", act.PlayTrick: "trick", act.KeepRoll: "keep", act.Give: "give",
        act.Buy: "buy", act.Sell: "sell", act.LeaveShop: "leave", act.Propose: "propose", act.Withdraw: "cancel",
        act.Agree: "agree", act.Decline: "decline", act.Learn: "learn", act.AnswerMove: "answer",
    }  # fmt: skip
    return ("-".join([names[type(action)], *(str(getattr(action, field)) for field in action.__slots__)]),)


def do(couch, action):
    first, *then = clicks_for(action, couch.scene.table.position.dungeon)
    for _page in range(4):
        if first not in couch.controls:
            couch.click("more")
    couch.click(first)
    couch.click(*(name for name in then if name in couch.controls))


def play(couch, until=None, look=lambda: None, adviser="normal", step=5.0, watch=None):
    """Play on to the ending, or `until` something. `look` is called at each screen that waits for a click."""
    for _ in range(5000):
        couch.settle(step, watch)
        look()
        if isinstance(couch.scene, EndingScene) or (until and until()):
            return
        if not hasattr(couch.scene, "table"):
            couch.click("close")
            continue
        table = couch.scene.table
        action = conclude(BOTS[adviser](table.position.view(table.asking), table.match.bot_luck()))
        if isinstance(action, act.Withdraw):  # cancelling would rewind, and the adviser would repeat itself for ever
            couch.click("cancel")
            couch.settle()
            action = act.Nap()
        do(couch, action)
    raise AssertionError("the game did not end")


def phase(couch):
    return getattr(couch.scene, "phase", None)


def at_the_first_move(sit, players, arrange=lambda dungeon: None, **setup):
    game = new_game(players, **setup)
    arrange(game.match.position.dungeon)
    couch = sit(game)
    play(couch, until=lambda: phase(couch) == "move")
    return couch, couch.scene.table
