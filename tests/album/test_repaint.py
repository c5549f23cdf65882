"""Repainting by masks, against the same drawing rendered afresh in the new colours."""

import io
import re

import numpy as np
import pygame
import pytest

from game.looks import Coat, Dice, Look, Outfit, parts_of
from game.seats import HUMAN, Seat
from maps import names
from maps.caverns import tables
from maps.collectibles.paints import wares
from scenes.parts import looks
from scenes.parts.dice_style import DiceStyle, luminance
from scenes.parts.patterns import PATTERNS, pattern_on
from scenes.parts.solids import solid
from sprites import BAKED, cache, repaint
from sprites.art.cats.party import _paintable
from sprites.art.figures import heroes
from sprites.bake import render
from sprites.palette import RED


def pixels(surface):
    return np.frombuffer(pygame.image.tobytes(surface, "RGBA"), np.uint8).reshape(-1, 4).astype(int)


def assert_alike(ours, true):
    """A mask has only so many blends, so a few pixels on edges are further off than the rest."""
    errors = abs(ours - true).max(axis=1)
    assert errors.max() <= 24 and (errors > 12).sum() <= 100


def painted(picture, coat):
    return shown(looks.in_coat(picture, coat))


def shown(name):
    return pixels(repaint.apply(name, cache.load(name).premul_alpha()))


@pytest.mark.parametrize(
    ("picture", "coat"),
    [
        ("cats/ranger-attack", Coat("ranger", "snow", "lemon", "cherry", "sea")),
        ("cats/rogue-dizzy", Coat("rogue", "snow", "soot", "lagoon", "gold")),
        ("cats/mage-idle", Coat("mage", "soot", "mint", "flame", "apple")),
        ("faces/cat-barbarian", Coat("barbarian", "sea", "", "berry", "")),
    ],
)
def test_a_repainted_cat_is_what_drawing_it_in_those_paints_would_give(picture, coat):
    paints = {part: looks.paint(getattr(coat, part)) or repaint.USUAL[coat.cat][part] for part in parts_of(coat)}
    png = render(_paintable(coat.cat, paints)[picture])
    true, ours = pixels(pygame.image.load(io.BytesIO(png)).premul_alpha()), painted(picture, coat)
    usual = painted(picture, Coat(coat.cat))
    assert abs(usual - true).max() > 100
    assert_alike(ours, true)
    assert (ours[:, 3] == usual[:, 3]).all()
    assert (ours[:, :3].max(axis=1) <= ours[:, 3] + 2).all(), "colour beyond its alpha would glow at the edge"


def test_each_part_of_each_cat_can_be_painted_and_the_size_stays():
    for cat in tables.classes():
        usual = painted(f"cats/{cat}-idle", Coat(cat))
        for part in parts_of(Coat(cat)):
            coat = Coat(cat, **{part: "lagoon"})
            assert (abs(painted(f"cats/{cat}-idle", coat) - usual).max(axis=1) > 40).sum() > 500, (cat, part)
            assert cache.size_of(looks.in_coat(f"cats/{cat}", coat) + "-nap") == (160, 220)


def in_outfit(hero, **paints):
    return Seat("", hero, HUMAN, look=Look(outfits=(Outfit(hero, **paints),)))


def test_a_repainted_hero_is_what_drawing_him_in_those_paints_would_give():
    """The panda, as his ears' lining is all that he has in a shade of a paint, which no drawing can be asked for."""
    paints = {"hair": "berry", "skin": "lemon", "clothes": "mermaid", "prop": "soot"}
    png = render(heroes._poses("panda", {part: looks.paint(it) for part, it in paints.items()})["heroes/panda-walk"])
    true = pixels(pygame.image.load(io.BytesIO(png)).premul_alpha())
    ours, below_the_ears = shown(looks.hero(in_outfit("panda", **paints)) + "-walk"), slice(140 * 320, None)
    assert abs(shown("heroes/panda-walk") - true).max() > 100
    assert_alike(ours[below_the_ears], true[below_the_ears])


@pytest.mark.parametrize("hero", names.hero_ids())
def test_each_paint_shows_on_the_hero_or_the_pets_and_clothes_on_both(hero):
    def changed(picture, paint, part):
        name = paint(picture, in_outfit(hero, **{part: "bubblegum"}))
        return (abs(shown(name) - shown(picture)).max(axis=1) > 40).sum() > 300

    parts = parts_of(Outfit(hero))
    on_hero = [part for part in parts if changed(f"heroes/{hero}-idle", looks.worn, part)]
    on_pet = [part for part in parts if changed(f"pets/{hero}-4-idle", looks.pet_picture, part)]
    assert on_hero == ["hair", "skin", "clothes", "prop"]
    assert set(on_pet) - {"clothes"} == {"fur", "markings"}  # a big jelly wears only a jewel
    assert changed(f"faces/{hero}-pet", looks.pet_picture, "clothes")


def test_every_pose_of_every_figure_has_a_mask_of_its_size():
    files = [
        file
        for folder in ("heroes", "pets", "cats", "posters", "faces", "parts")
        for file in (BAKED / folder).iterdir()
    ]
    nobodys = re.compile("^boss-|^raider-|^barrel$|-base$")
    pictures = [f"{file.parent.name}/{file.stem}" for file in files if not nobodys.search(file.stem)]
    assert len(pictures) > 200
    for name in pictures:
        width, height = cache.size_of(name)
        assert cache.size_of(repaint.mask_name(name)) == (width, 2 * height + repaint.TABLE_ROWS), name
        assert 2 * width >= repaint.BLENDS, name


def test_what_is_unknown_is_drawn_as_usual():
    assert looks.in_coat("cats/mage", Coat("mage", "../../x", "tartan")) == "cats/mage"
    assert looks.in_coat("cats/bard", Coat("bard", "sea")) == "cats/bard"
    assert looks.in_coat("cats/mage", Coat("mage", "tartan", "sea")) == looks.in_coat(
        "cats/mage", Coat("mage", "", "sea")
    )
    assert looks.hero(in_outfit("mage", hair="tartan", fur="sea")) == "heroes/mage"
    assert looks.hero(Seat("", "mage", HUMAN, look=Look((Coat("mage", clothes="sea"),)))) == "heroes/mage"
    assert looks.dice_style(Dice("tartan", "zigzag", "runes"), RED) == DiceStyle(RED)


def test_every_numeral_stands_out_from_what_is_behind_it():
    for name in wares().numerals:
        style = looks.dice_style(Dice(numerals=name))
        dark, light = sorted(luminance(colour) + 0.05 for colour in (style.numerals, style.outline))
        assert light / dark >= 7, name


@pytest.mark.parametrize("sides", [4, 6, 8, 10, 12])
def test_every_pattern_shows_on_every_die_and_stays_on_its_face(sides):
    assert set(PATTERNS) == set(wares().patterns)
    for name in set(PATTERNS) - {"plain"}:
        points = [point for piece in pattern_on(sides, name) for point in piece]
        assert points, name
        for side in solid(sides):
            spots = [side.centre + side.right * x + side.down * y for x, y in points]
            assert (
                max(
                    spot.dot(other.normal) - other.centre.dot(other.normal)
                    for other in solid(sides)
                    for spot in spots[::7]
                )
                < 1e-4
            )
