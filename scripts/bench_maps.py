"""Measure the cost of reading maps, up to and past the limits: `python -m scripts.bench_maps` (Linux or macOS).

Each file is read in a fresh process, for its peak memory. Times are of the processor, and leave out Python's start and
the imports, which the last line gives.
"""

import base64
import json
import subprocess
import sys
import tempfile
import time
import zlib
from collections.abc import Callable, Iterator
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
_READINGS = 9  # the fastest counts: the others were disturbed by whatever else the computer did
_GROUND, _BUSH, _FIRST_START = 1, 41, 51
_TILESETS = {"island-ground": 1, "island-things": 41, "island-marks": 53}


def _layer(side: int, data: str, form: str = 'encoding="csv"') -> str:
    return f'<layer name="Paint" width="{side}" height="{side}"><data {form}>{data}</data></layer>'


def _csv(side: int, gid_at: Callable[[int, int], int]) -> str:
    return _layer(side, ",".join(str(gid_at(x, y)) for y in range(side) for x in range(side)))


def island(side: int, more: str = "") -> str:
    """With the layers of the template, and all that the seven adventures need."""
    last = side - 1
    corners = [(0, 0), (last, last), (0, last), (last, 0)]
    marks = {(x, y): 60 for x in range(1, 7) for y in (0, last)} | {(3, 3): 59}
    layers = [
        _csv(side, lambda x, y: _GROUND + (x + y) % 6),
        _csv(side, lambda x, y: marks.get((x, y), 56 * (x % 4 == y % 4 == 1))),
        _csv(side, lambda x, y: _BUSH * (x % 4 == y % 4 == 2 and max(x, y) < last - 1)),
    ]
    for seats in (2, 3, 4):
        gids = [(_FIRST_START + seats) * ((x, y) in corners[:seats]) for y in range(side) for x in range(side)]
        layers.append(_layer(side, ",".join(map(str, gids))))
    tilesets = [f'<tileset firstgid="{first}" source="{name}.tsx"/>' for name, first in _TILESETS.items()]
    settings = f'orientation="orthogonal" width="{side}" height="{side}" tilewidth="240" tileheight="192"'
    return f"<map {settings}>{''.join(tilesets + layers)}{more}</map>"


def _full_layers(count: int) -> str:
    return "".join(_layer(32, ",".join([str(1 + n % 40)] * 1024)) for n in range(count))


def _deck(tiles: int) -> str:
    entries = '<properties><property name="pile" value="cave"/></properties>'
    return "<tileset>" + "".join(f'<tile id="{n}">{entries}</tile>' for n in range(tiles)) + "</tileset>"


def _bomb() -> str:
    packer = zlib.compressobj()
    packed = b"".join(packer.compress(bytes(1_000_000)) for _megabyte in range(500)) + packer.flush()
    return _layer(8, base64.b64encode(packed).decode(), 'encoding="base64" compression="zlib"')


def files() -> Iterator[tuple[str, str]]:
    yield "island of 8×8, the usual size", island(8)
    yield "island of 26×26, ten times the squares", island(26)
    yield "island of 32×32", island(32)
    yield "the same with 16 layers", island(32, _full_layers(10))
    yield "the same with 64 layers", island(32, _full_layers(58))
    objects = "".join(f'<object gid="1" x="{n % 32 * 240}" y="{(n // 32 % 32 + 1) * 192}"/>' for n in range(4096))
    yield "the same with 4,096 objects", island(32, f"<objectgroup>{objects}</objectgroup>")
    for notes in (9_900, 99_000):
        yield f"8×8 with {notes:,} spare elements", island(8, '<note from="Zoe" text="look behind it"/>' * notes)
    for tiles in (20, 200, 999):
        yield f"deck of {tiles} different tiles", _deck(tiles)
    yield "50 MB", island(8, " " * 50_000_000)
    yield "a million elements", island(8, "<a/>" * 990_000)
    yield "XML nested 99,000 deep", island(8, "<group>" * 99_000 + "</group>" * 99_000)
    yield "JSON nested 99,000 deep", '{"layers":' + "[" * 99_000 + "]" * 99_000 + "}"
    yield "199,000 attributes on one element", "<map " + " ".join(f'a{n}="1"' for n in range(199_000)) + "/>"
    layer = {"type": "tilelayer", "data": [0.5] * 990_000}
    settings = {"type": "map", "orientation": "orthogonal", "width": 8, "height": 8, "tilewidth": 9, "tileheight": 9}
    yield "a JSON layer of a million cells", json.dumps(settings | {"layers": [layer]}, separators=(",", ":"))
    yield "a layer that unzips to 500 MB", island(8, _bomb())
    yield "a width of two thousand million", island(8).replace('width="8"', 'width="2000000000"')
    chunk = '<chunk x="0" y="0" width="32" height="32">' + ",".join(["1"] * 1024) + "</chunk>"
    yield "1,000 full chunks on one spot", island(8, _layer(8, chunk * 1000))


def _peak_megabytes() -> float:
    if sys.platform == "linux":  # where getrusage would count the parent's peak too
        return int(Path("/proc/self/status").read_text(encoding="utf-8").partition("VmHWM:")[2].split()[0]) / 1000
    import resource

    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1e6


def measure(path: Path) -> None:
    from maps.user.user_maps import inspect

    inspect(ROOT / "maps" / "templates" / "island-template.tmx")  # for the imports
    start_up, times = time.process_time(), []
    for _reading in range(_READINGS):
        began = time.process_time()
        report = inspect(path)
        times.append(time.process_time() - began)
    print(json.dumps([min(times), _peak_megabytes(), bool(report.problems), start_up]))


def main() -> None:
    print("| File | Size (kB) | Result | Time (ms) | Peak memory (MB) |\n| --- | ---: | --- | ---: | ---: |")
    with tempfile.TemporaryDirectory() as scratch:
        path = Path(scratch, "map.tmx")
        for name, text in files():
            size = path.write_bytes(text.encode())
            output = subprocess.check_output([sys.executable, "-m", "scripts.bench_maps", path], cwd=ROOT, text=True)
            seconds, megabytes, refused, start_up = json.loads(output.splitlines()[-1])
            result = "refused" if refused else "usable"
            print(f"| {name} | {size / 1000:,.1f} | {result} | {seconds * 1000:.1f} | {megabytes:.0f} |", flush=True)
    print(f"\nStarting Python and importing: {start_up:.2f} s")


if __name__ == "__main__":
    if len(sys.argv) > 1:
        measure(Path(sys.argv[1]))
    else:
        main()
