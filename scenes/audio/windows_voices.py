"""The voices that Windows has, from the registry, so that no program is started just to look for them."""

import contextlib
import locale
import sys

# The classic voices, and then the OneCore ones, which are what Windows Settings adds.
FOLDERS = (r"SOFTWARE\Microsoft\Speech\Voices\Tokens", r"SOFTWARE\Microsoft\Speech_OneCore\Voices\Tokens")

_PRIMARY = 0x3FF  # the bits of a locale's number that say its language; the rest say its country
_LANGUAGES = {number & _PRIMARY: name.partition("_")[0] for number, name in locale.windows_locale.items()}


def by_language() -> dict[str, str]:
    """The id of the first voice for each language."""
    voices: dict[str, str] = {}
    for token, locales in registered():
        with contextlib.suppress(ValueError, KeyError):
            voices.setdefault(_LANGUAGES[int(locales.partition(";")[0], 16) & _PRIMARY], token)
    return voices


def registered(root: str = "HKEY_LOCAL_MACHINE", folders: tuple[str, ...] = FOLDERS) -> list[tuple[str, str]]:
    """Each voice's id, and its locales, such as `409;9`."""
    found: list[tuple[str, str]] = []
    if sys.platform == "win32":
        import winreg

        for folder in folders:
            with contextlib.suppress(OSError), winreg.OpenKey(getattr(winreg, root), folder) as tokens:
                for n in range(winreg.QueryInfoKey(tokens)[0]):
                    name = winreg.EnumKey(tokens, n)
                    with contextlib.suppress(OSError), winreg.OpenKey(tokens, rf"{name}\Attributes") as attributes:
                        found.append((rf"{root}\{folder}\{name}", str(winreg.QueryValueEx(attributes, "Language")[0])))
    return found
