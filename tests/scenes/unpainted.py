"""Most tests read words and controls, and never a pixel. They run all of the drawing code, but fill in no pixels."""

import inspect
from functools import cache
from types import CodeType

import pygame

from scenes.ui import canvas, shapes, signboard, text
from scenes.ui.dirty_rects import Page
from scenes.ui.stills import Stills
from sprites import cache as pictures

# The ways in which pygame gives away what is on a surface.
_READERS = {
    "image", "mask", "surfarray", "PixelArray", "get_at", "get_at_mapped", "get_bounding_rect", "get_buffer",
    "get_view", "average_color", "threshold",
}  # fmt: skip
_SHEET = shapes.blank((2048, 2048))
_sizes = {}


@cache
def reads_pixels(test):
    """Whether a test names one of those, by itself or through the helpers and fixtures that it names."""
    reached = [inspect.unwrap(test)]
    for function in reached:
        used, arguments = _names(function.__code__), inspect.signature(function).parameters
        if used & _READERS:
            return True
        named = [function.__globals__.get(name) for name in (*used, *arguments)]
        named += [vars(it).get(name) for it in named if inspect.ismodule(it) and _is_ours(it) for name in used]
        named += [member for it in named if inspect.isclass(it) and _is_ours(it) for member in vars(it).values()]
        helpers = {inspect.unwrap(getattr(it, "fget", it)) for it in named if callable(it) or isinstance(it, property)}
        reached += [it for it in helpers if inspect.isfunction(it) and _is_ours(it) and it not in reached]
    return False


def _names(code):
    return set(code.co_names).union(*(_names(it) for it in code.co_consts if isinstance(it, CodeType)))


def _is_ours(thing):
    return getattr(thing, "__module__", thing.__name__).startswith("tests.")


def leave_unpainted(monkeypatch):
    begin, free_surface = Page.__init__, Stills._free_surface

    def begin_clipped(page, surface, *others):
        begin(page, surface, *others)
        surface.set_clip(0, 0, 1, 1)  # SDL still checks each blit and fill, and then has nothing to do

    def clipped_surface(stills):
        surface = free_surface(stills)
        surface.set_clip(0, 0, 1, 1)
        return surface

    monkeypatch.setattr(Page, "__init__", begin_clipped)
    monkeypatch.setattr(Stills, "_free_surface", clipped_surface)
    monkeypatch.setattr(Page, "paint", lambda page, _spare=None: [page.bare().get_rect()])
    monkeypatch.setattr(pictures.SurfaceCache, "picture", _picture)
    monkeypatch.setattr("scenes.parts.celebration.draw_onto", lambda name, _target, _area: _check(name))
    monkeypatch.setattr(pygame.image, "tobytes", _refusing_blanks(pygame.image.tobytes))
    for module, name in (
        (text, "render"),
        (shapes, "panel"),
        (shapes, "glow"),
        (canvas, "_posed"),
        (signboard, "_ring"),
    ):
        monkeypatch.setattr(module, name, _only_once(getattr(module, name)))


def _refusing_blanks(tobytes):
    """For a test whose looking `reads_pixels` has missed, and which would find any two windows alike."""

    def guarded(surface, layout):
        assert layout == "P", "nothing was painted for this test: name `pygame.image` in it"  # "P" reads a mask
        return tobytes(surface, layout)

    return guarded


def _blank(size):
    fits = size[0] <= _SHEET.width and size[1] <= _SHEET.height
    return _SHEET.subsurface((0, 0), size) if fits else shapes.blank(size)


def _picture(_cache, name, size):
    _check(name)
    return _blank(size)


@cache
def _check(name):
    """That it exists, and that its recipe can be followed. tests/test_art.py finds files that are damaged."""
    pictures._decoded(name) if "@" in name else pictures.size_of(name)


def _only_once(make):
    """It runs once for each set of arguments, which is enough to find those that it fails on. Then its size will do."""

    def made(*arguments, **options):
        key = make, *(it.size if isinstance(it, pygame.Surface) else it for it in arguments), *options.items()
        if key not in _sizes:
            _sizes[key] = make(*arguments, **options).size
        return _blank(_sizes[key])

    return made
