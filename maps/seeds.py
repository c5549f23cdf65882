"""Seeds of three words, which can be said, typed and shared, and the words of each day."""

import difflib
import unicodedata
from collections.abc import Sequence
from datetime import date, timedelta
from functools import cache
from itertools import groupby
from typing import NamedTuple

from game.language import _, ngettext
from game.luck import draw
from game.serialization import require
from maps import entry_of, read_table

LENGTH = 3
_ROUNDS = 9
_DAYS_BACK = 366  # for how long some words still count as a daily dungeon


class Reading(NamedTuple):
    """What was understood of a text."""

    words: tuple[str, ...]
    stranger: str = ""  # the first thing that is not a word of the list
    meant: str = ""  # the word that is most like it

    @property
    def seed(self) -> str | None:
        return "-".join(self.words) if len(self.words) == LENGTH and not self.stranger else None

    @property
    def problem(self) -> str:
        if self.meant:
            return _("“{word}” is not one of the words. Did you mean “{meant}”?").format(
                word=self.stranger, meant=self.meant
            )
        if self.stranger:
            return _("“{word}” is not one of the words. Look for its picture.").format(word=self.stranger)
        if (missing := LENGTH - len(self.words)) > 0:
            return ngettext("Choose {count} more word", "Choose {count} more words", missing).format(count=missing)
        return _("That is more than three words.") if missing else ""


@cache
def pictures() -> dict[str, str]:
    """Each word's picture, in the list's order."""
    table = read_table("seed_words")
    for word, picture in table.items():
        with entry_of("seed_words", word):
            require(word.isascii() and word.isalpha() and word.islower(), "a word has only the letters a to z")
            require(isinstance(picture, str), "its picture must be a name in quotes")
    return table


def pieces(text: str) -> list[str]:
    """Without capitals or accents, and split at anything that is no letter or digit, or where words run together."""
    plain = [it for it in unicodedata.normalize("NFKD", text).casefold() if not unicodedata.combining(it)]
    return [piece for kept, run in groupby(plain, str.isalnum) if kept for piece in _parted("".join(run))]


def _parted(run: str) -> list[str]:
    words, rest = [], run
    while word := next(filter(rest.startswith, pictures()), None):
        words.append(word)
        rest = rest.removeprefix(word)
    if not rest:
        return words
    # "frogs" is one misspelt word; "frogstra" is a word followed by a misspelt one.
    return [*words, rest] if len(rest) > 2 or not words else [*words[:-1], words[-1] + rest]


def read(text: str) -> Reading:
    found = pieces(text)
    for place, piece in enumerate(found):
        if piece not in pictures():
            begun = [word for word in pictures() if word.startswith(piece)]
            alike = begun or difflib.get_close_matches(piece[:20], pictures(), 1, 0.55)
            return Reading(tuple(found[:place]), piece, alike[0] if alike else "")
    return Reading(tuple(found))


def tidy(seed: str) -> str:
    """Three words, however they are written, are one seed. Any other text is a seed as it stands."""
    return read(seed).seed or seed


def words_of(seed: str) -> tuple[str, ...]:
    """Empty for a seed that is not three words in their tidy form."""
    words = tuple(seed.split("-"))
    return words if len(words) == LENGTH and all(word in pictures() for word in words) else ()


def daily(day: date) -> str:
    """Every day has other words, until all have been used."""
    return _seed_of(day.toordinal())


def day_of(seed: str, today: date) -> date | None:
    """The day of the past year whose dungeon this is. Tomorrow counts too, as it has begun somewhere."""
    if not (words := words_of(seed)):
        return None
    ago = (today.toordinal() + 1 - _number_of(words)) % _count()
    return today - timedelta(ago - 1) if ago <= _DAYS_BACK else None


def surprise(chance: int, today: date) -> str:
    """A seed from any large random number. It is never that of a day within a year, so it spoils no daily dungeon."""
    near = (chance - today.toordinal() + _DAYS_BACK) % _count() <= 2 * _DAYS_BACK
    return _seed_of(chance + near * (2 * _DAYS_BACK + 1))


def _count() -> int:
    count: int = len(pictures()) ** LENGTH
    return count


def _seed_of(number: int) -> str:
    words = [*pictures()]
    places = [number // len(words) ** n % len(words) for n in range(LENGTH)]
    return "-".join(words[place] for place in _permuted(places, range(_ROUNDS), 1))


def _number_of(words: Sequence[str]) -> int:
    listed = [*pictures()]
    places = _permuted([*map(listed.index, words)], range(_ROUNDS)[::-1], -1)
    number: int = sum(place * len(listed) ** n for n, place in enumerate(places))
    return number


def _permuted(places: list[int], rounds: range, way: int) -> list[int]:
    """A Feistel network: each round shifts one place by a hash of the others, so `way` = -1 reverses it exactly."""
    size = len(pictures())
    for n in rounds:
        others = sum(places[(n + later) % LENGTH] * size**later for later in range(1, LENGTH))
        places[n % LENGTH] = (places[n % LENGTH] + way * draw("daily", f"round {n}", others, size)) % size
    return places
