"""A seed gives the same move on every machine, and after every change that is not to the bots."""

import pytest

from kingclub.bots.arena import Bot
from kingclub.records.reading import record_from_data
from tests.bots.pinning import pinned_games

GAMES = pinned_games()


@pytest.mark.parametrize("pinned", GAMES, ids=[game["rules"] for game in GAMES])
def test_every_bot_decides_as_it_did(pinned):
    game = record_from_data(pinned).game

    def decided(decision):
        position = game.rewound(decision["deal"], decision["played"])
        moves = {level: Bot(level).move(position, decision["seed"]) for level in decision["moves"]}
        return decision | {"moves": moves}

    assert [decided(decision) for decision in pinned["decisions"]] == pinned["decisions"]
