"""`simulate` and `check`, as outside checks call it."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import main
from game.seats import HUMAN
from maps import FOLDER, names
from maps.island.masters import raid_island
from saves.format import load

QUICK = "simulate island --seats random,random"


@pytest.fixture(autouse=True)
def in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def report(capsys):
    def run(command):
        assert main.main([*command.split(), "--json"]) == 0
        out, err = capsys.readouterr()
        assert err == ""
        return json.loads(out)

    return run


@pytest.fixture
def refusal(capsys):
    def run(command, status):
        assert main.main(command.split()) == status
        out, err = capsys.readouterr()
        assert out == ""
        (line,) = err.splitlines()
        return line

    return run


def run_program(command, **environment):
    inherited = {key: value for key, value in os.environ.items() if key != "PYGAME_HIDE_SUPPORT_PROMPT"}
    arguments = [sys.executable, main.__file__, *command.split()]
    return subprocess.run(arguments, env=inherited | environment, capture_output=True, encoding="utf-8")


@pytest.mark.skipif(os.name == "nt", reason="Windows has no error of its own for a closed pipe")
def test_a_reader_that_has_gone_gets_no_traceback():
    reading, writing = os.pipe()
    os.close(reading)
    command = [sys.executable, main.__file__, "check", next(FOLDER.glob("island/**/*.tmx"))]
    with os.fdopen(writing) as pipe:
        done = subprocess.run(command, env=os.environ | {"PYTHONUNBUFFERED": ""}, stdout=pipe, stderr=subprocess.PIPE)
    assert (done.returncode, done.stderr) == (main.BROKEN_PIPE, b"")


@pytest.mark.parametrize("seats", ["random,easy", "easy,normal,random", "random,random,random,random"])
def test_the_report_counts_games_and_splits_every_win(report, seats):
    found = report(f"simulate island --seats {seats} --adventures 3 --games 3 --seed a")
    assert (found["games"], found["finished"]) == (3, 3)
    assert found["decisions"] > 0
    assert found["seconds"] > 0
    for wins in (found["wins"], found["wins_by_turn_order"]):
        assert (len(wins), sum(wins)) == (len(seats.split(",")), pytest.approx(3))


def test_by_default_two_normal_bots_play_all_seven_once(report):
    found = report("simulate island --stop-after 0 --save game.json")
    game = load(Path("game.json"))
    assert [seat.player for seat in game.seats] == ["normal", "normal"]
    assert [chapter.rules.number for chapter in game.match.position.setup.chapters] == [1, 2, 3, 4, 5, 6, 7]
    assert (found["games"], found["finished"], found["decisions"], found["wins"]) == (1, 0, 0, [0, 0])
    assert "wins_by_turn_order" not in found


def test_wins_by_turn_order_counts_from_the_first_player(report):
    firsts = set()
    for seed in "abcdef":
        found = report(f"{QUICK},random --adventures 3 --seed {seed} --save game.json")
        first = load(Path("game.json")).match.position.results[0].first
        assert found["wins_by_turn_order"] == found["wins"][first:] + found["wins"][:first]
        firsts.add(first)
    assert firsts - {0}


@pytest.mark.parametrize("option", ["fair-start", "free-aim", "open-cages"])
def test_each_option_reaches_the_game(report, option):
    report(f"{QUICK} --{option} --stop-after 0 --save game.json")
    options = vars(load(Path("game.json")).match.position.setup.options)
    assert [name for name, on in options.items() if on] == [option.replace("-", "_")]


def test_the_seed_decides_the_games(report):
    def digest(rest):
        return report(f"{QUICK} --adventures 3,6 --games 3 {rest}")["digest"]

    assert digest("--seed a") == digest("--seed a") != digest("--seed b")
    unseeded = report(f"{QUICK} --adventures 3,6 --games 3")
    assert digest(f"--seed {unseeded['seed']}") == unseeded["digest"]


def test_json_is_alone_on_standard_output_and_the_same_in_any_process():
    command = "simulate island --seats easy,normal --adventures 2,4,7 --seed île --json"
    runs = [run_program(command, PYTHONHASHSEED=hash_seed) for hash_seed in "12"]
    assert [(run.returncode, run.stderr) for run in runs] == [(0, "")] * 2
    one, other = (json.loads(run.stdout) | {"seconds": 0} for run in runs)
    assert one == other


def test_without_json_the_report_is_text(capsys):
    assert main.main(f"{QUICK} --adventures 1".split()) == 0
    assert ["finished", "1"] in [line.split() for line in capsys.readouterr().out.splitlines()]


@pytest.mark.parametrize(
    ("game", "stop"),
    [
        ("--seats random,random", 700),
        ("--seats normal,easy --adventures 2,4", 45),
        ("--seats easy,random,normal --adventures 4,7 --open-cages", 61),
        ("--seats normal,normal --adventures 6", 0),
        ("--seats easy,random,random --adventures 8 --teams 1,2,2", 23),
        ("--seats easy,random --adventures 9 --difficulty fierce", 11),
    ],
)
def test_a_game_that_is_stopped_saved_and_resumed_equals_an_unbroken_one(report, game, stop):
    whole = report(f"simulate island {game} --seed a --save whole.json")
    start = report(f"simulate island {game} --seed a --stop-after {stop} --save start.json")
    saved = Path("start.json").read_bytes()
    rest = report("simulate --resume start.json --save rest.json")
    assert (start["decisions"], start["finished"]) == (stop, 0)
    assert (rest["digest"], rest["wins"], stop + rest["decisions"]) == (
        whole["digest"],
        whole["wins"],
        whole["decisions"],
    )
    assert Path("rest.json").read_bytes() == Path("whole.json").read_bytes()
    assert Path("start.json").read_bytes() == saved


def test_wins_by_hero_counts_each_heros_games_and_splits_a_teams_win(report):
    found = report(f"{QUICK},random --adventures 8 --teams 1,1,2 --seed a --save game.json")
    game = load(Path("game.json"))
    assert game.match.position.setup.teams == (1, 1, 2)
    assert found["wins"][0] == found["wins"][1] == (1 - found["wins"][2]) / 2
    assert found["wins_by_hero"] == {
        seat.figure: {"games": 1, "wins": wins} for seat, wins in zip(game.seats, found["wins"], strict=True)
    }
    assert "party_wins" not in found


def test_heroes_are_drawn_anew_for_each_game(report):
    heroes = report(f"{QUICK} --adventures 8 --games 8 --seed a")["wins_by_hero"]
    assert set(heroes) == set(names.hero_ids())
    assert [sum(hero[key] for hero in heroes.values()) for key in ("games", "wins")] == [16, 8]


@pytest.mark.parametrize(("option", "difficulty"), [("", "lively"), ("--difficulty Gentle", "gentle")])
def test_a_raid_is_at_the_difficulty_asked_for_and_on_its_seeds_island(report, option, difficulty):
    found = report(f"{QUICK} --adventures 9 {option} --seed a --stop-after 4 --save game.json")
    setup = load(Path("game.json")).match.position.setup
    assert (setup.masters.raid.difficulty, setup.chapters[0].island) == (difficulty, raid_island("a"))
    assert (found["finished"], found["party_wins"], report("check game.json")["ok"]) == (0, 0, True)


@pytest.mark.parametrize(("hearts", "wins"), [(99, 1), (1, 0)])
def test_party_wins_counts_the_raids_that_the_heroes_won(report, hearts, wins):
    report(f"{QUICK} --adventures 9 --seed a --stop-after 0 --save game.json")
    save = json.loads(Path("game.json").read_bytes())
    save["setup"]["masters"]["raid"]["hearts"] = hearts
    save["setup"]["chapters"][0]["rules"]["rounds"] = 4
    Path("game.json").write_text(json.dumps(save), encoding="utf-8")
    found = report("simulate --resume game.json")
    assert (found["party_wins"], found["wins"]) == (wins, [wins / 2] * 2)
    assert list(found["wins_by_hero"].values()) == [{"games": 1, "wins": wins / 2}] * 2


def test_the_masters_go_on_a_voyage(report):
    command = "simulate voyage --seats random,random,random --adventures 8,9 --teams 1,2,1 --difficulty gentle"
    whole = report(f"{command} --map short --seed a")
    report(f"{command} --map short --seed a --stop-after 30 --save game.json")
    island = load(Path("game.json")).match.position.setup.island
    assert (island.teams, island.masters.raid.difficulty) == ((1, 2, 1), "gentle")
    assert island.chapters[1].island == raid_island("a")
    resumed = report("simulate --resume game.json --save end.json")
    assert (whole["finished"], whole["digest"]) == (1, resumed["digest"])
    assert whole["raids_won"] == load(Path("end.json")).match.position.island.results[1].defended
    assert whole["party_wins"] == sum(boss["wins"] for boss in whole["bosses"].values())


def test_resume_refuses_a_save_of_another_game_than_the_one_named(report, refusal):
    report("simulate island --adventures 1 --stop-after 3 --save game.json")
    assert report("simulate island --resume game.json")["finished"] == 1
    assert "'island', not 'caverns'" in refusal("simulate caverns --resume game.json", status=2)


def test_resume_puts_normal_bots_in_peoples_seats(report):
    report("simulate island --adventures 3 --seed a --stop-after 9 --save bots.json")
    text = Path("bots.json").read_text(encoding="utf-8")
    Path("people.json").write_text(text.replace('"normal"', f'"{HUMAN}"'), encoding="utf-8")
    people, bots = report("simulate --resume people.json"), report("simulate --resume bots.json")
    assert (people["finished"], people["digest"]) == (1, bots["digest"])


def test_the_caverns_take_their_options_and_resume_to_the_same_end(report):
    command = "simulate caverns --seats normal:mage,easy,random --mode advanced --boss bath --map short --seed a"
    whole = report(command)
    report(f"{command} --stop-after 30 --save game.json")
    setup = load(Path("game.json")).match.position.setup
    assert (setup.classes[0].id, setup.mode, list(setup.bosses), setup.mat.name) == (
        "mage",
        "advanced",
        ["bath"],
        "short",
    )
    resumed = report("simulate --resume game.json")
    assert (resumed["finished"], resumed["party_wins"], resumed["digest"]) == (1, whole["party_wins"], whole["digest"])


@pytest.mark.parametrize(
    ("file", "kind"),
    [("island/jungle.tmx", "island"), ("caverns/mats/large.tmx", "mat"), ("caverns/decks/standard.tsx", "deck")],
)
def test_check_describes_a_map_that_was_copied_away(report, file, kind):
    found = report(f"check {Path(shutil.copy(FOLDER / file, '.')).name}")
    assert (found["ok"], found["kind"]) == (True, kind)
    assert found["board"]


def test_check_describes_a_save(report):
    report(f"{QUICK} --stop-after 7 --save game.json")
    found = report("check game.json")
    assert (found["ok"], found["kind"], found["game"], found["decisions"]) == (True, "save", "island", 7)


@pytest.mark.parametrize(
    ("name", "text", "words"),
    [("a.tmx", "<map", "Tiled"), ("a.json", '{"version": 1, "ga', "damaged"), ("a.json", '{"version": 99}', "newer")],
)
def test_check_says_what_is_wrong_with_status_1(capsys, refusal, name, text, words):
    Path(name).write_text(text, encoding="utf-8")
    assert main.main(["check", name, "--json"]) == 1
    found = json.loads(capsys.readouterr().out)
    assert found["ok"] is False
    assert words in found["problems"][0]
    assert words in refusal(f"check {name}", status=1)


def test_a_save_needs_no_map_file(report):
    shutil.copy(FOLDER / "island" / "beach.tmx", "mine.tmx")
    whole = report(f"{QUICK} --adventures 1,2 --map mine.tmx --seed a")
    report(f"{QUICK} --adventures 1,2 --map mine.tmx --seed a --stop-after 5 --save game.json")
    Path("mine.tmx").unlink()
    assert report("simulate --resume game.json")["digest"] == whole["digest"]


@pytest.mark.parametrize(
    ("command", "words"),
    [
        ("dance", "dance"),
        ("simulate", "needs a game"),
        ("simulate chess", "chess"),
        ("simulate island --colour red", "--colour"),
        ("simulate island --seats human,normal", "human"),
        ("simulate island --seats normal", "2 to 4"),
        ("simulate island --seats easy,easy,easy,easy,easy", "2 to 4"),
        ("simulate island --seats normal,wizard", "wizard"),
        ("simulate island --seats", "--seats"),
        ("simulate island --adventures 0", "1 to 9"),
        ("simulate island --adventures 1,10", "1 to 9"),
        ("simulate island --adventures 1,,2", "1 to 9"),
        ("simulate island --teams 1,2", "--teams needs adventure 8"),
        ("simulate island --adventures 9 --teams 1,2", "--teams needs adventure 8"),
        ("simulate island --adventures 8 --teams 1,2,1", "2, not 3"),
        ("simulate island --adventures 8 --teams 2,2", "two different teams"),
        ("simulate island --adventures 8 --teams 1,5", "1 to 4"),
        ("simulate island --adventures 8 --teams red,blue", "'red' is not a team"),
        ("simulate island --adventures 8 --difficulty gentle", "--difficulty needs adventure 9"),
        ("simulate island --adventures 9 --difficulty brutal", "fierce"),
        ("simulate caverns --teams 1,2", "--teams does not go with caverns"),
        ("simulate --resume game.json --difficulty gentle", "--difficulty from the save"),
        ("simulate island --games 0", "--games"),
        ("simulate island --games -1", "--games"),
        ("simulate island --games many", "many"),
        ("simulate island --stop-after 1.5", "1.5"),
        ("simulate island --games 2 --save game.json", "one game"),
        ("simulate island --games 2 --stop-after 5", "one game"),
        ("simulate --resume game.json --seed a", "--seed"),
        ("simulate --resume game.json --save ./game.json", "unchanged"),
        ("play island --size huge", "huge"),
        ("simulate island --seats normal:mage,normal", "only the caverns"),
        ("simulate island --mode kid", "--mode does not go with island"),
        ("simulate caverns --fair-start", "--fair-start does not go with caverns"),
        ("simulate caverns --seats normal:bard", "bard"),
        ("simulate caverns --seats easy,easy,easy,easy,easy", "1 to 4"),
        ("simulate caverns --mode heroic", "heroic"),
        ("simulate caverns --boss dragon", "vacuum"),
    ],
)
def test_bad_arguments_get_one_clear_line_and_status_2(refusal, command, words):
    assert words in refusal(command, status=2)
    assert list(Path().iterdir()) == []


@pytest.mark.parametrize(
    ("command", "words"),
    [
        ("simulate --resume absent.json", "absent.json: there is no such"),
        ("simulate --resume notes.txt", "notes.txt: it is not a saved game"),
        ("check notes.txt", "neither a map nor a saved game"),
        ("replay mine.tmx", "it is a map"),
        ("simulate --resume future.json", "newer version"),
        ("replay notes.txt", "not a saved game"),
        ("simulate --resume .", "cannot be opened"),
        (f"{QUICK} --map absent.tmx", "absent.tmx: it cannot be opened"),
        (f"{QUICK} --map notes.txt", "not a Tiled map"),
        (f"{QUICK} --map mine.tmx --adventures 1,4", "adventure 4 needs 12 cage squares"),
        (f"{QUICK} --map mine.tmx --adventures 8", "moon stones"),
        (f"{QUICK} --map mine.tmx --adventures 9", "pet beds"),
        (f"{QUICK} --stop-after 0 --save notes.txt/game.json", "cannot be written"),
        (f"{QUICK} --stop-after 0 --save .", "cannot be written"),
        (f"{QUICK} --stop-after 0 --save future.json", "newer version"),
        (f"{QUICK} --stop-after 0 --save notes.txt", "not a saved game"),
        ("simulate caverns --map notes.txt", "not a Tiled map"),
        ("simulate caverns --map mine.tmx", "mine.tmx"),
        ("simulate caverns --deck absent.tsx", "absent.tsx"),
    ],
)
def test_a_bad_file_gets_one_clear_line_and_status_1(refusal, command, words):
    Path("notes.txt").write_text("milk, eggs", encoding="utf-8")
    Path("future.json").write_text('{"version": 999}', encoding="utf-8")
    shutil.copy(FOLDER / "island" / "beach.tmx", "mine.tmx")
    assert words in refusal(command, status=1)
    assert Path("notes.txt").read_text(encoding="utf-8") == "milk, eggs"


@pytest.mark.parametrize(("command", "status"), [("simulate island --games x", 2), ("simulate --resume absent", 1)])
def test_the_program_itself_exits_with_that_status_and_no_traceback(command, status):
    run = run_program(command)
    assert (run.returncode, run.stdout, len(run.stderr.splitlines())) == (status, "", 1)


def test_help_lists_the_options(capsys):
    with pytest.raises(SystemExit) as stopped:
        main.main(["simulate", "--help"])
    assert stopped.value.code == 0
    assert {"--seats", "--adventures", "--resume", "--json"} <= set(capsys.readouterr().out.split())


@pytest.mark.parametrize("game", ["island --adventures 5", "caverns --map short"])
def test_a_helping_hand_goes_to_its_seat_and_into_the_save(report, game):
    command = f"simulate {game} --seats easy,easy --seed a"
    report(f"{command} --helping-hand none,2 --stop-after 5 --save helped.json")
    saved = load(Path("helped.json"))
    assert saved.match.position.setup.hands == tuple(seat.hand for seat in saved.seats) == (0, 2)
    assert report("simulate --resume helped.json")["digest"] == report(f"{command} --helping-hand 0,big")["digest"]
    assert report(f"{command} --helping-hand 0,0")["digest"] == report(command)["digest"]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("island --helping-hand 0,4", "'4' is not a helping hand"),
        ("caverns --helping-hand 1,", "'' is not a helping hand"),
        ("island --helping-hand 1", "one level for each seat: 2, not 1"),
        ("--resume any.json --helping-hand 0,0", "from the save"),
    ],
)
def test_a_bad_helping_hand_is_refused(refusal, arguments, cause):
    assert cause in refusal(f"simulate {arguments}", 2)


def test_a_challenge_is_advanced_mode_with_more_rules_and_only_in_the_caverns(report, refusal):
    report("simulate caverns --seats easy --challenge 2 --stop-after 1 --save run.json")
    setup = load(Path("run.json")).match.position.setup
    assert (setup.mode, [rule.id for rule in setup.challenges]) == ("advanced", ["home-ground", "late-bloomer"])
    for options, cause in (
        ("caverns --challenge 6", "from 1 to 5"),
        ("caverns --challenge 0", "from 1 to 5"),
        ("caverns --challenge 1 --mode kid", "--mode kid"),
        ("caverns --challenge 1 --by-the-book", "does not go with --by-the-book"),
        ("voyage --challenge 1", "does not go with voyage"),
        ("--resume run.json --challenge 1", "from the save"),
    ):
        assert cause in refusal(f"simulate {options}", 2)


def test_by_the_book_reaches_the_caverns_and_both_legs_of_a_voyage(report):
    report("simulate caverns --mode advanced --by-the-book --stop-after 1 --save caverns.json")
    report("simulate voyage --by-the-book --stop-after 1 --save voyage.json")
    caverns, voyage = (load(Path(f"{name}.json")).match.position.setup for name in ("caverns", "voyage"))
    assert caverns.by_the_book and voyage.caverns.by_the_book and voyage.island.options.by_the_book


needs_unix = pytest.mark.skipif(sys.platform == "win32", reason="it has no named pipes, and links need a privilege")


@needs_unix
def test_save_replaces_neither_a_pipe_nor_a_link(report, refusal):
    os.mkfifo("pipe")
    assert "it is not a file" in refusal(f"{QUICK} --stop-after 1 --save pipe", 1)
    report(f"{QUICK} --stop-after 1 --save game.json")
    Path("link").symlink_to("game.json")
    report(f"{QUICK} --stop-after 2 --save link")
    assert (Path("pipe").is_fifo(), Path("link").is_symlink()) == (True, True)
    assert load(Path("game.json")).match.decisions == 2


@needs_unix
def test_check_does_not_wait_for_a_pipe():
    os.mkfifo("pipe")
    assert subprocess.run([sys.executable, main.__file__, "check", "pipe"], timeout=20).returncode == 1


@needs_unix
@pytest.mark.parametrize("command", ["replay {}", "simulate --resume {}", "simulate --resume {} --save new.json"])
@pytest.mark.parametrize("name", ["loop", "long" * 99], ids=["loop", "long"])
def test_a_path_that_the_system_refuses_gets_one_clear_line(refusal, command, name):
    Path("loop").symlink_to("loop")
    assert "it cannot be opened" in refusal(command.format(name), 1)


@pytest.mark.parametrize(
    ("given", "meant"), [("~no such user", "~no such user"), ("~/games", "me/games"), ("~", "me"), (".", ".")]
)
def test_a_tilde_in_the_data_folder_is_a_home_only_if_there_is_one(monkeypatch, tmp_path, given, meant):
    opened = []
    for name, value in (("HOME", tmp_path / "me"), ("USERPROFILE", tmp_path / "me"), ("USERNAME", "me")):
        monkeypatch.setenv(name, str(value))
    monkeypatch.setattr("scenes.shell.startup.settle", lambda: None)
    monkeypatch.setattr("scenes.launch.launch", lambda data, *_rest: opened.append(data.root) or 0)
    assert main.main(["--data-dir", given]) == 0
    assert opened == [tmp_path / meant]


@pytest.mark.parametrize("command", ["--data-dir data", "play island --data-dir data"])
@pytest.mark.parametrize("source", ["__version__ = '2.6.1'", "from os import half_of_another_version"])
def test_pygame_installed_over_pygame_ce_gets_one_line_with_the_cure(tmp_path, command, source):
    Path("pygame.py").write_text(source, encoding="utf-8")
    run = run_program(command, PYTHONPATH=str(tmp_path))
    (line,) = run.stderr.splitlines()
    assert run.returncode == 1
    assert line.index("pip uninstall pygame") < line.index("pip install --force-reinstall pygame-ce")


def test_a_library_that_is_not_installed_gets_one_line(monkeypatch, refusal):
    monkeypatch.setitem(sys.modules, "pytmx", None)
    assert "pytmx is not installed" in refusal(QUICK, 1)


def test_output_to_a_code_page_that_lacks_a_letter_is_no_failure():
    done = run_program("--lang fr --help", PYTHONIOENCODING="ascii")
    assert (done.returncode, "simulate" in done.stdout) == (0, True)
