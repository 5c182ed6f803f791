"""Parties at which everybody presses everything."""

from contextlib import suppress
from copy import deepcopy
from functools import reduce
from random import Random

import pytest

from kingclub.cup.settings import ACTION_NAMES, PAYERS
from kingclub.king.cards import RANKS
from kingclub.refusal import Refusal
from kingclub.words import entry
from tests.support.cup import CALM, GAME, HOST, Party, phone


def any_command(party, chance):
    player, flag = chance.randrange(-1, 9), chance.random() < 0.5
    view = party.view()
    race = chance.choice(view["races"] or [{"id": 0, "kind": "floor"}])
    bill = chance.choice(view["bills"] or [{"id": 0}])["id"]
    task = (view["turn"] or {}).get("task") or {"passes": 0}
    commands = {
        "join": {"name": f"P{player}", "returning": chance.random() < 0.8},
        "add": {"name": f"P{player}", "returning": flag},
        "answer_claim": {"allow": flag},
        "see_race": {"race": race["id"]},
        "groups": {"player": player, "guys": flag, "girls": True},
        "leave": {"player": player},
        "reseat": {"player": player, "place": chance.randrange(6)},
        "pull": {"slot": chance.randrange(-1, 53)},
        "name": {"player": player},
        "begin": {"direction": 1 if flag else -1},
        "write": {"text": "words"},
        "pass": {"back": chance.random() < 0.2},
        "own_up": {"player": player, "statement": task["passes"], "has": flag},
        "tap": {"race": race["id"], "way": race["kind"]},
        "catch": {"reason": chance.choice(["thumb", "question", "rule"]), "player": player},
        "skip": {"bill": bill, "player": player},
        "redare": {"bill": bill},
    }
    kind = chance.choice([*commands, *["pull", "pass", "wedge"] * 3, "undo", "thumb", "start"])
    return kind, commands.get(kind, {})


def play_out(party):
    """The plain next step, until the game ends."""
    while turn := party.view()["turn"]:
        if not turn["card"]:
            party.send("pull", slot=min(party.state.game.ring))
        elif turn["task"] and turn["task"]["kind"] == "race":
            party.wait(60)
        else:
            party.send("close" if turn["task"] else "wedge")


@pytest.mark.parametrize("seed", range(12))
def test_no_run_of_commands_breaks_a_party_hangs_it_or_replays_differently(seed):
    chance = Random(seed)
    actions = {
        rank: {"name": chance.choice(ACTION_NAMES), "title": "Own", "payer": chance.choice(PAYERS)}
        for rank in RANKS
    }
    party = Party(room=seed % 3 > 0, settings={**CALM, "actions": actions, "fingers": 2}, seed=seed)
    steps = set()
    for _ in range(500):
        kind, fields = any_command(party, chance)
        with suppress(Refusal):
            party.send(kind, by=chance.choice([HOST, phone(chance.randrange(8))]), **fields)
        if chance.random() < 0.1:
            party.present ^= {phone(chance.randrange(8))}
        party.wait(chance.random())
        steps.update(snapshot.step.kind for snapshot in party.state.history)
        game = party.state.game
        assert tuple(one for one in game.seat_order if one in game.seating) == game.seating
        assert game.leavers.isdisjoint(game.seating)
    assert steps <= set(entry("en", "cup.step"))
    before, copy = party.state, deepcopy(party.state.game)
    party.present = {HOST}
    play_out(party)
    assert before.game == copy
    assert len(set(party.state.game.drawn)) == 52
    assert party.view()["ending"]
    assert reduce(GAME.apply, party.events, GAME.begin(party.opening, "table")) == party.state


@pytest.mark.parametrize(
    "command",
    [
        {},
        {"type": ["tap"]},
        {"type": "verdict", "race": 1, "losers": [1]},
        {"type": "pull", "slot": "1"},
        {"type": "pull", "slot": 1, "card": "KH"},
        {"type": "begin", "direction": 2},
    ],
)
def test_a_malformed_command_is_refused(command, refused):
    assert not GAME.is_unordered(command)
    with refused("malformed"):
        Party().send(
            command.get("type"), **{key: command[key] for key in command.keys() - {"type"}}
        )
