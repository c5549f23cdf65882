"""The strongest bot's advice as a hint: its reason in a child's words, and the button or square to press."""

from game.bots.caverns.advice import AboutCard, AboutCat, Advice, Reason
from game.caverns import actions as act
from game.caverns.dungeon import Dungeon
from game.core import Action
from game.language import _
from scenes.caverns import signs
from scenes.caverns.party import Party
from scenes.ui.widgets import Icon, Row

_BUTTONS: dict[type, str] = {
    act.Resolve: "first", act.Choose: "option", act.Wield: "wield", act.AskHelp: "help", act.GoAlone: "alone",
    act.PlayTrick: "trick", act.KeepRoll: "keep", act.Give: "give", act.Buy: "buy", act.Sell: "sell",
    act.LeaveShop: "leave", act.Propose: "propose", act.Withdraw: "cancel", act.Agree: "agree", act.Decline: "decline",
    act.Nap: "nap", act.CallShop: "cat-shop", act.Step: "square", act.Explore: "square", act.PlaceDoor: "square",
    act.Learn: "learn", act.AnswerMove: "answer",
}  # fmt: skip


def _reasons() -> dict[Reason, tuple[str, str]]:
    """The picture is for a reason that is about no card and no cat."""
    return {
        "only-choice": (_("There is only one choice"), "tick"),
        "explore": (_("A new tile keeps the candles alight"), "candle"),
        "within-reach": (_("You can get here without any stress"), "calm"),
        "worth-a-push": (_("A little stress is better than losing a candle"), "candle"),
        "easier-monsters": (_("The monsters are weaker here"), "monster"),
        "leave-no-gaps": (_("Do this one now, or you must walk back later"), "explore"),
        "more-beyond": (_("From here, the next new tile is close"), "explore"),
        "let-off-steam": (_("A meltdown now clears your stress, and that is worth it"), "stress"),
        "near-a-friend": (_("Here a friend can help you in a fight"), "help"),
        "plan-the-lair": (_("This keeps a better square for the boss"), "boss"),
        "get-furious": (_("A little stress makes you fight better"), "stress"),
        "follow-a-rumour": (_("This way, you reach the rumour in time"), "rumour"),
        "summon-the-boss": (_("You are as ready as you will be: call the boss!"), "boss"),
        "hunt-for-prize": (_("This monster has a good prize"), "loot"),
        "hunt-before-boss": (_("Beat it now, or it will help the boss"), "token"),
        "rest-for-boss": (_("Rest, so as to meet the boss calmly"), "nap"),
        "walk-closer": (_("It is too far for this turn: save your strength"), "nap"),
        "leave-last-tile": (_("Leave the last tile to a friend"), "together"),
        "shop-for-companion": (_("You have enough fish for a companion"), "companion"),
        "shop-for-gear": (_("The shop may have something good for you"), "cat-shop"),
        "shop-to-sell": (_("Sell your spare cards: fish help against this boss"), "fish"),
        "calm-down": (_("This takes stress away"), "calm"),
        "gain-fish": (_("This gives you fish"), "fish"),
        "gain-loot": (_("This gives you loot"), "loot"),
        "gain-xp": (_("This helps you to the next level"), "xp"),
        "gain-candle": (_("This lights a candle again"), "candle"),
        "remove-token": (_("This takes a token from the boss"), "token"),
        "avoid-token": (_("The other choice gives the boss a token"), "token"),
        "crack-the-boss": (_("This cracks the boss’s armour"), "crack"),
        "gain-treasure": (_("This gives you a treasure"), "treasure"),
        "gain-knack": (_("This teaches you a knack"), "knack"),
        "avoid-stress": (_("The other choice would give you stress"), "stress"),
        "save-candle": (_("The other choice would cost a candle"), "candle"),
        "save-fish": (_("Keep your fish for something better"), "fish"),
        "best-weapon": (_("This gives you the best chance"), "paws"),
        "better-in-the-end": (_("Another has a better chance now, but this one is better in the end"), "weapon"),
        "better-with-help": (_("With help, your chance is much better"), "help"),
        "fine-alone": (_("Help would add little, and alone you keep the prize"), "alone"),
        "harder-for-two": (_("This monster tries harder against two"), "alone"),
        "spare-a-friend": (_("Your friend has too much stress to help"), "stress"),
        "trick-wins": (_("This card wins the roll!"), "die"),
        "trick-may-win": (_("With one more roll, you could win"), "reroll"),
        "trick-softens": (_("You cannot win, but it could hurt less"), "calm"),
        "save-trick": (_("Keep this card for a bigger fight"), "die"),
        "friend-has-trick": (_("Your friend has a better card for this"), "help"),
        "needs-it-more": (_("It does more good with this cat"), "loot"),
        "be-generous": (_("It is just as good with your friend"), "loot"),
        "either-will-do": (_("It is just as good with either of you"), "loot"),
        "monster-last": (_("What you find first may help in the fight"), "monster"),
        "loot-first": (_("Loot first: the event may ask for something"), "loot"),
        "door-to-unexplored": (_("A short cut to squares that are still to do"), "cat-door"),
        "door-anywhere": (_("Any square will do"), "cat-door"),
        "buy-for-boss": (_("This will help against the boss"), "boss"),
        "buy-for-monsters": (_("This will help against the monsters"), "monster"),
        "clear-the-shelf": (_("Buy it, and better cards will turn up in the shop"), "cat-shop"),
        "sell-spare": (_("The fish are worth more than this card"), "fish"),
        "sell-to-buy": (_("Sell this, to buy something better"), "fish"),
        "nothing-to-buy": (_("You cannot pay for anything yet"), "fish"),
        "good-trade": (_("This trade makes the party stronger"), "trade"),
        "fair-trade": (_("That is a fair trade"), "trade"),
        "poor-trade": (_("This trade would not help the party"), "trade"),
        "knack-for-boss": (_("This knack does the most against the boss"), "boss"),
        "knack-for-the-way": (_("This knack does the most on the way to the boss"), "knack"),
        "best-answer": (_("This answer gives the best chance in this roll"), "die"),
        "answer-for-later": (_("Another is better for this roll, but this one is better for the whole fight"), "boss"),
        "best-odds": (_("This way gives the best chance"), "die"),
        "all-together": (_("All together, nobody is left out"), "together"),
    }


def reason_of(advice: Advice, party: Party) -> Row:
    words, icon = _reasons()[advice.reason]
    if isinstance(advice.about, AboutCard):
        return [words, Icon(signs.picture_of(party.setup, advice.about.card))]
    return [words, party.icon(advice.about.seat) if isinstance(advice.about, AboutCat) else Icon(icon)]


def controls_for(action: Action, dungeon: Dungeon) -> list[str]:
    """What to press for an action: the first of these that is on the screen."""
    match action:
        case act.TakeOn(monster):
            return [f"on-{monster}", "cancel", "monster"]
        case act.OpenTrade(partner):
            return [f"with-{partner}", "cancel", "trade"]
        case act.OfferItem(item):
            return [f"add-{dungeon.seat}-{item}", f"more-add-{dungeon.seat}"]
        case act.RequestItem(item) if dungeon.offer:
            return [f"add-{dungeon.offer.partner}-{item}", f"more-add-{dungeon.offer.partner}"]
        case act.FaceBoss(way):
            return [way]
    parts = (str(getattr(action, field)) for field in getattr(action, "__slots__", ()))
    return ["-".join([_BUTTONS[type(action)], *parts]), "more", "cancel"]
