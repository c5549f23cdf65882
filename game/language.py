"""gettext for every layer. Text is English until scenes/shell/languages.py loads a catalogue and calls `use`."""

from collections.abc import Callable
from gettext import NullTranslations
from typing import Any

_catalogue = NullTranslations()
_phrases: dict[str, "Phrase"] = {}


class Phrase(str):
    """Translated text that remembers how it was made, so that one which is kept can follow a change of language."""

    catalogue: NullTranslations
    again: Callable[[], str]

    def format(self, /, *numbered: object, **named: object) -> str:
        text = str.format(current(self), *map(current, numbered), **{key: current(it) for key, it in named.items()})
        return _phrase(text, lambda: self.format(*numbered, **named))

    def __reduce__(self) -> tuple[type[str], tuple[str]]:
        return str, (str(self),)


def _phrase(text: str, again: Callable[[], str]) -> Phrase:
    phrase = Phrase(text)
    phrase.catalogue, phrase.again = _catalogue, again
    return phrase


def current(value: Any) -> Any:
    """A phrase in the language that is now chosen. Anything else is left as it is."""
    return value.again() if type(value) is Phrase and value.catalogue is not _catalogue else value


def catalogue() -> NullTranslations:
    return _catalogue


def use(chosen: NullTranslations) -> None:
    global _catalogue
    _catalogue = chosen
    _phrases.clear()


def _(message: str) -> str:
    if isinstance(message, Phrase):  # translated already
        return message.again()
    if (phrase := _phrases.get(message)) is None:
        # gettext keeps a catalogue's header under the empty message.
        phrase = _phrases[message] = _phrase(message and _catalogue.gettext(message), lambda: _(message))
    return phrase


def composed(make: Callable[[], str]) -> str:
    """Text that is put together from several phrases, and follows a change of language as they do."""
    return _phrase(str(make()), lambda: composed(make))


def ngettext(singular: str, plural: str, count: int) -> str:
    return _phrase(_catalogue.ngettext(singular, plural, count), lambda: ngettext(singular, plural, count))
