"""A move with the reason for it: what `hard` thinks in, and what a hint shows."""

from dataclasses import dataclass
from typing import Literal

from game.core import Action

# Each comment ends with what `Advice.about` is for that reason.
Reason = Literal[
    # In any phase.
    "only-choice",  # nothing else is allowed; None
    # Exploring. All are about the square to turn up.
    "explore",  # a new tile keeps the candles alight, and nothing sets this one apart
    "within-reach",  # the roll gets there, and the other good square would cost stress
    "worth-a-push",  # it costs stress, but no new tile is within the roll and a candle would burn
    "easier-monsters",  # monsters are weaker there than on the other good square
    "leave-no-gaps",  # left for later, it would cost a walk back
    "more-beyond",  # the next new tile will be nearer from there
    "near-a-friend",  # another cat can help in a fight there
    "plan-the-lair",  # it keeps for last a square where the boss's bonus hurts least
    "get-furious",  # the extra steps give stress, with which this cat fights better
    "let-off-steam",  # the extra steps end in a meltdown, whose token costs less than the stress that it clears
    "follow-a-rumour",  # it leads to a rumour's prize in time; the rumour's square
    "summon-the-boss",  # it is the last square, and more preparing would cost more than it gives
    # Taking on a wanderer. Both are about its square.
    "hunt-for-prize",  # mostly for the XP, loot and bounty
    "hunt-before-boss",  # mostly because, left about, it gives the boss a token
    # Ending the turn with no action, perhaps after some steps.
    "rest-for-boss",  # the nap takes off stress that would weaken the cat against the boss, who is near; None
    "walk-closer",  # the next thing to do is too far for this turn; that unexplored square, or a wanderer's
    "leave-last-tile",  # a person is near enough to lay it; that square
    # Calling the shop.
    "shop-for-companion",  # the cat can afford one, or a better one; that card
    "shop-for-gear",  # the shelf is likely to hold a weapon or trick worth the candle; None
    "shop-to-sell",  # fish count against this boss, and the cat has cards to spare; None
    # What an option, a purchase or a nap gives. About the card if one is bought, otherwise None.
    "calm-down",  # less stress
    "gain-fish",
    "gain-loot",
    "gain-xp",
    "gain-candle",
    "remove-token",  # from the boss
    "crack-the-boss",
    "gain-treasure",
    "gain-knack",
    # An option can also be taken to "get-furious" or to "let-off-steam".
    "avoid-stress",  # the other option gives stress
    "avoid-token",  # the other option gives the boss one
    "save-candle",  # the other option burns one
    "save-fish",  # the other option, or what the shop has, is not worth its fish
    # Weapons. Both are about the card.
    "best-weapon",  # no other gives better odds in this fight
    "better-in-the-end",  # another gives better odds now, but could be lost, or sets off or cracks less
    # Help.
    "better-with-help",  # the odds rise by enough to pay for sharing; the helper
    "fine-alone",  # help would add too little for the XP and stress that it costs; None
    "harder-for-two",  # this monster tries harder against two, so help would not raise the odds; None
    "spare-a-friend",  # help would be worth having, but for the helper's stress; that cat
    # Tricks.
    "trick-wins",  # it wins the fight for certain; the card
    "trick-may-win",  # it is a reroll that can win the fight; the card
    "trick-softens",  # it cannot win this roll, but may save a stat, and so stress or tokens; the card
    "save-trick",  # it is worth more on a later roll; the card
    "friend-has-trick",  # a roll allows one trick, and another fighter holds a better one; that cat
    # Sharing loot. All are about the cat that gets it.
    "needs-it-more",  # the card does the party more good there
    "be-generous",  # it does about as much good with a person
    "either-will-do",  # it does the same good with both
    # The symbols of a tile. All None.
    "monster-last",  # what is found first may help in the fight
    "loot-first",  # an event may ask for fish
    # The cat door.
    "door-to-unexplored",  # a short cut to squares that are still to do; the square
    "door-anywhere",  # the mat is full, so it makes no difference; the square
    # In the shop. All are about the card.
    "buy-for-boss",  # a weapon, trick or companion that raises the odds against the boss
    "buy-for-monsters",  # one that is mostly for the monsters on the way
    "clear-the-shelf",  # fish are plenty, and a weapon left there would come round again in place of a trick
    "sell-spare",  # its fish are worth more than the card
    "sell-to-buy",  # its fish, or its place, are needed for something better
    "nothing-to-buy",  # the cat can afford nothing; None
    # Trading. All are about the other cat.
    "good-trade",  # the party is stronger after it: open, build, propose or accept it
    "fair-trade",  # a person offers it, and it is fair at the shop's prices
    "poor-trade",  # it does not make the party stronger: withdraw or decline
    # Knacks. Both are about the card.
    "knack-for-boss",  # of those offered it does most, and its lead is mostly against the boss
    "knack-for-the-way",  # its lead is mostly in the fights and finds before that
    # Answering the boss's move. Both None.
    "best-answer",  # no other gives better odds in this roll
    "answer-for-later",  # another gives better odds in this roll, but this one over the whole fight
    # Facing the boss. Both None.
    "best-odds",  # no other way is likelier to win
    "all-together",  # so that nobody is left out, or because a friend has asked for it
]


@dataclass(frozen=True, slots=True)
class AboutSquare:
    square: int


@dataclass(frozen=True, slots=True)
class AboutCard:
    card: str  # a key of `Setup.cards`


@dataclass(frozen=True, slots=True)
class AboutCat:
    seat: int


About = AboutSquare | AboutCard | AboutCat | None


@dataclass(frozen=True, slots=True)
class Advice:
    actions: tuple[Action, ...]  # one, or the steps of a walk and then what to do at its end
    reason: Reason
    about: About = None
