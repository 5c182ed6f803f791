"""`king suggest` and `king arena`."""

import json
import subprocess
import sys

import pytest
from typer.testing import CliRunner

from kingclub.bots.arena import Bot, figure_of, play_set
from kingclub.bots.levels import CHEAT, LEVELS
from kingclub.cli import app
from kingclub.king.rulebook import load_rules
from kingclub.records.reading import read_record_file
from kingclub.records.record import Record
from tests.support.games import EXAMPLES

FINISHED = EXAMPLES / "dos.json"


def king(*arguments):
    return CliRunner().invoke(app, list(map(str, arguments)))


def unfinished(folder, name):
    game = read_record_file(EXAMPLES / f"{name}.json").game.rewound(1, 4)
    file = folder / f"{name}.json"
    file.write_text(Record(game).as_text(), encoding="utf-8")
    return file, game


@pytest.mark.parametrize("bot", [*LEVELS, CHEAT])
def test_suggest_gives_the_same_legal_move_for_the_same_seed(tmp_path, bot):
    file, game = unfinished(tmp_path, "dos")
    result = king("suggest", file, file, "--bot", bot, "--seed", -7, "--simulations", 50, "--json")
    first, second = map(json.loads, result.stdout.splitlines())
    assert first == second
    assert first["move"] in game.legal_moves()
    assert result.exit_code == 0


def test_suggest_reports_the_files_it_cannot_answer_and_does_the_rest(tmp_path):
    files = FINISHED, unfinished(tmp_path, "turkish")[0], unfinished(tmp_path, "dos")[0]
    result = king("suggest", *files, "--bot", CHEAT, "--json")
    over, foreign, fine = map(json.loads, result.stdout.splitlines())
    assert "nobody's turn" in over["error"]
    assert "only dos and dos-long" in foreign["error"]
    assert "move" in fine
    assert result.exit_code == 1


def test_suggest_names_the_player_for_a_reader(tmp_path):
    file, game = unfinished(tmp_path, "dos")
    said = f"suggests {Bot('regular').move(game, 0)} for {Record(game).players[game.turn]}"
    assert said in king("suggest", file, "--bot", "regular").stdout


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["suggest", FINISHED, "--bot", "wizard"], 'unknown bot "wizard"'),
        (["suggest", FINISHED, "--simulations", 0], "--simulations"),
        (["arena", "--against", "wizard"], 'unknown bot "wizard"'),
        (["arena", "--rules", "whist"], 'unknown rule set "whist"'),
        (["arena", "--rules", "turkish", "--against", CHEAT], "only dos and dos-long"),
        (["arena", "--games", 0], "--games"),
    ],
)
def test_a_bad_request_is_refused_with_its_cause(arguments, cause):
    result = king(*arguments)
    assert result.exit_code != 0
    assert cause in result.stderr


def test_the_arena_gives_what_one_core_would():
    arguments = "--bot", "regular", "--against", "random", "--games", 3, "--seed", 9, "--json"
    report = json.loads(king("arena", *arguments).stdout)
    sets = [play_set(load_rules("dos"), Bot("regular"), Bot("random"), f"9 {n}") for n in range(3)]
    assert (report["mean"], report["stderr"]) == figure_of([played.total for played in sets])
    assert report["games"] == 12
    assert report["ms_per_move"] > 0
    assert sum(row["mean"] for row in report["contracts"].values()) == pytest.approx(report["mean"])


def test_the_arena_prints_a_table_by_contract_even_for_one_set():
    shown = king("arena", "--bot", "novice", "--against", CHEAT, "--games", 1).stdout
    assert all(name in shown for name in load_rules("dos").contracts)


@pytest.mark.parametrize(
    "arguments", [["--help"], ["replay", FINISHED], ["suggest", FINISHED, "--bot", "regular"]]
)
def test_commands_that_do_not_search_never_import_numba(arguments):
    command = [sys.executable, "-X", "importtime", "-m", "kingclub", *map(str, arguments)]
    imports = subprocess.run(command, capture_output=True, text=True, check=False).stderr
    assert "kingclub.cli" in imports
    assert "numba" not in imports
    assert "numpy" not in imports
