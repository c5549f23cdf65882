"""Imports run one way: main → scenes → maps, saves, sprites, game; and maps, saves → game."""

import ast
import subprocess
import sys
from functools import cache
from graphlib import CycleError, TopologicalSorter
from pathlib import Path

import pytest

import main

ROOT = Path(__file__).parent.parent
MAY_IMPORT = {
    "main": {"scenes", "maps", "saves", "sprites", "game"},
    "scenes": {"maps", "saves", "sprites", "game"},
    "maps": {"game"},
    "saves": {"game"},
    "sprites": set(),
    "game": set(),
}
FILES_CLOCK_AND_CHANCE = {
    "os", "io", "sys", "pathlib", "shutil", "tempfile", "glob", "pickle", "shelve", "sqlite3", "tomllib", "importlib",
    "socket", "subprocess", "threading", "time", "datetime", "random", "secrets", "uuid",
}  # fmt: skip


@cache
def modules():
    files = [ROOT / "main.py", *(file for layer in MAY_IMPORT for file in (ROOT / layer).rglob("*.py"))]
    return {".".join(file.relative_to(ROOT).with_suffix("").parts): ast.parse(file.read_bytes()) for file in files}


def within(name, package):
    return f"{name}.".startswith(f"{package}.")


@cache
def imports_of(module):
    """Dotted names, also those imported inside functions or by a relative path."""
    names = []
    for node in ast.walk(modules()[module]):
        if isinstance(node, ast.Import):
            names += [alias.name for alias in node.names]
        elif isinstance(node, ast.ImportFrom):
            base = module.split(".")[: -node.level] if node.level else []
            names += [".".join(filter(None, [*base, node.module, alias.name])) for alias in node.names]
    return names


def imports(package):
    """(importer, imported) for everything in the package."""
    found = [(module, name) for module in modules() if within(module, package) for name in imports_of(module)]
    assert found, f"nothing was read from {package}"
    return found


def top(name):
    return name.partition(".")[0]


@pytest.mark.parametrize("layer", MAY_IMPORT)
def test_a_layer_imports_only_those_below_it(layer):
    forbidden = {*MAY_IMPORT, "tests", "scripts"} - MAY_IMPORT[layer] - {layer}
    assert [(module, name) for module, name in imports(layer) if top(name) in forbidden] == []


def test_the_rules_use_only_the_standard_library_with_no_files_clock_or_chance():
    allowed = {"game", *sys.stdlib_module_names} - FILES_CLOCK_AND_CHANCE
    assert [(module, name) for module, name in imports("game") if top(name) not in allowed] == []


def test_the_rules_never_open_print_or_deep_copy():
    calls = [
        (module, ast.unparse(node.func))
        for module, tree in modules().items()
        if within(module, "game")
        for node in ast.walk(tree)
        if isinstance(node, ast.Call)
    ]
    assert [call for call in calls if call[1] in ("open", "print", "input", "deepcopy", "copy.deepcopy")] == []


@pytest.mark.parametrize(("one", "other"), [("island", "caverns"), ("caverns", "island")])
def test_the_two_games_never_import_each_other(one, other):
    pairs = imports("game") + imports("scenes")
    assert [(module, name) for module, name in pairs if one in module.split(".") and other in name.split(".")] == []


SCENES = [
    "system", "ui", "audio", "shell", "parts", "profile", "table", "setup", "island", "caverns", "voyage", "registry",
    "solo", "editor", "menus", "launch",
]  # fmt: skip


def test_each_part_of_scenes_imports_only_from_those_before_it():
    def height(name):
        return SCENES.index(name.split(".")[1])

    pairs = [(module, name) for module, name in imports("scenes") if within(name, "scenes")]
    assert [(module, name) for module, name in pairs if height(name) > height(module)] == []


def file_of(name):
    """The module that holds a dotted name, or None for a library's."""
    while name and not (found := {name, f"{name}.__init__"} & modules().keys()):
        name = name.rpartition(".")[0]
    return found.pop() if name else None


def test_no_import_runs_in_a_circle():
    """File by file, also through imports inside functions and those for types alone."""
    graph = {module: set(filter(None, map(file_of, imports_of(module)))) for module in modules()}
    assert {"game.match", "maps.caverns.__init__", "maps.caverns.tables"} <= graph["maps.setups"]
    try:
        TopologicalSorter(graph).prepare()
    except CycleError as error:
        pytest.fail(" imports ".join(reversed(error.args[1])))


def test_rules_never_import_bots():
    above_the_rules = {"bots", "simulate", "registry"}
    rules = [(module, name) for module, name in imports("game") if not above_the_rules & set(module.split("."))]
    assert [
        (module, name) for module, name in rules if within(name, "game") and name.split(".")[1] in above_the_rules
    ] == []


def test_only_maps_imports_pytmx():
    assert {top(module) for layer in MAY_IMPORT for module, name in imports(layer) if top(name) == "pytmx"} == {"maps"}


def test_simulate_loads_no_scene():
    script = (
        "import sys, main; status = main.main('simulate island --adventures 1 --seats random,random'.split());"
        "sys.exit(status or 'scenes' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", script], cwd=ROOT, capture_output=True).returncode == 0


@pytest.mark.slow
def test_the_menu_opens_and_works_before_the_rules_are_imported(tmp_path):
    script = """
import sys, main, pygame
from saves.files import DataDir
from graphlib import CycleError, TopologicalSorter
from pathlib import Path
from scenes import launch
main.build_parser(with_games=False).parse_args([])
app = launch.new_app(launch.open_window((1024, 600)), DataDir(Path(sys.argv[1])))
launch._begin(app, None, False)
app.frame(0)
assert "continue" in app.controls.all
assert not [name for name in sys.modules if name.startswith(("game.island", "game.caverns"))]
for _ in range(int(sys.argv[2])):
    app.frame(0)
pygame.event.post(pygame.Event(pygame.KEYDOWN, key=pygame.K_RETURN, mod=0))
app.frame(0)
assert app.session.open.game.match.decisions >= 9
app.close()
"""
    (tmp_path / "saves").mkdir()
    assert main.main([*["simulate", "island", "--stop-after", "9", "--save"], str(tmp_path / "saves" / "a.json")]) == 0
    for frames in ("0", "20"):
        run = subprocess.run([sys.executable, "-c", script, tmp_path, frames], cwd=ROOT, capture_output=True, text=True)
        assert run.returncode == 0, run.stderr
