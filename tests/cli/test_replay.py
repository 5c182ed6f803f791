import json
import os
import subprocess
import sys

from typer.testing import CliRunner

from kingclub.cli import app
from tests.support.games import EXAMPLES, example


def test_json_has_a_line_for_each_file_and_a_bad_one_does_not_stop_the_rest(tmp_path):
    (bad := tmp_path / "bad.json").write_text("{}")
    result = CliRunner().invoke(app, ["replay", str(bad), str(EXAMPLES / "dos.json"), "--json"])
    error, good = map(json.loads, result.stdout.splitlines())
    assert result.exit_code == 1
    assert list(error) == ["error"]
    assert good == {
        "scores": [deal["scores"] for deal in example("dos")["deals"]],
        "totals": example("dos")["totals"],
        "places": [1, 4, 2, 3],
        "finished": True,
        "turn": None,
        "legal": [],
    }


def test_the_sheet_shows_names_as_text_even_on_a_console_without_cyrillic(tmp_path):
    file = tmp_path / "game.json"
    file.write_text(json.dumps(example("international") | {"players": ["[red]A", "Юля", "C", "D"]}))
    command = [sys.executable, "-m", "kingclub", "replay", file]
    environment = os.environ | {"PYTHONIOENCODING": "ascii"}
    sheet = subprocess.run(
        command, env=environment, capture_output=True, text=True, check=True
    ).stdout
    assert "[red]A" in sheet
    assert "trump:H, sold for 3, down" in sheet
    assert "-380" in sheet
