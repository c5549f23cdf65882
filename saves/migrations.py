"""Older saves, as JSON, brought up to the present format. Once released, a step never changes.

Nothing here imports the game: a step must give the same result whatever the rules become.
"""

from typing import Any

Json = Any


def migrate_setup(game: str, setup: Json, version: int) -> Json:
    """`version` is a save's. Raises ValueError for a set-up that was not in that format."""
    if version >= 3:
        return setup
    try:
        if game == "island":
            return _island_3(setup)
        if game == "caverns":
            return _caverns_3(setup)
        cats = {name: _class_3(cat) for name, cat in setup["cats"].items()}
        return setup | {"island": _island_3(setup["island"]), "caverns": _caverns_3(setup["caverns"]), "cats": cats}
    except KeyError as error:
        raise ValueError(f"setup has no {error.args[0]!s:.40}") from None
    except (TypeError, AttributeError):
        raise ValueError("setup has a value of the wrong kind") from None


def _island_3(setup: Json) -> Json:
    """Version 3 has a table of spells. Before it, Punch and Fireball were code that read three of the numbers."""
    numbers, pages = setup["numbers"], [chapter["rules"] for chapter in setup["chapters"]]

    def spell(name: str, **fields: Json) -> Json:
        adventures = [rules["number"] for rules in pages if name in rules["skills"]]
        effects = _effect("damage", numbers["damage"])
        return {"id": name, "adventures": adventures, "cost": numbers["attack_cost"], "effects": effects, **fields}

    punch = spell(
        "punch", casters=["heroes", "pets"], range=[1, 1], shape="any", sight=False, targets=["enemy", "cage"]
    )
    far = [1, numbers["fireball_range"]]
    fireball = spell("fireball", casters=["heroes"], range=far, shape="line", sight=True, targets=["enemy"])
    return setup | {"spells": [punch, fireball]}


# Version 3 says everything that a card, class, monster, boss, rung or house rule does in traits.


def _modifier(quantity: str, **fields: Json) -> Json:
    return {"kind": "modifier", "modify": quantity, **fields}


def _trigger(hook: str, effects: Json, *when: str) -> Json:
    return {"kind": "trigger", "on": hook, "do": effects, "when": [*when]}


def _effect(kind: str, amount: Json = 1) -> Json:
    return [{"kind": kind, "amount": amount}]


def _choose(choices: dict[str | None, Json], name: Json, what: str) -> Json:
    if name not in choices:
        raise ValueError(f"setup has an unknown {what}: {name!r:.40}")
    return choices[name]


def _caverns_3(setup: Json) -> Json:
    numbers = setup["numbers"]
    return setup | {
        "rules": _rules_3(numbers),
        "classes": [_class_3(cat) for cat in setup["classes"]],
        "cards": {name: _card_3(card) for name, card in setup["cards"].items()},
        "monsters": {name: _monster_3(monster, numbers) for name, monster in setup["monsters"].items()},
        "bosses": {name: _boss_3(boss) for name, boss in setup["bosses"].items()},
        "challenges": [_challenge_3(rung, numbers) for rung in setup.get("challenges", ())],
    }


def _rules_3(numbers: Json) -> Json:
    rules = {
        "level": _modifier("roll", add=1, per={"levels": 1}),
        "frazzled": _modifier("roll", add=-1, when=["frazzled"]),
        "meltdown": _trigger("meltdown", _effect("token")),
        "dark": _trigger("dark", _effect("token")),
        "nap": _trigger("nap", _effect("stress", -numbers["nap"])),
        "helping-tires": numbers["help_stress"] and _trigger("helped", _effect("stress", numbers["help_stress"])),
        "pester": _trigger("pestered", _effect("stress")),
        "stragglers": _trigger("straggler", _effect("token", numbers["straggler_tokens"])),
        "crowd": numbers["crowd"] and _modifier("need", add=numbers["crowd"], per={"helpers": 1}, when=["boss"]),
    }
    return [{"id": name, "traits": [trait]} for name, trait in rules.items() if trait]


def _class_3(cat: Json) -> Json:
    traits = []
    for ability, amount in cat.get("abilities", {}).items():
        choices: dict[str | None, Json] = {name: _modifier(name, add=amount) for name in ("speed", "reach", "loot")}
        choices["hunter"] = _modifier("roll", add=amount, when=["wanderer"])
        choices["fury"] = _modifier("roll", add=amount + 1, when=["frazzled"])  # it stood in for the usual -1
        choices["reroll"] = _modifier("reroll", add=1)
        traits.append(_choose(choices, ability, "ability"))
    return cat | {"traits": traits}


def _card_3(card: Json) -> Json:
    if card["type"] == "trick":  # its text gave its rule, which the trait now does
        do = _effect("reroll") * bool(card.get("reroll")) + _effect("add", card.get("plus")) * bool(card.get("plus"))
        return card | {"text": "", "traits": [{"kind": "use", "use": "after-roll", "do": do}]}
    if card["type"] == "treat":
        return card | {"traits": [_trigger("gained", card.get("effects", []))]}
    usual, instead = card.get("bonus", {}), card.get("favourite_bonus", {})
    more = {stat: instead.get(stat, 0) - usual.get(stat, 0) for stat in usual | instead if card.get("favourite")}
    traits = [_modifier("roll", stat=stat, add=add, against=card["favourite"]) for stat, add in more.items() if add]
    return card | {"traits": traits}


def _monster_3(monster: Json, numbers: Json) -> Json:
    quirks = {
        None: [],
        "slippery": [_modifier("weapons", to=0)],
        "show-off": [_modifier("need", add=numbers["show_off"], per={"helpers": 1})],
    }
    penalties = [_trigger("roll-lost", monster["penalty"], "leader")] if monster.get("penalty") else []
    return monster | {"traits": _choose(quirks, monster.get("quirk"), "quirk") + penalties}


def _boss_3(boss: Json) -> Json:
    twist = boss["twist"]
    amount, per = twist.get("amount", 0), twist.get("per", 1)
    twists: dict[str | None, Json] = {
        "swallow": _trigger("roll-lost", _effect("lose-weapon")),
        "calm": _modifier("roll", add=amount, when=["calm"]),
        "friends": _modifier("roll", add=1, per={"companion-bonus": 1}),
        "greedy": _modifier("roll", add=1, per={"fish": per}, max=amount),
    }
    return boss | {"traits": [_choose(twists, twist["kind"], "twist")]}


def _challenge_3(rung: Json, numbers: Json) -> Json:
    """Three of these were, and still are, written into the set-up's zones and numbers."""
    amount = rung.get("amount", 0)
    rungs: dict[str | None, Json] = {
        "home-ground": _modifier("board-bonus", add=amount),
        "grudges": _modifier("need", add=numbers.get("grudge", 0), when=["wanderer"]),
        "butterfingers": _trigger("roll-lost", _effect("lose-weapon"), "monster", "leader"),
        "best-friend": _modifier("companions", to=amount),
    }
    if rung["id"] == "late-bloomer":  # no trait moves the last level alone
        return rung | {"traits": []}
    return rung | {"traits": [_choose(rungs, rung["id"], "challenge")]}
