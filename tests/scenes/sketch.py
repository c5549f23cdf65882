"""A `Ui` that lays everything out and paints nothing, which makes any size of window cheap."""

import pygame

from scenes.ui.canvas import STAGE
from scenes.ui.layout import around
from scenes.ui.widgets import Ui
from tests.scenes.couch import collisions, faults_of

_SPECK = pygame.Surface((1, 1), pygame.SRCALPHA)


class _NoCache:
    def __getattr__(self, name):
        setattr(self, name, lambda *_arguments, **_options: _SPECK)
        return getattr(self, name)


class Sketch(Ui):
    def __init__(self, surface, controls, size=None):
        super().__init__(surface, controls)
        self.size = width, height = size or surface.size
        self.scale = min(width / STAGE.width, height / STAGE.height)
        self.bounds = around(STAGE.center, width / self.scale, height / self.scale)
        self.cache = _NoCache()
        self.tips, self.sheets = [], []

    def _nothing(self, *_arguments, **_options):
        pass

    _put = put = picture = icon = cover = expect = panel = pill = glow = trail = still = _nothing

    def paint(self):
        self.drawn_before, self.drawn_now = self.drawn_now, {}
        self.page.stamps.clear()
        return []

    def begin_frame(self):
        super().begin_frame()
        self.tips, self.sheets = [], []

    def tip(self, rect, row):
        row = row() if callable(row) else row
        self.controls.explained.append(rect)
        self.tips.append((tuple(row), rect))

    def sheet(self, key, size, paint):
        first = len(self.letterings)
        paint(pygame.FRect((0, 0), size))
        self.sheets.append(self.letterings[first:])
        del self.letterings[first:]
        return _SPECK

    def survey(self, scene, explained):
        """Every lettering and every fault of a scene, with those of its tips that are not in `explained` yet."""
        self.begin_frame()
        scene.draw(self)
        self.end_frame()
        letterings, faults = [*self.letterings], faults_of(self)
        for sheet in self.sheets:
            letterings, faults = letterings + sheet, faults + collisions(sheet)
        for row, rect in self.tips:
            if row not in explained:
                explained.add(row)
                self.letterings.clear()
                self.bubble(row, rect)
                letterings, faults = letterings + self.letterings, faults + faults_of(self)
        self.paint()
        return letterings, faults
