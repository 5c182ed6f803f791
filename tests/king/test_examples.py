import json

import pytest

from kingclub.records.reading import read_record_file
from tests.support.games import (
    EXAMPLE_GAMES,
    EXAMPLES,
    MORE_EXAMPLES,
    outside_engines,
    recorded_1993,
)


def assert_replays_to_its_scores(file):
    data = json.loads(file.read_text(encoding="utf-8"))
    game = read_record_file(file).game
    assert [list(row) for row in game.scores] == [deal["scores"] for deal in data["deals"]]
    assert list(game.totals) == data["totals"]
    assert game.finished
    return len(game.scores)


@pytest.mark.parametrize("file", EXAMPLE_GAMES, ids=lambda file: file.stem)
def test_example_replays_to_its_scores(file):
    assert_replays_to_its_scores(file)


def test_the_deals_of_1993_replay_to_their_scores():
    assert sum(map(assert_replays_to_its_scores, recorded_1993())) == 112


def test_every_position_has_exactly_its_legal_moves():
    games = {file.name: read_record_file(file).game for file in EXAMPLE_GAMES}
    lines = (EXAMPLES / "positions.jsonl").read_text(encoding="utf-8").splitlines()
    assert len(lines) == 244
    for position in map(json.loads, lines):
        game = games[position["file"]].rewound(position["deal"], position["played"])
        assert game.turn == position["turn"], position
        assert sorted(game.legal_moves()) == sorted(position["legal"]), position


def assert_has_its_scores_and_legal_moves(file):
    data = json.loads(file.read_text(encoding="utf-8"))
    game = read_record_file(file).game
    assert [list(row) for row in game.scores] == [deal["scores"] for deal in data["deals"]]
    for written, played in zip(data["deals"], game.deals, strict=True):
        deal = played.rewound(0)
        for move, legal in zip(written["moves"].split(), written["legal"], strict=True):
            assert sorted(deal.legal_moves()) == sorted(legal.split()), (file, deal.board.moves)
            deal = deal.play(move)
        assert deal.is_over
    return game


@pytest.mark.parametrize("file", MORE_EXAMPLES, ids=lambda file: file.stem)
def test_a_newer_example_has_its_scores_and_exactly_its_legal_moves(file):
    assert assert_has_its_scores_and_legal_moves(file).finished


def test_games_of_other_programs_have_their_scores_and_exactly_their_legal_moves():
    games = {file.stem: assert_has_its_scores_and_legal_moves(file) for file in outside_engines()}
    assert [name for name, game in games.items() if game.void_deals] == ["rifki-11", "rifki-12"]
    ended_by_a_king = [name for name, game in games.items() if game.outright_winner is not None]
    assert ended_by_a_king == ["rifki-17", "rifki-18"]
