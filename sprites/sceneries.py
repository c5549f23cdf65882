"""What surrounds each island, from sceneries.toml."""

import tomllib
from dataclasses import dataclass
from functools import cache
from pathlib import Path


@dataclass(frozen=True)
class Prop:
    picture: str
    x: float
    y: float
    motion: str = "still"
    scale: float = 1
    flip: bool = False


@dataclass(frozen=True)
class Scenery:
    sea: tuple[str, str]
    props: tuple[Prop, ...]


@cache
def sceneries() -> dict[str, Scenery]:
    table = tomllib.loads(Path(__file__).with_name("sceneries.toml").read_text(encoding="utf-8"))
    return {name: Scenery(tuple(row["sea"]), tuple(Prop(**p) for p in row["props"])) for name, row in table.items()}
