from io import BytesIO

import numpy as np
import pygame
import pytest
from PIL import Image

from sprites import BAKED, BAKED_SIZES
from sprites.art.quantising import quantise
from sprites.bake import bake, is_fresh, listed_sizes, render, sources
from sprites.sceneries import sceneries


def test_every_baked_picture_is_fresh_and_has_a_source():
    wanted = {BAKED / f"{name}.png": picture for name, picture in sources().items()}
    assert [path for path, picture in wanted.items() if not is_fresh(path, picture)] == [], "python -m sprites.bake"
    assert set(BAKED.rglob("*.png")) == set(wanted)
    assert BAKED_SIZES.read_text(encoding="utf-8") == listed_sizes()


def test_no_baked_picture_is_damaged():
    for path in BAKED.rglob("*.png"):
        with Image.open(path) as picture:
            picture.verify()  # by its checksums, which is far quicker than decoding


def test_a_changed_source_makes_its_picture_stale(tmp_path):
    picture, path = sources(["table.glyphs"])["icons/tick"], tmp_path / "tick.png"
    bake(path, picture)
    assert is_fresh(path, picture)
    assert not is_fresh(path, picture._replace(body=picture.body + "<g/>"))


def test_every_prop_of_every_scenery_exists():
    props = [prop for scenery in sceneries().values() for group in (scenery.props, *scenery.sights) for prop in group]
    assert [prop for prop in props if not (BAKED / f"{prop.picture}.png").is_file()] == []
    assert {prop.motion for prop in props} <= {"still", "bob", "sway", "scuttle", "flutter", "twinkle"}


def as_in_the_game(png):
    return np.frombuffer(pygame.image.tobytes(pygame.image.load(BytesIO(png)).premul_alpha(), "RGBA"), np.uint8)


def test_an_indexed_picture_is_far_smaller_and_looks_the_same_in_the_game():
    true = render(sources(["raiders.cast"])["raiders/walrus-idle"])
    indexed = quantise(true)
    assert len(indexed) < len(true) / 2
    wanted, shown = as_in_the_game(true).astype(int), as_in_the_game(indexed)
    assert abs(wanted - shown).mean() < 1.5 and abs(wanted - shown).max() < 48
    assert not shown[3::4][wanted[3::4] == 0].any()


@pytest.mark.parametrize(("colours", "indexed"), [(200, True), (4000, False)])
def test_a_picture_keeps_its_true_colours_if_256_would_show_and_has_alpha_either_way(colours, indexed):
    chance = np.random.default_rng(0)
    patches = chance.integers(256, size=(colours, 3), dtype=np.uint8)[chance.integers(colours, size=(64, 64))]
    Image.fromarray(patches).resize((256, 256), Image.Resampling.NEAREST).convert("RGBA").save(file := BytesIO(), "PNG")
    baked = quantise(file.getvalue())
    assert (baked != file.getvalue()) == indexed
    assert abs(as_in_the_game(baked).astype(int) - as_in_the_game(file.getvalue())).max() <= 8
