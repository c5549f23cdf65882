"""Bake the vector sources into the PNGs that Tiled and the game both use: `python -m sprites.bake [MODULE ...]`."""

import hashlib
import importlib
import json
import pkgutil
import struct
import sys
import zlib
from collections.abc import Sequence
from pathlib import Path

import sprites.art
from sprites import BAKED, BAKED_SCALE, BAKED_SIZES
from sprites.art.masks import Mask
from sprites.art.svg import Picture
from sprites.repaint import mask_name

_HEADER_SIZE = 33  # the PNG signature and its IHDR chunk


def sources(modules: Sequence[str] = ()) -> dict[str, Picture]:
    """Every picture by name, from the named modules of `sprites.art` or from all of them."""
    prefix = "sprites.art."
    names = [prefix + name for name in modules] or [m.name for m in pkgutil.walk_packages(sprites.art.__path__, prefix)]
    found: dict[str, Picture] = {}
    for name in names:
        found |= getattr(importlib.import_module(name), "pictures", dict)()
    return found


def _stamp(picture: Picture) -> bytes:
    """A PNG text chunk holding the hash of the source, so that each file tells whether it is stale."""
    text = b"Source\0" + hashlib.sha256(picture.svg().encode()).hexdigest().encode()
    return struct.pack(">I", len(text)) + b"tEXt" + text + struct.pack(">I", zlib.crc32(b"tEXt" + text))


def is_fresh(path: Path, picture: Picture) -> bool:
    return path.is_file() and path.read_bytes().startswith(_stamp(picture), _HEADER_SIZE)


def render(picture: Picture) -> bytes:
    import resvg_py  # here, so that stale pictures can be looked for where it does not load

    return bytes(resvg_py.svg_to_bytes(svg_string=picture.svg(), zoom=BAKED_SCALE, skip_system_fonts=True))


def _render_mask(mask: Mask) -> bytes:
    from sprites.art.mask_packing import pack  # here, as it needs numpy and Pillow

    size = mask.width * BAKED_SCALE, mask.height * BAKED_SCALE
    return pack([render(layer) if layer else None for layer in mask.layers()], size)


def bake(path: Path, picture: Picture, repainted: bool = False) -> None:
    """A picture that is repainted keeps its true colours, since its mask adds an error of its own."""
    from sprites.art.quantising import quantise  # here, as it needs numpy and Pillow

    if isinstance(picture, Mask):
        png = _render_mask(picture)
    else:
        png = render(picture) if repainted else quantise(render(picture))
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(png[:_HEADER_SIZE] + _stamp(picture) + png[_HEADER_SIZE:])


def listed_sizes() -> str:
    """What `BAKED_SIZES` should hold, with a line for each picture."""
    sizes = {}
    for path in BAKED.rglob("*.png"):
        with path.open("rb") as file:
            sizes[path.relative_to(BAKED).with_suffix("").as_posix()] = struct.unpack(">II", file.read(24)[16:])
    return json.dumps(sizes, sort_keys=True).replace("], ", "],\n") + "\n"


def main(modules: Sequence[str]) -> None:
    pictures = sources(modules)
    wanted = {BAKED / f"{name}.png": name for name in pictures}
    stale = {path: name for path, name in wanted.items() if not is_fresh(path, pictures[name])}
    for path, name in stale.items():
        bake(path, pictures[name], repainted=mask_name(name) in pictures)
    if not modules:
        for path in set(BAKED.rglob("*.png")) - set(wanted):
            path.unlink()
    BAKED_SIZES.write_bytes(listed_sizes().encode())
    print(f"baked {len(stale)} of {len(wanted)} pictures")


if __name__ == "__main__":
    main(sys.argv[1:])
