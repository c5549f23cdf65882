"""The island's celebrations: a catch, a freed pet, the finishing line, the crown, and the end of a raid."""

import math
from dataclasses import dataclass

from pygame import FRect

from game.island.pieces import hero_of, pets_of
from game.language import _
from scenes.island.roster import Roster
from scenes.parts.board import FEET
from scenes.parts.celebration import GROUND, Moment, draw_poster, jumping
from scenes.ui.layout import point_in
from scenes.ui.tween import arch, clamp, ease, ease_out, mix, overshoot, wave
from scenes.ui.widgets import Ui
from sprites.cache import size_of
from sprites.palette import BLUE, GOLD


def poster_of(roster: Roster, seat: int) -> str:
    return roster.poster(hero_of(seat))


def pet_poster_of(roster: Roster, seat: int) -> str:
    return roster.poster(pets_of(seat)[0])


def _prop(
    ui: Ui, picture: str, ring: FRect, at: tuple[float, float], height: float,
    anchor: tuple[float, float] = (0.5, 0.5), turn: float = 0, opacity: float = 1,
) -> None:  # fmt: skip
    """Its place and its height are shares of the rosette. It turns in steps, so that each is made only once."""
    scale = ring.height * height / size_of(picture)[1]
    ui.picture(picture, point_in(ring, at), scale, anchor=anchor, turn=6 * round(turn / 6), opacity=opacity)


def _draw_medal(ui: Ui, medal: str, ring: FRect, time: float) -> None:
    if medal and time > 0:
        ui.icon(medal, point_in(ring, (0.88, 0.14)), ring.height / 4, pop=max(0.1, overshoot(clamp(time / 0.3))))


def _draw_hearts(ui: Ui, ring: FRect, across: float, time: float) -> None:
    for n in range(4 if time > 0 else 0):
        rise = (time / 1.1 + n / 4) % 1
        at = point_in(ring, (across + 0.09 * wave(rise, 1, n / 3), mix(0.42, 0.04, rise)))
        ui.icon("heart", at, ring.height / 9, opacity=clamp(3 * arch(rise)) * clamp(4 * time))


@dataclass(frozen=True)
class Catch(Moment):
    """The pet runs by, the net comes down on it, and it laughs in the net."""

    pet: str = ""

    def perform(self, ui: Ui, ring: FRect, time: float) -> None:
        swing, since = clamp((time - 0.35) / 0.3), time - 0.65
        jump = jumping(since) if since > 0 and not ui.calm else 0
        feet = point_in(ring, (mix(1.05, 0.74, ease_out(clamp(time / 0.6))), GROUND))
        hop = 0.3 * jump if since > 0 else jumping(2.5 * time)
        draw_poster(ui, self.pet, feet, 0.62 * ring.height, "cheer" if since > 0 else "idle", jump=hop, flip=True)
        _prop(ui, "party/net", ring, (0.3, 0.7), 0.5, (0.02, 0.63), -78 * (1 - swing**2))
        pose = "cheer" if swing else "idle"
        draw_poster(ui, self.figures[0], point_in(ring, (0.27, GROUND)), 0.78 * ring.height, pose, jump=jump)
        _draw_medal(ui, self.prop, ring, since - 0.2)


@dataclass(frozen=True)
class Rescue(Moment):
    """The cage rattles and flies apart, and the pet leaps to its hero."""

    pet: str = ""

    def perform(self, ui: Ui, ring: FRect, time: float) -> None:
        since, leap = time - 0.5, clamp((time - 0.5) / 0.45)
        jump = jumping(since) if since > 0 and not ui.calm else 0
        pose = "cheer" if since > 0 else "idle"
        draw_poster(ui, self.figures[0], point_in(ring, (0.33, GROUND)), 0.8 * ring.height, pose, jump=jump)
        if since < 0:
            _prop(ui, "party/cage", ring, (0.74 + 0.015 * wave(time, 0.09), GROUND), 0.8, FEET)
            return
        for n in range(6 if leap < 1 else 0):
            angle, reach = math.pi * (0.15 - n / 6), 0.5 * ease_out(leap)
            at = 0.74 + reach * math.cos(angle), 0.66 + reach * math.sin(angle)
            _prop(ui, "party/bar", ring, at, 0.2, turn=math.degrees(angle + 4 * leap), opacity=clamp(3 - 3 * leap))
        feet = point_in(ring, (mix(0.74, 0.69, leap), GROUND))
        draw_poster(ui, self.pet, feet, 0.66 * ring.height, jump=5 * arch(leap) + 1.5 * jump * (leap == 1), flip=True)
        _draw_hearts(ui, ring, 0.72, since - 0.4)


