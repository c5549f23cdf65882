"""The window and its loop."""

import time
from collections.abc import Callable
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

import pygame

from game.language import _
from saves import settings
from saves.failure_log import FailureLog
from saves.files import DataDir
from saves.ticks import Ticks
from scenes.audio.mixer import Mixer
from scenes.audio.narrator import Narrator
from scenes.audio.voice import Voice
from scenes.shell import languages, thinking
from scenes.shell.collector import collect_if_due
from scenes.shell.dispatch import Dispatcher
from scenes.shell.pace import BUSY_RATE, HIDDEN_RATE, LOADING_RATE, THINKING_RATE, Pace, Ticker
from scenes.shell.placement import Tracker
from scenes.shell.scene_stack import BaseScene, Stack
from scenes.system.flip import flip
from scenes.system.screen_saver import ScreenSaver
from scenes.ui.controls import Controls
from scenes.ui.input import Point
from scenes.ui.widgets import Ui

if TYPE_CHECKING:  # these bring in the rules, without which the menu opens sooner
    from maps.user.listing import Listing
    from maps.user.user_maps import Report
    from saves.profiles import Profiles
    from saves.session import Session

_SETTLING_FRAMES = 2  # pads and voices are looked for once there is something on the screen
_LONGEST_STEP = 0.1  # a stall must not make an animation skip
_MAKING_SECONDS = 0.0015  # of each frame, for pictures that it lacks
_READING_SECONDS = 0.004  # of each frame, for the players' maps
_REPAINT_EVENTS = (pygame.WINDOWEXPOSED, pygame.WINDOWSIZECHANGED, pygame.WINDOWSHOWN, pygame.WINDOWDISPLAYCHANGED)


class Screens(NamedTuple):
    """The screens that the app itself opens. They are passed in, because their modules import this one."""

    menu: Callable[["App"], BaseScene]
    pause: Callable[["App"], BaseScene]
    ask_before_quitting: Callable[["App"], BaseScene]
    take_dropped_file: Callable[["App", Path], None]
    play_again: Callable[["App", bool], None]


