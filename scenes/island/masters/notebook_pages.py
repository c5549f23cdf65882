"""The notebook's pages for a rumble or a raid. It opens at the goal and the reader's own spells."""

from collections.abc import Sequence
from functools import partial

from game.island.masters.numbers import Raider
from game.island.pieces import hero_of
from game.island.setup import Stage
from game.island.spells import Spell
from game.language import _, ngettext
from maps import names
from maps.help.notebook import Page, Script, masters_pages, spreads
from maps.island.adventures import chapters
from maps.island.spells import look_of
from scenes.island.masters.page_scene import PageScene, Part
from scenes.island.notebook_pages import Notes, Section, Topic, heading_of, topic_of
from scenes.island.roster import Roster, raider_face
from scenes.shell.app import App
from scenes.ui.widgets import Icon
from sprites.palette import BLUE, GOLD, NAVY, Material


def masters_sections(stage: Stage, roster: Roster, seat: int, app: App) -> list[Section]:
    """While a bot plays, the reader is the first person."""
    people = [n for n, it in enumerate(roster.seats) if it.is_person]
    return _Pages(stage, roster, seat if seat in people or not people else people[0], app).sections()


def _facts(spell: Spell) -> Notes:
    reach, cost = (
        spell.range[1],
        ngettext("It costs {count} action point.", "It costs {count} action points.", spell.cost),
    )
    if spell.melee:
        where = _("It reaches the squares beside you.")
    elif spell.shape == "line":
        where = ngettext("It reaches {count} square, in a line.", "It reaches {count} squares, in a line.", reach)
    else:
        where = ngettext("It reaches {count} square.", "It reaches {count} squares.", reach)
    return [(["target"], where.format(count=reach)), (["ap"], cost.format(count=spell.cost))]


def _about(spell: Spell) -> str:
    look = look_of(spell.id)
    return _(look.about or look.name)


class _Pages:
    def __init__(self, stage: Stage, roster: Roster, seat: int, app: App) -> None:
        assert stage.arena
        self._stage, self._arena, self._roster, self._hero = stage, stage.arena, roster, roster.hero(seat)
        self._calm = lambda: app.settings.reduced_motion

    def sections(self) -> list[Section]:
        rules, roster, pages = self._stage.rules, self._roster, masters_pages()
        heroes = sorted(map(roster.hero, range(len(names.hero_ids()))), key=lambda hero: hero != self._hero)
        found = [Section(spreads()[rules.number].goal.icon, heading_of(rules), rules, self._opening)]
        for hero in heroes:
            spells, face = self._spells_of(hero), roster.led_by(hero).face(hero_of(0))
            found += [
                Section(face, names.hero(hero).name, rules, partial(self._spell_pages, hero, spells[n : n + 2]))
                for n in range(0, len(spells), 2)
            ]
        found.append(Section(pages.bump.icon, _("Bumps and pits"), rules, self._knocks))
        if self._arena.raider_aimings:
            rule, first = spreads()[rules.number].rule, self._arena.numbers.raid.raiders[0]
            found.append(Section(rule.icon, _(rule.title), rules, self._raid_rules))
            found.append(Section(raider_face(first.id), _(rule.title), rules, self._gallery))
        return found

    def _spells_of(self, hero: str) -> list[Spell]:
        stage = self._stage
        return [it for it in stage.spells.values() if hero in it.casters and stage.rules.number in it.adventures]

    def _scene(self, *parts: Part, hero: str = "") -> PageScene:
        return PageScene(parts, self._stage, self._roster.led_by(hero or self._hero), self._calm)

    def _page(self, page: Page, material: Material) -> Topic:
        return topic_of(
            page, self._stage, self._stage.rules, material, self._scene(Part(Script(page.board, page.play)))
        )

    def _part(self, spell: Spell) -> Part:
        pages = masters_pages()
        script = pages.spells.get(spell.id) or Script(pages.plain.board, (f"cast {spell.id} B2",))
        return Part(script, [Icon(look_of(spell.id).icon), _about(spell)])

    def _opening(self) -> tuple[Topic, Topic]:
        stage, spells = self._stage, self._spells_of(self._hero)
        goal = self._page(spreads()[stage.rules.number].goal, GOLD)._replace(tab=_("Goal"))
        if not spells:
            return goal, self._page(masters_pages().bump, BLUE)
        page = next(spreads()[number].rule for number, it in chapters().items() if it.rules.skills[-1] == "spells")
        own = topic_of(page, stage, stage.rules, BLUE, self._scene(*map(self._part, spells)))
        return goal, own._replace(notes=[*(([look_of(it.id).icon], _about(it)) for it in spells), *own.notes])

    def _spell_pages(self, hero: str, spells: Sequence[Spell]) -> tuple[Topic, Topic]:
        def page(spell: Spell) -> Topic:
            look, material = look_of(spell.id), self._roster.led_by(hero).team(0)
            notes: Notes = [([look.icon], _about(spell)), *_facts(spell)]
            scene = self._scene(self._part(spell), hero=hero)
            return Topic(look.icon, _(look.name), _(look.name), _about(spell), notes, material, scene)

        return page(spells[0]), page(spells[1]) if spells[1:] else self._page(masters_pages().bump, BLUE)

    def _knocks(self) -> tuple[Topic, Topic]:
        return self._page(masters_pages().bump, GOLD), self._page(masters_pages().pit, BLUE)

    def _raid_rules(self) -> tuple[Topic, Topic]:
        chief = self._arena.numbers.raid.chief
        page = self._raiders([chief], names.raider(chief.id))
        win: Notes = [(["crown"], _("The chief comes last. Knock him out, and you all win!"))]
        return self._page(spreads()[self._stage.rules.number].rule, GOLD), page._replace(notes=page.notes + win)

    def _gallery(self) -> tuple[Topic, Topic]:
        kinds = sorted(self._arena.numbers.raid.raiders, key=lambda kind: kind.wave)
        half = (len(kinds) + 1) // 2
        return self._raiders(kinds[:half], _("The first to come")), self._raiders(
            kinds[half:] or kinds, _("Those who follow")
        )

    def _raiders(self, kinds: Sequence[Raider], title: str) -> Topic:
        pages, parts, notes = masters_pages(), [], Notes()
        for kind in kinds:
            spell, face = self._arena.raider_aimings[kind.id].spell, raider_face(kind.id)
            script = pages.strikes.get(spell.id) or next(iter(pages.strikes.values()))
            parts.append(Part(script, [Icon(face), _about(spell)], kind.id))
            notes.append(([face, look_of(spell.id).icon], _about(spell)))
        return Topic(raider_face(kinds[0].id), title, title, title, notes, NAVY, self._scene(*parts))
