"""Make the fixtures in resaved/ with real Tiled: `python -m tests.maps.resave`. The tests themselves need no Tiled.

resaved/source/ holds copies of the shipped files as they were, so that tuning those cannot break the fixtures.
"""

import os
import shutil
import subprocess
import tempfile
from pathlib import Path

from maps import FOLDER
from tests.maps import ways
from tests.maps.ways import ISLAND, MAT, RESAVED, WAYS

# A fixture's name is its source's, then one of these.
EXTRAS = {
    "infinite": (ISLAND, [WAYS["infinite_and_compressed"], ways.groups], []),
    "chunks": (MAT, [ways.infinite], []),
    "objects": (ISLAND, [ways.rotated_tile_objects, ways.hidden_group, ways.groups], []),
    "templates": (MAT, [ways.object_templates], []),
    "flipped": (MAT, [ways.flipped_and_turned_tiles, ways.an_empty_image_layer, ways.a_note], []),
    "embedded": (MAT, [ways.tile_objects_off_the_grid], ["--embed-tilesets"]),
}


def export(source, options):
    """Beside the source, so that the paths inside stay short and name no folder of this computer."""
    is_map = source.suffix == ".tmx"
    for folder, form, suffix in (("tmx", source.suffix[1:], source.suffix), ("json", "json", source.suffix[:-1] + "j")):
        saved = source.with_name("saved" + suffix)
        command = ["tiled", *options, "--export-map" if is_map else "--export-tileset", form, source, saved]
        subprocess.run(command, check=True, env=os.environ | {"QT_QPA_PLATFORM": "offscreen"}, capture_output=True)
        shutil.move(saved, RESAVED / folder / (source.stem + suffix))
        if (source.parent / "stamps").is_dir():
            shutil.copytree(source.parent / "stamps", RESAVED / folder / "stamps", dirs_exist_ok=True)


def main():
    with tempfile.TemporaryDirectory() as scratch:
        shutil.copytree(FOLDER / "tilesets", Path(scratch, "maps", "tilesets"))
        shutil.copytree(FOLDER.parent / "sprites" / "baked", Path(scratch, "sprites", "baked"))
        jobs = [(source, source.name, [], []) for source in sorted((RESAVED / "source").iterdir())]
        jobs += [(source, f"{source.stem}.{name}.tmx", *rest) for name, (source, *rest) in EXTRAS.items()]
        for source, name, changes, options in jobs:
            is_island = "island-ground" in source.read_text(encoding="utf-8")
            path = Path(scratch, "maps", "island" if is_island else "caverns/mats", name)
            export(ways.changed(source, path, *changes), options)


if __name__ == "__main__":
    main()