class App:
    def __init__(
        self, window: pygame.Window, data: DataDir, screens: Screens, mixer: Mixer, voice: Voice, maximised: bool
    ) -> None:
        self.window = window
        self.data = data
        self.settings, self.settings_problem = settings.load(data.settings)
        self.learned = Ticks(data, "tips")
        self.solved = Ticks(data, "puzzles")
        self.failures = FailureLog(data, f"pygame-ce {pygame.version.ver}")
        self.stack = Stack()
        self.controls = Controls()
        self.ui = Ui(window.get_surface(), self.controls)
        self.dispatcher = Dispatcher(self)
        self.mixer = mixer
        voice.channel = mixer.speech
        self.narrator = Narrator(voice)
        self.controls.on_press = self._notice_press
        self.set_language(self.settings.language)
        self.listener_present = False  # somebody at the table likes to be read to; set as a table is seated
        self._apply_settings()
        self.running = True
        self.before_replay: list[BaseScene] = []  # the stack from which a replay was chosen
        self.before_trial: list[BaseScene] = []  # the editor and its list, while a map is tried out
        self._frames = 0
        self._screens = screens
        self._last_warning: BaseScene | None = None
        self._hidden = False
        self._exposed = False  # what the window held may be gone
        self._unfocused = False  # another window has the keyboard
        self.tracker = Tracker(window, maximised)
        self._screen_saver = ScreenSaver()
        self._last_input = 0.0
        self._pace, self._still_for = Pace(), 0.0
        self.tick: Callable[[int], float] = Ticker().tick
        if self.settings.full_screen:
            self.tracker.set_full_screen(True)

    @cached_property
    def profiles(self) -> "Profiles":
        from saves.profiles import Profiles

        return Profiles(self.data.profiles)

    @cached_property
    def session(self) -> "Session":
        from maps import seeds
        from saves.session import Session

        return Session(self.data.saves, self.profiles, seeds.day_of)

    @property
    def non_reader(self) -> bool:
        """Whether screens are read aloud, and show pictures in place of numbers and jargon."""
        return self.settings.read_aloud or self.listener_present

    @property
    def _is_active(self) -> bool:
        touched = self.controls.time - self._last_input < 0.5 or self.dispatcher.holding
        return touched or self.stack.top.busy or self.stack.in_transition or self.stack.lacking

    @property
    def _playing(self) -> bool:
        scenes = self.stack.scenes
        return any(scene.in_game for scene in scenes) and not any(scene.pauses for scene in scenes)

    def run(self) -> None:
        while self.running:
            active = self._is_active
            busy_rate = LOADING_RATE if self.stack.loading else THINKING_RATE if thinking.wants_more() else BUSY_RATE
            rate = HIDDEN_RATE if self._hidden else busy_rate if active else self._pace.idle_rate
            seconds, started = self.tick(rate) / 1000, time.perf_counter()
            self.frame(min(seconds, _LONGEST_STEP), _MAKING_SECONDS)
            self._still_for = 0 if active else self._still_for + seconds
            if not active:
                self._pace.note(time.perf_counter() - started)
                collect_if_due(self._still_for, self._playing)
                self.ui.stills.reserve()

    def frame(self, seconds: float, patience: float | None = None) -> None:
        started = time.perf_counter()
        self.update(seconds)
        if not self._hidden:
            updated = time.perf_counter()
            self.draw(patience and max(patience / 4, patience - (updated - started) / 2))  # less after long thinking
            thinking.note_drawing(time.perf_counter() - updated)

    def update(self, seconds: float) -> None:
        self.controls.time += seconds
        self._frames += 1
        if self._frames == _SETTLING_FRAMES:
            self.dispatcher.pads.start()
        for event in pygame.event.get():
            self._notice(event)
            if self.dispatcher.read(event):
                self._last_input = self.controls.time
        self.tracker.update(seconds, windowed=not (self._hidden or self.settings.full_screen))
        self._screen_saver.update(seconds, self._playing and not (self._hidden or self._unfocused), self._is_active)
        self.mixer.pause(self._hidden)
        if not self._hidden:
            self.dispatcher.update(seconds)
            self.narrator.update(seconds)
            self.mixer.music(self.stack.tune)
            self.mixer.duck(self.narrator.speaking)
            self.mixer.mute_music(self._unfocused and not self.settings.background_music)
            self.mixer.update(seconds)
            top = self.stack.top
            self.stack.update(seconds)
            if self.stack.top is not top:
                self.controls.all.clear()

    def draw(self, patience: float | None = None) -> None:
        surface = self.window.get_surface()
        if surface.size != self.ui.size or surface is not self.ui.page.surface:
            self.ui = Ui(surface, self.controls)
        if self._exposed:
            self.ui.page.bare()
        self.ui.set_lettering(self.settings.text_size / 100, self.language, self.non_reader)
        self.ui.calm = self.settings.reduced_motion
        can_speak = self._frames > _SETTLING_FRAMES and self.narrator.status == "ready"
        self.ui.say_again = self.narrator.say_again if can_speak and self.settings.voice_volume else None
        self.ui.begin_frame()
        if (painted := self.stack.draw(self.ui, patience)) or self._exposed:
            flip(self.window, [surface.get_rect()] if self._exposed else painted)
        self._exposed = False
        self.dispatcher.follow_typing()
        self._narrate()

    def leave_replay(self) -> None:
        scenes, self.before_replay = self.before_replay, []
        self.stack.restore(scenes) if scenes else self.go_home()

    def go_home(self) -> None:
        self.session.leave()
        self.before_replay = []
        scenes, self.before_trial = self.before_trial, []
        menu = self._screens.menu(self)
        self.stack.restore([menu, *scenes]) if scenes else self.stack.reset(menu)

    @property
    def home_sign(self) -> tuple[str, str]:
        """The icon and the words for a button that calls `go_home`."""
        return ("pencil", _("My map")) if self.before_trial else ("home", _("Menu"))

    def pause(self) -> None:
        """Open the pause screen, if a game is being played."""
        if self._playing:
            self.controls.all.clear()
            self.narrator.voice.stop()
            self.stack.push(self._screens.pause(self))

    def take_dropped_file(self, path: Path) -> None:
        self.controls.all.clear()
        self._screens.take_dropped_file(self, path)

    def play_again(self, same_seed: bool = False) -> None:
        """A new game with the table and set-up of the one that has just ended."""
        self._screens.play_again(self, same_seed)

    def close(self) -> None:
        self.session.leave()
        self.narrator.voice.close()
        self.mixer.close()

    def quit(self) -> None:
        """If that would lose moves it asks first, unless it is asking already."""
        self.session.flush()
        at_risk = self.session.unsaved() or (self.session.open and self.session.open.autosave.problem)
        kept = [scene.put_away() for scene in (*self.stack.scenes, *self.before_trial)]
        if (at_risk or not all(kept)) and self.stack.top is not self._last_warning:
            self._last_warning = self._screens.ask_before_quitting(self)
            self.stack.push(self._last_warning)
        else:
            self.running = False

    def own_maps(self, now: bool = False, listing: "Listing | None" = None) -> list["Report"]:
        """The players' maps, as far as they have been read. Call it in every frame that shows them."""
        from maps.user.listing import listing_of

        listing = listing or listing_of(self.data.maps)
        if now:
            return listing.checked()
        if self.ui.allowance.unseen:  # the scene is still loading its pictures
            return listing.reports
        return listing.follow(self.controls.time, _READING_SECONDS if self.ui.fleeting else None)

    def change_setting(self, name: str, value: object) -> None:
        setattr(self.settings, name, value)
        self.store_settings()
        if name == "full_screen":
            self.tracker.set_full_screen(self.settings.full_screen)
        elif name == "language":
            self.set_language(self.settings.language)
            self.store_settings()  # again, for any complaint to be in the new language
        self._apply_settings()
        if name in ("voice_volume", "read_aloud"):
            self.narrator.say_again() if value else self.narrator.voice.stop()  # so that the new volume is heard

    def toggle_full_screen(self) -> None:
        self.change_setting("full_screen", not self.settings.full_screen)

    def set_language(self, language: str) -> None:
        self.language = self.narrator.voice.language = languages.set_language(language)

    def store_settings(self) -> None:
        failure = settings.store(self.data.settings, self.settings)
        self.settings_problem = failure or settings.load(self.data.settings)[1]

    @property
    def density(self) -> float:
        """On a dense screen the pointer is reported in points, while the surface is in pixels."""
        return self.ui.size[0] / max(1, self.window.size[0])

    def to_stage(self, at: Point) -> Point:
        return self.ui.to_stage((at[0] * self.density, at[1] * self.density))

    def _notice(self, event: pygame.Event) -> None:
        """What happens to the window and the sound device."""
        self.tracker.notice(event)
        if event.type in (pygame.WINDOWFOCUSLOST, pygame.WINDOWFOCUSGAINED):
            self._unfocused = event.type == pygame.WINDOWFOCUSLOST
        if event.type == pygame.QUIT:  # which SDL also sends when the window is closed
            self.quit()
        elif event.type == pygame.WINDOWMINIMIZED:
            self._hidden = True
        elif event.type in (pygame.WINDOWRESTORED, pygame.WINDOWMAXIMIZED, pygame.WINDOWFOCUSGAINED):
            self._hidden, self._exposed = False, True
        elif event.type in _REPAINT_EVENTS:
            self._exposed = True
        elif event.type == pygame.AUDIODEVICEREMOVED and not event.iscapture:
            self.mixer.lose_device()

    def _apply_settings(self) -> None:
        chosen = self.settings
        self.mixer.set_volumes(chosen.music_volume / 100, chosen.effects_volume / 100)
        self.narrator.automatic, self.narrator.voice.volume = self.non_reader, chosen.voice_volume / 100

    def _notice_press(self) -> None:
        self.mixer.play("click")
        self.narrator.notice_press()

    def _narrate(self) -> None:
        self.narrator.automatic = self.non_reader
        self.narrator.follow(id(self.stack.top), self.ui.lines, self.ui.unprompted)
        if self.dispatcher.steered:
            self.dispatcher.steered = False
            self.narrator.notice_pointing(*self.ui.pointed_at(), at_once=self.controls.device != "mouse")