@dataclass(frozen=True)
class Finish(Moment):
    """The hero runs in with his pets and breaks the tape."""

    pets: tuple[str, ...] = ()

    def perform(self, ui: Ui, ring: FRect, time: float) -> None:
        run, since = ease(clamp(time / 0.75)), time - 0.55
        for side in (-1, 1):
            post, flung = 0.5 + side * 0.56, ease_out(clamp(since / 0.7))
            turn = math.degrees(math.acos(-side) + 2.3 * side * flung)
            _prop(ui, "party/tape", ring, (post, 0.62), 0.09, (0.02, 0.5), turn, clamp(6 - 6 * since))
            scale = 0.75 * ring.height / size_of("party/flag")[1]
            ui.picture("party/flag", point_in(ring, (post, GROUND + 0.04)), scale, anchor=(0.5, 1), flip=side < 0)
        across = mix(-0.1, 0.5, run)
        for n, pet in enumerate(self.pets):
            feet = point_in(ring, (across + (-0.3, 0.3, -0.45)[n], GROUND))
            draw_poster(ui, pet, feet, 0.44 * ring.height, jump=0 if ui.calm else 2 * jumping(time + n / 5))
        jump = 0 if ui.calm else jumping(time if since > 0 else 2 * time)
        pose = "cheer" if since > 0 else "idle"
        draw_poster(ui, self.figures[0], point_in(ring, (across, GROUND)), 0.84 * ring.height, pose, jump=jump)
        _draw_medal(ui, self.prop, ring, since - 0.3)


@dataclass(frozen=True)
class Family(Moment):
    """Every hero, with the pets in front. They jump for joy if there is confetti, and else the pets peep out again."""

    pets: tuple[str, ...] = ()

    def perform(self, ui: Ui, ring: FRect, time: float) -> None:
        count, dancing = len(self.figures), self.confetti and not ui.calm
        for n, figure in enumerate(self.figures):
            feet = point_in(ring, (0.5 + (n - (count - 1) / 2) * min(0.36, 1.1 / count), GROUND - 0.1))
            pose = "cheer" if self.confetti or time > 1.2 else "idle"
            draw_poster(ui, figure, feet, 0.66 * ring.height, pose, jump=dancing * jumping(time + n / 5))
        for n, pet in enumerate(self.pets):
            arrived = 1 if self.confetti else ease_out(clamp((time - 0.3 - 0.12 * n) / 0.6))
            home = 0.5 + (n - (count - 1) / 2) * 0.24
            feet = point_in(ring, (mix(1.2 if home > 0.5 else -0.2, home, arrived), GROUND + 0.07))
            jump = jumping(time + n / 3) * (dancing or arrived < 1)
            if arrived:
                draw_poster(ui, pet, feet, 0.42 * ring.height, jump=1.5 * jump, flip=home > 0.5)
        _draw_hearts(ui, ring, 0.08, time - 0.8)
        _draw_hearts(ui, ring, 0.92, time - 1)


def _medal(place: int) -> str:
    return f"medal-{place}" if place <= 3 else ""


def catch(roster: Roster, seat: int, pet: int, place: int) -> Moment:
    words = [_("{name} catches a pet!").format(name=roster.name(hero_of(seat)))]
    caught = roster.poster(pet)
    return Catch((poster_of(roster, seat),), words, roster.team(seat), _medal(place), "catch", pet=caught)


def rescue(roster: Roster, seat: int) -> Moment:
    hero, words = poster_of(roster, seat), [_("{name} frees a pet!").format(name=roster.name(hero_of(seat)))]
    pet = pet_poster_of(roster, seat)
    return Rescue((hero,), words, roster.team(seat), sound="free", seconds=1.9, confetti=False, pet=pet)


def finish(roster: Roster, seat: int, place: int, pets: int) -> Moment:
    hero, words = poster_of(roster, seat), [_("{name} has done it!").format(name=roster.name(hero_of(seat)))]
    pet = pet_poster_of(roster, seat)
    return Finish((hero,), words, roster.team(seat), _medal(place), "success", pets=(pet,) * pets)


def victory(roster: Roster, winners: list[int]) -> Moment:
    alone = _("{name} wins the adventure!").format(name=roster.name(hero_of(winners[0])))
    words = [alone if len(winners) == 1 else _("A shared victory!")]
    figures = tuple(poster_of(roster, seat) for seat in winners)
    return Moment(figures, words, roster.team(winners[0]), "crown", "fanfare", 2.6)


def raid(roster: Roster, seats: range, won: bool) -> Moment:
    heroes, pets = (tuple(poster(roster, seat) for seat in seats) for poster in (poster_of, pet_poster_of))
    if won:
        return Family(heroes, [_("The pets are safe. You all win!")], GOLD, sound="victory", seconds=3.2, pets=pets)
    words = [_("Nobody is hurt. Try again!")]
    return Family(heroes, words, BLUE, sound="setback", seconds=2.8, confetti=False, pets=pets)
