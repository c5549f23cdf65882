from io import BytesIO

import pygame
from PIL import Image

from sprites import BAKED
from sprites.bake import bake, is_fresh, render, sources
from sprites.cache import load
from sprites.sceneries import sceneries


def test_every_baked_picture_is_fresh_and_has_a_source():
    wanted = {BAKED / f"{name}.png": picture for name, picture in sources().items()}
    assert [path for path, picture in wanted.items() if not is_fresh(path, picture)] == [], "python -m sprites.bake"
    assert set(BAKED.rglob("*.png")) == set(wanted)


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


def test_an_indexed_picture_is_far_smaller_and_looks_the_same_in_the_game():
    name = "raiders/walrus-idle"
    true = render(sources(["raiders.cast"])[name])
    assert (BAKED / f"{name}.png").stat().st_size < len(true) / 2
    wanted, shown = (
        pygame.image.tobytes(image.premul_alpha(), "RGBA") for image in (pygame.image.load(BytesIO(true)), load(name))
    )
    errors = [abs(one - other) for one, other in zip(wanted, shown, strict=True)]
    assert sum(errors) / len(errors) < 1.5 and max(errors) < 48
