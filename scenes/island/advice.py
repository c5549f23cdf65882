"""The strongest bot's advice as a hint: its reason in a child's words, and its move on the board."""

from functools import partial

from game.bots.island.advice import Advice, Reason
from game.island import plans
from game.island.actions import Buy, Cast, Done, PickUp, PieceAction, Place, Step
from game.language import _
from maps.names import fill
from scenes.island.commands import Commands
from scenes.island.field import Field
from scenes.island.hints import draw_aim
from scenes.table.hint import Hint, draw_way
from scenes.ui.widgets import Either, Icon, Row, Ui

_PIECE = "{piece}"  # stands for the face of the piece that the reason is about


def _reasons() -> dict[Reason, tuple[str, str]]:
    return {
        "catch": (_("You can catch it right now!"), _PIECE),
        "corner": (_("From here, it cannot get away"), _PIECE),
        "chase": (_("Get closer to this pet"), _PIECE),
        "bar": (_("Stand in the way, to guard your pet"), _PIECE),
        "flee": (_("Run! Over here, nobody can catch you"), "mp"),
        "lock": (_("Stand close, so that getting away takes luck"), "lock"),
        "knock-out": (_("Your best chance of a knock-out"), _PIECE),
        "weakest": (_("This one has the fewest hearts"), _PIECE),
        "attack": (_("Every hit takes some hearts away"), _PIECE),
        "cover": (_("Hidden here, nobody can hit you"), "no-sight"),
        "close-in": (_("Get closer, to attack later"), _PIECE),
        "buy": (_("Buy a pet: it fights at once"), _PIECE),
        "save-up": (_("Save up for a pet"), _PIECE),
        "start": (_("The best place to start from"), "flag"),
        "pet-start": (_("The best place for your pet"), "paw"),
        "kama": (_("Pick up this {kama}"), "kama"),
        "kama-first": (_("Take this {kama} before somebody else does"), "kama"),
        "to-kama": (_("Get closer to a {kama}"), "kama"),
        "own-cage": (_("Your pet is in this cage!"), "cage"),
        "dented-cage": (_("If your pet is inside, one punch frees it"), "cage"),
        "unseen-cage": (_("You have not looked in this cage yet"), "cage"),
        "to-own-cage": (_("Head for the cage with your pet in it"), "cage"),
        "to-cage": (_("Head for a cage that you have not seen"), "cage"),
        "home": (_("Step on the flag, and you have done it!"), "flag"),
        "to-home": (_("Your pets are free: run for a flag"), "flag"),
        "to-shop": (_("You can pay for a pet: go to the shop"), "shop"),
        "begin": (_("The next adventure is waiting"), "play"),
        "settled": (_("The prizes are settled already"), "glory"),
        "spent": (_("Nothing more to do"), "tick"),
        "safe": (_("Nobody can get you here"), "armour"),
        "safer": (_("Fewer enemies can hit you here"), "armour"),
        "keep-away": (_("Keep away from the heroes"), "paw"),
        "trapped": (_("Nowhere is safe, but this is the best try"), "paw"),
        "stay": (_("No square is better than this one"), "tick"),
        "finish-off": (_("This is a sure knock-out!"), _PIECE),
        "into-pit": (_("Into the pit with this one!"), _PIECE),
        "bump": (_("This one will get a bump"), _PIECE),
        "out-of-light": (_("Get this one out of the moonlight"), _PIECE),
        "turn-on": (_("Now this raider will be hit when they strike"), _PIECE),
        "star": (_("In the moonlight, you win stars"), "moon-star"),
        "two-stars": (_("With no rival in the moonlight, you win more stars"), "moon-star"),
        "to-light": (_("Get closer to the moonlight"), "moonlight"),
        "to-next-light": (_("Head for where the moonlight goes next"), "moonlight"),
        "protect": (_("This way, the pets lose fewer hearts"), "pet-heart"),
        "dodge": (_("Get out of the raiders’ way"), "armour"),
        "prepare": (_("This sets up your next spell"), "masters"),
        "look-ahead": (_("From here, your next turn looks best"), "mp"),
    }


def reason_of(advice: Advice, field: Field) -> Row:
    words, icon = _reasons()[advice.reason]
    picture = field.roster.icon(advice.about or 0) if icon == _PIECE else Icon(icon)
    return [Either((fill(words), picture), (picture, fill(words)))]


def hint_of(advice: Advice, field: Field, commands: Commands) -> Hint:
    """It also sets up the commands for this move."""
    last, reason = advice.actions[-1], reason_of(advice, field)
    if isinstance(last, Place):
        return Hint(reason, lambda: [f"square-{last.square}"], partial(_mark, field, last.square, (), None))
    if not isinstance(last, PieceAction):
        return Hint(reason, lambda: ["stop"])
    origin = field.shown.at[last.piece]
    path = tuple(action.square for action in advice.actions if isinstance(action, Step))
    aim = last.square if isinstance(last, Cast) else None
    target = aim if aim is not None else path[-1] if path else None
    deed = last if isinstance(last, Cast | PickUp) else None
    hinted = {} if target is None else {target: plans.along(field.shown, last.piece, path, deed)}
    commands.follow_hint(last.piece, hinted)

    def controls() -> list[str]:
        """If something else has been chosen meanwhile, the way back comes first."""
        if commands.piece != last.piece:
            return [f"square-{origin}"]
        if target is not None:
            return ["cancel", commands.spell or f"square-{target}"]
        if isinstance(last, Buy):
            chosen = last in commands.spots.values()
            return [f"square-{last.square}"] if chosen else [f"buy-{last.pet}", "cancel", "shop"]
        return ["cancel", "done" if isinstance(last, Done) else "hand"]

    return Hint(reason, controls, partial(_mark, field, origin, path, aim))


def _mark(field: Field, origin: int, path: tuple[int, ...], aim: int | None, ui: Ui) -> None:
    draw_way(ui, field.layout, origin, path)
    if aim is not None:
        draw_aim(ui, field, (origin, *path)[-1], aim)
