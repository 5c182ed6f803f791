import json
import sys

import pytest
from rich.console import Console
from typer.testing import CliRunner

from kingclub.cli import app
from kingclub.records.record import Record
from tests.support.club import some_game

GAME = some_game().rewound(3, 10)


@pytest.fixture
def review(tmp_path):
    file = tmp_path / "game.json"
    file.write_text(Record(GAME).as_text(), encoding="utf-8")
    return lambda *options, file=file: CliRunner().invoke(app, ["review", str(file), *options])


def test_the_json_has_every_decision_and_splits_the_finished_deals(review):
    result = review("--seat", "2", "--json")
    report = json.loads(result.stdout)
    assert result.exit_code == 0
    assert report["par"] + report["luck"] + report["play"] == report["score"] == GAME.totals[2]
    assert [deal["score"] for deal in report["deals"]] == [*(row[2] for row in GAME.scores), None]
    decisions = [decision for deal in report["deals"] for decision in deal["decisions"]]
    for decision in decisions:
        position = GAME.rewound(decision["deal"] - 1, decision["number"] - 1)
        assert position.turn == 2
        assert {decision["move"], decision["best"]} <= set(position.legal_moves())
    assert report["costliest"][0] == max(decisions, key=lambda decision: decision["cost"])
    assert review("--seat", "2", "--json").stdout == result.stdout


def test_a_terminal_gets_a_progress_bar_and_a_table(review, monkeypatch):
    terminal = Console(stderr=True, force_terminal=True, _environ={"TERM": "xterm"})
    monkeypatch.setattr(sys.modules["kingclub.cli.review"], "errors", terminal)
    result = review("--seat", "2")
    assert "Reviewing" in result.stderr
    assert "No hearts" in result.stdout
    assert "was better" in result.stdout


def test_a_bad_seat_or_file_gets_an_error_line(review, tmp_path):
    for result, cause in (
        (review("--seat", "4", "--json"), "seat 4"),
        (review("--seat", "0", "--json", file=tmp_path / "absent.json"), "cannot"),
    ):
        assert result.exit_code == 1
        assert cause in json.loads(result.stdout)["error"]
