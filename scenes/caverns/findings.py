"""What decided a dungeon, in words and pictures."""

from collections import Counter
from typing import NamedTuple

from game.caverns.review import Finding
from game.caverns.setup import Setup
from game.caverns.traits.describe import stat_name
from game.caverns.traits.shapes import STATS
from game.language import _, joined, ngettext
from scenes.caverns import signs
from scenes.ui.widgets import Either, Icon, Item, Row, chance_face, percent

_MOST_PICTURES = 10


class Statement(NamedTuple):
    picture: str
    words: str
    signs: Row = ()
    tip: Row = ()


def statement(finding: Finding, setup: Setup) -> Statement | None:
    """None for a topic or a card that this set-up does not know, as in a run from a newer version."""
    count, total, ids = finding.count, finding.total, finding.ids
    stats, cards = [stat for stat in STATS if stat in ids], [it for it in ids if it in setup.cards]
    match finding.topic:
        case "fights":
            faces = [Icon(f"monsters/{it}-beaten") for it in ids if it in setup.monsters][-_MOST_PICTURES:]
            return Statement("win", _("Fights won: {count} of {total}").format(count=count, total=total), faces)
        case "rumours":
            places = [Icon(f"places/{it}", grey=n >= count) for n, it in enumerate(ids) if it in setup.places]
            words = _("Rumours reached in time: {count} of {total}").format(count=count, total=total)
            return Statement("rumour", words, places[:_MOST_PICTURES])
        case "best-card" if cards:
            words = _("{card} saved {count} failed rolls.").format(card=_(setup.cards[cards[0]].name), count=count)
            return _about_card(setup, cards[0], words, [Icon("win")] * min(count, _MOST_PICTURES))
        case "last-card" if cards:
            words = _("{card} saved the winning roll.").format(card=_(setup.cards[cards[0]].name))
            return _about_card(setup, cards[0], words, [Icon("trick"), Icon("arrow"), Icon("crown")])
        case "head-start":
            words = _("The boss began with {count} of its {total} tokens.").format(count=count, total=total)
            return Statement(
                "token", words, _causes(ids, count, named=len({*ids}) < 3), _causes(ids, count, named=True)
            )
        case "odds":
            face, about = chance_face(count / 100), _("about {chance}").format(chance=percent(count / 100))
            return Statement(face.name, _("Your odds as the boss fight began:"), [Either((about,), (face,))])
        case "lost-weapons":
            words = _("The boss cost you {count} weapons.").format(count=count)
            return Statement("weapon", words, [Icon(signs.picture_of(setup, it)) for it in cards[:_MOST_PICTURES]])
        case "never-passed" | "weak-stat" if stats:
            names = joined(", ", map(stat_name, stats))
            words = (
                _("Never reached in {total} rolls: {stats}").format(stats=names, total=total)
                if count == total
                else _("Missed in {count} of {total} rolls: {stats}").format(stats=names, count=count, total=total)
            )
            return Statement(stats[0], words, [*map(Icon, stats), *[Icon("blocked")] * min(count, _MOST_PICTURES)])
        case "near-miss":
            words = ngettext(
                "Your closest roll was {count} point short.", "Your closest roll was {count} points short.", count
            )
            return Statement("target", words.format(count=count), [*map(Icon, stats), signs.signed(-count)])
        case "cracks":
            plates = [Icon(name) for stat in stats for name in (stat, f"fight/plate-{stat}-2")]
            return Statement("crack", _("Without the cracks, the winning roll would have failed."), plates)
        case "victory":
            words = _("The boss fell to roll number {count}.").format(count=count)
            spare = ngettext("It was {count} token from winning.", "It was {count} tokens from winning.", total)
            return Statement(
                "crown",
                words,
                [Either((spare.format(count=total),), (Icon("token-empty"),) * min(total, _MOST_PICTURES))],
            )
    return None


def _about_card(setup: Setup, card: str, words: str, row: Row) -> Statement:
    return Statement(signs.picture_of(setup, card), words, row, signs.card_in_full(setup, card))


def _causes(tokens: tuple[str, ...], kept: int, named: bool) -> Row:
    """Last come any that were taken off the boss again."""
    names = {
        "meltdown": ("stress", _("Meltdowns")),
        "dark": ("candle-out", _("The dark")),
        "straggler": ("wanderer", _("Wanderers")),
        "card": ("event", _("Cards")),
        "omen": ("omen", _("The omen")),
    }
    counts, row = Counter(it for it in tokens if it in names).most_common(), list[Item]()
    for cause, count in counts:
        icon, name = names[cause]
        row += [Icon(icon), Either((name,) * named, ()), str(count)]
    return [*row, Icon("token-empty"), signs.signed(kept - len(tokens))] if kept < len(tokens) else row
