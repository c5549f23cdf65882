"""Draws a table as the arguments of `play`, so that whatever the soak finds can be opened in the window too."""

from pathlib import Path
from random import Random
from typing import Literal

from game.caverns.setup import MODES
from game.hands import HANDS
from game.island.masters.numbers import DIFFICULTIES
from game.registry import GAMES
from game.seats import HUMAN
from maps.caverns import tables
from maps.caverns.mats import MATS
from maps.generator.files import write_map
from maps.island.adventures import boxed_chapters, chapters
from scripts.soak import odd_maps

_GAMES = ("island",) * 5 + ("caverns",) * 4 + ("voyage",)
_PLAYERS = (HUMAN, "random", "easy", "normal") * 2 + ("hard",)  # `hard` takes most of the time even so
_SWITCHES = ("fair_start", "free_aim", "open_cages", "by_the_book")
_KINDS_OF_MAP: dict[Literal["island", "mat"], str] = {"island": "adventures", "mat": "mode"}  # by an option of its game
_ADVENTURE_COUNTS = (1,) * 16 + (2,) * 3 + (7,)
_MASTERS = 0.3  # of the tables with islands


def draw_arguments(seed: str, folder: Path) -> list[str]:
    """Odd and generated maps are written into the folder."""
    random = Random(seed)
    game = random.choice(_GAMES)
    offered, count = GAMES[game].options, random.choice(GAMES[game].seats)
    players = [random.choice(_PLAYERS) for _ in range(count)]
    options: dict[str, object] = {"seed": seed}
    options |= {name: True for name in _SWITCHES if name in offered and random.random() < 0.35}
    if random.random() < 0.6:
        options["helping_hand"] = ",".join(random.choices(HANDS, k=count))
    if "mode" in offered:
        options |= _dungeon(random, folder, "challenge" in offered and "by_the_book" not in options)
        cats = random.sample(list(tables.classes()), count)
        players = [f"{it}:{cat}" if random.random() < 0.5 else it for it, cat in zip(players, cats, strict=True)]
    adventures, ours = list[int](), [number for number in chapters() if number not in boxed_chapters()]
    if "adventures" in offered:
        adventures = random.sample(list(boxed_chapters()), random.choice(_ADVENTURE_COUNTS))
        if random.random() < _MASTERS:
            adventures = adventures[1:2] + random.sample(ours, random.choice((1, 1, 1, 2)))
        options |= _adventures(random, adventures, count)
        if random.random() < 0.3:
            options["map"] = odd_maps.write_island(folder / "island.tmx", random, adventures, count)
    can_generate = set(adventures).isdisjoint(ours)  # a generated island serves the box's adventures alone
    if can_generate and not isinstance(options.get("map"), Path) and random.random() < 0.25:
        kinds = [kind for kind, option in _KINDS_OF_MAP.items() if option in offered]
        options["map"] = _generated(random.choice(kinds), seed, folder)
    options["seats"] = ",".join(players)
    flags = {f"--{name.replace('_', '-')}": value for name, value in options.items()}
    return [game, *(flag if value is True else f"{flag}={value}" for flag, value in flags.items())]


def _adventures(random: Random, numbers: list[int], seats: int) -> dict[str, object]:
    options: dict[str, object] = {"adventures": ",".join(map(str, numbers))}
    goals, teams = [chapters()[number].rules.goal for number in numbers], random.choices("123", k=seats)
    if "rumble" in goals and len(set(teams)) > 1:
        options["teams"] = ",".join(teams)
    if "raid" in goals and random.random() < 0.7:
        options["difficulty"] = random.choice(DIFFICULTIES)
    return options


def _generated(kind: Literal["island", "mat"], seed: str, folder: Path) -> Path:
    path = folder / f"generated-{kind}.tmx"
    path.unlink(missing_ok=True)
    write_map(kind, seed, path)
    return path


def _dungeon(random: Random, folder: Path, has_rungs: bool) -> dict[str, object]:
    odd = random.random() < 0.5
    options: dict[str, object] = {"map": odd_maps.write_mat(folder / "mat.tmx", random) if odd else random.choice(MATS)}
    if has_rungs and random.random() < 0.3:
        options["challenge"] = random.randint(1, len(tables.challenges()))
    else:
        options["mode"] = random.choice(MODES)
    if random.random() < 0.5:
        options["boss"] = random.choice(list(tables.bosses()))
    if random.random() < 0.35:
        options["deck"] = odd_maps.write_deck(folder / "deck.tsx", random)
    return options
