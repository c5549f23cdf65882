"""The events of a rumble or a raid in pictures and words."""

from game.core import Event
from game.island.events import KnockedOut
from game.island.masters import events
from game.island.pieces import BARRELS, PETS, RAIDERS, hero_of
from game.language import _, ngettext
from maps.island.spells import look_of
from scenes.island.roster import Roster, raider_face
from scenes.ui.widgets import Icon, Row


def line(event: Event, roster: Roster) -> Row:
    """Empty for an event that needs no words, or that any adventure may have."""

    def about(piece: int, message: str, *icons: str, **values: object) -> Row:
        return [roster.icon(piece), message.format(name=roster.name(piece), **values), *map(Icon, icons)]

    match event:
        case events.SpellCast(piece, spell):
            look = look_of(spell)
            return about(piece, _("{name} uses {spell}"), look.icon, spell=_(look.name))
        case events.Hurt(piece, count) if piece in PETS:
            message = ngettext("The pets lose {count} heart", "The pets lose {count} hearts", count)
            return about(piece, message, "pet-heart", count=count)
        case events.Hurt(piece, count, cause) if piece not in BARRELS:
            hearts = ["heart-lost"] * count
            if cause == "spell":
                return about(piece, _("{name} is hit"), *hearts)
            if cause == "fall":
                return about(piece, _("{name} falls into a pit!"), "pit", *hearts)
            return about(piece, _("{name} gets a bump!"), "bump", *hearts)
        case KnockedOut(piece) if piece in BARRELS:
            return [roster.icon(piece), _("The barrel bursts!")]
        case KnockedOut(piece) if piece in RAIDERS:
            return about(piece, _("{name} runs away!"), "ko")
        case events.StepsGained(piece, mp):
            return about(piece, _("{name} can walk further"), *["mp"] * mp)
        case events.Returned(piece):
            return about(piece, _("{name} is back!"), "heart")
        case events.Scored(seat, stars):
            message = ngettext("{name} wins {count} star!", "{name} wins {count} stars!", stars)
            return about(hero_of(seat), message, *["moon-star"] * stars, count=stars)
        case events.MoonMoved():
            return [Icon("moonlight"), _("The moonlight moves!")]
        case events.BoatSighted(raider):
            return [Icon(raider_face(raider)), _("Boat ahoy!"), Icon("boat")]
        case events.BoatHeldUp(_square, piece):
            return about(piece, _("{name} holds up a boat"), "boat")
        case events.Landed(piece):
            return about(piece, _("{name} comes ashore"))
        case events.RaidersStrike():
            return headline(event)
        case events.PetsLostHeart(hero):
            message = ngettext("The pets lose {count} heart", "The pets lose {count} hearts", 1)
            return about(hero, message, "pet-heart", count=1)
    return []


def headline(event: Event) -> Row:
    """One caption for a whole part of the raiders' turn."""
    match event:
        case events.RaidersStrike():
            return [Icon("raider"), _("The raiders strike!")]
        case events.Landed() | events.RaiderAimed() | events.BoatSighted() | events.BoatHeldUp():
            return [Icon("boat"), _("Here come the raiders!")]
    return []


def chief_lands(kind: str) -> Row:
    return [Icon(raider_face(kind)), _("Here comes the chief!")]
